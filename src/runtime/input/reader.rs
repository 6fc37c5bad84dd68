//! Reads the terminal on a thread of its own, so that a slow save or a slow frame cannot blur the
//! timing of keys.

use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::Input;
use super::interpreter::Interpreter;

/// Ends with [`Input::Quit`] when the window closes.
pub fn forward(sender: SyncSender<Input>) -> io::Result<()> {
    let read = move || {
        let started = Instant::now();
        let mut interpreter = Interpreter::at_launch();
        loop {
            let wait = interpreter
                .deadline()
                .map(|deadline| deadline.saturating_sub(started.elapsed()));
            if listen(&mut interpreter, wait, started).is_err() {
                return sender.send(Input::Quit);
            }
            for input in interpreter.take(started.elapsed()) {
                sender.send(input)?;
            }
        }
    };
    thread::Builder::new().spawn(read).map(drop)
}

/// Gives the interpreter whatever comes within `wait`.
#[cfg(unix)]
fn listen(
    interpreter: &mut Interpreter,
    wait: Option<Duration>,
    started: Instant,
) -> io::Result<()> {
    use std::os::fd::AsRawFd;

    use filedescriptor::{POLLIN, pollfd};
    use rustix::io::Errno;

    use crate::runtime::platform;

    let mut terminal = [pollfd {
        fd: io::stdin().as_raw_fd(),
        events: POLLIN,
        revents: 0,
    }];
    // `poll` counts whole milliseconds, rounded down.
    let wait = wait.map(|wait| wait + Duration::from_micros(999));
    // On macOS, whose own `poll` refuses `/dev/tty`, this one calls `select`.
    match filedescriptor::poll(&mut terminal, wait) {
        Ok(0) => return Ok(()),
        Ok(_) => {}
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
            if error.kind() == io::ErrorKind::Interrupted =>
        {
            return Ok(());
        }
        Err(error) => return Err(io::Error::other(error)),
    }
    // In the background, what is typed is for the shell, and reading it would stop the game.
    if platform::is_in_background() {
        thread::sleep(platform::GLANCE);
        return Ok(());
    }
    let mut bytes = [0; 4096];
    match rustix::io::read(io::stdin(), &mut bytes) {
        Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
        Ok(count) => interpreter.read(&bytes[..count], started.elapsed()),
        Err(Errno::INTR | Errno::AGAIN) => {}
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

/// Gives the interpreter whatever comes within `wait`. The Windows console sends events, not bytes.
#[cfg(not(unix))]
fn listen(
    interpreter: &mut Interpreter,
    wait: Option<Duration>,
    started: Instant,
) -> io::Result<()> {
    use crossterm::event;

    if !wait.map_or(Ok(true), event::poll)? {
        return Ok(());
    }
    loop {
        super::console::feed(interpreter, event::read()?, started.elapsed());
        if !event::poll(Duration::ZERO)? {
            return Ok(());
        }
    }
}
