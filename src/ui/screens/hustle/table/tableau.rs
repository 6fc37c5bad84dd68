//! What is on the table at this moment, as far as the player has been shown.

use super::show::{Beat, RoundEnd, Show};
use crate::rules::action::RoundPlay;
use crate::rules::cards::Card;
use crate::rules::modes::hustle::judge::{Judge, Preview};
use crate::rules::modes::hustle::state::{Night, Tabletop};
use crate::rules::modes::hustle::{HustleEvent, HustleView, Laying, Venue};
use crate::rules::scoring::{Pieces, Placed};
use crate::rules::{Event, Nudges, Places, Won};
use crate::ui::motion::Timer;
use crate::ui::prelude::*;
use crate::ui::screens::hustle::charm_row::ShownSteps;

/// The move that the player is putting together.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Draft {
    pub cursor: usize,
    /// The cards to play or discard, the posts, or the dice to rethrow.
    pub picks: Places,
    pub nudges: Nudges,
}

impl Draft {
    pub fn play(self, venue: Venue) -> RoundPlay {
        let picks = if venue == Venue::Poker {
            self.picks
        } else {
            Places::NONE
        };
        RoundPlay {
            picks,
            nudges: self.nudges,
        }
    }
}

/// What stays on the table after the rules have cleared it.
#[derive(Debug, Default)]
pub struct TableMemory {
    pub tabletop: Option<Tabletop>,
    dealer: Vec<Card>,
    result: Option<(Preview, RoundEnd)>,
    /// The table stays on screen while the night's last words are said.
    has_left: bool,
}

impl TableMemory {
    pub fn of(tabletop: &Tabletop) -> Self {
        Self {
            tabletop: Some(tabletop.clone()),
            ..Self::default()
        }
    }

    pub fn was_caught(&self) -> bool {
        matches!(self.result, Some((_, RoundEnd::Caught(_))))
    }

    pub fn note(&mut self, event: &HustleEvent) {
        match event {
            HustleEvent::Laid { tabletop, .. } => *self = Self::of(tabletop),
            HustleEvent::DealerDrew(cards) => self.dealer.clone_from(cards),
            HustleEvent::Left { .. } => self.has_left = true,
            _ => {}
        }
        if let Some(show) = Show::of(event) {
            self.result = Some((show.preview.clone(), show.end));
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Phase<'a> {
    /// The pieces at `places` are being thrown, spun or turned.
    Laying {
        places: Places,
        how: Laying,
        timer: Timer,
    },
    Choosing,
    DealerDrawing,
    Scoring(Show<'a>, Beat),
    /// The round is over. How it ended is unknown in a run that was taken up after it.
    Between(Option<RoundEnd>),
}

pub struct Tableau<'a> {
    pub scene: &'a Scene,
    pub view: &'a HustleView,
    pub night: &'a Night,
    pub judge: Judge<'a>,
    pub phase: Phase<'a>,
    pub draft: Draft,
    /// `None` only in a run that was taken up between rounds.
    pub top: Option<&'a Tabletop>,
    /// The pieces after the nudges. On the reels, row by row.
    pub lying: Pieces,
    /// `None` while there is nothing to score.
    pub preview: Option<Preview>,
    /// At blackjack, the dealer's cards once he has begun to draw.
    pub dealer: &'a [Card],
    pub has_left: bool,
}

impl<'a> Tableau<'a> {
    pub fn new(scene: &'a Scene, draft: Draft, memory: &'a TableMemory) -> Option<Self> {
        let view = scene.seen.hustle()?;
        let mut tableau = Self {
            scene,
            view,
            night: view.night()?,
            judge: view.judge()?,
            phase: Phase::Between(None),
            has_left: memory.has_left,
            draft,
            top: memory.tabletop.as_ref(),
            lying: Pieces::new(),
            preview: None,
            dealer: &memory.dealer,
        };
        if let Some((preview, end)) = &memory.result {
            tableau.phase = Phase::Between(Some(*end));
            tableau.preview = Some(preview.clone());
        } else if let Some(top) = tableau.top {
            tableau.phase = Phase::Choosing;
            tableau.preview = tableau.judge.preview(top, draft.play(tableau.venue())).ok();
        }
        if let Some(playing) = &scene.playing
            && let Event::Hustle(event) = &playing.event
        {
            tableau.follow(event, playing.timer);
        }
        tableau.lying = match (&tableau.preview, tableau.top) {
            (Some(preview), _) => preview.lying.clone(),
            (None, Some(top)) => tableau.judge.lying(top),
            (None, None) => Pieces::new(),
        };
        Some(tableau)
    }

    fn follow(&mut self, event: &'a HustleEvent, timer: Timer) {
        if let Some(show) = Show::of(event) {
            self.phase = Phase::Scoring(show, show.beat_at(timer.elapsed));
            self.preview = Some(show.preview.clone());
        } else if let HustleEvent::Laid {
            how,
            places,
            ref tabletop,
        } = *event
        {
            self.phase = Phase::Laying { places, how, timer };
            self.top = Some(tabletop);
            self.preview = None;
            self.dealer = &[];
        } else if let HustleEvent::DealerDrew(cards) = event {
            let out = 2 + (timer.progress() * cards.len() as f32) as usize;
            self.phase = Phase::DealerDrawing;
            self.dealer = &cards[..out.min(cards.len())];
        }
    }

    pub fn venue(&self) -> Venue {
        self.night.venue
    }

    pub fn look(&self) -> &'a Look {
        &self.scene.look
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.phase, Phase::Choosing)
    }

