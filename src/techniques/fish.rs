//! Fish with fins, and fish that use boxes.
//!
//! N base houses hold N of a digit. Suppose a target were that digit too. Its peers would lose it, and if what is
//! left of the bases then fits in N − 1 cover houses, there would be no room. The Nth cover is one of the target's
//! houses; the base cells in no cover are the fins, and all of them see the target.

use super::covering::Covers;
use super::{Finds, Scene};
use crate::model::{Board, Cell, Cells, Digit, House, HouseKind, Placements, Rule, Width};
use crate::proof::{Role, Sketch};
use crate::sorted;
use crate::words::message;

/// Which houses a fish is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// Rows against columns.
    Basic,
    /// Rows against columns, with boxes on either side.
    Franken,
    /// Any others.
    Mutant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fins {
    None,
    Any,
    /// Without its fins it would still be a fish.
    Whole,
    /// Without its fins some base would have one candidate, or none.
    Sashimi,
}

/// The work after which one kind of fish is no longer looked for. Only large boards reach it.
const BUDGET: u64 = 50_000;

pub async fn find<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>, size: usize, build: Build, fins: Fins) {
    let deadline = scene.work.spent() + BUDGET;
    let mut seen = Vec::new();
    for target in scene.misfits().iter() {
        let (board, digit) = (scene.board, target.digit);
        let lines: &[_] = if build == Build::Mutant { &[HouseKind::Row] } else { &[HouseKind::Row, HouseKind::Column] };
        for &base_line in lines {
            let blind = (board.places(digit) - board.peers(target.cell)).without(target.cell);
            let (bases, covers) = (Vec::new(), Vec::new());
            let wanted = Wanted { size, build, fins, base_line };
            let mut hunt =
                Hunt { board, digit, target: target.cell, blind, wanted, bases, covers, seen: &mut seen, tries: 0 };
            hunt.grow(&hunt.possible_bases(), Cells::none(), finds);
            scene.work.spend(1 + hunt.tries / 32).await;
        }
        if scene.work.spent() > deadline {
            return;
        }
    }
}

#[derive(Clone, Copy)]
struct Wanted {
    size: usize,
    build: Build,
    fins: Fins,
    /// Rows or columns: the kind of line that may be a base and may not be a cover.
    base_line: HouseKind,
}

impl Wanted {
    fn allows(self, kind: HouseKind, as_base: bool) -> bool {
        match kind {
            _ if self.build == Build::Mutant => true,
            HouseKind::Row | HouseKind::Column => (kind == self.base_line) == as_base,
            _ => kind == HouseKind::Box && self.build == Build::Franken,
        }
    }
}

/// The search for one kind of fish against one target.
struct Hunt<'a, W: Width> {
    board: &'a Board<W>,
    digit: Digit,
    target: Cell,
    /// The digit's places that do not see the target.
    blind: Cells<W>,
    wanted: Wanted,
    bases: Vec<House>,
    covers: Vec<House>,
    /// The results that have been offered, and with how many fins.
    seen: &'a mut Vec<(Digit, Cells<W>, usize)>,
    tries: u64,
}

