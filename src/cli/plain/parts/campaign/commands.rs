//! The campaign's commands, and what may follow each.

use super::typed_nudge;
use crate::cli::plain::arguments;
use crate::cli::plain::command::{Command, CommandKind, Question, Request};
use crate::cli::plain::parts::town_tables;
use crate::cli::plain::refused::{LineError, Refused};
use crate::rules::modes::campaign::{CampaignView, TABLES};
use crate::rules::nudge::Nudges;
use crate::rules::{Action, Limits, Move, Refusal, Seen, Table, Verb, Won};
use crate::text::typed::choice;
use crate::text::{Phrase, names, say};

/// No table's name has more letters than this.
const LONGEST_NAME: usize = 16;

pub const COMMANDS: &[Command] = &[
    Command {
        name: "resign",
        korean: "기권",
        aliases: "giveup forfeit leave 포기",
        kind: CommandKind::Fixed(Action::Leave),
    },
    Command {
        name: "nudge",
        korean: "밀기",
        aliases: "preview try 미리보기 밀다 밀어 손대기 손기술",
        kind: CommandKind::Custom {
            serves: |verb, _| verb == Verb::Confirm,
            read: read_nudge,
        },
    },
    Command {
        name: "confirm",
        korean: "확정",
        aliases: "commit 확인",
        kind: CommandKind::Custom {
            serves: |verb, _| verb == Verb::Confirm,
            read: read_confirm,
        },
    },
    Command {
        name: "settle",
        korean: "그대로",
        aliases: "accept keep 정산",
        kind: CommandKind::Custom {
            serves: |verb, seen| verb == Verb::Confirm && seen.poker().is_none(),
            read: read_settle,
        },
    },
    Command {
        name: "choose",
        korean: "선택",
        aliases: "choice answer pick 고르기",
        kind: CommandKind::Custom {
            serves: |verb, _| matches!(verb, Verb::Choose(_)),
            read: |text, _| at_place(text, "choose", Action::Choose),
        },
    },
    Command {
        name: "shop",
        korean: "전당포",
        aliases: "pawnshop shelf 상점 가게",
        kind: CommandKind::Custom {
            serves: |verb, _| verb == Verb::Sleep,
            read: |_, seen| show(Question::Shop, seen),
        },
    },
    Command {
        name: "buy",
        korean: "구매",
        aliases: "purchase 사기 구입",
        kind: CommandKind::Custom {
            serves: |verb, _| matches!(verb, Verb::Buy(_)),
            read: |text, _| at_place(text, "buy", Action::Buy),
        },
    },
    Command {
        name: "sell",
        korean: "팔기",
        aliases: "pawn 판매",
        kind: CommandKind::Custom {
            serves: |verb, _| matches!(verb, Verb::Sell(_)),
            read: |text, _| at_place(text, "sell", Action::Sell),
        },
    },
    Command {
        name: "reroll",
        korean: "새물건",
        aliases: "restock 리롤 새로고침",
        kind: CommandKind::Fixed(Action::Reroll),
    },
    Command {
        name: "reorder",
        korean: "순서",
        aliases: "order 옮기기",
        kind: CommandKind::Move {
            verb: Verb::Reorder,
            read: read_reorder,
        },
    },
    Command {
        name: "charms",
        korean: "부적",
        aliases: "charm jokers 조커",
        kind: CommandKind::Custom {
            serves: |_, _| false,
            read: |_, seen| show(Question::Charms, seen),
        },
    },
    Command {
        name: "odds",
        korean: "확률",
        aliases: "chances payouts shapes 배당 족보",
        kind: CommandKind::Custom {
            serves: |verb, _| matches!(verb, Verb::Bet(_) | Verb::Blackjack(_) | Verb::Poker(_)),
            read: read_odds,
        },
    },
];

/// The campaign, from the signing to its ending; or else why its commands are refused.
pub fn in_play(seen: &Seen) -> Result<&CampaignView, Refusal> {
    if seen.ending.is_some() {
        return Err(Refusal::RunOver);
    }
    let campaign = seen.campaign().ok_or(Refusal::NotHere)?;
    if !seen.is_signed() {
        return Err(Refusal::AnswerFirst);
    }
    Ok(campaign)
}

fn show(question: Question, seen: &Seen) -> Result<Request, Refused> {
    in_play(seen)?;
    Ok(Request::Show(question))
}

/// For the command called `name`, whose `action` takes one place in a list.
fn at_place(text: &str, name: &str, action: fn(usize) -> Action) -> Result<Request, Refused> {
    let [index] = arguments::places(text, Phrase::of("plain-help", name))?;
    Ok(Request::Act(action(index)))
}

fn read_reorder(text: &str, _: Move) -> Result<Action, Refused> {
    let [from, to] = arguments::places(text, say!("plain-help-reorder"))?;
    Ok(Action::Reorder { from, to })
}

fn read_nudge(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let nudges = typed_nudge::read(text, in_play(seen)?)?;
    Ok(Request::Show(Question::Preview(nudges)))
}

fn read_confirm(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let campaign = in_play(seen)?;
    if text.is_empty() {
        return Ok(Request::Confirm(Action::Confirm(Nudges::NONE)));
    }
    let nudges = typed_nudge::read(text, campaign)?;
    Ok(Request::Act(Action::Confirm(nudges)))
}

fn read_settle(text: &str, _: &Seen) -> Result<Request, Refused> {
    arguments::nothing(text)?;
    Ok(Request::Act(Action::Confirm(Nudges::NONE)))
}

/// `odds TABLE AMOUNT`. The open round's table and stake, or else the top stake, stand in for what
/// is left out.
fn read_odds(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let campaign = in_play(seen)?;
    let (table, amount) = match (split_table(text), seen.round) {
        (Some(named), _) => named,
        (None, Some(round)) if text.is_empty() => (round.table, ""),
        (None, _) => return Err(Refused::new(LineError::BadTable, say!("plain-help-odds"))),
    };
    let stake = match seen.round {
        Some(round) if round.table != table => {
            return Err(Refusal::RoundOpen(round.table).into());
        }
        Some(round) => {
            arguments::nothing(amount)?;
            round.stake
        }
        None => read_stake(amount, table, campaign.at(table).stakes())?,
    };
    Ok(Request::Show(Question::Odds { table, stake }))
}

/// The table with the longest name that begins `text`, and the rest of the text.
fn split_table(text: &str) -> Option<(Table, &str)> {
    let ends = text.char_indices().map(|(at, _)| at).chain([text.len()]);
    let mut longest = None;
    for end in ends.take(LONGEST_NAME) {
        let (name, rest) = text.split_at(end);
        if let Some(table) =
            town_tables::spelt(name).or_else(|| choice::called(name, TABLES, names::table))
        {
            longest = Some((table, rest.trim()));
        }
    }
    longest
}

/// A stake within the table's own `limits`, whatever the cash. With no text, the top one.
fn read_stake(text: &str, table: Table, limits: Limits) -> Result<Won, Refused> {
    if text.is_empty() {
        return Ok(limits.most);
    }
    let stake = arguments::amount(text, limits)?;
    let bet = Move {
        verb: Verb::Bet(table),
        limits: Some(limits),
    };
    bet.admit(stake)?;
    Ok(stake)
}
