//! The entries of `events`.

use super::{piece, pieces, places, score, share, wares};
use crate::cli::plain::json::{Object, event, object};
use crate::rules::Event;
use crate::rules::modes::hustle::judge::Preview;
use crate::rules::modes::hustle::state::Item;
use crate::rules::modes::hustle::{HustleEvent, HustleView};
use crate::rules::scoring::Effect;

pub fn event(event: &Event, view: &HustleView) -> Option<Object> {
    match event {
        Event::Morning(day) => Some(event!("morning", day = day)),
        Event::Hustle(event) => Some(own(event, view)),
        _ => None,
    }
}

fn own(event: &HustleEvent, view: &HustleView) -> Object {
    let content = &view.content;
    match *event {
        HustleEvent::StretchBegan => event!("stretch"),
        HustleEvent::IncidentBegan(id) => event!("incident", id = content.incidents[id].id),
        HustleEvent::Answered { incident, choice } => event!(
            "answered",
            incident = content.incidents[incident].id,
            id = content.incidents[incident].choices[choice].id
        ),
        HustleEvent::PuzzleBegan => event!("puzzle"),
        HustleEvent::PuzzleMoved(side, landing) => {
            event!("moved", player = side.index(), steps = landing.steps)
        }
        HustleEvent::PuzzleEnded { is_won } => event!("puzzle-ended", won = is_won),
        HustleEvent::BallsDrawn(balls) => event!("balls", balls = balls),
        HustleEvent::LotteryDecided { balls, ref matches } => {
            event!("lottery", balls = balls, matches = matches)
        }
        HustleEvent::Skipped => event!("skipped"),
        HustleEvent::Raised(amount) => event!("raised", amount = amount),

        HustleEvent::Sat(venue) => event!("sat", table = venue),
        HustleEvent::Laid {
            how,
            places: new,
            ref tabletop,
        } => event!(
            "laid",
            how = <&str>::from(how),
            places = places(new.iter()),
            pieces = pieces(tabletop.pieces.iter().map(|it| &it.piece), view)
        ),
        HustleEvent::TrickUsed(trick) => event!("used", id = wares::trick_id(trick, view)),
        HustleEvent::DealerDrew(ref cards) => event!("dealer", cards = cards),
        HustleEvent::Settled {
            venue,
            is_won,
            net,
            ref preview,
        } => event!("settled", table = venue, net = net, won = is_won).and(round(preview, view)),
        HustleEvent::Caught {
            venue,
            lost,
            lost_tips,
            ref preview,
        } => event!("caught", table = venue, lost = lost, lost_tips = lost_tips)
            .and(round(preview, view)),
        HustleEvent::Left { venue, take, .. } => event!("left", table = venue, take = take),
        HustleEvent::JobDone(id) => event!("job-done", id = content.jobs[id].id),
        HustleEvent::ShowdownOver { boss, is_won } => {
            event!("showdown", id = content.bosses[boss].id, won = is_won)
        }
        HustleEvent::Collected(amount) => event!("collected", amount = amount),
        HustleEvent::Interest(amount) => event!("interest", amount = amount),

        HustleEvent::Gained {
            item,
            target,
            price,
        } => event!("gained", price = price, target = target).and(wares::named(item, view)),
        HustleEvent::Passed => event!("passed"),
        HustleEvent::Sold(id, tips) => event!("sold", id = content.charms[id].id, price = tips),
        HustleEvent::Dropped(id) => event!("dropped", id = content.tricks[id].id),
        HustleEvent::Reordered => event!("reordered"),
        HustleEvent::Rerolled => event!("rerolled"),
        HustleEvent::TicketBought(numbers) => event!("ticket", numbers = numbers),

        HustleEvent::Tips(reason, tips) => {
            event!("tips", reason = <&str>::from(reason), amount = tips)
        }
        HustleEvent::Reacted {
            charm,
            ref effect,
            times,
            ..
        } => event!(
            "reacted",
            charm = charm.map(|id| Item::Charm(id).name(content)),
            effect = effect_name(effect),
            times = times
        ),
        HustleEvent::PromiseKept(amount) => event!("promise-kept", amount = amount),
        HustleEvent::Forfeited(id) => event!("forfeited", id = content.charms[id].id),
        HustleEvent::BorrowedAgain => event!("endless"),
        HustleEvent::Billed(amount) => event!("billed", amount = amount),
        HustleEvent::WornOut(id) => event!("worn-out", id = content.charms[id].id),
    }
}

fn round(preview: &Preview, view: &HustleView) -> Object {
    let lying = preview.lying.iter().map(|it| piece(it.piece, view));
    score(&preview.appraisal).and(object!(
        risk = share(preview.appraisal.risk),
        pieces = Vec::from_iter(lying)
    ))
}

/// `None` for those that only score or hold, and so are never told as events.
fn effect_name(effect: &Effect) -> Option<&'static str> {
    Some(match effect {
        Effect::Grow(_) => "grow",
        Effect::Reset => "reset",
        Effect::Tips(_) => "tips",
        Effect::Heat(_) | Effect::HeatEverywhere(_) => "heat",
        Effect::Spend => "spend",
        Effect::Study => "study",
        Effect::Gift(_) => "gift",
        _ => return None,
    })
}
