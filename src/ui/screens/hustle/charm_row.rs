//! The charms in their slots, each with what it adds to the round on the table.

use super::charm_card::{CardState, CharmCard, HEIGHT};
use crate::rules::modes::hustle::content::acts_at;
use crate::rules::modes::hustle::judge::ShowStep;
use crate::rules::modes::hustle::state::HeldCharm;
use crate::rules::modes::hustle::{HustleView, Owner, Rulebook};
use crate::rules::scoring::{Gain, Setting};
use crate::ui::art::card::DASHED;
use crate::ui::prelude::*;

/// With a description.
const TALL: u16 = HEIGHT + 3;
const GAP: u16 = 1;
const WIDEST: u16 = 34;

/// How far the scoring of a round has got.
#[derive(Debug, Clone, Copy, Default)]
pub struct ShownSteps<'a> {
    pub steps: &'a [ShowStep],
    /// Whether the last of them is happening now.
    pub is_live: bool,
}

impl ShownSteps<'_> {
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
    firing: ShownSteps<'a>,
    look: &'a Look,
}

impl<'a> CharmRow<'a> {
    pub fn new(view: &'a HustleView, firing: ShownSteps<'a>, look: &'a Look) -> Self {
        Self {
            view,
            book: view.book(),
            firing,
            look,
        }
    }

    fn slots(&self) -> u16 {
        let held = self.view.build.charms.len() as u16;
        held.max(self.book.get_u8(Setting::Slots).into())
    }

    fn card_width(&self, room: u16) -> u16 {
        ((room + GAP) / self.slots() - GAP).min(WIDEST)
    }

    /// The rows that it takes of a screen of this size: cards, or only their names. The cards
    /// matter most at a table. Where it has no rows, the charms are a key away.
    pub fn height(&self, screen: Size) -> u16 {
        let is_at_table = self.view.night().is_some();
        if self.view.build.charms.is_empty() {
            return 0;
        }
        match (self.card_width(screen.width), screen.height) {
            (..9, _) | (_, ..13) => 0,
            (19.., 27..) if is_at_table => TALL,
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
        let row = middle(area, slots * (width + GAP) - GAP, area.height);
        let places = row.layout_vec(&Layout::horizontal(vec![width; slots.into()]).spacing(GAP));
        for (slot, place) in places.into_iter().enumerate() {
            match self.view.build.charms.get(slot) {
                Some(held) => self.card(slot, *held).render(place, buf),
                None if place.height == 1 => repeat("╌", Ink::Border).render(place, buf),
                None => rounded(Ink::Border).border_set(DASHED).render(place, buf),
            }
        }
    }
}
