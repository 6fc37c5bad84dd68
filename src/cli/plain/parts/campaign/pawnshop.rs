//! The pawnshop's shelf and the charms held, in words.

use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::modes::campaign::{CampaignView, Charm, RuleSource};
use crate::text::campaign::{
    charm_description, charm_flavour, charm_name, held_description, uses_left,
};
use crate::text::say;

pub fn charms(campaign: &CampaignView, out: &mut ReplyWriter) {
    out.say(say!(
        "plain-charms",
        held = campaign.charms.len(),
        slots = campaign.shop_terms().slots()
    ));
    for (at, held) in campaign.charms.iter().enumerate() {
        let name = charm_name(held.charm);
        let mut does = held_description(*held);
        if let Charm::Trinket(trinket) = held.charm
            && let Some(left) = uses_left(RuleSource::Charm(trinket), campaign)
        {
            does = say!("plain-charm-today", does = does, left = left);
        }
        out.say(say!(
            "plain-charm",
            number = at + 1,
            name = name,
            does = does,
            resale = held.resale
        ));
    }
}

pub fn shelf(campaign: &CampaignView, out: &mut ReplyWriter) {
    for (at, offer) in campaign.shop.shelf.iter().enumerate() {
        let phrase = if offer.sold {
            say!("plain-offer-sold")
        } else {
            say!("plain-offer")
        };
        let charm = offer.charm;
        let phrase = phrase
            .with("number", at + 1)
            .with("name", charm_name(charm))
            .with("price", campaign.shop_terms().price(*offer));
        out.say(
            phrase
                .with("does", charm_description(charm))
                .with("flavour", charm_flavour(charm)),
        );
    }
    let free = campaign
        .shop_terms()
        .slots()
        .saturating_sub(campaign.charms.len());
    out.say(say!(
        "plain-shop",
        price = campaign.shop_terms().reroll_price(),
        free = free
    ));
}
