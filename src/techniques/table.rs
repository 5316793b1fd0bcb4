//! Every technique, easiest first.

use super::chains::turbots::{self, Turbot};
use super::chains::{self, Ends, Links, colouring};
use super::fish::{self, Build, Fins};
use super::fits::{self, Sums};
use super::forcing::{self, Deductions};
use super::locked_sets::linked::{self, Pair};
use super::locked_sets::{blossom, exclusion, sue_de_coq};
use super::singles::{self, Single};
use super::sledgehammer::{self, Size};
use super::subsets::{self, Kind};
use super::uniqueness::Pattern::{Avoidable, Extended, Grave, Loop, Rectangle};
use super::uniqueness::{self, Escape};
use super::{Finds, Scene, exocet, fireworks, overlay, sk_loop, tridagon, wings};
use crate::model::Width;
use crate::search::if_constrained;
use crate::work::{Search, Work};

/// A group of techniques that are learned together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Singles,
    Intersections,
    Subsets,
    /// Cages, and the sums of the rule of 45.
    Killer,
    /// The other constraints, and steps through constraints of any kind.
    Constraints,
    Fish,
    SingleDigit,
    Wings,
    Uniqueness,
    Colouring,
    Chains,
    LockedSets,
    /// The patterns that experts use on the hardest puzzles.
    Exotic,
    Sledgehammer,
    Forcing,
}

impl Family {
    pub fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Intersections => "intersections",
            Self::Subsets => "subsets",
            Self::Killer => "killer",
            Self::Constraints => "constraints",
            Self::Fish => "fish",
            Self::SingleDigit => "single-digit",
            Self::Wings => "wings",
            Self::Uniqueness => "uniqueness",
            Self::Colouring => "colouring",
            Self::Chains => "chains",
            Self::LockedSets => "locked-sets",
            Self::Exotic => "exotic",
            Self::Sledgehammer => "sledgehammer",
            Self::Forcing => "forcing",
        }
    }
}

/// A quick search that removes, in bulk and without proofs, what several techniques would. Each includes those
/// before it. `rating/hardest.rs` runs them in place of those techniques' finders.
#[cfg(feature = "rating")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bulk {
    /// Alternating chains without groups.
    Chains,
    /// The same with groups.
    Grouped,
    /// Chains without groups from every candidate of a Rule.
    Cases,
    /// Trying a candidate, and following singles to a dead end.
    Trial,
}

/// Each row is a name, an id, a rating in tenths, a family, and a finder with any further arguments. These may follow:
///
/// - `.await`, for a finder that can pause.
/// - `.fit`, for one that can pause and that only a puzzle with constraints needs.
/// - `bulk: …`, for the first `Bulk` search that removes all that the technique does. Leaving it out is always safe.
/// - `assumes: true`, for a technique whose proofs make an assumption, outside the families where all do.
macro_rules! table {
    ($(
        $name:ident $id:literal $tenths:literal $family:ident $($path:ident)::+ ($($arg:expr),*) $(.$pauses:tt)?
        $(, bulk: $bulk:ident)? $(, assumes: $assumes:literal)?;
    )*) => {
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
                    $(Self::$name => table!(@call scene, $tenths, $($path)::+(scene, finds $(, $arg)*) $(, $pauses)?),)*
                }
            }

            /// The first bulk search that removes all that this technique does, if one does.
            #[cfg(feature = "rating")]
            pub fn bulk(self) -> Option<Bulk> {
                match self {
                    $($(Self::$name => Some(Bulk::$bulk),)?)*
                    _ => None,
                }
            }

            /// Whether its proofs may make an assumption. The others' proofs are singles and covers.
            #[cfg(all(test, feature = "large"))]
            pub fn assumes(self) -> bool {
                match self {
                    $($(Self::$name => $assumes,)?)*
                    _ => matches!(self.family(), Family::Uniqueness | Family::Forcing),
                }
            }
        }
    };
    (@call $scene:ident, $tenths:literal, $call:expr) => { $call };
    (@call $scene:ident, $tenths:literal, $call:expr, fit) => {
        if let Some(search) = if_constrained($scene.board.layout(), || $call) { search.await }
    };
    (@call $scene:ident, $tenths:literal, $call:expr, await) => { if_held::<$tenths>($call, $scene.work).await };
}

/// The core wasm module leaves out the rare techniques: those rated above this, in tenths, whose finders can pause.
const HARDEST_IN_CORE: u8 = 74;

/// A finder's search, if this build holds it. Otherwise the whole call is abandoned, for the large module to answer.
fn if_held<'a, const TENTHS: u8>(search: impl Future<Output = ()> + 'a, work: &'a Work) -> Search<'a, ()> {
    if TENTHS <= HARDEST_IN_CORE { Box::pin(search) } else { work.rarely(search) }
}

