//! `lastwon score`: what poker hands score with no jokers, from the arguments or a hand a line.

use std::cell::RefCell;
use std::io::{self, BufReader, BufWriter, Read, Write};

use serde::Serialize;

use super::lines::{Line, Lines};
use super::{Context, Failure};
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::tables::poker::hand::{self, Bends};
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
struct Scored {
    hand: HandKind,
    chips: u64,
    mult: u64,
    score: u64,
}

/// A bad line is reported and passed over, so that one slip does not lose the rest of a long file.
pub fn run(args: &ScoreArgs, context: &Context) -> Result<(), Failure> {
    let out = RefCell::new(BufWriter::new(io::stdout().lock()));
    let names: Vec<_> = HandKind::ALL
        .iter()
        .map(|kind| context.say(names::poker_hand(*kind)))
        .collect();
    let times = context.spelled("×".to_owned());
    let print = |cards: &[Card]| -> Result<(), Failure> {
        let reading = hand::read(cards, Bends::default());
        let (hand, (chips, mult)) = (reading.kind, reading.plain_score(cards));
        let (mut out, score) = (out.borrow_mut(), chips * mult);
        if args.json {
            serde_json::to_writer(
                &mut *out,
                &Scored {
                    hand,
                    chips,
                    mult,
                    score,
                },
            )?;
        } else {
            write!(
                out,
                "{}: {chips} {times} {mult} = {score}",
                names[hand as usize]
            )?;
        }
        Ok(writeln!(out)?)
    };
    let mut refused = 0u64;
    if args.cards.is_empty() {
        let mut lines = Lines::new(BufReader::new(Prompt(&out)));
        for number in 1u64.. {
            let Some(line) = lines.next()? else { break };
            match read(&line) {
                Ok(cards) => print(&cards)?,
                Err(CardError::Empty) => {}
                Err(error) => {
                    refused += 1;
                    out.borrow_mut().flush()?;
                    context.warn(say!(
                        "score-bad-line",
                        line = number,
                        why = Phrase::from(error)
                    ));
                }
            }
        }
    } else {
        print(
            &typed::cards::read(&args.cards.join(" "))
                .map_err(|error| Failure::Usage(error.into()))?,
        )?;
    }
    out.borrow_mut().flush()?;
    if refused == 0 {
        Ok(())
    } else {
        Err(Failure::Failed(say!("score-bad-lines", count = refused)))
    }
}

fn read(line: &Line) -> Result<Vec<Card>, CardError> {
    let Line::Text(text) = line else {
        return Err(CardError::TooLong);
    };
    let text = text.split('#').next().unwrap_or_default();
    // Millions of lines come from a program, in the form that the game writes; only the others need
    // the full reader.
    let written: Option<Vec<Card>> = text.split_ascii_whitespace().map(as_written).collect();
    written
        .filter(|cards| poker::check_cards(cards).is_ok())
        .map_or_else(|| typed::cards::read(text), Ok)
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
struct Prompt<'a, W>(&'a RefCell<W>);

impl<W: Write> Read for Prompt<'_, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().flush()?;
        io::stdin().read(buffer)
    }
}
