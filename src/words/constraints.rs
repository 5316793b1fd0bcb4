//! Constraints in words: their names and their equations.

use super::{Message, Value, message};
use crate::model::constraints::{Equation, Kind};
use crate::model::{Cell, Layout};

/// "the 15 cage at r1c3", for the constraint with this index.
pub fn label(layout: &Layout, index: usize) -> Message {
    let constraints = layout.constraints();
    let (kind, mut cells) = (&constraints.list[index].kind, constraints.cells[index].clone());
    // A cage is known by the cell that shows its sum.
    if matches!(kind, Kind::Cage(_)) {
        cells.sort_unstable();
    }
    let name = labelled(kind, cells.iter().copied().map(Value::Cell).collect());
    // Lines that start in one cell are told apart by their ends.
    let is_namesake = |other: usize| {
        other != index
            && constraints.list[other].kind.id() == kind.id()
            && constraints.cells[other].first() == cells.first()
    };
    match cells.last() {
        Some(&last) if is_line(kind) && (0..constraints.list.len()).any(is_namesake) => {
            message!("constraint.ending", name, last)
        }
        _ => name,
    }
}

fn is_line(kind: &Kind) -> bool {
    use Kind as K;
    matches!(kind, K::Arrow(_) | K::Thermometer(_) | K::Whisper(_) | K::Renban(_) | K::Palindrome(_) | K::Between(_))
}

pub(super) fn labelled(kind: &Kind, cells: Vec<Value>) -> Message {
    let first = Vec::from_iter(cells.first().cloned());
    match (kind, kind.meaning().value()) {
        (Kind::Cage(_), None) => message!("constraint.cage.plain", first, cells),
        (_, value) => message!(kind.label_id(), first, cells, value = value.unwrap_or_default()),
    }
}

/// Says that a puzzle has no solution. A killer that was typed in most often has one wrong sum, which its total shows.
pub fn no_solution(layout: &Layout) -> Message {
    let needed = layout.size() * layout.house_total();
    match layout.is_constrained().then(|| layout.total_of_cages()).flatten() {
        Some(found) if found != needed => message!("status.none.total", found, needed),
        _ => message!("status.none"),
    }
}

/// "r1c1 + r1c2 = r5c5 + 4": the cells that are added on the left, and those that are taken away on the right.
pub fn equation(equation: &Equation) -> Message {
    let side = |sign: i64| {
        let term = |(cell, weight): (Cell, i64)| match weight.unsigned_abs() as usize {
            1 => Value::Cell(cell),
            times => message!("equation.times", times, cell).into(),
        };
        let mut terms: Vec<_> = equation.terms().filter(|&(_, weight)| weight * sign > 0).map(term).collect();
        if equation.total * sign < 0 || terms.is_empty() {
            terms.push(Value::Number(equation.total.unsigned_abs() as usize));
        }
        terms
    };
    message!("equation", left = side(1), right = side(-1))
}
