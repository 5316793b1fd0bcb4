//! Proofs with everything named.

use serde::Serialize;

use super::names;
use crate::model::{Layout, Rule};
use crate::proof::{Branch, DeadEnd, Proof, Split, Step};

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
    },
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
}

impl ProofRecord {
    pub(crate) fn new(proof: &Proof, layout: &Layout) -> Self {
        let rules = |rules: &[Rule]| rules.iter().map(|&rule| layout.rule_name(rule)).collect();
        match proof {
            Proof::Single(rule) => Self::Single { rule: layout.rule_name(*rule) },
            Proof::Cover { premises, conclusions } => {
                Self::Cover { premises: rules(premises), conclusions: rules(conclusions) }
            }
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
        }),
    }
}
