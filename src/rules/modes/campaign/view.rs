//! A campaign as the player sees it, for the screens, commands and bots that belong to it.

use std::ops::Deref;
use std::slice;

use super::effect::EffectKind;
use super::standing::Standing;
use super::terms::Preview;
use crate::rules::cards::Card;
use crate::rules::host::TableHost;
use crate::rules::odds::PayTable;
use crate::rules::tables::wolnam::{WolnamLine, WolnamView};
use crate::rules::{NudgeTarget, Nudges, Refusal, Table, Won};

/// It derefs to its [`Standing`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CampaignView {
    pub standing: Standing,
    /// From the signing on, two cards always lie here. Only playing them brings two more.
    pub wolnam: WolnamView,
    /// The third card to come, with [`RuleEffect::Peek`].
    pub peeked: Option<Card>,
    /// What may be nudged now.
    pub nudge_target: Option<NudgeTarget>,
}

impl Deref for CampaignView {
    type Target = Standing;
    fn deref(&self) -> &Standing {
        &self.standing
    }
}

impl CampaignView {
    pub(super) fn new(standing: &Standing, host: &TableHost) -> Self {
        let peek = standing.at(Table::Wolnam).granting(EffectKind::Peek);
        let open_table = standing.wager.map(|wager| wager.table);
        Self {
            standing: standing.clone(),
            wolnam: host.wolnam.view(),
            peeked: peek.and(host.wolnam.top()),
            nudge_target: open_table.and_then(|table| host.nudge_target(table)),
        }
    }

    /// What confirming `nudges` would do, or why it would be refused. With [`Nudges::NONE`], the
    /// table as it lies.
    pub fn preview(&self, nudges: Nudges) -> Result<Preview, Refusal> {
        let (Some(wager), Some(target)) = (self.wager, &self.nudge_target) else {
            return Err(Refusal::NothingToNudge);
        };
        Preview::new(&self.at(wager.table), target, nudges)
    }

    /// For the two cards on the table. With a peek there is one line left, and it is certain.
    pub fn wolnam_pay_table(&self, stake: Won) -> PayTable<WolnamLine> {
        let Some(pair) = self.wolnam.pair else {
            return PayTable::tally([]);
        };
        let thirds = match &self.peeked {
            Some(third) => slice::from_ref(third),
            None => &self.wolnam.unseen,
        };
        let odds = self.odds(Table::Wolnam);
        odds.wolnam_pay_table(pair, thirds, stake)
    }
}
