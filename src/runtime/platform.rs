//! All that differs between Unix and the rest: signals, job control and a closed window.

pub use imp::*;

#[cfg(unix)]
mod imp {
    use std::io::{self, Write};
    use std::sync::mpsc::SyncSender;
    use std::thread;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};

    use crate::runtime::input::{Input, Reach};

    pub struct Signals(signal_hook::iterator::Signals);

    impl Signals {
        pub fn catch() -> io::Result<Self> {
            // crossterm reports resizes too, but not one that comes while the first frame is being drawn.
            signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH])
                .map(Self)
        }

        /// Also watches for the window closing, since no signal need come, and crossterm would spin on it.
        pub fn forward(mut self, sender: SyncSender<Input>) -> io::Result<()> {
            let on_hang_up = sender.clone();
            thread::Builder::new().spawn(move || {
                while !hung_up(None) {}
                on_hang_up.send(Input::Quit)
            })?;
            let inputs = move || {
                self.0.forever().try_for_each(|signal| {
                    sender.send(match signal {
                        SIGWINCH => Input::Redraw,
                        SIGTSTP => Input::Suspend(Reach::Game),
                        SIGCONT => Input::Resume,
                        _ => Input::Quit,
                    })
                })
            };
            thread::Builder::new().spawn(inputs).map(drop)
        }
    }

    /// Left alone, the signal for a write past `ulimit -f` kills the game. Caught, it is one more reason why saving fails.
    pub fn survive_file_size_limit() {
        let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
    }

    fn hung_up(wait: Option<&Timespec>) -> bool {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        poll(&mut watched, wait).is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
    }

    pub fn has_hung_up() -> bool {
        hung_up(Some(&Timespec::default()))
    }

    pub fn is_in_background() -> bool {
        tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
    }

    /// A job that leads its session was started by a terminal or by `ssh`, not by a shell: nothing could say `fg`.
    pub fn can_stop() -> bool {
        getsid(None) != Ok(getpgrp())
    }

    /// Returns when the process is continued.
    pub fn stop(reach: Reach) {
        if reach == Reach::Job && tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
            // In one step. If a wrapper script stopped first, `fg` could come before the game had stopped at all.
            let _ = kill_current_process_group(Signal::STOP);
        } else {
            let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
        }
    }

    /// Clicks and the wheel only. crossterm's own command asks for every movement too, which would wake the game.
    pub fn capture_mouse(output: &mut impl Write) -> io::Result<()> {
        output.write_all(b"\x1b[?1000h\x1b[?1006h")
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

    use crate::runtime::input::{Input, Reach};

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

    pub fn stop(_: Reach) {}

    pub fn survive_file_size_limit() {}

    pub fn capture_mouse(output: &mut impl Write) -> io::Result<()> {
        crossterm::queue!(output, crossterm::event::EnableMouseCapture)
    }
}
