//! What holds at every move of a random month, with the tests' own content and with the game's.

use super::{CONTENT, Scene};
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::{Edition, HustleEvent, HustleStart};
use crate::rules::tests::{Monkey, checked};
use crate::rules::{Action, Day, Mode, Percent, Run, Seed, Setup, Won};

/// A run in which a point pays so much that even random play sees the last night.
fn rich_run(seed: u64) -> Scene {
    let edition = Edition::newest();
    let mut content = if seed.is_multiple_of(3) {
        CONTENT.clone()
    } else {
        (*edition).clone()
    };
    for point in content.numbers.points.values_mut() {
        *point = 100_000_000;
    }
    let mut setup = Setup::new(Mode::Hustle, Seed(seed));
    setup.hustle = Some(HustleStart {
        tier: content.tiers.ids().cycle().nth(seed as usize).unwrap(),
        background: content
            .backgrounds
            .ids()
            .cycle()
            .nth(seed as usize)
            .unwrap(),
        is_first_run: seed % 4 == 1,
        ..HustleStart::default()
    });
    let run = Run::with_content(setup, Some(edition.with(content)));
    Scene { run }
}

/// Calls `each` before every move of some random months.
fn at_every_move(months: u64, mut each: impl FnMut(&Scene, &mut Monkey)) {
    let mut last_nights = 0;
    for seed in 0..months {
        let mut scene = rich_run(seed);
        let mut monkey = Monkey::new(seed);
        while let Some(action) = monkey.legal(&scene.run) {
            each(&scene, &mut monkey);
            assert!(checked(&mut scene.run, &action), "{action:?} was refused");
            if action == Action::Hustle(HustleAction::Leave) {
                scene.game().tips += 4;
            }
        }
        last_nights += u64::from(scene.view().day >= Day::LAST);
    }
    assert!(last_nights >= months / 3, "{last_nights} whole months");
}

/// `checked` also holds that money moves only as the events say, and that the run is possible.
#[test]
fn a_refused_move_changes_nothing_and_any_other_keeps_the_books() {
    let mut refused = 0;
    at_every_move(12, |scene, monkey| {
        for _ in 0..3 {
            let wild = monkey.wild(&scene.run);
            refused += u32::from(!checked(&mut scene.run.clone(), &wild));
        }
    });
    assert!(refused > 1_000);
}

#[test]
fn a_save_reopens_equal() {
    at_every_move(6, |scene, _| {
        let save = serde_json::to_string(&scene.run).unwrap();
        assert_eq!(serde_json::from_str::<Run>(&save).unwrap(), scene.run);
    });
}

#[test]
fn every_listed_choice_is_legal_and_pays_what_it_said() {
    at_every_move(6, |scene, _| {
        let before = scene.view();
        let choices = before.choices();
        assert!(!choices.is_empty());
        for choice in choices {
            let mut after = scene.clone();
            let events = after.play(choice.action);
            let Some(said) = choice.appraisal else {
                continue;
            };
            let is_verdict = |event: &&HustleEvent| {
                matches!(
                    event,
                    HustleEvent::Settled { .. } | HustleEvent::Caught { .. }
                )
            };
            let verdict = events.iter().find(is_verdict).unwrap();
            let HustleEvent::Settled { is_won, net, .. } = *verdict else {
                assert!(said.risk > Percent::ZERO);
                continue;
            };
            assert_eq!(after.view().take(), before.take() + net);
            if is_won {
                assert_eq!(net, said.pays);
            } else {
                assert!(net <= Won::ZERO && (said.pays == Won::ZERO || said.win_chance < 1.0));
            }
        }
    });
}

#[test]
fn the_steps_of_a_preview_add_up_to_its_score() {
    at_every_move(6, |scene, _| {
        let view = scene.view();
        for said in view.choices().into_iter().filter_map(|it| it.appraisal) {
            let preview = view.preview(said.play).unwrap();
            assert_eq!(preview.appraisal, said);
            let Some(round) = preview.round else { continue };
            let mut tally = round.base;
            for step in preview.steps {
                tally.add(step.gain);
                assert_eq!(step.tally, tally);
            }
            assert_eq!(tally, said.tally);
        }
    });
}