    /// Of the round on the table, from 1.
    pub fn round_number(&self) -> u8 {
        let is_over = self.night.tabletop.is_none() && matches!(self.phase, Phase::Between(_));
        self.night.rounds_played.saturating_add((!is_over).into())
    }

    /// The picks and nudges to show: the draft's, or those that the round was played with.
    pub fn shown_play(&self) -> RoundPlay {
        match (self.phase, &self.preview) {
            (Phase::Choosing | Phase::DealerDrawing, _) => RoundPlay {
                picks: self.draft.picks,
                nudges: self.draft.nudges,
            },
            (_, Some(preview)) => preview.appraisal.play,
            (_, None) => RoundPlay::default(),
        }
    }

    /// Whether the round has been played, and has come to nothing.
    pub fn is_lost(&self) -> bool {
        match self.phase {
            Phase::Scoring(Show { end, .. }, _) | Phase::Between(Some(end)) => {
                matches!(end, RoundEnd::Lost(_))
            }
            _ => false,
        }
    }

    /// Whether the player has been caught, and has been shown that.
    pub fn is_caught(&self) -> bool {
        match self.phase {
            Phase::Scoring(Show { end, .. }, Beat::Verdict) | Phase::Between(Some(end)) => {
                matches!(end, RoundEnd::Caught(_))
            }
            _ => false,
        }
    }

    pub fn firing(&self) -> ShownSteps<'_> {
        let steps = match &self.preview {
            Some(preview) if !self.is_lost() => &preview.steps[..],
            _ => &[],
        };
        match self.phase {
            Phase::Scoring(_, Beat::Shape) => ShownSteps::default(),
            Phase::Scoring(_, Beat::Step(index)) => ShownSteps {
                steps: &steps[..=index],
                is_live: true,
            },
            _ => ShownSteps {
                steps,
                is_live: false,
            },
        }
    }

    /// Whether the piece at `place` is part of the shape.
    pub fn scores(&self, place: usize) -> bool {
        let round = self
            .preview
            .as_ref()
            .and_then(|preview| preview.round.as_ref());
        let is_there =
            |scored: &[Placed]| scored.iter().any(|piece| piece.place == Some(place as u8));
        !self.is_lost() && round.is_some_and(|round| is_there(&round.scored))
    }

    /// What the round would add to the take, until it has.
    pub fn pending(&self) -> Won {
        match (self.phase, &self.preview) {
            (Phase::Between(_), _) | (_, None) => Won::ZERO,
            (_, Some(_)) if self.is_lost() || self.is_caught() => Won::ZERO,
            (_, Some(preview)) => preview.appraisal.pays,
        }
    }
}
