//! What can be looked up: the shapes, the player's own pieces, and their odds.

use super::{about, piece, pieces};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::action::PieceSet;
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::modes::hustle::odds::{SHAPES_OF_THREE, shape_odds};
use crate::rules::modes::hustle::state::Kit;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::{Mult, Piece, Setting, Shape};
use crate::text::hustle::{content, help};
use crate::text::{Phrase, names, say};

pub fn shapes(view: &HustleView, out: &mut ReplyWriter) {
    for &shape in Shape::ALL {
        let level = view.build.level(shape, &view.content);
        let base = view.content.numbers.base(shape, level);
        out.say(say!(
            "plain-hustle-shape",
            shape = content::shape(shape),
            chips = base.chips,
            mult = base.mult.to_string(),
            level = level
        ));
    }
}

/// A table's own rules, what it pays, and what is played there.
pub fn table(view: &HustleView, venue: Venue, out: &mut ReplyWriter) {
    let tonight = view.night().filter(|night| night.venue == venue);
    let night = tonight.cloned().unwrap_or_else(|| view.night_at(venue));
    let hundredths = Judge::new(view, view.purse, &night).point;
    out.say(say!(
        "plain-hustle-point",
        table = names::table(venue.table()),
        won = Mult { hundredths }.to_string()
    ));
    out.say_all(help::table(view, venue).into_iter().take(1));
    if let Some(boss) = view.twist_at(venue) {
        let boss = content::boss(boss, &view.content);
        out.say(about(say!("plain-named"), boss));
    }
    set(view, &view.build.kit, venue.set(), out);
    if tonight.is_some() && venue.set() == PieceSet::Deck {
        let ranks = ranks(&night.pile.cards, out);
        out.say(say!("plain-hustle-pile", ranks = ranks));
    }
}

/// One set of `kit`, and its odds.
pub(super) fn set(view: &HustleView, kit: &Kit, set: PieceSet, out: &mut ReplyWriter) {
    let row = |row: &[Piece], out: &ReplyWriter| pieces(row.iter().copied(), view, out);
    match set {
        PieceSet::Dice => {
            let dice = view.rulebook_at(view.purse, Venue::Chinchiro);
            let dice = kit.dice.iter().take(dice.get_u8(Setting::Dice).into());
            for (index, die) in dice.enumerate() {
                let faces = row(die, out);
                out.say(say!("plain-hustle-die", place = index + 1, faces = faces));
            }
        }
        PieceSet::Reels => {
            for (index, strip) in kit.strips.iter().enumerate() {
                let phrase = say!("plain-hustle-strip", symbols = row(strip, out));
                out.say(phrase.with("place", index + 1));
            }
        }
        PieceSet::Deck => deck(view, &kit.deck, out),
    }
    let odds = odds(view, kit, set, out);
    out.say(say!("plain-hustle-odds", set = set.name(), odds = odds));
}

fn deck(view: &HustleView, deck: &[Piece], out: &mut ReplyWriter) {
    let ranks = ranks(deck, out);
    out.say(say!("plain-hustle-deck", count = deck.len(), ranks = ranks));
    let marked = deck.iter().filter(|card| card.mark.is_some());
    let marked = out.list(marked.map(|card| piece(*card, view, out)));
    if !marked.is_empty() {
        out.say(say!("plain-hustle-marked-cards", cards = marked));
    }
}

/// How many of `cards` there are of each rank.
fn ranks(cards: &[Piece], out: &ReplyWriter) -> String {
    let count = |number: u8| {
        say!(
            "plain-hustle-rank-count",
            rank = content::number(PieceSet::Deck, number),
            count = cards.iter().filter(|card| card.number == number).count()
        )
    };
    out.list((1..=PieceSet::Deck.highest()).map(count))
}

/// "Triple 2.8%, Run 11%, ..."
pub(super) fn odds(view: &HustleView, kit: &Kit, set: PieceSet, out: &ReplyWriter) -> String {
    let odds = shape_odds(kit, set, view.book().rules);
    let chance = |shape: Shape| -> Phrase {
        let phrase = say!("plain-hustle-chance", shape = content::shape(shape));
        phrase.with("chance", odds[&shape])
    };
    out.list(SHAPES_OF_THREE.map(chance))
}
