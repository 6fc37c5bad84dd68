//! `lastwon odds`: the exact odds of a game, or of one hand of it.

mod readable;
mod report;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use readable::readable;
use report::OddsReport;
use strum::VariantArray;

use super::values::OneOf;
use super::{Context, Failure};
use crate::rules::cards::Card;
use crate::rules::tables::blackjack::BlackjackVariant::{Casino, Duel};
use crate::rules::tables::rolled::RolledGame;
use crate::text::{Phrase, say, typed};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum OddsGame {
    Chinchiro,
    Slots,
    Lottery,
    Wolnam,
    Blackjack,
    Duel,
}

impl OddsGame {
    fn title(self) -> Phrase {
        if self == Self::Lottery {
            say!("account-lottery")
        } else {
            Phrase::of("name", self.into())
        }
    }
}

#[derive(clap::Args)]
pub struct OddsArgs {
    #[arg(value_parser = OneOf::translated(OddsGame::VARIANTS.to_vec(), OddsGame::title))]
    game: OddsGame,
    cards: Vec<String>,
    #[arg(long, value_name = "CARD")]
    up: Option<String>,
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &OddsArgs, context: &Context) -> Result<(), Failure> {
    let mut report = report(args).map_err(Failure::Usage)?;
    report.game = args.game.into();
    let text = if args.json {
        serde_json::to_string(&report)?
    } else {
        context.spelled(readable(args.game.title(), &report, context))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn report(args: &OddsArgs) -> Result<OddsReport, Phrase> {
    let cards = read_cards(&args.cards)?;
    let up = read_cards(args.up.as_slice())?;
    match (args.game, &cards[..], &up[..]) {
        (OddsGame::Chinchiro, [], []) => Ok(OddsReport::rolled(RolledGame::Chinchiro)),
        (OddsGame::Slots, [], []) => Ok(OddsReport::rolled(RolledGame::Slots)),
        (OddsGame::Lottery, [], []) => Ok(OddsReport::lottery()),
        (OddsGame::Wolnam, [], []) => Ok(OddsReport::wolnam(None)),
        (OddsGame::Wolnam, &[first, second], []) => Ok(OddsReport::wolnam(Some([first, second]))),
        (OddsGame::Blackjack, [], []) => Ok(OddsReport::blackjack_round(Casino)),
        (OddsGame::Duel, [], []) => Ok(OddsReport::blackjack_round(Duel)),
        (OddsGame::Blackjack, [_, _, ..], [_]) => OddsReport::blackjack_hand(Casino, cards, up),
        (OddsGame::Duel, [_, _, ..], []) => OddsReport::blackjack_hand(Duel, cards, up),
        (OddsGame::Blackjack | OddsGame::Duel | OddsGame::Wolnam, ..) => {
            Err(Phrase::of("odds-usage", args.game.into()))
        }
        (OddsGame::Chinchiro | OddsGame::Slots | OddsGame::Lottery, ..) => {
            Err(say!("odds-usage-no-cards", game = args.game.title()))
        }
    }
}

/// Suits do not change the odds, so they may be left out, and a card may come twice.
fn read_cards(args: &[String]) -> Result<Vec<Card>, Phrase> {
    let mut cards = Vec::new();
    for arg in args {
        if let Ok(whole) = typed::cards::read(arg) {
            cards.extend(whole);
            continue;
        }
        let text = typed::fold(arg);
        let words = text.split([' ', ',', ';', '/', '-', '+']);
        for word in words.filter(|word| !word.is_empty()) {
            // A bare rank is read as a spade.
            let read =
                typed::cards::read(word).or_else(|_| typed::cards::read(&format!("{word} s")));
            cards.extend(read.map_err(|_| say!("odds-not-a-card", word = typed::excerpt(word)))?);
        }
    }
    Ok(cards)
}
