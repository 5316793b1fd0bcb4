//! Chains of almost locked sets: WXYZ-Wing, ALS-XZ, ALS-XY-Wing and ALS chains.
//!
//! A digit is *restricted* between two sets if its places in them all see each other, so that at most one set holds it.
//! Take sets in a row with a restricted digit between each two, and another digit Z that is in the first set and the
//! last. If the first set has no Z, it is locked, and holds its restricted digit. The second set then lacks that digit,
//! so it is locked too, and so on until the last set holds Z. So one of the end sets holds Z, and a Z that sees all
//! their Zs is false.
//!
//! [`two`] tries every pair of sets. [`several`] leaves longer rows to the search for chains.

use super::AlmostLocked;
use crate::model::{Digit, Digits, Placements, Width};
use crate::proof::{Role, Sketch};
use crate::techniques::chains::{Ends, Links, Path, Via, each_path};
use crate::techniques::covering::Covers;
use crate::techniques::{Finds, Scene};
use crate::words::{Message, Value, message};

/// Sets, as indices into [`Scene::sets`], and the restricted digit between each two.
struct SetChain<'a, W: Width> {
    scene: &'a Scene<'a, W>,
    sets: &'a [usize],
    restricted: &'a [Digit],
}

impl<'a, W: Width> SetChain<'a, W> {
    fn set(&self, index: usize) -> &'a AlmostLocked<W> {
        self.scene.set(self.sets[index])
    }

    /// How many cells the sets have in all.
    fn length(&self) -> usize {
        (0..self.sets.len()).map(|index| self.set(index).cells.len()).sum()
    }

    /// The chain that enters the first set and leaves the last one by `digit`.
    fn path(&self, digit: Digit) -> Path<'a, W> {
        let link = |index: usize| {
            let entry = index.checked_sub(1).map_or(digit, |before| self.restricted[before]);
            let exit = self.restricted.get(index).copied().unwrap_or(digit);
            (*self.set(index).node(entry), *self.set(index).node(exit), Via::Set(self.sets[index]))
        };
        Path::new(self.scene, (0..self.sets.len()).map(link).collect())
    }

    /// The digits that one end or the other must hold, where that removes something; and what it removes.
    fn end_digits(&self) -> (Digits, Placements<W>) {
        let (first, last) = (self.set(0), self.set(self.sets.len() - 1));
        let common =
            (first.digits & last.digits).without(self.restricted[0]).without(self.restricted[self.sets.len() - 2]);
        let mut targets = Placements::none();
        common.iter().for_each(|digit| targets[digit] = first.node(digit).seen & last.node(digit).seen);
        (common.iter().filter(|&digit| !targets[digit].is_empty()).collect(), targets)
    }

    fn offer(&self, finds: &mut Finds, id: &'static str) {
        let (digits, targets) = self.end_digits();
        let Some(digit) = digits.first().filter(|_| finds.wants_targets(self.length(), &targets)) else { return };
        let all = *self.scene.board.candidates();
        let covers =
            digits.iter().fold(Covers::new(self.scene.board), |covers, digit| self.path(digit).prove(covers, all));
        let last = Role::set_letter(self.sets.len() - 1);
        let message = message!(id, digits, last, restricted = self.restricted, link = self.restricted[0]);
        let path = self.path(digit);
        let mut sketch = self.sketch(message, &path, false);
        let in_ends = self.set(0).cells | self.set(self.sets.len() - 1).cells;
        sketch = sketch.seen(&all.within(in_ends, digits));
        // Two sets are told by their sentence's own lines.
        for (index, (off, on, _)) in path.links.iter().enumerate().filter(|_| self.sets.len() > 2) {
            let (name, set) = (Role::set_letter(index), self.set(index).described());
            let id = if index == 0 { "als-chain.first" } else { "als-chain.next" };
            sketch = sketch.line(message!(id, name, set, off = off.digit, on = on.digit));
        }
        if digits.len() > 1 && self.sets.len() > 2 {
            sketch = sketch.line(message!("als-chain.likewise", digits = digits.without(digit)));
        }
        finds.add_sketched(self.length(), covers.step(), sketch);
    }

    /// Two sets with a second restricted digit: each holds exactly one of the two, so both are locked.
    fn offer_doubly_linked(&self, finds: &mut Finds, second: Digit) {
        let path = self.path(second);
        if finds.wants_targets(self.length(), &path.loop_targets()) {
            let message = message!("als-xz.double", restricted = vec![self.restricted[0], second]);
            finds.add_sketched(self.length(), path.step(true), self.sketch(message, &path, true));
        }
    }

    /// Adds the sets to a message, and draws them with the chain through them.
    fn sketch(&self, mut message: Message, path: &Path<W>, closed: bool) -> Sketch {
        let sets = || (0..self.sets.len()).map(|index| self.set(index));
        message.args.push(("sets", Value::list(sets().map(AlmostLocked::described))));
        message.args.extend(["a", "b", "c"].into_iter().zip(sets().map(|set| set.described().into())));
        let mut sketch = Sketch::new(message).along(path.chain(closed));
        for (index, set) in sets().enumerate() {
            sketch = sketch.role(Role::Set(index), &self.scene.board.candidates().within(set.cells, set.digits));
        }
        sketch
    }
}

