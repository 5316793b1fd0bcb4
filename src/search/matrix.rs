//! Placements and Rules as bare numbers, for the searches that need no geometry.

use std::ops::{Index, Range};

use crate::model::{Board, Placement, Rule, Width};

/// Lists of numbers or of other items, stored end to end.
#[derive(Clone, Debug)]
pub struct Lists<T = usize> {
    items: Vec<T>,
    /// Where each list starts, and where the last one ends.
    bounds: Vec<usize>,
}

impl<T> Lists<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.bounds.push(self.items.len());
    }

    /// The number of each list.
    #[inline]
    pub fn indices(&self) -> Range<usize> {
        0..self.len()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// How long the lists are together.
    pub fn total(&self) -> usize {
        self.items.len()
    }

    /// The items of all the lists, in order.
    pub fn items(&self) -> &[T] {
        &self.items
    }
}

impl<T: Copy> Lists<T> {
    /// `count` lists, with each item in the one that `list_of` names, and in the order given.
    pub fn sorting(items: &[T], count: usize, list_of: impl Fn(&T) -> usize) -> Self {
        let mut bounds = vec![0; count + 1];
        items.iter().for_each(|item| bounds[list_of(item)] += 1);
        (0..count).for_each(|list| bounds[list + 1] += bounds[list]);
        let mut sorted = items.to_vec();
        for item in items.iter().rev() {
            let bound = &mut bounds[list_of(item)];
            *bound -= 1;
            sorted[*bound] = *item;
        }
        Self { items: sorted, bounds }
    }
}

impl Lists {
    /// For each number below `count`, the lists that have it.
    fn transposed(&self, count: usize) -> Self {
        let mut bounds = vec![0; count + 1];
        self.items.iter().for_each(|&item| bounds[item] += 1);
        (0..count).for_each(|item| bounds[item + 1] += bounds[item]);
        let mut items = vec![0; self.total()];
        for list in self.indices().rev() {
            for &item in &self[list] {
                bounds[item] -= 1;
                items[bounds[item]] = list;
            }
        }
        Self { items, bounds }
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list]..self.bounds[list + 1]]
    }
}

/// Which Placements lie in which Rules.
#[derive(Clone, Debug)]
pub struct Matrix {
    /// For each Rule, its Placements.
    pub members: Lists,
    /// For each Placement, its Rules.
    pub rules: Lists,
}

impl Matrix {
    pub fn new(placements: usize, members: Lists) -> Self {
        Self { rules: members.transposed(placements), members }
    }
}

/// What is left to decide on a board: its candidates, and the Rules that no filled cell has settled.
pub struct Undecided {
    pub matrix: Matrix,
    pub placements: Vec<Placement>,
    pub rules: Vec<Rule>,
}

impl Undecided {
    pub fn on<W: Width>(board: &Board<W>) -> Self {
        let layout = board.layout();
        let placements = board.candidates().to_vec();
        let mut numbers = vec![0; layout.placement_count()];
        placements.iter().enumerate().for_each(|(number, &at)| numbers[layout.placement_index(at)] = number);
        let (mut rules, mut members) = (Vec::new(), Lists::new());
        for &rule in layout.rules() {
            if board.live_in(rule).next().is_none_or(|first| board.open().contains(first.cell)) {
                rules.push(rule);
                members.push(board.live_in(rule).map(|member| numbers[layout.placement_index(member)]));
            }
        }
        Self { matrix: Matrix::new(placements.len(), members), placements, rules }
    }

    /// A candidate's number in the matrix.
    pub fn number(&self, candidate: Placement) -> usize {
        self.placements.iter().position(|&placement| placement == candidate).expect("it is a candidate")
    }
}
