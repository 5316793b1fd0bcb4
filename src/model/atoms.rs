//! The small values that everything else is made of. They mean something only beside a [`Layout`](super::Layout).

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The positions of the bits set in `mask`, lowest first.
#[inline]
pub fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let lowest = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            lowest
        })
    })
}

/// How many bits are set. An ordinary x86-64 build has no instruction for this, so a 9×9's masks are looked up.
#[inline(always)]
pub fn bit_count(mask: u32) -> usize {
    static COUNTS: [u8; 512] = {
        let (mut counts, mut mask) = ([0; 512], 0_usize);
        while mask < counts.len() {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    match COUNTS.get(mask as usize) {
        Some(&count) if cfg!(all(target_arch = "x86_64", not(target_feature = "popcnt"))) => count.into(),
        _ => mask.count_ones() as usize,
    }
}

/// A value that a cell can hold, from 1 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// How many digits the largest board has.
    pub(crate) const MOST: usize = 25;

    /// The digit with this value, counted from 1.
    pub fn new(value: usize) -> Option<Self> {
        (1..=Self::MOST).contains(&value).then(|| Self::at(value - 1))
    }

    /// The digit written `1`-`9` or `A`-`P`, in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(36)? as usize)
    }

    /// Its value, counted from 1.
    pub fn value(self) -> usize {
        self.index() + 1
    }

    /// How it is written: `1`-`9`, then `A`-`P`.
    pub fn symbol(self) -> char {
        self.ascii().into()
    }

    #[inline]
    pub(super) fn ascii(self) -> u8 {
        self.0 + if self.0 < 9 { b'1' } else { b'A' - 9 }
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A cell of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    /// Its place in reading order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The Placement of `digit` here.
    #[inline]
    pub const fn with(self, digit: Digit) -> Placement {
        Placement { cell: self, digit }
    }
}

/// Cells that hold every digit once: a row, a column, a box, a diagonal or a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The Rule that `digit` goes in this house once.
    #[inline]
    pub(crate) const fn needs(self, digit: Digit) -> Rule {
        Rule::House(self, digit)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

/// A set of Placements of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// One digit goes in this cell.
    Cell(Cell),
    /// This digit goes in one cell of this house.
    House(House, Digit),
}

impl Rule {
    /// The cell, if it is a cell's Rule.
    pub(crate) fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }
}

/// A Placement taken as true or as false, for the sake of argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Assumption {
    /// What it is about.
    pub placement: Placement,
    /// Whether the Placement is taken as true.
    pub holds: bool,
}

impl Assumption {
    pub(crate) fn that(placement: Placement) -> Self {
        Self { placement, holds: true }
    }

    pub(crate) fn against(placement: Placement) -> Self {
        Self { placement, holds: false }
    }

    pub(crate) fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// A set of digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(pub u32);

impl Digits {
    pub const NONE: Self = Self(0);

    /// The digits from 1 to `size`.
    pub const fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    #[inline]
    pub const fn of(digit: Digit) -> Self {
        Self(1 << digit.0)
    }

    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.0 & 1 != 0
    }

    #[inline]
    pub const fn without(self, digit: Digit) -> Self {
        Self(self.0 & !(1 << digit.0))
    }

    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        bit_count(self.0)
    }

    #[inline]
    pub fn first(self) -> Option<Digit> {
        self.iter().next()
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Digit> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        bits(self.0).map(Digit::at)
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::of(digit))
    }
}

macro_rules! digits_operator {
    ($op:ident $name:ident, $assign_op:ident $assign:ident, |$a:ident, $b:ident| $value:expr) => {
        impl $op for Digits {
            type Output = Self;
            #[inline]
            fn $name(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($value)
            }
        }
        impl $assign_op for Digits {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = $op::$name(*self, other);
            }
        }
    };
}
digits_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
digits_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
digits_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
