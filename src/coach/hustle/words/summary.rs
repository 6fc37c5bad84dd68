//! The run as a whole.

use super::figures::{rounded, unit};
use crate::coach::hustle::findings::{Breakdown, Review};
use crate::rules::Won;
use crate::text::abilities::{listed, sentences};
use crate::text::{Phrase, say};

/// Three sentences: what was brought home beside best play, where the gap came from, and how many
/// nights were lucky.
pub fn summary(review: &Review) -> Phrase {
    if review.nights.is_empty() {
        return say!("review-no-nights");
    }
    let total = review.total();
    let unit = grain(total);
    let part = |phrase: Phrase, amount| phrase.with("net", rounded(amount, unit));
    let mut parts = vec![part(say!("review-part-mistakes"), -total.mistakes)];
    let others = [
        (say!("review-part-traded"), -total.traded),
        (say!("review-part-tricks"), total.tricks),
    ];
    for (phrase, amount) in others {
        if rounded(amount, unit) != Won::ZERO {
            parts.push(part(phrase, amount));
        }
    }
    parts.push(part(say!("review-part-luck"), total.luck()));
    let result = say!(
        "review-result",
        home = total.brought_home,
        expected = rounded(total.expected, unit)
    );
    let gap = listed(parts).map(|parts| say!("review-gap", parts = parts));
    sentences(
        [result]
            .into_iter()
            .chain(gap)
            .chain([lucky_nights(review)]),
    )
}

/// What the estimates of a run are rounded to.
fn grain(total: Breakdown) -> i64 {
    (unit(total.expected.max(total.brought_home)) / 10).max(1)
}

/// The same as a sum: what best play averages, what was added to that, and last what it came to.
pub fn account(review: &Review) -> Vec<(Phrase, Won)> {
    let total = review.total();
    let round = |amount| rounded(amount, grain(total));
    let mut terms = vec![
        (say!("coach-mistakes"), round(-total.mistakes)),
        (say!("coach-traded"), round(-total.traded)),
        (say!("coach-tricks"), round(total.tricks)),
    ];
    terms.retain(|(_, amount)| *amount != Won::ZERO);
    terms.insert(0, (say!("coach-expected"), round(total.expected)));
    // Luck is what is left over, so that the column adds up.
    let home = round(total.brought_home);
    let luck = terms.iter().fold(home, |left, (_, amount)| left - *amount);
    terms.push((say!("coach-fortune"), luck));
    terms.push((say!("coach-brought-home"), home));
    terms
}

pub fn lucky_nights(review: &Review) -> Phrase {
    let nights = review.nights.len();
    say!(
        "review-lucky-nights",
        lucky = review.lucky_nights(),
        nights = nights
    )
}

/// A sentence on how many decisions were as good as any.
pub fn tally(review: &Review) -> Phrase {
    say!("review-tally", best = review.best, judged = review.judged)
}

/// What the figures mean, and what they leave aside.
pub fn scope() -> Phrase {
    say!("review-scope")
}
