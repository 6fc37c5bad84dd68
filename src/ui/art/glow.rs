//! What a result does to the stage: the border flashes, coins fly, and a jackpot gets its name in
//! lights.

use super::{DOUBLE_LINE, font};
use crate::text::say;
use crate::ui::draw::{Align, Area, Canvas, Ink, Pixels, Rect};
use crate::ui::motion::{Glow, Thrill, ease_out, scatter};

const FRAMES: u32 = 12;
/// Under the three flashes a second that are a risk to people with photosensitive epilepsy.
const BLINKS: u32 = 5;

/// The stage's border for the moment. It stays steady under reduced motion.
pub fn border(glow: Glow, calm: bool) -> Ink {
    match glow.thrill {
        Thrill::Sting | Thrill::Loss => Ink::Loss,
        Thrill::Win => Ink::Gain,
        Thrill::Big | Thrill::Jackpot if calm || glow.timer.frame(BLINKS).is_multiple_of(2) => {
            Ink::Gold
        }
        Thrill::Big | Thrill::Jackpot => Ink::Gain,
    }
}

/// How many columns the art is knocked sideways by a heavy loss.
pub fn shake(glow: Option<Glow>, calm: bool) -> u16 {
    let stung = glow.filter(|glow| glow.thrill == Thrill::Sting && !calm);
    stung.map_or(0, |glow| {
        [2, 0, 2]
            .get(glow.timer.frame(FRAMES) as usize)
            .copied()
            .unwrap_or(0)
    })
}

/// Draws over the inside of the stage.
pub fn draw(canvas: &mut Canvas, area: Rect, glow: Glow) {
    if glow.thrill >= Thrill::Big && !canvas.look.reduced_motion {
        coins(canvas, area, glow);
    }
    if glow.thrill == Thrill::Jackpot && (0.2..0.9).contains(&glow.timer.progress()) {
        banner(canvas, area, glow);
    }
}

/// A fountain from the bottom middle.
fn coins(canvas: &mut Canvas, area: Rect, glow: Glow) {
    let count = u32::from(area.width) * if glow.thrill == Thrill::Jackpot { 3 } else { 1 } / 2;
    let (now, length) = (
        glow.timer.stepped(FRAMES).elapsed.as_secs_f32(),
        glow.timer.length.as_secs_f32(),
    );
    // A coin must never be mistaken for part of a figure.
    let clear: Vec<bool> = area.rows().map(|row| !canvas.has_words(row)).collect();
    for coin in 0..count {
        let share = |salt| (scatter(coin, salt) % 1000) as f32 / 1000.0;
        let flight = now - share(0) * (length - 1.0);
        let x = f32::from(area.width) * (0.5 + (share(1) - 0.5) * (0.2 + flight));
        let y =
            f32::from(area.height) * (1.0 - (0.5 + share(2) / 2.0) * 4.0 * flight * (1.0 - flight));
        if (0.0..1.0).contains(&flight) && x >= 0.0 && clear.get(y as usize) == Some(&true) {
            let symbol = ['●', '₩', '•', '✦'][(coin % 4) as usize];
            canvas.repeat(
                area.part(x as u16, y as u16, 1, 1),
                symbol,
                Ink::White.on(Ink::Orange).bold(),
            );
        }
    }
}

fn banner(canvas: &mut Canvas, area: Rect, glow: Glow) {
    const WORD: &str = "JACKPOT!";
    let scale = (i32::from(area.width) / (font::width(WORD) + 6))
        .min(i32::from(area.height) / 7)
        .clamp(1, 3);
    let rows = (font::SMALL_HEIGHT * scale + 2) as u16 / 2;
    let mut inside = area.middle((font::width(WORD) * scale + 6) as u16, rows + 3);
    canvas.fill(inside, Ink::Paper);
    if inside.height > rows + 2 {
        inside = canvas.border_of(
            inside,
            DOUBLE_LINE,
            border(glow, canvas.look.reduced_motion),
        );
    }
    let counted = ease_out((glow.timer.stepped(FRAMES).progress() - 0.2) * 2.5);
    let net = glow.net - crate::rules::Won((glow.net.0 as f64 * f64::from(1.0 - counted)) as i64);
    canvas.say(
        inside.cut_bottom(1),
        Align::Center,
        &say!("net", net = net),
        Ink::Gain.bold(),
    );
    let mut pixels = Pixels::covering(inside);
    let x = (pixels.width - font::width(WORD) * scale) / 2;
    font::write(&mut pixels, WORD, x, 0, scale, Ink::Gold);
    canvas.pixels(inside, &pixels);
}
