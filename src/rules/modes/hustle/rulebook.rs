//! Every ability that is in play, and the settings and rules that they come to.

use strum::{EnumCount, VariantArray};

use super::content::{Boss, Challenge, Content, Id, Incident, Tier, Trick, Upgrade};
use super::state::{HeldCharm, Hustle, Item, Night, UsedTrick};
use super::venue::Venue;
use crate::rules::purse::Purse;
use crate::rules::scoring::{
    Effect, Facts, Mark, Occasion, Rarity, Rule, Rules, Setting, Source, Ware,
};
use crate::rules::{Percent, Won};

/// No more pieces than this score beside a shape.
const MOST_CARRIED: usize = 4;

/// Whose ability it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// The one in this slot.
    Charm(usize),
    Mark(Mark),
    Trick(Id<Trick>),
    Cheat,
    Favour(Id<Upgrade>),
    Background,
    Challenge(Id<Challenge>),
    Incident(Id<Incident>),
    Tier(Id<Tier>),
    Boss(Id<Boss>),
    /// The last night's own rules, or a first run's.
    House,
}

impl Owner {
    pub fn slot(self) -> Option<usize> {
        if let Self::Charm(slot) = self {
            Some(slot)
        } else {
            None
        }
    }
}

/// The game as it is played now, at one table or at none.
#[derive(Debug, Clone)]
pub struct Rulebook<'a> {
    /// In the order that they fire: the charms, then the rest.
    pub sources: Vec<(Owner, Source<'a>)>,
    /// The slot of the charm that does nothing tonight.
    pub confiscated: Option<usize>,
    pub rules: Rules,
    /// The numbers of the pieces that score beside every shape.
    pub carried: Vec<u8>,
    /// Before any nudge of this round.
    pub facts: Facts,
    settings: [u32; Setting::COUNT],
}

impl Hustle {
    /// At the table that is being played, if any is.
    pub fn rulebook(&self, purse: Purse) -> Rulebook<'_> {
        Rulebook::new(self, purse, self.night())
    }

    /// As it would be for a player who sat down at `venue` now.
    pub fn rulebook_at(&self, purse: Purse, venue: Venue) -> Rulebook<'_> {
        Rulebook::new(self, purse, Some(&Night::new(venue)))
    }

    /// The take that tonight's has to pass at `venue`, on a night when that earns tips.
    pub fn record_to_break(&self, purse: Purse, venue: Venue) -> Option<Won> {
        let pays = self.rulebook(purse).get(Setting::RecordTips) > 0;
        self.record(venue).filter(|_| pays && !self.is_showdown())
    }

    /// What the boss must be beaten by. `None` in the last stretch.
    pub fn target(&self, purse: Purse) -> Option<Won> {
        if self.owed_to_baek().is_some() {
            return None;
        }
        let share = self.rulebook(purse).percent(Setting::Target);
        let usual = self.instalment().times(share.into());
        Some(usual.max(self.stretch.least_target))
    }
}

impl<'a> Rulebook<'a> {
    pub fn new(game: &'a Hustle, purse: Purse, night: Option<&Night>) -> Self {
        let content: &Content = &game.content;
        let charms = game.build.charms.iter().enumerate();
        let mut sources: Vec<_> = charms
            .map(|(slot, held)| (Owner::Charm(slot), held.source(content)))
            .collect();
        add_others(&mut sources, game, night);
        let mut book = Self {
            sources,
            confiscated: None,
            rules: Rules::default(),
            carried: Vec::new(),
            facts: plain_facts(game, purse, night),
            settings: [0; Setting::COUNT],
        };
        book.add_up(content);
        if book.rules.has(Rule::Confiscates) {
            book.confiscate(game);
        }
        book.finish_facts(game, night);
        book
    }

    pub fn get(&self, setting: Setting) -> u32 {
        self.settings[setting as usize]
    }

    /// The same, for a setting that is never large.
    pub fn get_u8(&self, setting: Setting) -> u8 {
        self.get(setting).try_into().unwrap_or(u8::MAX)
    }

    pub fn percent(&self, setting: Setting) -> Percent {
        Percent(self.get(setting))
    }

    /// What `item` costs, in tips.
    pub fn price(&self, item: Item, content: &Content) -> u32 {
        let usual = content.numbers.settings[&Setting::Prices].usual;
        let change = self.get(Setting::Prices) as i32 - usual;
        let mut price = item.usual_price(content);
        if item.ware() == Ware::Doctoring {
            price += self.facts.doctorings / content.numbers.shop.doctorings_per_rise;
        }
        price.saturating_add_signed(change).max(1)
    }

