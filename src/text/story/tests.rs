//! What the cast notices, and how it greets.

use std::collections::BTreeSet;

use super::Speaker::{Host, Narrator};
use super::habits::{self, Deed, Habits};
use super::testing::UsualRun;
use super::*;
use crate::rules::modes::campaign::TABLES;
use crate::rules::tables::blackjack::{BEST, BlackjackEvent, BlackjackView};
use crate::rules::{Action, Day, Event, Mode, Run, Seed, Setup, Table, Won};
use crate::text::{Lang, Phrase, say};

const DICE: Table = Table::Chinchiro;

fn in_town() -> (Run, Cast) {
    let mut run = Run::new(Setup::new(Mode::Classic, Seed(1)));
    let mut cast = Cast::new(&run);
    play(&mut run, &mut cast, &Action::Yes);
    (run, cast)
}

fn play(run: &mut Run, cast: &mut Cast, action: &Action) -> (Vec<Event>, Vec<Speech>) {
    let events = run.apply(action).unwrap();
    let talk = cast.talk(&events, run, &run.seen());
    (events, talk.speeches.concat())
}

/// The key of what is noticed of each deed, done on its day.
fn noticed(deeds: &[(u8, Deed)]) -> Vec<String> {
    let seen = in_town().0.seen();
    let mut habits = Habits::new(Day::FIRST);
    let note = |(day, deed): &(u8, Deed)| {
        let notices = habits.note(&Event::Morning(Day(*day)), Some(*deed), &seen);
        let key = notices.first().map(|notice| notice.phrase.key());
        key.unwrap_or_default().to_owned()
    };
    deeds.iter().map(note).collect()
}

#[test]
fn a_third_day_running_at_one_table_is_noticed_once() {
    let days = [1, 2, 4, 5, 6, 6, 7].map(|day| (day, Deed::Sat(DICE)));
    let third = "notice-third-day-chinchiro";
    assert_eq!(noticed(&days), ["", "", "", "", third, "", ""]);
}

#[test]
fn coming_back_after_being_caught_is_noticed_once() {
    let sat = Deed::Sat(DICE);
    let elsewhere = Deed::Sat(Table::Slots);
    let deeds = [
        (1, Deed::Caught(DICE)),
        (1, sat),
        (2, elsewhere),
        (4, sat),
        (6, sat),
    ];
    assert_eq!(noticed(&deeds), ["", "", "", "notice-back-chinchiro", ""]);
}

#[test]
fn a_win_breaks_a_losing_streak() {
    let round = |net: i64| Deed::Played {
        table: DICE,
        net: Won(net),
        is_lost: net < 0,
    };
    let rounds = [-1, -1, 1, -1, -1, -1, -1].map(|net| (1, round(net)));
    let losing = "notice-losing-chinchiro";
    assert_eq!(noticed(&rounds), ["", "", "", "", "", losing, ""]);
}

#[test]
fn every_host_has_words_for_every_notice() {
    for table in TABLES.into_iter().chain([Table::Duel]) {
        for family in [
            "greeting-first",
            "notice-third-day",
            "notice-losing",
            "notice-huge",
        ] {
            let notice = habits::by_host(family, table);
            assert!(Lang::En.knows(&notice.phrase), "{notice:?}");
        }
    }
}

#[test]
fn usual_runs_are_noticed_for_a_habit_an_escape_and_a_huge_win() {
    for mode in [Mode::Campaign, Mode::Hustle] {
        let mut keys = BTreeSet::new();
        for usual in UsualRun::all()
            .iter()
            .filter(|usual| usual.opening.setup().mode == mode)
        {
            let mut run = usual.opening.clone();
            let mut cast = Cast::new(&run);
            for action in &usual.actions {
                let (_, said) = play(&mut run, &mut cast, action);
                keys.extend(said.iter().map(|speech| speech.phrase.key().to_owned()));
            }
        }
        for notice in [
            "notice-third-day",
            "notice-close-call",
            "notice-huge",
            "notice-back",
        ] {
            let is_heard = keys.iter().any(|key| key.starts_with(notice));
            assert!(is_heard, "{mode:?} has no {notice}");
        }
    }
}

#[test]
fn the_duel_calls_out_every_twenty_one_and_nothing_else_as_one() {
    let usual = UsualRun::by_routine(Mode::Free(Table::Duel), 1);
    let mut run = usual.opening.clone();
    let mut cast = Cast::new(&run);
    let mut cards = None;
    let mut calls = 0;
    for action in &usual.actions {
        let (events, said) = play(&mut run, &mut cast, action);
        let mut has_21 = false;
        for event in events {
            let Event::Blackjack(event) = event else {
                continue;
            };
            if let BlackjackEvent::Opened { game, stake } = event {
                cards = Some(BlackjackView::new(game, stake));
            }
            let cards = cards.as_mut().unwrap();
            cards.follow(event);
            has_21 = cards.hands[0].total().points() == BEST;
        }
        let is_call = |speech: &Speech| speech.phrase.key().starts_with("duel-twenty-one");
        assert_eq!(said.iter().any(is_call), has_21, "{said:?}");
        calls += usize::from(has_21);
    }
    assert!(calls > 0);
}

#[test]
fn a_host_is_introduced_first_and_then_greets_once_a_day() {
    let (mut run, mut cast) = in_town();
    let usual = Host(DICE).says(say!("greeting-chinchiro"));
    let mut greeted = Vec::new();
    for _ in 0..2 {
        for _ in 0..2 {
            let greeting = cast.greet(usual.clone(), &run.seen());
            greeted.push(
                greeting
                    .map(|it| it.phrase.key().to_owned())
                    .unwrap_or_default(),
            );
        }
        play(&mut run, &mut cast, &Action::Sleep);
    }
    assert_eq!(
        greeted,
        ["greeting-first-chinchiro", "", "greeting-chinchiro", ""]
    );
}

#[test]
fn a_silence_gives_the_date_and_then_the_days_score() {
    let (mut run, mut cast) = in_town();
    let words = |cast: &Cast, run: &Run| Lang::En.say(&cast.silence(Narrator, &run.seen()).phrase);
    assert_eq!(words(&cast, &run), "Day 1, Monday.");
    // This seed's first throw is a triple.
    play(&mut run, &mut cast, &Action::Bet(DICE, Won(1_000)));
    assert_eq!(words(&cast, &run), "Rounds won today: 1 of 1.");
    play(&mut run, &mut cast, &Action::Sleep);
    assert_eq!(words(&cast, &run), "Day 2, Tuesday.");
}

#[test]
fn amounts_are_spoken_even_inside_another_phrase() {
    let inner = say!("story-owed-plain", amount = Won(50_000_000));
    let speech = Narrator.says(Phrase::new("verbatim").with("text", inner));
    assert_eq!(Lang::Ko.say(&speech.phrase), "빚이 5천만 원 늘었다.");
}
