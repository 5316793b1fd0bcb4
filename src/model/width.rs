//! How much room a board takes. Everything that searches is generic over this, so that it is written once
//! and yet a 9×9 works on 128-bit sets and is reset without allocating.

use std::fmt::Debug;

use super::counts::WINDOW;
use super::layout::Geometry;
use super::{Cells, Layout};

/// An array whose length a [`Width`] chooses.
///
/// Its loops are written out, since iterators are not inlined in a build for size, and these run everywhere.
pub trait Array<T>: Copy + Eq + Debug + AsRef<[T]> + AsMut<[T]> + Send + Sync {
    fn filled(value: T) -> Self;
    fn from_fn(item: impl Fn(usize) -> T) -> Self;
    /// Replaces each item by `combine` of it and the same item of `other`.
    fn combine(&mut self, other: &Self, combine: impl Fn(T, T) -> T);
    fn fold<S>(&self, start: S, add: impl Fn(S, T) -> S) -> S;
}

impl<T: Copy + Eq + Debug + Send + Sync, const N: usize> Array<T> for [T; N] {
    #[inline(always)]
    fn filled(value: T) -> Self {
        [value; N]
    }

    #[inline(always)]
    fn from_fn(item: impl Fn(usize) -> T) -> Self {
        let (mut items, mut index) = ([item(0); N], 1);
        while index < N {
            items[index] = item(index);
            index += 1;
        }
        items
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, combine: impl Fn(T, T) -> T) {
        let mut index = 0;
        while index < N {
            self[index] = combine(self[index], other[index]);
            index += 1;
        }
    }

    #[inline(always)]
    fn fold<S>(&self, mut sum: S, add: impl Fn(S, T) -> S) -> S {
        let mut index = 0;
        while index < N {
            sum = add(sum, self[index]);
            index += 1;
        }
        sum
    }
}

pub trait Width: Copy + Eq + Debug + Send + Sync + 'static {
    /// The most digits. A loop of this fixed length becomes a few vector instructions.
    const DIGITS: usize;
    /// A bit for each cell, in an even number of words.
    type CellBits: Array<u64>;
    /// A set of cells for each digit.
    type Planes: Array<Cells<Self>>;
    /// A mask for each Rule, and three to spare.
    type Masks: Array<u32>;
    /// A byte for each Rule, and a [`WINDOW`] to spare.
    type Counts: Array<u8>;
    /// A bit for each house.
    type HouseBits: Array<u64>;
    /// A byte for each house.
    type Vacancies: Array<u8>;

    /// The layout's houses and peers as sets of this width.
    fn geometry(layout: &Layout) -> &Geometry<Self>;
}

/// Boards up to 9×9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Narrow;

impl Narrow {
    pub(super) fn fits(digits: usize, cells: usize) -> bool {
        digits <= 9 && cells <= 81
    }
}

impl Width for Narrow {
    const DIGITS: usize = 9;
    type CellBits = [u64; 2];
    type Planes = [Cells<Self>; 9];
    type Masks = [u32; 364];
    type Counts = [u8; 360 + WINDOW];
    type HouseBits = [u64; 1];
    type Vacancies = [u8; 32];

    #[inline]
    fn geometry(layout: &Layout) -> &Geometry<Self> {
        &layout.narrow
    }
}

/// Boards up to 25×25, and Samurai.
#[cfg(feature = "large")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wide;

#[cfg(feature = "large")]
impl Width for Wide {
    const DIGITS: usize = 25;
    type CellBits = [u64; 10];
    type Planes = [Cells<Self>; 25];
    type Masks = [u32; 2560];
    type Counts = [u8; 2560 + WINDOW];
    type HouseBits = [u64; 3];
    type Vacancies = [u8; 144];

    #[inline]
    fn geometry(layout: &Layout) -> &Geometry<Self> {
        &layout.wide
    }
}

/// Evaluates `$body` with the type `$W` standing for the width of `$layout`.
macro_rules! with_width {
    ($layout:expr, $W:ident => $body:expr) => {
        match $layout.is_narrow() {
            #[cfg(feature = "large")]
            false => {
                type $W = $crate::model::Wide;
                $body
            }
            _ => {
                type $W = $crate::model::Narrow;
                $body
            }
        }
    };
}
pub(crate) use with_width;
