//! What the move that the player is putting together would bring, and what it would risk.

use super::tableau::Tableau;
use crate::rules::modes::hustle::judge::{Preview, total};
use crate::rules::modes::hustle::state::{TableState, Tabletop};
use crate::rules::modes::hustle::{Venue, odds};
use crate::rules::{Percent, Won};
use crate::text::Arg;
use crate::ui::art::card;
use crate::ui::prelude::*;

/// One row, in wordings from the fullest to the briefest.
pub struct OutcomeLine(pub Vec<Phrase>, pub Ink);

impl OutcomeLine {
    pub fn new(words: Phrase, ink: Ink) -> Self {
        Self(vec![words], ink)
    }
}

pub struct Prospect<'a>(pub &'a Tableau<'a>);

impl Prospect<'_> {
    /// For `room` rows, the most pressing first.
    pub fn rows(&self, top: &Tabletop, room: u16, is_chance_large: bool) -> Vec<OutcomeLine> {
        match &self.0.preview {
            Some(preview) => self.choosing(top, preview, room),
            None => self.picking(top, is_chance_large),
        }
    }

    fn picking(&self, top: &Tabletop, is_chance_large: bool) -> Vec<OutcomeLine> {
        let tableau = self.0;
        if top.state == TableState::Hand {
            let discards = say!(
                "hustle-discards-left",
                count = tableau.judge.book.facts.discards
            );
            return vec![
                OutcomeLine::new(say!("hustle-pick-cards"), Ink::Text),
                OutcomeLine::new(discards, Ink::Dim),
            ];
        }
        let asking = || OutcomeLine::new(say!("hustle-pick-posts"), Ink::Text);
        let mut rows = vec![self.between_posts(is_chance_large).unwrap_or_else(asking)];
        let watched = top
            .watched
            .iter()
            .next()
            .map(|place| say!("hustle-will-watch", place = place));
        rows.extend(match (self.next_card(), watched) {
            (Some(OutcomeLine(mut wordings, ink)), Some(watched)) => {
                let both = say!(
                    "hustle-dotted",
                    first = wordings[0].clone(),
                    second = watched
                );
                wordings.insert(0, both);
                Some(OutcomeLine(wordings, ink))
            }
            (next, watched) => next.or(watched.map(|words| OutcomeLine::new(words, Ink::Warn))),
        });
        rows
    }

    fn between_posts(&self, is_chance_large: bool) -> Option<OutcomeLine> {
        let odds = self.0.view.post_odds(self.0.draft.picks)?;
        if is_chance_large {
            let on_a_post = say!("hustle-on-a-post", post = odds.on_post);
            return Some(OutcomeLine::new(on_a_post, Ink::Text));
        }
        let words = |key| {
            Phrase::new(key)
                .with("between", odds.between)
                .with("post", odds.on_post)
                .with("times", odds.times.to_string())
        };
        let wordings = vec![words("hustle-posts-odds"), words("hustle-posts-odds-brief")];
        Some(OutcomeLine(wordings, Ink::Text))
    }

    fn next_card(&self) -> Option<OutcomeLine> {
        let card = self.0.night.pile.next?.card()?;
        Some(OutcomeLine::new(
            say!("hustle-next-card", card = card::label(card)),
            Ink::Accent,
        ))
    }

    fn choosing(&self, top: &Tabletop, preview: &Preview, room: u16) -> Vec<OutcomeLine> {
        let tableau = self.0;
        let appraisal = preview.appraisal;
        if tableau.venue() == Venue::Chinchiro && !tableau.draft.picks.is_empty() {
            let rethrow = say!("hustle-will-rethrow", count = tableau.draft.picks.len());
            return vec![
                OutcomeLine::new(rethrow, Ink::Warn),
                OutcomeLine::new(say!("refused-rethrown"), Ink::Dim),
            ];
        }
        if appraisal.risk > Percent::ZERO {
            return self.risking(preview, room);
        }
        let first = if appraisal.shape.is_none() {
            OutcomeLine::new(say!("hustle-scores-nothing"), Ink::Dim)
        } else if tableau.venue() == Venue::Blackjack {
            OutcomeLine::new(
                say!(
                    "hustle-wins-chance",
                    chance = Arg::Chance(appraisal.win_chance)
                ),
                Ink::Text,
            )
        } else if appraisal.nudges > 0 {
            let is_better = appraisal.pays > preview.unnudged;
            let safe = say!("hustle-safe-nudged", before = preview.unnudged);
            OutcomeLine(
                vec![safe, say!("hustle-safe")],
                if is_better { Ink::Gain } else { Ink::Warn },
            )
        } else {
            OutcomeLine::new(say!("hustle-honest"), Ink::Dim)
        };
        let aside = self
            .next_card()
            .or_else(|| self.job(preview))
            .or_else(|| self.other_moves(top, preview));
        [first].into_iter().chain(aside).collect()
    }

    fn risking(&self, preview: &Preview, room: u16) -> Vec<OutcomeLine> {
        let Tableau { view, night, .. } = *self.0;
        let appraisal = preview.appraisal;
        let caught = appraisal.win_chance * appraisal.risk.ratio().to_f64();
        let lost = view.lost_if_caught(view.purse);
        let words = |key| {
            Phrase::new(key)
                .with("away", Arg::Chance(appraisal.win_chance - caught))
                .with("caught", Arg::Chance(caught))
                .with("loses", Arg::Chance(1.0 - appraisal.win_chance))
                .with("earned", appraisal.tips)
                .with("before", preview.unnudged)
                .with("lost", lost)
                .with("tips", night.tips)
        };
        let told = |keys: &[&'static str], ink| {
            OutcomeLine(keys.iter().map(|key| words(*key)).collect(), ink)
        };
        // With room for one line, the warning also says what getting away would earn.
        let tells_both = room == 1 && appraisal.tips > 0;
        let warnings = if view.is_all_at_stake() {
            ["hustle-risk-fatal", "hustle-risk-fatal-brief"]
        } else if lost == Won::ZERO && night.tips == 0 {
            let fullest = if tells_both {
                "hustle-risk-both-night"
            } else {
                "hustle-risk-night"
            };
            [fullest, "hustle-risk-night"]
        } else if tells_both {
            ["hustle-risk-both", "hustle-risk-caught-brief"]
        } else {
            ["hustle-risk-caught", "hustle-risk-caught-brief"]
        };
        let warning = told(&warnings, Ink::Loss);
        if room == 1 {
            return vec![warning];
        }
        let is_admired = appraisal.crowd > Percent::ZERO || appraisal.tips > 0;
        let away = if !is_admired && appraisal.pays <= preview.unnudged {
            told(&["hustle-risk-idle", "hustle-risk-idle-brief"], Ink::Warn)
        } else if night.venue == Venue::Blackjack {
            told(&["hustle-risk-wins", "hustle-risk-away-brief"], Ink::Gain)
        } else {
            told(&["hustle-risk-away", "hustle-risk-away-brief"], Ink::Gain)
        };
        vec![away, warning]
    }

    fn job(&self, preview: &Preview) -> Option<OutcomeLine> {
        let progress = self.0.night.job.filter(|_| preview.counts_for_job)?;
        match self.0.view.content.jobs[progress.id].times {
            0 if progress.count == 0 => {
                Some(OutcomeLine::new(say!("hustle-job-spoils"), Ink::Warn))
            }
            times if progress.count < times => {
                Some(OutcomeLine::new(say!("hustle-job-counts"), Ink::Gold))
            }
            _ => None,
        }
    }

    /// What else can be done with these pieces.
    fn other_moves(&self, top: &Tabletop, preview: &Preview) -> Option<OutcomeLine> {
        let Tableau {
            view,
            night,
            ref judge,
            ..
        } = *self.0;
        let redraws = judge.book.facts.discards;
        let hand = total(preview.lying.iter().map(|card| card.piece));
        let words = match night.venue {
            Venue::Chinchiro if redraws > 0 => say!(
                "hustle-rethrows-left",
                pick = Hotkey::Pick,
                all = Hotkey::AllDice,
                count = redraws
            ),
            Venue::Poker => say!("hustle-discards-left", count = redraws),
            Venue::Blackjack if !hand.is_bust() && !top.is_doubled() => {
                let busts = |card| {
                    total(preview.lying.iter().map(|held| held.piece).chain([card])).is_bust()
                };
                let chance = odds::next_card(night, &view.build.kit, busts);
                let mut wordings = vec![say!("hustle-hit-busts", chance = chance)];
                if top.watched.has(top.pieces.len()) {
                    wordings.insert(0, say!("hustle-hit-watched", chance = chance));
                }
                return Some(OutcomeLine(wordings, Ink::Dim));
            }
            _ => return None,
        };
        Some(OutcomeLine::new(words, Ink::Dim))
    }
}
