//! What the cast says in the campaign, where it differs from the town's and the tables' own lines.
//!
//! Every speech costs a key press, so a round has one, and a morning one or two.

mod month;
#[cfg(test)]
mod tests;

use super::Speaker::{Collector, Host, Narrator, Pawnbroker};
use super::habits::Deed;
use super::{Speech, endings, scenes};
use crate::rules::bank::BankEvent;
use crate::rules::lottery::LotteryEvent;
use crate::rules::modes::campaign::{Answer, CampaignEvent, Collection, Standing, numbers};
use crate::rules::scoring::Rarity;
use crate::rules::seen::Due;
use crate::rules::tables::blackjack::BlackjackEvent;
use crate::rules::tables::rolled::{RollReading, RolledGame, RolledLine};
use crate::rules::{Day, Ending, Event, Seen, Settlement, ShownPieces, Table, Won};
use crate::text::campaign::charm_name;
use crate::text::{Phrase, say};

/// A shortfall is warned of from this many nights before its collection.
const WARNING_NIGHTS: u8 = 2;

/// `None` leaves the event to whoever speaks of it in the other modes.
pub fn speeches(event: &Event, seen: &Seen) -> Option<Vec<Speech>> {
    let standing = &seen.campaign()?.standing;
    match event {
        Event::Campaign(event) => Some(on_event(event).into_iter().collect()),
        Event::Morning(_) => Some(month::morning(standing, seen.purse)),
        // The collector has spoken for himself.
        Event::Bank(BankEvent::Collected { .. }) => Some(Vec::new()),
        Event::Lottery(LotteryEvent::Drawn { tickets, .. })
            if tickets.is_empty() && standing.mornings.incident.is_some() =>
        {
            Some(Vec::new())
        }
        // Only being caught leaves a table barred as its round is settled, and that has had its
        // line.
        Event::Settled(round) if standing.seats.get(round.table).barred_until.is_some() => {
            Some(Vec::new())
        }
        // The host's usual lines would call it a loss.
        Event::Settled(round) if round.net > Won::ZERO && is_losing_roll(round) => {
            Some(vec![Host(round.table).remarks(say!("story-charmed"))])
        }
        Event::Settled(round) if round.table != Table::Blackjack && !is_best_roll(round) => {
            watched_win(round.table, round.net, standing)
        }
        Event::Blackjack(BlackjackEvent::Judged { hand: 0, net, .. }) => {
            watched_win(Table::Blackjack, *net, standing)
        }
        Event::Ended(ending) => farewell(*ending, standing, seen),
        _ => None,
    }
}

pub fn deed(event: &CampaignEvent) -> Option<Deed> {
    match event {
        CampaignEvent::Caught { table, penalty } if penalty.pardon.is_none() => {
            Some(Deed::Caught(*table))
        }
        _ => None,
    }
}

pub fn warning(seen: &Seen) -> Option<Phrase> {
    let standing = seen.campaign()?;
    if !seen.town.as_ref()?.signed || seen.ending.is_some() {
        return None;
    }
    let Due {
        day, amount, short, ..
    } = standing.today.due(seen.purse);
    match standing.today.day.until(day) {
        0 if short > Won::ZERO => Some(say!("warning-short-tonight", short = short)),
        0 if amount > Won::ZERO && day != Day::LAST => {
            Some(say!("warning-due-tonight", amount = amount))
        }
        1..=WARNING_NIGHTS if short > Won::ZERO => {
            Some(say!("warning-short", short = short, day = day))
        }
        _ => None,
    }
}

