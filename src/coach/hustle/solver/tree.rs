//! One round, as choices, chances and the ways that it can end.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::situations::SituationId;
use crate::rules::{Percent, Won};

pub type NodeId = usize;

/// A play that ends the round.
#[derive(Debug, Clone, Copy)]
pub struct RoundEnd {
    pub pays: Won,
    pub win_chance: f64,
    pub risks: Risks,
    /// How the night stands after a win that is not caught. `None` if it has no more rounds.
    pub won: Option<SituationId>,
    pub lost: Option<SituationId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Risks {
    /// Of being caught, if it wins.
    pub risk: Percent,
    /// What is left of the take then.
    pub saved: Percent,
    /// What goes of the take if it does not win.
    pub forfeit: Percent,
}

pub enum Node {
    End(RoundEnd),
    /// The player picks one.
    Choice(SmallVec<[NodeId; 6]>),
    /// Each with its chance.
    Chance(Vec<(f64, NodeId)>),
}

type EndKey = (Won, u64, Risks, [Option<SituationId>; 2]);

/// Each node comes after all that it leads to, so one pass values them.
#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    ends: BTreeMap<EndKey, NodeId>,
}

impl Tree {
    pub fn add(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Ends that come to the same share a node.
    pub fn add_end(&mut self, end: RoundEnd) -> NodeId {
        let chance = end.win_chance.to_bits();
        let key = (end.pays, chance, end.risks, [end.won, end.lost]);
        *self.ends.entry(key).or_insert_with(|| {
            self.nodes.push(Node::End(end));
            self.nodes.len() - 1
        })
    }

    pub fn end(&self, node: NodeId) -> Option<RoundEnd> {
        match self.nodes[node] {
            Node::End(end) => Some(end),
            Node::Choice(_) | Node::Chance(_) => None,
        }
    }

    /// What each node is worth, given what each end is.
    pub fn values(&self, mut worth: impl FnMut(&RoundEnd) -> Option<f64>) -> Option<Vec<f64>> {
        let mut values: Vec<f64> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            values.push(match node {
                Node::End(end) => worth(end)?,
                Node::Choice(nodes) => nodes.iter().map(|it| values[*it]).fold(0.0, f64::max),
                Node::Chance(nodes) => nodes.iter().map(|(chance, it)| chance * values[*it]).sum(),
            });
        }
        Some(values)
    }
}
