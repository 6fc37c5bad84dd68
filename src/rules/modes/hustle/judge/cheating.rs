//! Which nudges are allowed, where they leave the pieces, and what they cost.

use crate::rules::action::RoundPlay;
use crate::rules::modes::hustle::content::Content;
use crate::rules::modes::hustle::rulebook::Rulebook;
use crate::rules::modes::hustle::state::{Night, ROWS, TableState, Tabletop};
use crate::rules::modes::hustle::venue::Venue;
use crate::rules::scoring::{Effect, Piece, Pieces, Placed, Rule, Rules, Setting, Source};
use crate::rules::{Nudges, Percent, Places, Refusal};

/// The place that a welded twist holds still.
const WELDED: usize = 1;

/// What nudging costs in one round.
#[derive(Debug, Clone)]
pub struct Cheating {
    venue: Venue,
    rules: Rules,
    /// What each mark changes for its own piece.
    mark_rules: Vec<Rules>,
    /// Before this round.
    pub heat: u8,
    pub safe_heat: u8,
    pub most_heat: u8,
    /// What is left of the night's.
    pub free_heat: u8,
    pub unseen_heat: u8,
    watched_heat: u8,
    /// For each point above the safe heat, in hundredths of a percent.
    risk: u32,
    crowd: Percent,
}

/// What some nudges take, however hot the table is.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Effort {
    pub up: u8,
    pub down: u8,
    /// In heat, before any is waived.
    pub cost: u8,
}

/// What they come to at this table.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Exposure {
    pub effort: Effort,
    /// The table's, afterwards.
    pub heat: u8,
    pub free_heat: u8,
    pub risk: Percent,
    pub crowd: Percent,
}

impl Cheating {
    pub(super) fn new(book: &Rulebook, night: &Night, content: &Content) -> Self {
        let rules_of = |abilities| Source::new(abilities).effects().filter_map(Effect::rule);
        let marks = content.marks.iter();
        Self {
            venue: night.venue,
            rules: book.rules,
            mark_rules: marks
                .map(|mark| rules_of(&mark.abilities).collect())
                .collect(),
            heat: book.facts.heat,
            safe_heat: book.get_u8(Setting::SafeHeat),
            most_heat: book.get_u8(Setting::MostHeat),
            free_heat: book
                .get_u8(Setting::FreeHeat)
                .saturating_sub(night.free_heat_spent),
            unseen_heat: book.get_u8(Setting::UnseenHeat),
            watched_heat: book.get_u8(Setting::WatchedHeat),
            risk: content.numbers.month.risk.0 * book.get(Setting::Risk),
            crowd: book.percent(Setting::Crowd),
        }
    }

    /// The chance of being caught in a nudged round that leaves the table at `heat`.
    pub fn risk_at(&self, heat: u8) -> Percent {
        let above = u32::from(heat.saturating_sub(self.safe_heat));
        Percent((above * self.risk).div_ceil(100)).min(Percent::WHOLE)
    }

    pub fn crowd_at(&self, heat: u8) -> Percent {
        Percent(u32::from(heat.saturating_sub(self.safe_heat)) * self.crowd.0)
    }

    /// The most heat that one round's nudges may come to, before any is waived.
    pub fn allowance(&self) -> u8 {
        self.most_heat.saturating_sub(self.heat) + self.free_heat + self.unseen_heat
    }

    /// Why the piece at `place` cannot be nudged at all, if it cannot.
    pub fn check_loose(&self, top: &Tabletop, place: usize) -> Result<(), Refusal> {
        let pieces = top.pieces.len();
        let dealt = top
            .pieces
            .get(place)
            .ok_or(Refusal::NoSuchPiece { pieces })?;
        match top.state {
            TableState::Spread => return Err(Refusal::PostsFirst),
            TableState::Dice { .. } if dealt.is_fresh && !self.rules.has(Rule::LooseRethrow) => {
                return Err(Refusal::Rethrown);
            }
            TableState::Blackjack { .. } if pieces > 2 && place + 1 < pieces => {
                return Err(Refusal::NotJustDealt);
            }
            TableState::Dice { .. }
            | TableState::Reels { .. }
            | TableState::Posts { .. }
            | TableState::Blackjack { .. }
            | TableState::Hand => {}
        }
        let is_welded = self.rules.has(Rule::Welded) && place == WELDED;
        let is_guarded = self.rules.has(Rule::Guarded) && self.is_seen(top, place);
        if is_welded || is_guarded {
            return Err(Refusal::HeldFast);
        }
        Ok(())
    }

    /// Whether the piece at `place` may be moved `by`, whatever that costs.
    pub(super) fn check(&self, top: &Tabletop, place: usize, by: i8) -> Result<(), Refusal> {
        self.check_loose(top, place)?;
        let barred = if by > 0 { Rule::OnlyDown } else { Rule::OnlyUp };
        if self.rules.has(barred) {
            return Err(Refusal::WrongWay);
        }
        let is_in_reach = if let TableState::Reels { strips, .. } = &top.state {
            usize::from(by.unsigned_abs()) < strips[place].len()
        } else if self.rules.has(Rule::RoundNudge) {
            by.unsigned_abs() < self.venue.highest()
        } else {
            let number = top.pieces[place].piece.number.checked_add_signed(by);
            number.is_some_and(|number| (1..=self.venue.highest()).contains(&number))
        };
        if !is_in_reach {
            return Err(Refusal::OffTheEnd);
        }
        Ok(())
    }

