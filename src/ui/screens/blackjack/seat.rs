//! The dealer's cards or one of the player's hands, with their total beside them.

use crate::rules::Event;
use crate::rules::cards::Card;
use crate::rules::tables::blackjack::{
    BEST, BlackjackEvent, BlackjackView, HandTotal, Recipient, Verdict,
};
use crate::text::names;
use crate::ui::art::card::{self, Facing, Highlight, LargeNumber, PlayingCard};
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
    /// Whether there is no row between its cards and those below them.
    pub touches_below: bool,
    pub look: &'a Look,
}

/// The columns for a seat's name and note, where they are beside its total.
const WORDS_WIDTH: u16 = 8;

/// How the name, the total and the note are set out.
#[derive(Clone, Copy)]
enum LabelForm {
    /// On one row, without the note.
    Row,
    /// One over another, this wide.
    Stacked(u16),
    /// The total in large digits at this scale, with the words beside it.
    Large(u16),
}

impl LabelForm {
    fn width(self) -> u16 {
        match self {
            Self::Row => 14,
            Self::Stacked(width) => width,
            Self::Large(scale) => WORDS_WIDTH + scale * (LargeNumber::SIZE.width + 1),
        }
    }
}

impl Widget for Seat<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [label, cards] = self.split(area);
        match self.label_form(area) {
            LabelForm::Row => self.render_label_in_a_row(label, buf),
            LabelForm::Stacked(_) => self.render_stacked_label(label, buf),
            LabelForm::Large(_) => self.render_large_label(label, buf),
        }
        self.render_cards(cards, buf);
    }
}

