//! Joker poker. Offers and slots are counted from 1 here, as people count.

use serde_json::Number;

use crate::cli::plain::arguments::{self, index};
use crate::cli::plain::command::{Command, CommandKind};
use crate::cli::plain::json::{Object, event, object};
use crate::cli::plain::part::{Part, PlayedAction};
use crate::cli::plain::refused::{LineError, Refused};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::tables::poker::hand::ChipsAndMult;
use crate::rules::tables::poker::ladder;
use crate::rules::tables::poker::{
    self, HandKind, HeldJoker, Joker, PokerAction, PokerEvent, PokerVerb, PokerView,
};
use crate::rules::{Action, Event, Move, Seen, Table, Verb};
use crate::text::figures::grouped;
use crate::text::{Phrase, jokers, names, say};

const COMMANDS: &[Command] = &[
    Command {
        name: "play",
        korean: "내기",
        aliases: "플레이 내다",
        kind: CommandKind::Move {
            verb: Verb::Poker(PokerVerb::Play),
            read: read_play,
        },
    },
    Command {
        name: "discard",
        korean: "버리기",
        aliases: "drop toss 버려 버리다",
        kind: CommandKind::Move {
            verb: Verb::Poker(PokerVerb::Discard),
            read: read_discard,
        },
    },
    Command {
        name: "reorder",
        korean: "순서",
        aliases: "order 옮기기",
        kind: CommandKind::Move {
            verb: Verb::Poker(PokerVerb::Reorder),
            read: read_reorder,
        },
    },
    Command {
        name: "pick",
        korean: "선택",
        aliases: "take choose 고르기",
        kind: CommandKind::Move {
            verb: Verb::Poker(PokerVerb::Pick),
            read: read_pick,
        },
    },
    Command {
        name: "skip",
        korean: "건너뛰기",
        aliases: "pass 패스 넘기기",
        kind: CommandKind::Fixed(Action::Poker(PokerAction::Skip)),
    },
];

fn read_play(text: &str, _: Move) -> Result<Action, Refused> {
    Ok(Action::Poker(PokerAction::Play(arguments::cards(text)?)))
}

fn read_discard(text: &str, _: Move) -> Result<Action, Refused> {
    Ok(Action::Poker(PokerAction::Discard(arguments::cards(text)?)))
}

fn read_reorder(text: &str, _: Move) -> Result<Action, Refused> {
    let [from, to] = arguments::places(text, say!("plain-help-reorder"))?;
    Ok(Action::Poker(PokerAction::Reorder { from, to }))
}

/// The offer, and then perhaps the slot whose joker makes way for it.
fn read_pick(text: &str, _: Move) -> Result<Action, Refused> {
    let pick = match arguments::numbers(text)?[..] {
        [offer] => PokerAction::Pick {
            offer: index(offer),
            replace: None,
        },
        [offer, slot] => PokerAction::Pick {
            offer: index(offer),
            replace: Some(index(slot)),
        },
        _ => return Err(Refused::new(LineError::BadNumber, say!("plain-help-pick"))),
    };
    Ok(Action::Poker(pick))
}

fn offers(table: &PokerView) -> &[Joker] {
    table.ladder.as_ref().map_or(&[], |ladder| &ladder.offers)
}

fn describe(phrase: Phrase, at: usize, held: HeldJoker, out: &mut ReplyWriter) {
    let does = jokers::held(held);
    out.say(
        phrase
            .with("number", at + 1)
            .with("name", jokers::name(held.joker))
            .with("does", does),
    );
}

pub struct PokerPart;

impl Part for PokerPart {
    fn is_in(&self, seen: &Seen) -> bool {
        seen.tables.contains(&Table::Poker)
    }

