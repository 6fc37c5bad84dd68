//! What each table may deal, and the best that a few nudges make of each deal.

use std::sync::OnceLock;

use crate::rules::cards::Rank;
use crate::rules::modes::campaign::{
    self, CampaignView, PayoutRules, PokerPrize, RoundDetail, RoundOutcome, RuleEffect, Standing,
    Wager,
};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::rolled::{Face, Faces, RolledGame, sorted};
use crate::rules::tables::wolnam::WolnamLine;
use crate::rules::{Table, Won};

/// Plans look at rounds of no nudge up to one less than this.
pub const DEPTH: usize = 5;
/// Large enough that no payout is noticeably cut.
const STAKE: Won = Won(10_000);

/// One deal, and for each number of nudges its net in stakes: as a multiple of a plain win, if it
/// is a win.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Deal {
    pub chance: f32,
    pub nets: [f32; DEPTH],
}

/// Reads outcomes as a [`Deal`] counts them.
struct Scale {
    payout_rules: PayoutRules,
    table: Table,
    /// A plain win, without a nudge and with one.
    plain: [f32; 2],
}

impl Scale {
    fn new(standing: &Standing, table: Table) -> Self {
        let mut scale = Self {
            payout_rules: standing.payout_rules(table),
            table,
            plain: [1.0; 2],
        };
        scale.plain = [0, 1].map(|nudges| {
            scale.paid(
                nudges,
                RoundOutcome {
                    net: STAKE,
                    detail: RoundDetail::Plain,
                },
            )
        });
        scale
    }

    fn paid(&self, nudges: u8, outcome: RoundOutcome) -> f32 {
        self.payout_rules
            .net(
                Wager {
                    nudges,
                    ..Wager::new(self.table, STAKE)
                },
                0,
                outcome,
            )
            .0 as f32
    }

    fn net(&self, nudged: bool, outcome: RoundOutcome) -> f32 {
        let paid = self.paid(nudged.into(), outcome);
        paid / if paid > 0.0 {
            self.plain[usize::from(nudged)]
        } else {
            STAKE.0 as f32
        }
    }
}

/// Adds a deal to a list, or its chance to one just like it.
fn gather(deals: &mut Vec<Deal>, deal: Deal) {
    match deals.iter_mut().find(|other| other.nets == deal.nets) {
        Some(other) => other.chance += deal.chance,
        None if deal.chance > 0.0 => deals.push(deal),
        None => {}
    }
}

/// How a piece can be moved at one table.
#[derive(Debug, Clone, Copy)]
pub struct Sleight {
    highest: u8,
    reach: u8,
    wraps: bool,
}

impl Sleight {
    pub fn at(standing: &Standing, table: Table) -> Self {
        let highest = RolledGame::at(table).map_or(Rank::KING.number(), RolledGame::sides);
        Self {
            highest,
            reach: standing.reach(table),
            wraps: standing.wraps(table),
        }
    }

    /// The shortest way from one face or rank to another.
    pub fn shift(self, from: u8, to: u8) -> i8 {
        let (straight, round) = (to as i8 - from as i8, self.highest as i8);
        if self.wraps && straight.abs() * 2 > round {
            straight - round * straight.signum()
        } else {
            straight
        }
    }

    pub fn cost(self, from: u8, to: u8) -> u8 {
        self.shift(from, to).unsigned_abs().div_ceil(self.reach)
    }

    /// The cheapest way to arrange `to` over `from`. Of equals, that with the highest first face,
    /// which may stick.
    fn arrange(self, from: Faces, [low, middle, high]: Faces) -> (u8, Faces) {
        let orders = [
            [high, middle, low],
            [high, low, middle],
            [middle, high, low],
            [middle, low, high],
            [low, high, middle],
            [low, middle, high],
        ];
        let costed = orders.map(|to| {
            (
                from.iter()
                    .zip(to)
                    .map(|(from, to)| self.cost(from.0, to.0))
                    .sum(),
                to,
            )
        });
        costed.into_iter().fold(
            costed[0],
            |best, order| if order.0 < best.0 { order } else { best },
        )
    }

    /// Each sorted roll of the game, with the cost of reaching each of the others.
    fn routes(self, game: RolledGame) -> &'static [(Faces, Vec<u8>)] {
        type Routes = OnceLock<Vec<(Faces, Vec<u8>)>>;
        static ROUTES: [[[Routes; 2]; 8]; 2] =
            [const { [const { [const { OnceLock::new() }; _] }; _] }; _];
        ROUTES[game as usize][usize::from(self.reach.min(self.highest))][usize::from(self.wraps)]
            .get_or_init(|| {
                let rolls: Vec<Faces> = game.rolls().filter(|faces| faces.is_sorted()).collect();
                rolls
                    .iter()
                    .map(|from| {
                        (
                            *from,
                            rolls.iter().map(|to| self.arrange(*from, *to).0).collect(),
                        )
                    })
                    .collect()
            })
    }
}

