//! Hosting a round at each table, from the bet to its outcome.

use serde::{Deserialize, Serialize};

use super::{
    Campaign, CampaignEvent, EffectKind, Illegal, NudgeTarget, Nudges, Percent, PokerPrize,
    RoundDetail, RoundOutcome, Standing, Wager, numbers, tell,
};
use crate::rules::chance::Stream;
use crate::rules::odds::Forecast;
use crate::rules::purse::Purse;
use crate::rules::tables::blackjack::{self, Progress};
use crate::rules::tables::marble::solution::Solution;
use crate::rules::tables::marble::{self, MarblePosition, Match, Side};
use crate::rules::tables::poker;
use crate::rules::tables::rolled::{Face, Faces, RolledGame};
use crate::rules::turn::Turn;
use crate::rules::{Action, Limits, Opponent, Refusal, Settlement, ShownPieces, Table, Verb, Won};

/// What lies on the table of the open round. It is saved like everything else, so quitting dodges
/// nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Round {
    Faces(Faces),
    /// Its cards outlast the round, so the campaign holds them.
    Wolnam,
    Blackjack(blackjack::BlackjackRound),
    Poker(poker::PokerRound),
    Marble(Match),
}

impl PokerPrize {
    /// The best prize that `score` has earned against `target`.
    pub fn earned(score: u64, target: u64) -> Option<Self> {
        numbers()
            .poker_prizes
            .iter()
            .rfind(|prize| score >= prize.score(target))
            .copied()
    }

    /// The score that earns it.
    pub fn score(self, target: u64) -> u64 {
        target.saturating_mul(self.reach.into())
    }
}

/// Whether a poker round has nothing left to play for, or with.
pub(super) fn is_over(round: &poker::PokerRound) -> bool {
    round.is_spent()
        || PokerPrize::earned(round.score, round.target).as_ref() == numbers().poker_prizes.last()
}

/// The positions that a rival's matches start from: won in that many moves, with no two tokens on
/// one square.
pub(super) fn puzzles(moves: u8) -> Vec<MarblePosition> {
    let is_natural =
        |[ours, theirs]: [marble::Token; 2]| ours.square != theirs.square || ours.square == 0;
    let wins = Solution::get()
        .forced_wins()
        .filter(|(position, depth)| *depth == moves && is_natural(position.players));
    wins.map(|(position, _)| position).collect()
}

impl Standing {
    pub(super) fn may_bet(&self, table: Table, cash: Won) -> Result<Limits, Refusal> {
        if let Some(until) = self.seat(table).barred_until {
            return Err(Illegal::Barred { table, until }.into());
        }
        if self.rounds_left(table) == Some(0) {
            return Err(Illegal::NoMoreMatches.into());
        }
        let needed = numbers().table(table).hours;
        if self.hours < needed {
            return Err(Illegal::NoHours {
                needed,
                left: self.hours,
            }
            .into());
        }
        let Limits { least, most } = self.stakes(table);
        Limits::new(least, most.min(cash)).ok_or(Refusal::NoCash { needed: least })
    }

    fn roll(&self, turn: &mut Turn, game: RolledGame) -> Faces {
        let (weights, mut chance) = (self.weights(game), turn.chance(Stream::Table(game.table())));
        let [first, second, third] = [(); 3].map(|()| Face(1 + chance.weighted(&weights) as u8));
        [self.stuck(game).unwrap_or(first), second, third]
    }

    /// Lets poker change the jokers' growth, and puts it back in their slots.
    fn with_jokers<T>(&mut self, act: impl FnOnce(&mut [poker::HeldJoker]) -> T) -> T {
        let mut jokers = self.jokers();
        let result = act(&mut jokers);
        let slots = self.charms.iter_mut().filter(|held| held.joker().is_some());
        slots
            .zip(jokers)
            .for_each(|(held, joker)| held.growth = joker.growth);
        result
    }

    /// Reorders the jokers among the slots that they hold.
    fn reorder_jokers(&mut self, turn: &mut Turn, from: usize, to: usize) -> Result<(), Refusal> {
        let mut jokers: Vec<_> = self
            .charms
            .iter()
            .copied()
            .filter(|held| held.joker().is_some())
            .collect();
        poker::ladder::reorder(turn, &mut jokers, from, to)?;
        self.charms
            .iter_mut()
            .filter(|held| held.joker().is_some())
            .zip(jokers)
            .for_each(|(slot, held)| *slot = held);
        Ok(())
    }
}

