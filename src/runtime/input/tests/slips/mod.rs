//! Slips that must not move money, and quick play that must. Nothing is animated, so nothing else
//! is in the way.

mod chords;
mod clicks;
mod held_keys;
mod text;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Wire;
use crate::app::tests::player::Player;
use crate::app::{Effect, Message};
use crate::rules::tables::blackjack::BlackjackPlay;
use crate::rules::{Action, Mode, Table, Won};
use crate::runtime::input::interpreter::Interpreter;
use crate::runtime::input::{Input, console};
use crate::store::Speed;

const ROLL: Action = Action::Bet(Table::Chinchiro, Won(1_000));
const HIT: Action = Action::Blackjack(BlackjackPlay::Hit);
const STAND: Action = Action::Blackjack(BlackjackPlay::Stand);

/// The app, with its keys coming through the input layer.
struct Rig {
    wire: Wire,
    player: Player,
}

impl Rig {
    fn of(mut player: Player) -> Self {
        player.configure(|settings| settings.speed = Speed::Instant);
        player.effects.clear();
        Self {
            wire: Wire::default(),
            player,
        }
    }

    /// In Classic, after `keys` from town.
    fn after(keys: &str) -> Self {
        Self::of(Player::in_town(Mode::Classic, 2).keys(keys))
    }

    fn mid_hand() -> Self {
        Self::of(Player::playing(Mode::Free(Table::Blackjack), 1).keys("enter"))
    }

    /// Sends `bytes` in one read, and lets that many milliseconds pass.
    fn send(mut self, bytes: &str, milliseconds: u64) -> Self {
        self.wire.send(bytes);
        self.wait(milliseconds)
    }

    fn wait(mut self, milliseconds: u64) -> Self {
        self.wire.wait(milliseconds);
        for input in self.wire.take() {
            let message = match input {
                Input::Key(key, arrival) => Some(Message::Key(key, arrival)),
                Input::NotHeld => Some(Message::NotHeld),
                Input::Paste(text) => Some(Message::Paste(text)),
                Input::Click(position, arrival) => self
                    .player
                    .shot(80, 24)
                    .clicks
                    .key_at(position)
                    .map(|key| Message::Key(key, arrival)),
                other => panic!("{other:?}"),
            };
            if let Some(message) = message {
                self.player.send(message);
            }
        }
        self
    }

    /// Sends each character on its own.
    fn type_in(mut self, text: &str, gap: u64) -> Self {
        for letter in text.chars() {
            self = self.send(&letter.to_string(), gap);
        }
        self
    }

    fn hold(self, key: &str, pause: u64, period: u64) -> Self {
        self.send(key, pause).type_in(&key.repeat(20), period)
    }

    /// An event of the Windows console.
    fn console(mut self, code: KeyCode, kind: KeyEventKind, milliseconds: u64) -> Self {
        let event = Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
        console::feed(&mut self.wire.interpreter, event, self.wire.now);
        self.wait(milliseconds)
    }

    /// A press and a release of each key on the Windows console.
    fn tap(mut self, codes: &[KeyCode], gap: u64) -> Self {
        for &code in codes {
            self = self.console(code, KeyEventKind::Press, 0);
            self = self.console(code, KeyEventKind::Release, gap);
        }
        self
    }

    /// A press and a release of the left button on `label`.
    fn click_on(&mut self, label: &str) -> String {
        let screen = self.player.screen();
        let (row, line) = screen
            .lines()
            .enumerate()
            .skip(4)
            .find(|(_, line)| line.contains(label))
            .unwrap();
        let column = line[..line.find(label).unwrap()].chars().count();
        format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1)
    }

    fn shows(&mut self, words: &str) -> bool {
        self.player.screen().contains(words)
    }

    /// Every move made, once all has gone quiet.
    fn moves(self) -> Vec<Action> {
        let mut moves = Vec::new();
        for effect in self.wait(5_000).player.effects {
            if let Effect::Save(action) = effect {
                moves.push(action);
            }
        }
        moves
    }
}
