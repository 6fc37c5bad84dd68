//! The campaign's panels: the charms held, the other rules in force, and the heat at each table.

use crate::rules::modes::campaign::{self, Charm, HeldCharm, RuleSource, Standing};
use crate::rules::tables::poker::joker::Rarity;
use crate::rules::{Day, Table};
use crate::text::figures::with_minus;
use crate::text::{Phrase, campaign as words, names, say};
use crate::ui::Scene;
use crate::ui::draw::{Ink, Look};
use crate::ui::widgets::{Line, lines, nudge};

pub fn rarity_ink(rarity: Rarity) -> Ink {
    match rarity {
        Rarity::Common => Ink::Text,
        Rarity::Uncommon => Ink::Accent,
        Rarity::Rare => Ink::Gold,
    }
}

/// Each charm with its state and, if `rows` allow, what it does. One that has just fired is lit.
pub fn held(
    scene: &Scene,
    standing: &Standing,
    look: &Look,
    width: u16,
    rows: usize,
) -> (Phrase, Vec<Line>) {
    let title = say!(
        "panel-charms",
        held = standing.charms.len(),
        slots = standing.slots()
    );
    if standing.charms.is_empty() {
        return (
            title,
            lines::wrapped(look, &say!("charms-none"), width, Ink::Dim),
        );
    }
    let state = |held: &HeldCharm| words::charm_state(*held, standing);
    let heading =
        |held: &HeldCharm| with_state(name(held.charm, scene, look), state(held), look, width);
    let described = standing.charms.iter().flat_map(|held| {
        let does = lines::wrapped(look, &words::charm_description(*held), width, Ink::Dim);
        [heading(held), does].concat()
    });
    let all: Vec<Line> = described.take(rows.saturating_add(1)).collect();
    if all.len() <= rows {
        return (title, all);
    }
    let brief: Vec<Line> = standing.charms.iter().flat_map(heading).collect();
    if brief.len() <= rows {
        return (title, brief);
    }
    // Some will be cut off, so those with something to tell go first.
    let mut charms = standing.charms.clone();
    charms.sort_by_key(|held| state(held).is_none());
    (title, charms.iter().flat_map(heading).collect())
}

fn name(charm: Charm, scene: &Scene, look: &Look) -> Line {
    let is_own =
        |source| matches!(source, RuleSource::Charm(trinket) if Charm::Trinket(trinket) == charm);
    let name = look.words(&words::charm_name(charm));
    if scene.fired.iter().any(|fired| is_own(fired.source)) {
        Line::of(format!("✦ {name} "), Ink::Gold.reversed())
    } else {
        Line::of(name, rarity_ink(charm.rarity()).bold())
    }
}

/// A name with its `state` at the right edge, on a line of its own if there is no room beside it.
fn with_state(name: Line, state: Option<Phrase>, look: &Look, width: u16) -> Vec<Line> {
    let Some(state) = state else {
        return vec![name];
    };
    let state = Line::of(look.words(&state), Ink::Gain);
    if name.width() + state.width() < width {
        vec![name.right(width, state)]
    } else {
        vec![name, Line::default().right(width, state)]
    }
}

/// This week's house rule and what the mornings have brought; then, if `rows` allow, the background
/// and the tier.
pub fn in_force(standing: &Standing, look: &Look, width: u16, rows: usize) -> Vec<Line> {
    let rule = standing
        .house_rule(standing.day)
        .map(|rule| (words::rule_name(rule), words::rule_description(rule)));
    let spells = standing.spells().map(|answer| {
        let name = say!(
            "terms-spell",
            name = words::incident_title(answer.incident),
            days = answer.days_left(standing.day)
        );
        (
            name,
            words::rules_description(answer.choice().map_or(&[], |choice| &choice.rules)),
        )
    });
    let (background, tier) = (standing.background, standing.tier);
    let start = [(
        words::background_name(background),
        words::background_description(background),
    )];
    let tiers = campaign::Tier::all()
        .skip(1)
        .take_while(|each| *each <= tier)
        .map(|tier| (words::tier_name(tier), words::tier_description(tier)));
    let lasting = start.into_iter().chain(tiers).filter(|_| rows > 24);
    let described = rule
        .into_iter()
        .chain(spells)
        .chain(lasting)
        .flat_map(|(name, does)| {
            [
                lines::wrapped(look, &name, width, Ink::Warn.bold()),
                lines::wrapped(look, &does, width, Ink::Dim),
            ]
            .concat()
        });
    let reputation = reputation(standing)
        .filter(|_| rows > 12)
        .map(|words| lines::wrapped(look, &words, width, Ink::Accent));
    described.chain(reputation.unwrap_or_default()).collect()
}

/// Until when the player is barred, in few words.
pub fn barred(until: Day) -> Phrase {
    if until > Day::LAST {
        say!("seat-banned")
    } else {
        say!("seat-barred", day = until)
    }
}

/// What the morning choices have added up to, if anything.
pub fn reputation(standing: &Standing) -> Option<Phrase> {
    let (goodwill, ties) = (standing.tallies.goodwill, standing.tallies.obligation);
    let figure = |count: i32| with_minus(&count.to_string());
    ((goodwill, ties) != (0, 0)).then(|| {
        say!(
            "terms-reputation",
            goodwill = figure(goodwill),
            ties = figure(ties)
        )
    })
}

/// The streak at a table, if there is one; then what stands in the way there, or else its heat.
pub fn standing_at(standing: &Standing, table: Table, look: &Look, roomy: bool) -> Line {
    let seat = standing.seat(table);
    let streak = Some(standing.streak_multiple(table))
        .filter(|times| *times > 1)
        .map(|times| match roomy {
            true => look.words(&say!("seat-streak", times = times)) + " ",
            false => format!("×{times} "),
        });
    let line = Line::of(streak.unwrap_or_default(), Ink::Gain.bold());
    match (seat.barred_until, standing.rounds_left(table)) {
        (Some(day), _) => Line::of(look.words(&barred(day)), Ink::Loss),
        (None, Some(left)) if !campaign::has_nudge(table) => {
            line.and(look.words(&say!("seat-matches", left = left)), Ink::Dim)
        }
        (None, _) => nudge::pips(line, standing, table, seat.heat),
    }
}

/// Every table with its heat and its streak. The player is at `here`.
pub fn heat(standing: &Standing, here: Option<Table>, look: &Look, width: u16) -> Vec<Line> {
    let row = |table: Table| {
        let pen = if here == Some(table) {
            Ink::Gold.bold()
        } else {
            Ink::Text.into()
        };
        let name = Line::of(look.words(&names::table(table)), pen);
        let roomy = name.width() + standing_at(standing, table, look, true).width() < width;
        name.right(width, standing_at(standing, table, look, roomy))
    };
    campaign::TABLES.map(row).to_vec()
}
