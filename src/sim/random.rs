//! The bot that makes any legal move.

use super::{Player, Sight};
use crate::rules::generator::Generator;
use crate::rules::modes::campaign::CampaignView;
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::marble::STEPS;
use crate::rules::tables::poker::{MOST_CARDS, PokerAction, PokerVerb, PokerView};
use crate::rules::{Action, Limits, Seed, TableView, Verb, Won};

pub struct Random(Generator);

impl Random {
    pub fn new(seed: Seed) -> Self {
        // None of the run's own streams, which it must not be able to foresee.
        Self(Generator::new(seed.0, u64::MAX))
    }

    fn amount(&mut self, Limits { least, most }: Limits) -> Won {
        least + Won(self.0.below_u64(most.0.abs_diff(least.0) + 1) as i64)
    }

    /// One legal step, or none where that is allowed.
    fn nudges(&mut self, campaign: &CampaignView) -> Option<Nudges> {
        let nudge_target = campaign.nudge_target.as_ref()?;
        let steps = (0..nudge_target.pieces().len())
            .flat_map(|place| [1, -1].map(|by| Nudges::NONE.moved(place, by)));
        let still = (!matches!(nudge_target, NudgeTarget::Poker(_))).then_some(Nudges::NONE);
        let legal: Vec<Nudges> = steps
            .filter(|step| campaign.preview(*step).is_ok())
            .chain(still)
            .collect();
        self.0.choose(&legal)
    }

    fn poker(&mut self, verb: PokerVerb, table: &PokerView) -> PokerAction {
        let mut cards = table.hand.clone();
        self.0.shuffle(&mut cards);
        cards.truncate(1 + self.0.index(MOST_CARDS));
        let (held, offers) = (
            table.jokers.len(),
            table
                .ladder
                .as_ref()
                .map_or(0, |ladder| ladder.offers.len()),
        );
        match verb {
            PokerVerb::Play => PokerAction::Play(cards),
            PokerVerb::Discard => PokerAction::Discard(cards),
            PokerVerb::Pick => PokerAction::Pick {
                offer: self.0.index(offers),
                replace: None,
            },
            PokerVerb::Skip => PokerAction::Skip,
            PokerVerb::Reorder => PokerAction::Reorder {
                from: self.0.index(held),
                to: self.0.index(held),
            },
        }
    }
}

impl Player for Random {
    fn act(&mut self, sight: &Sight) -> Option<Action> {
        let (offer, campaign) = (self.0.choose(&sight.moves())?, sight.seen.campaign());
        let amount = offer.limits.map(|limits| self.amount(limits));
        Some(match (offer.verb, &sight.seen.table_view) {
            (Verb::Yes | Verb::No, _) => Action::Yes,
            (Verb::Bet(table), _) => Action::Bet(table, amount?),
            (Verb::Borrow, _) => Action::Borrow(amount?),
            (Verb::Repay, _) => Action::Repay(amount?),
            (Verb::Ticket, _) => Action::Ticket(None),
            (Verb::Claim, _) => Action::Claim,
            (Verb::Sleep, _) => Action::Sleep,
            (Verb::Leave, _) => Action::Leave,
            (Verb::Move, _) => Action::Move(self.0.choose(&STEPS)?),
            (Verb::Blackjack(play), _) => Action::Blackjack(play),
            (Verb::Poker(verb), Some(TableView::Poker(table))) => {
                Action::Poker(self.poker(verb, table))
            }
            (Verb::Poker(_), _) => return None,
            (Verb::Confirm, _) => Action::Confirm(self.nudges(campaign?)?),
            (Verb::Choose(at), _) => Action::Choose(at),
            (Verb::Buy(at), _) => Action::Buy(at),
            (Verb::Sell(slot), _) => Action::Sell(slot),
            (Verb::Reroll, _) => Action::Reroll,
            (Verb::Reorder, _) => {
                let held = campaign?.charms.len();
                Action::Reorder {
                    from: self.0.index(held),
                    to: self.0.index(held),
                }
            }
        })
    }
}
