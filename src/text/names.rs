//! What the things of the rules are called.

use super::{Phrase, say};
use crate::rules::books::Account;
use crate::rules::calendar::Weekday;
use crate::rules::cards::Suit;
use crate::rules::lottery::{LotteryLine, TicketNumbers};
use crate::rules::scoring::Rarity;
use crate::rules::tables::blackjack::{self, BlackjackPlay, HandTotal};
use crate::rules::tables::poker::HandKind;
use crate::rules::tables::rolled::{RollReading, RolledGame, RolledLine};
use crate::rules::tables::wolnam::WolnamLine;
use crate::rules::{Ending, Mode, Opponent, Table};

pub fn table(table: Table) -> Phrase {
    Phrase::of("name", table.name())
}

pub fn mode(mode: Mode) -> Phrase {
    Phrase::of("name", mode.name())
}

pub fn weekday(weekday: Weekday) -> Phrase {
    Phrase::of("weekday", weekday.into())
}

pub fn ending(ending: Ending) -> Phrase {
    Phrase::of("ending", ending.name())
}

pub fn account(account: Account) -> Phrase {
    match account {
        Account::Table(played) => table(played),
        Account::Stock => say!("account-stock"),
        Account::Lottery => say!("account-lottery"),
        Account::Loan => say!("account-loan"),
        Account::Repayment => say!("account-repayment"),
        Account::Collection => say!("account-collection"),
        Account::Pawnshop => say!("account-pawnshop"),
        Account::Fine => say!("account-fine"),
        Account::Interest => say!("account-interest"),
        Account::Street => say!("account-street"),
    }
}

/// A line as the pay table lists it: "triple".
pub fn line(line: RolledLine) -> Phrase {
    Phrase::of("line", line.into())
}

pub fn lottery_line(line: LotteryLine) -> Phrase {
    match line {
        LotteryLine::Prize(matches) => say!("line-matches", count = matches.0.0),
        LotteryLine::Blank => say!("line-blank"),
    }
}

/// A roll as it is called out: "Pair of threes".
pub fn reading(game: RolledGame, reading: RollReading) -> Phrase {
    let faces = Phrase::of("faces", &reading.face.0.to_string());
    let phrase = match (game, reading.line) {
        (RolledGame::Slots, RolledLine::Nothing) => say!("reading-mismatch"),
        (_, line) => Phrase::of("reading", line.into()),
    };
    phrase.with("faces", faces).with("face", reading.face.0)
}

/// `03 11 24 37 45`
pub fn numbers(numbers: TicketNumbers) -> String {
    numbers.get().map(|number| format!("{number:02}")).join(" ")
}

pub fn suit(suit: Suit) -> Phrase {
    Phrase::of("suit", suit.into())
}

pub fn wolnam_line(line: WolnamLine) -> Phrase {
    Phrase::of("line", line.into())
}

pub fn blackjack_play(play: BlackjackPlay) -> Phrase {
    Phrase::of("blackjack-play", play.name())
}

pub fn blackjack_verdict(verdict: blackjack::Verdict) -> Phrase {
    Phrase::of("blackjack-verdict", verdict.name())
}

/// "17", or "soft 17".
pub fn blackjack_total(total: HandTotal) -> Phrase {
    let soft = total.is_soft() && total.points() < blackjack::BEST;
    if soft {
        say!("blackjack-soft", points = total.points())
    } else {
        Phrase::verbatim(total.points().to_string())
    }
}

pub fn poker_hand(kind: HandKind) -> Phrase {
    Phrase::of("poker-kind", kind.name())
}

pub fn rarity(rarity: Rarity) -> Phrase {
    Phrase::of("rarity", rarity.into())
}

pub fn opponent(opponent: Opponent) -> Phrase {
    Phrase::of("opponent", opponent.name())
}

/// "A, J, Q or K". `None` if there are none.
pub fn any_of(choices: impl IntoIterator<Item = String>) -> Option<Phrase> {
    let mut choices: Vec<String> = choices.into_iter().collect();
    let last = choices.pop()?;
    Some(if choices.is_empty() {
        Phrase::verbatim(last)
    } else {
        say!("any-of", others = choices.join(", "), last = last)
    })
}
