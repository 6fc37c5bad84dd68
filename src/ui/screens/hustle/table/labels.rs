//! What is written above and below a piece.

use super::tableau::{Phase, Tableau};
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::state::TableState;
use crate::rules::scoring::Rule;
use crate::text::figures::signed;
use crate::text::hustle::content;
use crate::ui::art::figures;
use crate::ui::prelude::*;

const EYE: &str = "(●)";
const MARK: &str = "◆";

/// Whether the dealer watches it, whether it is marked, and what a die would be rethrown as.
pub fn above(tableau: &Tableau, place: usize, width: u16) -> Line<'static> {
    let mut line = Line::default();
    let Some(top) = tableau.top else { return line };
    if matches!(tableau.phase, Phase::Laying { .. }) {
        return line;
    }
    // Before the posts are picked, what is watched is a place that no card has yet.
    if top.state != TableState::Spread && top.watched.has(place) {
        let is_seen = tableau.judge.cheating.is_seen(top, place);
        line.push_span(Span::styled(
            EYE,
            if is_seen {
                Ink::Warn.bold()
            } else {
                Ink::Dim.into()
            },
        ));
    }
    if top.watched.has(place) && tableau.judge.book.rules.has(Rule::Meddles) && width >= 5 {
        // The piece is shown as the boss will leave it.
        line.push_span("−1".fg(Ink::Warn));
    }
    let mark = top.pieces.get(place).and_then(|dealt| dealt.piece.mark);
    if let Some(mark) = mark.filter(|_| tableau.venue() != Venue::Slots) {
        let name = tableau
            .look()
            .words(&content::mark(mark, &tableau.view.content).name);
        let has_room = line.width() as u16 + columns(&name) + 3 <= width;
        line.push_span(
            if has_room {
                format!("{MARK}{name}")
            } else {
                MARK.to_owned()
            }
            .fg(Ink::Gold),
        );
    }
    if let TableState::Dice { next } = &top.state
        && let Some(next) = next.get(place)
    {
        line.push_span(format!("→{}", next.number).fg(Ink::Accent));
    }
    line
}

/// What it adds as it fires; or else the cursor, and how far it is nudged.
pub fn below(tableau: &Tableau, place: usize, width: u16) -> Span<'static> {
    let Some(top) = tableau.top else {
        return Span::default();
    };
    let firing = tableau.firing();
    let is_this = |at: u8| usize::from(at) % top.pieces.len() == place;
    if let Some(step) = firing
        .current()
        .filter(|step| step.place.is_some_and(is_this))
    {
        return figures::gain(step.gain);
    }
    let play = tableau.shown_play();
    let by = play
        .nudges
        .at(place)
        .saturating_add(top.settled_nudges().at(place));
    let is_pointed = tableau.is_choosing() && tableau.draft.cursor == place;
    let is_loose = tableau.judge.cheating.check_loose(top, place).is_ok();
    let rethrow = tableau.look().words(&say!("hustle-rethrow"));
    let (words, ink) = if tableau.venue() == Venue::Chinchiro && play.picks.has(place) {
        (
            if columns(&rethrow) + 2 <= width {
                rethrow
            } else {
                "✗".to_owned()
            },
            Ink::Warn,
        )
    } else if by != 0 {
        (signed(by), Ink::Gold)
    } else if play.picks.has(place) && top.state == TableState::Spread {
        ("✓".to_owned(), Ink::Gold)
    } else if !is_pointed {
        return Span::default();
    } else if is_loose {
        ("↑↓".to_owned(), Ink::Accent)
    } else {
        ("▲".to_owned(), Ink::Accent)
    };
    let cursor = Ink::Accent.highlighted();
    match (is_pointed, columns(&words) + 2 <= width) {
        (true, true) => Span::styled(format!(" {words} "), cursor),
        (true, false) => Span::styled(words, cursor),
        (false, _) => Span::styled(words, ink.bold()),
    }
}

/// Both on one row, for a table with no room for two. The cursor matters most.
pub fn both(tableau: &Tableau, place: usize, width: u16) -> Line<'static> {
    let above = above(tableau, place, 0);
    let mut below = below(tableau, place, width.saturating_sub(above.width() as u16));
    if above.width() + below.width() <= width.into() {
        return above + below;
    }
    if above.to_string().starts_with(EYE) && below.width() < width.into() {
        below.content = format!("●{}", below.content).into();
    }
    below.into()
}
