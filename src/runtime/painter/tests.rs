use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::*;

fn painted(
    painter: &mut Painter,
    cursor: Option<Position>,
    draw: impl FnOnce(&mut Buffer),
) -> String {
    let mut out = Vec::new();
    painter.next.reset();
    draw(&mut painter.next);
    painter.paint(painter.next.area, cursor, &mut out);
    String::from_utf8(out).unwrap()
}

#[test]
fn a_frame_that_changes_nothing_writes_nothing() {
    let mut painter = Painter::new(Size::new(10, 2));
    let mut frame = || {
        painted(&mut painter, Some(Position::new(1, 1)), |b| {
            b.set_string(0, 0, "원 a", Style::new())
        })
    };
    assert!(frame().contains("원 a"));
    assert_eq!(frame(), "");
}

#[test]
fn the_basic_sixteen_have_their_own_codes_and_only_what_changes_is_set() {
    let mut painter = Painter::new(Size::new(10, 1));
    painted(&mut painter, None, |_| {});
    let frame = painted(&mut painter, None, |buffer| {
        for (x, ink, paper) in [(0, 1, 0), (1, 9, 0), (2, 9, 15), (5, 16, 15)] {
            buffer.set_string(
                x,
                0,
                "x",
                Style::new()
                    .fg(Color::Indexed(ink))
                    .bg(Color::Indexed(paper)),
            );
        }
    });
    assert_eq!(
        frame,
        "\x1b[?2026h\x1b[1;1H\x1b[31;40mx\x1b[91mx\x1b[107mx\x1b[6G\x1b[38;5;16mx\x1b[?2026l"
    );
}

#[test]
fn a_terminal_shows_each_of_a_run_of_random_frames() {
    use vt100::Color as Seen;
    let colours = [
        (Color::Reset, Seen::Default),
        (Color::Indexed(3), Seen::Idx(3)),
        (Color::Indexed(12), Seen::Idx(12)),
        (Color::Indexed(200), Seen::Idx(200)),
        (Color::Rgb(0, 10, 255), Seen::Rgb(0, 10, 255)),
    ];
    let seen = |colour| colours.iter().find(|(ours, _)| *ours == colour).unwrap().1;
    let (mut rng, mut painter) = (ChaCha8Rng::seed_from_u64(1), Painter::new(Size::new(7, 2)));
    let mut terminal = vt100::Parser::new(2, 7, 0);
    for frame in 0..5_000 {
        // Every other stretch of frames is unstyled, so that many cells stay as they were.
        let variety = if frame / 50 % 2 == 0 {
            1
        } else {
            colours.len()
        };
        let mut wanted = Vec::new();
        let cursor = rng
            .random_bool(0.5)
            .then(|| Position::new(rng.random_range(0..7), rng.random_range(0..2)));
        let bytes = painted(&mut painter, cursor, |buffer| {
            for y in 0..2 {
                let mut x = 0;
                while x < 7 {
                    let symbol = *[" ", "a", "▀", "원", "빚"][..if x < 6 { 5 } else { 3 }]
                        .choose(&mut rng)
                        .unwrap();
                    let [ink, paper] = [(); 2].map(|()| colours[rng.random_range(0..variety)].0);
                    let flags = [Modifier::empty(), Modifier::BOLD, Modifier::REVERSED];
                    let style = Style::new()
                        .fg(ink)
                        .bg(paper)
                        .add_modifier(flags[rng.random_range(0..variety.min(3))]);
                    buffer.set_string(x, y, symbol, style);
                    wanted.push((x, y, buffer[(x, y)].clone()));
                    x += symbol.width() as u16;
                }
            }
        });
        terminal.process(bytes.as_bytes());
        let screen = terminal.screen();
        for (x, y, cell) in wanted {
            let got = screen.cell(y, x).unwrap();
            assert_eq!(
                (got.contents().trim(), got.bgcolor(), got.inverse()),
                (
                    cell.symbol().trim(),
                    seen(cell.bg),
                    cell.modifier.contains(Modifier::REVERSED)
                ),
                "frame {frame} at {x}, {y}"
            );
            if !is_blank(&cell) {
                assert_eq!(
                    (got.fgcolor(), got.bold()),
                    (seen(cell.fg), cell.modifier.contains(Modifier::BOLD))
                );
            }
        }
        assert_eq!(
            (!screen.hide_cursor()).then(|| screen.cursor_position()),
            cursor.map(|at| (at.y, at.x))
        );
    }
}

#[test]
fn what_is_outside_the_area_drawn_on_is_not_looked_at() {
    let (mut painter, mut out) = (Painter::new(Size::new(10, 2)), Vec::new());
    painted(&mut painter, None, |_| {});
    painter.next.set_string(0, 1, "abcdefgh", Style::new());
    painter.paint(Rect::new(2, 1, 3, 1), None, &mut out);
    assert_eq!(out, b"\x1b[?2026h\x1b[2;3Hcde\x1b[?2026l");
}
