//! The dealer's cards or one of the player's hands, with their total beside them.

use crate::rules::Event;
use crate::rules::cards::Card;
use crate::rules::tables::blackjack::{
    BEST, BlackjackEvent, BlackjackView, HandTotal, Recipient, Verdict,
};
use crate::text::names;
use crate::ui::art::card::{self, Facing, Highlight, PlayingCard};
use crate::ui::art::card_table::{CardInFlight, EmptyPlace, sliding};
use crate::ui::art::font;
use crate::ui::prelude::*;
use crate::ui::scene::Playing;

pub struct Seat<'a> {
    pub owner: Recipient,
    pub round: &'a BlackjackView,
    pub verdict: Option<Verdict>,
    /// The event that is on its way, and has not yet changed `round`.
    pub playing: Option<&'a Playing>,
    pub look: &'a Look,
}

/// The width of the words beside the cards of a seat in `area`.
pub fn label_width(area: Rect) -> u16 {
    match area.height {
        ..3 => 14,
        10.. if area.width >= 58 => 18,
        _ if area.width < 32 => 8,
        _ => 10,
    }
}

/// The label, and then the cards.
fn split(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Length(label_width(area)), Fill(1)]).areas(area)
}

impl Widget for Seat<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [label, cards] = split(area);
        if area.height < 3 {
            self.render_label_in_a_row(label, buf);
        } else {
            self.render_label(label, buf);
        }
        self.render_cards(cards, buf);
    }
}

