//! How a run can begin, in words: backgrounds, tiers and challenges.

use std::collections::BTreeMap;

use super::content::{self, Described, describe};
use crate::rules::action::PieceSet;
use crate::rules::modes::hustle::HustleStart;
use crate::rules::modes::hustle::content::{Background, Challenge, Content, Id, StartingKit, Tier};
use crate::rules::modes::hustle::state::{Hustle, Item};
use crate::rules::scoring::{Ability, Mult, Setting};
use crate::text::abilities::{Subject, listed, one_clause, sentence, sentences};
use crate::text::{Phrase, names, say, typed};

pub fn background(id: Id<Background>, all: &Content) -> Described {
    background_with(id, 1, all)
}

/// That of `start`, whose challenge may change how often the cheat can be used.
pub fn own_background(start: HustleStart, all: &Content) -> Described {
    background_with(start.background, cheat_uses(start, all), all)
}

/// How many times a night the cheat can be used, before any charm or favour.
pub fn cheat_uses(start: HustleStart, all: &Content) -> i32 {
    let settings = start
        .challenge
        .map(|id| starting_settings(&all.challenges[id], all));
    settings
        .and_then(|it| it.get(&Setting::Cheats).copied())
        .unwrap_or(1)
}

fn background_with(id: Id<Background>, uses: i32, all: &Content) -> Described {
    let background = &all.backgrounds[id];
    let mut does = Vec::from_iter(nightly(&background.cheat, uses));
    if !background.abilities.is_empty() {
        does.push(describe(&background.abilities));
    }
    does.extend(pieces(&background.kit));
    if background.tips > 0 {
        does.push(say!("hustle-own-tips", count = background.tips));
    }
    Described::new("background", &background.id, sentences(does), all)
}

/// A background's cheat, with how often it can be used.
fn nightly(cheat: &[Ability], uses: i32) -> Option<Phrase> {
    let does = one_clause(Subject::OneRound.clauses(cheat))?;
    let how_often = if cheat.iter().all(Ability::acts_when_used) {
        say!("hustle-own-cheat")
    } else {
        say!("hustle-own-cheat-round")
    };
    Some(sentence(how_often.with("uses", uses).with("does", does)))
}

/// A sentence for each set that is not the usual.
fn pieces(kit: &StartingKit) -> Vec<Phrase> {
    let with_numbers = |words: Phrase, set, numbers: &[u8]| {
        let labels = numbers.iter().map(|each| content::number(set, *each));
        words.with("numbers", Vec::from_iter(labels).join(" "))
    };
    let mut sentences = Vec::new();
    if let Some(die) = &kit.die {
        sentences.push(with_numbers(say!("hustle-own-dice"), PieceSet::Dice, die));
    }
    if let Some([strip, ..]) = &kit.strips {
        let mut symbols = strip.clone();
        symbols.sort_unstable();
        sentences.push(with_numbers(
            say!("hustle-own-strips"),
            PieceSet::Reels,
            &symbols,
        ));
    }
    if let Some(suit) = &kit.suit {
        sentences.push(with_numbers(say!("hustle-own-deck"), PieceSet::Deck, suit));
    }
    sentences
}

pub fn challenge(id: Id<Challenge>, all: &Content) -> Described {
    let challenge = &all.challenges[id];
    let mut does = Vec::new();
    if let Some(tables) = &challenge.tables {
        let tables = listed(tables.iter().map(|it| names::table(it.table())));
        does.extend(tables.map(|tables| say!("challenge-tables", tables = tables)));
    }
    if let Some(wares) = &challenge.wares {
        let wares = listed(wares.iter().copied().map(content::ware));
        let only = wares.map(|wares| say!("challenge-wares", wares = wares));
        does.push(only.unwrap_or(say!("challenge-no-wares")));
    }
    if !challenge.abilities.is_empty() {
        let settings = starting_settings(challenge, all);
        does.push(Subject::Start(&settings).describe(&challenge.abilities));
    }
    does.extend(pieces(&challenge.kit));
    let charms = challenge
        .charms
        .iter()
        .filter_map(|it| all.charms.named(it));
    let charms = charms.map(|id| content::item(Item::Charm(id), all).name);
    let tips = (challenge.tips > 0).then(|| content::tips(challenge.tips));
    let held = listed(charms.chain(tips));
    does.extend(held.map(|held| say!("challenge-holding", held = held)));
    if let Some(who) = all.backgrounds.named(&challenge.background) {
        let who = background(who, all).name;
        does.push(say!(
            "challenge-start",
            background = who,
            tier = challenge.tier
        ));
    }
    Described::new("challenge", &challenge.id, sentences(does), all)
}

/// What the challenge, its background and its tiers make of each setting, before any charm.
fn starting_settings(challenge: &Challenge, all: &Content) -> BTreeMap<Setting, i32> {
    let mut abilities = Vec::from_iter(&challenge.abilities);
    for tier in all.tiers.iter().take(challenge.tier) {
        abilities.extend(&tier.abilities);
    }
    if let Some(who) = all.backgrounds.named(&challenge.background) {
        abilities.extend(&all.backgrounds[who].abilities);
    }
    abilities.retain(|it| it.conditions.is_empty() && it.per.is_none());

    let mut settings = BTreeMap::new();
    for (&setting, bounds) in &all.numbers.settings {
        let effects = abilities.iter().flat_map(|ability| &ability.effects);
        let added = effects.map(|effect| effect.added_to(setting));
        let value = added.fold(bounds.usual, i32::saturating_add);
        settings.insert(setting, value.clamp(bounds.least, bounds.most));
    }
    settings
}

fn tier_pay(tier: &Tier) -> Phrase {
    let hundredths: u64 = tier.pay.0.into();
    match hundredths {
        ..100 => say!("hustle-tier-pay-less", percent = hundredths),
        100 => say!("hustle-tier-pay-usual"),
        101.. => say!(
            "hustle-tier-pay-more",
            times = Mult { hundredths }.to_string()
        ),
    }
}

/// It tells only what the tier adds to those below it.
pub fn tier(id: Id<Tier>, all: &Content) -> Described {
    let tier = &all.tiers[id];
    let pay = tier_pay(tier);
    let added = (!tier.abilities.is_empty()).then(|| describe(&tier.abilities));
    let first = tier.instalments.as_ref().and_then(|own| own.0.first());
    let sooner = first.map(|first| say!("hustle-tier-sooner", amount = *first));
    Described::new(
        "tier",
        &tier.id,
        sentences(added.into_iter().chain([pay]).chain(sooner)),
        all,
    )
}

/// The same, without what a point pays, since only the highest tier's counts.
pub fn tier_rule(id: Id<Tier>, all: &Content) -> Described {
    let tier = &all.tiers[id];
    let does = if tier.abilities.is_empty() {
        say!("hustle-tier-plain")
    } else {
        describe(&tier.abilities)
    };
    Described::new("tier", &tier.id, does, all)
}

/// What sets this run apart, in a word or two.
pub fn title(game: &Hustle) -> Phrase {
    match game.start.challenge {
        _ if game.is_endless() => say!("hustle-endless"),
        Some(id) => challenge(id, &game.content).name,
        None if game.start.is_daily => say!("title-daily"),
        None => tier(game.start.tier, &game.content).name,
    }
}

/// `None` if there are none.
pub fn packs(all: &Content) -> Option<Phrase> {
    let names = all
        .packs
        .iter()
        .map(|it| Phrase::verbatim(typed::excerpt(&it.name)));
    Some(say!("packs-in-play", names = listed(names)?))
}
