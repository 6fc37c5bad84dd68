//! Whole numbers in digits, in English or Korean words, or in a mix: `1.5만`, `two hundred k`,
//! `일억 2천만`.

use super::{Lexicon, digits, longest};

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
enum Word {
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

const WORDS: &Lexicon<Word> = &[
    (Word::Count(0), "zero 영 공 零"),
    (Word::Count(1), "one 일 하나 한 一"),
    (Word::Count(2), "two 이 둘 두 二"),
    (Word::Count(3), "three 삼 셋 세 三"),
    (Word::Count(4), "four 사 넷 네 四"),
    (Word::Count(5), "five 오 다섯 五"),
    (Word::Count(6), "six 육 륙 여섯 六"),
    (Word::Count(7), "seven 칠 일곱 七"),
    (Word::Count(8), "eight 팔 여덟 八"),
    (Word::Count(9), "nine 구 아홉 九"),
    (Word::Count(10), "ten"),
    (Word::Count(11), "eleven"),
    (Word::Count(12), "twelve"),
    (Word::Count(13), "thirteen"),
    (Word::Count(14), "fourteen"),
    (Word::Count(15), "fifteen"),
    (Word::Count(16), "sixteen"),
    (Word::Count(17), "seventeen"),
    (Word::Count(18), "eighteen"),
    (Word::Count(19), "nineteen"),
    (Word::Tens(10), "열"),
    (Word::Tens(20), "twenty 스물 스무"),
    (Word::Tens(30), "thirty 서른"),
    (Word::Tens(40), "forty fourty 마흔"),
    (Word::Tens(50), "fifty 쉰"),
    (Word::Tens(60), "sixty 예순"),
    (Word::Tens(70), "seventy 일흔"),
    (Word::Tens(80), "eighty 여든"),
    (Word::Tens(90), "ninety 아흔"),
    (Word::Unit(10), "십 十"),
    (Word::Unit(100), "hundred 백 百"),
    (Word::Unit(THOUSAND), "thousand thousands grand 천 千"),
    (Word::Unit(MAN), "만 萬 万"),
    (Word::Unit(THOUSAND.pow(2)), "million millions"),
    (Word::Unit(EOK), "억 億"),
    (Word::Unit(THOUSAND.pow(3)), "billion billions"),
    (Word::Unit(THOUSAND.pow(4)), "trillion 조 兆"),
    (Word::Unit(MAN.pow(4)), "경"),
    (Word::Suffix(THOUSAND), "k thou"),
    (Word::Suffix(MAN), "man"),
    (Word::Suffix(THOUSAND.pow(2)), "m mm mn mil mill"),
    (Word::Suffix(EOK), "eok"),
    (Word::Suffix(THOUSAND.pow(3)), "b bn bil"),
    (Word::Suffix(THOUSAND.pow(4)), "t tn"),
    (Word::Suffix(THOUSAND.pow(5)), "q quadrillion"),
    (Word::Part(2), "half"),
    (Word::Part(4), "quarter"),
    (Word::Point, "point 점"),
    (Word::Filler, "a and of"),
];

/// A part of the number. Whatever follows it must be less than its `unit`, as 5천 is less than the 만
/// of 2만 5천.
#[derive(Debug, Clone, Copy)]
struct Term {
    parts: u128,
    unit: u128,
}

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
        self.0
            .drain(start..)
            .try_fold(0, |sum: u128, term| sum.checked_add(term.parts))
            .ok_or(NumberError::TooLarge)
    }

    fn multiply(&mut self, unit: u128, stands_alone: bool) -> Result<(), NumberError> {
        let start = self
            .0
            .iter()
            .rposition(|term| term.unit >= unit)
            .map_or(0, |larger| larger + 1);
        let count = match start == self.0.len() {
            true if stands_alone => ONE,
            true => return Err(NumberError::NotANumber),
            false => self.gather(start)?,
        };
        self.push(count.checked_mul(unit).ok_or(NumberError::TooLarge)?, unit);
        Ok(())
    }

    fn finish(mut self, ends_in_digits: bool) -> Result<u64, NumberError> {
        let unit_left_out = match self.0[..] {
            [] => return Err(NumberError::NotANumber),
            [Term { unit: EOK, .. }, next, ..] if (100..MAN).contains(&next.unit) => true,
            [.., large, last] => {
                ends_in_digits && large.unit >= THOUSAND && (ONE..10 * ONE).contains(&last.parts)
            }
            _ => false,
        };
        match self.gather(0)? {
            _ if unit_left_out => Err(NumberError::UnitLeftOut),
            parts if !parts.is_multiple_of(ONE) => Err(NumberError::Fraction),
            parts => u64::try_from(parts / ONE).map_err(|_| NumberError::TooLarge),
        }
    }
}

/// Reads folded text.
pub fn read(text: &str) -> Result<u64, NumberError> {
    let (mut rest, mut sum, mut ends_in_digits) = (text.trim(), Sum::default(), false);
    while !rest.is_empty() {
        ends_in_digits = rest.starts_with(|letter: char| letter.is_ascii_digit() || letter == '.');
        if ends_in_digits {
            let (parts, after) = numeral(rest)?;
            sum.push(parts, 1);
            rest = after.trim_start();
            continue;
        }
        let (word, mut after) = longest(rest, WORDS).ok_or(NumberError::NotANumber)?;
        match word {
            Word::Count(count) => sum.push(count * ONE, 1),
            Word::Tens(tens) => sum.push(tens * ONE, 10),
            Word::Unit(unit) => sum.multiply(unit, true)?,
            Word::Suffix(unit) => sum.multiply(unit, false)?,
            // "A million and a half" is half of the unit before it; "one and a half million", half
            // of one.
            Word::Part(parts) => match sum.0.last_mut() {
                Some(last) => last.parts = last.parts.saturating_add(last.unit * ONE / parts),
                None => sum.push(ONE / parts, 1),
            },
            Word::Point => after = spoken_decimals(after, &mut sum)?,
            Word::Filler if after.is_empty() => return Err(NumberError::NotANumber),
            Word::Filler => {}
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
    let (mut parts, mut place) = (0, ONE);
    while let Some((Word::Count(digit @ 0..10), rest)) = longest(text.trim_start(), WORDS) {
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
    let (first, mut rest) = digits(text);
    let may_group = (1..=3).contains(&first.len()) && !first.starts_with('0');
    // Points can only be marking thousands when there are several: 1.000.000.
    let dotted = rest.starts_with('.') && digits(&rest[1..]).1.starts_with('.');
    let marks: &[&str] = if dotted {
        &["."]
    } else {
        &[", ", ",", "_", "'", " "]
    };
    let mut whole = first.to_owned();
    while let Some(next) = marks.iter().find_map(|mark| rest.strip_prefix(mark)) {
        match digits(next) {
            ("", _) => break,
            (group, after) if may_group && group.len() == 3 => {
                whole.push_str(group);
                rest = after;
            }
            _ => return Err(NumberError::Separator),
        }
    }
    let (decimals, rest) = rest.strip_prefix('.').map_or(("", rest), digits);
    if whole.is_empty() && decimals.is_empty() {
        return Err(NumberError::NotANumber);
    }
    if may_group && whole == first && decimals.len() == 3 && rest.trim().is_empty()
        || rest.starts_with(',')
    {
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
