//! Writes an action as the line that a player would type for it.

use crate::cli::plain::reply_writer::ReplyWriter;
use crate::cli::plain::vocabulary;
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::poker::PokerAction;
use crate::rules::{Action, Run, Seen};
use crate::text::{Lang, figures, names};

pub fn line_for(action: &Action, run: &Run, lang: Lang) -> String {
    let seen = run.seen();
    // These commands serve several verbs, so they cannot be found by one.
    let command = match action {
        Action::Confirm(Nudges::NONE) => vocabulary::spelt("settle", &seen),
        Action::Confirm(_) => vocabulary::spelt("confirm", &seen),
        Action::Buy(_) => vocabulary::spelt("buy", &seen),
        Action::Sell(_) => vocabulary::spelt("sell", &seen),
        Action::Choose(_) => vocabulary::spelt("choose", &seen),
        other => vocabulary::for_verb(other.verb(), &seen),
    };
    format!(
        "{} {}",
        command.unwrap().word(lang),
        arguments(action, &seen, lang)
    )
}

fn arguments(action: &Action, seen: &Seen, lang: Lang) -> String {
    match action {
        Action::Bet(_, amount) | Action::Borrow(amount) | Action::Repay(amount) => {
            figures::won(lang, *amount)
        }
        Action::Ticket(None) => "auto".to_owned(),
        Action::Ticket(Some(numbers)) => names::numbers(*numbers),
        Action::Poker(PokerAction::Play(cards) | PokerAction::Discard(cards)) => {
            ReplyWriter::new(lang).cards(cards)
        }
        Action::Poker(PokerAction::Pick { offer, replace }) => match replace {
            Some(slot) => format!("{} {}", offer + 1, slot + 1),
            None => (offer + 1).to_string(),
        },
        Action::Reorder { from, to } | Action::Poker(PokerAction::Reorder { from, to }) => {
            format!("{} {}", from + 1, to + 1)
        }
        Action::Buy(at) | Action::Sell(at) | Action::Choose(at) => (at + 1).to_string(),
        Action::Move(steps) => steps.to_string(),
        Action::Confirm(nudges) => nudges_in_words(*nudges, seen, lang),
        Action::Yes
        | Action::No
        | Action::Claim
        | Action::Sleep
        | Action::Leave
        | Action::Reroll
        | Action::Blackjack(_)
        | Action::Hustle(_)
        | Action::Poker(PokerAction::Skip) => String::new(),
    }
}

fn nudges_in_words(nudges: Nudges, seen: &Seen, lang: Lang) -> String {
    let target = seen
        .in_force
        .nudge_preview(Nudges::NONE)
        .unwrap()
        .nudge_target;
    let mut clauses = Vec::new();
    for (at, by) in nudges.0.into_iter().enumerate() {
        let direction = match (by, lang) {
            (0, _) => continue,
            (1.., Lang::En) => "up",
            (1.., Lang::Ko) => "위",
            (..0, Lang::En) => "down",
            (..0, Lang::Ko) => "아래",
        };
        let piece = if let NudgeTarget::Poker(hand) = &target {
            ReplyWriter::new(lang).cards([&hand[at]])
        } else {
            (at + 1).to_string()
        };
        clauses.push(format!("{piece} {direction} {}", by.abs()));
    }
    clauses.join(", ")
}
