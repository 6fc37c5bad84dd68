//! A random player, which tests of every layer borrow.

mod hustle;

use chacha20::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::rules::cards::Card;
use crate::rules::lottery::TicketNumbers;
use crate::rules::tables::marble::STEPS;
use crate::rules::tables::poker::{MOST_CARDS, PokerAction, PokerVerb};
use crate::rules::{Action, Limits, Move, Nudges, Run, Seen, TableView, Verb, Won};

/// Makes up actions from a seed, seeing only what a player sees.
pub struct Monkey(ChaCha8Rng);

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// An action that the run will accept, or `None` once it has ended.
    ///
    /// A move that ends a run at will is made rarely, so that runs go deep.
    pub fn legal(&mut self, run: &Run) -> Option<Action> {
        let mut moves = run.moves();
        let quits = |offer: &Move| matches!(offer.verb, Verb::No | Verb::Leave);
        if self.0.random_ratio(49, 50) && !moves.iter().all(quits) {
            moves.retain(|offer| !quits(offer));
        }
        let offer = *moves.choose(&mut self.0)?;
        Some(self.action(offer, &run.seen(), false))
    }

    /// An action of any verb of any mode, with amounts, cards and slots that are often out of
    /// bounds.
    pub fn wild(&mut self, run: &Run) -> Action {
        let mut offers = run.moves();
        if offers.is_empty() || self.0.random() {
            offers = Verb::all()
                .map(|verb| Move { verb, limits: None })
                .collect();
        }
        let offer = *offers.choose(&mut self.0).unwrap();
        self.action(offer, &run.seen(), true)
    }

    /// Some action of this verb: a legal one, unless `wild`. A new verb needs an arm here.
    pub fn action(&mut self, offer: Move, seen: &Seen, wild: bool) -> Action {
        match offer.verb {
            Verb::Yes => Action::Yes,
            Verb::No => Action::No,
            Verb::Bet(table) => Action::Bet(table, self.amount(offer.limits, wild)),
            Verb::Ticket => Action::Ticket(self.numbers()),
            Verb::Claim => Action::Claim,
            Verb::Borrow => Action::Borrow(self.amount(offer.limits, wild)),
            Verb::Repay => Action::Repay(self.amount(offer.limits, wild)),
            Verb::Sleep => Action::Sleep,
            Verb::Blackjack(play) => Action::Blackjack(play),
            Verb::Poker(verb) => Action::Poker(self.poker(verb, seen, wild)),
            Verb::Move if wild => Action::Move(self.0.random_range(0..6)),
            Verb::Move => Action::Move(*STEPS.choose(&mut self.0).unwrap()),
            Verb::Leave => Action::Leave,
            Verb::Confirm => Action::Confirm(self.nudges(seen, wild)),
            Verb::Buy(at) => Action::Buy(at),
            Verb::Sell(slot) => Action::Sell(slot),
            Verb::Reroll => Action::Reroll,
            Verb::Reorder => {
                let held = seen.campaign().map_or(0, |campaign| campaign.charms.len());
                Action::Reorder {
                    from: self.slot(held, wild),
                    to: self.slot(held, wild),
                }
            }
            Verb::Choose(at) => Action::Choose(at),
            Verb::Hustle(verb) => Action::Hustle(match seen.hustle() {
                Some(view) if !wild => self.legal_in_hustle(view, verb),
                Some(_) | None => self.wild_in_hustle(verb),
            }),
        }
    }

    /// Up to three steps, each kept only if the preview allows it. Poker takes no empty
    /// confirmation, so there the first step is tried until it is allowed.
    fn nudges(&mut self, seen: &Seen, wild: bool) -> Nudges {
        let Some(campaign) = seen.campaign().filter(|_| !wild) else {
            return Nudges::NONE.moved(
                self.slot(8, false),
                *[i8::MIN, -7, -2, 0, 1, 13, i8::MAX]
                    .choose(&mut self.0)
                    .unwrap(),
            );
        };
        let mut nudges = Nudges::NONE;
        let mut steps = self.slot(4, false);
        let pieces = campaign
            .nudge_target
            .as_ref()
            .map_or(0, |nudge_target| nudge_target.pieces().len());
        while steps > 0
            || nudges == Nudges::NONE && matches!(seen.table_view, Some(TableView::Poker(_)))
        {
            let further = nudges.moved(
                self.slot(pieces, false),
                if self.0.random() { 1 } else { -1 },
            );
            nudges = campaign.preview(further).map_or(nudges, |_| further);
            steps = steps.saturating_sub(1);
        }
        nudges
    }

    /// Mostly small, and now and then at a limit.
    pub fn amount(&mut self, limits: Option<Limits>, wild: bool) -> Won {
        let Limits { least, most } = limits.unwrap_or(Limits {
            least: Won(100),
            most: Won(10_000),
        });
        if wild {
            let edges = [
                least - Won(1),
                most + Won(1),
                Won::ZERO,
                Won(-1),
                Won(i64::MIN),
                Won(i64::MAX),
            ];
            return *edges.choose(&mut self.0).unwrap();
        }
        match self.0.random_range(0..24) {
            0 => most,
            1 => least,
            _ => least + Won(self.0.random_range(0..=(most - least).0 / 16)),
        }
    }

    /// An index into something `len` long, or if `wild` perhaps just past it.
    pub fn slot(&mut self, len: usize, wild: bool) -> usize {
        self.0.random_range(0..(len + 2 * usize::from(wild)).max(1))
    }

    fn numbers(&mut self) -> Option<TicketNumbers> {
        TicketNumbers::try_from(
            (0..5)
                .map(|_| self.0.random_range(1..=55))
                .collect::<Vec<u64>>(),
        )
        .ok()
    }

    fn poker(&mut self, verb: PokerVerb, seen: &Seen, wild: bool) -> PokerAction {
        let table = seen.poker().cloned().unwrap_or_default();
        let held = table.jokers.len();
        let offers = table.ladder.map_or(0, |ladder| ladder.offers.len());
        let mut cards = table.hand;
        if wild {
            cards.extend(Card::all().take(2).chain(cards.first().copied()));
        }
        cards.shuffle(&mut self.0);
        cards.truncate(self.slot(MOST_CARDS, wild) + usize::from(!wild));
        match verb {
            PokerVerb::Play => PokerAction::Play(cards),
            PokerVerb::Discard => PokerAction::Discard(cards),
            PokerVerb::Pick => {
                let replace =
                    (held > 0 && self.0.random_ratio(1, 4)).then(|| self.slot(held, wild));
                PokerAction::Pick {
                    offer: self.slot(offers, wild),
                    replace,
                }
            }
            PokerVerb::Skip => PokerAction::Skip,
            PokerVerb::Reorder => PokerAction::Reorder {
                from: self.slot(held, wild),
                to: self.slot(held, wild),
            },
        }
    }
}
