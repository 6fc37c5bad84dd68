//! What the campaign's screens say, and when.

use super::player::Player;
use super::scenes::campaign::{about_to, collection, crowded_shop, first_day};
use crate::rules::modes::campaign::tests::StagedRun;
use crate::rules::modes::campaign::{Charm, Incident};
use crate::rules::nudge::Nudges;
use crate::rules::tests::long_run::amount_in;
use crate::rules::{Day, Event, Run, Won};
use crate::text::{Lang, Phrase, figures};
use crate::text::{campaign as words, names};
use crate::ui::panels::campaign::reputation;

#[test]
fn the_night_lasts_until_the_collector_has_gone() {
    for key in ["enter", "esc"] {
        let mut player = collection();
        let night = player.screen();
        assert!(night.contains("Day 7 of 30"), "{night}");
        assert!(night.contains("Sorry about the door"), "{night}");
        assert!(player.keys(key).screen().contains("Day 8 of 30"));
    }
}

#[test]
fn the_change_beside_the_cash_is_the_net_of_the_round() {
    let mut player = first_day().keys("1 enter enter");
    let net = player.app.run().unwrap().books().now().actual;
    let cash_row = player.screen().lines().nth(1).unwrap().to_owned();
    assert!(
        cash_row.contains(&figures::net(Lang::En, net)),
        "{net:?}: {cash_row}"
    );
}

#[test]
fn a_reputation_has_a_sign_only_below_nought() {
    let mut standing = first_day().seen().campaign().cloned().unwrap().standing;
    standing.tallies.goodwill = -2;
    standing.tallies.obligation = 0;
    let words = Lang::En.say(&reputation(&standing).unwrap());
    assert!(words.contains("goodwill −2, ties to Baek 0."), "{words}");
}

#[test]
fn a_nudge_is_weighed_against_the_round_on_the_table() {
    let mut player = first_day().keys("1");
    let mut nets = Vec::new();
    for _ in 0..4 {
        player = player.keys("enter up");
        let seen = player.seen();
        let untouched = seen.in_force.nudge_preview(Nudges::NONE).unwrap();
        let net = figures::net(Lang::En, untouched.net.unwrap()).replace('₩', "");
        let screen = player.screen();
        let row = screen.lines().find(|row| row.contains("left alone"));
        assert!(row.unwrap().contains(&net), "{net}:\n{screen}");
        nets.push(net);
        player = player.keys("esc enter");
    }
    assert!(nets.iter().any(|net| *net != nets[0]), "{nets:?}");
}

/// Whether every word of `phrase` is on the screen. Lines may break anywhere between them.
fn shows(screen: &str, lang: Lang, phrase: &Phrase) -> bool {
    let words = lang.say(phrase);
    words.split_whitespace().all(|word| screen.contains(word))
}

#[test]
fn the_pay_table_stays_in_sight_while_a_nudge_is_tried() {
    let screen = first_day().keys("1 enter up").screen();
    for words in ["1-1-1", "no hand", "▸pair", "This nudge", "left alone"] {
        assert!(screen.contains(words), "{words}:\n{screen}");
    }
    assert!(!screen.contains("100%"), "{screen}");
    let screen = first_day().keys("5 enter down").screen();
    for words in ["outside", "This nudge"] {
        assert!(screen.contains(words), "{words}:\n{screen}");
    }
}

#[test]
fn four_offers_each_show_their_rarity() {
    let mut player = crowded_shop();
    let screen = player.screen();
    let shelf = player.seen().campaign().unwrap().shop.shelf.clone();
    assert_eq!(shelf.len(), 4);
    for offer in &shelf {
        let rarity = offer.charm.rarity();
        let alike = shelf.iter().filter(|each| each.charm.rarity() == rarity);
        let name = Lang::En.say(&names::rarity(rarity));
        assert_eq!(screen.matches(&name).count(), alike.count(), "{screen}");
    }
}

#[test]
fn every_charm_can_be_read_whole_in_the_pawnshop() {
    for charm in Charm::all() {
        let run = StagedRun::new(1).day(Day(2)).holding(&[charm.name()]).0;
        for &lang in Lang::ALL {
            let mut player = Player::resuming(run.clone()).speaking(lang).keys("9 up");
            let screen = player.screen();
            let does = words::charm_description(charm);
            assert!(shows(&screen, lang, &does), "{screen}");
        }
    }
}

#[test]
fn every_morning_event_shows_all_its_outcomes_beside_its_picture() {
    for incident in Incident::all() {
        let staged = StagedRun::new(1).day(Day(2));
        let run = staged.set("incident", incident.name().into()).0;
        let seen = run.seen();
        for &lang in Lang::ALL {
            let screen = Player::resuming(run.clone()).speaking(lang).screen();
            assert!(screen.contains(['▀', '▄', '█']), "{screen}");
            for index in 0..incident.choices.len() {
                let campaign = seen.campaign().unwrap();
                let outcome = words::choice_outcome(incident, index, campaign, seen.purse);
                assert!(shows(&screen, lang, &outcome), "{screen}");
            }
        }
    }
}

#[test]
fn the_calendar_gives_each_instalment_with_those_before_it_paid() {
    let mut player = first_day().keys("tab left left left left");
    let calendar = player.shot(80, 60).text();
    let rows = calendar.split("Instalment").skip(1);
    let instalments: Vec<Won> = rows.map(amount_in).collect();
    assert_eq!(instalments[..3], [400_000, 2_600_000, 10_000_000].map(Won));
}

#[test]
fn no_odds_stay_up_beside_an_ending() {
    let is_last_round = |run: &Run, events: &[Event]| {
        run.ending().is_some() && events.iter().any(|each| matches!(each, Event::Settled(_)))
    };
    let (run, action) = about_to(is_last_round);
    let mut player = Player::resuming(run);
    let odds = |player: &Player| {
        let play = player.app.world.play.as_ref().unwrap();
        Lang::En.say(&play.screen.side_sheet(&play.scene).unwrap().title)
    };
    assert!(player.screen().contains(&odds(&player)));
    let mut player = player.act(action).settled();
    assert!(!player.screen().contains(&odds(&player)));
}
