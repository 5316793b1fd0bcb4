//! The next step from a player's own position.

use super::basics::Basics;
use super::path::Planner;
use super::{Options, Start, pick};
use crate::model::{Placement, Placements, Puzzle, Width, with_width};
use crate::proof::{Part, Proof, Sketch, Step, needed, retain_flagged};
use crate::record::{Marking, PathKind, Record, Recorder, StepRecord};
use crate::techniques::{Family, Find, Technique, Want};
use crate::words::error::{Error, ErrorKind};
use crate::words::message;
use crate::work::{Outcome, Work, finish};

/// The next step, or with [`Options::all`] every one. If the player has made mistakes, only those.
///
/// The next step is the easiest. With a lean or shortest [`Options::path`] it is one that leads somewhere, and a list of
/// every step begins with those that lead furthest.
pub fn hint(puzzle: &Puzzle, options: &Options) -> Result<Record, Error> {
    finish(async |work| hint_within(puzzle, options, work).await)
}

pub async fn hint_within(puzzle: &Puzzle, options: &Options, work: &Work) -> Result<Record, Error> {
    let mut techniques = options.allowed()?;
    with_width!(puzzle.layout, W => {
        let start = Start::<W>::new(puzzle, options, work).await?;
        let hints = if !can_advise(&start) {
            Ok(Vec::new())
        } else if options.all {
            techniques.retain(|technique| technique.family() != Family::Forcing || options.techniques.is_some());
            Ok(work.rarely(pick::all(&start.board, &start.facts, &techniques, work)).await)
        } else {
            first_to_show(puzzle, &start, &techniques, options.path, work).await.map(|find| vec![find])
        };
        Ok(record(puzzle, &start, hints, options, work).await)
    })
}

/// The simplest step found that shows a candidate to be false, or true.
pub fn why(puzzle: &Puzzle, candidate: Placement, options: &Options) -> Result<Record, Error> {
    finish(async |work| why_within(puzzle, candidate, options, work).await)
}

pub async fn why_within(
    puzzle: &Puzzle,
    candidate: Placement,
    options: &Options,
    work: &Work,
) -> Result<Record, Error> {
    let techniques = options.allowed()?;
    with_width!(puzzle.layout, W => {
        let start = Start::<W>::new(puzzle, options, work).await?;
        let hints = if can_advise(&start) {
            require_candidate(puzzle, &start, candidate)?;
            settling(&start, candidate, &techniques, work).await.map(|find| vec![find])
        } else {
            Ok(Vec::new())
        };
        Ok(record(puzzle, &start, hints, options, work).await)
    })
}

pub fn require_candidate<W: Width>(puzzle: &Puzzle, start: &Start<W>, placement: Placement) -> Result<(), Error> {
    let layout = &puzzle.layout;
    if start.board.candidates().contains(puzzle.own(placement)?) {
        return Ok(());
    }
    Err(Error::new(ErrorKind::Usage, message!("error.not-a-candidate", placement)).on(layout, vec![placement.cell]))
}

/// Steps are sound on a puzzle with several solutions too, so such a puzzle gets hints for as long as it has any.
fn can_advise<W: Width>(start: &Start<W>) -> bool {
    start.mistakes.is_empty() && start.outcome() != Outcome::None && !start.board.is_dead()
}

async fn record<W: Width>(
    puzzle: &Puzzle,
    start: &Start<W>,
    hints: Result<Vec<Find>, Outcome>,
    options: &Options,
    work: &Work,
) -> Record {
    let mut record = start.record(puzzle, options);
    record.solution = None;
    record.outcome = record.outcome.filter(|&outcome| outcome != Outcome::Solved);
    record.outcome = record.outcome.or(hints.as_ref().err().copied().filter(|&outcome| outcome != Outcome::Solved));
    record.mistakes.get_or_insert_default();
    let recorder = Recorder::new(puzzle.layout(), &options.wording);
    let (basics, hint_records) = (Basics::new(Technique::ALL), record.hints.get_or_insert_default());
    for find in hints.iter().flatten() {
        work.spend(Recorder::cost(find)).await;
        let mut hint = recorder.step(&start.board, find);
        hint.progress = options.all.then(|| basics.progress(&start.board, find, work));
        let is_sorted = options.path != PathKind::Easiest;
        let place = hint_records.partition_point(|earlier| !is_sorted || achieves(earlier) >= achieves(&hint));
        hint_records.insert(place, hint);
    }
    record
}

/// More is better: how much a hint and the basics after it remove. Of those that finish the puzzle, the easiest stays first.
fn achieves(hint: &StepRecord) -> Option<usize> {
    hint.progress.as_ref().map(|progress| progress.removed)
}

