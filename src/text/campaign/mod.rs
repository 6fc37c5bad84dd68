//! The campaign in words. Whatever states a rule is written from that rule's data, so it cannot
//! drift.

mod choices;
mod conditions;
mod descriptions;
mod effects;
mod help;
mod mode_text;
mod names;
#[cfg(test)]
mod tests;

pub use choices::{brought, choice_outcome};
pub use effects::{fired, rules_description};
pub use help::{help, help_pawnshop, help_tables};

pub use descriptions::{
    background_description, charm_description, charm_state, held_description, rule_description,
    tier_description, uses_left,
};
pub use names::{
    background_flavour, background_name, charm_flavour, charm_name, choice_label, incident_text,
    incident_title, rule_name, source_name, tier_name,
};
