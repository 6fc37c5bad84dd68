//! How the pieces may fall.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use crate::rules::Places;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::{Dealt, Kit, TableState, Tabletop};
use crate::rules::scoring::Piece;
use crate::sim::hustle::rounds::{Luck, after_draw};

/// Ways that the table may look, each with its chance.
pub type Falls = Vec<(f64, Tabletop)>;

/// What the next cards come from.
#[derive(Clone, Default)]
pub struct DrawPile {
    cards: Vec<Piece>,
    /// The very next, if the player has been shown it.
    pub next: Option<Piece>,
}

impl DrawPile {
    pub fn of(view: &HustleView) -> Option<Self> {
        let pile = &view.night()?.pile;
        Some(Self {
            cards: pile.unseen(&view.build.kit.deck).to_vec(),
            next: pile.next,
        })
    }

    /// The same, with the next card settled by `luck`.
    pub fn with_next_picked(&self, luck: &mut Luck) -> Self {
        Self {
            cards: Vec::new(),
            next: Some(self.next.unwrap_or_else(|| luck.pick(&self.cards))),
        }
    }

    /// What is left once the cards of `top` have been drawn.
    pub fn without(&self, top: &Tabletop) -> Self {
        let mut cards = self.cards.clone();
        for dealt in top.pieces.iter().filter(|dealt| dealt.is_fresh) {
            let found = cards.iter().position(|card| *card == dealt.piece);
            if let Some(at) = found.filter(|_| cards.len() > 1) {
                cards.swap_remove(at);
            }
        }
        Self { cards, next: None }
    }
}

/// All that tells some dice from others.
pub type DiceKey = SmallVec<[DieKey; 4]>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct DieKey {
    /// `None` for a die in the air.
    lying: Option<Dealt>,
    is_watched: bool,
}

/// If the dice `are_alike`, those that differ only in their order have one key.
pub fn dice_key(top: &Tabletop, thrown: Places, are_alike: bool) -> DiceKey {
    let describe = |(place, die): (usize, &Dealt)| DieKey {
        lying: (!thrown.has(place)).then_some(*die),
        is_watched: top.watched.has(place),
    };
    let mut key: DiceKey = top.pieces.iter().enumerate().map(describe).collect();
    if are_alike {
        key.sort_unstable();
    }
    key
}

/// Adds together the throws of like dice that differ only in their order.
pub fn merged(falls: Falls) -> Falls {
    let mut by_key: BTreeMap<DiceKey, (f64, Tabletop)> = BTreeMap::new();
    for (chance, top) in falls {
        let key = dice_key(&top, Places::NONE, true);
        by_key.entry(key).or_insert((0.0, top)).0 += chance;
    }
    by_key.into_values().collect()
}

/// One of each kind among `pieces`, with its chance.
fn kinds(pieces: &[Piece], by_suit: bool) -> Vec<(f64, Piece)> {
    let is_like = |one: Piece, other: Piece| {
        one.number == other.number && one.mark == other.mark && (!by_suit || one.suit == other.suit)
    };
    let each = 1.0 / pieces.len() as f64;
    let mut kinds: Vec<(f64, Piece)> = Vec::new();
    for &piece in pieces {
        match kinds.iter_mut().find(|(_, kind)| is_like(*kind, piece)) {
            Some((chance, _)) => *chance += each,
            None => kinds.push((each, piece)),
        }
    }
    kinds
}

/// Each of `falls`, changed in each of these `ways`.
fn spread<T: Copy>(falls: &Falls, ways: &[(f64, T)], change: impl Fn(&mut Tabletop, T)) -> Falls {
    let mut all = Vec::with_capacity(falls.len() * ways.len());
    for (chance, top) in falls {
        for (its_chance, way) in ways {
            let mut top = top.clone();
            change(&mut top, *way);
            all.push((chance * its_chance, top));
        }
    }
    all
}

fn evenly<T>(ways: impl Iterator<Item = T>) -> Vec<(f64, T)> {
    let ways: Vec<T> = ways.collect();
    let each = 1.0 / ways.len() as f64;
    ways.into_iter().map(|way| (each, way)).collect()
}

