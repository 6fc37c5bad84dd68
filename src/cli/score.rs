//! `lastwon score`: what poker hands score with no jokers, from the arguments or a hand a line.

use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, Read, StdoutLock, Write};

use serde::Serialize;

use super::lines::{InputLine, LineReader};
use super::{Context, Failure};
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::scoring::Rules;
use crate::rules::tables::poker::hand;
use crate::rules::tables::poker::hand::ChipsAndMult;
use crate::rules::tables::poker::{self, HandKind};
use crate::text::typed::{self, cards::CardError};
use crate::text::{Phrase, names, say};

#[derive(clap::Args)]
pub struct ScoreArgs {
    cards: Vec<String>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Serialize)]
struct ScoreJson {
    hand: HandKind,
    chips: u64,
    mult: u64,
    score: u64,
}

pub fn run(args: &ScoreArgs, context: &Context) -> Result<(), Failure> {
    let printer = Printer::new(args.json, context);
    let mut refused = 0;
    if args.cards.is_empty() {
        refused = score_input(&printer, context)?;
    } else {
        let cards = typed::cards::read(&args.cards.join(" "));
        printer.print(&cards.map_err(|error| Failure::Usage(error.into()))?)?;
    }
    printer.flush()?;
    if refused > 0 {
        return Err(Failure::Failed(say!("score-bad-lines", count = refused)));
    }
    Ok(())
}

/// Returns how many lines were bad. Each is reported and passed over, so that one slip does not
/// lose the rest of a long file.
fn score_input(printer: &Printer, context: &Context) -> Result<u64, Failure> {
    let mut lines = LineReader::new(BufReader::new(FlushingStdin(printer)));
    let mut refused = 0;
    for number in 1u64.. {
        let Some(line) = lines.next()? else { break };
        match read(&line) {
            Ok(cards) => printer.print(&cards)?,
            Err(CardError::Empty) => {}
            Err(error) => {
                refused += 1;
                printer.flush()?;
                let why = Phrase::from(error);
                context.warn(say!("score-bad-line", line = number, why = why));
            }
        }
    }
    Ok(refused)
}

/// Prints scores. Its words are looked up once, as there may be millions of hands.
struct Printer {
    /// In a cell because [`FlushingStdin`] flushes it too.
    out: RefCell<BufWriter<StdoutLock<'static>>>,
    json: bool,
    hand_names: Vec<String>,
    times_sign: String,
}

impl Printer {
    fn new(json: bool, context: &Context) -> Self {
        let name = |kind: &HandKind| context.say(names::poker_hand(*kind));
        Self {
            out: RefCell::new(BufWriter::new(io::stdout().lock())),
            json,
            hand_names: HandKind::ALL.iter().map(name).collect(),
            times_sign: context.spelled("×".to_owned()),
        }
    }

    fn print(&self, cards: &[Card]) -> Result<(), Failure> {
        let reading = hand::read(cards, Rules::default());
        let hand = reading.kind;
        let ChipsAndMult { chips, mult } = reading.plain_score(cards);
        let score = chips * mult;
        let mut out = self.out.borrow_mut();
        if self.json {
            let json = ScoreJson {
                hand,
                chips,
                mult,
                score,
            };
            serde_json::to_writer(&mut *out, &json)?;
        } else {
            let name = &self.hand_names[hand as usize];
            write!(out, "{name}: {chips} {} {mult} = {score}", self.times_sign)?;
        }
        Ok(writeln!(out)?)
    }

    fn flush(&self) -> io::Result<()> {
        self.out.borrow_mut().flush()
    }
}

fn read(line: &InputLine) -> Result<Vec<Card>, CardError> {
    let InputLine::Text(text) = line else {
        return Err(CardError::TooLong);
    };
    let text = text.split('#').next().unwrap_or_default();
    // Millions of lines come from a program, in the form that the game writes; only the others need
    // the full reader.
    let written: Option<Vec<Card>> = text.split_ascii_whitespace().map(as_written).collect();
    match written {
        Some(cards) if poker::check_cards(&cards).is_ok() => Ok(cards),
        _ => typed::cards::read(text),
    }
}

fn as_written(word: &str) -> Option<Card> {
    let (suit, label) = Suit::ALL
        .into_iter()
        .find_map(|suit| Some((suit, word.strip_suffix(suit.letter())?)))?;
    Some(Card {
        rank: Rank::all().find(|rank| rank.label() == label)?,
        suit,
    })
}

/// Standard input, read only once all answers so far are out: whoever is writing may be waiting for
/// them.
struct FlushingStdin<'a>(&'a Printer);

impl Read for FlushingStdin<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.flush()?;
        io::stdin().read(buffer)
    }
}
