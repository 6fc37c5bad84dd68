//! Values the moves of a position, by playing the rounds that follow as well as they can be.

use super::chances::DrawPile;
use super::endings::after_winning;
use super::growing::TreeBuilder;
use super::method::Aim;
use super::moves::{draws, open_plays};
use super::situations::SituationId;
use super::state::{MOVE_WORK, Solver};
use super::tree::{NodeId, RoundEnd, Tree};
use crate::rules::Won;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::{HustleView, Venue};

/// The most plays that an estimate tries on the pieces that are really on the table.
const MOST_PLAYS: usize = 1_500;
/// Valuing this many nodes is about as much work as appraising one play.
const NODES_TO_A_PLAY: usize = 40;

/// Some moves of one position, ready to be valued.
pub struct Alternatives {
    pub moves: Vec<HustleAction>,
    destinations: Vec<Destination>,
    tree: Tree,
    take: Won,
}

/// Where a move leads.
#[derive(Clone, Copy)]
enum Destination {
    Home,
    Deal(SituationId),
    Node(NodeId),
}

impl Solver {
    /// The moves that are worth a look, tricks aside.
    pub fn moves(&mut self, view: &HustleView) -> Option<Vec<HustleAction>> {
        let mut moves = vec![HustleAction::Deal, HustleAction::Leave];
        if let Some(top) = view.tabletop() {
            self.is_imagining = false;
            let situation = self.situation(view.clone())?;
            let seat = self.seat(situation, view)?;
            let most = if self.is_exact() {
                usize::MAX
            } else {
                MOST_PLAYS
            };
            let ends = self.ends(&seat, top, &open_plays(&seat.judge, top, most))?;
            moves = ends.iter().map(|it| HustleAction::Score(it.0)).collect();
            let is_legal = |draw: &HustleAction| view.check(view.purse, *draw).is_ok();
            moves.extend(draws(&seat.judge, top).into_iter().filter(is_legal));
        } else {
            moves.retain(|action| view.check(view.purse, *action).is_ok());
        }
        Some(moves)
    }

    /// The same, with `played` first.
    pub fn moves_beside(
        &mut self,
        view: &HustleView,
        played: HustleAction,
    ) -> Option<Vec<HustleAction>> {
        let mut moves = self.moves(view)?;
        moves.retain(|action| *action != played);
        moves.insert(0, played);
        Some(moves)
    }

    /// Any legal `moves` of `view`, whether or not they were listed.
    pub fn alternatives(
        &mut self,
        view: &HustleView,
        moves: Vec<HustleAction>,
    ) -> Option<Alternatives> {
        self.is_imagining = false;
        self.pile = DrawPile::of(view)?;
        let situation = self.situation(view.clone())?;
        let seat = self.seat(situation, view)?;
        let mut builder = TreeBuilder::default();
        let mut destinations = Vec::new();
        for &action in &moves {
            destinations.push(match (action, view.tabletop()) {
                (HustleAction::Leave, _) => Destination::Home,
                (_, None) => Destination::Deal(situation),
                (HustleAction::Score(play), Some(top)) => {
                    let (_, end) = self.ends(&seat, top, &[play])?.pop()?;
                    Destination::Node(builder.tree.add_end(end))
                }
                (draw, Some(top)) => {
                    Destination::Node(self.grow_draw(&mut builder, &seat, top, draw, 0)?)
                }
            });
        }
        Some(Alternatives {
            moves,
            destinations,
            tree: builder.tree,
            take: view.take(),
        })
    }

