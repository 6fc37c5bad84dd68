//! The rules of the town's places, in prose. Every figure comes from the rules themselves.

use super::{Arg, Phrase, names, say};
use crate::rules::cards::Rank;
use crate::rules::tables::blackjack::{self, Game, Verdict};
use crate::rules::tables::rolled::{Face, Rolled};
use crate::rules::tables::wolnam;
use crate::rules::{Won, bank, lottery};

/// The stake that rules and pay tables are explained with.
pub const EXAMPLE_STAKE: Won = Won(1_000);

pub fn rolled(game: Rolled) -> Vec<Phrase> {
    let table = game.pay_table(EXAMPLE_STAKE);
    let example = |faces: [u8; 3]| {
        let reading = game.read(faces.map(Face));
        let shown = faces.map(|face| face.to_string()).join("-");
        say!("help-roll", shown = shown, called = names::reading(game, reading), net = reading.net(EXAMPLE_STAKE))
    };
    let (rules, rolls) = match game {
        Rolled::Chinchiro => (say!("help-chinchiro"), [[4, 4, 4], [3, 3, 5], [1, 2, 6]]),
        Rolled::Slots => (say!("help-slots"), [[5, 5, 5], [2, 6, 2], [1, 4, 7]]),
    };
    let [first, second, third] = rolls.map(example);
    vec![
        rules,
        say!("help-examples", stake = EXAMPLE_STAKE, first = first, second = second, third = third),
        say!("help-edge", stake = EXAMPLE_STAKE, mean = table.forecast().mean, worst = table.worst()),
        say!("help-amounts"),
    ]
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
        say!("help-lottery-example", prize = lottery::Matches(3).prize(), mean = lottery::pay_table().forecast().mean),
    ]
}

pub fn bank() -> Vec<Phrase> {
    vec![say!("help-bank", least = bank::LEAST_LOAN), say!("help-amounts")]
}

pub fn wolnam() -> Vec<Phrase> {
    let [four, jack] = [4, 11].map(|number| Rank::new(number).unwrap_or(Rank::ACE));
    vec![
        say!("help-wolnam"),
        say!("help-wolnam-example", chance = wolnam::Seen::opening([four, jack]).chance()),
        say!("help-wolnam-deck", least = wolnam::LEAST_STAKE, rounds = wolnam::ROUNDS),
        say!("help-amounts"),
    ]
}

pub fn blackjack(game: Game) -> Vec<Phrase> {
    let net = |verdict: Verdict| Arg::Net(verdict.net(EXAMPLE_STAKE));
    let mean = blackjack::odds::in_won(blackjack::odds::mean_per_won(game), EXAMPLE_STAKE);
    let house = match game {
        Game::Casino => say!("help-blackjack-casino", stands = blackjack::DEALER_STANDS),
        Game::Duel => say!("help-blackjack-duel"),
    };
    let example = say!("help-blackjack-example", stake = EXAMPLE_STAKE, win = net(Verdict::Win));
    let natural = (game == Game::Casino).then(|| say!("help-blackjack-natural", natural = net(Verdict::Natural)));
    let opening = [say!("help-blackjack", best = blackjack::BEST), house, example];
    opening.into_iter().chain(natural).chain([say!("help-blackjack-edge", mean = mean), say!("help-amounts")]).collect()
}
