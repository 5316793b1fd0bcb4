//! Numbers a layout's cells and Rules, and fills its tables.

use super::Layout;
use super::houses::{Crossing, HouseInfo, HouseKind, HousePlan, Membership, Memberships, RowsAndColumns};
use crate::model::constraints::Constraints;
use crate::model::width::CellSets;
use crate::model::{Cell, Digits, House, Narrow, Rule, Variant};

impl Layout {
    pub(in crate::model) fn from_houses(size: usize, variant: Variant, irregular: bool, plans: Vec<HousePlan>) -> Self {
        // Mark the spots that lie in a house, and number them in reading order.
        let all_spots = || plans.iter().flat_map(|plan| &plan.spots);
        let side = all_spots().map(|&(row, _)| row + 1).max().unwrap_or(0);
        let mut cell_at = vec![None; side * side];
        all_spots().for_each(|&(row, column)| cell_at[row * side + column] = Some(Cell::at(0)));
        let mut spots = Vec::new();
        for (index, cell) in cell_at.iter_mut().enumerate().filter(|(_, cell)| cell.is_some()) {
            *cell = Some(Cell::at(spots.len()));
            spots.push(((index / side) as u8, (index % side) as u8));
        }

        // The cells' Rules come first, and then each house's, digit by digit.
        let mut rules: Vec<_> = (0..spots.len()).map(|index| Rule::Cell(Cell::at(index))).collect();
        let mut memberships = vec![Memberships::new(); spots.len()];
        let mut houses = Vec::new();
        for HousePlan { kind, number, grid, spots } in plans {
            let house = House::at(houses.len());
            let cells: Vec<Cell> = spots.iter().filter_map(|&(row, column)| cell_at[row * side + column]).collect();
            for (position, cell) in cells.iter().enumerate() {
                memberships[cell.index()].push(Membership {
                    house,
                    first_rule: rules.len() as u16,
                    bit: 1 << position,
                });
            }
            rules.extend(Digits::up_to(size).iter().map(|digit| house.needs(digit)));
            houses.push(HouseInfo { kind, number, grid, cells });
        }

        let is_narrow = Narrow::fits(size, spots.len()) && houses.len() <= Narrow::MOST_HOUSES;
        let peers_of = |cell: Cell| {
            let in_its_houses = memberships[cell.index()].iter().flat_map(|at| &houses[at.house.index()].cells);
            in_its_houses.copied().filter(move |&other| other != cell)
        };
        let peer_sets = CellSets::new(is_narrow, (0..spots.len()).map(Cell::at).map(peers_of));
        Self {
            crossings: crossings(&houses, &memberships),
            grids: grids(&houses, size),
            house_sets: CellSets::new(is_narrow, houses.iter().map(|house| house.cells.iter().copied())),
            unlike_sets: peer_sets.clone(),
            peer_sets,
            is_narrow,
            constraints: Constraints::default(),
            size,
            variant,
            irregular,
            side,
            spots,
            cell_at,
            houses,
            memberships,
            rules,
        }
    }

    pub(in crate::model) fn constrained(mut self, constraints: Constraints) -> Self {
        self.constraints = constraints;
        let unlike = |cell: Cell| {
            let peers = self.houses_of(cell).flat_map(|house| self.cells_of(house)).copied();
            peers
                .filter(move |&peer| peer != cell)
                .chain(self.unlike_by_constraint(cell).iter().map(|&(other, _)| other))
        };
        self.unlike_sets = CellSets::new(self.is_narrow, self.cells().map(unlike));
        self
    }
}

fn crossings(houses: &[HouseInfo], memberships: &[Memberships]) -> [Vec<Crossing>; 2] {
    let mut crossings = [Vec::new(), Vec::new()];
    for (index, house) in houses.iter().enumerate() {
        let from = House::at(index);
        let mut shared = vec![(0_u32, 0); houses.len()];
        for (position, cell) in house.cells.iter().enumerate() {
            for membership in memberships[cell.index()].iter().filter(|membership| membership.house != from) {
                shared[membership.house.index()].0 |= 1 << position;
                shared[membership.house.index()].1 |= membership.bit;
            }
        }
        for (into, (shared_from, shared_into)) in shared.into_iter().enumerate() {
            if shared_from.count_ones() > 1 {
                let first_rules = [index, into].map(|index| (memberships.len() + index * house.cells.len()) as u16);
                crossings[usize::from(house.kind.is_block())].push(Crossing {
                    from,
                    into: House::at(into),
                    first_rules,
                    shared_from,
                    shared_into,
                });
            }
        }
    }
    crossings
}

fn grids(houses: &[HouseInfo], size: usize) -> Vec<RowsAndColumns> {
    let lines = |kind| (0..houses.len()).filter(|&index| houses[index].kind == kind).map(House::at).collect::<Vec<_>>();
    let (rows, columns) = (lines(HouseKind::Row), lines(HouseKind::Column));
    let squares = rows.chunks(size).zip(columns.chunks(size));
    squares.map(|(rows, columns)| RowsAndColumns { rows: rows.into(), columns: columns.into() }).collect()
}
