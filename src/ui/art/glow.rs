//! What a result does to the stage: the border flashes, coins fly, and a jackpot gets its name in
//! lights.

use super::font;
use crate::rules::Won;
use crate::ui::motion::{Glow, Thrill, ease_out, scatter};
use crate::ui::prelude::*;

const FRAMES_A_SECOND: u32 = 12;
/// Two changes make a flash, and three flashes a second are a risk to people with photosensitive
/// epilepsy.
const CHANGES_A_SECOND: u32 = 5;
const COINS: [&str; 4] = ["●", "₩", "•", "✦"];
const JACKPOT: &str = "JACKPOT!";

/// The stage's border for the moment.
pub fn border(glow: Glow, reduced_motion: bool) -> Ink {
    let is_gold = reduced_motion || glow.timer.frame(CHANGES_A_SECOND).is_multiple_of(2);
    match glow.thrill {
        Thrill::Sting | Thrill::Loss => Ink::Loss,
        Thrill::Big | Thrill::Jackpot if is_gold => Ink::Gold,
        Thrill::Win | Thrill::Big | Thrill::Jackpot => Ink::Gain,
    }
}

/// How many columns the art is knocked sideways by a heavy loss.
pub fn shake(glow: Option<Glow>, reduced_motion: bool) -> u16 {
    let Some(glow) = glow else { return 0 };
    let is_knocked =
        glow.thrill == Thrill::Sting && matches!(glow.timer.frame(FRAMES_A_SECOND), 0 | 2);
    if is_knocked && !reduced_motion { 2 } else { 0 }
}

/// The coins and the banner of a large win, over whatever is on the stage.
pub struct Celebration<'a> {
    pub glow: Glow,
    pub look: &'a Look,
}

impl Widget for Celebration<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Glow { thrill, timer, .. } = self.glow;
        if thrill >= Thrill::Big && !self.look.reduced_motion {
            self.render_coins(area, buf);
        }
        if thrill == Thrill::Jackpot && (0.2..0.9).contains(&timer.progress()) {
            self.render_banner(area, buf);
        }
    }
}

impl Celebration<'_> {
    /// A fountain from the bottom middle. Each coin flies for a second.
    fn render_coins(&self, area: Rect, buf: &mut Buffer) {
        let Glow { thrill, timer, .. } = self.glow;
        let density = if thrill == Thrill::Jackpot { 3 } else { 1 };
        let count = u32::from(area.width) * density / 2;
        let now = timer.stepped(FRAMES_A_SECOND).elapsed.as_secs_f32();
        let last_launch = timer.length.as_secs_f32() - 1.0;
        // A coin must never be mistaken for part of a figure.
        let is_clear: Vec<bool> = area.rows().map(|row| !has_words(row, buf)).collect();
        for (coin, symbol) in (0..count).zip(COINS.into_iter().cycle()) {
            let chance = |salt| (scatter(coin, salt) % 1000) as f32 / 1000.0;
            let flight = now - chance(0) * last_launch;
            let drift = (chance(1) - 0.5) * (0.2 + flight);
            let rise = (0.5 + chance(2) / 2.0) * 4.0 * flight * (1.0 - flight);
            let x = f32::from(area.width) * (0.5 + drift);
            let y = f32::from(area.height) * (1.0 - rise);
            let is_in_view = (0.0..1.0).contains(&flight) && (0.0..area.width.into()).contains(&x);
            if is_in_view && is_clear.get(y as usize) == Some(&true) {
                let style = Ink::White.on(Ink::Orange).bold();
                buf.set_string(area.x + x as u16, area.y + y as u16, symbol, style);
            }
        }
    }

    /// The word in large letters, and under it the amount, counting up.
    fn render_banner(&self, area: Rect, buf: &mut Buffer) {
        let Self { glow, look } = *self;
        let width = font::width(JACKPOT);
        let widest = i32::from(area.width) / (width + 6);
        let scale = widest.min(i32::from(area.height) / 7).clamp(1, 3);
        let height = (font::SMALL_HEIGHT * scale) as u16 / 2 + 4;
        let mut banner = middle(area, (width * scale + 6) as u16, height);
        blank(Ink::Paper).render(banner, buf);
        if banner.height == height {
            let block = double(border(glow, look.reduced_motion));
            (&block).render(banner, buf);
            banner = block.inner(banner);
        }
        let [word, amount] = Layout::vertical([Fill(1), Length(1)]).areas(banner);

        let mut pixels = Pixels::covering(word);
        let x = (pixels.width - width * scale) / 2;
        font::write(&mut pixels, JACKPOT, x, 0, scale, Ink::Gold);
        PixelArt::new(&pixels, look).render(word, buf);

        let counted = ease_out((glow.timer.stepped(FRAMES_A_SECOND).progress() - 0.2) * 2.5);
        let uncounted = Won((glow.net.0 as f64 * f64::from(1.0 - counted)) as i64);
        let net = say!("net", net = glow.net - uncounted);
        Words::centered(look, &net, Ink::Gain.bold()).render(amount, buf);
    }
}

fn has_words(area: Rect, buf: &Buffer) -> bool {
    let mut cells = area.positions().filter_map(|position| buf.cell(position));
    cells.any(|cell| cell.symbol().starts_with(char::is_alphanumeric))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{draw, look};

    #[test]
    fn a_jackpot_under_reduced_motion_has_its_banner_and_no_coins() {
        let mut glow = Glow::new(Won(500_000), Won(10_000)).unwrap();
        glow.timer.tick(std::time::Duration::from_secs(2));
        let look = &Look {
            reduced_motion: true,
            ..look()
        };
        let celebration = Celebration { glow, look };
        let rows = draw(40, 6, |area, buf| celebration.render(area, buf));
        let expected = [
            "  ╔═════════════════════════════════╗",
            "  ║    █ ▄▀▄ ▄▀▀ █ █ █▀▄ ▄▀▄ ▀█▀ █  ║",
            "  ║  ▄ █ █▀█ █   █▀▄ █▀  █ █  █  ▀  ║",
            "  ║   ▀  ▀ ▀  ▀▀ ▀ ▀ ▀    ▀   ▀  ▀  ║",
            "  ║            +₩500,000            ║",
            "  ╚═════════════════════════════════╝",
        ];
        assert_eq!(rows, expected);
    }
}
