//! What can be wrong with a pack.

use std::ops::RangeInclusive;

/// A word is offered in place of another only if this much of them is alike.
const LIKENESS: f64 = 0.4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    /// Without its folder. `None` for a mistake of the whole pack.
    pub file: Option<String>,
    /// From 1.
    pub line: usize,
    pub problem: Problem,
}

impl Mistake {
    /// Of one pack.
    pub const MOST_TOLD: usize = 50;

    pub fn new(file: &str, line: usize, problem: Problem) -> Self {
        Self {
            file: Some(file.to_owned()),
            line,
            problem,
        }
    }

    pub fn of_pack(problem: Problem) -> Self {
        Self {
            file: None,
            line: 1,
            problem,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Problem {
    // Of a folder or a file.
    /// In the system's own words.
    Unreadable(String),
    NotText,
    Empty,
    TooLarge,
    TooManyPacks {
        most: usize,
    },
    /// In the parser's own words.
    Syntax(String),

    // Of a value.
    /// `word` is none of those that could stand there. `nearest` is one that is much like it, or
    /// else all of them.
    Unknown {
        word: String,
        nearest: Vec<String>,
    },
    Missing(String),
    /// In the parser's own words.
    WrongKind(String),
    NeedsList,
    NeedsNumber,
    NeedsBraces,
    /// A key stands outside any `[[entry]]`.
    NoHeading,
    NotWhole,
    /// A multiplier is written as a whole number, and not in hundredths.
    NotHundredths,
    /// Two things are written in one pair of braces.
    OneAtATime,
    /// A word stands alone that needs a value.
    NeedsValue(String),
    OutOfRange(RangeInclusive<i64>),
    Length(RangeInclusive<usize>),
    /// A pack may not change this.
    Fixed(String),
    Instalments,

    // Of an entry.
    BadId(String),
    Twice(String),
    /// This effect does nothing on its ability's trigger. It `needs` one of these.
    NeverActs {
        effect: &'static str,
        needs: &'static str,
    },
    CharmsOnly(&'static str),
    /// A condition or a count asks about a round, where there is none.
    NoRound(&'static str),
    NeedsCharges,
    NeverUsed,
    EndlessGift,

    // Of its words.
    /// No language has this key.
    Unnamed(String),
    TooWide {
        most: usize,
    },
}

impl Problem {
    pub fn unknown<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> Self {
        // Comparing costs the product of the lengths.
        let word: String = word.chars().take(64).collect();
        let likeness = |other: &&str| strsim::normalized_damerau_levenshtein(&word, other);
        // Of two that are one slip away, the one with the same letters.
        let merit = |other: &&str| likeness(other) + strsim::jaro(&word, other) / 100.0;
        let best = known
            .clone()
            .max_by(|one, other| merit(one).total_cmp(&merit(other)));
        let nearest = match best.filter(|best| likeness(best) >= LIKENESS) {
            Some(best) => vec![best.to_owned()],
            None => known.map(str::to_owned).collect(),
        };
        Self::Unknown { word, nearest }
    }
}
