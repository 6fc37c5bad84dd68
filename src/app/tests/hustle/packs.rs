//! Packs on screen.

use rayon::prelude::*;

use crate::app::Message;
use crate::app::tests::player::Player;
use crate::app::tests::scenes::beyond::with_shelf;
use crate::rules::modes::hustle::Edition;
use crate::rules::modes::hustle::tests::packs::generated::Author;
use crate::rules::modes::hustle::tests::packs::{any_pack, pack, run_with};
use crate::rules::tests::Monkey;
use crate::rules::{Seed, Won};
use crate::sim::hustle::{HustleExpert, Plan};
use crate::sim::{BotView, Strategy};
use crate::text::Lang;
use crate::ui::keys::Key;

const SIZES: [(u16, u16); 3] = [(40, 12), (80, 24), (120, 32)];

#[test]
fn any_pack_can_be_drawn_and_pressed_at_and_the_expert_can_play_it() {
    (0..any_pack::count(8)).into_par_iter().for_each(|seed| {
        let content = Edition::newest().with_pack(Author::new(seed).pack());
        let run = run_with(&content.unwrap(), seed);
        let mut player = Player::resuming(run).speaking(Lang::ALL[seed as usize % 2]);
        let mut expert = HustleExpert::new(Plan::default(), Seed(seed));
        let mut monkey = Monkey::new(seed);
        let mut sizes = SIZES.into_iter().cycle();
        while player.seen().ending.is_none() && player.played() < 60 {
            let run = player.app.run().unwrap();
            let action = match seed % 2 {
                0 => expert.act(&BotView::of(run)),
                _ => monkey.legal(run),
            };
            let played = player.played();
            player = player.act(action.unwrap()).after(300);
            assert_eq!(player.played(), played + 1, "pack {seed}");
            for key in [
                Key::Down,
                Key::Right,
                Key::Up,
                Key::Char('?'),
                Key::Char('?'),
            ] {
                let (width, height) = sizes.next().unwrap();
                player.shot(width, height);
                player = player.settled().press(key);
            }
            while !player.app.world.play.as_ref().unwrap().is_live() {
                player = player.keys("esc");
            }
        }
    });
}

#[test]
fn a_pack_is_turned_on_from_the_menu_and_again_keeps_it() {
    let mut player = with_shelf().keys("enter esc");
    assert!(!player.screen().contains("First run"));
    let player = player.keys("1 1");
    assert_eq!(player.seen().purse.cash, Won(77));
    let setup = player.app.run().unwrap().setup();
    let player = player
        .sent(Message::UsePacks(None))
        .sent(Message::Start(setup));
    assert_eq!(player.seen().purse.cash, Won(77));

    let turned_off = with_shelf().keys("enter enter esc 1 1");
    assert_eq!(turned_off.seen().purse.cash, Won(1));
}

#[test]
fn a_broken_pack_says_why_and_stays_off() {
    let mut player = with_shelf().keys("down enter");
    assert!(player.screen().contains("broken/charms.toml:1"));
    assert!(player.app.world.packed.is_none());
}

#[test]
fn a_packs_words_stay_text_even_from_a_forged_replay() {
    let mut forged = pack(&[]);
    let words = [(
        "ko".to_owned(),
        format!("\x1b[2J{{ $x }}\n{}", "a".repeat(999)),
    )];
    forged
        .words
        .insert("hustle-charm-guarantor".to_owned(), words.into());
    let content = Edition::newest().with_pack(forged).unwrap();
    let mut player = Player::new()
        .sent(Message::UsePacks(Some(content)))
        .keys("x");
    let screen = player.screen();
    assert!(screen.contains("[2J{ $x } aaaaaaaaaaaaaa ") && !screen.contains('\x1b'));
}
