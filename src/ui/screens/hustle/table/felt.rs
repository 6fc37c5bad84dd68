//! Lays the table's screen out: the felt in the middle, and what there is room for beside it.

use ratatui::widgets::{Block, Padding};

use super::large_figure;
use super::outcome::OutcomeRows;
use super::pieces::PieceRow;
use super::reels::ReelWindow;
use super::score::ScoreRow;
use super::sheets;
use super::show::Beat;
use super::tableau::{Phase, Tableau};
use super::take::TakeAlone;
use crate::rules::modes::hustle::{HustleEvent, Venue};
use crate::rules::{Event, Won};
use crate::ui::art::caught::CaughtBanner;
use crate::ui::art::glow::Celebration;
use crate::ui::art::picture::Portrait;
use crate::ui::panels::fired;
use crate::ui::panels::hustle::BossPortrait;
use crate::ui::prelude::*;
use crate::ui::screens::hustle::gauge;
use crate::ui::screens::hustle::surround::{self, Surround};

pub struct Felt<'a> {
    pub tableau: &'a Tableau<'a>,
    pub table: Phrase,
    pub round: Phrase,
}

impl Felt<'_> {
    fn heat(&self) -> Line<'static> {
        let Tableau {
            judge,
            preview,
            phase,
            ..
        } = self.tableau;
        let after = preview
            .as_ref()
            .filter(|_| !matches!(phase, Phase::Between(_)) || self.tableau.is_caught());
        let after = after.map_or(0, |preview| preview.appraisal.heat);
        let mut line = Line::from(self.tableau.look().span(&say!("hustle-heat"), Ink::Dim));
        line.push_span(" ");
        line.extend(gauge::heat(&judge.book, after));
        line
    }

    fn take(&self, width: u16) -> Span<'static> {
        let view = self.tableau.view;
        let target = view.take_to_beat().filter(|target| *target > Won::ZERO);
        let record = view.record_to_break(view.purse, self.tableau.venue());
        let wordings = match (target, record) {
            (Some(target), _) => vec![
                say!("hustle-take-of", target = target),
                say!("hustle-take-under-brief", record = target),
            ],
            (None, Some(record)) if view.take() > record => vec![say!("hustle-take-record")],
            (None, Some(record)) => {
                vec![
                    say!("hustle-take-under", record = record),
                    say!("hustle-take-under-brief", record = record),
                ]
            }
            (None, None) => Vec::new(),
        };
        let look = self.tableau.look();
        let wordings = wordings.into_iter().chain([say!("hustle-take")]);
        let wordings = Vec::from_iter(wordings.map(|words| words.with("take", view.take())));
        let words = look.first_fitting(&wordings, width);
        Span::styled(words, Ink::Gold.bold())
    }

    /// The border, which holds the round, the heat, the notes and the take.
    fn border(&self, area: Rect) -> Block<'static> {
        let Tableau { scene, .. } = self.tableau;
        let spaced = |line: Line<'static>| {
            Line::from_iter([" ".into()].into_iter().chain(line).chain([" ".into()]))
        };
        let heat = spaced(self.heat());
        let take = spaced(self.take(area.width * 3 / 4).into());
        let title = say!(
            "hustle-dotted",
            first = self.table.clone(),
            second = self.round.clone()
        );
        let room = area.width.saturating_sub(heat.width() as u16 + 7);
        let title = scene.look.first_fitting(&[title, self.round.clone()], room);
        let notes = fired::notes(scene, area.width.saturating_sub(take.width() as u16 + 5));
        surround::border(scene, &Phrase::verbatim(title), area)
            .caption_top(heat.right_aligned())
            .caption_bottom(notes)
            .caption_bottom(take.right_aligned())
    }

    fn render_play(&self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let tableau = self.tableau;
        let is_reels = tableau.venue() == Venue::Slots;
        let score = match (area.width, area.height) {
            (..50, _) | (_, ..12) => 1,
            (_, ..15) if is_reels || tableau.look().is_plain() => 1,
            (_, ..15) => large_figure::HEIGHT,
            (_, ..17) if is_reels => large_figure::HEIGHT,
            (_, ..26) => large_figure::HEIGHT + 1,
            (_, 26..) => 2 * large_figure::HEIGHT,
        };
        // The reels need every row that they can get to be drawn in pixels.
        let is_tight = area.height < 8 || (is_reels && area.height == 12);
        let outcome = if is_tight { 1 } else { 2 };
        let gap = u16::from(area.height >= 19);
        let [pieces, score, outcome] = Layout::vertical([Fill(1), Length(score), Length(outcome)])
            .spacing(gap)
            .areas(area);
        buf.set_style(area, Ink::Text.on(Ink::Felt));
        if tableau.top.is_none() && tableau.night.rounds_played > 0 {
            TakeAlone(tableau).render(pieces.union(score), buf);
        } else if is_reels {
            ReelWindow(tableau).render(pieces, buf, clicks);
        } else {
            PieceRow(tableau).render(pieces, buf, clicks);
        }
        ScoreRow(tableau).render(score, buf);
        let is_chance_large = score.height > 1 && !tableau.look().is_plain();
        OutcomeRows {
            tableau,
            is_chance_large,
        }
        .render(outcome, buf, clicks);
        if let Some(glow) = tableau.scene.glow {
            Celebration {
                glow,
                look: tableau.look(),
            }
            .render(pieces, buf);
        }
        self.banner().render(pieces, buf);
    }

    fn banner(&self) -> Option<CaughtBanner> {
        let look = self.tableau.look();
        if self.tableau.is_caught() {
            return Some(CaughtBanner::caught(look));
        }
        let playing = self.tableau.scene.playing.as_ref()?;
        Some(match (self.tableau.phase, &playing.event) {
            (Phase::Scoring(show, Beat::Suspense), _) => {
                CaughtBanner::looking(show.preview.appraisal.risk, playing.timer, look)
            }
            (_, Event::Hustle(HustleEvent::ShowdownOver { is_won: true, .. })) => {
                CaughtBanner::saying("(× ) (× )", &say!("hustle-boss-beaten"), Ink::Gain, look)
            }
            (_, Event::Hustle(HustleEvent::ShowdownOver { .. })) => {
                CaughtBanner::saying("(^ ) (^ )", &say!("hustle-boss-missed"), Ink::Warn, look)
            }
            _ => return None,
        })
    }

    fn render_sheet(
        &self,
        sheet: &Sheet,
        has_portrait: bool,
        area: Rect,
        buf: &mut Buffer,
        clicks: &mut Clicks,
    ) {
        let Tableau { view, .. } = self.tableau;
        let look = self.tableau.look();
        let mut block =
            titled(look, &sheet.title, Ink::Border, area.width).padding(Padding::horizontal(1));
        let mut inside = block.inner(area);
        let table = SheetTable::new(&sheet.rows, look, inside.width);
        if table.height() > inside.height {
            let more = caption(
                look,
                &say!("panel-more", key = Hotkey::Notebook),
                Ink::Dim,
                area.width,
            );
            block = block.caption_bottom(more.right_aligned());
            clicks.add(area, Hotkey::Notebook.into());
        } else if has_portrait && table.height() + Portrait::SIZE.height <= inside.height {
            let [above, below] =
                Layout::vertical([Length(Portrait::SIZE.height), Fill(1)]).areas(inside);
            BossPortrait { view, look }
                .render(middle(above, Portrait::SIZE.width, above.height), buf);
            inside = below;
        }
        block.render(area, buf);
        table.render(inside, buf);
    }

    /// Draws the panels that fit beside the felt, and returns what is left for it.
    fn render_sides(&self, body: Rect, buf: &mut Buffer, clicks: &mut Clicks) -> Rect {
        let tableau = self.tableau;
        let (left, right) = match body.width {
            ..78 => return body,
            78..100 => (0, 26),
            100..118 => (0, 32),
            118..160 => (28, 27),
            160.. => (38, 34),
        };
        let [left, felt, right] =
            Layout::horizontal([Length(left), Fill(1), Length(right)]).areas(body);
        let is_showdown = tableau.view.is_showdown();
        let tonight = say!("hustle-tonight");
        if left.is_empty() {
            let room = right.inner(Margin::new(2, 1));
            let rows = sheets::all_in_one(tableau, room.as_size());
            self.render_sheet(&Sheet::new(tonight, rows), is_showdown, right, buf, clicks);
        } else {
            let mut rows = sheets::tonight(tableau);
            if !is_showdown {
                rows.extend(sheets::risks(tableau));
            }
            self.render_sheet(&Sheet::new(tonight, rows), is_showdown, left, buf, clicks);
            let shapes = Sheet::new(say!("hustle-shapes"), sheets::shapes(tableau));
            self.render_sheet(&shapes, false, right, buf, clicks);
        }
        felt
    }
}

impl StatefulWidget for Felt<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let tableau = self.tableau;
        let surround = Surround {
            pending: tableau.pending(),
            firing: tableau.firing(),
            ..Surround::new(tableau.scene, tableau.view, self.round.clone())
        };
        let body = surround.render(area, buf, clicks);
        if surround::is_boxed(body) {
            let felt = self.render_sides(body, buf, clicks);
            let block = self.border(felt);
            (&block).render(felt, buf);
            return self.render_play(block.inner(felt), buf, clicks);
        }
        let [play, stakes] = Layout::vertical([Fill(1), Length(1)]).areas(body);
        self.render_play(play, buf, clicks);
        let stakes = stakes.inner(Margin::new(1, 0));
        let heat = self.heat();
        let take = self.take(stakes.width.saturating_sub(heat.width() as u16 + 1));
        Label::new(justify(heat, take, stakes.width)).render(stakes, buf);
    }
}
