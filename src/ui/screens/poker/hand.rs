//! The row of cards in hand.

use ratatui::widgets::Widget;

use super::table::{playing, scoring};
use super::{Mode, Poker, show, tally};
use crate::rules::cards::Card;
use crate::rules::tables::poker::{HAND, PokerEvent, Scoring};
use crate::text::figures::signed;
use crate::ui::Scene;
use crate::ui::art::card::{self, Facing, Highlight};
use crate::ui::draw::{Align, Area, Canvas, Ink, Pen, Rect, columns};
use crate::ui::keys::Key;
use crate::ui::screens::buy_in::Phase;

/// One card as it is to be drawn.
struct Pose {
    side: Facing,
    state: Highlight,
    raised: bool,
    /// Written under it.
    mark: Option<(String, Pen)>,
}

impl Poker {
    fn pose(&self, scene: &Scene, at: usize, card: Card, preview: Option<&Scoring>) -> Pose {
        let still = Pose {
            side: Facing::Up(card),
            state: Highlight::Plain,
            raised: false,
            mark: None,
        };
        let played = |play: &Scoring| Pose {
            state: if play.scored.contains(&card) {
                Highlight::Plain
            } else {
                Highlight::Dimmed
            },
            raised: play.cards.contains(&card),
            mark: None,
            ..still
        };
        if let Some((play, moment)) = scoring(scene) {
            let Some(step) = moment.firing.filter(|_| moment.card() == Some(card)) else {
                return played(play);
            };
            let mark = Some((tally::gain(step.gain), tally::gain_pen(step.gain)));
            return Pose {
                state: Highlight::Firing,
                mark,
                ..played(play)
            };
        }
        match (playing(scene), self.last.as_ref().filter(|_| self.unswept)) {
            (Some((PokerEvent::Drew(drawn), timer)), _) => {
                let turned = drawn
                    .iter()
                    .position(|new| *new == card)
                    .map(|index| show::turned(timer, index));
                return Pose {
                    side: turned.map_or(still.side, |turned| Facing::Turning(card, turned)),
                    ..still
                };
            }
            (Some((PokerEvent::Discarded(gone), timer)), _) if gone.contains(&card) => {
                return Pose {
                    side: Facing::Turning(card, 1.0 - timer.progress()),
                    raised: true,
                    ..still
                };
            }
            (_, Some(play)) => return played(play),
            _ if scene.playing.is_some() || self.buy_in.phase != Phase::Playing => return still,
            _ => {}
        }
        let pointed = at == self.cursor && !matches!(self.mode, Mode::Buttons(_));
        let number = |text: String| match pointed {
            true => (format!("▲{text}"), Ink::Accent.highlighted()),
            false => (text, Ink::Dim.into()),
        };
        let state = if pointed {
            Highlight::Cursor
        } else {
            Highlight::Plain
        };
        if let Mode::Nudge(nudger) = self.mode {
            let place = self.place_of(at);
            let nudged = nudger
                .preview(scene)
                .and_then(|preview| preview.nudge_target.cards().get(place).copied());
            let (card, by) = (nudged.unwrap_or(card), nudger.nudges.at(place));
            let mark = number(if by == 0 { String::new() } else { signed(by) });
            let raised = preview.is_some_and(|best| best.scored.contains(&card));
            return Pose {
                side: Facing::Up(card),
                state: if by == 0 { state } else { Highlight::Firing },
                raised,
                mark: Some(mark),
            };
        }
        let raised = self.chosen.contains(&card);
        Pose {
            state: if raised { Highlight::Selected } else { state },
            raised,
            mark: Some(number((at + 1).to_string())),
            ..still
        }
    }

    /// A raised card stands `lift` rows above `area`. With no row for `marks`, those that matter go
    /// on the cards.
    pub(super) fn draw_hand(
        &self,
        scene: &Scene,
        canvas: &mut Canvas,
        area: Rect,
        lift: u16,
        marks: Rect,
        preview: Option<&Scoring>,
    ) {
        let held = &self.round.hand[..];
        let cards = match (playing(scene), self.last.as_ref().filter(|_| self.unswept)) {
            (Some((PokerEvent::Drew(drawn), _)), _) => self.sorted([held, drawn].concat()),
            (_, Some(play)) => self.arranged([held, &play.cards].concat()),
            _ => self.hand(),
        };
        let places = card::row(area, card::size(area, HAND), cards.len());
        let shown = places
            .get(1)
            .map_or(u16::MAX, |second| second.x - places[0].x);
        for (at, (&card, place)) in cards.iter().zip(places).enumerate() {
            let Pose {
                side,
                state,
                raised,
                mark,
            } = self.pose(scene, at, card, preview);
            let place = Rect {
                y: place.y - if raised { lift } else { 0 },
                ..place
            };
            card::PlayingCard::new(side, state, canvas.look).render(place, canvas.buf);
            let mut under = Rect {
                x: place.x,
                width: place.width.min(shown),
                ..marks
            };
            if let Some(held) = self.round.hand.iter().position(|held| *held == card) {
                canvas.hot(place, Key::Item(held));
                canvas.hot(under, Key::Item(held));
            }
            let Some((mark, pen)) =
                mark.filter(|(_, pen)| !marks.is_empty() || *pen != Ink::Dim.into())
            else {
                continue;
            };
            if marks.is_empty() {
                under = place.row(place.height - 1);
            }
            if state == Highlight::Firing && scene.playing.is_some() && !marks.is_empty() {
                under.y = place.bottom();
            }
            if columns(&mark) <= under.width {
                canvas.aligned(under, Align::Center, &mark, pen);
            }
        }
    }
}
