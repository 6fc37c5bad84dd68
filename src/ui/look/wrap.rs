//! Wrapping by display width.
//!
//! `Paragraph` can wrap, but it overruns its area on Hangul and does not say where it broke. Here
//! lines are ranges of the text, so the typewriter's place keeps its meaning at any width.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// How wide `text` is on screen.
pub fn columns(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// Breaks at spaces and newlines. A word is split only when it is wider than a whole line.
pub fn wrap(text: &str, width: u16) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut used = 0;
    for (at, symbol) in text.char_indices() {
        let needed = symbol.width().unwrap_or(0);
        let overflows = |used: usize| used > 0 && used + needed > usize::from(width);
        if symbol == '\n' || (symbol == ' ' && overflows(used)) {
            lines.push(start..at);
            start = at + 1;
            used = 0;
            continue;
        }
        while overflows(used) {
            let space = text[start..at].rfind(' ').map(|space| start + space);
            lines.push(start..space.unwrap_or(at));
            start = space.map_or(at, |space| space + 1);
            used = text[start..at].width();
        }
        used += needed;
    }
    lines.push(start..text.len());
    lines
}

#[cfg(test)]
mod tests {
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
