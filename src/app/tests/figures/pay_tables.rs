//! Dice, slots, Wolnam-ppong, the lottery and the mornings' gambles.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde_json::json;

use super::{campaign, help, row, watching};
use crate::app::tests::player::Player;
use crate::rules::lottery::LotteryEvent;
use crate::rules::lottery::{LotteryLine, PRICE};
use crate::rules::modes::campaign::tests::StagedRun;
use crate::rules::modes::campaign::{CampaignEvent, Incident};
use crate::rules::nudge::Nudges;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::tables::wolnam::{WolnamLine, WolnamView};
use crate::rules::tests::long_run::{
    LongRun, STAKE, Trial, after, amount_in, chance_in, classic, lottery_tickets,
};
use crate::rules::tests::{edited, free_play};
use crate::rules::{Action, Event, Run, ShownPieces, Table, Won};
use crate::text::{Lang, Phrase, names};

/// Holds each line that came up to its chance and its range of nets, and all of them to the mean.
#[track_caller]
fn assert_pay_table(player: &mut Player, trials: &LongRun, line: impl Fn(&Trial) -> Phrase) {
    let labels: BTreeSet<String> = trials
        .0
        .iter()
        .map(|trial| Lang::En.say(&line(trial)))
        .collect();
    for label in labels {
        let shown = row(player, &label);
        let is_on_line = |trial: &Trial| Lang::En.say(&line(trial)) == label;
        trials.assert_chance(chance_in(&shown), is_on_line);
        let near = amount_in(&shown);
        let far = shown
            .split_once('…')
            .map_or(near, |(_, far)| amount_in(far));
        let range = near.min(far)..=near.max(far);
        assert!(
            trials
                .0
                .iter()
                .all(|trial| range.contains(&trial.net) || !is_on_line(trial)),
            "{label}: {shown}"
        );
    }
    trials.assert_mean(amount_in(&row(player, "on average")));
}

#[track_caller]
fn assert_rolled(run: &Run, game: RolledGame) {
    let key = if game == RolledGame::Slots { "2" } else { "1" };
    let mut player = watching(run).keys(key);
    let trials = LongRun::of(run, &[Action::Bet(game.table(), STAKE)]);
    let seen = run.seen();
    assert_pay_table(&mut player, &trials, |trial| {
        let ShownPieces::Faces(faces) = trial.settlement().shown else {
            panic!("no faces")
        };
        names::line(seen.in_force.reading(game, faces).line)
    });
    let worst = trials.0.iter().map(|trial| trial.net).min().unwrap();
    assert_eq!(amount_in(after(&player.screen(), "worst case")), worst);
    trials.assert_mean(amount_in(after(&help(&player), "comes to")));
}

#[test]
fn dice_and_slots_pay_as_classic_shows() {
    assert_rolled(&classic(), RolledGame::Chinchiro);
    assert_rolled(&classic(), RolledGame::Slots);
}

#[test]
fn loaded_dice_and_a_stuck_reel_pay_as_the_campaign_shows() {
    let loaded = campaign(&["lead-pip", "stepladder", "wedding-ducks"]).under("short-sixes");
    assert_rolled(&loaded.0, RolledGame::Chinchiro);
    let mut stuck =
        campaign(&["chewing-gum", "fridge-magnet"]).landed(Table::Slots, STAKE, [7, 2, 3]);
    stuck.play(Action::Confirm(Nudges::NONE));
    assert_rolled(&stuck.under("open-all-night").0, RolledGame::Slots);
}

#[test]
fn the_about_page_gives_what_an_evening_costs() {
    let page = Player::new()
        .keys("up up enter")
        .shot(200, 60)
        .text()
        .replace(['│', '\n'], " ");
    let page = page.split_whitespace().collect::<Vec<_>>().join(" ");
    let rounds = amount_in(after(&page, "With real money,")).0;
    let stake = amount_in(after(&page, "rounds at"));
    for (table, words) in [
        (Table::Chinchiro, "would cost you"),
        (Table::Slots, "at these dice and"),
    ] {
        let cost = amount_in(after(&page, words));
        LongRun::of(&classic(), &[Action::Bet(table, stake)]).assert_mean(-cost / rounds);
    }
}

fn wolnam_line(trial: &Trial) -> WolnamLine {
    let ShownPieces::Cards(cards) = &trial.settlement().shown else {
        panic!("no cards")
    };
    WolnamLine::of([cards[0].rank, cards[1].rank], cards[2].rank)
}

