//! The campaign's lessons. The regular takes the player from the dice to the reels and on to the
//! pawnshop. He stays for the first day, and after it until a nudge has won a round.

use std::cmp::Reverse;

use crate::rules::modes::campaign::{CampaignView, numbers};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::rolled::{Faces, RolledGame};
use crate::rules::{Day, Percent, Seen, Table, Won};
use crate::text::{campaign as words, names};
use crate::ui::prelude::*;

/// The tables that he teaches at, with their numbers in the town's menu.
const CLASSROOMS: [(Table, u8); 2] = [(Table::Chinchiro, 1), (Table::Slots, 2)];
/// After so many rounds at a table he tries the next. Half of all throws have no safe win, and a
/// loss costs several stakes, but nearly every spin has one.
const TRIES: u8 = 2;

/// How far the player has come.
#[derive(Debug, Default)]
pub struct Course {
    has_begun: bool,
    has_won_by_nudging: bool,
    /// How many nudges had been made when the last round ended.
    nudges: u32,
}

impl Course {
    /// It has to see the run after every move.
    pub fn follow(&mut self, seen: &Seen) {
        let Some(campaign) = seen.campaign() else {
            return;
        };
        self.has_begun |= campaign.today.day == Day::FIRST;
        if campaign.wager.is_none() {
            let has_won = campaign.today.last_round.is_some_and(|round| !round.lost);
            self.has_won_by_nudging |= has_won && campaign.tallies.nudges > self.nudges;
            self.nudges = campaign.tallies.nudges;
        }
    }

    pub fn has_more(&self, seen: &Seen) -> bool {
        seen.campaign().is_some_and(|campaign| {
            campaign.today.day == Day::FIRST || (self.has_begun && !self.has_won_by_nudging)
        })
    }

    /// The lessons that fit this moment, the most pressing first. Each is given once.
    pub fn lessons(&self, seen: &Seen, place: Place) -> Vec<Phrase> {
        let Some(campaign) = seen.campaign() else {
            return Vec::new();
        };
        match (place, &campaign.nudge_target) {
            (Place::Table(_), Some(NudgeTarget::Faces(..))) => Vec::new(),
            (Place::Table(_), Some(_)) => vec![say!("lesson-cards")],
            (Place::Table(table), None) if campaign.wager.is_none() => {
                self.before_a_stake(seen, campaign, table)
            }
            (Place::Town, _) => self.in_town(seen, campaign),
            (Place::Pawnshop, _) => vec![say!("lesson-shop")],
            _ => Vec::new(),
        }
    }

    /// What to do next, when there is no new lesson. It is said as often as it is needed.
    pub fn prompt(&self, seen: &Seen, place: Place) -> Option<Phrase> {
        let campaign = seen.campaign()?;
        let prompt = match (place, &campaign.nudge_target) {
            (Place::Table(table), Some(NudgeTarget::Faces(..))) => {
                let is_fresh = campaign.seats.get(table).heat == 0;
                (is_fresh || !self.has_won_by_nudging).then(|| advice(campaign))?
            }
            _ if self.has_won_by_nudging || campaign.wager.is_some() => None,
            (Place::Table(table), None) if RolledGame::at(table).is_some() => {
                Some(self.next_step(seen, campaign, table))
            }
            (Place::Town, _) => {
                let next = self.next_classroom(seen, campaign);
                Some(next.map_or(say!("lesson-tomorrow"), |next| {
                    pointing(say!("lesson-go"), next)
                }))
            }
            _ => None,
        };
        Some(prompt?.wording(campaign.tallies.rounds as usize))
    }

    /// Where a safe nudge is still to be had today.
    fn next_classroom(&self, seen: &Seen, campaign: &CampaignView) -> Option<(Table, u8)> {
        let is_usable = |(table, _): &(Table, u8)| {
            let heat = campaign.seats.get(*table).heat;
            let terms = campaign.at(*table);
            let is_done = self.has_won_by_nudging && heat > 0;
            !is_done && heat < terms.safe_pips() && terms.may_bet(seen.purse.cash).is_ok()
        };
        let mut usable = CLASSROOMS.into_iter().filter(is_usable);
        let is_untried = |(table, _): &(Table, u8)| campaign.seats.get(*table).rounds < TRIES;
        let untried = usable.clone().find(is_untried);
        untried.or(usable.next_back().filter(|_| !self.has_won_by_nudging))
    }

    /// Between rounds at `table`: another, or on to somewhere else.
    fn next_step(&self, seen: &Seen, campaign: &CampaignView, table: Table) -> Phrase {
        match self.next_classroom(seen, campaign) {
            Some((next, _)) if next == table => say!("lesson-again"),
            Some(next) => pointing(say!("lesson-move"), next),
            None => say!("lesson-enough"),
        }
    }

    fn before_a_stake(&self, seen: &Seen, campaign: &CampaignView, table: Table) -> Vec<Phrase> {
        let terms = campaign.at(table);
        let is_rolled = RolledGame::at(table).is_some();
        let heat = terms.seat.heat;
        let safe = terms.safe_pips();
        let mut lessons = Vec::new();
        if is_rolled && campaign.tallies.rounds == 0 {
            lessons.push(say!("lesson-stake", hours = campaign.today.hours));
        } else if table == Table::Slots && terms.seat.rounds == 0 && campaign.today.hours > 0 {
            lessons.push(say!("lesson-slots"));
        }
        if heat > 0 {
            let cooling = terms.cooling();
            let lesson = say!("lesson-heat", heat = heat, safe = safe, cooling = cooling);
            lessons.push(lesson);
        }
        if heat > 0 && (safe..numbers().heat.most).contains(&heat) {
            let risk = terms.risk(heat + 1).ratio();
            let crowd = words::percent(terms.crowd(heat + 1));
            lessons.push(say!("lesson-crowd", risk = risk, crowd = crowd));
        }
        if is_rolled && self.has_won_by_nudging {
            lessons.push(self.next_step(seen, campaign, table));
        }
        lessons
    }

