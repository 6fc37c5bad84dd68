//! What `update` asks to be heard, and when.

use super::player::Player;
use super::scenes::{self, hustle};
use crate::app::{Effect, Message};
use crate::rules::{Mode, Table, Won};
use crate::store::Speed;
use crate::ui::keys::Key;
use crate::ui::sound::{Sound, Tone};

const FRAME: u64 = 10;

#[derive(Debug, Clone, Copy, PartialEq)]
struct Heard {
    milliseconds: u64,
    tone: Tone,
}

fn listening(mut player: Player) -> Player {
    player.configure(|settings| settings.sound = true);
    let mut player = player.after(0);
    player.effects.clear();
    player
}

fn take_tones(player: &mut Player) -> Vec<Tone> {
    let tone = |effect| match effect {
        Effect::Sound(tone) => Some(tone),
        _ => None,
    };
    player.effects.drain(..).filter_map(tone).collect()
}

/// All that is heard, frame by frame, until nothing moves.
fn timeline(mut player: Player) -> Vec<Heard> {
    let mut heard = Vec::new();
    for milliseconds in (0..).step_by(FRAME as usize) {
        let tones = take_tones(&mut player).into_iter();
        heard.extend(tones.map(|tone| Heard { milliseconds, tone }));
        if !player.app.is_moving() {
            break;
        }
        player = player.after(FRAME);
    }
    heard
}

fn of(sound: Sound, heard: &[Heard]) -> Vec<Heard> {
    let is_it = |heard: &&Heard| heard.tone.sound == sound;
    heard.iter().filter(is_it).copied().collect()
}

fn is_a_result(tone: &Tone) -> bool {
    use Sound::*;
    matches!(tone.sound, Loss | Sting | Win | BigWin | Jackpot | Caught)
}

fn climbs(heard: &[Heard]) -> bool {
    heard.is_sorted_by(|earlier, later| {
        earlier.milliseconds < later.milliseconds && earlier.tone.semitones < later.tone.semitones
    })
}

fn at(table: Table, seed: u64) -> Player {
    listening(Player::playing(Mode::Free(table), seed))
}

#[test]
fn nothing_is_asked_for_until_the_sound_is_turned_on_or_after_it_is_turned_off() {
    let silent = Player::playing(Mode::Free(Table::Chinchiro), 1);
    assert_eq!(timeline(silent.press(Key::Enter)), []);

    let muted = at(Table::Chinchiro, 1).press(Key::Enter).after(100);
    let mut muted = muted.press(Key::Char('z'));
    assert!(muted.effects.contains(&Effect::Hush));
    assert!(muted.app.is_moving(), "the key skipped the roll");
    muted.effects.clear();
    assert_eq!(timeline(muted), []);
}

#[test]
fn dice_rattle_and_land_and_reels_stop_one_by_one() {
    let dice = timeline(at(Table::Chinchiro, 1).press(Key::Enter));
    assert_eq!(dice[0].tone.sound, Sound::Rattle);
    assert_eq!(of(Sound::Die, &dice).len(), 3);

    let street = listening(Player::resuming(hustle::morning(1, 10)).keys("2"));
    for spun in [at(Table::Slots, 1), street] {
        let stops = of(Sound::Reel, &timeline(spun.press(Key::Enter)));
        assert!(stops.len() == 3 && climbs(&stops), "{stops:?}");
    }
}

#[test]
fn cards_are_heard_at_every_card_table() {
    for (table, keys) in [
        (Table::Wolnam, ""),
        (Table::Blackjack, ""),
        (Table::Duel, ""),
        (Table::Poker, "1"),
    ] {
        let heard = timeline(at(table, 1).keys(keys).press(Key::Enter));
        assert!(!of(Sound::Card, &heard).is_empty(), "{table:?}");
    }
}

#[test]
fn a_result_is_heard_only_once_the_round_has_been_shown() {
    for table in [Table::Chinchiro, Table::Slots, Table::Wolnam] {
        for seed in 0..20 {
            let mut player = at(table, seed).press(Key::Enter);
            let mut frames = 0;
            while !take_tones(&mut player).iter().any(is_a_result) {
                assert!(player.app.is_moving(), "{table:?} {seed} had no result");
                player = player.after(FRAME);
                frames += 1;
            }
            let scene = &player.app.world.play.as_ref().unwrap().scene;
            assert!(frames > 20 && scene.glow.is_some(), "{table:?} {seed}");
        }
    }
}

