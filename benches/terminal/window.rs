//! A program in a pseudo-terminal. Its output is stamped as it arrives, and emulated only
//! afterwards.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use color_eyre::eyre::{Result, eyre};
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

/// This much silence ends a frame.
pub const GAP: Duration = Duration::from_millis(8);

pub struct Window {
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// When the program was started, or last sent a key.
    pub asked: Instant,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Chunk>,
}

/// What one read gave.
pub struct Chunk {
    pub at: Instant,
    pub bytes: Vec<u8>,
}

/// The program with a clean environment, a terminal of 24-bit colour, and its files in `home`.
pub fn command(program: &Path, args: &str, home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args.split_whitespace());
    command.env_clear();
    command.cwd(home);
    command.env("HOME", home);
    command.env("LASTWON_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command.env("LANG", "C.UTF-8");
    if let Some(server) = std::env::var_os("PULSE_SERVER") {
        command.env("PULSE_SERVER", server);
    }
    // Without it, the time taken to look the user's shell up would count towards the start.
    command.env("SHELL", "/bin/sh");
    command
}

impl Window {
    pub fn open(command: CommandBuilder, cols: u16, rows: u16) -> Result<Self> {
        let report = |error| eyre!("{error:#}");
        let pair = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .map_err(report)?;
        let mut reader = pair.master.try_clone_reader().map_err(report)?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(Chunk {
                    at: Instant::now(),
                    bytes: bytes[..count].to_vec(),
                });
            }
        });
        let keyboard = pair.master.take_writer().map_err(report)?;
        let parser = vt100::Parser::new(rows, cols, 0);
        let asked = Instant::now();
        Ok(Self {
            child: pair.slave.spawn_command(command).map_err(report)?,
            parser,
            asked,
            keyboard,
            output,
        })
    }

    pub fn send(&mut self, keys: &str) -> Result<()> {
        self.asked = Instant::now();
        Ok(self.keyboard.write_all(keys.as_bytes())?)
    }

    /// What is written within `time`, and on to the end of a frame in progress. The parser has not
    /// had it yet.
    pub fn listen(&mut self, time: Duration) -> Vec<Chunk> {
        // Asleep, this thread takes no core from the program.
        thread::sleep(time);
        let mut chunks: Vec<Chunk> = self.output.try_iter().collect();
        let end = Instant::now() + 10 * GAP;
        while let Some(last) = chunks.last().filter(|last| last.at < end) {
            let Ok(chunk) = self
                .output
                .recv_timeout(GAP.saturating_sub(last.at.elapsed()))
            else {
                break;
            };
            chunks.push(chunk);
        }
        chunks
    }

    pub fn shows(&self, words: &str) -> bool {
        self.parser.screen().contents().contains(words)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
