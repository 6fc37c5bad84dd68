//! Whole numbers in digits, in English or Korean words, or in a mix: `1.5만`, `two hundred k`,
//! `일억 2천만`.

use super::lexicon::{Lexicon, split_digits, split_word};

/// Numbers are worked in parts this much smaller than one, so that `1.5M` needs no floating point.
const ONE: u128 = 10u128.pow(DECIMALS as u32);
const DECIMALS: usize = 16;
const THOUSAND: u128 = 1_000;
const MAN: u128 = 10_000;
const EOK: u128 = MAN * MAN;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NumberError {
    NotANumber,
    /// A point or a comma that could be read in two ways: `10.000`, `1,5`.
    Separator,
    /// A last unit left unsaid: `1억 5천` is 150,000,000 in speech and 100,005,000 on paper.
    UnitLeftOut,
    Fraction,
    TooLarge,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum NumberWord {
    Count(u128),
    /// Twenty to ninety, which a count may follow.
    Tens(u128),
    /// Multiplies what comes before it, or stands for one of itself.
    Unit(u128),
    /// A unit that means nothing by itself.
    Suffix(u128),
    /// One part in so many.
    Part(u128),
    Point,
    Filler,
}

const WORDS: &Lexicon<NumberWord> = &[
    (NumberWord::Count(0), "zero 영 공 零"),
    (NumberWord::Count(1), "one 일 하나 한 一"),
    (NumberWord::Count(2), "two 이 둘 두 二"),
    (NumberWord::Count(3), "three 삼 셋 세 三"),
    (NumberWord::Count(4), "four 사 넷 네 四"),
    (NumberWord::Count(5), "five 오 다섯 五"),
    (NumberWord::Count(6), "six 육 륙 여섯 六"),
    (NumberWord::Count(7), "seven 칠 일곱 七"),
    (NumberWord::Count(8), "eight 팔 여덟 八"),
    (NumberWord::Count(9), "nine 구 아홉 九"),
    (NumberWord::Count(10), "ten"),
    (NumberWord::Count(11), "eleven"),
    (NumberWord::Count(12), "twelve"),
    (NumberWord::Count(13), "thirteen"),
    (NumberWord::Count(14), "fourteen"),
    (NumberWord::Count(15), "fifteen"),
    (NumberWord::Count(16), "sixteen"),
    (NumberWord::Count(17), "seventeen"),
    (NumberWord::Count(18), "eighteen"),
    (NumberWord::Count(19), "nineteen"),
    (NumberWord::Tens(10), "열"),
    (NumberWord::Tens(20), "twenty 스물 스무"),
    (NumberWord::Tens(30), "thirty 서른"),
    (NumberWord::Tens(40), "forty fourty 마흔"),
    (NumberWord::Tens(50), "fifty 쉰"),
    (NumberWord::Tens(60), "sixty 예순"),
    (NumberWord::Tens(70), "seventy 일흔"),
    (NumberWord::Tens(80), "eighty 여든"),
    (NumberWord::Tens(90), "ninety 아흔"),
    (NumberWord::Unit(10), "십 十"),
    (NumberWord::Unit(100), "hundred 백 百"),
    (NumberWord::Unit(THOUSAND), "thousand thousands grand 천 千"),
    (NumberWord::Unit(MAN), "만 萬 万"),
    (NumberWord::Unit(THOUSAND.pow(2)), "million millions"),
    (NumberWord::Unit(EOK), "억 億"),
    (NumberWord::Unit(THOUSAND.pow(3)), "billion billions"),
    (NumberWord::Unit(THOUSAND.pow(4)), "trillion 조 兆"),
    (NumberWord::Unit(MAN.pow(4)), "경"),
    (NumberWord::Suffix(THOUSAND), "k thou"),
    (NumberWord::Suffix(MAN), "man"),
    (NumberWord::Suffix(THOUSAND.pow(2)), "m mm mn mil mill"),
    (NumberWord::Suffix(EOK), "eok"),
    (NumberWord::Suffix(THOUSAND.pow(3)), "b bn bil"),
    (NumberWord::Suffix(THOUSAND.pow(4)), "t tn"),
    (NumberWord::Suffix(THOUSAND.pow(5)), "q quadrillion"),
    (NumberWord::Part(2), "half"),
    (NumberWord::Part(4), "quarter"),
    (NumberWord::Point, "point 점"),
    (NumberWord::Filler, "a and of"),
];

/// One of the pieces that add up to the number. Whatever follows it must be less than its `unit`,
/// as 5천 is less than the 만 of 2만 5천.
#[derive(Debug, Clone, Copy)]
struct Term {
    /// Its value, of which [`ONE`] makes 1.
    parts: u128,
    unit: u128,
}

/// The terms read so far.
#[derive(Default)]
struct Sum(Vec<Term>);

impl Sum {
    fn push(&mut self, parts: u128, unit: u128) {
        self.0.push(Term { parts, unit });
    }

    /// Removes the terms from `start` on, and adds them up.
    fn gather(&mut self, start: usize) -> Result<u128, NumberError> {
        let terms = &self.0[start..];
        if terms
            .windows(2)
            .any(|pair| pair[1].parts >= pair[0].unit * ONE || pair[1].parts == 0)
        {
            return Err(NumberError::NotANumber);
        }
        let mut sum: u128 = 0;
        for term in self.0.drain(start..) {
            sum = sum.checked_add(term.parts).ok_or(NumberError::TooLarge)?;
        }
        Ok(sum)
    }

    /// Multiplies the terms since the last one that has a unit as large. If there are none, a unit
    /// that `stands_alone` is one of itself.
    fn multiply(&mut self, unit: u128, stands_alone: bool) -> Result<(), NumberError> {
        let start = self
            .0
            .iter()
            .rposition(|term| term.unit >= unit)
            .map_or(0, |larger| larger + 1);
        let count = if start < self.0.len() {
            self.gather(start)?
        } else if stands_alone {
            ONE
        } else {
            return Err(NumberError::NotANumber);
        };
        self.push(count.checked_mul(unit).ok_or(NumberError::TooLarge)?, unit);
        Ok(())
    }

    fn finish(mut self, ends_in_digits: bool) -> Result<u64, NumberError> {
        let unit_left_out = match self.0[..] {
            [] => return Err(NumberError::NotANumber),
            // 1억 5천
            [Term { unit: EOK, .. }, next, ..] if (100..MAN).contains(&next.unit) => true,
            // 1k5
            [.., large, last] => {
                ends_in_digits && large.unit >= THOUSAND && (ONE..10 * ONE).contains(&last.parts)
            }
            _ => false,
        };
        let parts = self.gather(0)?;
        if unit_left_out {
            return Err(NumberError::UnitLeftOut);
        }
        if !parts.is_multiple_of(ONE) {
            return Err(NumberError::Fraction);
        }
        u64::try_from(parts / ONE).map_err(|_| NumberError::TooLarge)
    }
}

/// Reads folded text.
pub fn read(text: &str) -> Result<u64, NumberError> {
    let mut rest = text.trim();
    let mut sum = Sum::default();
    let mut ends_in_digits = false;
    while !rest.is_empty() {
        ends_in_digits = rest.starts_with(|letter: char| letter.is_ascii_digit() || letter == '.');
        if ends_in_digits {
            let (parts, after) = numeral(rest)?;
            sum.push(parts, 1);
            rest = after.trim_start();
            continue;
        }
        let (word, mut after) = split_word(rest, WORDS).ok_or(NumberError::NotANumber)?;
        match word {
            NumberWord::Count(count) => sum.push(count * ONE, 1),
            NumberWord::Tens(tens) => sum.push(tens * ONE, 10),
            NumberWord::Unit(unit) => sum.multiply(unit, true)?,
            NumberWord::Suffix(unit) => sum.multiply(unit, false)?,
            // "A million and a half" is half of the unit before it; "one and a half million", half
            // of one.
            NumberWord::Part(parts) => match sum.0.last_mut() {
                Some(last) => last.parts = last.parts.saturating_add(last.unit * ONE / parts),
                None => sum.push(ONE / parts, 1),
            },
            NumberWord::Point => after = spoken_decimals(after, &mut sum)?,
            NumberWord::Filler if after.is_empty() => return Err(NumberError::NotANumber),
            NumberWord::Filler => {}
        }
        // Words may be joined by a hyphen or parted by a comma: "one million, twenty-five
        // thousand".
        let joined = after
            .strip_prefix('-')
            .filter(|next| next.starts_with(char::is_alphabetic));
        rest = joined
            .or(after.strip_prefix(", "))
            .unwrap_or(after)
            .trim_start();
    }
    sum.finish(ends_in_digits)
}

/// The digits said after "point", which count as one term.
fn spoken_decimals<'a>(mut text: &'a str, sum: &mut Sum) -> Result<&'a str, NumberError> {
    let mut parts = 0;
    let mut place = ONE;
    while let Some((NumberWord::Count(digit @ 0..10), rest)) = split_word(text.trim_start(), WORDS)
    {
        place /= 10;
        parts += digit * place;
        text = rest;
    }
    if place == ONE || place == 0 {
        return Err(NumberError::NotANumber);
    }
    match sum.0.last_mut() {
        Some(last) => last.parts = last.parts.saturating_add(parts),
        None => sum.push(parts, 1),
    }
    Ok(text)
}

