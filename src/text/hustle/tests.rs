//! The newest edition's content, as a player reads it.

use std::collections::BTreeSet;

use super::content::{self, Described};
use super::{feats, starts};
use crate::rules::modes::hustle::content::{EditionNumber, acts_at};
use crate::rules::modes::hustle::state::Item;
use crate::rules::modes::hustle::{Edition, Venue};
use crate::rules::scoring::Ware;
use crate::text::{Lang, Phrase};

fn edition() -> Edition {
    EditionNumber::NEWEST.into()
}

fn items(ware: Ware) -> Vec<Described> {
    let all = edition();
    let items = Item::all(ware, &all).into_iter();
    items.map(|item| content::item(item, &all)).collect()
}

fn kinds() -> Vec<Vec<Described>> {
    let all = &edition();
    let wares = [
        Ware::Charm,
        Ware::Trick,
        Ware::Lesson,
        Ware::Doctoring,
        Ware::Favour,
    ];
    let mut kinds = Vec::from(wares.map(items));
    kinds.extend([
        all.bosses.ids().map(|id| content::boss(id, all)).collect(),
        all.jobs.ids().map(|id| content::job(id, all)).collect(),
        all.backgrounds
            .ids()
            .map(|id| starts::background(id, all))
            .collect(),
        Vec::from_iter(all.backgrounds.iter().map(|it| content::cheat(it, all))),
        Vec::from_iter(all.challenges.ids().map(|id| starts::challenge(id, all))),
        Vec::from_iter(all.feats.ids().map(|id| feats::feat(id, all))),
        all.tiers.ids().map(|id| starts::tier(id, all)).collect(),
    ]);
    kinds
}

fn assert_is_said(phrase: &Phrase) {
    for &lang in Lang::ALL {
        assert!(lang.knows(phrase), "{phrase:?} in {lang:?}");
        let words = lang.say(phrase);
        assert!(!words.is_empty() && !words.contains(['{', '$']), "{words}");
    }
}

#[test]
fn there_is_as_much_as_the_manual_says() {
    let all = edition();
    let counts = [
        all.charms.len(),
        all.tricks.len(),
        all.marks.len(),
        all.favours.len(),
        all.bosses.len(),
        all.jobs.len(),
        all.backgrounds.len(),
        all.tiers.len(),
        all.challenges.len(),
        all.feats.len(),
    ];
    assert_eq!(counts, [155, 24, 8, 10, 24, 20, 8, 8, 14, 45]);
}

#[test]
fn everything_has_its_words_in_both_languages() {
    for told in kinds().iter().flatten() {
        [&told.name, &told.flavour, &told.does]
            .into_iter()
            .for_each(assert_is_said);
    }
    for incident in edition().incidents.iter() {
        assert_is_said(&content::incident_name(incident));
        assert_is_said(&content::incident_text(incident));
        for answer in &incident.choices {
            assert_is_said(&content::answer_name(incident, answer));
            assert_is_said(&content::answer_outcome(answer));
        }
    }
}

#[test]
fn no_two_of_a_kind_share_a_name_or_a_description() {
    for kind in kinds() {
        for &lang in Lang::ALL {
            let mut said = BTreeSet::new();
            for phrase in kind.iter().flat_map(|told| [&told.name, &told.does]) {
                assert!(said.insert(lang.say(phrase)), "{}", lang.say(phrase));
            }
        }
    }
}

#[test]
fn no_two_charms_differ_only_by_a_number() {
    let mut said = BTreeSet::new();
    for told in items(Ware::Charm) {
        let words = Lang::En.say(&told.does);
        let without_numbers: String = words
            .chars()
            .filter(|it| it.is_alphabetic() || ['×', '%'].contains(it))
            .collect();
        assert!(said.insert(without_numbers), "{words}");
    }
}

#[test]
fn three_charms_in_four_work_at_every_table() {
    let charms = &edition().charms;
    let is_general = |abilities| Venue::ALL.iter().all(|venue| acts_at(abilities, *venue));
    let general = charms.iter().filter(|charm| is_general(&charm.abilities));
    assert!(general.count() * 4 >= charms.len() * 3);
}

#[test]
fn tricks_and_jobs_are_whole_sentences() {
    let all = &edition();
    let trick = |id| content::item(Item::Trick(all.tricks.named(id).unwrap()), all).does;
    let goal = |id| content::job_goal(&all.jobs[all.jobs.named(id).unwrap()]);
    for (words, english, korean) in [
        (
            trick("blackout"),
            "This round, the first 2 heat goes unseen, risk-free.",
            "이번 판에는 의심 2만큼은 흔적도 위험도 없이 밀 수 있다.",
        ),
        (
            trick("crib-sheet"),
            "This round, ×1.2 mult and you get a free lesson in the shape last scored.",
            "이번 판에는 배수 ×1.2를 얻고 마지막에 낸 족보를 공짜로 수련한다.",
        ),
        (
            goal("no-ones"),
            "Play every round, and never score with any 1 or 2.",
            "1이나 2로 득점하는 일 없이 끝까지 친다.",
        ),
        (
            goal("clean-hands"),
            "Score 3 times without nudging.",
            "패를 밀지 않고 세 판 득점한다.",
        ),
    ] {
        assert_eq!(
            [Lang::En.say(&words), Lang::Ko.say(&words)],
            [english, korean]
        );
    }
}

#[test]
fn a_challenge_tells_what_its_settings_come_to() {
    let all = &edition();
    let said = |id| {
        let challenge = starts::challenge(all.challenges.named(id).unwrap(), all);
        Lang::En.say(&challenge.does)
    };
    assert!(said("clean-hands").contains("the heat limit is 0, so you cannot nudge"));
    // The usual 2, with 2 from its tier, less its own 6.
    assert!(said("inheritance").contains("A night earns no tips"));
    assert!(said("two-pockets").contains("you have 2 charm slots"));
}

#[test]
fn every_korean_description_is_a_plain_statement() {
    for told in kinds().iter().flatten() {
        let words = Lang::Ko.say(&told.does);
        for sentence in words.split_inclusive(". ").map(str::trim_end) {
            let is_plain = sentence.ends_with("다.") && !sentence.ends_with("니다.");
            assert!(is_plain, "{words}");
        }
    }
}
