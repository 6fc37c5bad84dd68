//! The Hustle's JSON. Its names are kept for ever.

mod choices;
mod events;
mod standing;
mod tables;
mod wares;

pub use choices::{choices, trial};
pub use events::event;
pub use standing::standing;
pub use tables::tabletop;

use crate::cli::plain::json::{Object, object};
use crate::rules::Percent;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::judge::Appraisal;
use crate::rules::modes::hustle::state::{Doctoring, Item};
use crate::rules::scoring::Piece;
use crate::text::Lang;
use crate::text::hustle::content::Described;

/// 1 for 100%.
fn share(percent: Percent) -> f64 {
    hundredths(percent.0.into())
}

fn hundredths(count: u64) -> f64 {
    count as f64 / 100.0
}

/// Places are counted from 1, as commands count them.
fn places(indices: impl IntoIterator<Item = usize>) -> Vec<usize> {
    indices.into_iter().map(|index| index + 1).collect()
}

/// A number, and a `card` and a `mark` only where it has them.
fn piece(piece: Piece, view: &HustleView) -> Object {
    let card = piece.card().map(|card| object!(card = card));
    let mark = piece.mark.map(|mark| {
        let mark = Item::Doctoring(Doctoring::Mark(mark));
        object!(mark = mark.name(&view.content))
    });
    object!(number = piece.number)
        .and(card.unwrap_or_default())
        .and(mark.unwrap_or_default())
}

fn pieces<'a>(all: impl IntoIterator<Item = &'a Piece>, view: &HustleView) -> Vec<Object> {
    all.into_iter().map(|each| piece(*each, view)).collect()
}

fn described(id: &str, thing: &Described, lang: Lang) -> Object {
    object!(
        id = id,
        name = lang.say(&thing.name),
        description = lang.say(&thing.does)
    )
}

/// The figures that a choice, a preview and a settled round all have.
fn score(appraisal: &Appraisal) -> Object {
    object!(
        shape = appraisal.shape,
        chips = appraisal.tally.chips,
        mult = hundredths(appraisal.tally.mult.hundredths),
        crowd = share(appraisal.crowd),
        nudges = appraisal.nudges,
        heat = appraisal.heat,
        tips = appraisal.tips
    )
}
