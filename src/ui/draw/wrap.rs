//! Wrapping by display width.
//!
//! Lines are returned as ranges of the text, so a place in the text keeps its meaning at any width.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

/// Breaks at spaces and newlines. A word is split only when it is wider than a whole line.
pub fn wrap(text: &str, width: u16) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let (mut start, mut used) = (0, 0);
    // The last space on this line, and the columns used up to and including it.
    let mut space: Option<(usize, usize)> = None;
    for (at, symbol) in text.char_indices() {
        let needs = symbol.width().unwrap_or(0);
        let overflows = |used: usize| used > 0 && used + needs > usize::from(width);
        if symbol == '\n' || (symbol == ' ' && overflows(used)) {
            lines.push(start..at);
            (start, used, space) = (at + 1, 0, None);
            continue;
        }
        while overflows(used) {
            let (end, next, freed) = space
                .take()
                .map_or((at, at, used), |(space, before)| (space, space + 1, before));
            lines.push(start..end);
            (start, used) = (next, used - freed);
        }
        used += needs;
        if symbol == ' ' {
            space = Some((at, used));
        }
    }
    lines.push(start..text.len());
    lines
}

#[cfg(test)]
mod tests {
    use super::super::columns;
    use super::*;

    #[test]
    fn lines_break_between_words() {
        let lines = |text: &'static str, width| {
            wrap(text, width)
                .into_iter()
                .map(|line| &text[line])
                .collect::<Vec<_>>()
        };
        assert_eq!(
            lines("one two three\n\nfour", 7),
            ["one two", "three", "", "four"]
        );
        assert_eq!(
            lines("판돈에 절반을 더 내시게", 9),
            ["판돈에", "절반을 더", "내시게"]
        );
        assert_eq!(lines("가나다라마", 5), ["가나", "다라", "마"]);
    }

    #[test]
    fn no_line_is_too_wide_and_no_letter_is_lost() {
        let text = "3이 둘. 판돈 ₩1,000,000에 a 절반을 더 내시게, 걸어다니는부실채권아.";
        for width in 2..60 {
            let lines: Vec<_> = wrap(text, width)
                .into_iter()
                .map(|line| &text[line])
                .collect();
            assert!(
                lines.iter().all(|line| columns(line) <= width),
                "{lines:?} at {width}"
            );
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
