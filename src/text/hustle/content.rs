//! What each thing is called, and what it does.

use super::pack_words;
use crate::rules::action::{PieceSet, Target};
use crate::rules::cards::Rank;
use crate::rules::modes::hustle::content::{
    Answer, Background, Boss, Content, Id, Incident, Job, Lasting,
};
use crate::rules::modes::hustle::judge::Bonus;
use crate::rules::modes::hustle::state::{Doctoring, HeldCharm, Hustle, Item, UsedTrick};
use crate::rules::scoring::{Ability, Mark, Shape, Ware};
use crate::rules::tables::poker::Joker;
use crate::text::abilities::{self, Subject, listed, sentences};
use crate::text::{Lang, Phrase, say};

/// One piece of content, in words.
#[derive(Debug, Clone, PartialEq)]
pub struct Described {
    pub name: Phrase,
    pub flavour: Phrase,
    /// Exactly what it does.
    pub does: Phrase,
}

impl Described {
    pub(super) fn new(kind: &str, id: &str, does: Phrase, content: &Content) -> Self {
        let own = format!("hustle-{kind}-{id}");
        // A charm that is also a joker has the joker's words.
        let is_joker = kind == "charm" && Joker::named(id).is_some();
        let built_in = if is_joker {
            format!("joker-{id}")
        } else {
            own.clone()
        };
        // A pack's words come before the game's own.
        let words = |suffix| {
            let packs = pack_words::look_up(&format!("{own}{suffix}"), content);
            packs.or_else(|| known(Phrase::new(format!("{built_in}{suffix}"))))
        };
        Self {
            name: words("").unwrap_or_else(|| Phrase::verbatim(id)),
            flavour: words("-flavour").unwrap_or_else(|| Phrase::verbatim("")),
            does,
        }
    }

    /// The flavour, and then what it does.
    pub fn about(&self) -> Phrase {
        sentences([self.flavour.clone(), self.does.clone()])
    }
}

fn known(phrase: Phrase) -> Option<Phrase> {
    Lang::En.knows(&phrase).then_some(phrase)
}

pub(super) fn describe(abilities: &[Ability]) -> Phrase {
    Subject::Other.describe(abilities)
}

pub fn item(item: Item, content: &Content) -> Described {
    let id = item.name(content);
    let does = match item {
        Item::Charm(charm) => return held(HeldCharm::new(charm, content), content),
        Item::Trick(trick) => {
            let trick = &content.tricks[trick];
            for_a_while(&trick.abilities, trick.lasts)
        }
        Item::Lesson(raised) => return lesson(raised, content),
        Item::Doctoring(Doctoring::Mark(which)) => {
            let mark = mark(which, content);
            let does = say!("hustle-marks", does = mark.does.clone());
            return Described { does, ..mark };
        }
        Item::Doctoring(_) => Phrase::of("hustle-does", id),
        Item::Favour(favour) => describe(&content.favours[favour].abilities),
    };
    Described::new(item.ware().into(), id, does, content)
}

/// With how far it has grown or worn.
pub fn held(held: HeldCharm, content: &Content) -> Described {
    let charm = &content.charms[held.id];
    let grown = held.source(content).grown().filter(|_| held.growth > 0);
    let grown = grown.map(|gain| say!("ability-grown", gain = abilities::gain(gain)));
    let charges = (charm.charges > 0).then(|| say!("hustle-charges", count = held.charges));
    let does = [describe(&charm.abilities)]
        .into_iter()
        .chain(grown)
        .chain(charges);
    Described::new("charm", &charm.id, sentences(does), content)
}

pub fn mark(mark: Mark, content: &Content) -> Described {
    let entry = content.marks.get(mark.0.into());
    let abilities = entry.map_or(&[][..], |entry| &entry.abilities);
    let id = Item::Doctoring(Doctoring::Mark(mark)).name(content);
    Described::new("mark", id, Subject::Mark.describe(abilities), content)
}

fn lesson(raised: Shape, content: &Content) -> Described {
    let numbers = &content.numbers;
    let worth = numbers.lessons[&raised];
    let others = numbers.shapes.iter();
    let others = others.filter(|(other, it)| it.lesson == raised && **other != raised);
    let others = others.map(|(other, _)| shape(*other));
    let others = listed(others);
    let raises = say!(
        "hustle-does-lesson",
        shape = shape(raised),
        chips = worth.chips,
        mult = worth.mult
    );
    let also = others.map(|shapes| say!("hustle-does-lesson-also", shapes = shapes));
    Described::new(
        "lesson",
        raised.name(),
        sentences([raises].into_iter().chain(also)),
        content,
    )
}

/// What a trick does at once, and then what it does for as long as it lasts.
fn for_a_while(abilities: &[Ability], lasts: Lasting) -> Phrase {
    match lasts {
        Lasting::Round => now_and_after(abilities, Subject::OneRound, say!("hustle-for-a-round")),
        Lasting::Night => now_and_after(abilities, Subject::Other, say!("hustle-for-a-night")),
    }
}

