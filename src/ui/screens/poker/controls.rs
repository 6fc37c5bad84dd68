//! The keys of each mode, and what they do.

use super::{Mode, Poker};
use crate::rules::tables::poker::{MOST_CARDS, PokerAction, PokerRefusal, SLOTS};
use crate::rules::{Action, Refusal, Table, Verb};
use crate::text::{Phrase, say};
use crate::ui::keys::{Key, Keys};
use crate::ui::screens::buy_in::{self, Phase};
use crate::ui::widgets::nudge::{self, Nudger};
use crate::ui::{Command, Controls, Scene};

/// Where each kind of thing that can be clicked is numbered from. Cards come first, as they lie in
/// the round's hand.
pub const JOKER: usize = 100;
pub const OFFER: usize = 200;
pub const BUTTON: usize = 300;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Button {
    Play,
    Discard,
    Sort,
    Jokers,
    Deck,
    Nudge,
}

impl Button {
    pub fn all(scene: &Scene) -> &'static [Self] {
        const ALL: &[Button] = &[
            Button::Play,
            Button::Discard,
            Button::Sort,
            Button::Jokers,
            Button::Deck,
            Button::Nudge,
        ];
        &ALL[..ALL.len() - usize::from(!scene.seen.has_nudge(Table::Poker))]
    }

    pub fn label(self) -> Phrase {
        Phrase::of("poker-button", self.into())
    }
}

pub enum Message {
    Enter(Mode),
    Point(usize),
    /// Chooses the card at this place in the hand as it is shown, or puts it back.
    Toggle(usize),
    Unchoose,
    Press(Button),
    Take(usize),
    Act(PokerAction),
    Nudge(nudge::Message),
    BuyIn(buy_in::Message),
}

/// Left and right, round the ends of a row of `count`.
fn across(at: usize, count: usize, message: impl Fn(usize) -> Message) -> [(Key, Message); 2] {
    let count = count.max(1);
    [
        (Key::Left, message((at + count - 1) % count)),
        (Key::Right, message((at + 1) % count)),
    ]
}

fn digits(
    count: usize,
    message: impl Fn(usize) -> Message,
) -> impl Iterator<Item = (Key, Message)> {
    (0..count).map(move |at| (Key::digit(at + 1), message(at)))
}

fn inspect(at: usize) -> Message {
    Message::Enter(Mode::Jokers { at, lifted: None })
}

impl Poker {
    /// Where the card at `place` in the round's hand is shown.
    fn shown_at(&self, place: usize) -> usize {
        self.hand()
            .iter()
            .position(|card| Some(card) == self.round.hand.get(place))
            .unwrap_or(0)
    }

    /// The other way about.
    pub(super) fn place_of(&self, shown: usize) -> usize {
        let card = self.hand().get(shown).copied();
        self.round
            .hand
            .iter()
            .position(|held| Some(*held) == card)
            .unwrap_or(0)
    }

    fn hand_keys(&self, scene: &Scene) -> Keys<Message> {
        let (cards, buttons) = (self.round.hand.len(), Button::all(scene));
        let press = |keys: Keys<Message>, letter, does, button| {
            keys.on(Key::Char(letter), does, Message::Press(button))
        };
        let keys = match self.mode {
            Mode::Buttons(at) => Keys::new()
                .on(
                    Key::Enter,
                    say!("hint-choose"),
                    Message::Press(buttons[at % buttons.len()]),
                )
                .group(
                    say!("hint-move"),
                    across(at, buttons.len(), |at| Message::Enter(Mode::Buttons(at))),
                )
                .on(Key::Up, say!("hint-cards"), Message::Enter(Mode::Hand))
                .also(Key::Esc, Message::Enter(Mode::Hand)),
            _ => Keys::new()
                .when(!self.chosen.is_empty(), |keys| {
                    keys.on(
                        Key::Enter,
                        say!("hint-play-hand"),
                        Message::Press(Button::Play),
                    )
                })
                .when(!self.chosen.is_empty(), |keys| {
                    press(keys, 'd', say!("hint-discard"), Button::Discard)
                })
                .on(
                    Key::SPACE,
                    say!("hint-select"),
                    Message::Toggle(self.cursor),
                )
                .on(
                    Key::Down,
                    say!("hint-buttons"),
                    Message::Enter(Mode::Buttons(usize::from(!self.chosen.is_empty()))),
                )
                .group(
                    say!("hint-move"),
                    across(self.cursor, cards, Message::Point),
                )
                .also(Key::Up, Message::Toggle(self.cursor))
                .also(Key::Enter, Message::Press(Button::Play))
                .when(!self.chosen.is_empty(), |keys| {
                    keys.on(Key::Esc, say!("hint-undo"), Message::Unchoose)
                }),
        };
        let keys = keys
            .also(Key::Char('d'), Message::Press(Button::Discard))
            .when(buttons.contains(&Button::Nudge), |keys| {
                press(keys, 'n', say!("hint-nudge"), Button::Nudge)
            });
        let keys = press(
            keys,
            's',
            if self.by_suit {
                say!("hint-by-rank")
            } else {
                say!("hint-by-suit")
            },
            Button::Sort,
        );
        let keys = press(keys, 'v', say!("hint-deck"), Button::Deck);
        press(keys, 'o', say!("hint-jokers"), Button::Jokers)
            .group(say!("hint-select"), digits(cards, Message::Toggle))
            .items(0..cards, |place| Message::Toggle(self.shown_at(place)))
            .items(JOKER..JOKER + self.round.jokers.len(), |item| {
                inspect(item - JOKER)
            })
            .items(BUTTON..BUTTON + buttons.len(), |item| {
                Message::Press(buttons[item - BUTTON])
            })
    }