/// The digits that `text` starts with, their groups and decimals included, and the text after them.
fn numeral(text: &str) -> Result<(u128, &str), NumberError> {
    let (first, mut rest) = split_digits(text);
    let may_group = (1..=3).contains(&first.len()) && !first.starts_with('0');
    // Points can only be marking thousands when there are several: 1.000.000.
    let dotted = rest.starts_with('.') && split_digits(&rest[1..]).1.starts_with('.');
    let marks: &[&str] = if dotted {
        &["."]
    } else {
        &[", ", ",", "_", "'", " "]
    };
    let mut whole = first.to_owned();
    while let Some(next) = marks.iter().find_map(|mark| rest.strip_prefix(mark)) {
        match split_digits(next) {
            ("", _) => break,
            (group, after) if may_group && group.len() == 3 => {
                whole.push_str(group);
                rest = after;
            }
            _ => return Err(NumberError::Separator),
        }
    }
    let (decimals, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    if whole.is_empty() && decimals.is_empty() {
        return Err(NumberError::NotANumber);
    }
    // `10.000` is ten to some people and ten thousand to others.
    let is_ambiguous = may_group && whole == first && decimals.len() == 3 && rest.trim().is_empty();
    if is_ambiguous || rest.starts_with(',') {
        return Err(NumberError::Separator);
    }
    let decimals = decimals.trim_end_matches('0');
    if decimals.len() > DECIMALS {
        return Err(NumberError::Fraction);
    }
    let parts = format!("{whole}{decimals:0<DECIMALS$}")
        .parse()
        .map_err(|_| NumberError::TooLarge)?;
    Ok((parts, rest))
}
