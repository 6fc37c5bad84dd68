//! What a decision turns on is on the screen, and the arrows go where they point.

use crate::app::Message;
use crate::app::tests::player::Player;
use crate::app::tests::scenes::beyond::{mistaken_at, packed_ending};
use crate::app::tests::scenes::hustle::{
    at, between_rounds, last_night, morning, pawnshop, with_cash,
};
use crate::rules::modes::hustle::Venue;
use crate::rules::{Table, Won};
use crate::store::{Depth, Midway};
use crate::text::hustle::content;
use crate::text::{Lang, figures, say};

#[test]
fn the_street_tells_every_job_before_a_table_is_pointed_at() {
    for &lang in Lang::ALL {
        let mut player = Player::resuming(morning(1, 10)).speaking(lang);
        let screen = player.screen();
        let view = player.seen().hustle().unwrap().clone();
        for venue in [Venue::Slots, Venue::Poker] {
            let job = &view.content.jobs[view.jobs[venue].unwrap()];
            for word in lang.say(&content::job_goal(job)).split(' ') {
                assert!(screen.contains(word), "{word}\n{screen}");
            }
        }
    }
}

#[test]
fn the_streets_picture_has_the_five_tables_and_no_other_shop() {
    let screen = Player::resuming(morning(1, 10)).screen();
    for sign in ["DICE", "SLOTS", "PPONG", "CLUB 21", "POKER"] {
        assert!(screen.contains(sign), "{screen}");
    }
    assert!(!screen.contains("HOME") && !screen.contains("LOTTO"));
}

#[test]
fn the_limit_on_a_table_is_told_only_while_baeks_share_is_owed() {
    assert!(last_night(Won::ZERO).screen().contains("₩3,000,000"));
    assert!(!last_night(Won(6_000_000)).screen().contains("₩3,000,000"));
}

#[test]
fn the_header_rounds_all_of_its_amounts_or_none() {
    for (cash, rounded) in [(120_000, 0), (987_654_321_987_654, 2)] {
        let mut player = Player::resuming(with_cash(&morning(1, 28), Won(cash)));
        let screen = player.shot(40, 12).text();
        let header: String = screen.lines().take(2).collect();
        assert!(header.matches('~').count() >= rounded, "{header}");
        assert_ne!(header.contains('~'), header.contains(','), "{header}");
    }
}

#[test]
fn right_goes_to_the_ware_beside_the_cursor() {
    let screen = pawnshop().keys("2 right").screen();
    let row = screen.lines().find(|row| row.contains('▸')).unwrap();
    assert!(row.contains("2 ") && row.contains("▸5 "), "{screen}");
}

#[test]
fn the_codex_names_all_of_its_tabs_at_eighty_columns() {
    let screen = Player::new().keys("x").screen();
    assert!(screen.contains("Charms") && screen.contains("Challenges"));
}

#[test]
fn the_coach_draws_the_pieces_where_there_is_room_and_else_tells_them() {
    let mut player = mistaken_at(Table::Slots);
    assert!(!player.screen().contains("Rows, from the top"));
    assert!(player.shot(50, 24).text().contains("Rows, from the top"));
}

#[test]
fn an_ending_with_packs_shows_the_build_in_place_of_feats() {
    let screen = packed_ending().screen();
    assert!(screen.contains("Build") && screen.contains("allowance"));
}

#[test]
fn an_alert_covers_nothing_of_the_table() {
    let run = at(Table::Chinchiro).app.run().unwrap().clone();
    let actions = Vec::new();
    let alerts = [
        (
            Message::Practise(Box::new(Midway { run, actions })),
            "Practice",
        ),
        (Message::Saved(Some(say!("cause-full"))), "Not saved"),
    ];
    for (message, alert) in alerts {
        let plain = at(Table::Chinchiro).shot(40, 12).text();
        let alerted = at(Table::Chinchiro).sent(message).shot(40, 12).text();
        // The dialogue and the hints have the last three rows.
        assert!(
            alerted.lines().take(9).eq(plain.lines().take(9)),
            "{alerted}"
        );
        assert!(alerted.contains(alert), "{alerted}");
    }
}

#[test]
fn a_run_taken_up_between_rounds_has_its_take_on_the_table() {
    let mut player = between_rounds();
    // The figure is then text, and not pixels.
    player.configure(|settings| settings.colours = Some(Depth::None));
    let take = figures::won(Lang::En, player.seen().hustle().unwrap().take());
    let screen = player.shot(40, 12).text();
    assert!(screen.contains("On the table so far"), "{screen}");
    assert!(screen.lines().any(|row| row.trim() == take), "{screen}");
    assert!(
        !player
            .keys("enter")
            .screen()
            .contains("On the table so far")
    );
}
