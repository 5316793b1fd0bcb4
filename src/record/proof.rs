//! Proofs with everything named.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::{as_object, cell_names, names};
use crate::model::{Cell, HAS_CONSTRAINTS, Layout, Rule};
use crate::proof::{Branch, DeadEnd, Fit, Member, Proof, Split, Step};

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum ProofRecord {
    /// A Rule's only live Placement is true.
    #[non_exhaustive]
    Single {
        /// The Rule.
        rule: String,
    },
    /// Each Premise holds one true Placement, and the Conclusions have room for only so many.
    #[non_exhaustive]
    Cover {
        /// Rules whose live Placements all lie in the Conclusions. Repeats count.
        premises: Vec<String>,
        /// The Rules that cover them. Repeats count.
        conclusions: Vec<String>,
        /// The groups of Placements that stand for Rules in those lists, by name.
        #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
        #[cfg_attr(feature = "wasm", tsify(optional, type = "Record<string, GroupRecord>"))]
        groups: Vec<(String, GroupRecord)>,
    },
    /// A Placement that goes with no way to fill some cells is false.
    Fit(FitRecord),
    /// Whatever some steps remove is false.
    #[non_exhaustive]
    Sequence {
        /// The steps, in turn.
        steps: Vec<InnerStepRecord>,
    },
    /// An assumption leads to a dead end, so it is wrong.
    #[non_exhaustive]
    Contradiction {
        /// `r4c7=5` or `r4c7<>5`.
        assume: String,
        /// What follows.
        steps: Vec<InnerStepRecord>,
        /// Why it cannot be.
        dead_end: DeadEndRecord,
    },
    /// One of the branches must be right, so whatever all those without a dead end remove is false.
    #[non_exhaustive]
    Cases {
        /// The Rule or the Placement that the branches exhaust.
        split: String,
        /// One for each way that it can go.
        branches: Vec<BranchRecord>,
    },
}

/// A step inside a proof. It gets words and highlights only when it is opened.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct InnerStepRecord {
    /// The digit that it fills in, if any.
    pub place: Vec<String>,
    /// The Placements that it removes.
    pub discard: Vec<String>,
    /// Why.
    pub proof: ProofRecord,
}

/// One case of a proof by cases.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BranchRecord {
    /// `r4c7=5` or `r4c7<>5`.
    pub assume: String,
    /// What follows.
    pub steps: Vec<InnerStepRecord>,
    /// Why it cannot be, if it cannot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dead_end: Option<DeadEndRecord>,
}

/// A position that cannot lead to the solution.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum DeadEndRecord {
    /// A Rule with nothing live.
    Empty(String),
    /// Placements that would give a second solution.
    Deadly(Vec<String>),
    /// Cells that cannot be filled.
    Unfit(Box<ProofRecord>),
}

/// The ways to fill some cells with live Placements, no two of them rivals.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct FitRecord {
    /// The cells.
    pub cells: Vec<String>,
    /// The ids of the constraints that a filling keeps, as far as they lie within the cells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub constraints: Vec<String>,
    /// Whole multiples of equations, by name. A filling keeps what they add up to.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_object")]
    #[cfg_attr(feature = "wasm", tsify(optional, type = "Record<string, number>"))]
    pub sum: Vec<(String, i32)>,
    /// The Rules that a filling leaves something live in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub rules: Vec<String>,
}

/// Placements that stand for a Rule in a cover.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GroupRecord {
    /// The Placements.
    pub placements: Vec<String>,
    /// The fit that shows one of them to be true, or any two that are no rivals not to be true together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fit: Option<ProofRecord>,
}

fn fit_record(fit: &Fit, layout: &Layout) -> ProofRecord {
    let all = layout.constraints();
    let mut sum = BTreeMap::new();
    fit.sum.iter().for_each(|&(index, times)| *sum.entry(index).or_insert(0) += times);
    sum.retain(|_, times| *times != 0);
    ProofRecord::Fit(FitRecord {
        cells: cell_names(layout, &in_filling_order(&fit.cells, layout)),
        constraints: fit.constraints.iter().map(|&index| all.list[index].id.clone()).collect(),
        sum: sum.into_iter().map(|(index, times)| (all.equations[index].name.clone(), times)).collect(),
        rules: fit.rules.iter().map(|&rule| layout.rule_name(rule)).collect(),
    })
}

