//! The campaign's screens say what holds now: in the help, the town, the mornings and the list of
//! charms.

use serde_json::json;

use super::figures::{campaign, help};
use super::player::Player;
use super::scenes::campaign::five_charms;
use crate::rules::modes::campaign::tests::StagedRun;
use crate::rules::modes::campaign::{CampaignEvent, Consequence, Incident, TABLES};
use crate::rules::tests::long_run::{STAKE, after, amount_in};
use crate::rules::{Action, Day, Event, Run, Seed, Table, Verb, Won};
use crate::text::campaign::choice_outcome;
use crate::text::{Lang, names};

fn at(scene: &StagedRun, keys: &str) -> Player {
    Player::resuming(scene.0.clone()).keys(keys)
}

#[track_caller]
fn assert_says(text: &str, words: &[&str]) {
    for words in words {
        assert!(text.contains(words), "no {words:?} in\n{text}");
    }
}

#[test]
fn the_towns_help_gives_the_hours_rounds_and_limits_in_force() {
    assert_says(
        &help(&at(&campaign(&[]).under("open-all-night"), "")),
        &["A day has 10 hours"],
    );
    let courier = campaign(&["chess-clock"])
        .set("background", json!("courier"))
        .under("curfew");
    assert_says(
        &help(&at(&courier, "")),
        &[
            "A day has 9 hours",
            "Mini Marble 2",
            "₩900 to day 7, ₩1,800 to day 14",
        ],
    );
}

#[test]
fn every_card_table_explains_its_streak() {
    for key in ["5", "6", "7"] {
        assert_says(
            &help(&at(&campaign(&[]), key)),
            &["up to ×4", "Losing or being caught ends it"],
        );
        assert_says(
            &help(&at(&campaign(&["hand-warmer", "bookmark"]), key)),
            &["up to ×8", "A loss halves it"],
        );
    }
    assert!(!help(&at(&campaign(&[]), "1")).contains("streak"));
    assert_says(&help(&at(&campaign(&["rabbits-foot"]), "1")), &["up to ×2"]);
}

#[test]
fn a_tables_help_gives_the_nudge_in_force() {
    let bent = campaign(&["long-sleeve", "cold-towel", "sequin-jacket"])
        .set("tier", json!(3))
        .under("new-manager");
    let words = [
        "moves up to 2",
        "cool by 6",
        "5 more nudges today are free",
        "Heat up to 1 is safe",
        "adds 75%",
        "3 days",
        "₩6,000 for each ₩1,000",
    ];
    assert_says(&help(&at(&bent, "1")), &words);
    assert_says(
        &help(&at(&campaign(&["tonic-box", "false-moustache"]), "1")),
        &["rest of the day", "no fine"],
    );
}

#[test]
fn the_towns_help_names_the_tables_only_where_they_differ() {
    let words = [
        "Chinchiro, Slots: Heat up to 2",
        "Wolnam-ppong, Blackjack, Joker poker: Heat up to 1",
        "\nA hot table",
    ];
    assert_says(&help(&at(&campaign(&[]).under("monsoon"), "")), &words);
}

#[test]
fn the_examples_in_the_help_are_what_would_be_paid() {
    let scene = || campaign(&["wedding-ducks", "white-gloves"]).set("tier", json!(5));
    let help = help(&at(&scene(), "1"));
    let paid = |heat, faces, shifts: &[i8]| {
        let mut scene = scene()
            .heat(Table::Chinchiro, heat)
            .landed(Table::Chinchiro, STAKE, faces);
        scene.play(Action::Confirm(shifts.to_vec().try_into().unwrap()));
        scene.0.books().now().actual
    };
    assert_eq!(
        amount_in(after(after(&help, "3-3-5"), ": ")),
        paid(0, [3, 3, 5], &[])
    );
    assert_eq!(
        amount_in(after(&help, "roll 4-4-5:")),
        paid(0, [4, 4, 5], &[])
    );
    assert_eq!(
        amount_in(after(&help, "down for 4-4-4:")),
        paid(0, [4, 4, 5], &[0, 0, -1])
    );
    assert_eq!(
        amount_in(after(&help, "the crowd makes it")),
        paid(2, [4, 4, 5], &[0, 0, -1])
    );
}

#[test]
fn pokers_and_the_pawnshops_help_count_the_charms() {
    let scene = campaign(&["rubber-thimble", "loyalty-card"]).set("background", json!("magician"));
    assert_says(
        &help(&at(&scene, "9")),
        &["offers 4 each morning", "4 slots"],
    );
    let before = help(&at(&scene, "7"));
    let round = scene
        .staked(Table::Poker, STAKE)
        .0
        .seen()
        .poker()
        .unwrap()
        .clone();
    assert_eq!(round.discards, 5);
    assert_says(
        &before,
        &[&format!(
            "{} plays and {} discards",
            round.plays, round.discards
        )],
    );
}

