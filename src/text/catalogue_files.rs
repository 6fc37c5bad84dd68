//! The Fluent files in `assets/text`, compiled into the binary, and where each message is in them.

use memchr::memmem::Finder;

use super::Lang;
use crate::data::{DataFile, data_file};

/// Compiles in the files of these names, in each language.
macro_rules! catalogues {
    ($($name:literal,)*) => {
        static ENGLISH: &[DataFile] = &[$(data_file!("assets/text/en/", $name, ".ftl")),*];
        static KOREAN: &[DataFile] = &[$(data_file!("assets/text/ko/", $name, ".ftl")),*];
    };
}

// Searched in this order, so what the first frame needs comes first.
catalogues! {
    "common",
    "menus",
    "dashboard",
    "pictures",
    "town",
    "story",
    "pages",
    "input",
    "store",
    "tables",
    "wolnam",
    "blackjack",
    "poker",
    "abilities",
    "jokers",
    "marble",
    "table-talk",
    "campaign",
    "campaign-screens",
    "campaign-story",
    "charms",
    "hustle",
    "hustle-content",
    "hustle-screens",
    "hustle-story",
    "challenges",
    "feats",
    "beyond",
    "packs",
    "review",
    "keys",
    "plain",
    "cli",
    "sim",
}

pub fn catalogues(lang: Lang) -> &'static [DataFile] {
    match lang {
        Lang::En => ENGLISH,
        Lang::Ko => KOREAN,
    }
}

/// Where a message is written.
#[derive(Clone, Copy)]
pub struct Definition {
    pub file: DataFile,
    /// In bytes.
    pub start: usize,
}

impl Definition {
    pub fn find(lang: Lang, key: &str) -> Option<Self> {
        let opening = format!("\n{key} =");
        // memchr is optimised in every build, as `str::find` is not.
        let finder = Finder::new(&opening);
        catalogues(lang).iter().find_map(|&file| {
            let start = finder.find(file.text.as_bytes())? + 1;
            Some(Self { file, start })
        })
    }

    /// Its first line, and the indented or empty ones that follow.
    pub fn text(self) -> String {
        let mut lines = self.file.text[self.start..].split_inclusive('\n');
        let first = lines.next();
        let others = lines.take_while(|line| line.starts_with(char::is_whitespace));
        first.into_iter().chain(others).collect()
    }
}
