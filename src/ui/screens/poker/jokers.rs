//! The row of slots, with the jokers that are held.

use super::focus::Clickable;
use super::joker_card::JokerCard;
use crate::rules::scoring::Gain;
use crate::rules::tables::poker::{HeldJoker, SLOTS};
use crate::ui::art::card::{self, DASHED, Highlight};
use crate::ui::art::figures;
use crate::ui::prelude::*;

/// The size of each of `count` jokers side by side in `room`.
pub fn size(room: Size, count: usize) -> Size {
    let widest = ((room.width + 1) / count.max(1) as u16).saturating_sub(1);
    match (widest, room.height) {
        (20.., 13..) => Size::new(widest.min(24), 13),
        (18.., 10..) => Size::new(widest.min(22), 10),
        (9.., 6..) => Size::new(widest.min(13), room.height.min(7)),
        _ => Size::new(widest.min(18), room.height.min(2)),
    }
}

pub struct JokerRow<'a> {
    pub held: &'a [HeldJoker],
    /// The slot that is picked out, and how.
    pub lit: Option<(usize, Highlight)>,
    /// What the joker in that slot has just added.
    pub gain: Option<Gain>,
    pub look: &'a Look,
}

impl<'a> JokerRow<'a> {
    pub fn new(held: &'a [HeldJoker], look: &'a Look) -> Self {
        Self {
            held,
            lit: None,
            gain: None,
            look,
        }
    }

    /// Where each slot is. Where names would be cut short, the empty ones give up their room.
    pub fn slots(&self, area: Rect) -> Vec<Rect> {
        let least = if area.width < 44 { 3 } else { SLOTS };
        let count = self.held.len().max(least);
        card::row(area, size(area.as_size(), count), count)
    }

    fn render_gain(&self, gain: Gain, place: Rect, buf: &mut Buffer) {
        let mut figure = figures::gain(gain);
        if self.look.is_plain() {
            figure.style = Ink::Gold.highlighted();
        }
        repeat(" ", figure.style).render(last_row(place), buf);
        Label::centered(figure).render(last_row(place), buf);
    }
}

fn render_empty_slot(place: Rect, buf: &mut Buffer) {
    if place.height > 2 {
        rounded(Ink::Border).border_set(DASHED).render(place, buf);
        repeat("★", Ink::Border).render(middle(place, 1, 1), buf);
    } else if let Some(top) = place.rows().next() {
        repeat("╌", Ink::Border).render(top, buf);
    }
}

impl StatefulWidget for JokerRow<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        for (slot, place) in self.slots(area).into_iter().enumerate() {
            let Some(&held) = self.held.get(slot) else {
                render_empty_slot(place, buf);
                continue;
            };
            let highlight = match self.lit {
                Some((lit, highlight)) if lit == slot => highlight,
                _ => Highlight::Plain,
            };
            JokerCard::new(held, highlight, self.look).render(place, buf);
            if highlight.is_lit()
                && let Some(gain) = self.gain
            {
                self.render_gain(gain, place, buf);
            }
            clicks.add(place, Clickable::Joker.key(slot));
        }
    }
}
