//! What could not be drawn as it was meant to be. Only the tests keep count, and they allow none.

use std::cell::RefCell;

thread_local! {
    static FAULTS: RefCell<Vec<String>> = RefCell::default();
}

pub fn report(fault: String) {
    FAULTS.with_borrow_mut(|faults| faults.push(fault));
}

/// The faults on this thread since the last call.
pub fn take() -> Vec<String> {
    FAULTS.take()
}
