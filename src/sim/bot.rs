//! The bots, and all that one is allowed to know.

use super::Simulation;
use super::expert::{Expert, Nerve, Style, Trick};
use super::ladder::Climber;
use super::random::Random;
use crate::rules::modes::campaign::TABLES;
use crate::rules::nudge::Nudges;
use crate::rules::town::OPENING_DEBT;
use crate::rules::{Action, Limits, Mode, Move, Run, Seed, Seen, Table, Verb};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Bot {
    /// Weighs heat, bankroll and charms. In free play it climbs the poker ladder.
    Expert,
    /// The expert, except that it never risks being caught.
    SafeOnly,
    /// The expert, except that it buys nothing.
    NoShop,
    /// The expert, except that it takes the best payout now, ignoring heat.
    Greedy,
    /// The expert, except that it never nudges.
    Honest,
    /// The expert, except that it first buys and sells back whatever it can each day.
    Trader,
    /// The expert, except that it walks away from a bad deal at Wolnam-ppong.
    Dodger,
    /// Borrows all it can and stakes all it may, with no nudge.
    AllIn,
    /// Any legal move, once it has taken the loan.
    Random,
}

impl Bot {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn plays(self, mode: Mode) -> bool {
        matches!(
            (self, mode),
            (_, Mode::Campaign)
                | (Self::Random, _)
                | (Self::AllIn, Mode::Classic)
                | (Self::Expert, Mode::Free(Table::Poker))
        )
    }

    /// Whether it can be held to one build or one table.
    pub fn can_specialise(self, mode: Mode) -> bool {
        mode == Mode::Campaign && !matches!(self, Self::AllIn | Self::Random)
    }

    pub(super) fn player(self, simulation: &Simulation, seed: Seed) -> Box<dyn Player> {
        let expert = Style {
            nerve: Nerve::Measured,
            shops: true,
            trick: None,
            build: simulation.build,
            table: simulation.table,
        };
        Box::new(Expert::new(match self {
            Self::Random => return Box::new(Random::new(seed)),
            Self::AllIn => return Box::new(AllIn::default()),
            Self::Expert if simulation.setup.mode != Mode::Campaign => return Box::new(Climber),
            Self::Expert => expert,
            Self::SafeOnly => Style {
                nerve: Nerve::Safe,
                ..expert
            },
            Self::NoShop => Style {
                shops: false,
                ..expert
            },
            Self::Greedy => Style {
                nerve: Nerve::Heedless,
                ..expert
            },
            Self::Honest => Style {
                nerve: Nerve::Honest,
                ..expert
            },
            Self::Trader => Style {
                trick: Some(Trick::Trade),
                ..expert
            },
            Self::Dodger => Style {
                trick: Some(Trick::Dodge),
                ..expert
            },
        }))
    }
}

/// What a player sees, and what they are offered. The run itself, with its decks, is out of a bot's
/// reach.
pub struct Sight<'a> {
    pub seen: Seen,
    run: &'a Run,
}

impl<'a> Sight<'a> {
    pub fn of(run: &'a Run) -> Self {
        Self {
            seen: run.seen(),
            run,
        }
    }

    pub fn moves(&self) -> Vec<Move> {
        self.run.moves()
    }

    pub fn may(&self, verb: Verb) -> bool {
        self.run.offer(verb).is_ok()
    }

    pub fn limits(&self, verb: Verb) -> Option<Limits> {
        self.run.offer(verb).ok()?.limits
    }

    /// Taking the loan, or paying all of it back: what every bot that means to win does as soon as
    /// it can.
    pub fn obvious(&self) -> Option<Action> {
        let clears = self.seen.purse.clears_debt() && self.may(Verb::Repay);
        self.may(Verb::Yes)
            .then_some(Action::Yes)
            .or(clears.then_some(Action::Repay(self.seen.purse.debt)))
    }
}

pub trait Player {
    /// `None` if it can think of nothing.
    fn act(&mut self, sight: &Sight) -> Option<Action>;
}

#[derive(Default)]
struct AllIn {
    spun: bool,
}

impl Player for AllIn {
    fn act(&mut self, sight: &Sight) -> Option<Action> {
        let loan = || {
            sight
                .limits(Verb::Borrow)
                .map(|loans| Action::Borrow(loans.most))
        };
        if sight.seen.mode == Mode::Classic {
            // One loan as large as the debt, and one spin.
            return sight.obvious().or_else(|| match sight.seen.purse.debt {
                _ if self.spun => Some(Action::Sleep),
                OPENING_DEBT => loan(),
                debt => {
                    self.spun = true;
                    Some(Action::Bet(Table::Slots, debt - OPENING_DEBT))
                }
            });
        }
        if let Some(table) = sight.seen.blackjack() {
            let best =
                crate::rules::tables::blackjack::odds::advise(table, sight.seen.purse.cash).best();
            return Some(
                best.filter(|_| !table.is_hand_over())
                    .map_or(Action::Confirm(Nudges::NONE), Action::Blackjack),
            );
        }
        let of_chance = TABLES
            .into_iter()
            .filter(|table| !matches!(table, Table::Poker | Table::Marble));
        let stakes =
            of_chance.filter_map(|table| Some((sight.limits(Verb::Bet(table))?.most, table)));
        let choice = sight
            .moves()
            .into_iter()
            .rev()
            .find_map(|offer| match offer.verb {
                Verb::Choose(at) => Some(Action::Choose(at)),
                Verb::Confirm => Some(Action::Confirm(Nudges::NONE)),
                _ => None,
            });
        let bet = || stakes.max().map(|(stake, table)| Action::Bet(table, stake));
        sight
            .obvious()
            .or(choice)
            .or_else(loan)
            .or_else(bet)
            .or(Some(Action::Sleep))
    }
}
