//! The rules' data files, which are compiled in.

use serde::de::DeserializeOwned;

/// A mistake in the file fails every test that uses it, with its line.
pub fn read<T: DeserializeOwned + Default>(source: &str) -> T {
    let read = toml::from_str(source);
    debug_assert!(
        read.is_ok(),
        "{}",
        read.as_ref()
            .err()
            .map(ToString::to_string)
            .unwrap_or_default()
    );
    read.unwrap_or_default()
}
