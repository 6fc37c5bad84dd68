//! Blackjack, in the casino and as a duel.

use super::{Part, has_table};
use crate::cli::plain::command::{Command, Does};
use crate::cli::plain::reply::{Object, object};
use crate::cli::plain::script::Script;
use crate::rules::modes::campaign::CampaignEvent;
use crate::rules::nudge::NudgeTarget;
use crate::rules::tables::blackjack::BlackjackEvent::*;
use crate::rules::tables::blackjack::{
    self, BlackjackPlay, BlackjackVariant, BlackjackView, Recipient, Verdict,
};
use crate::rules::{Action, Event, Mode, Seen, Table, Won};
use crate::text::{help, names, say};

/// A duel has only the first two.
const COMMANDS: &[Command] = &[
    Command {
        words: "hit 히트 h hitme 힛 한장더 더",
        does: Does::Just(Action::Blackjack(BlackjackPlay::Hit)),
    },
    Command {
        words: "stand 스탠드 s stay stick 스테이 멈춤 멈추기 스톱",
        does: Does::Just(Action::Blackjack(BlackjackPlay::Stand)),
    },
    Command {
        words: "double 더블 d doubledown 더블다운",
        does: Does::Just(Action::Blackjack(BlackjackPlay::Double)),
    },
    Command {
        words: "split 스플릿 p 나누기",
        does: Does::Just(Action::Blackjack(BlackjackPlay::Split)),
    },
];

fn read_hands(table: &BlackjackView, active: Option<usize>, script: &mut Script) {
    for (at, hand) in table.hands.iter().enumerate() {
        let phrase = match table.is_split() {
            false => say!("plain-blackjack-hand"),
            true if Some(at) == active => say!("plain-blackjack-hand-active"),
            true => say!("plain-blackjack-hand-other"),
        };
        let total = names::blackjack_total(hand.total());
        script.say(
            phrase
                .with("number", at + 1)
                .with("cards", script.cards(&hand.cards))
                .with("total", total),
        );
    }
}

pub struct Blackjack;

impl Part for Blackjack {
    fn is_in(&self, mode: Mode) -> bool {
        has_table(mode, Table::Blackjack) || has_table(mode, Table::Duel)
    }

    fn commands(&self, mode: Mode) -> &'static [Command] {
        if has_table(mode, Table::Blackjack) {
            COMMANDS
        } else {
            &COMMANDS[..2]
        }
    }

    /// A finished round is gone from the table, so it is followed to its end and read out from
    /// there.
    fn recap(&self, before: &Seen, events: &[Event], script: &mut Script) {
        let mut table = before
            .blackjack()
            .cloned()
            .unwrap_or_else(|| BlackjackView::new(BlackjackVariant::Casino, Won::ZERO));
        for event in events {
            if let Event::Campaign(CampaignEvent::Nudged { preview, .. }) = event
                && let NudgeTarget::Blackjack(nudged) = &preview.nudge_target
            {
                table = nudged.clone();
            }
            let Event::Blackjack(event) = *event else {
                continue;
            };
            table.follow(event);
            let Judged { hand, verdict, .. } = event else {
                continue;
            };
            if hand == 0 {
                read_hands(&table, None, script);
            }
            if hand == 0 && !table.dealer.is_empty() {
                let total = names::blackjack_total(table.dealer_total());
                script.say(say!(
                    "plain-blackjack-dealer",
                    cards = script.cards(&table.dealer),
                    total = total
                ));
            }
            let phrase = if table.is_split() {
                say!("plain-blackjack-verdict-split")
            } else {
                say!("plain-blackjack-verdict")
            };
            script.say(
                phrase
                    .with("number", hand + 1)
                    .with("verdict", names::blackjack_verdict(verdict)),
            );
        }
    }

    fn state(&self, seen: &Seen, script: &mut Script) {
        let Some(table) = seen.blackjack() else {
            return;
        };
        read_hands(table, Some(table.active), script);
        if !table.dealer.is_empty() {
            script.say(say!(
                "plain-blackjack-shows",
                card = script.cards(&table.dealer)
            ));
        }
    }

    fn rules(&self, seen: &Seen, script: &mut Script) {
        let stake = help::EXAMPLE_STAKE;
        let net = |verdict| {
            seen.in_force
                .net_of_verdict(BlackjackVariant::Casino, verdict, stake)
        };
        script.say(say!(
            "plain-rules-blackjack",
            best = blackjack::BEST,
            stake = stake,
            win = net(Verdict::Win)
        ));
        if has_table(seen.mode, Table::Blackjack) {
            let natural = net(Verdict::Natural);
            script.say(say!(
                "plain-rules-casino",
                stands = blackjack::DEALER_STANDS,
                stake = stake,
                natural = natural
            ));
        }
        if has_table(seen.mode, Table::Duel) {
            script.say(say!("plain-rules-duel"));
        }
    }

    fn event(&self, event: &Event) -> Option<Object> {
        let Event::Blackjack(event) = event else {
            return None;
        };
        Some(match event {
            Dealt {
                to: Recipient::Hand(hand),
                card,
            } => object!(type = "dealt", to = "player", hand = hand, card = card),
            Dealt {
                to: Recipient::Dealer,
                card,
            } => object!(type = "dealt", to = "dealer", card = card),
            Revealed(card) => object!(type = "revealed", card = card),
            Judged { hand, verdict, net } => {
                object!(type = "judged", hand = hand, verdict = verdict.name(), net = net)
            }
            Opened { .. } | HoleDealt | Peeked | Played { .. } => return None,
        })
    }

    fn table(&self, seen: &Seen) -> Option<Object> {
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
