//! Where things go on the pawnshop's counter.

use super::charm_card::CharmCard;
use crate::ui::prelude::*;

const WIDEST: u16 = 104;
const GUTTER: u16 = 2;
/// The fewest rows that the shop is worth drawing in.
const LEAST_PICTURE: u16 = 5;
/// The room for one entry of the menu under the cards.
const ENTRY_WIDTH: u16 = 25;

pub struct CounterAreas {
    /// Empty in a low window.
    pub picture: Rect,
    /// All the cards together.
    pub shelf: Rect,
    /// Down each column in turn. There may be one more than there are offers.
    pub cards: Vec<Rect>,
    /// The columns of the reroll and the charms held.
    pub menu: Vec<Rect>,
}

impl CounterAreas {
    /// `None` if the `offers` do not all fit as cards, over so many other `entries`.
    pub fn new(area: Rect, offers: u16, entries: u16) -> Option<Self> {
        let column = middle(area, WIDEST, area.height).inner(Margin::new(1, 0));
        let across = ((column.width + GUTTER) / (CharmCard::LEAST.width + GUTTER)).min(2);
        if across == 0 || offers == 0 {
            return None;
        }
        let down = offers.div_ceil(across);
        let menu_columns = column.width / ENTRY_WIDTH;
        let menu_rows = entries.div_ceil(menu_columns);
        let room = area.height.saturating_sub(menu_rows);
        let height = (room / down).min(CharmCard::HEIGHT);
        if height < CharmCard::LEAST.height {
            return None;
        }
        let spare = room - down * height;
        let gap = u16::from(spare > LEAST_PICTURE + down);
        let shelf_rows = down * (height + gap) - gap;
        let picture = if spare >= LEAST_PICTURE {
            room - shelf_rows - 2 * gap
        } else {
            0
        };
        let rows = [picture, gap, shelf_rows].map(Length);
        let rows = rows.into_iter().chain([Fill(1), Length(menu_rows)]);
        let [top, _, shelf, _, menu] = Layout::vertical(rows).areas(column);

        let stacks = Layout::horizontal(vec![Fill(1); across.into()]).spacing(GUTTER);
        let stack = Layout::vertical(vec![height; down.into()]).spacing(gap);
        let stacks = shelf.layout_vec(&stacks).into_iter();
        Some(Self {
            picture: Rect::new(area.x, area.y, area.width, top.height),
            shelf,
            cards: stacks.flat_map(|each| each.layout_vec(&stack)).collect(),
            menu: menu.layout_vec(&Layout::horizontal(vec![Fill(1); menu_columns.into()])),
        })
    }
}
