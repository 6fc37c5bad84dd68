//! Joker poker. Offers and slots are counted from 1 here, as people count.

use super::{Part, has_table, place};
use crate::cli::plain::command::{Command, Does, Refused, Rest};
use crate::cli::plain::reply::{Object, object};
use crate::cli::plain::script::Script;
use crate::rules::tables::poker::PokerEvent::*;
use crate::rules::tables::poker::{
    self, HandKind, HeldJoker, Joker, PokerAction, PokerVerb, PokerView, ladder,
};
use crate::rules::{Action, Event, Mode, Seen, Table, Verb};
use crate::text::figures::grouped;
use crate::text::{Phrase, jokers, names, say};

/// Only the ladder has the last three. The campaign keeps its jokers among its charms.
const COMMANDS: &[Command] = &[
    Command {
        words: "play 내기 플레이 내다",
        does: Does::Move {
            verb: |_| Some(Verb::Poker(PokerVerb::Play)),
            read: |rest| Ok(Action::Poker(PokerAction::Play(rest.cards()?))),
        },
    },
    Command {
        words: "discard 버리기 drop toss 버려 버리다",
        does: Does::Move {
            verb: |_| Some(Verb::Poker(PokerVerb::Discard)),
            read: |rest| Ok(Action::Poker(PokerAction::Discard(rest.cards()?))),
        },
    },
    Command {
        words: "reorder 순서 order 옮기기",
        does: Does::Move {
            verb: |_| Some(Verb::Poker(PokerVerb::Reorder)),
            read: reorder,
        },
    },
    Command {
        words: "pick 선택 take choose 고르기",
        does: Does::Move {
            verb: |_| Some(Verb::Poker(PokerVerb::Pick)),
            read: pick,
        },
    },
    Command {
        words: "skip 건너뛰기 pass 패스 넘기기",
        does: Does::Just(Action::Poker(PokerAction::Skip)),
    },
];

fn pick(rest: &Rest) -> Result<Action, Refused> {
    match rest.numbers()?[..] {
        [offer] => Ok(Action::Poker(PokerAction::Pick {
            offer: place(offer),
            replace: None,
        })),
        [offer, slot] => Ok(Action::Poker(PokerAction::Pick {
            offer: place(offer),
            replace: Some(place(slot)),
        })),
        _ => Err(Command::misused("pick")),
    }
}

fn reorder(rest: &Rest) -> Result<Action, Refused> {
    let [from, to] = rest.numbers()?[..] else {
        return Err(Command::misused("reorder"));
    };
    Ok(Action::Poker(PokerAction::Reorder {
        from: place(from),
        to: place(to),
    }))
}

fn offers(table: &PokerView) -> &[Joker] {
    table.ladder.as_ref().map_or(&[], |ladder| &ladder.offers)
}

fn describe(phrase: Phrase, at: usize, held: HeldJoker, script: &mut Script) {
    let does = jokers::held(held);
    script.say(
        phrase
            .with("number", at + 1)
            .with("name", jokers::name(held.joker))
            .with("does", does),
    );
}

pub struct Poker;

impl Part for Poker {
    fn is_in(&self, mode: Mode) -> bool {
        has_table(mode, Table::Poker)
    }

