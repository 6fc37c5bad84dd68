//! Blackjack, in the casino and as a duel.

use crate::cli::plain::command::{Command, CommandKind};
use crate::cli::plain::json::{Object, event, object};
use crate::cli::plain::part::{Part, PlayedAction};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::nudge::NudgeTarget;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::blackjack::{
    self, BlackjackEvent, BlackjackPlay, BlackjackVariant, BlackjackView, Recipient, Verdict,
};
use crate::rules::{Action, Event, Seen, Table, Verb, Won};
use crate::text::figures::EXAMPLE_STAKE;
use crate::text::{names, say};

const COMMANDS: &[Command] = &[
    Command {
        name: "hit",
        korean: "히트",
        aliases: "h hitme 힛 한장더 더",
        kind: CommandKind::Fixed(Action::Blackjack(BlackjackPlay::Hit)),
    },
    Command {
        name: "stand",
        korean: "스탠드",
        aliases: "s stay stick 스테이 멈춤 멈추기 스톱",
        kind: CommandKind::Fixed(Action::Blackjack(BlackjackPlay::Stand)),
    },
    Command {
        name: "double",
        korean: "더블",
        aliases: "d doubledown 더블다운",
        kind: CommandKind::Fixed(Action::Blackjack(BlackjackPlay::Double)),
    },
    Command {
        name: "split",
        korean: "스플릿",
        aliases: "p 나누기",
        kind: CommandKind::Fixed(Action::Blackjack(BlackjackPlay::Split)),
    },
];

/// Reads out the player's hands. After a split, `active` is the one still being played.
fn tell_hands(table: &BlackjackView, active: Option<usize>, out: &mut ReplyWriter) {
    for (at, hand) in table.hands.iter().enumerate() {
        let phrase = if !table.is_split() {
            say!("plain-blackjack-hand")
        } else if Some(at) == active {
            say!("plain-blackjack-hand-active")
        } else {
            say!("plain-blackjack-hand-other")
        };
        let total = names::blackjack_total(hand.total());
        out.say(
            phrase
                .with("number", at + 1)
                .with("cards", out.cards(&hand.cards))
                .with("total", total),
        );
    }
}

/// Reads out how one hand came out; and before the first, all the cards.
fn tell_verdict(table: &BlackjackView, hand: usize, verdict: Verdict, out: &mut ReplyWriter) {
    if hand == 0 {
        tell_hands(table, None, out);
    }
    if hand == 0 && !table.dealer.is_empty() {
        let cards = out.cards(&table.dealer);
        let total = names::blackjack_total(table.dealer_total());
        out.say(say!("plain-blackjack-dealer", cards = cards, total = total));
    }
    let phrase = if table.is_split() {
        say!("plain-blackjack-verdict-split")
    } else {
        say!("plain-blackjack-verdict")
    };
    out.say(
        phrase
            .with("number", hand + 1)
            .with("verdict", names::blackjack_verdict(verdict)),
    );
}

pub struct BlackjackPart;

impl Part for BlackjackPart {
    fn is_in(&self, seen: &Seen) -> bool {
        seen.tables.contains(&Table::Blackjack) || seen.tables.contains(&Table::Duel)
    }

    fn commands(&self) -> &'static [Command] {
        COMMANDS
    }

    /// A duel has no double and no split.
    fn has_command(&self, command: &Command, seen: &Seen) -> bool {
        let raises = matches!(command.verb(seen), Some(Verb::Blackjack(play)) if play.raises());
        !raises || seen.tables.contains(&Table::Blackjack)
    }

    /// A finished round is gone from the table, so it is followed to its end and read out from
    /// there.
    fn recap(&self, played: &PlayedAction, out: &mut ReplyWriter) {
        let mut table = match played.before.blackjack() {
            Some(table) => table.clone(),
            None => BlackjackView::new(BlackjackVariant::Casino, Won::ZERO),
        };
        for event in played.events {
            if let Some(RoundEvent::Nudged { nudge_target, .. }) = event.in_round()
                && let NudgeTarget::Blackjack(nudged) = nudge_target
            {
                table = nudged.clone();
            }
            if let Event::Blackjack(event) = *event {
                table.follow(event);
                if let BlackjackEvent::Judged { hand, verdict, .. } = event {
                    tell_verdict(&table, hand, verdict, out);
                }
            }
        }
    }

    fn state(&self, seen: &Seen, out: &mut ReplyWriter) {
        let Some(table) = seen.blackjack() else {
            return;
        };
        tell_hands(table, Some(table.active), out);
        if !table.dealer.is_empty() {
            out.say(say!(
                "plain-blackjack-shows",
                card = out.cards(&table.dealer)
            ));
        }
    }

    fn rules(&self, seen: &Seen, out: &mut ReplyWriter) {
        let stake = EXAMPLE_STAKE;
        let net = |verdict| {
            seen.in_force
                .net_of_verdict(BlackjackVariant::Casino, verdict, stake)
        };
        out.say(say!(
            "plain-rules-blackjack",
            best = blackjack::BEST,
            stake = stake,
            win = net(Verdict::Win)
        ));
        if seen.tables.contains(&Table::Blackjack) {
            let natural = net(Verdict::Natural);
            out.say(say!(
                "plain-rules-casino",
                stands = blackjack::DEALER_STANDS,
                stake = stake,
                natural = natural
            ));
        }
        if seen.tables.contains(&Table::Duel) {
            out.say(say!("plain-rules-duel"));
        }
    }

    fn event_json(&self, event: &Event, _: &Seen) -> Option<Object> {
        let Event::Blackjack(event) = event else {
            return None;
        };
        Some(match event {
            BlackjackEvent::Dealt {
                to: Recipient::Hand(hand),
                card,
            } => event!("dealt", to = "player", hand = hand, card = card),
            BlackjackEvent::Dealt {
                to: Recipient::Dealer,
                card,
            } => event!("dealt", to = "dealer", card = card),
            BlackjackEvent::Revealed(card) => event!("revealed", card = card),
            BlackjackEvent::Judged { hand, verdict, net } => {
                event!("judged", hand = hand, verdict = verdict.name(), net = net)
            }
            BlackjackEvent::Opened { .. }
            | BlackjackEvent::HoleDealt
            | BlackjackEvent::Peeked
            | BlackjackEvent::Played { .. } => return None,
        })
    }

    fn table_json(&self, seen: &Seen) -> Option<Object> {
        let table = seen.blackjack()?;
        let hands: Vec<_> = table.hands.iter().map(|hand| &hand.cards).collect();
        Some(object!(
            hands = hands,
            dealer = table.dealer,
            active = table.active,
            staked = table.staked()
        ))
    }
}
