//! How the round stands: its score against its goal, and the plays and discards that are left.

use super::playback::ScoringMoment;
use crate::rules::nudge::Nudges;
use crate::rules::tables::poker::PokerView;
use crate::ui::art::figures::points;
use crate::ui::art::font;
use crate::ui::prelude::*;
use crate::ui::screens::buy_in::BuyIn;

#[derive(Clone, Copy)]
pub struct RoundScore {
    /// It counts up as a play is banked.
    pub score: u64,
    /// The target; or in a round for prizes, the lowest score that earns one not yet earned.
    pub goal: u64,
}

impl RoundScore {
    pub fn new(view: &PokerView, buy_in: &BuyIn, scene: &Scene) -> Self {
        let banked = ScoringMoment::now(scene).and_then(|moment| moment.banked);
        let score = view.score.saturating_add(banked.unwrap_or(0));
        let prizes = buy_in.prizes(scene, Nudges::NONE);
        let wins = prizes.map(|prizes| prizes.wins).unwrap_or_default();
        let next = wins.iter().find(|prize| prize.goal > score).or(wins.last());
        let goal = next.map_or(view.target, |prize| prize.goal);
        Self { score, goal }
    }

    /// `120/300`
    pub fn phrase(self) -> Phrase {
        Phrase::verbatim(points(self.score, 9) + "/" + &points(self.goal, 9))
    }

    fn level(self, added: u64) -> Level {
        let score = self.score.saturating_add(added);
        let is_enough = score >= self.goal;
        let ink = if is_enough { Ink::Gain } else { Ink::Gold };
        Level(score as f64 / self.goal.max(1) as f64, ink)
    }
}

/// `Plays 4  Discards 3`
pub fn counters(view: &PokerView, look: &Look) -> Line<'static> {
    let figure = |count: u8| {
        let ink = if count > 0 { Ink::Gold } else { Ink::Loss };
        Span::styled(format!(" {count}"), ink.bold())
    };
    let plays = look.span(&say!("poker-plays"), Ink::Dim);
    let discards = look.span(&say!("poker-discards"), Ink::Dim);
    plays + figure(view.plays) + Span::raw("  ") + discards + figure(view.discards)
}

pub struct ScoreBar<'a> {
    pub progress: RoundScore,
    /// What the chosen cards would add.
    pub preview: u64,
    pub view: &'a PokerView,
    pub look: &'a Look,
}

impl ScoreBar<'_> {
    /// The score and then the goal, in pixels, at the two ends of `area`.
    fn render_large_figure(&self, area: Rect, buf: &mut Buffer) {
        let mut pixels = Pixels::covering(area);
        let score = self.progress.score.to_string();
        let goal = self.progress.goal.to_string();
        let both = font::width(&score) + font::width(&goal) + font::SMALL_HEIGHT;
        let scale = (pixels.height / font::SMALL_HEIGHT).min(pixels.width / both);
        let y = pixels.height - font::SMALL_HEIGHT * scale - 1;
        let right = pixels.width - font::width(&goal) * scale;
        font::write(&mut pixels, &score, 0, y, scale, Ink::Gold);
        font::write(&mut pixels, &goal, right, y, scale, Ink::Dim);
        PixelArt::new(&pixels, self.look).render(area, buf);
    }
}

impl Widget for ScoreBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [above, area] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        if !above.is_empty() && !self.look.is_plain() {
            self.render_large_figure(above, buf);
        }
        let counters = counters(self.view, self.look);
        let counters_width = counters.width() as u16 + 2;
        let figure = self.look.span(&self.progress.phrase(), Ink::Text.bold());
        // The figure is shown whole or not at all: the bar needs some room too.
        let mut figure_width = figure.width() as u16;
        if figure_width + 6 + counters_width > area.width {
            figure_width = 0;
        }
        let widths = [Length(figure_width), Fill(1), Length(counters_width)];
        let [left, between, right] = Layout::horizontal(widths).areas(area);
        let bar = ProgressBar {
            done: self.progress.level(0),
            within_reach: self.progress.level(self.preview),
        };
        figure.render(left, buf);
        bar.render(between, buf);
        Label::right(counters).render(right, buf);
    }
}
