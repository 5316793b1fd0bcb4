//! The options of the call "generate", and of the lessons' calls.

use super::Request;
use crate::generate::{Order, Style, Symmetry};
use crate::model::{Assumption, Puzzle};
use crate::solve::technique;
use crate::techniques::Technique;
use crate::wasm::input::placement;
use crate::wasm::{unknown, usage};
use crate::words::error::Error;
use crate::words::message;

const WORK_PER_SECOND: u64 = 1_000_000;

impl Request {
    pub fn seed(&self) -> Result<Option<u64>, Error> {
        let Some(seed) = self.options.seed else { return Ok(None) };
        if !js_sys::Number::is_safe_integer(&seed.into()) || seed < 0.0 {
            return Err(usage(message!("error.generate.seed")));
        }
        Ok(Some(seed as u64))
    }

    /// The technique of a lesson.
    pub fn technique(&self) -> Result<Technique, Error> {
        technique(self.options.technique.as_deref().unwrap_or_default())
    }

    /// A learner's answer, from the option `results`: `r4c7=5` places a digit, and `r4c7<>5` removes a candidate.
    pub fn claims(&self, puzzle: &Puzzle) -> Result<Vec<Assumption>, Error> {
        let claim = |name: &String| {
            let placement = placement(puzzle.layout(), &name.replace("<>", "="))?;
            Ok(Assumption { placement, holds: !name.contains("<>") })
        };
        self.options.results.iter().flatten().map(claim).collect()
    }

    /// In units of work. `budgetSeconds` comes before `budget`, which is in those units.
    fn budget(&self) -> Result<u64, Error> {
        match (self.options.budget_seconds, self.options.budget) {
            (Some(seconds), _) if seconds >= 0.0 => Ok((seconds * WORK_PER_SECOND as f64) as u64),
            (Some(seconds), _) => Err(unknown("budgetSeconds", &seconds.to_string())),
            (None, work) => Ok(work.map_or(Order::default().budget, |work| work as u64)),
        }
    }

    /// What to generate, and which of its puzzles.
    pub fn order(&self) -> Result<(Order, u64), Error> {
        let asked = &self.options;
        let symmetry = asked.symmetry.as_deref().unwrap_or("none");
        let style = asked.style.as_deref().unwrap_or(Style::default().id());
        let seed = self.seed()?.unwrap_or_else(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u64);
        let size_in_name = asked.layout.as_deref().and_then(|name| name.split_once('x')?.0.parse().ok());
        let order = Order {
            seed,
            shape: self.shape()?,
            size: asked.size.or(size_in_name),
            style: Style::from_id(style).ok_or_else(|| unknown("style", style))?,
            level: asked.level.clone(),
            grade: asked.grade.clone(),
            rating: asked.rating.map(|(lowest, highest)| lowest..=highest),
            technique: asked.technique.clone(),
            or_usable: asked.or_usable.unwrap_or(true),
            symmetry: Symmetry::from_id(symmetry).ok_or_else(|| unknown("symmetry", symmetry))?,
            minimal: asked.minimal.unwrap_or(false),
            budget: self.budget()?,
        };
        Ok((order, asked.number.unwrap_or(0).into()))
    }
}
