//! The cast's lines in town: the loan, the mornings, dice and slots, the lottery shop and the bank.

use super::Speaker::{Host, Lady, Lender, Narrator, Teller};
use super::{Speech, endings};
use crate::rules::bank::BankEvent;
use crate::rules::lottery::LotteryEvent;
use crate::rules::lottery::{Ticket, TicketNumbers};
use crate::rules::tables::rolled::{RolledGame, RolledLine};
use crate::rules::{Day, Event, Seen, Settlement, ShownPieces, Won};
use crate::text::{Phrase, names, say};

pub fn speeches(event: &Event, seen: &Seen) -> Vec<Speech> {
    match event {
        Event::Bank(BankEvent::Signed { cash, debt }) => vec![
            Narrator.says(say!("story-tip")),
            Narrator.says(say!("story-crash")),
            Narrator.says(say!("story-fees", cash = *cash, debt = *debt)),
        ],
        Event::Morning(day) => vec![Lender.says(morning(*day))],
        Event::Settled(settlement) => call(settlement).into_iter().collect(),
        Event::Bank(BankEvent::Owed { amount }) => {
            vec![Narrator.says(say!("story-owed", amount = *amount))]
        }
        Event::Lottery(LotteryEvent::TicketBought(ticket)) => {
            vec![Lady.says(say!("lady-sold", day = ticket.draw_day))]
        }
        Event::Lottery(LotteryEvent::Drawn { draw, tickets }) => {
            vec![Lady.says(draw_result(draw.numbers, tickets))]
        }
        Event::Lottery(LotteryEvent::Claimed {
            prize: Won::ZERO, ..
        }) => vec![Lady.says(say!("lady-claimed-nothing"))],
        Event::Lottery(LotteryEvent::Claimed { prize, .. }) => {
            vec![Lady.says(say!("lady-claimed", prize = *prize))]
        }
        Event::Lottery(LotteryEvent::Expired(ticket)) if ticket.prize() > Won::ZERO => {
            vec![Narrator.says(say!("story-expired", prize = ticket.prize()))]
        }
        Event::Bank(BankEvent::Borrowed { amount }) => {
            vec![Teller.says(say!("teller-lent", amount = *amount))]
        }
        Event::Bank(BankEvent::Repaid { amount, asked }) if amount < asked => {
            vec![Teller.says(say!("teller-cut-down", amount = *amount))]
        }
        Event::Bank(BankEvent::Repaid { amount, .. }) => {
            vec![Teller.says(say!("teller-repaid", amount = *amount))]
        }
        Event::Bank(BankEvent::Collected { amount }) => {
            vec![Narrator.says(say!("story-collected", amount = *amount))]
        }
        Event::Ended(ending) => endings::told(*ending, seen.purse),
        _ => Vec::new(),
    }
}

fn draw_result(numbers: TicketNumbers, tickets: &[Ticket]) -> Phrase {
    let prize: Won = tickets.iter().map(|ticket| ticket.prize()).sum();
    let best = tickets.iter().copied().filter_map(Ticket::matches).max();
    let phrase = match best {
        None => say!("lady-draw-unplayed"),
        Some(_) if prize > Won::ZERO => say!("lady-draw-won", prize = prize),
        Some(matches) if matches.0 == 2 => say!("lady-draw-close"),
        Some(_) => say!("lady-draw-lost"),
    };
    phrase.with("numbers", names::numbers(numbers))
}

/// The lender's message, less polite as the days run out.
fn morning(day: Day) -> Phrase {
    let left = day.days_left();
    let phrase = match left {
        _ if day == Day::FIRST => say!("lender-first"),
        ..=1 => say!("lender-last"),
        2 => say!("lender-eve"),
        3..=6 => say!("lender-rude"),
        7..=13 => say!("lender-curt"),
        14..=21 => say!("lender-cool"),
        22.. => say!("lender-polite"),
    };
    phrase.with("left", left)
}

fn call(settlement: &Settlement) -> Option<Speech> {
    let game = RolledGame::at(settlement.table)?;
    let ShownPieces::Faces(faces) = settlement.shown else {
        return None;
    };
    let reading = game.read(faces);
    let phrase = match (game, reading.line) {
        (_, RolledLine::Pinzoro) => say!("dice-pinzoro"),
        (_, RolledLine::Jackpot) => say!("reels-jackpot"),
        (_, RolledLine::Shigoro) => say!("dice-shigoro"),
        (RolledGame::Chinchiro, RolledLine::Triple) => say!("dice-triple"),
        (RolledGame::Chinchiro, RolledLine::Pair) if settlement.net > Won::ZERO => {
            say!("dice-pair-paid")
        }
        (RolledGame::Chinchiro, RolledLine::Pair) if settlement.net >= -settlement.stake => {
            say!("dice-pair-low")
        }
        (RolledGame::Chinchiro, RolledLine::Pair) => say!("dice-pair-high"),
        (RolledGame::Chinchiro, RolledLine::Run | RolledLine::Nothing) => say!("dice-nothing"),
        (RolledGame::Slots, RolledLine::Triple) => say!("reels-triple"),
        (RolledGame::Slots, RolledLine::Pair) if reading.face.0 == game.sides() => {
            say!("reels-near")
        }
        (RolledGame::Slots, RolledLine::Pair) => say!("reels-pair"),
        (RolledGame::Slots, RolledLine::Run | RolledLine::Nothing) => say!("reels-nothing"),
    };
    let host = Host(settlement.table);
    Some(match reading.line {
        RolledLine::Pinzoro | RolledLine::Jackpot => host.says(phrase),
        _ => host.remarks(phrase),
    })
}

pub fn warnings(seen: &Seen) -> Vec<Phrase> {
    let Some(town) = &seen.town else {
        return Vec::new();
    };
    if seen.ending.is_some() || !seen.has_streets() {
        return Vec::new();
    }
    let mut warnings = Vec::new();
    if seen.purse.clears_debt() {
        warnings.push(say!("warning-clears"));
    }
    let expiring = town.lottery.expiring(town.day);
    if expiring > Won::ZERO {
        warnings.push(say!("warning-expires", prize = expiring));
    }
    if town.day == Day::LAST {
        warnings.push(say!("warning-last-day"));
    }
    warnings
}
