//! The tables, each with its heat and whatever else makes tonight different there.

use crate::rules::action::{HustleAction, HustleVerb};
use crate::rules::modes::hustle::state::Showdown;
use crate::rules::modes::hustle::{ByVenue, HustleView, Venue};
use crate::rules::scoring::Setting;
use crate::text::abilities::sentences;
use crate::text::hustle::{content, help};
use crate::text::names;
use crate::ui::panels::hustle::showdown_words;
use crate::ui::prelude::*;
use crate::ui::screens::hustle::gauge;

const NAME_WIDTH: u16 = 16;
/// The records have a column in a list this wide.
const WIDE: u16 = 70;
const RECORD_WIDTH: u16 = 14;

/// Each one's `about` tells all that there is to know of it.
pub fn items(view: &HustleView) -> Vec<MenuItem> {
    let item = |(venue, digit): (&Venue, char)| {
        let table = venue.table();
        let mut all: Vec<_> = remarks(view, *venue)
            .into_iter()
            .map(|remark| remark.full)
            .collect();
        if all.is_empty() {
            all.push(Phrase::of("hustle-about", table.name()));
        }
        all.extend(
            view.record(*venue)
                .map(|it| say!("hustle-record-here", record = it)),
        );
        MenuItem::new(names::table(table), HustleAction::Sit(table).into())
            .key(digit)
            .about(sentences(all))
            .unless(view.check_seat(*venue).err())
    };
    view.venues().iter().zip('1'..).map(item).collect()
}

/// Something to know about a table, at two lengths.
struct Remark {
    brief: Phrase,
    full: Phrase,
    ink: Ink,
}

fn remarks(view: &HustleView, venue: Venue) -> Vec<Remark> {
    let mut remarks = Vec::new();
    let showdown = &view.stretch.showdown;
    if let Some(boss) = showdown.twist_at(venue) {
        let boss = content::boss(boss, &view.content);
        let day = view.stretch.last_day();
        let (brief, full) = match showdown {
            Showdown::Baek { .. } if view.is_showdown() => (say!("hustle-twist"), boss.does),
            Showdown::Baek { .. } => (
                say!("hustle-twist-on", day = day),
                say!("hustle-twist-coming", day = day, does = boss.does),
            ),
            Showdown::Boss { .. } => (
                say!("hustle-boss-on", day = day),
                say!(
                    "hustle-boss-coming",
                    day = day,
                    name = boss.name,
                    does = boss.does
                ),
            ),
        };
        remarks.push(Remark {
            brief,
            full,
            ink: Ink::Warn,
        });
    }
    if view.is_stale(venue) {
        let pay = view
            .rulebook_at(view.purse, venue)
            .percent(Setting::StalePay)
            .ratio();
        remarks.extend((pay.to_f64() < 1.0).then(|| Remark {
            brief: say!("hustle-stale-brief", pay = pay),
            full: say!("hustle-stale", pay = pay),
            ink: Ink::Loss,
        }));
    }
    if let Some(id) = view.jobs[venue] {
        let job = &view.content.jobs[id];
        let reward = content::job_reward(job);
        remarks.push(Remark {
            brief: say!("hustle-job-brief", reward = reward.clone()),
            full: say!(
                "hustle-job-full",
                reward = reward,
                goal = content::job_goal(job)
            ),
            ink: Ink::Gold,
        });
    }
    remarks
}

/// What is said under the list until a table is pointed at.
fn invitation(view: &HustleView) -> (Phrase, Ink) {
    match view.short_of_the_book() {
        Some(short) if view.may(HustleVerb::Skip) => {
            (say!("hustle-street-free", amount = short), Ink::Gold)
        }
        Some(_) => (showdown_words(view).twist, Ink::Dim),
        None if view.may(HustleVerb::Raise) => {
            (help::raise(say!("hustle-street-covered"), view), Ink::Gold)
        }
        None if view.is_showdown() => (showdown_words(view).twist, Ink::Warn),
        None => (say!("hustle-street-note"), Ink::Dim),
    }
}

