//! Reading jokers: those that are held, and those on offer between rounds.

use super::focus::{Clickable, Focus};
use super::joker_card::JokerCard;
use super::jokers::{self, JokerRow};
use super::round::ShownRound;
use crate::rules::tables::poker::{HeldJoker, SLOTS};
use crate::text::{jokers as words, names};
use crate::ui::art::card::{self, Highlight};
use crate::ui::art::card_buttons::{ButtonState, TableButton, TableButtons};
use crate::ui::art::emblem::rarity_ink;
use crate::ui::prelude::*;

/// The rows that the longest description takes, with its name, at the least width.
const TEXT_HEIGHT: u16 = 4;

/// A joker's name, what it does, and its flavour if there is room.
struct Description<'a>(HeldJoker, &'a Look);

impl Widget for Description<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(held, look) = self;
        let margins = if area.width > 40 { 2 } else { 0 };
        let width = (area.width - margins).min(60);
        let name = look.span(&words::name(held.joker), Ink::Text.bold());
        let rarity = held.joker.rarity();
        let rarity = look.span(&names::rarity(rarity), rarity_ink(rarity));
        let mut lines = vec![name + Span::raw("  ") + rarity];
        lines.extend(look.lines(&words::held(held), width, Ink::Text));
        let flavour = look.lines(&words::flavour(held.joker), width, Ink::Dim);
        if lines.len() + flavour.len() <= area.height.into() {
            lines.extend(flavour);
        }
        Lines(lines.into_iter().map(Line::centered).collect()).render(area, buf);
    }
}

/// In the middle of `area`: a row for `count` jokers, a row for a pointer if there is room, and
/// the text.
fn cards_pointer_and_text(area: Rect, count: usize) -> [Rect; 3] {
    let room = Size::new(area.width, area.height.saturating_sub(TEXT_HEIGHT));
    let cards = jokers::size(room, count).height;
    let pointer = u16::from(room.height > cards + 1);
    let all = middle(area, area.width, cards + pointer + TEXT_HEIGHT + 2);
    Layout::vertical([Length(cards), Length(pointer), Fill(1)]).areas(all)
}

fn render_pointer(pointer: &str, card: Rect, row: Rect, buf: &mut Buffer) {
    if !row.is_empty() {
        let under = Rect::new(card.x, row.y, card.width, 1);
        Label::centered(Span::styled(pointer, Ink::Accent.bold())).render(under, buf);
    }
}

/// The jokers that are held, and the description of the one `at` the cursor. One that is being
/// carried is shown where it would be put down.
pub struct HeldJokers<'a> {
    pub round: &'a ShownRound,
    pub at: usize,
    pub look: &'a Look,
}

impl StatefulWidget for HeldJokers<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { round, at, look } = self;
        let mut held = round.view.jokers.clone();
        let (highlight, pointer) = match round.focus {
            Focus::Carrying { from, .. } if from.max(at) < held.len() => {
                let carried = held.remove(from);
                held.insert(at, carried);
                (Highlight::Selected, "◂ ▲ ▸")
            }
            _ => (Highlight::Cursor, "▲"),
        };
        let [cards, pointer_row, text] = cards_pointer_and_text(area, held.len().max(SLOTS));
        let mut row = JokerRow::new(&held, look);
        row.lit = Some((at, highlight));
        if let Some(&joker) = held.get(at) {
            render_pointer(pointer, row.slots(cards)[at], pointer_row, buf);
            Description(joker, look).render(text, buf);
        }
        row.render(cards, buf, clicks);
    }
}

/// The jokers to choose from, under those that are held if there is room for both.
pub struct Offers<'a> {
    pub round: &'a ShownRound,
    /// One past the offers for taking none.
    pub at: usize,
    pub look: &'a Look,
}

impl Offers<'_> {
    fn skip_button(&self) -> TableButtons<'_> {
        let look = self.look;
        let count = self.round.offers().len();
        let buttons = vec![TableButton {
            words: look.words(&say!("poker-skip")),
            state: if self.at < count {
                ButtonState::Ready
            } else {
                ButtonState::Focused
            },
            key: Clickable::Offer.key(count),
        }];
        TableButtons { buttons, look }
    }

    /// The jokers held, the offers, and a row for the skip button if there is room for one.
    fn areas(&self, area: Rect) -> [Rect; 3] {
        let skip = match area.height {
            ..8 => 0,
            8..16 => 1,
            16.. => 3,
        };
        let held = match area.height - skip {
            _ if self.round.view.jokers.is_empty() => 0,
            ..13 => 0,
            13..16 => 1,
            16..30 => 2,
            height => height / 4,
        };
        Layout::vertical([Length(held), Fill(1), Length(skip)]).areas(area)
    }
}

impl StatefulWidget for Offers<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = self.look;
        let count = self.round.offers().len();
        let [held, offers, mut skip] = self.areas(area);
        if !held.is_empty() {
            JokerRow::new(&self.round.view.jokers, look).render(held, buf, clicks);
        }
        let [mut cards, pointer_row, text] = cards_pointer_and_text(offers, count);
        let button = self.skip_button();
        if skip.is_empty() {
            let width = button.width(1);
            [cards, skip] = Layout::horizontal([Fill(1), Length(width)])
                .spacing(1)
                .areas(cards);
            skip.height = 1;
        }
        button.render(skip, buf, clicks);

        // A wide stage describes every offer, each in a column of its own.
        let column_width = cards.width / count.max(1) as u16;
        let has_columns = column_width >= 36;
        let size = jokers::size(cards.as_size(), count);
        for (index, mut place) in card::row(cards, size, count).into_iter().enumerate() {
            let joker = HeldJoker::new(self.round.offers()[index]);
            if has_columns {
                let x = text.x + index as u16 * column_width;
                let column = Rect::new(x, text.y, column_width, text.height);
                place.x = middle(column, size.width, 1).x;
                Description(joker, look).render(column.inner(Margin::new(1, 0)), buf);
            }
            let mut highlight = Highlight::Plain;
            if index == self.at {
                highlight = Highlight::Cursor;
                render_pointer("▲", place, pointer_row, buf);
            }
            JokerCard::new(joker, highlight, look).render(place, buf);
            clicks.add(place, Clickable::Offer.key(index));
        }
        match self.round.offers().get(self.at) {
            _ if has_columns => {}
            Some(&joker) => Description(HeldJoker::new(joker), look).render(text, buf),
            None => Words::centered(look, &say!("poker-skip-about"), Ink::Dim).render(text, buf),
        }
    }
}