impl Seat<'_> {
    /// Where the last card lies when the seat is drawn in `area`.
    pub fn last_card(&self, area: Rect) -> Option<Rect> {
        let [_, cards] = self.split(area);
        let count = self.cards().len();
        let places = self.places(cards, count);
        places.get(count.checked_sub(1)?).copied()
    }

    /// The largest that leaves the cards five rows high.
    fn label_form(&self, area: Rect) -> LabelForm {
        let leaves_room = |form: &LabelForm| {
            let room = (area.width.saturating_sub(form.width()), area.height);
            card::size(room, self.most_cards()).height >= LargeNumber::SIZE.height
        };
        let scale = if area.height >= 10 && area.width >= 96 {
            2
        } else {
            1
        };
        let large = LabelForm::Large(scale);
        match area.height {
            ..3 => LabelForm::Row,
            _ if !self.look.is_plain() && leaves_room(&large) => large,
            _ if area.width < 32 => LabelForm::Stacked(9),
            _ => LabelForm::Stacked(10),
        }
    }

    /// The label, and then the cards.
    fn split(&self, area: Rect) -> [Rect; 2] {
        let label = self.label_form(area).width();
        Layout::horizontal([Length(label), Fill(1)]).areas(area)
    }

    /// How many cards the seat is laid out for. That counts one on its way, so that nothing changes
    /// size during the deal; and split hands are laid out alike.
    fn most_cards(&self) -> usize {
        let coming = usize::from(self.deal().is_some());
        let mut most = (self.poses().len() + coming).max(2);
        if !self.is_dealer() {
            for hand in &self.round.hands {
                most = most.max(hand.cards.len());
            }
        }
        most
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

    /// Only the player's is anything to celebrate.
    fn has_21(&self) -> bool {
        !self.is_dealer() && self.total().points() == BEST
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
    fn poses(&self) -> Vec<(Facing, Highlight)> {
        let highlight = match self.verdict {
            Some(Verdict::Natural) => Highlight::Firing,
            Some(Verdict::Win | Verdict::DealerBust) => Highlight::Selected,
            Some(Verdict::Lose | Verdict::Bust | Verdict::DealerNatural) => Highlight::Dimmed,
            Some(Verdict::Push) | None if self.is_waiting() => Highlight::Dimmed,
            None if self.has_21() => Highlight::Firing,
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
        let size = card::size(area, self.most_cards().max(count));
        if area.height < 3 {
            area.width = area.width.min((size.width + 1) * count as u16 - 1);
        }
        card::row(area, size, count)
    }

    fn render_cards(&self, area: Rect, buf: &mut Buffer) {
        let poses = self.poses();
        let count = poses.len();
        let deal = self.deal();
        let before = self.places(area, count);
        let places = self.places(area, count + usize::from(deal.is_some()));
        for place in places.iter().take(2).skip(count) {
            EmptyPlace.render(*place, buf);
        }
        // The cards make room for a new one in the first half of its deal.
        let moved = deal.map_or(1.0, |deal| 2.0 * deal.progress);
        for (at, (facing, highlight)) in poses.into_iter().enumerate() {
            let place = sliding(before[at].x, places[at], moved, self.look);
            PlayingCard::new(facing, highlight, self.look).render(place, buf);
        }
        if let Some(deal) = deal {
            deal.render_to(places[count], area, self.look, buf);
        }
        if self.touches_below && !self.look.is_plain() {
            self.render_gap(last_row(area), buf);
        }
    }

    /// Half a row of felt over the cards' bottom edge, on which nothing is printed.
    fn render_gap(&self, row: Rect, buf: &mut Buffer) {
        let mut pixels = Pixels::covering(row);
        pixels.rect(0, 1, pixels.width, 1, Ink::Felt);
        PixelArt::new(&pixels, self.look).render(row, buf);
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

    /// `8/18`
    fn both_totals(&self) -> String {
        format!("{}/{}", self.total().hard(), self.total().points())
    }

    fn ink(&self) -> Ink {
        match self.verdict {
            Some(verdict) => Ink::of(verdict.net(self.round.stake)),
            None if self.total().is_bust() => Ink::Loss,
            None if self.has_21() => Ink::Gold,
            None if self.is_waiting() => Ink::Dim,
            None => Ink::Text,
        }
    }

    /// An ace is worth two numbers only while the hand can still be played.
    fn is_soft(&self) -> bool {
        let total = self.total();
        total.is_soft() && total.points() < BEST && !self.is_dealer() && self.verdict.is_none()
    }

    /// How the hand came out, or both totals of a soft one.
    fn note(&self) -> Option<Phrase> {
        let verdict = match self.verdict {
            _ if self.total().is_bust() => Verdict::Bust,
            // Why the dealer won or lost shows at the dealer's seat.
            Some(Verdict::DealerBust) => Verdict::Win,
            Some(Verdict::DealerNatural) => Verdict::Lose,
            Some(verdict) => verdict,
            None => return self.is_soft().then(|| Phrase::verbatim(self.both_totals())),
        };
        Some(names::blackjack_verdict(verdict))
    }

    fn render_label_in_a_row(&self, area: Rect, buf: &mut Buffer) {
        let [name, total] = Layout::horizontal([Length(8), Fill(1)]).areas(area);
        let points = if self.is_soft() {
            self.both_totals()
        } else {
            self.points()
        };
        Label::new(self.name()).render(name, buf);
        Label::new(Span::styled(points, self.ink().bold())).render(total, buf);
    }

    /// The total is in pixels if there is room.
    fn render_stacked_label(&self, area: Rect, buf: &mut Buffer) {
        let is_in_pixels = area.height >= 5 && !self.look.is_plain();
        let total_rows = if is_in_pixels { 3 } else { 1 };
        let area = middle(area, area.width, total_rows + 2);
        let [name, total, note] = Layout::vertical([1, total_rows, 1]).areas(area);
        let points = self.points();
        Label::centered(self.name()).render(name, buf);
        if is_in_pixels {
            let mut pixels = Pixels::covering(total);
            let x = (pixels.width - font::width(&points)) / 2;
            font::write(&mut pixels, &points, x, 1, 1, self.ink());
            PixelArt::new(&pixels, self.look).render(total, buf);
        } else {
            Label::centered(Span::styled(points, self.ink().bold())).render(total, buf);
        }
        self.render_note(note, buf);
    }

    fn render_large_label(&self, area: Rect, buf: &mut Buffer) {
        let [words, total] = Layout::horizontal([Length(WORDS_WIDTH), Fill(1)]).areas(area);
        let [name, note] = Layout::vertical([1, 1]).areas(middle(words, words.width, 2));
        Label::centered(self.name()).render(name, buf);
        self.render_note(note, buf);
        if !self.cards().is_empty() {
            let number = LargeNumber {
                number: self.total().points(),
                ink: self.ink(),
                look: self.look,
            };
            number.render(total, buf);
        }
    }

    fn render_note(&self, note: Rect, buf: &mut Buffer) {
        let ink = self.ink();
        if let Some(words) = self.note().map(|words| self.look.words(&words))
            && columns(&words) <= note.width
        {
            Label::centered(words.fg(ink)).render(note, buf);
        }
    }
}
