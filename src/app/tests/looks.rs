//! How the settings and the terminal decide the look between them.

use super::player::Player;
use crate::app::Message;
use crate::rules::Mode;
use crate::store::Depth;
use crate::text::Lang;

#[test]
fn wide_symbols_turn_ascii_on_keep_hangul_and_save_nothing() {
    let mut player = Player::in_town(Mode::Classic, 2);
    player.configure(|settings| settings.lang = Some(Lang::Ko));
    player = player.settled();
    player.effects.clear();
    player.send(Message::WideSymbols);
    let screen = player.screen();
    assert!(
        screen.contains("ASCII로 그립니다") && screen.contains("은행") && !screen.contains('─'),
        "{screen}"
    );
    assert_eq!(player.effects, []);
    assert_eq!(player.app.settings().ascii, None);

    player.configure(|settings| settings.coach = true);
    let screen = player.keys("down").sent(Message::WideSymbols).screen();
    assert!(
        !screen.contains("ASCII") && !screen.contains('─'),
        "{screen}"
    );
}

#[test]
fn wide_symbols_change_nothing_once_the_player_has_chosen() {
    for ascii in [false, true] {
        let mut player = Player::in_town(Mode::Classic, 2);
        player.configure(|settings| settings.ascii = Some(ascii));
        let before = player.screen();
        assert_eq!(player.sent(Message::WideSymbols).screen(), before);
    }
}

#[test]
fn in_ascii_a_field_shows_no_symbol_of_doubtful_width() {
    let mut player = Player::in_town(Mode::Classic, 2)
        .sent(Message::WideSymbols)
        .keys("down 4");
    player.send(Message::Paste("₩5×①é…".to_owned()));
    let screen = player.screen();
    assert!(screen.is_ascii() && screen.contains("[W5x??"), "{screen}");
}

#[test]
fn the_colours_setting_goes_round_and_back_to_the_terminals_own() {
    let mut player = Player::new().keys("s up up up");
    for depth in [Depth::True, Depth::Indexed, Depth::Sixteen, Depth::None] {
        player = player.keys("right");
        assert_eq!(player.app.settings().colours, Some(depth));
        assert_eq!(player.app.world.look.palette.depth, depth);
    }
    player = player.keys("right");
    assert!(player.screen().contains("auto: 24-bit"));
}