/// How many ways the dice at `places` can fall.
fn count_throws(kit: &Kit, places: Places) -> usize {
    let faces = |place: usize| kinds(&kit.dice[place], false).len();
    places.iter().map(faces).product()
}

/// Every way that the dice at `places` can fall when they are rethrown.
pub fn all_throws(kit: &Kit, top: &Tabletop, places: Places) -> Falls {
    let mut falls = vec![(1.0, top.clone())];
    for place in places.iter() {
        let faces = kinds(&kit.dice[place], false);
        falls = spread(&falls, &faces, |top, face| {
            top.pieces[place] = Dealt::fresh(face);
        });
    }
    falls
}

/// The same, or a sample if there are more than `most`. In that, all rethrows meet the same faces.
pub fn throws(kit: &Kit, top: &Tabletop, places: Places, most: usize, luck: &mut Luck) -> Falls {
    if count_throws(kit, places) <= most {
        return all_throws(kit, top, places);
    }
    evenly((0..most).map(|_| {
        let faces: Vec<Piece> = kit.dice.iter().map(|die| luck.pick(die)).collect();
        after_draw(top, HustleAction::Redraw(places), |place| faces[place])
    }))
}

/// The rethrow of dice whose next faces have been shown. `None` if they have not.
pub fn foreseen_throw(top: &Tabletop, places: Places) -> Option<Falls> {
    let TableState::Dice { next } = &top.state else {
        return None;
    };
    next.first()?;
    let mut thrown = after_draw(top, HustleAction::Redraw(places), |place| next[place]);
    thrown.state = TableState::Dice { next: Vec::new() };
    Some(vec![(1.0, thrown)])
}

/// Every way that a hit, a double or the card between the posts can come.
pub fn all_turns(pile: &DrawPile, top: &Tabletop, draw: HustleAction, by_suit: bool) -> Falls {
    let cards = match pile.next {
        Some(next) => vec![(1.0, next)],
        None => kinds(&pile.cards, by_suit),
    };
    let turn = |(chance, card)| (chance, after_draw(top, draw, |_| card));
    cards.into_iter().map(turn).collect()
}

/// `count` of the hands that discarding the cards at `places` may leave.
pub fn some_hands(
    pile: &DrawPile,
    top: &Tabletop,
    places: Places,
    count: usize,
    luck: &mut Luck,
) -> Falls {
    let mut cards = pile.cards.clone();
    evenly((0..count).map(|_| {
        luck.shuffle(&mut cards);
        let mut coming = pile.next.iter().chain(cards.iter().cycle());
        let next = |place: usize| *coming.next().unwrap_or(&top.pieces[place].piece);
        after_draw(top, HustleAction::Redraw(places), next)
    }))
}

/// Every round that could be dealt in place of `like`. `None` at the card tables, with dice whose
/// next faces are shown, or if there are more than `most`.
pub fn all_deals(kit: &Kit, like: &Tabletop, most: usize) -> Option<Falls> {
    let count = like.pieces.len();
    let sets = Places::subsets(count).chain([Places::NONE]);
    let watched = evenly(sets.filter(|places| places.len() == like.watched.len()));
    let mut falls = spread(&vec![(1.0, like.clone())], &watched, |top, places| {
        top.watched = places;
    });
    match &like.state {
        TableState::Dice { next } if next.is_empty() => {
            if falls.len() * count_throws(kit, (0..count).collect()) > most {
                return None;
            }
            for place in 0..count {
                let faces = kinds(&kit.dice[place], false);
                falls = spread(&falls, &faces, |top, face| top.pieces[place] = face.into());
            }
        }
        TableState::Reels { strips, .. } => {
            if falls.len() * strips.iter().map(Vec::len).product::<usize>() > most {
                return None;
            }
            for (reel, strip) in strips.iter().enumerate() {
                let stops = evenly(0..strip.len());
                falls = spread(&falls, &stops, |top, stop| stop_reel(top, reel, stop));
            }
        }
        _ => return None,
    }
    Some(falls)
}

fn stop_reel(top: &mut Tabletop, reel: usize, stop: usize) {
    if let TableState::Reels { strips, stops } = &mut top.state {
        stops[reel] = stop;
        top.pieces[reel] = strips[reel][stop].into();
    }
}
