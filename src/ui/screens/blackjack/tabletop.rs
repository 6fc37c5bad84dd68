//! A round of blackjack on the table: the dealer above, the player's hands below.

use super::playback::DealMoment;
use super::ribbon::Ribbon;
use super::seat::Seat;
use crate::rules::Won;
use crate::rules::cards::DECK;
use crate::rules::tables::blackjack::{
    BlackjackView, DEALER_STANDS, NATURAL_PAYS, Recipient, Verdict,
};
use crate::ui::art::card;
use crate::ui::art::card_table::{ChipPile, DeckPile};
use crate::ui::prelude::*;
use crate::ui::widgets::nudge::NudgeArrows;

pub struct BlackjackTabletop<'a> {
    pub round: &'a BlackjackView,
    pub moment: Option<DealMoment>,
    /// One for each hand judged so far.
    pub verdicts: &'a [Verdict],
    /// Whether the last card of the hand being played may be nudged.
    pub can_nudge: bool,
    pub scene: &'a Scene,
}

/// What there is no room for is empty.
#[derive(Default)]
struct BlackjackAreas {
    dealer: Rect,
    hands: Vec<Rect>,
    /// Whether the cards of the dealer and of the player have no row between them.
    rows_touch: bool,
    house_rules: Rect,
    deck: Rect,
    chips: Rect,
}

impl BlackjackAreas {
    /// A row of text for each seat.
    fn compact(area: Rect, hands: u16) -> Self {
        let area = middle(area, (area.width - 2).min(46), 3);
        let rows = [Length(1), Fill(1), Length(hands)];
        let [dealer, _, player] = Layout::vertical(rows).areas(area);
        Self {
            dealer,
            hands: player.rows().collect(),
            ..Self::default()
        }
    }

    fn full(area: Rect, hands: u16) -> Self {
        let height = card::size((area.width, area.height / 2), 3).height;
        let margin = Margin::new(u16::from(area.width >= 56), 0);
        let area = middle(area, area.width, 2 * height + 5).inner(margin);
        let rows = [Length(height), Fill(1), Length(height)];
        let [top, between, bottom] = Layout::vertical(rows).areas(area);

        let deck_width = match area.width {
            ..72 => 0,
            72..110 => 10,
            110.. => 18,
        };
        let chips_width = if hands == 1 { deck_width } else { 0 };
        let [dealer, deck] = Layout::horizontal([Fill(1), Length(deck_width)]).areas(top);
        let [player, chips] = Layout::horizontal([Fill(1), Length(chips_width)]).areas(bottom);
        let hand_widths = vec![player.width / hands; hands.into()];
        Self {
            dealer,
            hands: player.layout_vec(&Layout::horizontal(hand_widths)),
            rows_touch: between.is_empty(),
            house_rules: middle(between, between.width, 1),
            deck,
            chips: chips.inner(Margin::new(0, height / 5)),
        }
    }
}

impl BlackjackTabletop<'_> {
    fn seat(&self, owner: Recipient) -> Seat<'_> {
        let verdict = match owner {
            Recipient::Dealer => None,
            Recipient::Hand(at) => self.verdicts.get(at).copied(),
        };
        let (round, playing) = match &self.moment {
            Some(DealMoment::Moving(playing)) => (self.round, Some(playing)),
            Some(DealMoment::Calling(round, _)) => (round, None),
            None => (self.round, None),
        };
        Seat {
            owner,
            round,
            verdict,
            playing,
            touches_below: false,
            look: &self.scene.look,
        }
    }

    /// A line across the table, with the house rules on it if they fit.
    fn render_house_rules(&self, area: Rect, buf: &mut Buffer) {
        let pays = Won(100).times(NATURAL_PAYS).0 as f64 / 100.0;
        let rules = Phrase::of("blackjack-motto", self.round.game.table().name())
            .with("pays", pays.to_string())
            .with("stands", DEALER_STANDS);
        let words = format!(" {} ", self.scene.look.words(&rules));
        repeat("─", Ink::Border).render(area.inner(Margin::new(1, 0)), buf);
        if !area.is_empty() && columns(&words) + 4 <= area.width {
            Label::centered(words.fg(Ink::Dim)).render(area, buf);
        }
    }
}

