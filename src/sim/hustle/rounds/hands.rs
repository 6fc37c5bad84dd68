//! A few dozen plays of a poker hand: far fewer than the game lists, since bots judge thousands.

use smallvec::SmallVec;

use crate::rules::action::RoundPlay;
use crate::rules::cards::{Rank, Suit};
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::modes::hustle::state::Tabletop;
use crate::rules::scoring::Rule;
use crate::rules::tables::poker::MOST_CARDS;
use crate::rules::{Nudges, Places};

/// Some cards, moved to make a shape.
#[derive(Clone, Copy, Default)]
struct AimedPlay {
    play: RoundPlay,
    cost: u8,
}

struct Hand<'a> {
    judge: &'a Judge<'a>,
    top: &'a Tabletop,
    reach: u8,
    /// The cards' places, lowest number first.
    order: SmallVec<[usize; Places::MOST]>,
}

/// The sets, runs and flushes that are no more heat than `reach` away.
pub fn aims(judge: &Judge, top: &Tabletop, reach: u8) -> Vec<RoundPlay> {
    let mut hand = Hand {
        judge,
        top,
        reach,
        order: (0..top.pieces.len()).collect(),
    };
    hand.order.sort_by_key(|place| top.pieces[*place].piece);
    let mut plays = hand.sets();
    plays.extend(hand.runs());
    plays.extend(hand.flushes());
    plays.extend(hand.order.last().map(|place| unnudged([*place])));
    if judge.book.rules.has(Rule::Kickers) {
        plays.iter_mut().for_each(|play| hand.fill(play));
    }
    plays
}

/// `play` with a card more, a card fewer or a nudge further.
pub fn variations(top: &Tabletop, RoundPlay { picks, nudges }: RoundPlay) -> Vec<RoundPlay> {
    let mut plays = Vec::new();
    for place in picks.iter() {
        plays.extend([1, -1].map(|by| RoundPlay {
            picks,
            nudges: nudges.moved(place, by),
        }));
    }
    plays.extend((0..top.pieces.len()).map(|place| RoundPlay {
        picks: picks.toggled(place),
        nudges: nudges.moved(place, -nudges.at(place)),
    }));
    plays
}

fn unnudged(places: impl IntoIterator<Item = usize>) -> RoundPlay {
    RoundPlay {
        picks: places.into_iter().collect(),
        nudges: Nudges::NONE,
    }
}

impl Hand<'_> {
    /// Cards of one number, and then two such sets together.
    fn sets(&self) -> Vec<RoundPlay> {
        let mut sets = Vec::new();
        for cards in (2..=MOST_CARDS).flat_map(|size| self.order.windows(size)) {
            let mut last = None;
            for number in cards.iter().map(|place| self.number(*place)) {
                if last.replace(number) != Some(number) {
                    let gather = |aim, place: &usize| self.with(aim, *place, number);
                    sets.extend(cards.iter().try_fold(AimedPlay::default(), gather));
                }
            }
        }
        let mut plays: Vec<_> = sets.iter().map(|set| set.play).collect();
        for (at, one) in sets.iter().enumerate() {
            plays.extend(sets[..at].iter().filter_map(|other| self.join(one, other)));
        }
        plays
    }

    fn join(&self, one: &AimedPlay, other: &AimedPlay) -> Option<RoundPlay> {
        let mut play = one.play;
        let cards = play.picks.len() + other.play.picks.len();
        if cards > MOST_CARDS || one.cost + other.cost > self.reach {
            return None;
        }
        for place in other.play.picks.iter() {
            play.picks = play.picks.toggled(place);
            play.nudges = play.nudges.moved(place, other.play.nudges.at(place));
        }
        (play.picks.len() == cards).then_some(play)
    }

    fn runs(&self) -> Vec<RoundPlay> {
        let rules = self.judge.book.rules;
        let shortest = 3 - usize::from(rules.has(Rule::Short));
        let mut plays = Vec::new();
        for lowest in 1..Rank::KING.number() {
            let mut aim = AimedPlay::default();
            for number in (lowest..=Rank::KING.number()).take(MOST_CARDS) {
                let free = self.order.iter().filter(|it| !aim.play.picks.has(**it));
                let nearest = free.min_by_key(|place| self.number(**place).abs_diff(number));
                let Some(longer) = nearest.and_then(|it| self.with(aim, *it, number)) else {
                    break;
                };
                aim = longer;
                if aim.play.picks.len() >= shortest {
                    plays.push(aim.play);
                }
            }
        }
        if rules.has(Rule::Skip) {
            let neighbours = self.order.windows(MOST_CARDS);
            plays.extend(neighbours.map(|cards| unnudged(cards.iter().copied())));
        }
        plays
    }

    fn flushes(&self) -> impl Iterator<Item = RoundPlay> {
        let rules = self.judge.book.rules;
        let shortest = MOST_CARDS - usize::from(rules.has(Rule::Short));
        let of_suit = move |suit: Suit| {
            let matches = |own: Suit| {
                own == suit || (rules.has(Rule::Colour) && own.is_red() == suit.is_red())
            };
            let places = self.order.iter().copied().rev();
            let suited = places.filter(|it| self.top.pieces[*it].piece.suit.is_some_and(matches));
            unnudged(suited.take(MOST_CARDS))
        };
        let flushes = Suit::ALL.into_iter().map(of_suit);
        flushes.filter(move |play| play.picks.len() >= shortest)
    }

    /// Adds the highest cards that there is room for.
    fn fill(&self, play: &mut RoundPlay) {
        for place in self.order.iter().rev() {
            if play.picks.len() < MOST_CARDS && !play.picks.has(*place) {
                play.picks = play.picks.toggled(*place);
            }
        }
    }

    /// `aim`, with the card at `place` moved to `number`, if that is within reach.
    fn with(&self, aim: AimedPlay, place: usize, number: u8) -> Option<AimedPlay> {
        let by = number as i8 - self.number(place) as i8;
        let cost = aim.cost + self.judge.cheating.cost(self.top, place, by);
        let play = RoundPlay {
            picks: aim.play.picks.toggled(place),
            nudges: aim.play.nudges.moved(place, by),
        };
        (cost <= self.reach).then_some(AimedPlay { play, cost })
    }

    fn number(&self, place: usize) -> u8 {
        self.top.pieces[place].piece.number
    }
}
