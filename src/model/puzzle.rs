//! A puzzle as somebody brought it: the setter's clues, and whatever the player has done since.

use std::sync::Arc;

use super::{Board, Cell, Digit, Digits, House, Layout, Placement, Width, line};

/// A layout and its clues, with any entries and pencil marks.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) layout: Arc<Layout>,
    /// For each cell, the setter's digit.
    pub(crate) givens: Vec<Option<Digit>>,
    /// For each cell, the digits that the setter allows: a Sukaku's clues. Empty for other puzzles.
    pub(crate) clues: Vec<Digits>,
    /// The player's digits. None is in a given cell, and no two are in one cell.
    pub(crate) entered: Vec<Placement>,
    /// For each cell, the player's pencil marks, if it has any. A filled cell has none. May be empty when no cell has.
    pub(crate) marks: Vec<Option<Digits>>,
    pub(crate) title: Option<String>,
}

/// One digit given more than once in a house.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub house: House,
    pub digit: Digit,
    pub cells: Vec<Cell>,
}

impl Puzzle {
    /// `givens` has an item for each cell, and no digit too big for the layout.
    pub(crate) fn new(layout: Arc<Layout>, givens: Vec<Option<Digit>>) -> Self {
        debug_assert_eq!(givens.len(), layout.cells().len());
        Self { layout, givens, clues: Vec::new(), entered: Vec::new(), marks: Vec::new(), title: None }
    }

    /// Its cells and houses.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Its title, if it came with one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The givens, as a line.
    pub fn line(&self) -> String {
        line(self.givens.iter().copied())
    }

    /// The setter's digits.
    pub fn givens(&self) -> impl Iterator<Item = Placement> {
        self.layout.cells().zip(&self.givens).filter_map(|(cell, digit)| digit.map(|digit| cell.with(digit)))
    }

    /// The player's pencil marks in a cell.
    pub(crate) fn marks_in(&self, cell: Cell) -> Option<Digits> {
        self.marks.get(cell.index()).copied().flatten()
    }

    /// Whether the player has entered or marked anything.
    pub(crate) fn is_played(&self) -> bool {
        !self.entered.is_empty() || self.marks.iter().any(Option::is_some)
    }

    /// The givens that cannot all stand. Rows come first, since they are the easiest to look along.
    pub(crate) fn clashes(&self) -> Vec<Clash> {
        let layout = &self.layout;
        let mut clashes = Vec::new();
        let boxes = layout.cells().len() / layout.size();
        for house in layout.houses().skip(boxes).chain(layout.houses().take(boxes)) {
            let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
            for digit in layout.cells_of(house).iter().filter_map(|cell| self.givens[cell.index()]) {
                twice |= once & Digits::of(digit);
                once |= Digits::of(digit);
            }
            clashes.extend(twice.iter().map(|digit| {
                let cells = layout.cells_of(house).iter().filter(|cell| self.givens[cell.index()] == Some(digit));
                Clash { house, digit, cells: cells.copied().collect() }
            }));
        }
        clashes
    }

    /// The position that the setter's clues make.
    pub(crate) fn clue_board<W: Width>(&self) -> Board<W> {
        let mut board = Board::with_digits(&self.layout, &self.givens);
        self.layout.cells().zip(&self.clues).for_each(|(cell, &allowed)| keep_only(&mut board, cell, allowed));
        board
    }

    /// Adds the player's entries and marks to the [`Puzzle::clue_board`].
    pub(crate) fn play_on<W: Width>(&self, board: &mut Board<W>) {
        self.entered.iter().for_each(|&entry| board.place(entry));
        for (cell, marks) in self.layout.cells().zip(&self.marks) {
            marks.iter().for_each(|&marks| keep_only(board, cell, marks));
        }
    }
}

fn keep_only<W: Width>(board: &mut Board<W>, cell: Cell, digits: Digits) {
    (board.digits(cell) - digits).iter().for_each(|digit| board.discard(cell.with(digit)));
}
