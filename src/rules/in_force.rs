//! What a table pays and allows now, in any mode: its own figures, or those that the campaign's
//! rules make of them.

use super::modes::campaign::{HandFacts, RoundDetail, RoundOutcome};
use super::odds::PayTable;
use super::tables::blackjack::{self, BEST, BlackjackVariant, Verdict, odds};
use super::tables::poker::Allowance;
use super::tables::rolled::{Faces, RolledGame, RolledLine};
use super::{Seen, Table, Won};

impl Seen {
    /// With no nudge.
    pub fn pay_table(&self, game: RolledGame, stake: Won) -> PayTable<RolledLine> {
        match &self.campaign {
            Some(campaign) => campaign.pay_table(game, stake),
            None => game.pay_table(stake),
        }
    }

    /// The net of landing `faces` and leaving them as they lie.
    pub fn net_of_faces(&self, game: RolledGame, faces: Faces, stake: Won) -> Won {
        self.honest_net(
            game.table(),
            stake,
            RoundOutcome::of_faces(game, faces, stake),
        )
    }

    /// The net of an ordinary hand with this verdict. A natural is always a total of 21, which a
    /// charm may pay for.
    pub fn net_of_verdict(&self, game: BlackjackVariant, verdict: Verdict, stake: Won) -> Won {
        let detail = if verdict == Verdict::Natural {
            RoundDetail::Blackjack {
                hands: [
                    Some(HandFacts {
                        points: BEST,
                        cards: 2,
                    }),
                    None,
                ],
                raised: false,
            }
        } else {
            RoundDetail::Plain
        };
        self.honest_net(
            game.table(),
            stake,
            RoundOutcome {
                net: verdict.net(stake),
                detail,
            },
        )
    }

    /// The mean net of `round` after each legal move, with no further nudge.
    pub fn advise(&self, round: &blackjack::BlackjackView) -> odds::Advice {
        let cash = self.purse.cash;
        if let Some(campaign) = &self.campaign
            && let Some(wager) = campaign.wager
        {
            return campaign.advise(round, cash, wager, campaign.seat(wager.table).heat);
        }
        odds::advise_round(round, cash)
    }

    /// With the jokers and charms held.
    pub fn poker_allowance(&self) -> Allowance {
        match (&self.campaign, self.poker()) {
            (Some(campaign), _) => campaign.poker_allowance(),
            (None, Some(round)) => Allowance::new(&round.jokers, 0),
            (None, None) => Allowance::new(&[], 0),
        }
    }

    fn honest_net(&self, table: Table, stake: Won, outcome: RoundOutcome) -> Won {
        match &self.campaign {
            Some(campaign) => campaign.honest_net(table, stake, outcome),
            None => outcome.net,
        }
    }
}