#[test]
fn the_calendar_gives_the_top_stake_that_a_later_week_will_have() {
    let scene = || {
        campaign(&[]).set(
            "house_rules",
            json!(["last-orders", "new-felt", "curfew", "monsoon"]),
        )
    };
    let calendar = at(&scene(), "tab left left left left").shot(200, 60).text();
    let shown = amount_in(after(after(&calendar, "on day 14"), "Top stake at dice"));
    assert_eq!(
        shown,
        scene()
            .day(Day(8))
            .seen()
            .at(Table::Chinchiro)
            .stakes()
            .most
    );
    assert_eq!(shown, Won(1_500));
}

#[test]
fn a_choice_that_moves_the_debt_says_how_the_next_collection_moves() {
    let moves_debt = |event: &Event| {
        matches!(
            event,
            Event::Campaign(CampaignEvent::Brought {
                brings: Consequence::Debt(_),
                ..
            })
        )
    };
    let due = |run: &Run| {
        run.seen()
            .campaign()
            .unwrap()
            .today
            .due(run.seen().purse)
            .amount
    };
    let mut checked = 0;
    for incident in Incident::all() {
        let scene = campaign(&[]).set("incident", json!(incident));
        let help = help(&at(&scene, ""));
        for (choice, words) in help.lines().skip(1).enumerate() {
            let with_debt = (0..20).find_map(|seed| {
                let mut run = scene.0.reseeded(Seed(seed));
                run.apply(&Action::Choose(choice))
                    .unwrap()
                    .iter()
                    .any(moves_debt)
                    .then_some(run)
            });
            let Some(run) = with_debt else { continue };
            assert_eq!(
                amount_in(after(words, "next instalment")),
                due(&run) - due(&scene.0),
                "{words}"
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 5);
}

#[test]
fn a_gift_with_no_slot_free_says_where_it_goes() {
    let morning = |scene: StagedRun| help(&at(&scene.set("incident", json!("gift-box")), ""));
    assert_says(&morning(five_charms()), &["waits in the pawnshop"]);
    assert!(!morning(campaign(&[])).contains("pawnshop"));
}

#[test]
fn every_choice_is_told_in_full_in_the_smallest_window() {
    let squeezed = |text: &str| text.replace([' ', '\n', '│'], "");
    for incident in Incident::all() {
        let scene = five_charms()
            .day(incident.days[1])
            .set("incident", json!(incident));
        for lang in Lang::ALL {
            let mut player = at(&scene, "");
            player.configure(|settings| settings.lang = Some(*lang));
            for choice in 0..incident.choices.len() {
                player = player.keys("down");
                let screen = player.shot(40, 12).text();
                let outcome = lang.say(&choice_outcome(
                    incident,
                    choice,
                    &scene.seen(),
                    scene.0.seen().purse,
                ));
                assert!(
                    squeezed(&screen).contains(&squeezed(&outcome)),
                    "{outcome}\n{screen}"
                );
            }
        }
    }
}

#[test]
fn the_bank_says_what_a_loan_does_to_the_next_collection() {
    let mut player = at(&campaign(&[]), "4 50000");
    let shown = amount_in(after(&player.screen(), "after this"));
    let seen = player.keys("enter").seen();
    assert_eq!(shown, seen.campaign().unwrap().today.due(seen.purse).amount);
}

#[test]
fn a_table_that_would_refuse_looks_shut_in_town() {
    let played = |table| campaign(&[]).seat(table, |seat| seat.rounds = 1);
    let scenes = [
        (played(Table::Poker), "played"),
        (played(Table::Marble), "played"),
        (campaign(&[]).set("hours", json!(2)), "needs 3h"),
        (campaign(&[]).cash(Won(500)), "no cash"),
        (
            campaign(&[]).seat(Table::Slots, |seat| seat.barred_until = Some(Day(5))),
            "barred",
        ),
    ];
    for (scene, why) in scenes {
        for (width, height, mark) in [(40, 12, "✗"), (80, 24, why), (120, 34, why)] {
            let screen = at(&scene, "").shot(width, height).text();
            for (key, table) in [1, 2, 5, 6, 7, 8].into_iter().zip(TABLES) {
                let beside = after(
                    &screen,
                    &format!("{key} {}", Lang::En.say(&names::table(table))),
                )
                .trim_start();
                assert_eq!(
                    beside.starts_with(mark),
                    scene.0.offer(Verb::Bet(table)).is_err(),
                    "{table:?}\n{screen}"
                );
            }
        }
    }
}

#[test]
fn five_charms_show_their_growth_and_what_is_left_of_them() {
    let states = ["+40%", "2 free", "1 left", "×1.6 mult"];
    for keys in ["", "2", "6", "9"] {
        for (width, height) in [(120, 32), (120, 34), (200, 60)] {
            assert_says(
                &at(&five_charms(), keys).shot(width, height).text(),
                &states,
            );
        }
    }
    assert_says(&at(&five_charms(), "tab").shot(80, 40).text(), &states);
}

#[test]
fn the_free_nudges_left_are_under_the_table_at_every_size() {
    for (width, height) in [(40, 12), (80, 24), (120, 34)] {
        let landed = five_charms().landed(Table::Slots, STAKE, [4, 5, 5]);
        assert_says(
            &at(&landed, "").shot(width, height).text(),
            &["4 safe nudges left · 2 free"],
        );
        assert_says(
            &at(&landed, "up").shot(width, height).text(),
            &["no risk · 1 free"],
        );
    }
}
