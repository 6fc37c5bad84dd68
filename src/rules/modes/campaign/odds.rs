//! Exact odds under all the rules in force, for a round played with no further nudge.

use std::collections::HashMap;

use super::{
    CampaignView, HandFacts, NudgeTarget, PayoutRules, Percent, Preview, RoundDetail, RoundOutcome,
    RuleCondition, Standing, Wager,
};
use crate::rules::cards::{Card, Rank};
use crate::rules::odds::PayTable;
use crate::rules::seen::NudgeOdds;
use crate::rules::tables::blackjack::odds::{Advice, dealer_ends, raises};
use crate::rules::tables::blackjack::{self, BEST, BlackjackPlay, HandTotal, Verdict};
use crate::rules::tables::rolled::{self, Face, Faces, RollReading, RolledGame, RolledLine};
use crate::rules::tables::wolnam;
use crate::rules::{Table, Won};

impl Standing {
    /// Every way that the next three faces can land, each with its weight.
    pub fn rolls(&self, game: RolledGame) -> impl Iterator<Item = (Faces, u64)> + use<> {
        let (weights, stuck) = (self.weights(game), self.stuck(game));
        game.rolls().map(move |faces| {
            let weight = |face: Face| u64::from(weights[usize::from(face.0 - 1)]);
            let first = stuck.map_or(weight(faces[0]), |stuck| u64::from(stuck == faces[0]));
            (faces, first * weight(faces[1]) * weight(faces[2]))
        })
    }

    /// Reads faces as the table does, except that a run which some rule names is a line of its own.
    pub fn reader(&self, game: RolledGame) -> impl Fn(Faces) -> RollReading + use<> {
        let runs = !self
            .clauses_where(|rule| {
                rule.at.covers(game.table()) && rule.when.contains(&RuleCondition::Run)
            })
            .is_empty();
        move |faces| match game.read(faces) {
            reading if runs && reading.line == RolledLine::Nothing && rolled::is_run(faces) => {
                RollReading {
                    line: RolledLine::Run,
                    ..reading
                }
            }
            reading => reading,
        }
    }

    /// For the open round at chinchiro or the slots as it was before it landed, or else for the
    /// next one.
    pub fn pay_table(&self, game: RolledGame, stake: Won) -> PayTable<RolledLine> {
        let (table, payout_rules) = (game.table(), self.payout_rules(game.table()));
        let (wager, heat) = (Wager::new(table, stake), self.seat(table).heat);
        let read = self.reader(game);
        PayTable::tally(self.rolls(game).map(|(faces, ways)| {
            (
                read(faces).line,
                ways,
                payout_rules.net(wager, heat, RoundOutcome::of_faces(game, faces, stake)),
            )
        }))
    }

    pub(super) fn wolnam_odds(
        &self,
        pair: [Card; 2],
        thirds: &[Card],
        stake: Won,
    ) -> PayTable<wolnam::WolnamLine> {
        let (pair, payout_rules) = (pair.map(|card| card.rank), self.payout_rules(Table::Wolnam));
        let (wager, heat) = (
            Wager::new(Table::Wolnam, stake),
            self.seat(Table::Wolnam).heat,
        );
        PayTable::tally(thirds.iter().map(|third| {
            let line = wolnam::WolnamLine::of(pair, third.rank);
            (
                line,
                1,
                payout_rules.net(
                    wager,
                    heat,
                    RoundOutcome {
                        net: line.net(stake),
                        detail: RoundDetail::gap(pair),
                    },
                ),
            )
        }))
    }

    /// The net of a round at `table` that by its own rules wins `pays` of `stake`: a blackjack
    /// hand, a poker prize or a Marble match. It counts the streak, the open round's nudges and
    /// every rule that does not ask about the cards.
    pub fn prize(&self, table: Table, stake: Won, pays: Percent) -> Won {
        self.plain_net(table, stake, stake.times(pays.into()))
    }

    /// The same for losing the stake. Negative.
    pub fn forfeit(&self, table: Table, stake: Won) -> Won {
        self.plain_net(table, stake, -stake)
    }

    fn plain_net(&self, table: Table, stake: Won, net: Won) -> Won {
        let wager = self
            .wager
            .filter(|wager| wager.table == table)
            .unwrap_or(Wager::new(table, stake));
        self.payout_rules(table).net(
            wager,
            self.seat(table).heat,
            RoundOutcome {
                net,
                detail: RoundDetail::Plain,
            },
        )
    }

    /// The net of a round at `table` that comes out so with no nudge.
    pub fn honest_net(&self, table: Table, stake: Won, outcome: RoundOutcome) -> Won {
        self.payout_rules(table)
            .net(Wager::new(table, stake), self.seat(table).heat, outcome)
    }

