//! Which of a line's wordings comes next, and whether it is too soon to come at all.

use std::collections::HashMap;

use super::Speaker::Narrator;
use super::Speech;
use crate::text::{Lang, Phrase};

/// The moves that a line's wordings are spread over on their first, second and third hearing. There
/// is no fourth.
const SPREADS: [u64; 3] = [0, 120, 400];
/// After so many moves unsaid, which is more than a usual run has, a line is as good as new.
const FORGOTTEN_AFTER: u64 = 1_500;

#[derive(Debug, Clone, Copy, Default)]
struct Usage {
    times: usize,
    last_move: u64,
}

#[derive(Debug, Clone)]
pub struct Wordings {
    /// It decides which wordings come first.
    salt: usize,
    /// By the message's key.
    usages: HashMap<String, Usage>,
}

impl Wordings {
    pub fn new(salt: usize) -> Self {
        Self {
            salt,
            usages: HashMap::new(),
        }
    }

    /// `speech` in its next wording, for move number `now`. When it has no fresh one, a remark goes
    /// unsaid, and news is given as its message `KEY-plain` if it has one.
    pub fn pick(&mut self, speech: Speech, now: u64) -> Option<Speech> {
        let key = speech.phrase.key();
        let usage = self.usages.entry(key.to_owned()).or_default();
        if now - usage.last_move > FORGOTTEN_AFTER {
            usage.times = 0;
        }
        if !usage.is_fresh(count(&speech.phrase), now) {
            if speech.is_remark {
                return None;
            }
            let plain = speech.phrase.clone().renamed(format!("{key}-plain"));
            if Lang::En.knows(&plain) {
                return Some(Narrator.says(plain));
            }
        }
        let wording = self.salt + usage.times;
        usage.times += 1;
        usage.last_move = now;
        Some(speech.worded(wording))
    }

    pub fn has_said(&self, phrase: &Phrase) -> bool {
        self.usages.contains_key(phrase.key())
    }
}

impl Usage {
    fn is_fresh(self, wordings: usize, now: u64) -> bool {
        let spread = SPREADS.get(self.times / wordings);
        spread.is_some_and(|spread| now - self.last_move >= spread / wordings as u64)
    }
}

/// Every language has as many.
pub fn count(phrase: &Phrase) -> usize {
    Lang::En.wordings(phrase)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::Won;
    use crate::text::say;

    /// What comes of `speech` at each of so many moves.
    fn at_every_move(speech: &Speech, moves: u64) -> Vec<Option<String>> {
        let mut wordings = Wordings::new(7);
        let picked = (1..=moves).map(|now| wordings.pick(speech.clone(), now));
        Vec::from_iter(picked.map(|speech| Some(Lang::En.say(&speech?.phrase))))
    }

    #[test]
    fn a_remark_has_all_its_wordings_before_a_repeat_and_then_thins_out() {
        let remark = Narrator.remarks(say!("dice-nothing"));
        let count = count(&remark.phrase);
        let said = at_every_move(&remark, 1_000);
        let first = BTreeSet::from_iter(said[..count].iter().flatten());
        assert_eq!(first.len(), count);
        assert_eq!(said[count], None);
        assert_eq!(said.iter().flatten().count(), count * 3);
        assert!(said[400..].iter().any(Option::is_some));
    }

    #[test]
    fn a_remark_comes_back_in_a_very_long_run() {
        let said = at_every_move(&Narrator.remarks(say!("dice-nothing")), 2_100);
        assert!(said[1_000..].iter().any(Option::is_some));
    }

    #[test]
    fn news_is_always_given_and_plainly_once_it_is_stale() {
        let news = Narrator.says(say!("story-owed", amount = Won(7_000)));
        let said = Vec::from_iter(at_every_move(&news, 1_000).into_iter().flatten());
        assert_eq!(said.len(), 1_000);
        assert!(said.iter().all(|words| words.contains("7,000 won")));
        assert_eq!(said[999], "7,000 won is added to your debt.");
    }
}
