//! What to doctor: `dice 1 to 6`, `the kings of the deck`, `주사위의 1을 6으로`.

use crate::cli::plain::refused::{LineError, Refused};
use crate::rules::Refusal;
use crate::rules::action::{PieceSet, Target};
use crate::rules::modes::hustle::state::Doctoring;
use crate::text::say;
use crate::text::typed::{self, Lexicon, choice};

const SETS: &Lexicon<PieceSet> = &[
    (PieceSet::Dice, "dice die chinchiro 주사위 친치로"),
    (PieceSet::Reels, "reels reel slots strips 슬롯 릴"),
    (PieceSet::Deck, "deck cards card 덱 카드"),
];
const RANKS: &Lexicon<u8> = &[
    (1, "a ace 에이스"),
    (11, "j jack 잭"),
    (12, "q queen 퀸"),
    (13, "k king 킹"),
];
const FILLERS: [&str; 10] = ["", "the", "my", "of", "on", "in", "from", "to", "into", "→"];
const PARTICLES: [&str; 6] = ["에서", "으로", "로", "의", "을", "를"];

pub fn read(text: &str, doctoring: Doctoring) -> Result<Target, Refused> {
    let mut sets = Vec::new();
    let mut numbers = Vec::new();
    for word in text.split([' ', ',', ':', '-', '>']) {
        if FILLERS.contains(&word) {
            continue;
        }
        let bare = PARTICLES.iter().find_map(|it| word.strip_suffix(it));
        let spellings = [Some(word), bare, word.strip_suffix('s')];
        let spellings = || spellings.into_iter().flatten();
        if let Some(set) = spellings().find_map(|it| choice::spelt(it, SETS)) {
            sets.push(set);
        } else if let Some(number) = spellings().find_map(number) {
            numbers.push(number);
        } else {
            let why = say!("plain-hustle-bad-target", word = typed::excerpt(word));
            return Err(Refused::new(LineError::BadTarget, why));
        }
    }
    let (set, number, to) = match (&sets[..], &numbers[..]) {
        (&[set], &[number]) => (set, number, None),
        (&[set], &[number, to]) if doctoring == Doctoring::Renumber => (set, number, Some(to)),
        _ => return Err(Refusal::NeedsTarget.into()),
    };
    Ok(Target { set, number, to })
}

/// One too large for any piece reads as 255.
fn number(word: &str) -> Option<u8> {
    let whole = || typed::whole(word).map(|it| it.try_into().unwrap_or(u8::MAX));
    choice::spelt(word, RANKS).or_else(whole)
}
