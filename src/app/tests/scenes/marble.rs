use super::campaign::first_day;
use super::{NamedScene, Player};
use crate::rules::{Action, Mode, Opponent, Run, Seed, Setup, Table};
use crate::ui::keys::Key;

pub fn against(opponent: Opponent) -> Player {
    Player::resuming(Run::new(Setup {
        opponent,
        ..Setup::new(Mode::Free(Table::Marble), Seed(1))
    }))
}

pub fn challenged() -> Player {
    first_day().keys("8 enter")
}

/// Two people who always go as far as they can, until the race is over.
fn finished() -> Player {
    let mut player = against(Opponent::Human).keys("1");
    while player.seen().ending.is_none() {
        player = player.act(Action::Move(3)).settled();
    }
    player
}

pub const SCENES: &[NamedScene] = &[
    ("marble-start", || against(Opponent::Master)),
    ("marble-choosing", || {
        against(Opponent::Human).keys("3 1 right")
    }),
    ("marble-hop", || {
        against(Opponent::Normal).press(Key::Char('3')).after(320)
    }),
    ("marble-capture", || {
        against(Opponent::Human)
            .keys("2")
            .press(Key::Char('2'))
            .after(600)
    }),
    ("marble-repeated", || {
        against(Opponent::Human).keys("1 1 1 1")
    }),
    ("marble-drawn", || {
        against(Opponent::Human).keys("1 1 1 1 1")
    }),
    ("marble-won", finished),
    ("marble-help", || against(Opponent::Easy).keys("?")),
    ("marble-terms", || first_day().keys("8")),
    ("marble-puzzle", challenged),
    ("marble-net", || challenged().keys("g y")),
];
