//! What line mode says, a sentence or two a line, in words that can be read aloud.

use crate::rules::cards::Card;
use crate::rules::odds::PayTable;
use crate::rules::tables::rolled::Faces;
use crate::text::story::Speech;
use crate::text::{Arg, Lang, Phrase, say};

pub struct ReplyWriter {
    lang: Lang,
    text: String,
}

impl ReplyWriter {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            text: String::with_capacity(512),
        }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn say(&mut self, phrase: impl Into<Phrase>) {
        let words = self.lang.say(&phrase.into());
        self.line(&words);
    }

    pub fn say_all(&mut self, phrases: impl IntoIterator<Item = impl Into<Phrase>>) {
        for phrase in phrases {
            self.say(phrase);
        }
    }

    pub fn quote(&mut self, speech: Speech) {
        let words = self.lang.say(&speech.phrase);
        match speech.speaker.name() {
            Some(name) => self.line(&format!("{}: {words}", self.lang.say(&name))),
            None => self.line(&words),
        }
    }

    /// Each line of a pay table, with its chance and its net.
    pub fn pay_table<L: Copy + Ord>(&mut self, pays: &PayTable<L>, name: fn(L) -> Phrase) {
        for row in &pays.rows {
            let phrase = if row.least == row.most {
                say!("plain-pays")
            } else {
                say!("plain-pays-range")
            };
            let phrase = phrase
                .with("line", name(row.line))
                .with("chance", pays.chance(row));
            self.say(
                phrase
                    .with("least", Arg::Net(row.least))
                    .with("most", Arg::Net(row.most)),
            );
        }
    }

    /// "4, 4, 5"
    pub fn faces(faces: Faces) -> String {
        faces.map(|face| face.0.to_string()).join(", ")
    }

    pub fn list(&self, items: impl IntoIterator<Item = Phrase>) -> String {
        self.list_all(&mut items.into_iter())
    }

    fn list_all(&self, items: &mut dyn Iterator<Item = Phrase>) -> String {
        Vec::from_iter(items.map(|item| self.lang.say(&item))).join(", ")
    }

    /// "ace of spades, 10 of hearts". A screen reader would say `As` as a word; and this can be
    /// typed back too.
    pub fn cards<'a>(&self, cards: impl IntoIterator<Item = &'a Card>) -> String {
        self.list(cards.into_iter().map(|card| {
            say!(
                "plain-card",
                rank = card.rank.label(),
                suit = <&str>::from(card.suit)
            )
        }))
    }

    fn line(&mut self, words: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(words);
    }

    pub fn finish(self) -> String {
        self.text
    }
}
