//! The Sledgehammer's arithmetic, on any system of Placements and Rules.
//!
//! Each Rule holds exactly one true Placement. So, counting each Placement once for every Conclusion that
//! holds it and minus once for every Premise (its *excess*), the true Placements' excesses add up to the
//! number of Conclusions less the number of Premises (the *rank*). If no excess is negative, one true
//! Placement cannot have more than the whole sum.

/// The Placements that a cover shows to be false, or one of the Premises that it leaves uncovered.
///
/// Each Rule is given as the indices, below `count`, of its live Placements. The result has a flag for each index.
pub fn refuted_by_cover<R: IntoIterator<Item = usize>>(
    count: usize,
    premises: impl IntoIterator<Item = R>,
    conclusions: impl IntoIterator<Item = R>,
) -> Result<Vec<bool>, usize> {
    let (excess, rank) = excess(count, premises, conclusions);
    match excess.iter().position(|&excess| excess < 0) {
        Some(uncovered) => Err(uncovered),
        None => Ok(excess.into_iter().map(|excess| excess > rank).collect()),
    }
}

/// Each Placement's excess, and the rank.
pub fn excess<R: IntoIterator<Item = usize>>(
    count: usize,
    premises: impl IntoIterator<Item = R>,
    conclusions: impl IntoIterator<Item = R>,
) -> (Vec<i32>, i32) {
    let mut excess = vec![0; count];
    let mut rank = 0;
    let signed = premises.into_iter().map(|rule| (rule, -1)).chain(conclusions.into_iter().map(|rule| (rule, 1)));
    for (rule, sign) in signed {
        rank += sign;
        rule.into_iter().for_each(|index| excess[index] += sign);
    }
    (excess, rank)
}
