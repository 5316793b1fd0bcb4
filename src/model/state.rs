//! The tables behind a [`Board`](super::Board), and how they are kept in step as Placements go.

use super::width::Array;
use super::{Cells, Digit, Digits, Layout, Placement, Placements, Width};

#[derive(Clone, Copy, Debug)]
pub struct State<W: Width> {
    pub candidates: Placements<W>,
    pub open: Cells<W>,
    /// For each Rule, the positions of its live Placements.
    pub masks: W::Masks,
    /// For each Rule, how many they are, or [`SETTLED`]. So a count of 1 is a single.
    pub counts: W::Counts,
    /// For each house, how many of its cells are open.
    pub vacancies: W::Vacancies,
    /// The houses that have one.
    pub nearly_full: W::HouseBits,
    pub dead: bool,
}

/// The count of a Rule whose true Placement is filled in: 1, with a mark.
const SETTLED: u8 = 0x81;

impl<W: Width> State<W> {
    /// With these digits filled in, one item for each cell.
    pub fn new(layout: &Layout, digits: &[Option<Digit>]) -> Box<Self> {
        let mut state = Box::new(Self {
            candidates: Placements::none(),
            open: Cells::none(),
            masks: Array::filled(0),
            counts: Array::filled(0),
            vacancies: Array::filled(layout.size() as u8),
            nearly_full: Array::filled(0),
            dead: false,
        });
        let filled = Cells::<W>::whose(digits, Option::is_some);
        state.open = layout.houses().fold(Cells::none(), |all, house| all | layout.house(house)) - filled;
        let filled = || filled.iter().filter_map(|cell| Some(cell.with(digits[cell.index()]?)));

        let (masks, mut taken) = (state.masks.as_mut(), [Digits::NONE; 1 << u8::BITS]);
        layout.digits().for_each(|digit| state.candidates[digit] = state.open);
        for Placement { cell, digit } in filled() {
            state.candidates[digit] -= layout.peers(cell);
            masks[cell.index()] = Digits::of(digit).0;
            for seat in layout.seats(cell) {
                state.dead |= taken[seat.house.index()].contains(digit);
                taken[seat.house.index()] |= Digits::of(digit);
                masks[usize::from(seat.first_rule) + digit.index()] |= seat.bit;
            }
        }
        for cell in state.open {
            let mut free = layout.all_digits();
            layout.each_seat(cell, |seat| free -= taken[seat.house.index()]);
            masks[cell.index()] = free.0;
            let lanes: [u32; Digit::MOST] = std::array::from_fn(|digit| if free.0 & 1 << digit == 0 { 0 } else { !0 });
            for seat in layout.seats(cell) {
                let of_house = masks[usize::from(seat.first_rule)..][..W::DIGITS].iter_mut();
                of_house.zip(&lanes).for_each(|(mask, lane)| *mask |= lane & seat.bit);
            }
        }
        for (count, mask) in state.counts.as_mut().iter_mut().zip(&*masks) {
            *count = mask.count_ones() as u8;
        }
        state.dead |= state.counts.as_ref()[..layout.rules().len()].contains(&0);
        filled().for_each(|placement| state.settle(layout, placement));
        state
    }

    #[inline]
    pub fn discard(&mut self, layout: &Layout, placement: Placement) {
        if self.candidates.contains(placement) {
            self.candidates.remove(placement);
            self.dead |= self.strike_everywhere(layout, placement);
        }
    }

    /// How many of a Rule's Placements are live.
    #[inline]
    pub fn count(&self, rule: usize) -> usize {
        usize::from(self.counts.as_ref()[rule] & !(SETTLED - 1))
    }

    /// Takes a live Placement out of a Rule, and says whether it was the last.
    #[inline(always)]
    fn strike(&mut self, rule: usize, bit: u32) -> bool {
        self.masks.as_mut()[rule] ^= bit;
        let count = &mut self.counts.as_mut()[rule];
        *count -= 1;
        *count == 0
    }

    /// The same for the Rules of its houses.
    #[inline(always)]
    fn strike_in_houses(&mut self, layout: &Layout, Placement { cell, digit }: Placement) -> bool {
        let mut dead = false;
        layout.each_seat(
            cell,
            #[inline(always)]
            |seat| dead |= self.strike(usize::from(seat.first_rule) + digit.index(), seat.bit),
        );
        dead
    }

    /// The same for all of its Rules.
    #[inline(always)]
    fn strike_everywhere(&mut self, layout: &Layout, placement: Placement) -> bool {
        self.strike(placement.cell.index(), 1 << placement.digit.index()) | self.strike_in_houses(layout, placement)
    }

    pub fn place(&mut self, layout: &Layout, placement: Placement) {
        let Placement { cell, digit } = placement;
        let digits = Digits(self.masks.as_ref()[cell.index()]);
        if !self.candidates.contains(placement) {
            self.dead |= !digits.contains(digit);
            return;
        }
        let (mut dead, gone) = (false, Cells::of(cell));
        for other in digits.without(digit).iter() {
            self.candidates[other] -= gone;
            dead |= self.strike_in_houses(layout, cell.with(other));
        }
        let peers = self.candidates[digit] & layout.peers(cell);
        self.candidates[digit] -= peers | gone;
        for peer in peers {
            dead |= self.strike_everywhere(layout, peer.with(digit));
        }
        self.dead |= dead;
        self.open -= gone;
        self.settle(layout, placement);
    }

    /// Notes that a digit is filled in, once its rivals are gone.
    #[inline(always)]
    fn settle(&mut self, layout: &Layout, Placement { cell, digit }: Placement) {
        self.masks.as_mut()[cell.index()] = Digits::of(digit).0;
        self.counts.as_mut()[cell.index()] = SETTLED;
        for seat in layout.seats(cell) {
            self.counts.as_mut()[usize::from(seat.first_rule) + digit.index()] = SETTLED;
            let house = seat.house.index();
            let vacancies = &mut self.vacancies.as_mut()[house];
            *vacancies -= 1;
            // It goes on at one and off again at none.
            self.nearly_full.as_mut()[house / 64] ^= u64::from(*vacancies <= 1) << (house % 64);
        }
    }
}
