//! The rules of the town's places, in prose. Every figure comes from the rules, as they are in
//! force.

use super::figures::EXAMPLE_STAKE;
use super::modes::mode_text;
use super::terms::Clause;
use super::{Arg, Phrase, names, say};
use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::{self, BlackjackVariant, Verdict};
use crate::rules::tables::rolled::{Face, Faces, RolledGame};
use crate::rules::tables::wolnam::{self, WolnamView};
use crate::rules::{Day, Seen, Table, Won, bank, lottery};

/// [`EXAMPLE_STAKE`], or the nearest that `table` takes.
pub fn example_stake(seen: &Seen, table: Table) -> Won {
    match seen.in_force.status(table) {
        Some(status) => status.stakes.clamp(EXAMPLE_STAKE),
        None => EXAMPLE_STAKE,
    }
}

pub fn rolled(game: RolledGame, seen: &Seen) -> Vec<Phrase> {
    let stake = example_stake(seen, game.table());
    let pays = seen.in_force.pay_table(game, stake);
    let rules = match game {
        RolledGame::Chinchiro => say!("help-chinchiro"),
        RolledGame::Slots => say!("help-slots"),
    };
    let rolls = match game {
        RolledGame::Chinchiro => [[4, 4, 4], [3, 3, 5], [1, 2, 6]],
        RolledGame::Slots => [[5, 5, 5], [2, 6, 2], [1, 4, 7]],
    };
    let [first, second, third] = rolls.map(|roll| example_roll(game, roll.map(Face), stake, seen));
    vec![
        rules,
        say!(
            "help-examples",
            stake = stake,
            first = first,
            second = second,
            third = third
        ),
        say!(
            "help-edge",
            stake = stake,
            mean = Arg::Net(pays.forecast().mean),
            worst = pays.worst()
        ),
        say!("help-amounts"),
    ]
}

/// What `faces` are called, and what they come to for `stake`.
fn example_roll(game: RolledGame, faces: Faces, stake: Won, seen: &Seen) -> Phrase {
    let shown = faces.map(|face| face.0.to_string()).join("-");
    let called = names::reading(game, seen.in_force.reading(game, faces));
    let net = seen.in_force.net_of_faces(game, faces, stake);
    say!("help-roll", shown = shown, called = called, net = net)
}

/// The rules that are told before the loan is taken, if the mode has any.
pub fn terms(seen: &Seen) -> impl Iterator<Item = Phrase> {
    mode_text(seen).terms().into_iter().map(Clause::whole)
}

pub fn town(seen: &Seen) -> Vec<Phrase> {
    mode_text(seen).town_help().unwrap_or_else(|| {
        vec![
            say!("help-town", days = Day::LAST),
            say!("help-town-endings"),
        ]
    })
}

pub fn ending(seen: &Seen) -> Vec<Phrase> {
    let mut paragraphs = vec![say!("help-ending")];
    paragraphs.extend(mode_text(seen).ending_help());
    paragraphs
}

pub fn lottery() -> Vec<Phrase> {
    vec![
        say!(
            "help-lottery",
            picks = lottery::PICKS,
            highest = lottery::HIGHEST,
            price = lottery::PRICE,
            most = lottery::MOST_TICKETS
        ),
        say!("help-lottery-claim", days = lottery::DAYS_GOOD),
        say!(
            "help-lottery-example",
            prize = lottery::Matches(3).prize(),
            mean = lottery::pay_table().forecast().mean
        ),
    ]
}

pub fn bank(seen: &Seen) -> Vec<Phrase> {
    let mut paragraphs = vec![say!("help-bank", least = bank::LEAST_LOAN)];
    paragraphs.extend(mode_text(seen).bank_help());
    paragraphs.push(say!("help-amounts"));
    paragraphs
}

pub fn wolnam(seen: &Seen) -> Vec<Phrase> {
    let [four, jack] = [4, 11].map(|number| Rank::new(number).unwrap_or(Rank::ACE));
    let deck = mode_text(seen)
        .rounds_help(Table::Wolnam)
        .unwrap_or_else(|| say!("help-wolnam-deck"));
    vec![
        say!("help-wolnam"),
        say!(
            "help-wolnam-example",
            chance = WolnamView::opening([four, jack]).chance()
        ),
        deck.with("least", wolnam::LEAST_STAKE)
            .with("rounds", wolnam::ROUNDS),
        say!("help-amounts"),
    ]
}

pub fn blackjack(game: BlackjackVariant, seen: &Seen) -> Vec<Phrase> {
    let stake = example_stake(seen, game.table());
    let net = |verdict| Arg::Net(seen.in_force.net_of_verdict(game, verdict, stake));
    let house = match game {
        BlackjackVariant::Casino => {
            say!("help-blackjack-casino", stands = blackjack::DEALER_STANDS)
        }
        BlackjackVariant::Duel => say!("help-blackjack-duel"),
    };
    let mut paragraphs = vec![
        say!("help-blackjack", best = blackjack::BEST),
        house,
        say!(
            "help-blackjack-example",
            stake = stake,
            win = net(Verdict::Win)
        ),
    ];
    if game == BlackjackVariant::Casino {
        paragraphs.push(say!(
            "help-blackjack-natural",
            natural = net(Verdict::Natural)
        ));
    }
    if let Some(rounds) = mode_text(seen).rounds_help(game.table()) {
        paragraphs.push(rounds);
    } else {
        let mean = blackjack::odds::in_won(blackjack::odds::mean_per_won(game), stake);
        paragraphs.push(say!("help-blackjack-edge", mean = mean));
    }
    paragraphs.push(say!("help-amounts"));
    paragraphs
}
