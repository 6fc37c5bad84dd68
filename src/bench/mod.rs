//! The work that `benches/game.rs` times. It is no part of the stable interface.

mod frames;
mod hoard;

use std::hint::black_box;
use std::iter;
use std::path::Path;
use std::time::Instant;

pub use frames::frames;
pub use hoard::Hoard;

use crate::rules::cards::{Card, Rank, Suit};
use crate::rules::modes::campaign::Wager;
use crate::rules::tables::blackjack::{self, BlackjackVariant, BlackjackView};
use crate::rules::tables::marble::solution::Solution;
use crate::rules::tables::poker::score::{PlayContext, Scorer};
use crate::rules::{Action, Mode, Run, Seed, Setup, Table, Won};
use crate::sim::{Bot, Study};
use crate::store::Store;

/// One go of a benchmark. `None` means that the game refused it, and so that its time means
/// nothing.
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

/// The coach's advice on whichever opening deal takes it longest.
pub fn coach(in_campaign: bool) -> Job {
    let campaign = begun(Mode::Campaign)
        .seen()
        .campaign
        .filter(|_| in_campaign);
    let advise = move |deal: &BlackjackView| {
        let (cash, wager) = (
            STAKE * 10,
            Wager {
                table: deal.game.table(),
                stake: STAKE,
                nudges: 0,
                risky: false,
            },
        );
        let advice = match &campaign {
            Some(campaign) => campaign.advise(deal, cash, wager, 0),
            None => blackjack::odds::advise(deal, cash),
        };
        black_box(advice).best().map(drop)
    };
    let cards = || {
        Rank::all().map(|rank| Card {
            rank,
            suit: Suit::Spades,
        })
    };
    let deals = cards()
        .flat_map(|one| cards().flat_map(move |other| cards().map(move |up| (one, other, up))));
    let deals = deals.map(|(one, other, up)| {
        let mut deal = BlackjackView::new(BlackjackVariant::Casino, STAKE);
        (deal.hands[0].cards, deal.dealer) = (vec![one, other], vec![up]);
        deal
    });
    let timed = |deal: &BlackjackView| {
        let start = Instant::now();
        advise(deal);
        start.elapsed()
    };
    let slowest = deals.max_by_key(|deal| (0..3).map(|_| timed(deal)).min());
    Box::new(move || advise(slowest.as_ref()?))
}

pub fn marble() -> Job {
    Box::new(|| {
        black_box(Solution::solve());
        Some(())
    })
}

/// Scores every hand of five cards.
pub fn poker() -> Job {
    fn deal(deck: &[Card], hand: &mut [Card; 5], held: usize, scorer: &Scorer) -> u64 {
        let with = |(at, card): (usize, &Card)| {
            hand[held] = *card;
            if held == 4 {
                scorer.total(hand)
            } else {
                deal(&deck[at + 1..], hand, held + 1, scorer)
            }
        };
        deck.iter().enumerate().map(with).sum()
    }
    let deck: Vec<Card> = Card::all().collect();
    Box::new(move || {
        (deal(
            &deck,
            &mut [deck[0]; 5],
            0,
            black_box(&Scorer::new(PlayContext::default())),
        ) > 0)
            .then_some(())
    })
}

/// Plays and saves a spin of the slots, in a run that has had `moves` moves saved under `home`.
pub fn save(home: &Path, moves: u64) -> Option<Job> {
    let mut run = Run::new(Setup::new(Mode::Classic, Seed(1)));
    let (mut slot, bet) = (
        Store::at(home).create(&run),
        Action::Bet(Table::Slots, STAKE),
    );
    let mut play = move |action: &Action| {
        run.apply(action)
            .ok()
            .and_then(|_| slot.save(&run, action).ok())
    };
    [Action::Yes, Action::Borrow(LOAN)]
        .iter()
        .chain(iter::repeat(&bet))
        .take(moves as usize)
        .try_for_each(&mut play)?;
    Some(Box::new(move || play(&bet)))
}

/// The expert bot plays this many campaigns, on every core.
pub fn simulate(runs: u64) -> Job {
    let study = Study {
        setup: Setup::new(Mode::Campaign, Seed(1)),
        bot: Bot::Expert,
        runs,
        build: None,
        table: None,
    };
    Box::new(move || black_box(study.play(|| ())).ok().map(drop))
}