pub fn rolled(standing: &Standing, game: RolledGame) -> Vec<Deal> {
    let (scale, routes) = (
        Scale::new(standing, game.table()),
        Sleight::at(standing, game.table()).routes(game),
    );
    let outcome = |faces| RoundOutcome::of_faces(game, faces, STAKE);
    let nudged: Vec<f32> = routes
        .iter()
        .map(|(faces, _)| scale.net(true, outcome(*faces)))
        .collect();
    let place = |[low, middle, high]: Faces| {
        usize::from(low.0) << 6 | usize::from(middle.0) << 3 | usize::from(high.0)
    };
    let (mut ways, mut all) = ([0.0; 1 << 9], 0.0);
    for (faces, weight) in standing.rolls(game) {
        ways[place(sorted(faces))] += weight as f32;
        all += weight as f32;
    }
    let mut deals = Vec::with_capacity(routes.len());
    for (faces, costs) in routes.iter().filter(|(faces, _)| ways[place(*faces)] > 0.0) {
        let mut nets = [f32::MIN; DEPTH];
        for (cost, net) in costs.iter().zip(&nudged) {
            if let Some(best) = nets.get_mut(usize::from(*cost)) {
                *best = best.max(*net);
            }
        }
        nets[0] = scale.net(false, outcome(*faces));
        deals.push(Deal {
            chance: ways[place(*faces)] / all,
            nets: nets.map(|net| net.max(nets[0].min(-1.0))),
        });
    }
    deals
}

/// For each number of nudges, the way to spend them on these faces that pays best.
pub fn roll_candidates(standing: &Standing, game: RolledGame, faces: Faces) -> Vec<Nudges> {
    let (sleight, scale) = (
        Sleight::at(standing, game.table()),
        Scale::new(standing, game.table()),
    );
    let (routes, landed) = (sleight.routes(game), sorted(faces));
    let mut best = [None::<(f32, Faces)>; 2 * DEPTH];
    let costs = routes
        .iter()
        .find(|(from, _)| *from == landed)
        .map_or(&[][..], |(_, costs)| costs);
    for (cost, (to, _)) in costs.iter().zip(routes) {
        if let Some(best) = best.get_mut(usize::from(*cost)) {
            let net = scale.paid(*cost, RoundOutcome::of_faces(game, *to, STAKE));
            *best = best.filter(|(most, _)| *most > net).or(Some((net, *to)));
        }
    }
    let nudges = |(_, to): (f32, Faces)| {
        let moves = faces
            .into_iter()
            .zip(sleight.arrange(faces, to).1)
            .enumerate();
        moves.fold(Nudges::NONE, |nudges, (place, (Face(from), Face(to)))| {
            nudges.moved(place, sleight.shift(from, to))
        })
    };
    best.into_iter().flatten().map(nudges).collect()
}

/// Every rank that the one card lying there could be moved to.
pub fn card_candidates(
    standing: &Standing,
    table: Table,
    nudge_target: &NudgeTarget,
) -> Vec<Nudges> {
    let (sleight, from) = (
        Sleight::at(standing, table),
        nudge_target
            .cards()
            .first()
            .map_or(0, |card| card.rank.number()),
    );
    let near = Rank::all()
        .map(Rank::number)
        .filter(|to| usize::from(sleight.cost(from, *to)) < DEPTH);
    near.map(|to| Nudges::NONE.moved(0, sleight.shift(from, to)))
        .collect()
}

/// Adds the deals of one pair, whose third card is each rank with the chance given.
fn add_pair(
    deals: &mut Vec<Deal>,
    (scale, sleight): (&Scale, Sleight),
    pair: [Rank; 2],
    chance: impl Fn(Rank) -> f32,
) {
    let net = |nudged, net| {
        scale.net(
            nudged,
            RoundOutcome {
                net,
                detail: RoundDetail::gap(pair),
            },
        )
    };
    let (wins, losses) = (
        [net(false, STAKE), net(true, STAKE)],
        [net(false, -STAKE), net(true, -STAKE)],
    );
    let between = || Rank::all().filter(|rank| WolnamLine::of(pair, *rank) == WolnamLine::Between);
    for third in Rank::all() {
        let costs: u32 = between().fold(0, |costs, to| {
            costs | 1 << sleight.cost(third.number(), to.number())
        });
        let nets = std::array::from_fn(|nudges| {
            (if costs & 1 << nudges != 0 {
                wins
            } else {
                losses
            })[nudges.min(1)]
        });
        gather(
            deals,
            Deal {
                chance: chance(third),
                nets,
            },
        );
    }
}

