//! One charm: its name, its emblem, what it adds, and in a tall row what it does.

use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::{HeldCharm, Item};
use crate::rules::scoring::Gain;
use crate::text::hustle::content;
use crate::ui::art::emblem::{self, Emblem};
use crate::ui::art::figures;
use crate::ui::prelude::*;

/// A name, and under it an emblem.
pub const HEIGHT: u16 = 1 + emblem::SIZE.height;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardState {
    Ready,
    Firing,
    /// It can do nothing at this table.
    Idle,
    /// A boss has taken it for the night.
    Seized,
}

pub struct CharmCard<'a> {
    pub held: HeldCharm,
    pub view: &'a HustleView,
    pub gains: Vec<Gain>,
    pub state: CardState,
    pub look: &'a Look,
}

impl CharmCard<'_> {
    /// The ink and the paper of its words.
    fn style(&self) -> Style {
        let rarity = self.view.content.charms[self.held.id].rarity;
        match (self.look.is_plain(), self.state) {
            (true, CardState::Ready) => Ink::Text.into(),
            (true, CardState::Firing) => Ink::Gold.highlighted(),
            (true, CardState::Idle | CardState::Seized) => Ink::Dim.into(),
            (false, CardState::Ready) => Ink::White.on(emblem::rarity_paper(rarity)),
            (false, CardState::Firing) => Ink::Black.on(Ink::Yellow),
            (false, CardState::Idle | CardState::Seized) => Ink::Silver.on(Ink::Black),
        }
    }

    /// What it adds to this round, or else how it stands.
    fn figures(&self, width: u16) -> Vec<Line<'static>> {
        if self.state == CardState::Seized {
            let seized = self
                .look
                .span(&say!("hustle-seized"), Ink::Loss.highlighted());
            return vec![seized.into_right_aligned_line()];
        }
        let content = &self.view.content;
        let mut lines = Vec::new();
        let mut add = |figure: Span<'static>, unit: Phrase, is_explained: bool| {
            lines.push(figure.into_right_aligned_line());
            let unit = self.look.span(&unit, self.style());
            if is_explained && unit.width() <= width.into() {
                lines.push(unit.into_right_aligned_line());
            }
        };
        for gain in &self.gains {
            add(figures::gain(*gain), unit(*gain), self.gains.len() < 3);
        }
        let grown = self
            .held
            .source(content)
            .grown()
            .filter(|gain| !gain.is_nothing());
        match grown {
            _ if !self.gains.is_empty() => {}
            Some(gain) => add(figures::gain(gain).style(self.style()), unit(gain), true),
            None if self.held.charges > 0 => {
                let charges = Span::styled(self.held.charges.to_string(), self.style());
                add(charges, say!("hustle-left"), true);
            }
            None => {}
        }
        lines
    }
}

fn unit(gain: Gain) -> Phrase {
    match gain {
        Gain::Chips(_) => say!("poker-chips"),
        Gain::Mult(_) | Gain::Times(_) => say!("poker-mult"),
    }
}

impl Widget for CharmCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            held, view, look, ..
        } = self;
        let described = content::held(held, &view.content);
        let style = self.style();
        let heights = [Length(1), Length(emblem::SIZE.height), Fill(1)];
        let [top, picture, below] = Layout::vertical(heights).areas(area);
        let name = shortened(look.words(&described.name), top.width);
        if area.height == 1 {
            repeat(" ", style).render(area, buf);
        } else if look.is_plain() {
            let block = rounded(if self.state == CardState::Idle {
                Ink::Dim
            } else {
                Ink::Text
            });
            let inside = block.inner(area);
            block.render(area, buf);
            let figures = self.figures(inside.width);
            if figures.is_empty() || inside.height > HEIGHT {
                let rows = inside.height - figures.len() as u16;
                let words = Rect {
                    y: inside.bottom() - rows,
                    height: rows,
                    ..inside
                };
                Clipped::new(look, &described.does, Ink::Dim).render(words, buf);
            }
            Lines(figures).render(inside, buf);
        } else {
            repeat(" ", style).render(area, buf);
            let ground = match self.state {
                CardState::Ready => Ink::White,
                CardState::Firing => Ink::Yellow,
                CardState::Idle | CardState::Seized => Ink::Grey,
            };
            Emblem {
                sprite: emblem::item(Item::Charm(held.id), &view.content),
                ground,
                look,
            }
            .render(picture, buf);
            let beside = picture.width - emblem::SIZE.width;
            let margin = Margin::new((beside > 6).into(), 0);
            Lines(self.figures(beside)).render(picture.inner(margin), buf);
            Clipped::new(look, &described.does, style).render(below, buf);
        }
        Label::centered(Span::styled(name, style.bold())).render(top, buf);
    }
}
