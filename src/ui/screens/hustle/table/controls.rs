//! The keys at a table, and what they do to the draft.

use super::tableau::{Draft, Tableau};
use crate::rules::action::{HustleAction, HustleVerb};
use crate::rules::modes::hustle::Venue;
use crate::rules::modes::hustle::state::{TableState, Tabletop};
use crate::rules::tables::poker::MOST_CARDS;
use crate::rules::{Nudges, Places, Refusal};
use crate::ui::PageId;
use crate::ui::prelude::*;
use crate::ui::screens::hustle::surround;

/// A click above or below a piece is a `Key::Item` counted from these, and one on it is its place.
pub const FIRST_UP: usize = 100;
pub const FIRST_DOWN: usize = 200;
pub const LEAVE: Key = Key::Hot(Hotkey::WalkAway);
const POSTS: usize = 2;

pub enum Message {
    Edit(Edit),
    Do(Command),
}

#[derive(Clone, Copy)]
pub enum Edit {
    Point(usize),
    Pick(usize),
    /// Picks every die, to be rethrown.
    PickAll,
    Nudge(usize, i8),
    /// Picks the hand that pays most with no nudge.
    BestHand,
    Undo,
}

fn play(action: HustleAction) -> Message {
    Message::Do(action.into())
}

pub fn keys(tableau: &Tableau) -> Keys<Message> {
    let keys = match tableau.night.tabletop.as_ref() {
        Some(top) => in_round(tableau, top),
        None => between_rounds(tableau),
    };
    keys.with(surround::belongings_key(tableau.view), Message::Do)
}

fn between_rounds(tableau: &Tableau) -> Keys<Message> {
    let left = tableau.judge.book.facts.rounds_left;
    let leave = HustleAction::Leave;
    if left == 0 {
        return Keys::new()
            .on(Key::Enter, say!("hint-collect"), play(leave))
            .also(LEAVE, play(leave));
    }
    let early = Command::from(leave).after_asking(say!("ask-walk-away", count = left));
    Keys::new()
        .on(
            Key::Enter,
            say!("hint-next-round"),
            play(HustleAction::Deal),
        )
        .on(LEAVE, say!("hint-walk-away"), Message::Do(early))
}

fn in_round(tableau: &Tableau, top: &Tabletop) -> Keys<Message> {
    let Tableau { view, draft, .. } = *tableau;
    let count = top.pieces.len();
    let cursor = draft.cursor;
    let can_pick = match top.state {
        TableState::Spread | TableState::Hand => true,
        _ => view.may(HustleVerb::Redraw),
    };
    // Once a die is nudged there is no rethrow in mind, so a digit or a click only points.
    let is_nudging_dice = tableau.venue() == Venue::Chinchiro && draft.nudges != Nudges::NONE;
    let touch = |place| {
        Message::Edit(if can_pick && !is_nudging_dice {
            Edit::Pick(place)
        } else {
            Edit::Point(place)
        })
    };
    let edit = |key, edit| (key, Message::Edit(edit));
    let across = [
        edit(Key::Left, Edit::Point(previous_of(cursor, count))),
        edit(Key::Right, Edit::Point(next_of(cursor, count))),
    ];
    let nudges = [
        edit(Key::Up, Edit::Nudge(cursor, 1)),
        edit(Key::Down, Edit::Nudge(cursor, -1)),
    ];
    let pick = if tableau.venue() == Venue::Chinchiro {
        say!("hint-to-rethrow")
    } else {
        say!("hint-select")
    };
    let is_edited = draft.nudges != Nudges::NONE || !draft.picks.is_empty();

    let mut keys = main_key(tableau, top)
        .when(top.state != TableState::Spread, |keys| {
            keys.group(say!("hint-push"), nudges)
        })
        .and(table_keys(tableau))
        .when(can_pick, |keys| {
            keys.on(Hotkey::Pick, pick, Message::Edit(Edit::Pick(cursor)))
        })
        .group(say!("hint-move"), across)
        .when(view.may(HustleVerb::Use), |keys| {
            keys.on(
                Hotkey::Tricks,
                say!("hint-tricks"),
                Message::Do(Command::Open(PageId::Tricks(cursor))),
            )
        })
        .when(is_edited, |keys| {
            keys.on(Key::Esc, say!("hint-undo"), Message::Edit(Edit::Undo))
        })
        .items(0..count, touch)
        .items(FIRST_UP..FIRST_UP + count, |item| {
            Message::Edit(Edit::Nudge(item - FIRST_UP, 1))
        })
        .items(FIRST_DOWN..FIRST_DOWN + count, |item| {
            Message::Edit(Edit::Nudge(item - FIRST_DOWN, -1))
        });
    for place in 0..count {
        keys = keys.also(Key::digit(place + 1), touch(place));
    }
    keys
}

