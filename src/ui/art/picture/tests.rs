use ratatui::buffer::{Cell, CellWidth};

use super::*;
use crate::rules::Table;
use crate::store::{Depth, ThemeName};
use crate::text::Lang;
use crate::text::story::Speaker;
use crate::ui::look::{Palette, faults};
use crate::ui::prelude::*;
use crate::ui::testing;

fn coloured(lang: Lang) -> Look {
    Look {
        lang,
        palette: Palette::new(ThemeName::Night, Depth::True),
        ..testing::look()
    }
}

/// Anything that fills an area.
#[derive(Debug, Clone, Copy)]
enum Subject {
    Skyline,
    Picture(Picture),
    Street { lit: Place, has_alley: bool },
}

impl Subject {
    /// Everything but the street.
    fn pictures() -> Vec<Self> {
        use Picture::{Bank, Collector, Crash, Fees, LotteryShop, Office, Pawnshop, Tip};
        let story = [Office, Tip, Crash, Fees, Collector];
        let shops = [LotteryShop, Bank, Pawnshop];
        let endings = Ending::VARIANTS.iter().copied().map(Picture::Ending);
        let pictures = story.into_iter().chain(shops).chain(endings);
        pictures.map(Self::Picture).chain([Self::Skyline]).collect()
    }

    fn street(lit: Place, has_alley: bool) -> Self {
        Self::Street { lit, has_alley }
    }

    fn cells(self, look: &Look, size: Size, progress: f32) -> Vec<Cell> {
        cells(size, |area, buf| match self {
            Self::Skyline => Skyline { look }.render(area, buf),
            Self::Picture(picture) => {
                let view = PictureView::new(picture, look).progress(progress);
                view.render(area, buf);
            }
            Self::Street { lit, has_alley } => {
                let street = Street::new(lit, has_alley, look).progress(progress);
                street.render(area, buf, &mut Clicks::default());
            }
        })
    }
}

/// The cells that `render` leaves in an area of that size. It must touch none outside it, and cut
/// no text.
fn cells(size: Size, render: impl FnOnce(Rect, &mut Buffer)) -> Vec<Cell> {
    let area = Rect::new(2, 1, size.width, size.height);
    let mut buf = Buffer::empty(area.outer(Margin::new(2, 1)));
    render(area, &mut buf);
    assert_eq!(faults::take(), [""; 0]);
    for outside in buf.area.positions().filter(|at| !area.contains(*at)) {
        assert_eq!(buf[outside], Cell::EMPTY, "{outside} is outside {area}");
    }
    area.positions().map(|at| buf[at].clone()).collect()
}

fn sizes() -> Vec<Size> {
    let large = [(1, 60), (300, 1), (97, 21), (122, 31), (201, 59)];
    let mut sizes = Vec::new();
    for width in [0, 1, 2, 5, 9, 19, 38, 51] {
        sizes.extend((0..14).map(|height| Size::new(width, height)));
    }
    sizes.extend(large.map(Size::from));
    sizes
}

#[test]
fn every_picture_fills_its_area_and_no_more_at_every_size() {
    let look = coloured(Lang::Ko);
    let mut subjects = Subject::pictures();
    subjects.push(Subject::street(Place::Lottery, false));
    for subject in subjects {
        for (size, progress) in sizes().into_iter().zip([0.0, 0.5, 1.0].into_iter().cycle()) {
            // ratatui empties the cell that the second half of a wide letter covers.
            let mut is_covered = false;
            for cell in subject.cells(&look, size, progress) {
                let is_hole = cell == Cell::EMPTY && !is_covered;
                assert!(!is_hole, "{subject:?} leaves a hole at {size}");
                is_covered = cell.cell_width() == 2;
            }
        }
    }
}

