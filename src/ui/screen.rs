//! What a component is. A [`Screen`] is a place in a run, drawn on the dashboard's stage;
//! a [`Page`] is a menu or a popup over everything. Each has its own messages, through
//! [`Controls`].

use std::time::Duration;

use super::draw::{Canvas, Ink, Rect, Size};
use super::keys::{Key, Keys};
use super::widgets::{Field, Sheet};
use super::{Command, Scene, World};
use crate::rules::Event;
use crate::text::Phrase;
use crate::text::story::Speech;

/// The Elm half of a component: keys become messages, and messages change it.
pub trait Controls<Context> {
    type Message;

    fn keys(&self, context: &Context) -> Keys<Self::Message>;
    fn update(&mut self, message: Self::Message, context: &Context) -> Command;
}

/// [`Controls`] with its message type hidden, so that different components can share a list.
pub trait Responds<Context> {
    fn bound(&self, context: &Context) -> Keys<Key>;
    fn press(&mut self, key: Key, context: &Context) -> Command;
}

impl<Context, Component: Controls<Context>> Responds<Context> for Component {
    fn bound(&self, context: &Context) -> Keys<Key> {
        self.keys(context).erased()
    }

    fn press(&mut self, key: Key, context: &Context) -> Command {
        self.keys(context)
            .message(key)
            .map_or(Command::None, |message| self.update(message, context))
    }
}

/// A place in a run. Unless it binds Esc itself, Esc goes back to town, or else opens the pause
/// menu.
///
/// After [`Command::Play`], each event is played back in turn: for its [`beat`](Self::beat) it is
/// [`Scene::playing`], and then it has [`landed`](Self::landed). All that while [`Scene::seen`] is
/// still the run as it was before the action. Then it catches up, and the screen is
/// [`refreshed`](Self::refreshed).
pub trait Screen: Responds<Scene> {
    fn title(&self, scene: &Scene) -> Phrase;

    /// The rules of this place, with an example, for the help page: a paragraph each.
    fn help(&self, scene: &Scene) -> Vec<Phrase>;

    /// Draws the inside of the stage, which is at least 38×5.
    fn view(&self, scene: &Scene, canvas: &mut Canvas, area: Rect);

    /// The stage's background.
    fn paper(&self) -> Ink {
        Ink::Felt
    }

    /// The odds, or whatever else belongs beside the stage. A narrow window shows it in the
    /// notebook.
    fn aside(&self, _scene: &Scene) -> Option<Sheet> {
        None
    }

    /// For a game not played for money, what the status panel shows instead: up to four labels,
    /// each with a value.
    fn standing(&self, _scene: &Scene) -> Vec<(Phrase, Phrase)> {
        Vec::new()
    }

    /// Whether its own messages change nothing but the stage, not even the hints, so that the rest
    /// need not be drawn again.
    fn keeps_to_stage(&self) -> bool {
        false
    }

    /// Said on arrival. It never holds up a key.
    fn greeting(&self, _scene: &Scene) -> Option<Speech> {
        None
    }

    /// The text field that typing goes to now.
    fn field(&self, _scene: &Scene) -> Option<&Field> {
        None
    }

    fn field_mut(&mut self, _scene: &Scene) -> Option<&mut Field> {
        None
    }

    /// How long `event` takes to show at normal speed.
    fn beat(&self, _event: &Event) -> Duration {
        Duration::ZERO
    }

    fn landed(&mut self, _event: &Event) {}

    /// Also called when the screen opens.
    fn refreshed(&mut self, _scene: &Scene) {}
}

/// How much of the window a page takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// All but the hint bar, with no border.
    Window,
    /// A bordered popup with this much room inside, if the window has it. The least it gets is
    /// 36×9.
    Popup(Size),
}

/// A menu or a popup. Unless it binds Esc itself, Esc closes it.
pub trait Page: Responds<World> {
    fn title(&self, world: &World) -> Phrase;
    fn extent(&self, world: &World) -> Extent;
    fn view(&self, world: &World, canvas: &mut Canvas, area: Rect);

    /// Draws it as it is behind a popup.
    fn backdrop(&self, world: &World, canvas: &mut Canvas, area: Rect) {
        self.view(world, canvas, area);
    }

    /// Whether what is behind the popup shows what its choices do, and so stays bright.
    fn previews(&self) -> bool {
        false
    }

    /// What the help page says above this page's keys. `None` for a page that has no help.
    fn help(&self) -> Option<Vec<Phrase>> {
        Some(Vec::new())
    }
}
