//! The lessons of the campaign's first day.

use crate::rules::modes::campaign::{CampaignView, numbers};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::rolled::{Faces, RolledGame};
use crate::rules::{Day, Percent, Seen, Table, Won};
use crate::text::campaign as words;
use crate::ui::prelude::*;

pub fn has_lessons(seen: &Seen) -> bool {
    seen.campaign()
        .is_some_and(|campaign| campaign.today.day == Day::FIRST)
}

/// Those that fit this moment, the most pressing first.
pub fn lessons(seen: &Seen, place: Place) -> Vec<Phrase> {
    let Some(campaign) = seen.campaign() else {
        return Vec::new();
    };
    let due = campaign.today.due(seen.purse);
    let night = say!("lesson-night", day = due.day, amount = due.amount);
    let night = (campaign.today.hours == 0).then_some(night);
    let has_played = campaign.tallies.rounds > 0;
    match (place, &campaign.nudge_target) {
        (Place::Table(_), Some(NudgeTarget::Faces(..))) => vec![advice(campaign)],
        (Place::Table(_), Some(_)) => vec![say!("lesson-cards")],
        (Place::Table(table), None) if campaign.wager.is_none() => {
            before_a_stake(campaign, table).chain(night).collect()
        }
        (Place::Town, _) if has_played => night.into_iter().chain([say!("lesson-town")]).collect(),
        (Place::Town, _) => [say!("lesson-welcome")].into_iter().chain(night).collect(),
        (Place::Pawnshop, _) => vec![say!("lesson-shop")],
        _ => Vec::new(),
    }
}

fn before_a_stake(campaign: &CampaignView, table: Table) -> impl Iterator<Item = Phrase> {
    let mut lessons = Vec::new();
    if campaign.tallies.rounds == 0 && RolledGame::at(table).is_some() {
        lessons.push(say!("lesson-stake", hours = campaign.today.hours));
    }
    let heat = campaign.seats.get(table).heat;
    let safe = campaign.at(table).safe_pips();
    if heat > 0 {
        let cooling = campaign.at(table).cooling();
        lessons.push(say!("lesson-heat", safe = safe, cooling = cooling));
    }
    if heat > 0 && (safe..numbers().heat.most).contains(&heat) {
        let risk = campaign.at(table).risk(heat + 1).ratio();
        let crowd = words::percent(campaign.at(table).crowd(heat + 1));
        lessons.push(say!("lesson-crowd", risk = risk, crowd = crowd));
    }
    lessons.into_iter()
}

/// Points out the best safe win that is one or two nudges away, if there is one.
fn advice(campaign: &CampaignView) -> Phrase {
    if safe_win(campaign, Nudges::NONE).is_some() {
        return say!("lesson-won");
    }
    let next = |from: Nudges| (0..3).flat_map(move |piece| [1, -1].map(|by| from.moved(piece, by)));
    let near = next(Nudges::NONE).flat_map(|first| next(first).chain([first]));
    let Some((net, faces)) = near.filter_map(|nudges| safe_win(campaign, nudges)).max() else {
        return say!("lesson-fold");
    };
    let faces = faces.map(|face| face.0.to_string()).join("-");
    say!("lesson-nudge", faces = faces, net = net)
}

/// The net and the faces after `nudges`, if that is a win and carries no risk.
fn safe_win(campaign: &CampaignView, nudges: Nudges) -> Option<(Won, Faces)> {
    let preview = campaign.preview(nudges).ok()?;
    let NudgeTarget::Faces(_, faces) = preview.nudge_target else {
        return None;
    };
    let net = preview.payout?.net;
    (net > Won::ZERO && preview.risk == Percent::ZERO).then_some((net, faces))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Action;
    use crate::rules::modes::campaign::tests::{StagedRun, nudges, was_caught};
    use crate::rules::tests::long_run::{LongRun, STAKE, after, chance_in};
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
