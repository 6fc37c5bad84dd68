//! A campaign read from a file.

use super::*;
use crate::rules::run::Impossible;

fn landed() -> Run {
    let mut run = Run::new(Setup::new(Mode::Campaign, Seed(1)));
    for action in [Action::Yes, Action::Bet(DICE, Won(500))] {
        run.apply(&action).unwrap();
    }
    run
}

#[test]
fn quitting_on_a_landed_round_dodges_nothing() {
    let mut run = landed();
    let mut reopened = edited(&landed(), |_| {});
    assert_eq!(
        reopened.apply(&Action::Sleep),
        Err(Refusal::RoundOpen(DICE))
    );
    let confirm = Action::Confirm(Nudges::NONE);
    assert_eq!(reopened.apply(&confirm), run.apply(&confirm));
}

#[test]
fn an_impossible_campaign_is_refused() {
    let held = json!({ "charm": "baton", "resale": 0, "growth": 0 });
    let seat = |field: &str, value: Value| {
        let mut seat = json!(SeatState::default());
        seat[field] = value;
        json!({ "slots": seat })
    };
    assert_eq!(landed().verify(), Ok(()));
    for (path, value) in [
        ("/round", Value::Null),
        ("/round", json!({ "faces": [1, 2, 7] })),
        ("/round", json!("wolnam")),
        ("/wolnam/pair", Value::Null),
        ("/town/signed", json!(false)),
        ("/standing/wager", Value::Null),
        ("/standing/wager/stake", json!(400)),
        ("/standing/wager/table", json!("poker")),
        ("/standing/day", json!(2)),
        ("/standing/tier", json!(2)),
        ("/standing/background", json!("heir")),
        ("/standing/hours", json!(99)),
        ("/standing/rival", json!(99)),
        ("/standing/incident", json!("fever")),
        ("/standing/house_rules", json!(["curfew"])),
        ("/standing/house_rules", json!(vec!["curfew"; 4])),
        ("/standing/charms", json!([held, held])),
        (
            "/standing/charms",
            json!([{ "charm": "baton", "resale": 1_000_000_000, "growth": 0 }]),
        ),
        (
            "/standing/charms",
            json!([{ "charm": "tally-stick", "resale": 0, "growth": 500 }]),
        ),
        (
            "/standing/seats",
            seat("heat", json!(numbers().heat.most + 1)),
        ),
        ("/standing/seats", seat("streak", json!(2))),
        ("/standing/seats", seat("barred_until", json!(30))),
        ("/standing/seats", seat("first_face", json!(0))),
        ("/standing/tallies/caught", json!(1)),
    ] {
        let broken = StagedRun(landed())
            .edit(|campaign| *campaign.pointer_mut(path).unwrap() = value.clone());
        assert_eq!(broken.0.verify(), Err(Impossible::Game), "{path} = {value}");
    }
    assert_eq!(
        edited(&landed(), |save| save["ending"] = json!("ghost")).verify(),
        Err(Impossible::Game)
    );
}
