//! What is on offer, and what the player has.

use super::about;
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::Refusal;
use crate::rules::action::HustleVerb;
use crate::rules::modes::hustle::content::acts_at;
use crate::rules::modes::hustle::state::Item;
use crate::rules::modes::hustle::{HustleView, Owner};
use crate::rules::scoring::Setting;
use crate::text::abilities::sentences;
use crate::text::hustle::{content, starts};
use crate::text::{Phrase, names, say};

/// For `shop`.
pub fn on_offer(view: &HustleView, out: &mut ReplyWriter) -> Result<(), Refusal> {
    if view.prize().is_none() {
        view.offer(view.purse, HustleVerb::Buy)?;
    }
    offers(view, out);
    Ok(())
}

/// The shelf: in full until something has been bought from it, and then in one line.
pub(super) fn shelf(view: &HustleView, out: &mut ReplyWriter) {
    let shelf = view.on_offer();
    if shelf.iter().all(Option::is_some) {
        return offers(view, out);
    }
    let book = view.book();
    let offer = |(index, item): (usize, Option<Item>)| {
        let item = item?;
        Some(say!(
            "plain-hustle-offer-left",
            number = index + 1,
            name = content::item(item, &view.content).name,
            price = content::tips(book.price(item, &view.content))
        ))
    };
    let left = out.list(shelf.into_iter().enumerate().filter_map(offer));
    if !left.is_empty() {
        out.say(say!("plain-hustle-offers-left", offers = left));
    }
    out.say(terms(view));
}

/// The prize that is waiting, or else the shelf.
pub(super) fn offers(view: &HustleView, out: &mut ReplyWriter) {
    let book = view.book();
    if let Some(prize) = view.prize() {
        out.say(Phrase::of("plain-hustle-prize", prize.reason.into()));
    }
    for (index, item) in view.on_offer().into_iter().enumerate() {
        let Some(item) = item else { continue };
        let phrase = match view.prize() {
            Some(_) => say!("plain-hustle-prize-item"),
            None => say!(
                "plain-hustle-offer",
                price = content::tips(book.price(item, &view.content))
            ),
        };
        let phrase = phrase.with("number", index + 1);
        let phrase = phrase.with("kind", kind(item, view));
        out.say(about(phrase, content::item(item, &view.content)));
    }
    out.say(terms(view));
}

/// The room for charms, and the prices of what is not on the shelf.
fn terms(view: &HustleView) -> Phrase {
    let mut terms = vec![say!(
        "plain-hustle-slots",
        held = view.build.charms.len(),
        slots = view.book().get(Setting::Slots)
    )];
    if view.prize().is_none() {
        let price = content::tips(view.reroll_price(view.purse));
        terms.push(say!("plain-hustle-reroll", price = price));
    }
    if view.may(HustleVerb::Ticket) {
        let price = content::tips(view.content.numbers.lottery.price);
        terms.push(say!("plain-hustle-ticket-price", price = price));
    }
    sentences(terms)
}

fn kind(item: Item, view: &HustleView) -> Phrase {
    let Item::Charm(id) = item else {
        return content::ware(item.ware());
    };
    let rarity = names::rarity(view.content.charms[id].rarity);
    say!("plain-hustle-charm-kind", rarity = rarity)
}

/// Everything whose abilities are the player's to use, or to put up with.
pub fn build(view: &HustleView, out: &mut ReplyWriter) {
    charms(view, out);
    let book = view.book();
    out.say(say!(
        "plain-hustle-pockets",
        held = view.build.tricks.len(),
        pockets = book.get(Setting::Pockets)
    ));
    for (index, id) in view.build.tricks.iter().enumerate() {
        let trick = content::item(Item::Trick(*id), &view.content);
        let phrase = say!("plain-hustle-pocket", number = index + 1);
        out.say(about(phrase, trick));
    }
    if view.has_extras() {
        let phrase = say!("plain-hustle-cheat", left = view.cheats_left(view.purse));
        out.say(about(
            phrase,
            content::cheat(view.background(), &view.content),
        ));
    }
    if view.has_sleeve() {
        out.say(say!("plain-hustle-sleeve", number = view.sleeve));
    }
    for (owner, source) in &book.sources {
        let described = match *owner {
            Owner::Trick(id) => content::item(Item::Trick(id), &view.content),
            Owner::Favour(id) => content::item(Item::Favour(id), &view.content),
            Owner::Boss(id) => content::boss(id, &view.content),
            Owner::Background => starts::own_background(view.start, &view.content),
            Owner::Tier(id) if !source.abilities.is_empty() => starts::tier_rule(id, &view.content),
            _ => continue,
        };
        out.say(about(say!("plain-named"), described));
    }
    for &(id, choice) in &view.answers {
        let lasting = content::lasting_answer(&view.content.incidents[id], choice);
        out.say_all(lasting.map(|answer| about(say!("plain-named"), answer)));
    }
}

fn charms(view: &HustleView, out: &mut ReplyWriter) {
    let book = view.book();
    out.say(say!(
        "plain-hustle-slots",
        held = view.build.charms.len(),
        slots = book.get(Setting::Slots)
    ));
    for (slot, held) in view.build.charms.iter().enumerate() {
        let phrase = say!(
            "plain-hustle-slot",
            number = slot + 1,
            resale = content::tips(held.resale(&view.content))
        );
        let mut parts = vec![about(phrase, content::held(*held, &view.content))];
        let abilities = &view.content.charms[held.id].abilities;
        if book.confiscated == Some(slot) {
            parts.push(say!("plain-hustle-confiscated"));
        } else if view.night().is_some_and(|it| !acts_at(abilities, it.venue)) {
            parts.push(say!("plain-hustle-idle"));
        }
        out.say(sentences(parts));
    }
}
