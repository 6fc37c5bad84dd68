//! Reviews of what the bots play.

use std::sync::{LazyLock, Mutex};

use unicode_width::UnicodeWidthStr;

use super::{opening, seated, view_of};
use crate::coach::hustle::findings::Breakdown;
use crate::coach::hustle::{Certainty, Progress, Review, review, words};
use crate::rules::action::{HustleAction, HustleVerb};
use crate::rules::modes::hustle::state::Showdown;
use crate::rules::modes::hustle::{ByVenue, HustleView, Venue};
use crate::rules::{Action, Day, Mode, Places, Run, Seed, Setup, Won};
use crate::sim::hustle::{HustleExpert, Novice, Plan};
use crate::sim::{BotView, Random, Strategy};
use crate::text::{Lang, Phrase};

/// The moves of `bot` on the first `days` days.
fn play(opening: &Run, mut bot: impl Strategy, days: u8) -> Vec<Action> {
    let mut run = opening.clone();
    let mut actions = Vec::new();
    while run.ending().is_none() && view_of(&run).day <= Day(days) {
        let action = bot.act(&BotView::of(&run)).unwrap();
        run.apply(&action).unwrap();
        actions.push(action);
    }
    actions
}

/// A novice's first days on a few seeds, and the review of each.
static NOVICES: LazyLock<Vec<(Run, Vec<Action>, Review)>> = LazyLock::new(|| {
    let reviewed = |seed| {
        let run = opening(seed);
        let actions = play(&run, Novice::new(Seed(seed)), 5);
        let review = review(&run, &actions, |_| {}).unwrap();
        (run, actions, review)
    };
    (1..=3).map(reviewed).collect()
});

#[test]
fn a_blunder_in_a_well_played_run_is_found_first() {
    let is_needy = |view: &HustleView| {
        view.may(HustleVerb::Deal)
            && view.book().facts.rounds_left == 3
            && view.short() > view.due() / 2
    };
    let blundered = |seed| {
        let mut run = opening(seed);
        let mut expert = HustleExpert::new(Plan::default(), Seed(seed));
        let mut actions = Vec::new();
        let mut blunder = None;
        while run.ending().is_none() && view_of(&run).day <= Day(4) {
            let mut action = expert.act(&BotView::of(&run)).unwrap();
            if blunder.is_none() && is_needy(&view_of(&run)) {
                blunder = Some(actions.len());
                action = Action::Hustle(HustleAction::Leave);
            }
            run.apply(&action).unwrap();
            actions.push(action);
        }
        Some((opening(seed), actions, blunder?))
    };
    let (opening, actions, blunder) = (1..20).find_map(blundered).unwrap();
    let review = review(&opening, &actions, |_| {}).unwrap();
    assert_eq!(review.mistakes[0].moves_before, blunder);
    assert_eq!(review.mistakes[0].better, HustleAction::Deal);
}

#[test]
fn the_luck_to_come_changes_no_judgement() {
    let mut run = opening(2);
    run.apply(&Action::Hustle(HustleAction::Sit(Venue::Wolnam.table())))
        .unwrap();
    let judged = |run: &Run, posts: Places| {
        let actions = [Action::Hustle(HustleAction::Posts(posts))];
        review(run, &actions, |_| {}).unwrap().mistakes
    };
    let mut pairs = Places::subsets(5).filter(|places| places.len() == 2);
    let poor = pairs
        .find(|posts| !judged(&run, *posts).is_empty())
        .unwrap();
    let [one, other] = [run.clone(), run.reseeded(Seed(9))].map(|run| judged(&run, poor));
    assert_eq!(format!("{one:?}"), format!("{other:?}"));
}

#[test]
fn one_thread_finds_the_same_and_progress_only_goes_forward() {
    let (run, actions, on_all) = &NOVICES[0];
    let told = Mutex::new(Vec::new());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
    let tell = |progress| told.lock().unwrap().push(progress);
    let on_one = pool
        .unwrap()
        .install(|| review(run, actions, tell).unwrap());
    assert_eq!(format!("{on_one:?}"), format!("{on_all:?}"));

    let told: Vec<Progress> = told.into_inner().unwrap();
    let all = on_one.nights.len();
    assert!(told.is_sorted_by_key(|progress| progress.done));
    assert_eq!(told.last(), Some(&Progress { done: all, all }));
}

#[test]
fn the_account_adds_up_to_what_the_tables_paid() {
    for (run, actions, review) in NOVICES.iter() {
        let mut run = run.clone();
        let mut paid = Won::ZERO;
        for action in actions {
            let before = view_of(&run);
            run.apply(action).unwrap();
            if let (Some(night), None) = (before.night(), view_of(&run).night()) {
                paid +=
                    view_of(&run).stretch.takes[night.venue] - before.stretch.takes[night.venue];
            }
        }
        let total = review.total();
        let lost = total.mistakes + total.traded;
        let luck: Won = review.nights.iter().map(|night| night.luck()).sum();
        assert_eq!(total.expected + total.tricks - lost + luck, paid);
        assert!(total.mistakes >= review.mistakes.iter().map(|it| it.cost).sum());
    }
}

