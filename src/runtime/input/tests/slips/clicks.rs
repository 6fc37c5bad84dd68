//! Double clicks, which count once, and quick clicks, which all count.

use super::*;

#[test]
fn a_double_click_is_one_click() {
    for gap in [0, 80, 200, 450] {
        let mut rig = Rig::after("");
        let click = rig.click_on("Chinchiro");
        let mut rig = rig.send(&click, gap).send(&click, 1_000);
        assert!(rig.shows("Enter roll"));
        let click = rig.click_on("Enter roll");
        assert_eq!(
            rig.send(&click, gap)
                .send(&click, 600)
                .send(&click, 0)
                .moves(),
            [ROLL, ROLL],
            "{gap}"
        );
    }
}

#[test]
fn a_triple_click_is_one_click_too_and_a_first_click_buys_no_charm() {
    let mut rig = Rig::after("1");
    let click = rig.click_on("Enter roll");
    assert_eq!(
        rig.send(&click, 280)
            .send(&click, 280)
            .send(&click, 0)
            .moves(),
        [ROLL]
    );

    let clicks = |count| {
        let mut rig = Rig::of(Player::in_town(Mode::Campaign, 2).keys("x 9"));
        let click = rig.click_on("Matchmaker");
        for _ in 0..count {
            rig = rig.send(&click, 600);
        }
        rig.moves()
    };
    assert_eq!([clicks(1), clicks(2)], [vec![], vec![Action::Buy(0)]]);
}

#[test]
fn quick_clicks_on_an_arrow_or_on_different_things_all_count() {
    let mut rig = Rig::after("1");
    let raise = rig.click_on("▲");
    let roll = rig.click_on("Enter roll");
    let rig = rig.send(&raise, 100).send(&raise, 100).send(&roll, 0);
    assert_eq!(rig.moves(), [Action::Bet(Table::Chinchiro, Won(5_000))]);

    let mut rig = Rig::after("3");
    for label in ["08", "18", "28", "38", "48", "Buy"] {
        let click = rig.click_on(label);
        rig = rig.send(&click, if label == "48" { 600 } else { 250 });
    }
    assert_eq!(
        rig.moves(),
        [Action::Ticket(vec![8, 18, 28, 38, 48].try_into().ok())]
    );
}
