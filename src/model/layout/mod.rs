//! A layout's cells, houses and Rules, and the tables that make questions about them quick.

mod build;
mod houses;
mod rivals;

use std::ops::Range;

pub use houses::{Crossing, HouseKind, HousePlan, MOST_HOUSES_OF_CELL, Spot};
use houses::{HouseInfo, Membership, Memberships, RowsAndColumns};

use super::constraints::Constraints;
use super::width::CellSets;
use super::{Cell, Cells, Digit, Digits, House, Placement, Rule, Variant, Width};

/// Whether this build knows constraints. The core wasm module does not, so that the linker drops all that serves them.
pub const HAS_CONSTRAINTS: bool = cfg!(feature = "large");

/// The shape of a puzzle: its cells and houses, and any cages, lines or other constraints.
#[derive(Debug)]
pub struct Layout {
    size: usize,
    variant: Variant,
    irregular: bool,
    side: usize,
    spots: Vec<(u8, u8)>,
    cell_at: Vec<Option<Cell>>,
    /// Boxes first, then rows, columns and any others.
    houses: Vec<HouseInfo>,
    memberships: Vec<Memberships>,
    rules: Vec<Rule>,
    /// Those from lines, and those from blocks.
    crossings: [Vec<Crossing>; 2],
    grids: Vec<RowsAndColumns>,
    /// Each house's cells.
    house_sets: CellSets,
    /// Each cell's peers.
    peer_sets: CellSets,
    /// Each cell's peers, and the cells that a constraint makes differ from it.
    unlike_sets: CellSets,
    is_narrow: bool,
    constraints: Constraints,
}

impl Layout {
    /// Whether it has cages, lines or any other constraint besides its houses.
    #[inline]
    pub fn is_constrained(&self) -> bool {
        HAS_CONSTRAINTS && !self.constraints.list.is_empty()
    }

    pub(crate) fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    /// What the digits of a house add up to.
    pub(crate) fn house_total(&self) -> usize {
        self.size * (self.size + 1) / 2
    }

