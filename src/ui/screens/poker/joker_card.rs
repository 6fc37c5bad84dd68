//! A joker as a card, at any size from one row up.

use crate::rules::scoring::{Effect, Gain};
use crate::rules::tables::poker::HeldJoker;
use crate::text::jokers;
use crate::ui::art::card::Highlight;
use crate::ui::art::{emblem, figures};
use crate::ui::prelude::*;

/// Without colour, every joker has this face.
const FACE: [&str; 3] = ["o\\ | /o", "(o o)", "\\_/"];

pub struct JokerCard<'a> {
    held: HeldJoker,
    highlight: Highlight,
    look: &'a Look,
}

impl<'a> JokerCard<'a> {
    pub fn new(held: HeldJoker, highlight: Highlight, look: &'a Look) -> Self {
        Self {
            held,
            highlight,
            look,
        }
    }

    fn paper(&self) -> Ink {
        emblem::rarity_paper(self.held.joker.rarity())
    }

    fn name(&self, width: u16) -> Span<'static> {
        let joker = self.held.joker;
        let name = shortened(self.look.words(&jokers::name(joker)), width);
        let style = match (self.look.is_plain(), self.highlight.is_lit()) {
            (true, true) => Ink::Gold.highlighted(),
            (true, false) => emblem::rarity_ink(joker.rarity()).bold(),
            (false, true) => Ink::Black.on(self.highlight.rim()).bold(),
            (false, false) => Ink::White.on(self.paper()).bold(),
        };
        Span::styled(name, style)
    }

    /// A reminder of what it gives: `+4`, `×2`, or a star for one that changes the rules.
    fn reminder(&self) -> Span<'static> {
        let usual = self.held.source().effects().filter_map(Effect::gain).last();
        let (reminder, ink) = match self.held.grown().or(usual) {
            Some(gain @ Gain::Chips(_)) => (figures::gain(gain), Ink::Sky),
            Some(gain) => (figures::gain(gain), Ink::Pink),
            None => (Span::raw("★"), Ink::Yellow),
        };
        if self.look.is_plain() {
            return reminder.style(Ink::Text);
        }
        reminder.style(ink.on(self.paper()).bold())
    }

    /// The emblem, on a light ground with a stripe down each side if there is room for those.
    fn picture(&self, emblem: Sprite, area: Rect) -> Pixels {
        let mut pixels = Pixels::covering(area);
        let Pixels { width, height, .. } = pixels;
        let scale = (width / emblem.width()).min(height / emblem.height());
        let x = (width - emblem.width() * scale + 1) / 2;
        let y = (height - emblem.height() * scale) / 2;
        let stripe = x.min(1);
        if self.highlight.is_lit() {
            pixels.rect(0, 0, width, height, self.highlight.rim());
        }
        let ground = self.highlight.paper();
        pixels.rect(stripe, 0, width - 2 * stripe, height, ground);
        pixels.stamp(emblem, x, y, scale, self.paper());
        pixels
    }
}

impl Widget for JokerCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let joker = self.held.joker;
        let heights = [Length(1), Fill(1), Length((area.height > 1).into())];
        let [top, inside, bottom] = Layout::vertical(heights).areas(area);
        let name = self.name(area.width);
        if !self.look.is_plain() {
            blank(self.paper()).render(area, buf);
            repeat(" ", name.style).render(top, buf);
            if let Some(emblem) = emblem::joker(joker.id())
                && inside.height >= 4
            {
                PixelArt::new(&self.picture(emblem, inside), self.look).render(inside, buf);
            }
        } else if !inside.is_empty() {
            self.highlight.outline(self.look).render(area, buf);
            let face = FACE.map(|row| {
                row.fg(emblem::rarity_ink(joker.rarity()))
                    .into_centered_line()
            });
            Lines(face.into()).render(middle(inside, inside.width, FACE.len() as u16), buf);
        }
        Label::centered(name).render(top, buf);
        let reminder = self.reminder();
        if !bottom.is_empty() && reminder.width() <= bottom.width.into() {
            Label::centered(reminder).render(bottom, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::tables::poker::Joker;
    use crate::text::Lang;

    #[test]
    fn every_joker_has_an_emblem() {
        for joker in Joker::all() {
            let size = emblem::joker(joker.id()).map(|emblem| (emblem.width(), emblem.height()));
            assert_eq!(size, Some((9, 8)), "{}", joker.id());
        }
    }

    #[test]
    fn on_the_narrowest_card_a_joker_goes_by_the_beginning_of_its_name_and_of_no_other() {
        for lang in Lang::ALL {
            let mut taken = BTreeSet::new();
            for joker in Joker::all() {
                let name = lang.say(&jokers::name(joker));
                let short = shortened(name.clone(), 6);
                assert!(columns(&short) <= 6, "{short}");
                assert!(name.starts_with(short.trim_end_matches('…')), "{short}");
                assert!(taken.insert(short), "{name}");
            }
        }
    }
}
