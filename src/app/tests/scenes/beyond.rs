//! What lies beyond one month of the Hustle: the codex, challenges, packs, endings and the rest.

use std::path::Path;
use std::sync::LazyLock;

use super::hustle::{changed, morning, played, with_cash};
use super::{NamedScene, Player};
use crate::app::Message;
use crate::coach::hustle::{Progress, Review, review};
use crate::rules::action::{HustleAction, RoundPlay};
use crate::rules::modes::hustle::state::{Showdown, StretchResult};
use crate::rules::modes::hustle::tests::packs::pack;
use crate::rules::modes::hustle::{Edition, HustleStart, Venue};
use crate::rules::tests::edited;
use crate::rules::{Action, Ending, Mode, Nudges, Places, Run, Seed, Setup, Table, Won};
use crate::store::{FoundPack, PackShelf, Record, Recording, Records, RunId, Store, UnixTime};

/// Of one lost Hustle, which did these feats.
pub fn records_with(feats: &[&str]) -> Records {
    let record = Record {
        id: RunId::typed("run".as_ref()).unwrap(),
        setup: Setup::new(Mode::Hustle, Seed(1)),
        ending: Ending::Defaulted,
        day: None,
        cash: Won::ZERO,
        debt: Won::ZERO,
        moves: 300,
        best_win: Won::ZERO,
        date: UnixTime(0),
        feats: feats.iter().map(|it| it.to_string()).collect(),
        best_bill: None,
    };
    Records {
        history: vec![record],
        ..Records::default()
    }
}

/// Once every story has been skipped.
fn told(mut player: Player) -> Player {
    player = player.settled();
    while player
        .app
        .world
        .play
        .as_ref()
        .unwrap()
        .dialogue
        .is_reading()
    {
        player = player.keys("esc");
    }
    player
}

/// With the records of a player who had done `feats`.
fn at_the_ending(player: Player, feats: &[&str]) -> Player {
    told(player).sent(Message::Records(records_with(feats)))
}

pub fn won(feats: &[&str]) -> Player {
    let run = changed(&morning(1, 30), |game| {
        if let Showdown::Baek { won, .. } = &mut game.stretch.showdown {
            *won = game.content.numbers.month.baeks_share;
        }
        game.records[Venue::Slots] = Won(18_450_300);
        game.standing.caught = 5;
        game.chronicle
            .stretches
            .extend((0..9).map(|nth| StretchResult {
                was_caught: nth % 2 == 0,
                beat_boss: nth % 3 > 0,
                is_paid: true,
            }));
    });
    let run = edited(&run, |save| save["purse"]["debt"] = 20_108_000.into());
    let run = played(
        with_cash(&run, Won(30_000_000)),
        HustleAction::Sit(Table::Slots),
    );
    let run = played(run, HustleAction::Score(Default::default()));
    let run = played(run, HustleAction::Leave);
    let paying = Player::resuming(run).act(Action::Hustle(HustleAction::Skip));
    at_the_ending(paying, feats)
}

pub fn endless() -> Player {
    told(won(&[]).keys("b y"))
}

/// Walks away from each table after one round, until the run is over.
fn idle(mut player: Player) -> Player {
    while player.seen().ending.is_none() {
        let view = player.seen().hustle().unwrap().clone();
        let ways = [HustleAction::Pass, HustleAction::Leave, HustleAction::Sleep];
        let way = ways
            .into_iter()
            .find(|it| view.check(view.purse, *it).is_ok());
        player = player.act(Action::Hustle(way.unwrap_or(view.choices()[0].action)));
        player = told(player);
    }
    at_the_ending(player, &[])
}

pub fn daily_ending() -> Player {
    idle(Player::new().sent(Message::Start(Setup::daily(Seed(20_270_301)))))
}

/// At the list of packs: one that gives 77 won, and one that is broken.
pub fn with_shelf() -> Player {
    let found = |name: &str, file, text| {
        let mut pack = pack(&[(file, text)]);
        pack.name = name.to_owned();
        let checked = Edition::newest().with_pack(pack.clone());
        FoundPack {
            name: name.to_owned(),
            pack: checked.and(Ok(pack)),
        }
    };
    let packs = vec![
        found("allowance", "numbers.toml", "month.cash = 77"),
        found("broken", "charms.toml", "[[charm]]"),
    ];
    let folder = "packs".into();
    Player::new()
        .keys("1 p")
        .sent(Message::Packs(PackShelf { folder, packs }))
}

