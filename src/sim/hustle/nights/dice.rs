//! Which dice to rethrow.

use super::seat::Seat;
use crate::rules::Places;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::state::{TableState, Tabletop};
use crate::rules::scoring::{Occasion, Piece, Pieces, Rule};
use crate::sim::best::{Best, Rated};
use crate::sim::hustle::rounds::{Luck, after_draw};

/// How many throws of three dice are tried, where there are more. Four dice get half as many.
const THROWS: usize = 18;
/// The most heat that is thought of for the dice that stay.
const REACH: u8 = 2;

pub fn best_rethrow(seat: &Seat, top: &Tabletop, luck: &mut Luck) -> Option<Rated<HustleAction>> {
    let after = seat.after_redraw();
    let lying = seat.judge.lying(top);
    let is_loose = seat.judge.book.rules.has(Rule::LooseRethrow);
    let most = THROWS >> (usize::from(top.pieces.len() > 3) + usize::from(is_loose));
    let mut best = Best::new();
    for places in Places::subsets(top.pieces.len()) {
        let draw = HustleAction::Redraw(places);
        let throws = throws(seat, top, places, most, luck);
        let worth_of = |throw: &Vec<Piece>| {
            after.worth_within(&after_draw(top, draw, |place| throw[place]), REACH)
        };
        let mean = throws.iter().map(worth_of).sum::<f32>() / throws.len() as f32;
        let thrown: Pieces = places.iter().map(|place| lying[place]).collect();
        let side = seat.side_worth(Occasion::Discarded(&thrown), &seat.judge.book.facts);
        best.consider(mean + side, draw);
    }
    best.rated()
}

/// Ways that the dice may fall, all as likely: every one, or `most` with each face about as often.
fn throws(
    seat: &Seat,
    top: &Tabletop,
    places: Places,
    most: usize,
    luck: &mut Luck,
) -> Vec<Vec<Piece>> {
    if let TableState::Dice { next } = &top.state
        && !next.is_empty()
    {
        return vec![next.clone()];
    }
    let dice = &seat.view.build.kit.dice;
    let all: usize = places.iter().map(|place| dice[place].len()).product();
    let count = if all <= most * 3 / 2 { all } else { most };
    let lying: Vec<Piece> = top.pieces.iter().map(|dealt| dealt.piece).collect();
    let mut throws = vec![lying; count];
    let mut period = 1;
    for place in places.iter() {
        let die = &dice[place];
        if count < all {
            luck.shuffle(&mut throws);
        }
        for (nth, throw) in throws.iter_mut().enumerate() {
            throw[place] = die[nth / period % die.len()];
        }
        if count == all {
            period *= die.len();
        }
    }
    throws
}
