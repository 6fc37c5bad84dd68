//! A list of the moves that are open, each complete. Where there are very many, it has the best.

use super::content::piece_change;
use super::judge::{Appraisal, Judge};
use super::play::mornings::nudged_balls;
use super::state::{Doctoring, Item, Stage, TableState, Tabletop};
use super::venue::Venue;
use super::view::HustleView;
use crate::rules::action::{HustleAction, Purchase, Target, TrickSource};
use crate::rules::lottery::{PICKS, TicketNumbers};
use crate::rules::scoring::Setting;
use crate::rules::tables::marble::STEPS;
use crate::rules::tables::poker::MOST_CARDS;
use crate::rules::{Nudges, Places};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Choice {
    pub action: HustleAction,
    /// For a move that ends a round.
    pub appraisal: Option<Appraisal>,
}

impl HustleView {
    /// Whoever picks only from these, in any way at all, comes to an ending. So reordering the
    /// charms, which could go on for ever, is not among them.
    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        let mut actions = Vec::new();
        if let (Some(judge), Some(top)) = (self.judge(), self.tabletop()) {
            for appraisal in judge.options(top) {
                choices.push(Choice {
                    action: HustleAction::Score(appraisal.play),
                    appraisal: Some(appraisal),
                });
            }
            actions.extend(draws(&judge, top, &choices));
            actions.extend(self.trick_uses(top));
        } else {
            actions = self.between_rounds();
        }
        let legal = actions
            .into_iter()
            .filter(|action| self.check(self.purse, *action).is_ok());
        choices.extend(legal.map(|action| Choice {
            action,
            appraisal: None,
        }));
        choices
    }

    /// The nudges that match most numbers on the tickets, and of those the fewest.
    pub fn best_draw(&self, balls: TicketNumbers) -> Nudges {
        let mut ways = vec![(Nudges::NONE, self.book().get_u8(Setting::LotteryNudges))];
        for (place, ball) in balls.get().into_iter().enumerate() {
            let wanted = self.tickets.iter().flat_map(|ticket| ticket.get());
            let mut shifts: Vec<i8> = wanted.map(|number| number as i8 - ball as i8).collect();
            shifts.sort_unstable();
            shifts.dedup();
            for at in 0..ways.len() {
                let (nudges, left) = ways[at];
                for by in shifts
                    .iter()
                    .filter(|by| (1..=left).contains(&by.unsigned_abs()))
                {
                    ways.push((nudges.moved(place, *by), left - by.unsigned_abs()));
                }
            }
        }
        let merit = |(nudges, left): &(Nudges, u8)| {
            let balls = nudged_balls(balls, *nudges).unwrap_or([0; PICKS]);
            let matches = self.matches(balls).into_iter();
            (
                matches.map(|count| 3_u32.pow(count.into())).sum::<u32>(),
                *left,
            )
        };
        ways.into_iter()
            .max_by_key(merit)
            .map_or(Nudges::NONE, |(nudges, _)| nudges)
    }

    fn between_rounds(&self) -> Vec<HustleAction> {
        if self.first_bill(self.purse).is_some() {
            return vec![HustleAction::Endless];
        }
        let mut actions = Vec::new();
        if self.prize().is_some() {
            actions.extend(
                self.purchases(&self.on_offer())
                    .into_iter()
                    .map(HustleAction::Pick),
            );
            actions.push(HustleAction::Pass);
        }
        match &self.stage {
            Stage::Draw(balls) => {
                let mut ways = vec![self.best_draw(*balls), Nudges::NONE];
                ways.dedup();
                actions.extend(ways.into_iter().map(HustleAction::Draw));
            }
            Stage::Incident(id) => {
                let choices = self.content.incidents[*id].choices.len();
                actions.extend((0..choices).map(HustleAction::Choose));
            }
            Stage::Puzzle(_) => actions.extend((0..STEPS.len()).map(HustleAction::Choose)),
            Stage::Street => {
                actions.extend(Venue::ALL.map(|venue| HustleAction::Sit(venue.table())));
                actions.extend([HustleAction::Raise, HustleAction::Skip]);
            }
            Stage::Night(_) => actions.extend([HustleAction::Deal, HustleAction::Leave]),
            Stage::Shop(shelf) => {
                actions.extend(
                    self.purchases(&shelf.offers)
                        .into_iter()
                        .map(HustleAction::Buy),
                );
                actions.extend([
                    HustleAction::Sleep,
                    HustleAction::Reroll,
                    HustleAction::Ticket(None),
                ]);
            }
        }
        if self.prize().is_some() || self.shelf().is_some() {
            actions.extend((0..self.build.charms.len()).map(HustleAction::Sell));
            actions.extend((0..self.build.tricks.len()).map(HustleAction::Drop));
        }
        actions
    }

    fn purchases(&self, items: &[Option<Item>]) -> Vec<Purchase> {
        let mut purchases = Vec::new();
        for (offer, &item) in items.iter().enumerate() {
            if let Some(Item::Doctoring(doctoring)) = item {
                let targets = self.likely_targets(doctoring).into_iter().map(Some);
                purchases.extend(targets.map(|target| Purchase { offer, target }));
            } else {
                purchases.push(offer.into());
            }
        }
        purchases
    }

    /// For each set, the lowest pieces to lose and the highest to gain.
    fn likely_targets(&self, doctoring: Doctoring) -> Vec<Target> {
        let all = self.build.kit.targets(doctoring, &self.content.numbers);
        let best_of = |set: &[Target]| match doctoring {
            Doctoring::Renumber => set
                .iter()
                .copied()
                .min_by_key(|it| (it.number, !it.to.unwrap_or(0))),
            Doctoring::Remove => set.first().copied(),
            Doctoring::Copy | Doctoring::Mark(_) => set.last().copied(),
        };
        all.chunk_by(|one, next| one.set == next.set)
            .filter_map(best_of)
            .collect()
    }

    fn trick_uses(&self, top: &Tabletop) -> Vec<HustleAction> {
        let pockets = (0..self.build.tricks.len()).map(TrickSource::Pocket);
        let mut uses = Vec::new();
        for trick in pockets.chain([TrickSource::Cheat]) {
            let Ok((_, abilities)) = self.trick(trick) else {
                continue;
            };
            if piece_change(abilities).is_some() {
                let pieces = (0..top.pieces.len()).map(Some);
                uses.extend(pieces.map(|piece| HustleAction::Use { trick, piece }));
            } else {
                uses.push(HustleAction::Use { trick, piece: None });
            }
        }
        uses
    }
}

/// The moves that bring new pieces. `scoring` are the choices that end the round.
fn draws(judge: &Judge, top: &Tabletop, scoring: &[Choice]) -> Vec<HustleAction> {
    let subsets = Places::subsets(top.pieces.len());
    match top.state {
        TableState::Dice { .. } => subsets.map(HustleAction::Redraw).collect(),
        TableState::Reels { .. } | TableState::Posts { .. } => Vec::new(),
        TableState::Spread => Places::pairs(top.pieces.len())
            .map(HustleAction::Posts)
            .collect(),
        TableState::Blackjack { .. } => {
            let nudges = judge.all_nudges(top, 1).into_iter();
            nudges
                .flat_map(|it| [HustleAction::Hit(it), HustleAction::Double(it)])
                .collect()
        }
        TableState::Hand => {
            let mut discards = Vec::new();
            for kept in scoring.iter().filter_map(|choice| choice.appraisal) {
                let rest = (0..top.pieces.len()).filter(|at| !kept.play.picks.has(*at));
                let discard = HustleAction::Redraw(rest.rev().take(MOST_CARDS).collect());
                if !discards.contains(&discard) {
                    discards.push(discard);
                }
            }
            discards
        }
    }
}
