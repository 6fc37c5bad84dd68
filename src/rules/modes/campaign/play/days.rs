//! The beginning and the end of a day.

use super::{firing, shopping};
use crate::rules::chance::Stream;
use crate::rules::modes::campaign::effect::EffectKind;
use crate::rules::modes::campaign::event::CampaignEvent;
use crate::rules::modes::campaign::numbers::{TABLES, numbers};
use crate::rules::modes::campaign::standing::Standing;
use crate::rules::modes::campaign::state::Today;
use crate::rules::turn::Turn;
use crate::rules::{Day, Won};

pub fn begin(standing: &mut Standing, turn: &mut Turn<impl From<CampaignEvent>>, day: Day) {
    let is_new_period = day == Day::FIRST || day > standing.today.period().last_day;
    standing.today = Today::new(day);
    standing.today.behind = standing.today.is_behind(*turn.purse);
    standing.today.hours = standing.rules().hours_in_day();
    if is_new_period && let Some(house_rule) = standing.house_rules.on(day) {
        let period = standing.today.period();
        turn.tell(CampaignEvent::NewPeriod { period, house_rule });
    }
    for table in standing.seats.begin_day(day) {
        turn.tell(CampaignEvent::Readmitted(table));
    }
    standing.shop.rerolls = 0;
    shopping::restock(standing, turn);
    standing.mornings.draw(&mut turn.chance(Stream::Story), day);
    if let Some(incident) = standing.mornings.incident {
        turn.tell(CampaignEvent::Incident(incident));
    }
}

/// Cools the tables, and pays any wage.
pub fn end(standing: &mut Standing, turn: &mut Turn<impl From<CampaignEvent>>) {
    let wage = standing.rules().wage();
    let mut acting = Vec::new();
    if wage > Won::ZERO {
        acting = standing.rules().in_town(EffectKind::Wage);
    }
    for table in TABLES {
        let terms = standing.at(table);
        // A rule that cools more is told of once, and only if it makes a difference.
        if terms.seat.heat > numbers().heat.cooling {
            let mut cooling = terms.in_force(&[EffectKind::Cool]);
            cooling.retain(|active| !acting.contains(active));
            acting.extend(cooling);
        }
        let pips = terms.cooling();
        standing.seats.cool(table, pips);
    }
    firing::announce(turn, &acting);
    if wage > Won::ZERO {
        turn.purse.cash += wage;
        turn.tell(CampaignEvent::Earned { amount: wage });
    }
}