#[track_caller]
fn assert_wolnam(run: &Run, mut player: Player) {
    let words = "to win";
    let trials = LongRun::repeating(500, run, &[Action::Bet(Table::Wolnam, STAKE)]);
    let screen = player.screen();
    // The arrows end the typing, so that a letter is a hotkey again.
    assert_pay_table(&mut player.keys("up down v"), &trials, |trial| {
        names::wolnam_line(wolnam_line(trial))
    });
    let on_the_felt = screen
        .lines()
        .find(|line| line.contains(words))
        .unwrap_or_else(|| panic!("{screen}"));
    let on_the_felt = on_the_felt
        .split('│')
        .find(|cell| cell.contains(words))
        .unwrap();
    trials.assert_chance(chance_in(on_the_felt), |trial| trial.net > Won::ZERO);
}

#[test]
fn wolnam_pays_as_it_shows_on_a_thinned_deck() {
    let mut free = free_play(Table::Wolnam, 1);
    while free.played() < 4 || free.seen().wolnam().unwrap().outs() == 0 {
        free.apply(&Action::Bet(Table::Wolnam, STAKE)).unwrap();
    }
    assert_wolnam(&free, watching(&free).keys("1000"));

    let mut scene = campaign(&["darning-needle", "gold-card"]);
    for _ in 0..4 {
        scene = scene.staked(Table::Wolnam, STAKE);
        scene.play(Action::Confirm(Nudges::NONE));
    }
    assert_wolnam(&scene.0, watching(&scene.0).keys("5 1000"));
}

#[test]
fn a_peek_makes_wolnam_certain() {
    let wide = |third: &str| {
        campaign(&["dental-mirror"]).edit(|campaign| {
            campaign["wolnam"]["pair"] = json!(["4s", "Jh"]);
            campaign["wolnam"]["deck"] = json!(["2c", "7c", "8c", "Kc", third]);
        })
    };
    for StagedRun(run) in [wide("6d"), wide("Qd")] {
        assert_wolnam(&run, watching(&run).keys("5 1000"));
    }
}

#[test]
fn the_example_in_wolnams_help_holds_for_a_new_deck() {
    let opening = WolnamView::opening([4, 11].map(|number| number.try_into().unwrap()));
    let run = edited(&free_play(Table::Wolnam, 1), |save| {
        save["game"]["free"]["state"]["wolnam"] =
            json!({ "pair": opening.pair, "deck": opening.unseen });
    });
    let shown = chance_in(after(&help(&watching(&run)), "Between 4 and J"));
    LongRun::of(&run, &[Action::Bet(Table::Wolnam, STAKE)])
        .assert_chance(shown, |trial| trial.net > Won::ZERO);
}

#[test]
fn the_lottery_pays_as_it_shows() {
    let mut player = watching(&classic()).keys("3");
    let trials = lottery_tickets();
    let line = |trial: &Trial| {
        let claimed = trial.events.iter().find_map(|event| match event {
            Event::Lottery(LotteryEvent::Claimed { tickets, .. }) => tickets[0]
                .matches()
                .filter(|matches| matches.prize() > Won::ZERO),
            _ => None,
        });
        claimed.map_or(LotteryLine::Blank, |matches| {
            LotteryLine::Prize(Reverse(matches))
        })
    };
    let nets: BTreeSet<_> = trials.0.iter().map(|it| (line(it), it.net)).collect();
    for (came_up, net) in nets {
        let shown = row(&mut player, &Lang::En.say(&names::lottery_line(came_up)));
        trials.assert_chance(chance_in(&shown), |trial| line(trial) == came_up);
        assert_eq!(amount_in(&shown) - PRICE, net, "{shown}");
    }
    trials.assert_mean(amount_in(&row(&mut player, "net on average")));
    trials.assert_mean(amount_in(after(&help(&player), "a ticket comes to")));
    trials.assert_mean_of(Won::ZERO, |trial| trial.net - trial.forecast);
}

#[test]
fn every_morning_gamble_is_won_as_often_as_it_says() {
    let mut gambles = 0;
    for incident in Incident::all() {
        for (at, _) in incident
            .choices
            .iter()
            .enumerate()
            .filter(|(_, choice)| choice.gamble.is_some())
        {
            let StagedRun(run) = campaign(&[]).set("incident", json!(incident));
            let help = help(&watching(&run));
            let shown = chance_in(help.lines().nth(1 + at).unwrap());
            let is_lucky = |event: &Event| {
                matches!(
                    event,
                    Event::Campaign(CampaignEvent::Chose {
                        lucky: Some(true),
                        ..
                    })
                )
            };
            LongRun::of(&run, &[Action::Choose(at)])
                .assert_chance(shown, |trial| trial.events.iter().any(is_lucky));
            gambles += 1;
        }
    }
    assert!(gambles > 0);
}
