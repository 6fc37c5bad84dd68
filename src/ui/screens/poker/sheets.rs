//! What is read rather than played: the rules, the campaign's terms, and the sheet beside the stage.

use super::{Mode, Poker, table, tally};
use crate::rules::Table;
use crate::rules::campaign::{PokerPrize, numbers};
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::tables::poker::score::{self, Context};
use crate::rules::tables::poker::{DISCARDS, HAND, Held, Kind, MOST_CARDS, PLAYS, SLOTS, hand, ladder};
use crate::text::figures::grouped;
use crate::text::{Phrase, jokers as words, names, say};
use crate::ui::Scene;
use crate::ui::art::card;
use crate::ui::screens::buy_in::Phase;
use crate::ui::widgets::{Row, Sheet, Value};

pub fn help(scene: &Scene) -> Vec<Phrase> {
    let cards = [(Rank::KING, Suit::Spades), (Rank::KING, Suit::Hearts), (Rank::ACE, Suit::Clubs)];
    let cards = cards.map(|(rank, suit)| Card { rank, suit });
    let example = score::play(&cards, &Context::default());
    let (ace, face) = (hand::chips(Rank::ACE), hand::chips(Rank::KING));
    vec![
        say!("poker-help", plays = PLAYS, discards = DISCARDS, most = MOST_CARDS, hand = HAND),
        say!("poker-help-score", ace = ace, face = face),
        say!("poker-help-example", cards = cards.map(card::label).join(" "), base = example.kind.base().0, face = face)
            .with("mult", example.tally.mult.to_string())
            .with("score", example.score),
        match scene.seen.campaign {
            Some(_) => say!("poker-help-campaign"),
            None => say!("poker-help-ladder", rounds = ladder::targets().len(), slots = SLOTS),
        },
        say!("poker-help-order"),
        say!("poker-help-arrows"),
    ]
}

fn described(held: Held) -> [Row; 2] {
    [Row::heading(words::name(held.joker)), Row::note(words::held(held))]
}

impl Poker {
    /// Each score that pays in the campaign, with the one reached so far marked.
    pub(super) fn terms(&self, scene: &Scene) -> Sheet {
        let mut rows = Vec::new();
        if let Some(campaign) = &scene.seen.campaign {
            let (target, stake) = (campaign.period().poker_target, self.buy_in.amount(scene));
            let earned = PokerPrize::earned(self.round.score, target).filter(|_| self.buy_in.phase == Phase::Playing);
            rows.extend(numbers().poker_prizes.iter().rev().map(|prize| Row::Figure {
                label: say!("poker-terms-score", score = grouped(prize.score(target))),
                value: Value::Net(campaign.prize(Table::Poker, stake, prize.pays)),
                chance: None,
                marked: earned == Some(*prize),
            }));
            rows.extend(self.buy_in.forfeit(scene, say!("poker-terms-short")));
        }
        Sheet { title: say!("buy-in-terms"), rows }
    }

    fn kinds(&self, scene: &Scene) -> impl Iterator<Item = Row> {
        let shown = table::scoring(scene).map(|(play, _)| play.kind).or_else(|| Some(self.preview(scene)?.kind));
        Kind::ALL.iter().rev().map(move |&kind| {
            let (chips, mult) = kind.base();
            let value = Value::Words(Phrase::verbatim(format!("{chips}×{mult}")));
            Row::Figure { label: names::poker_hand(kind), value, chance: None, marked: shown == Some(kind) }
        })
    }

    pub(super) fn sheet(&self, scene: &Scene) -> Sheet {
        let jokers = self.round.jokers.iter().copied().flat_map(described);
        let (title, rows) = match self.mode {
            Mode::Nudge(nudger) if nudger.is_moved() => {
                let mut sheet = nudger.sheet(scene).unwrap_or_else(|| self.terms(scene));
                sheet.rows.extend(self.terms(scene).rows);
                return sheet;
            }
            Mode::Offers(_) => {
                let next = self.round.ladder.as_ref().and_then(|ladder| ladder::targets().get(ladder.round));
                let next = next
                    .map(|next| Row::new(say!("poker-next"), Value::Words(Phrase::verbatim(tally::points(*next, 9)))));
                let offers = self.offers().iter().copied().map(Held::new).flat_map(described);
                (say!("poker-on-offer"), next.into_iter().chain(offers).collect())
            }
            Mode::Swap { offer, .. } => {
                let offer = self.offers().get(offer).copied().map(Held::new);
                (say!("poker-on-offer"), offer.into_iter().flat_map(described).collect())
            }
            Mode::Jokers { .. } => (say!("poker-jokers"), jokers.collect()),
            _ if scene.has_money() && self.buy_in.phase == Phase::Playing => {
                // A low panel has room for the hands, what the score has come to, and the prize after that.
                let mut others = self.terms(scene).rows;
                let reached = others.iter().position(|row| matches!(row, Row::Figure { marked: true, .. }));
                let reached = reached.unwrap_or(others.len().saturating_sub(1));
                let near = others.drain(reached.saturating_sub(1)..others.len().min(reached + 1)).collect::<Vec<_>>();
                let beyond = others.into_iter().take(reached.saturating_sub(1));
                (
                    say!("buy-in-terms"),
                    near.into_iter().chain(self.kinds(scene)).chain([Row::Gap]).chain(beyond).collect(),
                )
            }
            _ => {
                let gap = (!self.round.jokers.is_empty()).then_some(Row::Gap);
                (say!("poker-kinds"), self.kinds(scene).chain(gap).chain(jokers).collect())
            }
        };
        Sheet { title, rows }
    }
}
