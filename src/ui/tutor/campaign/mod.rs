//! The campaign's lessons. The regular takes the player from the dice to the reels and on to the
//! pawnshop. He stays for the first day, and after it until a nudge has won a round.

mod advice;

use crate::rules::modes::campaign::{CampaignView, numbers};
use crate::rules::nudge::NudgeTarget;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Day, Seen, Table};
use crate::text::names;
use crate::ui::prelude::*;
use advice::advice;

/// The tables that he teaches at.
const TABLES: [Table; 2] = [Table::Chinchiro, Table::Slots];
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
                let next = self.next_table(seen, campaign);
                Some(next.map_or(say!("lesson-tomorrow"), |next| {
                    with_table(say!("lesson-go"), next, seen)
                }))
            }
            _ => None,
        };
        Some(prompt?.wording(campaign.tallies.rounds as usize))
    }

    /// Where a safe nudge is still to be had today.
    fn next_table(&self, seen: &Seen, campaign: &CampaignView) -> Option<Table> {
        let is_usable = |table: &Table| {
            let heat = campaign.seats.get(*table).heat;
            let terms = campaign.at(*table);
            let is_done = self.has_won_by_nudging && heat > 0;
            !is_done && heat < terms.safe_pips() && terms.may_bet(seen.purse.cash).is_ok()
        };
        let mut usable = TABLES.into_iter().filter(is_usable);
        let is_untried = |table: &Table| campaign.seats.get(*table).rounds < TRIES;
        let untried = usable.clone().find(is_untried);
        untried.or(usable.next_back().filter(|_| !self.has_won_by_nudging))
    }

    /// Between rounds at `table`: another, or on to somewhere else.
    fn next_step(&self, seen: &Seen, campaign: &CampaignView, table: Table) -> Phrase {
        match self.next_table(seen, campaign) {
            Some(next) if next == table => say!("lesson-again"),
            Some(next) => with_table(say!("lesson-move"), next, seen),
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
            let crowd = terms.crowd(heat + 1);
            lessons.push(say!("lesson-crowd", risk = risk, crowd = crowd));
        }
        if is_rolled && self.has_won_by_nudging {
            lessons.push(self.next_step(seen, campaign, table));
        }
        lessons
    }

    fn in_town(&self, seen: &Seen, campaign: &CampaignView) -> Vec<Phrase> {
        if campaign.tallies.rounds == 0 && campaign.today.day == Day::FIRST {
            let dice = Place::Table(Table::Chinchiro).menu_number(seen);
            return vec![say!("lesson-welcome", number = dice)];
        }
        if !self.has_won_by_nudging {
            return Vec::new();
        }
        let next = self.next_table(seen, campaign);
        let mut lessons =
            Vec::from_iter(next.map(|next| with_table(say!("lesson-town"), next, seen)));
        let due = campaign.today.due(seen.purse);
        let goal = say!("lesson-goal", day = due.day, amount = due.amount);
        lessons.push(goal.with("number", Place::Pawnshop.menu_number(seen)));
        lessons.push(say!("lesson-night"));
        lessons
    }
}

/// `lesson`, with the table that it sends the player to.
fn with_table(lesson: Phrase, table: Table, seen: &Seen) -> Phrase {
    lesson
        .with("table", names::table(table))
        .with("number", Place::Table(table).menu_number(seen))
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
