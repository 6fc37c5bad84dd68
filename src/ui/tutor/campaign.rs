//! The lessons of the campaign's first day.

use crate::rules::modes::campaign::{CampaignView, numbers};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Day, Seen, Won};
use crate::text::{Phrase, campaign as words, say};
use crate::ui::Place;

pub fn has_lessons(seen: &Seen) -> bool {
    seen.campaign()
        .is_some_and(|campaign| campaign.day == Day::FIRST)
}

/// Those that fit this moment, the most pressing first.
pub fn lessons(seen: &Seen, place: Place) -> Vec<Phrase> {
    let Some(campaign) = seen.campaign() else {
        return Vec::new();
    };
    let due = campaign.due(seen.purse);
    let played = campaign.tallies.rounds > 0;
    let night =
        (campaign.hours == 0).then(|| say!("lesson-night", day = due.day, amount = due.amount));
    let fitting = match (place, &campaign.nudge_target) {
        (Place::Table(_), Some(NudgeTarget::Faces(..))) => vec![Some(advice(campaign))],
        (Place::Table(_), Some(_)) => vec![Some(say!("lesson-cards"))],
        (Place::Table(table), None) if campaign.wager.is_none() => {
            let pips = campaign.seat(table).heat;
            let risk = campaign.risk(table, pips + 1).ratio();
            let crowd = words::percent(campaign.crowd(table, pips + 1));
            vec![
                (!played && RolledGame::at(table).is_some())
                    .then(|| say!("lesson-stake", hours = campaign.hours)),
                (pips > 0).then(|| {
                    say!(
                        "lesson-heat",
                        safe = campaign.safe_pips(table),
                        cooling = campaign.cooling(table)
                    )
                }),
                (pips > 0 && (campaign.safe_pips(table)..numbers().heat.most).contains(&pips))
                    .then(|| say!("lesson-crowd", risk = risk, crowd = crowd)),
                night,
            ]
        }
        (Place::Town, _) => vec![
            (!played).then(|| say!("lesson-welcome")),
            night,
            played.then(|| say!("lesson-town")),
        ],
        (Place::Pawnshop, _) => vec![Some(say!("lesson-shop"))],
        _ => Vec::new(),
    };
    fitting.into_iter().flatten().collect()
}

/// Points out the best safe win that is one or two nudges away, if there is one.
fn advice(campaign: &CampaignView) -> Phrase {
    let steps =
        |from: Nudges| (0..3).flat_map(move |piece| [1, -1].map(|by| from.moved(piece, by)));
    let won = |nudges| {
        let preview = campaign
            .preview(nudges)
            .ok()
            .filter(|preview| preview.risk.0 == 0)?;
        let NudgeTarget::Faces(_, faces) = preview.nudge_target else {
            return None;
        };
        Some((
            preview.payout?.net,
            faces.map(|face| face.0.to_string()).join("-"),
        ))
        .filter(|(net, _)| *net > Won::ZERO)
    };
    match steps(Nudges::NONE)
        .flat_map(|first| steps(first).chain([first]))
        .filter_map(won)
        .max()
    {
        _ if won(Nudges::NONE).is_some() => say!("lesson-won"),
        Some((net, faces)) => say!("lesson-nudge", faces = faces, net = net),
        None => say!("lesson-fold"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::modes::campaign::tests::{StagedRun, nudges, was_caught};
    use crate::rules::tests::long_run::{LongRun, STAKE, after, chance_in};
    use crate::rules::{Action, Table};
    use crate::text::Lang;
    use crate::ui::tutor::Tutor;

    #[test]
    fn the_lesson_on_the_crowd_gives_the_figures_in_force() {
        let heir = StagedRun::new(1)
            .set("background", "heir".into())
            .heat(Table::Chinchiro, 2);
        let seen = heir.0.seen();
        let mut tutor = Tutor::default();
        let lessons = std::iter::from_fn(|| tutor.lesson(&seen, Place::Table(Table::Chinchiro)));
        let words: String = lessons.map(|lesson| Lang::En.say(&lesson.phrase)).collect();
        let landed = heir.landed(Table::Chinchiro, STAKE, [4, 5, 5]);
        let trials = LongRun::of(&landed.0, &[Action::Confirm(nudges(&[1]))]);
        trials.assert_chance(chance_in(after(&words, "One more pip")), |trial| {
            was_caught(&trial.events)
        });
        assert!(words.contains("65% more"), "{words}");
    }
}
