//! The run as a whole.

use super::figures::{rounded, unit};
use crate::coach::hustle::findings::Review;
use crate::rules::Won;
use crate::text::abilities::sentences;
use crate::text::hustle::content;
use crate::text::{Phrase, say};

/// Three sentences: what was brought home beside best play, where the gap came from, and how many
/// nights were lucky.
pub fn summary(review: &Review) -> Phrase {
    if review.nights.is_empty() {
        return say!("review-no-nights");
    }
    let total = review.total();
    let unit = unit(total.expected.max(total.brought_home));
    let unit = (unit / 10).max(1);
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
    let gap = content::list(parts).map(|parts| say!("review-gap", parts = parts));
    let luck = say!(
        "review-lucky-nights",
        lucky = review.lucky_nights(),
        nights = review.nights.len()
    );
    sentences([result].into_iter().chain(gap).chain([luck]))
}

/// A sentence on how many decisions were as good as any.
pub fn tally(review: &Review) -> Phrase {
    say!("review-tally", best = review.best, judged = review.judged)
}

/// What the figures mean, and what they leave aside.
pub fn scope() -> Phrase {
    say!("review-scope")
}
