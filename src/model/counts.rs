//! Small counts, a byte each, among which the ones are found a vector at a time.

use std::ops::Range;

use wide::u8x16;

/// How many counts are searched without a branch: enough for all of a 9×9's cells, or all the Rules of its boxes.
pub const WINDOW: usize = 96;

/// A bit for each of the first [`WINDOW`] counts that is `value`.
#[inline(always)]
pub fn equal_to(counts: &[u8], value: u8) -> u128 {
    let (vectors, _) = counts[..WINDOW].as_chunks::<16>();
    let (mut equal, mut index) = (0, 0);
    while index < vectors.len() {
        equal |= u128::from(u8x16::new(vectors[index]).cmp_eq(u8x16::splat(value)).move_mask() as u16) << (16 * index);
        index += 1;
    }
    equal
}

/// A bit for each 1 in the window from `start`, less any at `end` or beyond.
#[inline]
fn ones_before(counts: &[u8], start: usize, end: usize) -> u128 {
    equal_to(&counts[start..], 1) & ((1 << (end - start).min(WINDOW)) - 1)
}

/// The first index in `range` whose count is 1. `counts` must go on for a [`WINDOW`] beyond it.
#[inline(always)]
pub fn first_one(counts: &[u8], mut range: Range<usize>) -> Option<usize> {
    while !range.is_empty() {
        let ones = equal_to(&counts[range.start..], 1);
        if ones != 0 {
            return Some(range.start + ones.trailing_zeros() as usize).filter(|&index| index < range.end);
        }
        range.start += WINDOW;
    }
    None
}

/// Every such index.
#[inline]
pub fn each_one(counts: &[u8], mut range: Range<usize>) -> impl Iterator<Item = usize> {
    let (mut first, mut ahead) = (0, 0_u128);
    std::iter::from_fn(move || {
        while ahead == 0 {
            if range.is_empty() {
                return None;
            }
            (first, ahead) = (range.start, ones_before(counts, range.start, range.end));
            range.start += WINDOW;
        }
        let index = first + ahead.trailing_zeros() as usize;
        ahead &= ahead - 1;
        Some(index)
    })
}

/// How many such indices there are.
#[cfg(feature = "rating")]
#[inline]
pub fn count_ones(counts: &[u8], range: Range<usize>) -> usize {
    range.clone().step_by(WINDOW).map(|start| ones_before(counts, start, range.end).count_ones() as usize).sum()
}
