//! Reviews a run on a thread of its own, so that the screen shows its progress and still takes keys.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::input::Input;
use crate::app::Message;
use crate::coach::hustle::review;
use crate::store::Recording;

pub struct Reviewer {
    /// Tells the event loop that there are answers.
    waker: SyncSender<Input>,
    /// Those of the latest review alone.
    answers: Option<Receiver<Message>>,
}

impl Reviewer {
    pub fn new(waker: SyncSender<Input>) -> Self {
        Self {
            waker,
            answers: None,
        }
    }

    pub fn begin(&mut self, recording: Recording) {
        let (sender, answers) = mpsc::channel();
        self.answers = Some(answers);
        let waker = self.waker.clone();
        // Nobody may be listening by then.
        let answer = move |message| {
            let _ = sender.send(message);
            let _ = waker.send(Input::Answered);
        };
        thread::spawn(move || {
            let progress = |progress| answer(Message::Reviewing(progress));
            if let Some(review) = review(&recording.opening(), &recording.actions, progress) {
                answer(Message::Reviewed(Box::new(review)));
            }
        });
    }

    pub fn take_answers(&mut self) -> Vec<Message> {
        self.answers.iter().flat_map(Receiver::try_iter).collect()
    }
}
