//! The cast's lines in town: the loan, the mornings, dice and slots, the lottery shop and the bank.

use super::Speaker::{Host, Lady, Lender, Narrator, Teller};
use super::Speech;
use crate::rules::lottery::Ticket;
use crate::rules::tables::rolled::{RolledGame, RolledLine};
use crate::rules::{Day, Ending, Event, Seen, Settlement, ShownPieces, Won};
use crate::text::{Phrase, names, say};

pub fn speeches(event: &Event, seen: &Seen) -> Vec<Speech> {
    match event {
        Event::Signed { cash, debt } => vec![
            Narrator.says(say!("story-tip")),
            Narrator.says(say!("story-crash")),
            Narrator.says(say!("story-fees", cash = *cash, debt = *debt)),
        ],
        Event::Morning(day) => vec![Lender.says(morning(*day))],
        Event::Settled(settlement) => call(settlement).into_iter().collect(),
        Event::Owed { amount } => vec![Narrator.says(say!("story-owed", amount = *amount))],
        Event::TicketBought(ticket) => vec![Lady.says(say!("lady-sold", day = ticket.draw_day))],
        Event::Drawn { draw, tickets } => {
            let numbers = names::numbers(draw.numbers);
            let prize: Won = tickets.iter().map(|ticket| ticket.prize()).sum();
            let best = tickets.iter().copied().filter_map(Ticket::matches).max();
            vec![Lady.says(match best.map(|matches| matches.0) {
                None => say!("lady-draw-unplayed", numbers = numbers),
                Some(_) if prize > Won::ZERO => {
                    say!("lady-draw-won", numbers = numbers, prize = prize)
                }
                Some(2) => say!("lady-draw-close", numbers = numbers),
                Some(_) => say!("lady-draw-lost", numbers = numbers),
            })]
        }
        Event::Claimed {
            prize: Won::ZERO, ..
        } => vec![Lady.says(say!("lady-claimed-nothing"))],
        Event::Claimed { prize, .. } => vec![Lady.says(say!("lady-claimed", prize = *prize))],
        Event::Expired(ticket) if ticket.prize() > Won::ZERO => {
            vec![Narrator.says(say!("story-expired", prize = ticket.prize()))]
        }
        Event::Borrowed { amount } => vec![Teller.says(say!("teller-lent", amount = *amount))],
        Event::Repaid { amount, asked } if amount < asked => {
            vec![Teller.says(say!("teller-cut-down", amount = *amount))]
        }
        Event::Repaid { amount, .. } => vec![Teller.says(say!("teller-repaid", amount = *amount))],
        Event::Collected { amount } => {
            vec![Narrator.says(say!("story-collected", amount = *amount))]
        }
        Event::Ended(ending) => farewell(*ending, seen),
        _ => Vec::new(),
    }
}

/// The lender's message, less polite as the days run out.
fn morning(day: Day) -> Phrase {
    let left = day.until(Day::LAST) + 1;
    match left {
        _ if day == Day::FIRST => say!("lender-first"),
        ..=1 => say!("lender-last"),
        2..=6 => say!("lender-rude"),
        7..=13 => say!("lender-curt"),
        14..=21 => say!("lender-cool"),
        22.. => say!("lender-polite"),
    }
    .with("left", left)
}

fn call(settlement: &Settlement) -> Option<Speech> {
    let (Some(game), ShownPieces::Faces(faces)) =
        (RolledGame::at(settlement.table), &settlement.shown)
    else {
        return None;
    };
    let reading = game.read(*faces);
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
    Some(Host(settlement.table).says(phrase))
}

fn farewell(ending: Ending, seen: &Seen) -> Vec<Speech> {
    let (first, second) = match ending {
        Ending::Declined => (say!("end-declined-lender"), say!("end-declined")),
        Ending::Free => (
            say!("end-free-lender"),
            say!("end-free", cash = seen.purse.cash),
        ),
        Ending::Collected => (
            say!("end-collected-lender", debt = seen.purse.debt),
            say!("end-collected"),
        ),
        Ending::Ruined => (
            say!("end-ruined-lender"),
            say!("end-ruined", debt = seen.purse.debt),
        ),
        _ => return Vec::new(),
    };
    vec![Lender.says(first), Narrator.says(second)]
}

pub fn warnings(seen: &Seen) -> Vec<Phrase> {
    let Some(town) = seen.town.as_ref().filter(|_| seen.ending.is_none()) else {
        return Vec::new();
    };
    let expiring = town.lottery.expiring(town.day);
    let clears = seen.purse.clears_debt().then(|| say!("warning-clears"));
    let expires = (expiring > Won::ZERO).then(|| say!("warning-expires", prize = expiring));
    let last = (town.day == Day::LAST).then(|| say!("warning-last-day"));
    [clears, expires, last].into_iter().flatten().collect()
}
