//! `sledge verdict`: is it solvable by logic?

use std::fmt::Write;
use std::process::ExitCode;

use sudoku_sledgehammer::{Options, Outcome, Position, Record, System, SystemVerdict, verdict};

use crate::driver::Answer;
use crate::flags::Puzzles;
use crate::inputs::each_puzzle_or_system;
use crate::show::{self, STRONG, counted, wrapped};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Show people the steps too; JSON always has them
    #[arg(long)]
    steps: bool,
}

pub fn run(args: &Args) -> ExitCode {
    let (options, json) = (Options::default(), args.puzzles.output.json);
    let of_system = |system: &System| {
        let verdict = system.verdict();
        Answer::new(json, &verdict, || system_for_people(&verdict))
    };
    each_puzzle_or_system(&args.puzzles, Some(&of_system), |puzzle| {
        let record = verdict(puzzle, &options)?;
        Ok(Answer::new(json, &record, || for_people(&record, args.steps)).failed_if(show::lacks_solution(&record)))
    })
}

fn for_people(record: &Record, with_steps: bool) -> String {
    let mut text = show::heading(record);
    if with_steps {
        text += &show::steps(record.steps.as_deref().unwrap_or_default());
    }
    if let Some(position) = record.position.as_ref().filter(|_| record.logic != Some(true)) {
        let left = record.left.map_or(String::new(), |left| format!(", with {left} live Placements"));
        let _ = write!(text, "It stops here{left}:\n{}", candidates(position));
    }
    text + "\n"
}

/// Each cell's digit or candidates, in aligned rows.
fn candidates(position: &Position) -> String {
    let symbols = |mask: u32| {
        (1..=25).filter(move |value| mask >> (value - 1) & 1 != 0).filter_map(|value| char::from_digit(value, 36))
    };
    let cell = |(filled, &mask): (char, &u32)| if mask == 0 { filled.to_string() } else { symbols(mask).collect() };
    let cells: Vec<String> = position.filled.chars().zip(&position.candidates).map(cell).collect();
    let side = cells.len().isqrt();
    // A Samurai is no square, so its cells just run on.
    if side * side != cells.len() {
        return wrapped(&cells.join(" "), 2);
    }
    let width = |column| cells[column..].iter().step_by(side).map(String::len).max().unwrap_or(0);
    let row = |row: &[String]| {
        let padded: String =
            row.iter().enumerate().map(|(column, cell)| format!("  {cell:0$}", width(column))).collect();
        padded.trim_end().to_uppercase() + "\n"
    };
    cells.chunks(side).map(row).collect()
}

fn system_for_people(verdict: &SystemVerdict) -> String {
    // Names are the user's own text, and must not be able to command the terminal.
    let list = |names: &[String]| names.join(", ").replace(char::is_control, "\u{fffd}");
    let mut text = String::new();
    for (step, number) in verdict.steps.iter().zip(1..) {
        let [premises, conclusions, discard] =
            [&step.premises, &step.conclusions, &step.discard].map(|names| list(names));
        let _ = writeln!(text, "{number:>3}. Premises {premises}; Conclusions {conclusions}. Discard {discard}.");
    }
    let (finding, detail) = match verdict.outcome {
        Outcome::Solved => ("Solvable by logic.", format!("It needs {} at most.", counted(verdict.size, "Premise"))),
        Outcome::Stuck => ("Needs more than the Sledgehammer.", "It has one solution.".into()),
        Outcome::Several => ("It has several solutions.", "No further Sledgehammer applies.".into()),
        Outcome::None => ("It has no solution.", "Its Rules cannot all hold.".into()),
        _ => ("Not known.", "The budget of work ran out.".into()),
    };
    let live = if verdict.live.is_empty() { "nothing".into() } else { list(&verdict.live) };
    format!("{text}{STRONG}{finding}{STRONG:#} {detail}\n{}\n", wrapped(&format!("Live: {live}."), 0))
}
