//! Whether a Hustle that was read from a file could have been played. What passes can be played on
//! without a fault.

use super::state::{
    Doctoring, Hustle, Item, Night, Showdown, Stage, Stretch, TableState, Tabletop, UsedTrick,
};
use super::venue::Venue;
use crate::rules::action::PieceSet;
use crate::rules::purse::Purse;
use crate::rules::scoring::{Piece, Setting};
use crate::rules::tables::marble::MarblePosition;
use crate::rules::tables::marble::solution::Solution;
use crate::rules::{Day, Ending, Places, Won};

impl Hustle {
    pub(in crate::rules) fn is_possible(&self, purse: Purse, ending: Option<Ending>) -> bool {
        self.start.fits(&self.content)
            && self.day >= Day::FIRST
            && self.stretch.index == Stretch::index_of(self.day)
            && self.instalment_at(self.stretch.index).is_some()
            && self.is_build_possible()
            && self.is_month_possible()
            && self.is_stage_possible()
            && (self.night().is_some() || purse.staked == Won::ZERO)
            && ending.map_or(self.has_a_seat(), |ending| self.ends_in(purse, ending))
            && (ending.is_some() || self.first_bill(purse).is_none())
    }

    /// A run ends only at a collection.
    fn ends_in(&self, purse: Purse, ending: Ending) -> bool {
        let is_reached = if self.next_instalment().is_none() && purse.debt == Won::ZERO {
            ending == self.winning_ending()
        } else {
            ending == self.losing_ending() && !self.can_pay(purse)
        };
        is_reached && self.is_showdown() && !self.played_today.is_empty()
    }

    fn most(&self, setting: Setting) -> usize {
        self.content.numbers.settings[&setting].most as usize
    }

    fn is_build_possible(&self) -> bool {
        let (build, content) = (&self.build, &self.content);
        let is_sound = |set: PieceSet| {
            let limits = content.numbers.kit.doctoring[&set];
            build.kit.rows(set).iter().all(|row| {
                (limits.least..=limits.most).contains(&row.len()) && self.are_pieces(row, set)
            })
        };
        build.charms.len() <= self.most(Setting::Slots)
            && build.tricks.len() <= self.most(Setting::Pockets)
            && build.kit.dice.len() == self.most(Setting::Dice)
            && build.charms.iter().all(|held| content.charms.has(held.id))
            && build.tricks.iter().all(|id| content.tricks.has(*id))
            && build.favours.iter().all(|id| content.favours.has(*id))
            && PieceSet::ALL.into_iter().all(is_sound)
    }

    fn is_month_possible(&self) -> bool {
        let content = &self.content;
        let is_last_stretch = self.stretch.last_day() == Day::LAST;
        let is_showdown_possible = match &self.stretch.showdown {
            Showdown::Boss { boss, .. } => content.bosses.has(*boss) && !is_last_stretch,
            Showdown::Baek { twists, .. } => {
                is_last_stretch && twists.0.iter().all(|id| content.bosses.has(*id))
            }
        };
        let is_answer = |(id, choice): &(_, usize)| {
            content.incidents.has(*id) && *choice < content.incidents[*id].choices.len()
        };
        let mut prizes = self.prizes.iter().flat_map(|prize| &prize.items);
        is_showdown_possible
            && self
                .heat
                .0
                .iter()
                .all(|heat| usize::from(*heat) <= self.most(Setting::MostHeat))
            && (1..=PieceSet::Deck.highest()).contains(&self.sleeve)
            && self.stretch.favour.is_none_or(|id| content.favours.has(id))
            && self.jobs.0.iter().flatten().all(|id| content.jobs.has(*id))
            && self.bosses_met.iter().all(|id| content.bosses.has(*id))
            && self.answers.iter().all(is_answer)
            && self.tickets.len() <= content.numbers.lottery.most_tickets
            && prizes.all(|item| self.is_item(*item))
    }

