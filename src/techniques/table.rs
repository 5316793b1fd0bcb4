//! Every technique, easiest first.

use super::forcing::{self, Reach};
use super::sledgehammer::{self, Size};
use super::subsets::{self, Kind};
use super::{Finds, Scene, singles};
use crate::model::Width;

/// A group of techniques that are learned together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Singles,
    Intersections,
    Subsets,
    Fish,
    SingleDigit,
    Wings,
    Uniqueness,
    Colouring,
    Chains,
    LockedSets,
    Sledgehammer,
    Forcing,
}

impl Family {
    pub fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Intersections => "intersections",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::SingleDigit => "single-digit",
            Self::Wings => "wings",
            Self::Uniqueness => "uniqueness",
            Self::Colouring => "colouring",
            Self::Chains => "chains",
            Self::LockedSets => "locked-sets",
            Self::Sledgehammer => "sledgehammer",
            Self::Forcing => "forcing",
        }
    }
}

/// Each row is a name, an id, a rating in tenths, a family, and a finder with any further arguments.
/// `.await` marks a finder that can pause.
macro_rules! table {
    ($($name:ident $id:literal $tenths:literal $family:ident $($path:ident)::+ ($($arg:expr),*) $(.$pauses:tt)?;)*) => {
        /// A way of finding steps. They are ordered from easiest to hardest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique {
            $($name,)*
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$name,)*];
            const ROWS: &[(&str, u8, Family)] = &[$(($id, $tenths, Family::$family),)*];

            /// Offers the technique's steps in this position to `finds`.
            pub async fn find<W: Width>(self, scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
                match self {
                    $(Self::$name => table!(@call $($path)::+(scene, finds $(, $arg)*) $(, $pauses)?),)*
                }
            }
        }
    };
    (@call $call:expr) => { $call };
    (@call $call:expr, await) => { Box::pin($call).await };
}

table! {
    FullHouse           "full-house"            10 Singles       singles::full_house();
    HiddenSingle        "hidden-single"         12 Singles       singles::hidden();
    NakedSingle         "naked-single"          23 Singles       singles::naked();
    Pointing            "pointing"              26 Intersections subsets::find(Kind::Pointing);
    Claiming            "claiming"              28 Intersections subsets::find(Kind::Claiming);
    LockedPair          "locked-pair"           30 Subsets       subsets::locked(2);
    NakedPair           "naked-pair"            30 Subsets       subsets::find(Kind::Naked(2));
    XWing               "x-wing"                32 Fish          subsets::find(Kind::Fish(2));
    HiddenPair          "hidden-pair"           34 Subsets       subsets::find(Kind::Hidden(2));
    LockedTriple        "locked-triple"         36 Subsets       subsets::locked(3);
    NakedTriple         "naked-triple"          36 Subsets       subsets::find(Kind::Naked(3));
    Swordfish           "swordfish"             38 Fish          subsets::find(Kind::Fish(3));
    HiddenTriple        "hidden-triple"         40 Subsets       subsets::find(Kind::Hidden(3));
    NakedQuad           "naked-quad"            50 Subsets       subsets::find(Kind::Naked(4));
    Jellyfish           "jellyfish"             52 Fish          subsets::find(Kind::Fish(4));
    HiddenQuad          "hidden-quad"           54 Subsets       subsets::find(Kind::Hidden(4));
    Nishio              "nishio"                76 Forcing       forcing::nishio().await;
    CellForcing         "cell-forcing-chain"    82 Forcing       forcing::by_cell().await;
    HouseForcing        "house-forcing-chain"   83 Forcing       forcing::by_house().await;
    DigitForcing        "digit-forcing-chain"   84 Forcing       forcing::by_digit().await;
    DynamicForcing      "dynamic-forcing-chain" 85 Forcing       forcing::contradiction(Reach::Singles).await;
    ForcingNet          "forcing-net"           90 Forcing       forcing::contradiction(Reach::Basics).await;
    Sledgehammer        "sledgehammer"          92 Sledgehammer  sledgehammer::find(Size::Smallest).await;
    MultiSector         "multi-sector-locked-set" 94 Sledgehammer sledgehammer::find(Size::Large).await;
    NestedForcing       "nested-forcing-chain" 100 Forcing       forcing::nested().await;
}

impl Technique {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    pub fn id(self) -> &'static str {
        Self::ROWS[self as usize].0
    }

    /// Its place in the order, on Sudoku Explainer's numbers.
    pub fn rating(self) -> f64 {
        f64::from(Self::ROWS[self as usize].1) / 10.0
    }

    pub fn family(self) -> Family {
        Self::ROWS[self as usize].2
    }
}