impl<W: Width> Hunt<'_, W> {
    fn possible_bases(&self) -> Vec<House> {
        let (board, layout) = (self.board, self.board.layout());
        let suits = |&house: &House| {
            self.wanted.allows(layout.kind(house), true)
                && self.blind.meets(board.house(house))
                && !board.house(house).contains(self.target)
        };
        layout.houses().filter(suits).collect()
    }

    /// Adds bases from `houses`, for as long as their blind cells, `exposed`, can be covered.
    fn grow(&mut self, houses: &[House], exposed: Cells<W>, finds: &mut Finds) {
        if self.bases.len() == self.wanted.size {
            self.cover(exposed, &mut |hunt| {
                hunt.close(finds);
                false
            });
            return;
        }
        for (index, &house) in houses.iter().enumerate() {
            let cells = self.blind & self.board.house(house);
            if !cells.meets(exposed) && self.tries < 32 * BUDGET {
                self.bases.push(house);
                if self.cover(exposed | cells, &mut |_| true) {
                    self.grow(&houses[index + 1..], exposed | cells, finds);
                }
                self.bases.pop();
            }
        }
    }

    /// Visits each way to cover `exposed` with one cover to spare, until `visit` says true.
    fn cover(&mut self, exposed: Cells<W>, visit: &mut dyn FnMut(&mut Self) -> bool) -> bool {
        self.tries += 1;
        let Some(cell) = exposed.first() else { return visit(self) };
        let board = self.board;
        self.covers.len() + 1 < self.wanted.size
            && board.layout().houses_of(cell).any(|house| {
                if !self.may_cover(house) {
                    return false;
                }
                self.covers.push(house);
                let done = self.cover(exposed - board.house(house), visit);
                self.covers.pop();
                done
            })
    }

    fn may_cover(&self, house: House) -> bool {
        self.wanted.allows(self.board.layout().kind(house), false) && !self.bases.contains(&house)
    }

    /// Tries each of the target's houses as the last cover.
    fn close(&mut self, finds: &mut Finds) {
        let board = self.board;
        for house in board.layout().houses_of(self.target) {
            if self.covers.len() + 1 == self.wanted.size && self.may_cover(house) {
                self.covers.push(house);
                self.offer(finds);
                self.covers.pop();
            }
        }
    }

    /// The places in at least one of these houses, and in at least two.
    fn places_in(&self, houses: &[House]) -> (Cells<W>, Cells<W>) {
        let places = houses.iter().map(|&house| self.board.places_in(house, self.digit));
        places.fold((Cells::none(), Cells::none()), |(once, twice), cells| (once | cells, twice | (once & cells)))
    }

    fn build(&self) -> Build {
        let layout = self.board.layout();
        let fits = |build, base_line| {
            let wanted = Wanted { build, base_line, ..self.wanted };
            let all =
                |houses: &[House], as_base| houses.iter().all(|&house| wanted.allows(layout.kind(house), as_base));
            all(&self.bases, true) && all(&self.covers, false)
        };
        let simplest = [Build::Basic, Build::Franken].into_iter();
        simplest
            .into_iter()
            .find(|&build| fits(build, HouseKind::Row) || fits(build, HouseKind::Column))
            .unwrap_or(Build::Mutant)
    }

    fn offer(&mut self, finds: &mut Finds) {
        let (board, digit) = (self.board, self.digit);
        let ((based, based_twice), (covered, covered_twice)) =
            (self.places_in(&self.bases), self.places_in(&self.covers));
        let fins = (based - covered) | based_twice;
        let targets = ((covered - based) | covered_twice) & board.common_peers(fins);
        let is_sashimi = self.bases.iter().any(|&base| (board.places_in(base, digit) - fins).len() < 2);
        let suits = match self.wanted.fins {
            Fins::None => fins.is_empty(),
            Fins::Any => !fins.is_empty(),
            Fins::Whole | Fins::Sashimi => !fins.is_empty() && is_sashimi == (self.wanted.fins == Fins::Sashimi),
        };
        let idle_cover = self.covers.iter().any(|&cover| !based.meets(board.house(cover)));
        let known = self.seen.iter().any(|&(d, cells, count)| (d, cells) == (digit, targets) && count <= fins.len());
        if !suits || idle_cover || known || self.build() != self.wanted.build || !finds.wants(fins.len(), targets.len())
        {
            return;
        }
        self.seen.push((digit, targets, fins.len()));

        let (bases, mut covers) = (self.bases.clone(), Vec::new());
        self.covers.iter().for_each(|&cover| _ = sorted::insert_new(&mut covers, cover));
        let rules = |houses: &[House]| houses.iter().map(|house| house.needs(digit)).collect::<Vec<Rule>>();
        let step = Covers::new(board).add(&rules(&bases), &rules(&covers), Placements::of_digit(digit, targets)).step();
        let id = if fins.is_empty() { "fish.mixed" } else { "fish.finned" };
        let sketch = Sketch::new(message!(id, digit, bases, covers, fins, count = self.wanted.size));
        finds.add_sketched(fins.len(), step, sketch.role(Role::Fin, &Placements::of_digit(digit, fins)));
    }
}
