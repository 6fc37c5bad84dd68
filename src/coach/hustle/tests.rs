//! What counts as a mistake, and the scenes that all the coach's tests set.

mod figures;
mod runs;

use super::Certainty;
use super::fairness::better;
use super::nights::Decision;
use super::second_look::{look_again, solve};
use crate::rules::action::{HustleAction, RoundPlay};
use crate::rules::modes::hustle::state::{Dealt, HeldCharm, Showdown};
use crate::rules::modes::hustle::tests::pieces;
use crate::rules::modes::hustle::{ByVenue, HustleView, Venue};
use crate::rules::{Mode, Nudges, Places, Run, Seed, Setup, Won};

const AS_THEY_LIE: HustleAction = HustleAction::Score(RoundPlay {
    picks: Places::NONE,
    nudges: Nudges::NONE,
});

fn opening(seed: u64) -> Run {
    Run::new(Setup::new(Mode::Hustle, Seed(seed)))
}

fn view_of(run: &Run) -> HustleView {
    run.seen().hustle().unwrap().clone()
}

/// A round on the first night, with `left` to play and these charms.
fn seated(venue: Venue, left: u8, heat: u8, take: i64, charms: &str) -> HustleView {
    let mut view = view_of(&opening(1));
    let content = view.content.clone();
    let held = |id| HeldCharm::new(content.charms.named(id).unwrap(), &content);
    view.game.build.charms = charms.split_whitespace().map(held).collect();
    view.game.jobs = ByVenue::default();
    let mut view = view
        .after(HustleAction::Sit(venue.table()), Seed(1))
        .unwrap();
    view.game.heat[venue] = heat;
    view.game.night_mut().unwrap().rounds_played = 4 - left;
    view.purse.staked = Won(take);
    view
}

fn lay(mut view: HustleView, lying: &str) -> HustleView {
    let top = view.game.night_mut().unwrap().tabletop.as_mut().unwrap();
    top.pieces = pieces(lying).into_iter().map(Dealt::from).collect();
    view
}

#[test]
fn playing_safe_for_tonights_instalment_is_no_mistake() {
    let mut view = lay(seated(Venue::Chinchiro, 1, 4, 0, ""), "5 4 5");
    view.game.night_mut().unwrap().redraws = 1;
    let pays = view.preview(Default::default()).unwrap().appraisal.pays;
    view.purse.cash = view.instalment() - pays;
    let has_better = |view: &HustleView| {
        let all = solve(view, &[AS_THEY_LIE]).unwrap();
        assert!(all.iter().any(|it| it.mean > all[0].mean));
        better(view, &all[0], &all).next().is_some()
    };
    view.game.day = view.stretch.last_day();
    if let Showdown::Boss { venue, .. } = &mut view.game.stretch.showdown {
        *venue = Venue::Poker;
    }
    assert!(!has_better(&view));

    view.purse.cash -= Won(1);
    assert!(has_better(&view), "a won short, only the risk can pay");
}

#[test]
fn walking_away_is_a_mistake_only_while_money_is_wanted() {
    let mut view = seated(Venue::Chinchiro, 1, 6, 100, "");
    view.game.night_mut().unwrap().tabletop = None;
    if let Showdown::Boss { venue, .. } = &mut view.game.stretch.showdown {
        *venue = Venue::Poker;
    }
    let mut decision = Decision {
        moves_before: 0,
        view,
        played: HustleAction::Leave,
    };
    let mistake = look_again(&decision, &[HustleAction::Deal]).unwrap();
    assert_eq!(mistake.played_mean, Won(100));
    assert_eq!(mistake.certainty, Certainty::Exact);

    decision.view.purse.cash = decision.view.due();
    assert!(look_again(&decision, &[HustleAction::Deal]).is_none());
}

#[test]
fn money_that_has_no_use_makes_no_mistake() {
    let mut decision = Decision {
        moves_before: 0,
        view: lay(seated(Venue::Chinchiro, 1, 0, 0, ""), "6 6 6"),
        played: HustleAction::Redraw((0..3).collect()),
    };
    assert!(look_again(&decision, &[]).is_some());
    decision.view.purse.cash = decision.view.instalment() * 100;
    assert!(look_again(&decision, &[]).is_none());
}
