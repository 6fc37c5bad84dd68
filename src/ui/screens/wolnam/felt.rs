//! Draws Wolnam-ppong: three cards, the thirteen ranks with the gap marked, and the chance. It
//! knows no keys.

use ratatui::widgets::Widget;

use crate::rules::Won;
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::odds::Ratio;
use crate::rules::tables::wolnam::{WolnamLine, WolnamView};
use crate::text::say;
use crate::ui::art::card::{self, Facing, Highlight};
use crate::ui::art::card_table::*;
use crate::ui::draw::{Align, Area, Canvas, Depth, Ink, Pen, Rect, columns};

/// The third card waits face down for this share of its beat.
const SUSPENSE: f32 = 0.5;

#[derive(Debug, Clone, Copy)]
pub enum Motion {
    Turning(Card, f32),
    Dealing([Card; 2], f32),
}

pub struct Showing<'a> {
    pub table: &'a WolnamView,
    /// The third card, once it is face up.
    pub third: Option<Card>,
    /// The chance of winning when a charm has shown the third card, so that counting the deck says
    /// nothing.
    pub peeked_chance: Option<Ratio>,
    pub motion: Option<Motion>,
    pub stake: Won,
}

impl Showing<'_> {
    /// Whether the old pair has been cleared away, and its odds with it.
    fn is_dealing(&self) -> bool {
        matches!(self.motion, Some(Motion::Dealing(..)))
    }
}

/// What is left for the screen to use.
pub struct Places {
    pub third: Rect,
    /// An empty row, for a result.
    pub result: Rect,
}

pub fn in_order(mut pair: [Card; 2]) -> [Card; 2] {
    pair.sort_unstable();
    pair
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, showing: &Showing) -> Places {
    let Showing { table, .. } = *showing;
    let rounds = say!("wolnam-rounds", count = table.rounds_left);
    let to_win = showing.peeked_chance.unwrap_or(table.chance());
    let chance = say!("wolnam-chance", chance = to_win);
    let ink = if to_win.to_f64() > 0.5 {
        Ink::Gain
    } else {
        Ink::Warn
    };
    let odds_known = table.pair.is_some() && !showing.is_dealing();
    if area.height < 8 {
        area = area.middle(48, 6);
        let strip = area.cut_bottom(if area.height >= 5 { 2 } else { 1 });
        ranks(canvas, strip, showing);
        let words = area.cut_right(area.width / 2 + 2).middle(u16::MAX, 3);
        if odds_known {
            canvas.say(words.row(0), Align::Center, &chance, ink.bold());
            canvas.say(words.row(1), Align::Center, &rounds, Ink::Dim);
        }
        return Places {
            third: cards(canvas, area, showing),
            result: words.row(2),
        };
    }
    let (roomy, tall) = (u16::from(area.height >= 15), area.height >= 22);
    area.cut_bottom(roomy);
    let result = area.cut_bottom(1);
    let line = area.cut_bottom(1);
    if odds_known {
        let outs = match table.outs() {
            _ if showing.peeked_chance.is_some() => chance.clone(),
            0 => say!("wolnam-no-outs"),
            outs => say!(
                "wolnam-outs",
                outs = outs,
                unseen = table.unseen.len(),
                chance = table.chance()
            ),
        };
        let rounds = format!(" · {}", canvas.look.words(&rounds));
        let odds = canvas.first_fitting(
            &[outs, chance],
            line.width.saturating_sub(columns(&rounds) + 2),
        );
        canvas.spans(
            line,
            Align::Center,
            &[(odds, ink.bold()), (rounds, Ink::Dim.into())],
        );
    }
    area.cut_bottom(roomy);
    ranks(canvas, area.cut_bottom(if tall { 7 } else { 2 }), showing);
    area.cut_bottom(u16::from(area.height >= 7 && !tall));
    let beside = area.width.saturating_sub(4 * card::size(area, 3).width) / 2;
    if beside >= 9 {
        let height = card::size(area, 3).height;
        ChipPile {
            stake: showing.stake,
            look: canvas.look,
        }
        .render(area.cut_left(beside).middle(beside, height), canvas.buf);
        DeckPile {
            cards: table.unseen.len(),
            look: canvas.look,
        }
        .render(area.cut_right(beside), canvas.buf);
    }
    Places {
        third: cards(canvas, area, showing),
        result,
    }
}

