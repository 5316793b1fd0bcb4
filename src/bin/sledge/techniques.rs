//! `sledge techniques`: the techniques, in teaching order.

use std::process::ExitCode;

use sudoku_sledgehammer::{TechniqueRecord, Wording, techniques};

use crate::driver;
use crate::flags::Output;
use crate::show::{FAINT, STRONG};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args) -> ExitCode {
    let techniques = techniques(&Wording::default());
    let width = techniques.iter().map(|technique| technique.id.len().max(technique.name.len())).max().unwrap_or(0);
    let line = |technique: &TechniqueRecord| {
        let TechniqueRecord { id, name, rating, family, .. } = technique;
        if args.output.json {
            serde_json::to_string(technique).expect("a record is JSON") + "\n"
        } else {
            format!("{id:width$}  {STRONG}{name:width$}{STRONG:#}  {rating:>4.1}  {FAINT}{family}{FAINT:#}\n")
        }
    };
    driver::print(&techniques.iter().map(line).collect::<String>())
}
