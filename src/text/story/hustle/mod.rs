//! What the cast says in the Hustle. It is the campaign's story, told in ten stretches.
//!
//! A round costs no key for talk: it has one line at most, and most have none.

mod endless;
mod month;

use super::Speaker::{Collector, Host, Lady, Lender, Narrator, Pawnbroker};
use super::habits::{self, Deed};
use super::{Speech, endings, scenes};
use crate::rules::modes::hustle::state::{Item, Stage};
use crate::rules::modes::hustle::{HustleEvent, HustleView};
use crate::rules::scoring::Rarity;
use crate::rules::{Ending, Event, Percent, Seen, Table, Won};
use crate::text::hustle::{content, starts};
use crate::text::{Phrase, names, say};

/// What is said before the first move.
pub fn opening(seen: &Seen) -> Vec<Speech> {
    let Some(view) = seen.hustle() else {
        return Vec::new();
    };
    let terms = say!(
        "hustle-opening-terms",
        debt = view.purse.debt,
        amount = view.due()
    );
    let mut speeches = vec![Narrator.says(say!("hustle-opening")), Lender.says(terms)];
    if let Some(id) = view.start.challenge {
        let challenge = starts::challenge(id, &view.content);
        speeches.push(Narrator.says(challenge.about()));
    }
    speeches
}

/// `None` in any other mode.
pub fn speeches(event: &Event, seen: &Seen) -> Option<Vec<Speech>> {
    let view = seen.hustle()?;
    if view.is_endless()
        && let Some(speeches) = endless::speeches(event, view)
    {
        return Some(speeches);
    }
    Some(match event {
        Event::Hustle(event) => on_event(event, view)
            .into_iter()
            .chain(loss(event))
            .collect(),
        Event::Morning(day) if *day == view.day => month::morning(view),
        Event::Ended(ending) => farewell(*ending, view),
        _ => Vec::new(),
    })
}

pub fn deed(event: &HustleEvent) -> Option<Deed> {
    match *event {
        HustleEvent::Sat(venue) => Some(Deed::Sat(venue.table())),
        HustleEvent::Settled {
            venue, is_won, net, ..
        } => Some(Deed::Played {
            table: venue.table(),
            net,
            is_lost: !is_won,
        }),
        HustleEvent::Caught { venue, .. } => Some(Deed::Caught(venue.table())),
        _ => None,
    }
}

fn on_event(event: &HustleEvent, view: &HustleView) -> Option<Speech> {
    Some(match *event {
        HustleEvent::StretchBegan => month::announcement(view),
        HustleEvent::Sat(venue) if view.is_last_night() => Lender.says(say!(
            "hustle-baek-sits",
            table = names::table(venue.table())
        )),
        HustleEvent::Settled {
            venue,
            is_won: true,
            net,
            ref preview,
        } => {
            let risk = preview.appraisal.risk;
            let was_short = view.purse.cash + view.take() - net < view.due();
            if view.is_last_night() {
                Lender.says(Phrase::of("hustle-baek", baeks_mood(view)))
            } else if net >= view.due() && was_short {
                habits::by_host("notice-huge", venue.table())
            } else if risk >= habits::CLOSE_CALL {
                Narrator.remarks(say!("notice-close-call"))
            } else if risk > Percent::ZERO {
                Narrator.remarks(say!("hustle-getaway"))
            } else {
                return None;
            }
        }
        HustleEvent::Settled { .. } if view.is_last_night() => {
            Lender.says(say!("hustle-baek-gloats"))
        }
        HustleEvent::Caught { .. } if view.is_last_night() => {
            Lender.says(say!("hustle-baek-catches"))
        }
        HustleEvent::Interest(amount) => Collector.says(say!(
            "hustle-interest",
            amount = amount,
            left = view.purse.cash
        )),
        HustleEvent::Caught { venue, .. } => {
            Host(venue.table()).says(Phrase::of("story-caught", venue.table().name()))
        }
        HustleEvent::Raised(amount) => Collector.says(say!("hustle-raised", amount = amount)),
        HustleEvent::PromiseKept(amount) => {
            Collector.says(say!("collector-raise-met", amount = amount))
        }
        HustleEvent::Forfeited(charm) => {
            let charm = content::item(Item::Charm(charm), &view.content).name;
            Collector.says(say!("collector-raise-missed", charm = charm))
        }
        HustleEvent::Collected(amount) if view.is_last_night() => {
            Collector.says(say!("collector-met-last", amount = amount))
        }
        HustleEvent::Collected(amount) => Collector.says(say!(
            "hustle-collected",
            visit = view.stretch.index + 1,
            amount = amount
        )),
        HustleEvent::Gained {
            item,
            price: Some(_),
            ..
        } => Pawnbroker.remarks(match item {
            Item::Charm(id) if view.content.charms[id].rarity == Rarity::Rare => {
                say!("pawnbroker-rare")
            }
            Item::Charm(_) => say!("pawnbroker-bought"),
            _ => return None,
        }),
        HustleEvent::Rerolled => Pawnbroker.remarks(say!("pawnbroker-rerolled")),
        HustleEvent::TicketBought(_) => {
            Lady.says(say!("hustle-ticket-sold", day = view.day.next_draw()?))
        }
        HustleEvent::BallsDrawn(_) => Lady.says(say!("hustle-draw-begins")),
        HustleEvent::LotteryDecided { ref matches, .. } => {
            let best = matches.iter().max().copied().unwrap_or(0);
            Lady.says(say!("hustle-draw-ends", count = best))
        }
        HustleEvent::PuzzleBegan => {
            let Stage::Puzzle(puzzle) = view.stage else {
                return None;
            };
            let moves = puzzle.moves_left;
            Host(Table::Marble).says(say!("hustle-puzzle-begins", count = moves))
        }
        HustleEvent::PuzzleEnded { is_won: true } => {
            Host(Table::Marble).says(say!("hustle-puzzle-won"))
        }
        HustleEvent::PuzzleEnded { is_won: false } => {
            Host(Table::Marble).says(say!("hustle-puzzle-lost"))
        }
        _ => return None,
    })
}

/// What being caught has cost.
fn loss(event: &HustleEvent) -> Option<Speech> {
    let HustleEvent::Caught {
        lost, lost_tips, ..
    } = *event
    else {
        return None;
    };
    Some(Narrator.says(say!("hustle-loss-plain", amount = lost, tips = lost_tips)))
}

/// By how near the take on the table is to ending his night.
fn baeks_mood(view: &HustleView) -> &'static str {
    match view.short_of_baek(Won::ZERO).max(view.short()) {
        Won(..=0) => "beaten",
        short if short < view.take() => "worried",
        _ => "calm",
    }
}

fn farewell(ending: Ending, view: &HustleView) -> Vec<Speech> {
    let mut speeches = Vec::new();
    if !ending.is_win() {
        let short = view.short().max(view.owed_to_baek().unwrap_or_default());
        speeches.push(Collector.says(say!("collector-missed", short = short)));
    }
    if ending.is_win() && view.has_won_the_book() {
        speeches.push(Narrator.says(say!("hustle-book-burnt")));
    }
    speeches.extend(scenes::dealers_farewell(ending, view.day));
    speeches.extend(endings::told(ending, view.purse));
    speeches
}
