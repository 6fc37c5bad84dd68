//! The list of the panels that can go beside the stage or in the notebook.

use super::calendar::Calendar;
use super::campaign::{CharmList, PeriodList, RulesInForce};
use super::heat::HeatList;
use super::log::DialogueLog;
use super::ticket_list::TicketList;
use super::{Ledger, Panel, Room, Summary, hustle};
use crate::ui::Play;
use crate::ui::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PanelKind {
    /// Whatever the screen puts beside itself: mostly its odds.
    Odds,
    Tickets,
    Charms,
    /// All that has been bought and won.
    Build,
    /// The house rule, and whatever else holds.
    InForce,
    Heat,
    Calendar,
    Summary,
    Ledger,
    Log,
    Rules,
}

impl PanelKind {
    /// `None` when this run or this place has no such thing.
    pub fn panel(self, play: &Play, room: Room) -> Option<Panel> {
        let Play { scene, screen, .. } = play;
        let look = &scene.look;
        Some(match self {
            Self::Odds => Panel::of_sheet(screen.side_sheet(scene)?, look, room.width),
            Self::Tickets => {
                let most = scene.seen.in_force.most_tickets();
                TicketList::panel(scene.seen.town.as_ref()?, most, look, room)
            }
            Self::Charms => CharmList::panel(scene, room)?,
            Self::Build => Panel::of_sheet(hustle::build_sheet(&scene.seen)?, look, room.width),
            Self::InForce => RulesInForce::panel(scene, room)?,
            Self::Heat => HeatList::panel(scene, play.place, room)?,
            Self::Calendar => {
                let month = Calendar::panel(&scene.seen, look, room)?;
                let instalments = || {
                    let sheet = hustle::instalments(&scene.seen)?;
                    Some(Panel::of_sheet(sheet, look, room.width))
                };
                match PeriodList::panel(scene, room).or_else(instalments) {
                    Some(periods) => month.above(periods),
                    None => month,
                }
            }
            Self::Summary => Summary::panel(scene, room.width),
            Self::Ledger if !scene.has_money() => return None,
            Self::Ledger => Ledger::panel(scene.books.ledger.iter().rev(), look, room),
            Self::Log => DialogueLog::panel(&play.dialogue, look, room)?,
            Self::Rules => {
                let rules = look.prose(&screen.help(scene), room.width, Ink::Dim.into());
                Panel::of_lines(say!("panel-rules"), rules)
            }
        })
    }
}
