//! Sample rounds, each with its few best plays already read.
//!
//! Most charms change only what a play scores, so the same samples serve for them all. Samples are
//! dealt anew, with the same luck, for a build that deals, reads or nudges in another way.

use crate::rules::Seed;
use crate::rules::action::HustleAction;
use crate::rules::chance::{Stream, Streams};
use crate::rules::modes::hustle::content::acts_at;
use crate::rules::modes::hustle::judge::{Appraisal, Attempt, Judge};
use crate::rules::modes::hustle::state::{Night, Tabletop};
use crate::rules::modes::hustle::{HustleView, Venue, deal};
use crate::rules::scoring::{Ability, Effect, Piece, Pieces, Rule, Setting, Trigger};
use crate::sim::hustle::plan::mean_pay;
use crate::sim::hustle::rounds::{Luck, after_draw, habit, plays};
use strum::VariantArray;

/// How many rounds are dealt for each table.
pub const SAMPLES: usize = 12;
/// The most heat that a sample's plays come to.
const REACH: u8 = 3;
/// How many plays are kept for each amount of heat.
const KEPT: [usize; REACH as usize + 1] = [3, 3, 2, 1];

/// A round that has been drawn to its end.
pub struct Sample {
    pub top: Tabletop,
    pub discarded: Pieces,
    /// Coolest first. The first has no nudge.
    pub attempts: Vec<Attempt>,
}

impl Sample {
    /// Shows `each` the place, the cost and the new figures of every attempt that is allowed.
    pub fn retry(&mut self, judge: &Judge, mut each: impl FnMut(usize, u8, &Appraisal)) {
        let mut plain = None;
        for (nth, attempt) in self.attempts.iter_mut().enumerate() {
            let Some(appraisal) = judge.retry(attempt, plain.as_ref()) else {
                break;
            };
            each(nth, attempt.cost(), &appraisal);
            plain.get_or_insert(appraisal);
        }
    }
}

/// All that decides how a table deals, reads and nudges.
#[derive(PartialEq)]
struct Terms {
    venue: Venue,
    rules: Vec<Rule>,
    settings: [u32; 4],
    carried: Vec<u8>,
    pieces: Vec<Vec<Piece>>,
}

/// One table's samples, among the [`Samples`] that it was found in.
#[derive(Debug, Clone, Copy, Default)]
pub struct Batch(usize);

/// The samples that have been dealt with one luck.
pub struct Samples {
    luck: Seed,
    dealt: Vec<(Terms, Vec<Sample>)>,
}

impl Samples {
    pub fn new(luck: Seed) -> Self {
        Self {
            luck,
            dealt: Vec::new(),
        }
    }

    pub fn get(&mut self, batch: Batch) -> &mut [Sample] {
        &mut self.dealt[batch.0].1
    }

    /// Those for the table that `judge` is of, dealt now if there are none.
    pub fn find(&mut self, view: &HustleView, judge: &Judge, venue: Venue) -> Batch {
        let terms = Terms::new(view, judge, venue);
        let found = self.dealt.iter().position(|(known, _)| *known == terms);
        Batch(found.unwrap_or_else(|| {
            self.dealt
                .push((terms, deal_nights(view, venue, self.luck)));
            self.dealt.len() - 1
        }))
    }
}

impl Terms {
    fn new(view: &HustleView, judge: &Judge, venue: Venue) -> Self {
        let book = &judge.book;
        let own = match venue {
            Venue::Chinchiro => [Setting::Dice, Setting::Rethrows],
            Venue::Slots => [Setting::Watched; 2],
            Venue::Wolnam => [Setting::PostCards; 2],
            Venue::Blackjack => [Setting::DealerStands; 2],
            Venue::Poker => [Setting::Discards; 2],
        };
        let settings = [own[0], own[1], Setting::Watched, Setting::WatchedHeat];
        let holds = |rule: &Rule| book.rules.has(*rule) && matters(*rule, venue);
        Self {
            venue,
            rules: Rule::VARIANTS.iter().copied().filter(holds).collect(),
            settings: settings.map(|setting| book.get(setting)),
            carried: book.carried.clone(),
            pieces: view.build.kit.rows(venue.set()).to_vec(),
        }
    }
}

