//! ratatui's `Block` and `Fill`, set up in the game's style.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Fill, TitlePosition};

use super::fit;
use crate::text::Phrase;
use crate::ui::look::{Ink, Look};

/// Empties an area and gives it a background.
pub fn blank(paper: Ink) -> Fill<'static> {
    repeat(" ", Ink::Text.on(paper))
}

/// Fills an area with one narrow symbol.
pub fn repeat(symbol: &'static str, style: impl Into<Style>) -> Fill<'static> {
    Fill::new(symbol).style(style)
}

pub fn rounded(style: impl Into<Style>) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded);
    block.border_style(style)
}

/// A border that picks something out.
pub fn double(style: impl Into<Style>) -> Block<'static> {
    rounded(style).border_type(BorderType::Double)
}

/// A rounded block that is `width` wide, with its title.
pub fn titled(look: &Look, title: &Phrase, border: Ink, width: u16) -> Block<'static> {
    rounded(border).caption_top(caption(look, title, Ink::Accent.bold(), width))
}

/// `words` with a space at each end, to be set into the border of a block that is `width` wide.
pub fn caption(look: &Look, words: &Phrase, style: impl Into<Style>, width: u16) -> Line<'static> {
    let words = look.fitted(words, width.saturating_sub(6));
    let caption = Span::styled(format!(" {words} "), style);
    fit(caption.into(), Size::new(width.saturating_sub(4), 1))
}

/// Titles that keep one stroke clear of the corner: `╭─ Bank ─`.
pub trait Captioned<'a>: Sized {
    fn caption(self, position: TitlePosition, line: Line<'a>) -> Self;

    fn caption_top(self, line: Line<'a>) -> Self {
        self.caption(TitlePosition::Top, line)
    }

    fn caption_bottom(self, line: Line<'a>) -> Self {
        self.caption(TitlePosition::Bottom, line)
    }
}

impl<'a> Captioned<'a> for Block<'a> {
    fn caption(self, position: TitlePosition, line: Line<'a>) -> Self {
        // A block leaves one stroke between titles, so an empty one in the corner makes the gap.
        let titles = match line.alignment {
            None | Some(Alignment::Left) => vec![Line::default(), line],
            Some(Alignment::Center) => vec![line],
            Some(Alignment::Right) => vec![line, Line::default().right_aligned()],
        };
        titles
            .into_iter()
            .fold(self, |block, title| match position {
                TitlePosition::Top => block.title_top(title),
                TitlePosition::Bottom => block.title_bottom(title),
            })
    }
}
