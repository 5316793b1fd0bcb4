//! Full grids, and regions for jigsaws.

use std::sync::Arc;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Random;
use crate::model::{Board, Digit, Layout, Rule, Variant, Width};
use crate::search::{Solution, Solutions, solutions};
use crate::work::Work;

/// Above this size a search for a full grid takes too long.
const LARGEST_SEARCHED: usize = 16;

/// A random full grid, unless the layout has none that can be found.
pub async fn full_grid<W: Width>(layout: &Arc<Layout>, random: &mut Random, work: &Work) -> Option<Solution> {
    if layout.variant() == Variant::Classic && layout.size() > LARGEST_SEARCHED {
        return Some(shuffled_pattern(layout.size(), random));
    }
    // The search always goes the same way, so the variety comes from digits scattered first. Too many leave no grid.
    let mut scattered = layout.cells().len() / if layout.variant() == Variant::Classic { 4 } else { 8 };
    loop {
        let mut board = Board::<W>::new(layout);
        for _ in 0..scattered {
            let open: Vec<_> = board.open().iter().collect();
            let Some(&cell) = open.choose(random).filter(|_| !board.is_dead()) else { break };
            board.place(*board.live_in(Rule::Cell(cell)).collect::<Vec<_>>().choose(random)?);
            board.place_singles();
        }
        work.spend((scattered * layout.cells().len() / 200) as u64).await;
        match solutions(&board, work).await {
            Solutions::One(grid) | Solutions::Several([grid, _]) => {
                let names = shuffled(layout.size(), random);
                return Some(grid.iter().map(|digit| Digit::at(names[digit.index()])).collect());
            }
            Solutions::None if scattered > 0 => scattered = scattered * 3 / 4,
            Solutions::None | Solutions::Limit => return None,
        }
    }
}

/// The numbers below `count`, in a random order.
pub fn shuffled(count: usize, random: &mut Random) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..count).collect();
    numbers.shuffle(random);
    numbers
}

/// A random order of lines that keeps each band of `thickness` lines together.
pub fn shuffled_lines(size: usize, thickness: usize, random: &mut Random) -> Vec<usize> {
    let bands = shuffled(size / thickness, random).into_iter();
    bands.flat_map(|band| shuffled(thickness, random).into_iter().map(move |line| band * thickness + line)).collect()
}

/// The rows and columns of a box. A prime size has no boxes but its rows.
fn box_shape(size: usize) -> (usize, usize) {
    let tall = (1..=size.isqrt()).rfind(|&tall| size.is_multiple_of(tall)).unwrap_or(1);
    (tall, size / tall)
}

/// Each row is the one above shifted by a box's width, and each band the one above shifted by one.
fn shuffled_pattern(size: usize, random: &mut Random) -> Solution {
    let (tall, wide) = box_shape(size);
    let (rows, columns) = (shuffled_lines(size, tall, random), shuffled_lines(size, wide, random));
    let names = shuffled(size, random);
    let digit = |row: usize, column: usize| Digit::at(names[(row % tall * wide + row / tall + column) % size]);
    (0..size * size).map(|index| digit(rows[index / size], columns[index % size])).collect()
}

/// Region letters, and a full grid that fits them.
///
/// Random regions often have no grid, and that is slow to find out. So the grid comes first. Two regions that trade
/// cells holding the same digit still fit it, and they trade for as long as each stays in one piece.
pub async fn jigsaw(size: usize, random: &mut Random, work: &Work) -> (String, Solution) {
    let (tall, wide) = box_shape(size);
    let start = |cell: usize| cell / size / tall * tall + cell % size / wide;
    loop {
        let grid = shuffled_latin(shuffled_pattern(size, random), size, random);
        let mut regions: Vec<_> = (0..size * size).map(start).collect();
        for _ in 0..40 * size {
            for _ in 0..size {
                trade(&mut regions, &grid, random.random_range(0..size * size), random);
            }
            work.spend((size * size / 16) as u64).await;
        }
        if (0..size * size).any(|cell| regions[cell] != start(cell)) {
            return (regions.iter().map(|&region| char::from(b'A' + region as u8)).collect(), grid);
        }
    }
}

/// Breaks up the pattern. Two lines of a band may trade the digits of any cycle that they make between them.
fn shuffled_latin(mut grid: Solution, size: usize, random: &mut Random) -> Solution {
    let (tall, wide) = box_shape(size);
    for turn in 0..8 * size {
        let (thickness, across, along) = if turn % 2 == 0 { (tall, size, 1) } else { (wide, 1, size) };
        let first = random.random_range(0..size);
        let second = first / thickness * thickness + random.random_range(0..thickness);
        let mut place = Some(random.random_range(0..size));
        while let Some(at) = place {
            let arriving = grid[second * across + at * along];
            grid.swap(first * across + at * along, second * across + at * along);
            place = (0..size).find(|&other| other != at && grid[first * across + other * along] == arriving);
        }
    }
    grid
}

fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let spots = [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)];
    spots
        .into_iter()
        .filter(move |&(row, column)| row < size && column < size)
        .map(move |(row, column)| row * size + column)
}

/// Gives `cell` to a neighbouring region in return for that region's cell of the same digit, if both stay whole.
fn trade(regions: &mut [usize], grid: &Solution, cell: usize, random: &mut Random) {
    let size = regions.len().isqrt();
    let others: Vec<_> =
        neighbours(cell, size).map(|next| regions[next]).filter(|&other| other != regions[cell]).collect();
    let Some(&other) = others.choose(random) else { return };
    let Some(twin) = (0..regions.len()).find(|&twin| regions[twin] == other && grid[twin] == grid[cell]) else {
        return;
    };
    regions.swap(cell, twin);
    if !is_whole(regions, twin, size) || !is_whole(regions, cell, size) {
        regions.swap(cell, twin);
    }
}

/// Whether all of the region of `cell` can be reached from it.
fn is_whole(regions: &[usize], cell: usize, size: usize) -> bool {
    let (mut reached, mut done) = (vec![cell], 0);
    while let Some(&from) = reached.get(done) {
        for next in neighbours(from, size).filter(|&next| regions[next] == regions[cell]) {
            if !reached.contains(&next) {
                reached.push(next);
            }
        }
        done += 1;
    }
    reached.len() == size
}
