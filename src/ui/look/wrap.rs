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

/// Whether the space at `at` is inside an amount that is spoken: `5천만 원`, `50 million won`.
fn is_inside_amount(text: &str, at: usize) -> bool {
    let (before, after) = (&text[..at], &text[at + 1..]);
    let follows_a_number = before.ends_with(|last: char| last.is_ascii_digit())
        || before.ends_with(['백', '천', '만', '억', '조'])
        || before.ends_with("illion");
    let units = ["원", "won", "million", "billion", "trillion"];
    follows_a_number && units.iter().any(|unit| after.starts_with(unit))
}

/// Breaks at spaces and newlines. A word or an amount is split only when it is wider than a whole line.
pub fn wrap(text: &str, width: u16) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut used = 0;
    for (at, symbol) in text.char_indices() {
        let needed = symbol.width().unwrap_or(0);
        let overflows = |used: usize| used > 0 && used + needed > usize::from(width);
        if symbol == '\n' || (symbol == ' ' && overflows(used) && !is_inside_amount(text, at)) {
            lines.push(start..at);
            start = at + 1;
            used = 0;
            continue;
        }
        while overflows(used) {
            let spaces = text[start..at]
                .rmatch_indices(' ')
                .map(|(space, _)| start + space);
            let space = spaces.min_by_key(|space| is_inside_amount(text, *space));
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
        for width in [9, 10] {
            assert_eq!(lines("빚 5천만 원이다", width + 3), ["빚", "5천만 원이다"]);
            assert_eq!(lines("owe 7,000 won", width), ["owe", "7,000 won"]);
        }
    }

    #[test]
    fn no_line_is_too_wide_and_no_letter_is_lost() {
        let text = "3이 둘. 판돈 ₩1,000,000에 5천만 원 a 절반을 더 내시게, 걸어다니는부실채권아.";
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
