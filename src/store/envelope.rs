//! What saves, replays and records are wrapped in: a kind, a version and a checksum.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::error::Flaw;
use super::{StoreError, disk};

pub trait Sealed: Serialize + DeserializeOwned {
    const FORMAT: &str;
    /// Raised whenever an older game could misread what this one writes.
    const VERSION: u64;
    const MOST_MEBIBYTES: u64 = disk::MOST_MEBIBYTES;

    /// Whether play could have led to this.
    fn is_possible(&self) -> bool {
        true
    }
}

/// Every version has a `format` and a `version`. The rest is for each to decide.
#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    crc32: Option<&'a RawValue>,
    #[serde(borrow)]
    body: Option<&'a RawValue>,
}

/// Spacing is left out, so that a file survives an editor or a change of line endings.
fn checksum(body: &RawValue) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    body.get()
        .split_ascii_whitespace()
        .for_each(|piece| hasher.update(piece.as_bytes()));
    hasher.finalize()
}

/// The bytes of the file at `path` that would hold `body`.
pub fn seal<T: Sealed>(body: &T, path: &Path) -> Result<Vec<u8>, StoreError> {
    let wrap = || {
        let body = serde_json::value::to_raw_value(body)?;
        let crc32 = serde_json::value::to_raw_value(&checksum(&body))?;
        let format = T::FORMAT.to_owned();
        serde_json::to_vec(&Envelope {
            format,
            version: T::VERSION,
            crc32: Some(&crc32),
            body: Some(&body),
        })
    };
    let mut bytes = wrap().map_err(|error| StoreError::writing(path)(error.into()))?;
    bytes.push(b'\n');
    disk::check_size(path, bytes.len() as u64, T::MOST_MEBIBYTES).map(|()| bytes)
}

pub fn read<T: Sealed>(path: &Path) -> Result<T, StoreError> {
    unseal(&disk::read(path, T::MOST_MEBIBYTES)?, path)
}

pub fn unseal<T: Sealed>(bytes: &[u8], path: &Path) -> Result<T, StoreError> {
    let unsound = |flaw| StoreError::unsound(path, flaw);
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(bytes);
    let bytes = text.trim_ascii().as_bytes();
    let envelope: Envelope =
        serde_json::from_slice(bytes).map_err(|error| match bytes.first() {
            None => unsound(Flaw::Empty),
            Some(b'{') if error.is_eof() => unsound(Flaw::CutOff),
            Some(b'{') if error.is_syntax() => unsound(Flaw::Altered),
            Some(_) => unsound(Flaw::Foreign),
        })?;
    if envelope.format != T::FORMAT || envelope.version == 0 {
        return Err(unsound(Flaw::Foreign));
    }
    if envelope.version > T::VERSION {
        return Err(StoreError::Newer {
            path: path.to_owned(),
        });
    }
    let stated = envelope.crc32.and_then(|crc32| crc32.get().parse().ok());
    let body = envelope
        .body
        .filter(|body| stated == Some(checksum(body)))
        .ok_or_else(|| unsound(Flaw::Altered))?;
    serde_json::from_str(body.get())
        .ok()
        .filter(T::is_possible)
        .ok_or_else(|| unsound(Flaw::Impossible))
}
