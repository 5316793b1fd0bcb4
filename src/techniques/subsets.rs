//! Pointing, claiming, subsets and fish: Sledgehammers whose Premises are all of one family.
//!
//! A house is a square table of cells against digits, and one digit of a grid is a square table of rows against
//! columns. Each line of such a table, either way, is a Rule. If N lines have their live Placements in only N of
//! the crossing lines, then those crossing lines can have nothing else.

use std::ops::ControlFlow;

use super::{Finds, Scene};
use crate::model::{Board, Cell, Digit, House, Layout, Placements, Rule, Width, bit_count, bits};
use crate::proof::{Proof, Step};

const LARGEST: usize = 4;

/// Which of these Sledgehammers to look for, and of how many Premises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Pointing,
    Claiming,
    Naked(usize),
    Hidden(usize),
    Fish(usize),
}

/// A small Sledgehammer that discards something. It is a plain value, so that searches can use it without allocating.
#[derive(Clone, Copy, Debug)]
pub struct Hammer {
    size: usize,
    premises: [Rule; LARGEST],
    conclusions: [Rule; LARGEST],
}

impl Hammer {
    pub fn premises(&self) -> &[Rule] {
        &self.premises[..self.size]
    }

    pub fn conclusions(&self) -> &[Rule] {
        &self.conclusions[..self.size]
    }

    pub fn targets<W: Width>(&self, board: &Board<W>) -> Placements<W> {
        board.live_in_any(self.conclusions()) - board.live_in_any(self.premises())
    }

    pub fn step<W: Width>(&self, board: &Board<W>) -> Step {
        self.discarding(&self.targets(board))
    }

    fn discarding<W: Width>(&self, targets: &Placements<W>) -> Step {
        let proof = Proof::Cover { premises: self.premises().into(), conclusions: self.conclusions().into() };
        Step::discarding(targets.to_vec(), proof)
    }
}

/// The Rules that run one way across a square table.
#[derive(Clone, Copy)]
enum Lines<'a> {
    Cells(&'a [Cell]),
    Digits(House),
    Houses(&'a [House], Digit),
}

impl Lines<'_> {
    #[inline]
    fn rule(self, index: usize) -> Rule {
        match self {
            Self::Cells(cells) => Rule::Cell(cells[index]),
            Self::Digits(house) => house.needs(Digit::at(index)),
            Self::Houses(houses, digit) => houses[index].needs(digit),
        }
    }

    fn rules(self, indices: u32) -> [Rule; LARGEST] {
        let mut indices = bits(indices);
        std::array::from_fn(|_| self.rule(indices.next().unwrap_or(0)))
    }
}

type Visit<'a> = &'a mut dyn FnMut(Hammer) -> ControlFlow<()>;

/// Visits each Sledgehammer of a kind that discards something, until `visit` breaks.
pub fn each<W: Width>(board: &Board<W>, kind: Kind, visit: Visit) -> ControlFlow<()> {
    let layout: &Layout = board.layout();
    let cells = |house| Lines::Cells(layout.cells_of(house));
    let roomy = |size| layout.houses().filter(move |&house| board.vacancies(house) > size);
    match kind {
        Kind::Pointing | Kind::Claiming => each_crossing(board, kind == Kind::Pointing, visit),
        Kind::Naked(size) => roomy(size).try_for_each(|h| each_in(board, cells(h), Lines::Digits(h), size, visit)),
        Kind::Hidden(size) => roomy(size).try_for_each(|h| each_in(board, Lines::Digits(h), cells(h), size, visit)),
        Kind::Fish(size) => layout.digits().filter(|&digit| !board.places(digit).is_empty()).try_for_each(|digit| {
            layout.grids().iter().try_for_each(|grid| {
                let (rows, columns) = (Lines::Houses(&grid.rows, digit), Lines::Houses(&grid.columns, digit));
                each_in(board, rows, columns, size, visit)?;
                each_in(board, columns, rows, size, visit)
            })
        }),
    }
}

/// Adds every Sledgehammer of a kind that discards something to `hammers`.
#[cfg(feature = "rating")]
pub fn collect<W: Width>(board: &Board<W>, kind: Kind, hammers: &mut Vec<Hammer>) {
    let _ = each(board, kind, &mut |hammer| {
        hammers.push(hammer);
        ControlFlow::Continue(())
    });
}

