//! Short arguments for some of what a piece rules out.
//!
//! Each function looks for one form of argument, and gives the targets that it shows, if there are any and it is short.

use super::Piece;
use super::piece::unlike_all;
use super::premises::{premises, size};
use crate::model::constraints::{Demand, Equation};
use crate::model::{Board, Cell, Cells, Digit, Digits, Placements, Width};
use crate::proof::{Role, Sketch};
use crate::search::constrained::{Filling, Narrower, combinations};
use crate::techniques::Finds;
use crate::words::{Message, Value, message};

/// The most ways to fill some cells that a sentence lists, and the most combinations.
const MOST_WAYS: usize = 6;
const MOST_COMBINATIONS: usize = 8;
/// The most candidates of a cell's partner that a sentence lists.
const MOST_PARTNERS: usize = 4;
/// The most lines that a reason may have under its sentence.
pub const MOST_LINES: usize = 5;

pub struct Reason<W: Width> {
    pub targets: Placements<W>,
    pub sentence: Message,
    pub lines: Vec<Message>,
}

impl<W: Width> Reason<W> {
    pub fn new(targets: Placements<W>, sentence: Message) -> Self {
        Self { targets, sentence, lines: Vec::new() }
    }

    /// The sketch of a step with these premises, which marks the candidates of `cells`.
    pub fn sketch(self, board: &Board<W>, premises: Vec<Message>, cells: Cells<W>) -> Sketch {
        let candidates = board.candidates().within(cells, board.layout().all_digits());
        let outside: Digits = (self.targets - candidates).iter().map(|target| target.digit).collect();
        let sketch = Sketch::new(message!("reasoned", premises, reason = self.sentence));
        let seen = candidates.within(cells, outside) - self.targets;
        self.lines.into_iter().fold(sketch, Sketch::line).seen(&seen).role(Role::Premise, &candidates)
    }

    /// Offers the step of a piece that stands alone.
    pub fn offer(self, piece: &Piece<W>, board: &Board<W>, length: usize, finds: &mut Finds) {
        let step = piece.discarding(board, &self.targets);
        finds.add_sketched(length, Some(step), self.sketch(board, premises(piece, board), piece.open(board)));
    }
}

/// One piece on one board, and those of its targets that are to be explained.
pub struct Case<'a, W: Width> {
    pub piece: &'a Piece<W>,
    pub board: &'a Board<W>,
    pub targets: Placements<W>,
}

/// "1+2+4" for the digits of a plain sum, and "1-2-4" for any others.
pub fn written(digits: impl IntoIterator<Item = Digit>, are_added: bool) -> Message {
    message!(if are_added { "way.sum" } else { "way.run" }, digits = Value::list(digits))
}

