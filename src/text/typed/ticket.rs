//! Lottery numbers: `3 11 24 37 45`, `03-11-24-37-45`, in any order.

use super::{LONGEST_LINE, choice, excerpt, fold, number};
use crate::rules::lottery::{BadNumbers, HIGHEST, PICKS, TicketNumbers};
use crate::text::{Phrase, say};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TicketError {
    /// The word that is not one of the lottery's numbers.
    Unreadable(String),
    Numbers(BadNumbers),
    TooLong,
}

impl From<TicketError> for Phrase {
    fn from(error: TicketError) -> Self {
        let stray = |word: String| say!("typed-ticket-stray", word = word, highest = HIGHEST);
        match error {
            TicketError::Unreadable(word) => stray(word),
            TicketError::Numbers(BadNumbers::OutOfRange(number)) => stray(number.to_string()),
            TicketError::Numbers(BadNumbers::Count(count)) => {
                say!("typed-ticket-count", count = count, picks = PICKS)
            }
            TicketError::Numbers(BadNumbers::Repeated(number)) => {
                say!("typed-ticket-repeated", number = number)
            }
            TicketError::TooLong => say!("amount-too-long"),
        }
    }
}

/// What is asked for at the counter: `None` leaves the numbers to the machine.
pub fn order(text: &str) -> Result<Option<TicketNumbers>, TicketError> {
    const AUTO: &str = "auto automatic random quickpick 자동 자동으로 랜덤";
    if choice::is_one_of(text, AUTO) {
        Ok(None)
    } else {
        read(text).map(Some)
    }
}

pub fn read(text: &str) -> Result<TicketNumbers, TicketError> {
    if text.len() > LONGEST_LINE {
        return Err(TicketError::TooLong);
    }
    let text = fold(text);
    let mut pieces: Vec<&str> = text
        .split(|mark| " ,;/|·_+&#()[]{}\"'번".contains(mark))
        .collect();
    pieces.retain(|piece| !["", "-", ".", "and", "그리고"].contains(piece));
    // Points part the numbers only where nothing else does, so that `1.5 2 3 4` is not five
    // numbers.
    let marks: &[char] = if pieces.len() == 1 {
        &['-', '.']
    } else {
        &['-']
    };
    let mut picks: Vec<u64> = Vec::new();
    let mut after_tens = false;
    for piece in pieces {
        if piece.starts_with('-') {
            return Err(TicketError::Unreadable(excerpt(piece)));
        }
        let words = piece.trim_end_matches('.').split(marks);
        for word in words.filter(|word| !word.is_empty()) {
            // All five run together: `0311243745`.
            if word.len() == 2 * PICKS && word.bytes().all(|digit| digit.is_ascii_digit()) {
                picks.extend((0..PICKS).filter_map(|at| word[2 * at..][..2].parse::<u64>().ok()));
                continue;
            }
            let pick = number::read(word).map_err(|_| TicketError::Unreadable(excerpt(word)))?;
            match picks.last_mut() {
                // "twenty four" and "twenty-four" are one number.
                Some(tens) if after_tens && pick < 10 && word.starts_with(char::is_alphabetic) => {
                    *tens += pick
                }
                _ => picks.push(pick),
            }
            after_tens = word.ends_with("ty") && pick < 100;
        }
    }
    TicketNumbers::try_from(picks).map_err(TicketError::Numbers)
}
