//! Lines of sight: what a removed candidate sees that rules it out.

use super::Line;
use crate::model::{Layout, Placement, Rule};
use crate::words::constraints::label;
use crate::words::{Message, Value, message};

/// A candidate that is removed, and the candidates that it sees, any of which would remove it.
#[derive(Clone, Debug)]
pub struct Sight {
    pub from: Placement,
    pub to: Vec<Placement>,
}

pub fn are_rivals(layout: &Layout, one: Placement, other: Placement) -> bool {
    layout.are_rivals(one, other)
}

/// Each of `targets` that has rivals among `seen`, with those rivals.
pub fn towards(layout: &Layout, targets: &[Placement], seen: &[Placement]) -> Vec<Sight> {
    let mut sights = Vec::new();
    for &from in targets {
        let mut to = Vec::new();
        for &other in seen {
            if are_rivals(layout, from, other) && !to.contains(&other) {
                to.push(other);
            }
        }
        if !to.is_empty() {
            sights.push(Sight { from, to });
        }
    }
    sights
}

/// "The 6 in r3c1 shares row 3 with r3c5, and box 1 with r1c2": for each sight, or of many for the first.
pub fn lines(layout: &Layout, sights: &[Sight]) -> Vec<Line> {
    const MOST_TOLD: usize = 2;
    let (id, told) = if sights.len() > MOST_TOLD { ("sight.example", &sights[..1]) } else { ("sight", sights) };
    told.iter().map(|sight| line(layout, id, sight)).collect()
}

pub fn line(layout: &Layout, id: &'static str, sight: &Sight) -> Line {
    message!(id, from = sight.from, ways = ways(layout, sight)).into()
}

/// What a sight runs along: each Rule, with what is seen in it.
fn ways(layout: &Layout, Sight { from, to }: &Sight) -> Vec<Message> {
    let (mut ways, mut untold) = (Vec::new(), to.clone());
    let holds = |rule, placement| layout.rules_of(placement).any(|its| its == rule);
    while let Some(&first) = untold.first() {
        let shared = layout.rules_of(*from).filter(|&rule| holds(rule, first));
        let Some(rule) = shared.max_by_key(|&rule| untold.iter().filter(|&&other| holds(rule, other)).count()) else {
            let parting = |other: Placement| layout.parting_constraint(*from, other);
            let along = Vec::from_iter(untold.extract_if(.., |&mut other| parting(other) == parting(first)));
            let cells = Value::list(along.into_iter().map(|other| other.cell));
            ways.extend(parting(first).map(|index| message!("sight.constraint", name = label(layout, index), cells)));
            continue;
        };
        let mut seen: Vec<Value> = Vec::new();
        untold.retain(|&other| {
            let is_in_rule = holds(rule, other);
            if is_in_rule {
                seen.push(if rule.cell().is_some() { other.digit.into() } else { other.cell.into() });
            }
            !is_in_rule
        });
        ways.push(match rule {
            Rule::Cell(_) => message!("sight.cell", digits = Value::List(seen)),
            Rule::House(house, _) => message!("sight.house", house, cells = Value::List(seen)),
        });
    }
    ways
}
