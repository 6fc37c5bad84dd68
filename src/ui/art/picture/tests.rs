use ratatui::buffer::{Buffer, Cell};
use strum::VariantArray;

use super::*;
use crate::rules::Table;
use crate::store::ThemeName;
use crate::text::Lang;
use crate::text::story::Speaker;
use crate::ui::draw::{Depth, Look, Palette};

fn look(lang: Lang, depth: Depth) -> Look {
    Look {
        lang,
        palette: Palette::new(ThemeName::Night, depth),
        ascii: false,
        reduced_motion: false,
    }
}

fn streets() -> Vec<Picture> {
    let tables = Table::ALL
        .iter()
        .filter(|table| **table != Table::Duel)
        .map(|table| Place::Table(*table));
    let places = tables.chain([Place::Lottery, Place::Bank, Place::Pawnshop, Place::Town]);
    places
        .map(|lit| Picture::Street { lit, alley: true })
        .collect()
}

fn pictures() -> Vec<Picture> {
    use Picture::*;
    let classic = Street {
        lit: Place::Lottery,
        alley: false,
    };
    let mut all = vec![
        Skyline,
        Office,
        Tip,
        Crash,
        Fees,
        LotteryShop,
        Bank,
        Pawnshop,
        Collector,
        classic,
    ];
    all.extend(crate::rules::Ending::VARIANTS.iter().copied().map(Ending));
    all
}

/// The cells that `draw` leaves in an area of that size. It must touch none outside it, and cut no
/// text.
fn drawn(look: &Look, (width, height): (u16, u16), draw: impl Fn(&mut Canvas, Rect)) -> Vec<Cell> {
    let area = Rect::new(2, 1, width, height);
    let mut buffer = Buffer::empty(Rect::new(0, 0, width + 4, height + 2));
    let mut clicks = Default::default();
    let mut canvas = Canvas::new(&mut buffer, look, &mut clicks);
    draw(&mut canvas, area);
    assert_eq!(crate::ui::look::faults::take(), [""; 0]);
    for outside in buffer
        .area
        .positions()
        .filter(|position| !area.contains(*position))
    {
        assert_eq!(buffer[outside], Cell::EMPTY, "{outside} is outside {area}");
    }
    area.positions()
        .map(|position| buffer[position].clone())
        .collect()
}

fn sizes() -> impl Iterator<Item = (u16, u16)> {
    let widths = [0, 1, 2, 5, 9, 19, 38, 51];
    let low = widths
        .into_iter()
        .flat_map(|width| (0..14).map(move |height| (width, height)));
    low.chain([(1, 60), (300, 1), (97, 21), (122, 31), (201, 59)])
}

#[test]
fn every_picture_fills_its_area_and_no_more_at_every_size() {
    let look = look(Lang::Ko, Depth::True);
    for picture in pictures() {
        for (size, progress) in sizes().zip([0.0, 0.5, 1.0].into_iter().cycle()) {
            let cells = drawn(&look, size, |canvas, area| {
                picture.draw(canvas, area, progress)
            });
            assert!(
                !cells.contains(&Cell::EMPTY),
                "{picture:?} leaves a hole at {size:?}"
            );
        }
    }
}

#[test]
fn the_logo_and_the_faces_stay_inside_their_areas() {
    let look = look(Lang::En, Depth::True);
    for size in sizes() {
        let cells = drawn(&look, size, logo);
        assert!(
            size.0 < 38 || size.1 < 3 || cells.iter().any(|cell| *cell != Cell::EMPTY),
            "no logo at {size:?}"
        );
        drawn(&look, size, |canvas, area| {
            portrait(canvas, area, Speaker::Lender)
        });
    }
}

#[test]
fn every_scene_and_every_lit_door_can_be_told_from_the_others_even_in_ascii() {
    for look in [
        look(Lang::Ko, Depth::True),
        Look {
            ascii: true,
            ..look(Lang::En, Depth::None)
        },
    ] {
        for size in [(38, 3), (38, 5), (50, 7), (58, 13), (122, 31)] {
            let mut seen: Vec<(Picture, Vec<Cell>)> = Vec::new();
            let others = pictures()
                .into_iter()
                .filter(|picture| !matches!(picture, Picture::Street { .. }));
            for picture in others.chain(streets()) {
                let cells = drawn(&look, size, |canvas, area| picture.draw(canvas, area, 1.0));
                let twin = seen
                    .iter()
                    .find(|(_, other)| *other == cells)
                    .map(|(twin, _)| twin);
                assert_eq!(twin, None, "{picture:?} at {size:?}");
                seen.push((picture, cells));
            }
        }
    }
}

#[test]
fn a_calm_night_keeps_one_sky() {
    let street = Picture::Street {
        lit: Place::Town,
        alley: false,
    };
    for reduced_motion in [true, false] {
        let look = Look {
            reduced_motion,
            ..look(Lang::En, Depth::True)
        };
        let [dusk, night] = [0.1, 0.5]
            .map(|at| drawn(&look, (50, 7), |canvas, area| street.draw(canvas, area, at)));
        assert_eq!(dusk == night, reduced_motion);
    }
}

#[test]
fn moving_to_the_next_door_redraws_only_two_shops() {
    let look = look(Lang::En, Depth::True);
    let [before, after] = [Place::Lottery, Place::Bank].map(|lit| {
        drawn(&look, (50, 7), |canvas, area| {
            Picture::Street { lit, alley: false }.draw(canvas, area, 1.0)
        })
    });
    let changed = (0..)
        .zip(before.iter().zip(&after))
        .filter(|(_, (before, after))| before != after);
    let columns: Vec<u16> = changed.map(|(index, _)| index % 50).collect();
    assert!(
        !columns.is_empty() && columns.iter().all(|column| (20..=40).contains(column)),
        "{columns:?}"
    );
}
