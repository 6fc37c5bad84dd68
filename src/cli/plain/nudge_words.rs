//! Nudges as they are typed. Each mode says how its pieces are named, and gives the `help` that a
//! line which cannot be read is refused with.

use super::arguments;
use super::refused::{LineError, Refused};
use crate::rules::{Nudges, Refusal};
use crate::text::Phrase;
use crate::text::typed::{self, Lexicon, choice};

const DIRECTIONS: &Lexicon<i8> = &[
    (1, "up higher raise plus 위 위로 올리기 올려 올림 업"),
    (
        -1,
        "down lower minus 아래 아래로 내리기 내려 내림 밑으로 다운",
    ),
];
const FILLERS: [&str; 12] = [
    "", "by", "and", "to", "the", "die", "reel", "card", "ball", "step", "steps", "칸",
];

/// A piece, and which way it was told to go.
#[derive(Clone, Copy)]
struct Push {
    piece: usize,
    direction: i8,
}

pub fn bad_nudge(help: &Phrase) -> Refused {
    Refused::new(LineError::BadNudge, help.clone())
}

/// `3 down`, `1 up 2, 3 down`, `up`, `9h up`. `piece` gives the index of the one that some words
/// name.
pub fn read(
    text: &str,
    help: &Phrase,
    mut piece: impl FnMut(&str) -> Result<usize, Refused>,
) -> Result<Nudges, Refused> {
    let mut nudges = Nudges::NONE;
    for clause in text.split([',', ';']) {
        nudges = add_clause(nudges, clause, help, &mut piece)?;
    }
    Ok(nudges)
}

pub fn has_direction(clause: &str) -> bool {
    let mut words = clause.split(' ');
    words.any(|word| choice::spelt(word, DIRECTIONS).is_some())
}

/// A clause is pieces, each followed by its direction. The last may be followed by how far, which
/// Korean puts first: `3번 2칸 위`.
pub fn add_clause(
    mut nudges: Nudges,
    clause: &str,
    help: &Phrase,
    read_piece: &mut dyn FnMut(&str) -> Result<usize, Refused>,
) -> Result<Nudges, Refused> {
    // What has been read since the last direction.
    let mut words = Vec::new();
    let mut steps = None;
    let mut last: Option<Push> = None;
    for word in clause.split(' ').filter(|word| !FILLERS.contains(word)) {
        if let Some(direction) = choice::spelt(word, DIRECTIONS) {
            let piece = match last {
                Some(last) if words.is_empty() => last.piece,
                _ => read_piece(&words.join(" "))?,
            };
            nudges = nudges.moved(piece, direction * steps.take().unwrap_or(1));
            last = Some(Push { piece, direction });
            words.clear();
        } else if let Some(count) = word.strip_suffix('칸') {
            steps = Some(read_steps(count, help)?);
        } else {
            words.push(word);
        }
    }
    let last = last.ok_or_else(|| bad_nudge(help))?;
    let steps = match (&words[..], steps) {
        ([], steps) => steps.unwrap_or(1),
        ([word], None) => read_steps(word, help)?,
        _ => return Err(bad_nudge(help)),
    };
    // The direction has already moved the piece by one.
    Ok(nudges.moved(last.piece, last.direction * (steps - 1)))
}

fn read_steps(word: &str, help: &Phrase) -> Result<i8, Refused> {
    match typed::whole(word).map(i8::try_from) {
        Some(Ok(steps)) if steps > 0 => Ok(steps),
        _ => Err(bad_nudge(help)),
    }
}

/// The index of one of so many `pieces`, by its place: `2`, `2번`.
pub fn place(text: &str, pieces: usize, help: &Phrase) -> Result<usize, Refused> {
    let place = unsigned(text.trim_end_matches(['번', '째'])).ok_or_else(|| bad_nudge(help))?;
    let index = arguments::index(place);
    if index >= pieces {
        return Err(Refusal::NoSuchPiece { pieces }.into());
    }
    Ok(index)
}

/// Digits alone. `parse` would also take a leading plus, which here means a direction.
fn unsigned<T: std::str::FromStr>(word: &str) -> Option<T> {
    if word.starts_with('+') {
        None
    } else {
        word.parse().ok()
    }
}

/// `4 4 4` or `4-4-4`. A leading minus means a direction, and is not read as a separator.
pub fn wanted_numbers(text: &str) -> Option<Vec<u64>> {
    text.split([' ', ','])
        .filter(|word| !FILLERS.contains(word))
        .flat_map(|word| word.split('-'))
        .map(unsigned)
        .collect()
}

/// The fewest nudges that bring `pieces` to the `wanted` numbers, going round from the `highest`
/// if it `wraps`.
pub fn toward(wanted: &[u64], pieces: &[u8], highest: u8, wraps: bool) -> Result<Nudges, Refused> {
    let mut nudges = Nudges::NONE;
    for (piece, (&to, &from)) in wanted.iter().zip(pieces).enumerate() {
        if !(1..=u64::from(highest)).contains(&to) {
            return Err(Refusal::OffTheEnd.into());
        }
        let straight = to as i8 - from as i8;
        let around = straight - straight.signum() * highest as i8;
        let by = if wraps && around.abs() < straight.abs() {
            around
        } else {
            straight
        };
        nudges = nudges.moved(piece, by);
    }
    Ok(nudges)
}
