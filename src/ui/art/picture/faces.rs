//! The cast, twelve pixels square. The same heads sit behind the counters in the scenes.

use super::sprite;
use crate::rules::Table;
use crate::text::story::Speaker;
use crate::ui::draw::Ink::*;
use crate::ui::draw::{Canvas, Pixels, Rect, Sprite};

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

/// A face, in an area of 12×6.
pub fn portrait(canvas: &mut Canvas, area: Rect, speaker: Speaker) {
    let (face, wall) = match speaker {
        Speaker::Narrator => (sprite!("faces/narrator"), Indigo),
        Speaker::Lender => (LENDER, Maroon),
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
    let mut pixels = Pixels::covering(area);
    if !canvas.look.is_plain() {
        pixels.rect(0, 0, face.width(), face.height(), wall);
    }
    pixels.stamp(face, 0, 0, 1, wall);
    canvas.pixels(area, &pixels);
}