/// Enter, which does whatever the draft is for.
fn main_key(tableau: &Tableau, top: &Tabletop) -> Keys<Message> {
    let Draft { cursor, picks, .. } = tableau.draft;
    let risk = tableau
        .preview
        .as_ref()
        .map(|preview| preview.appraisal.risk)
        .unwrap_or_default();
    let preview = tableau.preview.as_ref();
    let can_score = preview.is_some_and(|it| it.appraisal.shape.is_some());
    let score = play(HustleAction::Score(tableau.draft.play(tableau.venue())));
    let (does, message) = match top.state {
        TableState::Spread if picks.len() == POSTS => {
            (say!("hint-turn-card"), play(HustleAction::Posts(picks)))
        }
        TableState::Spread => (say!("hint-select"), Message::Edit(Edit::Pick(cursor))),
        TableState::Hand if picks.is_empty() => {
            (say!("hint-best-hand"), Message::Edit(Edit::BestHand))
        }
        TableState::Dice { .. } if !picks.is_empty() => {
            (say!("hint-rethrow"), play(HustleAction::Redraw(picks)))
        }
        TableState::Blackjack { .. } if !can_score => (say!("hint-take-loss"), score),
        _ if risk.0 > 0 => (say!("hint-risk-it"), score),
        TableState::Blackjack { .. } => (say!("hint-blackjack-stand"), score),
        _ => (say!("hint-score"), score),
    };
    Keys::new().on(Key::Enter, does, message)
}

/// The moves that only this table has.
fn table_keys(tableau: &Tableau) -> Keys<Message> {
    let Tableau { view, draft, .. } = *tableau;
    let offered = |key: Hotkey, does, action: HustleAction| {
        let is_open = view.may(action.into());
        Keys::new().when(is_open, |keys| keys.on(key, does, play(action)))
    };
    match tableau.venue() {
        Venue::Blackjack => offered(
            Hotkey::Hit,
            say!("hint-blackjack-hit"),
            HustleAction::Hit(draft.nudges),
        )
        .and(offered(
            Hotkey::Double,
            say!("hint-blackjack-double"),
            HustleAction::Double(draft.nudges),
        )),
        Venue::Poker if !draft.picks.is_empty() => offered(
            Hotkey::Discard,
            say!("hint-discard"),
            HustleAction::Redraw(draft.picks),
        ),
        Venue::Chinchiro if view.may(HustleVerb::Redraw) => {
            Keys::new().also(Hotkey::AllDice, Message::Edit(Edit::PickAll))
        }
        Venue::Chinchiro | Venue::Slots | Venue::Wolnam | Venue::Poker => Keys::new(),
    }
}

/// The draft after `edit`, or why the table does not allow that.
pub fn edited(tableau: &Tableau, edit: Edit) -> Result<Draft, Refusal> {
    let top = tableau.top.ok_or(Refusal::DealFirst)?;
    let mut draft = tableau.draft;
    match edit {
        Edit::Point(place) => draft.cursor = place,
        Edit::Undo => {
            draft = Draft {
                cursor: draft.cursor,
                ..Draft::default()
            }
        }
        Edit::PickAll => {
            draft.picks = (0..top.pieces.len()).collect();
            draft.nudges = Nudges::NONE;
        }
        Edit::BestHand => {
            let options = tableau.judge.options_within(top, 0);
            let best = options.iter().max_by_key(|option| option.pays);
            draft.picks = best.map_or(Places::NONE, |best| best.play.picks);
            draft.cursor = draft.picks.iter().next().unwrap_or(0);
        }
        Edit::Pick(place) => {
            draft.cursor = place;
            draft.picks = draft.picks.toggled(place);
            draft.nudges.0[place] = 0;
            let most = if top.state == TableState::Spread {
                POSTS
            } else {
                MOST_CARDS
            };
            if draft.picks.len() > most {
                return Err(Refusal::PickBetween {
                    least: if most == POSTS { POSTS } else { 1 },
                    most,
                });
            }
        }
        Edit::Nudge(place, by) => {
            draft.cursor = place;
            draft.nudges = draft.nudges.moved(place, by);
            if top.state != TableState::Hand {
                draft.picks = Places::NONE;
            } else if !draft.picks.has(place) {
                draft.picks = draft.picks.toggled(place);
            }
            tableau.judge.appraise(top, draft.play(tableau.venue()))?;
        }
    }
    Ok(draft)
}
