//! The core wasm module is what a page loads first. It steps through an ordinary 9×9 that comes as a plain line, and refuses
//! everything else with [`beyond_core`], which makes the client ask the large module.

use crate::error::Error;
use crate::model::LayoutFault;
use crate::work::Search;

pub const IS_CORE: bool = cfg!(all(feature = "wasm", not(feature = "large")));

pub fn beyond_core() -> Error {
    LayoutFault::Large.into()
}

/// The search, unless this is the core module. It is behind a pointer so that none of it is linked there.
pub fn outside_core<'a, T>(search: impl Future<Output = T> + 'a) -> Result<Search<'a, T>, Error> {
    if IS_CORE { Err(beyond_core()) } else { Ok(Box::pin(search)) }
}