pub struct TableList<'a> {
    pub view: &'a HustleView,
    pub menu: LateMenu,
    pub look: &'a Look,
}

impl TableList<'_> {
    /// With the rows for a note, in a body of this size.
    pub fn height(&self, body: Rect) -> u16 {
        let note = match (body.width, body.height) {
            (..76, _) => 3,
            (_, ..15) => 1,
            (..110, 18..) => 3,
            (_, 15..) => 2,
        };
        self.view.venues().len() as u16 + note
    }

    /// The last remark in full if that fits, or else all of them briefly, or else a mark for each.
    fn remark_line(&self, venue: Venue, width: u16) -> Line<'static> {
        let remarks = remarks(self.view, venue);
        let line = |words: &dyn Fn(usize, &Remark) -> String| {
            let spans = remarks.iter().enumerate();
            Line::from_iter(
                spans.map(|(at, remark)| format!("{} ", words(at, remark)).fg(remark.ink)),
            )
        };
        let brief = |remark: &Remark| self.look.words(&remark.brief) + " ";
        let forms = [
            line(&|at, remark| {
                if at + 1 == remarks.len() {
                    self.look.words(&remark.full)
                } else {
                    brief(remark)
                }
            }),
            line(&|_, remark| brief(remark)),
            line(&|_, remark| {
                self.look
                    .words(&remark.brief)
                    .split([' ', ':'])
                    .take(1)
                    .collect()
            }),
            line(&|_, _| "◆".to_owned()),
        ];
        forms
            .into_iter()
            .find(|form| form.width() <= width.into())
            .unwrap_or_default()
    }
}

impl StatefulWidget for TableList<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { view, menu, look } = self;
        let items = items(view);
        let (invitation, ink) = invitation(view);
        let (words, ink) = menu
            .current(&items)
            .and_then(MenuItem::note)
            .unwrap_or((&invitation, ink));
        // A long note takes the list's rows, and the list keeps its cursor in view.
        let spare = area.height.saturating_sub(items.len() as u16);
        let needed = look.height(words, area.width.saturating_sub(2));
        let rows = if menu.0.is_some() {
            needed.max(spare)
        } else {
            spare
        };
        let [list, note] =
            Layout::vertical([Fill(1), Length(rows.min(area.height - 1))]).areas(area);
        let is_wide = area.width >= WIDE;
        let record = |venue: Venue| {
            let record = view.record(venue).filter(|_| is_wide)?;
            let words = say!("hustle-record-brief", record = record);
            Some(look.fitted(&words, RECORD_WIDTH) + " ")
        };
        let records = ByVenue(Venue::ALL.map(|venue| record(venue).unwrap_or_default()));
        let record_width = records.0.iter().map(|it| columns(it)).max().unwrap_or(0);
        let heats = ByVenue(Venue::ALL.map(|it| gauge::heat(&view.rulebook_at(view.purse, it), 0)));
        let heat_width = heats.0.iter().map(Line::width).max().unwrap_or(0) as u16;
        let hidden = (menu.index(&items).unwrap_or(0) + 1).saturating_sub(list.height.into());
        for (row, (at, venue)) in list
            .rows()
            .zip(view.venues().iter().enumerate().skip(hidden))
        {
            let widths = [
                Length(NAME_WIDTH),
                Length(heat_width + 1),
                Length(record_width),
                Fill(1),
            ];
            let [name, gauge, best, rest] = Layout::horizontal(widths).areas(row);
            Label::new(items[at].line(look, menu.index(&items) == Some(at), false))
                .render(name, buf);
            Label::new(heats[*venue].clone()).render(gauge, buf);
            Label::new(records[*venue].as_str().fg(Ink::Dim)).render(best, buf);
            if items[at].command.is_ok() {
                Label::new(self.remark_line(*venue, rest.width)).render(rest, buf);
            } else {
                Label::new(look.span(&say!("hustle-closed"), Ink::Dim)).render(rest, buf);
            }
            clicks.add(row, Key::Item(at));
        }
        Clipped::new(look, words, ink).render(note.inner(Margin::new(1, 0)), buf);
    }
}