impl StatefulWidget for BlackjackTabletop<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &self.scene.look;
        let hands = self.round.hands.len().max(1) as u16;
        let areas = if area.height < 6 {
            BlackjackAreas::compact(area, hands)
        } else {
            BlackjackAreas::full(area, hands)
        };
        let stake = self.round.staked();
        self.render_house_rules(areas.house_rules, buf);
        DeckPile { cards: DECK, look }.render(areas.deck, buf);
        ChipPile { stake, look }.render(areas.chips, buf);
        let dealer = Seat {
            touches_below: areas.rows_touch,
            ..self.seat(Recipient::Dealer)
        };
        dealer.render(areas.dealer, buf);
        for (at, hand) in areas.hands.iter().enumerate() {
            self.seat(Recipient::Hand(at)).render(*hand, buf);
        }
        if let Some(DealMoment::Calling(round, progress)) = &self.moment {
            let ribbon = Ribbon {
                is_natural: round.has_natural(),
                progress: *progress,
                look,
            };
            let across = Rect::new(area.x, areas.dealer.y, area.width, areas.dealer.height);
            ribbon.render(across, buf);
        }
        let active = self.round.active;
        if self.can_nudge
            && let Some(hand) = areas.hands.get(active)
            && let Some(card) = self.seat(Recipient::Hand(active)).last_card(*hand)
        {
            NudgeArrows { card }.render(area, buf, clicks);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Table;
    use crate::rules::tests::long_run::dealt_in_free_play;
    use crate::store::{Depth, ThemeName};
    use crate::ui::look::Palette;
    use crate::ui::testing;

    #[test]
    fn a_low_table_is_a_row_for_each_seat_and_a_soft_hand_shows_both_totals() {
        let scene = testing::scene(&dealt_in_free_play(Table::Blackjack, "As 7h", "10d"));
        let tabletop = BlackjackTabletop {
            round: scene.seen.blackjack().unwrap(),
            moment: None,
            verdicts: &[],
            can_nudge: true,
            scene: &scene,
        };
        let rows = testing::draw(38, 3, |area, buf| {
            tabletop.render(area, buf, &mut Clicks::default());
        });
        let expected = [" Dealer  10    10♦ ▒▒▒", "", " You     8/18   A♠  7♥▲▼"];
        assert_eq!(rows, expected);
    }

    #[test]
    fn felt_shows_between_the_two_rows_of_cards_at_every_height() {
        let mut scene = testing::scene(&dealt_in_free_play(Table::Blackjack, "9s 7h", "8d"));
        scene.look.palette = Palette::new(ThemeName::Night, Depth::True);
        for height in 6..32 {
            let area = Rect::new(0, 0, 100, height);
            let mut buf = Buffer::empty(area);
            blank(Ink::Felt).render(area, &mut buf);
            let tabletop = BlackjackTabletop {
                round: scene.seen.blackjack().unwrap(),
                moment: None,
                verdicts: &[],
                can_nudge: false,
                scene: &scene,
            };
            let areas = BlackjackAreas::full(area, 1);
            let card = tabletop
                .seat(Recipient::Dealer)
                .last_card(areas.dealer)
                .unwrap();
            tabletop.render(area, &mut buf, &mut Clicks::default());

            let above_hand = &buf[(card.x + card.width / 2, areas.hands[0].y - 1)];
            let lower_half = match above_hand.symbol() {
                "▄" | "█" => above_hand.fg,
                _ => above_hand.bg,
            };
            assert_eq!(lower_half, Ink::Felt.into(), "at {height} rows");
        }
    }
}
