//! Lasting changes to the dice, the reels and the deck, and the odds that follow.

use super::{Scene, pieces};
use crate::rules::action::PieceSet::{self, Deck, Dice, Reels};
use crate::rules::action::{HustleAction, Purchase, Target};
use crate::rules::modes::hustle::odds::{SHAPES_OF_THREE, shape_odds};
use crate::rules::modes::hustle::state::Kit;
use crate::rules::odds::Ratio;
use crate::rules::scoring::{Piece, Rules};
use crate::rules::{Refusal, Table};

fn doctoring(set: PieceSet, number: u8, to: Option<u8>) -> HustleAction {
    HustleAction::Buy(Purchase {
        offer: 0,
        target: Some(Target { set, number, to }),
    })
}

/// Buys the doctoring that has this id.
fn doctor(scene: Scene, id: &str, action: HustleAction) -> Scene {
    let mut scene = scene.shopping(id, 20);
    scene.play(action);
    scene
}

fn kit(scene: &Scene) -> Kit {
    scene.view().game.build.kit
}

fn count(row: &[Piece], number: u8) -> usize {
    row.iter().filter(|piece| piece.number == number).count()
}

#[test]
fn one_doctoring_changes_a_face_on_each_die_a_symbol_on_each_reel_or_four_cards() {
    let dice = kit(&doctor(
        Scene::new(),
        "renumber",
        doctoring(Dice, 1, Some(6)),
    ));
    assert!(dice.dice.iter().all(|die| *die == pieces("2 3 4 5 6 6")));

    let reels = kit(&doctor(Scene::new(), "remove", doctoring(Reels, 1, None)));
    assert_eq!(reels.strips[0], pieces("4 2 7 3 5 1 6 4 2 5 3"));
    assert!(reels.strips.iter().all(|strip| count(strip, 1) == 1));

    let deck = kit(&doctor(Scene::new(), "copy", doctoring(Deck, 13, None))).deck;
    assert_eq!((deck.len(), count(&deck, 13)), (56, 8));
}

#[test]
fn a_mark_is_copied_first_and_removed_last() {
    let six = doctoring(Dice, 6, None);
    let marks = |scene: &Scene| -> Vec<bool> {
        let sixes = kit(scene).dice.remove(0).into_iter().skip(5);
        sixes.map(|face| face.mark.is_some()).collect()
    };
    let scene = doctor(doctor(Scene::new(), "copy", six), "dot", six);
    assert_eq!(marks(&scene), [false, true]);
    assert_eq!(
        marks(&doctor(scene.clone(), "copy", six)),
        [false, true, true]
    );
    assert_eq!(marks(&doctor(scene, "remove", six)), [true]);
}

#[test]
fn the_deck_keeps_thirty_cards_and_a_strip_eight_symbols() {
    let mut scene = Scene::new();
    for number in 1..=6 {
        scene = doctor(scene, "remove", doctoring(Deck, number, None));
    }
    for number in 1..=4 {
        scene = doctor(scene, "remove", doctoring(Reels, number, None));
    }
    assert_eq!(
        (kit(&scene).deck.len(), kit(&scene).strips[1].len()),
        (30, 8)
    );
    let scene = scene.shopping("remove", 20);
    for set in [Deck, Reels] {
        let refusal = scene.refusal(doctoring(set, 7, None));
        assert_eq!(refusal, Refusal::ChangesNothing);
    }
}

#[test]
fn a_die_keeps_some_different_numbers() {
    let mut scene = Scene::new();
    for number in 1..=3 {
        scene = doctor(scene, "renumber", doctoring(Dice, number, Some(6)));
    }
    let mut scene = scene.shopping("renumber", 20);
    let refusal = scene.refusal(doctoring(Dice, 4, Some(6)));
    assert_eq!(refusal, Refusal::TooFewNumbers { least: 3 });
    scene.play(doctoring(Dice, 4, Some(1)));
}

#[test]
fn every_second_doctoring_raises_the_price_of_the_next() {
    let mut scene = Scene::new();
    let mut prices = Vec::new();
    for number in 1..=5 {
        scene = doctor(scene, "dot", doctoring(Deck, number, None));
        prices.push(20 - scene.view().tips);
    }
    assert_eq!(prices, [3, 3, 4, 4, 5]);
}

#[test]
fn doctoring_needs_a_target_that_makes_sense() {
    let repaint = Scene::new().shopping("renumber", 3);
    for (action, refusal) in [
        (HustleAction::Buy(0.into()), Refusal::NeedsTarget),
        (doctoring(Dice, 1, None), Refusal::NeedsTarget),
        (doctoring(Dice, 1, Some(7)), Refusal::OffTheEnd),
        (doctoring(Dice, 0, Some(1)), Refusal::OffTheEnd),
        (doctoring(Dice, 2, Some(2)), Refusal::ChangesNothing),
    ] {
        assert_eq!(repaint.refusal(action), refusal);
    }
    let file = Scene::new().shopping("remove", 3);
    let refusal = file.refusal(doctoring(Dice, 1, Some(6)));
    assert_eq!(refusal, Refusal::NeedsTarget);
}

#[test]
fn a_doctored_die_is_what_is_thrown() {
    let mut scene = doctor(Scene::new(), "renumber", doctoring(Dice, 1, Some(6)));
    scene.play(HustleAction::Sleep);
    let mut faces = Vec::new();
    for seed in 0..400 {
        let mut scene = scene.reseeded(seed);
        scene.play(HustleAction::Sit(Table::Chinchiro));
        faces.extend(scene.view().pieces());
    }
    assert_eq!(count(&faces, 1), 0);
    assert!((350..450).contains(&count(&faces, 6)));
}

#[test]
fn the_odds_are_those_of_the_pieces() {
    // Triples, runs, pairs and singles.
    let assert_odds = |kit: &Kit, set, ways: [i128; 4]| {
        let odds = shape_odds(kit, set, Rules::default());
        let expected = ways.map(|count| Ratio::new(count, ways.iter().sum()));
        assert_eq!(SHAPES_OF_THREE.map(|shape| odds[&shape]), expected);
    };
    let plain = kit(&Scene::new());
    assert_odds(&plain, Dice, [6, 24, 90, 96]);
    // Of the 22,100 hands of three cards. The ace is only low.
    assert_odds(&plain, Deck, [52, 11 * 64, 3_744, 17_600]);
    let filed = kit(&doctor(Scene::new(), "remove", doctoring(Dice, 1, None)));
    assert_odds(&filed, Dice, [5, 18, 60, 42]);
}
