//! The charms in their slots, each with what it adds to the round on the table.

use crate::rules::modes::hustle::content::acts_at;
use crate::rules::modes::hustle::judge::ShowStep;
use crate::rules::modes::hustle::state::HeldCharm;
use crate::rules::modes::hustle::{HustleView, Owner, Rulebook};
use crate::rules::scoring::{Gain, Setting};
use crate::text::hustle::content;
use crate::ui::art::card::DASHED;
use crate::ui::art::emblem::{self, Emblem};
use crate::ui::art::figures;
use crate::ui::prelude::*;

/// A name, and under it an emblem.
const HEIGHT: u16 = 1 + emblem::SIZE.height;
/// With a description.
const TALL: u16 = HEIGHT + 3;
const LONGEST_NAME: u16 = 15;
const WIDEST: u16 = 34;

/// How far the scoring of a round has got.
#[derive(Debug, Clone, Copy, Default)]
pub struct Firing<'a> {
    pub steps: &'a [ShowStep],
    /// Whether the last of them is happening now.
    pub is_live: bool,
}

impl Firing<'_> {
    pub fn current(&self) -> Option<&ShowStep> {
        self.steps.last().filter(|_| self.is_live)
    }

    /// All that `owner` has added: its chips, its mult and what it has multiplied by.
    fn gains(&self, owner: Owner) -> Vec<Gain> {
        let mut chips: u64 = 0;
        let mut mult: u64 = 0;
        let mut times: u64 = 100;
        for step in self
            .steps
            .iter()
            .filter(|step| step.cause.owner() == Some(owner))
        {
            match step.gain {
                Gain::Chips(more) => chips = chips.saturating_add(more),
                Gain::Mult(more) => mult = mult.saturating_add(more),
                Gain::Times(more) => times = times.saturating_mul(more) / 100,
            }
        }
        let mut gains = vec![Gain::Chips(chips), Gain::Mult(mult), Gain::Times(times)];
        gains.retain(|gain| !gain.is_nothing());
        gains
    }
}

pub struct CharmRow<'a> {
    view: &'a HustleView,
    book: Rulebook<'a>,
    firing: Firing<'a>,
    look: &'a Look,
}

impl<'a> CharmRow<'a> {
    pub fn new(view: &'a HustleView, firing: Firing<'a>, look: &'a Look) -> Self {
        Self {
            view,
            book: view.book(),
            firing,
            look,
        }
    }

    fn slots(&self) -> u16 {
        let held = self.view.build.charms.len() as u16;
        held.max(self.book.few(Setting::Slots).into())
    }

    /// Cards that would be too narrow for their names do without a gap.
    fn gap(&self, room: u16) -> u16 {
        u16::from((room + 1) / self.slots() > LONGEST_NAME)
    }

    fn card_width(&self, room: u16) -> u16 {
        let gap = self.gap(room);
        ((room + gap) / self.slots() - gap).min(WIDEST)
    }

    /// The rows that it takes of a screen of this size: cards, or only their names. The cards
    /// matter most at a table. Where it has no rows, the charms are a key away.
    pub fn height(&self, screen: Size) -> u16 {
        let is_at_table = self.view.night().is_some();
        let has_any = !self.view.build.charms.is_empty();
        match (self.card_width(screen.width), screen.height) {
            (..10, _) | (_, ..13) => 0,
            (19.., 27..) if has_any && (is_at_table || screen.height >= 31) => TALL,
            (_, 19..) if is_at_table => HEIGHT,
            (_, 25..) => HEIGHT,
            _ => 1,
        }
    }

    fn card(&self, slot: usize, held: HeldCharm) -> CharmCard<'a> {
        let owner = Owner::Charm(slot);
        let abilities = &self.view.content.charms[held.id].abilities;
        let is_idle = self
            .view
            .night()
            .is_some_and(|night| !acts_at(abilities, night.venue));
        let is_firing = self
            .firing
            .current()
            .is_some_and(|step| step.cause.owner() == Some(owner));
        CharmCard {
            held,
            view: self.view,
            gains: self.firing.gains(owner),
            state: if self.book.confiscated == Some(slot) {
                CardState::Seized
            } else if is_idle {
                CardState::Idle
            } else if is_firing {
                CardState::Firing
            } else {
                CardState::Ready
            },
            look: self.look,
        }
    }
}

impl Widget for CharmRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let slots = self.slots();
        let width = self.card_width(area.width);
        let gap = self.gap(area.width);
        let row = middle(area, slots * (width + gap) - gap, area.height);
        let places = row.layout_vec(&Layout::horizontal(vec![width; slots.into()]).spacing(gap));
        for (slot, place) in places.into_iter().enumerate() {
            match self.view.build.charms.get(slot) {
                Some(held) => self.card(slot, *held).render(place, buf),
                None if place.height == 1 => repeat("╌", Ink::Border).render(place, buf),
                None => rounded(Ink::Border).border_set(DASHED).render(place, buf),
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CardState {
    Ready,
    Firing,
    /// It can do nothing at this table.
    Idle,
    /// A boss has taken it for the night.
    Seized,
}

struct CharmCard<'a> {
    held: HeldCharm,
    view: &'a HustleView,
    gains: Vec<Gain>,
    state: CardState,
    look: &'a Look,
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
        let mut name = look.words(&described.name);
        while columns(&name) > top.width {
            name.pop();
        }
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
            if let Some(sprite) = emblem::charm(&view.content.charms[held.id].id) {
                Emblem {
                    sprite,
                    ground,
                    look,
                }
                .render(picture, buf);
            }
            let beside = picture.width - emblem::SIZE.width;
            let margin = Margin::new((beside > 6).into(), 0);
            Lines(self.figures(beside)).render(picture.inner(margin), buf);
            Clipped::new(look, &described.does, style).render(below, buf);
        }
        Label::centered(Span::styled(name, style.bold())).render(top, buf);
    }
}
