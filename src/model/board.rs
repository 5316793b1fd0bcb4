//! A position, kept up to date as Placements go.

use std::ops::Range;
use std::sync::Arc;

use super::layout::Crossing;
use super::width::Array;
use super::{Assumption, Cell, Cells, Digit, Digits, House, Layout, Placement, Placements, Rule, Width, bits};

/// Which Placements are live, seen three ways: by digit, by Rule, and as the singles that are waiting.
///
/// It trusts its caller: it makes no deduction of its own and checks none.
#[derive(Clone, Debug)]
pub struct Board<W: Width> {
    layout: Arc<Layout>,
    state: State<W>,
}

#[derive(Clone, Copy, Debug)]
struct State<W: Width> {
    candidates: Placements<W>,
    open: Cells<W>,
    /// For each Rule, the positions of its live Placements.
    masks: W::Masks,
    /// The Rules that are not yet settled and have fewer than two live Placements.
    singles: W::RuleBits,
    dead: bool,
}

/// Whether a mask has fewer than two bits.
#[inline]
fn is_small(mask: u32) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

impl<W: Width> State<W> {
    #[inline(always)]
    fn strike(&mut self, rule: usize, bit: u32) {
        let mask = &mut self.masks.as_mut()[rule];
        *mask &= !bit;
        self.dead |= *mask == 0;
        self.singles.as_mut()[rule / 64] |= u64::from(is_small(*mask)) << (rule % 64);
    }

    /// Takes a filled digit's Rules off the list of singles.
    #[inline(always)]
    fn settle_all(&mut self, layout: &Layout, Placement { cell, digit }: Placement) {
        let mut settle = |rule: usize| self.singles.as_mut()[rule / 64] &= !(1 << (rule % 64));
        settle(cell.index());
        for seat in layout.seats(cell) {
            settle(usize::from(seat.first_rule) + digit.index());
        }
    }

    /// Takes a Placement out of its Rules' masks.
    #[inline(always)]
    fn strike_everywhere(&mut self, layout: &Layout, Placement { cell, digit }: Placement) {
        self.strike(cell.index(), 1 << digit.index());
        for seat in layout.seats(cell) {
            self.strike(usize::from(seat.first_rule) + digit.index(), seat.bit);
        }
    }
}

impl<W: Width> Board<W> {
    /// The position with no digit in it.
    #[cfg(any(test, feature = "rating"))]
    pub fn new(layout: &Arc<Layout>) -> Self {
        Self::with_digits(layout, &vec![None; layout.cells().len()])
    }

    /// The position with these digits filled in, one item for each cell. If two clash, it is dead.
    pub fn with_digits(layout: &Arc<Layout>, digits: &[Option<Digit>]) -> Self {
        let mut givens = Vec::with_capacity(digits.len());
        givens.extend(layout.cells().zip(digits).filter_map(|(cell, digit)| Some(cell.with((*digit)?))));
        let filled = || givens.iter().copied();
        let mut state = State::<W> {
            candidates: Placements::none(),
            open: Cells::none(),
            masks: Array::filled(0),
            singles: Array::filled(0),
            dead: false,
        };
        let mut taken = [Digits::NONE; 1 << u8::BITS];
        layout.cells().for_each(|cell| state.open.insert(cell));
        filled().for_each(|placement| state.open.remove(placement.cell));
        layout.digits().for_each(|digit| state.candidates[digit] = state.open);
        for Placement { cell, digit } in filled() {
            state.candidates[digit] -= layout.peers(cell);
            for house in layout.houses_of(cell) {
                state.dead |= taken[house.index()].contains(digit);
                taken[house.index()] |= Digits::of(digit);
            }
        }

        let masks = state.masks.as_mut();
        for cell in layout.cells() {
            masks[cell.index()] =
                layout.houses_of(cell).fold(layout.all_digits(), |free, house| free - taken[house.index()]).0;
        }
        filled().for_each(|Placement { cell, digit }| masks[cell.index()] = Digits::of(digit).0);
        for house in layout.houses() {
            // The cells' masks, transposed.
            let mut places = [0; Digit::MOST];
            for (position, cell) in layout.cells_of(house).iter().enumerate() {
                for (digit, places) in places[..W::DIGITS].iter_mut().enumerate() {
                    *places |= if masks[cell.index()] & 1 << digit == 0 { 0 } else { 1 << position };
                }
            }
            // Beyond the layout's digits this writes zeros, which the next house overwrites.
            masks[layout.rule_index(house.needs(Digit::at(0)))..][..W::DIGITS].copy_from_slice(&places[..W::DIGITS]);
        }
        for (singles, masks) in state.singles.as_mut().iter_mut().zip(masks[..layout.rules().len()].chunks(64)) {
            *singles = masks.iter().rev().fold(0, |singles, &mask| singles << 1 | u64::from(is_small(mask)));
            state.dead |= masks.iter().fold(false, |dead, &mask| dead | (mask == 0));
        }
        filled().for_each(|placement| state.settle_all(layout, placement));
        Self { layout: Arc::clone(layout), state }
    }

