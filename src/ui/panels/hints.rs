//! The hint bar: the keys that work now, as many as fit. Each can be clicked.

use crate::ui::draw::{Area, Canvas, Ink, Rect, columns};
use crate::ui::keys::{Hint, Key};

const GAP: u16 = 2;

pub fn draw(canvas: &mut Canvas, mut area: Rect, hints: &[Hint]) {
    area.cut_left(1);
    // In ASCII a lone down arrow would read as the letter v.
    let label = |hint: &Hint| {
        if canvas.look.ascii && hint.keys == [Key::Down] {
            "Down".to_owned()
        } else {
            hint.label()
        }
    };
    let mut all: Vec<_> = hints
        .iter()
        .map(|hint| (hint, label(hint), canvas.look.words(&hint.does)))
        .collect();
    let size = |(_, label, does): &(&Hint, String, String)| columns(label) + 1 + columns(does);
    // Help lists all the rest, so it comes first. Esc is the way out, so only the first two hints
    // come before it.
    let is_help = |at: usize| hints[at].keys.contains(&Key::Char('?'));
    let is_vital = |at: usize| at < 2 || is_help(at) || hints[at].keys.contains(&Key::Esc);
    let mut by_need: Vec<usize> = (0..all.len()).collect();
    by_need.sort_by_key(|&at| (!is_help(at), !is_vital(at)));
    let vital: u16 = by_need
        .iter()
        .filter(|at| is_vital(**at))
        .map(|&at| size(&all[at]) + GAP)
        .sum();
    // A question mark explains itself.
    if let Some(help) = (0..all.len()).find(|at| is_help(*at) && vital > area.width + GAP) {
        all[help].2.clear();
    }
    let mut room = area.width + GAP;
    by_need.retain(|&at| {
        room.checked_sub(size(&all[at]) + GAP)
            .map(|left| room = left)
            .is_some()
    });
    let shown = (0..)
        .zip(all)
        .filter(|(at, _)| by_need.contains(at))
        .map(|(_, hint)| hint);
    let gap = GAP + u16::from(usize::from(room) + 1 >= by_need.len());
    for (hint, label, does) in shown {
        let mut place = area.cut_left(columns(&label) + 1 + columns(&does));
        area.cut_left(gap);
        canvas.hot(place, hint.keys[0]);
        if let [_, second] = hint.keys[..] {
            canvas.hot(
                place.part(
                    columns(&label) - columns(&second.label()),
                    0,
                    columns(&second.label()),
                    1,
                ),
                second,
            );
        }
        place = canvas.text(place, &label, Ink::Accent.bold());
        canvas.text(place, &format!(" {does}"), Ink::Dim);
    }
}
