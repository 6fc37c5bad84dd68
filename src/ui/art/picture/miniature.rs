//! A picture told in a row of small props, for an area too low to hold its figures.

use super::artwork::Artwork;
use super::{Picture, outdoors, sprite};
use crate::rules::Ending;
use crate::ui::prelude::*;

const GAP: i32 = 3;

const CONTRACT: Sprite = sprite!("small/contract");
const FLAG: Sprite = sprite!("small/flag");
const GRILL: Sprite = sprite!("endings/grill");
const LADY: Sprite = sprite!("small/lady");
const LENDER: Sprite = sprite!("small/lender");
const LOTTERY: Sprite = sprite!("signs/lottery");
const MONEY: Sprite = sprite!("office/money");
const PLAYER: Sprite = sprite!("small/player");
const TELEVISION: Sprite = sprite!("shops/television");

fn props(picture: Picture) -> &'static [Sprite] {
    match picture {
        Picture::Office => &[MONEY, LENDER, CONTRACT],
        Picture::Tip | Picture::Crash => &[],
        Picture::Fees => &[sprite!("small/wallet"), CONTRACT],
        Picture::LotteryShop => &[LOTTERY, LADY, LOTTERY],
        Picture::Bank => &[sprite!("signs/bank"), sprite!("small/teller"), MONEY],
        Picture::Pawnshop => &[TELEVISION, sprite!("signs/pawnshop"), sprite!("shops/ring")],
        Picture::Collector => &[sprite!("small/van"), MONEY],
        Picture::Ending(ending) => match ending {
            Ending::Declined => &[PLAYER, sprite!("endings/noodles")],
            Ending::Free => &[PLAYER, sprite!("small/sun"), sprite!("endings/scrap")],
            Ending::Collected => &[sprite!("small/boat")],
            Ending::Ruined => &[sprite!("small/lamp"), PLAYER],
            Ending::Broke => &[sprite!("small/wallet")],
            Ending::DeckOut => &[sprite!("signs/wolnam")],
            Ending::CashedOut => &[sprite!("small/coins")],
            Ending::Won => &[sprite!("small/trophy")],
            Ending::Lost => &[FLAG],
            Ending::Drawn => &[FLAG, FLAG],
            Ending::Ghost => &[sprite!("small/nobody"), MONEY],
            Ending::Partner => &[LENDER, MONEY, PLAYER],
            Ending::Feast => &[LADY, sprite!("endings/soju"), PLAYER, GRILL],
            Ending::Legend => &[sprite!("signs/dice"), PLAYER, sprite!("small/trophy")],
            Ending::Defaulted => &[sprite!("small/van"), LENDER],
            Ending::Hired => &[PLAYER, sprite!("endings/persimmons"), sprite!("signs/home")],
            Ending::NightBoat => &[sprite!("small/ferry"), sprite!("city/crescent")],
            Ending::Swallowed => &[sprite!("small/boat"), CONTRACT, CONTRACT],
            Ending::Landlord => &[MONEY, PLAYER, sprite!("endings/crown"), MONEY],
        },
    }
}

pub fn draw(art: &mut Artwork, picture: Picture) {
    outdoors::sky(art, outdoors::EVENING, art.bottom);
    outdoors::towers(art, art.bottom, art.height() / 2, Ink::Midnight);
    let props = props(picture);
    let width = props.iter().map(|prop| prop.width() + GAP).sum::<i32>() - GAP;
    let mut x = -width / 2;
    for prop in props {
        art.put(*prop, x, art.bottom - prop.height());
        x += prop.width() + GAP;
    }
}
