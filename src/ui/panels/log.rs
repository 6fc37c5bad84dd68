//! What has been said, newest first.

use super::{Panel, Room};
use crate::ui::dialogue::Dialogue;
use crate::ui::prelude::*;

pub struct DialogueLog(Lines<'static>);

impl DialogueLog {
    /// Beside the stage it leaves out what the dialogue box is showing, and is `None` if that is
    /// all.
    pub fn panel(dialogue: &Dialogue, look: &Look, room: Room) -> Option<Panel> {
        if !room.is_endless() && (room.rows < 3 || dialogue.log().next().is_none()) {
            return None;
        }
        let current = dialogue.current().filter(|_| room.is_endless());
        let mut lines: Vec<Line> = Vec::new();
        for speech in current.into_iter().chain(dialogue.log()) {
            let name = speech.speaker.name();
            // A name with none of its words is no use.
            if lines.len() + usize::from(name.is_some()) >= room.rows {
                break;
            }
            let ink = if name.is_some() { Ink::Text } else { Ink::Dim };
            lines.extend(name.map(|name| look.span(&name, Ink::Accent).into()));
            lines.extend(look.lines(&speech.phrase, room.width, ink));
            lines.push(Line::default());
        }
        lines.truncate(room.rows);
        let height = lines.len() as u16;
        Some(Panel::new(say!("panel-log"), height, Self(Lines(lines))))
    }
}

impl Widget for DialogueLog {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.0.render(area, buf);
    }
}
