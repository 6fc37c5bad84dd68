//! Reading a nudge as it is typed.

use crate::cli::plain::refused::Refused;
use crate::cli::plain::{arguments, nudge_words};
use crate::rules::Refusal;
use crate::rules::modes::campaign::CampaignView;
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::poker::PokerRefusal;
use crate::text::{Phrase, say};

/// `3 down`, `1 up 2, 3 down`, `up`, `9h up`; or for dice and reels the faces wanted, `4 4 4`.
pub fn read(text: &str, campaign: &CampaignView) -> Result<Nudges, Refused> {
    let Some(target) = &campaign.nudge_target else {
        return Err(Refusal::NothingToNudge.into());
    };
    if let NudgeTarget::Faces(game, landed) = target
        && let Some(wanted) = nudge_words::wanted_numbers(text)
        && wanted.len() == landed.len()
    {
        let wraps = campaign.at(game.table()).wraps();
        return nudge_words::toward(&wanted, &target.pieces(), target.highest(), wraps);
    }
    let help = say!("plain-help-nudge");
    nudge_words::read(text, &help, |piece| read_piece(piece, target, &help))
}

/// The index of the piece that `text` names.
fn read_piece(text: &str, target: &NudgeTarget, help: &Phrase) -> Result<usize, Refused> {
    if let NudgeTarget::Poker(hand) = target {
        // A hand is read out sorted, so its cards go by name.
        let [card] = arguments::cards(text)?[..] else {
            return Err(nudge_words::bad_nudge(help));
        };
        let index = hand.iter().position(|held| *held == card);
        return Ok(index.ok_or(Refusal::from(PokerRefusal::NotInHand(card)))?);
    }
    let pieces = target.pieces().len();
    if text.is_empty() && pieces == 1 {
        return Ok(0);
    }
    nudge_words::place(text, pieces, help)
}
