//! Steps that assume that the puzzle has one solution.
//!
//! Every one has the same form. A deadly set must be escaped, so one of its cells' extra candidates is true; and a
//! target is a candidate that would remove all of those. The [`patterns`] differ, and the [`Escape`]s apply to each.

mod patterns;

pub use patterns::Deadly;
use patterns::Visit;

use super::covering::cell_rules;
use super::locked_sets::{each_group, largest};
use super::{Finds, Scene};
use crate::model::{Assumption, Board, Cells, Digit, Digits, House, HouseKind, Placement, Placements, Rule, Width};
use crate::proof::{Branch, DeadEnd, Proof, Role, Sketch, Step};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Rectangle,
    Avoidable,
    Loop,
    Grave,
}

/// How the extras lie. The first six are the players' types 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// All in one cell.
    OneCell,
    /// All one digit, in one line.
    OneDigit,
    /// In one house, where they make a naked subset with other cells.
    Subset,
    /// In two cells that must hold one of the deadly digits between them.
    Conjugate,
    /// All one digit, not in one line.
    OneDigitApart,
    /// In opposite corners, with a deadly digit making an X-Wing.
    XWing,
    /// Anywhere but one corner, with a deadly digit confined to the rectangle in the opposite corner's lines.
    Hidden,
}

impl Escape {
    /// Those that apply to a deadly set of any shape.
    pub const GENERAL: &[Self] = &[Self::OneCell, Self::OneDigit, Self::OneDigitApart, Self::Conjugate, Self::Subset];
}

pub fn find<W: Width>(scene: &Scene<W>, finds: &mut Finds, pattern: Pattern, escapes: &[Escape]) {
    let (board, Some(allowed)) = (scene.board, &scene.facts.allowed) else { return };
    each_deadly(board, allowed, pattern, &mut |deadly| {
        let mut writer = Writer { board, deadly, pattern, finds };
        each_escape(board, deadly, escapes, &mut |targets, help, escape| writer.offer(targets, help, escape));
    });
}

pub fn each_deadly<W: Width>(board: &Board<W>, allowed: &Placements<W>, pattern: Pattern, visit: Visit<W>) {
    match pattern {
        Pattern::Rectangle => patterns::rectangles(board, allowed, visit),
        Pattern::Avoidable => patterns::avoidable(board, allowed, visit),
        Pattern::Loop => patterns::loops(board, visit),
        Pattern::Grave => patterns::grave(board, visit),
    }
}

/// Is given some targets, what helps to refute them, and the words for that.
type Offer<'a, W> = &'a mut dyn FnMut(Placements<W>, Help<W>, &dyn Fn() -> Message);

pub fn each_escape<W: Width>(board: &Board<W>, deadly: &Deadly<W>, escapes: &[Escape], offer: Offer<W>) {
    let mut trap = Trap { board, deadly, roof: deadly.extras.cells(), offer };
    for escape in escapes.iter().filter(|_| !deadly.extras.is_empty()) {
        match escape {
            Escape::OneCell => trap.one_cell(),
            Escape::OneDigit | Escape::OneDigitApart => trap.one_digit(*escape == Escape::OneDigit),
            Escape::Subset => trap.subset(),
            Escape::Conjugate => trap.conjugate(),
            Escape::XWing => trap.x_wing(),
            Escape::Hidden => trap.hidden(),
        }
    }
}

/// What else goes under a target's assumption, on the way to the dead end.
#[derive(Clone, Copy)]
pub enum Help<'a, W: Width> {
    Nothing,
    /// These Rules come down to singles.
    Singles(&'a [Rule]),
    /// These cells of this house come down to a naked subset.
    Subset(House, Cells<W>),
}

struct Trap<'a, W: Width> {
    board: &'a Board<W>,
    deadly: &'a Deadly<W>,
    /// The cells that have extras.
    roof: Cells<W>,
    offer: Offer<'a, W>,
}

