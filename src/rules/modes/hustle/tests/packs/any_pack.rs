//! Whatever a pack says, it is refused or else it can be played to an ending.

use rayon::prelude::*;

use super::generated::Author;
use super::{run_with, with};
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::Edition;
use crate::rules::tests::{Monkey, checked};
use crate::rules::{Action, Day, Run, Table, Won};

/// No run that picks from its choices at random needs as many.
const MOST_MOVES: u64 = 20_000;

/// How many packs each test makes. `PACKS=5000` in the environment searches further.
pub fn count(usual: u64) -> u64 {
    std::env::var("PACKS").map_or(usual, |count| count.parse().unwrap())
}

/// Returns the day that it ended on.
fn play_out(content: &Edition, seed: u64) -> Day {
    let mut run = run_with(content, seed);
    let mut monkey = Monkey::new(seed);
    while let Some(action) = monkey.legal(&run) {
        assert!(checked(&mut run, &action), "pack {seed}: {action:?}");
        assert!(run.played() < MOST_MOVES, "pack {seed} does not end");
    }
    assert!(run.ending().is_some(), "pack {seed} has no move");
    let stored = serde_json::to_string(&run).unwrap();
    assert!(serde_json::from_str::<Run>(&stored).unwrap() == run);
    run.seen().hustle().unwrap().day
}

#[test]
fn a_pack_at_its_limits_is_played_to_an_ending() {
    let days = (0..count(40)).into_par_iter().map(|seed| {
        let content = Edition::newest().with_pack(Author::new(seed).pack());
        play_out(&content.unwrap(), seed)
    });
    assert!(days.filter(|day| *day >= Day::LAST).count() >= 5);
}

#[test]
fn a_spoilt_pack_is_refused_on_a_line_that_it_has_or_else_can_be_played() {
    let is_refused = |seed: &u64| {
        let mut author = Author::new(*seed);
        let mut pack = author.pack();
        author.spoil(&mut pack);
        let mistakes = match Edition::newest().with_pack(pack.clone()) {
            Ok(content) => return play_out(&content, *seed) < Day::FIRST,
            Err(mistakes) => mistakes,
        };
        for mistake in &mistakes {
            let text = &pack.files[mistake.file.as_ref().unwrap()];
            assert!(mistake.line <= text.split('\n').count(), "{mistake:?}");
        }
        !mistakes.is_empty()
    };
    assert!((0..count(150)).into_par_iter().filter(is_refused).count() >= 100);
}

/// A challenge that starts with five of these, on the dice.
fn holding_five(abilities: &str) -> Run {
    let charm =
        |nth| format!("[[entry]]\nid = 'c{nth}'\nrarity = 'rare'\nabilities = {abilities}\n");
    let content = with("charms.toml", &String::from_iter((0..5).map(charm))).unwrap();
    let challenge = "[[entry]]\nid = 'it'\ntier = 4\nbackground = 'clerk'\n\
                     charms = ['c0', 'c1', 'c2', 'c3', 'c4']";
    let content = content.with_pack(super::pack(&[("challenges.toml", challenge)]));
    let mut run = run_with(&content.unwrap(), 1);
    run.apply(&Action::Hustle(HustleAction::Sit(Table::Chinchiro)))
        .unwrap();
    run
}

#[test]
fn loops_repeats_and_huge_numbers_meet_their_caps() {
    let preview = |abilities| {
        let seen = holding_five(abilities).seen();
        seen.hustle().unwrap().preview(Default::default()).unwrap()
    };
    let plain = preview("[]");
    let copies = preview("[{ on = 'always', do = [{ copy = 'left' }, { copy = 'right' }] }]");
    assert_eq!(copies.appraisal.pays, plain.appraisal.pays);
    let repeats =
        preview("[{ on = { scored = 'any' }, do = ['again', 'again', 'again', 'again'] }]");
    assert_eq!(repeats.steps.len(), plain.steps.len() * 10);
    let carried = preview("[{ on = 'always', do = [{ carry = 7 }, { carry = 7 }] }]");
    assert_eq!(carried.steps.len(), plain.steps.len() + 4);
    let huge = preview("[{ on = 'round', do = [{ times = 1_000_000 }] }]");
    assert_eq!(huge.appraisal.pays, Won(9_999_999_999_999_999));

    let mut rich = holding_five(
        "[{ on = 'round', per = 'charms', do = [{ tips = 99 }, { gift = 'charm' }, { gift = 'charm' }] }]",
    );
    rich.apply(&Action::Hustle(HustleAction::Score(Default::default())))
        .unwrap();
    let game = rich.hustle_mut().0;
    assert_eq!((game.tips, game.prizes.len()), (999, 8));
}
