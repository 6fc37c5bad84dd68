//! Whether a lottery ticket is worth its tip.

use crate::rules::lottery::{HIGHEST, PICKS, TicketNumbers};
use crate::rules::modes::hustle::HustleView;
use crate::rules::scoring::Setting;
use crate::sim::hustle::rounds::Luck;
use crate::sim::hustle::valuing::gift_worth;

const DRAWS: usize = 100;

/// Numbers spread evenly are nearest to the most balls. Every ticket has the same, so that one set
/// of nudges serves them all.
pub fn ticket() -> Option<TicketNumbers> {
    let gap = u64::from(HIGHEST) / PICKS as u64;
    let numbers: Vec<_> = (0..PICKS as u64).map(|nth| nth * gap + gap / 2).collect();
    numbers.try_into().ok()
}

/// In tips.
pub fn ticket_worth(view: &HustleView, ticket: TicketNumbers, luck: &mut Luck) -> f32 {
    let nudges = view.book().get_u8(Setting::LotteryNudges);
    let mut sum = 0.0;
    for _ in 0..DRAWS {
        let balls = [(); PICKS].map(|()| 1 + luck.index(HIGHEST.into()) as u8);
        let prize = view.content.numbers.lottery.prizes[matches(ticket, balls, nudges)];
        sum += prize.tips as f32 + prize.gift.map_or(0.0, |it| gift_worth(it, &view.content));
    }
    sum / DRAWS as f32
}

/// About how many numbers can be matched, nearest first.
fn matches(ticket: TicketNumbers, balls: [u8; PICKS], mut nudges: u8) -> usize {
    let nearest = |number: u8| balls.map(|ball| ball.abs_diff(number)).into_iter().min();
    let mut distances = ticket.get().map(nearest);
    distances.sort_unstable();
    let is_reached = |distance: &u8| {
        nudges
            .checked_sub(*distance)
            .map(|left| nudges = left)
            .is_some()
    };
    distances
        .into_iter()
        .flatten()
        .take_while(is_reached)
        .count()
}
