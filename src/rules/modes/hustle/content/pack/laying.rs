//! Lays a pack over some content, a file at a time.

use std::collections::BTreeSet;

use super::checks::{self, Checked};
use super::document::{self, Document};
use super::mistake::{Mistake, Problem};
use super::stored::{NUMBERS, Pack};
use super::{limits, numbers};
use crate::rules::modes::hustle::content::{Content, List};

impl Pack {
    /// The id and the line of each entry of one of its files. `None` if that is no list of entries.
    pub fn ids_in(&self, file: &'static str) -> Option<Vec<(String, usize)>> {
        let text = self.files.get(file).map_or("", String::as_str);
        let mut mistakes = Vec::new();
        let mut document = Document::parse(file, text, &mut mistakes)?;
        let entries = document.entries();
        let id = |entry| {
            let id = document::field(entry, "id");
            Some((id.get_ref().as_str()?.to_owned(), document.line_of(id)))
        };
        let ids = entries.iter().filter_map(id).collect();
        mistakes.is_empty().then_some(ids)
    }

    pub(in crate::rules) fn lay_over(self, base: &Content) -> Result<Content, Vec<Mistake>> {
        limits::check_size(&self, &base.packs).map_err(|it| vec![Mistake::of_pack(it)])?;
        let mut all = base.clone();
        let found = &mut Vec::new();
        if let Some(document) = self.open(NUMBERS, found) {
            numbers::lay_over(document, &mut all);
        }
        // Each may name what came before it.
        self.merge("charms.toml", &mut all, |all| &mut all.charms, found);
        self.merge("tricks.toml", &mut all, |all| &mut all.tricks, found);
        self.merge("favours.toml", &mut all, |all| &mut all.favours, found);
        self.merge("bosses.toml", &mut all, |all| &mut all.bosses, found);
        self.merge("jobs.toml", &mut all, |all| &mut all.jobs, found);
        self.merge(
            "backgrounds.toml",
            &mut all,
            |all| &mut all.backgrounds,
            found,
        );
        self.merge(
            "challenges.toml",
            &mut all,
            |all| &mut all.challenges,
            found,
        );
        if !found.is_empty() {
            return Err(std::mem::take(found));
        }
        all.packs.push(self);
        Ok(all)
    }

    fn open<'a>(&'a self, file: &'static str, found: &'a mut Vec<Mistake>) -> Option<Document<'a>> {
        Document::parse(file, self.files.get(file)?, found)
    }

    fn merge<T: Checked>(
        &self,
        file: &'static str,
        content: &mut Content,
        list: fn(&mut Content) -> &mut List<T>,
        found: &mut Vec<Mistake>,
    ) {
        let Some(mut document) = self.open(file, found) else {
            return;
        };
        let mut ids = BTreeSet::new();
        for written in &document.entries() {
            limits::check(&mut document, written);
            let Some(entry) = checks::read_entry::<T>(&mut document, written) else {
                continue;
            };
            if !ids.insert(entry.name().to_owned()) {
                let twice = Problem::Twice(entry.name().to_owned());
                document.refuse(document::field(written, "id"), twice);
            }
            entry.check(&mut document, written, content);
            list(content).put(entry);
        }
    }
}
