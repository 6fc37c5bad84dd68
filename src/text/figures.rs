//! How money and chances are written. A figure is never cut off: it is rounded, and marked as
//! rounded.

use unicode_width::UnicodeWidthStr;

use super::Lang;
use crate::rules::Won;
use crate::rules::tables::rolled::RolledGame;

/// The stake that rules and pay tables are explained with.
pub const EXAMPLE_STAKE: Won = Won(1_000);

/// What the worst round of `game` costs, in stakes.
pub fn most_stakes_lost(game: RolledGame) -> i64 {
    -game.worst().net(EXAMPLE_STAKE).0 / EXAMPLE_STAKE.0
}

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
        self.with_sign_and_unit(lang, &grouped(self.amount.0.unsigned_abs()))
    }

    /// As people say it, and to the last won: `50 million won`, `1억 2천만 원`.
    pub fn spoken(self, lang: Lang) -> String {
        let size = self.amount.0.unsigned_abs();
        let words = match lang {
            Lang::En => spoken_in_english(size),
            Lang::Ko => spoken_in_korean(size),
        };
        self.bare().with_sign_and_unit(lang, &words)
    }

    /// The fullest form no wider than `width` columns, or else the shortest: `~1.2B`, `약 12억`.
    pub fn within(self, lang: Lang, width: usize) -> String {
        let mut best = self.exact(lang);
        for figure in [self, self.bare()] {
            for digits in [None, Some(4), Some(3), Some(2)] {
                if best.width() <= width {
                    return best;
                }
                let form = match digits {
                    None => figure.exact(lang),
                    Some(digits) => figure.scaled(lang, digits),
                };
                if form.width() < best.width() {
                    best = form;
                }
            }
        }
        best
    }

    /// In the language's large units, to `digits` significant digits or else to a whole unit.
    pub fn scaled(self, lang: Lang, digits: u32) -> String {
        let short = in_large_units(lang, self.amount, digits);
        let mark = if short.is_exact {
            ""
        } else {
            rounded_mark(lang)
        };
        format!("{mark}{}", self.with_sign_and_unit(lang, &short.number))
    }

    /// From this amount to `far`, in large units and with no currency sign: `~+34k…106k`.
    pub fn scaled_span(self, far: Won, to: &str, lang: Lang, digits: u32) -> String {
        let near = self.bare();
        let far = Self {
            amount: far,
            ..near
        };
        let first = in_large_units(lang, near.amount, digits);
        let last = in_large_units(lang, far.amount, digits);
        let is_exact = first.is_exact && last.is_exact;
        let mark = if is_exact { "" } else { rounded_mark(lang) };
        let start = near.with_sign_and_unit(lang, &first.number);
        // One plus sign serves for both ends.
        let end = if near.amount > Won::ZERO && far.amount > Won::ZERO {
            last.number
        } else {
            far.with_sign_and_unit(lang, &last.number)
        };
        format!("{mark}{start}{to}{end}")
    }

    fn with_sign_and_unit(self, lang: Lang, number: &str) -> String {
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

/// In millions or more only where two decimals leave nothing out.
fn spoken_in_english(size: u64) -> String {
    const UNITS: [(u32, &str); 4] = [
        (15, "quadrillion"),
        (12, "trillion"),
        (9, "billion"),
        (6, "million"),
    ];
    if let Some((zeros, unit)) = UNITS
        .into_iter()
        .find(|(zeros, _)| size >= 10u64.pow(*zeros))
        && size.is_multiple_of(10u64.pow(zeros - 2))
    {
        let hundredths = size / 10u64.pow(zeros - 2);
        let number = format!("{}.{:02}", grouped(hundredths / 100), hundredths % 100);
        let number = number.trim_end_matches('0').trim_end_matches('.');
        return format!("{number} {unit} won");
    }
    format!("{} won", grouped(size))
}

/// Korean counts in groups of four digits. 원 stands apart from a word, and close to a digit.
fn spoken_in_korean(size: u64) -> String {
    const UNITS: [(u32, &str); 5] = [(16, "경"), (12, "조"), (8, "억"), (4, "만"), (0, "")];
    let mut groups = Vec::new();
    for (zeros, unit) in UNITS {
        match size / 10u64.pow(zeros) % 10_000 {
            0 => {}
            group if group.is_multiple_of(1_000) => {
                groups.push(format!("{}천{unit}", group / 1_000))
            }
            group => groups.push(format!("{}{unit}", grouped(group))),
        }
    }
    let number = groups.join(" ");
    match number.chars().last() {
        None => "0원".to_owned(),
        Some('0'..='9') => number + "원",
        Some(_) => number + " 원",
    }
}

fn rounded_mark(lang: Lang) -> &'static str {
    match lang {
        Lang::En => "~",
        Lang::Ko => "약 ",
    }
}

/// The size of an amount in a language's large units, with no sign: `1.23B`, `12억`.
struct ShortNumber {
    number: String,
    is_exact: bool,
}

fn in_large_units(lang: Lang, amount: Won, digits: u32) -> ShortNumber {
    // Each unit has `step` more zeros than the one before.
    let (step, units): (u32, &[&str]) = match lang {
        Lang::En => (3, &["", "k", "M", "B", "T", "Q"]),
        Lang::Ko => (4, &["", "만", "억", "조", "경"]),
    };
    let unit_of = |size: u64| (size.max(1).ilog10() / step).min(units.len() as u32 - 1);
    let size = amount.0.unsigned_abs();
    let length = size.max(1).ilog10() + 1;
    let unit_zeros = unit_of(size) * step;
    // The whole units are always kept, and two decimals at most: nobody says 1.002억.
    let dropped = length
        .saturating_sub(digits)
        .clamp(unit_zeros.saturating_sub(2), unit_zeros);
    let grain = 10u64.pow(dropped);
    let rounded = (size + grain / 2) / grain * grain;

    // Rounding up may have reached the next unit.
    let unit = unit_of(rounded);
    let zeros = unit * step;
    let whole = rounded / 10u64.pow(zeros);
    let part = rounded % 10u64.pow(zeros);
    let decimals = format!(".{part:0width$}", width = zeros as usize);
    let decimals = decimals.trim_end_matches('0').trim_end_matches('.');
    ShortNumber {
        number: format!("{whole}{decimals}{}", units[unit as usize]),
        is_exact: rounded == size,
    }
}

/// A share from 0 to 1 as a percentage. Only the impossible reads `0%`, and only the certain
/// `100%`.
pub fn percent(share: f64) -> String {
    let percent = share * 100.0;
    match percent.abs() {
        0.0 => "0%".to_owned(),
        100.0 => format!("{percent:.0}%"),
        size @ ..0.1 => {
            // As far as the first digit that is not 0.
            let decimals = (-size.log10()).ceil().min(12.0) as usize;
            format!("{percent:.decimals$}%")
        }
        99.95..100.0 => ">99.9%".to_owned(),
        _ => format!("{percent:.1}").trim_end_matches(".0").to_owned() + "%",
    }
}
