//! The boundary with JavaScript: every call is a [`Job`] that runs a slice at a time.

mod additions;
mod core_module;
mod definition;
mod drawing;
mod fields;
mod formats;
mod geometry;
mod input;
#[cfg(feature = "lab")]
mod lab;
mod links;
#[cfg(feature = "rating")]
mod practice;
mod request;
mod selection;
mod steppers;
mod survey;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::record::ErrorRecord;
use crate::solve::{
    Options, hint_within, solve_within, steps_within, summary_within, techniques, verdict_within, why_within,
};
use crate::words::error::{Error, ErrorKind};
use crate::words::{Message, Wording, message};
use crate::work::{Task, Work};
use core_module::{IS_CORE, beyond_core, outside_core};
use fields::{ReadJs, camel_case};
use geometry::Geometry;
use request::Request;
use survey::Survey;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// A call in progress. Freeing it cancels it.
#[wasm_bindgen]
pub struct Job(Task<'static, Result<JsValue, JsValue>>);

#[wasm_bindgen]
impl Job {
    /// Does about `work` microseconds' worth. Returns the result, or `undefined` for "not yet", or throws an `ErrorRecord`.
    pub fn advance(&mut self, work: u32) -> Result<JsValue, JsValue> {
        match self.0.advance(work.into()) {
            Some(result) => result,
            None if self.0.is_abandoned() => Err(thrown(&beyond_core(), &Wording::default())),
            None => Ok(JsValue::UNDEFINED),
        }
    }

    /// The share that is done, from 0 to 1, if the job can tell.
    pub fn progress(&self) -> Option<f32> {
        self.0.progress()
    }
}

#[wasm_bindgen]
pub fn start(#[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue) -> Job {
    Job(Task::new(async move |work| {
        let request = Request::read_js(&request).map_err(|field| {
            let id = if matches!(field, "input" | "puzzle") { "error.input" } else { "error.request" };
            thrown(&usage(message!(id, field = String::from_iter(camel_case(field)))), &Request::wording_of(&request))
        })?;
        serve(&request, work).await.map_err(|error| thrown(&error, &request.wording()))
    }))
}

async fn serve(request: &Request, work: &Work) -> Result<JsValue, Error> {
    let options = request.options()?;
    Ok(match request.call.as_str() {
        "steps" => to_js(&steps_within(&request.puzzle()?, &options, work).await?),
        "hint" => to_js(&hint_within(&request.puzzle()?, &options, work).await?),
        "solve" => to_js(&solve_within(&request.puzzle()?, &options, work).await?),
        "techniques" => to_js(&techniques(&options.wording)),
        "stepper" => to_js(&steppers::open(request, &options, work).await?),
        "step" => to_js(&steppers::step(request, work).await?),
        "open" => to_js(&steppers::frames(request, work).await?),
        "outline" => to_js(&steppers::outline(request, work).await?),
        #[cfg(feature = "lab")]
        "lab" => Box::pin(lab::serve(request, &options, work)).await?,
        "release" => steppers::release(request),
        "survey" => {
            let puzzle = request.puzzle()?;
            let geometry = request.wants_geometry().then(|| Geometry::new(puzzle.layout(), &options.wording));
            to_js(&Survey::new(&puzzle, geometry, request.selected(), &options.wording))
        }
        "readLink" => to_js(&links::read(request.text())?),
        "writeLink" => {
            links::write(request.link.as_ref().ok_or_else(|| usage(message!("error.request", field = "link")))?)?.into()
        }
        _ => outside_core(serve_more(request, &options, work))?.await?,
    })
}

/// The calls that a first step or hint never needs.
async fn serve_more(request: &Request, options: &Options, work: &Work) -> Result<JsValue, Error> {
    Ok(match request.call.as_str() {
        "verdict" => to_js(&verdict_within(&request.puzzle()?, options, work).await?),
        "summary" => to_js(&summary_within(&request.puzzle()?, options, work).await?),
        #[cfg(feature = "large")]
        "forum" => crate::solve::Stepper::finished(&request.puzzle()?, options, work).await?.forum_post().into(),
        "why" => {
            let puzzle = request.puzzle()?;
            to_js(&why_within(&puzzle, request.about(&puzzle)?, options, work).await?)
        }
        "lost" => to_js(&request.puzzle()?.lost_in(request.format()?, &options.wording)),
        "read" => formats::read(request, work).await?,
        "write" => request.puzzle()?.write(request.format()?).into(),
        #[cfg(feature = "rating")]
        "rate" => to_js(&crate::rating::rate_within(&request.puzzle()?, options, work).await?),
        #[cfg(feature = "rating")]
        "generate" => {
            let (order, number) = request.order()?;
            to_js(&crate::generate::generate_within(&order, number, options, work).await?)
        }
        #[cfg(feature = "rating")]
        "exercise" | "answer" | "offer" => Box::pin(practice::serve(request, options, work)).await?,
        #[cfg(feature = "rating")]
        "catalogue" => catalogue(),
        other => return Err(unknown("call", other)),
    })
}

#[cfg(feature = "rating")]
fn catalogue() -> JsValue {
    let entries = Wording::english().map(|(id, template)| js_sys::Array::of2(&id.into(), &template.into()));
    js_sys::Object::from_entries(&entries.collect::<js_sys::Array>()).unwrap_throw().into()
}

/// Parsing JSON is several times as quick as setting each property from here, but the core module has no room to write it.
fn to_js(value: &impl Serialize) -> JsValue {
    if !IS_CORE {
        return js_sys::JSON::parse(&serde_json::to_string(value).unwrap_throw()).unwrap_throw();
    }
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

fn thrown(error: &Error, wording: &Wording) -> JsValue {
    to_js(&ErrorRecord::new(error, wording))
}

fn usage(message: Message) -> Error {
    Error::new(ErrorKind::Usage, message)
}

fn unknown(option: &str, value: &str) -> Error {
    usage(message!("error.option", option, value))
}
