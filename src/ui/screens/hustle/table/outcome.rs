//! The rows under the score: what the round would bring, what is firing, or how it ended.

use super::prospect::{OutcomeLine, Prospect};
use super::show::{Beat, RoundEnd};
use super::tableau::{Phase, Tableau};
use crate::rules::Won;
use crate::rules::modes::hustle::judge::{Cause, ShowStep};
use crate::text::abilities;
use crate::text::hustle::content;
use crate::text::hustle::owners;
use crate::ui::prelude::*;

pub struct OutcomeRows<'a> {
    pub tableau: &'a Tableau<'a>,
    /// Whether the chance of falling between the posts is drawn large above it.
    pub is_chance_large: bool,
}

impl OutcomeRows<'_> {
    /// The most pressing first.
    fn rows(&self, room: u16) -> Vec<OutcomeLine> {
        let tableau = self.tableau;
        match (tableau.phase, tableau.top) {
            (Phase::Choosing, Some(top)) => Prospect(tableau).rows(top, room, self.is_chance_large),
            (Phase::Scoring(show, Beat::Step(index)), _) => {
                vec![self.firing(show.preview.steps[index])]
            }
            (Phase::Scoring(show, Beat::Crowd), _) => {
                let crowd = say!(
                    "hustle-crowd-roars",
                    percent = show.preview.appraisal.crowd.0
                );
                vec![OutcomeLine::new(crowd, Ink::Warn)]
            }
            (Phase::Scoring(show, Beat::Verdict), _) => self.between(Some(show.end)),
            (Phase::Between(end), _) => self.between(end),
            _ => Vec::new(),
        }
    }

    fn firing(&self, step: ShowStep) -> OutcomeLine {
        let view = self.tableau.view;
        let gain = abilities::gain(step.gain);
        let name = match step.cause {
            Cause::Piece => return OutcomeLine::new(gain, Ink::Text),
            Cause::Again(owner) | Cause::Ability(owner) => owners::name(owner, view),
            Cause::Bonus(bonus) => content::bonus(bonus),
        };
        OutcomeLine(
            vec![
                say!("hustle-reacted", name = name, did = gain.clone()),
                gain,
            ],
            Ink::Gold,
        )
    }

    fn result(&self, end: RoundEnd) -> OutcomeLine {
        let tips = self
            .tableau
            .preview
            .as_ref()
            .map_or(0, |preview| preview.appraisal.tips);
        match end {
            RoundEnd::Won(_) if tips > 0 => OutcomeLine::new(
                say!("hustle-got-away", tips = content::tips(tips)),
                Ink::Gain,
            ),
            RoundEnd::Won(net) => OutcomeLine::new(say!("hustle-added", amount = net), Ink::Gain),
            RoundEnd::Lost(lost) | RoundEnd::Caught(lost) if lost > Won::ZERO => {
                OutcomeLine::new(say!("hustle-lost-take", amount = lost), Ink::Loss)
            }
            RoundEnd::Caught(_) => OutcomeLine::new(say!("hustle-thrown-out"), Ink::Loss),
            RoundEnd::Lost(_) if self.tableau.dealer.is_empty() => {
                OutcomeLine::new(say!("hustle-no-score"), Ink::Dim)
            }
            RoundEnd::Lost(_) => OutcomeLine::new(say!("hustle-dealer-holds"), Ink::Dim),
        }
    }

    fn between(&self, end: Option<RoundEnd>) -> Vec<OutcomeLine> {
        let tableau = self.tableau;
        let next = match tableau.judge.book.facts.rounds_left {
            _ if tableau.scene.playing.is_some() || tableau.has_left || tableau.is_caught() => None,
            0 => Some(OutcomeLine::new(
                say!("hustle-collect", take = tableau.view.take()),
                Ink::Gold,
            )),
            left => Some(OutcomeLine::new(
                say!("hustle-rounds-left", count = left),
                Ink::Dim,
            )),
        };
        end.map(|end| self.result(end))
            .into_iter()
            .chain(next)
            .collect()
    }
}

impl StatefulWidget for OutcomeRows<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = self.tableau.look();
        for (OutcomeLine(wordings, ink), row) in self.rows(area.height).into_iter().zip(area.rows())
        {
            let is_warning = ink == Ink::Loss && self.tableau.is_choosing();
            let style = match ink {
                _ if is_warning => ink.highlighted(),
                Ink::Dim => ink.into(),
                _ => ink.bold(),
            };
            Label::centered(Span::styled(
                look.first_fitting(&wordings, row.width),
                style,
            ))
            .render(row, buf);
        }
        if matches!(self.tableau.phase, Phase::Between(_)) {
            clicks.add(area, Key::Enter);
        }
    }
}
