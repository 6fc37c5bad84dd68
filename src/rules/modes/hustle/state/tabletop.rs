//! What lies on a table during a round.

use serde::{Deserialize, Serialize};

use crate::rules::cards::Card;
use crate::rules::scoring::Piece;
use crate::rules::{Nudges, Places};

/// How many symbols of each reel the window shows.
pub const ROWS: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tabletop {
    /// What the player can point at, left to right. On the reels, the middle row.
    pub pieces: Vec<Dealt>,
    /// At blackjack, this may be the place of a card still to come.
    pub watched: Places,
    pub state: TableState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Dealt {
    pub piece: Piece,
    /// Whether it came after the round's first throw or deal.
    pub is_fresh: bool,
}

impl From<Piece> for Dealt {
    fn from(piece: Piece) -> Self {
        Self {
            piece,
            is_fresh: false,
        }
    }
}

impl Dealt {
    pub fn fresh(piece: Piece) -> Self {
        Self {
            piece,
            is_fresh: true,
        }
    }
}

/// What each table has beside its row of pieces.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableState {
    Dice {
        /// What each die would be rethrown as, if the player has been shown that.
        next: Vec<Piece>,
    },
    Reels {
        strips: [Vec<Piece>; 3],
        /// Where on its strip each reel's middle symbol is.
        stops: [usize; 3],
    },
    /// Wolnam-ppong, before the posts are picked.
    Spread,
    /// Wolnam-ppong's lower post, the turned card and the higher post.
    Posts {
        /// The cards that were not picked.
        spare: Vec<Piece>,
    },
    Blackjack {
        /// The dealer's one card. He draws the rest once the player stands.
        up: Card,
        /// The nudges of cards that have since been hit, and so stand.
        settled: Nudges,
        is_doubled: bool,
    },
    /// Poker's.
    Hand,
}

impl Tabletop {
    /// The symbol `offset` stops below the middle of a reel. Away from the reels, the piece itself.
    pub fn symbol(&self, reel: usize, offset: isize) -> Piece {
        let TableState::Reels { strips, stops } = &self.state else {
            return self.pieces[reel].piece;
        };
        let strip = &strips[reel];
        let stop = (stops[reel] as i32 + offset as i32).rem_euclid(strip.len() as i32) as usize;
        if stop == stops[reel] {
            // A trick may have changed it.
            self.pieces[reel].piece
        } else {
            strip[stop]
        }
    }

    /// Keeps the two cards at `places` as the posts, with `turned` between them.
    pub fn set_posts(&mut self, places: Places, turned: Piece) {
        let mut posts: Vec<_> = places.iter().map(|place| self.pieces[place]).collect();
        posts.sort_by_key(|post| post.piece);
        posts.insert(1, Dealt::fresh(turned));
        let spare = (0..self.pieces.len()).filter(|place| !places.has(*place));
        self.state = TableState::Posts {
            spare: spare.map(|place| self.pieces[place].piece).collect(),
        };
        self.pieces = posts;
    }

    /// Lets `nudges` stand, and adds `card` to a hand of blackjack.
    pub fn hit(&mut self, nudges: Nudges, doubles: bool, card: Piece) {
        if let TableState::Blackjack {
            settled,
            is_doubled,
            ..
        } = &mut self.state
        {
            for (place, by) in nudges.shifts() {
                *settled = settled.moved(place, by);
            }
            *is_doubled = doubles;
        }
        self.pieces.push(Dealt::fresh(card));
    }

    /// The nudges that have been made already, and cannot be taken back.
    pub fn settled_nudges(&self) -> Nudges {
        if let TableState::Blackjack { settled, .. } = self.state {
            settled
        } else {
            Nudges::NONE
        }
    }

    /// Whether a hand of blackjack is allowed another card.
    pub fn can_take_card(&self) -> bool {
        !self.is_doubled() && self.pieces.len() < Places::MOST
    }

    pub fn is_doubled(&self) -> bool {
        matches!(self.state, TableState::Blackjack { is_doubled, .. } if is_doubled)
    }
}
