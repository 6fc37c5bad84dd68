//! What is said once the player has borrowed again, from Chairwoman Ma.

use crate::rules::modes::hustle::state::Showdown;
use crate::rules::modes::hustle::{HustleEvent, HustleView};
use crate::rules::{Ending, Event};
use crate::text::hustle::content;
use crate::text::story::Speaker::{Chairwoman, Narrator};
use crate::text::story::Speech;
use crate::text::{Phrase, names, say};

/// `None` where the month's own lines will do.
pub fn speeches(event: &Event, view: &HustleView) -> Option<Vec<Speech>> {
    let hers = |phrase| vec![Chairwoman.says(phrase)];
    Some(match event {
        Event::Hustle(HustleEvent::BorrowedAgain) => vec![
            Narrator.says(say!("endless-car")),
            Chairwoman.says(say!("endless-loan")),
        ],
        Event::Hustle(HustleEvent::StretchBegan) => hers(announcement(view)?),
        Event::Hustle(HustleEvent::Collected(amount)) => {
            hers(say!("endless-collected", amount = *amount))
        }
        Event::Hustle(HustleEvent::Interest(amount)) => {
            hers(say!("endless-interest", amount = *amount))
        }
        Event::Morning(_) => Vec::new(),
        Event::Ended(ending) => farewell(*ending, view),
        _ => return None,
    })
}

fn announcement(view: &HustleView) -> Option<Phrase> {
    let Showdown::Boss { boss, venue } = view.stretch.showdown else {
        return None;
    };
    let phrase = match view.next_instalment() {
        Some(_) => say!("endless-stretch"),
        None => say!("endless-last-stretch"),
    };
    Some(
        phrase
            .with("amount", view.due())
            .with("boss", content::boss(boss, &view.content).name)
            .with("table", names::table(venue.table())),
    )
}

fn farewell(ending: Ending, view: &HustleView) -> Vec<Speech> {
    let hers = Phrase::new(format!("end-{}-lender", ending.name()));
    vec![
        Chairwoman.says(hers.with("amount", view.instalment())),
        Narrator.says(Phrase::of("end", ending.name())),
    ]
}
