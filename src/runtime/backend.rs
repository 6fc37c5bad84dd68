//! ratatui's crossterm backend, with the few things put right that it gets wrong for this game.
//!
//! - It writes the basic sixteen colours as `38;5;n`, which a sixteen-colour terminal does not
//!   know.
//! - It flushes in the middle of a frame, which tears. Here a frame is one synchronized write.
//! - It cannot show the cursor in a window that has closed. `Terminal` tries to as it is dropped,
//!   prints the error, and panics because that fails too. Here only `flush` can fail.
//! - Its `size` runs `tput` when the terminal tells none. Here the size is what the game was told.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

pub struct FrameBackend<W> {
    writer: W,
    /// What is to be written with the next frame.
    pub pending: Vec<u8>,
    pub size: Size,
}

impl<W> FrameBackend<W> {
    pub fn new(writer: W, size: Size) -> Self {
        // The palette has seen to `NO_COLOR`, and a setting may overrule that.
        crossterm::style::force_color_output(true);
        Self {
            writer,
            pending: Vec::new(),
            size,
        }
    }

    fn stock(&mut self) -> CrosstermBackend<&mut Vec<u8>> {
        CrosstermBackend::new(&mut self.pending)
    }
}

/// The code that makes one of the sixteen, or the default, the foreground. Ten more makes it the
/// background.
fn basic_code(colour: Color) -> Option<u8> {
    match colour {
        Color::Reset => Some(39),
        Color::Indexed(dark @ ..8) => Some(30 + dark),
        Color::Indexed(bright @ ..16) => Some(90 + (bright - 8)),
        _ => None,
    }
}

impl<W: Write> Backend for FrameBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, content: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let codes = |cell: &Cell| basic_code(cell.fg).zip(basic_code(cell.bg));
        let cells: Vec<_> = content.collect();
        for run in cells.chunk_by(|(.., one), (.., next)| codes(one) == codes(next)) {
            let Some((foreground, background)) = codes(run[0].2) else {
                self.stock().draw(run.iter().copied())?;
                continue;
            };
            // The stock backend writes no colour for a cell that has none, so these stand.
            write!(self.pending, "\x1b[{foreground};{}m", background + 10)?;
            let mut plain: Vec<_> = run
                .iter()
                .map(|&(x, y, cell)| (x, y, cell.clone()))
                .collect();
            for (.., cell) in &mut plain {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            self.stock()
                .draw(plain.iter().map(|(x, y, cell)| (*x, *y, cell)))?;
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        frame.append(&mut self.pending);
        queue!(frame, EndSynchronizedUpdate)?;
        self.writer.write_all(&frame)?;
        self.writer.flush()
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.stock().hide_cursor()
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.stock().show_cursor()
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.stock().get_cursor_position()
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.stock().set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.stock().clear()
    }

    fn clear_region(&mut self, clear_type: ClearType) -> io::Result<()> {
        self.stock().clear_region(clear_type)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.stock().window_size()
    }
}

#[cfg(test)]
mod tests {
    use ratatui::prelude::*;
    use ratatui::{TerminalOptions, Viewport};

    use super::*;

    /// Keeps each write apart, as a terminal would get them, and fails once it is closed.
    #[derive(Default)]
    struct Window {
        writes: Vec<String>,
        flushes: usize,
        is_closed: bool,
    }

    impl Write for Window {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if self.is_closed {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            self.writes.push(String::from_utf8_lossy(bytes).into());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            self.flushes += 1;
            Ok(())
        }
    }

    const SIZE: Size = Size::new(4, 1);

    fn draw_in(backend: impl Backend) {
        let viewport = Viewport::Fixed(SIZE.into());
        let mut terminal = Terminal::with_options(backend, TerminalOptions { viewport }).unwrap();
        let line = "a".fg(Color::Indexed(1)) + "b".fg(Color::Indexed(9)).bg(Color::Indexed(15));
        let line = line + "c".fg(Color::Indexed(200));
        terminal
            .draw(|frame| frame.render_widget(line, frame.area()))
            .unwrap();
        std::mem::forget(terminal);
    }

    /// When this fails, ratatui has put something right, and this file can shrink.
    #[test]
    fn the_stock_backend_has_these_faults() {
        crossterm::style::force_color_output(true);
        let mut window = Window::default();
        draw_in(CrosstermBackend::new(&mut window));
        assert!(window.writes.concat().contains("38;5;1;"));
        assert!(window.flushes > 1);
        window.is_closed = true;
        assert!(CrosstermBackend::new(&mut window).show_cursor().is_err());
    }

    #[test]
    fn a_frame_is_one_write_in_which_the_sixteen_have_their_own_codes() {
        let mut window = Window::default();
        draw_in(FrameBackend::new(&mut window, SIZE));
        let [frame] = &window.writes[..] else {
            panic!("{:?}", window.writes)
        };
        assert!(frame.starts_with("\x1b[?2026h\x1b[31;49m") && frame.ends_with("\x1b[?2026l"));
        assert!(frame.contains("\x1b[91;107m") && frame.contains("38;5;200"));
        assert_eq!(frame.matches("38;5;").count(), 1);
        window.is_closed = true;
        assert!(FrameBackend::new(&mut window, SIZE).show_cursor().is_ok());
    }
}