    /// `None` at poker, where skill decides and there is no mean.
    pub fn nudge_odds(&self, preview: &Preview, cash: Won) -> Option<NudgeOdds> {
        let unpunished = match &preview.nudge_target {
            NudgeTarget::Faces(..) | NudgeTarget::Wolnam { .. } => {
                preview.payout.as_ref()?.net.0 as f64
            }
            NudgeTarget::Blackjack(table) => {
                let advice = self.advise(table, cash, preview.wager, preview.heat_after);
                advice.best_mean()? * table.stake.0 as f64
            }
            NudgeTarget::Poker(_) => return None,
        };
        let risk = preview.punishment_risk().ratio().to_f64();
        let mean = (1.0 - risk) * unpunished + risk * preview.penalty.total().0 as f64;
        Some(NudgeOdds {
            unpunished: Won(unpunished.round() as i64),
            mean: Won(mean.round() as i64),
        })
    }

    /// As [`blackjack::odds::advise_round`], but with the streak, the crowd and every rule counted
    /// in each move's mean. Until the dealer has peeked, so is the chance that he has a natural,
    /// which any move comes too late for.
    ///
    /// `wager` and `heat` are the standing's own, or those of a [`Preview`] along with its table.
    pub fn advise(
        &self,
        table: &blackjack::BlackjackView,
        cash: Won,
        wager: Wager,
        heat: u8,
    ) -> Advice {
        let verdict = if table.has_natural() {
            Verdict::Push
        } else {
            Verdict::DealerNatural
        };
        let outcome = RoundOutcome {
            net: verdict.net(table.stake),
            detail: RoundDetail::of_hands(table),
        };
        let net = self
            .payout_rules(Table::Blackjack)
            .net(wager, heat, outcome);
        let against_natural = net.0 as f64 / table.stake.0.max(1) as f64;
        let chance = table.dealer_natural_chance();
        let mut advice = self.advise_after_peek(table, cash, wager, heat);
        for (_, mean) in &mut advice.moves {
            *mean = chance * against_natural + (1.0 - chance) * *mean;
        }
        advice
    }

    fn advise_after_peek(
        &self,
        table: &blackjack::BlackjackView,
        cash: Won,
        wager: Wager,
        heat: u8,
    ) -> Advice {
        let (Some(up), Some(hand)) = (table.dealer.first(), table.hand()) else {
            return Advice::default();
        };
        let counted = self
            .clauses()
            .flat_map(|clause| &clause.rule.when)
            .map(|when| match when {
                RuleCondition::Cards(least) => *least,
                _ => 0,
            });
        let mut solver = Solver {
            payout_rules: self.payout_rules(Table::Blackjack),
            wager,
            heat,
            ends: dealer_ends(up.rank).collect(),
            counted: counted.fold(3, u8::max),
            known: HashMap::new(),
        };
        let point = Point {
            done: table
                .hands
                .first()
                .filter(|_| table.active > 0)
                .map(|first| (facts(&first.cards), first.doubled)),
            total: hand.total(),
            cards: hand.cards.len() as u8,
            waiting: table
                .hands
                .get(table.active + 1)
                .and_then(|next| next.cards.first())
                .map(|card| card.rank),
            raises: raises(table.stake, cash) as u8,
        };
        if table.has_natural() {
            let net = Verdict::Natural.net(table.stake);
            let mean = solver.in_stakes(RoundOutcome {
                net,
                detail: RoundDetail::of_hands(table),
            });
            return Advice {
                moves: vec![(BlackjackPlay::Stand, mean)],
            };
        }
        if table.is_hand_over() {
            return Advice {
                moves: vec![(BlackjackPlay::Stand, solver.close(point, hand.doubled))],
            };
        }
        let first = hand.cards.first().map_or(Rank::ACE, |card| card.rank);
        let mean = |play| match play {
            BlackjackPlay::Split => solver.begin(
                first,
                Point {
                    waiting: Some(first),
                    raises: point.raises - 1,
                    ..point
                },
            ),
            _ => solver.play(point, play),
        };
        let legal: Vec<BlackjackPlay> = BlackjackPlay::ALL
            .into_iter()
            .filter(|play| table.offer(*play, cash).is_ok())
            .collect();
        Advice {
            moves: legal
                .iter()
                .copied()
                .zip(legal.iter().copied().map(mean))
                .collect(),
        }
    }
}

impl CampaignView {
    /// For the two cards on the table. With a peek there is one line left, and it is certain.
    pub fn wolnam_pay_table(&self, stake: Won) -> PayTable<wolnam::WolnamLine> {
        let thirds = self
            .peeked
            .as_ref()
            .map_or(&self.wolnam.unseen[..], std::slice::from_ref);
        self.wolnam.pair.map_or_else(
            || PayTable::tally([]),
            |pair| self.wolnam_odds(pair, thirds, stake),
        )
    }
}