    fn joker_keys(&self, at: usize, lifted: Option<usize>) -> Keys<Message> {
        let count = self.round.jokers.len();
        let point = |at| Message::Enter(Mode::Jokers { at, lifted });
        let keys = match lifted {
            Some(from) => {
                let put = |to| {
                    if to == from {
                        inspect(to)
                    } else {
                        Message::Act(PokerAction::Reorder { from, to })
                    }
                };
                Keys::new()
                    .on(Key::Enter, say!("hint-put"), put(at))
                    .also(Key::SPACE, put(at))
                    .on(Key::Esc, say!("hint-undo"), inspect(from))
                    .items(JOKER..JOKER + count, |item| put(item - JOKER))
            }
            None => {
                let lift = || {
                    Message::Enter(Mode::Jokers {
                        at,
                        lifted: Some(at),
                    })
                };
                Keys::new()
                    .when(count > 1, |keys| {
                        keys.on(Key::Enter, say!("hint-reorder"), lift())
                            .also(Key::SPACE, lift())
                            .also(Key::Item(JOKER + at), lift())
                    })
                    .with(self.back_keys('o'), |message| message)
                    .items(JOKER..JOKER + count, |item| point(item - JOKER))
            }
        };
        keys.when(count > 1, |keys| {
            keys.group(say!("hint-move"), across(at, count, point))
        })
    }

    /// The ways out of a view that `letter` opened.
    fn back_keys(&self, letter: char) -> Keys<Message> {
        let back = || Message::Enter(self.home());
        let keys = Keys::new().on(Key::Esc, say!("hint-close"), back());
        [Key::Char(letter), Key::Down, Key::Enter]
            .into_iter()
            .fold(keys, |keys, key| keys.also(key, back()))
    }

    fn offer_keys(&self, at: usize) -> Keys<Message> {
        let (count, held) = (self.offers().len(), self.round.jokers.len());
        let point = |at| Message::Enter(Mode::Offers(at));
        Keys::new()
            .on(
                Key::Enter,
                if at < count {
                    say!("hint-take")
                } else {
                    say!("hint-skip")
                },
                Message::Take(at),
            )
            .group(say!("hint-move"), across(at, count + 1, point))
            .also(Key::Down, point(count))
            .when(at == count, |keys| keys.also(Key::Up, point(0)))
            .when(held > 0, |keys| {
                keys.on(Key::Up, say!("hint-jokers"), inspect(0))
                    .also(Key::Char('o'), inspect(0))
            })
            .group(say!("hint-look"), digits(count, point))
            .also(Key::Item(OFFER + at), Message::Take(at))
            .also(Key::Item(OFFER + count), Message::Take(count))
            .items(OFFER..OFFER + count, |item| point(item - OFFER))
            .items(JOKER..JOKER + held, |item| inspect(item - JOKER))
    }

