//! A scored play, and the steps by which it added up.

use crate::rules::cards::Card;
use crate::rules::scoring::{Gain, Origin, Step, Tally};
use crate::rules::tables::poker::hand::HandKind;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepSource {
    Card(Card),
    /// A card scoring again, because of the joker in `slot`.
    Retrigger {
        card: Card,
        slot: usize,
    },
    /// The joker in `slot`, and the card, played or kept, that set it off.
    Joker {
        slot: usize,
        card: Option<Card>,
    },
}

/// One firing, and where it left the sums.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ScoreStep {
    pub source: StepSource,
    pub gain: Gain,
    pub tally: Tally,
}

impl ScoreStep {
    /// `None` for a step that no joker or card of this game could make.
    pub(super) fn of(step: Step) -> Option<Self> {
        let card = step.piece.and_then(|placed| placed.piece.card());
        let source = match step.origin {
            Origin::Piece => StepSource::Card(card?),
            Origin::Again(slot) => StepSource::Retrigger { card: card?, slot },
            Origin::Source(slot) => StepSource::Joker { slot, card },
            Origin::Mark(_) => return None,
        };
        Some(Self {
            source,
            gain: step.gain,
            tally: step.tally,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scoring {
    pub kind: HandKind,
    /// As they were played.
    pub cards: Vec<Card>,
    /// Those of them that score.
    pub scored: Vec<Card>,
    /// They start from the [base](HandKind::base) of the kind.
    pub steps: Vec<ScoreStep>,
    /// Where the steps end.
    pub tally: Tally,
    pub score: u64,
}
