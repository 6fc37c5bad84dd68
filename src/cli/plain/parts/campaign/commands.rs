//! The campaign's commands, and what may follow each.

use super::{in_play, nudging};
use crate::cli::plain::command::{self, Command, Does, Refused, Request, Rest, Topic, numbers};
use crate::cli::plain::parts::{self, stakes};
use crate::rules::modes::campaign::{CampaignView, Illegal, TABLES};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::{Action, Move, Refusal, Seen, Table, Verb};
use crate::text::typed::choice;
use crate::text::{names, say};

/// No table's name has more letters than this.
const LONGEST_NAME: usize = 16;

pub const COMMANDS: &[Command] = &[
    Command {
        words: "wolnam 월남뽕 wolnamppong 월남",
        does: Does::Move {
            verb: |_| Some(Verb::Bet(Table::Wolnam)),
            read: stakes::bet,
        },
    },
    Command {
        words: "blackjack 블랙잭 bj",
        does: Does::Move {
            verb: |_| Some(Verb::Bet(Table::Blackjack)),
            read: stakes::bet,
        },
    },
    Command {
        words: "poker 포커 조커포커",
        does: Does::Move {
            verb: |_| Some(Verb::Bet(Table::Poker)),
            read: stakes::bet,
        },
    },
    Command {
        words: "marble 마블 미니마블",
        does: Does::Move {
            verb: |_| Some(Verb::Bet(Table::Marble)),
            read: stakes::bet,
        },
    },
    Command {
        words: "resign 기권 giveup forfeit leave 포기",
        does: Does::Just(Action::Leave),
    },
    Command {
        words: "nudge 손대기 preview try 미리보기 손기술",
        does: Does::Ask {
            serves: |verb, _| verb == Verb::Confirm,
            read: |text, seen| Ok(Request::Preview(nudging::read(text, playing(seen)?)?)),
        },
    },
    Command {
        words: "confirm 확정 commit 확인",
        does: Does::Ask {
            serves: |verb, _| verb == Verb::Confirm,
            read: confirm,
        },
    },
    Command {
        words: "settle 그대로 accept keep 정산",
        does: Does::Ask {
            serves: |verb, seen| verb == Verb::Confirm && !is_poker(seen),
            read: settle,
        },
    },
    Command {
        words: "choose 선택 choice answer pick 고르기",
        does: Does::Ask {
            serves: |verb, _| matches!(verb, Verb::Choose(_)),
            read: |text, _| Ok(Request::Act(Action::Choose(place(text, "choose")?))),
        },
    },
    Command {
        words: "shop 전당포 pawnshop shelf 상점 가게",
        does: Does::Ask {
            serves: |verb, _| verb == Verb::Sleep,
            read: |_, seen| show(Topic::Shop, seen),
        },
    },
    Command {
        words: "buy 사기 purchase 구매 구입",
        does: Does::Ask {
            serves: |verb, _| matches!(verb, Verb::Buy(_)),
            read: |text, _| Ok(Request::Act(Action::Buy(place(text, "buy")?))),
        },
    },
    Command {
        words: "sell 팔기 pawn 판매",
        does: Does::Ask {
            serves: |verb, _| matches!(verb, Verb::Sell(_)),
            read: |text, _| Ok(Request::Act(Action::Sell(place(text, "sell")?))),
        },
    },
    Command {
        words: "reroll 새물건 restock 리롤 새로고침",
        does: Does::Just(Action::Reroll),
    },
    Command {
        words: "reorder 순서 order 옮기기",
        does: Does::Move {
            verb: |_| Some(Verb::Reorder),
            read: reorder,
        },
    },
    Command {
        words: "charms 부적 charm jokers 조커",
        does: Does::Ask {
            serves: |_, _| false,
            read: |_, seen| show(Topic::Charms, seen),
        },
    },
    Command {
        words: "odds 확률 chances payouts 배당",
        does: Does::Ask {
            serves: |verb, _| matches!(verb, Verb::Bet(_) | Verb::Blackjack(_) | Verb::Poker(_)),
            read: odds,
        },
    },
];

fn playing(seen: &Seen) -> Result<&CampaignView, Refusal> {
    in_play(seen).ok_or(match seen.ending {
        Some(_) => Refusal::RunOver,
        None if seen.campaign().is_some() => Refusal::AnswerFirst,
        None => Refusal::NotHere,
    })
}

fn show(topic: Topic, seen: &Seen) -> Result<Request, Refused> {
    Ok(playing(seen).map(|_| Request::Show(topic))?)
}

fn is_poker(seen: &Seen) -> bool {
    seen.campaign()
        .is_some_and(|campaign| matches!(campaign.nudge_target, Some(NudgeTarget::Poker(_))))
}

fn place(text: &str, command: &str) -> Result<usize, Refused> {
    let [number] = numbers(text)?[..] else {
        return Err(Command::misused(command));
    };
    Ok(parts::place(number))
}

fn reorder(rest: &Rest) -> Result<Action, Refused> {
    let [from, to] = rest.numbers()?[..] else {
        return Err(Command::misused("reorder"));
    };
    Ok(Action::Reorder {
        from: parts::place(from),
        to: parts::place(to),
    })
}

fn confirm(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let campaign = playing(seen)?;
    Ok(if text.is_empty() {
        Request::Confirm
    } else {
        Request::Act(Action::Confirm(nudging::read(text, campaign)?))
    })
}

fn settle(text: &str, _: &Seen) -> Result<Request, Refused> {
    Refused::if_any(text).map(|()| Request::Act(Action::Confirm(Nudges::NONE)))
}

/// `odds TABLE AMOUNT`. The open round's table and stake, or else the top stake, stand in for what
/// is left out.
fn odds(text: &str, seen: &Seen) -> Result<Request, Refused> {
    let campaign = playing(seen)?;
    let named =
        |words: &str| match parts::spelt(words, seen.mode).and_then(|command| command.verb(seen)) {
            Some(Verb::Bet(table)) => Some(table),
            _ => choice::called(words, TABLES, names::table),
        };
    let cuts = text
        .char_indices()
        .map(|(at, _)| at)
        .chain([text.len()])
        .take(LONGEST_NAME);
    let found = cuts
        .filter_map(|at| Some((named(&text[..at])?, text[at..].trim())))
        .last();
    let (table, amount) = match (found, campaign.wager) {
        (Some(found), _) => found,
        (None, Some(wager)) if text.is_empty() => (wager.table, ""),
        (None, _) => return Err(Refused::new("bad-table", say!("plain-help-odds"))),
    };
    let limits = campaign.stakes(table);
    let stake = match campaign.wager {
        Some(wager) if wager.table != table => {
            return Err(Refusal::from(Illegal::RoundOpen(wager.table)).into());
        }
        Some(wager) => Refused::if_any(amount).map(|()| wager.stake)?,
        None if amount.is_empty() => limits.most,
        None => command::amount(amount, limits)?,
    };
    if campaign.wager.is_none() {
        Move {
            verb: Verb::Bet(table),
            limits: Some(limits),
        }
        .admit(stake)?;
    }
    Ok(Request::Show(Topic::Odds(table, stake)))
}
