//! The hint bar: the keys that work now, as many as fit. Each can be clicked.

use crate::ui::keys::Hint;
use crate::ui::prelude::*;

const GAP: u16 = 2;

pub struct HintBar<'a> {
    /// The most important first.
    pub hints: &'a [Hint],
    pub look: &'a Look,
}

/// Which hints stay when there is not room for all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// It lists all the rest.
    Help,
    /// The first two, and the way out.
    Vital,
    Spare,
}

/// A hint in words.
struct ShownHint<'a> {
    order: usize,
    need: Need,
    keys: &'a [Key],
    label: String,
    does: String,
}

impl<'a> ShownHint<'a> {
    fn new(order: usize, hint: &'a Hint, look: &Look) -> Self {
        let need = match &hint.keys {
            keys if matches!(keys[..], [Key::Hot(Hotkey::Help) | Key::F1]) => Need::Help,
            keys if keys.contains(&Key::Esc) || order < 2 => Need::Vital,
            _ => Need::Spare,
        };
        // In ASCII a lone down arrow would read as the letter v.
        let is_doubtful = look.ascii && hint.keys == [Key::Down];
        Self {
            order,
            need,
            keys: &hint.keys,
            label: if is_doubtful {
                "Down".to_owned()
            } else {
                hint.label(look)
            },
            does: look.words(&hint.does),
        }
    }

    fn width(&self) -> u16 {
        columns(&self.label) + 1 + columns(&self.does)
    }
}

impl StatefulWidget for HintBar<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let hints = self.hints.iter().enumerate();
        let mut buttons: Vec<_> = hints
            .map(|(at, hint)| ShownHint::new(at, hint, self.look))
            .collect();
        buttons.sort_by_key(|button| button.need);

        // The first column is a margin, and the last hint needs no gap after it.
        let mut room = area.width.saturating_sub(1) + GAP;
        let vital = buttons.iter().filter(|button| button.need != Need::Spare);
        if vital.map(|button| button.width() + GAP).sum::<u16>() > room
            && let [
                help @ ShownHint {
                    need: Need::Help, ..
                },
                ..,
            ] = &mut buttons[..]
            && help.label == "?"
        {
            // A question mark explains itself.
            help.does.clear();
        }
        let mut shown = Vec::new();
        for button in buttons {
            if let Some(left) = room.checked_sub(button.width() + GAP) {
                room = left;
                shown.push(button);
            }
        }
        shown.sort_by_key(|button| button.order);

        let gap = GAP + u16::from(usize::from(room) + 1 >= shown.len());
        let layout = Layout::horizontal(shown.iter().map(ShownHint::width)).spacing(gap);
        let row = Rect::new(
            area.x + 1,
            area.y,
            area.width.saturating_sub(1),
            area.height,
        );
        for (button, place) in shown.into_iter().zip(row.layout_vec(&layout)) {
            clicks.add(place, button.keys[0]);
            if let [_, second] = *button.keys {
                let width = columns(&second.label(self.look));
                let x = place.x + columns(&button.label) - width;
                clicks.add(Rect { x, width, ..place }, second);
            }
            let label = Span::styled(button.label, Ink::Accent.bold());
            Label::new(label + " ".into() + button.does.fg(Ink::Dim)).render(place, buf);
        }
    }
}
