//! The charms that are held, and those that have just fired.

use crate::rules::Event;
use crate::rules::modes::campaign::{CampaignEvent, Charm, HeldCharm, RuleSource};
use crate::rules::scoring::Rarity;
use crate::text::campaign as words;
use crate::ui::panels::{Panel, Room};
use crate::ui::prelude::*;

pub fn rarity_ink(rarity: Rarity) -> Ink {
    match rarity {
        Rarity::Common => Ink::Text,
        Rarity::Uncommon => Ink::Accent,
        Rarity::Rare => Ink::Gold,
    }
}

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
        let heading = |held: &HeldCharm| {
            let name = name(held.charm, scene);
            let Some(state) = words::charm_state(*held, standing) else {
                return vec![name.into()];
            };
            let state = look.span(&state, Ink::Gain);
            if name.width() + state.width() < room.width.into() {
                return vec![justify(name, state, room.width)];
            }
            vec![name.into(), state.into_right_aligned_line()]
        };
        let described = |held: &HeldCharm| {
            let does = look.lines(&words::charm_description(*held), room.width, Ink::Dim);
            heading(held).into_iter().chain(does)
        };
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