impl Campaign {
    pub(super) fn nudge_target(&self) -> Option<NudgeTarget> {
        Some(match self.round.as_ref()? {
            Round::Faces(faces) => {
                NudgeTarget::Faces(RolledGame::at(self.standing.wager?.table)?, *faces)
            }
            Round::Wolnam => NudgeTarget::Wolnam {
                pair: self.wolnam.pair()?,
                third: self.wolnam.third()?,
            },
            Round::Blackjack(round) => {
                NudgeTarget::Blackjack(round.fresh().map(|_| round.seen().clone())?)
            }
            Round::Poker(round) => NudgeTarget::Poker(round.hand().to_vec()),
            Round::Marble(_) => return None,
        })
    }

    pub(super) fn offer_in_round(&self, purse: Purse, verb: Verb) -> Result<(), Refusal> {
        let (Some(round), Some(wager)) = (&self.round, self.standing.wager) else {
            return Err(Illegal::NoRound.into());
        };
        match (round, verb) {
            (Round::Poker(_), Verb::Confirm) => {
                // A hand has nothing to confirm but a nudge, so the move is offered only if some
                // nudge is allowed.
                let hand = self.nudge_target().ok_or(Illegal::NothingToNudge)?;
                let steps = (0..hand.cards().len())
                    .flat_map(|place| [1, -1].map(|by| Nudges::NONE.moved(place, by)));
                let mut refusal = Illegal::NothingToNudge.into();
                for step in steps {
                    match self.standing.preview(&hand, step) {
                        Ok(_) => return Ok(()),
                        Err(hot @ Refusal::Campaign(Illegal::TooHot { .. })) => refusal = hot,
                        Err(_) => {}
                    }
                }
                Err(refusal)
            }
            (_, Verb::Confirm) => Ok(self
                .nudge_target()
                .map(drop)
                .ok_or(Illegal::NothingToNudge)?),
            (Round::Blackjack(round), Verb::Blackjack(_)) if round.seen().is_hand_over() => {
                Err(Illegal::ConfirmFirst.into())
            }
            (Round::Blackjack(round), Verb::Blackjack(play)) => {
                round.seen().offer(play, purse.cash)
            }
            (Round::Poker(round), Verb::Poker(verb)) => Ok(match verb {
                poker::PokerVerb::Play => Ok(()),
                poker::PokerVerb::Discard => round.may_discard(),
                poker::PokerVerb::Pick | poker::PokerVerb::Skip => {
                    Err(poker::PokerRefusal::NothingOffered)
                }
                poker::PokerVerb::Reorder if self.standing.jokers().len() < 2 => {
                    Err(poker::PokerRefusal::NothingToReorder)
                }
                poker::PokerVerb::Reorder => Ok(()),
            }?),
            (Round::Marble(_), Verb::Move | Verb::Leave) => Ok(()),
            _ => Err(Illegal::RoundOpen(wager.table).into()),
        }
    }

    pub(super) fn bet(&mut self, turn: &mut Turn, table: Table, stake: Won) {
        let (standing, hours) = (&mut self.standing, numbers().table(table).hours);
        standing.hours -= hours;
        standing.wager = Some(Wager::new(table, stake));
        tell(
            turn,
            CampaignEvent::Staked {
                table,
                stake,
                hours,
            },
        );
        self.round = Some(match (table, RolledGame::at(table)) {
            (_, Some(game)) => {
                turn.purse.stake(stake);
                let faces = standing.roll(turn, game);
                tell(turn, CampaignEvent::Landed { game, faces });
                Round::Faces(faces)
            }
            (Table::Wolnam, _) => {
                self.wolnam.bet(turn, stake);
                Round::Wolnam
            }
            (Table::Poker, _) => {
                turn.purse.stake(stake);
                for clause in standing.at(table, EffectKind::Discards) {
                    tell(turn, CampaignEvent::Fired(clause.fired()));
                }
                let discards = standing.extra_discards();
                Round::Poker(poker::PokerRound::deal(
                    turn,
                    standing.period().poker_target,
                    &standing.jokers(),
                    discards,
                ))
            }
            (Table::Marble, _) => {
                turn.purse.stake(stake);
                let rival = standing.next_rival();
                let puzzles = puzzles(rival.moves);
                let at = turn.chance(Stream::Table(table)).index(puzzles.len());
                let position = puzzles.get(at).copied().unwrap_or_default();
                tell(
                    turn,
                    CampaignEvent::Challenged {
                        number: standing.rival,
                        rival,
                        position,
                    },
                );
                Round::Marble(Match::new(position, Opponent::Master))
            }
            _ => Round::Blackjack(blackjack::BlackjackRound::deal(
                turn,
                blackjack::BlackjackVariant::Casino,
                stake,
            )),
        });
    }

