//! The Elm half of a screen or a page: keys become its messages, and messages change it.

use super::Command;
use super::keys::{Key, Keys};

/// `Context` is what the component may read.
pub trait Controls<Context> {
    type Message;

    fn keys(&self, context: &Context) -> Keys<Self::Message>;
    fn update(&mut self, message: Self::Message, context: &Context) -> Command;
}

/// [`Controls`] with its message type hidden, so that any component can go in a `Box`.
pub trait AnyControls<Context> {
    fn bound_keys(&self, context: &Context) -> Keys<Key>;
    fn press(&mut self, key: Key, context: &Context) -> Command;
}

impl<Context, Component: Controls<Context>> AnyControls<Context> for Component {
    fn bound_keys(&self, context: &Context) -> Keys<Key> {
        self.keys(context).erased()
    }

    fn press(&mut self, key: Key, context: &Context) -> Command {
        match self.keys(context).message(key) {
            Some(message) => self.update(message, context),
            None => Command::None,
        }
    }
}
