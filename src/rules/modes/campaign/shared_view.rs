//! The campaign as the shared panels, the table screens and line mode see it.

use std::any::Any;
use std::sync::Arc;

use super::numbers::{TABLES, has_nudge, numbers};
use super::standing::Standing;
use super::terms::{HandFacts, RoundDetail, RoundOutcome};
use super::view::CampaignView;
use crate::rules::host::TableHost;
use crate::rules::nudge::Nudges;
use crate::rules::odds::PayTable;
use crate::rules::seen::{
    BetweenRounds, Heat, Hours, InForce, Instalment, MustStay, NudgeOdds, NudgePreview, OpenRound,
    Pawnshop, Prize, Prizes, Schedule, Seen, TableStatus,
};
use crate::rules::tables::blackjack::{BEST, BlackjackVariant, BlackjackView, Verdict, odds};
use crate::rules::tables::rolled::{Faces, RollReading, RolledGame, RolledLine};
use crate::rules::tables::wolnam::{WolnamLine, WolnamView};
use crate::rules::{Refusal, Table, Won};

impl Seen {
    /// The campaign's own view, for the code that belongs to it. `None` in any other mode.
    pub fn campaign(&self) -> Option<&CampaignView> {
        let in_force: &dyn Any = &*self.in_force;
        in_force.downcast_ref()
    }
}

/// Fills in what the campaign adds to `base`.
pub(super) fn show(standing: &Standing, host: &TableHost, base: Seen) -> Seen {
    let own = CampaignView::new(standing, host);
    let round = standing.wager.map(|wager| OpenRound {
        table: wager.table,
        stake: wager.stake,
    });
    let must_stay = match (round, standing.mornings.incident) {
        (Some(round), _) => Some(MustStay::AtTable(round.table)),
        (None, Some(_)) => Some(MustStay::ForChoice),
        (None, None) => None,
    };
    let instalments = numbers().periods.iter().map(|period| Instalment {
        day: period.last_day,
        mark: period.mark,
    });
    Seen {
        has_house_rules: true,
        tables: TABLES.to_vec(),
        schedule: Some(Schedule {
            today: standing.today.day,
            instalments: instalments.collect(),
        }),
        hours: Some(Hours {
            left: standing.today.hours,
            total: standing.rules().hours_in_day(),
        }),
        pawnshop: Some(Pawnshop {
            offers: standing.shop.shelf.len(),
            charms_held: standing.charms.len(),
            has_free_slot: standing.shop_terms().has_free_slot(),
        }),
        must_stay,
        round,
        table_view: host.view(&standing.charms.jokers()),
        between_rounds: BetweenRounds {
            wolnam: Some(own.wolnam.clone()),
            peeked: own.peeked,
            jokers: standing.charms.jokers(),
        },
        in_force: Arc::new(own),
        ..base
    }
}

impl InForce for CampaignView {
    fn status(&self, table: Table) -> Option<TableStatus> {
        let terms = self.at(table);
        let heat = has_nudge(table).then(|| Heat {
            now: terms.seat.heat,
            safe: terms.safe_pips(),
            most: numbers().heat.most,
            free_nudges: terms.free_nudges(),
        });
        Some(TableStatus {
            stakes: terms.stakes(),
            hours: numbers().table(table).hours,
            heat,
            streak: terms.streak_multiple(),
            barred_until: terms.seat.barred_until,
            rounds_left: terms.rounds_left(),
        })
    }

    fn charm_names(&self) -> Vec<&'static str> {
        let held = self.charms.iter().map(|held| held.charm.name());
        let offered = self.shop.shelf.iter().map(|offer| offer.charm.name());
        held.chain(offered).collect()
    }

    fn reading(&self, game: RolledGame, faces: Faces) -> RollReading {
        self.odds(game.table()).reader(game)(faces)
    }

    fn pay_table(&self, game: RolledGame, stake: Won) -> PayTable<RolledLine> {
        self.odds(game.table()).pay_table(game, stake)
    }

    fn net_of_faces(&self, game: RolledGame, faces: Faces, stake: Won) -> Won {
        self.at(game.table())
            .honest_net(stake, RoundOutcome::of_faces(game, faces, stake))
    }

    fn wolnam_pay_table(&self, _: &WolnamView, stake: Won) -> PayTable<WolnamLine> {
        CampaignView::wolnam_pay_table(self, stake)
    }

    fn net_of_verdict(&self, game: BlackjackVariant, verdict: Verdict, stake: Won) -> Won {
        // A natural is always a total of 21, which a charm may pay for.
        let detail = if verdict == Verdict::Natural {
            let natural = HandFacts {
                points: BEST,
                cards: 2,
            };
            RoundDetail::Blackjack {
                hands: [Some(natural), None],
                raised: false,
            }
        } else {
            RoundDetail::Plain
        };
        let net = verdict.net(stake);
        self.at(game.table())
            .honest_net(stake, RoundOutcome { net, detail })
    }

    fn advise(&self, round: &BlackjackView, cash: Won) -> odds::Advice {
        let Some(wager) = self.wager else {
            return odds::advise_round(round, cash);
        };
        let heat = self.seats.get(wager.table).heat;
        self.odds(Table::Blackjack).advise(round, cash, wager, heat)
    }

    fn extra_discards(&self) -> u8 {
        self.at(Table::Poker).extra_discards()
    }

    fn prizes(&self, table: Table, stake: Won, nudges: Nudges) -> Option<Prizes> {
        if nudges == Nudges::NONE {
            return prizes(&self.standing, table, stake);
        }
        let preview = self.preview(nudges).ok()?;
        prizes(&self.after(&preview), table, stake)
    }

    fn nudge_preview(&self, nudges: Nudges) -> Result<NudgePreview, Refusal> {
        let preview = self.preview(nudges)?;
        Ok(NudgePreview {
            table: preview.wager.table,
            nudge_target: preview.nudge_target,
            nudges: preview.nudges,
            heat: preview.heat_after,
            net: preview.payout.map(|payout| payout.net),
            crowd: preview.crowd,
            risk: preview.risk,
            is_pardoned: preview.penalty.pardon.is_some(),
            caught_net: preview.penalty.total(),
            barred_days: preview.penalty.barred_days,
        })
    }

    fn nudge_odds(&self, nudges: Nudges, cash: Won) -> Option<NudgeOdds> {
        let preview = self.preview(nudges).ok()?;
        self.odds(preview.wager.table).nudge_odds(&preview, cash)
    }
}

fn prizes(standing: &Standing, table: Table, stake: Won) -> Option<Prizes> {
    let terms = standing.at(table);
    let loss = terms.forfeit(stake);
    match table {
        Table::Poker => {
            let target = standing.today.period().poker_target;
            let wins = numbers().poker_prizes.iter().map(|prize| Prize {
                goal: prize.score(target),
                net: terms.prize(stake, prize.pays),
            });
            Some(Prizes {
                wins: wins.collect(),
                chosen: None,
                loss,
            })
        }
        Table::Marble => {
            let wins = numbers().rivals.iter().map(|rival| Prize {
                goal: rival.moves.into(),
                net: terms.prize(stake, rival.pays),
            });
            Some(Prizes {
                wins: wins.collect(),
                chosen: Some(standing.seats.rival),
                loss,
            })
        }
        Table::Chinchiro | Table::Slots | Table::Wolnam | Table::Blackjack | Table::Duel => None,
    }
}
