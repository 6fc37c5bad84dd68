//! The short notes that tell what an ability did, and where tips came from.

use super::{content, owners};
use crate::rules::modes::hustle::HustleEvent;
use crate::rules::modes::hustle::state::{Hustle, Item};
use crate::rules::scoring::Effect;
use crate::text::figures::signed;
use crate::text::{Phrase, abilities, say};

/// "Ledger: builds up +2 mult", "Job +3 tips". `None` for an event that is more than a note.
pub fn note(event: &HustleEvent, game: &Hustle) -> Option<Phrase> {
    let charm_name = |id| content::item(Item::Charm(id), &game.content).name;
    Some(match *event {
        HustleEvent::Tips(reason, count) => {
            Phrase::of("hustle-tips-for", reason.into()).with("count", count)
        }
        HustleEvent::WornOut(id) => say!("hustle-worn-out", name = charm_name(id)),
        HustleEvent::Reacted {
            owner,
            charm,
            ref effect,
            times,
        } => {
            let name = charm.map_or_else(|| owners::name(owner, game), charm_name);
            say!("hustle-reacted", name = name, did = did(effect, times)?)
        }
        _ => return None,
    })
}

fn did(effect: &Effect, times: u32) -> Option<Phrase> {
    let all = |each: i32| signed(i64::from(each) * i64::from(times));
    Some(match *effect {
        Effect::Grow(gain) => {
            say!(
                "hustle-did-grow",
                gain = abilities::stacking_gain(gain.stacked(times.into()))
            )
        }
        Effect::Reset => say!("hustle-did-reset"),
        Effect::Tips(tips) => say!("hustle-did-tips", by = all(tips)),
        Effect::Heat(heat) => say!("hustle-did-heat", by = all(heat.into())),
        Effect::HeatEverywhere(heat) => say!("hustle-did-heat-everywhere", by = all(heat.into())),
        Effect::Spend => say!("hustle-did-spend"),
        Effect::Study => say!("hustle-did-study"),
        Effect::Gift(ware) => Phrase::of("hustle-a", ware.into()),
        _ => return None,
    })
}
