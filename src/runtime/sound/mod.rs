//! Makes the sounds that `update` asks for, on a thread of its own so that no frame waits for them.
//!
//! The device is open only while something is sounding. In between, the thread sleeps on a channel.

#[cfg(any(target_os = "macos", windows))]
mod native;
#[cfg(not(any(target_os = "macos", windows)))]
mod pulse;
mod queue;
mod synth;

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread::{self, JoinHandle};

#[cfg(any(target_os = "macos", windows))]
use self::native as device;
#[cfg(not(any(target_os = "macos", windows)))]
use self::pulse as device;
use self::queue::{Queue, Request};
use super::input::Input;
use crate::store::Volume;
use crate::ui::sound::Tone;

pub struct Speaker {
    /// Tells the event loop when nothing can be heard.
    waker: SyncSender<Input>,
    /// It begins with the first sound.
    worker: Option<Worker>,
}

struct Worker {
    /// The thread ends when this is dropped.
    requests: Sender<Request>,
    thread: JoinHandle<()>,
}

impl Speaker {
    pub fn new(waker: SyncSender<Input>) -> Self {
        Self {
            waker,
            worker: None,
        }
    }

    pub fn play(&mut self, tone: Tone, volume: Volume) {
        let worker = self.worker.get_or_insert_with(|| {
            let (requests, received) = mpsc::channel();
            let waker = self.waker.clone();
            let thread = thread::spawn(move || serve(&Queue::new(received), &waker));
            Worker { requests, thread }
        });
        // The thread outlives the sender.
        let _ = worker.requests.send(Request::new(tone, volume));
    }

    /// Cuts short whatever is sounding.
    pub fn hush(&mut self) {
        self.worker = None;
    }

    /// The same, and waits until the device has been let go.
    pub fn release_device(&mut self) {
        if let Some(Worker { requests, thread }) = self.worker.take() {
            drop(requests);
            let _ = thread.join();
        }
    }
}

/// Each sound tries the device afresh, so one that comes back is heard again.
fn serve(queue: &Queue, waker: &SyncSender<Input>) {
    let mut has_failed = false;
    while let Some(first) = queue.wait() {
        if device::play(first, queue).is_err() && !has_failed {
            has_failed = true;
            // The game may have ended, or be waiting for this thread.
            let _ = waker.try_send(Input::SoundFailed);
        }
    }
}
