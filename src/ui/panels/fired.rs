//! The notes on what acted on the last move, for the edge of the stage.

use crate::text::modes::mode_text;
use crate::ui::prelude::*;

/// What each charm that has just fired did, or as many as fit `width` and the number of the rest.
pub fn notes(scene: &Scene, width: u16) -> Line<'static> {
    let fired = scene
        .fired
        .iter()
        .filter_map(|event| mode_text(&scene.seen).fired(event));
    let told: Vec<_> = fired
        .map(|did| format!(" ✦ {} ", scene.look.words(&did)))
        .collect();
    let mut forms = (0..=told.len())
        .rev()
        .map(|shown| match told.len() - shown {
            0 => told.concat(),
            more => {
                let more = scene.look.words(&say!("fired-more", count = more));
                format!("{} ✦ {more} ", told[..shown].concat())
            }
        });
    let fitting = forms.find(|form| columns(form) <= width);
    Span::styled(fitting.unwrap_or_default(), Ink::Gold.highlighted()).into()
}
