//! Which effects an occasion sets off.

use super::ability::{Ability, Effect, Moment, Trigger};
use super::condition::Condition;
use super::piece::{PieceFilter, Placed};
use super::round::{Facts, Round};
use super::row::Source;

/// What has just happened.
#[derive(Debug, Clone, Copy)]
pub enum Occasion<'a> {
    /// Nothing has: it asks what holds all the time.
    Always,
    Scored(&'a Round),
    Discarded(&'a [Placed]),
    Moment(Moment),
}

impl<'a> Occasion<'a> {
    fn round(self) -> Option<&'a Round> {
        if let Self::Scored(round) = self {
            Some(round)
        } else {
            None
        }
    }

    /// How many times it pulls `trigger`. A piece that scores again does not pull it again.
    fn pulls(self, trigger: &Trigger, highest: u8) -> u64 {
        let among = |pieces: &[Placed], filter: &PieceFilter| {
            pieces.iter().filter(|it| filter.has(**it, highest)).count() as u64
        };
        match (self, trigger) {
            (Self::Always, Trigger::Always) | (Self::Scored(_), Trigger::Round) => 1,
            (Self::Scored(round), Trigger::Scored(filter)) => among(&round.scored, filter),
            (Self::Scored(round), Trigger::Kept(filter)) => among(&round.kept, filter),
            (Self::Discarded(pieces), Trigger::Discarded(filter)) => among(pieces, filter),
            (Self::Moment(moment), Trigger::When(awaited)) => (moment == *awaited).into(),
            (Self::Always | Self::Scored(_) | Self::Discarded(_) | Self::Moment(_), _) => 0,
        }
    }

    /// Whether all of `conditions` hold on this occasion.
    pub fn meets(self, conditions: &[Condition], facts: &Facts) -> bool {
        let situation = Source::default().sees(self.round(), facts);
        situation.meets(conditions)
    }

    /// Whether `ability`, of the mark on a `piece` that has scored, fires on this occasion.
    pub fn sets_off_mark(self, ability: &Ability, piece: Placed, facts: &Facts) -> bool {
        let Trigger::Scored(filter) = &ability.trigger else {
            return false;
        };
        filter.has(piece, facts.highest) && self.meets(&ability.conditions, facts)
    }
}

impl<'a> Source<'a> {
    /// Each effect that `occasion` sets off, and how many times.
    pub fn reactions(
        self,
        occasion: Occasion,
        facts: &Facts,
    ) -> impl Iterator<Item = (&'a Effect, u64)> {
        self.abilities.iter().flat_map(move |ability| {
            let times = self.firings(ability, occasion, facts);
            let effects = if times > 0 { &ability.effects[..] } else { &[] };
            effects.iter().map(move |effect| (effect, times))
        })
    }

    /// How far it will have grown after `occasion`.
    pub fn growth_after(self, occasion: Occasion, facts: &Facts) -> u32 {
        let mut growth = self.growth;
        for (effect, times) in self.reactions(occasion, facts) {
            if effect.growth().is_some() {
                growth = growth.saturating_add(times.try_into().unwrap_or(u32::MAX));
            } else if *effect == Effect::Reset {
                growth = 0;
            }
        }
        growth
    }

    fn firings(self, ability: &Ability, occasion: Occasion, facts: &Facts) -> u64 {
        let pulls = occasion.pulls(&ability.trigger, facts.highest);
        let situation = self.sees(occasion.round(), facts);
        if pulls == 0 || !situation.meets(&ability.conditions) {
            return 0;
        }
        pulls.saturating_mul(situation.times(ability.per))
    }
}
