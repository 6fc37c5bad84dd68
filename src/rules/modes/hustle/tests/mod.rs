//! The rules' tests. They play the small edition in `content`, so balancing the game changes none
//! of their figures.

mod any_play;
mod bosses;
mod challenges;
mod charms;
mod cheating;
mod collection;
mod days;
mod doctoring;
mod endless;
mod feats;
mod first_run;
mod mornings;
mod nights;
pub mod packs;
mod records;
mod scene;
mod shop;
mod tables;
mod tricks;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use scene::Scene;

use super::content::Content;
use super::state::Item;
use crate::rules::action::{HustleAction, RoundPlay};
use crate::rules::cards::Card;
use crate::rules::scoring::{Piece, Ware};
use crate::rules::{Nudges, Places};

static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/rules/modes/hustle/tests/content");
    Content::read(|name| fs::read_to_string(folder.join(name)).unwrap().leak()).unwrap()
});

/// `"5 4 5"`, or `"As 10h"`.
pub fn pieces(text: &str) -> Vec<Piece> {
    let piece = |word: &str| match word.parse() {
        Ok(number) => Piece::plain(number),
        Err(_) => Card::try_from(word.to_owned()).unwrap().into(),
    };
    text.split_whitespace().map(piece).collect()
}

/// The item of any kind that has this id.
fn item(id: &str) -> Item {
    let wares = <Ware as strum::VariantArray>::VARIANTS.iter();
    let mut items = wares.flat_map(|ware| Item::all(*ware, &CONTENT));
    items.find(|item| item.name(&CONTENT) == id).unwrap()
}

fn places(indices: &[usize]) -> Places {
    indices.iter().copied().collect()
}

/// How far each piece is moved, from the first.
fn nudges(shifts: &[i8]) -> Nudges {
    Nudges::try_from(shifts.to_vec()).unwrap()
}

fn score(shifts: &[i8]) -> HustleAction {
    HustleAction::Score(nudges(shifts).into())
}

fn play_cards(indices: &[usize], shifts: &[i8]) -> HustleAction {
    HustleAction::Score(RoundPlay {
        picks: places(indices),
        nudges: nudges(shifts),
    })
}

/// Whether any of `events` fits the pattern.
macro_rules! has {
    ($events:expr, $pattern:pat) => {
        $events.iter().any(|event| matches!(event, $pattern))
    };
}
use has;
