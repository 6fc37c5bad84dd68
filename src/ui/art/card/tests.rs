use std::collections::BTreeSet;

use super::numerals::{NumeralSize, rank_sprite};
use super::outlined::PIPS;
use super::sizes::SIZES;
use super::*;
use crate::rules::cards::{Rank, Suit};
use crate::store::{Depth, ThemeName};
use crate::ui::look::Palette;
use crate::ui::testing;

const ACE: Card = Card {
    rank: Rank::ACE,
    suit: Suit::Hearts,
};

#[test]
fn without_colour_a_card_is_an_outline_that_narrows_as_it_turns() {
    let look = testing::look();
    let facings = [Facing::Down, Facing::Turning(ACE, 0.7), Facing::Up(ACE)];
    let rows = testing::draw(23, 5, |area, buf| {
        for (facing, place) in facings.into_iter().zip(row(area, size(area, 3), 3)) {
            PlayingCard::new(facing, Highlight::Plain, &look).render(place, buf);
        }
    });
    let expected = [
        "╭─────╮  ╭───╮  ╭─────╮",
        "│▒▒▒▒▒│  │   │  │A♥   │",
        "│▒▒▒▒▒│  │   │  │  ♥  │",
        "│▒▒▒▒▒│  │   │  │   A♥│",
        "╰─────╯  ╰───╯  ╰─────╯",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn in_sixteen_colours_a_lit_card_stands_out_and_its_red_is_only_ever_on_white() {
    let mut look = testing::look();
    look.palette = Palette::new(ThemeName::Night, Depth::Sixteen);
    let drawn = |size: Size, highlight| {
        let area = Rect::from(size);
        let mut buf = Buffer::empty(area);
        PlayingCard::new(Facing::Up(ACE), highlight, &look).render(area, &mut buf);
        (&look.palette).render(area, &mut buf);
        buf.content
    };
    let red = look.palette.color(Ink::Red);
    let white = look.palette.color(Ink::White);
    for size in SIZES {
        for highlight in [Highlight::Cursor, Highlight::Selected, Highlight::Firing] {
            let cells = drawn(size, highlight);
            assert_ne!(cells, drawn(size, Highlight::Plain), "{size} {highlight:?}");
            for cell in cells {
                if cell.modifier.contains(Modifier::BOLD) && cell.fg == red {
                    assert_eq!(cell.bg, white, "{size} {highlight:?}");
                }
            }
        }
    }
}

#[test]
fn every_rank_has_a_numeral_of_its_own_in_each_size() {
    use NumeralSize::{Large, Medium, Small};
    for (size, height) in [(Small, 5), (Medium, 7), (Large, 9)] {
        let sprites = Rank::all().map(|rank| rank_sprite(rank, size));
        assert!(sprites.clone().all(|sprite| sprite.height() == height));
        let shapes: BTreeSet<_> = sprites.map(|sprite| sprite.0.trim()).collect();
        assert_eq!(shapes.len(), Rank::all().count());
    }
}

#[test]
fn felt_shows_between_the_cards_of_a_hand_at_any_width() {
    let mut look = testing::look();
    look.palette = Palette::new(ThemeName::Night, Depth::True);
    for width in 38..200 {
        let area = Rect::new(0, 0, width, 13);
        let mut buf = Buffer::empty(area);
        let places = row(area, size(area, 8), 8);
        for place in &places {
            PlayingCard::new(Facing::Up(ACE), Highlight::Plain, &look).render(*place, &mut buf);
        }
        for place in &places[..7] {
            let after = &buf[(place.right(), place.y + 1)];
            assert_eq!(after.bg, Color::Reset, "{width}");
        }
    }
}

#[test]
fn a_card_has_as_many_pips_as_its_number() {
    for (number, rows) in (2..).zip(PIPS) {
        assert_eq!(rows.concat().matches('o').count(), number);
    }
}

#[test]
fn a_row_stays_in_its_area_and_leaves_every_card_readable() {
    let check = |width, height, count| {
        let area = Rect::new(3, 2, width, height);
        let size = size(area, count);
        let places = row(area, size, count);
        for place in &places {
            assert_eq!(area.union(*place), area);
            assert_eq!(place.as_size(), size);
        }
        assert!(places.is_sorted_by(|a, b| a.x + 3 <= b.x), "{places:?}");
    };
    check(38, 3, 8);
    check(38, 1, 12);
    check(54, 9, 8);
    check(88, 12, 3);
    check(150, 30, 8);
    check(20, 7, 1);
}
