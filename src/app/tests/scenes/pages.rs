use jiff::tz::{self, TimeZone};

use super::town::town;
use super::{NamedScene, Player};
use crate::app::{Effect, Message};
use crate::rules::{Day, Ending, Mode, Seed, Setup, Table, Won};
use crate::store::{
    ListedRun, Record, Records, RunId, RunStatus, StoreError, UnfinishedCount, UnixTime,
};
use crate::text::say;

const DATE: UnixTime = UnixTime(1_800_000_000_000);

fn id(name: &str) -> RunId {
    RunId::try_from(name.to_owned()).unwrap()
}

fn saves() -> Player {
    let status = RunStatus {
        mode: Mode::Classic,
        seed: Seed(u64::MAX),
        day: Some(Day(12)),
        cash: Won(1_234_567_890),
        debt: Won(50_000_000),
        ending: None,
        moves: 140,
    };
    let free = RunStatus {
        mode: Mode::Free(Table::Duel),
        day: None,
        ..status
    };
    let standings = [Ok(status), Ok(free), Err(StoreError::NoSuchRun(id("gone")))];
    Player::new()
        .sent(Message::Counted(UnfinishedCount::Exactly(standings.len())))
        .sent(Message::Listed(
            standings
                .map(|status| ListedRun {
                    id: id("run"),
                    saved: DATE,
                    status,
                })
                .to_vec(),
        ))
        .keys("c")
}

fn records() -> Player {
    let record = |(mode, ending)| Record {
        id: id("run"),
        setup: Setup::new(mode, Seed(20_270_301)),
        ending,
        day: Some(Day(23)),
        cash: Won(7_654_321),
        debt: Won::ZERO,
        moves: 300,
        best_win: Won(4_950_000_000),
        date: DATE,
        feats: Vec::new(),
        best_bill: None,
    };
    let history = [
        (Mode::Classic, Ending::Ruined),
        (Mode::Classic, Ending::Free),
        (Mode::Free(Table::Duel), Ending::CashedOut),
    ];
    Player::new().keys("r").sent(Message::Records(Records {
        history: history.map(record).to_vec(),
        ..Records::default()
    }))
}

fn notebook() -> Player {
    town().keys("3 a esc 2 enter enter enter esc n 1 enter enter tab")
}

pub const SCENES: &[NamedScene] = &[
    ("title", Player::new),
    ("title-help", || Player::new().keys("?")),
    ("free-play", || Player::new().keys("3")),
    ("rivals", || Player::new().keys("3 7")),
    ("saves", saves),
    ("saves-delete", || saves().keys("d")),
    ("records", records),
    ("records-history", || records().keys("right")),
    ("records-endings", || records().keys("right right")),
    ("settings", || Player::new().keys("s down")),
    ("sound-offer", || Player::new().sent(Message::SoundOffered)),
    ("keys", || {
        Player::new().keys("s up enter down down enter u")
    }),
    ("new-key", || Player::new().keys("s up enter enter")),
    ("about", || Player::new().keys("a")),
    ("pause", || town().keys("esc")),
    ("help", || town().keys("1 ?")),
    ("notebook-odds", notebook),
    ("notebook-chart", || notebook().keys("right")),
    ("notebook-tickets", || notebook().keys("right right")),
    ("notebook-calendar", || notebook().keys("right right right")),
    ("notebook-ledger", || notebook().keys("left left left")),
    ("notebook-summary", || notebook().keys("left left")),
    ("notebook-log", || notebook().keys("left")),
    ("unsaved", || {
        town()
            .sent(Message::Saved(Some(say!("cause-full"))))
            .keys("q")
    }),
];

#[test]
fn dates_are_local() {
    let honolulu = || Message::Zone(TimeZone::fixed(tz::offset(-10)));
    assert!(saves().screen().contains("2027-01-15"));
    assert!(saves().sent(honolulu()).screen().contains("2027-01-14"));
    let history = records().sent(honolulu()).keys("right").screen();
    assert!(
        history.contains("2027-01-14") && !history.contains("01-15"),
        "{history}"
    );
}

#[test]
fn the_title_lists_no_run_until_it_is_asked_to() {
    let title = Player::new().sent(Message::Counted(UnfinishedCount::MoreThan(20)));
    assert_eq!(title.effects, [Effect::Shelve, Effect::OfferSound]);
    assert_eq!(
        title.keys("c").effects,
        [Effect::Shelve, Effect::OfferSound, Effect::FetchUnfinished]
    );
}
