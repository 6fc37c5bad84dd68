//! The story of the month, a scene at a time. Each mode that tells it chooses the days.
//!
//! The stock tip was Mr. Baek's own. The dealer was his first customer, and goes free on the day
//! that another pays in full; but his hands are failing, and Mr. Baek would rather have the
//! player's than the money.

use super::Speaker::{self, Collector, Host, Lady, Lender, Narrator, Pawnbroker, Teller};
use super::Speech;
use crate::rules::{Day, Ending, Table};
use crate::text::{Phrase, say};

const DEALER: Speaker = Host(Table::Chinchiro);
/// The day of [`Scene::Wager`], in which the dealer tells of his wager with Mr. Baek.
pub const WAGER_TOLD: Day = Day(18);

/// In the order that they are told.
#[derive(Clone, Copy)]
pub enum Scene {
    Lunchbox,
    Hands,
    Wig,
    Confession,
    FirstCustomer,
    Wager,
    Offer,
    Boots,
    Street,
    Advice,
    Eve,
}

/// The way that the player has played, which changes what is said in a scene.
pub struct Conduct {
    pub cheating: Cheating,
    pub pace: Pace,
    pub reputation: Reputation,
    /// Whether Mr. Baek has done the player enough favours to call them in.
    pub is_obliged: bool,
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Cheating {
    Honest,
    Unseen,
    Caught,
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    Ahead,
    Behind,
}

impl Pace {
    pub fn of(is_behind: bool) -> Self {
        if is_behind { Self::Behind } else { Self::Ahead }
    }
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Reputation {
    Stranger,
    Liked,
    Loved,
}

impl Reputation {
    /// `needed` is the goodwill that the street's own ending takes.
    pub fn of(goodwill: i32, needed: i32) -> Self {
        match goodwill {
            _ if goodwill >= needed => Self::Loved,
            1.. => Self::Liked,
            ..=0 => Self::Stranger,
        }
    }
}

impl Scene {
    pub fn speeches(self, conduct: &Conduct) -> Vec<Speech> {
        let cheating = conduct.cheating.into();
        let pace = conduct.pace.into();
        let reputation = conduct.reputation.into();
        match self {
            Self::Lunchbox => vec![Lady.says(say!("month-lunchbox"))],
            Self::Hands => vec![DEALER.says(Phrase::of("month-hands", cheating))],
            Self::Wig => vec![Pawnbroker.says(say!("month-wig"))],
            Self::Confession => vec![
                Teller.says(say!("month-account")),
                Lender.says(say!("month-confession")),
            ],
            Self::FirstCustomer => vec![Lady.says(say!("month-first-customer"))],
            Self::Wager => vec![
                DEALER.says(say!("month-wager")),
                DEALER.says(Phrase::of("month-cough", cheating)),
            ],
            Self::Offer => {
                let offer = if conduct.is_obliged {
                    say!("month-offer-owned")
                } else {
                    Phrase::of("month-offer", cheating)
                };
                vec![
                    Narrator.says(say!("month-dropped-bowl")),
                    Lender.says(offer),
                ]
            }
            Self::Boots => vec![Collector.says(Phrase::of("month-boots", pace))],
            Self::Street => vec![Lady.says(Phrase::of("month-street", reputation))],
            Self::Advice => vec![DEALER.says(Phrase::of("month-advice", pace))],
            Self::Eve => vec![Narrator.says(say!("month-eve"))],
        }
    }
}

/// What the ending means for the dealer, once the player knows that it means anything.
pub fn dealers_farewell(ending: Ending, day: Day) -> Option<Speech> {
    if day < WAGER_TOLD {
        return None;
    }
    let phrase = if ending.is_win() {
        say!("month-dealer-freed")
    } else {
        say!("month-dealer-stays")
    };
    Some(DEALER.says(phrase))
}