impl<W: Width> Case<'_, W> {
    fn open(&self) -> Cells<W> {
        self.piece.open(self.board)
    }

    fn plain_sum(&self) -> Option<Equation> {
        self.piece.open_sum(self.board).filter(Equation::is_plain)
    }

    fn targets_in(&self, cell: Cell) -> Digits {
        self.board.digits(cell).iter().filter(|&digit| self.targets.contains(cell.with(digit))).collect()
    }

    fn showing(&self, targets: Placements<W>, sentence: impl FnOnce() -> Message) -> Option<Reason<W>> {
        (!targets.is_empty()).then(|| Reason::new(targets, sentence()))
    }

    /// The plainest argument for targets inside the piece, unless it takes trial and error on many cells.
    pub fn plainest(&self) -> Option<Reason<W>> {
        const MOST_TRIED_IN_A_SUM: usize = 3;
        const MOST_TRIED: usize = 4;
        let by_combinations = self.by_combinations();
        if by_combinations.as_ref().is_some_and(|reason| reason.targets == self.targets) {
            return by_combinations;
        }
        let most_tried = if self.piece.sum().is_some() { MOST_TRIED_IN_A_SUM } else { MOST_TRIED };
        let is_cage = self.piece.sum().is_some_and(|sum| sum.is_cage());
        (self.by_partners().or_else(|| self.by_rising()).or_else(|| self.by_ways()).or(by_combinations))
            .or_else(|| self.by_crusts())
            .or_else(|| self.by_bounds().filter(|_| !is_cage))
            .or_else(|| self.by_trial().filter(|_| self.open().len() <= most_tried))
    }

    /// The sets of digits that its open cells can hold, each in rising order, unless they are too many to work out.
    /// With them come the sets that would make the sum but do not fit the candidates.
    pub fn combinations(&self) -> Option<(Vec<Vec<Digit>>, Vec<Digits>)> {
        const MOST_SORTED: usize = 300;
        let (board, open) = (self.board, self.open());
        let sets: Vec<Digits> = match (&self.piece.filling.narrowers[..], self.plain_sum()) {
            ([Narrower::Sum(sum)], Some(rest)) if sum.is_cage() => {
                let filled = board.digits_in(self.piece.cells - open);
                let all = combinations(board.layout().size(), open.len(), rest.total).iter().copied();
                all.filter(|&digits| (digits & filled).is_empty()).collect()
            }
            ([Narrower::Other(Demand::Run(cells))], _) => {
                let (filled, run) = (board.digits_in(self.piece.cells - open), Digits::up_to(cells.len()));
                let runs = (0..=board.layout().size() - cells.len()).map(|first| Digits(run.0 << first));
                runs.filter(|&run| filled.is_subset(run)).map(|run| run - filled).collect()
            }
            (_, Some(_)) => {
                let mut ways = self.piece.ways(board, MOST_SORTED)?;
                ways.iter_mut().for_each(|way| way.sort_unstable());
                ways.sort_unstable();
                ways.dedup();
                return Some((ways, Vec::new()));
            }
            _ => return None,
        };
        let (fitting, failing): (Vec<_>, Vec<_>) = sets.into_iter().partition(|&digits| {
            let mut domains = self.piece.domains(board);
            open.iter().for_each(|cell| domains[cell.index()] &= digits);
            self.piece.may_fit(domains)
        });
        let mut fitting: Vec<Vec<_>> = fitting.into_iter().map(|digits| digits.iter().collect()).collect();
        fitting.sort_unstable();
        Some((fitting, failing))
    }

    /// "The only combinations are 1+8 and 2+7", and the digits that they use.
    fn listing_combinations(&self) -> Option<(Message, Vec<Message>, Digits)> {
        let (fitting, failing) = self.combinations().filter(|(fitting, _)| fitting.len() <= MOST_COMBINATIONS)?;
        let are_added = self.plain_sum().is_some();
        let used = fitting.iter().flatten().copied().collect();
        let is_bare_arithmetic = failing.is_empty() && self.piece.sum().is_none_or(|sum| sum.is_cage());
        let id = if is_bare_arithmetic { "reason.combinations" } else { "reason.combinations.fitting" };
        let sets = Value::list(fitting.into_iter().map(|digits| written(digits, are_added)));
        let failed = Vec::from_iter(failing.iter().map(|digits| written(digits.iter(), are_added)));
        let line =
            (1..=MOST_COMBINATIONS).contains(&failed.len()).then(|| message!("reason.combinations.failed", failed));
        Some((message!(id, sets, cells = self.open()), line.into_iter().collect(), used))
    }

    /// A digit that is in no combination.
    pub fn by_combinations(&self) -> Option<Reason<W>> {
        let (sentence, lines, used) = self.listing_combinations()?;
        let unused = self.targets.within(self.open(), self.board.layout().all_digits() - used);
        self.showing(unused, || sentence).map(|reason| Reason { lines, ..reason })
    }

    /// All the ways to fill the cells, if they are few.
    pub fn by_ways(&self) -> Option<Reason<W>> {
        let are_added = self.plain_sum().is_some();
        let ways = Value::list(self.piece.ways(self.board, MOST_WAYS)?.into_iter().map(|way| written(way, are_added)));
        self.showing(self.targets, || message!("reason.ways", cells = self.open(), ways))
    }

    /// Targets outside the piece, whose digit every filling has.
    pub fn by_required_digits(&self) -> Option<Reason<W>> {
        let digits: Digits = self.targets.iter().map(|target| target.digit).collect();
        let (listing, lines) = match (self.listing_combinations(), self.by_ways(), self.demand()) {
            (Some((sentence, lines, _)), ..) => (sentence, lines),
            (_, _, Some(Demand::Includes(_, wanted))) if digits.iter().all(|digit| wanted.contains(&digit)) => {
                return Some(Reason::new(self.targets, message!("reason.required.listed", digits)));
            }
            (_, ways, _) => (ways?.sentence, Vec::new()),
        };
        Some(Reason { targets: self.targets, sentence: message!("reason.required", listing, digits), lines })
    }

    fn demand(&self) -> Option<&Demand> {
        if let [Narrower::Other(demand)] = &self.piece.filling.narrowers[..] { Some(demand) } else { None }
    }

    /// A digit of one cell of a pair that goes with nothing in the other.
    fn by_partners(&self) -> Option<Reason<W>> {
        let Some(Demand::Pair(cells, _)) = self.demand() else { return None };
        let clause = |[cell, other]: [Cell; 2]| {
            let (digits, others) = (self.targets_in(cell), self.board.digits(other));
            let id = if others.len() > MOST_PARTNERS { "reason.partners.none" } else { "reason.partners.one" };
            (!digits.is_empty()).then(|| message!(id, cell, digits, other, others))
        };
        let clauses = Vec::from_iter([*cells, [cells[1], cells[0]]].into_iter().filter_map(clause));
        self.showing(self.targets, || message!("reason.partners", clauses))
    }

    /// A digit outside the range that a thermometer leaves its cell.
    fn by_rising(&self) -> Option<Reason<W>> {
        let [index] = self.piece.constraints[..] else { return None };
        let all = self.board.layout().constraints();
        let line = Some(&all.cells[index]).filter(|_| all.list[index].kind.id() == "thermometer")?;
        let kept = |cell: Cell| self.board.digits(cell) - self.targets_in(cell);
        let lowest = Vec::from_iter(line.iter().filter_map(|&cell| kept(cell).first()));
        let highest = Vec::from_iter(line.iter().filter_map(|&cell| kept(cell).iter().last()));
        self.showing(self.targets, || message!("reason.rising", lowest, highest))
    }

    /// A digit that is too large for a sum even if the other cells do all that they can, or too small.
    pub fn by_bounds(&self) -> Option<Reason<W>> {
        let (sum, rest, domains) =
            (self.piece.sum()?, self.piece.open_sum(self.board)?, self.piece.domains(self.board));
        let mut reason = Reason::new(Placements::none(), message!("reason.bounds"));
        for (cell, weight) in rest.terms().filter(|&(cell, _)| !self.targets_in(cell).is_empty()) {
            // The other open cells on its own side of the equation, and those on the other side.
            let [beside, opposite] = [1, -1].map(|side| {
                let cells: Vec<_> =
                    rest.terms().filter(|&at| at.0 != cell && at.1 * weight * side > 0).map(|at| at.0).collect();
                (sum.range_of(&cells, &domains), cells)
            });
            let total = rest.total * weight.signum();
            let (least, most) = (total + opposite.0.0 - beside.0.1, total + opposite.0.1 - beside.0.0);
            for is_upper in [true, false] {
                let is_beyond = |digit: &Digit| match weight.abs() * digit.value() as i64 {
                    share if is_upper => share > most,
                    share => share < least,
                };
                let beyond: Digits = self.targets_in(cell).iter().filter(is_beyond).collect();
                if beyond.is_empty() || reason.lines.len() == MOST_LINES {
                    continue;
                }
                let bound = |((least, most), cells): &((i64, i64), Vec<Cell>), is_least: bool| {
                    let (id, total) = if is_least { ("bound.least", least) } else { ("bound.most", most) };
                    (!cells.is_empty()).then(|| message!(id, cells = &cells[..], total = size(*total)))
                };
                let bounds =
                    Vec::from_iter([bound(&beside, is_upper), bound(&opposite, !is_upper)].into_iter().flatten());
                let (id, limit) = match is_upper {
                    true => ("reason.bounds.upper", size(most) / size(weight)),
                    false => ("reason.bounds.lower", size(least).div_ceil(size(weight))),
                };
                reason.lines.push(message!(id, cell, limit, bounds));
                reason.targets.extend(beyond.iter().map(|digit| cell.with(digit)));
            }
        }
        Some(reason).filter(|reason| !reason.lines.is_empty())
    }

    /// Where a sandwich's 1 and largest digit can be, with what lies between them if those places are few.
    fn by_crusts(&self) -> Option<Reason<W>> {
        let [Narrower::Sandwich { cells, largest, total, .. }] = &self.piece.filling.narrowers[..] else { return None };
        let (crusts, size) = (Digits::of(Digit::at(0)) | Digits::of(*largest), cells.len());
        let mut lines = Vec::new();
        for (first, last) in (0..size).flat_map(|first| (first + 1..size).map(move |last| (first, last))) {
            let fits = |digits: &&Digits| {
                let mut domains = self.piece.domains(self.board);
                [first, last].iter().for_each(|&at| domains[cells[at].index()] &= crusts);
                cells[first + 1..last].iter().for_each(|cell| domains[cell.index()] &= **digits - crusts);
                self.piece.may_fit(domains)
            };
            let sets = combinations(size, last - first - 1, *total).iter().filter(fits);
            let sets = Vec::from_iter(sets.map(|digits| written(digits.iter(), true)));
            let id = if last == first + 1 { "reason.crusts.empty" } else { "reason.crusts.one" };
            lines.extend((!sets.is_empty()).then(|| message!(id, cells = vec![cells[first], cells[last]], sets)));
        }
        if lines.len() <= MOST_LINES {
            return Some(Reason {
                targets: self.targets,
                sentence: message!("reason.crusts", largest = *largest),
                lines,
            });
        }
        let widths =
            (0..size).filter(|&count| combinations(size, count, *total).iter().any(|&set| (set & crusts).is_empty()));
        let sentence = || message!("reason.crusts.apart", largest = *largest, widths = Value::list(widths));
        self.showing(self.targets.within(self.open(), crusts), sentence)
    }

    /// The targets of one cell, each of which leaves the other cells no filling.
    pub fn by_trial(&self) -> Option<Reason<W>> {
        let cell = self.open().iter().max_by_key(|&cell| self.targets_in(cell).len())?;
        let (digits, others) = (self.targets_in(cell), self.open().without(cell));
        let has_one = |&other: &Cell| !(self.board.digits(other) & digits).is_empty();
        let seeing: Cells<W> = (others & self.board.layout().unlike(cell)).iter().filter(has_one).collect();
        let reason = self.showing(self.targets.within(Cells::of(cell), digits), || match self.plain_sum() {
            Some(rest) if digits.iter().all(|digit| (digit.value() as i64) < rest.total) => {
                let totals = Value::list(digits.iter().map(|digit| size(rest.total) - digit.value()));
                message!("reason.trial.sum", cell, digits, others, totals)
            }
            _ if seeing.is_empty() => message!("reason.trial", cell, digits, others),
            _ => message!("reason.trial.seen", cell, digits, seeing, others),
        })?;
        let line = |digit| {
            let mut with_digit = self.board.clone();
            with_digit.place(cell.with(digit));
            let (cells, ways) = self.ways_of_parts(&with_digit).into_iter().next()?;
            Some(message!("reason.trial.part", cell, digit, cells, ways = Value::list(ways)))
        };
        Some(Reason { lines: digits.iter().filter_map(line).take(MOST_LINES).collect(), ..reason })
    }

    /// If the piece keeps several demands: those that a `changed` board leaves with a few ways each, fewest first. Each
    /// comes as its open cells and their ways.
    fn ways_of_parts(&self, changed: &Board<W>) -> Vec<(Cells<W>, Vec<Message>)> {
        let parts = &self.piece.filling.narrowers;
        let ways_of = |narrower: &Narrower| {
            let part = Piece::new(Filling::new(vec![narrower.clone()], &[], changed.layout()), Vec::new(), None);
            let (open, ways) = (part.open(changed), part.ways(changed, MOST_WAYS)?);
            let is_narrowed = part.ways(self.board, ways.len()).is_none();
            let ways = Vec::from_iter(ways.into_iter().map(|way| written(way, false)));
            (is_narrowed && !open.is_empty() && !ways.is_empty()).then_some((open, ways))
        };
        let mut narrowed = Vec::from_iter(parts.iter().filter(|_| parts.len() > 1).filter_map(ways_of));
        narrowed.sort_by_key(|(_, ways)| ways.len());
        narrowed
    }

    /// Targets of one digit outside the piece, without which its cells have no filling.
    pub fn by_blocking(&self) -> Option<Reason<W>> {
        let digit = self.targets.first()?.digit;
        let targets = Placements::of_digit(digit, self.targets[digit]);
        let mut without_digit = self.board.clone();
        let blocked = unlike_all(self.board.layout(), targets[digit]) & self.open();
        blocked.holding(digit).for_each(|placement| without_digit.discard(placement));
        let line = |(cells, ways)| message!("reason.blocking.part", digit, cells, ways = Value::list(ways));
        let mut lines = Vec::from_iter(self.ways_of_parts(&without_digit).into_iter().take(2).map(line));
        if !lines.is_empty() {
            lines.push(message!("reason.blocking.clash"));
        }
        Some(Reason { targets, sentence: message!("reason.blocking", digit, cells = self.open()), lines })
    }
}
