//! What keys do, and above all what they must not do.

use super::player::Player;
use super::scenes::town::{eve_of_a_prize, town};
use crate::app::{Effect, Message};
use crate::rules::{Action, Day, Ending, Mode, Table, Won};
use crate::text::Lang;
use crate::ui::keys::Key;

fn saved(player: &Player) -> Vec<Action> {
    let actions = player.effects.iter().filter_map(|effect| {
        if let Effect::Save(action) = effect {
            Some(action.clone())
        } else {
            None
        }
    });
    actions.filter(|action| *action != Action::Yes).collect()
}

fn bet(stake: i64) -> Action {
    Action::Bet(Table::Chinchiro, Won(stake))
}

#[test]
fn a_move_is_saved_at_once_but_shown_only_when_the_dice_stop() {
    let mut player = town().keys("1 5000").press(Key::Enter);
    assert_eq!(
        (saved(&player), player.seen().purse.cash),
        (vec![bet(5_000)], Won(295_000))
    );
    for _ in 0..9 {
        player = player.after(100);
        let screen = player.shot(120, 32).text();
        assert!(
            screen.contains("Cash ₩100,000")
                && !screen.contains("195,000")
                && !screen.contains("▸triple"),
            "{screen}"
        );
    }
    assert!(player.settled().screen().contains("Cash ₩295,000"));
}

#[test]
fn a_key_that_skips_an_animation_does_nothing_else() {
    for key in [Key::Enter, Key::Esc, Key::Char('7'), Key::Up] {
        let mut player = town()
            .keys("1 5000")
            .press(Key::Enter)
            .after(200)
            .press(key)
            .settled();
        assert_eq!(saved(&player), [bet(5_000)]);
        assert!(player.screen().contains("[5,000 "), "{key:?}");
    }
}

#[test]
fn a_paste_is_only_ever_text() {
    let mut player = town()
        .sent(Message::Paste("n\n1\nq".to_owned()))
        .keys("1")
        .sent(Message::Paste("2만\r\n".to_owned()));
    assert!(saved(&player).is_empty() && !player.effects.contains(&Effect::Quit));
    assert!(player.screen().contains("= ₩20,000"));
    let mut player = player.sent(Message::Paste("9".repeat(5_000)));
    assert!(player.screen().contains("too long"));
    assert_eq!(saved(&player.keys("enter")), [bet(20_000)]);
}

#[test]
fn hotkeys_survive_caps_lock_and_hangul_mode_and_give_way_to_typing() {
    assert_eq!(
        saved(&Player::playing(Mode::Classic, 1).keys("ㅛ esc N ㅜ")),
        [Action::Sleep, Action::Sleep]
    );
    assert!(town().keys("1 ㅂ").effects.contains(&Effect::Quit));
    assert!(!town().keys("1 5q").effects.contains(&Effect::Quit));
    assert_eq!(saved(&town().keys("1 half enter")), [bet(50_000)]);
    assert_eq!(
        saved(&town().keys("1 \u{110b}\u{1169}\u{110e}\u{1165}\u{11ab} enter")),
        [bet(5_000)]
    );
    assert_eq!(saved(&town().keys("j k enter k k j enter")), [bet(2_000)]);
}

#[test]
fn bad_input_names_its_cause_and_is_kept_for_correcting() {
    for (typed, cause) in [
        ("100.5", "no fractions"),
        ("-5", "negative"),
        ("1000000", "More than your cash"),
    ] {
        let mut player = town().keys("1").keys(typed).keys("enter");
        let screen = player.screen();
        assert!(
            screen.contains(cause)
                && screen.contains("₩100 to ₩100,000")
                && screen.contains(&format!("[{typed} ")),
            "{screen}"
        );
        assert!(saved(&player).is_empty());
    }
    assert_eq!(
        saved(&town().keys("1 1000000 enter backspace backspace enter")),
        [bet(10_000)]
    );
}

#[test]
fn a_bad_ticket_does_not_wipe_a_good_one() {
    let mut player = town().keys("3 3,11,24,37,45 enter 3,3,5,6,7 enter");
    assert!(
        player.screen().contains("3 is there twice") && player.screen().contains("03 11 24 37 45")
    );
    assert_eq!(player.seen().town.unwrap().lottery.tickets.len(), 1);
}

#[test]
fn arrows_enter_and_esc_alone_set_stakes_loans_and_tickets() {
    let player = town()
        .keys("enter up up right enter esc down down enter")
        .keys("enter right enter down enter right enter down enter enter esc")
        .keys("down enter up enter right down enter");
    let ticket = Action::Ticket(vec![1, 2, 12, 13, 23].try_into().ok());
    assert_eq!(
        saved(&player),
        [
            bet(5_100),
            ticket,
            Action::Borrow(Won(20_000)),
            Action::Repay(Won(5_000))
        ]
    );
}

