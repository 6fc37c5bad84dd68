//! Plays out a round that has been staked.

use super::nudge_costs::NudgeCosts;
use super::outlook::Outlook;
use super::{Expert, blackjack, deals, poker};
use crate::rules::modes::campaign::CampaignView;
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::marble::MarbleView;
use crate::rules::tables::marble::solution::Solution;
use crate::rules::{Action, Table};
use crate::sim::best::Best;
use crate::sim::strategy::BotView;

impl Expert {
    pub(super) fn in_round(
        &self,
        view: &BotView,
        seen: &CampaignView,
        table: Table,
    ) -> Option<Action> {
        let outlook = self.outlook(table);
        match table {
            Table::Chinchiro | Table::Slots | Table::Wolnam => {
                best_nudges(seen, outlook?).map(Action::Confirm)
            }
            Table::Blackjack => {
                blackjack::act(seen, outlook?, view.seen.blackjack()?, view.seen.purse.cash)
            }
            Table::Poker => poker::act(seen, outlook?, view.seen.poker()?, self.poker_score),
            Table::Marble => best_marble_move(view.seen.marble()?),
            Table::Duel => None,
        }
    }
}

/// For a round that one confirmation settles.
fn best_nudges(seen: &CampaignView, outlook: &Outlook) -> Option<Nudges> {
    let mut candidates = vec![Nudges::NONE];
    candidates.extend(match seen.nudge_target.as_ref()? {
        NudgeTarget::Faces(game, faces) => deals::roll_candidates(seen, *game, *faces),
        NudgeTarget::Wolnam { third, .. } => {
            NudgeCosts::at(seen, Table::Wolnam).card_candidates(third.rank)
        }
        NudgeTarget::Blackjack(_) | NudgeTarget::Poker(_) => return None,
    });
    let mut best = Best::new();
    for nudges in candidates {
        if let Ok(preview) = seen.preview(nudges)
            && let Some(worth) = outlook.of_preview(seen, &preview)
        {
            best.consider(worth, nudges);
        }
    }
    best.choice()
}

fn best_marble_move(game: &MarbleView) -> Option<Action> {
    let landings = game.landings.iter();
    let best = landings.max_by_key(|landing| Solution::get().of_move(landing).merit())?;
    Some(Action::Move(best.steps))
}