table! {
    FullHouse "full-house" 10 Singles singles::find(Single::FullHouse);
    HiddenSingle "hidden-single" 12 Singles singles::find(Single::Hidden);
    NakedSingle "naked-single" 23 Singles singles::find(Single::Naked);
    LastCell "last-cell" 24 Killer fits::last_cell(false).fit;
    CageCombinations "cage-combinations" 24 Killer fits::of_kinds(&["cage"]).fit;
    Thermometer "thermometer" 24 Constraints fits::of_kinds(&["thermometer"]).fit;
    KropkiDot "kropki-dot" 24 Constraints fits::of_kinds(&["difference", "ratio"]).fit;
    Xv "xv" 24 Constraints fits::of_kinds(&["xv"]).fit;
    EqualCells "equal-cells" 24 Constraints fits::of_kinds(&["palindrome", "clone"]).fit;
    MinMax "min-max" 24 Constraints fits::of_kinds(&["minimum", "maximum"]).fit;
    Whisper "whisper" 24 Constraints fits::of_kinds(&["whisper"]).fit;
    Quadruple "quadruple" 24 Constraints fits::of_kinds(&["quadruple"]).fit;
    RuleOf45 "rule-of-45" 25 Killer fits::last_cell(true).fit;
    NegativeRule "negative-rule" 25 Constraints fits::of_kinds(&["negative"]).fit;
    Arrow "arrow" 25 Constraints fits::of_kinds(&["arrow"]).fit;
    Renban "renban" 25 Constraints fits::of_kinds(&["renban"]).fit;
    BetweenLine "between-line" 25 Constraints fits::of_kinds(&["between"]).fit;
    LittleKiller "little-killer" 25 Constraints fits::of_kinds(&["little-killer"]).fit;
    RegionSum "region-sum" 25 Constraints fits::of_kinds(&["region-sum"]).fit;
    Sandwich "sandwich" 25 Constraints fits::of_kinds(&["sandwich"]).fit;
    Pointing "pointing" 26 Intersections subsets::find(Kind::Pointing);
    CagePointing "cage-pointing" 27 Killer fits::pointing(true).fit;
    Claiming "claiming" 28 Intersections subsets::find(Kind::Claiming);
    ConstraintPointing "constraint-pointing" 29 Constraints fits::pointing(false).fit;
    CommonNeighbour "common-neighbour" 29 Constraints fits::common_neighbour().fit;
    LockedPair "locked-pair" 30 Subsets subsets::locked(2);
    NakedPair "naked-pair" 30 Subsets subsets::find(Kind::Naked(2));
    InniesAndOuties "innies-and-outies" 31 Killer fits::with_sums(Sums::OneHouse).fit;
    DigitInCage "digit-in-cage" 31 Killer fits::digit_in_cage().fit;
    XWing "x-wing" 32 Fish subsets::find(Kind::Fish(2));
    SplitCage "split-cage" 33 Killer fits::with_sums(Sums::Split).fit;
    HiddenPair "hidden-pair" 34 Subsets subsets::find(Kind::Hidden(2));
    LargeInniesAndOuties "large-innies-and-outies" 35 Killer fits::with_sums(Sums::SeveralHouses).fit;
    SumBounds "sum-bounds" 35 Killer fits::by_bounds().fit;
    LockedTriple "locked-triple" 36 Subsets subsets::locked(3);
    NakedTriple "naked-triple" 36 Subsets subsets::find(Kind::Naked(3));
    Difference "innie-outie-difference" 37 Killer fits::with_sums(Sums::Differences).fit;
    Conflict "conflicting-combinations" 37 Killer fits::conflict().fit;
    KillerPair "killer-pair" 37 Killer fits::killer_pair().fit;
    Swordfish "swordfish" 38 Fish subsets::find(Kind::Fish(3));
    HiddenTriple "hidden-triple" 40 Subsets subsets::find(Kind::Hidden(3));
    Skyscraper "skyscraper" 40 SingleDigit turbots::find(Turbot::Skyscraper), bulk: Chains;
    TwoStringKite "two-string-kite" 41 SingleDigit turbots::find(Turbot::Kite), bulk: Chains;
    TurbotFish "turbot-fish" 41 SingleDigit turbots::find(Turbot::Fish), bulk: Chains;
    XyWing "xy-wing" 42 Wings wings::pivoted(2), bulk: Chains;
    FinnedXWing "finned-x-wing" 43 Fish fish::find(2, Build::Basic, Fins::Whole).await;
    SashimiXWing "sashimi-x-wing" 43 Fish fish::find(2, Build::Basic, Fins::Sashimi).await;
    EmptyRectangle "empty-rectangle" 43 SingleDigit turbots::find(Turbot::EmptyRectangle);
    XyzWing "xyz-wing" 44 Wings wings::pivoted(3);
    RemotePair "remote-pair" 44 Colouring colouring::remote_pair(), bulk: Chains;
    WWing "w-wing" 44 Wings wings::w_wing(), bulk: Chains;
    ConstraintWing "constraint-wing" 45 Constraints fits::chain(3).fit;
    UniqueRectangle1 "unique-rectangle-type-1" 45 Uniqueness uniqueness::find(Rectangle, &[Escape::OneCell]);
    UniqueRectangle2 "unique-rectangle-type-2" 45 Uniqueness uniqueness::find(Rectangle, &[Escape::OneDigit]);
    UniqueRectangle4 "unique-rectangle-type-4" 45 Uniqueness uniqueness::find(Rectangle, &[Escape::Conjugate]);
    UniqueRectangle5 "unique-rectangle-type-5" 45 Uniqueness uniqueness::find(Rectangle, &[Escape::OneDigitApart]);
    UniqueRectangle3 "unique-rectangle-type-3" 46 Uniqueness uniqueness::find(Rectangle, &[Escape::Subset]);
    UniqueRectangle6 "unique-rectangle-type-6" 46 Uniqueness uniqueness::find(Rectangle, &[Escape::XWing]);
    UniqueLoop "unique-loop" 46 Uniqueness uniqueness::find(Loop, Escape::GENERAL);
    HiddenRectangle "hidden-rectangle" 47 Uniqueness uniqueness::find(Rectangle, &[Escape::Hidden]);
    AvoidableRectangle "avoidable-rectangle" 47 Uniqueness uniqueness::find(Avoidable, &[Escape::OneCell, Escape::OneDigit]);
    ExtendedRectangle "extended-rectangle" 47 Uniqueness uniqueness::find(Extended, Escape::GENERAL);
    SimpleColouring "simple-colouring" 48 Colouring colouring::one_cluster(Links::OneDigit), bulk: Chains;
    Exclusion "digit-exclusion" 49 Constraints fits::by_trial().fit;
    NakedQuad "naked-quad" 50 Subsets subsets::find(Kind::Naked(4));
    Jellyfish "jellyfish" 52 Fish subsets::find(Kind::Fish(4));
    FinnedSwordfish "finned-swordfish" 53 Fish fish::find(3, Build::Basic, Fins::Whole).await;
    SashimiSwordfish "sashimi-swordfish" 53 Fish fish::find(3, Build::Basic, Fins::Sashimi).await;
    HiddenQuad "hidden-quad" 54 Subsets subsets::find(Kind::Hidden(4));
    MultiColouring "multi-colouring" 55 Colouring colouring::multi(), bulk: Chains;
    WxyzWing "wxyz-wing" 55 Wings linked::two(Pair::Wing).await;
    Joint "joint-constraints" 55 Constraints fits::joint().fit;
    Bug "bug" 56 Uniqueness uniqueness::find(Grave, Escape::GENERAL);
    FinnedJellyfish "finned-jellyfish" 57 Fish fish::find(4, Build::Basic, Fins::Whole).await;
    SashimiJellyfish "sashimi-jellyfish" 57 Fish fish::find(4, Build::Basic, Fins::Sashimi).await;
    SueDeCoq "sue-de-coq" 60 LockedSets sue_de_coq::find().await;
    AlignedPair "aligned-pair-exclusion" 62 LockedSets blossom::find(1).await, bulk: Trial;
    XCycle "x-cycle" 65 Chains chains::find(Links::OneDigit, Ends::Closed).await, bulk: Chains;
    XChain "x-chain" 66 Chains chains::find(Links::OneDigit, Ends::Open).await, bulk: Chains;
    XyChain "xy-chain" 67 Chains chains::find(Links::Cells, Ends::Open).await, bulk: Chains;
    Medusa "3d-medusa" 68 Colouring colouring::one_cluster(Links::Plain), bulk: Cases, assumes: true;
    Loop "continuous-nice-loop" 70 Chains chains::find(Links::Plain, Ends::Closed).await, bulk: Chains;
    Aic "alternating-inference-chain" 70 Chains chains::find(Links::Plain, Ends::Open).await, bulk: Chains;
    ConstraintChain "constraint-chain" 70 Constraints fits::chain(usize::MAX).fit;
    FinnedFrankenXWing "finned-franken-x-wing" 71 Fish fish::find(2, Build::Franken, Fins::Any).await;
    FrankenSwordfish "franken-swordfish" 71 Fish fish::find(3, Build::Franken, Fins::None).await;
    FinnedFrankenSwordfish "finned-franken-swordfish" 71 Fish fish::find(3, Build::Franken, Fins::Any).await;
    GroupedLoop "grouped-continuous-nice-loop" 72 Chains chains::find(Links::Grouped, Ends::Closed).await, bulk: Grouped;
    GroupedAic "grouped-aic" 72 Chains chains::find(Links::Grouped, Ends::Open).await, bulk: Grouped;
    AlsXz "als-xz" 73 LockedSets linked::two(Pair::Any).await;
    FrankenJellyfish "franken-jellyfish" 74 Fish fish::find(4, Build::Franken, Fins::None).await;
    FinnedFrankenJellyfish "finned-franken-jellyfish" 74 Fish fish::find(4, Build::Franken, Fins::Any).await;
    MutantSwordfish "mutant-swordfish" 74 Fish fish::find(3, Build::Mutant, Fins::None).await;
    FinnedMutantSwordfish "finned-mutant-swordfish" 74 Fish fish::find(3, Build::Mutant, Fins::Any).await;
    MutantJellyfish "mutant-jellyfish" 74 Fish fish::find(4, Build::Mutant, Fins::None).await;
    FinnedMutantJellyfish "finned-mutant-jellyfish" 74 Fish fish::find(4, Build::Mutant, Fins::Any).await;
    AlignedTriple "aligned-triple-exclusion" 75 LockedSets exclusion::find().await, bulk: Trial, assumes: true;
    AlsXyWing "als-xy-wing" 75 LockedSets linked::several(3, 3).await;
    Fireworks "fireworks" 75 Exotic fireworks::find().await;
    Nishio "nishio" 76 Forcing forcing::nishio().await, bulk: Trial;
    DeathBlossom "death-blossom" 77 LockedSets blossom::find(usize::MAX).await;
    AlsChain "als-chain" 78 LockedSets linked::several(4, usize::MAX).await;
    AlsLoop "als-nice-loop" 79 Chains chains::find(Links::All, Ends::Closed).await;
    AlsAic "als-aic" 79 Chains chains::find(Links::All, Ends::Open).await;
    PatternOverlay "pattern-overlay" 80 SingleDigit overlay::find().await, assumes: true;
    Tridagon "tridagon" 80 Exotic tridagon::direct().await, assumes: true;
    DoubleExocet "double-exocet" 80 Exotic exocet::double().await, assumes: true;
    JuniorExocet "junior-exocet" 80 Exotic exocet::junior().await, assumes: true;
    ExocetMirror "exocet-mirror" 81 Exotic exocet::mirror().await, assumes: true;
    ExocetPairs "exocet-incompatible-pairs" 81 Exotic exocet::incompatible_pairs().await, assumes: true;
    CellForcing "cell-forcing-chain" 82 Forcing forcing::by_cell().await, bulk: Cases;
    HouseForcing "house-forcing-chain" 83 Forcing forcing::by_house().await, bulk: Cases;
    DigitForcing "digit-forcing-chain" 84 Forcing forcing::by_digit().await, bulk: Cases;
    DynamicForcing "dynamic-forcing-chain" 85 Forcing forcing::contradiction(Deductions::Singles).await, bulk: Trial;
    TridagonForcing "tridagon-forcing-chain" 86 Forcing tridagon::by_cases().await;
    ForcingNet "forcing-net" 90 Forcing forcing::contradiction(Deductions::Basics).await;
    SkLoop "sk-loop" 91 Exotic sk_loop::find().await;
    Sledgehammer "sledgehammer" 92 Sledgehammer sledgehammer::find(Size::Smallest).await;
    MultiSector "multi-sector-locked-set" 94 Sledgehammer sledgehammer::find(Size::Large).await;
    ExocetForcing "exocet-forcing-net" 96 Forcing exocet::by_cases().await;
    NestedForcing "nested-forcing-chain" 100 Forcing forcing::nested().await;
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
        f64::from(self.tenths()) / 10.0
    }

    /// The same in tenths.
    pub fn tenths(self) -> u8 {
        Self::ROWS[self as usize].1
    }

    /// Which single it is, if it is one.
    #[inline]
    pub fn single(self) -> Option<Single> {
        match self {
            Self::FullHouse => Some(Single::FullHouse),
            Self::HiddenSingle => Some(Single::Hidden),
            Self::NakedSingle => Some(Single::Naked),
            _ => None,
        }
    }

    pub fn family(self) -> Family {
        Self::ROWS[self as usize].2
    }
}