    fn commands(&self, mode: Mode) -> &'static [Command] {
        if matches!(mode, Mode::Free(_)) {
            COMMANDS
        } else {
            &COMMANDS[..2]
        }
    }

    fn narrate(&self, event: &Event, seen: &Seen, script: &mut Script) {
        let Event::Poker(event) = event else { return };
        script.say(match event {
            Played { scoring, .. } => say!(
                "plain-poker-played",
                kind = names::poker_hand(scoring.kind),
                chips = grouped(scoring.tally.chips),
                mult = scoring.tally.mult.to_string(),
                score = grouped(scoring.score),
            ),
            Cleared { round } => say!("plain-poker-cleared", round = *round),
            Picked {
                joker,
                replaced: None,
                ..
            } => say!("plain-poker-picked", name = jokers::name(*joker)),
            Picked {
                joker,
                replaced: Some(old),
                ..
            } => {
                say!(
                    "plain-poker-swapped",
                    name = jokers::name(*joker),
                    old = jokers::name(*old)
                )
            }
            Reordered { .. } => {
                let held = seen.poker().into_iter().flat_map(|table| &table.jokers);
                say!(
                    "plain-poker-order",
                    jokers = script.list(held.map(|held| jokers::name(held.joker)))
                )
            }
            Opened { .. } | Drew(_) | Discarded(_) | Grew { .. } | Offered(_) | Skipped => return,
        });
    }

    fn state(&self, seen: &Seen, script: &mut Script) {
        let Some(table) = seen.poker() else { return };
        if let Some(ladder) = table.ladder.as_ref().filter(|_| offers(table).is_empty()) {
            script.say(say!(
                "plain-poker-round",
                round = ladder.round,
                rounds = ladder::targets().len()
            ));
        }
        script.say(say!(
            "plain-poker-score",
            score = grouped(table.score),
            target = grouped(table.target)
        ));
        for (at, joker) in offers(table).iter().enumerate() {
            describe(
                say!("plain-poker-offer"),
                at,
                HeldJoker::new(*joker),
                script,
            );
        }
        if !offers(table).is_empty() && table.jokers.len() == poker::SLOTS {
            script.say(say!("plain-poker-full"));
        } else if offers(table).is_empty() && seen.ending.is_none() {
            // Sorted, a hand is far easier to hold in the head.
            let mut hand = table.hand.clone();
            hand.sort_by_key(|card| std::cmp::Reverse((poker::hand::chips(card.rank), card.rank)));
            let cards = script.cards(&hand);
            script.say(say!(
                "plain-poker-hand",
                plays = table.plays,
                discards = table.discards,
                cards = cards
            ));
        }
    }

    fn details(&self, seen: &Seen, script: &mut Script) {
        for (at, held) in seen
            .poker()
            .filter(|table| table.ladder.is_some())
            .into_iter()
            .flat_map(|table| &table.jokers)
            .enumerate()
        {
            describe(say!("plain-poker-joker"), at, *held, script);
        }
    }

    fn rules(&self, seen: &Seen, script: &mut Script) {
        let allowance = seen.poker_allowance();
        script.say(say!(
            "plain-rules-poker",
            hand = poker::HAND,
            most = poker::MOST_CARDS,
            plays = allowance.plays,
            discards = allowance.discards,
        ));
        for &kind in HandKind::ALL {
            let (chips, mult) = kind.base();
            script.say(say!(
                "plain-poker-base",
                kind = names::poker_hand(kind),
                chips = chips,
                mult = mult
            ));
        }
    }

    fn event(&self, event: &Event) -> Option<Object> {
        let Event::Poker(event) = event else {
            return None;
        };
        Some(match event {
            Played { scoring, total } => object!(
                type = "scored",
                cards = scoring.cards,
                hand = scoring.kind.name(),
                chips = scoring.tally.chips,
                mult = scoring.tally.mult.to_string().parse::<serde_json::Number>().ok(),
                score = scoring.score,
                total = total,
            ),
            Drew(cards) => object!(type = "drew", cards = cards),
            Discarded(cards) => object!(type = "discarded", cards = cards),
            Cleared { round } => object!(type = "cleared", round = round),
            Picked {
                joker, replaced, ..
            } => object!(type = "picked", joker = joker, replaced = replaced),
            Opened { .. } | Grew { .. } | Offered(_) | Skipped | Reordered { .. } => return None,
        })
    }

    fn table(&self, seen: &Seen) -> Option<Object> {
        let table = seen.poker()?;
        Some(object!(
            hand = table.hand,
            target = table.target,
            score = table.score,
            plays = table.plays,
            discards = table.discards,
            jokers = table
                .jokers
                .iter()
                .map(|held| held.joker)
                .collect::<Vec<_>>(),
            round = table.ladder.as_ref().map(|ladder| ladder.round),
            offers = offers(table),
        ))
    }
}
