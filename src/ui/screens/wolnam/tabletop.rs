//! Wolnam-ppong on the table: three cards, the thirteen ranks, and the chance of winning.

use super::ranks::RankStrip;
use crate::rules::Won;
use crate::rules::cards::Card;
use crate::rules::odds::Ratio;
use crate::rules::tables::wolnam::{WolnamLine, WolnamView};
use crate::ui::art::card::{self, Facing, Highlight, PlayingCard};
use crate::ui::art::card_table::{CardInFlight, ChipPile, DeckPile, EmptyPlace};
use crate::ui::prelude::*;

/// The third card waits face down for this share of its turn.
const SUSPENSE: f32 = 0.5;

/// Each with its progress, from 0 to 1.
#[derive(Debug, Clone, Copy)]
pub enum Motion {
    Turning(Card, f32),
    Dealing([Card; 2], f32),
}

/// What there is no room for is empty.
#[derive(Default)]
pub struct WolnamAreas {
    cards: Rect,
    chips: Rect,
    deck: Rect,
    ranks: Rect,
    odds: Rect,
    /// A row that [`WolnamTabletop`] leaves empty.
    pub result: Rect,
}

impl WolnamAreas {
    pub fn new(area: Rect) -> Self {
        if area.height < 8 {
            return Self::compact(middle(area, 48, 6));
        }
        let rank_rows = if area.height >= 22 { 3 } else { 1 };
        let above_ranks = u16::from(area.height >= 12);
        let below_ranks = u16::from(area.height >= 11);
        let gap = u16::from(area.height >= 15);
        let [top, _, ranks, _, odds, result, _] = area.layout(&Layout::vertical([
            Fill(1),
            Length(above_ranks),
            Length(rank_rows),
            Length(below_ranks),
            Length(1),
            Length(1),
            Length(gap),
        ]));
        let card = card::size(top, 3);
        let spare = top.width.saturating_sub(4 * card.width) / 2;
        let pile = Length(if spare >= 9 { spare } else { 0 });
        let [chips, cards, deck] = Layout::horizontal([pile, Fill(1), pile]).areas(top);
        Self {
            cards,
            chips: middle(chips, chips.width, card.height),
            deck,
            ranks,
            odds,
            result,
        }
    }

    /// The words go beside the cards, and there are no piles.
    fn compact(area: Rect) -> Self {
        let [top, ranks] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let [cards, words] = Layout::horizontal([Fill(1), Length(top.width / 2 + 2)]).areas(top);
        let [odds, result] = Layout::vertical([2, 1]).areas(words);
        Self {
            cards,
            ranks,
            odds,
            result,
            ..Self::default()
        }
    }

    /// Where the low card, the third and the high card lie.
    pub fn card_places(&self) -> [Rect; 3] {
        let Size { width, height } = card::size(self.cards, 3);
        let gap = (self.cards.width.saturating_sub(3 * width) / 4).min(width / 3);
        let all = middle(self.cards, 3 * width + 2 * gap, height);
        Layout::horizontal([width; 3]).spacing(gap).areas(all)
    }
}

pub fn in_order(mut pair: [Card; 2]) -> [Card; 2] {
    pair.sort_unstable();
    pair
}

pub struct WolnamTabletop<'a> {
    pub table: &'a WolnamView,
    /// The third card, once it is face up.
    pub third: Option<Card>,
    /// The chance of winning when a charm has shown the third card, so that counting the deck says
    /// nothing.
    pub peeked_chance: Option<Ratio>,
    pub motion: Option<Motion>,
    pub stake: Won,
    pub look: &'a Look,
}

impl Widget for WolnamTabletop<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { stake, look, .. } = self;
        let areas = WolnamAreas::new(area);
        // A deal clears the old pair away, and its odds with it.
        let has_odds = !matches!(self.motion, Some(Motion::Dealing(..)));
        if has_odds && self.table.pair.is_some() && self.third.is_none() {
            self.render_odds(areas.odds, buf);
        }
        let ranks = RankStrip {
            table: self.table,
            third: self.third,
            is_lit: has_odds,
            look,
        };
        ranks.render(areas.ranks, buf);
        let cards = self.table.unseen.len();
        ChipPile { stake, look }.render(areas.chips, buf);
        DeckPile { cards, look }.render(areas.deck, buf);
        if let Some(Motion::Dealing(pair, progress)) = self.motion {
            self.render_deal(pair, progress, &areas, buf);
        } else {
            self.render_cards(areas.card_places(), buf);
        }
    }
}

