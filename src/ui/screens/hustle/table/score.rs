//! The shape, its chips × mult, and what that pays.

use super::large_figure::{self, LargeFigure};
use super::show::Beat;
use super::tableau::{Phase, Tableau};
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::judge::{Preview, total};
use crate::rules::scoring::{Gain, Shape, Tally};
use crate::rules::{Percent, Won};
use crate::text::figures::{self, Figure};
use crate::text::hustle::content;
use crate::text::names;
use crate::ui::art::figures::{Emphasis, FigureBox, Quantity};
use crate::ui::prelude::*;

/// Between the words and the large figure.
const GAP: u16 = 2;

pub struct ScoreRow<'a>(pub &'a Tableau<'a>);

/// The figures as far as they have been added up.
struct Sums {
    tally: Tally,
    crowd: Percent,
    /// `None` while they are still climbing.
    pays: Option<Won>,
}

impl ScoreRow<'_> {
    fn sums(&self, preview: &Preview) -> Option<Sums> {
        let appraisal = preview.appraisal;
        let climbing = |tally| Sums {
            tally,
            crowd: Percent::ZERO,
            pays: None,
        };
        let round = preview.round.as_ref().filter(|_| !self.0.is_lost())?;
        Some(match self.0.phase {
            Phase::Scoring(_, Beat::Shape) => climbing(round.base),
            Phase::Scoring(_, Beat::Step(index)) => climbing(preview.steps[index].tally),
            _ => Sums {
                tally: appraisal.tally,
                crowd: appraisal.crowd,
                pays: Some(appraisal.pays),
            },
        })
    }

    /// What the pieces make, in full and briefly.
    fn names(&self, preview: &Preview) -> [Phrase; 2] {
        let round = preview.round.as_ref().filter(|_| !self.0.is_lost());
        let shape = round.map_or(say!("hustle-nothing"), |round| content::shape(round.shape));
        if self.0.venue() == Venue::Blackjack {
            let hand = names::blackjack_total(total(preview.lying.iter().map(|card| card.piece)));
            return [
                say!("hustle-dotted", first = hand.clone(), second = shape),
                hand,
            ];
        }
        if self.0.venue() == Venue::Wolnam && preview.appraisal.shape == Some(Shape::Run) {
            return [say!("hustle-between", shape = shape.clone()), shape];
        }
        match preview.lines.len() {
            lines @ 2.. => [(); 2].map(|()| say!("hustle-lines", count = lines)),
            _ => [shape.clone(), shape],
        }
    }

    fn boxes(&self, tally: Tally) -> [FigureBox<'_>; 2] {
        let gain = self.0.firing().current().map(|step| step.gain);
        let emphasis = |is_lit| {
            if is_lit {
                Emphasis::Lit
            } else {
                Emphasis::Normal
            }
        };
        let is_chips = matches!(gain, Some(Gain::Chips(_)));
        let look = self.0.look();
        [
            FigureBox::new(Quantity::Chips(tally.chips), emphasis(is_chips), look),
            FigureBox::new(
                Quantity::Mult(tally.mult),
                emphasis(gain.is_some() && !is_chips),
                look,
            ),
        ]
    }

    fn pays(&self, sums: &Sums, width: u16) -> Span<'static> {
        let pays = sums
            .pays
            .map(|pays| Figure::won(pays).within(self.0.look().lang, width.into()));
        Span::styled(pays.unwrap_or_default(), Ink::Gold.bold())
    }

    /// The fullest form that fits.
    fn line(&self, [name, brief]: [Phrase; 2], sums: &Sums, width: u16) -> Line<'static> {
        let look = self.0.look();
        let [chips, mult] = self.boxes(sums.tally);
        let form = |name: Option<&Phrase>, crowd: Phrase, digits: u16, pad: &str| {
            let mut line = Line::from_iter(
                name.map(|name| Span::styled(look.words(name) + " ", Ink::Text.bold())),
            );
            line.extend([chips.span(digits, pad), "×".into(), mult.span(digits, pad)]);
            if sums.crowd > Percent::ZERO {
                line.push_span(
                    format!(" {}", look.words(&crowd.with("percent", sums.crowd.0))).fg(Ink::Warn),
                );
            }
            if sums.pays.is_some() {
                line.extend([" = ".fg(Ink::Dim), self.pays(sums, digits + 6)]);
            }
            line
        };
        let shortest = form(None, say!("hustle-crowd-brief"), 6, "");
        let forms = [
            form(Some(&name), say!("hustle-crowd"), 9, " "),
            form(Some(&name), say!("hustle-crowd-brief"), 9, " "),
            form(Some(&brief), say!("hustle-crowd-brief"), 6, ""),
        ];
        forms
            .into_iter()
            .find(|form| form.width() <= width.into())
            .unwrap_or(shortest)
    }

    /// While they climb, the chips and the mult are the largest thing.
    fn render_boxes(&self, name: &Phrase, tally: Tally, area: Rect, buf: &mut Buffer) {
        let width = (area.width / 3).min(34);
        let widths = [Fill(1), Length(width), Length(3), Length(width), Length(1)];
        let [left, chips, sign, mult, _] = Layout::horizontal(widths).areas(area);
        for (figure, place) in self.boxes(tally).into_iter().zip([chips, mult]) {
            figure.render(place, buf);
        }
        Label::centered(Span::styled("×", Ink::Text.bold())).render(middle(sign, 3, 1), buf);
        let left = left.inner(Margin::new(1, 0));
        let name = self.0.look().lines(name, left.width, Ink::Text.bold());
        let rows = name.len() as u16;
        Lines(name.into_iter().map(Line::right_aligned).collect())
            .render(middle(left, left.width, rows), buf);
    }

    /// How the payout is come by: the shape, its chips × mult, and what the crowd adds.
    fn working(&self, name: &Phrase, sums: &Sums, pad: &str) -> Vec<Line<'static>> {
        let look = self.0.look();
        let [chips, mult] = self.boxes(sums.tally);
        let crowd = say!("hustle-crowd", percent = sums.crowd.0);
        let mut lines = vec![
            look.span(name, Ink::Text.bold()).into(),
            Line::from_iter([chips.span(7, pad), "×".into(), mult.span(7, pad)]),
        ];
        lines.extend((sums.crowd > Percent::ZERO).then(|| look.span(&crowd, Ink::Warn).into()));
        lines
    }

    /// Draws `figure` large, with `words` before it. `None` if there is no room for that.
    fn render_large(
        &self,
        words: Vec<Line<'static>>,
        figure: &str,
        ink: Ink,
        area: Rect,
        buf: &mut Buffer,
    ) -> Option<()> {
        let look = self.0.look();
        // A row to spare goes above, to keep it clear of the pieces' labels.
        let rows = [Length(area.height % large_figure::HEIGHT), Fill(1)];
        let [_, area] = Layout::vertical(rows).areas(area);
        let least = words.iter().map(Line::width).max()? as u16;
        let room = Size::new(area.width.checked_sub(least + GAP + 1)?, area.height);
        let figure = LargeFigure::fitting(figure, ink, room, look).filter(|_| !look.is_plain())?;
        // The figure begins in the same column while it can, so that a nudge moves only digits.
        let most = area.width - figure.width() - GAP - 1;
        let widths = [(area.width * 2 / 5).clamp(least, most), figure.width()];
        let [left, right] = Layout::horizontal(widths).spacing(GAP).areas(area);
        let left = middle(left, left.width, words.len() as u16);
        Lines(words.into_iter().map(Line::right_aligned).collect()).render(left, buf);
        figure.render(right, buf);
        Some(())
    }

    /// With two posts picked, the chance that the next card falls between them.
    fn render_chance(&self, area: Rect, buf: &mut Buffer) -> Option<()> {
        let look = self.0.look();
        let odds = self.0.view.post_odds(self.0.draft.picks)?;
        let times = say!("hustle-between-times", times = odds.times.to_string());
        let words = vec![
            look.span(&say!("hustle-falls-between"), Ink::Text.bold())
                .into(),
            look.span(&times, Ink::Text).into(),
        ];
        self.render_large(
            words,
            &figures::percent(odds.between.to_f64()),
            Ink::Text,
            area,
            buf,
        )
    }

    /// At blackjack, what a hand that does not score comes to is what there is to know.
    fn render_nothing(&self, name: &Phrase, preview: &Preview, area: Rect, buf: &mut Buffer) {
        let look = self.0.look();
        if self.0.venue() == Venue::Blackjack && self.0.is_choosing() {
            let points = total(preview.lying.iter().map(|card| card.piece)).points();
            let words = vec![look.span(&say!("hustle-nothing"), Ink::Loss.bold()).into()];
            if self
                .render_large(words, &points.to_string(), Ink::Loss, area, buf)
                .is_some()
            {
                return;
            }
        }
        Words::centered(look, name, Ink::Dim.bold()).render(middle(area, area.width, 1), buf);
    }

    /// Rounded, if it is too long to be drawn large in full.
    fn render_payout(
        &self,
        names: &[Phrase; 2],
        sums: &Sums,
        pays: Won,
        area: Rect,
        buf: &mut Buffer,
    ) -> Option<()> {
        let lang = self.0.look().lang;
        let pays = Figure::won(pays);
        let [name, brief] = names;
        for pays in [pays.exact(lang), pays.scaled(lang, 4)] {
            for (name, pad) in [(name, " "), (name, ""), (brief, "")] {
                let working = self.working(name, sums, pad);
                if self
                    .render_large(working, &pays, Ink::Gold, area, buf)
                    .is_some()
                {
                    return Some(());
                }
            }
        }
        None
    }

    fn render_sums(&self, names: [Phrase; 2], sums: &Sums, area: Rect, buf: &mut Buffer) {
        let drawn = match sums.pays {
            _ if area.height == 1 => None,
            None => return self.render_boxes(&names[0], sums.tally, area, buf),
            Some(pays) => self.render_payout(&names, sums, pays, area, buf),
        };
        if drawn.is_none() {
            let line = self.line(names, sums, area.width);
            Label::centered(line).render(middle(area, area.width, 1), buf);
        }
    }
}

impl Widget for ScoreRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(preview) = &self.0.preview else {
            if self.0.is_choosing() {
                self.render_chance(area, buf);
            }
            return;
        };
        let names = self.names(preview);
        match self.sums(preview) {
            Some(sums) => self.render_sums(names, &sums, area, buf),
            None => self.render_nothing(&names[0], preview, area, buf),
        }
    }
}
