//! Reading a nudge as it is typed.

use crate::cli::plain::arguments;
use crate::cli::plain::refused::Refused;
use crate::rules::Refusal;
use crate::rules::modes::campaign::CampaignView;
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::poker::PokerRefusal;
use crate::text::say;
use crate::text::typed::{self, Lexicon, choice};

const DIRECTIONS: &Lexicon<i8> = &[
    (1, "up higher raise plus 위 위로 올리기 올려 올림 업"),
    (
        -1,
        "down lower minus 아래 아래로 내리기 내려 내림 밑으로 다운",
    ),
];
const FILLERS: [&str; 11] = [
    "", "by", "and", "to", "the", "die", "reel", "card", "step", "steps", "칸",
];

/// A piece, and which way it was told to go.
#[derive(Clone, Copy)]
struct Push {
    piece: usize,
    direction: i8,
}

/// `3 down`, `1 up 2, 3 down`, `up`, `9h up`; or for dice and reels the faces wanted, `4 4 4`.
pub fn read(text: &str, campaign: &CampaignView) -> Result<Nudges, Refused> {
    let Some(target) = &campaign.nudge_target else {
        return Err(Refusal::NothingToNudge.into());
    };
    if let NudgeTarget::Faces(game, landed) = target
        && let Some(wanted) = wanted_faces(text)
        && wanted.len() == landed.len()
    {
        return shortest_way(&wanted, target, campaign.at(game.table()).wraps());
    }
    let mut nudges = Nudges::NONE;
    for clause in text.split([',', ';']) {
        nudges = add_clause(nudges, clause, target)?;
    }
    Ok(nudges)
}

fn bad_nudge() -> Refused {
    Refused::new("bad-nudge", say!("plain-help-nudge"))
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
fn wanted_faces(text: &str) -> Option<Vec<u64>> {
    text.split([' ', ','])
        .filter(|word| !FILLERS.contains(word))
        .flat_map(|word| word.split('-'))
        .map(unsigned)
        .collect()
}

/// The fewest nudges that bring `target` to the `wanted` faces, going round the end if it `wraps`.
fn shortest_way(wanted: &[u64], target: &NudgeTarget, wraps: bool) -> Result<Nudges, Refused> {
    let highest = target.highest() as i8;
    let mut nudges = Nudges::NONE;
    for (piece, (&to, from)) in wanted.iter().zip(target.pieces()).enumerate() {
        if !(1..=u64::from(target.highest())).contains(&to) {
            return Err(Refusal::OffTheEnd.into());
        }
        let straight = to as i8 - from as i8;
        let around = straight - straight.signum() * highest;
        let by = if wraps && around.abs() < straight.abs() {
            around
        } else {
            straight
        };
        nudges = nudges.moved(piece, by);
    }
    Ok(nudges)
}

/// A clause is pieces, each followed by its direction. The last may be followed by how far, which
/// Korean puts first: `3번 2칸 위`.
fn add_clause(mut nudges: Nudges, clause: &str, target: &NudgeTarget) -> Result<Nudges, Refused> {
    // What has been read since the last direction.
    let mut words = Vec::new();
    let mut steps = None;
    let mut last: Option<Push> = None;
    for word in clause.split(' ').filter(|word| !FILLERS.contains(word)) {
        if let Some(direction) = choice::spelt(word, DIRECTIONS) {
            let piece = match last {
                Some(last) if words.is_empty() => last.piece,
                _ => read_piece(&words.join(" "), target)?,
            };
            nudges = nudges.moved(piece, direction * steps.take().unwrap_or(1));
            last = Some(Push { piece, direction });
            words.clear();
        } else if let Some(count) = word.strip_suffix('칸') {
            steps = Some(read_steps(count)?);
        } else {
            words.push(word);
        }
    }
    let last = last.ok_or_else(bad_nudge)?;
    let steps = match (&words[..], steps) {
        ([], steps) => steps.unwrap_or(1),
        ([word], None) => read_steps(word)?,
        _ => return Err(bad_nudge()),
    };
    // The direction has already moved the piece by one.
    Ok(nudges.moved(last.piece, last.direction * (steps - 1)))
}

fn read_steps(word: &str) -> Result<i8, Refused> {
    match typed::whole(word).map(i8::try_from) {
        Some(Ok(steps)) if steps > 0 => Ok(steps),
        _ => Err(bad_nudge()),
    }
}

/// The index of the piece that `text` names.
fn read_piece(text: &str, target: &NudgeTarget) -> Result<usize, Refused> {
    if let NudgeTarget::Poker(hand) = target {
        // A hand is read out sorted, so its cards go by name.
        let [card] = arguments::cards(text)?[..] else {
            return Err(bad_nudge());
        };
        let index = hand.iter().position(|held| *held == card);
        return Ok(index.ok_or(Refusal::from(PokerRefusal::NotInHand(card)))?);
    }
    let pieces = target.pieces().len();
    if text.is_empty() && pieces == 1 {
        return Ok(0);
    }
    let place = unsigned(text.trim_end_matches(['번', '째'])).ok_or_else(bad_nudge)?;
    let index = arguments::index(place);
    if index >= pieces {
        return Err(Refusal::NoSuchPiece { pieces }.into());
    }
    Ok(index)
}
