//! How money and chances are written. A figure is never cut off: it is rounded, and marked as
//! rounded.

use unicode_width::UnicodeWidthStr;

use super::Lang;
use crate::rules::Won;

/// `1,234,567`, with no sign.
pub fn grouped(number: u64) -> String {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number);
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `+2` or `−1`, with a true minus sign.
pub fn signed(change: impl Into<i64>) -> String {
    with_minus(&format!("{:+}", change.into()))
}

/// A written number with a true minus sign in place of its hyphen.
pub fn with_minus(number: &str) -> String {
    number.replace('-', "−")
}

/// `₩7,500` or `7,500원`.
pub fn won(lang: Lang, amount: Won) -> String {
    Figure::won(amount).exact(lang)
}

/// `+₩7,500` or `−7,500원`.
pub fn net(lang: Lang, amount: Won) -> String {
    Figure::net(amount).exact(lang)
}

/// An amount that can be written in as little room as there is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Figure {
    amount: Won,
    plus: bool,
    unit: bool,
}

impl Figure {
    pub fn won(amount: Won) -> Self {
        Self {
            amount,
            plus: false,
            unit: true,
        }
    }

    /// With a plus sign on a gain.
    pub fn net(amount: Won) -> Self {
        Self {
            amount,
            plus: true,
            unit: true,
        }
    }

    /// Without `₩` or `원`, for columns whose heading says it.
    pub fn bare(self) -> Self {
        Self {
            unit: false,
            ..self
        }
    }

    pub fn exact(self, lang: Lang) -> String {
        self.dress(lang, &grouped(self.amount.0.unsigned_abs()))
    }

    /// The fullest form no wider than `width` columns, or the shortest there is: `~1.2B`, `약 12억`.
    pub fn within(self, lang: Lang, width: usize) -> String {
        let mut best = self.exact(lang);
        for figure in [self, self.bare()] {
            for digits in [None, Some(4), Some(3), Some(2)] {
                if best.width() <= width {
                    return best;
                }
                let form =
                    digits.map_or_else(|| figure.exact(lang), |digits| figure.scaled(lang, digits));
                if form.width() < best.width() {
                    best = form;
                }
            }
        }
        best
    }

    /// In the language's large units, to `digits` significant digits or else to a whole unit.
    pub fn scaled(self, lang: Lang, digits: u32) -> String {
        let (number, exact) = in_units(lang, self.amount, digits);
        format!(
            "{}{}",
            if exact { "" } else { about(lang) },
            self.dress(lang, &number)
        )
    }

    /// From this amount to `far`, in the fullest form no wider than `width`: `+95,000…+295,000`,
    /// `~+34k…106k`.
    pub fn span_within(self, far: Won, to: &str, lang: Lang, width: usize) -> Option<String> {
        let (near, far) = (
            self.bare(),
            Self {
                amount: far,
                ..self.bare()
            },
        );
        let short = |digits| {
            let [(first, first_exact), (last, last_exact)] =
                [near, far].map(|end| in_units(lang, end.amount, digits));
            let last = if near.amount > Won::ZERO && far.amount > Won::ZERO {
                last
            } else {
                far.dress(lang, &last)
            };
            format!(
                "{}{}{to}{last}",
                if first_exact && last_exact {
                    ""
                } else {
                    about(lang)
                },
                near.dress(lang, &first)
            )
        };
        let full = format!("{}{to}{}", near.exact(lang), far.exact(lang));
        [full]
            .into_iter()
            .chain([4, 3, 2].into_iter().map(short))
            .find(|form| form.width() <= width)
    }

    fn dress(self, lang: Lang, number: &str) -> String {
        let sign = match self.amount.0.signum() {
            -1 => "−",
            1 if self.plus => "+",
            _ => "",
        };
        match (self.unit, lang) {
            (false, _) => [sign, number].concat(),
            (true, Lang::En) => [sign, "₩", number].concat(),
            (true, Lang::Ko) => [sign, number, "원"].concat(),
        }
    }
}

/// The mark of a rounded figure.
fn about(lang: Lang) -> &'static str {
    match lang {
        Lang::En => "~",
        Lang::Ko => "약 ",
    }
}

/// The size of `amount` in the language's large units, and whether that is exact.
fn in_units(lang: Lang, amount: Won, digits: u32) -> (String, bool) {
    let (step, units): (u32, &[&str]) = match lang {
        Lang::En => (3, &["", "k", "M", "B", "T", "Q"]),
        Lang::Ko => (4, &["", "만", "억", "조", "경"]),
    };
    let size = amount.0.unsigned_abs();
    let place = |size: u64| (size.max(1).ilog10() / step).min(units.len() as u32 - 1);
    let grain = 10u64.pow(
        (size.max(1).ilog10() + 1)
            .saturating_sub(digits)
            .min(place(size) * step),
    );
    // Two decimals at most: nobody says 1.002억.
    let grain = grain.max(10u64.pow(place(size) * step) / 100);
    let rounded = (size + grain / 2) / grain * grain;
    let zeros = place(rounded) * step;
    let (whole, part) = (rounded / 10u64.pow(zeros), rounded % 10u64.pow(zeros));
    let decimals = format!(".{part:0width$}", width = zeros as usize);
    let decimals = decimals.trim_end_matches('0').trim_end_matches('.');
    (
        format!("{whole}{decimals}{}", units[place(rounded) as usize]),
        rounded == size,
    )
}

/// A share from 0 to 1 as a percentage. Only the impossible reads `0%`, and only the certain
/// `100%`.
pub fn percent(share: f64) -> String {
    let percent = share * 100.0;
    match percent.abs() {
        0.0 => "0%".to_owned(),
        100.0 => format!("{percent:.0}%"),
        size @ ..0.1 => format!("{percent:.*}%", (-size.log10()).ceil().min(12.0) as usize),
        99.95..100.0 => ">99.9%".to_owned(),
        _ => format!("{percent:.1}").trim_end_matches(".0").to_owned() + "%",
    }
}
