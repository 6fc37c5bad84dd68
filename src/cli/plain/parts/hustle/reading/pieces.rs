//! Pieces on the table, by their places or, if they are cards, by their names.

use crate::cli::plain::arguments;
use crate::cli::plain::refused::{LineError, Refused};
use crate::rules::scoring::Piece;
use crate::rules::tables::poker::PokerRefusal;
use crate::rules::{Places, Refusal};
use crate::text::say;
use crate::text::typed::choice;

const FILLERS: &str = "and the on die dice reel card cards piece 주사위 다시 던지기 굴리기";

/// `1 3`, `1번 3번`, `all`, `As 10h`: their indices, in the order typed.
pub fn indices(text: &str, pieces: &[Piece]) -> Result<Vec<usize>, Refused> {
    let words = text.split([' ', ',', '째', '에']);
    let words: Vec<&str> = words.filter(|it| !choice::is_one_of(it, FILLERS)).collect();
    if choice::is_one_of(&words.concat(), "all 전부 모두 다") {
        return Ok((0..pieces.len()).collect());
    }
    let has_cards = pieces.iter().any(|piece| piece.suit.is_some());
    match arguments::numbers(&words.join(" ")) {
        Ok(places) => by_place(&places, pieces.len()),
        Err(_) if has_cards => by_name(text, pieces),
        Err(refused) => Err(refused),
    }
}

pub fn places(text: &str, pieces: &[Piece]) -> Result<Places, Refused> {
    Ok(indices(text, pieces)?.into_iter().collect())
}

fn by_place(places: &[u8], pieces: usize) -> Result<Vec<usize>, Refused> {
    let mut indices = Vec::new();
    for &place in places {
        let index = arguments::index(place);
        if index >= pieces {
            return Err(Refusal::NoSuchPiece { pieces }.into());
        }
        // Most likely these are the numbers that the pieces show.
        if indices.contains(&index) {
            let why = say!("plain-hustle-place-twice", place = place);
            return Err(Refused::new(LineError::BadNumber, why));
        }
        indices.push(index);
    }
    Ok(indices)
}

/// Of two cards that are the same, the name means the first.
fn by_name(text: &str, pieces: &[Piece]) -> Result<Vec<usize>, Refused> {
    let index_of = |card| {
        let index = pieces.iter().position(|piece| piece.card() == Some(card));
        index.ok_or_else(|| Refusal::from(PokerRefusal::NotInHand(card)).into())
    };
    arguments::cards(text)?.into_iter().map(index_of).collect()
}