    fn commands(&self) -> &'static [Command] {
        COMMANDS
    }

    /// Only the ladder offers jokers and has an order of its own for them.
    fn has_command(&self, command: &Command, seen: &Seen) -> bool {
        let is_of_round = matches!(
            command.verb(seen),
            Some(Verb::Poker(PokerVerb::Play | PokerVerb::Discard))
        );
        is_of_round || seen.poker().is_some_and(|table| table.ladder.is_some())
    }

    fn narrate(&self, event: &Event, played: &PlayedAction, out: &mut ReplyWriter) {
        let Event::Poker(event) = event else { return };
        out.say(match event {
            PokerEvent::Played { scoring, .. } => say!(
                "plain-poker-played",
                kind = names::poker_hand(scoring.kind),
                chips = grouped(scoring.tally.chips),
                mult = scoring.tally.mult.to_string(),
                score = grouped(scoring.score),
            ),
            PokerEvent::Cleared { round } => say!("plain-poker-cleared", round = *round),
            PokerEvent::Picked {
                joker, replaced, ..
            } => {
                let name = jokers::name(*joker);
                match replaced {
                    Some(old) => say!("plain-poker-swapped", name = name, old = jokers::name(*old)),
                    None => say!("plain-poker-picked", name = name),
                }
            }
            PokerEvent::Reordered { .. } => {
                let Some(table) = played.after.poker() else {
                    return;
                };
                let names = table.jokers.iter().map(|held| jokers::name(held.joker));
                say!("plain-poker-order", jokers = out.list(names))
            }
            PokerEvent::Opened { .. }
            | PokerEvent::Drew(_)
            | PokerEvent::Discarded(_)
            | PokerEvent::Grew { .. }
            | PokerEvent::Offered(_)
            | PokerEvent::Skipped => return,
        });
    }

    fn state(&self, seen: &Seen, out: &mut ReplyWriter) {
        let Some(table) = seen.poker() else { return };
        let offers = offers(table);
        if offers.is_empty()
            && let Some(ladder) = &table.ladder
        {
            out.say(say!(
                "plain-poker-round",
                round = ladder.round,
                rounds = ladder::targets().len()
            ));
        }
        out.say(say!(
            "plain-poker-score",
            score = grouped(table.score),
            target = grouped(table.target)
        ));
        for (at, joker) in offers.iter().enumerate() {
            describe(say!("plain-poker-offer"), at, HeldJoker::new(*joker), out);
        }
        if !offers.is_empty() && table.jokers.len() == poker::SLOTS {
            out.say(say!("plain-poker-full"));
        } else if offers.is_empty() && seen.ending.is_none() {
            // Sorted, a hand is far easier to hold in the head.
            let mut hand = table.hand.clone();
            hand.sort_by_key(|card| std::cmp::Reverse((poker::hand::chips(card.rank), card.rank)));
            let cards = out.cards(&hand);
            out.say(say!(
                "plain-poker-hand",
                plays = table.plays,
                discards = table.discards,
                cards = cards
            ));
        }
    }

    fn details(&self, seen: &Seen, out: &mut ReplyWriter) {
        let Some(table) = seen.poker() else { return };
        if table.ladder.is_none() {
            return;
        }
        for (at, held) in table.jokers.iter().enumerate() {
            describe(say!("plain-poker-joker"), at, *held, out);
        }
    }

    fn rules(&self, seen: &Seen, out: &mut ReplyWriter) {
        let allowance = seen.poker_allowance();
        out.say(say!(
            "plain-rules-poker",
            hand = poker::HAND,
            most = poker::MOST_CARDS,
            plays = allowance.plays,
            discards = allowance.discards,
        ));
        for &kind in HandKind::ALL {
            let ChipsAndMult { chips, mult } = kind.base();
            out.say(say!(
                "plain-poker-base",
                kind = names::poker_hand(kind),
                chips = chips,
                mult = mult
            ));
        }
    }

    fn event_json(&self, event: &Event, _: &Seen) -> Option<Object> {
        let Event::Poker(event) = event else {
            return None;
        };
        Some(match event {
            PokerEvent::Played { scoring, total } => {
                // The mult is written with the digits that the player sees.
                let mult = scoring.tally.mult.to_string().parse::<Number>().ok();
                event!(
                    "scored",
                    cards = scoring.cards,
                    hand = scoring.kind.name(),
                    chips = scoring.tally.chips,
                    mult = mult,
                    score = scoring.score,
                    total = total
                )
            }
            PokerEvent::Drew(cards) => event!("drew", cards = cards),
            PokerEvent::Discarded(cards) => event!("discarded", cards = cards),
            PokerEvent::Cleared { round } => event!("cleared", round = round),
            PokerEvent::Picked {
                joker, replaced, ..
            } => event!("picked", joker = joker, replaced = replaced),
            PokerEvent::Opened { .. }
            | PokerEvent::Grew { .. }
            | PokerEvent::Offered(_)
            | PokerEvent::Skipped
            | PokerEvent::Reordered { .. } => return None,
        })
    }

    fn table_json(&self, seen: &Seen) -> Option<Object> {
        let table = seen.poker()?;
        let jokers: Vec<Joker> = table.jokers.iter().map(|held| held.joker).collect();
        Some(object!(
            hand = table.hand,
            target = table.target,
            score = table.score,
            plays = table.plays,
            discards = table.discards,
            jokers = jokers,
            round = table.ladder.as_ref().map(|ladder| ladder.round),
            offers = offers(table),
        ))
    }
}
