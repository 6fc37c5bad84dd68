//! What a round comes to.

use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::judge::{Appraisal, Cause, Preview, ShowStep};
use crate::rules::{Percent, Won};
use crate::text::abilities::{self, sentences};
use crate::text::hustle::content;
use crate::text::hustle::owners;
use crate::text::{Arg, Phrase, say};

/// "Pair, 20 chips times 2 mult." `None` if nothing scores.
pub fn sum(appraisal: &Appraisal) -> Option<Phrase> {
    let sum = say!(
        "plain-hustle-sum",
        shape = content::shape(appraisal.shape?),
        chips = appraisal.tally.chips,
        mult = appraisal.tally.mult.to_string()
    );
    let crowd = say!("plain-hustle-crowd", crowd = appraisal.crowd);
    let crowd = (appraisal.crowd > Percent::ZERO).then_some(crowd);
    Some(sentences([sum].into_iter().chain(crowd)))
}

/// The sum, the pay, and any heat and risk.
pub fn outcome(appraisal: &Appraisal, view: &HustleView) -> Phrase {
    let mut parts = Vec::new();
    match sum(appraisal) {
        None => parts.push(say!("plain-hustle-nothing")),
        Some(sum) if appraisal.win_chance < 1.0 => {
            let pays = say!("plain-hustle-may-pay", amount = appraisal.pays);
            let chance = Arg::Chance(appraisal.win_chance);
            parts.extend([sum, pays.with("chance", chance)]);
        }
        Some(sum) => parts.extend([sum, say!("plain-hustle-pays", amount = appraisal.pays)]),
    }
    let cost = view.lost_double(view.purse);
    if cost > Won::ZERO {
        parts.push(say!("plain-hustle-double-costs", amount = cost));
    }
    if appraisal.nudges > 0 {
        parts.push(match appraisal.risk {
            Percent::ZERO => say!("plain-hustle-safe", heat = appraisal.heat),
            risk => say!("plain-hustle-risky", heat = appraisal.heat, risk = risk),
        });
    }
    sentences(parts)
}

/// All that adds to the score beyond the shape and its pieces' own chips, if anything does.
pub fn firings(preview: &Preview, view: &HustleView, out: &mut ReplyWriter) {
    let is_same =
        |one: &ShowStep, next: &ShowStep| (one.cause, one.gain) == (next.cause, next.gain);
    let firing = |steps: &[ShowStep]| {
        let name = match steps[0].cause {
            Cause::Piece => return None,
            Cause::Again(owner) | Cause::Ability(owner) => owners::name(owner, view),
            Cause::Bonus(bonus) => content::bonus(bonus),
        };
        Some(say!(
            "plain-hustle-firing",
            name = name,
            gain = abilities::gain(steps[0].gain),
            times = steps.len()
        ))
    };
    let firings = out.list(preview.steps.chunk_by(is_same).filter_map(firing));
    if !firings.is_empty() {
        out.say(say!("plain-hustle-firings", firings = firings));
    }
}
