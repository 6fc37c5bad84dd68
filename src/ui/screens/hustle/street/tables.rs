//! The tables, each with its heat, its record and its remarks.

use super::remarks::{Remark, remarks};
use crate::rules::action::{HustleAction, HustleVerb};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::Setting;
use crate::text::abilities::sentences;
use crate::text::hustle::help;
use crate::text::{figures, names};
use crate::ui::panels::hustle::showdown_words;
use crate::ui::prelude::*;
use crate::ui::screens::hustle::gauge;

const NAME_WIDTH: u16 = 16;
/// The remarks are told in full in a list this wide.
const ROOMY: u16 = 56;
/// The records have a column in one this wide.
const WIDE: u16 = 70;
/// The most rows that one remark is given.
const LONGEST_REMARK: u16 = 3;
const NOTE: u16 = 2;

/// Each one's `about` tells all that there is to know of it.
pub fn items(view: &HustleView) -> Vec<MenuItem> {
    let item = |(venue, digit): (&Venue, char)| {
        let table = venue.table();
        let remarks = remarks(view, *venue).into_iter();
        let mut all: Vec<_> = remarks.map(|remark| remark.full).collect();
        if all.is_empty() {
            all.push(summary(*venue));
        }
        let record = view.record(*venue).filter(|_| !view.is_showdown());
        all.extend(record.map(|it| say!("hustle-record-here", record = it)));
        MenuItem::new(names::table(table), HustleAction::Sit(table).into())
            .key(digit)
            .about(sentences(all))
            .unless(view.check_seat(*venue).err())
    };
    view.venues().iter().zip('1'..).map(item).collect()
}

fn summary(venue: Venue) -> Phrase {
    Phrase::of("hustle-about", venue.table().name())
}

/// What is said under the list until a table is pointed at.
fn default_note(view: &HustleView, length: RemarkLength) -> (Phrase, Ink) {
    match view.short_of_the_book() {
        Some(short) if view.may(HustleVerb::Skip) => {
            (say!("hustle-street-free", amount = short), Ink::Gold)
        }
        None if view.may(HustleVerb::Raise) => {
            (help::raise(say!("hustle-street-covered"), view), Ink::Gold)
        }
        _ if view.owed_to_baek().is_some() => (showdown_words(view).twist, Ink::Text),
        _ if view.is_showdown() && matches!(length, RemarkLength::Briefly) => {
            (showdown_words(view).twist, Ink::Warn)
        }
        _ => {
            let safe = view.book().get(Setting::SafeHeat);
            (say!("hustle-street-note", safe = safe), Ink::Dim)
        }
    }
}

/// How much is said of each remark. Every table is told in the same way.
#[derive(Clone, Copy)]
enum RemarkLength {
    /// In at most this many rows.
    Rows(u16),
    /// A word or two, and a table's remarks on one row.
    Briefly,
}

fn heat(view: &HustleView, venue: Venue) -> Line<'static> {
    gauge::heat(&view.rulebook_at(view.purse, venue), 0)
}

/// A record counts only on a working night.
fn record(view: &HustleView, venue: Venue, look: &Look) -> Option<String> {
    let record = view.record(venue)?;
    (!view.is_showdown()).then(|| figures::won(look.lang, record))
}

pub struct TableList<'a> {
    view: &'a HustleView,
    menu: LateMenu,
    look: &'a Look,
    heat_width: u16,
    record_width: u16,
}

impl<'a> TableList<'a> {
    pub fn new(view: &'a HustleView, menu: LateMenu, look: &'a Look) -> Self {
        let venues = || view.venues().iter().copied();
        let heading = columns(&look.words(&say!("hustle-heat")));
        let heats = venues().map(|it| heat(view, it).width() as u16);
        let heat_width = heats.fold(heading, u16::max) + 1;
        let heading = columns(&look.words(&say!("hustle-record-heading")));
        let records = venues().filter_map(|it| record(view, it, look));
        let record_width = records.map(|it| columns(&it).max(heading) + 2).max();
        Self {
            view,
            menu,
            look,
            heat_width,
            record_width: record_width.unwrap_or(0),
        }
    }

    /// The rows that it would like at this width.
    pub fn height(&self, width: u16) -> u16 {
        if width < ROOMY {
            return self.view.venues().len() as u16 + NOTE + 1;
        }
        1 + self.rows(RemarkLength::Rows(LONGEST_REMARK), width) + NOTE
    }

    /// The name, the heat, the record and the remarks.
    fn columns(&self, row: Rect) -> [Rect; 4] {
        let has_records = row.width >= WIDE;
        Layout::horizontal([
            Length(NAME_WIDTH),
            Length(self.heat_width),
            Length(if has_records { self.record_width } else { 0 }),
            Fill(1),
        ])
        .areas(row)
    }

    /// Those of a table that can be played, each with the rows that it needs at `width`.
    fn measured(&self, venue: Venue, width: u16) -> Vec<(Remark, u16)> {
        if self.view.check_seat(venue).is_err() {
            return Vec::new();
        }
        let [.., place] = self.columns(Rect::new(0, 0, width, 1));
        let measure = |remark: Remark| {
            let rows = self.look.height(&remark.full, place.width);
            (remark, rows)
        };
        remarks(self.view, venue).into_iter().map(measure).collect()
    }

