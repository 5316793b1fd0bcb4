//! What the checker can tell of a sandwich that is only partly filled. Without this, one of sixteen cells has too many
//! fillings to try.

use std::ops::Range;

use super::live::Live;
use crate::model::{Cell, Digit, Digits, Layout};

/// A sandwich's digits so far. The 1 and the `largest` are its *crusts*.
pub(super) struct PartSandwich<'a> {
    pub digits: &'a [Option<Digit>],
    pub largest: Digit,
}

impl PartSandwich<'_> {
    fn is_crust(&self, digit: Digit) -> bool {
        digit.value() == 1 || digit == self.largest
    }

    /// The value at a place, if that has a digit and it is no crust.
    fn plain_value(&self, place: usize) -> Option<usize> {
        self.digits[place].filter(|&digit| !self.is_crust(digit)).map(Digit::value)
    }

    fn crusts(&self) -> Vec<usize> {
        (0..self.digits.len()).filter(|&place| self.digits[place].is_some_and(|digit| self.is_crust(digit))).collect()
    }

    /// The places from the first that may be a crust to the last. No digit outside them can count.
    fn span(&self) -> Range<usize> {
        let mut ends = self.crusts();
        if ends.len() < 2 {
            ends = (0..self.digits.len()).filter(|&place| self.plain_value(place).is_none()).collect();
        }
        ends.first().zip(ends.last()).map_or(0..0, |(&first, &last)| first..last + 1)
    }

    /// The sum of the digits that lie between the crusts however the rest is filled.
    fn least(&self) -> usize {
        let (span, value) = (self.span(), |place| self.plain_value(place));
        match self.crusts()[..] {
            [_, _] => span.filter_map(value).sum(),
            [crust] if crust == span.start => span.skip(1).map_while(value).sum(),
            [crust] if crust + 1 == span.end => span.rev().skip(1).map_while(value).sum(),
            _ => 0,
        }
    }

    /// The most that can lie between the crusts. If the empty cells must all differ, each digit counts once.
    fn most(&self, cells: &[Cell], layout: &Layout, live: &Live) -> usize {
        let empty = Vec::from_iter(self.span().filter(|&place| self.digits[place].is_none()).map(|place| cells[place]));
        let are_unlike = |a: Cell, b: Cell| a == b || layout.are_rivals(a.with(self.largest), b.with(self.largest));
        let plain = empty.iter().flat_map(|&cell| live.digits(cell).iter()).filter(|&digit| !self.is_crust(digit));
        let to_come: usize = match empty.iter().all(|&a| empty.iter().all(|&b| are_unlike(a, b))) {
            true => Digits::from_iter(plain).iter().map(Digit::value).sum(),
            false => plain.map(Digit::value).sum(),
        };
        to_come + self.span().filter_map(|place| self.plain_value(place)).sum::<usize>()
    }

    /// Whether it may still come to `total`, with what is live in its `cells`.
    pub fn may_make(&self, total: usize, cells: &[Cell], layout: &Layout, live: &Live) -> bool {
        self.least() <= total && total <= self.most(cells, layout, live)
    }

    /// Adds all that matters of it to `state`. Neighbouring digits that are no crusts count only by their sum.
    pub fn summarise(&self, state: &mut Vec<i64>) {
        let places = Vec::from_iter(self.span());
        for run in places.chunk_by(|&a, &b| self.plain_value(a).and(self.plain_value(b)).is_some()) {
            let (kind, number) = match self.digits[run[0]] {
                None => (0, run[0]),
                Some(digit) if self.is_crust(digit) => (1, 0),
                Some(_) => (2, run.iter().filter_map(|&place| self.plain_value(place)).sum()),
            };
            state.extend([kind, number as i64]);
        }
        state.push(-1);
    }
}