#[test]
fn what_could_cost_the_run_is_asked_about_and_enter_means_no() {
    let day = |player: &Player| player.seen().town.unwrap().day;
    let mut player = Player::resuming(eve_of_a_prize()).keys("n n n n");
    assert!(player.screen().contains("unclaimed"));
    let player = player.keys("enter");
    assert_eq!(day(&player), Day(8));
    assert_eq!(day(&player.keys("n y")), Day(9));

    let player = town().keys(&"n ".repeat(30)).keys("enter");
    assert_eq!((day(&player), player.seen().ending), (Day::LAST, None));
    assert_eq!(player.keys("n y").seen().ending, Some(Ending::Collected));
}

#[test]
fn quitting_asks_only_when_the_run_is_not_saved() {
    assert!(town().keys("q").effects.contains(&Effect::Quit));
    let unsaved = town()
        .sent(Message::Saved(Some(crate::text::say!("cause-full"))))
        .keys("q q q");
    assert!(!unsaved.effects.contains(&Effect::Quit));
    assert!(unsaved.keys("y").effects.contains(&Effect::Quit));
}

#[test]
fn going_again_asks_too_when_the_ending_is_not_saved() {
    let unsaved = || Message::Saved(Some(crate::text::say!("cause-full")));
    let mut player = Player::playing(Mode::Classic, 1)
        .keys("n")
        .sent(unsaved())
        .keys("esc r");
    assert!(player.screen().contains("unsaved") && player.seen().ending == Some(Ending::Declined));
    assert_eq!(player.keys("y").seen().ending, None);
}

#[test]
fn what_would_be_lost_is_counted_from_the_last_save_that_worked() {
    let lost = |player: &Player| player.app.loss().map(|loss| Lang::En.say(&loss));
    let player = town().keys("n").sent(Message::Saved(None));
    assert_eq!(lost(&player), None);
    let player = player
        .keys("n n")
        .sent(Message::Saved(Some(crate::text::say!("cause-full"))));
    assert!(
        lost(&player)
            .unwrap()
            .ends_with("The last 2 moves were not saved.")
    );
}

#[test]
fn resizing_mid_sentence_skips_no_word() {
    let mut player = Player::playing(Mode::Classic, 1).keys("y");
    let mut read = String::new();
    for (width, height) in [(40, 12), (52, 13), (45, 14), (40, 12), (40, 12)] {
        player.shot(width, height);
        player = player.settled();
        read += &player.screen();
        player = player.keys("enter");
    }
    let speech = Lang::En.say(&crate::text::say!("story-tip"));
    assert!(speech.split(' ').all(|word| read.contains(word)), "{read}");
}

#[test]
fn a_click_presses_what_is_under_it() {
    let click = |mut player: Player, label: &str| {
        let shot = player.shot(80, 24);
        let text = shot.text();
        let (y, line) = text
            .lines()
            .enumerate()
            .skip(4)
            .find(|(_, line)| line.contains(label))
            .unwrap();
        let x = line[..line.find(label).unwrap()].chars().count();
        player
            .press(shot.clicks.key_at((x as u16, y as u16).into()).unwrap())
            .settled()
    };
    let player = [
        "HOME", "LOTTO", "07", "18", "29", "41", "49", "Buy", "Esc town", "Sleep",
    ]
    .into_iter()
    .fold(town(), click);
    assert_eq!(
        saved(&player),
        [
            Action::Ticket(vec![7, 18, 29, 41, 49].try_into().ok()),
            Action::Sleep
        ]
    );
}

#[test]
fn language_changes_at_once_and_nothing_moves_at_rest() {
    let mut player = town().keys("1 enter");
    assert!(!player.app.is_moving());
    player.configure(|settings| settings.lang = Some(Lang::Ko));
    let screen = player.settled().screen();
    assert!(
        screen.contains("친치로") && screen.contains("딜러 영감") && !screen.contains("Stake"),
        "{screen}"
    );
}

#[test]
fn a_campaign_round_is_previewed_for_free_and_settled_once() {
    let player = Player::in_town(Mode::Campaign, 1).keys("x 1 enter");
    let played = player.played();
    let heat = |player: &Player| {
        player
            .seen()
            .campaign()
            .unwrap()
            .seats
            .get(Table::Chinchiro)
            .heat
    };
    let player = player.keys("up right down esc");
    assert_eq!((player.played(), heat(&player)), (played, 0));
    let mut player = player.keys("esc");
    assert!(player.screen().contains("Paused"));
    let player = player.keys("esc up enter");
    assert_eq!((player.played(), heat(&player)), (played + 1, 1));
}

