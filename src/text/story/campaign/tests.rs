use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::rules::modes::campaign::{Background, HouseRule, Incident, TABLES, Tier, has_nudge};
use crate::rules::purse::Purse;
use crate::rules::tests::Monkey;
use crate::rules::{Action, Mode, Run, Seed, Setup};
use crate::text::{Lang, story};

fn signed(seed: u64) -> Run {
    let mut run = Run::new(Setup::new(Mode::Campaign, Seed(seed)));
    run.apply(&Action::Yes).unwrap();
    run
}

fn assert_each_its_own(phrases: impl IntoIterator<Item = Phrase>) {
    let phrases: Vec<_> = phrases.into_iter().collect();
    for lang in Lang::ALL {
        let said: BTreeSet<_> = phrases.iter().map(|phrase| lang.say(phrase)).collect();
        assert_eq!(said.len(), phrases.len());
    }
}

#[test]
fn every_choice_house_rule_and_table_has_its_own_line() {
    let standing = Standing::new(Background::default(), Tier::FIRST);
    let mut all = Vec::new();
    for incident in Incident::all() {
        for (at, choice) in incident.choices.iter().enumerate() {
            let answer = Answer {
                incident,
                choice: at,
                day: Day::FIRST,
            };
            let ways = if choice.gamble.is_some() {
                vec![Some(true), Some(false)]
            } else {
                vec![None]
            };
            all.extend(
                ways.into_iter()
                    .map(|lucky| CampaignEvent::Chose { answer, lucky }),
            );
        }
    }
    all.extend(HouseRule::all().map(|house_rule| CampaignEvent::NewPeriod {
        period: standing.today.period(),
        house_rule,
    }));
    let caught = |table| CampaignEvent::Caught {
        table,
        penalty: standing.at(table).penalty(Won(100)),
    };
    all.extend(
        TABLES
            .into_iter()
            .filter(|table| has_nudge(*table))
            .map(caught),
    );
    for period in &numbers().periods {
        let due = Due {
            day: period.last_day,
            mark: period.mark,
            amount: Won(100),
            short: Won::ZERO,
        };
        all.push(CampaignEvent::Collector {
            due,
            verdict: Collection::Met,
        });
    }
    assert_each_its_own(all.iter().map(|event| on_event(event).unwrap().phrase));
}

#[test]
fn every_ending_of_the_campaign_has_its_own_scene() {
    let seen = signed(1).seen();
    let own = Ending::VARIANTS
        .iter()
        .skip_while(|ending| **ending != Ending::Ghost)
        .take_while(|ending| **ending != Ending::Swallowed);
    let scenes = own
        .chain(&[Ending::Free, Ending::Collected, Ending::Ruined])
        .flat_map(|ending| {
            let scene = story::lines::speeches(&Event::Ended(*ending), &seen);
            assert_eq!(
                scene.last().unwrap().phrase.key(),
                format!("end-{}", ending.name())
            );
            scene
        });
    assert_each_its_own(scenes.map(|speech| speech.phrase));
}

#[test]
fn every_beat_is_told_on_its_day_however_the_run_has_gone() {
    let mut standing = signed(1).seen().campaign().cloned().unwrap().standing;
    let purse = |cash| Purse {
        cash: Won(cash),
        debt: Won(50_000_000),
        ..Purse::default()
    };
    let ways = [
        (0, 0, 0, purse(0)),
        (5, 0, 1, purse(60_000_000)),
        (5, 2, 0, purse(0)),
        (5, 2, 99, purse(0)),
    ];
    for (day, (nudges, caught, regard, purse)) in
        (1..=Day::LAST.0).flat_map(|day| ways.map(|way| (day, way)))
    {
        let tallies = &mut standing.tallies;
        tallies.nudges = nudges;
        tallies.caught = caught;
        tallies.goodwill = regard;
        tallies.obligation = regard;
        standing.today.day = Day(day);
        standing.today.behind = caught > 0;
        let told = month::morning(&standing, purse);
        assert!(
            told.len() <= 2 && month::scene_of_day(&standing).is_none_or(|scene| scene == told),
            "day {day}: {told:?}"
        );
        assert_each_its_own(told.into_iter().map(|speech| speech.phrase));
    }
}

#[test]
fn a_round_has_one_speech_at_most() {
    let mut caught = 0;
    for seed in 0..40 {
        let mut run = signed(seed);
        let mut monkey = Monkey::new(seed);
        while let Some(action) = monkey.legal(&run) {
            let events = run.apply(&action).unwrap();
            let seen = run.seen();
            let said: Vec<_> = events
                .iter()
                .flat_map(|event| story::lines::speeches(event, &seen))
                .collect();
            // Saying a phrase checks that its message and arguments exist.
            for lang in Lang::ALL {
                for speech in &said {
                    lang.say(&speech.phrase);
                }
            }
            if matches!(action, Action::Confirm(_)) && seen.ending.is_none() {
                // A new debt and a lost charm are news of their own.
                let keys = said.iter().map(|speech| speech.phrase.key());
                let remarks = keys.filter(|key| !["story-owed", "story-pardoned"].contains(key));
                assert!(remarks.count() <= 1, "{said:?}");
                caught += said
                    .iter()
                    .filter(|speech| speech.phrase.key().starts_with("story-caught"))
                    .count();
            }
        }
    }
    assert!(caught > 0);
}

#[test]
fn a_collection_is_warned_of_when_near_and_on_its_night() {
    let mut seen = signed(1).seen();
    let last = numbers().periods[0].last_day.0;
    let mut warned = |day, cash| {
        let mut campaign = seen.campaign().cloned().unwrap();
        campaign.standing.today.day = Day(day);
        seen.in_force = std::sync::Arc::new(campaign);
        seen.purse.cash = Won(cash);
        story::warnings(&seen)
            .first()
            .map(|warning| warning.key().to_owned())
            .unwrap_or_default()
    };
    assert_eq!(warned(last - WARNING_NIGHTS - 1, 0), "");
    assert_eq!(warned(last - WARNING_NIGHTS, 0), "warning-short");
    assert_eq!(warned(last - 1, 40_000_000), "");
    assert_eq!(warned(last, 0), "warning-short-tonight");
    assert_eq!(warned(last, 40_000_000), "warning-due-tonight");
}
