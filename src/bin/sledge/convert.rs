//! `sledge convert`: puzzles in another format.

use std::process::ExitCode;

use serde::Serialize;
use sudoku_sledgehammer::{Format, Record};

use crate::driver::Answer;
use crate::flags::{Puzzles, one_of};
use crate::inputs::each_puzzle;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
    /// The format to write
    #[arg(long, value_name = "FORMAT", default_value = "line", value_parser = one_of(Format::ALL, Format::id))]
    to: Format,
    /// With --to link, the address of the page
    #[arg(long, value_name = "URL", default_value = "", hide_default_value = true)]
    page: String,
}

#[derive(Serialize)]
struct Converted<'a> {
    #[serde(flatten)]
    record: Record,
    text: &'a str,
}

pub fn run(args: &Args) -> ExitCode {
    each_puzzle(&args.puzzles, |puzzle| {
        puzzle.validate()?;
        let mut text = puzzle.write(args.to);
        if args.to == Format::Link {
            text.insert_str(0, &args.page);
        }
        if args.puzzles.output.json {
            return Ok(Answer::new(true, &Converted { record: Record::new(puzzle), text: &text }, String::new));
        }
        let end = if text.contains('\n') { "\n\n" } else { "\n" };
        Ok(Answer::text(text + end))
    })
}
