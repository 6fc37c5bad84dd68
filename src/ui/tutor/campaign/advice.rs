//! What the regular says to do with the dice or the reels that have landed.

use std::cmp::Reverse;

use crate::rules::modes::campaign::CampaignView;
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::rolled::Faces;
use crate::rules::{Percent, Won};
use crate::text::{Phrase, say};

/// One way to leave the faces.
#[derive(Clone, Copy)]
struct NudgeOption {
    faces: Faces,
    nudges: u8,
    risk: Percent,
    net: Won,
}

impl NudgeOption {
    fn of(campaign: &CampaignView, nudges: Nudges) -> Option<Self> {
        let preview = campaign.preview(nudges).ok()?;
        let NudgeTarget::Faces(_, faces) = preview.nudge_target else {
            return None;
        };
        Some(Self {
            faces,
            nudges: preview.nudges,
            risk: preview.risk,
            net: preview.payout?.net,
        })
    }

    /// Every one that the table allows. Three steps each way reach a triple from any faces.
    fn all(campaign: &CampaignView) -> Vec<Self> {
        let mut all = vec![Nudges::NONE];
        for piece in 0..3 {
            let shifted = |from: Nudges| (-3..=3).map(move |by| from.moved(piece, by));
            all = all.into_iter().flat_map(shifted).collect();
        }
        let tried = all.into_iter().map(|nudges| Self::of(campaign, nudges));
        tried.flatten().collect()
    }

    fn fill_in(self, lesson: Phrase) -> Phrase {
        let faces = self.faces.map(|face| face.0.to_string()).join("-");
        lesson.with("faces", faces).with("net", self.net)
    }
}

/// What to do with the faces that have landed.
pub fn advice(campaign: &CampaignView) -> Option<Phrase> {
    let all = NudgeOption::all(campaign);
    let safe = all.iter().filter(|each| each.risk == Percent::ZERO);
    let best = safe.max_by_key(|each| (each.net, Reverse(each.nudges)))?;
    let wins = all.iter().filter(|each| each.net > Won::ZERO);
    let nearest_win = wins.min_by_key(|each| (each.risk, Reverse(each.net)));
    let is_last_round = campaign.today.hours == 0;
    Some(match (best.net > Won::ZERO, best.nudges > 0, nearest_win) {
        (true, true, _) => best.fill_in(say!("lesson-nudge")),
        (true, false, _) => say!("lesson-won"),
        (false, true, _) if is_last_round => best.fill_in(say!("lesson-soften")),
        (false, _, Some(win)) => {
            let risk = win.risk.ratio();
            win.fill_in(say!("lesson-fold", count = win.nudges, risk = risk))
        }
        (false, _, None) => say!("lesson-lost"),
    })
}
