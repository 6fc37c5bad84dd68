//! Grows the tree of a round.

use std::collections::BTreeMap;
use std::rc::Rc;

use smallvec::SmallVec;

use super::chances::{DiceKey, Falls, all_deals, merged};
use super::method::Method;
use super::moves::{draws, further_draw, scoring_plays};
use super::samples::{Sample, imagine};
use super::seat::Seat;
use super::situations::SituationId;
use super::state::Solver;
use super::tree::{Node, NodeId, Tree};
use crate::rules::action::{HustleAction, RoundPlay};
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::state::Tabletop;
use crate::rules::{Places, Seed};

/// A tree that is not yet whole.
#[derive(Default)]
pub struct TreeBuilder {
    pub tree: Tree,
    /// The rethrows that it has already, and the dice that they fall to.
    dice: BTreeMap<(SituationId, DiceKey), NodeId>,
}

impl Solver {
    /// The round that would be dealt at `situation`.
    pub(super) fn round_at(&mut self, situation: SituationId) -> Option<Rc<Tree>> {
        if let Some(known) = self.rounds.get(&situation) {
            return Some(Rc::clone(known));
        }
        let view = self.situations.view(situation);
        let seat = self.seat(situation, &view)?;
        let mut builder = TreeBuilder::default();
        self.is_imagining = true;
        let deals = match self.method {
            Method::Exact { .. } => self.grow_deals(&mut builder, &seat)?,
            Method::Sampled(effort, seed) => {
                let hand = &view.night()?.hand;
                if !self.samples.contains_key(hand) {
                    let samples = imagine(&view, self.reads, effort, seed)?;
                    self.samples.insert(hand.clone(), samples.into());
                }
                let samples = Rc::clone(self.samples.get(hand)?);
                let each = 1.0 / samples.len() as f64;
                let grow = |it| Some((each, self.grow_sample(&mut builder, &seat, it)?));
                samples.iter().map(grow).collect::<Option<_>>()?
            }
        };
        builder.tree.add(Node::Chance(deals));
        let tree = Rc::new(builder.tree);
        self.rounds.insert(situation, Rc::clone(&tree));
        Some(tree)
    }

    /// All that may come of `draw`, after `depth` others that were only imagined.
    pub(super) fn grow_draw(
        &mut self,
        builder: &mut TreeBuilder,
        seat: &Seat,
        top: &Tabletop,
        draw: HustleAction,
        depth: usize,
    ) -> Option<NodeId> {
        let situation = self.situation_after_draw(seat, top, draw)?;
        let key = match draw {
            HustleAction::Redraw(places) => seat.dice_key(top, places).map(|key| (situation, key)),
            _ => None,
        };
        if let Some(known) = key.as_ref().and_then(|key| builder.dice.get(key)) {
            return Some(*known);
        }
        let view = self.situations.view(situation);
        let after = self.seat(situation, &view)?;
        let falls = self.falls(&after, top, draw, depth)?;
        let nodes = self.grow_each(builder, &after, falls, depth + 1)?;
        let node = builder.tree.add(Node::Chance(nodes));
        builder.dice.extend(key.map(|key| (key, node)));
        Some(node)
    }

    fn grow_deals(&mut self, builder: &mut TreeBuilder, seat: &Seat) -> Option<Vec<(f64, NodeId)>> {
        let dealt = seat.view.after(HustleAction::Deal, Seed(0)).ok()?;
        let like = dealt.tabletop()?;
        let plays = scoring_plays(&seat.judge, like, usize::MAX).len().max(1);
        // Like dice come in some five orders each.
        let orders = if seat.are_dice_alike(like) { 5 } else { 1 };
        let falls = all_deals(
            &seat.view.build.kit,
            like,
            self.work_left() / plays * orders,
        )?;
        self.grow_each(builder, seat, falls, 0)
    }

    fn grow_each(
        &mut self,
        builder: &mut TreeBuilder,
        seat: &Seat,
        mut falls: Falls,
        depth: usize,
    ) -> Option<Vec<(f64, NodeId)>> {
        self.spend(falls.len())?;
        if seat.are_dice_alike(&falls.first()?.1) {
            falls = merged(falls);
        }
        let grow = |(chance, top)| Some((chance, self.grow_choice(builder, seat, &top, depth)?));
        falls.into_iter().map(grow).collect()
    }

    fn grow_choice(
        &mut self,
        builder: &mut TreeBuilder,
        seat: &Seat,
        top: &Tabletop,
        depth: usize,
    ) -> Option<NodeId> {
        // Only after a second rethrow can the same dice come two ways.
        let key = (depth > 1).then(|| seat.dice_key(top, Places::NONE));
        let key = key.flatten().map(|key| (seat.situation, key));
        if let Some(known) = key.as_ref().and_then(|key| builder.dice.get(key)) {
            return Some(*known);
        }
        let judge = &seat.judge;
        let (most, draws) = match self.method {
            Method::Exact { .. } => (usize::MAX, draws(judge, top)),
            Method::Sampled(effort, _) => {
                let may_draw = self.venue != Venue::Poker || effort.discards[1] > 0;
                let draw = may_draw.then(|| further_draw(judge, top, depth));
                (effort.plays, draw.flatten().into_iter().collect())
            }
        };
        let mut nodes = self.grow_ends(builder, seat, top, &scoring_plays(judge, top, most))?;
        for draw in draws {
            self.spend(1)?;
            nodes.push(self.grow_draw(builder, seat, top, draw, depth)?);
        }
        let node = builder.tree.add(Node::Choice(nodes));
        builder.dice.extend(key.map(|key| (key, node)));
        Some(node)
    }

    fn grow_sample(
        &mut self,
        builder: &mut TreeBuilder,
        seat: &Seat,
        sample: &Sample,
    ) -> Option<NodeId> {
        let is_poker = self.venue == Venue::Poker;
        let may_draw = !is_poker || seat.judge.book.facts.discards > 0;
        let mut nodes = SmallVec::new();
        for (draw, falls) in sample.draws.iter().filter(|_| may_draw) {
            let situation = self.situation_after_draw(seat, &sample.top, *draw)?;
            let view = self.situations.view(situation);
            let moved = (situation != seat.situation)
                .then(|| self.seat(situation, &view))
                .flatten();
            let after = moved.as_ref().unwrap_or(seat);
            let grow =
                |(chance, it): &(f64, _)| Some((*chance, self.grow_sample(builder, after, it)?));
            let falls = falls.iter().map(grow).collect::<Option<_>>()?;
            nodes.push(builder.tree.add(Node::Chance(falls)));
        }
        if !is_poker || nodes.is_empty() {
            nodes.extend(self.grow_ends(builder, seat, &sample.top, &sample.plays)?);
        }
        Some(builder.tree.add(Node::Choice(nodes)))
    }

    fn grow_ends(
        &mut self,
        builder: &mut TreeBuilder,
        seat: &Seat,
        top: &Tabletop,
        plays: &[RoundPlay],
    ) -> Option<SmallVec<[NodeId; 6]>> {
        let ends = self.ends(seat, top, plays)?.into_iter();
        Some(ends.map(|(_, end)| builder.tree.add_end(end)).collect())
    }
}
