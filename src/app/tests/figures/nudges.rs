//! The risk of being caught, and what a nudge is worth with it.

use serde_json::json;

use super::{campaign, find_row, row, watching};
use crate::app::tests::player::Player;
use crate::rules::modes::campaign::CampaignEvent;
use crate::rules::modes::campaign::tests::{StagedRun, nudges, was_caught};
use crate::rules::nudge::Nudges;
use crate::rules::tests::long_run::{LongRun, STAKE, Trial, after, amount_in, chance_in, dealt};
use crate::rules::{Action, Event, Run, Table};

/// The heir on the hardest tier, whose risk and fine are not the plain ones.
fn hot(table: Table, charms: &[&str]) -> StagedRun {
    campaign(charms)
        .set("background", json!("heir"))
        .set("tier", json!(5))
        .heat(table, 4)
}

fn is_punished(trial: &Trial) -> bool {
    let is_fine = |event: &Event| matches!(event, Event::Campaign(CampaignEvent::Fined { .. }));
    trial.events.iter().any(is_fine)
}

/// Holds the chance and the cost of being caught, in the panel and under the table.
#[track_caller]
fn assert_caught_row(player: &mut Player, trials: &LongRun) {
    let caught = row(player, "caught");
    let chance = chance_in(&caught);
    let cost = amount_in(&caught);
    trials.assert_chance(chance, is_punished);
    for trial in trials.0.iter().filter(|trial| is_punished(trial)) {
        assert_eq!(trial.net, cost);
    }
    let screen = player.screen();
    let under_the_table = screen.lines().find(|line| line.contains("% risk of"));
    let under_the_table = under_the_table.unwrap();
    assert_eq!(amount_in(after(under_the_table, "risk of")), cost);
    assert_eq!(chance_in(after(under_the_table, "heat ")), chance);
}

fn confirming(run: &Run, shifts: &[i8]) -> LongRun {
    LongRun::of(run, &[Action::Confirm(nudges(shifts))])
}

#[test]
fn a_nudge_that_settles_the_round_shows_each_outcome_and_their_mean() {
    let rolled = |table| hot(table, &["megaphone"]).landed(table, STAKE, [4, 5, 5]);
    let wolnam = hot(Table::Wolnam, &["gold-card"])
        .staked(Table::Wolnam, STAKE)
        .edit(|campaign| {
            campaign["wolnam"]["pair"] = json!(["4s", "9h"]);
            campaign["wolnam"]["turned"]["card"] = json!("4d");
        });
    for StagedRun(run) in [rolled(Table::Chinchiro), rolled(Table::Slots), wolnam] {
        let mut player = watching(&run).keys("up");
        let trials = confirming(&run, &[1]);
        trials.assert_mean(amount_in(&row(&mut player, "on average")));
        assert_caught_row(&mut player, &trials);
        let nudged = row(&mut player, "unnoticed");
        trials.assert_chance(chance_in(&nudged), |trial| trial.net == amount_in(&nudged));
        let untouched = LongRun::repeating(1, &run, &[Action::Confirm(Nudges::NONE)]);
        untouched.assert_mean(amount_in(&row(&mut player, "left alone")));
    }
}

#[test]
fn at_blackjack_the_mean_counts_being_caught_and_the_peek() {
    for (hand, up) in [("Ks 8h", "Ad"), ("5s 5h", "Kd"), ("Ks 6h 4d", "9d")] {
        let StagedRun(run) = hot(Table::Blackjack, &[]).staked(Table::Blackjack, STAKE);
        let run = dealt(&run, hand, up);
        let mut player = watching(&run).keys("up");
        let trials = confirming(&run, &[1]);
        trials.assert_mean(amount_in(after(&player.screen(), "This hand averages")));
        trials.assert_mean(amount_in(&row(&mut player, "on average")));
        assert_caught_row(&mut player, &trials);
        let unnoticed = row(&mut player, "unnoticed");
        trials.assert_chance(chance_in(&unnoticed), |trial| !is_punished(trial));
        trials
            .given(|trial| !is_punished(trial))
            .assert_mean(amount_in(&unnoticed));
        confirming(&run, &[]).assert_mean(amount_in(&row(&mut player, "left alone")));
    }
}

#[test]
fn with_a_pardon_the_nudged_result_is_certain() {
    let StagedRun(run) =
        hot(Table::Chinchiro, &["lawyers-card"]).landed(Table::Chinchiro, STAKE, [4, 5, 5]);
    let mut player = watching(&run).keys("up");
    let trials = confirming(&run, &[1]);
    let nudged = row(&mut player, "nudged");
    assert!(!nudged.contains('%'), "{nudged}");
    trials.assert_chance(1.0, |trial| trial.net == amount_in(&nudged));
    let risk = chance_in(after(&player.screen(), "If you are caught ("));
    trials.assert_chance(risk, |trial| was_caught(&trial.events));
    assert_eq!(find_row(&mut player, "caught"), None);
    assert!(!player.screen().contains("risk of"));

    let StagedRun(run) = hot(Table::Blackjack, &["lawyers-card"]).staked(Table::Blackjack, STAKE);
    let run = dealt(&run, "Ks 8h", "Ad");
    let mean = row(&mut watching(&run).keys("up"), "nudged");
    confirming(&run, &[1]).assert_mean(amount_in(&mean));
}

#[test]
fn a_free_nudge_at_a_hot_table_still_shows_its_risk() {
    let StagedRun(run) =
        hot(Table::Slots, &["coin-on-a-string"]).landed(Table::Slots, STAKE, [4, 5, 5]);
    assert_caught_row(&mut watching(&run).keys("up"), &confirming(&run, &[1]));
}

#[test]
fn a_nudge_at_poker_is_caught_as_often_as_it_shows() {
    let hand = json!(["Qs", "10h", "9d", "7c", "6s", "5h", "3d", "2c"]);
    let staked = hot(Table::Poker, &[]).staked(Table::Poker, STAKE);
    let StagedRun(run) = staked.edit(|campaign| campaign["round"]["poker"]["hand"] = hand);
    assert_caught_row(&mut watching(&run).keys("n up"), &confirming(&run, &[1]));
}

#[test]
fn the_help_lists_the_risk_at_each_heat() {
    let charms = ["mirror-shades", "grey-cardigan"];
    let staged = |heat| hot(Table::Slots, &charms).heat(Table::Slots, heat);
    let help = super::help(&watching(&staged(0).0).keys("2"));
    let steps = after(&help, "you may be caught: ").lines().next().unwrap();
    let mut heats = Vec::new();
    for step in steps.split(", ") {
        let heat = amount_in(after(step, " at ")).0 as u8;
        let StagedRun(run) = staged(heat - 1).landed(Table::Slots, STAKE, [4, 5, 5]);
        confirming(&run, &[1]).assert_chance(chance_in(step), is_punished);
        heats.push(heat);
    }
    assert_eq!(heats, [4, 5, 6]);
}
