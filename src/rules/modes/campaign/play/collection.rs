//! The collector's visit, on the last night of each period.

use super::firing;
use crate::rules::modes::campaign::effect::EffectKind;
use crate::rules::modes::campaign::event::{CampaignEvent, Collection, FromCampaignEvents};
use crate::rules::modes::campaign::standing::Standing;
use crate::rules::turn::Turn;
use crate::rules::{Day, Ending, Won, bank};

/// Returns the ending, if the visit brings one.
pub fn collect(
    standing: &mut Standing,
    turn: &mut Turn<impl FromCampaignEvents>,
) -> Option<Ending> {
    let due = standing.today.due(*turn.purse);
    let is_last = standing.today.day == Day::LAST;
    if due.short > Won::ZERO
        && !is_last
        && let Some(&grace) = standing.rules().in_town(EffectKind::Grace).first()
    {
        let verdict = Collection::Excused;
        turn.tell(CampaignEvent::Collector { due, verdict });
        firing::announce(turn, &[grace]);
        firing::spend(standing, turn, grace.source);
        return None;
    }

    let verdict = if due.short == Won::ZERO {
        Collection::Met
    } else if due.short <= standing.charms.resale() {
        Collection::Pawned
    } else {
        Collection::Missed
    };
    turn.tell(CampaignEvent::Collector { due, verdict });
    if verdict == Collection::Pawned {
        seize_charms(standing, turn, due.amount);
    }
    bank::collect(turn, due.amount);

    if verdict == Collection::Missed {
        Some(ending_if_missed(standing))
    } else if is_last {
        Some(standing.tallies.winning_ending())
    } else {
        None
    }
}

/// Pawns charms, cheapest first, until the cash covers what is `needed`.
fn seize_charms(standing: &mut Standing, turn: &mut Turn<impl From<CampaignEvent>>, needed: Won) {
    while turn.purse.cash < needed
        && let Some(held) = standing.charms.take_cheapest()
    {
        turn.purse.cash += held.resale;
        turn.tell(CampaignEvent::Seized {
            charm: held.charm,
            price: held.resale,
        });
    }
}

/// The ending of a run that misses a collection tonight.
pub fn ending_if_missed(standing: &Standing) -> Ending {
    let plain = if standing.today.day == Day::LAST {
        Ending::Collected
    } else {
        Ending::Defaulted
    };
    standing.tallies.losing_ending(plain)
}
