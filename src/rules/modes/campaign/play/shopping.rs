//! Buying, selling and being given charms. None of it takes any hours.

use crate::rules::Refusal;
use crate::rules::action::ShopAction;
use crate::rules::chance::Stream;
use crate::rules::modes::campaign::charm::{Charm, Trinket};
use crate::rules::modes::campaign::event::CampaignEvent;
use crate::rules::modes::campaign::standing::Standing;
use crate::rules::scoring::Rarity;
use crate::rules::turn::Turn;

/// Plays an action that the shop's terms have allowed.
pub fn apply(
    standing: &mut Standing,
    turn: &mut Turn<impl From<CampaignEvent>>,
    action: ShopAction,
) -> Result<(), Refusal> {
    match action {
        ShopAction::Buy(at) => buy(standing, turn, at)?,
        ShopAction::Sell(slot) => {
            let held = standing.charms.take(slot)?;
            turn.purse.cash += held.resale;
            turn.tell(CampaignEvent::Sold {
                charm: held.charm,
                price: held.resale,
            });
        }
        ShopAction::Reroll => reroll(standing, turn),
        ShopAction::Reorder { from, to } => {
            standing.charms.reorder(from, to)?;
            turn.tell(CampaignEvent::Reordered { from, to });
        }
    }
    Ok(())
}

fn buy(
    standing: &mut Standing,
    turn: &mut Turn<impl From<CampaignEvent>>,
    at: usize,
) -> Result<(), Refusal> {
    let offer = standing.shop.unsold(at)?;
    let charm = offer.charm;
    let price = standing.shop_terms().price(offer);
    turn.purse.cash -= price;
    standing.shop.shelf[at].sold = true;
    if !offer.gift {
        standing.tallies.charms_bought = standing.tallies.charms_bought.saturating_add(1);
    }
    hold(standing, charm);
    turn.tell(CampaignEvent::Bought { charm, price });
    Ok(())
}

fn reroll(standing: &mut Standing, turn: &mut Turn<impl From<CampaignEvent>>) {
    let price = standing.shop_terms().reroll_price();
    let count = standing.shop_terms().shelf_size();
    turn.purse.cash -= price;
    standing
        .shop
        .reroll(&mut turn.chance(Stream::Shop), count, &standing.charms);
    turn.tell(CampaignEvent::Rerolled { price });
}

pub fn restock<E>(standing: &mut Standing, turn: &mut Turn<E>) {
    let count = standing.shop_terms().shelf_size();
    let mut chance = turn.chance(Stream::Shop);
    standing.shop.restock(&mut chance, count, &standing.charms);
}

/// A morning's gift. With no slot free, it waits on the shelf.
pub fn receive_gift(
    standing: &mut Standing,
    turn: &mut Turn<impl From<CampaignEvent>>,
    rarity: Rarity,
) {
    let fitting = Trinket::all()
        .filter(|trinket| trinket.rarity == rarity)
        .map(Charm::Trinket);
    let drawn = standing
        .shop
        .draw_new(&mut turn.chance(Stream::Story), fitting, &standing.charms);
    let Some(charm) = drawn else {
        return;
    };
    let shelved = !standing.shop_terms().has_free_slot();
    if shelved {
        standing.shop.shelve_gift(charm);
    } else {
        hold(standing, charm);
    }
    turn.tell(CampaignEvent::Given { charm, shelved });
}

fn hold(standing: &mut Standing, charm: Charm) {
    let resale = standing.shop_terms().resale_price(charm);
    standing.charms.add(charm, resale);
}
