//! Every piece of content, on each screen that shows it.

use rayon::prelude::*;

use crate::app::tests::player::Player;
use crate::app::tests::scenes::hustle::{changed, morning, played, staged};
use crate::app::tests::sizes::faults;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::content::{EditionNumber, acts_wholly_at, can_be_met_at};
use crate::rules::modes::hustle::state::{Item, Shelf, Showdown, Stage};
use crate::rules::modes::hustle::{Edition, HustleStart, Venue};
use crate::rules::scoring::Ware;
use crate::rules::{Mode, Run, Seed, Setup};
use crate::text::hustle::{content, starts};
use crate::text::{Lang, Phrase};

const SIZES: [(u16, u16); 3] = [(40, 12), (80, 24), (120, 32)];

fn edition() -> Edition {
    EditionNumber::NEWEST.into()
}

/// At every size and in both languages nothing is broken, and every word of `wanted` is there.
fn assert_shows(mut player: Player, wanted: &[&Phrase]) {
    for &lang in Lang::ALL {
        player = player.speaking(lang);
        for (width, height) in SIZES {
            let shot = player.shot(width, height);
            let text = shot.text();
            assert_eq!(faults(&player, &shot), [""; 0], "{text}");
            for words in wanted.iter().map(|phrase| lang.say(phrase)) {
                let missing = words.split(' ').find(|word| !text.contains(word));
                assert_eq!(missing, None, "{words}\n{text}");
            }
        }
    }
}

#[test]
fn every_ware_can_be_read_in_full_on_the_shelf() {
    let all = edition();
    let wares = [
        Ware::Charm,
        Ware::Trick,
        Ware::Lesson,
        Ware::Doctoring,
        Ware::Favour,
    ];
    let items: Vec<Item> = wares
        .into_iter()
        .flat_map(|ware| Item::all(ware, &all))
        .collect();
    items.into_par_iter().for_each(|item| {
        let player = staged(|game| {
            let offers = vec![Some(item); 6];
            game.stage = Stage::Shop(Shelf { offers, rerolls: 0 });
        });
        let told = content::item(item, &all);
        assert_shows(player.keys("6"), &[&told.name, &told.does]);
    });
}

#[test]
fn every_twist_is_told_before_the_player_sits_down() {
    let all = edition();
    Vec::from_iter(all.bosses.ids())
        .into_par_iter()
        .for_each(|boss| {
            let fits = |venue: &Venue| acts_wholly_at(&all.bosses[boss].abilities, *venue);
            let venue = Venue::ALL.into_iter().find(fits).unwrap();
            let run = changed(&morning(1, 12), |game| {
                game.stretch.showdown = Showdown::Boss { boss, venue }
            });
            assert_shows(
                Player::resuming(run.clone()).keys("enter"),
                &[&content::boss(boss, &all).does],
            );
            assert_shows(
                Player::resuming(played(run, HustleAction::Sit(venue.table()))),
                &[],
            );
        });
}

#[test]
fn every_job_is_told_before_the_player_sits_down() {
    let all = edition();
    Vec::from_iter(all.jobs.ids())
        .into_par_iter()
        .for_each(|id| {
            let job = &all.jobs[id];
            assert!(can_be_met_at(&job.conditions, Venue::Poker));
            let run = changed(&morning(1, 10), |game| game.jobs[Venue::Poker] = Some(id));
            assert_shows(
                Player::resuming(run.clone()).keys("up"),
                &[&content::job_goal(job)],
            );
            assert_shows(
                Player::resuming(played(run, HustleAction::Sit(Venue::Poker.table()))),
                &[],
            );
        });
}

#[test]
fn every_answer_to_a_morning_event_says_what_it_brings() {
    let all = edition();
    Vec::from_iter(all.incidents.ids())
        .into_par_iter()
        .for_each(|id| {
            for (index, answer) in all.incidents[id].choices.iter().enumerate() {
                let player = staged(|game| game.stage = Stage::Incident(id));
                assert_shows(
                    player.keys(&"down ".repeat(index + 1)),
                    &[&content::answer_outcome(answer)],
                );
            }
        });
}

#[test]
fn every_background_can_be_read_before_it_is_chosen() {
    let all = edition();
    for id in all.backgrounds.ids() {
        let mut player = Player::new().keys("1");
        player.configure(|settings| settings.unlock_all = true);
        let player = player.keys(&"down ".repeat(id.index() + 1));
        assert_shows(player, &[&starts::background(id, &all).does]);
    }
}

#[test]
fn so_can_every_challenge() {
    let all = edition();
    for id in all.challenges.ids() {
        let player = Player::new().keys("1 c").keys(&"down ".repeat(id.index()));
        assert_shows(player.keys("enter"), &[&starts::challenge(id, &all).does]);
    }
}

#[test]
fn a_challenge_that_changes_the_cheats_uses_says_so_of_its_background_too() {
    let all = edition();
    let id = all.challenges.named("clean-hands").unwrap();
    let listed = Player::new().keys("1 c").keys(&"down ".repeat(id.index()));
    let setup = Setup {
        hustle: Some(HustleStart::challenge(id, &all)),
        ..Setup::new(Mode::Hustle, Seed(1))
    };
    let notebook = Player::resuming(Run::new(setup)).keys("tab right end");
    for mut player in [listed, notebook] {
        let screen = player.shot(120, 60).text().to_lowercase();
        assert!(
            screen.contains("3 times a night,") || screen.contains("3 rounds a night,"),
            "{screen}"
        );
        assert!(!screen.contains("once a night"), "{screen}");
    }
}
