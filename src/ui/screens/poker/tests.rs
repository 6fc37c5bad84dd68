use ratatui::buffer::Buffer;

use super::{offers, tally};
use crate::rules::tables::poker::score::{Mult, Tally};
use crate::rules::tables::poker::{HandKind, HeldJoker, Joker};
use crate::store::ThemeName;
use crate::text::{Lang, jokers, names};
use crate::ui::draw::{Canvas, Depth, Look, Palette, Rect};

/// Draws in each language, with colour and without, and gives what had to be cut and all that was
/// written.
fn drawn(
    area: Rect,
    draw: impl Fn(&mut Canvas),
) -> impl Iterator<Item = (Lang, Vec<String>, String)> {
    Lang::ALL
        .iter()
        .flat_map(|lang| [Depth::True, Depth::None].map(|depth| (*lang, depth)))
        .map(move |(lang, depth)| {
            let look = Look {
                lang,
                palette: Palette::new(ThemeName::Night, depth),
                ascii: false,
                reduced_motion: false,
            };
            let mut buffer = Buffer::empty(area);
            let mut clicks = Default::default();
            let mut canvas = Canvas::new(&mut buffer, &look, &mut clicks);
            draw(&mut canvas);
            let faults = crate::ui::look::faults::take();
            (
                lang,
                faults,
                buffer
                    .content
                    .iter()
                    .map(|cell| cell.symbol().trim())
                    .collect(),
            )
        })
}

#[test]
fn the_largest_score_fits_a_tally_of_any_size() {
    let (most, name) = (
        Tally {
            chips: u64::MAX,
            mult: Mult {
                hundredths: u64::MAX,
            },
        },
        names::poker_hand(HandKind::StraightFlush),
    );
    for area in [38, 50, 122]
        .into_iter()
        .flat_map(|width| [1, 2, 4, 5, 7, 9].map(|height| Rect::new(0, 0, width, height)))
    {
        let sum = drawn(area, |canvas| {
            tally::draw(canvas, area, &name, most, Some(u64::MAX), None)
        });
        for (_, faults, text) in sum.chain(drawn(area, |canvas| {
            tally::total(canvas, area, &name, u64::MAX)
        })) {
            assert!(
                faults.is_empty() && !text.is_empty(),
                "{area}: {faults:?} {text}"
            );
        }
    }
}

#[test]
fn every_joker_is_described_in_full_on_the_smallest_stage() {
    let area = Rect::new(0, 0, 38, 5);
    for held in Joker::all().map(|joker| HeldJoker { joker, growth: 12 }) {
        for (lang, faults, text) in drawn(area, |canvas| {
            offers::inspect(canvas, area, &[held], 0, None)
        }) {
            let does = lang.say(&jokers::held(held)).replace(' ', "");
            assert!(
                faults.is_empty() && text.contains(&does),
                "{faults:?} {does} in {text}"
            );
        }
    }
}
