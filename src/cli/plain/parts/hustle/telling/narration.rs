//! The facts of each event. The cast has its say afterwards.

use super::{about, options, scoring};
use crate::cli::plain::script::Script;
use crate::rules::Won;
use crate::rules::action::Target;
use crate::rules::modes::hustle::judge::Preview;
use crate::rules::modes::hustle::state::{Item, Stage};
use crate::rules::modes::hustle::{HustleEvent, HustleView};
use crate::rules::tables::blackjack::HandTotal;
use crate::rules::tables::marble::{Landing, Side};
use crate::text::hustle::{content, events};
use crate::text::{Phrase, names, say};

/// `before` is the run before the action, when each charm was still in the slot that it fired from.
pub fn event(event: &HustleEvent, before: &HustleView, script: &mut Script) {
    let name = |item| content::item(item, &before.content).name;
    match *event {
        HustleEvent::Sat(venue) => {
            if let Some(boss) = before.twist_at(venue) {
                let boss = content::boss(boss, &before.content);
                script.say(about(say!("plain-named"), boss));
            }
        }
        HustleEvent::TrickUsed(trick) => {
            let name = content::trick(trick, before).name;
            script.say(say!("plain-hustle-used", name = name));
        }
        HustleEvent::DealerDrew(ref cards) => script.say(say!(
            "plain-blackjack-dealer",
            cards = script.cards(cards),
            total = names::blackjack_total(HandTotal::of(cards))
        )),
        HustleEvent::Settled {
            is_won,
            net,
            ref preview,
            ..
        } => settled(is_won, net, preview, before, script),
        HustleEvent::Caught {
            lost, lost_tips, ..
        } => script.say(say!("plain-hustle-caught", lost = lost, tips = lost_tips)),
        HustleEvent::Left { take, .. } => script.say(say!("plain-hustle-left", take = take)),
        HustleEvent::JobDone(id) => {
            let name = content::job(id, &before.content).name;
            script.say(say!("plain-hustle-job-done", name = name));
        }
        HustleEvent::ShowdownOver { boss, is_won } => {
            let phrase = if is_won {
                say!("plain-hustle-boss-beaten")
            } else {
                say!("plain-hustle-boss-missed")
            };
            script.say(phrase.with("name", content::boss(boss, &before.content).name));
        }
        HustleEvent::Collected(amount) => script.say(say!("plain-hustle-paid", amount = amount)),
        HustleEvent::Interest(amount) => script.say(say!("plain-hustle-interest", amount = amount)),
        HustleEvent::Gained {
            item,
            target,
            price,
        } => gained(name(item), target, price, script),
        HustleEvent::Sold(id, tips) => script.say(say!(
            "plain-hustle-sold",
            name = name(Item::Charm(id)),
            price = content::tips(tips)
        )),
        HustleEvent::Dropped(id) => {
            script.say(say!("plain-hustle-dropped", name = name(Item::Trick(id))));
        }
        HustleEvent::Passed => script.say(say!("plain-hustle-passed")),
        HustleEvent::Skipped => script.say(say!("plain-hustle-skipped")),
        HustleEvent::TicketBought(numbers) => {
            script.say(say!(
                "plain-hustle-ticket",
                numbers = names::numbers(numbers)
            ));
        }
        HustleEvent::LotteryDecided { balls, ref matches } => {
            script.say(options::matches(&balls, matches, script));
        }
        HustleEvent::PuzzleMoved(side, landing) => puzzle_move(side, landing, before, script),
        HustleEvent::Tips(..) => {
            let note = events::note(event, before);
            script.say_all(note.map(|note| say!("plain-hustle-tips-note", note = note)));
        }
        HustleEvent::Reacted { .. } | HustleEvent::WornOut(_) => {
            let note = events::note(event, before);
            script.say_all(note.map(|note| say!("plain-hustle-note", note = note)));
        }
        // The state that follows tells these, or the cast does.
        HustleEvent::StretchBegan
        | HustleEvent::IncidentBegan(_)
        | HustleEvent::Answered { .. }
        | HustleEvent::PuzzleBegan
        | HustleEvent::PuzzleEnded { .. }
        | HustleEvent::BallsDrawn(_)
        | HustleEvent::Raised(_)
        | HustleEvent::PromiseKept(_)
        | HustleEvent::Forfeited(_)
        | HustleEvent::BorrowedAgain
        | HustleEvent::Billed(_)
        | HustleEvent::Laid { .. }
        | HustleEvent::Reordered
        | HustleEvent::Rerolled => {}
    }
}

/// The charms as they now stand, since no state says.
pub fn order(view: &HustleView, script: &mut Script) {
    let charms = view.build.charms.iter();
    let charms = script.list(charms.map(|held| content::held(*held, &view.content).name));
    script.say(say!("plain-charm-order", charms = charms));
}

fn settled(is_won: bool, net: Won, preview: &Preview, before: &HustleView, script: &mut Script) {
    if is_won {
        scoring::firings(preview, before, script);
        script.say_all(scoring::sum(&preview.appraisal));
        script.say(say!("plain-won", amount = net));
    } else if net < Won::ZERO {
        script.say(say!("plain-hustle-double-lost", amount = net.abs()));
    } else {
        script.say(say!("plain-hustle-missed"));
    }
}

fn gained(name: Phrase, target: Option<Target>, price: Option<u32>, script: &mut Script) {
    script.say(match price {
        Some(tips) => say!(
            "plain-hustle-bought",
            name = name,
            price = content::tips(tips)
        ),
        None => say!("plain-hustle-picked", name = name),
    });
    if let Some(target) = target {
        let target = content::target(target);
        script.say(say!("plain-hustle-doctored", target = target));
    }
}

fn puzzle_move(side: Side, landing: Landing, before: &HustleView, script: &mut Script) {
    let is_ours = matches!(before.stage, Stage::Puzzle(it) if it.position.turn == side);
    let [mut mover, mut other] = [say!("plain-marble-you"), say!("plain-hustle-bomi")];
    if !is_ours {
        std::mem::swap(&mut mover, &mut other);
    }
    script.say(say!(
        "plain-marble-moved",
        who = mover,
        steps = landing.steps
    ));
    if landing.captures {
        let square = landing.square;
        script.say(say!("plain-marble-captured", who = other, square = square));
    }
}
