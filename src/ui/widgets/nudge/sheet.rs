//! What the nudges that are being tried would pay, and what being caught would cost.

use super::Nudger;
use crate::rules::nudge::Nudges;
use crate::rules::seen::{NudgeOdds, NudgePreview};
use crate::rules::{Percent, Won};
use crate::text::modes::mode_text;
use crate::text::{Phrase, say};
use crate::ui::Scene;
use crate::ui::look::Ink;
use crate::ui::widgets::{Sheet, SheetRow, Value};

impl Nudger {
    /// The whole of the preview, for beside the stage. `None` until something has been moved.
    pub fn sheet(self, scene: &Scene) -> Option<Sheet> {
        if !self.is_moved() {
            return None;
        }
        let preview = self.preview(scene)?;
        let mut rows = self.money_rows(scene, &preview);
        let mut note = |words, ink: Ink| rows.push(SheetRow::Note(words, ink.into()));
        if preview.punishment_risk() > Percent::ZERO {
            note(say!("nudge-barred", days = preview.barred_days), Ink::Warn);
        } else if preview.risk > Percent::ZERO {
            note(say!("nudge-pardon", risk = preview.risk.ratio()), Ink::Dim);
        }
        if preview.crowd > Percent::ZERO {
            let bonus = preview.crowd.ratio();
            note(say!("nudge-crowd", bonus = bonus), Ink::Gold);
        }
        for words in mode_text(&scene.seen).nudge_notes(self.nudges) {
            note(words, Ink::Accent);
        }
        let title = say!("nudge-title");
        Some(Sheet { title, rows })
    }

    /// For beside the net, once something has been moved: what it was, and the crowd's part in it.
    pub fn notes(self, scene: &Scene) -> Vec<Phrase> {
        let Some(preview) = self.preview(scene).filter(|_| self.is_moved()) else {
            return Vec::new();
        };
        let before = Self::default()
            .preview(scene)
            .and_then(|untouched| untouched.net);
        let mut notes = Vec::from_iter(before.map(|net| say!("nudge-instead", net = net)));
        if preview.crowd > Percent::ZERO && preview.net > Some(Won::ZERO) {
            notes.push(say!("nudge-crowd", bonus = preview.crowd.ratio()));
        }
        notes
    }

    /// What goes under a pay table: the `mean` of a round, or the preview once something has been
    /// moved.
    pub fn under_pay_table(self, mean: Won, scene: &Scene) -> Vec<SheetRow> {
        let Some(preview) = self.sheet(scene) else {
            return vec![SheetRow::average(mean)];
        };
        let mut rows = vec![SheetRow::heading(preview.title)];
        rows.extend(preview.rows);
        rows
    }

    /// The round without the nudges, each way that it can go with them, and their mean.
    fn money_rows(self, scene: &Scene, preview: &NudgePreview) -> Vec<SheetRow> {
        let risk = preview.punishment_risk().ratio().to_f64();
        let caught = outcome_row(say!("nudge-caught"), preview.caught_net, risk);
        let odds = [Nudges::NONE, self.nudges].map(|nudges| scene.nudge_odds(nudges));
        let [Some(before), Some(after)] = odds else {
            return if risk > 0.0 { vec![caught] } else { Vec::new() };
        };
        let mean = |label, odds: NudgeOdds| SheetRow::new(label, Value::Net(odds.mean));
        let mut rows = Vec::new();
        if preview.net.is_none() {
            rows.push(SheetRow::note(say!("nudge-averages")));
        }
        rows.push(mean(say!("nudge-before"), before));
        if risk > 0.0 {
            let unnoticed = outcome_row(say!("nudge-unnoticed"), after.unpunished, 1.0 - risk);
            rows.extend([unnoticed, caught, SheetRow::average(after.mean)]);
        } else {
            rows.push(mean(say!("nudge-after"), after));
        }
        rows
    }
}

fn outcome_row(label: Phrase, net: Won, chance: f64) -> SheetRow {
    SheetRow::Figure {
        label,
        value: Value::Net(net),
        chance: Some(chance),
        marked: false,
    }
}