/// A checker tries a fit's cells in the order given. Many cells are quick to try only if each follows those that it must
/// differ from, so they go a house at a time. A few stay as they are.
fn in_filling_order(cells: &[Cell], layout: &Layout) -> Vec<Cell> {
    const FEW: usize = 9;
    if cells.len() <= FEW {
        return cells.to_vec();
    }
    let (mut order, mut left) = (Vec::new(), cells.to_vec());
    let ties = |cell: Cell, to: &[Cell]| to.iter().filter(|&&other| layout.must_differ(cell, other)).count();
    let mut next = left.iter().copied().min_by_key(|&cell| Reverse(ties(cell, &left)));
    while let Some(cell) = next {
        order.push(cell);
        left.retain(|&other| other != cell);
        next = left.iter().copied().min_by_key(|&cell| (Reverse(ties(cell, &order)), ties(cell, &left)));
    }
    order
}

fn group_cover(premises: &[Member], conclusions: &[Member], layout: &Layout) -> ProofRecord {
    let mut groups = Vec::new();
    let mut name = |member: &Member| match member {
        Member::Rule(rule) => layout.rule_name(*rule),
        Member::Group(placements, fit) => {
            let name = format!("group{}", groups.len() + 1);
            let fit = fit.as_ref().map(|fit| fit_record(fit, layout));
            groups.push((name.clone(), GroupRecord { placements: names(layout, placements), fit }));
            name
        }
    };
    let premises = premises.iter().map(&mut name).collect();
    let conclusions = conclusions.iter().map(&mut name).collect();
    ProofRecord::Cover { premises, conclusions, groups }
}

impl ProofRecord {
    pub(crate) fn new(proof: &Proof, layout: &Layout) -> Self {
        let rules = |rules: &[Rule]| rules.iter().map(|&rule| layout.rule_name(rule)).collect();
        match proof {
            Proof::Single(rule) => Self::Single { rule: layout.rule_name(*rule) },
            Proof::Cover { premises, conclusions } => {
                Self::Cover { premises: rules(premises), conclusions: rules(conclusions), groups: Vec::new() }
            }
            Proof::Fit(fit) if HAS_CONSTRAINTS => fit_record(fit, layout),
            Proof::GroupCover { premises, conclusions } if HAS_CONSTRAINTS => {
                group_cover(premises, conclusions, layout)
            }
            Proof::Fit(_) | Proof::GroupCover { .. } => unreachable!("only constraints give these proofs"),
            Proof::Sequence(steps) => Self::Sequence { steps: inner_steps(steps, layout) },
            Proof::Contradiction(refuted) => {
                let BranchRecord { assume, steps, dead_end } = branch(refuted, layout);
                Self::Contradiction { assume, steps, dead_end: dead_end.expect("a contradiction has a dead end") }
            }
            Proof::Cases { split, branches } => Self::Cases {
                split: match *split {
                    Split::Rule(rule) => layout.rule_name(rule),
                    Split::Placement(placement) => layout.placement_name(placement),
                },
                branches: branches.iter().map(|case| branch(case, layout)).collect(),
            },
        }
    }
}

fn inner_steps(steps: &[Step], layout: &Layout) -> Vec<InnerStepRecord> {
    let record = |step: &Step| InnerStepRecord {
        place: names(layout, step.place.as_slice()),
        discard: names(layout, &step.discard),
        proof: ProofRecord::new(&step.proof, layout),
    };
    steps.iter().map(record).collect()
}

fn branch(branch: &Branch, layout: &Layout) -> BranchRecord {
    BranchRecord {
        assume: layout.assumption_name(branch.assume),
        steps: inner_steps(&branch.steps, layout),
        dead_end: branch.dead_end.as_ref().map(|dead_end| match dead_end {
            DeadEnd::Empty(rule) => DeadEndRecord::Empty(layout.rule_name(*rule)),
            DeadEnd::Deadly(set) => DeadEndRecord::Deadly(names(layout, set)),
            DeadEnd::Unfit(fit) => DeadEndRecord::Unfit(Box::new(ProofRecord::new(&Proof::Fit(fit.clone()), layout))),
        }),
    }
}
