//! All that line mode says of a Hustle.

pub mod ending;
pub mod narration;
mod night;
pub mod options;
mod scoring;
pub mod sheets;
pub mod status;
pub mod wares;

use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::modes::hustle::HustleView;
use crate::rules::scoring::Piece;
use crate::text::hustle::content::{self, Described};
use crate::text::{Phrase, say};

/// "4", "queen of hearts", "4 (Red dot)".
fn piece(piece: Piece, view: &HustleView, out: &ReplyWriter) -> Phrase {
    let name = match piece.card() {
        Some(card) => out.cards([&card]),
        None => piece.number.to_string(),
    };
    match piece.mark {
        Some(mark) => {
            let mark = content::mark(mark, &view.content).name;
            say!("plain-hustle-marked", piece = name, mark = mark)
        }
        None => Phrase::verbatim(name),
    }
}

fn pieces(all: impl IntoIterator<Item = Piece>, view: &HustleView, out: &ReplyWriter) -> String {
    out.list(all.into_iter().map(|each| piece(each, view, out)))
}

/// `phrase`, with the `name` of a thing and what it `does`.
fn about(phrase: Phrase, thing: Described) -> Phrase {
    phrase.with("name", thing.name).with("does", thing.does)
}