    /// The same, but if all of them play a hand of poker, the next round is dealt to the cards that
    /// each leaves. That takes samples of its own for each move.
    pub fn alternatives_with_hands(
        &mut self,
        view: &HustleView,
        moves: Vec<HustleAction>,
    ) -> Option<Alternatives> {
        let mut alternatives = self.alternatives(view, moves)?;
        let is_score = |action: &HustleAction| matches!(action, HustleAction::Score(_));
        if self.venue != Venue::Poker || !alternatives.moves.iter().all(is_score) {
            return Some(alternatives);
        }
        for (action, destination) in alternatives
            .moves
            .iter()
            .zip(&mut alternatives.destinations)
        {
            if let (HustleAction::Score(play), Destination::Node(node)) = (*action, *destination)
                && let Some(mut end) = alternatives.tree.end(node)
                && end.won.is_some()
            {
                end.won = self.situation_with_hand(after_winning(view, play)?);
                *destination = Destination::Node(alternatives.tree.add_end(end));
            }
        }
        Some(alternatives)
    }

    /// What each of the moves is worth, if all that follows is played for `aim`.
    pub fn worths(&mut self, alternatives: &Alternatives, aim: Aim) -> Option<Vec<f64>> {
        let take = alternatives.take;
        let values = self.values(&alternatives.tree, take, aim)?;
        let worth = |destination: &Destination| match *destination {
            Destination::Home => Some(aim.worth(take)),
            Destination::Deal(situation) => self.worth_of_dealing(situation, take, aim),
            Destination::Node(node) => Some(values[node]),
        };
        alternatives.destinations.iter().map(worth).collect()
    }

    fn values(&mut self, tree: &Tree, take: Won, aim: Aim) -> Option<Vec<f64>> {
        self.spend(tree.nodes.len() / NODES_TO_A_PLAY + 1)?;
        tree.values(|end| self.worth_of_end(end, take, aim))
    }

    fn worth_of_end(&mut self, end: &RoundEnd, take: Won, aim: Aim) -> Option<f64> {
        let risks = end.risks;
        let mut worth = 0.0;
        if end.win_chance > 0.0 {
            let risk = f64::from(risks.risk.0) / 100.0;
            let caught = aim.worth(take.times(risks.saved.into()));
            let won = self.worth_between_rounds(end.won, take + end.pays, aim)?;
            worth += end.win_chance * (risk * caught + (1.0 - risk) * won);
        }
        if end.win_chance < 1.0 {
            let left = take - take.times(risks.forfeit.into());
            worth += (1.0 - end.win_chance) * self.worth_between_rounds(end.lost, left, aim)?;
        }
        Some(worth)
    }

    /// Of dealing or of walking away, whichever is more.
    fn worth_between_rounds(
        &mut self,
        situation: Option<SituationId>,
        take: Won,
        aim: Aim,
    ) -> Option<f64> {
        let home = aim.worth(take);
        let Some(situation) = situation.filter(|_| !aim.is_met(take)) else {
            return Some(home);
        };
        if self.is_exact() {
            return Some(self.worth_of_dealing(situation, take, aim)?.max(home));
        }
        let [below, above] = aim.neighbours(take);
        let mut worth = self.worth_of_dealing(situation, below, aim)?;
        if take > below {
            let part = (take - below).0 as f64 / (above - below).0 as f64;
            worth += part * (self.worth_of_dealing(situation, above, aim)? - worth);
        }
        Some(worth.max(home))
    }

    fn worth_of_dealing(&mut self, situation: SituationId, take: Won, aim: Aim) -> Option<f64> {
        let key = (situation, aim, take);
        if let Some(known) = self.worths.get(&key) {
            return Some(*known);
        }
        let situation = self.with_take(situation, take)?;
        let round = self.round_at(situation)?;
        let worth = *self.values(&round, take, aim)?.last()?;
        self.worths.insert(key, worth);
        Some(worth)
    }

    /// It is another situation if an ability asks about the take.
    fn with_take(&mut self, situation: SituationId, take: Won) -> Option<SituationId> {
        if !self.reads.take && !self.reads.unknown {
            return Some(situation);
        }
        self.spend(MOVE_WORK)?;
        let mut view = HustleView::clone(&self.situations.view(situation));
        view.purse.staked = take;
        self.is_imagining = true;
        self.situation_with_hand(view)
    }
}
