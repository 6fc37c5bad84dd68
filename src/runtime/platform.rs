//! All that differs between Unix and the rest: signals, job control and a closed window.

use std::time::Duration;

pub use imp::*;

/// How often a game in the background looks whether it has the terminal again.
pub const GLANCE: Duration = Duration::from_millis(100);

#[cfg(unix)]
mod imp {
    use std::io::{self, Write};
    use std::sync::mpsc::SyncSender;
    use std::thread;
    use std::time::Duration;

    use ratatui::layout::Position;
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use rustix::termios::{tcgetattr, tcgetpgrp};
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };

    use crate::runtime::input::{Input, StopTarget};

    const ENDING: [i32; 4] = [SIGTERM, SIGINT, SIGQUIT, SIGHUP];
    /// How long the game has to end by itself after one of those.
    const GRACE: Duration = Duration::from_secs(2);

    pub struct Signals(signal_hook::iterator::Signals);

    impl Signals {
        pub fn catch() -> io::Result<Self> {
            end_even_if_stuck()?;
            signal_hook::iterator::Signals::new(
                ENDING.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]),
            )
            .map(Self)
        }

        pub fn forward(mut self, sender: SyncSender<Input>) -> io::Result<()> {
            let inputs = move || {
                self.0.forever().try_for_each(|signal| {
                    sender.send(match signal {
                        SIGWINCH => Input::Redraw,
                        SIGTSTP => Input::Suspend(StopTarget::Game),
                        SIGCONT => Input::Resume,
                        _ => Input::Quit,
                    })
                })
            };
            thread::Builder::new().spawn(inputs).map(drop)
        }
    }

    /// A terminal that has stopped reading blocks the game in a write, where it cannot answer a
    /// signal. Every move is on disk before it is drawn, so ending there loses nothing.
    fn end_even_if_stuck() -> io::Result<()> {
        let mut signals = signal_hook::iterator::Signals::new(ENDING)?;
        let watch = move || {
            signals.forever().next();
            thread::sleep(GRACE);
            let _ = crossterm::terminal::disable_raw_mode();
            signal_hook::low_level::exit(0)
        };
        thread::Builder::new().spawn(watch).map(drop)
    }

    /// Left alone, the signal for a write past `ulimit -f` kills the game. Caught, it is one more
    /// reason why saving fails.
    pub fn survive_file_size_limit() {
        let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
    }

    pub fn has_hung_up() -> bool {
        tcgetattr(io::stdin()).is_err()
    }

    pub fn is_in_background() -> bool {
        tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
    }

    /// A job that leads its session was started by a terminal or by `ssh`, not by a shell: nothing
    /// could say `fg`.
    pub fn can_stop() -> bool {
        getsid(None) != Ok(getpgrp())
    }

    /// Returns when the process is continued.
    pub fn stop(target: StopTarget) {
        if target == StopTarget::Job && tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
            // In one step. If a wrapper script stopped first, `fg` could come before the game had
            // stopped at all.
            let _ = kill_current_process_group(Signal::STOP);
        } else {
            let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
        }
    }

    /// Clicks and the wheel only. crossterm's own command asks for every movement too, which would
    /// wake the game.
    pub fn capture_mouse(output: &mut impl Write) -> io::Result<()> {
        output.write_all(b"\x1b[?1000h\x1b[?1006h")
    }

    /// Puts back the modes that are set by a call, and not by writing.
    pub fn restore_modes() {
        let _ = crossterm::terminal::disable_raw_mode();
    }

    pub fn ask_for_cursor(output: &mut Vec<u8>) -> io::Result<Option<Position>> {
        output.write_all(b"\x1b[6n").map(|()| None)
    }

    /// Unlike `crossterm::terminal::size`, this never runs `tput`.
    pub fn window_size() -> io::Result<(u16, u16)> {
        crossterm::terminal::window_size().map(|size| (size.columns, size.rows))
    }
}

#[cfg(not(unix))]
mod imp {
    use std::io::{self, Write};
    use std::sync::mpsc::SyncSender;

    pub use crossterm::terminal::size as window_size;
    use ratatui::layout::Position;

    use crate::runtime::input::{Input, StopTarget};

    pub struct Signals;

    impl Signals {
        pub fn catch() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn forward(self, _: SyncSender<Input>) -> io::Result<()> {
            Ok(())
        }
    }

    pub fn has_hung_up() -> bool {
        false
    }

    pub fn is_in_background() -> bool {
        false
    }

    pub fn can_stop() -> bool {
        false
    }

    pub fn stop(_: StopTarget) {}

    pub fn survive_file_size_limit() {}

    pub fn capture_mouse(output: &mut impl Write) -> io::Result<()> {
        crossterm::queue!(output, crossterm::event::EnableMouseCapture)
    }

    /// The console is asked by a call. A report would come as keys, and crossterm would drop its
    /// `ESC`.
    pub fn ask_for_cursor(output: &mut Vec<u8>) -> io::Result<Option<Position>> {
        io::stdout().write_all(&std::mem::take(output))?;
        io::stdout().flush()?;
        Ok(crossterm::cursor::position().ok().map(Position::from))
    }

    /// Releasing the mouse puts back the console's mode as it was when the mouse was captured,
    /// which is raw. So it has to come first, and never afterwards.
    pub fn restore_modes() {
        let _ = crossterm::execute!(io::stdout(), crossterm::event::DisableMouseCapture);
        let _ = crossterm::terminal::disable_raw_mode();
    }
}