impl WolnamTabletop<'_> {
    /// The chance of winning and the rounds that are left, on two rows or on one.
    fn render_odds(&self, area: Rect, buf: &mut Buffer) {
        let Self { table, look, .. } = *self;
        let chance = self.peeked_chance.unwrap_or(table.chance());
        let is_likely = chance.to_f64() > 0.5;
        let style = if is_likely { Ink::Gain } else { Ink::Warn }.highlighted();
        let brief = say!("wolnam-chance", chance = chance);
        let rounds = look.span(&say!("wolnam-rounds", count = table.rounds_left), Ink::Dim);
        let badge = |words| Span::styled(format!(" {words} "), style);
        if area.height > 1 {
            let lines = [badge(look.words(&brief)), rounds].map(Span::into_centered_line);
            return Lines(lines.into()).render(area, buf);
        }
        let mut wordings = vec![brief];
        if table.outs() == 0 {
            wordings.insert(0, say!("wolnam-no-outs"));
        }
        let room = area.width.saturating_sub(rounds.width() as u16 + 4);
        let odds = badge(look.first_fitting(&wordings, room));
        Label::centered(odds + Span::raw("  ") + rounds).render(area, buf);
    }

    /// The low card, the high card and then the third, each setting out when the last is half way.
    fn render_deal(&self, pair: [Card; 2], progress: f32, areas: &WolnamAreas, buf: &mut Buffer) {
        let [left, between, right] = areas.card_places();
        let [low, high] = in_order(pair);
        let mut progress = 2.0 * progress;
        for (place, face) in [(left, Some(low)), (right, Some(high)), (between, None)] {
            if progress > 0.0 {
                CardInFlight { face, progress }.render_to(place, areas.cards, self.look, buf);
            } else {
                EmptyPlace.render(place, buf);
            }
            progress -= 0.5;
        }
    }

    fn render_cards(&self, places: [Rect; 3], buf: &mut Buffer) {
        let Some([low, high]) = self.table.pair.map(in_order) else {
            for place in places {
                EmptyPlace.render(place, buf);
            }
            return;
        };
        let (third, highlight) = match (self.motion, self.third) {
            (Some(Motion::Turning(card, progress)), _) => {
                let turned = (progress - SUSPENSE) / (1.0 - SUSPENSE);
                (Facing::Turning(card, turned), Highlight::Selected)
            }
            (_, Some(card)) if self.table.line(card.rank) == Some(WolnamLine::Between) => {
                (Facing::Up(card), Highlight::Firing)
            }
            (_, Some(card)) => (Facing::Up(card), Highlight::Dimmed),
            (_, None) => (Facing::Down, Highlight::Plain),
        };
        let [left, between, right] = places;
        PlayingCard::new(Facing::Up(low), Highlight::Plain, self.look).render(left, buf);
        PlayingCard::new(third, highlight, self.look).render(between, buf);
        PlayingCard::new(Facing::Up(high), Highlight::Plain, self.look).render(right, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::cards::Rank;
    use crate::ui::testing;

    #[test]
    fn a_low_table_has_the_odds_beside_the_cards() {
        let tabletop = WolnamTabletop {
            table: &WolnamView::opening([Rank::KING, Rank::ACE]),
            third: None,
            peeked_chance: None,
            motion: None,
            stake: Won(100),
            look: &testing::look(),
        };
        let rows = testing::draw(40, 4, |area, buf| tabletop.render(area, buf));
        let expected = [
            "  ╭A─╮ ╭──╮ ╭K─╮        88% to win",
            "  │♥ │ │▒▒│ │♠ │      17 rounds left",
            "  ╰──╯ ╰──╯ ╰──╯",
            " A  2  3  4  5  6  7  8  9 10  J  Q  K",
        ];
        assert_eq!(rows, expected);
    }
}
