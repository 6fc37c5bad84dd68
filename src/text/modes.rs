//! Where shared text finds the words that differ from mode to mode.

use super::Lang;
use super::classic::ClassicText;
use super::mode_text::ModeText;
use crate::rules::{Mode, Run, Seen};

/// The words of the mode that `seen` is a run of.
pub fn mode_text(seen: &Seen) -> &dyn ModeText {
    match (seen.campaign(), seen.hustle()) {
        (Some(campaign), _) => campaign,
        (_, Some(hustle)) => hustle,
        (None, None) if seen.mode == Mode::Classic => &ClassicText,
        (None, None) => &NoModeText,
    }
}

/// The lines to share of a run that has ended, if it has any.
pub fn share_text(run: &Run, lang: Lang) -> Option<String> {
    run.ending()?;
    let lines = mode_text(&run.seen()).lines_to_share(run.setup().seed);
    let lines: Vec<String> = lines.iter().map(|line| lang.say(line)).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// A mode that adds nothing to the shared text.
struct NoModeText;

impl ModeText for NoModeText {}
