//! What is read rather than played: the rules, the prizes, and the sheet beside the stage.

use super::focus::Focus;
use super::playback::ScoringMoment;
use super::round::ShownRound;
use crate::rules::Table;
use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::nudge::Nudges;
use crate::rules::tables::poker::hand::{self, ChipsAndMult};
use crate::rules::tables::poker::ladder;
use crate::rules::tables::poker::score::{self, PlayContext};
use crate::rules::tables::poker::{Allowance, HAND, HandKind, HeldJoker, Joker, MOST_CARDS, SLOTS};
use crate::text::figures::grouped;
use crate::text::modes::mode_text;
use crate::text::{jokers, names};
use crate::ui::art::card;
use crate::ui::art::figures::points;
use crate::ui::prelude::*;
use crate::ui::screens::buy_in::{BuyIn, BuyInPhase};

pub fn help(scene: &Scene) -> Vec<Phrase> {
    let card = |rank, suit| Card { rank, suit };
    let cards = [
        card(Rank::KING, Suit::Spades),
        card(Rank::KING, Suit::Hearts),
        card(Rank::ACE, Suit::Clubs),
    ];
    let example = score::play(&cards, &PlayContext::default());
    let ace = hand::chips(Rank::ACE);
    let face = hand::chips(Rank::KING);
    let Allowance { plays, discards } = scene.seen.poker_allowance();
    let rounds = ladder::targets().len();
    let ladder = say!("poker-help-ladder", rounds = rounds, slots = SLOTS);
    let for_money = mode_text(&scene.seen).rounds_help(Table::Poker);
    let paragraphs = vec![
        say!("poker-help", plays = plays, discards = discards)
            .with("most", MOST_CARDS)
            .with("hand", HAND),
        say!("poker-help-score", ace = ace, face = face),
        say!("poker-help-example", face = face, score = example.score)
            .with("cards", cards.map(card::label).join(" "))
            .with("base", example.kind.base().chips)
            .with("mult", example.tally.mult.to_string()),
        for_money.unwrap_or(ladder),
        say!("poker-help-order"),
        say!("poker-help-arrows"),
    ];
    nudge::explained(paragraphs, Table::Poker, scene)
}

pub fn side_sheet(round: &ShownRound, buy_in: &BuyIn, scene: &Scene) -> Sheet {
    let view = &round.view;
    let round_number = view.ladder.as_ref().map(|ladder| ladder.round);
    let jokers = view.jokers.iter().flat_map(described);
    let offered = |joker: &Joker| described(&HeldJoker::new(*joker));
    match round.focus {
        Focus::Nudge(nudger) if nudger.is_moved() => {
            let empty = Sheet::new(say!("buy-in-terms"), Vec::new());
            let mut sheet = nudger.sheet(scene).unwrap_or(empty);
            let left = prizes(view.score, nudger.nudges, buy_in, scene);
            sheet.rows.extend(left);
            sheet
        }
        Focus::Offers(_) => {
            let mut rows = Vec::new();
            if let Some(&next) = round_number.and_then(|won| ladder::targets().get(won)) {
                rows.push(figure(say!("poker-next"), points(next, 9)));
            }
            rows.extend(round.offers().iter().flat_map(offered));
            Sheet::new(say!("poker-on-offer"), rows)
        }
        Focus::Swap { offer, .. } => {
            let rows = round.offers().get(offer).into_iter().flat_map(offered);
            Sheet::new(say!("poker-on-offer"), rows.collect())
        }
        Focus::Jokers(_) | Focus::Carrying { .. } => {
            Sheet::new(say!("poker-jokers"), jokers.collect())
        }
        _ if scene.has_money() && buy_in.phase == BuyInPhase::Playing => {
            let mut rows = prizes(view.score, Nudges::NONE, buy_in, scene);
            rows.extend([SheetRow::Gap, SheetRow::heading(say!("poker-kinds"))]);
            rows.extend(kinds(round, scene));
            Sheet::new(say!("buy-in-terms"), rows)
        }
        Focus::Hand | Focus::Buttons(_) | Focus::Deck | Focus::Nudge(_) => {
            let mut rows = kinds(round, scene);
            if !view.jokers.is_empty() {
                rows.push(SheetRow::Gap);
                rows.extend(jokers);
            }
            rows.extend(round_number.into_iter().flat_map(targets_from));
            Sheet::new(say!("poker-kinds"), rows)
        }
    }
}

/// Each score that pays after `nudges`, highest first, with the one reached so far marked.
pub fn prizes(score: u64, nudges: Nudges, buy_in: &BuyIn, scene: &Scene) -> Vec<SheetRow> {
    let Some(prizes) = buy_in.prizes(scene, nudges) else {
        return Vec::new();
    };
    let earned = prizes.wins.iter().rfind(|prize| score >= prize.goal);
    let mut rows = Vec::new();
    for prize in prizes.wins.iter().rev() {
        let goal = say!("poker-terms-score", score = grouped(prize.goal));
        let is_earned = buy_in.phase == BuyInPhase::Playing && earned == Some(prize);
        rows.push(SheetRow::new(goal, Value::Net(prize.net)).marked_if(is_earned));
    }
    let loss = Value::Net(prizes.loss);
    rows.push(SheetRow::new(say!("poker-terms-short"), loss));
    rows
}

fn figure(label: Phrase, figure: String) -> SheetRow {
    SheetRow::new(label, Value::Words(Phrase::verbatim(figure)))
}

fn described(held: &HeldJoker) -> [SheetRow; 2] {
    let name = SheetRow::heading(jokers::name(held.joker));
    [name, SheetRow::note(jokers::held(*held))]
}

/// What each kind of hand starts from, with the one being scored or chosen marked.
fn kinds(round: &ShownRound, scene: &Scene) -> Vec<SheetRow> {
    let marked = match ScoringMoment::now(scene) {
        Some(moment) => Some(moment.play.kind),
        None => round.preview(scene).map(|play| play.kind),
    };
    let row = |&kind: &HandKind| {
        let ChipsAndMult { chips, mult } = kind.base();
        figure(names::poker_hand(kind), format!("{chips}×{mult}")).marked_if(marked == Some(kind))
    };
    HandKind::ALL.iter().rev().map(row).collect()
}

/// Free play's targets, from that of round `now` on.
fn targets_from(now: usize) -> Vec<SheetRow> {
    let mut rows = vec![SheetRow::Gap, SheetRow::heading(say!("poker-ladder"))];
    for (round, &target) in (1..).zip(ladder::targets()).skip(now - 1) {
        let label = say!("poker-ladder-round", round = round);
        rows.push(figure(label, points(target, 9)).marked_if(round == now));
    }
    rows
}
