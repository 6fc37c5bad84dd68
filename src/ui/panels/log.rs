//! What has been said, newest first.

use crate::ui::dialogue::Dialogue;
use crate::ui::draw::{Ink, Look};
use crate::ui::widgets::{Line, lines};

pub fn lines(dialogue: &Dialogue, look: &Look, width: u16, rows: usize) -> Vec<Line> {
    let mut all = Vec::new();
    for speech in dialogue.log(rows == usize::MAX) {
        let name = speech
            .speaker
            .name()
            .map(|name| Line::of(look.words(&name), Ink::Accent));
        // A name with none of its words is no use.
        if all.len() + usize::from(name.is_some()) >= rows {
            break;
        }
        let ink = if name.is_some() { Ink::Text } else { Ink::Dim };
        all.extend(
            name.into_iter()
                .chain(lines::wrapped(look, &speech.phrase, width, ink))
                .chain([Line::default()]),
        );
    }
    all.truncate(rows);
    all
}
