//! What is kept on disk: saves, replays, records and settings. `docs/saves.md` describes the files.

mod backed_up;
mod clock;
mod deletion;
mod disk;
mod envelope;
mod error;
mod id;
mod journal;
mod listing;
mod lock;
mod notice;
mod opening;
mod order;
mod packs;
mod recording;
mod records;
mod records_file;
mod save;
mod settings;
mod settings_file;
mod settings_key;
mod shelf;
mod slot;
mod sound;
#[cfg(test)]
mod tests;
mod unlocks;
mod version;

use std::path::PathBuf;

use etcetera::BaseStrategy;

pub use clock::{UnixTime, daily_seed};
pub use error::StoreError;
pub use notice::Notice;

pub use id::{RunId, fresh_seed};
pub use listing::{ListedRun, Listing, RunStatus, UnfinishedCount};
pub use opening::{Loaded, Opened};
pub use packs::{FoundPack, PackShelf, read_pack};
pub use recording::{Midway, Recording, Retrieved};
pub use records::{Record, Records};
pub use settings::{Depth, Settings, Speed, ThemeName};
pub use slot::SaveSlot;
pub use sound::Volume;

/// Where the game's files are. Holding one touches no disk.
#[derive(Debug, Clone)]
pub struct Store {
    data: PathBuf,
    config: PathBuf,
}

impl Store {
    /// `LASTWON_HOME` if it is set, else the platform's folders, else `.lastwon` in the working
    /// folder.
    pub fn locate() -> Self {
        if let Some(home) = std::env::var_os("LASTWON_HOME").filter(|home| !home.is_empty()) {
            return Self::at(home);
        }
        let Ok(platform) = etcetera::base_strategy::choose_native_strategy() else {
            return Self::at(".lastwon");
        };
        // macOS keeps its preferences folder for its own formats.
        let config = if cfg!(target_os = "macos") {
            platform.data_dir()
        } else {
            platform.config_dir()
        };
        Self {
            data: platform.data_dir().join("lastwon"),
            config: config.join("lastwon"),
        }
    }

    /// A store with everything under one folder.
    pub fn at(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self {
            data: home.clone(),
            config: home,
        }
    }

    /// Where bad files are set aside.
    fn damaged(&self) -> PathBuf {
        self.data.join("damaged")
    }
}
