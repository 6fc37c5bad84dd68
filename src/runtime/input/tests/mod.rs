//! Input as keyboards, mice, input methods, multiplexers and slow links send it, on a clock of the
//! tests' own.

mod fragments;
mod slips;

use std::time::Duration;

use super::Input;
use super::interpreter::Interpreter;

/// The interpreter, driven as the reader drives it.
#[derive(Default)]
struct Wire {
    interpreter: Interpreter,
    now: Duration,
    inputs: Vec<Input>,
}

impl Wire {
    /// One read.
    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.interpreter.read(bytes.as_ref(), self.now);
        self.inputs.extend(self.interpreter.take(self.now));
    }

    fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.interpreter.deadline()
            && deadline <= end
        {
            self.now = self.now.max(deadline);
            self.inputs.extend(self.interpreter.take(self.now));
            let next = self.interpreter.deadline();
            assert_ne!(next, Some(deadline), "the reader would spin");
        }
        self.now = end;
    }

    fn take(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs)
    }
}