    fn in_town(&self, seen: &Seen, campaign: &CampaignView) -> Vec<Phrase> {
        if campaign.tallies.rounds == 0 && campaign.today.day == Day::FIRST {
            return vec![say!("lesson-welcome")];
        }
        if !self.has_won_by_nudging {
            return Vec::new();
        }
        let next = self.next_classroom(seen, campaign);
        let mut lessons = Vec::from_iter(next.map(|next| pointing(say!("lesson-town"), next)));
        let due = campaign.today.due(seen.purse);
        lessons.push(say!("lesson-goal", day = due.day, amount = due.amount));
        lessons.push(say!("lesson-night"));
        lessons
    }
}

/// `lesson`, with the table that it sends the player to.
fn pointing(lesson: Phrase, (table, number): (Table, u8)) -> Phrase {
    lesson
        .with("table", names::table(table))
        .with("number", number)
}

/// One way to leave the faces.
#[derive(Clone, Copy)]
struct Try {
    faces: Faces,
    nudges: u8,
    risk: Percent,
    net: Won,
}

impl Try {
    fn of(campaign: &CampaignView, nudges: Nudges) -> Option<Self> {
        let preview = campaign.preview(nudges).ok()?;
        let NudgeTarget::Faces(_, faces) = preview.nudge_target else {
            return None;
        };
        Some(Self {
            faces,
            nudges: preview.nudges,
            risk: preview.risk,
            net: preview.payout?.net,
        })
    }

    /// Every one that the table allows. Three steps each way reach a triple from any faces.
    fn all(campaign: &CampaignView) -> Vec<Self> {
        let mut all = vec![Nudges::NONE];
        for piece in 0..3 {
            let shifted = |from: Nudges| (-3..=3).map(move |by| from.moved(piece, by));
            all = all.into_iter().flat_map(shifted).collect();
        }
        let tried = all.into_iter().map(|nudges| Self::of(campaign, nudges));
        tried.flatten().collect()
    }

    fn told_in(self, lesson: Phrase) -> Phrase {
        let faces = self.faces.map(|face| face.0.to_string()).join("-");
        lesson.with("faces", faces).with("net", self.net)
    }
}

/// What to do with the faces that have landed.
fn advice(campaign: &CampaignView) -> Option<Phrase> {
    let all = Try::all(campaign);
    let safe = all.iter().filter(|each| each.risk == Percent::ZERO);
    let best = safe.max_by_key(|each| (each.net, Reverse(each.nudges)))?;
    let wins = all.iter().filter(|each| each.net > Won::ZERO);
    let nearest_win = wins.min_by_key(|each| (each.risk, Reverse(each.net)));
    let is_last_round = campaign.today.hours == 0;
    Some(match (best.net > Won::ZERO, best.nudges > 0, nearest_win) {
        (true, true, _) => best.told_in(say!("lesson-nudge")),
        (true, false, _) => say!("lesson-won"),
        (false, true, _) if is_last_round => best.told_in(say!("lesson-soften")),
        (false, _, Some(win)) => {
            let risk = win.risk.ratio();
            win.told_in(say!("lesson-fold", count = win.nudges, risk = risk))
        }
        (false, _, None) => say!("lesson-lost"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Action;
    use crate::rules::modes::campaign::tests::{StagedRun, nudges, was_caught};
    use crate::rules::tests::long_run::{LongRun, STAKE, after, chance_in};
    use crate::text::Lang;

    fn advice_on(landed: &StagedRun) -> Phrase {
        advice(landed.0.seen().campaign().unwrap()).unwrap()
    }

    #[test]
    fn the_lesson_on_the_crowd_gives_the_figures_in_force() {
        let heir = StagedRun::new(1)
            .set("background", "heir".into())
            .heat(Table::Chinchiro, 2);
        let lessons = Course::default().lessons(&heir.0.seen(), Place::Table(Table::Chinchiro));
        let words: String = lessons.iter().map(|each| Lang::En.say(each)).collect();
        let landed = heir.landed(Table::Chinchiro, STAKE, [4, 5, 5]);
        let trials = LongRun::of(&landed.0, &[Action::Confirm(nudges(&[1]))]);
        trials.assert_chance(chance_in(after(&words, "One more nudge")), |trial| {
            was_caught(&trial.events)
        });
        assert!(words.contains("65% more"), "{words}");
    }

    #[test]
    fn a_throw_with_no_safe_win_is_told_its_nearest_risky_one() {
        let landed = StagedRun::new(1).landed(Table::Chinchiro, STAKE, [1, 1, 4]);
        let words = Lang::En.say(&advice_on(&landed));
        assert!(words.contains("1-1-1 takes 3 nudges"), "{words}");
        let trials = LongRun::of(&landed.0, &[Action::Confirm(nudges(&[0, 0, -3]))]);
        trials.assert_chance(chance_in(after(&words, "nudges")), |trial| {
            was_caught(&trial.events)
        });
    }

    #[test]
    fn a_small_win_is_left_alone_only_if_no_safe_nudge_betters_it() {
        let landed = |heat| {
            StagedRun::new(1).heat(Table::Chinchiro, heat).landed(
                Table::Chinchiro,
                STAKE,
                [4, 5, 6],
            )
        };
        assert!(Lang::En.say(&advice_on(&landed(0))).contains("5-5-5"));
        assert_eq!(advice_on(&landed(2)).key(), "lesson-won");
    }
}
