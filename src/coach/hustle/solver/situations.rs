//! How a night can stand, apart from the take and the pieces on the table.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::reads::Reads;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::state::{HeldCharm, Night, UsedTrick};
use crate::rules::scoring::{Facts, Piece, Shape};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SituationId(usize);

/// What is always told apart.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Outline {
    rounds_played: u8,
    heat: u8,
    free_heat_spent: u8,
    redraws: u8,
    streak: u8,
    is_short: bool,
    hand: Vec<Piece>,
}

/// What an estimate may blur.
#[derive(PartialEq)]
struct Details {
    facts: Facts,
    charms: Vec<HeldCharm>,
    lessons: BTreeMap<Shape, u32>,
    tricks: Vec<UsedTrick>,
}

impl Details {
    fn distance(&self, other: &Self) -> u64 {
        let charms = self.charms.iter().zip(&other.charms);
        let growth = charms.map(|(one, other)| u64::from(one.growth.abs_diff(other.growth)));
        let differences = [
            self.facts != other.facts,
            self.facts.shapes_scored != other.facts.shapes_scored,
            self.charms != other.charms,
            self.lessons != other.lessons,
            self.tricks != other.tricks,
        ];
        growth.chain(differences.map(u64::from)).sum()
    }
}

#[derive(Default)]
pub struct Situations {
    /// One night for each, between rounds.
    views: Vec<Rc<HustleView>>,
    variants: BTreeMap<Outline, Vec<(Details, SituationId)>>,
}

impl Situations {
    pub fn view(&self, situation: SituationId) -> Rc<HustleView> {
        Rc::clone(&self.views[situation.0])
    }

    /// The situation of `view`. Once its outline has the `most` variants, it is the nearest.
    pub fn find(&mut self, mut view: HustleView, reads: Reads, most: usize) -> Option<SituationId> {
        view.game.night_mut().ok()?.tabletop = None;
        let night = view.night()?;
        let facts = reads.narrow(view.book().facts);
        let details = Details {
            facts,
            charms: view.build.charms.clone(),
            lessons: view.build.lessons.clone(),
            tricks: night.tricks.clone(),
        };
        let variants = self.variants.entry(outline(night, &facts)).or_default();
        let nearest = variants.iter().min_by_key(|(it, _)| it.distance(&details));
        if let Some((known, situation)) = nearest
            && (*known == details || variants.len() >= most)
        {
            return Some(*situation);
        }
        let situation = SituationId(self.views.len());
        variants.push((details, situation));
        self.views.push(Rc::new(view));
        Some(situation)
    }
}

fn outline(night: &Night, facts: &Facts) -> Outline {
    Outline {
        rounds_played: night.rounds_played,
        heat: facts.heat,
        free_heat_spent: night.free_heat_spent,
        redraws: night.redraws,
        streak: night.streak,
        is_short: facts.is_short,
        hand: night.hand.clone(),
    }
}
