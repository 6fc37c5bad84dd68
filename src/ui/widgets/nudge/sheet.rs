//! What the nudges that are being tried would pay, and what being caught would cost.

use super::Nudger;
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

    /// `pay_table`, which stays in sight while a nudge is tried. The preview then takes the place
    /// of its last row, the mean of a round that has yet to land.
    pub fn under(self, mut pay_table: Sheet, scene: &Scene) -> Sheet {
        if let Some(preview) = self.sheet(scene) {
            pay_table.rows.pop();
            pay_table.rows.push(SheetRow::heading(preview.title));
            pay_table.rows.extend(preview.rows);
        }
        pay_table
    }

    /// The round without the nudges, each way that it can go with them, and their mean.
    fn money_rows(self, scene: &Scene, preview: &NudgePreview) -> Vec<SheetRow> {
        let risk = preview.punishment_risk().ratio().to_f64();
        let caught = outcome_row(say!("nudge-caught"), preview.caught_net, risk);
        let Some((before, after)) = Self::default().odds(scene).zip(self.odds(scene)) else {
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
            rows.extend([unnoticed, caught, mean(say!("odds-average"), after)]);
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