/// The low card, the third, and the high card. Returns where the third is.
fn cards(canvas: &mut Canvas, area: Rect, showing: &Showing) -> Rect {
    let size = card::size(area, 3);
    let gap = (area.width.saturating_sub(3 * size.width) / 4).min(size.width / 3);
    let all = area.middle(3 * size.width + 2 * gap, size.height);
    let [low, middle, high] =
        [0, 1, 2].map(|at| all.part(at * (size.width + gap), 0, size.width, size.height));
    let pair = match showing.motion {
        Some(Motion::Dealing(pair, _)) => Some(pair),
        _ => showing.table.pair,
    };
    let Some([lower, higher]) = pair.map(in_order) else {
        [low, middle, high]
            .into_iter()
            .for_each(|place| EmptyPlace.render(place, canvas.buf));
        return middle;
    };
    if let Some(Motion::Dealing(_, progress)) = showing.motion {
        let deals = [(low, Some(lower)), (high, Some(higher)), (middle, None)];
        for (order, (place, face)) in (0u8..).zip(deals) {
            match 2.0 * progress - f32::from(order) / 2.0 {
                ..=0.0 => EmptyPlace.render(place, canvas.buf),
                own => Deal {
                    face,
                    progress: own.min(1.0),
                }
                .render_to(place, area, canvas.look, canvas.buf),
            }
        }
        return middle;
    }
    card::PlayingCard::new(Facing::Up(lower), Highlight::Plain, canvas.look)
        .render(low, canvas.buf);
    card::PlayingCard::new(Facing::Up(higher), Highlight::Plain, canvas.look)
        .render(high, canvas.buf);
    let (side, state) = match (showing.motion, showing.third) {
        (Some(Motion::Turning(card, progress)), _) => (
            Facing::Turning(card, ((progress - SUSPENSE) / (1.0 - SUSPENSE)).max(0.0)),
            Highlight::Selected,
        ),
        (_, Some(card)) if showing.table.line(card.rank) == Some(WolnamLine::Between) => {
            (Facing::Up(card), Highlight::Firing)
        }
        (_, Some(card)) => (Facing::Up(card), Highlight::Dimmed),
        (_, None) => (Facing::Down, Highlight::Plain),
    };
    card::PlayingCard::new(side, state, canvas.look).render(middle, canvas.buf);
    middle
}

/// The ranks in a row, the winning ones lit. Below each, as far as there is room, is what the deck
/// still has of it.
fn ranks(canvas: &mut Canvas, area: Rect, showing: &Showing) {
    let Showing { table, third, .. } = *showing;
    let pitch = (area.width / u16::from(Rank::KING.number())).min(8);
    let width = |rank: Rank| pitch.max(columns(rank.label()) + 1);
    let mut rest = area.middle(Rank::all().map(width).sum(), area.height);
    for rank in Rank::all() {
        let mut column = rest.cut_left(width(rank));
        column.cut_right(u16::from(pitch > 4));
        let line = table.line(rank).filter(|_| !showing.is_dealing());
        let turned = third.is_some_and(|card| card.rank == rank) && !showing.is_dealing();
        // Without colour, only the winning ranks may be lit.
        let missed =
            turned && line != Some(WolnamLine::Between) && canvas.look.palette.depth == Depth::None;
        let pen: Pen = match line {
            _ if missed => Ink::Loss.bold(),
            Some(WolnamLine::Between) if turned => Ink::Gold.highlighted(),
            _ if turned => Ink::Loss.highlighted(),
            Some(WolnamLine::Between) => Ink::Gain.highlighted(),
            Some(WolnamLine::Post) => Ink::Text.bold(),
            _ => Ink::Dim.into(),
        };
        let tile = column.cut_top(if area.height >= 7 { 3 } else { 1 });
        if tile.height > 1 {
            canvas.border(
                tile,
                if pen.has_modifier(ratatui::style::Modifier::BOLD) {
                    pen.fg.and_then(Ink::from_color).unwrap_or(Ink::Text)
                } else {
                    Ink::Border
                },
            );
        }
        let face = tile.pad(tile.height / 3, tile.height / 3);
        canvas.repeat(face, ' ', pen);
        // With no row for the counts, a rank that has run out is at least struck off.
        let gone = area.height == 1 && table.left(rank) == 0 && line != Some(WolnamLine::Post);
        let label = match (missed, gone) {
            (true, _) => "✗",
            (_, true) => "·",
            _ => rank.label(),
        };
        canvas.aligned(
            if columns(label) > face.width {
                tile.middle(tile.width, 1)
            } else {
                face
            },
            Align::Center,
            label,
            pen,
        );
        stock(
            canvas,
            column,
            table,
            rank,
            line == Some(WolnamLine::Between),
        );
    }
}

/// The unseen cards of one rank: by suit where there is room, else counted.
fn stock(canvas: &mut Canvas, area: Rect, table: &WolnamView, rank: Rank, wins: bool) {
    if usize::from(area.height) >= Suit::ALL.len() {
        for (row, suit) in area.rows().zip(Suit::ALL) {
            let left = table.unseen.contains(&Card { rank, suit });
            let (symbol, ink) = if left {
                (card::symbol(suit), card::text_ink(suit))
            } else {
                ("·", Ink::Border)
            };
            canvas.text(row.middle(1, 1), symbol, ink);
        }
    } else if area.height > 0 {
        let count = match table.left(rank) {
            0 => "·".to_owned(),
            left if area.width >= 3 => format!("×{left}"),
            left => left.to_string(),
        };
        canvas.aligned(
            area,
            Align::Center,
            &count,
            if wins { Ink::Gain } else { Ink::Dim },
        );
    }
}