    /// How many nudges moving the piece at `place` so far takes.
    fn count(&self, top: &Tabletop, place: usize, by: i8) -> u8 {
        let reach = 1 + u8::from(self.rules_at(top, place).has(Rule::LongNudge));
        by.unsigned_abs().div_ceil(reach)
    }

    /// The heat of moving the piece at `place` so far, before any is waived.
    pub fn cost(&self, top: &Tabletop, place: usize, by: i8) -> u8 {
        let each = 1 + self.watched_heat * u8::from(self.is_seen(top, place));
        self.count(top, place, by).saturating_mul(each)
    }

    /// Whether the piece at `place` is watched, and nothing hides it.
    pub fn is_seen(&self, top: &Tabletop, place: usize) -> bool {
        top.watched.has(place) && !self.rules_at(top, place).has(Rule::Unwatched)
    }

    fn rules_at(&self, top: &Tabletop, place: usize) -> Rules {
        let mark = top.pieces.get(place).and_then(|dealt| dealt.piece.mark);
        let own = mark.and_then(|mark| self.mark_rules.get(usize::from(mark.0)));
        own.map_or(self.rules, |own| self.rules.and(*own))
    }

    /// All the round's nudges, if `play` may be made: those that stand, and its own.
    pub(super) fn admit(&self, top: &Tabletop, play: RoundPlay) -> Result<Nudges, Refusal> {
        let mut all = top.settled_nudges();
        for (place, by) in play.nudges.shifts() {
            self.check(top, place, by)?;
            if top.state == TableState::Hand && !play.picks.has(place) {
                return Err(Refusal::NotPlayed);
            }
            all = all.moved(place, by);
        }
        Ok(all)
    }

    /// What `nudges` take, if the table is not too hot for them.
    pub(super) fn effort(&self, top: &Tabletop, nudges: Nudges) -> Result<Effort, Refusal> {
        let mut effort = Effort::default();
        for (place, by) in nudges.shifts() {
            effort.cost = effort.cost.saturating_add(self.cost(top, place, by));
            let way = if by > 0 {
                &mut effort.up
            } else {
                &mut effort.down
            };
            *way = way.saturating_add(self.count(top, place, by));
        }
        // Nudges that already stand are never refused, even if a trick has since made them dearer.
        if effort.cost > self.allowance() && nudges != top.settled_nudges() {
            return Err(Refusal::TooHot {
                heat: self.heat,
                most: self.most_heat,
            });
        }
        Ok(effort)
    }

    pub(super) fn exposure(&self, effort: Effort) -> Exposure {
        let seen = effort.cost.saturating_sub(self.unseen_heat);
        let free_heat = seen.min(self.free_heat);
        let heat = self.heat.saturating_add(seen - free_heat);
        let mut exposure = Exposure {
            effort,
            heat: heat.min(self.most_heat.max(self.heat)),
            free_heat,
            ..Exposure::default()
        };
        if seen > 0 {
            exposure.risk = self.risk_at(exposure.heat);
            exposure.crowd = self.crowd_at(exposure.heat);
        }
        exposure
    }

    /// The pieces after `nudges`, and after any boss has had a turn. On the reels, row by row.
    pub(super) fn lay(&self, top: &Tabletop, nudges: Nudges) -> Pieces {
        let placed = |at: usize, piece: Piece, place: usize| Placed {
            piece,
            place: Some(place as u8),
            is_nudged: nudges.at(at) != 0,
            is_watched: top.watched.has(at),
            is_fresh: top.pieces[at].is_fresh,
        };
        let meddled = if self.rules.has(Rule::Meddles) {
            top.watched
        } else {
            Places::NONE
        };
        let count = top.pieces.len();
        if matches!(top.state, TableState::Reels { .. }) {
            let mut window = Pieces::new();
            for row in 0..ROWS {
                for reel in 0..count {
                    let rolled = isize::from(nudges.at(reel)) - isize::from(meddled.has(reel));
                    let symbol = top.symbol(reel, rolled + row as isize - 1);
                    window.push(placed(reel, symbol, row * count + reel));
                }
            }
            return window;
        }
        let highest = i16::from(self.venue.highest());
        let piece = |at: usize| {
            let piece = top.pieces[at].piece;
            let moved =
                (i16::from(piece.number) - 1 + i16::from(nudges.at(at))).rem_euclid(highest);
            let number = (moved - i16::from(meddled.has(at))).max(0) as u8 + 1;
            placed(at, Piece { number, ..piece }, at)
        };
        (0..count).map(piece).collect()
    }
}
