//! A word for how hard a puzzle is: its *level* by its rating, or its *grade* by its hardest technique.

use std::ops::RangeInclusive;

use super::tenths::{Tenths, from_tenths};
use crate::record::LevelRecord;
use crate::techniques::Technique;
use crate::words::Wording;

/// Each level's id, and the ratings that it covers.
const LEVELS: [(&str, RangeInclusive<Tenths>); 6] = [
    ("beginner", 0..=12),
    ("easy", 13..=23),
    ("medium", 24..=34),
    ("hard", 35..=62),
    ("expert", 63..=84),
    ("extreme", 85..=200),
];

/// With constraints, the first technique of each level. A puzzle's level is that of its hardest technique.
const FIRST_TECHNIQUES: [Technique; LEVELS.len()] = [
    Technique::FullHouse,
    Technique::RuleOf45,
    Technique::InniesAndOuties,
    Technique::Difference,
    Technique::Exclusion,
    Technique::CellForcing,
];

/// The level of a puzzle with constraints whose hardest technique is this one.
pub fn level_with_constraints(hardest: Technique, wording: &Wording) -> LevelRecord {
    record(&LEVELS[FIRST_TECHNIQUES.partition_point(|&first| first <= hardest) - 1], wording)
}

/// The techniques that can be the hardest of a puzzle with constraints, at the level with this id.
pub fn techniques_of_level(id: &str) -> Option<RangeInclusive<Technique>> {
    let index = LEVELS.iter().position(|(known, _)| *known == id)?;
    let next = FIRST_TECHNIQUES.get(index + 1).map_or(Technique::ALL.len(), |&next| next as usize);
    Some(FIRST_TECHNIQUES[index]..=Technique::ALL[next - 1])
}

/// The levels, from beginner to extreme.
pub fn levels(wording: &Wording) -> Vec<LevelRecord> {
    LEVELS.iter().map(|level| record(level, wording)).collect()
}

pub fn level_of(rating: Tenths, wording: &Wording) -> Option<LevelRecord> {
    LEVELS.iter().find(|(_, ratings)| ratings.contains(&rating)).map(|level| record(level, wording))
}

/// The grade of a puzzle without constraints: the level that its hardest technique's own number lies in.
pub fn grade_of(hardest: Option<Technique>, wording: &Wording) -> Option<LevelRecord> {
    level_of(hardest.unwrap_or(Technique::FullHouse).tenths(), wording)
}

pub fn ratings_of_level(id: &str) -> Option<RangeInclusive<Tenths>> {
    LEVELS.into_iter().find(|(known, _)| *known == id).map(|(_, ratings)| ratings)
}

fn record((id, ratings): &(&'static str, RangeInclusive<Tenths>), wording: &Wording) -> LevelRecord {
    let name = wording.entry(&["level.", id].concat()).unwrap_or(id).into();
    LevelRecord { id, name, lowest: from_tenths(*ratings.start()), highest: from_tenths(*ratings.end()) }
}