impl<W: Width> Trap<'_, W> {
    fn extra_digits(&self) -> Digits {
        self.deadly.extras.iter().map(|extra| extra.digit).collect()
    }

    /// The deadly set's candidates in some of its cells.
    fn deadly_in(&self, cells: Cells<W>) -> Placements<W> {
        self.deadly.set.within(cells, self.board.layout().all_digits()) & *self.board.candidates()
    }

    /// Whether a digit has two places in a house, both in the deadly set.
    fn is_confined(&self, house: House, digit: Digit) -> bool {
        let places = self.board.places_in(house, digit);
        places.len() == 2 && places.is_subset(self.deadly.set[digit])
    }

    /// The rows and columns through some cells.
    fn lines(&self, cells: Cells<W>) -> Vec<House> {
        let layout = self.board.layout();
        let is_line = |&house: &House| matches!(layout.kind(house), HouseKind::Row | HouseKind::Column);
        cells.iter().flat_map(|cell| layout.houses_of(cell)).filter(is_line).collect()
    }

    fn one_cell(&mut self) {
        if let Some(cell) = self.roof.only() {
            let targets = self.deadly_in(self.roof);
            (self.offer)(targets, Help::Nothing, &|| message!("escape.cell", cell));
        }
    }

    fn one_digit(&mut self, in_line: bool) {
        let (board, roof) = (self.board, self.roof);
        let Some(digit) = self.extra_digits().only().filter(|_| roof.len() > 1) else { return };
        if board.layout().houses_around(roof).any(|house| !board.layout().kind(house).is_block()) == in_line {
            let targets = Placements::of_digit(digit, board.common_peers(roof) & board.places(digit));
            (self.offer)(targets, Help::Nothing, &|| message!("escape.digit", digit, cells = roof));
        }
    }

    fn subset(&mut self) {
        let (board, roof, extras) = (self.board, self.roof, self.extra_digits());
        for house in board.layout().houses_around(roof).filter(|_| roof.len() > 1 && extras.len() > 1) {
            let others = (board.open() & board.house(house)) - roof;
            for count in extras.len() - 1..others.len().min(largest(board)) {
                each_group(board, house, others, (count, count + 1), &mut |cells, digits| {
                    let digits = digits | extras;
                    if digits.len() == count + 1 {
                        let mut targets = Placements::none();
                        for digit in digits.iter() {
                            let holders = (cells & board.places(digit)) | self.deadly.extras[digit];
                            targets[digit] = (board.common_peers(holders) & board.places(digit)) - roof;
                        }
                        let said = || message!("escape.subset", roof, extras, cells, digits, house);
                        (self.offer)(targets, Help::Subset(house, cells), &said);
                    }
                });
            }
        }
    }

    fn conjugate(&mut self) {
        let (board, roof) = (self.board, self.roof);
        for house in board.layout().houses_around(roof).filter(|_| roof.len() == 2) {
            for digit in board.digits_in(roof).iter() {
                if board.places_in(house, digit) == roof && self.is_confined(house, digit) {
                    let targets = self.deadly_in(roof) - Placements::of_digit(digit, roof);
                    let said = || message!("escape.conjugate", house, digit, cells = roof);
                    (self.offer)(targets, Help::Singles(&[house.needs(digit)]), &said);
                }
            }
        }
    }

    fn x_wing(&mut self) {
        let (board, roof) = (self.board, self.roof);
        if roof.len() != 2 || board.layout().houses_around(roof).next().is_some() {
            return;
        }
        let lines = self.lines(roof);
        for digit in board.digits_in(self.deadly.cells - roof).iter() {
            if lines.iter().all(|&line| self.is_confined(line, digit)) {
                let rules: Vec<_> = lines.iter().map(|line| line.needs(digit)).collect();
                let said = || message!("escape.x-wing", digit, cells = roof);
                (self.offer)(Placements::of_digit(digit, roof), Help::Singles(&rules), &said);
            }
        }
    }

    fn hidden(&mut self) {
        let (board, cells, roof) = (self.board, self.deadly.cells, self.roof);
        for floor in (cells - roof).iter().filter(|_| roof.len() > 1) {
            let Some(cell) = (cells - board.peers(floor)).without(floor).only() else { continue };
            let lines = self.lines(Cells::of(cell));
            for digit in board.digits(floor).iter() {
                if lines.iter().all(|&line| self.is_confined(line, digit)) {
                    let rules: Vec<_> = lines.iter().map(|line| line.needs(digit)).collect();
                    let targets = self.deadly_in(Cells::of(cell)) - Placements::of_digit(digit, cells);
                    (self.offer)(targets, Help::Singles(&rules), &|| {
                        message!("escape.hidden", digit, cell, lines = &lines[..])
                    });
                }
            }
        }
    }
}

