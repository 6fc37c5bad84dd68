//! Keeps the sample rounds that have been dealt.
//!
//! Most charms change only what a play scores, so the same samples serve for them all. Samples are
//! dealt anew, with the same luck, for a build that deals, reads or nudges in another way.

use strum::VariantArray;

use super::sample::{Sample, deal_nights, marked_anew};
use crate::rules::Seed;
use crate::rules::modes::hustle::content::acts_at;
use crate::rules::modes::hustle::{HustleView, Rulebook, Venue};
use crate::rules::scoring::{Ability, Effect, Mark, Piece, Rule, Setting, Trigger};

/// All that decides how a table deals, reads and nudges.
#[derive(PartialEq)]
struct Terms {
    venue: Venue,
    rules: Vec<Rule>,
    settings: [u32; 4],
    carried: Vec<u8>,
    /// Without their marks.
    pieces: Vec<Piece>,
}

struct SampleSet {
    terms: Terms,
    marks: Vec<Option<Mark>>,
    samples: Vec<Sample>,
}

/// One table's samples, among the [`Samples`] that it was found in.
#[derive(Debug, Clone, Copy, Default)]
pub struct Batch(usize);

/// The samples that have been dealt with one luck.
pub struct Samples {
    luck: Seed,
    dealt: Vec<SampleSet>,
}

impl Samples {
    pub fn new(luck: Seed) -> Self {
        Self {
            luck,
            dealt: Vec::new(),
        }
    }

    pub fn get(&mut self, batch: Batch) -> &mut [Sample] {
        &mut self.dealt[batch.0].samples
    }

    /// Those for the table that `book` is of, dealt now if there are none.
    pub fn find(&mut self, view: &HustleView, book: &Rulebook, venue: Venue) -> Batch {
        let terms = Terms::new(view, book, venue);
        let marks: Vec<_> = pieces(view, venue).map(|piece| piece.mark).collect();
        let is_same = |known: &SampleSet| known.terms == terms && known.marks == marks;
        if let Some(at) = self.dealt.iter().position(is_same) {
            return Batch(at);
        }
        let samples = match self.dealt.iter().find(|known| known.terms == terms) {
            Some(like) => marked_anew(view, venue, &like.samples),
            None => deal_nights(view, venue, self.luck),
        };
        self.dealt.push(SampleSet {
            terms,
            marks,
            samples,
        });
        Batch(self.dealt.len() - 1)
    }
}

impl Terms {
    fn new(view: &HustleView, book: &Rulebook, venue: Venue) -> Self {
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
            pieces: pieces(view, venue)
                .map(|piece| Piece {
                    mark: None,
                    ..*piece
                })
                .collect(),
        }
    }
}

fn pieces(view: &HustleView, venue: Venue) -> impl Iterator<Item = &Piece> {
    view.build.kit.rows(venue.set()).iter().flatten()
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