impl Seat<'_> {
    /// Where the last card lies when the seat is drawn in `area`.
    pub fn last_card(&self, area: Rect) -> Option<Rect> {
        let [_, cards] = split(area);
        let count = self.cards().len();
        let places = self.places(cards, count);
        places.get(count.checked_sub(1)?).copied()
    }

    fn is_dealer(&self) -> bool {
        self.owner == Recipient::Dealer
    }

    /// Whether it is the hand being played. The player plays for as long as the hole card is down.
    fn is_active(&self) -> bool {
        self.round.hole && self.owner == Recipient::Hand(self.round.active)
    }

    /// Whether it is one of two split hands, and the other is being played.
    fn is_waiting(&self) -> bool {
        self.round.hole && !self.is_dealer() && !self.is_active()
    }

    /// Those that are face up.
    fn cards(&self) -> &[Card] {
        match self.owner {
            Recipient::Dealer => &self.round.dealer,
            Recipient::Hand(at) => self.round.hands.get(at).map_or(&[], |hand| &hand.cards),
        }
    }

    fn total(&self) -> HandTotal {
        HandTotal::of(self.cards())
    }

    /// The card that is being dealt to this seat.
    fn deal(&self) -> Option<CardInFlight> {
        let playing = self.playing?;
        let face = match playing.event {
            Event::Blackjack(BlackjackEvent::Dealt { to, card }) if to == self.owner => Some(card),
            Event::Blackjack(BlackjackEvent::HoleDealt) if self.is_dealer() => None,
            _ => return None,
        };
        let progress = playing.timer.progress();
        Some(CardInFlight { face, progress })
    }

    /// The cards on the table, with the dealer's hole card.
    fn nudge_target(&self) -> Vec<(Facing, Highlight)> {
        let highlight = match self.verdict {
            Some(Verdict::Natural) => Highlight::Firing,
            Some(Verdict::Win | Verdict::DealerBust) => Highlight::Selected,
            Some(Verdict::Lose | Verdict::Bust | Verdict::DealerNatural) => Highlight::Dimmed,
            Some(Verdict::Push) | None if self.is_waiting() => Highlight::Dimmed,
            Some(Verdict::Push) | None => Highlight::Plain,
        };
        let face_up = |card: &Card| (Facing::Up(*card), highlight);
        let mut cards: Vec<_> = self.cards().iter().map(face_up).collect();
        if self.is_dealer() && self.round.hole {
            let progress = self.playing.map_or(0.0, |playing| playing.timer.progress());
            cards.push(match self.playing.map(|playing| &playing.event) {
                Some(Event::Blackjack(BlackjackEvent::Revealed(card))) => {
                    (Facing::Turning(*card, progress), highlight)
                }
                Some(Event::Blackjack(BlackjackEvent::Peeked)) => {
                    (Facing::Down, Highlight::Selected)
                }
                _ => (Facing::Down, highlight),
            });
        }
        cards
    }

    /// Places for `count` cards, and at least two. A single row reads as text, from the left.
    /// Larger cards keep to the middle.
    fn places(&self, mut area: Rect, count: usize) -> Vec<Rect> {
        let count = count.max(2);
        // The size counts a card that is on its way, so that it does not change during the deal.
        let coming = usize::from(self.deal().is_some());
        let mut longest = count.max(self.nudge_target().len() + coming);
        if !self.is_dealer() {
            // Split hands share a size of card.
            for hand in &self.round.hands {
                longest = longest.max(hand.cards.len());
            }
        }
        let size = card::size(area, longest);
        if area.height < 3 {
            area.width = area.width.min((size.width + 1) * count as u16 - 1);
        }
        card::row(area, size, count)
    }

    fn render_cards(&self, area: Rect, buf: &mut Buffer) {
        let nudge_target = self.nudge_target();
        let count = nudge_target.len();
        let deal = self.deal();
        let before = self.places(area, count);
        let places = self.places(area, count + usize::from(deal.is_some()));
        for place in places.iter().take(2).skip(count) {
            EmptyPlace.render(*place, buf);
        }
        // The cards make room for a new one in the first half of its deal.
        let moved = deal.map_or(1.0, |deal| 2.0 * deal.progress);
        for (at, (facing, highlight)) in nudge_target.into_iter().enumerate() {
            let place = sliding(before[at].x, places[at], moved, self.look);
            PlayingCard::new(facing, highlight, self.look).render(place, buf);
            // Without a shadow, a painted card would run into the one that it lies on.
            let overlaps = at > 0 && places[at - 1].intersects(places[at]);
            if overlaps && place.height >= 5 && !self.look.is_plain() {
                let shadow = Rect::new(place.x, place.y, 1, place.height - 1);
                repeat("▏", Ink::Slate.on(highlight.paper())).render(shadow, buf);
            }
        }
        if let Some(deal) = deal {
            deal.render_to(places[count], area, self.look, buf);
        }
    }

    fn name(&self) -> Span<'static> {
        let name = self.look.words(&match self.owner {
            Recipient::Dealer => say!("blackjack-dealer"),
            Recipient::Hand(at) if self.round.is_split() => say!("blackjack-hand", number = at + 1),
            Recipient::Hand(_) => say!("blackjack-you"),
        });
        if self.round.is_split() && self.is_active() {
            return Span::styled(format!("▸{name}"), Ink::Gold.bold());
        }
        Span::styled(name, Ink::Dim)
    }

    fn points(&self) -> String {
        match self.total().points() {
            0 => String::new(),
            points => points.to_string(),
        }
    }

    fn ink(&self) -> Ink {
        match self.verdict {
            Some(verdict) => Ink::of(verdict.net(self.round.stake)),
            None if self.total().is_bust() => Ink::Loss,
            None if self.total().points() == BEST => Ink::Gold,
            None if self.is_waiting() => Ink::Dim,
            None => Ink::Text,
        }
    }

    /// An ace is worth two numbers only while the hand can still be played.
    fn is_soft(&self) -> bool {
        let total = self.total();
        total.is_soft() && total.points() < BEST && !self.is_dealer() && self.verdict.is_none()
    }

    /// How the hand came out, or that it is soft.
    fn note(&self) -> Option<Phrase> {
        let verdict = match self.verdict {
            _ if self.total().is_bust() => Verdict::Bust,
            // Why the dealer won or lost shows at the dealer's seat.
            Some(Verdict::DealerBust) => Verdict::Win,
            Some(Verdict::DealerNatural) => Verdict::Lose,
            Some(verdict) => verdict,
            None => return self.is_soft().then(|| say!("blackjack-is-soft")),
        };
        Some(names::blackjack_verdict(verdict))
    }

    fn render_label_in_a_row(&self, area: Rect, buf: &mut Buffer) {
        let [name, total] = Layout::horizontal([Length(8), Fill(1)]).areas(area);
        let mut points = self.points();
        if self.is_soft() {
            points = format!("{}/{points}", self.total().hard());
        }
        Label::new(self.name()).render(name, buf);
        Label::new(Span::styled(points, self.ink().bold())).render(total, buf);
    }

    /// The name, the total and the note, one over another. The total is in pixels if there is room.
    fn render_label(&self, area: Rect, buf: &mut Buffer) {
        let (total_rows, scale) = match area.height {
            _ if self.look.is_plain() => (1, None),
            10.. if area.width >= 16 => (7, Some(2)),
            5.. => (3, Some(1)),
            _ => (1, None),
        };
        let area = middle(area, area.width, total_rows + 2);
        let [name, total, note] = Layout::vertical([1, total_rows, 1]).areas(area);
        let points = self.points();
        let ink = self.ink();
        Label::centered(self.name()).render(name, buf);
        if let Some(scale) = scale {
            let mut pixels = Pixels::covering(total);
            let x = (pixels.width - font::width(&points) * scale) / 2;
            let y = (pixels.height - font::SMALL_HEIGHT * scale + 1) / 2;
            font::write(&mut pixels, &points, x, y, scale, ink);
            PixelArt::new(&pixels, self.look).render(total, buf);
        } else {
            Label::centered(Span::styled(points, ink.bold())).render(total, buf);
        }
        if let Some(words) = self.note().map(|words| self.look.words(&words))
            && columns(&words) <= note.width
        {
            Label::centered(words.fg(ink)).render(note, buf);
        }
    }
}
