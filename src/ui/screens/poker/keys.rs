//! The keys that work with each focus.

use super::buttons::Button;
use super::focus::{Clickable, Focus};
use super::round::ShownRound;
use crate::rules::tables::poker::{PokerAction, SLOTS};
use crate::ui::prelude::*;
use crate::ui::screens::buy_in;
use crate::ui::widgets::nudge::{self, Nudger};

#[derive(Clone)]
pub enum Message {
    Focus(Focus),
    /// Moves the cursor along the hand.
    Point(usize),
    /// Chooses the card shown there, or puts it back.
    Toggle(usize),
    ClearChoice,
    Press(Button),
    Act(PokerAction),
    Nudge(nudge::Message),
    BuyIn(buy_in::Message),
}

pub fn keys(round: &ShownRound, scene: &Scene) -> Keys<Message> {
    let buttons = Button::all(scene);
    match round.focus {
        Focus::Hand => hand(round).and(table(round, &buttons)),
        Focus::Buttons(at) => button_row(at, &buttons).and(table(round, &buttons)),
        Focus::Jokers(at) => jokers(at, round),
        Focus::Carrying { from, at } => carrying(from, at, round),
        Focus::Deck => close(Hotkey::Deck, round),
        Focus::Offers(at) => offers(at, round),
        Focus::Swap { offer, at } => swap(offer, at, round),
        Focus::Nudge(nudger) => nudging(nudger, round, scene),
    }
}

/// Left and Right, which go round the ends of a row of `count`.
fn arrows(at: usize, count: usize, message: impl Fn(usize) -> Message) -> [(Key, Message); 2] {
    let count = count.max(1);
    let left = message(previous_of(at, count));
    let right = message(next_of(at, count));
    [(Key::Left, left), (Key::Right, right)]
}

fn digits(count: usize, message: impl Fn(usize) -> Message) -> Vec<(Key, Message)> {
    let binding = |at| (Key::digit(at + 1), message(at));
    (0..count).map(binding).collect()
}

fn clicks(kind: Clickable, count: usize, message: impl Fn(usize) -> Message) -> Keys<Message> {
    let mut keys = Keys::new();
    for index in 0..count {
        keys = keys.also(kind.key(index), message(index));
    }
    keys
}

fn read_joker(slot: usize) -> Message {
    Message::Focus(Focus::Jokers(slot))
}

fn hand(round: &ShownRound) -> Keys<Message> {
    let has_chosen = !round.chosen.is_empty();
    let play = Message::Press(Button::Play);
    let discard = Message::Press(Button::Discard);
    // Enter plays the chosen cards already, so then Down goes to the second button.
    let to_buttons = Message::Focus(Focus::Buttons(usize::from(has_chosen)));
    let toggle = Message::Toggle(round.cursor);
    let along = arrows(round.cursor, round.view.hand.len(), Message::Point);
    Keys::new()
        .when(has_chosen, |keys| {
            keys.on(Key::Enter, say!("hint-play-hand"), play.clone())
                .on(Hotkey::Discard, say!("hint-discard"), discard)
        })
        .on(Hotkey::Pick, say!("hint-select"), toggle.clone())
        .on(Key::Down, say!("hint-buttons"), to_buttons)
        .group(say!("hint-move"), along)
        .also(Key::Up, toggle)
        .also(Key::Enter, play)
        .when(has_chosen, |keys| {
            keys.on(Key::Esc, say!("hint-undo"), Message::ClearChoice)
        })
}

fn button_row(at: usize, buttons: &[Button]) -> Keys<Message> {
    let press = Message::Press(buttons[at % buttons.len()]);
    let point = |at| Message::Focus(Focus::Buttons(at));
    Keys::new()
        .on(Key::Enter, say!("hint-choose"), press)
        .group(say!("hint-move"), arrows(at, buttons.len(), point))
        .on(Key::Up, say!("hint-cards"), Message::Focus(Focus::Hand))
        .also(Key::Esc, Message::Focus(Focus::Hand))
}

/// The keys that work from both the hand and the buttons.
fn table(round: &ShownRound, buttons: &[Button]) -> Keys<Message> {
    let cards = round.view.hand.len();
    let jokers = round.view.jokers.len();
    let sort = if round.is_by_suit {
        say!("hint-by-rank")
    } else {
        say!("hint-by-suit")
    };
    let press = Message::Press;
    let toggle = |place| Message::Toggle(round.shown_at(place));
    let press_at = |at: usize| press(buttons[at]);
    Keys::new()
        .also(Hotkey::Discard, press(Button::Discard))
        .when(buttons.contains(&Button::Nudge), |keys| {
            keys.on(Hotkey::Nudge, say!("hint-nudge"), press(Button::Nudge))
        })
        .on(Hotkey::Sort, sort, press(Button::Sort))
        .on(Hotkey::Deck, say!("hint-deck"), press(Button::Deck))
        .on(Hotkey::Jokers, say!("hint-jokers"), press(Button::Jokers))
        .group(say!("hint-select"), digits(cards, Message::Toggle))
        .and(clicks(Clickable::Card, cards, toggle))
        .and(clicks(Clickable::Joker, jokers, read_joker))
        .and(clicks(Clickable::Button, buttons.len(), press_at))
}

