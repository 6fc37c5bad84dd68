//! What has been said, newest first.

use crate::ui::dialogue::Dialogue;
use crate::ui::draw::{Ink, Look};
use crate::ui::widgets::{Line, lines};

pub fn lines(dialogue: &Dialogue, look: &Look, width: u16, rows: usize) -> Vec<Line> {
    let speeches = dialogue.log(rows == usize::MAX).flat_map(|speech| {
        let name = speech.speaker.name().map(|name| Line::of(look.words(&name), Ink::Accent));
        let ink = if name.is_some() { Ink::Text } else { Ink::Dim };
        name.into_iter().chain(lines::wrapped(look, &speech.phrase, width, ink)).chain([Line::default()])
    });
    speeches.take(rows).collect()
}