#[test]
fn each_better_move_is_legal_where_practice_would_start() {
    for (opening, actions, review) in NOVICES.iter() {
        assert!((1..=5).contains(&review.mistakes.len()));
        assert!(
            review
                .mistakes
                .is_sorted_by(|one, next| one.share >= next.share)
        );
        for mistake in &review.mistakes {
            let mut run = opening.clone();
            for action in &actions[..mistake.moves_before] {
                run.apply(action).unwrap();
            }
            assert_eq!(view_of(&run).game, mistake.view.game);
            assert_eq!(
                actions[mistake.moves_before],
                Action::Hustle(mistake.played)
            );
            assert_eq!(mistake.better_mean - mistake.played_mean, mistake.cost);
            run.apply(&Action::Hustle(mistake.better)).unwrap();
        }
    }
}

#[test]
fn a_run_with_no_night_has_an_empty_review_and_another_mode_has_none() {
    let empty = review(&opening(1), &[], |_| {}).unwrap();
    assert!(empty.mistakes.is_empty() && empty.nights.is_empty());
    Lang::Ko.say(&words::summary(&empty));
    let classic = Run::new(Setup::new(Mode::Classic, Seed(1)));
    assert!(review(&classic, &[], |_| {}).is_none());
}

#[test]
fn every_move_at_every_table_can_be_told_in_both_languages() {
    let (_, _, review) = &NOVICES[0];
    let mut phrases: Vec<Phrase> =
        vec![words::summary(review), words::tally(review), words::scope()];
    let mut mistake = review.mistakes[0].clone();
    for venue in Venue::ALL {
        mistake.view = seated(venue, 4, 2, 100, "");
        mistake.view.game.day = Day(29);
        while mistake.view.night().is_some() {
            let choices = mistake.view.choices().into_iter().map(|it| it.action);
            let moves: Vec<_> = choices
                .filter(|it| !matches!(it, HustleAction::Use { .. }))
                .collect();
            for &action in &moves {
                mistake.played = action;
                phrases.push(words::played(&mistake));
            }
            phrases.push(words::position(&mistake));
            for &lang in Lang::ALL {
                assert!(lang.say(&words::heading(&mistake)).width() <= 32);
            }
            mistake.view = mistake.view.after(*moves.last().unwrap(), Seed(3)).unwrap();
        }
    }
    mistake.view = seated(Venue::Slots, 4, 0, 0, "");
    mistake.view.game.day = Day::LAST;
    let boss = mistake.view.content.bosses.ids().next().unwrap();
    mistake.view.game.stretch.showdown = Showdown::Baek {
        twists: ByVenue([boss; Venue::ALL.len()]),
        won: Won::ZERO,
        taken: Won::ZERO,
    };
    phrases.push(words::position(&mistake));
    for certainty in [Certainty::Exact, Certainty::Estimate] {
        mistake.certainty = certainty;
        phrases.extend([words::cost(&mistake), words::better(&mistake)]);
    }
    for &lang in Lang::ALL {
        assert!(phrases.iter().all(|phrase| !lang.say(phrase).is_empty()));
    }
}

#[test]
fn an_estimate_has_two_digits_wherever_it_is_shown_and_an_exact_cost_has_all() {
    let mut mistake = NOVICES[0].2.mistakes[0].clone();
    mistake.cost = Won(80_149);
    for (certainty, shown) in [
        (Certainty::Exact, "80,149"),
        (Certainty::Estimate, "80,000"),
    ] {
        mistake.certainty = certainty;
        for phrase in [words::cost(&mistake), words::short_cost(&mistake)] {
            assert!(Lang::En.say(&phrase).contains(shown));
        }
    }
}

#[test]
fn weaker_players_lose_more_to_mistakes() {
    let lost = |bot: &dyn Fn(Seed, &Run) -> Vec<Action>| {
        let mut shares = 0.0;
        let mut judged = 0;
        for seed in 1..=2 {
            let run = opening(seed);
            let review = review(&run, &bot(Seed(seed), &run), |_| {}).unwrap();
            let share = |night: &Breakdown| night.mistakes.0 as f64 / night.expected.0 as f64;
            shares += review.nights.iter().map(share).sum::<f64>();
            judged += review.judged;
        }
        shares / judged as f64
    };
    let expert = lost(&|seed, run| play(run, HustleExpert::new(Plan::default(), seed), 12));
    let novice = lost(&|seed, run| play(run, Novice::new(seed), 12));
    let random = lost(&|seed, run| play(run, Random::new(seed), 12));
    assert!(novice > 2.0 * expert, "{novice} {expert}");
    assert!(random > 5.0 * expert, "{random} {expert}");
}
