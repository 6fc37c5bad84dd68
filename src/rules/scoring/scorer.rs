//! Scores one round: the shape, then each piece and its mark, then each source from left to right.

use smallvec::SmallVec;

use super::ability::{Ability, Effect, Trigger};
use super::piece::{Mark, Placed};
use super::reaction::Occasion;
use super::round::{Facts, Round};
use super::row::{Source, scoring_as};
use super::tally::{Gain, Tally};

/// However many abilities repeat a piece, it scores no more often than this.
const MOST_SCORINGS: usize = 10;

/// What a step of the score comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The piece's own chips.
    Piece,
    /// Its chips once more, because of the source at this place.
    Again(usize),
    Mark(Mark),
    /// The source at this place: in the row, or after it.
    Source(usize),
}

/// One firing, and where it left the sums.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub origin: Origin,
    /// The piece that set it off.
    pub piece: Option<Placed>,
    pub gain: Gain,
    pub tally: Tally,
}

/// An ability that acts from a place.
#[derive(Debug, Clone, Copy)]
struct Acting<'a> {
    place: usize,
    /// Whose it is, which for a copy is a neighbour.
    source: Source<'a>,
    ability: &'a Ability,
    growth: Option<Gain>,
}

/// Scores any number of rounds, with what each source does looked up once.
///
/// ```text
/// let scorer = Scorer::new(&charms, &[], marks);
/// let points = scorer.score(&round, &facts).score();
/// ```
#[derive(Debug, Clone)]
pub struct Scorer<'a> {
    /// Those that add to the score.
    adding: Vec<Acting<'a>>,
    /// Those that make a piece score again or not at all. They are asked about every piece.
    repeating: Vec<Acting<'a>>,
    /// The copying that each place scores by. Unless its conditions hold, the place does nothing.
    copying: Vec<Acting<'a>>,
    marks: Vec<&'a [Ability]>,
}

impl<'a> Scorer<'a> {
    /// Only those of the `row` are neighbours. The `others` fire after them.
    pub fn new(row: &[Source<'a>], others: &[Source<'a>], marks: Vec<&'a [Ability]>) -> Self {
        let mut scorer = Self {
            adding: Vec::new(),
            repeating: Vec::new(),
            copying: Vec::new(),
            marks,
        };
        for place in 0..row.len() {
            let source = scoring_as(row, place, |copy| scorer.note_copy(place, copy));
            scorer.add(place, source.unwrap_or_default());
        }
        for (place, source) in (row.len()..).zip(others) {
            scorer.add(place, *source);
        }
        scorer
    }

    fn add(&mut self, place: usize, source: Source<'a>) {
        for ability in source.abilities {
            let acting = Acting {
                place,
                source,
                ability,
                growth: ability.effects.iter().find_map(Effect::growth),
            };
            let has = |test: fn(&Effect) -> bool| ability.effects.iter().any(test);
            if has(|effect| effect.gain().or(effect.growth()).is_some()) {
                self.adding.push(acting);
            }
            if has(|effect| matches!(effect, Effect::Again | Effect::Mute)) {
                self.repeating.push(acting);
            }
        }
    }

    fn note_copy(&mut self, place: usize, copy: Source<'a>) {
        let is_copy = |effect: &Effect| matches!(effect, Effect::Copy(_));
        for ability in copy.abilities {
            if ability.effects.iter().any(is_copy) {
                self.copying.push(Acting {
                    place,
                    source: copy,
                    ability,
                    growth: None,
                });
            }
        }
    }

    fn is_acting(&self, acting: &Acting, firing: &Firing) -> bool {
        let mut own = self.copying.iter().filter(|it| it.place == acting.place);
        own.all(|copy| firing.meets(copy.source, copy.ability))
    }

    /// Adds `round` up.
    pub fn score(&self, round: &Round, facts: &Facts) -> Tally {
        self.add_up(round, facts, None)
    }

    /// The steps by which it adds up, from its base.
    pub fn steps(&self, round: &Round, facts: &Facts) -> Vec<Step> {
        let mut steps = Vec::new();
        self.add_up(round, facts, Some(&mut steps));
        steps
    }

    fn add_up(&self, round: &Round, facts: &Facts, steps: Option<&mut Vec<Step>>) -> Tally {
        let mut firing = Firing {
            round,
            facts,
            tally: round.base,
            steps,
        };
        let scorings: SmallVec<[usize; 16]> = round
            .scored
            .iter()
            .map(|piece| self.score_piece(*piece, &mut firing))
            .collect();
        for piece in &round.kept {
            self.fire_mark(*piece, Role::Kept, &mut firing);
        }
        for acting in &self.adding {
            if self.is_acting(acting, &firing) {
                firing.fire_source(acting, &scorings);
            }
        }
        firing.tally
    }