    fn rows_of(&self, venue: Venue, length: RemarkLength, width: u16) -> u16 {
        let RemarkLength::Rows(most) = length else {
            return 1;
        };
        let remarks = self.measured(venue, width);
        let rows: u16 = remarks.iter().map(|(_, rows)| most.min(*rows)).sum();
        rows.max(1)
    }

    fn rows(&self, length: RemarkLength, width: u16) -> u16 {
        let venues = self.view.venues().iter();
        venues.map(|it| self.rows_of(*it, length, width)).sum()
    }

    /// The fullest that fits.
    fn length(&self, room: Size) -> RemarkLength {
        let mut lengths = (1..=LONGEST_REMARK).rev().map(RemarkLength::Rows);
        let fitting = lengths.find(|it| self.rows(*it, room.width) <= room.height);
        fitting
            .filter(|_| room.width >= ROOMY)
            .unwrap_or(RemarkLength::Briefly)
    }

    /// Of the table under the cursor, what its row has not told.
    fn note(&self, items: &[MenuItem], length: RemarkLength, width: u16) -> Option<(Phrase, Ink)> {
        let at = self.menu.index(items)?;
        let venue = self.view.venues()[at];
        let remarks = self.measured(venue, width);
        let is_told = match length {
            RemarkLength::Rows(most) => remarks.iter().all(|(_, rows)| *rows <= most),
            RemarkLength::Briefly => false,
        };
        if is_told && items[at].command.is_ok() {
            return Some((summary(venue), Ink::Dim));
        }
        items[at].note().map(|(words, ink)| (words.clone(), ink))
    }

    fn render_headings(&self, area: Rect, buf: &mut Buffer) {
        let [_, heat, record, _] = self.columns(area);
        Words::new(self.look, &say!("hustle-heat"), Ink::Dim).render(heat, buf);
        if !record.is_empty() {
            let heading = self.look.words(&say!("hustle-record-heading")) + " ";
            Label::right(heading.fg(Ink::Dim)).render(record, buf);
        }
    }

    /// A word for each if those fit, or else a mark for each.
    fn brief_line(&self, venue: Venue, width: u16) -> Line<'static> {
        let remarks = remarks(self.view, venue);
        let word = |remark: &Remark| (self.look.words(&remark.brief) + " ").fg(remark.ink);
        let words = Line::from_iter(remarks.iter().map(word));
        if words.width() <= width.into() {
            return words;
        }
        Line::from_iter(remarks.iter().map(|remark| "◆".fg(remark.ink)))
    }

    fn render_table(&self, venue: Venue, length: RemarkLength, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let [_, gauge, best, mut rest] = self.columns(area);
        if self.view.check_seat(venue).is_err() {
            let why = if self.view.played_today.contains(&venue) {
                say!("hustle-played")
            } else {
                say!("hustle-closed")
            };
            return Label::new(look.span(&why, Ink::Dim)).render(gauge.union(rest), buf);
        }
        Label::new(heat(self.view, venue)).render(gauge, buf);
        if let Some(amount) = record(self.view, venue, look).filter(|_| !best.is_empty()) {
            Label::right((amount + " ").fg(Ink::Dim)).render(best, buf);
        }
        let RemarkLength::Rows(most) = length else {
            return Label::new(self.brief_line(venue, rest.width)).render(rest, buf);
        };
        for (remark, rows) in self.measured(venue, area.width) {
            let [own, below] = Layout::vertical([Length(rows.min(most)), Fill(1)]).areas(rest);
            Clipped::new(look, &remark.full, remark.ink).render(own, buf);
            rest = below;
        }
    }
}

impl StatefulWidget for TableList<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self {
            view, menu, look, ..
        } = self;
        let items = items(view);
        let pointed = menu.index(&items);
        let width = area.width;
        let length = self.length(Size::new(width, area.height.saturating_sub(NOTE)));
        let rows = self.rows(length, width);
        let note = self.note(&items, length, width);
        let default_note = default_note(view, length);
        let least_note = look.height(&default_note.0, width.saturating_sub(2));
        let (words, ink) = note.unwrap_or(default_note);

        // A long note takes the list's rows, and the list keeps its cursor in view.
        let headings = u16::from(area.height > rows + least_note && width >= ROOMY);
        let mut below = area.height.saturating_sub(headings + rows);
        if pointed.is_some() {
            let needed = look.height(&words, width.saturating_sub(2));
            below = below.max(needed).min(area.height - headings - 1);
        }
        let heights = [Length(headings), Fill(1), Length(below)];
        let [top, mut list, below] = Layout::vertical(heights).areas(area);
        if !top.is_empty() {
            self.render_headings(top, buf);
        }
        Clipped::new(look, &words, ink).render(below.inner(Margin::new(1, 0)), buf);

        let heights = view.venues().iter();
        let heights: Vec<u16> = heights.map(|it| self.rows_of(*it, length, width)).collect();
        let cursor = pointed.unwrap_or(0);
        let shows_cursor = |first: &usize| {
            let rows: u16 = heights[*first..=cursor].iter().sum();
            rows <= list.height
        };
        let first = (0..cursor).find(shows_cursor).unwrap_or(cursor);
        for (at, venue) in view.venues().iter().enumerate().skip(first) {
            let [own, rest] = Layout::vertical([Length(heights[at]), Fill(1)]).areas(list);
            if own.is_empty() {
                break;
            }
            Label::new(items[at].line(look, pointed == Some(at), false)).render(own, buf);
            self.render_table(*venue, length, own, buf);
            clicks.add(own, Key::Item(at));
            list = rest;
        }
    }
}
