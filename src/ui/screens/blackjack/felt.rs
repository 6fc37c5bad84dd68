//! Draws a round of blackjack: the dealer above, the player's hands below. It knows no keys.

use ratatui::widgets::Widget;

use crate::rules::Won;
use crate::rules::cards::{Card, DECK};
use crate::rules::tables::blackjack::{
    BEST, BlackjackEvent, BlackjackView, DEALER_STANDS, HandTotal, NATURAL_PAYS, Recipient, Verdict,
};
use crate::text::{Phrase, names, say};
use crate::ui::art::card::{self, Facing, Highlight};
use crate::ui::art::card_table::*;
use crate::ui::art::font;
use crate::ui::draw::{Align, Area, Canvas, Ink, Pixels, Rect, columns};

pub struct Showing<'a> {
    pub round: &'a BlackjackView,
    /// One for each hand judged so far.
    pub verdicts: &'a [Verdict],
    /// The event that is on its way, and has not yet changed `round`.
    pub motion: Option<(BlackjackEvent, f32)>,
}

/// One row of cards, with what is written beside it.
struct Place<'a> {
    seat: Recipient,
    cards: &'a [Card],
    name: Phrase,
    verdict: Option<Verdict>,
    /// Whether it is a split hand that is not the one being played.
    waiting: bool,
}

impl<'a> Showing<'a> {
    fn place(&self, seat: Recipient) -> Place<'a> {
        let Self {
            round, verdicts, ..
        } = *self;
        let Recipient::Hand(at) = seat else {
            return Place {
                seat,
                cards: &round.dealer,
                name: say!("blackjack-dealer"),
                verdict: None,
                waiting: false,
            };
        };
        let cards = round.hands.get(at).map_or(&[][..], |hand| &hand.cards);
        let name = if round.is_split() {
            say!("blackjack-hand", number = at + 1)
        } else {
            say!("blackjack-you")
        };
        Place {
            seat,
            cards,
            name,
            verdict: verdicts.get(at).copied(),
            waiting: round.hole && at != round.active,
        }
    }
}

/// Returns where the active hand's last card lies.
pub fn draw(canvas: &mut Canvas, mut area: Rect, showing: &Showing) -> Option<Rect> {
    let Showing { round, .. } = *showing;
    let count = round.hands.len() as u16;
    let (dealer, hands): (Rect, Vec<Rect>) = if area.height < 6 {
        let rows = area.middle(area.width.min(48), 3).pad(1, 0);
        (
            rows.row(0),
            (3 - count..3).map(|row| rows.row(row)).collect(),
        )
    } else {
        let height = card::size(
            Rect {
                height: area.height / 2,
                ..area
            },
            3,
        )
        .height;
        area = area
            .middle(area.width, 2 * height + 5)
            .pad(u16::from(area.width >= 56), 0);
        let (mut dealer, mut player) = (area.cut_top(height), area.cut_bottom(height));
        motto(canvas, area.middle(area.width, 1), round);
        let beside = if area.width >= 46 { gutter(dealer) } else { 0 };
        if beside > 0 {
            DeckPile {
                cards: DECK,
                look: canvas.look,
            }
            .render(dealer.cut_right(beside), canvas.buf);
        }
        if beside > 0 && count == 1 {
            ChipPile {
                stake: round.staked(),
                look: canvas.look,
            }
            .render(player.cut_right(beside).pad(0, height / 5), canvas.buf);
        }
        let width = player.width / count.max(1);
        (dealer, (0..count).map(|_| player.cut_left(width)).collect())
    };
    seat(canvas, dealer, showing, &showing.place(Recipient::Dealer));
    let lasts: Vec<_> = (0..)
        .zip(hands)
        .map(|(at, area)| seat(canvas, area, showing, &showing.place(Recipient::Hand(at))))
        .collect();
    lasts.get(round.active).copied().flatten()
}

/// The width of the words beside a row of cards.
fn gutter(area: Rect) -> u16 {
    match area.height {
        ..3 => 14,
        10.. if area.width >= 58 => 18,
        _ if area.width < 32 => 8,
        _ => 10,
    }
}

/// The house rules, printed across the felt where there is a row to spare.
fn motto(canvas: &mut Canvas, row: Rect, round: &BlackjackView) {
    let pays = (Won(100).times(NATURAL_PAYS).0 as f64 / 100.0).to_string();
    let motto = Phrase::of("blackjack-motto", round.game.table().name())
        .with("pays", pays)
        .with("stands", DEALER_STANDS);
    let words = format!(" {} ", canvas.look.words(&motto));
    canvas.repeat(row.pad(1, 0), '─', Ink::Border);
    if row.height > 0 && columns(&words) + 4 <= row.width {
        canvas.aligned(row, Align::Center, &words, Ink::Dim);
    }
}

