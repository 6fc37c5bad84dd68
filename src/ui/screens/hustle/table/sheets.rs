//! What goes beside the felt: the night's boss, job and tricks, and what each shape is worth.

use super::tableau::Tableau;
use crate::rules::Won;
use crate::rules::action::{HustleVerb, PieceSet, TrickSource};
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::judge::Cause;
use crate::rules::modes::hustle::odds::{SHAPES_OF_THREE, shape_odds};
use crate::rules::modes::hustle::state::JobProgress;
use crate::rules::scoring::{Gain, Mult, Rule, Setting, Shape};
use crate::text::abilities::listed;
use crate::text::hustle::content::{self, Described};
use crate::ui::panels::hustle::book_words;
use crate::ui::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Brief,
    Full,
}

/// What is to be won tonight besides the take.
fn goals(tableau: &Tableau, detail: Detail) -> [Vec<SheetRow>; 3] {
    let job = tableau.night.job.map(|progress| job(tableau, progress));
    [
        boss(tableau),
        job.unwrap_or_default(),
        Vec::from_iter(record(tableau, detail)),
    ]
}

/// The goals and the tricks, each followed by a gap.
pub fn tonight(tableau: &Tableau) -> Vec<SheetRow> {
    let mut sections = Vec::from(goals(tableau, Detail::Full));
    sections.push(tricks(tableau, Detail::Full));
    sections.retain(|section| !section.is_empty());
    sections.push(Vec::new());
    sections.join(&SheetRow::Gap)
}

/// For a lone panel: the goals and the shapes, and then the tricks and the risks if they fit.
pub fn all_in_one(tableau: &Tableau, room: Size) -> Vec<SheetRow> {
    let fits = |rows: &[SheetRow]| {
        SheetTable::new(rows, tableau.look(), room.width).height() <= room.height
    };
    let mut sections = vec![goals(tableau, Detail::Brief).concat(), shapes(tableau)];
    for more in [tricks(tableau, Detail::Brief), risks(tableau)] {
        sections.push(more);
        if !fits(&sections.concat()) {
            sections.pop();
        }
    }
    sections.retain(|section| !section.is_empty());
    let spaced = sections.join(&SheetRow::Gap);
    if fits(&spaced) {
        spaced
    } else {
        sections.concat()
    }
}

fn boss(tableau: &Tableau) -> Vec<SheetRow> {
    let view = tableau.view;
    let Some(boss) = view.twist_at(tableau.venue()) else {
        return Vec::new();
    };
    let told = content::boss(boss, &view.content);
    let name = if view.is_last_night() {
        say!("hustle-baek")
    } else {
        told.name
    };
    let target = view.take_to_beat().unwrap_or_default();
    let short = target - view.take();
    let goal = if short <= Won::ZERO {
        SheetRow::Note(say!("hustle-target-reached"), Ink::Gain.into())
    } else if short <= tableau.pending() {
        SheetRow::Note(say!("hustle-target-in-reach"), Ink::Gain.into())
    } else {
        SheetRow::Note(say!("hustle-to-beat", amount = short), Ink::Gold.into())
    };
    let mut rows = vec![
        SheetRow::Note(name, Ink::Warn.bold()),
        SheetRow::Note(told.does, Ink::Text.into()),
    ];
    rows.extend((view.owed_to_baek() != Some(Won::ZERO)).then_some(goal));
    if let Some(short) = view.short_of_the_book() {
        let (words, ink) = book_words(short - view.take());
        rows.push(SheetRow::Note(words, ink.into()));
    }
    rows
}

/// In brief, only once it is in reach: the border has the figure to beat.
fn record(tableau: &Tableau, detail: Detail) -> Option<SheetRow> {
    let view = tableau.view;
    let record = view.record_to_break(view.purse, tableau.venue())?;
    let (words, ink) = if view.take() > record {
        (say!("hustle-record-broken"), Ink::Gain)
    } else if view.take() + tableau.pending() > record {
        (say!("hustle-record-in-reach"), Ink::Gain)
    } else if detail == Detail::Full {
        (say!("hustle-record-stands"), Ink::Gold)
    } else {
        return None;
    };
    let reward = content::tips(tableau.judge.book.get(Setting::RecordTips));
    Some(SheetRow::Note(words.with("reward", reward), ink.into()))
}

fn job(tableau: &Tableau, progress: JobProgress) -> Vec<SheetRow> {
    let job = &tableau.view.content.jobs[progress.id];
    let left = tableau.judge.book.facts.rounds_left;
    let reward = content::job_reward(job);
    let (heading, ink) = if progress.is_done(job, left) {
        (say!("hustle-job-done", reward = reward), Ink::Gain)
    } else if progress.is_failed(job, left) {
        return vec![SheetRow::note(say!("hustle-job-failed"))];
    } else if job.times == 0 {
        (say!("hustle-job-brief", reward = reward), Ink::Gold)
    } else {
        (
            say!(
                "hustle-job-progress",
                count = progress.count,
                times = job.times,
                reward = reward
            ),
            Ink::Gold,
        )
    };
    let mut rows = vec![SheetRow::Note(heading, ink.bold())];
    rows.extend((ink != Ink::Gain).then(|| SheetRow::note(content::job_goal(job))));
    rows
}