    fn is_stage_possible(&self) -> bool {
        match &self.stage {
            Stage::Draw(_) | Stage::Street => true,
            Stage::Incident(id) => self.content.incidents.has(*id),
            Stage::Puzzle(puzzle) => {
                MarblePosition::all().any(|position| position == puzzle.position)
                    && Solution::get().moves_to_win(puzzle.position) == Some(puzzle.moves_left)
            }
            Stage::Night(night) => self.is_night_possible(night),
            Stage::Shop(shelf) => {
                (!self.is_showdown() || self.next_instalment().is_some())
                    && shelf.rerolls < u32::from(u16::MAX)
                    && shelf
                        .offers
                        .iter()
                        .flatten()
                        .all(|item| self.is_item(*item))
            }
        }
    }

    fn has_a_seat(&self) -> bool {
        self.stage != Stage::Street || Venue::ALL.into_iter().any(|it| self.check_seat(it).is_ok())
    }

    fn is_night_possible(&self, night: &Night) -> bool {
        let content = &self.content;
        let is_trick = |used: &UsedTrick| match used {
            UsedTrick::Trick(id) => content.tricks.has(*id),
            UsedTrick::Cheat => true,
        };
        let cards = night
            .pile
            .cards
            .iter()
            .chain(&night.pile.next)
            .chain(&night.hand);
        night.tricks.iter().all(is_trick)
            && night.job.is_none_or(|job| content.jobs.has(job.id))
            && night.hand.len() < Places::MOST
            && self.are_pieces(cards, PieceSet::Deck)
            && night
                .tabletop
                .iter()
                .all(|top| self.is_tabletop_possible(top, night.venue))
    }

    fn is_tabletop_possible(&self, top: &Tabletop, venue: Venue) -> bool {
        let count = top.pieces.len();
        let is_state_possible = match &top.state {
            TableState::Dice { next } => {
                venue == Venue::Chinchiro
                    && (3..=self.most(Setting::Dice)).contains(&count)
                    && (next.is_empty() || next.len() == count)
                    && self.are_pieces(next, PieceSet::Dice)
            }
            TableState::Reels { strips, stops } => {
                let mut reels = strips.iter().zip(stops);
                venue == Venue::Slots
                    && count == strips.len()
                    && *strips == self.build.kit.strips
                    && reels.all(|(strip, stop)| *stop < strip.len())
            }
            TableState::Spread => venue == Venue::Wolnam && count >= 2,
            TableState::Posts { spare } => {
                venue == Venue::Wolnam && count == 3 && self.are_pieces(spare, PieceSet::Deck)
            }
            TableState::Blackjack { settled, .. } => {
                let is_in_reach =
                    |(place, by): (usize, i8)| place < count && by.unsigned_abs() < venue.highest();
                venue == Venue::Blackjack && count >= 2 && settled.shifts().all(is_in_reach)
            }
            TableState::Hand => venue == Venue::Poker && count > 0,
        };
        is_state_possible
            && count <= Places::MOST
            && self.are_pieces(top.pieces.iter().map(|dealt| &dealt.piece), venue.set())
    }

    fn are_pieces<'a>(&self, pieces: impl IntoIterator<Item = &'a Piece>, set: PieceSet) -> bool {
        pieces.into_iter().all(|piece| {
            (1..=set.highest()).contains(&piece.number)
                && piece.suit.is_some() == (set == PieceSet::Deck)
                && piece
                    .mark
                    .is_none_or(|mark| self.is_item(Item::Doctoring(Doctoring::Mark(mark))))
        })
    }

    fn is_item(&self, item: Item) -> bool {
        let content = &self.content;
        match item {
            Item::Charm(id) => content.charms.has(id),
            Item::Trick(id) => content.tricks.has(id),
            Item::Lesson(shape) => content.numbers.lessons.contains_key(&shape),
            Item::Doctoring(Doctoring::Mark(mark)) => usize::from(mark.0) < content.marks.len(),
            Item::Doctoring(Doctoring::Renumber | Doctoring::Copy | Doctoring::Remove) => true,
            Item::Favour(id) => content.favours.has(id),
        }
    }
}