    fn press(&mut self, button: Button, scene: &Scene) -> Result<Command, Phrase> {
        let act = |action| Ok(Command::Play(Action::Poker(action)));
        self.mode = match button {
            Button::Play | Button::Discard if self.chosen.is_empty() => {
                self.mode = Mode::Hand;
                return Err(say!("poker-choose-first"));
            }
            Button::Play => return act(PokerAction::Play(self.chosen_in_order())),
            Button::Discard => return act(PokerAction::Discard(self.chosen_in_order())),
            Button::Sort => {
                let place = self.place_of(self.cursor);
                self.by_suit = !self.by_suit;
                self.pinned.clear();
                self.cursor = self.shown_at(place);
                self.mode
            }
            Button::Jokers if self.round.jokers.is_empty() => return Err(say!("poker-no-jokers")),
            Button::Jokers => Mode::Jokers {
                at: 0,
                lifted: None,
            },
            Button::Deck => Mode::Deck,
            Button::Nudge => {
                scene.offer(Verb::Confirm)?;
                Mode::Nudge(Nudger {
                    at: self.place_of(self.cursor),
                    ..Nudger::default()
                })
            }
        };
        Ok(Command::None)
    }
}

impl Controls<Scene> for Poker {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        match self.mode {
            _ if self.buy_in.phase != Phase::Playing => {
                Keys::new().with(self.buy_in.keys(say!("hint-deal")), Message::BuyIn)
            }
            Mode::Hand | Mode::Buttons(_) => self.hand_keys(scene),
            Mode::Jokers { at, lifted } => self.joker_keys(at, lifted),
            Mode::Deck => self.back_keys('v'),
            Mode::Offers(at) => self.offer_keys(at),
            Mode::Swap { offer, at } => {
                let (count, point) = (self.round.jokers.len(), |at| {
                    Message::Enter(Mode::Swap { offer, at })
                });
                let swap = || {
                    Message::Act(PokerAction::Pick {
                        offer,
                        replace: Some(at),
                    })
                };
                Keys::new()
                    .on(Key::Enter, say!("hint-replace"), swap())
                    .group(say!("hint-move"), across(at, count, point))
                    .on(
                        Key::Esc,
                        say!("hint-undo"),
                        Message::Enter(Mode::Offers(offer)),
                    )
                    .also(Key::Item(JOKER + at), swap())
                    .items(JOKER..JOKER + count, |item| point(item - JOKER))
            }
            Mode::Nudge(nudger) => {
                // The nudger counts cards as they were drawn; the arrows follow them as they are
                // shown.
                let (cards, point) = (self.round.hand.len(), |at| {
                    Message::Nudge(nudge::Message::Point(self.place_of(at)))
                });
                let keys = across(self.cursor, cards, point)
                    .into_iter()
                    .chain(digits(cards, point));
                keys.fold(Keys::new(), |keys, (key, message)| keys.also(key, message))
                    .when(!nudger.is_moved(), |keys| {
                        keys.also(Key::Enter, Message::Enter(Mode::Hand))
                    })
                    .with(nudger.keys(scene, say!("hint-do-it")), Message::Nudge)
                    .on(Key::Esc, say!("hint-close"), Message::Enter(Mode::Hand))
            }
        }
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Enter(mode) => self.mode = mode,
            Message::Point(at) => self.cursor = at,
            Message::Unchoose => self.chosen.clear(),
            Message::Toggle(at) => {
                let Some(&card) = self.hand().get(at) else {
                    return Command::None;
                };
                (self.cursor, self.mode) = (at, Mode::Hand);
                match self.chosen.iter().position(|chosen| *chosen == card) {
                    Some(chosen) => drop(self.chosen.remove(chosen)),
                    None if self.chosen.len() < MOST_CARDS => self.chosen.push(card),
                    None => return Refusal::from(PokerRefusal::CardCount(MOST_CARDS + 1)).into(),
                }
            }
            Message::Press(button) => return self.press(button, scene).into(),
            Message::Take(at) if at >= self.offers().len() => {
                return Command::Play(Action::Poker(PokerAction::Skip));
            }
            Message::Take(offer) if self.round.jokers.len() >= SLOTS => {
                self.mode = Mode::Swap { offer, at: 0 }
            }
            Message::Take(offer) => {
                return Command::Play(Action::Poker(PokerAction::Pick {
                    offer,
                    replace: None,
                }));
            }
            Message::Act(action) => return Command::Play(Action::Poker(action)),
            Message::BuyIn(message) => return self.buy_in.update(message, scene),
            Message::Nudge(message) => {
                let Mode::Nudge(mut nudger) = self.mode else {
                    return Command::None;
                };
                let command = nudger.update(message, scene);
                (self.mode, self.cursor) = (Mode::Nudge(nudger), self.shown_at(nudger.at));
                return command;
            }
        }
        Command::None
    }
}
