//! What an action made happen, in order. The screen plays these back; the books are kept from them.
//!
//! Each part of the game has its own events, beside its rules. This file gathers them into one.

use super::bank::BankEvent;
use super::books::{Account, Books, Payment};
use super::host::FromTableEvents;
use super::lottery::LotteryEvent;
use super::modes::campaign::{CampaignEvent, FromCampaignEvents};
use super::modes::hustle::{HustleEvent, TurnEvent};
use super::seen::RoundEvent;
use super::tables::blackjack::BlackjackEvent;
use super::tables::marble::MarbleEvent;
use super::tables::poker::PokerEvent;
use super::tables::wolnam::WolnamEvent;
use super::town::{FromTownEvents, Morning};
use super::{Day, Ending, Settlement};

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Morning(Day),
    Bank(BankEvent),
    Lottery(LotteryEvent),
    Wolnam(WolnamEvent),
    Blackjack(BlackjackEvent),
    Poker(PokerEvent),
    Marble(MarbleEvent),
    Settled(Settlement),
    Campaign(CampaignEvent),
    Hustle(HustleEvent),
    /// Always the last event of its action.
    Ended(Ending),
}

impl Event {
    /// The money that this event moved. Money moves in no other way.
    pub fn payment(&self) -> Option<Payment> {
        match self {
            Self::Bank(event) => event.payment(),
            Self::Lottery(event) => event.payment(),
            Self::Settled(round) => Some(Payment {
                account: Account::Table(round.table),
                amount: round.net,
                forecast: Some(round.forecast),
            }),
            Self::Campaign(event) => event.payment(),
            Self::Hustle(event) => event.payment(),
            Self::Morning(_)
            | Self::Wolnam(_)
            | Self::Blackjack(_)
            | Self::Poker(_)
            | Self::Marble(_)
            | Self::Ended(_) => None,
        }
    }

    /// What one of a mode's own events means to the round on the table, if anything.
    pub fn in_round(&self) -> Option<RoundEvent<'_>> {
        match self {
            Self::Campaign(event) => event.in_round(),
            Self::Morning(_)
            | Self::Bank(_)
            | Self::Lottery(_)
            | Self::Wolnam(_)
            | Self::Blackjack(_)
            | Self::Poker(_)
            | Self::Marble(_)
            | Self::Settled(_)
            | Self::Hustle(_)
            | Self::Ended(_) => None,
        }
    }

    pub(super) fn record_in(&self, books: &mut Books) {
        if let Self::Morning(day) = self {
            books.begin_day(*day);
        }
        if let Self::Campaign(CampaignEvent::Nudged { worth, .. }) = self {
            books.add_forecast(*worth);
        }
        if let Some(payment) = self.payment() {
            books.record(payment);
        }
    }
}

impl FromTownEvents for Event {}
impl FromTableEvents for Event {}
impl FromCampaignEvents for Event {}

impl From<Morning> for Event {
    fn from(Morning(day): Morning) -> Self {
        Self::Morning(day)
    }
}

impl From<BankEvent> for Event {
    fn from(event: BankEvent) -> Self {
        Self::Bank(event)
    }
}

impl From<LotteryEvent> for Event {
    fn from(event: LotteryEvent) -> Self {
        Self::Lottery(event)
    }
}

impl From<WolnamEvent> for Event {
    fn from(event: WolnamEvent) -> Self {
        Self::Wolnam(event)
    }
}

impl From<BlackjackEvent> for Event {
    fn from(event: BlackjackEvent) -> Self {
        Self::Blackjack(event)
    }
}

impl From<PokerEvent> for Event {
    fn from(event: PokerEvent) -> Self {
        Self::Poker(event)
    }
}

impl From<MarbleEvent> for Event {
    fn from(event: MarbleEvent) -> Self {
        Self::Marble(event)
    }
}

impl From<CampaignEvent> for Event {
    fn from(event: CampaignEvent) -> Self {
        Self::Campaign(event)
    }
}

impl From<HustleEvent> for Event {
    fn from(event: HustleEvent) -> Self {
        Self::Hustle(event)
    }
}

impl From<TurnEvent> for Event {
    fn from(event: TurnEvent) -> Self {
        match event {
            TurnEvent::Morning(day) => Self::Morning(day),
            TurnEvent::Hustle(event) => Self::Hustle(event),
        }
    }
}

impl From<Settlement> for Event {
    fn from(event: Settlement) -> Self {
        Self::Settled(event)
    }
}
