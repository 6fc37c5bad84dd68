//! What is said of a Hustle that is over: the lines to share, the feats done, and those near.

use crate::rules::modes::hustle::HustleView;
use crate::text::abilities::listed;
use crate::text::hustle::feats::{self, FeatNews};
use crate::text::modes::mode_text;
use crate::ui::Keeping;
use crate::ui::prelude::*;

/// `None` for a run that is not kept, and until the records have been read.
pub fn news(scene: &Scene) -> Option<FeatNews> {
    let known = scene.feats_before.as_ref()?;
    let view = scene
        .seen
        .hustle()
        .filter(|_| scene.keeping == Keeping::Saved)?;
    Some(FeatNews::of(view, known))
}

pub fn lines_to_share(scene: &Scene) -> Vec<Phrase> {
    if scene.keeping == Keeping::Practice {
        return Vec::new();
    }
    mode_text(&scene.seen).lines_to_share(scene.setup.seed)
}

/// How the feats that were done are told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FeatDetail {
    OneByOne,
    /// Only what they have opened, all together.
    Briefly,
}

/// In sections, the most important first, so that a panel can show as many as it has room for.
pub fn sections(scene: &Scene, detail: FeatDetail) -> Vec<Vec<SheetRow>> {
    let Some(view) = scene.seen.hustle() else {
        return Vec::new();
    };
    let shared = lines_to_share(scene).into_iter();
    let shared = Vec::from_iter(shared.map(|line| SheetRow::Note(line, Ink::Gold.bold())));
    let mut sections = vec![shared];
    if scene.keeping == Keeping::Practice {
        sections.push(vec![SheetRow::note(say!("feats-in-practice"))]);
    } else if view.content.has_packs() {
        sections.push(vec![SheetRow::note(say!("feats-with-packs"))]);
    } else if let Some(news) = news(scene) {
        sections.extend(feat_sections(&news, view, detail));
    }
    sections.retain(|rows| !rows.is_empty());
    sections
}

pub fn rows(scene: &Scene) -> Vec<SheetRow> {
    sections(scene, FeatDetail::OneByOne).join(&SheetRow::Gap)
}

fn feat_sections(news: &FeatNews, view: &HustleView, detail: FeatDetail) -> Vec<Vec<SheetRow>> {
    let mut sections = Vec::new();
    if detail == FeatDetail::Briefly && !news.new.is_empty() {
        let opened = news
            .new
            .iter()
            .filter_map(|id| feats::opened_by(*id, &view.content));
        let opened = listed(opened.map(|it| it.name));
        let heading = say!(
            "feats-new",
            name = say!("feats-done", count = news.new.len())
        );
        let mut rows = vec![SheetRow::Note(heading, Ink::Gain.bold())];
        rows.extend(
            opened.map(|it| SheetRow::Note(say!("feats-opened", names = it), Ink::Gold.into())),
        );
        sections.push(rows);
    }
    for &id in news.new.iter().filter(|_| detail == FeatDetail::OneByOne) {
        let feat = feats::feat(id, &view.content);
        let heading = say!("feats-new", name = feat.name);
        sections.push(vec![
            SheetRow::Note(heading, Ink::Gain.bold()),
            SheetRow::note(feat.does),
            SheetRow::Note(feat.flavour, Ink::Gold.into()),
        ]);
    }
    for &id in &news.near {
        let feat = feats::feat(id, &view.content);
        let heading = say!("feats-near", name = feats::with_progress(id, view));
        sections.push(vec![
            SheetRow::heading(heading),
            SheetRow::note(say!(
                "two-notices",
                first = feat.does,
                second = feat.flavour
            )),
        ]);
    }
    if news.near.is_empty() {
        sections.push(vec![SheetRow::heading(say!("feats-all-done"))]);
    }
    sections
}
