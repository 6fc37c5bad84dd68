//! Which abilities leave something behind a move: growth, wear, heat, tips or a lesson.

use smallvec::SmallVec;

use super::reads::{Reads, is_in_round};
use crate::rules::modes::hustle::content::Content;
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::scoring::{Ability, Effect, Facts, Mark, Occasion, Placed, Source, Trigger};

/// How often each of them fires. Moves that agree in this set the same things off.
pub type Firings = SmallVec<[u64; 4]>;

pub struct LastingAbilities<'a> {
    /// Each with just one ability.
    sources: Vec<Source<'a>>,
    marks: Vec<(Mark, &'a Ability)>,
}

impl<'a> LastingAbilities<'a> {
    pub fn new(judge: &Judge<'a>, content: &'a Content, marks: &[Mark], reads: Reads) -> Self {
        let lasts = |effect: &Effect| match effect {
            Effect::Again | Effect::Mute => false,
            Effect::Tips(_) => reads.tips || reads.unknown,
            other => other.gain().is_none(),
        };
        let is_lasting = |it: &&Ability| is_in_round(it) && it.effects.iter().any(lasts);
        let mut lasting = Self {
            sources: Vec::new(),
            marks: Vec::new(),
        };
        for (_, source) in &judge.book.sources {
            for ability in source.abilities.iter().filter(is_lasting) {
                let mut alone = *source;
                alone.abilities = std::slice::from_ref(ability);
                lasting.sources.push(alone);
            }
        }
        for &mark in marks {
            let abilities = content.mark_abilities(mark).iter();
            let own = abilities.filter(is_lasting).map(|ability| (mark, ability));
            lasting.marks.extend(own);
        }
        lasting
    }

    pub fn firings(&self, occasion: Occasion, facts: &Facts) -> Firings {
        let mut firings = Firings::new();
        for source in &self.sources {
            let first = source.reactions(occasion, facts).next();
            firings.push(first.map_or(0, |(_, times)| times));
        }
        let Occasion::Scored(round) = occasion else {
            return firings;
        };
        for (mark, ability) in &self.marks {
            if let Trigger::Scored(filter) = &ability.trigger {
                let fires =
                    |it: &&Placed| it.piece.mark == Some(*mark) && filter.has(**it, facts.highest);
                let times = round.scored.iter().filter(fires).count() as u64;
                firings.push(times * u64::from(occasion.meets(&ability.conditions, facts)));
            }
        }
        firings
    }
}
