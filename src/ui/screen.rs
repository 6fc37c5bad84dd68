//! A place in a run, drawn on the dashboard's stage.

use std::time::Duration;

use ratatui::prelude::*;

use super::look::Ink;
use super::motion::Glow;
use super::sound::Cue;
use super::widgets::{Clicks, Field, Sheet};
use super::{AnyControls, Scene, Stat};
use crate::rules::{Event, Percent};
use crate::text::Phrase;
use crate::text::story::Speech;

/// Unless it binds Esc itself, Esc goes back to town, or else opens the pause menu.
///
/// After an action is played, each of its events is shown in turn: for its
/// [`duration`](Self::duration) it is [`Scene::playing`], and then the screen is told that it has
/// been [`shown`](Self::shown). All that while [`Scene::seen`] is still the run as it was before
/// the action. Then it catches up, and the screen is told to [`refresh`](Self::refresh).
pub trait Screen: AnyControls<Scene> {
    fn title(&self, scene: &Scene) -> Phrase;

    /// The rules of this place, with an example, for the help page: a paragraph each.
    fn help(&self, scene: &Scene) -> Vec<Phrase>;

    /// Draws the inside of the stage, which is at least 38×5.
    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks);

    fn background(&self) -> Ink {
        Ink::Felt
    }

    /// The odds, or whatever else belongs beside the stage. A narrow window shows it in the
    /// notebook.
    fn side_sheet(&self, _scene: &Scene) -> Option<Sheet> {
        None
    }

    /// For a game not played for money, what the status panel shows instead: four at most.
    fn stats(&self, _scene: &Scene) -> Vec<Stat> {
        Vec::new()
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
    fn duration(&self, _event: &Event) -> Duration {
        Duration::ZERO
    }

    /// What is heard while `event` is shown. No cue may come before the picture that it tells of.
    fn cues(&self, _event: &Event, _scene: &Scene) -> Vec<Cue> {
        Vec::new()
    }

    /// The chance of being caught, were the player to confirm what is lined up now.
    fn risk(&self, _scene: &Scene) -> Percent {
        Percent::ZERO
    }

    /// Whether `event` and those after it are for the next place to show. The run then catches up
    /// early, so that screen has to hide what has not been shown yet.
    fn hands_over(&self, _event: &Event) -> bool {
        false
    }

    /// Whether what is said about `event` should hold up no key.
    fn is_aside(&self, _event: &Event) -> bool {
        false
    }

    /// Whether the events still to come wait until what is being said has been read.
    fn waits_for_talk(&self) -> bool {
        false
    }

    /// How `event` should feel, once it has been shown.
    fn glow(&self, _event: &Event, _scene: &Scene) -> Option<Glow> {
        None
    }

    fn shown(&mut self, _event: &Event) {}

    /// Also called when the screen opens.
    fn refresh(&mut self, _scene: &Scene) {}
}
