//! The work that `benches/game.rs` times. It is no part of the stable interface.

mod frames;
mod hustle;
mod large_store;
mod wander;

use std::hint::black_box;
use std::iter;
use std::path::Path;
use std::time::Instant;

pub use frames::frames;
pub use hustle::hustle;
pub use large_store::LargeStore;
pub use wander::wander;

use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::modes::campaign::{Background, Charm, Standing, Tier, Wager};
use crate::rules::tables::blackjack::{self, BlackjackVariant, BlackjackView};
use crate::rules::tables::marble::solution::Solution;
use crate::rules::tables::poker::score::{PlayContext, PlayScorer};
use crate::rules::{Action, Mode, Run, Seed, Setup, Table, Won};
use crate::sim::{Bot, Simulation};
use crate::store::Store;

/// One iteration of a benchmark. `None` means that the game refused it, so its time is worthless.
pub type Job = Box<dyn FnMut() -> Option<()>>;

const STAKE: Won = Won(100);
/// Enough for ten thousand stakes, and too little to end the run.
const LOAN: Won = Won(10_000_000);

fn begun(mode: Mode) -> Run {
    let mut run = Run::new(Setup::new(mode, Seed(1)));
    // Free play asks no question.
    let _ = run.apply(&Action::Yes);
    run
}

/// With the charms that pay for certain hands, which the coach must then tell apart.
fn with_blackjack_charms() -> Standing {
    let mut standing = Standing::new(Background::default(), Tier::default());
    let names = ["dried-rose", "one-plus-one", "long-receipt"];
    for charm in Charm::all().filter(|charm| names.contains(&charm.name())) {
        standing.charms.add(charm, Won::ZERO);
    }
    standing
}

/// The coach's advice on whichever opening deal takes it longest.
pub fn coach(in_campaign: bool) -> Job {
    let campaign = in_campaign.then(with_blackjack_charms);
    let advise = move |deal: &BlackjackView| {
        let cash = STAKE * 10;
        let wager = Wager {
            table: deal.game.table(),
            stake: STAKE,
            nudges: 0,
            risky: false,
        };
        let advice = match &campaign {
            Some(campaign) => campaign.odds(Table::Blackjack).advise(deal, cash, wager, 0),
            None => blackjack::odds::advise(deal, cash),
        };
        black_box(advice).best().map(drop)
    };

    let timed = |deal: &BlackjackView| {
        let start = Instant::now();
        advise(deal);
        start.elapsed()
    };
    let slowest = opening_deals()
        .into_iter()
        .max_by_key(|deal| (0..3).map(|_| timed(deal)).min());
    Box::new(move || advise(slowest.as_ref()?))
}

/// Every pair of ranks in the player's hand, against every rank of the dealer's.
fn opening_deals() -> Vec<BlackjackView> {
    let spade = |rank| Card {
        rank,
        suit: Suit::Spades,
    };
    let mut deals = Vec::new();
    for first in Rank::all() {
        for second in Rank::all() {
            for up in Rank::all() {
                let mut deal = BlackjackView::new(BlackjackVariant::Casino, STAKE);
                deal.hands[0].cards = vec![spade(first), spade(second)];
                deal.dealer = vec![spade(up)];
                deals.push(deal);
            }
        }
    }
    deals
}

pub fn marble() -> Job {
    Box::new(|| {
        black_box(Solution::solve());
        Some(())
    })
}

/// Scores every hand of five cards.
pub fn poker() -> Job {
    let deck: Vec<Card> = Card::all().collect();
    Box::new(move || {
        let scorer = PlayScorer::new(PlayContext::default());
        let total = score_all(&deck, &mut [deck[0]; 5], 0, black_box(&scorer));
        (total > 0).then_some(())
    })
}

/// The sum of the scores of every way to fill `hand` from `deck`, after its first `held` cards.
fn score_all(deck: &[Card], hand: &mut [Card; 5], held: usize, scorer: &PlayScorer) -> u64 {
    let mut total = 0;
    for (at, card) in deck.iter().enumerate() {
        hand[held] = *card;
        total += if held == 4 {
            scorer.total(hand)
        } else {
            score_all(&deck[at + 1..], hand, held + 1, scorer)
        };
    }
    total
}

/// Plays and saves a spin of the slots, in a run that has had `moves` moves saved under `home`.
pub fn save(home: &Path, moves: u64) -> Option<Job> {
    let mut run = Run::new(Setup::new(Mode::Classic, Seed(1)));
    let mut slot = Store::at(home).create(&run);
    let bet = Action::Bet(Table::Slots, STAKE);
    let mut play = move |action: &Action| {
        run.apply(action).ok()?;
        slot.save(&run, action).ok()
    };
    let opening = [Action::Yes, Action::Borrow(LOAN)];
    for action in opening
        .iter()
        .chain(iter::repeat(&bet))
        .take(moves as usize)
    {
        play(action)?;
    }
    Some(Box::new(move || play(&bet)))
}

/// The expert bot plays this many campaigns, on every core.
pub fn simulate(runs: u64) -> Job {
    let simulation = Simulation {
        setup: Setup::new(Mode::Campaign, Seed(1)),
        content: None,
        bot: Bot::Expert,
        runs,
        build: None,
        table: None,
    };
    Box::new(move || black_box(simulation.play(|| ())).ok().map(drop))
}
