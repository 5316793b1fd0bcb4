//! Which nodes each node of a branching chain rests on, and how many those come to.

use crate::model::Assumption;

pub type Id = u32;

pub struct Node {
    pub claim: Assumption,
    /// No more than its [`Tree::nodes_behind`], and known without a walk.
    pub at_least: u32,
    /// The nodes of the nested chain that gave it.
    nested: u32,
    /// Its ancestors and itself, or 0 until they have been counted.
    flat: u32,
    /// Where its premises, and after them its parents, are in `grounds`.
    first: u32,
    premises: u16,
    parents: u16,
    last_walk: u32,
}

/// The branches of one position, one after another.
#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    grounds: Vec<u32>,
    walks: u32,
    stack: Vec<Id>,
    has_nested: bool,
}

impl Tree {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.grounds.clear();
        (self.walks, self.has_nested) = (0, false);
    }

    /// The id that the next node will have.
    #[inline]
    pub fn next_id(&self) -> Id {
        self.nodes.len() as Id
    }

    #[inline]
    pub fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    /// Adds a node that follows from `parents`, by exhausting the Rules with the indices `premises`.
    #[inline(always)]
    pub fn add(&mut self, claim: Assumption, premises: &[u32], parents: impl Iterator<Item = Id>, nested: u32) -> Id {
        let first = self.grounds.len();
        premises.iter().for_each(|&rule| self.grounds.push(rule));
        let (mut deepest, mut flat) = (0, 1);
        for parent in parents {
            let node = &self.nodes[parent as usize];
            (deepest, flat) = (deepest.max(node.at_least), if node.flat == 0 { 0 } else { node.flat + 1 });
            self.grounds.push(parent);
        }
        let parents = (self.grounds.len() - first - premises.len()) as u16;
        self.has_nested |= nested > 0;
        self.nodes.push(Node {
            claim,
            at_least: deepest + 1 + nested,
            nested,
            flat: if parents > 1 { 0 } else { flat },
            first: first as u32,
            premises: premises.len() as u16,
            parents,
            last_walk: 0,
        });
        self.next_id() - 1
    }

    /// The scale's count for a conclusion: each end's ancestors are counted alone, but each nested chain only once.
    pub fn nodes_behind(&mut self, ends: &[Id]) -> u32 {
        let mut count = ends.iter().map(|&end| self.flat(end)).sum();
        if self.has_nested {
            self.walk(ends, |node, _| count += node.nested);
        }
        count
    }

    /// Adds the premises of `ends` and of their ancestors to `rules`.
    pub fn premises_behind(&mut self, ends: &[Id], rules: &mut Vec<u32>) {
        self.walk(ends, |_, premises| premises.iter().for_each(|&rule| rules.push(rule)));
    }

    fn flat(&mut self, id: Id) -> u32 {
        let Node { mut flat, first, premises, parents, .. } = *self.node(id);
        if flat == 0 && parents == 1 {
            flat = 1 + self.flat(self.grounds[first as usize + usize::from(premises)]);
        } else if flat == 0 {
            self.walk(&[id], |_, _| flat += 1);
        }
        self.nodes[id as usize].flat = flat;
        flat
    }

    /// Visits `ends` and their ancestors once each, with their premises.
    #[inline]
    fn walk(&mut self, ends: &[Id], mut visit: impl FnMut(&Node, &[u32])) {
        self.walks += 1;
        self.stack.extend(ends);
        while let Some(id) = self.stack.pop() {
            let node = &mut self.nodes[id as usize];
            if std::mem::replace(&mut node.last_walk, self.walks) != self.walks {
                let (premises, rest) = self.grounds[node.first as usize..].split_at(node.premises.into());
                rest[..node.parents.into()].iter().for_each(|&parent| self.stack.push(parent));
                visit(node, premises);
            }
        }
    }
}
