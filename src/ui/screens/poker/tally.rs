//! The middle of the table: chips times mult, or a score, as large as the room allows.

use crate::rules::scoring::Gain;
use crate::rules::scoring::{Mult, Tally};
use crate::ui::art::card_table::EmptyPlace;
use crate::ui::art::figures::{Emphasis, FigureBox, Quantity, points};
use crate::ui::prelude::*;

/// From this height there is room for a title with boxes under it.
const BOXED_HEIGHT: u16 = 4;

/// What the panel shows with its title.
#[derive(Clone, Copy)]
pub enum TallyState {
    /// Empty boxes, as no card is chosen.
    Idle,
    /// The title alone.
    News,
    /// A play's tally, and the score that it comes to.
    Sum(Tally, u64),
    /// A tally that is being counted up, and what has just been added to it.
    Counting(Tally, Option<Gain>),
    Total(u64),
}

pub struct TallyPanel<'a> {
    pub title: Phrase,
    pub shows: TallyState,
    pub look: &'a Look,
}

impl TallyPanel<'_> {
    /// The chips and the mult.
    fn figures(&self, tally: Tally) -> [FigureBox<'_>; 2] {
        use Emphasis::{Idle, Lit, Normal};
        let (chips, mult) = match self.shows {
            TallyState::Idle => (Idle, Idle),
            TallyState::Counting(_, Some(Gain::Chips(_))) => (Lit, Normal),
            TallyState::Counting(_, Some(Gain::Mult(_) | Gain::Times(_))) => (Normal, Lit),
            _ => (Normal, Normal),
        };
        [
            FigureBox::new(Quantity::Chips(tally.chips), chips, self.look),
            FigureBox::new(Quantity::Mult(tally.mult), mult, self.look),
        ]
    }

    /// `line`, followed by the score in `width` columns if that is known.
    fn with_score(&self, line: Line<'static>, width: u16, pad: &str) -> Line<'static> {
        let TallyState::Sum(_, score) = self.shows else {
            return line;
        };
        let score = FigureBox::new(Quantity::Score(score), Emphasis::Normal, self.look);
        line + format!("{pad}={pad}").fg(Ink::Text) + score.span(width, pad)
    }

    /// Chips × mult = score. The last box stays empty until the score is known.
    fn render_boxes(&self, tally: Tally, area: Rect, buf: &mut Buffer) {
        let sign = if area.width >= 48 { 3 } else { 1 };
        let width = (area.width.saturating_sub(2 * sign + 2) / 3).min(area.height * 4 + 4);
        let row = middle(area, 3 * width + 2 * sign, area.height);
        let layout = Layout::horizontal([width, sign, width, sign, width]);
        let [left, times, between, equals, right] = layout.areas(row);
        let [chips, mult] = self.figures(tally).map(FigureBox::bare_if_low);
        chips.render(left, buf);
        Span::styled("×", Ink::Text.bold()).render(middle(times, 1, 1), buf);
        mult.render(between, buf);
        Span::styled("=", Ink::Text.bold()).render(middle(equals, 1, 1), buf);
        if let TallyState::Sum(_, score) = self.shows {
            let score = FigureBox::new(Quantity::Score(score), Emphasis::Normal, self.look);
            score.bare_if_low().render(right, buf);
        } else {
            EmptyPlace.render(right, buf);
        }
    }

    /// `Pair  20 × 2 = 40`, with the title on a row of its own if there are two.
    fn render_as_text(&self, tally: Tally, mut area: Rect, buf: &mut Buffer) {
        let title = self.look.span(&self.title, Ink::Text.bold());
        let mut lead = title.clone() + Span::raw(" ");
        if let Some(second_row) = area.rows().nth(1) {
            Label::centered(title).render(area, buf);
            lead = Line::default();
            area = second_row;
        }
        let [chips, mult] = self.figures(tally);
        let sum = |lead: Line<'static>, width, pad| {
            let times = format!("{pad}×{pad}").fg(Ink::Text);
            let line = lead + chips.span(width, pad) + times + mult.span(width, pad);
            self.with_score(line, width + 2, pad)
        };
        let roomy = sum(lead.clone(), 12, " ");
        let forms = [roomy, sum(lead, 6, ""), sum(Line::default(), 6, "")];
        let fits = |form: &Line| form.width() <= area.width.into();
        let fitting = forms.into_iter().find(fits);
        fitting.map(Label::centered).render(area, buf);
    }
}

impl Widget for TallyPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let [top, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let is_boxed = area.height >= BOXED_HEIGHT;
        let title = look.span(&self.title, Ink::Text.bold());
        let beside_title = area.width.saturating_sub(title.width() as u16 + 3);
        match self.shows {
            TallyState::Idle => {
                Words::centered(look, &self.title, Ink::Dim).render(top, buf);
                if is_boxed {
                    let mult = Mult::whole(0);
                    self.render_boxes(Tally { chips: 0, mult }, below, buf);
                }
            }
            TallyState::News => {
                Label::centered(title.fg(Ink::Gold)).render(middle(area, area.width, 1), buf);
            }
            TallyState::Sum(tally, _) | TallyState::Counting(tally, _) if is_boxed => {
                Label::centered(title).render(top, buf);
                self.render_boxes(tally, below, buf);
            }
            TallyState::Sum(tally, _) | TallyState::Counting(tally, _) => {
                self.render_as_text(tally, area, buf);
            }
            TallyState::Total(score) if is_boxed => {
                Label::centered(title.fg(Ink::Gold)).render(top, buf);
                let width = below.width.saturating_sub(2).min(below.height * 16);
                let total = FigureBox::new(Quantity::Score(score), Emphasis::Normal, look);
                total.render(middle(below, width, below.height), buf);
            }
            TallyState::Total(score) => {
                let total = format!(" {} ", points(score, beside_title));
                let line = title + Span::raw(" ") + Span::styled(total, Ink::Gold.highlighted());
                Label::centered(line).render(last_row(area), buf);
            }
        }
    }
}
