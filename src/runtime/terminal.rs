//! Takes the terminal over and, whatever happens, gives it back as it was.

use std::io::{self, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, style};
use ratatui::Terminal;
use ratatui::layout::{Position, Size};

use super::backend::FrameBackend;
use super::platform;

/// Whether the terminal is ours, and so has to be given back.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// A window larger than this is drawn in its top left corner.
const LARGEST: Size = Size::new(1000, 400);

/// The size taken for a terminal that tells none, as a serial line does not.
const UNTOLD: (u16, u16) = (80, 24);

/// Has the keypad send digits, in case an earlier program left it sending sequences.
const NUMERIC_KEYPAD: &[u8] = b"\x1b>";

/// Symbols that some terminals draw two cells wide.
const PROBE: &str = "─▀●";
/// Not the first row, where a report of the cursor has the same bytes as F3 with Shift or Ctrl.
const PROBE_ROW: u16 = 1;

/// Whether the cursor being there, after [`Tui::probe_symbols`], shows that symbols take more
/// than a cell each.
pub fn shows_wide_symbols(cursor: Position) -> bool {
    cursor.y == PROBE_ROW && usize::from(cursor.x) > PROBE.chars().count()
}

/// ratatui's `Terminal`, and the modes that the game sets round it.
pub struct Tui {
    pub terminal: Terminal<FrameBackend<Stdout>>,
    mouse: bool,
}

impl Tui {
    pub fn open(mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let terminal = Terminal::new(FrameBackend::new(io::stdout(), window()))?;
        let mut tui = Self { terminal, mouse };
        tui.take()?;
        Ok(tui)
    }

    /// What is written here goes out with the next frame.
    fn output(&mut self) -> &mut Vec<u8> {
        &mut self.terminal.backend_mut().pending
    }

    fn take(&mut self) -> io::Result<()> {
        let was_ours = TAKEN.swap(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        let mouse = self.mouse;
        let output = self.output();
        // Entering twice would save the game's colours as the ones to go back to.
        if !was_ours {
            queue!(output, EnterAlternateScreen)?;
        }
        // A row that the terminal draws too wide is then cut, and cannot scroll the window.
        queue!(output, DisableLineWrap)?;
        output.extend(NUMERIC_KEYPAD);
        // The old Windows console has no bracketed paste.
        let _ = queue!(output, EnableBracketedPaste);
        if mouse {
            platform::capture_mouse(output)
        } else {
            Ok(())
        }
    }

    /// Writes some symbols, before the first frame, and asks where that leaves the cursor. With
    /// `None`, the answer will come as input, and no frame waits for it.
    pub fn probe_symbols(&mut self) -> io::Result<Option<Position>> {
        queue!(
            self.output(),
            cursor::MoveTo(0, PROBE_ROW),
            style::Print(PROBE)
        )?;
        platform::ask_for_cursor(self.output())
    }

    pub fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, wanted), wanted) {
            (false, true) => platform::capture_mouse(self.output()),
            (true, false) => queue!(self.output(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    /// By OSC 52. A terminal that has no such thing passes over it, and none says whether it did.
    pub fn copy(&mut self, text: &str) {
        let _ = queue!(self.output(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Takes the window's size again, and has the next frame drawn whole.
    pub fn measure(&mut self) -> io::Result<Size> {
        let size = window();
        self.terminal.backend_mut().size = size;
        queue!(self.output(), style::ResetColor)?;
        self.terminal.resize(size.into())?;
        Ok(size)
    }

    /// Gives the shell its terminal until [`Self::take_again`].
    pub fn give_back(&mut self) {
        restore();
    }

    /// Whoever had the terminal meanwhile may have set its modes, so they are all set again.
    pub fn take_again(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        self.take()
    }
}

impl Drop for Tui {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: the window may be gone.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // First, so that a normal screen always means a usable shell.
        platform::restore_modes();
        let mut output = io::stdout();
        let _ = queue!(output, EndSynchronizedUpdate, EnableLineWrap);
        #[cfg(unix)]
        let _ = queue!(output, DisableMouseCapture);
        let _ = queue!(output, DisableBracketedPaste);
        // With no second screen to leave, as in GNU screen by default, the prompt would land in the
        // picture.
        let _ = queue!(
            output,
            style::SetAttribute(style::Attribute::Reset),
            cursor::MoveTo(0, 0)
        );
        let _ = queue!(output, Clear(ClearType::FromCursorDown));
        let _ = execute!(
            output,
            LeaveAlternateScreen,
            style::SetAttribute(style::Attribute::Reset),
            cursor::Show
        );
        let _ = output.flush();
    }
}

fn window() -> Size {
    let (width, height) = platform::window_size()
        .ok()
        .filter(|size| *size != (0, 0))
        .unwrap_or(UNTOLD);
    Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::Tui;

    /// The game has no panic to set off, so the test runs itself again in a terminal, to panic
    /// there.
    #[test]
    fn a_panic_is_reported_on_the_normal_screen() {
        const INNER: &str = "LASTWON_TEST_PANICS";
        if std::env::var_os(INNER).is_some() {
            color_eyre::install().unwrap();
            let mut screen = Tui::open(true).unwrap();
            screen.terminal.draw(|_| {}).unwrap();
            // The release build aborts, and so drops nothing.
            std::mem::forget(screen);
            panic!("on purpose");
        }
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_is_reported_on_the_normal_screen", "--nocapture"]);
        command.env(INNER, "1");
        let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = terminal.slave.spawn_command(command).unwrap();
        drop(terminal.slave);
        let mut written = Vec::new();
        terminal
            .master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut written)
            .unwrap();
        assert!(!child.wait().unwrap().success());

        let mut window = vt100::Parser::new(100, 200, 0);
        window.process(&written);
        let screen = window.screen();
        let text = screen.contents();
        assert!(
            String::from_utf8_lossy(&written).contains("\x1b[?1049h"),
            "{text}"
        );
        assert!(
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste(),
            "{text}"
        );
        // In raw mode, each line would begin where the last one ended.
        assert!(
            text.contains("(crashed).\nMessage:  on purpose\nLocation:"),
            "{text}"
        );
    }
}
