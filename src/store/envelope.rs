//! What saves, replays and records are wrapped in: a kind, a version and a checksum.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::error::Flaw;
use super::version::FormatVersion;
use super::{StoreError, disk};

/// What a file of one kind holds inside its envelope.
pub trait FileBody: Serialize + DeserializeOwned {
    const FORMAT: &str;
    const MOST_MEBIBYTES: u64 = disk::MOST_MEBIBYTES;

    /// The lowest in which no older game could misread this.
    fn version(&self) -> FormatVersion;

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
    for piece in body.get().split_ascii_whitespace() {
        hasher.update(piece.as_bytes());
    }
    hasher.finalize()
}

/// The bytes of the file at `path` that would hold `body`.
pub fn encode<T: FileBody>(body: &T, path: &Path) -> Result<Vec<u8>, StoreError> {
    let mut bytes = to_json(body).map_err(|error| StoreError::writing(path)(error.into()))?;
    bytes.push(b'\n');
    let mebibytes = T::MOST_MEBIBYTES;
    if bytes.len() as u64 > mebibytes << 20 {
        return Err(StoreError::unsound(path, Flaw::TooLarge { mebibytes }));
    }
    Ok(bytes)
}

fn to_json<T: FileBody>(body: &T) -> serde_json::Result<Vec<u8>> {
    let version = body.version().number();
    let body = serde_json::value::to_raw_value(body)?;
    let crc32 = serde_json::value::to_raw_value(&checksum(&body))?;
    serde_json::to_vec(&Envelope {
        format: T::FORMAT.to_owned(),
        version,
        crc32: Some(&crc32),
        body: Some(&body),
    })
}

pub fn read<T: FileBody>(path: &Path) -> Result<T, StoreError> {
    decode(&disk::read(path, T::MOST_MEBIBYTES)?, path)
}

pub fn decode<T: FileBody>(bytes: &[u8], path: &Path) -> Result<T, StoreError> {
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
    if envelope.version > FormatVersion::NEWEST.number() {
        return Err(StoreError::Newer {
            path: path.to_owned(),
        });
    }
    let stated = envelope.crc32.and_then(|crc32| crc32.get().parse().ok());
    let body = match envelope.body {
        Some(body) if stated == Some(checksum(body)) => body,
        _ => return Err(unsound(Flaw::Altered)),
    };
    match serde_json::from_str::<T>(body.get()) {
        Ok(value) if value.is_possible() => Ok(value),
        _ => Err(unsound(Flaw::Impossible)),
    }
}
