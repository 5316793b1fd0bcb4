//! The options of the call "generate".

use super::Request;
use crate::error::Error;
use crate::generate::{Order, Symmetry};
use crate::wasm::{unknown, usage};
use crate::words::message;

impl Request {
    /// What to generate, and which of its puzzles.
    pub fn order(&self) -> Result<(Order, u64), Error> {
        let asked = &self.options;
        let symmetry = asked.symmetry.as_deref().unwrap_or("none");
        let seed = asked.seed.unwrap_or_else(|| (js_sys::Math::random() * f64::from(u32::MAX)).floor());
        if !js_sys::Number::is_safe_integer(&seed.into()) || seed < 0.0 {
            return Err(usage(message!("error.generate.seed")));
        }
        let size_in_name = asked.layout.as_deref().and_then(|name| name.split_once('x')?.0.parse().ok());
        let order = Order {
            seed: seed as u64,
            shape: self.shape()?,
            size: asked.size.or(size_in_name),
            level: asked.level.clone(),
            rating: asked.rating.map(|(lowest, highest)| lowest..=highest),
            technique: asked.technique.clone(),
            or_usable: asked.or_usable.unwrap_or(true),
            symmetry: Symmetry::from_id(symmetry).ok_or_else(|| unknown("symmetry", symmetry))?,
            minimal: asked.minimal.unwrap_or(false),
            budget: asked.budget.map_or(Order::default().budget, |budget| budget as u64),
        };
        Ok((order, asked.number.unwrap_or(0).into()))
    }
}
