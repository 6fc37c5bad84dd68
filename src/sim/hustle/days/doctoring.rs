//! Which pieces to doctor. There are too many targets to rehearse each, so one is picked by how
//! much its number is used.

use crate::rules::action::{PieceSet, Target};
use crate::rules::modes::hustle::state::Doctoring;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::sim::best::Best;
use crate::sim::hustle::plan::mean_pay;
use crate::sim::hustle::valuing::{Forecaster, Strength, ordinary};

pub fn likely_target(
    view: &HustleView,
    forecaster: &mut Forecaster,
    doctoring: Doctoring,
) -> Option<Target> {
    let strength = forecaster.strength(view);
    let set = best_set(view, &strength, doctoring)?;
    let pieces = view.build.kit.rows(set).concat();
    let uses = uses(&ordinary(view), forecaster, &strength, set);
    let count = |number: u8| pieces.iter().filter(|it| it.number == number).count() as f32;
    let each = |number: &u8| uses[usize::from(*number)] / count(*number);
    let mut numbers: Vec<u8> = (1..=set.highest()).filter(|it| count(*it) > 0.0).collect();
    numbers.sort_by(|one, other| each(one).total_cmp(&each(other)));
    let to = numbers
        .last()
        .copied()
        .filter(|_| doctoring == Doctoring::Renumber);
    match doctoring {
        Doctoring::Renumber | Doctoring::Remove => {}
        Doctoring::Copy => numbers.reverse(),
        Doctoring::Mark(_) => {
            numbers.retain(|number| {
                pieces
                    .iter()
                    .any(|it| it.number == *number && it.mark.is_none())
            });
            numbers.reverse();
        }
    }
    let mut targets = numbers.into_iter().map(|number| Target { set, number, to });
    let kit = &view.build.kit;
    targets.find(|target| {
        kit.doctored(doctoring, *target, &view.content.numbers)
            .is_ok()
    })
}

/// The one in which a doctoring touches most of the income. Anything but a mark would shuffle
/// the samples of the reels and the deck, whose luck would then hide what it does.
fn best_set(view: &HustleView, strength: &Strength, doctoring: Doctoring) -> Option<PieceSet> {
    let sets: &[PieceSet] = match doctoring {
        Doctoring::Mark(_) => &PieceSet::ALL,
        _ if strength.takes[Venue::Chinchiro] < strength.income => &[],
        Doctoring::Renumber | Doctoring::Copy | Doctoring::Remove => &[PieceSet::Dice],
    };
    let mut best = Best::new();
    for &set in sets {
        let venues = Venue::ALL.into_iter().filter(|venue| venue.set() == set);
        let income: f32 = venues
            .map(|it| strength.takes[it] * strength.shares[it])
            .sum();
        let changed = view.content.numbers.kit.doctoring[&set].pieces;
        let row = view.build.kit.rows(set)[0].len();
        best.consider(income * changed as f32 / row as f32, set);
    }
    best.choice()
}

/// How much of the pay each number has a part in, by the number.
fn uses(
    view: &HustleView,
    forecaster: &mut Forecaster,
    strength: &Strength,
    set: PieceSet,
) -> Vec<f32> {
    let mut uses = vec![0.0; usize::from(set.highest()) + 1];
    for venue in Venue::ALL.into_iter().filter(|venue| venue.set() == set) {
        let samples = forecaster.appraiser.samples(view, venue);
        for attempt in samples.iter().flat_map(|sample| &sample.attempts) {
            let pay = mean_pay(&attempt.appraisal) * strength.shares[venue];
            for placed in attempt.round().into_iter().flat_map(|round| &round.scored) {
                if let Some(sum) = uses.get_mut(usize::from(placed.piece.number)) {
                    *sum += pay;
                }
            }
        }
    }
    uses
}
