//! Scoring a round: the dealer's hand, the risk, and the pay.

use super::rounds::stream;
use crate::rules::action::RoundPlay;
use crate::rules::cards::Card;
use crate::rules::chance::Stream;
use crate::rules::modes::hustle::event::{HustleEvent, HustleTurn};
use crate::rules::modes::hustle::judge::{Judge, Preview, total};
use crate::rules::modes::hustle::state::{Hustle, TableState, Tabletop};
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::purse::Purse;
use crate::rules::scoring::{Facts, Moment, Occasion, Rule, Setting};
use crate::rules::tables::blackjack::{HandTotal, Verdict};
use crate::rules::{Percent, Refusal, Won};

impl Hustle {
    /// What the round on the table takes from the take unless it wins.
    pub fn lost_double(&self, purse: Purse) -> Won {
        if !self.tabletop().is_some_and(Tabletop::is_doubled) {
            return Won::ZERO;
        }
        self.cost_of_double(purse)
    }

    /// What a double that does not win would take from the take.
    pub fn cost_of_double(&self, purse: Purse) -> Won {
        let cost = self.rulebook(purse).percent(Setting::DoubleCost);
        purse.staked.times(cost.into())
    }

    pub(super) fn score(&mut self, turn: &mut HustleTurn, play: RoundPlay) -> Result<(), Refusal> {
        let (night, top) = self.round()?;
        let venue = night.venue;
        let judge = Judge::new(self, *turn.purse, night);
        let preview = Box::new(judge.preview(top, play)?);
        let facts = judge.facts_of(top, play)?;
        let is_won = beats_dealer(turn, &judge, top, &preview) && preview.appraisal.shape.is_some();
        let lost_double = self.lost_double(*turn.purse);

        self.heat[venue] = preview.appraisal.heat;
        let risk = preview.appraisal.risk;
        if is_won && risk > Percent::ZERO && risk.roll(&mut turn.chance(Stream::Caught)) {
            return self.be_caught(turn, preview);
        }
        let net = if is_won {
            preview.appraisal.pays
        } else {
            Won::ZERO - lost_double
        };
        turn.purse.staked += net;
        let settled = preview.clone();
        turn.tell(HustleEvent::Settled {
            venue,
            is_won,
            net,
            preview: settled,
        });
        self.end_round(turn, &preview, &facts, is_won)
    }

    fn end_round(
        &mut self,
        turn: &mut HustleTurn,
        preview: &Preview,
        facts: &Facts,
        is_won: bool,
    ) -> Result<(), Refusal> {
        let scored = preview.round.as_ref().filter(|_| is_won);
        match scored {
            Some(round) => {
                self.last_shape = round.shape;
                self.react(turn, Occasion::Scored(round), facts);
            }
            None => self.react(turn, Occasion::Moment(Moment::Miss), facts),
        }
        let content = self.content.clone();
        self.night_mut()?.end_round(preview, is_won, &content);
        Ok(())
    }
}

/// True at every other table. At blackjack the dealer draws, unless the player is bust.
fn beats_dealer(turn: &mut HustleTurn, judge: &Judge, top: &Tabletop, preview: &Preview) -> bool {
    let TableState::Blackjack { up, .. } = top.state else {
        return true;
    };
    let ours = total(preview.lying.iter().map(|card| card.piece));
    if ours.is_bust() {
        return false;
    }
    let mut cards = vec![up];
    while HandTotal::of(&cards).points() < judge.book.get_u8(Setting::DealerStands) {
        cards.push(Card::draw(&mut turn.chance(stream(Venue::Blackjack))));
    }
    let verdict = Verdict::between(ours.points(), HandTotal::of(&cards).points());
    turn.tell(HustleEvent::DealerDrew(cards));
    verdict < Verdict::Push || (verdict == Verdict::Push && judge.book.rules.has(Rule::TiesWin))
}