    /// Puts nudged pieces on the table in place of those that lay there.
    pub(super) fn lay_nudged(
        &mut self,
        before: &NudgeTarget,
        after: &NudgeTarget,
    ) -> Result<(), Refusal> {
        let mut changed = before
            .cards()
            .iter()
            .zip(after.cards())
            .filter(|(before, after)| before != after);
        match (&mut self.round, after) {
            (Some(Round::Faces(faces)), NudgeTarget::Faces(_, nudged)) => *faces = *nudged,
            (Some(Round::Wolnam), _) => {
                changed.for_each(|(_, card)| self.wolnam.set_third(card.rank))
            }
            (Some(Round::Blackjack(round)), _) => {
                changed.for_each(|(_, card)| round.set_fresh(card.rank))
            }
            (Some(Round::Poker(round)), _) => {
                changed.try_for_each(|(was, card)| round.set_rank(*was, card.rank).map(drop))?
            }
            _ => {}
        }
        Ok(())
    }

    /// Lets what lies on the table stand, and goes on to the next decision or to the settling.
    pub(super) fn let_stand(&mut self, turn: &mut Turn) {
        if let Some(Round::Blackjack(round)) = &mut self.round {
            if let Progress::Over(Settlement { net, .. }) = round.advance(turn) {
                let detail = RoundDetail::of_hands(round.seen());
                self.settle(turn, RoundOutcome { net, detail });
            }
        } else if let Some(outcome) = self
            .nudge_target()
            .zip(self.standing.wager)
            .and_then(|(nudge_target, wager)| nudge_target.outcome(wager.stake))
        {
            self.settle(turn, outcome);
        }
    }

    /// One of the open round's own moves, other than a confirmation.
    pub(super) fn play(&mut self, turn: &mut Turn, action: &Action) -> Result<(), Refusal> {
        if let Some(Round::Blackjack(round)) = &self.round
            && round.fresh().is_some()
        {
            self.let_stand(turn);
        }
        let standing = &mut self.standing;
        let pays = match (&mut self.round, action) {
            // The dealer had a natural, and the move came too late.
            (None, _) => return Ok(()),
            (Some(Round::Blackjack(round)), &Action::Blackjack(play)) => {
                round.play(turn, play)?;
                if round.fresh().is_none() {
                    self.let_stand(turn);
                }
                return Ok(());
            }
            (Some(Round::Poker(round)), Action::Poker(poker::PokerAction::Play(cards))) => {
                standing.with_jokers(|jokers| round.play(turn, cards, jokers))?;
                if !is_over(round) {
                    round.refill(turn);
                    return Ok(());
                }
                PokerPrize::earned(round.score, round.target).map(|prize| prize.pays)
            }
            (Some(Round::Poker(round)), Action::Poker(poker::PokerAction::Discard(cards))) => {
                return Ok(standing.with_jokers(|jokers| round.discard(turn, cards, jokers))?);
            }
            (_, &Action::Poker(poker::PokerAction::Reorder { from, to })) => {
                return standing.reorder_jokers(turn, from, to);
            }
            (Some(Round::Marble(game)), &Action::Move(steps)) => match game.play(turn, steps)? {
                None => return Ok(()),
                Some(outcome) => (outcome == marble::MatchOutcome::Won(Side::First))
                    .then(|| standing.next_rival().pays),
            },
            (Some(Round::Marble(_)), Action::Leave) => None,
            _ => return Err(Refusal::NotHere),
        };
        let stake = turn.purse.staked;
        let net = pays.map_or(-stake, |pays: Percent| stake.times(pays.into()));
        self.settle(
            turn,
            RoundOutcome {
                net,
                detail: RoundDetail::Plain,
            },
        );
        Ok(())
    }

    /// What the open round shows, and what the odds said of it with no nudge. Blackjack, poker and
    /// Marble hang on the player's later moves, so they count as skill and not as luck.
    pub(super) fn shown_and_forecast(&self, wager: Wager, net: Won) -> (ShownPieces, Forecast) {
        let unforeseen = Forecast {
            mean: net,
            spread: Won::ZERO,
        };
        match (&self.round, self.nudge_target()) {
            (_, Some(NudgeTarget::Faces(game, faces))) => (
                ShownPieces::Faces(faces),
                self.standing.pay_table(game, wager.stake).forecast(),
            ),
            (
                _,
                Some(NudgeTarget::Wolnam {
                    pair: [first, second],
                    third,
                }),
            ) => {
                let table = self.standing.wolnam_odds(
                    [first, second],
                    &self.wolnam.seen().unseen,
                    wager.stake,
                );
                (
                    ShownPieces::Cards(vec![first, second, third]),
                    table.forecast(),
                )
            }
            (Some(Round::Blackjack(round)), _) => (ShownPieces::Cards(round.cards()), unforeseen),
            _ => (ShownPieces::Cards(Vec::new()), unforeseen),
        }
    }

    /// Clears the open round away.
    pub(super) fn clear(&mut self, turn: &mut Turn, settlement: Settlement) {
        self.standing.wager = None;
        turn.settle(settlement);
        if self.round.take() == Some(Round::Wolnam) {
            self.wolnam.resolve();
        }
    }
}
