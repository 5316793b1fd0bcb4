//! Forcing chains.
//!
//! One of a Rule's candidates is true, and any one candidate is either true or false. Take each possibility as a
//! *case*, and follow it. A candidate that every case removes is false.
//!
//! The same assumption is a case of several Rules, so what it removes, its [`Effect`], is worked out once and kept. The
//! steps are written out only for a result that is short enough to be wanted.

use super::deductions::Deductions;
use super::writer::ProofWriter;
use crate::model::{Assumption, Board, Placement, Placements, Rule, Width};
use crate::proof::{Proof, Split, Step};
use crate::techniques::chains::Links;
use crate::techniques::{Finds, Scene};

/// A digit forcing chain uses every single, and so is worth its name only while it stays about as short as a chain.
const LONGEST_DYNAMIC_BRANCH: usize = 4;

pub async fn by_cell<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let layout = scene.board.layout();
    by_rule(scene, finds, &layout.rules()[layout.cell_rules()]).await;
}

pub async fn by_house<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let layout = scene.board.layout();
    by_rule(scene, finds, &layout.rules()[layout.house_rules()]).await;
}

async fn by_rule<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>, rules: &[Rule]) {
    let board = scene.board;
    let mut search = CaseSearch::new(scene, Deductions::Links, usize::MAX);
    let removed_by = removed_by_cases(scene);
    for &rule in rules.iter().filter(|&&rule| board.count(rule) > 1) {
        scene.work.spend(0).await;
        if !removed_by(rule).is_empty() {
            search.offer(Split::Rule(rule), &board.live_in(rule).map(Assumption::that).collect::<Vec<_>>(), finds);
        }
    }
}

/// The most that chains can remove in all the cases of a Rule. That is quick to look up, and for most Rules it is nothing.
pub fn removed_by_cases<'a, W: Width>(scene: &'a Scene<W>) -> impl Fn(Rule) -> Placements<W> + 'a {
    let (board, graph) = (scene.board, scene.graph(Links::Plain));
    let (layout, removals) = (board.layout(), graph.removals(scene));
    let (mut linked, mut nodes) = (Placements::<W>::none(), vec![0; layout.placement_count()]);
    for (index, node) in graph.nodes.iter().enumerate() {
        linked[node.digit] |= node.cells;
        node.cells.holding(node.digit).for_each(|placement| nodes[layout.placement_index(placement)] = index);
    }
    let removed_by = move |case| {
        let rivals = board.rivals(case);
        (rivals & linked).iter().fold(rivals, |all, off| all | *removals.if_off(nodes[layout.placement_index(off)]))
    };
    let doubtful = scene.doubtful();
    move |rule| {
        let narrow = |common: Placements<W>, case| Some(common & removed_by(case)).filter(|left| !left.is_empty());
        board.live_in(rule).try_fold(doubtful, narrow).unwrap_or(Placements::none())
    }
}

pub async fn by_digit<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>) {
    let mut search = CaseSearch::new(scene, Deductions::Singles, LONGEST_DYNAMIC_BRANCH);
    for candidate in scene.board.candidates().to_vec() {
        scene.work.spend(0).await;
        search.offer(
            Split::Placement(candidate),
            &[Assumption::against(candidate), Assumption::that(candidate)],
            finds,
        );
    }
}

/// What one assumption removes.
struct Effect<W: Width> {
    gone: Placements<W>,
    /// How many steps each removal takes, in the order of `gone`.
    lengths: Vec<(Placement, u8)>,
}

struct CaseSearch<'a, W: Width> {
    board: &'a Board<W>,
    writer: ProofWriter<'a, W>,
    deductions: Deductions,
    longest_branch: usize,
    /// The candidates worth removing.
    targets: Placements<W>,
    /// Two for each Placement, false and then true, filled in when first needed.
    effects: Vec<Option<Box<Effect<W>>>>,
}

impl<'a, W: Width> CaseSearch<'a, W> {
    fn new(scene: &Scene<'a, W>, deductions: Deductions, longest_branch: usize) -> Self {
        let board = scene.board;
        let effects = std::iter::repeat_with(|| None).take(2 * board.layout().placement_count()).collect();
        Self {
            board,
            writer: ProofWriter::new(board, scene.work),
            deductions,
            longest_branch,
            targets: scene.doubtful(),
            effects,
        }
    }

    /// Follows an assumption as far as it goes, past any dead end, and returns what it removes.
    fn follow(&mut self, assumption: Assumption, longest: usize) -> Placements<W> {
        self.writer.assume(assumption, self.deductions);
        while self.writer.advance(longest.min(self.longest_branch)) {}
        let end = self.writer.board();
        let mut gone = *self.board.candidates() - *end.candidates();
        end.placed_since(self.board).for_each(|placed| gone.remove(placed));
        gone
    }

    fn effect(&mut self, assumption: Assumption, longest: usize) -> &Effect<W> {
        let index = 2 * self.board.layout().placement_index(assumption.placement) + usize::from(assumption.holds);
        let effect = self.effects[index].take().unwrap_or_else(|| {
            let gone = self.follow(assumption, longest) & self.targets;
            let lengths = gone.iter().map(|placement| (placement, self.writer.length_to(placement) as u8)).collect();
            Box::new(Effect { gone, lengths })
        });
        self.effects[index].insert(effect)
    }

    /// Offers a step for each target that all of `cases` remove.
    fn offer(&mut self, split: Split, cases: &[Assumption], finds: &mut Finds) {
        let longest = finds.longest();
        let mut common = finds.focus().map_or(self.targets, |focus| [focus].into_iter().collect());
        cases.iter().for_each(|case| common.remove(case.placement));
        for &case in cases {
            if !common.is_empty() {
                common &= self.effect(case, longest).gone;
            }
        }
        for target in common.iter() {
            let length_of = |case: &Assumption| {
                let lengths = &self.effect(*case, longest).lengths;
                lengths.iter().find(|(gone, _)| *gone == target).map_or(0, |&(_, length)| usize::from(length))
            };
            let length = cases.len() + cases.iter().map(length_of).sum::<usize>();
            if finds.wants(length, 1) {
                let branch = |&case: &Assumption| {
                    self.follow(case, usize::MAX);
                    self.writer.branch([target].into_iter().collect(), None)
                };
                let branches = cases.iter().map(branch).collect();
                finds.add(length, Step::discarding(vec![target], Proof::Cases { split, branches }));
            }
        }
    }
}