fn facts(cards: &[Card]) -> HandFacts {
    HandFacts {
        points: HandTotal::of(cards).points(),
        cards: cards.len() as u8,
    }
}

impl RoundDetail {
    pub fn of_hands(table: &blackjack::BlackjackView) -> Self {
        let hands = [0, 1].map(|at| table.hands.get(at).map(|hand| facts(&hand.cards)));
        Self::Blackjack {
            hands,
            raised: table.staked() > table.stake,
        }
    }
}

/// A moment in a blackjack round, with only what its value depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Point {
    /// The first hand of a split, once it is over, and whether it was doubled.
    done: Option<(HandFacts, bool)>,
    total: HandTotal,
    cards: u8,
    /// The first card of a second hand still to play.
    waiting: Option<Rank>,
    /// Stakes that the cash could still add.
    raises: u8,
}

/// A round's net is multiplied as a whole, so the two hands of a split have to be solved together.
struct Solver {
    payout_rules: PayoutRules,
    wager: Wager,
    heat: u8,
    ends: Vec<(u8, f64)>,
    /// No rule tells a hand of this many cards from a longer one.
    counted: u8,
    /// With `None` for a hand still open, else whether it closed doubled.
    known: HashMap<(Point, Option<bool>), f64>,
}

impl Solver {
    fn in_stakes(&self, outcome: RoundOutcome) -> f64 {
        self.payout_rules.net(self.wager, self.heat, outcome).0 as f64
            / self.wager.stake.0.max(1) as f64
    }

    fn remember(&mut self, key: (Point, Option<bool>), work: impl FnOnce(&mut Self) -> f64) -> f64 {
        if let Some(mean) = self.known.get(&key) {
            return *mean;
        }
        let mean = work(self);
        self.known.insert(key, mean);
        mean
    }

    /// The mean over the next card.
    fn draw(&mut self, point: Point, then: impl Fn(&mut Self, Point) -> f64) -> f64 {
        let cards = (point.cards + 1).min(self.counted);
        let sum: f64 = Rank::all()
            .map(|rank| {
                then(
                    self,
                    Point {
                        total: point.total.plus(rank),
                        cards,
                        ..point
                    },
                )
            })
            .sum();
        sum / f64::from(Rank::KING.number())
    }

    fn play(&mut self, point: Point, play: BlackjackPlay) -> f64 {
        match play {
            BlackjackPlay::Hit => self.draw(point, Self::best),
            BlackjackPlay::Double => self.draw(
                Point {
                    raises: point.raises - 1,
                    ..point
                },
                |this, next| this.close(next, true),
            ),
            BlackjackPlay::Stand | BlackjackPlay::Split => self.close(point, false),
        }
    }

    fn best(&mut self, point: Point) -> f64 {
        let plays: &[BlackjackPlay] = match point {
            _ if point.total.points() >= BEST => &[BlackjackPlay::Stand],
            Point {
                cards: 2,
                raises: 1..,
                ..
            } => &[
                BlackjackPlay::Stand,
                BlackjackPlay::Hit,
                BlackjackPlay::Double,
            ],
            _ => &[BlackjackPlay::Stand, BlackjackPlay::Hit],
        };
        self.remember((point, None), |this| {
            plays
                .iter()
                .map(|play| this.play(point, *play))
                .fold(f64::MIN, f64::max)
        })
    }

    /// One hand of a split, from its first card.
    fn begin(&mut self, first: Rank, point: Point) -> f64 {
        let point = Point {
            total: HandTotal::default().plus(first),
            cards: 1,
            ..point
        };
        self.draw(point, |this, next| {
            if first == Rank::ACE {
                this.close(next, false)
            } else {
                this.best(next)
            }
        })
    }

    fn close(&mut self, point: Point, doubled: bool) -> f64 {
        let hand = (
            HandFacts {
                points: point.total.points().min(BEST + 1),
                cards: point.cards,
            },
            doubled,
        );
        self.remember((point, Some(doubled)), |this| {
            if let Some(first) = point.waiting {
                return this.begin(
                    first,
                    Point {
                        done: Some(hand),
                        waiting: None,
                        ..point
                    },
                );
            }
            let hands = [Some(hand), point.done];
            let raised = doubled || point.done.is_some();
            let detail = RoundDetail::Blackjack {
                hands: hands.map(|hand| hand.map(|(facts, _)| facts)),
                raised,
            };
            let net = |dealer, &(hand, doubled): &(HandFacts, bool)| {
                Verdict::between(hand.points, dealer)
                    .net(this.wager.stake * (1 + i64::from(doubled)))
            };
            let against = |dealer| RoundOutcome {
                net: hands.iter().flatten().map(|hand| net(dealer, hand)).sum(),
                detail,
            };
            this.ends
                .iter()
                .map(|(dealer, chance)| chance * this.in_stakes(against(*dealer)))
                .sum()
        })
    }
}
