//! The rules that hold today, and those of the weeks to come.

use crate::rules::modes::campaign::{Standing, Tier, numbers};
use crate::rules::{Table, Won};
use crate::text::campaign as words;
use crate::text::figures::{grouped, with_minus};
use crate::ui::panels::{Panel, Room};
use crate::ui::prelude::*;

pub struct RulesInForce(SheetTable);

impl RulesInForce {
    /// This week's house rule and what the mornings have brought; then, if there is room, the
    /// background, the tier and the player's reputation.
    pub fn panel(scene: &Scene, room: Room) -> Option<Panel> {
        let standing = scene.seen.campaign()?;
        let mut rows = Vec::new();
        let mut describe = |name, does| {
            if room.is_endless() {
                rows.extend(rows.last().map(|_| SheetRow::Gap));
            }
            rows.push(SheetRow::Note(name, Ink::Warn.bold()));
            rows.push(SheetRow::Note(does, Ink::Text.into()));
        };
        if let Some(rule) = standing.house_rules.on(standing.today.day) {
            let mut name = words::rule_name(rule);
            if room.is_endless() {
                let day = standing.today.period().last_day;
                name = say!("terms-rule", name = name, day = day);
            }
            describe(name, words::rule_description(rule));
        }
        for answer in standing.mornings.lasting(standing.today.day) {
            let name = words::incident_title(answer.incident);
            let days = answer.days_left(standing.today.day);
            let does =
                words::rules_description(answer.choice().map_or(&[], |choice| &choice.rules));
            describe(say!("terms-spell", name = name, days = days), does);
        }
        if room.rows > 24 {
            let name = words::background_name(standing.background);
            let name = say!("terms-background", name = name);
            describe(name, words::background_description(standing.background));
            for tier in Tier::all().skip(1).filter(|tier| *tier <= standing.tier) {
                let name = say!(
                    "terms-tier",
                    number = tier.number(),
                    name = words::tier_name(tier)
                );
                describe(name, words::tier_description(tier));
            }
        }
        if room.rows > 12 {
            rows.extend(
                reputation(standing).map(|words| SheetRow::Note(words, Ink::Accent.into())),
            );
        }
        let table = SheetTable::new(&rows, &scene.look, room.width);
        Some(Panel::new(
            say!("panel-in-force"),
            table.height(),
            Self(table),
        ))
    }
}

impl Widget for RulesInForce {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.0.render(area, buf);
    }
}

/// What the morning choices have added up to, if anything.
pub fn reputation(standing: &Standing) -> Option<Phrase> {
    let tallies = standing.tallies;
    if tallies.goodwill == 0 && tallies.obligation == 0 {
        return None;
    }
    let goodwill = with_minus(&tallies.goodwill.to_string());
    let ties = with_minus(&tallies.obligation.to_string());
    Some(say!("terms-reputation", goodwill = goodwill, ties = ties))
}

pub struct PeriodList(SheetTable);

impl PeriodList {
    /// For the notebook: each period still to run, with its collection, limit and house rule.
    pub fn panel(scene: &Scene, room: Room) -> Option<Panel> {
        let standing = scene.seen.campaign().filter(|_| room.is_endless())?;
        let mut rows = Vec::new();
        let mut debt = scene.seen.purse.debt;
        for period in &numbers().periods {
            if period.last_day < standing.today.day {
                continue;
            }
            let instalment = (debt - period.mark).max(Won::ZERO);
            debt -= instalment;
            let limit = standing.top_stake_in(*period, Table::Chinchiro);
            let target = Phrase::verbatim(grouped(period.poker_target));
            rows.extend([
                SheetRow::Gap,
                SheetRow::heading(say!("calendar-night", day = period.last_day)),
                SheetRow::new(say!("calendar-instalment"), Value::Won(instalment)),
                SheetRow::new(say!("calendar-mark"), Value::Won(period.mark)),
                SheetRow::new(say!("calendar-limit"), Value::Won(limit)),
                SheetRow::new(say!("calendar-target"), Value::Words(target)),
            ]);
            if let Some(rule) = standing.house_rules.on(period.last_day) {
                let name = words::rule_name(rule);
                let does = words::rule_description(rule);
                rows.push(SheetRow::note(say!(
                    "calendar-rule",
                    name = name,
                    does = does
                )));
            }
        }
        let table = SheetTable::new(&rows, &scene.look, room.width);
        Some(Panel::new(
            say!("panel-calendar"),
            table.height(),
            Self(table),
        ))
    }
}

impl Widget for PeriodList {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.0.render(area, buf);
    }
}
