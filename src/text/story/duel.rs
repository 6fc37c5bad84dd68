//! The duel's host calls out a 21, at the card that makes it.

use super::Speaker::Host;
use super::Speech;
use crate::rules::tables::blackjack::{
    BEST, BlackjackEvent, BlackjackVariant, BlackjackView, Recipient, Verdict,
};
use crate::rules::{Event, Table};
use crate::text::say;

/// A 21 ends the round, so the cards are gone from the run by the time that it is spoken of.
#[derive(Debug, Clone)]
pub struct DuelCards(pub Option<BlackjackView>);

impl DuelCards {
    pub fn follow(&mut self, event: &Event) -> Option<Speech> {
        let Event::Blackjack(event) = *event else {
            return None;
        };
        if let BlackjackEvent::Opened { game, stake } = event {
            self.0 = Some(BlackjackView::new(game, stake));
        }
        let round = self.0.as_mut()?;
        round.follow(event);
        if round.game != BlackjackVariant::Duel {
            return None;
        }
        let phrase = match event {
            BlackjackEvent::Dealt {
                to: Recipient::Hand(_),
                ..
            } if round.hand()?.total().points() == BEST => say!("duel-twenty-one"),
            BlackjackEvent::Judged {
                verdict: Verdict::Lose,
                ..
            } if round.dealer_total().points() == BEST => say!("duel-her-twenty-one"),
            _ => return None,
        };
        Some(Host(Table::Duel).says(phrase))
    }
}
