//! Why a move was refused, in words that name the cause and what is allowed.

use super::{Phrase, names, say};
use crate::rules::tables::marble;
use crate::rules::tables::poker::{self, PokerRefusal};
use crate::rules::{Day, Refusal, Verb, bank, lottery};

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        let phrase = Self::of("refused", refusal.code());
        match refusal {
            Refusal::TooLittle { verb, limits } | Refusal::TooMuch { verb, limits } => phrase
                .with("kind", amount_kind(verb))
                .with("least", limits.least)
                .with("most", limits.most),
            Refusal::NoCash { needed } => phrase.with("needed", needed),
            Refusal::NoCredit { ceiling } => phrase
                .with("ceiling", ceiling)
                .with("least", bank::LEAST_LOAN),
            Refusal::TicketsFull => phrase.with("most", lottery::MOST_TICKETS),
            Refusal::Poker(refusal) => at_poker(phrase, refusal),

            Refusal::NoSuchChoice { choices: most }
            | Refusal::NoSuchPiece { pieces: most }
            | Refusal::NotOnShelf { offers: most }
            | Refusal::SlotsFull { slots: most } => phrase.with("most", most),
            Refusal::EnoughTickets { most } => phrase.with("most", most),
            Refusal::TooFewNumbers { least } => phrase.with("least", least),
            Refusal::TooManyNudges { most } => phrase.with("most", most),
            Refusal::NoTips { needed } => phrase.with("needed", needed),
            Refusal::PickBetween { least, most } if least == most => {
                say!("refused-pick-exactly", count = most)
            }
            Refusal::PickBetween { least, most } => phrase.with("least", least).with("most", most),
            Refusal::RoundOpen(table) | Refusal::BossWaits(table) => {
                phrase.with("table", names::table(table))
            }
            Refusal::NoHours { needed, left } => phrase.with("needed", needed).with("left", left),
            Refusal::Barred { table, until } if until > Day::LAST => {
                say!("refused-barred-for-good", table = names::table(table))
            }
            Refusal::Barred { table, until } => {
                phrase.with("table", names::table(table)).with("day", until)
            }
            Refusal::TooHot { heat, most } => phrase.with("heat", heat).with("most", most),
            Refusal::NoSuchCharm { held } => phrase.with("count", held),
            Refusal::BadSteps => phrase
                .with("least", marble::STEPS[0])
                .with("most", marble::STEPS[marble::STEPS.len() - 1]),
            Refusal::RunOver
            | Refusal::Blackjack(_)
            | Refusal::AnswerFirst
            | Refusal::NotHere
            | Refusal::NoMoreDraws
            | Refusal::NothingToClaim
            | Refusal::ChooseFirst
            | Refusal::NothingToChoose
            | Refusal::NoRound
            | Refusal::ConfirmFirst
            | Refusal::NoMoreMatches
            | Refusal::NothingToNudge
            | Refusal::NoNudgeGiven
            | Refusal::OffTheEnd
            | Refusal::AlreadySold
            | Refusal::TooFewCharms
            | Refusal::DrawFirst
            | Refusal::SitFirst
            | Refusal::DealFirst
            | Refusal::PostsFirst
            | Refusal::LeaveFirst
            | Refusal::PickPrizeFirst
            | Refusal::SleepFirst
            | Refusal::NotAtTable
            | Refusal::NothingToPick
            | Refusal::NotOpenYet
            | Refusal::PlayedTonight
            | Refusal::NotCovered
            | Refusal::NoRaise
            | Refusal::WinFirst
            | Refusal::NoRoundsLeft
            | Refusal::NoRedraws
            | Refusal::Bust
            | Refusal::NoMoreCards
            | Refusal::DoubleTooLate
            | Refusal::Rethrown
            | Refusal::NotJustDealt
            | Refusal::NotPlayed
            | Refusal::HeldFast
            | Refusal::WrongWay
            | Refusal::NoSuchTrick
            | Refusal::CheatSpent
            | Refusal::NoUseHere
            | Refusal::NeedsPiece
            | Refusal::NeedsNoPiece
            | Refusal::PocketsFull
            | Refusal::AlreadyHeld
            | Refusal::NeedsTarget
            | Refusal::ChangesNothing => phrase,
        }
    }
}

/// What the amount of a move is called. Only the first three have one.
fn amount_kind(verb: Verb) -> &'static str {
    match verb {
        Verb::Bet(_) => "stake",
        Verb::Borrow => "loan",
        Verb::Repay => "repayment",
        Verb::Yes
        | Verb::No
        | Verb::Ticket
        | Verb::Claim
        | Verb::Sleep
        | Verb::Blackjack(_)
        | Verb::Poker(_)
        | Verb::Move
        | Verb::Leave
        | Verb::Confirm
        | Verb::Buy(_)
        | Verb::Sell(_)
        | Verb::Reroll
        | Verb::Reorder
        | Verb::Choose(_)
        | Verb::Hustle(_) => "stake",
    }
}

fn at_poker(phrase: Phrase, refusal: PokerRefusal) -> Phrase {
    match refusal {
        PokerRefusal::CardCount(count) => {
            phrase.with("count", count).with("most", poker::MOST_CARDS)
        }
        PokerRefusal::CardTwice(card) | PokerRefusal::NotInHand(card) => {
            phrase.with("card", card.to_string())
        }
        PokerRefusal::AlreadyInHand(card) => phrase
            .with("rank", card.rank.label())
            .with("suit", names::suit(card.suit)),
        PokerRefusal::NoSuchOffer { offers } => phrase.with("most", offers),
        PokerRefusal::NoSuchJoker { held } => phrase.with("count", held),
        PokerRefusal::NoDiscards
        | PokerRefusal::PickFirst
        | PokerRefusal::NothingOffered
        | PokerRefusal::NothingToReorder => phrase,
    }
}
