//! What is read rather than played: the rules, the prizes, and the sheet beside the
//! stage.

use super::{Mode, Poker, table, tally};
use crate::rules::Table;
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::nudge::Nudges;
use crate::rules::tables::poker::score::{self, PlayContext};
use crate::rules::tables::poker::{
    Allowance, HAND, HandKind, HeldJoker, MOST_CARDS, SLOTS, hand, ladder,
};
use crate::text::figures::grouped;
use crate::text::modes::wording;
use crate::text::{Phrase, jokers as words, names, say};
use crate::ui::Scene;
use crate::ui::art::card;
use crate::ui::screens::buy_in::Phase;
use crate::ui::widgets::{Sheet, SheetRow, Value, nudge};

pub fn help(scene: &Scene) -> Vec<Phrase> {
    let cards = [
        (Rank::KING, Suit::Spades),
        (Rank::KING, Suit::Hearts),
        (Rank::ACE, Suit::Clubs),
    ];
    let cards = cards.map(|(rank, suit)| Card { rank, suit });
    let example = score::play(&cards, &PlayContext::default());
    let (ace, face) = (hand::chips(Rank::ACE), hand::chips(Rank::KING));
    let Allowance { plays, discards } = scene.seen.poker_allowance();
    let paragraphs = vec![
        say!(
            "poker-help",
            plays = plays,
            discards = discards,
            most = MOST_CARDS,
            hand = HAND
        ),
        say!("poker-help-score", ace = ace, face = face),
        say!(
            "poker-help-example",
            cards = cards.map(card::label).join(" "),
            base = example.kind.base().0,
            face = face
        )
        .with("mult", example.tally.mult.to_string())
        .with("score", example.score),
        wording(&scene.seen)
            .rounds_help(Table::Poker)
            .unwrap_or_else(|| {
                say!(
                    "poker-help-ladder",
                    rounds = ladder::targets().len(),
                    slots = SLOTS
                )
            }),
        say!("poker-help-order"),
        say!("poker-help-arrows"),
    ];
    nudge::explained(paragraphs, Table::Poker, scene)
}

fn described(held: HeldJoker) -> [SheetRow; 2] {
    [
        SheetRow::heading(words::name(held.joker)),
        SheetRow::note(words::held(held)),
    ]
}

impl Poker {
    pub(super) fn terms(&self, scene: &Scene) -> Sheet {
        Sheet {
            title: say!("buy-in-terms"),
            rows: self.prizes(scene, Nudges::NONE),
        }
    }

    /// Each score that pays after `nudges`, highest first, with the one reached so far marked.
    fn prizes(&self, scene: &Scene, nudges: Nudges) -> Vec<SheetRow> {
        let Some(prizes) = self.buy_in.prizes(scene, nudges) else {
            return Vec::new();
        };
        let earned = prizes
            .wins
            .iter()
            .rfind(|prize| self.round.score >= prize.goal);
        let is_playing = self.buy_in.phase == Phase::Playing;
        let wins = prizes.wins.iter().rev().map(|prize| SheetRow::Figure {
            label: say!("poker-terms-score", score = grouped(prize.goal)),
            value: Value::Net(prize.net),
            chance: None,
            marked: is_playing && earned == Some(prize),
        });
        let loss = SheetRow::new(say!("poker-terms-short"), Value::Net(prizes.loss));
        wins.chain([loss]).collect()
    }

    /// Free play's targets, from this round's on.
    fn climb(&self) -> Vec<SheetRow> {
        let Some(now) = self.round.ladder.as_ref().map(|ladder| ladder.round) else {
            return Vec::new();
        };
        let targets = (1..)
            .zip(ladder::targets())
            .skip(now - 1)
            .map(|(round, target)| SheetRow::Figure {
                label: say!("poker-ladder-round", round = round),
                value: Value::Words(Phrase::verbatim(tally::points(*target, 9))),
                chance: None,
                marked: round == now,
            });
        [SheetRow::Gap, SheetRow::heading(say!("poker-ladder"))]
            .into_iter()
            .chain(targets)
            .collect()
    }

    fn kinds(&self, scene: &Scene) -> impl Iterator<Item = SheetRow> {
        let shown = table::scoring(scene)
            .map(|(play, _)| play.kind)
            .or_else(|| Some(self.preview(scene)?.kind));
        HandKind::ALL.iter().rev().map(move |&kind| {
            let (chips, mult) = kind.base();
            let value = Value::Words(Phrase::verbatim(format!("{chips}×{mult}")));
            SheetRow::Figure {
                label: names::poker_hand(kind),
                value,
                chance: None,
                marked: shown == Some(kind),
            }
        })
    }

    pub(super) fn sheet(&self, scene: &Scene) -> Sheet {
        let jokers = self.round.jokers.iter().copied().flat_map(described);
        let (title, rows) = match self.mode {
            Mode::Nudge(nudger) if nudger.is_moved() => {
                let mut sheet = nudger.sheet(scene).unwrap_or_else(|| self.terms(scene));
                sheet.rows.extend(self.prizes(scene, nudger.nudges));
                return sheet;
            }
            Mode::Offers(_) => {
                let next = self
                    .round
                    .ladder
                    .as_ref()
                    .and_then(|ladder| ladder::targets().get(ladder.round));
                let next = next.map(|next| {
                    SheetRow::new(
                        say!("poker-next"),
                        Value::Words(Phrase::verbatim(tally::points(*next, 9))),
                    )
                });
                let offers = self
                    .offers()
                    .iter()
                    .copied()
                    .map(HeldJoker::new)
                    .flat_map(described);
                (
                    say!("poker-on-offer"),
                    next.into_iter().chain(offers).collect(),
                )
            }
            Mode::Swap { offer, .. } => {
                let offer = self.offers().get(offer).copied().map(HeldJoker::new);
                (
                    say!("poker-on-offer"),
                    offer.into_iter().flat_map(described).collect(),
                )
            }
            Mode::Jokers { .. } => (say!("poker-jokers"), jokers.collect()),
            _ if scene.has_money() && self.buy_in.phase == Phase::Playing => {
                let kinds = [SheetRow::Gap, SheetRow::heading(say!("poker-kinds"))]
                    .into_iter()
                    .chain(self.kinds(scene));
                (
                    say!("buy-in-terms"),
                    self.terms(scene).rows.into_iter().chain(kinds).collect(),
                )
            }
            _ => {
                let gap = (!self.round.jokers.is_empty()).then_some(SheetRow::Gap);
                (
                    say!("poker-kinds"),
                    self.kinds(scene)
                        .chain(gap)
                        .chain(jokers)
                        .chain(self.climb())
                        .collect(),
                )
            }
        };
        Sheet { title, rows }
    }
}
