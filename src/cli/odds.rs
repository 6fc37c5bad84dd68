//! `lastwon odds`: the exact odds of a game, or of one hand of it.

#[cfg(test)]
mod tests;

use std::io::{self, Write};

use serde::Serialize;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::args::OneOf;
use super::{Context, Failure};
use crate::rules::Won;
use crate::rules::cards::Card;
use crate::rules::lottery::{self, LotteryLine};
use crate::rules::odds::{PayTable, Ratio};
use crate::rules::tables::blackjack::{
    self, BlackjackPlay, BlackjackVariant, BlackjackView, Hand, odds,
};
use crate::rules::tables::rolled::RolledGame;
use crate::rules::tables::wolnam::{self, WolnamView};
use crate::text::{Arg, Phrase, figures, names, say, typed};

/// Pay tables are printed for the price of a lottery ticket, a stake at which no payout is cut.
const STAKE: Won = lottery::PRICE;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Subject {
    Chinchiro,
    Slots,
    Lottery,
    Wolnam,
    Blackjack,
    Duel,
}

impl Subject {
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
    #[arg(value_parser = OneOf::spoken(Subject::VARIANTS.to_vec(), Subject::title))]
    game: Subject,
    cards: Vec<String>,
    #[arg(long, value_name = "CARD")]
    up: Option<String>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    game: &'static str,
    /// The mean net per won under best play.
    ev: f64,
    /// `ev` in lowest terms, where it comes from a pay table.
    #[serde(skip_serializing_if = "Option::is_none")]
    fraction: Option<String>,
    #[serde(flatten)]
    pay_table: Option<Outcomes>,
    #[serde(flatten)]
    hand: Option<Moves>,
}

#[derive(Serialize)]
struct Outcomes {
    stake: Won,
    ways: u64,
    outcomes: Vec<Outcome>,
}

/// A line of a pay table. Its net, at the table's stake, runs from `least` to `most`.
#[derive(Serialize)]
struct Outcome {
    name: String,
    #[serde(skip)]
    title: Phrase,
    ways: u64,
    chance: f64,
    least: Won,
    most: Won,
}

#[derive(Serialize)]
struct Moves {
    #[serde(serialize_with = "as_map")]
    moves: Vec<(BlackjackPlay, f64)>,
    best: Option<BlackjackPlay>,
    /// Whether the dealer's card is one that he looks under before any move is made.
    #[serde(skip)]
    peeked: bool,
}