/// Returns where its last card lies.
fn seat(canvas: &mut Canvas, mut area: Rect, showing: &Showing, place: &Place) -> Option<Rect> {
    let label = area.cut_left(gutter(area));
    write_label(canvas, label, showing, place);
    let hole = place.seat == Recipient::Dealer && showing.round.hole;
    let nudge_target = place.cards.len() + usize::from(hole);
    let coming = match showing.motion {
        Some((BlackjackEvent::Dealt { to, card }, progress)) if to == place.seat => {
            Some((Some(card), progress))
        }
        Some((BlackjackEvent::HoleDealt, progress)) if place.seat == Recipient::Dealer => {
            Some((None, progress))
        }
        _ => None,
    };
    let count = (nudge_target + usize::from(coming.is_some())).max(2);
    // Split hands share a size of card.
    let longest = showing
        .round
        .hands
        .iter()
        .map(|hand| hand.cards.len())
        .max()
        .filter(|_| place.seat != Recipient::Dealer);
    let size = card::size(area, count.max(longest.unwrap_or(0)));
    // A single row reads as text, from the left. Larger cards keep to the middle, and make room as
    // another comes.
    let row = |count: usize| {
        card::row(
            if area.height < 3 {
                area.part(0, 0, 4 * count as u16 - 1, 1)
            } else {
                area
            },
            size,
            count,
        )
    };
    let (before, places) = (row(nudge_target.max(2)), row(count));
    let state = match place.verdict {
        Some(Verdict::Natural) => Highlight::Firing,
        Some(verdict) if verdict < Verdict::Push => Highlight::Selected,
        Some(verdict) if verdict > Verdict::Push => Highlight::Dimmed,
        _ if place.waiting => Highlight::Dimmed,
        _ => Highlight::Plain,
    };
    places
        .iter()
        .skip(nudge_target)
        .take(2usize.saturating_sub(nudge_target))
        .for_each(|spot| EmptyPlace.render(*spot, canvas.buf));
    for (at, (from, to)) in before.iter().zip(&places).enumerate().take(nudge_target) {
        let spot = sliding(
            from.x,
            *to,
            coming.map_or(1.0, |(_, progress)| 2.0 * progress),
            canvas.look,
        );
        let (side, state) = match (place.cards.get(at), showing.motion) {
            (Some(card), _) => (Facing::Up(*card), state),
            (None, Some((BlackjackEvent::Revealed(card), progress))) => {
                (Facing::Turning(card, progress), state)
            }
            (None, Some((BlackjackEvent::Peeked, _))) => (Facing::Down, Highlight::Selected),
            (None, _) => (Facing::Down, state),
        };
        card::PlayingCard::new(side, state, canvas.look).render(spot, canvas.buf);
        if at > 0 && places[at - 1].right() > to.x && spot.height >= 5 && !canvas.look.is_plain() {
            canvas.repeat(
                spot.part(0, 0, 1, spot.height - 1),
                '▏',
                Ink::Slate.on(state.paper()),
            );
        }
    }
    if let (Some((face, progress)), Some(spot)) = (coming, places.get(nudge_target)) {
        Deal { face, progress }.render_to(*spot, area, canvas.look, canvas.buf);
    }
    places.get(nudge_target.checked_sub(1)?).copied()
}

/// Whose cards they are, their total, and then how the hand came out or that the total is soft.
fn write_label(canvas: &mut Canvas, area: Rect, showing: &Showing, place: &Place) {
    let Showing { round, .. } = *showing;
    let total = HandTotal::of(place.cards);
    let is_active = round.is_split() && round.hole && place.seat == Recipient::Hand(round.active);
    let name = format!(
        "{}{}",
        if is_active { "▸" } else { "" },
        canvas.look.words(&place.name)
    );
    let name_pen = if is_active {
        Ink::Gold.bold()
    } else {
        Ink::Dim.into()
    };
    let ink = match place.verdict {
        Some(verdict) => Ink::of(verdict.net(round.stake)),
        None if total.is_bust() => Ink::Loss,
        None if total.points() == BEST => Ink::Gold,
        None if place.waiting => Ink::Dim,
        None => Ink::Text,
    };
    let points = if place.cards.is_empty() {
        String::new()
    } else {
        total.points().to_string()
    };
    // An ace is only worth two numbers while the hand can still be played.
    let soft = total.is_soft()
        && total.points() < BEST
        && place.seat != Recipient::Dealer
        && place.verdict.is_none();
    if area.height < 3 {
        let mut row = area;
        canvas.text(row.cut_left(8), &name, name_pen);
        let both = if soft {
            format!("{}/{points}", total.hard())
        } else {
            points
        };
        canvas.text(row, &both, ink.bold());
        return;
    }
    let scale = if area.height >= 10 && area.width >= 16 {
        2
    } else {
        1
    };
    let large = area.height >= 5 && !canvas.look.is_plain();
    let figure = if large {
        (font::SMALL_HEIGHT * scale + 1) as u16 / 2 + (scale - 1) as u16 * 2
    } else {
        1
    };
    let mut rows = area.middle(area.width, figure + 2);
    canvas.aligned(rows.cut_top(1), Align::Center, &name, name_pen);
    let figure = rows.cut_top(figure);
    if large && !points.is_empty() {
        let mut pixels = Pixels::covering(figure);
        let (x, y) = (
            (pixels.width - font::width(&points) * scale) / 2,
            (pixels.height - font::SMALL_HEIGHT * scale + 1) / 2,
        );
        font::write(&mut pixels, &points, x, y, scale, ink);
        canvas.pixels(figure, &pixels);
    } else {
        canvas.aligned(figure, Align::Center, &points, ink.bold());
    }
    let note = match place.verdict {
        _ if total.is_bust() => names::blackjack_verdict(Verdict::Bust),
        Some(Verdict::Natural) => names::blackjack_verdict(Verdict::Natural),
        // Why the dealer won or lost is written beside the dealer.
        Some(verdict) => names::blackjack_verdict(verdict.clamp(Verdict::Win, Verdict::Lose)),
        None if soft => say!("blackjack-is-soft"),
        None => return,
    };
    let words = canvas.first_fitting(&[note, Phrase::verbatim("")], rows.width);
    canvas.aligned(rows, Align::Center, &words, ink);
}