/// The first step on this path that the player can write down.
///
/// A player cannot record the removal of a candidate that is not marked, and would be shown it again and again. So
/// such steps are taken in silence until one comes that can be recorded, and those that it needs are shown with it.
pub async fn first_to_show<W: Width>(
    puzzle: &Puzzle,
    start: &Start<W>,
    techniques: &[Technique],
    path: PathKind,
    work: &Work,
) -> Result<Find, Outcome> {
    // A Sukaku's clues serve as its marks, unless the player's own are only notes.
    let clues_are_marks = !puzzle.clues.is_empty() && start.marking != Some(Marking::Partial);
    let is_marked = |gone: &Placement| {
        clues_are_marks || puzzle.marks_in(gone.cell).is_some_and(|marks| marks.contains(gone.digit))
    };
    let can_place = techniques.iter().any(|technique| technique.family() == Family::Singles);
    let shows = |step: &Step| !can_place || step.place.is_some() || step.discard.iter().any(is_marked);
    let mut planned = Vec::new();
    if path != PathKind::Easiest && Basics::new(techniques).first_single(&start.board).is_none() {
        let planner = Planner { start: &start.board, facts: &start.facts, techniques, kind: path, work };
        planned = work.rarely(planner.first_steps()).await;
    }
    lead_up(start, planned, techniques, &shows, usize::MAX, work).await
}

/// The simplest step found that settles a candidate: one step, or a few easy ones, whichever is the easier.
pub async fn settling<W: Width>(
    start: &Start<W>,
    candidate: Placement,
    techniques: &[Technique],
    work: &Work,
) -> Result<Find, Outcome> {
    const MOST_PARTS: usize = 4;
    let (patterns, forcing): (Vec<_>, Vec<_>) =
        techniques.iter().partition(|technique| technique.family() != Family::Forcing);
    let want = Want::About(candidate);
    if let Ok(find) = pick::easiest(&start.board, &start.facts, &patterns, want, work).await {
        return Ok(find);
    }
    let layout = start.board.layout();
    let settles = |step: &Step| step.place == Some(candidate) || step.removes::<W>(layout).contains(candidate);
    match lead_up(start, Vec::new(), &patterns, &settles, MOST_PARTS, work).await {
        Ok(find) if settles(&find.step) => Ok(find),
        _ => pick::easiest(&start.board, &start.facts, &forcing, want, work).await,
    }
}

/// Solves until a step `is_last`, and joins that with the earlier steps that it needs, if they are few enough.
/// If no such step comes, gives the first step. It takes the `planned` steps first, and then the easiest.
async fn lead_up<W: Width>(
    start: &Start<W>,
    planned: Vec<Find>,
    techniques: &[Technique],
    is_last: &dyn Fn(&Step) -> bool,
    most_parts: usize,
    work: &Work,
) -> Result<Find, Outcome> {
    let (mut board, mut planned) = (start.board.clone(), planned.into_iter());
    let mut finds: Vec<Find> = Vec::new();
    while !finds.last().is_some_and(|find| is_last(&find.step)) {
        let next = match planned.next() {
            Some(find) => Ok(find),
            None => pick::easiest(&board, &start.facts, techniques, Want::Best, work).await,
        };
        match next {
            Ok(find) => {
                find.step.apply(&mut board);
                finds.push(find);
            }
            Err(outcome) => return finds.into_iter().next().ok_or(outcome),
        }
    }
    let steps: Vec<_> = finds.iter().map(|find| &find.step).collect();
    let flags = needed(board.layout(), *start.board.candidates(), &steps, Placements::none(), is_last);
    retain_flagged(&mut finds, flags);
    if let [_, .., last] = &finds[..]
        && let Some(direct) = without_lead(start, last, work).await
    {
        return Ok(direct);
    }
    if finds.len() > most_parts { Err(Outcome::Stuck) } else { joined(finds).ok_or(Outcome::Stuck) }
}

/// A fit cites all that is gone from its cells, so it may seem to need steps that it can do without. This is the same
/// digit by the same technique from the start, if that is possible.
async fn without_lead<W: Width>(start: &Start<W>, last: &Find, work: &Work) -> Option<Find> {
    let placed = last.step.place.filter(|_| last.technique.needs_constraints())?;
    let direct = pick::easiest(&start.board, &start.facts, &[last.technique], Want::About(placed), work).await;
    direct.ok().filter(|find| find.step.place == Some(placed))
}

/// Steps in turn as one, which has the last one's result and the hardest one's technique.
fn joined(mut finds: Vec<Find>) -> Option<Find> {
    if finds.len() < 2 {
        return finds.pop();
    }
    let technique = finds.iter().map(|find| find.technique).max()?;
    let (place, discard) = finds.last().map(|find| (find.step.place, find.step.discard.clone()))?;
    let mut sketch = Sketch::new(message!("parts"));
    let mut steps = Vec::new();
    for find in finds {
        sketch.parts.push(Part { technique: find.technique.id(), sketch: find.sketch });
        steps.push(find.step);
    }
    Some(Find {
        technique,
        step: Step { place, discard, proof: Proof::Sequence(steps) },
        sketch: Some(Box::new(sketch)),
    })
}
