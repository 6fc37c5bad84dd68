//! The panels on either side of the stage: which they are, and how they share a column.

use ratatui::widgets::Padding;

use super::Areas;
use crate::ui::Play;
use crate::ui::panels::{Panel, PanelKind, Room};
use crate::ui::prelude::*;

/// A border and one line.
const LEAST_HEIGHT: u16 = 3;
/// A column taller than this has room for the less pressing panels.
const TALL: u16 = 36;

/// Panels stacked from the top, each as tall as it needs while there is room.
pub struct SideColumn<'a> {
    play: &'a Play,
    /// The most wanted first.
    kinds: Vec<PanelKind>,
}

impl<'a> SideColumn<'a> {
    fn of(play: &'a Play, candidates: &[(PanelKind, bool)]) -> Self {
        let wanted = candidates.iter().filter(|(_, is_wanted)| *is_wanted);
        let kinds = wanted.map(|(kind, _)| *kind).collect();
        Self { play, kinds }
    }

    pub fn left(play: &'a Play, areas: Areas) -> Self {
        use PanelKind::*;
        let is_tall = areas.left.height > TALL;
        let candidates: &[_] = match subject(play) {
            Place::Ending => &[(Calendar, true), (Build, true), (Log, true)],
            _ if !play.scene.has_money() => &[(Rules, true)],
            place if has_charms(play) => &[
                (Heat, place != Place::Town),
                (
                    Calendar,
                    is_tall || matches!(place, Place::Town | Place::Incident),
                ),
                (Charms, true),
                (Rules, place != Place::Incident),
            ],
            _ => &[(Calendar, true), (Summary, is_tall), (Rules, true)],
        };
        Self::of(play, candidates)
    }

    pub fn right(play: &'a Play, areas: Areas) -> Self {
        use PanelKind::*;
        let seen = &play.scene.seen;
        let is_alone = areas.left.is_empty();
        let holds_tickets = seen
            .town
            .iter()
            .any(|town| !town.lottery.tickets.is_empty());
        let holds_charms = seen.pawnshop.is_some_and(|shop| shop.charms_held > 0);
        let charms_first = match play.place {
            Place::Table(_) => holds_charms,
            place => place == Place::Pawnshop,
        };
        let candidates: &[_] = match subject(play) {
            Place::Ending => &[(Summary, true), (Ledger, true)],
            _ if !play.scene.has_money() => &[(Odds, true), (Log, true)],
            place if has_charms(play) => &[
                (Odds, true),
                (Tickets, place == Place::Lottery),
                (Charms, is_alone && charms_first),
                (InForce, true),
                (Charms, is_alone && !charms_first),
                (Tickets, holds_tickets && place != Place::Lottery),
                (Summary, areas.right.height > TALL),
                (Ledger, true),
                (Log, !is_alone),
            ],
            place => &[
                (Odds, true),
                (Tickets, true),
                (
                    Calendar,
                    is_alone && matches!(place, Place::Town | Place::Opening),
                ),
                (Ledger, true),
                (Log, !is_alone),
            ],
        };
        Self::of(play, candidates)
    }

    /// The panels that there is room for.
    fn stack(&self, size: Size) -> Vec<(PanelKind, Panel)> {
        let mut stack = Vec::new();
        let mut left = size.height;
        for (index, &kind) in self.kinds.iter().enumerate() {
            if left < LEAST_HEIGHT {
                break;
            }
            // The ledger grows without end, so it leaves half the room to the panel after it.
            let shares = kind == PanelKind::Ledger && index + 1 < self.kinds.len() && left > 16;
            let rows = if shares { (left - 2) / 2 } else { left - 2 };
            let Some(panel) = kind.panel(self.play, Room::new(size.width - 4, rows)) else {
                continue;
            };
            // One line of many is no use: the panel above may as well have the room.
            if rows > 1 || panel.height <= 1 || stack.is_empty() {
                left = left.saturating_sub(boxed_height(&panel));
                stack.push((kind, panel));
            }
        }
        stack
    }
}

/// The place that the panels are about. The last story is told before the player leaves the table,
/// but its odds no longer matter.
fn subject(play: &Play) -> Place {
    match play.scene.seen.ending {
        Some(_) => Place::Ending,
        None => play.place,
    }
}

fn has_charms(play: &Play) -> bool {
    play.scene.seen.pawnshop.is_some() && play.place != Place::Opening
}

fn boxed_height(panel: &Panel) -> u16 {
    (panel.height + 2).max(LEAST_HEIGHT)
}

impl StatefulWidget for SideColumn<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        if area.is_empty() {
            return;
        }
        let look = &self.play.scene.look;
        let stack = self.stack(area.as_size());
        let mut heights: Vec<_> = stack
            .iter()
            .map(|(_, panel)| Length(boxed_height(panel)))
            .collect();
        if let Some(last) = heights.last_mut() {
            *last = Fill(1);
        }
        let places = area.layout_vec(&Layout::vertical(heights));
        for ((kind, panel), place) in stack.into_iter().zip(places) {
            let mut block = titled(look, &panel.title, Ink::Border, place.width)
                .padding(Padding::horizontal(1));
            let inside = block.inner(place);
            if panel.height > inside.height {
                let key = match kind {
                    PanelKind::Rules => Hotkey::Help,
                    _ => Hotkey::Notebook,
                };
                let more = say!("panel-more", key = key);
                let more = caption(look, &more, Ink::Dim, place.width);
                let width = more.width() as u16;
                let x = place.right().saturating_sub(width + 2);
                clicks.add(Rect::new(x, inside.bottom(), width, 1), key.into());
                block = block.caption_bottom(more.right_aligned());
            }
            block.render(place, buf);
            panel.render(inside, buf);
        }
    }
}
