//! At which tables an ability can act at all. Charms that cannot are dimmed, and bosses and jobs
//! are sent only where they mean something.

#![expect(
    clippy::wildcard_enum_match_arm,
    reason = "whatever is not named here works at every table"
)]

use crate::rules::action::PieceSet;
use crate::rules::modes::hustle::venue::Venue::{self, Blackjack, Chinchiro, Poker, Slots, Wolnam};
use crate::rules::scoring::{
    Ability, Condition, Count, Effect, PieceFilter, Rule, Setting, Shape, Trigger,
};

/// Whether any of `abilities` can act at `venue`.
pub fn acts_at(abilities: &[Ability], venue: Venue) -> bool {
    abilities.iter().any(|ability| fits(ability, venue))
}

pub fn acts_wholly_at(abilities: &[Ability], venue: Venue) -> bool {
    abilities.iter().all(|ability| fits(ability, venue))
}

pub fn can_be_met_at(conditions: &[Condition], venue: Venue) -> bool {
    conditions.iter().all(|condition| match condition {
        Condition::At(table) => *table == venue.table(),
        Condition::Holds(shape) | Condition::Is(shape) => has_shape(*shape, venue),
        Condition::Any(filter) | Condition::All(filter) => has_piece(filter, venue),
        Condition::AtLeast(Count::Lines, 2..) => venue == Slots,
        Condition::AtLeast(Count::Scored | Count::Played, 4..) => {
            matches!(venue, Slots | Blackjack | Poker)
        }
        Condition::AtMost(Count::Played, ..3) => matches!(venue, Blackjack | Poker),
        Condition::AtLeast(count, 1..) => has_count(*count, venue),
        _ => true,
    })
}

fn fits(ability: &Ability, venue: Venue) -> bool {
    let is_pulled = match &ability.trigger {
        Trigger::Scored(filter) => has_piece(filter, venue),
        Trigger::Kept(filter) => has_piece(filter, venue) && venue != Blackjack,
        Trigger::Discarded(filter) => has_piece(filter, venue) && has_count(Count::Discards, venue),
        _ => true,
    };
    is_pulled
        && can_be_met_at(&ability.conditions, venue)
        && ability.per.is_none_or(|count| has_count(count, venue))
        && ability.effects.iter().any(|it| has_effect(it, venue))
}

fn has_shape(shape: Shape, venue: Venue) -> bool {
    match shape {
        Shape::Single | Shape::Pair | Shape::Run | Shape::Triple => true,
        _ => matches!(venue, Blackjack | Poker),
    }
}

fn has_piece(filter: &PieceFilter, venue: Venue) -> bool {
    match filter {
        PieceFilter::Suit(_) => venue.set() == PieceSet::Deck,
        PieceFilter::Numbers(numbers) => numbers.iter().any(|number| *number <= venue.highest()),
        PieceFilter::Fresh => venue != Slots,
        _ => true,
    }
}

fn has_count(count: Count, venue: Venue) -> bool {
    match count {
        Count::Suits | Count::Deck => venue.set() == PieceSet::Deck,
        Count::Discards => matches!(venue, Chinchiro | Poker),
        Count::Kickers => venue != Blackjack,
        _ => true,
    }
}

fn has_effect(effect: &Effect, venue: Venue) -> bool {
    match effect {
        Effect::Add(amounts) => amounts.keys().any(|setting| match setting {
            Setting::Discards => venue == Poker,
            Setting::Dice | Setting::Rethrows => venue == Chinchiro,
            Setting::PostCards => venue == Wolnam,
            Setting::DealerStands | Setting::DoubleCost => venue == Blackjack,
            _ => true,
        }),
        Effect::Rule(rule) => match rule {
            Rule::Short | Rule::Wrap | Rule::Skip => venue != Wolnam,
            Rule::Colour => has_shape(Shape::Flush, venue),
            Rule::Kickers => venue != Blackjack,
            Rule::Diagonals | Rule::SinglesPay => venue == Slots,
            Rule::LooseRethrow => venue == Chinchiro,
            Rule::TiesWin => venue == Blackjack,
            Rule::Peek | Rule::RoundNudge => venue != Slots,
            Rule::Welded => venue != Poker,
            _ => true,
        },
        _ => true,
    }
}