    fn add_up(&mut self, content: &Content) {
        let mut added = [0_i64; Setting::COUNT];
        self.rules = Rules::default();
        self.carried.clear();
        for (_, source) in &self.sources {
            for (effect, times) in source.reactions(Occasion::Always, &self.facts) {
                if let Some(rule) = effect.rule() {
                    self.rules = self.rules.with(rule);
                } else if let Effect::Carry(number) = effect {
                    self.carried.push(*number);
                } else if let Effect::Add(amounts) = effect {
                    let times = i64::from(u16::try_from(times).unwrap_or(u16::MAX));
                    for (setting, amount) in amounts {
                        added[*setting as usize] += i64::from(*amount) * times;
                    }
                }
            }
        }
        self.carried.truncate(MOST_CARRIED);
        let bounds = content.numbers.settings.values();
        for (setting, bounds) in Setting::VARIANTS.iter().zip(bounds) {
            let value = i64::from(bounds.usual) + added[*setting as usize];
            let value = value.clamp(bounds.least.into(), bounds.most.into());
            self.settings[*setting as usize] = value as u32;
        }
    }

    fn confiscate(&mut self, game: &Hustle) {
        self.confiscated = game.build.dearest(&game.content);
        if let Some(slot) = self.confiscated {
            self.sources[slot].1 = Source::default();
            self.add_up(&game.content);
        }
    }

    /// Fills in the facts that follow from the settings.
    fn finish_facts(&mut self, game: &Hustle, night: Option<&Night>) {
        self.facts.free_slots = self
            .get_u8(Setting::Slots)
            .saturating_sub(self.facts.charms);
        self.facts.marks = game.build.kit.marks(self.get_u8(Setting::Dice).into());
        let Some(night) = night else { return };
        self.facts.rounds_left = self
            .get_u8(Setting::Plays)
            .saturating_sub(night.rounds_played);
        let redraws = match night.venue {
            Venue::Chinchiro => self.get_u8(Setting::Rethrows),
            Venue::Poker => self.get_u8(Setting::Discards),
            Venue::Slots | Venue::Wolnam | Venue::Blackjack => 0,
        };
        self.facts.discards = redraws.saturating_sub(night.redraws);
    }
}

fn add_others<'a>(sources: &mut Vec<(Owner, Source<'a>)>, game: &'a Hustle, night: Option<&Night>) {
    let content: &Content = &game.content;
    let mut add = |owner, abilities: &'a Vec<_>| sources.push((owner, Source::new(abilities)));
    for used in night.iter().flat_map(|night| &night.tricks) {
        match *used {
            UsedTrick::Trick(id) => add(Owner::Trick(id), &content.tricks[id].abilities),
            UsedTrick::Cheat => add(Owner::Cheat, &game.background().cheat),
        }
    }
    add(Owner::Background, &game.background().abilities);
    if let Some(id) = game.start.challenge {
        add(Owner::Challenge(id), &content.challenges[id].abilities);
    }
    for &id in &game.build.favours {
        add(Owner::Favour(id), &content.favours[id].abilities);
    }
    for &(id, choice) in &game.answers {
        add(
            Owner::Incident(id),
            &content.incidents[id].choices[choice].abilities,
        );
    }
    for id in content.tiers.ids().filter(|id| *id <= game.start.tier) {
        add(Owner::Tier(id), &content.tiers[id].abilities);
    }
    if let Some(chapter) = game.chapter() {
        add(Owner::House, &chapter.abilities);
    }
    if game.is_last_night() {
        add(Owner::House, &content.numbers.month.last_night);
    }
    if let Some(id) = night.and_then(|night| game.twist_at(night.venue)) {
        add(Owner::Boss(id), &content.bosses[id].abilities);
    }
}

/// The facts that no setting has a part in. Only these can decide what holds `always`.
fn plain_facts(game: &Hustle, purse: Purse, night: Option<&Night>) -> Facts {
    let all_heat = game
        .heat
        .0
        .iter()
        .fold(0, |sum: u8, it| sum.saturating_add(*it));
    let build = &game.build;
    let is_rare = |held: &&HeldCharm| game.content.charms[held.id].rarity == Rarity::Rare;
    let facts = Facts {
        day: game.day.0,
        is_showdown: game.is_showdown(),
        heat_elsewhere: all_heat,
        is_short: purse.cash + purse.staked < game.due(),
        is_raised: game.stretch.raised_to.is_some(),
        tips: game.tips,
        charms: build.charms.len() as u8,
        rare_charms: build.charms.iter().filter(is_rare).count() as u8,
        tricks: build.tricks.len() as u8,
        favours: build.favours.len() as u8,
        lessons: build.lessons.values().copied().fold(0, u32::saturating_add),
        doctorings: build.doctorings,
        tickets: game.tickets.len() as u8,
        times_caught: game.standing.caught,
        ..Facts::default()
    };
    let Some(night) = night else { return facts };
    let venue = night.venue;
    Facts {
        table: Some(venue.table()),
        highest: venue.highest(),
        nights_away: game.nights_away(venue),
        rounds_played: night.rounds_played,
        deck: night.pile.len(),
        shapes_scored: night.shapes_scored,
        last_shape: night.last_shape,
        getaways: night.getaways,
        is_tricked: !night.tricks.is_empty(),
        heat: game.heat[venue],
        heat_elsewhere: all_heat.saturating_sub(game.heat[venue]),
        ..facts
    }
}