    /// Becomes a copy of `other`, which has the same layout. Searches use this: it is cheaper than `clone`.
    #[inline]
    pub fn reset_to(&mut self, other: &Self) {
        self.state = other.state;
    }

    /// Removes a Placement, if it is a candidate.
    #[inline]
    pub fn discard(&mut self, placement: Placement) {
        if self.state.candidates.contains(placement) {
            self.state.candidates.remove(placement);
            self.state.strike_everywhere(&self.layout, placement);
        }
    }

    /// Fills a cell and removes the Placement's rivals. Placing what is not live is a dead end.
    pub fn place(&mut self, placement: Placement) {
        let Placement { cell, digit } = placement;
        let (layout, state) = (&*self.layout, &mut self.state);
        let digits = Digits(state.masks.as_ref()[cell.index()]);
        if !digits.contains(digit) {
            state.dead = true;
            return;
        }
        for other in digits.without(digit).iter() {
            state.candidates[other].remove(cell);
            state.strike_everywhere(layout, cell.with(other));
        }
        let peers = state.candidates[digit] & layout.peers(cell);
        state.candidates[digit] -= peers.with(cell);
        for peer in peers {
            state.strike_everywhere(layout, peer.with(digit));
        }
        state.open.remove(cell);
        state.settle_all(layout, placement);
    }

    pub fn assume(&mut self, Assumption { placement, holds }: Assumption) {
        if holds { self.place(placement) } else { self.discard(placement) }
    }

    /// Places singles until there are none, or a dead end. Returns how many it placed.
    pub fn place_singles(&mut self) -> usize {
        let mut placed = 0;
        while !self.state.dead {
            let Some((_, placement)) = self.first_single(0..self.layout.rules().len()) else { break };
            self.place(placement);
            placed += 1;
        }
        placed
    }

    #[inline]
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// The live Placements of the cells that are not filled.
    #[inline]
    pub fn candidates(&self) -> &Placements<W> {
        &self.state.candidates
    }

