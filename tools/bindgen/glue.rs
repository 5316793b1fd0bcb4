//! `glue INPUT.wasm DIRECTORY NAME` writes NAME.js, NAME.d.ts and NAME_bg.wasm.
//!
//! The generator must be the very version of wasm-bindgen that the module was compiled with.
//! As a member of the workspace it shares Cargo.lock, so it always is.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, directory, name] = arguments.as_slice() else {
        return Err("usage: glue INPUT.wasm DIRECTORY NAME".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .reset_state_function(true)
        .generate(directory)?;
    Ok(())
}
