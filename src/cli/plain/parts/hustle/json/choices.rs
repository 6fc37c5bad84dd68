//! The moves that are open, and what one would come to.

use super::{hundredths, piece, places, score, share, wares};
use crate::cli::plain::json::{Object, object};
use crate::cli::plain::parts::hustle::spelling;
use crate::rules::action::{HustleAction, Purchase};
use crate::rules::modes::hustle::judge::Appraisal;
use crate::rules::modes::hustle::state::{Item, Stage};
use crate::rules::modes::hustle::{Choice, HustleView, Venue, nudged_balls};
use crate::rules::{Nudges, Refusal, Won};
use crate::text::Lang;

pub fn choices(view: &HustleView) -> Vec<Object> {
    let json = |choice: Choice| {
        let line = object!(
            command = spelling::line(choice.action, view, Lang::En),
            action = spelling::command_name(choice.action, view)
        );
        let figures = choice.appraisal.map(|it| figures(&it, view));
        line.and(arguments(choice.action, view))
            .and(figures.unwrap_or_default())
    };
    view.choices().into_iter().map(json).collect()
}

/// `action` must be legal.
pub fn trial(view: &HustleView, action: HustleAction) -> Result<Object, Refusal> {
    let line = object!(command = spelling::line(action, view, Lang::En));
    let more = match action {
        HustleAction::Score(play) => {
            let preview = view.preview(play)?;
            let lying = preview.lying.iter().map(|it| piece(it.piece, view));
            figures(&preview.appraisal, view).and(object!(
                pieces = lying.collect::<Vec<_>>(),
                base = preview.round.map(|round| object!(
                    chips = round.base.chips,
                    mult = hundredths(round.base.mult.hundredths)
                )),
                unnudged = preview.unnudged
            ))
        }
        HustleAction::Buy(purchase) | HustleAction::Pick(purchase) => doctored(purchase, view)?,
        _ => Object::default(),
    };
    Ok(line.and(arguments(action, view)).and(more))
}

/// What the command says, so that no program has to read it.
fn arguments(action: HustleAction, view: &HustleView) -> Object {
    match action {
        HustleAction::Sit(table) => object!(table = table),
        HustleAction::Draw(nudges) => draw(nudges, view),
        HustleAction::Redraw(chosen) => object!(places = places(chosen.iter())),
        HustleAction::Posts(posts) => object!(
            places = places(posts.iter()),
            chance = view.post_odds(posts).map(|it| it.between.to_f64())
        ),
        HustleAction::Hit(nudges) | HustleAction::Double(nudges) => object!(shifts = nudges),
        HustleAction::Score(play) => object!(
            places = places(play.picks.iter()),
            shifts = play.nudges,
            counts_for_job = view.preview(play).is_ok_and(|it| it.counts_for_job)
        ),
        HustleAction::Buy(purchase) => {
            let item = offered(purchase, view);
            let price = item.map(|item| view.book().price(item, &view.content));
            let named = item.map(|item| wares::named(item, view));
            let terms = object!(price = price, target = purchase.target);
            named.unwrap_or_default().and(terms)
        }
        HustleAction::Pick(purchase) => {
            let named = offered(purchase, view).map(|item| wares::named(item, view));
            let target = object!(target = purchase.target);
            named.unwrap_or_default().and(target)
        }
        HustleAction::Sell(slot) => wares::named(Item::Charm(view.build.charms[slot].id), view),
        HustleAction::Drop(pocket) => wares::named(Item::Trick(view.build.tricks[pocket]), view),
        HustleAction::Use { trick, piece } => {
            let id = view.trick(trick).ok().map(|it| wares::trick_id(it.0, view));
            object!(id = id, places = places(piece))
        }
        HustleAction::Reroll => object!(price = view.reroll_price(view.purse)),
        HustleAction::Ticket(_) => object!(price = view.content.numbers.lottery.price),
        HustleAction::Choose(_)
        | HustleAction::Skip
        | HustleAction::Raise
        | HustleAction::Deal
        | HustleAction::Leave
        | HustleAction::Pass
        | HustleAction::Reorder { .. }
        | HustleAction::Sleep
        | HustleAction::Endless => Object::default(),
    }
}

fn offered(purchase: Purchase, view: &HustleView) -> Option<Item> {
    view.on_offer().get(purchase.offer).copied().flatten()
}

/// Only a round with nothing left to draw has `pays` and `risk`.
fn figures(appraisal: &Appraisal, view: &HustleView) -> Object {
    let lost = Won::ZERO - view.lost_double(view.purse);
    let has_dealer = view.night().is_some_and(|it| it.venue == Venue::Blackjack);
    let terms = if appraisal.shape.is_none() {
        object!(pays = lost, risk = 0.0)
    } else if has_dealer {
        object!(
            win_chance = appraisal.win_chance,
            pays_if_won = appraisal.pays,
            risk_if_won = share(appraisal.risk),
            pays_if_lost = lost
        )
    } else {
        object!(pays = appraisal.pays, risk = share(appraisal.risk))
    };
    terms.and(score(appraisal))
}

fn draw(nudges: Nudges, view: &HustleView) -> Object {
    let Stage::Draw(balls) = view.stage else {
        return Object::default();
    };
    let balls = nudged_balls(balls, nudges).ok();
    object!(
        shifts = nudges,
        balls = balls,
        matches = balls.map(|balls| view.matches(balls))
    )
}

/// The kit that doctoring would leave.
fn doctored(purchase: Purchase, view: &HustleView) -> Result<Object, Refusal> {
    let (Some(Item::Doctoring(how)), Some(target)) = (offered(purchase, view), purchase.target)
    else {
        return Ok(Object::default());
    };
    let kit = view
        .build
        .kit
        .doctored(how, target, &view.content.numbers)?;
    Ok(object!(kit = wares::kit(&kit, view)))
}