/// Makes the steps that one deadly set gives.
struct Writer<'a, 'f, W: Width> {
    board: &'a Board<W>,
    deadly: &'a Deadly<W>,
    pattern: Pattern,
    finds: &'a mut Finds<'f>,
}

impl<W: Width> Writer<'_, '_, W> {
    fn offer(&mut self, targets: Placements<W>, help: Help<W>, escape: &dyn Fn() -> Message) {
        let (board, Deadly { cells, set, extras }) = (self.board, self.deadly);
        let (helpers, helping) = match help {
            Help::Nothing => (0, Placements::none()),
            Help::Singles(rules) => (1, board.live_in_any(rules)),
            Help::Subset(_, cells) => (1 + cells.len(), board.live_in_any(&cell_rules(cells))),
        };
        let length = cells.len() + helpers;
        if !self.finds.wants(length, targets.len()) {
            return;
        }
        let mut after = board.clone();
        let refute = |target| {
            let step = Step::refuting(self.refutation(&after, target, help)?);
            step.apply(&mut after);
            Some(step)
        };
        let step = Step::joining(targets.to_vec().into_iter().filter_map(refute).collect());
        let id = if self.pattern == Pattern::Grave { "uniqueness.grave" } else { "uniqueness" };
        let digits: Digits = set.iter().map(|placement| placement.digit).collect();
        let live: Placements<W> = set.iter().filter(|&placement| board.is_live(placement)).collect();
        let sketch = Sketch::new(message!(id, cells = *cells, digits, escape = escape()))
            .role(Role::Link, &(helping & live))
            .role(Role::Deadly, &live)
            .role(Role::Premise, &(*extras | helping));
        self.finds.add_sketched(length, step, sketch);
    }

    /// Assumes the target, and follows it until no extra is left.
    fn refutation(&self, board: &Board<W>, target: Placement, help: Help<W>) -> Option<Branch> {
        let (assume, mut steps) = (Assumption::that(target), Vec::new());
        let mut board = board.clone();
        board.place(target);
        let left = |board: &Board<W>| {
            self.deadly.extras.iter().filter(|&extra| board.is_live(extra)).collect::<Placements<W>>()
        };
        match help {
            Help::Nothing => {}
            Help::Singles(rules) => {
                for &rule in rules {
                    match board.live_in(rule).collect::<Vec<_>>()[..] {
                        [] => return Some(Branch { assume, steps, dead_end: Some(DeadEnd::Empty(rule)) }),
                        [single] if left(&board).cells().contains(single.cell) => {
                            steps.push(Step::single(rule, single));
                            board.place(single);
                        }
                        _ => {}
                    }
                }
            }
            Help::Subset(house, cells) => {
                let (digits, discard) = (board.digits_in(cells), left(&board).to_vec());
                let conclusions: Vec<_> = digits.iter().map(|digit| house.needs(digit)).collect();
                if !discard.is_empty()
                    && digits.len() == cells.len()
                    && discard.iter().all(|gone| digits.contains(gone.digit))
                {
                    steps.push(Step::discarding(discard, Proof::Cover { premises: cell_rules(cells), conclusions }));
                    steps[0].apply(&mut board);
                }
            }
        }
        left(&board).is_empty().then(|| Branch {
            assume,
            steps,
            dead_end: Some(DeadEnd::Deadly(self.deadly.set.to_vec())),
        })
    }
}
