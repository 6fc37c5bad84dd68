//! The scenes of a Classic run: the story, the town and its shops, the dice and the slots.

use super::{NamedScene, Player};
use crate::rules::lottery::TicketNumbers;
use crate::rules::{Action, Event, Mode, Run, Seed, Setup, Table, Won};
use crate::ui::keys::Key;

pub fn town() -> Player {
    Player::in_town(Mode::Classic, 1)
}

/// A signed Classic run after `actions`, on the first seed for which the last of them gives
/// `wanted`.
pub fn run_where(actions: &[Action], wanted: impl Fn(&Run, &[Event]) -> bool) -> Run {
    let played = |seed| {
        let mut run = Run::new(Setup::new(Mode::Classic, Seed(seed)));
        let (last, first) = actions.split_last()?;
        run.apply(&Action::Yes).ok()?;
        for action in first {
            run.apply(action).ok()?;
        }
        let before = run.clone();
        let events = run.apply(last).ok()?;
        wanted(&run, &events).then_some(before)
    };
    (0..10_000).find_map(played).unwrap()
}

/// On the evening before a draw that one of five tickets wins.
pub fn eve_of_a_prize() -> Run {
    let actions = [vec![Action::Ticket(None); 5], vec![Action::Sleep; 5]].concat();
    run_where(&actions, |run, _| {
        run.seen().town.unwrap().lottery.prizes() > Won::ZERO
    })
}

/// Borrows all that the bank lends, and makes `bet` on a seed where it turns out as `wanted`.
fn all_in(hotkey: &str, bet: Action, wanted: fn(&Run) -> bool) -> Player {
    let actions = [Action::Borrow(Won(50_000_000)), bet.clone()];
    let run = run_where(&actions, |run, _| wanted(run));
    Player::resuming(run).keys(hotkey).act(bet)
}

fn jackpot() -> Player {
    let bet = Action::Bet(Table::Slots, Won(50_000_000));
    all_in("2", bet, |run| run.seen().purse.cash > Won(4_000_000_000))
}

fn ruin() -> Player {
    let bet = Action::Bet(Table::Chinchiro, Won(50_100_000));
    all_in("1", bet, |run| run.ending().is_some()).settled()
}

pub const SCENES: &[NamedScene] = &[
    ("opening-terms", || Player::playing(Mode::Classic, 1)),
    ("opening", || {
        Player::playing(Mode::Classic, 1).keys("enter")
    }),
    ("story", || {
        Player::playing(Mode::Classic, 1).keys("y enter")
    }),
    ("town", town),
    ("town-quit", || town().keys("6")),
    ("night", || town().press(Key::Char('n')).after(500)),
    ("dice-rolling", || {
        town().keys("1").press(Key::Enter).after(300)
    }),
    ("dice", || town().keys("1 5000 enter")),
    ("dice-typing", || town().keys("1 오만원")),
    ("dice-refused", || town().keys("1 1,5 enter")),
    ("reels-spinning", || {
        town().keys("2").press(Key::Enter).after(800)
    }),
    ("reels", || town().keys("2 enter")),
    ("jackpot", || jackpot().after(1850).after(1500)),
    ("rich", || jackpot().settled().keys("all")),
    ("lottery", || {
        town().keys("3 a a enter right enter down enter")
    }),
    ("lottery-typing", || town().keys("3 3,11,24,37,45")),
    ("draw-rolling", || {
        Player::resuming(eve_of_a_prize())
            .press(Key::Char('n'))
            .after(3000)
    }),
    ("draw", || Player::resuming(eve_of_a_prize()).keys("n")),
    ("claim", || Player::resuming(eve_of_a_prize()).keys("n 3")),
    ("bank", || town().keys("4 up up")),
    ("bank-no-credit", || town().keys("4 max enter")),
    ("last-night", || town().keys(&"n ".repeat(30))),
    ("declined", || {
        Player::playing(Mode::Classic, 1).keys("n esc")
    }),
    ("free", || jackpot().settled().keys("esc 4 enter esc")),
    ("ruined-story", || ruin().keys("enter enter")),
    ("ruined", || ruin().keys("esc")),
    ("collected", || {
        let ticket = Action::Ticket(TicketNumbers::try_from(vec![3, 11, 24, 37, 45]).ok());
        town()
            .act(ticket)
            .keys("1 enter enter esc")
            .keys(&"n ".repeat(30))
            .keys("y esc")
    }),
    ("free-dice", || {
        Player::playing(Mode::Free(Table::Chinchiro), 1).keys("enter")
    }),
];