fn on_event(event: &CampaignEvent) -> Option<Speech> {
    Some(match *event {
        CampaignEvent::Caught { penalty, .. } if penalty.pardon.is_some() => {
            Narrator.says(say!("story-pardoned"))
        }
        CampaignEvent::Caught { table, .. } => {
            Host(table).says(Phrase::of("story-caught", table.name()))
        }
        CampaignEvent::Bought {
            price: Won::ZERO, ..
        } => Pawnbroker.says(say!("pawnbroker-gift")),
        CampaignEvent::Bought { charm, .. } if charm.rarity() == Rarity::Rare => {
            Pawnbroker.remarks(say!("pawnbroker-rare"))
        }
        CampaignEvent::Bought { .. } => Pawnbroker.remarks(say!("pawnbroker-bought")),
        CampaignEvent::Sold { price, .. } => {
            Pawnbroker.says(say!("pawnbroker-sold", price = price))
        }
        CampaignEvent::Rerolled { .. } => Pawnbroker.remarks(say!("pawnbroker-rerolled")),
        CampaignEvent::Collector { due, verdict } => Collector.says(collection(due, verdict)),
        CampaignEvent::Seized { charm, price } => Narrator.says(say!(
            "story-seized",
            charm = charm_name(charm),
            price = price
        )),
        CampaignEvent::NewPeriod { house_rule, .. } => {
            Host(Table::Chinchiro).says(Phrase::of("story-rule", house_rule.name()))
        }
        CampaignEvent::Chose { answer, lucky } => Narrator.says(aftermath(answer, lucky)?),
        CampaignEvent::Given { charm, shelved } => {
            let phrase = if shelved {
                say!("story-given-shelved")
            } else {
                say!("story-given")
            };
            Narrator.says(phrase.with("charm", charm_name(charm)))
        }
        _ => return None,
    })
}

fn collection(due: Due, verdict: Collection) -> Phrase {
    let phrase = match verdict {
        Collection::Met if due.amount == Won::ZERO => say!("collector-early"),
        Collection::Met if due.day == Day::LAST => say!("collector-met-last"),
        // He tells one tale, a part on each visit.
        Collection::Met => say!("collector-met", visit = numbers().period_index(due.day) + 1),
        other => Phrase::of("collector", other.into()),
    };
    phrase.with("amount", due.amount).with("short", due.short)
}

fn aftermath(answer: Answer, lucky: Option<bool>) -> Option<Phrase> {
    let how = match lucky {
        Some(true) => "-won",
        Some(false) => "-lost",
        None => "",
    };
    Some(Phrase::new(format!(
        "after-{}-{}{how}",
        answer.incident.name(),
        answer.choice()?.name
    )))
}

fn roll(round: &Settlement) -> Option<RollReading> {
    let ShownPieces::Faces(faces) = round.shown else {
        return None;
    };
    Some(RolledGame::at(round.table)?.read(faces))
}

fn is_best_roll(round: &Settlement) -> bool {
    roll(round)
        .is_some_and(|reading| matches!(reading.line, RolledLine::Pinzoro | RolledLine::Jackpot))
}

/// By the table's own rules, before any charm.
fn is_losing_roll(round: &Settlement) -> bool {
    roll(round).is_some_and(|reading| reading.net(round.stake) < Won::ZERO)
}

/// A win at a table where the player has been nudging. Some are left to the host's usual lines, for
/// variety.
fn watched_win(table: Table, net: Won, standing: &Standing) -> Option<Vec<Speech>> {
    let heat = standing.seats.get(table).heat;
    if net <= Won::ZERO || heat == 0 || standing.tallies.rounds.is_multiple_of(3) {
        return None;
    }
    let speech = match table {
        Table::Poker | Table::Marble | Table::Duel => return None,
        Table::Chinchiro | Table::Slots | Table::Wolnam | Table::Blackjack => {
            if heat > numbers().heat.safe {
                Narrator.remarks(say!("story-crowd"))
            } else {
                Host(table).remarks(Phrase::of("story-unseen", table.name()))
            }
        }
    };
    Some(vec![speech])
}

fn farewell(ending: Ending, standing: &Standing, seen: &Seen) -> Option<Vec<Speech>> {
    if ending == Ending::Declined {
        return None;
    }
    let mut speeches = Vec::from_iter(scenes::dealers_farewell(ending, standing.today.day));
    speeches.extend(endings::told(ending, seen.purse));
    Some(speeches)
}
