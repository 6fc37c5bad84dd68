//! The moves within a round, up to its scoring.

use super::dealing::{deal, throw};
use crate::rules::action::PieceSet;
use crate::rules::chance::Stream;
use crate::rules::modes::hustle::event::{HustleEvent, HustleTurn, Laying};
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::modes::hustle::state::{Dealt, Hustle, Kit, Night, Stage, TableState, Tabletop};
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::scoring::{Occasion, Piece, Pieces, Rule};
use crate::rules::{Day, Nudges, Places, Refusal};

/// A first run's first throw: one safe nudge from a triple, and one from a run.
const FIRST_THROW: [u8; 3] = [5, 4, 5];

pub(super) fn stream(venue: Venue) -> Stream {
    Stream::Table(venue.table())
}

pub(super) fn tell_laid(turn: &mut HustleTurn, how: Laying, places: Places, tabletop: &Tabletop) {
    let tabletop = tabletop.clone();
    turn.tell(HustleEvent::Laid {
        how,
        places,
        tabletop,
    });
}

impl Hustle {
    pub(super) fn deal(&mut self, turn: &mut HustleTurn) -> Result<(), Refusal> {
        let mut night = self.night().ok_or(Refusal::NotAtTable)?.clone();
        let book = self.rulebook(*turn.purse);
        let kept = night.hand.clone();
        let stream = stream(night.venue);
        let mut top = deal(&mut night, &self.build.kit, &book, &mut turn.chance(stream));
        if self.start.is_first_run && self.day == Day::FIRST && night.rounds_played == 0 {
            top.pieces = FIRST_THROW
                .map(|number| Piece::plain(number).into())
                .to_vec();
        }
        tell_laid(turn, Laying::Dealt, places_beyond(&top, kept), &top);
        night.tabletop = Some(top);
        *self.night_mut()? = night;
        Ok(())
    }

    pub(super) fn redraw(&mut self, turn: &mut HustleTurn, places: Places) -> Result<(), Refusal> {
        let (night, top) = self.round()?;
        let judge = Judge::new(self, *turn.purse, night);
        let lying = judge.lying(top);
        let thrown_away: Pieces = places.iter().map(|place| lying[place]).collect();
        let facts = judge.book.facts;

        let (night, mut top, kit) = self.lift_tabletop()?;
        night.redraws += 1;
        for place in places.iter() {
            top.pieces[place] = Dealt::fresh(replacement(turn, night, &mut top, kit, place));
        }
        let mut new = places;
        if top.state == TableState::Hand {
            new = sort_hand(&mut top, places);
        }
        tell_laid(turn, Laying::Redrawn, new, &top);
        night.tabletop = Some(top);
        self.react(turn, Occasion::Discarded(&thrown_away), &facts);
        Ok(())
    }

    pub(super) fn pick_posts(
        &mut self,
        turn: &mut HustleTurn,
        places: Places,
    ) -> Result<(), Refusal> {
        let (night, mut top, kit) = self.lift_tabletop()?;
        let turned = night
            .pile
            .draw(&kit.deck, &mut turn.chance(stream(night.venue)));
        top.set_posts(places, turned);
        tell_laid(turn, Laying::Turned, Places::only(1), &top);
        night.tabletop = Some(top);
        Ok(())
    }

    pub(super) fn hit(
        &mut self,
        turn: &mut HustleTurn,
        nudges: Nudges,
        doubles: bool,
    ) -> Result<(), Refusal> {
        let (night, mut top, kit) = self.lift_tabletop()?;
        let card = night
            .pile
            .draw(&kit.deck, &mut turn.chance(stream(night.venue)));
        top.hit(nudges, doubles, card);
        tell_laid(
            turn,
            Laying::Turned,
            Places::only(top.pieces.len() - 1),
            &top,
        );
        night.tabletop = Some(top);
        Ok(())
    }

    /// Shows what comes next, if a rule says so and it is not yet shown.
    pub(super) fn peek(&mut self, turn: &mut HustleTurn) {
        if self.tabletop().is_none() || !self.rulebook(*turn.purse).rules.has(Rule::Peek) {
            return;
        }
        let Ok((night, mut top, kit)) = self.lift_tabletop() else {
            return;
        };
        let mut chance = turn.chance(stream(night.venue));
        if let TableState::Dice { next } = &mut top.state
            && next.is_empty()
        {
            let dice = kit.dice.iter().take(top.pieces.len());
            *next = dice.map(|die| throw(die, &mut chance)).collect();
        } else if night.venue.set() == PieceSet::Deck {
            night.pile.next = Some(night.pile.draw(&kit.deck, &mut chance));
        }
        night.tabletop = Some(top);
    }

    /// Takes the round off the table to be changed. The caller puts it back.
    pub(super) fn lift_tabletop(&mut self) -> Result<(&mut Night, Tabletop, &Kit), Refusal> {
        let Stage::Night(night) = &mut self.stage else {
            return Err(Refusal::NotAtTable);
        };
        let top = night.tabletop.take().ok_or(Refusal::DealFirst)?;
        Ok((night, top, &self.build.kit))
    }
}

/// A new piece for `place`: the die thrown again, the reel spun again, or the next card.
pub(super) fn replacement(
    turn: &mut HustleTurn,
    night: &mut Night,
    top: &mut Tabletop,
    kit: &Kit,
    place: usize,
) -> Piece {
    let mut chance = turn.chance(stream(night.venue));
    match &mut top.state {
        TableState::Dice { next } => {
            let thrown = throw(&kit.dice[place], &mut chance);
            match next.get_mut(place) {
                Some(foreseen) => std::mem::replace(foreseen, thrown),
                None => thrown,
            }
        }
        TableState::Reels { strips, stops } => {
            stops[place] = chance.index(strips[place].len());
            strips[place][stops[place]]
        }
        TableState::Spread
        | TableState::Posts { .. }
        | TableState::Blackjack { .. }
        | TableState::Hand => night.pile.draw(&kit.deck, &mut chance),
    }
}

/// Sorts the cards, each still watched if it was, and returns where those at `places` have gone.
fn sort_hand(top: &mut Tabletop, places: Places) -> Places {
    let mut order: Vec<usize> = (0..top.pieces.len()).collect();
    order.sort_by_key(|from| top.pieces[*from].piece);
    let moved = |places: Places| {
        (0..order.len())
            .filter(|to| places.has(order[*to]))
            .collect()
    };
    top.watched = moved(top.watched);
    top.pieces = order.iter().map(|from| top.pieces[*from]).collect();
    moved(places)
}

/// The places of all the pieces but those that were `kept` from the round before.
fn places_beyond(top: &Tabletop, mut kept: Vec<Piece>) -> Places {
    let mut is_new = |place: &usize| {
        let found = kept.iter().position(|it| *it == top.pieces[*place].piece);
        found.map(|at| kept.swap_remove(at)).is_none()
    };
    (0..top.pieces.len())
        .filter(|place| is_new(place))
        .collect()
}
