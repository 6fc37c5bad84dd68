//! Tricks, and the background's own cheat.

use super::{CONTENT, Scene, has, places, score};
use crate::rules::action::HustleAction::{self, Deal, Hit, Redraw};
use crate::rules::action::TrickSource;
use crate::rules::modes::hustle::HustleEvent::Caught;
use crate::rules::modes::hustle::state::TableState;
use crate::rules::modes::hustle::{HustleStart, Venue};
use crate::rules::{Nudges, Percent, Refusal, Won};

fn trick(piece: Option<usize>) -> HustleAction {
    let trick = TrickSource::Pocket(0);
    HustleAction::Use { trick, piece }
}

fn cheat(piece: Option<usize>) -> HustleAction {
    let trick = TrickSource::Cheat;
    HustleAction::Use { trick, piece }
}

#[test]
fn a_trick_changes_a_piece_once_and_adds_no_heat() {
    let mut scene = Scene::new().holding("match").dice("5 5 1");
    assert_eq!(scene.refusal(trick(None)), Refusal::NeedsPiece);
    assert_eq!(
        scene.refusal(trick(Some(3))),
        Refusal::NoSuchPiece { pieces: 3 }
    );
    scene.play(trick(Some(2)));
    assert_eq!(scene.refusal(trick(Some(2))), Refusal::NoSuchTrick);
    scene.play(score(&[]));
    let view = scene.view();
    assert_eq!((view.take(), view.heat[Venue::Chinchiro]), (Won(180), 0));
}

#[test]
fn a_trick_is_not_wasted_on_a_piece_that_it_would_leave_alone() {
    let scene = Scene::new().holding("match").dice("5 5 1");
    assert_eq!(scene.refusal(trick(Some(1))), Refusal::ChangesNothing);
}

#[test]
fn a_blackout_hides_two_nudges_for_one_round() {
    let mut scene = Scene::new().holding("blackout");
    scene.game().heat[Venue::Chinchiro] = 6;
    let mut scene = scene.dice("5 5 3");
    assert_eq!(scene.refusal(trick(Some(0))), Refusal::NeedsNoPiece);
    scene.play(trick(None));
    let play = scene.appraise(score(&[0, 0, 2]));
    assert_eq!((play.pays, play.risk, play.tips), (Won(180), Percent(0), 0));
    let too_hot = Refusal::TooHot { heat: 6, most: 6 };
    assert_eq!(scene.refusal(score(&[0, 0, 3])), too_hot);
    scene.play(score(&[0, 0, 2]));
    scene.lay("5 5 3");
    assert_eq!(scene.refusal(score(&[1])), too_hot);
}

#[test]
fn a_bribe_lasts_the_night_and_saves_half_the_take() {
    let mut scene = Scene::new().holding("bribe").dice("5 5 5");
    scene.play(trick(None));
    scene.play(score(&[]));
    scene.lay("5 5 2");
    let events = scene.get_caught(score(&[0, 0, 3]));
    assert!(has!(events, Caught { lost: Won(90), .. }));
    assert_eq!(scene.view().purse.cash, Won(91));
}

#[test]
fn a_trick_is_not_wasted_where_it_does_nothing() {
    let scene = Scene::new().holding("ties").dice("1 2 3");
    assert_eq!(scene.refusal(trick(None)), Refusal::NoUseHere);
}

#[test]
fn a_palmed_number_comes_out_of_the_sleeve_next_time() {
    let mut scene = Scene::new().holding("palm palm").dice("2 3 4");
    scene.play(trick(Some(0)));
    scene.play(trick(Some(2)));
    assert_eq!((scene.numbers(), scene.view().sleeve), (vec![6, 3, 2], 4));
}

#[test]
fn the_backgrounds_cheat_comes_back_every_night() {
    let mut scene = Scene::new().holding("bribe").dice("1 2 6");
    scene.play(cheat(Some(1)));
    assert_eq!(scene.numbers(), [1, 5, 6]);
    scene.play(score(&[]));
    scene.play(Deal);
    assert_eq!(scene.refusal(cheat(Some(0))), Refusal::CheatSpent);
    scene.idle_until(2);
    let mut scene = scene.at(Venue::Blackjack, "2h Ks");
    scene.play(cheat(Some(0)));
    assert_eq!(scene.numbers(), [12, 13]);
}

#[test]
fn what_is_foreseen_is_what_comes() {
    let start = HustleStart {
        background: CONTENT.backgrounds.named("seer").unwrap(),
        ..HustleStart::default()
    };
    for seed in 0..10 {
        let mut dice = Scene::begun(start, seed).dice("1 1 1");
        dice.play(cheat(None));
        let TableState::Dice { next } = dice.top().state.clone() else {
            panic!("not dice");
        };
        dice.play(Redraw(places(&[0, 1, 2])));
        assert_eq!(dice.view().pieces(), next);

        let mut cards = Scene::begun(start, seed).at(Venue::Blackjack, "2h 3s");
        cards.play(cheat(None));
        let next = cards.view().night().unwrap().pile.next;
        cards.play(Hit(Nudges::NONE));
        assert_eq!(Some(cards.view().pieces()[2]), next);
    }
}
