//! A run of each mode, of the length and the kind that people play.

use std::sync::LazyLock;

use crate::rules::tables::blackjack::BlackjackPlay;
use crate::rules::{Action, Mode, Run, Seed, Setup, Table, Verb, Won};
use crate::sim::{Bot, BotView, Simulation, Strategy};

const STAKE: Won = Won(1_000);
/// The moves of a sitting at a table that has no end of its own.
const SITTING: u64 = 150;

pub struct UsualRun {
    pub name: String,
    pub opening: Run,
    pub actions: Vec<Action>,
}

impl UsualRun {
    /// They are played once, for all the tests.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<UsualRun>> = LazyLock::new(UsualRun::play_all);
        &ALL
    }

    fn play_all() -> Vec<Self> {
        let mut runs = vec![
            Self::by_routine(Mode::Classic, 1),
            Self::by_bot(Mode::Campaign, Bot::Expert, 1),
            // This one lives on jackpots.
            Self::by_bot(Mode::Campaign, Bot::Expert, 11),
            Self::by_bot(Mode::Campaign, Bot::Greedy, 2),
            Self::by_bot(Mode::Hustle, Bot::Expert, 1),
            Self::by_bot(Mode::Hustle, Bot::Novice, 2),
            Self::by_bot(Mode::Hustle, Bot::OneTable, 3),
            Self::by_bot(Mode::Free(Table::Poker), Bot::Expert, 1),
            Self::by_bot(Mode::Free(Table::Marble), Bot::Random, 1),
        ];
        let sitting = |table| Self::by_routine(Mode::Free(table), 1);
        runs.extend([Table::Wolnam, Table::Blackjack, Table::Duel].map(sitting));
        runs
    }

    pub fn by_routine(mode: Mode, seed: u64) -> Self {
        let setup = Setup::new(mode, Seed(seed));
        Self::played(format!("{mode:?}"), setup, &mut Routine::default())
    }

    fn by_bot(mode: Mode, bot: Bot, seed: u64) -> Self {
        let setup = Setup::new(mode, Seed(seed));
        let simulation = Simulation {
            setup,
            content: None,
            bot,
            runs: 1,
            build: None,
            table: None,
        };
        let mut strategy = simulation.strategy(setup.seed);
        Self::played(
            format!("{mode:?}, {bot:?}, seed {seed}"),
            setup,
            strategy.as_mut(),
        )
    }

    fn played(name: String, setup: Setup, strategy: &mut dyn Strategy) -> Self {
        let mut run = Run::new(setup);
        let mut actions = Vec::new();
        while run.ending().is_none() {
            let action = strategy.act(&BotView::of(&run)).unwrap();
            run.apply(&action).unwrap();
            actions.push(action);
        }
        Self {
            name,
            opening: run.opening(),
            actions,
        }
    }
}

/// Stakes little, and does the same every day.
#[derive(Default)]
struct Routine {
    moves: u64,
}

impl Routine {
    fn in_town(&self, view: &BotView) -> Action {
        let wanted = match self.moves % 8 {
            0 => return Action::Sleep,
            _ if view.seen.purse.cash < STAKE => Action::Borrow(STAKE * 50),
            1..=3 => Action::Bet(Table::Chinchiro, STAKE),
            4..=6 => Action::Bet(Table::Slots, STAKE),
            _ if view.may(Verb::Claim) => Action::Claim,
            _ => Action::Ticket(None),
        };
        if view.may(wanted.verb()) {
            wanted
        } else {
            Action::Sleep
        }
    }

    fn at_table(&self, table: Table, view: &BotView) -> Option<Action> {
        let limits = view.limits(Verb::Bet(table));
        Some(match limits {
            Some(_) if self.moves > SITTING => Action::Leave,
            Some(limits) => Action::Bet(table, limits.least),
            None => Action::Blackjack(match view.seen.blackjack()?.hand()?.total().points() {
                ..17 => BlackjackPlay::Hit,
                17.. => BlackjackPlay::Stand,
            }),
        })
    }
}

impl Strategy for Routine {
    fn act(&mut self, view: &BotView) -> Option<Action> {
        self.moves += 1;
        match view.seen.lone_table() {
            Some(table) => self.at_table(table, view),
            None => view.obvious_move().or(Some(self.in_town(view))),
        }
    }
}