#[test]
fn a_count_climbs_and_a_heart_beats_and_only_then_is_a_risk_decided() {
    for is_caught in [false, true] {
        let (run, action) = hustle::risky_round(is_caught);
        let heard = timeline(listening(Player::resuming(run)).act(action));
        let counted = of(Sound::Count, &heard);
        assert!(counted.len() > 1 && climbs(&counted), "{counted:?}");

        let verdict = heard.iter().find(|it| is_a_result(&it.tone)).unwrap();
        assert_eq!(verdict.tone.sound == Sound::Caught, is_caught);
        let beats = of(Sound::Heartbeat, &heard);
        assert!(counted.last().unwrap().milliseconds < beats[0].milliseconds);
        assert!(beats[0].milliseconds + 600 <= verdict.milliseconds);
    }
}

#[test]
fn lining_a_risk_up_is_one_heartbeat_and_keeps_nothing_awake() {
    let (run, _) = hustle::risky_round(false);
    let mut player = listening(Player::resuming(run)).press(Key::Up);
    assert_eq!(take_tones(&mut player), [Sound::Heartbeat.into()]);
    assert!(!player.app.is_moving());
    assert_eq!(take_tones(&mut player.keys("right left down")), []);
}

#[test]
fn a_risk_that_was_lined_up_in_silence_is_not_heard_later() {
    let (run, _) = hustle::risky_round(false);
    let mut player = listening(Player::resuming(run)).keys("z up z");
    assert_eq!(take_tones(&mut player), [Sound::Coin.into()]);
}

#[test]
fn of_a_round_that_is_skipped_only_the_result_is_heard() {
    let mut skipped = at(Table::Slots, 1).press(Key::Enter);
    skipped.effects.clear();
    let mut instant = at(Table::Slots, 1);
    instant.configure(|settings| settings.speed = Speed::Instant);
    for mut player in [skipped.press(Key::Esc), instant.press(Key::Enter)] {
        let tones = take_tones(&mut player);
        assert!(tones.len() == 1 && is_a_result(&tones[0]), "{tones:?}");
    }
}

#[test]
fn the_collector_knocks_once() {
    let run = hustle::with_cash(&hustle::morning(1, 12), Won(900_000));
    let mut player = listening(Player::resuming(run).keys("enter enter enter w"));
    player = player.keys("y");
    assert!(player.screen().contains("ollect"), "{}", player.screen());
    let tones = take_tones(&mut player.keys("enter enter"));
    let knocks = tones.iter().filter(|tone| tone.sound == Sound::Knock);
    assert_eq!(knocks.count(), 1);
}

#[test]
fn sound_keeps_no_scene_moving() {
    for (name, scene) in scenes::all() {
        let is_moving = scene().settled().app.is_moving();
        let mut player = listening(scene().settled()).after(FRAME);
        assert_eq!(player.app.is_moving(), is_moving, "{name}");
        assert!(is_moving || take_tones(&mut player).is_empty(), "{name}");
    }
}

#[test]
fn the_offer_stays_on_the_title_menu_until_it_is_taken() {
    let player = Player::new();
    assert!(player.effects.contains(&Effect::OfferSound));
    let mut player = player.sent(Message::SoundOffered).keys("down");
    assert!(player.screen().contains("z turns it on"));
    let mut player = player.keys("z down");
    assert!(player.app.settings().sound);
    assert!(!player.screen().contains("turns it on"));
}

#[test]
fn an_endings_tune_waits_until_its_story_has_been_told() {
    let run = hustle::with_cash(&hustle::morning(1, 12), Won::ZERO);
    let mut player = listening(Player::resuming(run).keys("enter enter enter w")).keys("y");
    let tones = take_tones(&mut player);
    assert!(tones.contains(&Sound::Knock.into()), "{tones:?}");
    assert!(!tones.contains(&Sound::Defeat.into()), "{tones:?}");
    assert_eq!(take_tones(&mut player.keys("esc")), [Sound::Defeat.into()]);
}