#[test]
fn the_logo_and_the_faces_stay_inside_their_areas() {
    let look = &coloured(Lang::En);
    let speaker = Speaker::Lender;
    for size in sizes() {
        let logo = cells(size, |area, buf| Logo { look }.render(area, buf));
        let is_drawn = logo.iter().any(|cell| *cell != Cell::EMPTY);
        let has_room = size.width >= 38 && size.height >= 3;
        assert!(is_drawn || !has_room, "no logo at {size}");
        let portrait = Portrait { speaker, look };
        cells(size, |area, buf| portrait.render(area, buf));
    }
}

#[test]
fn every_scene_and_every_lit_door_can_be_told_from_the_others_even_in_ascii() {
    let mut doors = vec![Place::Lottery, Place::Bank, Place::Pawnshop, Place::Town];
    doors.extend(Table::ALL.iter().copied().map(Place::Table));
    doors.retain(|door| *door != Place::Table(Table::Duel));
    let mut subjects = Subject::pictures();
    subjects.extend(doors.into_iter().map(|lit| Subject::street(lit, true)));
    let ascii = Look {
        ascii: true,
        ..testing::look()
    };
    for look in [coloured(Lang::Ko), ascii] {
        for size in [(38, 3), (38, 5), (50, 7), (58, 13), (122, 31)].map(Size::from) {
            let mut drawn = Vec::new();
            for subject in &subjects {
                let cells = subject.cells(&look, size, 1.0);
                for (other, its_cells) in subjects.iter().zip(&drawn) {
                    assert!(cells != *its_cells, "{subject:?} is {other:?} at {size}");
                }
                drawn.push(cells);
            }
        }
    }
}

#[test]
fn a_calm_night_keeps_one_sky() {
    let street = Subject::street(Place::Town, false);
    let mut look = coloured(Lang::En);
    for reduced_motion in [true, false] {
        look.reduced_motion = reduced_motion;
        let dusk = street.cells(&look, Size::new(50, 7), 0.1);
        let night = street.cells(&look, Size::new(50, 7), 0.5);
        assert_eq!(dusk == night, reduced_motion);
    }
}

#[test]
fn moving_to_the_next_door_redraws_only_two_shops() {
    let look = coloured(Lang::En);
    let before = Subject::street(Place::Lottery, false).cells(&look, Size::new(50, 7), 1.0);
    let after = Subject::street(Place::Bank, false).cells(&look, Size::new(50, 7), 1.0);
    assert_ne!(before, after);
    for index in (0..before.len()).filter(|index| before[*index] != after[*index]) {
        let column = index % 50;
        assert!((20..=40).contains(&column), "column {column} changed");
    }
}

#[test]
fn a_click_on_a_shop_is_its_item() {
    let look = testing::look();
    let mut clicks = Clicks::default();
    let street = Street::new(Place::Lottery, false, &look);
    let rows = testing::draw(50, 4, |area, buf| street.render(area, buf, &mut clicks));
    assert_eq!(rows[3], "  DICE      SLOTS     LOTTO     BANK      HOME");
    let bank = clicks.key_at(Position::new(34, 0));
    assert_eq!(bank, Some(Key::Item(FIRST_SHOP + 3)));
}

#[test]
fn the_crash_is_blue_in_korean_and_red_in_english() {
    for (lang, rise, fall) in [
        (Lang::Ko, Ink::Red, Ink::Blue),
        (Lang::En, Ink::Green, Ink::Red),
    ] {
        let count = |picture, ink: Ink| {
            let cells = Subject::Picture(picture).cells(&coloured(lang), Size::new(50, 12), 1.0);
            let is_inked = |cell: &&Cell| match cell.symbol() {
                " " => cell.bg == ink.into(),
                "█" => cell.fg == ink.into(),
                _ => [cell.fg, cell.bg].contains(&ink.into()),
            };
            cells.iter().filter(is_inked).count()
        };
        assert!(count(Picture::Tip, rise) > count(Picture::Tip, fall));
        assert!(count(Picture::Crash, fall) > count(Picture::Tip, fall) + 50);
    }
}
