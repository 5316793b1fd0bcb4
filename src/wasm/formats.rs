//! The call "read": every puzzle of a text or a file, each as an input for the other calls.

use serde::de::{Deserializer, Visitor};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::request::Request;
use super::to_js;
use crate::error::{Error, ErrorKind};
use crate::model::Puzzle;
use crate::record::ErrorRecord;
use crate::work::Work;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Bytes = Uint8Array | ArrayBuffer;
/** One puzzle of a text, or why it could not be read. One whose clues clash has both. */
export type Found = (Played & { layout: string; error?: ErrorRecord }) | { puzzle?: undefined; error: ErrorRecord };";

/// A file, in any encoding that we read.
pub struct Bytes(pub Vec<u8>);

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Copier;
        impl Visitor<'_> for Copier {
            type Value = Bytes;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("bytes")
            }

            fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Bytes, E> {
                Ok(Bytes(bytes.into()))
            }
        }
        deserializer.deserialize_bytes(Copier)
    }
}

#[derive(Serialize)]
struct Refusal {
    error: ErrorRecord,
}

pub async fn read(request: &Request, work: &Work) -> Result<JsValue, Error> {
    const COST: u64 = 20;
    let wording = request.wording();
    let refusal = |error: Error| to_js(&Refusal { error: ErrorRecord::new(&error, &wording) });
    let found = js_sys::Array::new();
    for puzzle in Puzzle::read_from(request.bytes(), &request.shape()?) {
        // The caller answers this by asking the build for large boards.
        if let Some(large) = puzzle.as_ref().err().filter(|error| error.kind() == ErrorKind::Large) {
            return Err(large.clone());
        }
        found.push(&puzzle.map_or_else(refusal, |puzzle| {
            let position = to_js(&puzzle.position());
            if let Err(clash) = puzzle.validate() {
                js_sys::Object::assign(position.unchecked_ref::<js_sys::Object>(), refusal(clash).unchecked_ref());
            }
            position
        }));
        work.spend(COST).await;
    }
    Ok(found.into())
}
