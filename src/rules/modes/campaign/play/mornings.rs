//! Answering a morning event. Until it is answered, nothing else is legal.

use super::shopping;
use crate::rules::chance::Stream;
use crate::rules::modes::campaign::effect::EffectKind;
use crate::rules::modes::campaign::event::CampaignEvent;
use crate::rules::modes::campaign::incident::Consequence;
use crate::rules::modes::campaign::standing::Standing;
use crate::rules::turn::Turn;
use crate::rules::{Refusal, Won};

pub fn may_choose(standing: &Standing, at: usize, cash: Won) -> Result<(), Refusal> {
    let choice = standing.mornings.choice(at)?;
    Refusal::check_cash(cash, standing.today.won(choice.cost()))
}

pub fn choose(
    standing: &mut Standing,
    turn: &mut Turn<impl From<CampaignEvent>>,
    at: usize,
) -> Result<(), Refusal> {
    let choice = standing.mornings.choice(at)?;
    let hours_before = standing.rules().hours_in_day();
    let answer = standing.mornings.answer(at, standing.today.day)?;

    // The day has only just begun, so a choice that lengthens days or the shelf does so today.
    let hours_after = standing.rules().hours_in_day();
    standing.today.hours = (standing.today.hours + hours_after).saturating_sub(hours_before);
    let mut effects = choice.rules.iter().map(|rule| rule.does.kind());
    if effects.any(|kind| kind == EffectKind::Shelf) {
        shopping::restock(standing, turn);
    }

    let mut consequences = choice.brings.clone();
    let mut lucky = None;
    if let Some(gamble) = &choice.gamble {
        let won = gamble.chance.roll(&mut turn.chance(Stream::Story));
        consequences.extend(if won { &gamble.won } else { &gamble.lost });
        lucky = Some(won);
    }
    turn.tell(CampaignEvent::Chose { answer, lucky });
    for consequence in consequences {
        bring_about(standing, turn, consequence);
    }
    Ok(())
}

fn bring_about(
    standing: &mut Standing,
    turn: &mut Turn<impl From<CampaignEvent>>,
    consequence: Consequence,
) {
    let worth_before = turn.purse.worth();
    let today = &mut standing.today;
    let tallies = &mut standing.tallies;
    match consequence {
        Consequence::Cash(units) => {
            turn.purse.add(today.won(units));
        }
        Consequence::Debt(units) => {
            turn.purse.debt = (turn.purse.debt + today.won(units)).max(Won::ZERO);
        }
        Consequence::Hours(hours) => today.hours = today.hours.saturating_add_signed(hours),
        Consequence::Heat(pips) => standing.seats.heat_all(pips),
        Consequence::Unbar => standing.seats.lift_bars(),
        Consequence::Bar { table, days } => standing.seats.bar(table, today.day.plus(days)),
        // A gift has an event of its own.
        Consequence::Charm(rarity) => return shopping::receive_gift(standing, turn, rarity),
        Consequence::Goodwill(change) => {
            tallies.goodwill = tallies.goodwill.saturating_add(change.into());
        }
        Consequence::Obligation(change) => {
            tallies.obligation = tallies.obligation.saturating_add(change.into());
        }
    }
    turn.tell(CampaignEvent::Brought {
        brings: consequence,
        amount: turn.purse.worth() - worth_before,
    });
}
