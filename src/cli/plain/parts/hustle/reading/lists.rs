//! Tables and items, by their names or by their places in a list.

use super::moment::usage;
use crate::cli::plain::arguments;
use crate::cli::plain::refused::{LineError, Refused};
use crate::rules::modes::hustle::state::Item;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::text::hustle::content;
use crate::text::say;
use crate::text::typed::{self, Lexicon, choice};

/// No name has more words than this.
const LONGEST_NAME: usize = 6;

const TABLES: &Lexicon<Venue> = &[
    (Venue::Chinchiro, "dice chinchiro 주사위 친치로"),
    (Venue::Slots, "slots slot reels 슬롯 슬롯머신"),
    (Venue::Wolnam, "wolnam wolnamppong 월남뽕 월남"),
    (Venue::Blackjack, "blackjack bj 블랙잭"),
    (Venue::Poker, "poker jokerpoker 포커 조커포커"),
];

/// `dice`, `at the dice table`, `슬롯에`.
pub fn venue(text: &str) -> Option<Venue> {
    let words = text.split(' ');
    let words = words.filter(|word| !["down", "at", "to", "the", "table"].contains(word));
    choice::spelt(words.collect::<String>().trim_end_matches('에'), TABLES)
}

/// The index of the one of `items` that `text` begins with, by its name or its place, and the rest
/// of the text. `command` is the one being read.
pub fn listed<'a>(
    text: &'a str,
    items: &[Option<Item>],
    view: &HustleView,
    command: &str,
) -> Result<(usize, &'a str), Refused> {
    let ends = text.match_indices([' ', ',']).map(|(at, _)| at);
    let ends: Vec<usize> = ends.chain([text.len()]).take(LONGEST_NAME).collect();
    let rest_from = |end: usize| text[end..].trim_start_matches([' ', ',']);
    for &end in ends.iter().rev() {
        let name = &text[..end];
        let is_named = |item: Item| {
            choice::is_same(name, item.name(&view.content))
                || choice::is_called(name, &content::item(item, &view.content).name)
                || matches!(item, Item::Lesson(shape) if choice::is_called(name, &content::shape(shape)))
        };
        if let Some(index) = items.iter().position(|item| item.is_some_and(is_named)) {
            return Ok((index, rest_from(end)));
        }
    }
    let first = &text[..ends[0]];
    match arguments::numbers(first).as_deref() {
        Ok(&[place]) => Ok((arguments::index(place), rest_from(ends[0]))),
        Ok(_) => Err(Refused::new(LineError::BadNumber, usage(command))),
        Err(_) => {
            let why = say!("plain-hustle-no-such-name", words = typed::excerpt(text));
            Err(Refused::new(LineError::BadNumber, why))
        }
    }
}
