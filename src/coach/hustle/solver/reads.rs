//! What the abilities in play ask about. Nights that differ only in something else are solved once.

use crate::rules::modes::hustle::state::Kit;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::{
    Ability, Condition, Count, Effect, Facts, Mark, Moment, PieceFilter, Setting, Trigger,
};

#[derive(Debug, Clone, Copy, Default)]
pub struct Reads {
    pub shapes_scored: bool,
    pub last_shape: bool,
    pub getaways: bool,
    pub tips: bool,
    pub take: bool,
    pub deck: bool,
    pub suits: bool,
    /// Whether a round can change how many the night has.
    pub rounds: bool,
    /// Whether anything is asked that this file does not know of. All else is then taken as read.
    pub unknown: bool,
}

/// The conditions that ask only about one round, or about what is always told apart.
fn is_plain(condition: &Condition) -> bool {
    use Condition::*;
    matches!(condition, Holds(_) | Lacks(_) | Is(_) | SumEndsIn(_))
        || matches!(condition, Risky | Honest | OneNudge | NudgedUp | NudgedDown)
        || matches!(
            condition,
            FirstRound | LastRound | Showdown | Raised | At(_)
        )
}

/// The same, for counts.
fn is_plain_count(count: Count) -> bool {
    use Count::*;
    let of_pieces = [
        Played, Scored, Kickers, Lines, Lowest, Highest, Sum, Spread, Level,
    ];
    let of_night = [Nudges, Heat, Discards, RoundsPlayed, RoundsLeft, NightsAway];
    let of_build = [
        Charms, RareCharms, FreeSlots, Tricks, Favours, Doctorings, Marks, Charges,
    ];
    let of_run = [Day, HeatElsewhere, Tickets, TimesCaught];
    let all = [&of_pieces[..], &of_night, &of_build, &of_run];
    all.iter().any(|counts| counts.contains(&count))
}

/// Whether a move within a round can set it off.
pub fn is_in_round(ability: &Ability) -> bool {
    match ability.trigger {
        Trigger::Always => false,
        Trigger::When(moment) => moment == Moment::Miss,
        _ => true,
    }
}

/// Those on the pieces that `venue` is played with.
pub fn marks_at(kit: &Kit, venue: Venue) -> Vec<Mark> {
    let pieces = kit.rows(venue.set()).iter().flatten();
    let mut marks: Vec<_> = pieces.filter_map(|piece| piece.mark).collect();
    marks.sort_unstable();
    marks.dedup();
    marks
}

impl Reads {
    pub fn of(view: &HustleView, venue: Venue) -> Self {
        let content = &view.content;
        let mut sources: Vec<_> = view.book().sources.iter().map(|it| it.1).collect();
        // One that is confiscated comes back if a dearer one wears out.
        sources.extend(view.build.charms.iter().map(|held| held.source(content)));
        let mut reads = Self::default();
        for source in sources {
            for ability in source.abilities {
                reads.note(ability, source.charges > 0);
            }
        }
        for mark in marks_at(&view.build.kit, venue) {
            for ability in content.mark_abilities(mark) {
                reads.note(ability, false);
            }
        }
        reads
    }

    /// `facts`, without those that nothing asks about.
    pub fn narrow(self, facts: Facts) -> Facts {
        if self.unknown {
            return facts;
        }
        let mut narrow = facts;
        if !self.shapes_scored {
            narrow.shapes_scored = Default::default();
        }
        narrow.last_shape = facts.last_shape.filter(|_| self.last_shape);
        narrow.getaways *= u8::from(self.getaways);
        narrow.tips *= u32::from(self.tips);
        narrow.deck *= usize::from(self.deck);
        narrow.is_short &= self.take;
        narrow
    }

    fn note(&mut self, ability: &Ability, wears: bool) {
        if let Trigger::Scored(filter) | Trigger::Kept(filter) | Trigger::Discarded(filter) =
            &ability.trigger
        {
            self.note_filter(filter);
        }
        for condition in &ability.conditions {
            self.note_condition(condition);
        }
        if let Some(count) = ability.per {
            self.note_count(count);
        }
        let may_lapse = wears || ability.per.is_some() || !ability.conditions.is_empty();
        for effect in &ability.effects {
            self.rounds |= may_lapse && effect.added_to(Setting::Plays) != 0;
            self.last_shape |= *effect == Effect::Study && is_in_round(ability);
        }
    }

    fn note_condition(&mut self, condition: &Condition) {
        match condition {
            Condition::Repeat | Condition::Novel => self.shapes_scored = true,
            Condition::Better | Condition::Worse => self.last_shape = true,
            Condition::Short | Condition::Covered => self.take = true,
            Condition::Any(filter) | Condition::All(filter) | Condition::No(filter) => {
                self.note_filter(filter);
            }
            Condition::AtLeast(count, _) | Condition::AtMost(count, _) => self.note_count(*count),
            other => self.unknown |= !is_plain(other),
        }
    }

    fn note_count(&mut self, count: Count) {
        match count {
            Count::Getaways => self.getaways = true,
            Count::Shapes => self.shapes_scored = true,
            Count::Tips => self.tips = true,
            Count::Deck => self.deck = true,
            Count::Suits => self.suits = true,
            other => self.unknown |= !is_plain_count(other),
        }
    }

    fn note_filter(&mut self, filter: &PieceFilter) {
        self.suits |= matches!(filter, PieceFilter::Suit(_));
    }
}