/// For the two cards on the table.
pub fn wolnam_now(seen: &CampaignView) -> Vec<Deal> {
    let (table, mut deals) = (&seen.wolnam, Vec::new());
    let chance = |rank| match seen.peeked {
        Some(card) => f32::from(card.rank == rank),
        None => table.left(rank) as f32 / table.unseen.len() as f32,
    };
    if let Some(pair) = table.pair {
        let terms = (
            &Scale::new(seen, Table::Wolnam),
            Sleight::at(seen, Table::Wolnam),
        );
        add_pair(&mut deals, terms, pair.map(|card| card.rank), chance);
    }
    deals
}

/// For two cards not yet dealt. A gap of each width, placed off centre, stands for all of that
/// width.
pub fn wolnam_later(standing: &Standing) -> Vec<Deal> {
    let (ranks, mut deals) = (Rank::KING.number(), Vec::new());
    let terms = (
        &Scale::new(standing, Table::Wolnam),
        Sleight::at(standing, Table::Wolnam),
    );
    let pairs: u8 = (2..ranks).map(|span| ranks - span).sum();
    for span in 2..ranks {
        let low = 1 + (ranks - span) / 4;
        if let Some((low, high)) = Rank::new(low).zip(Rank::new(low + span)) {
            add_pair(&mut deals, terms, [low, high], |_| {
                f32::from(ranks - span) / f32::from(pairs) / f32::from(ranks)
            });
        }
    }
    deals
}

/// A rule of thumb: how often a hand wins as dealt, or is one, two or three ranks from winning.
pub fn blackjack(standing: &Standing) -> Vec<Deal> {
    const SAVED_BY: [(u8, f32); 5] = [(0, 0.46), (1, 0.13), (2, 0.09), (3, 0.05), (u8::MAX, 0.27)];
    // Points, cards and whether doubled, with the share of the wins that look like that.
    const WINS: [(u8, u8, bool, f32); 5] = [
        (20, 2, false, 0.36),
        (19, 3, false, 0.14),
        (21, 3, false, 0.2),
        (20, 4, false, 0.07),
        (20, 3, true, 0.23),
    ];
    let (scale, reach) = (
        Scale::new(standing, Table::Blackjack),
        standing.reach(Table::Blackjack),
    );
    let won = |(points, cards, raised, share): (u8, u8, bool, f32)| {
        let detail = RoundDetail::Blackjack {
            hands: [Some(campaign::HandFacts { points, cards }), None],
            raised,
        };
        share
            * scale.net(
                true,
                RoundOutcome {
                    net: STAKE * (1 + i64::from(raised)),
                    detail,
                },
            )
    };
    let win: f32 = WINS.into_iter().map(won).sum();
    let loss = 1.2
        * scale.net(
            false,
            RoundOutcome {
                net: -STAKE,
                detail: RoundDetail::Plain,
            },
        );
    let deal = |(ranks, chance): (u8, f32)| {
        let needed = usize::from(ranks.div_ceil(reach));
        // A winning hand can seldom be nudged and go on winning.
        Deal {
            chance,
            nets: std::array::from_fn(|nudges| {
                if (needed..=needed + 1).contains(&nudges) {
                    win
                } else {
                    loss
                }
            }),
        }
    };
    SAVED_BY.map(deal).to_vec()
}

/// A rule of thumb: scores spread about what the jokers should make, and each nudge adds a tenth.
pub fn poker(standing: &Standing, power: f64) -> Vec<Deal> {
    const LUCK: [f64; 7] = [0.6, 0.76, 0.88, 0.98, 1.08, 1.22, 1.45];
    let extra = |effect| {
        if let RuleEffect::Discards(more) = effect {
            0.07 * f64::from(more)
        } else {
            0.0
        }
    };
    let power = power
        * (1.0
            + standing
                .clauses()
                .map(|clause| extra(clause.rule.does))
                .sum::<f64>());
    let (target, mut deals) = (standing.period().poker_target, Vec::new());
    for luck in LUCK {
        let prize = |nudges| {
            PokerPrize::earned((power * luck * (1.0 + 0.1 * nudges as f64)) as u64, target)
        };
        let nets = std::array::from_fn(|nudges| {
            prize(nudges).map_or(-1.0, |prize| prize.pays.ratio().to_f64() as f32)
        });
        gather(
            &mut deals,
            Deal {
                chance: 1.0 / LUCK.len() as f32,
                nets,
            },
        );
    }
    deals
}
