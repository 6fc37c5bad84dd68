//! The rules of each part of the Hustle, with the figures that are in force.

use crate::rules::action::PieceSet;
use crate::rules::modes::hustle::state::Item;
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::{Mult, Setting};
use crate::text::hustle::content;
use crate::text::{Phrase, abilities, say};

fn times(hundredths: u64) -> String {
    Mult { hundredths }.to_string()
}

pub fn month(view: &HustleView) -> Vec<Phrase> {
    let month = &view.content.numbers.month;
    let book = view.book();
    let mut rules = vec![
        say!("hustle-help-month"),
        say!(
            "hustle-help-tables",
            cooling = book.get(Setting::Cooling),
            stale = book.get(Setting::StalePay)
        ),
        say!(
            "hustle-help-records",
            reward = content::tips(book.get(Setting::RecordTips))
        ),
        say!(
            "hustle-help-boss",
            target = book.get(Setting::Target),
            outdo = month.outdo.0
        ),
        say!(
            "hustle-help-surplus",
            change = book.get(Setting::Change),
            tips = month.surplus_tips
        ),
        say!("hustle-help-raise", raise = month.raise.0),
    ];
    if view.is_endless() {
        rules[0] = endless(view);
        return rules;
    }
    rules.extend([
        say!(
            "hustle-help-last-night",
            share = month.baeks_share,
            tables = view.last_tables(),
            limit = view.table_limit()
        ),
        say!(
            "hustle-help-book",
            book = month.book.0,
            least = month.least_book
        ),
    ]);
    rules
}

pub fn endless(view: &HustleView) -> Phrase {
    let bills = &view.content.numbers.endless.bills;
    say!(
        "hustle-help-endless",
        count = bills.len(),
        first = bills.first().copied().unwrap_or_default(),
        last = bills.last().copied().unwrap_or_default()
    )
}

/// Gives `words` the `$amount` that a raise would promise now, and the `$charm` that it stakes.
pub fn raise(words: Phrase, view: &HustleView) -> Phrase {
    let pledge = view.pledge().map(Item::Charm);
    let charm = pledge.map(|charm| content::item(charm, &view.content).name);
    words
        .with("amount", view.raise_amount(view.purse.cash))
        .with(
            "charm",
            charm.unwrap_or_else(|| Phrase::verbatim(String::new())),
        )
}

/// The table's own rules, and then those of every table.
pub fn table(view: &HustleView, venue: Venue) -> Vec<Phrase> {
    let book = view.rulebook_at(view.purse, venue);
    let bonuses = &view.content.numbers.bonuses;
    let own = match venue {
        Venue::Chinchiro => say!(
            "hustle-help-chinchiro",
            shigoro = times(bonuses.shigoro),
            pinzoro = times(bonuses.pinzoro)
        ),
        Venue::Slots => say!("hustle-help-slots", jackpot = times(bonuses.jackpot)),
        Venue::Wolnam => {
            let gaps: Vec<_> = bonuses
                .gaps
                .iter()
                .map(|gap| format!("×{}", times(*gap)))
                .collect();
            let streak = bonuses.streak.saturating_sub(100);
            say!(
                "hustle-help-wolnam",
                gaps = gaps.join(", "),
                streak = streak
            )
        }
        Venue::Blackjack => say!(
            "hustle-help-blackjack",
            stands = book.get(Setting::DealerStands),
            best = times(bonuses.twenty_one),
            long = bonuses.long_hand.saturating_sub(100),
            double = times(bonuses.double),
            cost = book.get(Setting::DoubleCost)
        ),
        Venue::Poker => say!("hustle-help-poker", discards = book.get(Setting::Discards)),
    };
    let risk = view.content.numbers.month.risk.0 * book.get(Setting::Risk);
    vec![
        own,
        say!("hustle-help-scoring"),
        say!(
            "hustle-help-heat",
            watched = 1 + book.get(Setting::WatchedHeat),
            safe = book.get(Setting::SafeHeat),
            most = book.get(Setting::MostHeat),
            risk = times(risk.into()),
            crowd = book.get(Setting::Crowd),
            tips = book.get(Setting::RiskTips)
        ),
        say!("hustle-help-take", rounds = book.get(Setting::Plays)),
    ]
}

pub fn pawnshop(view: &HustleView) -> Vec<Phrase> {
    let book = view.book();
    let numbers = &view.content.numbers;
    let deck = numbers.kit.doctoring[&PieceSet::Deck];
    vec![
        say!(
            "hustle-help-tips",
            night = book.get(Setting::NightTips),
            per = numbers.month.interest_per,
            most = book.get(Setting::Interest)
        ),
        say!(
            "hustle-help-wares",
            slots = book.get(Setting::Slots),
            pockets = book.get(Setting::Pockets)
        ),
        say!(
            "hustle-help-doctoring",
            cards = deck.pieces,
            least = deck.least,
            rise = numbers.shop.doctorings_per_rise.get()
        ),
        lottery(view),
    ]
}

pub fn lottery(view: &HustleView) -> Phrase {
    let lottery = &view.content.numbers.lottery;
    let mut prizes = Vec::new();
    for (matches, prize) in lottery.prizes.iter().enumerate() {
        if prize.tips > 0 || prize.gift.is_some() {
            let reward = content::reward(prize.tips, prize.gift);
            prizes.push(say!(
                "hustle-lottery-prize",
                count = matches,
                reward = reward
            ));
        }
    }
    let nudges = view.book().get(Setting::LotteryNudges);
    let rules = say!(
        "hustle-help-lottery",
        price = content::tips(lottery.price),
        nudges = nudges
    );
    abilities::sentences([rules].into_iter().chain(prizes))
}
