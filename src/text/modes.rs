//! Where shared text finds the words that differ from mode to mode.

use super::mode_text::ModeText;
use crate::rules::Seen;

/// The words of the mode that `seen` is a run of.
pub fn mode_text(seen: &Seen) -> &dyn ModeText {
    match (seen.campaign(), seen.hustle()) {
        (Some(campaign), _) => campaign,
        (_, Some(hustle)) => hustle,
        (None, None) => &NoModeText,
    }
}

/// A mode that adds nothing to the shared text.
struct NoModeText;

impl ModeText for NoModeText {}
