//! The campaign's panels: the charms held, the other rules in force, and the weeks to come.

use crate::rules::modes::campaign::{self, Charm, HeldCharm, RuleSource, Standing};
use crate::rules::modes::campaign::{CampaignEvent, numbers};
use crate::rules::tables::poker::joker::Rarity;
use crate::rules::{Event, Table};
use crate::text::figures::{grouped, with_minus};
use crate::text::{Phrase, campaign as words, say};
use crate::ui::Scene;
use crate::ui::draw::{Ink, Look};
use crate::ui::widgets::{Line, Row, Sheet, Value, lines};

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
    if scene
        .fired
        .iter()
        .any(|event| matches!(event, Event::Campaign(CampaignEvent::Fired(fired)) if is_own(fired.source)))
    {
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

/// Each period still to run, with its collection, its limit and its house rule.
pub fn periods(standing: &Standing, look: &Look, width: u16) -> Vec<Line> {
    let ahead = numbers()
        .periods
        .iter()
        .filter(|period| period.last_day >= standing.day);
    let described = ahead.flat_map(|period| {
        let rule = standing.house_rule(period.last_day).map(|rule| {
            say!(
                "calendar-rule",
                name = words::rule_name(rule),
                does = words::rule_description(rule)
            )
        });
        let rows = [
            Row::Gap,
            Row::heading(say!(
                "calendar-mark",
                day = period.last_day,
                mark = period.mark
            )),
        ];
        rows.into_iter()
            .chain([
                Row::new(
                    say!("calendar-limit"),
                    Value::Won(standing.top_stake_in(*period, Table::Chinchiro)),
                ),
                Row::new(
                    say!("calendar-target"),
                    Value::Words(Phrase::verbatim(grouped(period.poker_target))),
                ),
            ])
            .chain(rule.map(Row::note))
    });
    Sheet {
        title: say!("panel-calendar"),
        rows: described.collect(),
    }
    .lines(look, width)
}
