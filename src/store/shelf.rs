//! The folders that hold runs, and the ids that they go by.

use std::fs::{self, DirEntry};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::backed_up::BackedUpFile;
use super::save::Save;
use super::{RunId, Store, StoreError};

/// One of the two folders that runs are in. Finished runs are kept apart, so that start-up never
/// has to look through them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Shelf {
    Unfinished,
    Finished,
}

impl Shelf {
    /// Where both have a folder of one name, the first has the better claim to it.
    pub const ALL: [Self; 2] = [Self::Finished, Self::Unfinished];
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RunFolder {
    pub shelf: Shelf,
    pub path: PathBuf,
    /// The run's id, unless another folder has a better claim to it: see [`Store::id_of`].
    pub name: RunId,
}

impl RunFolder {
    /// `None` for a file or a hidden folder.
    fn of(shelf: Shelf, entry: &DirEntry) -> Option<Self> {
        if entry.file_type().is_ok_and(|kind| kind.is_file()) {
            return None;
        }
        Some(Self {
            shelf,
            path: entry.path(),
            name: RunId::of_folder(&entry.file_name())?,
        })
    }

    pub fn save(&self) -> BackedUpFile<Save> {
        Save::file_in(&self.path)
    }

    /// macOS finds a folder by either form of its Hangul, so two paths may be one.
    fn is_at(&self, path: &Path) -> bool {
        self.path == path || self.path.canonicalize().ok() == path.canonicalize().ok()
    }
}

impl Store {
    pub(super) fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.data.join(<&str>::from(shelf))
    }

    /// Where the game puts the run with this id.
    pub(super) fn folder(&self, shelf: Shelf, id: &RunId) -> RunFolder {
        RunFolder {
            shelf,
            path: self.shelf(shelf).join(id.as_str()),
            name: id.clone(),
        }
    }

    /// The shelf's folders, each read from the disk only when it is asked for.
    pub(super) fn scan(
        &self,
        shelf: Shelf,
    ) -> Result<impl Iterator<Item = Result<RunFolder, StoreError>> + use<>, StoreError> {
        let path = self.shelf(shelf);
        let entries = match fs::read_dir(&path) {
            Ok(entries) => Some(entries),
            // A link that leads nowhere, as to a disk that is not mounted, is no empty shelf.
            Err(error)
                if error.kind() == ErrorKind::NotFound
                    && !path.is_symlink()
                    && !self.is_broken_link() =>
            {
                None
            }
            Err(error) => return Err(StoreError::reading(&path)(error)),
        };
        let folder = move |entry: io::Result<DirEntry>| match entry {
            Ok(entry) => RunFolder::of(shelf, &entry).map(Ok),
            Err(error) => Some(Err(StoreError::reading(&path)(error))),
        };
        Ok(entries.into_iter().flatten().filter_map(folder))
    }

    /// Whether the game's folder is a link that leads nowhere.
    fn is_broken_link(&self) -> bool {
        self.data.is_symlink() && !self.data.exists()
    }

    pub(super) fn folders(&self, shelf: Shelf) -> Result<Vec<RunFolder>, StoreError> {
        self.scan(shelf)?.collect()
    }

    /// The folder's name, or else `NAME-2`: a copy that is put back after its run has finished is a
    /// run of its own.
    pub(super) fn id_of(&self, folder: &RunFolder) -> RunId {
        folder.name.first_free(|id| self.is_free_for(folder, id))
    }

    pub(super) fn is_free_for(&self, folder: &RunFolder, id: &RunId) -> bool {
        self.named(id)
            .is_none_or(|holder| folder.is_at(&holder.path))
    }

    /// The folder that has this name, in any spelling that the file system takes for it.
    fn named(&self, id: &RunId) -> Option<RunFolder> {
        Shelf::ALL
            .into_iter()
            .map(|shelf| self.folder(shelf, id))
            .find(|folder| folder.path.is_dir())
    }

    /// Windows and macOS find a folder in any case, and Windows with a dot after it, but only the
    /// name that is listed is the run's id.
    fn is_listed(&self, folder: &RunFolder) -> bool {
        self.scan(folder.shelf)
            .is_ok_and(|mut listed| listed.any(|it| it.as_ref() == Ok(folder)))
    }

    /// The folder of the run that goes by this id, or else of the only one whose id resembles it.
    pub(super) fn find(&self, id: &RunId) -> Result<RunFolder, StoreError> {
        if let Some(folder) = self.named(id)
            && self.is_listed(&folder)
        {
            return Ok(folder);
        }
        let mut missing = StoreError::NoSuchRun(id.clone());
        let mut alike = Vec::new();
        for shelf in Shelf::ALL {
            let folders = self.folders(shelf).unwrap_or_else(|problem| {
                missing = problem;
                Vec::new()
            });
            for folder in folders {
                let listed_as = self.id_of(&folder);
                if listed_as == *id {
                    return Ok(folder);
                }
                if listed_as.resembles(id) {
                    alike.push(folder);
                }
            }
        }
        match &alike[..] {
            [only] => Ok(only.clone()),
            _ => Err(missing),
        }
    }

    /// As [`find`](Self::find), but for a run that can go on. If `id` is a finished run's, an
    /// unfinished copy whose folder has the same name is found instead.
    pub(super) fn find_unfinished(&self, id: &RunId) -> Result<RunFolder, StoreError> {
        let folder = self.find(id)?;
        if folder.shelf == Shelf::Unfinished {
            return Ok(folder);
        }
        let copy = self
            .folders(Shelf::Unfinished)?
            .into_iter()
            .find(|copy| copy.name == folder.name);
        copy.ok_or_else(|| StoreError::Finished(id.clone()))
    }
}
