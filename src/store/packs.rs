//! Reads a pack from its folder, and finds those in the game's own.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::{Store, disk};
use crate::rules::modes::hustle::Edition;
use crate::rules::modes::hustle::content::pack::{
    FILES, FIXED_FILES, MOST_BYTES, Mistake, Pack, Problem,
};
use crate::text::hustle::pack_words;
use crate::text::{Lang, typed};

/// No more of a folder's entries are looked at.
const MOST_ENTRIES: usize = 1_000;
/// The menu lists no more packs.
const MOST_LISTED: usize = 100;

/// The packs in the game's own folder.
#[derive(Debug, Clone, Default)]
pub struct PackShelf {
    pub folder: PathBuf,
    /// In the order of their names.
    pub packs: Vec<FoundPack>,
}

#[derive(Debug, Clone)]
pub struct FoundPack {
    pub name: String,
    pub pack: Result<Pack, Vec<Mistake>>,
}

impl Store {
    pub fn packs(&self) -> PackShelf {
        let folder = self.data.join("packs");
        let mut folders = entries(&folder).unwrap_or_default();
        folders.retain(|path| path.is_dir());
        folders.truncate(MOST_LISTED);
        let found = |folder: PathBuf| {
            let content = read_pack(&folder, &Edition::newest());
            FoundPack {
                name: name_of(&folder),
                pack: content.map(|it| it.packs[0].clone()),
            }
        };
        let packs = folders.into_iter().map(found).collect();
        PackShelf { folder, packs }
    }
}

/// `base`, with the pack in `folder` laid over it.
pub fn read_pack(folder: &Path, base: &Edition) -> Result<Edition, Vec<Mistake>> {
    let whole = |problem| vec![Mistake::of_pack(problem)];
    let paths = entries(folder).map_err(|error| whole(unreadable(&error)))?;
    let mut reader = PackReader::default();
    for path in paths {
        reader.add(&path);
    }
    let PackReader {
        mut pack,
        words,
        mut mistakes,
        ..
    } = reader;
    if !mistakes.is_empty() {
        return Err(in_order(mistakes));
    }
    if pack.files.is_empty() && words.is_empty() {
        return Err(whole(Problem::Empty));
    }
    pack.name = name_of(folder);
    mistakes = pack_words::read(&mut pack, &words, base);
    match base.with_pack(pack) {
        Ok(content) if mistakes.is_empty() => return Ok(content),
        Ok(_) => {}
        Err(more) => mistakes.extend(more),
    }
    Err(in_order(mistakes))
}

fn in_order(mut mistakes: Vec<Mistake>) -> Vec<Mistake> {
    mistakes.sort_by_key(|it| (it.file.clone(), it.line));
    mistakes.truncate(Mistake::MOST_TOLD);
    mistakes
}

/// In the order of their names, and without those that are hidden.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.take(MOST_ENTRIES);
    let paths = entries.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<io::Result<_>>()?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    typed::clean_os(path.file_name().unwrap_or_default())
}

fn name_of(folder: &Path) -> String {
    file_name(&folder.canonicalize().unwrap_or_else(|_| folder.to_owned()))
}

fn unreadable(error: &io::Error) -> Problem {
    Problem::Unreadable(error.to_string())
}

#[derive(Default)]
struct PackReader {
    pack: Pack,
    words: Vec<(Lang, String)>,
    /// In lower case.
    names: Vec<String>,
    mistakes: Vec<Mistake>,
}

impl PackReader {
    fn add(&mut self, path: &Path) {
        if let Err(problem) = self.try_add(path) {
            self.mistakes
                .push(Mistake::new(&file_name(path), 1, problem));
        }
    }

    /// A file that is neither TOML nor Fluent, such as a README, is passed over.
    fn try_add(&mut self, path: &Path) -> Result<(), Problem> {
        let name = file_name(path).to_lowercase();
        let word_files = Vec::from_iter(Lang::ALL.iter().map(|it| pack_words::file_of(*it)));
        if self.names.contains(&name) {
            return Err(Problem::Twice(name));
        }
        self.names.push(name.clone());
        if let Some(at) = word_files.iter().position(|file| *file == name) {
            self.words.push((Lang::ALL[at], read_text(path)?));
        } else if FILES.contains(&name.as_str()) {
            self.pack.files.insert(name, read_text(path)?);
        } else if FIXED_FILES.contains(&name.as_str()) {
            return Err(Problem::Fixed(name));
        } else if [".toml", ".ftl", ".toml.txt", ".ftl.txt"]
            .iter()
            .any(|it| name.ends_with(it))
        {
            let known = word_files.iter().map(String::as_str).chain(FILES);
            return Err(Problem::unknown(&name, known));
        }
        Ok(())
    }
}

fn read_text(path: &Path) -> Result<String, Problem> {
    // Opening a pipe would wait for ever.
    if path.exists() && !path.is_file() {
        return Err(Problem::NotText);
    }
    // UTF-16 takes two bytes where UTF-8 takes one.
    let most = 2 * MOST_BYTES as u64 + 2;
    let bytes = disk::read_within(path, most).map_err(|error| unreadable(&error))?;
    let bytes = bytes.ok_or(Problem::TooLarge)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        Err(Problem::NotText)
    } else if text.len() > MOST_BYTES {
        Err(Problem::TooLarge)
    } else if text.contains('\0') {
        Err(Problem::NotText)
    } else {
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }
}