fn matters(rule: Rule, venue: Venue) -> bool {
    let ability = Ability {
        trigger: Trigger::Always,
        conditions: Vec::new(),
        per: None,
        effects: vec![Effect::Rule(rule)],
    };
    !matches!(rule, Rule::Peek | Rule::Confiscates) && acts_at(&[ability], venue)
}

/// Night after night at a cold table, until there are enough rounds.
fn deal_nights(view: &HustleView, venue: Venue, luck: Seed) -> Vec<Sample> {
    let mut game = view.game.clone();
    game.heat[venue] = 0;
    let view = HustleView { game, ..*view };
    let mut seeds = Luck::new(Seed(luck.0.wrapping_add(venue as u64)));
    let mut night = view.night_at(venue);
    let mut samples = Vec::new();
    while samples.len() < SAMPLES {
        if night.rounds_played == view.content.numbers.settings[&Setting::Plays].usual as u8 {
            night = view.night_at(venue);
        }
        samples.push(deal_round(&view, &mut night, seeds.seed()));
    }
    samples
}

fn deal_round(view: &HustleView, night: &mut Night, luck: Seed) -> Sample {
    let kit = &view.build.kit;
    let mut streams = Streams::default();
    let mut chance = streams.open(luck, Stream::Rival);
    let mut judge = Judge::new(view, view.purse, night);
    let mut top = deal(night, kit, &judge.book, &mut chance);
    let mut discarded = Pieces::new();
    while let Some(draw) = habit(&judge, &top) {
        if let HustleAction::Redraw(places) = draw {
            let lying = judge.lying(&top);
            discarded.extend(places.iter().map(|place| lying[place]));
            night.redraws += 1;
            judge.book.facts.discards -= 1;
        }
        top = after_draw(&top, draw, |place| match night.venue {
            Venue::Chinchiro => kit.dice[place][chance.index(kit.dice[place].len())],
            _ => night.pile.draw(&kit.deck, &mut chance),
        });
    }
    let attempts = shortlist(&judge, &top);
    let modest = attempts.iter().rev().find(|attempt| attempt.cost() <= 1);
    let play = modest.map(|attempt| attempt.appraisal.play);
    if let Ok(preview) = judge.preview(&top, play.unwrap_or_default()) {
        night.tabletop = Some(top.clone());
        night.end_round(&preview, true, &view.content);
    }
    Sample {
        top,
        discarded,
        attempts,
    }
}

/// The best few for each amount of heat, of as many shapes as can be.
fn shortlist(judge: &Judge, top: &Tabletop) -> Vec<Attempt> {
    let pay = |attempt: &Attempt| mean_pay(&attempt.appraisal);
    let mut best: Vec<Attempt> = Vec::new();
    judge.try_each(top, plays(judge, top, REACH), |new| {
        let class = |it: &Attempt| (it.cost(), it.appraisal.shape);
        match best.iter_mut().find(|old| class(old) == class(new)) {
            Some(old) if pay(new) > pay(old) => old.clone_from(new),
            None if new.cost() == 0 || pay(new) > 0.0 => best.push(new.clone()),
            _ => {}
        }
    });
    best.sort_by(|one, other| {
        let by_cost = one.cost().cmp(&other.cost());
        by_cost.then(pay(other).total_cmp(&pay(one)))
    });
    let mut room = KEPT;
    best.retain(|attempt| {
        let room = &mut room[usize::from(attempt.cost())];
        let left = room.checked_sub(1);
        *room = left.unwrap_or(0);
        left.is_some()
    });
    best
}
