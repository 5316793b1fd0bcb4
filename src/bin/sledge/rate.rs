//! `sledge rate`: how hard puzzles are.

use std::process::ExitCode;

use sudoku_sledgehammer::{Outcome, Record, rate};

use crate::driver::Answer;
use crate::flags::{Puzzles, Solving};
use crate::inputs::each_puzzle;
use crate::show::{self, FAINT, STRONG};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzles: Puzzles,
    #[command(flatten)]
    solving: Solving,
}

pub fn run(args: &Args) -> ExitCode {
    let options = args.solving.options();
    each_puzzle(&args.puzzles, |puzzle| {
        let options = args.solving.marks.applied_to(&options, puzzle);
        let record = rate(puzzle, &options)?;
        Ok(Answer::new(args.puzzles.output.json, &record, || for_people(&record))
            .failed_if(show::lacks_solution(&record)))
    })
}

fn for_people(record: &Record) -> String {
    let Some(level) = &record.level else { return show::heading(record) };
    let rating = record.rating.map_or("-".into(), |rating| format!("{rating:.1}"));
    let rest = match (record.effort, record.outcome) {
        (None, _) if record.rating.is_none() => "the budget ran out".into(),
        (None, _) => "at least: the budget ran out".into(),
        (Some(effort), Some(Outcome::Solved)) => format!("effort {effort:>5.0}  {}", record.hardest.unwrap_or("")),
        (Some(_), _) => "the techniques allowed do not finish it".into(),
    };
    let grade = record.grade.as_ref().filter(|grade| grade.id != level.id);
    let grade = grade.map_or(String::new(), |grade| format!("  grade {}", grade.name));
    // A rating that ran out of its budget has said so already.
    let status = record.status.as_ref().filter(|_| record.effort.is_some());
    let remark = status.map_or(String::new(), |status| format!("  {}", status.text));
    let (puzzle, level) = (&record.puzzle, &level.name);
    format!("{FAINT}{puzzle}{FAINT:#}  {STRONG}{rating:>4}  {level:8}{STRONG:#}  {rest}{grade}{remark}\n")
}
