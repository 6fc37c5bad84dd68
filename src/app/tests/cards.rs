//! Wolnam-ppong and blackjack, played through their screens.

use ratatui::layout::Position;

use super::player::Player;
use super::scenes::cards::{dealt_21, drawing_to_21, mid_hand, on_twenty, wolnam};
use crate::rules::tables::blackjack::{BlackjackEvent, BlackjackPlay};
use crate::rules::tables::wolnam::WolnamEvent;
use crate::rules::{Action, Ending, Event, Mode, Table, Won};
use crate::text::hotkeys::Hotkey;
use crate::text::{Lang, names};
use crate::ui::art::card;
use crate::ui::keys::Key;

#[test]
fn arrows_and_enter_alone_play_a_deck_to_its_end() {
    let mut player = wolnam();
    while player.seen().ending.is_none() {
        let played = player.played();
        player = player.keys("up down enter");
        assert_eq!(player.played(), played + 1);
    }
    let ending = player.seen().ending;
    assert!(matches!(ending, Some(Ending::Broke | Ending::DeckOut)));
}

#[test]
fn a_big_stake_is_held_only_for_a_pair_that_favours_it() {
    let mut held = Vec::new();
    for seed in 0..20 {
        let mut player = Player::playing(Mode::Free(Table::Wolnam), seed).keys("3000 enter");
        let is_favoured = player.seen().wolnam_table().unwrap().is_favoured();
        assert_eq!(player.screen().contains("[3,000"), is_favoured);
        held.push(is_favoured);
    }
    assert!(held.contains(&true) && held.contains(&false));
}

#[test]
fn nothing_tells_of_the_third_card_before_it_turns() {
    let mut player = wolnam().press(Key::Enter).after(500);
    let scene = &player.app.world.play.as_ref().unwrap().scene;
    let Event::Wolnam(WolnamEvent::Turned(third)) = scene.playing.as_ref().unwrap().event else {
        panic!("no card is turning")
    };
    let before = player.screen();
    assert!(!before.contains(&card::label(third)), "{before}");
    assert!(!before.contains('▸'), "{before}");
    assert!(before.contains("₩10,000"), "{before}");
    assert!(player.after(500).screen().contains(&card::label(third)));
}

#[test]
fn wolnam_shows_one_chance_and_the_count_is_a_key_away() {
    let mut player = wolnam().keys("enter enter enter");
    assert_eq!(player.screen().matches('%').count(), 1);
    let unseen = player.seen().wolnam_table().unwrap().unseen.len();
    let mut player = player.keys("v");
    let count = player.screen();
    assert_eq!(count.matches(['♠', '♥', '♦', '♣']).count(), unseen);
    assert_eq!(player.keys("enter").played(), 3, "Enter only closes it");
}

#[test]
fn twenty_one_is_called_once_its_card_has_landed_and_before_the_dealer_plays() {
    for table in [Table::Duel, Table::Blackjack] {
        let mut player = drawing_to_21(table).after(100);
        assert!(!player.screen().contains("TWENTY-ONE!"));
        let mut player = player.after(800);
        assert!(player.screen().contains("TWENTY-ONE!"));
        assert!(!player.settled().screen().contains("TWENTY-ONE!"));
    }
    assert!(dealt_21().after(1_400).screen().contains("BLACKJACK!"));
}

#[test]
fn the_hole_card_and_the_result_wait_for_their_moment() {
    let mut player = on_twenty();
    let mut run = player.app.run().unwrap().clone();
    let events = run.apply(&Action::Blackjack(BlackjackPlay::Stand)).unwrap();
    let revealed = |event: &Event| match event {
        Event::Blackjack(BlackjackEvent::Revealed(hole)) => Some(card::label(*hole)),
        _ => None,
    };
    let hole = events.iter().find_map(revealed).unwrap();
    assert!(!player.screen().contains(&hole));
    let mut player = player.press(Key::Char('s')).after(100);
    assert!(!player.screen().contains(&hole));
    assert!(player.screen().contains("₩99,000"));
    assert!(player.settled().screen().contains(&hole));
}

#[test]
fn the_arrows_reach_every_legal_move_and_enter_never_draws_to_a_made_hand() {
    let mut stood = on_twenty().keys("enter");
    assert_eq!(stood.app.run().unwrap().books().entries, 1);
    assert!(!stood.screen().contains("Bust"));
    let twos = mid_hand(Table::Blackjack, 1_000, &[], |round| {
        round.hands[0].is_pair() && round.hands[0].total().points() == 4
    });
    let split = twos.keys("right right right right enter");
    assert_eq!(split.seen().purse.staked, Won(2_000));
}

#[test]
fn a_double_without_the_cash_says_why_and_changes_nothing() {
    let mut player = mid_hand(Table::Blackjack, 100_000, &[], |_| true).keys("d");
    assert!(player.screen().contains("Not enough cash"));
    assert_eq!(player.played(), 1);
}

#[test]
fn the_coach_is_silent_until_asked_and_then_prices_a_slip() {
    assert!(!on_twenty().keys("h").screen().contains("better"));
    assert!(on_twenty().keys("c").screen().contains("Coach: Stand"));
    assert!(on_twenty().keys("c h").screen().contains("Stand was ₩"));
}

#[test]
fn the_coach_follows_the_hand_from_card_to_card() {
    let mut player = Player::playing(Mode::Free(Table::Blackjack), 1).keys("c");
    let mut advised = Vec::new();
    for _ in 0..20 {
        let seen = player.seen();
        let Some(round) = seen.blackjack() else {
            player = player.keys("enter");
            continue;
        };
        let best = seen.advise(round).best().unwrap();
        let advice = format!("Coach: {}", Lang::En.say(&names::blackjack_play(best)));
        assert!(player.screen().contains(&advice), "{advice}");
        advised.push(best);
        player = player.act(Action::Blackjack(best)).settled();
    }
    assert!(advised.contains(&BlackjackPlay::Hit) && advised.contains(&BlackjackPlay::Stand));
}

#[test]
fn a_click_on_a_button_presses_its_key() {
    let shot = on_twenty().shot(80, 24);
    let text = shot.text();
    let mut rows = (0..).zip(text.lines());
    let (y, row) = rows.find(|(_, row)| row.contains("s Stand")).unwrap();
    let x = row[..row.find("Stand").unwrap()].chars().count() as u16;
    let clicked = shot.clicks.key_at(Position::new(x, y));
    assert_eq!(clicked, Some(Hotkey::Stand.into()));
}
