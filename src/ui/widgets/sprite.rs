//! Pictures that are kept as text.

use std::sync::OnceLock;

use crate::ui::look::Ink;

/// A picture kept as text in `assets/art`, a letter to a pixel. `.` is clear; `#` takes the stamp's
/// own ink.
#[derive(Debug, Clone, Copy)]
pub struct Sprite(pub &'static str);

impl Sprite {
    pub(super) fn rows(self) -> impl Iterator<Item = &'static [u8]> {
        self.0
            .as_bytes()
            .split_inclusive(|letter| *letter == b'\n')
            .map(|row| {
                let row = row.strip_suffix(b"\n").unwrap_or(row);
                row.strip_suffix(b"\r").unwrap_or(row)
            })
    }

    pub fn width(self) -> i32 {
        self.rows().map(<[u8]>::len).max().unwrap_or(0) as i32
    }

    pub fn height(self) -> i32 {
        self.rows().count() as i32
    }

    pub(super) fn paint(letter: u8, own: Ink) -> Option<Ink> {
        use Ink::*;
        Some(match letter {
            b'W' => White,
            b'w' => Silver,
            b'G' => Grey,
            b'g' => Slate,
            b'K' => Black,
            b'R' => Red,
            b'r' => Maroon,
            b'O' => Orange,
            b'Y' => Yellow,
            b'E' => Green,
            b'e' => Pine,
            b'C' => Sky,
            b'B' => Blue,
            b'b' => Navy,
            b'P' => Purple,
            b'p' => Pink,
            b'S' => Skin,
            b'N' => Brown,
            b'M' => Midnight,
            b'I' => Indigo,
            b'T' => Tan,
            b'U' => Umber,
            b'A' => Aqua,
            b'#' => own,
            _ => return None,
        })
    }
}

/// A file of sprites, in which an empty line ends each. Lines may end in LF or CRLF.
pub struct SpriteSheet {
    text: &'static str,
    /// The text is cut up when a sprite is first wanted.
    parts: OnceLock<Vec<&'static str>>,
}

impl SpriteSheet {
    pub const fn new(text: &'static str) -> Self {
        Self {
            text,
            parts: OnceLock::new(),
        }
    }

    fn parts(&self) -> &[&'static str] {
        self.parts.get_or_init(|| {
            let parts = self.text.split("\n\n");
            parts.flat_map(|part| part.split("\n\r\n")).collect()
        })
    }

    pub fn nth(&self, index: usize) -> Sprite {
        Sprite(self.parts().get(index).unwrap_or(&""))
    }

    /// The sprite that is under a line with `name` on it.
    pub fn named(&self, name: &str) -> Option<Sprite> {
        self.parts().iter().find_map(|part| {
            let (rest_of_heading, rows) = part.strip_prefix(name)?.split_once('\n')?;
            rest_of_heading.trim().is_empty().then_some(Sprite(rows))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_reads_the_same_with_any_line_endings() {
        let rows = |sprite: Sprite| sprite.rows().collect::<Vec<_>>();
        for sheet in [
            "one\nWW\n.K\n\ntwo\nR.\n\nthree\n#\n",
            "one\r\nWW\r\n.K\r\n\r\ntwo\r\nR.\r\n\r\nthree\r\n#\r\n",
            "one\r\nWW\n.K\r\n\ntwo\nR.\n\r\nthree\r\n#",
        ] {
            let sheet = SpriteSheet::new(sheet);
            assert_eq!(rows(sheet.nth(1)), [&b"two"[..], b"R."]);
            assert_eq!(rows(sheet.named("one").unwrap()), [b"WW", b".K"]);
            assert_eq!(rows(sheet.named("three").unwrap()), [b"#"]);
            assert!(sheet.named("thr").is_none());
        }
    }
}
