//! The Junior Exocet, and what follows from it.
//!
//! Take two cells side by side in a box, the *base*, with at most four candidates between them. In each other box of
//! their band take a *target*: a cell off the base's line, which is the only such cell of its cross line that can hold a
//! base digit. (Two such cells count as one if another digit is confined to them.) A third cross line runs beside the
//! base, through its box.
//!
//! Suppose that outside the band, each base digit's places in those three cross lines lie in two houses. Then one cross
//! line must get the digit inside the band. If the digit is in the base, only the targets are left for that. This holds
//! for both of the base's digits, so **the two targets hold the same two digits as the base**.
//!
//! [`inferences`] has the removals that can be read off the pattern, and [`cases`] those that come of trying each pair
//! in the base. All are proved by cases on the base, which [`guide`] leads.

mod cases;
mod guide;
mod inferences;
mod pattern;

pub use cases::{by_cases, incompatible_pairs};
pub use inferences::{double, junior, mirror};
use pattern::{CoverHouses, Exocet};

use crate::model::{Board, Cell, Cells, House, Placements, Width};
use crate::proof::{Role, Sketch};
use crate::words::{Message, message};

impl<W: Width> Exocet<W> {
    fn base_cells(&self) -> Cells<W> {
        self.base.into_iter().collect()
    }

    fn target_cells(&self) -> Cells<W> {
        self.targets[0].cells | self.targets[1].cells
    }

    /// The line of the band that a cell of it lies in.
    fn line_of(&self, board: &Board<W>, cell: Cell) -> House {
        self.band.into_iter().find(|&line| board.house(line).contains(cell)).expect("the cell is in the band")
    }

    /// The line that says what a digit in the base removes.
    fn removals(&self) -> Message {
        message!("exocet.removes", lines = &self.cross_lines[..])
    }

    /// "The base holds two of these digits, and the targets hold the same two."
    fn fact(&self) -> Message {
        message!("exocet.fact", base = self.base_cells(), targets = self.target_cells(), digits = self.digits)
    }

    /// The lines that say where the base's digits can go outside the band, and why two cells count as one target.
    fn premises(&self) -> Vec<Message> {
        let cover = |(digit, houses): &(_, CoverHouses)| {
            let id = if houses.is_empty() { "exocet.uncovered" } else { "exocet.cover" };
            message!(id, digit = *digit, houses = &houses[..])
        };
        let covers: Vec<_> = self.covers.iter().map(cover).collect();
        let mut lines = vec![message!("exocet.covers", lines = &self.cross_lines[..], band = &self.band[..], covers)];
        lines.extend(self.targets.iter().filter_map(|target| {
            Some(message!("exocet.twin", cells = target.cells, digit = target.locked?, house = target.cross_line))
        }));
        lines
    }

    /// Marks the pattern's cells, and outlines its cross lines.
    fn draw(&self, board: &Board<W>, sketch: Sketch) -> Sketch {
        let of_base_digits = |cells| board.candidates().within(cells, self.digits);
        // A base digit that is already filled in on a cross line uses up one of its two houses.
        let filled = self.outside.iter().filter_map(|cell| Some(cell.with(board.filled(cell)?)));
        let filled = Placements::<W>::from_iter(filled).within(self.outside, self.digits);
        let lines = self.digits.first().map(|digit| self.cross_lines.map(|line| line.needs(digit)));
        sketch
            .role(Role::Base, &of_base_digits(self.base_cells()))
            .role(Role::Target, &of_base_digits(self.target_cells()))
            .role(Role::Pattern, &(of_base_digits(self.outside) | filled))
            .outline(lines.into_iter().flatten())
    }

    /// The sketch of a step that rests on this Exocet, with the reason for its fact as the first lines.
    fn sketch(&self, board: &Board<W>, message: Message) -> Sketch {
        let sketch = self.premises().into_iter().fold(Sketch::new(message), Sketch::line);
        let (line, house) = (self.line_of(board, self.base[0]), board.layout().box_of(self.base[0]));
        self.draw(
            board,
            sketch.line(message!("exocet.third", lines = &self.cross_lines[..], band = &self.band[..], line, house)),
        )
    }
}