/// Those that are in play, and those that could be.
fn tricks(tableau: &Tableau, detail: Detail) -> Vec<SheetRow> {
    let view = tableau.view;
    let mut rows = Vec::new();
    for used in &tableau.night.tricks {
        let name = content::trick(*used, view).name;
        rows.push(SheetRow::Note(
            say!("hustle-trick-used", name = name),
            Ink::Gain.into(),
        ));
    }
    let cheat = (view.cheats_left(view.purse) > 0).then_some(TrickSource::Cheat);
    let sources = cheat
        .into_iter()
        .chain((0..view.build.tricks.len()).map(TrickSource::Pocket));
    let held = sources.filter_map(|source| {
        let mut told = content::trick(view.trick(source).ok()?.0, view);
        if source == TrickSource::Cheat {
            told.name = say!("hustle-nightly", name = told.name);
        }
        Some(told)
    });
    let held: Vec<Described> = held.collect();
    if detail == Detail::Full && held.len() == 1 {
        rows.push(SheetRow::Note(
            say!("hustle-tricks-held", names = held[0].name.clone()),
            Ink::Accent.into(),
        ));
        rows.push(SheetRow::note(held[0].does.clone()));
        return rows;
    }
    let names = held.into_iter().map(|told| told.name);
    let names = listed(names);
    rows.extend(names.map(|names| {
        SheetRow::Note(
            say!("hustle-tricks-held", names = names),
            Ink::Accent.into(),
        )
    }));
    rows
}

/// What each heat above the safe risks, and what the crowd adds for it.
pub fn risks(tableau: &Tableau) -> Vec<SheetRow> {
    let cheating = &tableau.judge.cheating;
    let after = tableau
        .preview
        .as_ref()
        .filter(|preview| preview.appraisal.risk.0 > 0)
        .map(|preview| preview.appraisal.heat);
    let row = |heat| SheetRow::Figure {
        label: say!("hustle-heat-at", heat = heat),
        value: Value::Words(say!(
            "hustle-crowd-brief",
            percent = cheating.crowd_at(heat).0
        )),
        chance: Some(cheating.risk_at(heat).ratio().to_f64()),
        marked: after == Some(heat),
    };
    let mut rows: Vec<_> = (cheating.safe_heat + 1..=cheating.most_heat)
        .map(row)
        .collect();
    let heading = if rows.is_empty() {
        say!("hustle-all-safe")
    } else {
        say!("hustle-risks-heading")
    };
    rows.insert(0, SheetRow::note(heading));
    rows
}

/// Best first. Dice and reels have the chance of each before any nudge.
pub fn shapes(tableau: &Tableau) -> Vec<SheetRow> {
    let Tableau {
        view, ref judge, ..
    } = *tableau;
    let set = tableau.venue().set();
    // Of a fourth die, which three score depends on the build.
    let is_of_three = set != PieceSet::Deck && tableau.top.is_some_and(|top| top.pieces.len() == 3);
    let odds = is_of_three.then(|| shape_odds(&view.build.kit, set, judge.book.rules));
    let current = tableau
        .preview
        .as_ref()
        .and_then(|preview| preview.appraisal.shape);
    let is_poker = tableau.venue() == Venue::Poker;
    let is_listed =
        |shape: &Shape| is_poker || SHAPES_OF_THREE.contains(shape) || current == Some(*shape);
    let singles_pay = tableau.venue() != Venue::Slots || judge.book.rules.has(Rule::SinglesPay);
    let heading = match odds {
        Some(_) => say!("hustle-shapes-with-odds"),
        None => say!("hustle-shapes-heading"),
    };
    let mut rows = vec![SheetRow::note(heading)];
    let worth = |shape| {
        view.content
            .numbers
            .base(shape, view.build.level(shape, &view.content))
    };
    let mut shapes: Vec<Shape> = Shape::ALL.iter().copied().filter(is_listed).collect();
    shapes.sort_by_key(|shape| worth(*shape).score());
    for shape in shapes.into_iter().rev() {
        let worth = worth(shape);
        let worth = match shape {
            Shape::Single if !singles_pay => "0".to_owned(),
            _ => format!("{}×{}", worth.chips, worth.mult),
        };
        rows.push(SheetRow::Figure {
            label: content::shape(shape),
            value: Value::Words(Phrase::verbatim(worth)),
            chance: odds
                .as_ref()
                .and_then(|odds| Some(odds.get(&shape)?.to_f64())),
            marked: current == Some(shape),
        });
    }
    rows.extend(bonuses(tableau));
    let point = Mult {
        hundredths: judge.point,
    }
    .to_string();
    rows.push(SheetRow::note(say!("hustle-point", worth = point)));
    if view.is_stale(tableau.venue()) && judge.book.get(Setting::StalePay) < 100 {
        let pay = judge.book.percent(Setting::StalePay).ratio();
        rows.push(SheetRow::Note(
            say!("hustle-stale", pay = pay),
            Ink::Loss.into(),
        ));
    }
    rows
}

/// What the table itself multiplies this round by, and what a double would cost.
fn bonuses(tableau: &Tableau) -> Vec<SheetRow> {
    let mut rows = Vec::new();
    for step in tableau.firing().steps {
        if let (Cause::Bonus(bonus), Gain::Times(hundredths)) = (step.cause, step.gain) {
            let times = Phrase::verbatim(format!("×{}", Mult { hundredths }));
            rows.push(SheetRow::new(content::bonus(bonus), Value::Words(times)));
        }
    }
    let view = tableau.view;
    if view.may(HustleVerb::Double) {
        let cost = view.cost_of_double(view.purse);
        let times = Mult {
            hundredths: view.content.numbers.bonuses.double,
        }
        .to_string();
        rows.push(SheetRow::note(say!(
            "hustle-double-terms",
            times = times,
            cost = cost
        )));
    }
    rows
}
