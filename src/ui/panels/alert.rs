//! News that outranks the run's own. The status panel shows it, or else the hint bar's row.

use crate::ui::prelude::*;
use crate::ui::{Keeping, World};

#[derive(Debug, Clone, Copy)]
pub enum Alert<'a> {
    /// Why the run is not on disk.
    Unsaved(&'a Phrase),
    /// How far it has got.
    Replay(&'a Phrase),
    Practice,
}

impl<'a> Alert<'a> {
    pub fn of(world: &'a World) -> Option<Self> {
        let is_practice = world.play.as_ref()?.scene.keeping == Keeping::Practice;
        let unsaved = world.unsaved.as_ref().map(Self::Unsaved);
        let replay = world.replay_progress.as_ref().map(Self::Replay);
        unsaved.or(replay).or(is_practice.then_some(Self::Practice))
    }

    /// In full if there is `room`, and otherwise in brief.
    pub fn badge(self, look: &Look, room: u16) -> Span<'static> {
        let (full, brief, ink) = match self {
            Self::Unsaved(why) => (why.clone(), say!("status-unsaved"), Ink::Warn),
            Self::Replay(progress) => (progress.clone(), progress.clone(), Ink::Accent),
            Self::Practice => (say!("practice-on"), say!("practice-brief"), Ink::Accent),
        };
        let padded = |words| format!(" {} ", look.words(words));
        let fitting = Some(padded(&full)).filter(|full| columns(full) <= room);
        Span::styled(fitting.unwrap_or_else(|| padded(&brief)), ink.highlighted())
    }

    /// For a row that has other things to say.
    pub fn badge_sharing(self, look: &Look, row: Rect) -> Span<'static> {
        self.badge(look, row.width / 3)
    }
}
