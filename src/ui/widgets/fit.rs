//! Fits things into the room that there is.

use ratatui::prelude::*;

use crate::ui::look::columns;

/// `line`, less as many whole words as it takes to fit `area`. ratatui would cut it at any letter,
/// and could turn ₩10,000 into ₩10. It is a last resort: the tests fail if a screen needs it.
pub fn fit(line: Line<'_>, area: Size) -> Line<'_> {
    if area.height > 0 && line.width() <= area.width.into() {
        return line;
    }
    let text = line.to_string();
    if text.trim().is_empty() {
        return Line::default();
    }
    #[cfg(test)]
    crate::ui::look::faults::report(format!("{text:?} does not fit {area}"));
    let mut beginnings = text.rmatch_indices(' ').map(|(end, _)| &text[..end]);
    let kept = beginnings.find(|kept| columns(kept) < area.width);
    let style = line.spans.first().map_or(line.style, |span| span.style);
    Line {
        spans: vec![Span::styled(kept.unwrap_or("").to_owned() + "…", style)],
        ..line
    }
}

/// As much of the beginning of `name` as fits `width`, so that it is still known by its name.
pub fn shortened(mut name: String, width: u16) -> String {
    if columns(&name) <= width {
        return name;
    }
    while !name.is_empty() && columns(&name) >= width {
        name.pop();
    }
    // A scrap of the next word says nothing.
    if let Some((words, scrap)) = name.rsplit_once(' ')
        && columns(scrap) < 3
        && columns(words) > 3
    {
        name.truncate(words.len());
    }
    name.trim_end().to_owned() + "…"
}

/// The middle `width` × `height` of `area`, or as much of that as there is. An odd cell is left
/// over at the right or below, as it is beside a centred `Line`. `Rect::centered` leaves it on the
/// other side, which would put a box one column out from the words under it.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let x = area.x + area.width.saturating_sub(width) / 2;
    let y = area.y + area.height.saturating_sub(height) / 2;
    Rect::new(x, y, width.min(area.width), height.min(area.height))
}

/// Empty if `area` has no rows.
pub fn last_row(area: Rect) -> Rect {
    area.rows().next_back().unwrap_or_default()
}

/// `left` and `right` at the two ends of a line `width` wide.
pub fn justify<'a>(left: impl Into<Line<'a>>, right: impl Into<Line<'a>>, width: u16) -> Line<'a> {
    let mut line = left.into();
    let right = right.into();
    let gap = usize::from(width).saturating_sub(line.width() + right.width());
    line.push_span(" ".repeat(gap));
    line.extend(right);
    line
}
