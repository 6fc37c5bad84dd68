//! Chips and mult, as they are written.

use crate::rules::scoring::{Gain, Mult};
use crate::text::{Phrase, say};

/// "+30 chips", "×1.5 mult".
pub fn gain(gain: Gain) -> Phrase {
    match gain {
        Gain::Chips(amount) => say!("gain-chips", amount = amount),
        Gain::Mult(amount) => say!("gain-mult", amount = amount),
        Gain::Times(hundredths) => say!("gain-times", amount = Mult { hundredths }.to_string()),
    }
}

/// One of several gains that stack. Multipliers add up as percentages do: two of "+20% mult" are
/// ×1.4.
pub fn stacking_gain(each: Gain) -> Phrase {
    let Gain::Times(times) = each else {
        return gain(each);
    };
    let sign = if times < 100 { '−' } else { '+' };
    let amount = format!("{sign}{}", times.abs_diff(100));
    say!("gain-percent", amount = amount)
}
