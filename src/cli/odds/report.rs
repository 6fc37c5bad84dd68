//! The figures that `lastwon odds` prints. The fields' names are those of its JSON.

use serde::Serialize;

use crate::rules::Won;
use crate::rules::cards::Card;
use crate::rules::lottery::{self, LotteryLine};
use crate::rules::odds::PayTable;
use crate::rules::tables::blackjack::odds::PlayMean;
use crate::rules::tables::blackjack::{
    self, BlackjackPlay, BlackjackVariant, BlackjackView, Hand, odds,
};
use crate::rules::tables::rolled::RolledGame;
use crate::rules::tables::wolnam::{self, WolnamLine, WolnamView};
use crate::text::{Phrase, names, say};

/// Pay tables are printed for the price of a lottery ticket, a stake at which no payout is cut.
const STAKE: Won = lottery::PRICE;

#[derive(Default, Serialize)]
pub struct OddsReport {
    pub game: &'static str,
    /// The mean net per won under best play.
    pub ev: f64,
    /// `ev` in lowest terms, where it comes from a pay table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fraction: Option<String>,
    #[serde(flatten)]
    pub pay_table: Option<PayTableOdds>,
    #[serde(flatten)]
    pub hand: Option<HandOdds>,
}

#[derive(Serialize)]
pub struct PayTableOdds {
    pub stake: Won,
    pub ways: u64,
    pub outcomes: Vec<OutcomeOdds>,
}

/// A line of a pay table. Its net, at the table's stake, runs from `least` to `most`.
#[derive(Serialize)]
pub struct OutcomeOdds {
    pub name: String,
    #[serde(skip)]
    pub title: Phrase,
    pub ways: u64,
    pub chance: f64,
    pub least: Won,
    pub most: Won,
}

/// The mean net per won of each move of a blackjack hand.
#[derive(Serialize)]
pub struct HandOdds {
    #[serde(serialize_with = "as_map")]
    pub moves: Vec<PlayMean>,
    pub best: Option<BlackjackPlay>,
    /// Whether the dealer's card is one that he looks under before any move is made.
    #[serde(skip)]
    pub peeked: bool,
}

fn as_map<S: serde::Serializer>(moves: &[PlayMean], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(moves.iter().map(|each| (each.play, each.mean)))
}

impl OddsReport {
    pub fn rolled(game: RolledGame) -> Self {
        Self::of_pay_table(
            &game.pay_table(STAKE),
            |line| <&str>::from(line).to_owned(),
            names::line,
        )
    }

    pub fn lottery() -> Self {
        let name = |line| match line {
            LotteryLine::Prize(matches) => format!("match-{}", matches.0.0),
            LotteryLine::Blank => "nothing".to_owned(),
        };
        Self::of_pay_table(&lottery::pay_table(), name, names::lottery_line)
    }

    /// For these two cards, or else before any are dealt.
    pub fn wolnam(pair: Option<[Card; 2]>) -> Self {
        let table = match pair {
            Some([first, second]) => {
                WolnamView::opening([first.rank, second.rank]).pay_table(STAKE)
            }
            None => wolnam::first_deal(STAKE),
        };
        let name = |line: WolnamLine| <&str>::from(line).to_owned();
        Self::of_pay_table(&table, name, names::wolnam_line)
    }

    pub fn blackjack_round(game: BlackjackVariant) -> Self {
        Self {
            ev: odds::mean_per_won(game),
            ..Self::default()
        }
    }

    pub fn blackjack_hand(
        game: BlackjackVariant,
        cards: Vec<Card>,
        dealer: Vec<Card>,
    ) -> Result<Self, Phrase> {
        let hand = Hand {
            cards,
            ..Hand::default()
        };
        if hand.total().is_bust() {
            return Err(say!("odds-bust", best = blackjack::BEST));
        }
        let table = BlackjackView {
            hands: vec![hand],
            dealer,
            ..BlackjackView::new(game, STAKE)
        };
        let advice = odds::advise(&table, Won(i64::MAX));
        Ok(Self {
            ev: advice.best_mean().unwrap_or_default(),
            hand: Some(HandOdds {
                best: advice.best(),
                moves: advice.moves,
                peeked: table.dealer_peeks(),
            }),
            ..Self::default()
        })
    }

    /// A line has its `name` in JSON, and its `title` for people.
    fn of_pay_table<L: Copy + Ord>(
        table: &PayTable<L>,
        name: fn(L) -> String,
        title: fn(L) -> Phrase,
    ) -> Self {
        let outcomes = table.rows.iter().map(|row| OutcomeOdds {
            name: name(row.line),
            title: title(row.line),
            ways: row.ways,
            chance: table.chance(row).to_f64(),
            least: row.least,
            most: row.most,
        });
        let mean = table.mean_per_won(STAKE);
        Self {
            ev: mean.to_f64(),
            fraction: Some(format!("{}/{}", mean.numerator, mean.denominator)),
            pay_table: Some(PayTableOdds {
                stake: STAKE,
                ways: table.ways,
                outcomes: outcomes.collect(),
            }),
            ..Self::default()
        }
    }
}