#[test]
fn an_enter_left_over_from_the_morning_does_not_spend_a_campaign_day() {
    let player = Player::in_town(Mode::Campaign, 7).keys("x n enter enter");
    assert_eq!(
        saved(&player)
            .iter()
            .filter(|action| **action == Action::Sleep)
            .count(),
        1
    );
}

#[test]
fn a_won_run_is_not_left_holding_its_last_stake() {
    let mut player = town().keys("4 max enter esc 2 all enter");
    assert!(player.seen().purse.clears_debt() && player.screen().contains("[100 "));
}

#[test]
fn nothing_is_typed_into_a_field_that_is_not_there() {
    assert!(
        town()
            .keys("4 max enter 5 q")
            .effects
            .contains(&Effect::Quit)
    );
    let spent = Player::in_town(Mode::Campaign, 1)
        .keys("x 2")
        .keys(&"enter ".repeat(16));
    assert_eq!(saved(&spent.keys("5 enter n")).last(), Some(&Action::Sleep));
}

#[test]
fn the_log_does_not_run_ahead_of_the_story() {
    let mut player = Player::playing(Mode::Classic, 1).keys("y");
    assert!(!player.shot(200, 60).text().contains("chairman"));
    assert!(player.keys("esc").screen().contains("chairman"));
}

#[test]
fn a_skipped_speech_can_still_be_read_to_its_end() {
    let mut player = town();
    let screen = player.shot(40, 12).text();
    assert!(
        screen.contains('…') && !screen.contains('▼'),
        "the arrow would invite an Enter that plays"
    );
    assert!(player.keys("space").screen().contains("alley"));
}

#[test]
fn a_popup_leaves_no_piece_of_a_figure_beside_it() {
    let mut player = town().keys("esc");
    player.configure(|settings| settings.lang = Some(Lang::Ko));
    let screen = player.shot(40, 12).text();
    assert!(
        screen
            .split_whitespace()
            .filter(|word| word.ends_with("0원"))
            .all(|figure| figure == "100,000원"),
        "{screen}"
    );
}

#[test]
fn a_preset_stake_can_be_shortened_or_wiped() {
    assert_eq!(saved(&town().keys("1 backspace enter")), [bet(100)]);
    assert_eq!(
        saved(&town().keys("1 5000").press(Key::Erase).keys("300 enter")),
        [bet(300)]
    );
}

#[test]
fn the_ticket_field_takes_the_word_for_a_quick_pick() {
    assert_eq!(saved(&town().keys("3 자동 enter")), [Action::Ticket(None)]);
}

#[test]
fn the_smallest_window_shows_the_way_out_and_the_debt() {
    for place in ["1", "2", "3", "4"] {
        let mut player = town()
            .keys(place)
            .sent(Message::Saved(Some(crate::text::say!(
                "store-open-elsewhere"
            ))));
        for (lang, debt) in [(Lang::En, "₩50,000,000"), (Lang::Ko, "50,000,000원")] {
            player.configure(|settings| settings.lang = Some(lang));
            let screen = player.shot(40, 12).text();
            assert!(
                screen.contains("Esc") && screen.contains('?') && screen.contains(debt),
                "{screen}"
            );
        }
    }
}

#[test]
fn a_run_taken_up_again_has_its_last_stake_and_what_was_said() {
    let player = town().keys("1 5000 enter");
    let resumed = |actions: Vec<Action>| {
        let opened = Message::Opened(Box::new(player.app.run().unwrap().clone()), actions);
        Player::new().sent(opened).keys("1").shot(200, 60).text()
    };
    let screen = resumed(vec![Action::Yes, bet(5_000)]);
    assert!(
        screen.contains("[5,000 ") && screen.contains("chairman"),
        "{screen}"
    );
    let strayed = resumed(vec![Action::Yes, bet(7_000)]);
    assert!(
        strayed.contains("[1,000 ") && !strayed.contains("chairman"),
        "{strayed}"
    );
}

#[test]
fn a_digit_in_the_pawnshop_looks_and_only_enter_buys() {
    let player = Player::in_town(Mode::Campaign, 1).keys("x 9 1 1 2 2");
    assert_eq!(saved(&player), []);
    assert_eq!(saved(&player.keys("1 enter")), [Action::Buy(0)]);
}
