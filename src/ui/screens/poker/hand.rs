//! The row of cards in hand.

use super::focus::{Clickable, Focus};
use super::playback::{self, ScoringMoment};
use super::round::ShownRound;
use crate::rules::cards::Card;
use crate::rules::tables::poker::{HAND, PokerEvent, Scoring};
use crate::text::figures::signed;
use crate::ui::art::card::{self, Facing, Highlight, PlayingCard};
use crate::ui::art::figures;
use crate::ui::prelude::*;

/// One card as it is to be drawn.
struct Pose {
    facing: Facing,
    highlight: Highlight,
    is_raised: bool,
    /// Written under it.
    mark: Option<Span<'static>>,
}

impl Pose {
    fn at_rest(card: Card) -> Self {
        Self {
            facing: Facing::Up(card),
            highlight: Highlight::Plain,
            is_raised: false,
            mark: None,
        }
    }

    /// A card that was played is raised, and one that does not score is dimmed.
    fn show_play(&mut self, card: Card, play: &Scoring) {
        self.is_raised = play.cards.contains(&card);
        if !play.scored.contains(&card) {
            self.highlight = Highlight::Dimmed;
        }
    }
}

pub struct HandRow<'a> {
    pub round: &'a ShownRound,
    /// Whether the round is open and nothing is being played back.
    pub is_choosing: bool,
    pub preview: Option<&'a Scoring>,
    /// How many rows higher a raised card stands.
    pub lift: u16,
    /// Without a row for the marks, those that matter go on the cards.
    pub has_marks: bool,
    pub scene: &'a Scene,
}

impl HandRow<'_> {
    /// The cards held, with those that are arriving or have just been played, from left to right.
    fn cards(&self) -> Vec<Card> {
        let round = self.round;
        let held = &round.view.hand[..];
        match (playback::playing(self.scene), &round.last_play) {
            (Some((PokerEvent::Drew(drawn), _)), _) => round.sorted([held, drawn].concat()),
            (_, Some(play)) => round.arranged([held, &play.cards].concat()),
            (_, None) => round.hand(),
        }
    }

    fn pose(&self, at: usize, card: Card) -> Pose {
        let mut pose = Pose::at_rest(card);
        if let Some(moment) = ScoringMoment::now(self.scene) {
            pose.show_play(card, moment.play);
            if moment.card() == Some(card) {
                pose.highlight = Highlight::Firing;
                pose.mark = moment.gain().map(figures::gain);
            }
            return pose;
        }
        let round = self.round;
        match (playback::playing(self.scene), &round.last_play, round.focus) {
            (Some((PokerEvent::Drew(drawn), timer)), ..) => {
                if let Some(index) = drawn.iter().position(|new| *new == card) {
                    pose.facing = Facing::Turning(card, playback::turned(timer, index));
                }
            }
            (Some((PokerEvent::Discarded(gone), timer)), ..) if gone.contains(&card) => {
                pose.facing = Facing::Turning(card, 1.0 - timer.progress());
                pose.is_raised = true;
            }
            (_, Some(play), _) => pose.show_play(card, play),
            _ if !self.is_choosing => {}
            (.., Focus::Nudge(nudger)) => return self.nudged_pose(at, card, nudger),
            _ => {
                pose = self.marked_pose(at, card, (at + 1).to_string());
                if self.round.chosen.contains(&card) {
                    pose.highlight = Highlight::Selected;
                    pose.is_raised = true;
                }
            }
        }
        pose
    }

    /// A card with `mark` under it, and with the cursor if that is on it.
    fn marked_pose(&self, at: usize, card: Card, mark: String) -> Pose {
        let mut pose = Pose::at_rest(card);
        if at == self.round.cursor && !matches!(self.round.focus, Focus::Buttons(_)) {
            pose.highlight = Highlight::Cursor;
            pose.mark = Some(Span::styled(format!("▲{mark}"), Ink::Accent.highlighted()));
        } else if self.has_marks {
            pose.mark = Some(Span::styled(mark, Ink::Dim));
        }
        pose
    }

    /// A card as the nudge would leave it. Those of the best play are raised.
    fn nudged_pose(&self, at: usize, mut card: Card, nudger: Nudger) -> Pose {
        let place = self.round.place_at(at);
        if let Some(preview) = nudger.preview(self.scene) {
            card = *preview.nudge_target.cards().get(place).unwrap_or(&card);
        }
        let by = nudger.nudges.at(place);
        let mark = if by == 0 { String::new() } else { signed(by) };
        let mut pose = self.marked_pose(at, card, mark);
        if by != 0 {
            pose.highlight = Highlight::Firing;
        }
        pose.is_raised = self.preview.is_some_and(|best| best.scored.contains(&card));
        pose
    }
}

impl StatefulWidget for HandRow<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let heights = [Length(self.lift), Fill(1), Length(self.has_marks.into())];
        let [_, row, marks] = Layout::vertical(heights).areas(area);
        let cards = self.cards();
        let places = card::row(row, card::size(row, HAND), cards.len());
        let uncovered = match places[..] {
            [first, second, ..] => first.width.min(second.x - first.x),
            _ => u16::MAX,
        };
        for (at, (card, mut place)) in cards.into_iter().zip(places).enumerate() {
            let pose = self.pose(at, card);
            if pose.is_raised {
                place.y -= self.lift;
            }
            PlayingCard::new(pose.facing, pose.highlight, &self.scene.look).render(place, buf);
            let mut under = Rect::new(place.x, marks.y, place.width.min(uncovered), marks.height);
            if let Some(held) = self.round.place_of(card) {
                clicks.add(place, Clickable::Card.key(held));
                clicks.add(under, Clickable::Card.key(held));
            }
            if !self.has_marks {
                under = last_row(place);
            } else if !self.is_choosing {
                // What a card scores stays with the card when that is raised.
                under.y = place.bottom();
            }
            if let Some(mark) = pose.mark
                && mark.width() <= under.width.into()
            {
                Label::centered(mark).render(under, buf);
            }
        }
    }
}
