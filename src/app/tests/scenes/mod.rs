//! Every screen of the game, each with the way to get there. The snapshots and the size sweep go
//! through them all.

pub mod beyond;
pub mod campaign;
pub mod cards;
pub mod hustle;
pub mod marble;
mod pages;
pub mod poker;
pub mod town;

use super::player::Player;

pub type NamedScene = (&'static str, fn() -> Player);

/// `SCENE=text` in the environment keeps to the scenes with that text in their names.
pub fn all() -> Vec<NamedScene> {
    let wanted = std::env::var("SCENE").unwrap_or_default();
    let mut all = [
        town::SCENES,
        cards::SCENES,
        poker::SCENES,
        marble::SCENES,
        pages::SCENES,
        campaign::SCENES,
        hustle::SCENES,
        beyond::SCENES,
    ]
    .concat();
    all.retain(|(name, _)| name.contains(&wanted));
    all
}
