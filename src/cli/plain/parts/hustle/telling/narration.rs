//! The facts of each event. The cast has its say afterwards.

use super::{about, options, scoring};
use crate::cli::plain::reply_writer::ReplyWriter;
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
pub fn event(event: &HustleEvent, before: &HustleView, out: &mut ReplyWriter) {
    let name = |item| content::item(item, &before.content).name;
    match *event {
        HustleEvent::Sat(venue) => {
            if let Some(boss) = before.twist_at(venue) {
                let boss = content::boss(boss, &before.content);
                out.say(about(say!("plain-named"), boss));
            }
        }
        HustleEvent::TrickUsed(trick) => {
            let name = content::trick(trick, before).name;
            out.say(say!("plain-hustle-used", name = name));
        }
        HustleEvent::DealerDrew(ref cards) => out.say(say!(
            "plain-blackjack-dealer",
            cards = out.cards(cards),
            total = names::blackjack_total(HandTotal::of(cards))
        )),
        HustleEvent::Settled {
            is_won,
            net,
            ref preview,
            ..
        } => settled(is_won, net, preview, before, out),
        HustleEvent::Caught {
            lost, lost_tips, ..
        } => out.say(say!("plain-hustle-caught", lost = lost, tips = lost_tips)),
        HustleEvent::Left { take, .. } => out.say(say!("plain-hustle-left", take = take)),
        HustleEvent::JobDone(id) => {
            let name = content::job(id, &before.content).name;
            out.say(say!("plain-hustle-job-done", name = name));
        }
        HustleEvent::ShowdownOver { boss, is_won } => {
            let phrase = if is_won {
                say!("plain-hustle-boss-beaten")
            } else {
                say!("plain-hustle-boss-missed")
            };
            out.say(phrase.with("name", content::boss(boss, &before.content).name));
        }
        HustleEvent::Collected(amount) => out.say(say!("plain-hustle-paid", amount = amount)),
        HustleEvent::Interest(amount) => out.say(say!("plain-hustle-interest", amount = amount)),
        HustleEvent::Gained {
            item,
            target,
            price,
        } => gained(name(item), target, price, out),
        HustleEvent::Sold(id, tips) => out.say(say!(
            "plain-hustle-sold",
            name = name(Item::Charm(id)),
            price = content::tips(tips)
        )),
        HustleEvent::Dropped(id) => {
            out.say(say!("plain-hustle-dropped", name = name(Item::Trick(id))));
        }
        HustleEvent::Passed => out.say(say!("plain-hustle-passed")),
        HustleEvent::Skipped => out.say(say!("plain-hustle-skipped")),
        HustleEvent::TicketBought(numbers) => {
            out.say(say!(
                "plain-hustle-ticket",
                numbers = names::numbers(numbers)
            ));
        }
        HustleEvent::LotteryDecided { balls, ref matches } => {
            out.say(options::matches(&balls, matches, out));
        }
        HustleEvent::PuzzleMoved(side, landing) => puzzle_move(side, landing, before, out),
        HustleEvent::Tips(..) => {
            let note = events::note(event, before);
            out.say_all(note.map(|note| say!("plain-hustle-tips-note", note = note)));
        }
        HustleEvent::Reacted { .. } | HustleEvent::WornOut(_) => {
            let note = events::note(event, before);
            out.say_all(note.map(|note| say!("plain-hustle-note", note = note)));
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
pub fn order(view: &HustleView, out: &mut ReplyWriter) {
    let charms = view.build.charms.iter();
    let charms = out.list(charms.map(|held| content::held(*held, &view.content).name));
    out.say(say!("plain-charm-order", charms = charms));
}

fn settled(is_won: bool, net: Won, preview: &Preview, before: &HustleView, out: &mut ReplyWriter) {
    if is_won {
        scoring::firings(preview, before, out);
        out.say_all(scoring::sum(&preview.appraisal));
        out.say(say!("plain-won", amount = net));
    } else if net < Won::ZERO {
        out.say(say!("plain-hustle-double-lost", amount = net.abs()));
    } else {
        out.say(say!("plain-hustle-missed"));
    }
}

fn gained(name: Phrase, target: Option<Target>, price: Option<u32>, out: &mut ReplyWriter) {
    out.say(match price {
        Some(tips) => say!(
            "plain-hustle-bought",
            name = name,
            price = content::tips(tips)
        ),
        None => say!("plain-hustle-picked", name = name),
    });
    if let Some(target) = target {
        let target = content::target(target);
        out.say(say!("plain-hustle-doctored", target = target));
    }
}

fn puzzle_move(side: Side, landing: Landing, before: &HustleView, out: &mut ReplyWriter) {
    let is_ours = matches!(before.stage, Stage::Puzzle(it) if it.position.turn == side);
    let [mut mover, mut other] = [say!("plain-marble-you"), say!("plain-hustle-bomi")];
    if !is_ours {
        std::mem::swap(&mut mover, &mut other);
    }
    out.say(say!(
        "plain-marble-moved",
        who = mover,
        steps = landing.steps
    ));
    if landing.captures {
        let square = landing.square;
        out.say(say!("plain-marble-captured", who = other, square = square));
    }
}
