//! The bot that makes any legal move.

use super::strategy::{BotView, Strategy};
use crate::rules::generator::Generator;
use crate::rules::modes::campaign::CampaignView;
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::marble::STEPS;
use crate::rules::tables::poker::{MOST_CARDS, PokerAction, PokerVerb, PokerView};
use crate::rules::{Action, Limits, Seed, TableView, Verb, Won};

pub struct Random {
    generator: Generator,
}

impl Random {
    pub fn new(seed: Seed) -> Self {
        // A stream that the run does not use, so that the bot cannot foresee the run's draws.
        Self {
            generator: Generator::new(seed.0, u64::MAX),
        }
    }

    fn amount(&mut self, limits: Limits) -> Won {
        let choices = limits.most.0.abs_diff(limits.least.0) + 1;
        limits.least + Won(self.generator.below_u64(choices) as i64)
    }

    /// One legal step, or none where that is allowed.
    fn nudges(&mut self, campaign: &CampaignView) -> Option<Nudges> {
        let nudge_target = campaign.nudge_target.as_ref()?;
        let mut legal = Vec::new();
        for place in 0..nudge_target.pieces().len() {
            for by in [1, -1] {
                let step = Nudges::NONE.moved(place, by);
                if campaign.preview(step).is_ok() {
                    legal.push(step);
                }
            }
        }
        if !matches!(nudge_target, NudgeTarget::Poker(_)) {
            legal.push(Nudges::NONE);
        }
        self.generator.choose(&legal)
    }

    fn poker(&mut self, verb: PokerVerb, table: &PokerView) -> PokerAction {
        let mut cards = table.hand.clone();
        self.generator.shuffle(&mut cards);
        cards.truncate(1 + self.generator.index(MOST_CARDS));
        let held = table.jokers.len();
        let offers = table
            .ladder
            .as_ref()
            .map_or(0, |ladder| ladder.offers.len());
        match verb {
            PokerVerb::Play => PokerAction::Play(cards),
            PokerVerb::Discard => PokerAction::Discard(cards),
            PokerVerb::Pick => PokerAction::Pick {
                offer: self.generator.index(offers),
                replace: None,
            },
            PokerVerb::Skip => PokerAction::Skip,
            PokerVerb::Reorder => PokerAction::Reorder {
                from: self.generator.index(held),
                to: self.generator.index(held),
            },
        }
    }
}

impl Strategy for Random {
    fn act(&mut self, view: &BotView) -> Option<Action> {
        if let Some(hustle) = view.seen.hustle() {
            let choice = self.generator.choose(&hustle.choices())?;
            return Some(Action::Hustle(choice.action));
        }
        let offer = self.generator.choose(&view.moves())?;
        let campaign = view.seen.campaign();
        let amount = offer.limits.map(|limits| self.amount(limits));
        Some(match (offer.verb, &view.seen.table_view) {
            (Verb::Yes | Verb::No, _) => Action::Yes,
            (Verb::Bet(table), _) => Action::Bet(table, amount?),
            (Verb::Borrow, _) => Action::Borrow(amount?),
            (Verb::Repay, _) => Action::Repay(amount?),
            (Verb::Ticket, _) => Action::Ticket(None),
            (Verb::Claim, _) => Action::Claim,
            (Verb::Sleep, _) => Action::Sleep,
            (Verb::Leave, _) => Action::Leave,
            (Verb::Move, _) => Action::Move(self.generator.choose(&STEPS)?),
            (Verb::Blackjack(play), _) => Action::Blackjack(play),
            (Verb::Poker(verb), Some(TableView::Poker(table))) => {
                Action::Poker(self.poker(verb, table))
            }
            (Verb::Poker(_) | Verb::Hustle(_), _) => return None,
            (Verb::Confirm, _) => Action::Confirm(self.nudges(campaign?)?),
            (Verb::Choose(at), _) => Action::Choose(at),
            (Verb::Buy(at), _) => Action::Buy(at),
            (Verb::Sell(slot), _) => Action::Sell(slot),
            (Verb::Reroll, _) => Action::Reroll,
            (Verb::Reorder, _) => {
                let held = campaign?.charms.len();
                Action::Reorder {
                    from: self.generator.index(held),
                    to: self.generator.index(held),
                }
            }
        })
    }
}
