//! The *basics* are singles, intersections and subsets. Paths are measured in the other steps, the *hard* ones, so a
//! step is judged by what basics can do after it. This does that quickly, with no proofs.

use std::ops::ControlFlow;

use crate::model::{Board, Placement, Rule, Width};
use crate::record::{Finish, ProgressRecord};
use crate::techniques::subsets::{self, Kind};
use crate::techniques::{Find, Technique};
use crate::work::Work;

/// The basics among some allowed techniques.
pub struct Basics {
    /// The techniques that [`Basics::exhaust`] stands for, easiest first.
    pub techniques: Vec<Technique>,
    covers: Vec<Kind>,
    has_every_single: bool,
}

impl Basics {
    pub fn new(allowed: &[Technique]) -> Self {
        let (mut techniques, mut covers) = (Vec::new(), Vec::new());
        for &technique in allowed.iter().filter(|technique| technique.is_basic()) {
            match technique {
                Technique::Pointing => covers.push(Kind::Pointing),
                Technique::Claiming => covers.push(Kind::Claiming),
                Technique::NakedPair => covers.push(Kind::Naked(2)),
                Technique::HiddenPair => covers.push(Kind::Hidden(2)),
                Technique::NakedTriple => covers.push(Kind::Naked(3)),
                Technique::HiddenTriple => covers.push(Kind::Hidden(3)),
                Technique::NakedQuad => covers.push(Kind::Naked(4)),
                Technique::HiddenQuad => covers.push(Kind::Hidden(4)),
                // A locked subset is a naked one in two houses.
                Technique::LockedPair if allowed.contains(&Technique::NakedPair) => {}
                Technique::LockedTriple if allowed.contains(&Technique::NakedTriple) => {}
                _ if technique.single().is_some() => {}
                _ => continue,
            }
            techniques.push(technique);
        }
        let has_every_single = allowed.contains(&Technique::HiddenSingle) && allowed.contains(&Technique::NakedSingle);
        Self { techniques, covers, has_every_single }
    }

    /// A single of an allowed kind.
    pub fn first_single<W: Width>(&self, board: &Board<W>) -> Option<(Rule, Placement)> {
        self.techniques.iter().find_map(|technique| technique.single()?.first(board))
    }

    /// Places singles until there are none.
    pub fn place_singles<W: Width>(&self, board: &mut Board<W>, work: &Work) {
        if self.has_every_single {
            work.owe(board.place_singles() as u64 / 8);
        }
        while let Some((_, placement)) = self.first_single(board).filter(|_| !board.is_dead()) {
            board.place(placement);
        }
    }

    /// Applies basics until they stall. If only some are allowed, another order may stall elsewhere.
    pub fn exhaust<W: Width>(&self, board: &mut Board<W>, work: &Work) {
        let scan_cost = board.layout().placement_count().div_ceil(512) as u64;
        let mut covers = Vec::new();
        loop {
            self.place_singles(board, work);
            for &kind in self.covers.iter().take_while(|_| !board.is_solved()) {
                work.owe(scan_cost);
                let _ = subsets::each(board, kind, &mut |cover| {
                    covers.push(cover.targets(board));
                    ControlFlow::Continue(())
                });
                if !covers.is_empty() {
                    break;
                }
            }
            if covers.is_empty() || board.is_dead() {
                return;
            }
            covers.drain(..).for_each(|targets| targets.iter().for_each(|target| board.discard(target)));
        }
    }

    /// What a step from `board` achieves, with the basics after it.
    pub fn progress<W: Width>(&self, board: &Board<W>, find: &Find, work: &Work) -> ProgressRecord {
        let mut after = board.clone();
        find.step.apply(&mut after);
        self.place_singles(&mut after, work);
        let finish = if after.is_solved() { Finish::Singles } else { Finish::Basics };
        self.exhaust(&mut after, work);
        ProgressRecord {
            placed: board.open().len() - after.open().len(),
            removed: board.candidates().len() - after.candidates().len(),
            finish: after.is_solved().then_some(finish),
        }
    }
}