/// All that does not act at once is one sentence, so that `how_long` covers the whole of it.
fn now_and_after(abilities: &[Ability], subject: Subject, how_long: Phrase) -> Phrase {
    let (now, lasting): (Vec<_>, Vec<_>) =
        abilities.iter().cloned().partition(Ability::acts_when_used);
    let lasting = abilities::one_clause(subject.clauses(&lasting));
    let mut clauses = subject.clauses(&now);
    clauses.extend(lasting.map(|does| how_long.with("does", does)));
    sentences(clauses.into_iter().map(abilities::sentence))
}

pub fn boss(id: Id<Boss>, content: &Content) -> Described {
    let boss = &content.bosses[id];
    Described::new("boss", &boss.id, describe(&boss.abilities), content)
}

pub fn job(id: Id<Job>, content: &Content) -> Described {
    let job = &content.jobs[id];
    let does = say!("hustle-job", goal = job_goal(job), reward = job_reward(job));
    Described::new("job", &job.id, does, content)
}

pub fn job_goal(job: &Job) -> Phrase {
    let when = Subject::Job.conditions(&job.conditions);
    let when = when.unwrap_or_else(|| Phrase::verbatim(""));
    match job.times {
        0 => say!("hustle-job-never", when = when),
        times => say!("hustle-job-times", when = when, count = times),
    }
}

pub fn job_reward(job: &Job) -> Phrase {
    reward(job.tips, job.gift)
}

/// "3 tips", "a lesson", or both.
pub fn reward(count: u32, gift: Option<Ware>) -> Phrase {
    let gift = gift.map(|ware| Phrase::of("hustle-a", ware.into()));
    match gift {
        Some(gift) if count > 0 => say!("hustle-both", first = gift, second = tips(count)),
        Some(gift) => gift,
        None => tips(count),
    }
}

pub fn tips(count: u32) -> Phrase {
    say!("hustle-tips", count = count)
}

/// One that a pack has not named goes by its background's name.
pub fn cheat(background: &Background, content: &Content) -> Described {
    let does = for_a_while(&background.cheat, Lasting::Round);
    let described = Described::new("background", &background.id, does, content);
    let key = format!("hustle-cheat-{}", background.id);
    let own = pack_words::look_up(&key, content).or_else(|| known(Phrase::new(key)));
    Described {
        name: own.unwrap_or(described.name),
        ..described
    }
}

pub fn trick(trick: UsedTrick, game: &Hustle) -> Described {
    match trick {
        UsedTrick::Trick(id) => item(Item::Trick(id), &game.content),
        UsedTrick::Cheat => cheat(game.background(), &game.content),
    }
}

/// What still holds of the answer that was given to `incident`, if anything does.
pub fn lasting_answer(incident: &Incident, choice: usize) -> Option<Described> {
    let answer = incident.choices.get(choice)?;
    let mut lasting = answer.abilities.clone();
    lasting.retain(|ability| !ability.acts_when_used());
    (!lasting.is_empty()).then(|| Described {
        name: incident_name(incident),
        flavour: answer_name(incident, answer),
        does: describe(&lasting),
    })
}

pub fn incident_name(incident: &Incident) -> Phrase {
    Phrase::of("incident", &incident.id)
}

pub fn incident_text(incident: &Incident) -> Phrase {
    Phrase::new(format!("incident-{}-text", incident.id))
}

pub fn answer_name(incident: &Incident, answer: &Answer) -> Phrase {
    Phrase::new(format!("hustle-answer-{}-{}", incident.id, answer.id))
}

/// All that comes of it, but for what it does to the ending.
pub fn answer_outcome(answer: &Answer) -> Phrase {
    let does = now_and_after(&answer.abilities, Subject::Other, say!("hustle-for-good"));
    let parts = [
        (answer.price > 0).then(|| say!("hustle-answer-price", count = answer.price)),
        (!answer.abilities.is_empty()).then_some(does),
        (answer.goodwill > 0).then(|| say!("hustle-answer-liked")),
        (answer.goodwill < 0).then(|| say!("hustle-answer-disliked")),
        (answer.obligation > 0).then(|| say!("hustle-answer-obliged")),
        (answer.obligation < 0).then(|| say!("hustle-answer-unobliged")),
    ];
    if parts.iter().all(Option::is_none) {
        return say!("hustle-answer-nothing");
    }
    sentences(parts.into_iter().flatten())
}

pub fn shape(shape: Shape) -> Phrase {
    Phrase::of("hustle-shape", shape.name())
}

pub fn bonus(bonus: Bonus) -> Phrase {
    Phrase::of("hustle-bonus", bonus.into())
}

pub fn ware(ware: Ware) -> Phrase {
    Phrase::of("hustle-ware", ware.into())
}

pub fn set(set: PieceSet) -> Phrase {
    Phrase::of("hustle-set", set.name())
}

/// `Q` in the deck, and `6` elsewhere.
pub fn number(set: PieceSet, number: u8) -> String {
    match Rank::new(number) {
        Some(rank) if set == PieceSet::Deck => rank.label().to_owned(),
        _ => number.to_string(),
    }
}

/// "the 6s of the dice", or "the 1s of the dice, to 6".
pub fn target(target: Target) -> Phrase {
    let phrase = match target.to {
        Some(to) => say!("hustle-target-to", to = number(target.set, to)),
        None => say!("hustle-target"),
    };
    phrase
        .with("set", set(target.set))
        .with("number", number(target.set, target.number))
}
