//! The scenes of the campaign.

use serde_json::json;

use super::{NamedScene, Player};
use crate::rules::action::MOST_PLACES;
use crate::rules::modes::campaign::tests::StagedRun;
use crate::rules::modes::campaign::{self, CampaignEvent};
use crate::rules::tests::long_run::{STAKE, dealt};
use crate::rules::tests::{Monkey, edited};
use crate::rules::{Action, Day, Event, Mode, Run, Seed, Setup, Table, Won};

/// On the first morning, with the lessons turned off.
pub fn first_day() -> Player {
    Player::in_town(Mode::Campaign, 1).keys("x")
}

/// A randomly played campaign, and the next action, which is the first of which `wanted` is true.
pub fn about_to(wanted: impl Fn(&Run, &[Event]) -> bool) -> (Run, Action) {
    let played = |seed| {
        let mut run = Run::new(Setup::new(Mode::Campaign, Seed(seed)));
        let mut monkey = Monkey::new(seed);
        loop {
            let before = run.clone();
            let action = monkey.legal(&run)?;
            let events = run.apply(&action).ok()?;
            if wanted(&run, &events) {
                return Some((before, action));
            }
        }
    };
    (0..1_000).find_map(played).unwrap()
}

fn just_after(wanted: impl Fn(&Run, &[Event]) -> bool) -> Player {
    let (run, action) = about_to(wanted);
    Player::resuming(run).act(action)
}

/// Just after a campaign event of which `wanted` is true, with the run still going.
fn just_after_event(wanted: fn(&CampaignEvent) -> bool) -> Player {
    just_after(|run, events| run.ending().is_none() && has_event(events, wanted))
}

fn has_event(events: &[Event], wanted: fn(&CampaignEvent) -> bool) -> bool {
    let is_wanted = |event: &Event| matches!(event, Event::Campaign(event) if wanted(event));
    events.iter().any(is_wanted)
}

fn caught() -> Player {
    just_after_event(|event| match event {
        CampaignEvent::Caught { table, .. } => *table == Table::Chinchiro,
        _ => false,
    })
}

fn fired() -> Player {
    just_after_event(|event| match event {
        CampaignEvent::Fired(fired) => fired.amount != Won::ZERO,
        _ => false,
    })
}

/// With the collector at the door, and the run going on after him.
pub fn collection() -> Player {
    let mut run = edited(first_day().app.run().unwrap(), |save| {
        let opening = save["books"]["totals"][0]["net"].as_i64().unwrap();
        save["books"]["totals"][0]["net"] = (opening + 1_000_000).into();
        save["purse"]["cash"] = 1_100_000.into();
    });
    let is_visit = |event: &CampaignEvent| matches!(event, CampaignEvent::Collector { .. });
    loop {
        let before = run.clone();
        let choices = (0..MOST_PLACES).rev().map(Action::Choose);
        let mut actions = choices.chain([Action::Sleep]);
        let events = actions.find_map(|action| run.apply(&action).ok()).unwrap();
        if has_event(&events, is_visit) {
            return Player::resuming(before).act(Action::Sleep).settled();
        }
    }
}

fn incident() -> Player {
    let player = just_after(|run, _| run.seen().campaign().unwrap().mornings.incident.is_some());
    player.settled()
}

/// In the pawnshop, having bought all there was on borrowed money.
fn shopping() -> Player {
    let mut player = first_day().act(Action::Borrow(Won(200_000))).keys("9");
    for offer in 0..campaign::numbers().shop.shelf.into() {
        player = player.act(Action::Buy(offer));
    }
    player.act(Action::Reroll).settled()
}