    /// Returns how many times the piece scored.
    fn score_piece(&self, piece: Placed, firing: &mut Firing) -> usize {
        let mut scorings = SmallVec::<[Origin; 4]>::from_elem(Origin::Piece, 1);
        if let Some((mark, abilities)) = self.mark_of(piece) {
            let is_repeated = |ability: &&Ability| ability.effects.contains(&Effect::Again);
            for ability in abilities.iter().filter(is_repeated) {
                if firing.is_set_off(Source::default(), ability, Role::Scored, piece) {
                    scorings.push(Origin::Mark(mark));
                }
            }
        }
        for acting in &self.repeating {
            let is_set_off = firing.is_set_off(acting.source, acting.ability, Role::Scored, piece);
            if !is_set_off || !self.is_acting(acting, firing) {
                continue;
            }
            for effect in &acting.ability.effects {
                if *effect == Effect::Mute {
                    return 0;
                } else if *effect == Effect::Again {
                    scorings.push(Origin::Again(acting.place));
                }
            }
        }
        scorings.truncate(MOST_SCORINGS);
        for origin in &scorings {
            firing.add(*origin, Some(piece), Gain::Chips(piece.piece.chips()));
            self.fire_mark(piece, Role::Scored, firing);
        }
        scorings.len()
    }

    fn fire_mark(&self, piece: Placed, role: Role, firing: &mut Firing) {
        let Some((mark, abilities)) = self.mark_of(piece) else {
            return;
        };
        for ability in abilities {
            if firing.is_set_off(Source::default(), ability, role, piece) {
                firing.add_gains(Origin::Mark(mark), Some(piece), Source::default(), ability);
            }
        }
    }

    fn mark_of(&self, placed: Placed) -> Option<(Mark, &'a [Ability])> {
        let mark = placed.piece.mark?;
        Some((mark, self.marks.get(usize::from(mark.0))?))
    }
}

/// A piece's part in a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Scored,
    Kept,
}

/// A round that is being added up.
struct Firing<'a> {
    round: &'a Round,
    facts: &'a Facts,
    tally: Tally,
    /// `None` if only the tally is wanted.
    steps: Option<&'a mut Vec<Step>>,
}

impl Firing<'_> {
    /// `scorings` has how many times each of the round's scoring pieces scored.
    fn fire_source(&mut self, acting: &Acting, scorings: &[usize]) {
        let Acting {
            place,
            source,
            ability,
            growth,
        } = *acting;
        let origin = Origin::Source(place);
        let (round, highest) = (self.round, self.facts.highest);
        if let Some(gain) = growth {
            let growth = source.growth_after(Occasion::Scored(round), self.facts);
            self.add(origin, None, gain.stacked(growth.into()));
        }
        if !self.meets(source, ability) {
            return;
        }
        match &ability.trigger {
            Trigger::Round => self.add_gains(origin, None, source, ability),
            Trigger::Scored(filter) => {
                for (piece, times) in round.scored.iter().zip(scorings) {
                    for _ in (0..*times).filter(|_| filter.has(*piece, highest)) {
                        self.add_gains(origin, Some(*piece), source, ability);
                    }
                }
            }
            Trigger::Kept(filter) => {
                for piece in round.kept.iter().filter(|it| filter.has(**it, highest)) {
                    self.add_gains(origin, Some(*piece), source, ability);
                }
            }
            Trigger::Always | Trigger::Discarded(_) | Trigger::When(_) => {}
        }
    }

    fn is_set_off(&self, source: Source, ability: &Ability, role: Role, piece: Placed) -> bool {
        let is_about_it = match &ability.trigger {
            Trigger::Scored(filter) => {
                role == Role::Scored && filter.has(piece, self.facts.highest)
            }
            Trigger::Kept(filter) => role == Role::Kept && filter.has(piece, self.facts.highest),
            Trigger::Always | Trigger::Round | Trigger::Discarded(_) | Trigger::When(_) => false,
        };
        is_about_it && self.meets(source, ability)
    }

    fn meets(&self, source: Source, ability: &Ability) -> bool {
        let situation = source.sees(Some(self.round), self.facts);
        situation.meets(&ability.conditions)
    }

    fn add_gains(&mut self, origin: Origin, piece: Option<Placed>, from: Source, of: &Ability) {
        let times = from.sees(Some(self.round), self.facts).times(of.per);
        for gain in of.effects.iter().filter_map(Effect::gain) {
            self.add(origin, piece, gain.stacked(times));
        }
    }

    /// A gain of nothing is not a step.
    fn add(&mut self, origin: Origin, piece: Option<Placed>, gain: Gain) {
        if gain.is_nothing() {
            return;
        }
        self.tally.add(gain);
        if let Some(steps) = &mut self.steps {
            steps.push(Step {
                origin,
                piece,
                gain,
                tally: self.tally,
            });
        }
    }
}
