//! The pawnshop.

use super::*;

fn names(charms: impl Iterator<Item = Charm>) -> Vec<&'static str> {
    charms.map(Charm::name).collect()
}

#[test]
fn a_charm_is_bought_once_and_sold_back_for_half() {
    let mut scene = StagedRun::new(1);
    let cash = scene.purse().cash;
    let offer = scene.seen().shop.shelf[1];
    let price = scene
        .seen()
        .today
        .won(numbers().shop.stock(offer.charm.rarity()).price);
    StagedRun::new(1)
        .cash(price - Won(1))
        .refuses(Action::Buy(1), Refusal::NoCash { needed: price });
    scene.refuses(
        Action::Buy(5),
        Refusal::NotOnShelf {
            offers: numbers().shop.shelf.into(),
        },
    );
    scene.play(Action::Buy(1));
    assert!(scene.seen().charms.holds(offer.charm) && scene.purse().cash == cash - price);
    scene.refuses(Action::Buy(1), Refusal::AlreadySold);
    scene.refuses(Action::Sell(1), Refusal::NoSuchCharm { held: 1 });
    // What it fetches does not rise with the period's prices.
    scene = scene.day(Day::LAST);
    scene.play(Action::Sell(0));
    assert_eq!(
        (scene.purse().cash, scene.seen().today.hours),
        (cash - price / 2, numbers().hours)
    );
}

#[test]
fn no_discount_lets_a_charm_be_sold_at_a_profit() {
    for name in Charm::all()
        .map(Charm::name)
        .filter(|name| *name != "loyalty-card")
    {
        let scene = StagedRun::new(1)
            .set("house_rules", json!(["closing-down-sale"]))
            .holding(&["loyalty-card"]);
        let mut scene = scene.set(
            "shelf",
            json!([ShelfOffer {
                charm: charm(name),
                gift: false,
                sold: false
            }]),
        );
        let cash = scene.purse().cash;
        scene.play(Action::Buy(0));
        scene.play(Action::Sell(1));
        assert!(scene.purse().cash < cash, "{name}");
    }
}

#[test]
fn rerolls_cost_more_each_time_and_bring_new_charms() {
    let mut scene = StagedRun::new(1).holding(&["baton", "fence"]);
    for reroll in 1..=6 {
        let cash = scene.purse().cash;
        let before = scene.seen();
        scene.play(Action::Reroll);
        assert_eq!(
            cash - scene.purse().cash,
            before.today.won(numbers().shop.reroll) * reroll
        );
        let is_new = |offer: &ShelfOffer| {
            !before.charms.holds(offer.charm) && !before.shop.shelf.contains(offer)
        };
        assert_eq!(
            scene
                .seen()
                .shop
                .shelf
                .iter()
                .filter(|offer| is_new(offer))
                .count(),
            usize::from(numbers().shop.shelf)
        );
    }
    assert_eq!(scene.next_day().seen().shop.rerolls, 0);
}

#[test]
fn with_every_slot_full_a_gift_waits_on_the_shelf() {
    let full = StagedRun::new(1).holding(&["baton", "fence", "miser", "gabo", "megaphone"]);
    let mut scene = full.next_day().set("incident", json!("gift-box"));
    scene.play(Action::Choose(0));
    scene.play(Action::Reroll);
    let at = scene
        .seen()
        .shop
        .shelf
        .iter()
        .position(|offer| offer.gift)
        .unwrap();
    let cash = scene.purse().cash;
    scene.refuses(Action::Buy(at), Refusal::SlotsFull { slots: 5 });
    scene.play(Action::Sell(0));
    scene.play(Action::Buy(at));
    assert_eq!(scene.purse().cash, cash + Won(5_000));
}

#[test]
fn jokers_share_the_slots_and_are_reordered_among_them() {
    use crate::rules::tables::poker::PokerAction::Reorder;
    let mut scene = StagedRun::new(1).holding(&["fence", "baton", "miser"]);
    scene.refuses(
        Action::Reorder { from: 0, to: 3 },
        Refusal::NoSuchCharm { held: 3 },
    );
    scene.play(Action::Reorder { from: 2, to: 0 });
    assert_eq!(
        names(scene.seen().charms.iter().map(|held| held.charm)),
        ["miser", "fence", "baton"]
    );
    scene.play(Action::Reorder { from: 2, to: 1 });
    scene.play(Action::Bet(Table::Poker, Won(1_000)));
    scene.play(Action::Poker(Reorder { from: 0, to: 1 }));
    assert_eq!(
        names(scene.seen().charms.iter().map(|held| held.charm)),
        ["fence", "baton", "miser"]
    );
}