pub fn packed_ending() -> Player {
    idle(told(with_shelf().keys("enter esc 1 1")))
}

/// Of the Hustle that is kept among the sample saves.
pub fn recording() -> Recording {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/hustle/replay.json");
    Store::at("").recording_at(&path).unwrap().recording
}

fn reviewing() -> Player {
    let watching = Player::new().sent(Message::Watch(recording()));
    watching
        .sent(Message::ReviewBegun(recording()))
        .sent(Message::Reviewing(Progress { done: 1, all: 3 }))
}

fn sample_review() -> Review {
    static REVIEW: LazyLock<Review> = LazyLock::new(|| {
        let recording = recording();
        review(&recording.opening(), &recording.actions, |_| {}).unwrap()
    });
    REVIEW.clone()
}

pub fn reviewed() -> Player {
    reviewing().sent(Message::Reviewed(Box::new(sample_review())))
}

/// At a mistake made on the first round at `table`, where a nudge was better.
pub fn mistaken_at(table: Table) -> Player {
    let mut review = sample_review();
    let seated = played(morning(1, 10), HustleAction::Sit(table));
    let mistake = &mut review.mistakes[0];
    mistake.view = seated.seen().hustle().unwrap().clone();
    let first_two: Places = [0, 1].into_iter().collect();
    let mut better = RoundPlay::from(Nudges::NONE.moved(1, 1));
    mistake.played = match table {
        Table::Slots => HustleAction::Score(RoundPlay::default()),
        _ => HustleAction::Redraw(first_two),
    };
    if table == Table::Poker {
        better.picks = first_two;
    }
    mistake.better = HustleAction::Score(better);
    reviewing()
        .sent(Message::Reviewed(Box::new(review)))
        .keys("1")
}

fn codex(keys: &str) -> Player {
    let records = Message::Records(records_with(&["black-eye", "lie-in"]));
    Player::new().keys("x").sent(records).keys(keys)
}

fn challenge(name: &str) -> Player {
    let all = Edition::newest();
    Player::resuming(Run::new(Setup {
        hustle: Some(HustleStart::challenge(
            all.challenges.named(name).unwrap(),
            &all,
        )),
        ..Setup::new(Mode::Hustle, Seed(1))
    }))
}

pub const SCENES: &[NamedScene] = &[
    ("beyond-codex", || codex("down")),
    ("beyond-codex-locked", || codex("up up")),
    ("beyond-codex-entry", || codex("up up enter")),
    ("beyond-codex-bosses", || codex("right right right right")),
    ("beyond-codex-feats", || codex("left")),
    ("beyond-challenges", || Player::new().keys("1 c down")),
    ("beyond-briefing", || Player::new().keys("1 c down enter")),
    ("beyond-challenge", || challenge("card-sharp").keys("esc")),
    ("beyond-no-packs", || Player::new().keys("1 p")),
    ("beyond-packs", || with_shelf().keys("enter")),
    ("beyond-broken-pack", || with_shelf().keys("down enter")),
    ("beyond-won", || won(&[])),
    ("beyond-feats", || won(&[]).keys("f")),
    ("beyond-borrowing", || won(&[]).keys("b")),
    ("beyond-chairwoman", || won(&[]).keys("b y enter")),
    ("beyond-endless", endless),
    ("beyond-swallowed", || idle(endless())),
    ("beyond-daily", daily_ending),
    ("beyond-reviewing", reviewing),
    ("beyond-review", reviewed),
    ("beyond-mistake", || reviewed().keys("1")),
    ("beyond-mistake-cards", || reviewed().keys("2")),
    ("beyond-mistake-dice", || mistaken_at(Table::Chinchiro)),
    ("beyond-mistake-reels", || mistaken_at(Table::Slots)),
    ("beyond-mistake-hand", || mistaken_at(Table::Poker)),
    ("beyond-packed-ending", packed_ending),
    ("beyond-practice", || reviewed().keys("1 enter")),
];