/// Which two sets to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    /// One cell and three, with four digits in all.
    Wing,
    Any,
}

/// WXYZ-Wing, and ALS-XZ singly and doubly linked.
pub async fn two<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>, pair: Pair) {
    let (sets, mut unseen_places) = (scene.sets_up_to(if pair == Pair::Wing { 3 } else { usize::MAX }), Vec::new());
    // Two sets are a chain. So at least one of them has a digit whose places all see something that chains remove.
    let removable = if pair == Pair::Wing { scene.doubtful() } else { scene.graph(Links::Sets).removable(scene) };
    let sees_target = |&index: &usize| sets[index].nodes.iter().any(|node| node.seen.meets(removable[node.digit]));
    let all: Vec<_> = (0..sets.len()).collect();
    let seeing_target: Vec<_> = (0..sets.len()).filter(sees_target).collect();
    for (a, first) in sets.iter().enumerate().take_while(|(_, set)| pair == Pair::Any || set.cells.len() == 1) {
        let seconds = if sees_target(&a) { &all } else { &seeing_target };
        let seconds = &seconds[seconds.partition_point(|&b| b <= a)..];
        scene.work.spend(seconds.len().div_ceil(128) as u64).await;
        // A digit can be restricted only if the second set avoids those of its places that the first does not see.
        unseen_places.clear();
        unseen_places.extend(first.nodes.iter().map(|node| (node.digit, scene.board.places(node.digit) - node.seen)));
        for (b, second) in seconds.iter().map(|&b| (b, &sets[b])) {
            // A set has one cell fewer than digits. Later sets are no smaller, so they would be too long as well.
            if first.nodes.len() + second.nodes.len() - 2 > finds.longest() {
                break;
            }
            let common = first.digits & second.digits;
            // A wing is a cell of two digits, and a set of four digits that include those two.
            let suits = pair == Pair::Any || (second.nodes.len() == 4 && common == first.digits);
            let mut avoided = Digits::NONE;
            for &(digit, places) in &unseen_places {
                avoided.0 |= u32::from(!places.meets(second.cells)) << digit.index();
            }
            // Nearly every pair fails here, so the tests are joined without branches. The sets need two common digits:
            // one to be restricted, and one to remove.
            if !suits | (common.len() < 2) | (common & avoided).is_empty() {
                continue;
            }
            let is_restricted = |&digit: &Digit| first.node(digit).excludes(second.node(digit), scene.board);
            let mut restricted = (common & avoided).iter().filter(is_restricted);
            let Some(digit) = restricted.next() else { continue };
            let chain = SetChain { scene, sets: &[a, b], restricted: &[digit] };
            match restricted.next() {
                Some(second) if pair == Pair::Any => chain.offer_doubly_linked(finds, second),
                Some(_) => {}
                None => chain.offer(finds, if pair == Pair::Wing { "wxyz-wing" } else { "als-xz" }),
            }
        }
    }
}

/// ALS-XY-Wing, of three sets, and ALS chains, of four or more.
pub async fn several<W: Width>(scene: &Scene<'_, W>, finds: &mut Finds<'_>, fewest: usize, most: usize) {
    let visit = |path: &Path<W>, finds: &mut Finds| {
        if path.links.len() >= fewest {
            let sets: Vec<_> = path
                .links
                .iter()
                .filter_map(|link| if let Via::Set(set) = link.2 { Some(set) } else { None })
                .collect();
            let restricted: Vec<_> = path.links[1..].iter().map(|(off, ..)| off.digit).collect();
            SetChain { scene, sets: &sets, restricted: &restricted }.offer(finds, "als-chain");
        }
    };
    each_path(scene, finds, (Links::Sets, Ends::Open, most), &visit).await;
}
