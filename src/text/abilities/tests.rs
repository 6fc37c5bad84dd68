use strum::VariantArray;

use super::Subject;
use crate::rules::scoring::{Ability, Condition, Count, Effect, Moment, Rule, Setting, Trigger};
use crate::text::Lang;

fn said(subject: Subject, ability: &Ability) -> [String; 2] {
    let words = subject.describe(std::slice::from_ref(ability));
    [Lang::En, Lang::Ko].map(|lang| lang.say(&words))
}

#[test]
fn a_compound_ability_is_one_sentence_of_each_language() {
    for (subject, source, english, korean) in [
        (
            Subject::Other,
            "on = 'round'\nif = [{ holds = 'pair' }, 'honest']\ndo = [{ tips = 1 }, { mult = 8 }]",
            "If you do not nudge and the shape has a pair in it, +8 mult and you get 1 tip.",
            "패를 밀지 않고 족보에 페어가 있으면 배수 +8을 얻고 개평 1개를 받는다.",
        ),
        (
            Subject::Other,
            "on = 'round'\nif = ['risky', 'last-round']\ndo = [{ times = 350 }]",
            "×3.5 mult in a night's last round if you risk being caught.",
            "그날 마지막 판에 들킬 위험을 무릅쓰면 배수 ×3.5를 얻는다.",
        ),
        (
            Subject::Other,
            "on = { when = 'walk-away' }\nif = [{ at-most = ['heat', 2] }]\n\
             do = [{ grow = { times = 112 } }]",
            "When you walk away uncaught at heat 2 or less, it builds up +12% mult.",
            "의심이 2 이하일 때 무사히 일어나면 배수 +12%가 쌓인다.",
        ),
        (
            Subject::Other,
            "on = { scored = { numbers = [1, 2] } }\nif = ['nudged-up', 'nudged-down']\n\
             do = [{ heat = -1 }]",
            "Heat falls by 1 for each 1 or 2 scored if you nudge both up and down.",
            "한 판에 위로도 아래로도 밀면 1이나 2가 득점할 때마다 의심이 1 내려간다.",
        ),
        (
            Subject::Other,
            "on = 'round'\nper = 'charms'\ndo = [{ times = 88 }]",
            "Mult is cut by 12% for each charm you hold.",
            "가진 부적 하나마다 배수가 12% 깎인다.",
        ),
        (
            Subject::Other,
            "on = 'always'\ndo = [{ add = { plays = -1, pockets = 2 } }]",
            "A night has 1 fewer round, and you have 2 more pockets.",
            "하룻밤에 1판을 덜 치고, 꼼수 주머니가 2개 늘어난다.",
        ),
        (
            Subject::Mark,
            "on = { scored = 'any' }\nif = ['honest']\ndo = [{ heat = -1 }]",
            "Heat falls by 1 when this piece scores in a round with no nudge.",
            "아무것도 밀지 않고 이 패로 득점하면 의심이 1 내려간다.",
        ),
    ] {
        let ability = toml::from_str(source).unwrap();
        assert_eq!(said(subject, &ability), [english, korean]);
    }
}

/// Whatever a pack can write, used by the game's own content or not.
#[test]
fn every_word_of_the_language_makes_a_finished_sentence() {
    let ability = |trigger, effect| Ability {
        trigger,
        conditions: Vec::new(),
        per: None,
        effects: vec![effect],
    };
    let mut all = Vec::new();
    for &setting in Setting::VARIANTS {
        let add = |by| ability(Trigger::Always, Effect::Add([(setting, by)].into()));
        all.extend([add(-2), add(1)]);
    }
    for &rule in Rule::VARIANTS {
        all.push(ability(Trigger::Always, Effect::Rule(rule)));
    }
    for &moment in Moment::VARIANTS {
        all.push(ability(Trigger::When(moment), Effect::Tips(-2)));
    }
    for &count in Count::VARIANTS {
        all.push(Ability {
            conditions: vec![Condition::AtLeast(count, 2), Condition::AtMost(count, 3)],
            per: Some(count),
            ..ability(Trigger::Round, Effect::Chips(5))
        });
    }
    let values = Setting::VARIANTS.iter().map(|it| (*it, 2)).collect();
    for subject in [Subject::Other, Subject::Joker, Subject::Start(&values)] {
        for ability in &all {
            let [_, korean] = said(subject, ability);
            let is_particle = |word: &str| word.ends_with("마다") || word.ends_with("보다");
            let is_bare = |word: &str| word.ends_with('다') && !is_particle(word);
            assert!(!korean.split(' ').any(is_bare), "{korean}");
            assert!(korean.ends_with("다."), "{korean}");
        }
    }
}
