//! What the campaign adds to the shared text.

use super::{fired, help, help_tables, rule_name};
use crate::rules::modes::campaign::{self, CampaignEvent, has_nudge};
use crate::rules::nudge::Nudges;
use crate::rules::{Event, Table};
use crate::text::mode_text::ModeText;
use crate::text::{Phrase, say};

impl ModeText for campaign::CampaignView {
    fn town_help(&self) -> Option<Vec<Phrase>> {
        Some(help(self))
    }

    fn bank_help(&self) -> Option<Phrase> {
        Some(say!("help-campaign-debt"))
    }

    fn ending_help(&self) -> Option<Phrase> {
        Some(say!("help-ending-campaign"))
    }

    fn rounds_help(&self, table: Table) -> Option<Phrase> {
        match table {
            Table::Wolnam => Some(say!("help-wolnam-campaign")),
            Table::Blackjack => Some(say!("help-blackjack-campaign")),
            Table::Poker => Some(say!("poker-help-campaign")),
            Table::Marble => Some(say!("marble-help-campaign")),
            Table::Chinchiro | Table::Slots | Table::Duel => None,
        }
    }

    fn table_help(&self, table: Table) -> Vec<Phrase> {
        if has_nudge(table) {
            help_tables(self, &[table])
        } else {
            Vec::new()
        }
    }

    fn greeting(&self, table: Table) -> Option<Phrase> {
        (table == Table::Marble).then(|| say!("marble-greeting-campaign"))
    }

    fn house_rule_name(&self) -> Option<Phrase> {
        self.house_rules.on(self.today.day).map(rule_name)
    }

    fn nudge_notes(&self, nudges: Nudges) -> Vec<Phrase> {
        let Ok(preview) = self.preview(nudges) else {
            return Vec::new();
        };
        let mut acting = preview.fired;
        if let Some(payout) = preview.payout {
            acting.extend(payout.fired);
        }
        acting.dedup();
        acting.into_iter().map(fired).collect()
    }

    fn fired(&self, event: &Event) -> Option<Phrase> {
        match event {
            Event::Campaign(CampaignEvent::Fired(acting)) => Some(fired(*acting)),
            _ => None,
        }
    }
}