    /// How many digits there are, which is also how many cells a house has.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// What it has beyond its size.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The cells, in reading order.
    #[inline]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..self.spots.len()).map(Cell::at)
    }

    /// A cell's row and column, counted from 0.
    #[inline]
    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        let (row, column) = self.spots[cell.index()];
        (row.into(), column.into())
    }

    /// The cell at a row and column, counted from 0.
    pub(crate) fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        (row < self.side && column < self.side).then(|| self.cell_at[row * self.side + column])?
    }

    /// How many rows, and columns, the whole board spans.
    pub(crate) fn side(&self) -> usize {
        self.side
    }

    /// Whether its boxes are jigsaw regions.
    pub(crate) fn is_irregular(&self) -> bool {
        self.irregular
    }

    pub(crate) fn is_narrow(&self) -> bool {
        self.is_narrow
    }

    #[inline]
    pub(crate) fn digits(&self) -> impl ExactSizeIterator<Item = Digit> + Clone + use<> {
        (0..self.size).map(Digit::at)
    }

    #[inline]
    pub(crate) fn all_digits(&self) -> Digits {
        Digits::up_to(self.size)
    }

    /// Boxes first, then rows, columns and any others.
    #[inline]
    pub(crate) fn houses(&self) -> impl ExactSizeIterator<Item = House> + Clone + use<> {
        (0..self.houses.len()).map(House::at)
    }

    #[inline]
    pub(crate) fn kind(&self, house: House) -> HouseKind {
        self.houses[house.index()].kind
    }

    /// A house's number among those of its kind, from 1.
    pub(crate) fn number(&self, house: House) -> usize {
        self.houses[house.index()].number
    }

    /// Which of a Samurai's grids a row or column belongs to, from 0.
    pub(crate) fn grid_of(&self, house: House) -> Option<usize> {
        self.houses[house.index()].grid
    }

    /// A house's cells, in reading order. A cell's *position* in a house is its index here.
    #[inline]
    pub(crate) fn cells_of(&self, house: House) -> &[Cell] {
        &self.houses[house.index()].cells
    }

    #[inline]
    pub(crate) fn memberships(&self, cell: Cell) -> &[Membership] {
        &self.memberships[cell.index()]
    }

    /// Visits a cell's memberships. The three that every cell has need no loop.
    #[inline(always)]
    pub(super) fn each_membership(&self, cell: Cell, mut visit: impl FnMut(&Membership)) {
        let [first, second, third, others @ ..] = self.memberships(cell) else { return };
        visit(first);
        visit(second);
        visit(third);
        others.iter().for_each(visit);
    }

    /// A cell's houses, its box first.
    #[inline]
    pub(crate) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.memberships(cell).iter().map(|membership| membership.house)
    }

    #[inline]
    pub(crate) fn box_of(&self, cell: Cell) -> House {
        self.memberships(cell)[0].house
    }

    /// Those from blocks first.
    pub(crate) fn crossings(&self) -> impl Iterator<Item = &Crossing> {
        self.crossings.iter().rev().flatten()
    }

    /// The crossings from blocks, or else those from lines.
    pub(crate) fn crossings_from(&self, blocks: bool) -> &[Crossing] {
        &self.crossings[usize::from(blocks)]
    }

    pub(crate) fn grids(&self) -> &[RowsAndColumns] {
        &self.grids
    }

    /// Every Rule, in the order of [`Layout::rule_index`]: cells, then houses.
    #[inline]
    pub(crate) fn rules(&self) -> &[Rule] {
        &self.rules
    }

    #[inline]
    pub(crate) fn rule_index(&self, rule: Rule) -> usize {
        match rule {
            Rule::Cell(cell) => cell.index(),
            Rule::House(house, digit) => self.spots.len() + house.index() * self.size + digit.index(),
        }
    }

    /// The indices of the cell Rules.
    pub(crate) fn cell_rules(&self) -> Range<usize> {
        0..self.spots.len()
    }

    /// The indices of the house Rules. Those of boxes come first.
    pub(crate) fn house_rules(&self) -> Range<usize> {
        self.spots.len()..self.rules.len()
    }

    /// How many Placements there are.
    pub(crate) fn placement_count(&self) -> usize {
        self.spots.len() * self.size
    }

    /// A number for each Placement, from 0, cell by cell.
    #[inline]
    pub(crate) fn placement_index(&self, placement: Placement) -> usize {
        placement.cell.index() * self.size + placement.digit.index()
    }

    /// The Placement with this [`Layout::placement_index`].
    pub(crate) fn placement_at(&self, index: usize) -> Placement {
        Cell::at(index / self.size).with(Digit::at(index % self.size))
    }

    /// The Placement at one position of a Rule: a digit of the cell, or a cell of the house.
    #[inline]
    pub(crate) fn member(&self, rule: Rule, position: usize) -> Placement {
        match rule {
            Rule::Cell(cell) => cell.with(Digit::at(position)),
            Rule::House(house, digit) => self.cells_of(house)[position].with(digit),
        }
    }

    /// All of a Rule's Placements.
    pub(crate) fn members(&self, rule: Rule) -> impl Iterator<Item = Placement> + Clone {
        (0..self.size).map(move |position| self.member(rule, position))
    }

    /// A Placement's Rules, its cell first.
    #[inline]
    pub(crate) fn rules_of(&self, placement: Placement) -> impl Iterator<Item = Rule> + Clone {
        let houses = self.houses_of(placement.cell).map(move |house| house.needs(placement.digit));
        std::iter::once(Rule::Cell(placement.cell)).chain(houses)
    }

    pub(crate) fn holds(&self, rule: Rule, placement: Placement) -> bool {
        match rule {
            Rule::Cell(cell) => cell == placement.cell,
            Rule::House(house, digit) => digit == placement.digit && self.houses_of(placement.cell).any(|h| h == house),
        }
    }

    /// A Rule that holds all of these Placements.
    pub(crate) fn rule_around(&self, mut placements: impl Iterator<Item = Placement> + Clone) -> Option<Rule> {
        self.rules_of(placements.next()?).find(|&rule| placements.clone().all(|placement| self.holds(rule, placement)))
    }

    /// A Rule that two different Placements share, if they are rivals.
    pub(crate) fn shared_rule(&self, a: Placement, b: Placement) -> Option<Rule> {
        self.rules_of(a).find(|&rule| a != b && self.holds(rule, b))
    }

    /// A house as a set.
    #[inline]
    pub(crate) fn house<W: Width>(&self, house: House) -> Cells<W> {
        Cells(W::sets(&self.house_sets)[house.index()])
    }

    /// The other cells of a cell's houses.
    #[inline]
    pub(crate) fn peers<W: Width>(&self, cell: Cell) -> Cells<W> {
        Cells(W::sets(&self.peer_sets)[cell.index()])
    }

    /// The houses that hold all of `cells`, which must not be empty.
    pub(crate) fn houses_around<W: Width>(&self, cells: Cells<W>) -> impl Iterator<Item = House> {
        let houses = cells.first().into_iter().flat_map(|cell| self.houses_of(cell));
        houses.filter(move |&house| cells.is_subset(self.house(house)))
    }
}
