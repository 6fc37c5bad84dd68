//! A terminal window with a program in it.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, LocalModes, tcflow, tcgetattr};

pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const F1: &str = "\x1bOP";
pub const CTRL_C: &str = "\x03";
pub const CTRL_L: &str = "\x0c";
pub const CTRL_Z: &str = "\x1a";

const PATIENCE: Duration = Duration::from_secs(30);
const GLANCE: Duration = Duration::from_millis(5);
/// Well past the time within which the game takes a second press for a repeat or a paste.
const BEAT: Duration = Duration::from_millis(300);
const FRAME_BEGINS: &[u8] = b"\x1b[?2026h";
const FRAME_ENDS: &[u8] = b"\x1b[?2026l";

pub struct Window {
    child: Box<dyn Child + Send + Sync>,
    /// `None` once the window has been closed.
    glass: Option<Glass>,
    /// The program's side of the terminal, as a shell would hold it.
    tty: File,
    parser: vt100::Parser,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
    /// How many of them the parser has had. A frame is given to it only once it is whole.
    shown: usize,
}

struct Glass {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

fn last(bytes: &[u8], mark: &[u8]) -> Option<usize> {
    bytes.windows(mark.len()).rposition(|piece| piece == mark)
}

impl Window {
    pub fn open(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let (master, no_control) = (pair.master, rustix::fs::OFlags::NOCTTY.bits() as i32);
        let tty = File::options()
            .read(true)
            .write(true)
            .custom_flags(no_control)
            .open(master.tty_name().unwrap());
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while matches!(reader.read(&mut chunk), Ok(count @ 1..) if sender.send(chunk[..count].to_vec()).is_ok())
            {
            }
        });
        let glass = Some(Glass {
            keyboard: master.take_writer().unwrap(),
            master,
            output,
        });
        Self {
            child,
            glass,
            tty: tty.unwrap(),
            parser: vt100::Parser::new(24, 80, 0),
            written: Vec::new(),
            shown: 0,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Row by row, without the spaces that end each.
    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1);
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn take_in(&mut self, wait: Duration) {
        let Some(glass) = &self.glass else {
            return thread::sleep(wait);
        };
        self.written.extend(
            glass
                .output
                .recv_timeout(wait)
                .into_iter()
                .chain(glass.output.try_iter())
                .flatten(),
        );
        let fresh = &self.written[self.shown..];
        let unfinished =
            last(fresh, FRAME_BEGINS).filter(|begun| last(&fresh[*begun..], FRAME_ENDS).is_none());
        let whole = unfinished.unwrap_or(fresh.len());
        self.parser.process(&fresh[..whole]);
        self.shown += whole;
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        while !holds(self) {
            assert!(
                started.elapsed() < PATIENCE,
                "never saw {what}; the screen is\n{}",
                self.text()
            );
            self.take_in(GLANCE);
        }
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) {
        self.until(words, |window| window.text().contains(words));
    }

    /// Sends keys all at once.
    pub fn send(&mut self, keys: &str) {
        self.glass
            .as_mut()
            .unwrap()
            .keyboard
            .write_all(keys.as_bytes())
            .unwrap();
    }

    /// Sends keys, and waits for the screen to answer with `words`.
    #[track_caller]
    pub fn press(&mut self, keys: &str, words: &str) {
        self.send(keys);
        self.see(words);
    }

    /// Puts `text` in the field, presses Enter, and waits for the screen to answer with `words`.
    #[track_caller]
    pub fn submit(&mut self, text: &str, words: &str) {
        self.press(text, &format!("[{text} "));
        self.lift_finger();
        self.press(ENTER, words);
    }

    /// Lets go of the keys, as a player does between two presses of the same one.
    pub fn lift_finger(&mut self) {
        self.watch(BEAT);
    }

    /// How many bytes are written in this long.
    pub fn watch(&mut self, time: Duration) -> usize {
        let (before, started) = (self.written.len(), Instant::now());
        while started.elapsed() < time {
            self.take_in(GLANCE);
        }
        self.written.len() - before
    }

    /// Makes sure that the keys sent so far have been acted on, by opening the help behind them and
    /// closing it.
    pub fn catch_up(&mut self) {
        self.press(F1, "Help: ");
        self.send(ESC);
        self.until("the help close", |window| !window.text().contains("Help: "));
    }

    /// Forgets what is on the screen, so that whatever is seen next has been drawn afresh.
    pub fn wipe(&mut self) {
        self.parser.process(b"\x1b[m\x1b[2J");
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.glass
            .as_ref()
            .unwrap()
            .master
            .resize(size(cols, rows))
            .unwrap();
    }

    /// Resizes the picture too. During a storm of resizes only its last size matters.
    pub fn settle_at(&mut self, cols: u16, rows: u16) {
        self.parser = vt100::Parser::new(rows, cols, 0);
        self.resize(cols, rows);
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    /// Has the terminal take no more output, as when a link has stalled.
    pub fn stop_reading(&self) {
        tcflow(&self.tty, Action::OOff).unwrap();
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn close(&mut self) {
        self.glass = None;
        // This wakes the reading thread, which holds the last handle on the window.
        let _ = self.tty.write_all(b" ");
    }

    /// Waits for the program to end, and for all that it wrote.
    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        self.until("the end of the program", Self::has_ended);
        if self.glass.is_some() && self.tty.write_all(b"[ended]").is_ok() {
            self.until("its last output", |window| {
                window.written.ends_with(b"[ended]")
            });
        }
        self.child.wait().unwrap()
    }

    pub fn has_written(&self, bytes: &str) -> bool {
        last(&self.written, bytes.as_bytes()).is_some()
    }

    pub fn is_cooked(&self) -> bool {
        tcgetattr(&self.tty)
            .unwrap()
            .local_modes
            .contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)
    }

    /// Whether the screen is as a shell expects it.
    pub fn is_given_back(&self) -> bool {
        let screen = self.screen();
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        let wraps = last(&self.written, b"\x1b[?7h") >= last(&self.written, b"\x1b[?7l");
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || mouse)
            && wraps
            && (screen.fgcolor(), screen.bgcolor()) == Default::default()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = kill_process(self.pid(), Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