/// The first Sledgehammer of any of these kinds.
pub fn first<W: Width>(board: &Board<W>, kinds: &[Kind]) -> Option<Hammer> {
    let mut first = None;
    let _ = kinds.iter().try_for_each(|&kind| {
        each(board, kind, &mut |hammer| {
            first = Some(hammer);
            ControlFlow::Break(())
        })
    });
    first
}

fn each_crossing<W: Width>(board: &Board<W>, from_block: bool, visit: Visit) -> ControlFlow<()> {
    let layout: &Layout = board.layout();
    for crossing in layout.crossings_from(from_block) {
        for digit in board.locked_digits(crossing).iter() {
            let [premises, conclusions] = [crossing.from, crossing.into].map(|house| [house.needs(digit); LARGEST]);
            visit(Hammer { size: 1, premises, conclusions })?;
        }
    }
    ControlFlow::Continue(())
}

#[inline]
fn each_in<W: Width>(board: &Board<W>, lines: Lines, across: Lines, size: usize, visit: Visit) -> ControlFlow<()> {
    let mut masks = [0; Digit::MOST];
    let mut small = 0;
    for (index, mask) in masks.iter_mut().enumerate().take(board.layout().size()) {
        *mask = board.mask(lines.rule(index));
        small |= u32::from((2..=size).contains(&bit_count(*mask))) << index;
    }
    if bit_count(small) < size {
        return ControlFlow::Continue(());
    }
    each_union(&masks, small, size, size, &mut |chosen, union| {
        if bit_count(union) == size && bits(union).any(|index| board.mask(across.rule(index)) & !chosen != 0) {
            visit(Hammer { size, premises: lines.rules(chosen), conclusions: across.rules(union) })?;
        }
        ControlFlow::Continue(())
    })
}

/// Visits each way to choose `count` of the `masks` whose indices are in `among`, such that their union has at most
/// `widest` bits. `visit` is given the chosen indices and the union.
pub fn each_union(
    masks: &[u32],
    among: u32,
    count: usize,
    widest: usize,
    visit: &mut dyn FnMut(u32, u32) -> ControlFlow<()>,
) -> ControlFlow<()> {
    struct Choice<'a> {
        masks: &'a [u32],
        widest: usize,
        visit: &'a mut dyn FnMut(u32, u32) -> ControlFlow<()>,
    }
    fn extend(choice: &mut Choice, mut among: u32, count: usize, chosen: u32, union: u32) -> ControlFlow<()> {
        if count == 0 {
            return (choice.visit)(chosen, union);
        }
        while bit_count(among) >= count {
            let index = among.trailing_zeros();
            among &= among - 1;
            let wider = union | choice.masks[index as usize];
            if bit_count(wider) <= choice.widest {
                extend(choice, among, count - 1, chosen | 1 << index, wider)?;
            }
        }
        ControlFlow::Continue(())
    }
    extend(&mut Choice { masks, widest, visit }, among, count, 0, 0)
}

pub fn find<W: Width>(scene: &Scene<W>, finds: &mut Finds, kind: Kind) {
    let _ = each(scene.board, kind, &mut |hammer| {
        let targets = hammer.targets(scene.board);
        if finds.wants(hammer.size, targets.len()) {
            finds.add(hammer.size, hammer.discarding(&targets));
        }
        ControlFlow::Continue(())
    });
}

/// A naked subset whose cells share two houses, and so clears both.
pub fn locked<W: Width>(scene: &Scene<W>, finds: &mut Finds, size: usize) {
    let board = scene.board;
    let _ = each(board, Kind::Naked(size), &mut |hammer| {
        let cells = board.live_in_any(hammer.premises()).cells();
        let (premises, digits) = (hammer.premises, board.digits_in(cells).0);
        let in_house = |house| Hammer { size, premises, conclusions: Lines::Digits(house).rules(digits) };
        if board.layout().houses_around(cells).count() > 1 {
            let mut after = board.clone();
            let steps = board.layout().houses_around(cells).filter_map(|house| {
                let step = in_house(house).step(&after);
                step.apply(&mut after);
                (!step.discard.is_empty()).then_some(step)
            });
            Step::joining(steps.collect()).into_iter().for_each(|step| finds.add(size, step));
        }
        ControlFlow::Continue(())
    });
}
