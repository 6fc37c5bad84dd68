//! Values the moves of a position, by playing the rounds that follow as well as they can be.

use super::chances::Pile;
use super::endings::after_winning;
use super::growing::Growth;
use super::method::Aim;
use super::moves::{draws, open_plays};
use super::stands::StandId;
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
pub struct Rivals {
    pub moves: Vec<HustleAction>,
    leads: Vec<Lead>,
    tree: Tree,
    take: Won,
}

/// Where a move leads.
#[derive(Clone, Copy)]
enum Lead {
    Home,
    Deal(StandId),
    Node(NodeId),
}

impl Solver {
    /// The moves that are worth a look, tricks aside.
    pub fn moves(&mut self, view: &HustleView) -> Option<Vec<HustleAction>> {
        let mut moves = vec![HustleAction::Deal, HustleAction::Leave];
        if let Some(top) = view.tabletop() {
            self.is_imagining = false;
            let stand = self.stand(view.clone())?;
            let seat = self.seat(stand, view)?;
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
    pub fn rivals(&mut self, view: &HustleView, moves: Vec<HustleAction>) -> Option<Rivals> {
        self.is_imagining = false;
        self.pile = Pile::of(view)?;
        let stand = self.stand(view.clone())?;
        let seat = self.seat(stand, view)?;
        let mut growth = Growth::default();
        let mut leads = Vec::new();
        for &action in &moves {
            leads.push(match (action, view.tabletop()) {
                (HustleAction::Leave, _) => Lead::Home,
                (_, None) => Lead::Deal(stand),
                (HustleAction::Score(play), Some(top)) => {
                    let (_, end) = self.ends(&seat, top, &[play])?.pop()?;
                    Lead::Node(growth.tree.add_end(end))
                }
                (draw, Some(top)) => {
                    Lead::Node(self.grow_draw(&mut growth, &seat, top, draw, 0)?)
                }
            });
        }
        Some(Rivals {
            moves,
            leads,
            tree: growth.tree,
            take: view.take(),
        })
    }

    /// The same, but if all of them play a hand of poker, the next round is dealt to the cards that
    /// each leaves. That takes samples of its own for each move.
    pub fn close_rivals(&mut self, view: &HustleView, moves: Vec<HustleAction>) -> Option<Rivals> {
        let mut rivals = self.rivals(view, moves)?;
        let is_score = |action: &HustleAction| matches!(action, HustleAction::Score(_));
        if self.venue != Venue::Poker || !rivals.moves.iter().all(is_score) {
            return Some(rivals);
        }
        for (action, lead) in rivals.moves.iter().zip(&mut rivals.leads) {
            if let (HustleAction::Score(play), Lead::Node(node)) = (*action, *lead)
                && let Some(mut end) = rivals.tree.end(node)
                && end.won.is_some()
            {
                end.won = self.stand_with_hand(after_winning(view, play)?);
                *lead = Lead::Node(rivals.tree.add_end(end));
            }
        }
        Some(rivals)
    }

    /// What each of the moves is worth, if all that follows is played for `aim`.
    pub fn worths(&mut self, rivals: &Rivals, aim: Aim) -> Option<Vec<f64>> {
        let take = rivals.take;
        let values = self.values(&rivals.tree, take, aim)?;
        let worth = |lead: &Lead| match *lead {
            Lead::Home => Some(aim.worth(take)),
            Lead::Deal(stand) => self.dealing(stand, take, aim),
            Lead::Node(node) => Some(values[node]),
        };
        rivals.leads.iter().map(worth).collect()
    }

    fn values(&mut self, tree: &Tree, take: Won, aim: Aim) -> Option<Vec<f64>> {
        self.spend(tree.nodes.len() / NODES_TO_A_PLAY + 1)?;
        tree.values(|end| self.worth_of_end(end, take, aim))
    }

    fn worth_of_end(&mut self, end: &RoundEnd, take: Won, aim: Aim) -> Option<f64> {
        let perils = end.perils;
        let mut worth = 0.0;
        if end.win_chance > 0.0 {
            let risk = f64::from(perils.risk.0) / 100.0;
            let caught = aim.worth(take.times(perils.saved.into()));
            let won = self.between_rounds(end.won, take + end.pays, aim)?;
            worth += end.win_chance * (risk * caught + (1.0 - risk) * won);
        }
        if end.win_chance < 1.0 {
            let left = take - take.times(perils.forfeit.into());
            worth += (1.0 - end.win_chance) * self.between_rounds(end.lost, left, aim)?;
        }
        Some(worth)
    }

    /// Of dealing or of walking away, whichever is more.
    fn between_rounds(&mut self, stand: Option<StandId>, take: Won, aim: Aim) -> Option<f64> {
        let home = aim.worth(take);
        let Some(stand) = stand.filter(|_| !aim.is_met(take)) else {
            return Some(home);
        };
        if self.is_exact() {
            return Some(self.dealing(stand, take, aim)?.max(home));
        }
        let [below, above] = aim.neighbours(take);
        let mut worth = self.dealing(stand, below, aim)?;
        if take > below {
            let part = (take - below).0 as f64 / (above - below).0 as f64;
            worth += part * (self.dealing(stand, above, aim)? - worth);
        }
        Some(worth.max(home))
    }

    fn dealing(&mut self, stand: StandId, take: Won, aim: Aim) -> Option<f64> {
        let key = (stand, aim, take);
        if let Some(known) = self.worths.get(&key) {
            return Some(*known);
        }
        let stand = self.with_take(stand, take)?;
        let round = self.round_at(stand)?;
        let worth = *self.values(&round, take, aim)?.last()?;
        self.worths.insert(key, worth);
        Some(worth)
    }

    /// It is another stand if an ability asks about the take.
    fn with_take(&mut self, stand: StandId, take: Won) -> Option<StandId> {
        if !self.reads.take && !self.reads.unknown {
            return Some(stand);
        }
        self.spend(MOVE_WORK)?;
        let mut view = HustleView::clone(&self.stands.view(stand));
        view.purse.staked = take;
        self.is_imagining = true;
        self.stand_with_hand(view)
    }
}
