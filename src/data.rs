//! Data files that are compiled into the program.

use std::fmt::Display;

use serde::de::DeserializeOwned;

/// A compiled-in file. Make one with [`data_file!`].
#[derive(Debug, Clone, Copy)]
pub struct DataFile {
    /// From the root of the package.
    pub path: &'static str,
    pub text: &'static str,
}

/// Compiles in the file at a path from the root of the package, which may be given in pieces:
/// `data_file!("assets/jokers.toml")`.
macro_rules! data_file {
    ($($piece:expr),+) => {
        $crate::data::DataFile {
            path: concat!($($piece),+),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($piece),+)),
        }
    };
}
pub(crate) use data_file;

impl DataFile {
    /// Reads the file as TOML, and [fails](Self::fail) if it has a mistake.
    pub fn parse_toml<T: DeserializeOwned>(self) -> T {
        match toml::from_str(self.text) {
            Ok(value) => value,
            Err(error) => self.fail(error.span().map_or(0, |span| span.start), error.message()),
        }
    }

    /// Stops the program for a mistake `offset` bytes into the file, naming the file and the line.
    #[expect(
        clippy::panic,
        reason = "the build itself is broken, and playing on without the data would spoil saves"
    )]
    pub fn fail(self, offset: usize, mistake: impl Display) -> ! {
        let before = self.text.bytes().take(offset);
        let line = 1 + before.filter(|byte| *byte == b'\n').count();
        panic!("{}:{line}: {mistake}", self.path)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::DataFile;

    fn prices(text: &'static str) -> BTreeMap<String, u8> {
        let path = "assets/prices.toml";
        DataFile { path, text }.parse_toml()
    }

    #[test]
    #[should_panic(expected = "assets/prices.toml:2: ")]
    fn bad_syntax_stops_the_program_and_names_the_file_and_line() {
        prices("tea = 1\nsoju 2\nrice = 3\n");
    }

    #[test]
    #[should_panic(expected = "assets/prices.toml:3: invalid type")]
    fn so_does_a_value_of_the_wrong_type() {
        prices("# 가격\ntea = 1\nsoju = \"two\"\n");
    }
}
