//! What both forms of the status panel are made of.

use crate::rules::Won;
use crate::rules::purse::Purse;
use crate::rules::seen::Due;
use crate::rules::town::Town;
use crate::ui::Stat;
use crate::ui::prelude::*;

/// The town, once the loan has been signed.
pub fn town(scene: &Scene) -> Option<&Town> {
    scene.seen.town.as_ref().filter(|town| town.signed)
}

pub fn cash(scene: &Scene, notation: Notation) -> Line<'static> {
    let amount = notation.amount(scene.cash.value(), &scene.look);
    labelled(&say!("status-cash"), amount.fg(Ink::Gold), &scene.look)
}

pub fn debt(scene: &Scene, notation: Notation) -> Line<'static> {
    let amount = notation.amount(scene.debt.value(), &scene.look);
    labelled(&say!("status-debt"), amount.fg(Ink::Loss), &scene.look)
}

fn labelled(label: &Phrase, amount: Span<'static>, look: &Look) -> Line<'static> {
    look.span(label, Ink::Dim) + " ".into() + amount.bold()
}

/// The next collection, against the cash and the debt as far as they have counted, and how worrying
/// it is.
pub fn due(scene: &Scene) -> Option<(Due, Ink)> {
    let schedule = scene.seen.schedule.as_ref()?;
    let due = schedule.due(Purse {
        cash: scene.cash.value(),
        debt: scene.debt.value(),
        ..scene.seen.purse
    })?;
    let ink = match due.short {
        Won::ZERO => Ink::Gain,
        _ if schedule.today.until(due.day) <= 1 => Ink::Loss,
        _ => Ink::Text,
    };
    Some((due, ink))
}

/// Labels and values along two rows. The first takes `most` of them, if they fit `width`.
pub fn stat_lines(look: &Look, stats: &[Stat], most: usize, width: u16) -> [Line<'static>; 2] {
    const GAP: &str = "   ";
    let mut top = Line::default();
    let mut bottom = Line::default();
    for (index, stat) in stats.iter().enumerate() {
        let label = look.span(&stat.label, Ink::Dim) + " ".into();
        let spans = label + look.span(&stat.value, Ink::Gold.bold());
        let fits = top.width() + GAP.len() + spans.width() <= width.into();
        let is_on_top = fits && index < most && bottom.spans.is_empty();
        let line = if is_on_top { &mut top } else { &mut bottom };
        if !line.spans.is_empty() {
            line.push_span(GAP);
        }
        line.extend(spans);
    }
    [top, bottom]
}
