//! Hands each move to the part of the day that it belongs to.

use crate::rules::Refusal;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::event::HustleTurn;
use crate::rules::modes::hustle::state::Hustle;
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::modes::hustle::view::HustleView;

impl Hustle {
    /// Plays `action`, and keeps the chronicle.
    pub(in crate::rules) fn apply(
        &mut self,
        turn: &mut HustleTurn,
        action: HustleAction,
    ) -> Result<(), Refusal> {
        let before = HustleView {
            game: self.clone(),
            purse: *turn.purse,
        };
        self.play(turn, action)?;
        self.update_chronicle(&before, turn.events(), turn.ending());
        Ok(())
    }

    pub(in crate::rules) fn play(
        &mut self,
        turn: &mut HustleTurn,
        action: HustleAction,
    ) -> Result<(), Refusal> {
        self.check(*turn.purse, action)?;
        match action {
            HustleAction::Choose(choice) => self.choose(turn, choice),
            HustleAction::Draw(nudges) => self.decide_lottery(turn, nudges)?,
            HustleAction::Sit(table) => {
                self.sit(turn, Venue::of(table).ok_or(Refusal::NotHere)?)?
            }
            HustleAction::Skip if self.is_last_night() => self.collect(turn),
            HustleAction::Skip => self.skip(turn),
            HustleAction::Raise => self.promise_more(turn),
            HustleAction::Deal => self.deal(turn)?,
            HustleAction::Redraw(places) => self.redraw(turn, places)?,
            HustleAction::Posts(places) => self.pick_posts(turn, places)?,
            HustleAction::Hit(nudges) => self.hit(turn, nudges, false)?,
            HustleAction::Double(nudges) => self.hit(turn, nudges, true)?,
            HustleAction::Score(play) => self.score(turn, play)?,
            HustleAction::Use { trick, piece } => self.use_trick(turn, trick, piece)?,
            HustleAction::Leave => self.walk_away(turn)?,
            HustleAction::Buy(purchase) => self.buy(turn, purchase)?,
            HustleAction::Pick(purchase) => self.pick(turn, purchase)?,
            HustleAction::Pass => self.pass(turn),
            HustleAction::Sell(slot) => self.sell(turn, slot),
            HustleAction::Drop(pocket) => self.drop_trick(turn, pocket),
            HustleAction::Reorder { from, to } => self.reorder(turn, from, to),
            HustleAction::Reroll => self.reroll(turn),
            HustleAction::Ticket(numbers) => self.buy_ticket(turn, numbers),
            HustleAction::Sleep => self.sleep(turn),
            HustleAction::Endless => self.borrow_again(turn),
        }
        self.peek(turn);
        Ok(())
    }
}
