//! The cast, twelve pixels square. The same heads sit behind the counters in the pictures.

use super::sprite;
use crate::rules::Table;
use crate::text::story::Speaker;
use crate::ui::art::emblem::Emblem;
use crate::ui::look::Ink::*;
use crate::ui::prelude::*;

pub const LENDER: Sprite = sprite!("faces/lender");
pub const COLLECTOR: Sprite = sprite!("faces/collector");
pub const LADY: Sprite = sprite!("faces/lady");
pub const TELLER: Sprite = sprite!("faces/teller");
pub const BROKER: Sprite = sprite!("faces/broker");
pub const DEALER: Sprite = sprite!("faces/dealer");
pub const SERGEANT: Sprite = sprite!("faces/sergeant");
pub const REGULAR: Sprite = sprite!("faces/regular");
pub const PLAYER: Sprite = sprite!("faces/player");
/// Goes over the player's mouth, on the rare occasion.
pub const SMILE: Sprite = sprite!("faces/smile");

/// A speaker's face, in the top left corner of its area.
pub struct Portrait<'a> {
    pub speaker: Speaker,
    pub look: &'a Look,
}

impl Portrait<'_> {
    pub const SIZE: Size = Size::new(12, 6);
}

impl Widget for Portrait<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (face, wall) = match self.speaker {
            Speaker::Narrator => (sprite!("faces/narrator"), Indigo),
            Speaker::Lender => (LENDER, Maroon),
            Speaker::Chairwoman => (sprite!("faces/chairwoman"), Indigo),
            Speaker::Collector => (COLLECTOR, Grey),
            Speaker::Lady => (LADY, Sky),
            Speaker::Teller => (TELLER, Grey),
            Speaker::Pawnbroker => (BROKER, Pine),
            Speaker::Regular => (REGULAR, Navy),
            Speaker::Host(Table::Chinchiro | Table::Slots) => (DEALER, Pine),
            Speaker::Host(Table::Wolnam) => (SERGEANT, Umber),
            Speaker::Host(Table::Blackjack | Table::Duel) => (sprite!("faces/croupier"), Purple),
            Speaker::Host(Table::Poker) => (sprite!("faces/ringmaster"), Blue),
            Speaker::Host(Table::Marble) => (sprite!("faces/kid"), Green),
        };
        Emblem {
            sprite: face,
            ground: wall,
            look: self.look,
        }
        .render(area, buf);
    }
}
