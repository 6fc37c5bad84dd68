//! The dice or the cards, in a row, with their labels.

use super::controls::{FIRST_DOWN, FIRST_UP};
use super::labels;
use super::tableau::{Phase, Tableau};
use super::timing;
use crate::rules::cards::Card;
use crate::rules::modes::hustle::state::TableState;
use crate::rules::tables::blackjack::HandTotal;
use crate::text::names;
use crate::ui::art::card::{self, Facing, Highlight, PlayingCard};
use crate::ui::art::{Die, DieView};
use crate::ui::panels::hustle::PieceView;
use crate::ui::prelude::*;

/// The tallest that the row is drawn, so that a great window does not scatter the table.
const TALLEST: u16 = 20;

pub struct PieceRow<'a>(pub &'a Tableau<'a>);

impl PieceRow<'_> {
    fn render_dice(&self, area: Rect, buf: &mut Buffer) -> Vec<Rect> {
        let tableau = self.0;
        let look = tableau.look();
        let count = tableau.lying.len();
        let places = Die::places(area, count as u16, look);
        for (index, (placed, place)) in tableau.lying.iter().zip(&places).enumerate() {
            let is_lit = tableau.scores(index) && tableau.shown_play().picks.is_empty();
            let mut die = Die::at_rest(placed.piece.number, is_lit);
            if let Phase::Laying { places, timer, .. } = tableau.phase
                && places.has(index)
            {
                let stop = timer.length.mul_f32(timing::stop(index, count));
                die = die.thrown(index, timer, stop, look);
            }
            DieView {
                die,
                ceiling: area.y,
                look,
            }
            .render(*place, buf);
        }
        places
    }

    fn render_cards(&self, area: Rect, size: Size, buf: &mut Buffer) -> Vec<Rect> {
        let tableau = self.0;
        let places = card::row(area, size, tableau.lying.len());
        for (index, (placed, place)) in tableau.lying.iter().zip(&places).enumerate() {
            if let Some(card) = placed.piece.card() {
                PlayingCard::new(
                    self.facing(card, index),
                    self.highlight(index),
                    tableau.look(),
                )
                .render(*place, buf);
            }
        }
        places
    }

    /// New cards turn one after another.
    fn facing(&self, card: Card, index: usize) -> Facing {
        match self.0.phase {
            Phase::Laying { places, timer, .. } if places.has(index) => {
                let before = places.iter().filter(|place| *place < index).count() as f32;
                let all = 1.0 + (places.len() - 1) as f32 / 4.0;
                Facing::Turning(
                    card,
                    (timer.stepped(30).progress() * all - before / 4.0).clamp(0.0, 1.0),
                )
            }
            _ => Facing::Up(card),
        }
    }

    fn highlight(&self, index: usize) -> Highlight {
        let tableau = self.0;
        let is_firing = tableau
            .firing()
            .current()
            .is_some_and(|step| step.place == Some(index as u8));
        let is_picked = tableau.shown_play().picks.has(index);
        match tableau.phase {
            _ if is_firing => Highlight::Firing,
            Phase::Laying { .. } => Highlight::Plain,
            Phase::Choosing | Phase::DealerDrawing if is_picked => Highlight::Selected,
            Phase::Choosing | Phase::DealerDrawing => Highlight::Plain,
            _ if tableau.scores(index) => Highlight::Plain,
            _ => Highlight::Dimmed,
        }
    }

    /// The dealer's cards at the left, and the player's at the right.
    fn render_blackjack(&self, up: Card, area: Rect, buf: &mut Buffer) -> Vec<Rect> {
        let tableau = self.0;
        let look = tableau.look();
        let widths = [Fill(2), Length(1), Fill(3)];
        let [theirs, divider, ours] = Layout::horizontal(widths).spacing(1).areas(area);
        repeat("┊", Ink::Border).render(divider, buf);
        let size = card::size(ours, tableau.lying.len().max(3));
        let (facings, dealer) = match tableau.dealer {
            [] => (vec![Facing::Up(up), Facing::Down], HandTotal::of(&[up])),
            cards => (
                cards.iter().copied().map(Facing::Up).collect(),
                HandTotal::of(cards),
            ),
        };
        let their_size = card::size(Size::new(theirs.width, size.height), facings.len());
        let places = card::row(theirs, their_size, facings.len());
        for (facing, place) in facings.into_iter().zip(&places) {
            PlayingCard::new(facing, Highlight::Plain, look).render(*place, buf);
        }
        let ours = self.render_cards(ours, size, buf);
        if let Some(first) = ours.first() {
            let name = say!("hustle-dealer-has", total = names::blackjack_total(dealer));
            let bare = Phrase::verbatim(dealer.points().to_string());
            let label = look.first_fitting(&[name, bare], theirs.width).fg(Ink::Dim);
            Label::centered(label).render(
                Rect {
                    y: first.bottom(),
                    height: 1,
                    ..theirs
                },
                buf,
            );
        }
        ours
    }

    /// Each label has the part of its piece that the next does not cover.
    fn render_labels(
        &self,
        places: &[Rect],
        has_row_above: bool,
        buf: &mut Buffer,
        clicks: &mut Clicks,
    ) {
        for (index, showing) in PieceView::uncovered(places).into_iter().enumerate() {
            let below = Rect {
                y: showing.bottom(),
                height: 1,
                ..showing
            };
            let above = Rect {
                y: showing.y.saturating_sub(1),
                ..below
            };
            if has_row_above {
                render_if_fits(labels::above(self.0, index, above.width), above, buf);
                render_if_fits(labels::below(self.0, index, below.width).into(), below, buf);
                clicks.add(above, Key::Item(FIRST_UP + index));
            } else {
                render_if_fits(labels::both(self.0, index, below.width), below, buf);
            }
            clicks.add(showing, Key::Item(index));
            clicks.add(below, Key::Item(FIRST_DOWN + index));
        }
    }
}

/// A firing's figure can be wider than a small card, and is told in full under the score.
fn render_if_fits(label: Line, area: Rect, buf: &mut Buffer) {
    if label.width() <= area.width.into() {
        Label::centered(label).render(area, buf);
    }
}

impl StatefulWidget for PieceRow<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Some(top) = self.0.top else { return };
        let area = middle(area, area.width, TALLEST);
        let has_row_above = area.height >= 5;
        let heights = [Length(has_row_above.into()), Fill(1), Length(1)];
        let [_, row, _] = Layout::vertical(heights).areas(area);
        let places = match top.state {
            TableState::Dice { .. } => self.render_dice(row, buf),
            TableState::Blackjack { up, .. } => self.render_blackjack(up, row, buf),
            TableState::Spread => {
                // With room for one more they do not overlap, and the posts stand out.
                self.render_cards(row, card::size(row, top.pieces.len() + 1), buf)
            }
            _ => self.render_cards(row, card::size(row, top.pieces.len()), buf),
        };
        self.render_labels(&places, has_row_above, buf, clicks);
    }
}
