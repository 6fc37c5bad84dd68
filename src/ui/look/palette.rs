//! The themes in `assets/themes`, fitted to the colours that the terminal has.

use std::collections::BTreeMap;

use ratatui::buffer::Cell;
use ratatui::prelude::*;
use serde::Deserialize;
use strum::EnumCount;

use super::{Ink, cells};
use crate::data::data_file;
use crate::store::{Depth, ThemeName};

/// One ink of a theme.
#[derive(Debug, Clone, Copy, Deserialize)]
struct Swatch {
    /// Left out, the terminal's own colour is used at every depth.
    rgb: Option<u32>,
    /// One of the 256, where the nearest to `rgb` would be a grey.
    xterm: Option<u8>,
    /// One of the terminal's sixteen. Left out, its default.
    ansi: Option<u8>,
}

impl Swatch {
    fn color(self, depth: Depth) -> Color {
        let rgb = self.rgb.map(|rgb| {
            let [_, red, green, blue] = rgb.to_be_bytes();
            anstyle::RgbColor(red, green, blue)
        });
        match (depth, rgb) {
            (Depth::None, _) => Color::Reset,
            (Depth::True, Some(rgb)) => Color::Rgb(rgb.0, rgb.1, rgb.2),
            (Depth::Indexed, Some(rgb)) => Color::Indexed(
                self.xterm
                    .unwrap_or_else(|| anstyle_lossy::rgb_to_xterm(rgb).0),
            ),
            _ => self.ansi.map_or(Color::Reset, Color::Indexed),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Palette {
    pub depth: Depth,
    colors: [Color; Ink::COUNT],
}

impl Palette {
    pub fn new(theme: ThemeName, depth: Depth) -> Self {
        let own = match theme {
            ThemeName::Night => data_file!("assets/themes/night.toml"),
            ThemeName::Paper => data_file!("assets/themes/paper.toml"),
            ThemeName::Terminal => data_file!("assets/themes/terminal.toml"),
            ThemeName::HighContrast => data_file!("assets/themes/high-contrast.toml"),
            ThemeName::ColourBlind => data_file!("assets/themes/colour-blind.toml"),
        };
        let mut colors = [Color::Reset; Ink::COUNT];
        for source in [data_file!("assets/themes/paints.toml"), own] {
            for (ink, swatch) in source.parse_toml::<BTreeMap<Ink, Swatch>>() {
                colors[ink as usize] = swatch.color(depth);
            }
        }
        Self { depth, colors }
    }

    pub fn color(&self, ink: Ink) -> Color {
        self.colors[ink as usize]
    }

    /// The ink for a pixel. The terminal's own text colour cannot be a background, so another
    /// stands in for it.
    pub fn paint(&self, ink: Ink) -> Ink {
        match (ink, self.color(ink)) {
            (Ink::Text, Color::Reset) => Ink::Accent,
            (Ink::Dim, Color::Reset) => Ink::Border,
            _ => ink,
        }
    }

    /// Runs twice for every cell, so it goes straight to the table and not by way of an [`Ink`].
    fn look_up(&self, index: Color) -> Color {
        match index {
            Color::Indexed(ink) if (ink as usize) < Ink::COUNT => self.colors[ink as usize],
            _ => Color::Reset,
        }
    }

    fn recolour(&self, cell: &mut Cell) {
        cell.fg = self.look_up(cell.fg);
        cell.bg = self.look_up(cell.bg);
        if cell.modifier.contains(Modifier::DIM) {
            cell.modifier.remove(Modifier::DIM);
            cell.fg = self.faded(cell.fg);
            cell.bg = self.faded(cell.bg);
        }
    }

    /// `color`, most of the way to the paper's. Only 24-bit colour has such shades.
    fn faded(&self, color: Color) -> Color {
        let mix = |own: u8, paper: u8| ((2 * u16::from(own) + 3 * u16::from(paper)) / 5) as u8;
        match (color, self.color(Ink::Paper)) {
            (Color::Rgb(red, green, blue), Color::Rgb(r, g, b)) => {
                Color::Rgb(mix(red, r), mix(green, g), mix(blue, b))
            }
            _ => color,
        }
    }
}

/// Turns the [`Ink`]s that have been drawn into the theme's colours. Terminals dim only the text,
/// each in its own way, so what is dim is faded here instead, background and all.
impl Widget for &Palette {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for row in area.rows() {
            for cell in cells(row, buf) {
                self.recolour(cell);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    /// WCAG's relative luminance.
    fn luminance(color: Color) -> f64 {
        let Color::Rgb(red, green, blue) = color else {
            panic!("{color:?} is not set")
        };
        let linear = |part: u8| match f64::from(part) / 255.0 {
            part @ ..=0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    fn contrast(ink: Color, paper: Color) -> f64 {
        let ratio = (luminance(ink) + 0.05) / (luminance(paper) + 0.05);
        ratio.max(ratio.recip())
    }

    #[test]
    fn text_stands_out_from_paper_and_felt_in_every_theme() {
        for &theme in ThemeName::VARIANTS
            .iter()
            .filter(|theme| **theme != ThemeName::Terminal)
        {
            let full = Palette::new(theme, Depth::True);
            let sixteen = Palette::new(theme, Depth::Sixteen);
            let least = if theme == ThemeName::HighContrast {
                7.0
            } else {
                4.5
            };
            for ink in [
                Ink::Text,
                Ink::Dim,
                Ink::Accent,
                Ink::Gain,
                Ink::Loss,
                Ink::Warn,
                Ink::Gold,
            ] {
                for paper in [Ink::Paper, Ink::Felt] {
                    let contrast = contrast(full.color(ink), full.color(paper));
                    assert!(
                        contrast >= least,
                        "{theme:?}: {ink:?} on {paper:?} is {contrast:.1}"
                    );
                    assert_ne!(
                        sixteen.color(ink),
                        sixteen.color(paper),
                        "{theme:?}: {ink:?} on {paper:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_terminal_theme_keeps_to_colours_that_show_on_dark_and_on_light() {
        const SOLARIZED_DARK: Color = Color::Rgb(0x00, 0x2b, 0x36);
        const WHITE: Color = Color::Rgb(0xff, 0xff, 0xff);
        let inks = [
            Ink::Border,
            Ink::Text,
            Ink::Dim,
            Ink::Accent,
            Ink::Gain,
            Ink::Loss,
            Ink::Warn,
            Ink::Gold,
        ];
        for depth in [Depth::Sixteen, Depth::True] {
            let palette = Palette::new(ThemeName::Terminal, depth);
            for color in inks
                .into_iter()
                .flat_map(|ink| [palette.color(ink), palette.color(palette.paint(ink))])
            {
                let shows = match color {
                    Color::Rgb(..) => {
                        contrast(color, SOLARIZED_DARK) >= 3.5 && contrast(color, WHITE) >= 3.5
                    }
                    // Not black, yellow or white, nor the bright eight, most of which Solarized
                    // makes greys.
                    _ => matches!(color, Color::Reset | Color::Indexed(1 | 2 | 4..=6)),
                };
                assert!(shows, "{depth:?}: {color:?}");
            }
        }
    }

    #[test]
    fn figures_drawn_in_pixels_show_on_the_felt_in_every_theme() {
        for &theme in ThemeName::VARIANTS {
            let palette = Palette::new(theme, Depth::True);
            for ink in [Ink::Text, Ink::Dim, Ink::Gain, Ink::Loss, Ink::Gold] {
                assert_ne!(
                    palette.color(palette.paint(ink)),
                    palette.color(Ink::Felt),
                    "{theme:?}: {ink:?}"
                );
            }
        }
    }

    #[test]
    fn no_theme_asks_for_more_colours_than_the_terminal_has() {
        for &theme in ThemeName::VARIANTS {
            assert_ne!(
                Palette::new(theme, Depth::Sixteen).color(Ink::Gain),
                Color::Reset,
                "{theme:?} did not load"
            );
            for &ink in Ink::VARIANTS {
                assert_eq!(Palette::new(theme, Depth::None).color(ink), Color::Reset);
                assert!(matches!(
                    Palette::new(theme, Depth::Sixteen).color(ink),
                    Color::Reset | Color::Indexed(..16)
                ));
                assert!(!matches!(
                    Palette::new(theme, Depth::Indexed).color(ink),
                    Color::Rgb(..)
                ));
            }
        }
    }
}