/// With every slot full: two charms have grown, and two have been used today.
pub fn five_charms() -> StagedRun {
    let charms = [
        "gold-card",
        "piggy-bank",
        "coin-on-a-string",
        "barley-tea",
        "compound-interest",
    ];
    StagedRun::new(1)
        .day(Day(2))
        .under("last-orders")
        .holding(&charms)
        .edit(|campaign| {
            campaign["standing"]["charms"][1]["growth"] = json!(40);
            campaign["standing"]["charms"][4]["growth"] = json!(3);
            campaign["standing"]["used"] =
                json!([{ "charm": "coin-on-a-string" }, { "charm": "barley-tea" }]);
        })
}

/// In the pawnshop, with four offers and every slot full.
pub fn crowded_shop() -> Player {
    let charms = [
        "loyalty-card",
        "piggy-bank",
        "coin-on-a-string",
        "barley-tea",
        "compound-interest",
    ];
    let run = StagedRun::new(1).day(Day(2)).holding(&charms).0;
    let player = Player::resuming(run).keys("9");
    player.act(Action::Reroll).settled()
}

/// Against an ace, at a hot table.
fn unpeeked() -> Player {
    let hot = five_charms()
        .heat(Table::Blackjack, 4)
        .staked(Table::Blackjack, STAKE);
    Player::resuming(dealt(&hot.0, "Ks 8h", "Ad"))
}

pub const SCENES: &[NamedScene] = &[
    ("campaign-backgrounds", || Player::new().keys("4")),
    ("campaign-tiers", || Player::new().keys("4 1")),
    ("campaign-lesson", || Player::in_town(Mode::Campaign, 1)),
    ("campaign-town", || {
        shopping().keys("esc 1 enter up enter esc")
    }),
    ("campaign-stake", || first_day().keys("1")),
    ("campaign-landed", || first_day().keys("2 enter")),
    ("campaign-nudge", || {
        shopping().keys("esc 1 enter up right up right up")
    }),
    ("campaign-wolnam", || first_day().keys("5")),
    ("campaign-wolnam-nudge", || first_day().keys("5 enter down")),
    ("campaign-blackjack", || first_day().keys("6 enter")),
    ("campaign-blackjack-nudge", || {
        first_day().keys("6 enter down down down")
    }),
    ("campaign-blackjack-unpeeked", unpeeked),
    ("campaign-blackjack-risk", || unpeeked().keys("up")),
    ("campaign-five-charms", || {
        Player::resuming(five_charms().landed(Table::Slots, STAKE, [4, 5, 5]).0)
    }),
    ("campaign-shut", || {
        let poor = five_charms().cash(Won(500));
        Player::resuming(poor.seat(Table::Poker, |seat| seat.rounds = 1).0)
    }),
    ("campaign-gift", || {
        Player::resuming(five_charms().set("incident", json!("gift-box")).0).keys("down")
    }),
    ("campaign-bank", || {
        Player::resuming(five_charms().0).keys("4")
    }),
    ("campaign-no-hours", || {
        first_day().keys("2").keys(&"enter ".repeat(16))
    }),
    ("campaign-looking", || caught().after(500)),
    ("campaign-caught", || caught().after(1_500)),
    ("campaign-barred", || caught().settled()),
    ("campaign-fired", || fired().settled()),
    ("campaign-collector", collection),
    ("campaign-incident", incident),
    ("campaign-choice", || incident().keys("down")),
    ("campaign-pawnshop", shopping),
    ("campaign-four-offers", crowded_shop),
    ("campaign-held", || crowded_shop().keys("up")),
    ("campaign-advice", || {
        Player::in_town(Mode::Campaign, 2).keys("1 enter")
    }),
    ("campaign-sell", || {
        shopping().keys("down down down down enter")
    }),
    ("campaign-charms", || shopping().keys("tab")),
    ("campaign-rules", || shopping().keys("tab right")),
    ("campaign-calendar", || {
        shopping().keys("tab left left left left")
    }),
    ("campaign-help", || first_day().keys("?")),
    ("campaign-ending", || {
        just_after(|run, _| run.ending().is_some() && run.played() > 20)
            .settled()
            .keys("esc esc")
    }),
];
