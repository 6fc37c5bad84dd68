//! The charms that are held, and those that have just fired.

use crate::rules::Event;
use crate::rules::modes::campaign::{CampaignEvent, Charm, HeldCharm, RuleSource};
use crate::text::campaign as words;
use crate::ui::art::emblem::{self, Emblem, rarity_ink};
use crate::ui::panels::{Panel, Room};
use crate::ui::prelude::*;

/// From this width, the notebook shows each charm's picture.
const ILLUSTRATED: u16 = 44;
/// With more charms than this, pictures would push some out of sight.
const MOST_PICTURES: usize = 3;

pub struct CharmList(Lines<'static>);

impl CharmList {
    /// Each charm with its state and, if there is room, what it does.
    pub fn panel(scene: &Scene, room: Room) -> Option<Panel> {
        let standing = scene.seen.campaign()?;
        let look = &scene.look;
        let mut charms = standing.charms.to_vec();
        let title = say!(
            "panel-charms",
            held = charms.len(),
            slots = standing.shop_terms().slots()
        );
        if charms.is_empty() {
            let none = look.lines(&say!("charms-none"), room.width, Ink::Dim);
            return Some(Panel::of_lines(title, none));
        }
        let is_roomy = room.is_endless() && room.width >= ILLUSTRATED;
        let has_pictures = is_roomy && charms.len() <= MOST_PICTURES && !look.is_plain();
        let width = room.width - u16::from(has_pictures) * (emblem::SIZE.width + 1);
        let heading = |held: &HeldCharm| {
            let name = name(held.charm, scene);
            let Some(state) = words::charm_state(*held, standing) else {
                return vec![name.into()];
            };
            let state = look.span(&state, Ink::Gain);
            if name.width() + state.width() < width.into() {
                return vec![justify(name, state, width)];
            }
            vec![name.into(), state.into_right_aligned_line()]
        };
        let described = |held: &HeldCharm| {
            let does = look.lines(&words::held_description(*held), width, Ink::Dim);
            heading(held).into_iter().chain(does)
        };
        if has_pictures {
            let entry = |held: &HeldCharm| {
                let entry = Illustrated {
                    charm: held.charm,
                    lines: described(held).collect(),
                    look: look.clone(),
                };
                Panel::new(title.clone(), entry.height(), entry)
            };
            return charms.iter().map(entry).reduce(Panel::above);
        }
        let enough = room.rows.saturating_add(1);
        let mut lines: Vec<Line> = charms.iter().flat_map(described).take(enough).collect();
        if lines.len() > room.rows {
            lines = charms.iter().flat_map(heading).collect();
        }
        if lines.len() > room.rows {
            // Some will be cut off, so those with something to tell go first.
            charms.sort_by_key(|held| words::charm_state(*held, standing).is_none());
            lines = charms.iter().flat_map(heading).collect();
        }
        Some(Panel::new(title, lines.len() as u16, Self(Lines(lines))))
    }
}

impl Widget for CharmList {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.0.render(area, buf);
    }
}

/// A charm's picture beside the lines about it, under an empty row.
struct Illustrated {
    charm: Charm,
    lines: Vec<Line<'static>>,
    look: Look,
}

impl Illustrated {
    fn height(&self) -> u16 {
        1 + emblem::SIZE.height.max(self.lines.len() as u16)
    }
}

impl Widget for Illustrated {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [_, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let [picture, words] = Layout::horizontal([Length(emblem::SIZE.width), Fill(1)])
            .spacing(1)
            .areas(body);
        let emblem = Emblem {
            sprite: emblem::charm(self.charm.name()).unwrap_or(Sprite("")),
            ground: Ink::White,
            look: &self.look,
        };
        emblem.render(picture, buf);
        Lines(self.lines).render(words, buf);
    }
}

/// It is lit if the charm has just fired.
fn name(charm: Charm, scene: &Scene) -> Span<'static> {
    let is_own = |event: &Event| match (event, charm) {
        (Event::Campaign(CampaignEvent::Fired(fired)), Charm::Trinket(trinket)) => {
            fired.source == RuleSource::Charm(trinket)
        }
        _ => false,
    };
    let name = scene.look.words(&words::charm_name(charm));
    if scene.fired.iter().any(is_own) {
        return Span::styled(format!("✦ {name} "), Ink::Gold.highlighted());
    }
    Span::styled(name, rarity_ink(charm.rarity()).bold())
}
