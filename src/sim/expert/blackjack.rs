//! Blackjack with a streak to win and a nudge to fall back on.

use std::sync::LazyLock;

use super::best_of;
use super::deals::{DEPTH, Sleight};
use super::outlook::Outlook;
use crate::rules::cards::Rank;
use crate::rules::modes::campaign::{
    HandFacts, PayoutRules, RoundDetail, RoundOutcome, Standing, Wager,
};
use crate::rules::nudge::Nudges;
use crate::rules::tables::blackjack::odds::{advise, dealer_ends};
use crate::rules::tables::blackjack::{BEST, BlackjackPlay, BlackjackView, HandTotal, Verdict};
use crate::rules::{Action, Table, Won};

const RANKS: f32 = Rank::KING.number() as f32;

/// The chances of winning and of losing.
type Chances = [f32; 2];
/// For each number of points, hard and soft. The last is a bust.
type ByTotal = [[Chances; 2]; BEST as usize + 2];

fn look_up(chart: &ByTotal, total: HandTotal) -> Chances {
    chart[usize::from(total.points().min(BEST + 1))][usize::from(total.is_soft())]
}

/// For each card that the dealer may show: standing, and the better of hitting and standing.
static CHARTS: LazyLock<Vec<[ByTotal; 2]>> = LazyLock::new(|| Rank::all().map(charts).collect());

fn charts(up: Rank) -> [ByTotal; 2] {
    let standing: ByTotal = std::array::from_fn(|points| {
        let chance = |sign| {
            let ends = dealer_ends(up).filter(|(dealer, _)| {
                Verdict::between(points as u8, *dealer).net(Won(1)) == Won(sign)
            });
            ends.map(|(_, chance)| chance as f32).sum()
        };
        [[chance(1), chance(-1)]; 2]
    });
    let mut playing = standing;
    let pairs = Rank::all().flat_map(|first| {
        Rank::all().map(move |second| HandTotal::default().plus(first).plus(second))
    });
    let mut totals: Vec<HandTotal> = pairs.filter(|total| total.points() < BEST).collect();
    // A card only ever raises the total that counts each ace as 1, except that a soft hand may turn
    // hard.
    totals.sort_by_key(|total| {
        std::cmp::Reverse((
            !total.is_soft() && total.points() > 10,
            total.is_soft(),
            total.points(),
        ))
    });
    for total in totals {
        let next = |side: usize| {
            Rank::all()
                .map(|rank| look_up(&playing, total.plus(rank))[side])
                .sum::<f32>()
                / RANKS
        };
        let (hit, stand) = ([next(0), next(1)], look_up(&standing, total));
        if hit[0] - hit[1] > stand[0] - stand[1] {
            playing[usize::from(total.points())][usize::from(total.is_soft())] = hit;
        }
    }
    [standing, playing]
}

/// The hand being played, as it is or might be.
#[derive(Clone, Copy)]
struct Holding {
    total: HandTotal,
    cards: u8,
    doubled: bool,
    /// Whether it takes no more cards.
    closed: bool,
}

struct Judge<'a> {
    standing: &'a Standing,
    outlook: &'a Outlook,
    table: &'a BlackjackView,
    payout_rules: PayoutRules,
    wager: Wager,
    sleight: Sleight,
    free: u8,
    charts: &'a [ByTotal; 2],
}