    /// The cells where `digit` is a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> Cells<W> {
        self.state.candidates[digit]
    }

    /// The cells of `house` where `digit` is a candidate.
    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> Cells<W> {
        self.places(digit) & self.house(house)
    }

    /// The cells that are not filled.
    #[inline]
    pub fn open(&self) -> Cells<W> {
        self.state.open
    }

    /// The digits that are live in a cell. In a filled cell, that is its digit.
    #[inline]
    pub fn digits(&self, cell: Cell) -> Digits {
        Digits(self.state.masks.as_ref()[cell.index()])
    }

    /// The digit that a cell is filled with.
    #[inline]
    pub fn filled(&self, cell: Cell) -> Option<Digit> {
        self.digits(cell).first().filter(|_| !self.state.open.contains(cell))
    }

    /// The digits that have been filled in since an `earlier` position.
    pub fn placed_since(&self, earlier: &Self) -> impl Iterator<Item = Placement> + use<'_, W> {
        (earlier.open() - self.open()).iter().filter_map(|cell| Some(cell.with(self.filled(cell)?)))
    }

    #[inline]
    pub fn is_live(&self, placement: Placement) -> bool {
        self.digits(placement.cell).contains(placement.digit)
    }

    /// The positions of a Rule's live Placements.
    #[inline]
    pub fn mask(&self, rule: Rule) -> u32 {
        self.state.masks.as_ref()[self.layout.rule_index(rule)]
    }

    /// Each Rule's mask, in the order of [`Layout::rules`].
    #[inline]
    pub fn masks(&self) -> &[u32] {
        &self.state.masks.as_ref()[..self.layout.rules().len()]
    }

    /// The masks of a house's Rules, digit by digit.
    #[inline]
    pub fn house_masks(&self, house: House) -> &[u32] {
        &self.masks()[self.layout.rule_index(house.needs(Digit::at(0)))..][..self.layout.size()]
    }

    /// Whether some digit may lie only in the shared cells of `from`, and also elsewhere in `into`. It can err towards yes.
    #[inline]
    pub fn may_lock(&self, crossing: &Crossing) -> bool {
        let lanes =
            |house: House| &self.state.masks.as_ref()[self.layout.rule_index(house.needs(Digit::at(0)))..][..W::DIGITS];
        let locks =
            |(from, into): (&u32, &u32)| (from & !crossing.shared_from == 0) & (into & !crossing.shared_into != 0);
        lanes(crossing.from).iter().zip(lanes(crossing.into)).fold(false, |any, both| any | locks(both))
    }

    /// How many of a Rule's Placements are live.
    #[inline]
    pub fn count(&self, rule: Rule) -> usize {
        self.mask(rule).count_ones() as usize
    }

    /// A Rule's live Placements.
    #[inline]
    pub fn live_in(&self, rule: Rule) -> impl Iterator<Item = Placement> + Clone {
        bits(self.mask(rule)).map(move |position| self.layout.member(rule, position))
    }

    /// The Placements that are live in any of these Rules.
    #[inline(never)]
    pub fn live_in_any(&self, rules: &[Rule]) -> Placements<W> {
        rules.iter().flat_map(|&rule| self.live_in(rule)).collect()
    }

    /// The first Rule, among those with these indices, that has one candidate; and that candidate.
    #[inline(always)]
    pub fn first_single(&self, mut rules: Range<usize>) -> Option<(Rule, Placement)> {
        while !rules.is_empty() {
            let ahead = self.state.singles.as_ref()[rules.start / 64] >> (rules.start % 64);
            if ahead == 0 {
                rules.start = (rules.start | 63) + 1;
                continue;
            }
            rules.start += ahead.trailing_zeros() as usize;
            let index = rules.next()?;
            if let Some(position) = bits(self.state.masks.as_ref()[index]).next() {
                let rule = self.layout.rules()[index];
                return Some((rule, self.layout.member(rule, position)));
            }
        }
        None
    }

    /// Every Rule, among those with these indices, that has one candidate; and that candidate.
    pub fn singles(&self, mut rules: Range<usize>) -> impl Iterator<Item = (Rule, Placement)> {
        std::iter::from_fn(move || {
            let single = self.first_single(rules.clone())?;
            rules.start = self.layout.rule_index(single.0) + 1;
            Some(single)
        })
    }

    /// Whether some Rule has nothing live.
    #[inline]
    pub fn is_dead(&self) -> bool {
        self.state.dead
    }

    /// The Rules that have nothing live.
    pub fn empty_rules(&self) -> impl Iterator<Item = Rule> {
        self.masks().iter().zip(self.layout.rules()).filter(|(mask, _)| **mask == 0).map(|(_, &rule)| rule)
    }

    /// Whether every cell is filled.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.state.open.is_empty() && !self.state.dead
    }

    #[inline]
    pub fn house(&self, house: House) -> Cells<W> {
        self.layout.house(house)
    }

    #[inline]
    pub fn peers(&self, cell: Cell) -> Cells<W> {
        self.layout.peers(cell)
    }

    /// The open cells that are peers of all of `cells`.
    #[inline]
    pub fn common_peers(&self, cells: Cells<W>) -> Cells<W> {
        cells.iter().fold(self.state.open, |common, cell| common & self.peers(cell))
    }

    /// The candidates that share a Rule with this Placement.
    #[inline]
    pub fn rivals(&self, placement: Placement) -> Placements<W> {
        self.layout.rivals(placement) & self.state.candidates
    }

    /// The candidates that are rivals of all of these Placements, or none if there are none.
    pub fn common_rivals(&self, placements: impl Iterator<Item = Placement>) -> Placements<W> {
        placements.map(|placement| self.rivals(placement)).reduce(|a, b| a & b).unwrap_or(Placements::none())
    }

    /// The open cells with exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> Cells<W> {
        self.state.open.iter().filter(|&cell| self.digits(cell).len() == count).collect()
    }

    /// The digits that are live in any of `cells`.
    pub fn digits_in(&self, cells: Cells<W>) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.digits(cell))
    }
}
