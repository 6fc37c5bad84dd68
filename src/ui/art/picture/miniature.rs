//! A scene told in a row of small props, for an area too low to hold its figures.

use super::artwork::Artwork;
use super::{Picture, outdoors, sprite};
use crate::rules::Ending;
use crate::ui::look::Ink;
use crate::ui::widgets::Sprite;

const GAP: i32 = 3;

fn props(picture: Picture) -> &'static [Sprite] {
    match picture {
        Picture::Office => &[
            sprite!("office/money"),
            sprite!("small/lender"),
            sprite!("small/contract"),
        ],
        Picture::LotteryShop => &[
            sprite!("signs/lottery"),
            sprite!("small/lady"),
            sprite!("signs/lottery"),
        ],
        Picture::Bank => &[
            sprite!("signs/bank"),
            sprite!("small/teller"),
            sprite!("office/money"),
        ],
        Picture::Pawnshop => &[
            sprite!("shops/television"),
            sprite!("signs/pawnshop"),
            sprite!("shops/ring"),
        ],
        Picture::Collector => &[sprite!("small/van"), sprite!("office/money")],
        Picture::Ending(ending) => keepsakes(ending),
        Picture::Fees => &[sprite!("small/wallet"), sprite!("small/contract")],
        Picture::Tip | Picture::Crash => &[],
    }
}

fn keepsakes(ending: Ending) -> &'static [Sprite] {
    const PLAYER: Sprite = sprite!("small/player");
    const LENDER: Sprite = sprite!("small/lender");
    match ending {
        Ending::Declined => &[PLAYER, sprite!("endings/noodles")],
        Ending::Free => &[PLAYER, sprite!("small/sun"), sprite!("endings/scrap")],
        Ending::Collected => &[sprite!("small/boat")],
        Ending::Ruined => &[sprite!("small/lamp"), PLAYER],
        Ending::Broke => &[sprite!("small/wallet")],
        Ending::DeckOut => &[sprite!("signs/wolnam")],
        Ending::CashedOut => &[sprite!("small/coins")],
        Ending::Won => &[sprite!("small/trophy")],
        Ending::Lost => &[sprite!("small/flag")],
        Ending::Drawn => &[sprite!("small/flag"), sprite!("small/flag")],
        Ending::Ghost => &[sprite!("small/nobody"), sprite!("office/money")],
        Ending::Partner => &[LENDER, sprite!("office/money"), PLAYER],
        Ending::Feast => &[
            sprite!("small/lady"),
            sprite!("endings/soju"),
            PLAYER,
            sprite!("endings/grill"),
        ],
        Ending::Legend => &[sprite!("signs/dice"), PLAYER, sprite!("small/trophy")],
        Ending::Defaulted => &[sprite!("small/van"), LENDER],
        Ending::Hired => &[PLAYER, sprite!("endings/pears"), sprite!("signs/home")],
        Ending::NightBoat => &[sprite!("small/ferry"), sprite!("city/crescent")],
    }
}

pub fn draw(art: &mut Artwork, picture: Picture) {
    let (props, floor) = (props(picture), art.bottom);
    outdoors::sky(art, outdoors::EVENING, floor);
    outdoors::towers(art, floor, art.height() / 2, Ink::Midnight);
    let mut x = (GAP - props.iter().map(|prop| prop.width() + GAP).sum::<i32>()) / 2;
    for prop in props {
        art.put(*prop, x, floor - prop.height());
        x += prop.width() + GAP;
    }
}
