//! Readers for what follows a command on its line.

use super::refused::{LineError, Refused};
use crate::rules::cards::Card;
use crate::rules::lottery::TicketNumbers;
use crate::rules::{Limits, Move, Refusal, Won};
use crate::text::{Phrase, say, typed};

/// Words that may stand among numbers and add nothing, as in `move 2 squares`.
const FILLERS: [&str; 8] = [
    "", "to", "for", "step", "steps", "square", "squares", "joker",
];

/// Refuses any words after a command that takes none.
pub fn nothing(text: &str) -> Result<(), Refused> {
    if text.is_empty() {
        return Ok(());
    }
    let why = say!("plain-extra-words", words = typed::excerpt(text));
    Err(Refused::new(LineError::ExtraWords, why))
}

/// `limits` give words such as `all` and `min` their value.
pub fn amount(text: &str, limits: Limits) -> Result<Won, Refused> {
    match typed::amount::read(text) {
        Ok(amount) => Ok(amount.resolve(limits)),
        Err(error) => Err(Refused::new(LineError::BadAmount, error.against(limits))),
    }
}

/// An amount for the move that is on offer.
pub fn amount_for(text: &str, offer: Move) -> Result<Won, Refused> {
    amount(text, offer.limits.ok_or(Refusal::NotHere)?)
}

pub fn cards(text: &str) -> Result<Vec<Card>, Refused> {
    typed::cards::read(text).map_err(|error| Refused::new(LineError::BadCards, error))
}

/// A lottery ticket's numbers, or `None` to have them picked. `help` answers a line with neither.
pub fn ticket(mut text: &str, help: Phrase) -> Result<Option<TicketNumbers>, Refused> {
    // As in `buy a lottery ticket` and `복권을 자동 구매`.
    for filler in ["ticket", "을", "를", "구매", "구입", "사기"] {
        text = text
            .trim_start_matches(filler)
            .trim_end_matches(filler)
            .trim();
    }
    match typed::ticket::order(text) {
        Ok(numbers) => Ok(numbers),
        Err(_) if text.is_empty() => Err(Refused::new(LineError::BadTicket, help)),
        Err(error) => Err(Refused::new(LineError::BadTicket, error)),
    }
}

/// Small whole numbers, however many there are. One too large for any table reads as 255.
pub fn numbers(text: &str) -> Result<Vec<u8>, Refused> {
    let mut numbers = Vec::new();
    for word in text.split([' ', ',', '번', '칸']) {
        if FILLERS.contains(&word) {
            continue;
        }
        let Some(number) = typed::whole(word) else {
            let why = say!("plain-bad-number", word = typed::excerpt(word));
            return Err(Refused::new(LineError::BadNumber, why));
        };
        numbers.push(u8::try_from(number).unwrap_or(u8::MAX));
    }
    Ok(numbers)
}

/// Exactly `N` places in a list, as indices. `help` answers a line with more or fewer.
pub fn places<const N: usize>(text: &str, help: Phrase) -> Result<[usize; N], Refused> {
    match <[u8; N]>::try_from(numbers(text)?) {
        Ok(numbers) => Ok(numbers.map(index)),
        Err(_) => Err(Refused::new(LineError::BadNumber, help)),
    }
}

/// People count places from 1. There is no place 0, so that becomes one that the rules will refuse.
pub fn index(place: u8) -> usize {
    place.wrapping_sub(1).into()
}
