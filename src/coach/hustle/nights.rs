//! Replays a run, and keeps what the player saw at each table. Nothing else reaches the judging.

use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::{HustleEvent, HustleView};
use crate::rules::{Action, Event, Run, Won};

pub struct Decision {
    pub moves_before: usize,
    pub view: HustleView,
    pub played: HustleAction,
}

#[derive(Default)]
pub struct PlayedNight {
    /// Every move from the first deal on.
    pub decisions: Vec<Decision>,
    /// `None` if the run stops before the night does.
    pub brought_home: Option<Won>,
}

impl PlayedNight {
    /// The seat, before its first round was dealt.
    pub fn seat(&self) -> Option<HustleView> {
        let mut view = self.decisions.first()?.view.clone();
        let pile = view.night_at(view.night()?.venue).pile;
        let night = view.game.night_mut().ok()?;
        night.tabletop = None;
        night.pile = pile;
        Some(view)
    }
}

/// `None` if the run is no Hustle. It stops at the first action that is refused.
pub fn replay(opening: &Run, actions: &[Action]) -> Option<Vec<PlayedNight>> {
    opening.seen().hustle()?;
    let mut run = opening.clone();
    let mut nights = Vec::new();
    let mut night = PlayedNight::default();
    for (moves_before, action) in actions.iter().enumerate() {
        let seen = run.seen();
        let Ok(events) = run.apply(action) else { break };
        let at_table = seen.hustle().filter(|view| view.night().is_some());
        let (Some(view), &Action::Hustle(played)) = (at_table, action) else {
            continue;
        };
        night.decisions.push(Decision {
            moves_before,
            view: view.clone(),
            played,
        });
        night.brought_home = events.iter().find_map(take_home);
        if night.brought_home.is_some() {
            nights.push(std::mem::take(&mut night));
        }
    }
    if !night.decisions.is_empty() {
        nights.push(night);
    }
    Some(nights)
}

fn take_home(event: &Event) -> Option<Won> {
    match event {
        Event::Hustle(HustleEvent::Left { take, .. }) => Some(*take),
        _ => None,
    }
}
