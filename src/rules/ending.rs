//! How a run can end.

use serde::{Deserialize, Serialize};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    // In town.
    /// Turned the opening loan down.
    Declined,
    /// Paid the debt in full.
    Free,
    /// Was still in debt after the last night.
    Collected,
    /// Has nothing left to stake, and no way to get any.
    Ruined,

    // At one table.
    Broke,
    DeckOut,
    CashedOut,
    Won,
    Lost,
    Drawn,

    // What the story makes of an ending in town, by the way that the run was played.
    /// Paid in full, and never once caught.
    Ghost,
    /// Paid in full, after so many favours for Mr. Baek that he offers a desk beside his own.
    Partner,
    /// Paid in full, and so well liked that the whole street turns out.
    Feast,
    /// Paid in full, and caught so often on the way that the house will talk of it for years.
    Legend,
    /// Missed a collection before the last.
    Defaulted,
    /// Could not pay, but has been so useful that Mr. Baek takes it in labour, as a collector.
    Hired,
    /// Could not pay, but is so well liked that the street buys a place on the night boat.
    NightBoat,

    // After borrowing again.
    /// Met a bill that could not be paid.
    Swallowed,
    /// Paid the largest bill that there is.
    Landlord,
}

impl Ending {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_win(self) -> bool {
        matches!(
            self,
            Self::Free
                | Self::Won
                | Self::Ghost
                | Self::Partner
                | Self::Feast
                | Self::Legend
                | Self::Landlord
        )
    }
}
