//! What a rule leaves behind when it acts.

use crate::rules::Table;
use crate::rules::modes::campaign::active_rule::{ActiveRule, FiredRule, RuleSource};
use crate::rules::modes::campaign::charm::Charm;
use crate::rules::modes::campaign::effect::RuleEffect;
use crate::rules::modes::campaign::event::CampaignEvent;
use crate::rules::modes::campaign::standing::Standing;
use crate::rules::turn::Turn;

/// Tells of a rule acting at `table`, counts it against any daily limit, and makes any change that
/// outlasts the round.
pub fn fire(
    standing: &mut Standing,
    turn: &mut Turn<impl From<CampaignEvent>>,
    table: Table,
    fired: FiredRule,
) {
    if let RuleEffect::Vent(pips) = fired.effect {
        standing.seats.cool(table, pips);
    }
    if let RuleEffect::Refund(hours) = fired.effect {
        standing.today.hours = standing.today.hours.saturating_add(hours);
    }
    if let RuleEffect::Grow(more) = fired.effect
        && let RuleSource::Charm(trinket) = fired.source
    {
        standing.charms.grow(Charm::Trinket(trinket), more);
    }
    let limited = standing.rules().matching(|rule| rule.daily.is_some());
    if limited.iter().any(|active| active.fired() == fired) {
        standing.today.used.push(fired.source);
    }
    turn.tell(CampaignEvent::Fired(fired));
}

/// Tells of rules that act without leaving anything behind.
pub fn announce(turn: &mut Turn<impl From<CampaignEvent>>, rules: &[ActiveRule]) {
    for active in rules {
        turn.tell(CampaignEvent::Fired(active.fired()));
    }
}

/// Takes away a charm that works only once.
pub fn spend(
    standing: &mut Standing,
    turn: &mut Turn<impl From<CampaignEvent>>,
    source: RuleSource,
) {
    if let RuleSource::Charm(trinket) = source {
        let charm = Charm::Trinket(trinket);
        standing.charms.remove(charm);
        turn.tell(CampaignEvent::Spent(charm));
    }
}
