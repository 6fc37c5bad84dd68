//! What the jokers are called, and what they do.

use super::abilities::{self, Subject};
use super::{Phrase, say};
use crate::rules::tables::poker::{HeldJoker, Joker};

pub fn name(joker: Joker) -> Phrase {
    Phrase::of("joker", joker.id())
}

pub fn flavour(joker: Joker) -> Phrase {
    Phrase::new(format!("joker-{}-flavour", joker.id()))
}

pub fn description(joker: Joker) -> Phrase {
    Subject::Joker.describe(joker.abilities())
}

/// The description, and what the joker has grown to if it grows.
pub fn held(held: HeldJoker) -> Phrase {
    let grown = held.grown().map(abilities::gain);
    let now = grown.map(|gain| say!("ability-grown", gain = gain));
    abilities::sentences([description(held.joker)].into_iter().chain(now))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::text::Lang;

    #[test]
    fn every_joker_has_its_own_name_flavour_and_description() {
        for lang in Lang::ALL {
            for text in [name, flavour, description] {
                let all: BTreeSet<_> = Joker::all().map(|joker| lang.say(&text(joker))).collect();
                assert_eq!(all.len(), Joker::all().count());
            }
        }
    }

    #[test]
    fn a_description_carries_the_figures_of_the_data() {
        let said = |lang: Lang, id, growth| {
            lang.say(&held(HeldJoker {
                joker: Joker::named(id).unwrap(),
                growth,
            }))
        };
        assert_eq!(
            said(Lang::En, "interns", 0),
            "+15 chips and +2 mult for each 2–5 scored."
        );
        assert_eq!(
            said(Lang::Ko, "night-bus", 0),
            "낸 카드에 스트레이트가 있으면 배수 ×2.5를 얻는다."
        );
        assert_eq!(
            said(Lang::En, "compound-interest", 3),
            "It builds up +20% mult if the play has a pair in it. \
             If the play lacks a pair, it resets. Now ×1.6 mult."
        );
    }
}
