//! Whole months, in which every choice is typed back and every question is asked.

use std::collections::BTreeSet;

use serde_json::Value;

use super::view;
use crate::cli::plain::command::Request;
use crate::cli::plain::parts::hustle::spelling;
use crate::cli::plain::tests::{json_replies, message, request};
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::tests::Monkey;
use crate::rules::{Action, Mode, Run, Seed, Setup};
use crate::text::Lang;
use crate::text::ascii::in_ascii;

const QUESTIONS: &str = "help\nstatus\noptions\nbuild\nshapes\nodds dice\nodds slots\nodds poker\n";

/// Calls `each` before every move of a random player who is kept in funds.
fn play_month(seed: u64, mut each: impl FnMut(&Run, HustleAction)) {
    let edition = Edition::newest();
    let mut backgrounds = edition.backgrounds.ids().cycle();
    let mut setup = Setup::new(Mode::Hustle, Seed(seed));
    setup.hustle = Some(HustleStart {
        background: backgrounds.nth(seed as usize).unwrap(),
        is_first_run: seed == 0,
        ..HustleStart::default()
    });
    let mut run = Run::new(setup);
    let mut monkey = Monkey::new(seed);
    while let Some(Action::Hustle(action)) = monkey.legal(&run) {
        each(&run, action);
        run.apply(&Action::Hustle(action)).unwrap();
        let (game, purse) = run.hustle_mut();
        purse.cash = purse.cash.max(game.due());
        if action == HustleAction::Leave {
            game.tips += 5;
        }
    }
}

#[test]
fn every_move_can_be_typed_as_it_is_spelt_in_both_languages() {
    let mut commands = BTreeSet::new();
    for seed in 0..4 {
        play_month(seed, |run, played| {
            let view = view(run);
            let listed = view.choices().into_iter().map(|choice| choice.action);
            for (action, lang) in listed.chain([played; 2]).zip(Lang::ALL.iter().cycle()) {
                let line = spelling::line(action, &view, *lang);
                let wanted = Request::Act(Action::Hustle(action));
                assert_eq!(request(&line, run), Ok(wanted), "{line}");
                commands.insert(spelling::command_name(action, &view));
            }
        });
    }
    assert!(commands.len() >= 27, "only {commands:?}");
}

#[test]
fn every_moment_is_told_in_both_languages() {
    let mut stages = BTreeSet::new();
    for seed in 0..6 {
        let lang = Lang::ALL[seed as usize % 2];
        play_month(seed, |run, action| {
            let line = spelling::line(action, &view(run), lang);
            let questions = if run.played() % 8 == 0 { QUESTIONS } else { "" };
            let mut input = questions.to_owned();
            if has_preview(action) {
                let (_, arguments) = line.split_once(' ').unwrap_or_default();
                input += &format!("preview {arguments}\nconfirm\n");
            } else {
                input += &line;
            }
            let replies = json_replies(run, lang, &input);
            for reply in &replies {
                assert_eq!(reply["ok"], true, "{input}: {}", message(reply));
                assert_eq!(in_ascii(message(reply)).is_ascii(), lang == Lang::En);
            }
            stages.insert(replies[0]["hustle"]["stage"].as_str().unwrap().to_owned());
            assert_same_money(run, action, replies.last().unwrap());
        });
    }
    for stage in ["street", "night", "shop", "prize", "incident", "draw"] {
        assert!(stages.contains(stage), "no {stage}");
    }
}

fn has_preview(action: HustleAction) -> bool {
    use HustleAction::{Buy, Draw, Pick, Score};
    matches!(action, Score(_) | Draw(_) | Buy(_) | Pick(_))
}

fn assert_same_money(run: &Run, action: HustleAction, reply: &Value) {
    let mut run = run.clone();
    run.apply(&Action::Hustle(action)).unwrap();
    let after = view(&run);
    assert_eq!(reply["cash"], after.purse.cash.0);
    assert_eq!(reply["hustle"]["take"], after.take().0);
    assert_eq!(reply["hustle"]["tips"], after.tips);
}