/// The ways out of a view that `hotkey` opened.
fn close(hotkey: Hotkey, round: &ShownRound) -> Keys<Message> {
    let back = Message::Focus(round.home());
    Keys::new()
        .on(Key::Esc, say!("hint-close"), back.clone())
        .also(hotkey, back.clone())
        .also(Key::Down, back.clone())
        .also(Key::Enter, back)
}

fn jokers(at: usize, round: &ShownRound) -> Keys<Message> {
    let count = round.view.jokers.len();
    let reading = close(Hotkey::Jokers, round).and(clicks(Clickable::Joker, count, read_joker));
    if count < 2 {
        return reading;
    }
    let lift = Message::Focus(Focus::Carrying { from: at, at });
    Keys::new()
        .on(Key::Enter, say!("hint-reorder"), lift.clone())
        .also(Hotkey::Pick, lift.clone())
        .also(Clickable::Joker.key(at), lift)
        .and(reading)
        .group(say!("hint-move"), arrows(at, count, read_joker))
}

fn carrying(from: usize, at: usize, round: &ShownRound) -> Keys<Message> {
    let count = round.view.jokers.len();
    let carry = |at| Message::Focus(Focus::Carrying { from, at });
    let put = |to| {
        if to == from {
            return read_joker(to);
        }
        Message::Act(PokerAction::Reorder { from, to })
    };
    Keys::new()
        .on(Key::Enter, say!("hint-put"), put(at))
        .also(Hotkey::Pick, put(at))
        .on(Key::Esc, say!("hint-undo"), read_joker(from))
        .and(clicks(Clickable::Joker, count, put))
        .group(say!("hint-move"), arrows(at, count, carry))
}

fn pick(offer: usize, replace: Option<usize>) -> Message {
    Message::Act(PokerAction::Pick { offer, replace })
}

fn offers(at: usize, round: &ShownRound) -> Keys<Message> {
    let count = round.offers().len();
    let held = round.view.jokers.len();
    let point = |at| Message::Focus(Focus::Offers(at));
    let skip = Message::Act(PokerAction::Skip);
    let keys = if at < count {
        let take = match held {
            SLOTS.. => Message::Focus(Focus::Swap { offer: at, at: 0 }),
            _ => pick(at, None),
        };
        Keys::new()
            .on(Key::Enter, say!("hint-take"), take.clone())
            .also(Clickable::Offer.key(at), take)
    } else {
        Keys::new()
            .on(Key::Enter, say!("hint-skip"), skip.clone())
            .also(Key::Up, point(0))
    };
    keys.group(say!("hint-move"), arrows(at, count + 1, point))
        .also(Key::Down, point(count))
        .when(held > 0, |keys| {
            keys.on(Hotkey::Jokers, say!("hint-jokers"), read_joker(0))
                .also(Key::Up, read_joker(0))
        })
        .group(say!("hint-look"), digits(count, point))
        .also(Clickable::Offer.key(count), skip)
        .and(clicks(Clickable::Offer, count, point))
        .and(clicks(Clickable::Joker, held, read_joker))
}

fn swap(offer: usize, at: usize, round: &ShownRound) -> Keys<Message> {
    let count = round.view.jokers.len();
    let point = |at| Message::Focus(Focus::Swap { offer, at });
    let back = Message::Focus(Focus::Offers(offer));
    Keys::new()
        .on(Key::Enter, say!("hint-replace"), pick(offer, Some(at)))
        .group(say!("hint-move"), arrows(at, count, point))
        .on(Key::Esc, say!("hint-undo"), back)
        .also(Clickable::Joker.key(at), pick(offer, Some(at)))
        .and(clicks(Clickable::Joker, count, point))
}

fn nudging(nudger: Nudger, round: &ShownRound, scene: &Scene) -> Keys<Message> {
    let cards = round.view.hand.len();
    let back = Message::Focus(Focus::Hand);
    // The nudger counts cards in the order drawn, but these keys follow them as they are shown.
    let point = |at| Message::Nudge(nudge::Message::Point(round.place_at(at)));
    let along = arrows(round.cursor, cards, point);
    let mut keys = Keys::new();
    for (key, message) in along.into_iter().chain(digits(cards, point)) {
        keys = keys.also(key, message);
    }
    if !nudger.is_moved() {
        keys = keys.also(Key::Enter, back.clone());
    }
    keys.with(nudger.keys(scene, say!("hint-confirm")), Message::Nudge)
        .on(Key::Esc, say!("hint-close"), back)
}
