//! The dashboard's panels. Those beside the stage are also the pages of the notebook.

mod calendar;
pub mod campaign;
pub mod chart;
pub mod dialogue;
pub mod heat;
pub mod hints;
pub mod ledger;
mod log;
pub mod status;
pub mod summary;
pub mod tickets;

use super::Play;
use super::draw::{Ink, Look};
use super::screens::Place;
use super::widgets::{Line, lines};
use crate::text::{Phrase, say};

/// A panel that is made of lines of text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    /// Whatever the screen puts beside itself: mostly its odds.
    Aside,
    Tickets,
    Charms,
    /// The house rule, and whatever else holds.
    InForce,
    Heat,
    Calendar,
    Summary,
    Ledger,
    Log,
    Rules,
}

pub struct Contents {
    pub title: Phrase,
    pub lines: Vec<Line>,
}

impl Panel {
    /// `None` when this run or this place has no such thing. Lines past `rows` need not be made.
    pub fn contents(self, play: &Play, look: &Look, width: u16, rows: usize) -> Option<Contents> {
        let scene = &play.scene;
        let of_sheet =
            |sheet: super::widgets::Sheet| (sheet.title.clone(), sheet.lines(look, width));
        let (title, lines) = match self {
            Self::Aside => of_sheet(play.screen.aside(scene)?),
            Self::Tickets => tickets::contents(scene.seen.town.as_ref()?, look, width, rows),
            Self::Charms => campaign::held(scene, scene.seen.campaign()?, look, width, rows),
            Self::InForce => (
                say!("panel-in-force"),
                campaign::in_force(scene.seen.campaign()?, look, width, rows),
            ),
            Self::Heat => {
                let here = if let Place::Table(table) = play.place {
                    Some(table)
                } else {
                    None
                };
                (
                    say!("panel-heat"),
                    heat::lines(&scene.seen, here, look, width)?,
                )
            }
            Self::Calendar => {
                let mut lines = calendar::lines(&scene.seen, look, width)?;
                // The notebook, where rows are no object, lists the weeks below the month.
                if rows == usize::MAX
                    && let Some(own) = scene.seen.campaign()
                {
                    lines.extend(campaign::periods(own, look, width));
                }
                (say!("panel-calendar"), lines)
            }
            Self::Summary => of_sheet(summary::sheet(scene)),
            Self::Ledger if scene.has_money() => (
                say!("panel-ledger"),
                ledger::lines(scene.books.ledger.iter().rev().take(rows), look, width),
            ),
            Self::Ledger => return None,
            Self::Log
                if rows < 3 || (rows < usize::MAX && play.dialogue.log(false).next().is_none()) =>
            {
                return None;
            }
            Self::Log => (
                say!("panel-log"),
                log::lines(&play.dialogue, look, width, rows),
            ),
            Self::Rules => (
                say!("panel-rules"),
                lines::prose(look, &play.screen.help(scene), width, Ink::Dim),
            ),
        };
        Some(Contents { title, lines })
    }
}