impl Judge<'_> {
    /// The worth of a holding reached with `nudges` more nudges. The other hand of a split is taken
    /// to go the same way.
    fn worth(&self, holding: Holding, nudges: u8) -> Option<f32> {
        let Holding {
            total,
            cards,
            doubled,
            closed,
        } = holding;
        let heat = self.standing.seat(Table::Blackjack).heat + nudges.saturating_sub(self.free);
        let natural = cards == 2 && total.points() == BEST && !self.table.is_split();
        let [win, lose] = if natural {
            [1.0, 0.0]
        } else {
            look_up(&self.charts[usize::from(!closed)], total)
        };
        let stake = self.wager.stake * (1 + i64::from(doubled));
        let hands = [
            Some(HandFacts {
                points: total.points(),
                cards,
            }),
            None,
        ];
        let detail = RoundDetail::Blackjack {
            hands,
            raised: doubled || self.table.is_split(),
        };
        let wager = Wager {
            nudges: self.wager.nudges + nudges,
            ..self.wager
        };
        let end = |net: Won| {
            self.payout_rules
                .net(wager, heat, RoundOutcome { net, detail })
                .0 as f32
                + self.outlook.then(self.standing, heat, net > Won::ZERO)
        };
        let (won, lost) = (
            end(if natural {
                Verdict::Natural.net(stake)
            } else {
                stake
            }),
            end(-stake),
        );
        let pushed = f32::midpoint(
            self.outlook.then(self.standing, heat, true),
            self.outlook.then(self.standing, heat, false),
        );
        let unseen = win * won + lose * lost + (1.0 - win - lose) * pushed;
        if nudges == 0 {
            Some(unseen)
        } else {
            self.outlook.risked(heat, self.wager.stake, unseen)
        }
    }

    /// The best rank to make of a card of rank `dealt` that comes on top of `before`, and its
    /// worth.
    fn best_rank(&self, before: Holding, dealt: Rank) -> Option<(f32, Rank)> {
        let worth = |rank: Rank| {
            let nudges = self.sleight.cost(dealt.number(), rank.number());
            let holding = Holding {
                total: before.total.plus(rank),
                cards: before.cards + 1,
                ..before
            };
            let hopeless =
                nudges > 0 && holding.total.is_bust() || usize::from(nudges) >= DEPTH - 1;
            if hopeless {
                None
            } else {
                Some((self.worth(holding, nudges)?, rank))
            }
        };
        best_of(
            worth(dealt)
                .into_iter()
                .chain(Rank::all().filter(|rank| *rank != dealt).filter_map(worth)),
        )
    }

    fn draw(&self, before: Holding) -> f32 {
        Rank::all()
            .filter_map(|dealt| self.best_rank(before, dealt))
            .map(|(worth, _)| worth)
            .sum::<f32>()
            / RANKS
    }
}

pub fn act(
    standing: &Standing,
    outlook: &Outlook,
    table: &BlackjackView,
    cash: Won,
) -> Option<Action> {
    let (held, up) = (table.hand()?, table.dealer.first()?);
    let judge = Judge {
        standing,
        outlook,
        table,
        payout_rules: standing.payout_rules(Table::Blackjack),
        wager: standing.wager?,
        sleight: Sleight::at(standing, Table::Blackjack),
        free: standing.free_nudges(Table::Blackjack),
        charts: &CHARTS[usize::from(up.rank.number() - 1)],
    };
    let now = Holding {
        total: held.total(),
        cards: held.cards.len() as u8,
        doubled: held.doubled,
        closed: held.doubled,
    };
    if let Some((last, earlier)) = held.cards.split_last().filter(|_| table.fresh) {
        let (_, rank) = judge.best_rank(
            Holding {
                total: HandTotal::of(earlier),
                cards: now.cards - 1,
                ..now
            },
            last.rank,
        )?;
        return Some(Action::Confirm(
            Nudges::NONE.moved(0, judge.sleight.shift(last.rank.number(), rank.number())),
        ));
    }
    if held.is_pair() && advise(table, cash).best() == Some(BlackjackPlay::Split) {
        return Some(Action::Blackjack(BlackjackPlay::Split));
    }
    let worth = |play| match play {
        BlackjackPlay::Stand => judge.worth(
            Holding {
                closed: true,
                ..now
            },
            0,
        ),
        _ if now.total.points() > 18 || table.offer(play, cash).is_err() => None,
        BlackjackPlay::Hit => Some(judge.draw(now)),
        BlackjackPlay::Double => Some(judge.draw(Holding {
            doubled: true,
            closed: true,
            ..now
        })),
        BlackjackPlay::Split => None,
    };
    best_of(
        BlackjackPlay::ALL
            .into_iter()
            .filter_map(|play| Some((worth(play)?, play))),
    )
    .map(|(_, play)| Action::Blackjack(play))
}