fn as_map<S: serde::Serializer>(moves: &[(BlackjackPlay, f64)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(moves.iter().copied())
}

pub fn run(args: &OddsArgs, context: &Context) -> Result<(), Failure> {
    let report = Report {
        game: args.game.into(),
        ..report(args).map_err(Failure::Usage)?
    };
    let text = if args.json {
        serde_json::to_string(&report)?
    } else {
        context.spelled(readable(args.game, &report, context))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn report(args: &OddsArgs) -> Result<Report, Phrase> {
    let cards = read_cards(&args.cards)?;
    let up = read_cards(args.up.as_slice())?;
    let rolled = |game: RolledGame| {
        tabled(&game.pay_table(STAKE), |line| {
            (<&str>::from(line).into(), names::line(line))
        })
    };
    let between = |table| {
        tabled(&table, |line| {
            (<&str>::from(line).into(), names::wolnam_line(line))
        })
    };
    let whole = |game| Report {
        ev: odds::mean_per_won(game),
        ..Report::default()
    };
    match (args.game, &cards[..], &up[..]) {
        (Subject::Chinchiro, [], []) => Ok(rolled(RolledGame::Chinchiro)),
        (Subject::Slots, [], []) => Ok(rolled(RolledGame::Slots)),
        (Subject::Lottery, [], []) => Ok(tabled(&lottery::pay_table(), |line| match line {
            LotteryLine::Prize(matches) => {
                (format!("match-{}", matches.0.0), names::lottery_line(line))
            }
            LotteryLine::Blank => ("nothing".to_owned(), names::lottery_line(line)),
        })),
        (Subject::Wolnam, [], []) => Ok(between(wolnam::first_deal(STAKE))),
        (Subject::Wolnam, &[first, second], []) => Ok(between(
            WolnamView::opening([first.rank, second.rank]).pay_table(STAKE),
        )),
        (Subject::Blackjack, [], []) => Ok(whole(BlackjackVariant::Casino)),
        (Subject::Duel, [], []) => Ok(whole(BlackjackVariant::Duel)),
        (Subject::Blackjack, [_, _, ..], [_]) => advised(BlackjackVariant::Casino, cards, up),
        (Subject::Duel, [_, _, ..], []) => advised(BlackjackVariant::Duel, cards, up),
        (Subject::Blackjack | Subject::Duel | Subject::Wolnam, ..) => {
            Err(Phrase::of("odds-usage", args.game.into()))
        }
        _ => Err(say!("odds-usage-no-cards", game = args.game.title())),
    }
}

/// Suits make no odds here, so they may be left out, and a card may come twice.
fn read_cards(args: &[String]) -> Result<Vec<Card>, Phrase> {
    let mut cards = Vec::new();
    for arg in args {
        if let Ok(whole) = typed::cards::read(arg) {
            cards.extend(whole);
            continue;
        }
        for word in typed::fold(arg)
            .split([' ', ',', ';', '/', '-', '+'])
            .filter(|word| !word.is_empty())
        {
            let read =
                typed::cards::read(word).or_else(|_| typed::cards::read(&format!("{word} s")));
            cards.extend(read.map_err(|_| say!("odds-not-a-card", word = typed::excerpt(word)))?);
        }
    }
    Ok(cards)
}

fn tabled<Line: Copy + Ord>(
    table: &PayTable<Line>,
    name: impl Fn(Line) -> (String, Phrase),
) -> Report {
    let outcomes = table.rows.iter().map(|row| {
        let (name, title) = name(row.line);
        Outcome {
            name,
            title,
            ways: row.ways,
            chance: table.chance(row).to_f64(),
            least: row.least,
            most: row.most,
        }
    });
    let mean @ Ratio {
        numerator,
        denominator,
    } = table.mean_per_won(STAKE);
    Report {
        ev: mean.to_f64(),
        fraction: Some(format!("{numerator}/{denominator}")),
        pay_table: Some(Outcomes {
            stake: STAKE,
            ways: table.ways,
            outcomes: outcomes.collect(),
        }),
        ..Report::default()
    }
}

fn advised(game: BlackjackVariant, cards: Vec<Card>, dealer: Vec<Card>) -> Result<Report, Phrase> {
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
    let best = advice.best();
    let ev = advice.best_mean().unwrap_or_default();
    Ok(Report {
        ev,
        hand: Some(Moves {
            moves: advice.moves,
            best,
            peeked: table.dealer_peeks(),
        }),
        ..Report::default()
    })
}

fn signed(mean: f64) -> String {
    figures::with_minus(&format!("{mean:+.6}"))
}

fn readable(game: Subject, report: &Report, context: &Context) -> String {
    let mut lines = vec![context.say(game.title())];
    if let Some(table) = &report.pay_table {
        let heading = [
            say!("odds-outcome"),
            say!("odds-ways", ways = figures::grouped(table.ways)),
            say!("odds-chance"),
            say!("odds-net", stake = table.stake),
        ];
        let rows = table.outcomes.iter().map(|outcome| {
            let Outcome {
                ways,
                chance,
                least,
                most,
                ..
            } = *outcome;
            let range = say!("odds-range", least = Arg::Net(least), most = Arg::Net(most));
            let net = if least == most {
                figures::net(context.lang, least)
            } else {
                context.say(range)
            };
            [
                context.say(outcome.title.clone()),
                figures::grouped(ways),
                figures::percent(chance),
                net,
            ]
        });
        lines.extend(columns(heading.map(|title| context.say(title)), rows));
    }
    if let Some(Moves {
        moves,
        best,
        peeked,
    }) = &report.hand
    {
        let rows = moves
            .iter()
            .map(|(play, mean)| [context.say(names::blackjack_play(*play)), signed(*mean)]);
        lines.extend(columns(
            [say!("odds-move"), say!("odds-per-won")].map(|title| context.say(title)),
            rows,
        ));
        lines.extend(
            best.map(|best| context.say(say!("odds-best", play = names::blackjack_play(best)))),
        );
        lines.extend(peeked.then(|| context.say(say!("odds-peeked"))));
    } else {
        let exact = report
            .fraction
            .as_ref()
            .map(|fraction| format!(" ({})", figures::with_minus(fraction)));
        let mean = signed(report.ev) + &exact.unwrap_or_default();
        lines.push(context.say(match report.pay_table {
            None => say!("odds-mean-best", mean = mean),
            Some(_) => say!("odds-mean", mean = mean),
        }));
    }
    lines.join("\n")
}

/// Indented rows, with the first column set left and the figures right.
pub(super) fn columns<const N: usize>(
    heading: [String; N],
    rows: impl Iterator<Item = [String; N]>,
) -> Vec<String> {
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    let gap = |at: usize, cell: &str| {
        " ".repeat(rows.iter().map(|row| row[at].width()).max().unwrap_or(0) - cell.width())
    };
    let cell = |(at, cell): (usize, &String)| {
        if at == 0 {
            format!("  {cell}{}", gap(at, cell))
        } else {
            format!("  {}{cell}", gap(at, cell))
        }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(cell).collect())
        .collect()
}
