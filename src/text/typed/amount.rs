//! Sums of money: `10,000`, `1.5M`, `오만원`, `half`.

use super::lexicon::{Lexicon, split_word};
use super::number::{self, NumberError};
use super::{LONGEST_LINE, fold};
use crate::rules::{Limits, Won};
use crate::text::{Phrase, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    Exact(Won),
    /// The most allowed here.
    All,
    /// Half of that, rounded down.
    Half,
}

impl Amount {
    /// The sum meant. It may lie outside `limits`: refusing it is for the rules.
    pub fn resolve(self, limits: Limits) -> Won {
        match self {
            Self::Exact(won) => won,
            Self::All => limits.most,
            Self::Half => limits.most / 2,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum AmountError {
    Empty,
    Unreadable,
    /// `10.000`, `1,5`
    Ambiguous,
    /// `1억 5천`, `1k5`
    UnitLeftOut,
    Fraction,
    Negative,
    Zero,
    /// `1e9`
    Exponent,
    /// `$100`
    Foreign,
    TooLarge,
    TooLong,
}

impl From<NumberError> for AmountError {
    fn from(error: NumberError) -> Self {
        match error {
            NumberError::NotANumber => Self::Unreadable,
            NumberError::Separator => Self::Ambiguous,
            NumberError::UnitLeftOut => Self::UnitLeftOut,
            NumberError::Fraction => Self::Fraction,
            NumberError::TooLarge => Self::TooLarge,
        }
    }
}

impl AmountError {
    /// The cause, and the amounts that would have done.
    pub fn against(self, limits: Limits) -> Phrase {
        say!(
            "amount-with-range",
            why = Phrase::from(self),
            least = limits.least,
            most = limits.most
        )
    }
}

impl From<AmountError> for Phrase {
    fn from(error: AmountError) -> Self {
        Self::of("amount", error.into())
    }
}

/// Spelt without their spaces and hyphens.
const SHARES: &Lexicon<Amount> = &[
    (
        Amount::All,
        "all allin allofit itall max maximum everything full 100%",
    ),
    (
        Amount::All,
        "올인 다 전부 전부다 모두 모두다 몽땅 전액 전체",
    ),
    (Amount::All, "최대 최대로 최대한 맥스 풀 전재산 몰빵 싹다"),
    (
        Amount::Half,
        "half ahalf onehalf halfofit 1/2 ½ 50% 절반 절반만 반 반만 반액 하프",
    ),
];
/// A Korean keyboard's won key types a backslash.
const CURRENCY_BEFORE: &Lexicon<()> = &[((), "₩ \\ krw won w 금 일금")];
const CURRENCY_AFTER: &[&str] = &[
    "korean won",
    "원어치",
    "원정",
    "원만",
    "원",
    "圓",
    "wons",
    "won",
    "krw",
    "₩",
    "w",
];
const FOREIGN: &[&str] = &[
    "$", "€", "£", "¥", "usd", "dollar", "buck", "euro", "yen", "달러", "유로", "엔",
];

/// Whether `text` is the beginning of a way to write the currency before a figure.
pub fn begins_currency(text: &str) -> bool {
    let text = fold(text);
    CURRENCY_BEFORE
        .iter()
        .flat_map(|(_, words)| words.split(' '))
        .any(|word| word.starts_with(&text))
}

pub fn read(text: &str) -> Result<Amount, AmountError> {
    if text.len() > LONGEST_LINE {
        return Err(AmountError::TooLong);
    }
    // Scripts send little else, and it needs none of the word lists.
    if let Ok(won @ 1..) = text.trim_matches(' ').parse::<u32>() {
        return Ok(Amount::Exact(Won(won.into())));
    }
    let text = fold(text);
    if text.is_empty() {
        return Err(AmountError::Empty);
    }
    let text = text.trim_end_matches(['.', '!', ' ']);
    if let Some((share, "")) = split_word(&text.replace([' ', '-'], ""), SHARES) {
        return Ok(share);
    }
    // The sign may come before the currency or after it.
    let (minus_first, figure) = split_sign(text);
    let (minus_second, figure) = split_sign(without_currency_before(figure));
    let negative = minus_first || minus_second;
    let figure = without_currency_after(figure);
    match number::read(figure) {
        Ok(0) => Err(AmountError::Zero),
        Ok(_) | Err(NumberError::Fraction) if negative => Err(AmountError::Negative),
        Ok(won) => i64::try_from(won)
            .map(|won| Amount::Exact(Won(won)))
            .map_err(|_| AmountError::TooLarge),
        Err(_) if FOREIGN.iter().any(|currency| text.contains(currency)) => {
            Err(AmountError::Foreign)
        }
        Err(_) if figure.ends_with(|last: char| last.is_ascii_digit()) && is_scientific(figure) => {
            Err(AmountError::Exponent)
        }
        Err(error) => Err(error.into()),
    }
}

fn is_scientific(figure: &str) -> bool {
    figure.contains('e') && figure.parse::<f64>().is_ok()
}

/// Whether `text` starts with a minus, and the text after any sign.
fn split_sign(text: &str) -> (bool, &str) {
    const SIGNS: &Lexicon<bool> = &[(true, "- minus negative 마이너스"), (false, "+")];
    match split_word(text, SIGNS) {
        Some((is_minus, rest)) => (is_minus, rest.trim_start()),
        None => (false, text),
    }
}

fn without_currency_before(text: &str) -> &str {
    match split_word(text, CURRENCY_BEFORE) {
        Some(((), rest)) => rest.trim_start(),
        None => text,
    }
}

fn without_currency_after(text: &str) -> &str {
    CURRENCY_AFTER
        .iter()
        .find_map(|currency| text.strip_suffix(currency))
        .unwrap_or(text)
}
