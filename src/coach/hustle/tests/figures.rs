//! The solver's figures, against a brute force.

use super::{AS_THEY_LIE, lay, seated};
use crate::coach::hustle::second_look::solve;
use crate::coach::hustle::solver::{Aim, Effort, Method, Solver};
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::TableState;
use crate::rules::modes::hustle::tests::pieces;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::Piece;
use crate::rules::{Places, Seed};

/// The night's mean after `action`, with nothing shared or pruned and every move made by the rules.
fn brute_force(view: &HustleView, action: HustleAction) -> f64 {
    let take = view.take().0 as f64;
    let falls: Vec<HustleView> = match action {
        HustleAction::Leave => return take,
        HustleAction::Score(play) => {
            let risk = view.preview(play).unwrap().appraisal.risk.ratio().to_f64();
            let mut afters = (0..).map(|seed| view.after(action, Seed(seed)).unwrap());
            let away = afters.find(|after| after.night().is_some()).unwrap();
            let kept = view.take() - view.lost_if_caught(view.purse);
            return risk * kept.0 as f64 + (1.0 - risk) * brute_best(&away);
        }
        _ => every_fall(view, action),
    };
    falls.iter().map(brute_best).sum::<f64>() / falls.len() as f64
}

fn brute_best(view: &HustleView) -> f64 {
    let mut moves = vec![HustleAction::Deal, HustleAction::Leave];
    if let (Some(judge), Some(top)) = (view.judge(), view.tabletop()) {
        let nudges = judge.all_nudges(top, u8::MAX).into_iter();
        moves.extend(nudges.map(|it| HustleAction::Score(it.into())));
        moves.extend(Places::subsets(top.pieces.len()).map(HustleAction::Redraw));
    }
    moves.retain(|action| view.check(view.purse, *action).is_ok());
    let means = moves.into_iter().map(|action| brute_force(view, action));
    means.fold(0.0, f64::max)
}

/// What the rules make of `action`, with each way that the pieces could have fallen put in.
fn every_fall(view: &HustleView, action: HustleAction) -> Vec<HustleView> {
    let after = view.after(action, Seed(0)).unwrap();
    let kit = &view.build.kit;
    let places = match action {
        HustleAction::Redraw(places) => places,
        HustleAction::Posts(_) => Places::only(1),
        _ => (0..3).collect(),
    };
    let mut tops = vec![after.tabletop().unwrap().clone()];
    for place in places.iter() {
        let row: &[Piece] = match view.night().unwrap().venue {
            Venue::Chinchiro => &kit.dice[place],
            Venue::Slots => &kit.strips[place],
            _ => &view.night().unwrap().pile.cards,
        };
        let mut more = Vec::new();
        for (top, at) in tops
            .iter()
            .flat_map(|top| (0..row.len()).map(move |at| (top, at)))
        {
            let mut top = top.clone();
            top.pieces[place].piece = row[at];
            if let TableState::Reels { stops, .. } = &mut top.state {
                stops[place] = at;
            }
            more.push(top);
        }
        tops = more;
    }
    let mut falls = Vec::new();
    for top in tops {
        for watched in 0..if action == HustleAction::Deal { 3 } else { 1 } {
            let mut fall = after.clone();
            let laid = fall.game.night_mut().unwrap().tabletop.insert(top.clone());
            if action == HustleAction::Deal {
                laid.watched = Places::only(watched);
            }
            falls.push(fall);
        }
    }
    falls
}

/// Compares the first move, the richest and the last.
#[track_caller]
fn assert_exact(view: &HustleView, first: HustleAction) {
    let all = solve(view, &[first]).unwrap();
    let richest = all
        .iter()
        .max_by(|one, other| one.mean.total_cmp(&other.mean));
    for value in [all.first(), richest, all.last()].into_iter().flatten() {
        let mean = brute_force(view, value.action);
        assert!((value.mean - mean).abs() < 1e-6, "{value:?}: {mean}");
    }
}

/// Dice and strips with few faces, so that a brute force of two rounds is quick.
fn with_small_kit(mut view: HustleView, faces: &str) -> HustleView {
    let kit = &mut view.game.build.kit;
    kit.dice.fill(pieces(faces));
    kit.strips.fill(pieces(faces));
    view
}

#[test]
fn the_last_round_of_dice_is_exact() {
    for charms in ["", "thimble short-measure", "fourth-floor anchor"] {
        let view = lay(seated(Venue::Chinchiro, 1, 2, 900, charms), "2 4 5");
        assert_exact(&view, AS_THEY_LIE);
        let richest = solve(&view, &[AS_THEY_LIE]).unwrap().into_iter();
        let richest = richest.map(|it| it.mean).fold(0.0, f64::max);
        assert!((richest - brute_best(&view)).abs() < 1e-6);
    }
}

#[test]
fn the_last_round_of_slots_and_of_wolnam_is_exact() {
    assert_exact(&seated(Venue::Slots, 1, 2, 900, "crowbar"), AS_THEY_LIE);
    let posts = HustleAction::Posts([0, 4].into_iter().collect());
    assert_exact(&seated(Venue::Wolnam, 1, 4, 900, "red-thread"), posts);
}

#[test]
fn two_rounds_are_exact_with_charms_that_grow_wear_and_remember() {
    for charms in [
        "regular fourth-floor",
        "firecrackers halo",
        "final-notice stair-climber",
    ] {
        let view = lay(seated(Venue::Chinchiro, 2, 4, 700, charms), "4 4 5");
        let view = with_small_kit(view, "4 5");
        let all = solve(&view, &[AS_THEY_LIE]).unwrap();
        for value in all
            .iter()
            .filter(|it| matches!(it.action, HustleAction::Score(_)))
        {
            let mean = brute_force(&view, value.action);
            assert!(
                (value.mean - mean).abs() < 1e-6,
                "{charms}: {value:?}: {mean}"
            );
        }
    }
}

#[test]
fn dealing_the_last_round_of_slots_is_exact() {
    let mut view = with_small_kit(seated(Venue::Slots, 1, 4, 500, "lift"), "1 2 4 7 2");
    view.game.night_mut().unwrap().tabletop = None;
    assert_exact(&view, HustleAction::Leave);
}

#[test]
fn an_estimate_is_near_the_exact_figure() {
    let view = lay(seated(Venue::Chinchiro, 2, 3, 700, "guarantor"), "2 4 5");
    let exact = solve(&view, &[AS_THEY_LIE]).unwrap();
    let effort = Effort {
        deals: 400,
        discards: [0, 0],
        throws: 216,
        plays: 100,
        variants: 3,
    };
    let mut solver = Solver::new(&view, Method::Sampled(effort, Seed(1))).unwrap();
    let moves = exact.iter().map(|it| it.action).collect();
    let alternatives = solver.alternatives(&view, moves).unwrap();
    for (exact, mean) in exact
        .iter()
        .zip(solver.worths(&alternatives, Aim::Mean).unwrap())
    {
        assert!((mean / exact.mean - 1.0).abs() < 0.08, "{exact:?}: {mean}");
    }
}
