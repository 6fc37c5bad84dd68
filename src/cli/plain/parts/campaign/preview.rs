//! What lies on the table and what a nudge would make of it, in words.

use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::modes::campaign::{CampaignView, Preview};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::{Percent, Won};
use crate::text::abilities::sentences;
use crate::text::campaign::{fired, source_name};
use crate::text::{Arg, Phrase, names, say};

/// "4, 4, 5: Pair of fours", or the cards that count.
fn pieces(target: &NudgeTarget, campaign: &CampaignView, out: &ReplyWriter) -> Phrase {
    match target {
        NudgeTarget::Faces(game, faces) => {
            let reading = names::reading(*game, campaign.odds(game.table()).reader(*game)(*faces));
            say!(
                "plain-shown",
                shown = ReplyWriter::faces(*faces),
                reading = reading
            )
        }
        NudgeTarget::Wolnam { pair, third } => say!(
            "plain-shown-wolnam",
            third = out.cards([third]),
            pair = out.cards(pair)
        ),
        NudgeTarget::Blackjack(table) => match table.hand() {
            Some(hand) => say!(
                "plain-shown",
                shown = out.cards(&hand.cards),
                reading = names::blackjack_total(hand.total())
            ),
            None => Phrase::verbatim(""),
        },
        NudgeTarget::Poker(hand) => Phrase::verbatim(out.cards(hand)),
    }
}

/// Says what has landed and waits to be confirmed.
pub fn tell_landed(target: &NudgeTarget, campaign: &CampaignView, out: &mut ReplyWriter) {
    let shown = pieces(target, campaign, out);
    out.say(say!("plain-landed", shown = shown));
}

/// What the open round comes to with no nudge, if confirming would settle it.
pub fn as_it_lies(campaign: &CampaignView) -> Option<Phrase> {
    let payout = campaign.preview(Nudges::NONE).ok()?.payout?;
    Some(say!("plain-as-it-lies", pays = would_pay(payout.net)))
}

/// "You would win ₩39,000."
fn would_pay(net: Won) -> Phrase {
    match net.0 {
        1.. => say!("plain-would-win", amount = net),
        0 => say!("plain-would-even"),
        ..0 => say!("plain-would-lose", amount = net.abs()),
    }
}

/// Says all that the previewed nudges would do.
pub fn tell(preview: &Preview, campaign: &CampaignView, cash: Won, out: &mut ReplyWriter) {
    let shown = pieces(&preview.nudge_target, campaign, out);
    out.say(say!("plain-preview", shown = shown));
    if let Some(payout) = &preview.payout {
        out.say(would_pay(payout.net));
    }
    if preview.crowd > Percent::ZERO {
        out.say(say!("plain-crowd", crowd = preview.crowd));
    }
    out.say_all(preview.fired.iter().copied().map(fired));
    if let Some(payout) = &preview.payout {
        out.say_all(payout.fired.iter().copied().map(fired));
    }
    let heat = say!(
        "plain-preview-heat",
        before = preview.heat_before,
        after = preview.heat_after
    );
    out.say(sentences([heat, danger(preview)]));
    let is_certain = preview.payout.is_some() && preview.punishment_risk() == Percent::ZERO;
    if !is_certain && let Some(odds) = campaign.odds(preview.wager.table).nudge_odds(preview, cash)
    {
        out.say(say!("plain-preview-mean", mean = Arg::Net(odds.mean)));
    }
    out.say(say!("plain-preview-next"));
}

/// The chance of being caught, and what that would cost.
fn danger(preview: &Preview) -> Phrase {
    if preview.risk == Percent::ZERO {
        return say!("plain-preview-safe");
    }
    let risk = preview.risk;
    let penalty = preview.penalty;
    match penalty.pardon {
        Some(charm) => say!(
            "plain-preview-pardon",
            risk = risk,
            charm = source_name(charm)
        ),
        None => say!(
            "plain-preview-risk",
            risk = risk,
            days = penalty.barred_days,
            loss = penalty.total().abs()
        ),
    }
}
