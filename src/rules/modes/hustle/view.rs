//! What the player sees of a Hustle: all of it.

use std::ops::Deref;

use super::content::piece_change;
use super::judge::{Judge, Preview};
use super::odds;
use super::rulebook::Rulebook;
use super::state::{Hustle, Item, Stretch, TableState};
use crate::rules::action::{HustleVerb, RoundPlay};
use crate::rules::odds::Ratio;
use crate::rules::purse::Purse;
use crate::rules::scoring::{Mult, Piece, PieceChange, Setting};
use crate::rules::seen::Due;
use crate::rules::{Day, Places, Refusal, Won};

/// It derefs to the game.
#[derive(Debug, Clone)]
pub struct HustleView {
    pub game: Hustle,
    pub purse: Purse,
}

/// Where Wolnam-ppong's third card may fall, and what one that falls between is multiplied by.
#[derive(Debug, Clone, Copy)]
pub struct PostOdds {
    pub between: Ratio,
    pub on_post: Ratio,
    pub times: Mult,
}

impl Deref for HustleView {
    type Target = Hustle;
    fn deref(&self) -> &Hustle {
        &self.game
    }
}

impl HustleView {
    pub fn book(&self) -> Rulebook<'_> {
        self.game.rulebook(self.purse)
    }

    /// `None` between nights.
    pub fn judge(&self) -> Option<Judge<'_>> {
        Some(Judge::new(&self.game, self.purse, self.night()?))
    }

    pub fn may(&self, verb: HustleVerb) -> bool {
        self.offer(self.purse, verb).is_ok()
    }

    pub fn take(&self) -> Won {
        self.purse.staked
    }

    /// What tonight's take has to reach at this table, in a showdown.
    pub fn take_to_beat(&self) -> Option<Won> {
        self.twist_at(self.night()?.venue)?;
        match self.owed_to_baek() {
            Some(Won::ZERO) => self.short_of_the_book(),
            Some(owed) => Some(owed.min(self.table_limit())),
            None => self.target(self.purse),
        }
    }

    /// What would still be owed to Baek with `more` added to the take. 0 before the last stretch.
    pub fn short_of_baek(&self, more: Won) -> Won {
        let mut owed = self.owed_to_baek().unwrap_or_default();
        if self.is_last_night() {
            owed -= (self.take() + more).min(self.table_limit());
        }
        owed.max(Won::ZERO)
    }

    /// Whether being caught now would leave no way to pay the collector.
    pub fn is_all_at_stake(&self) -> bool {
        let kept = self.take() - self.lost_if_caught(self.purse);
        let tables_after = if self.is_last_night() {
            self.tables_left_with_baek().saturating_sub(1)
        } else {
            usize::from(!self.is_showdown())
        };
        let is_short = tables_after == 0 && self.purse.cash + kept < self.instalment();
        let owed = self.owed_to_baek().filter(|_| self.is_last_night());
        let limit = self.table_limit();
        is_short || owed.is_some_and(|owed| owed > kept.min(limit) + limit * tables_after as i64)
    }

    /// How much of what is due the cash and the take would not cover.
    pub fn short(&self) -> Won {
        (self.due() - self.purse.cash - self.take()).max(Won::ZERO)
    }

    /// Whether this stretch's collection is over.
    pub fn is_collected(&self) -> bool {
        self.is_showdown() && self.shelf().is_some()
    }

    /// The collection to come, which once this stretch's is over is the next one's.
    pub fn next_due(&self) -> Due {
        let index = self.stretch.index + usize::from(self.is_collected());
        let instalment = self.instalment_at(index).unwrap_or_default();
        let raised = self.stretch.raised_to.filter(|_| !self.is_collected());
        let amount = raised.unwrap_or(instalment);
        Due {
            day: Stretch::last_day_of(index),
            mark: self.purse.debt - instalment,
            amount,
            short: (amount - self.purse.cash - self.take()).max(Won::ZERO),
        }
    }

    /// How many more tables may be played on the last night.
    pub fn tables_left_with_baek(&self) -> usize {
        let played = self.played_today.len() * usize::from(self.is_last_night());
        self.last_tables().saturating_sub(played)
    }

    /// How many rounds each of them has, before its twist.
    pub fn rounds_with_baek(&self) -> u32 {
        let mut last_morning = self.game.clone();
        last_morning.day = Day::LAST;
        Rulebook::new(&last_morning, self.purse, None).get(Setting::Plays)
    }

    /// The items of the prize that is waiting, or else the shelf's.
    pub fn on_offer(&self) -> Vec<Option<Item>> {
        match (self.prize(), self.shelf()) {
            (Some(prize), _) => prize.items.iter().copied().map(Some).collect(),
            (None, Some(shelf)) => shelf.offers.clone(),
            (None, None) => Vec::new(),
        }
    }

    /// Those that can be pointed at. A blackjack hand's are as they count, after the nudges that
    /// stand.
    pub fn pieces(&self) -> Vec<Piece> {
        match (self.judge(), self.tabletop()) {
            (Some(judge), Some(top)) if matches!(top.state, TableState::Blackjack { .. }) => {
                judge.lying(top).iter().map(|card| card.piece).collect()
            }
            (_, Some(top)) => top.pieces.iter().map(|dealt| dealt.piece).collect(),
            (_, None) => Vec::new(),
        }
    }

    pub fn preview(&self, play: RoundPlay) -> Result<Preview, Refusal> {
        let (night, top) = self.round()?;
        Judge::new(self, self.purse, night).preview(top, play)
    }

    /// Of the next card, for the two at `posts`. `None` for any other number of them.
    pub fn post_odds(&self, posts: Places) -> Option<PostOdds> {
        let (night, top) = self.round().ok()?;
        let posts = posts.iter().filter_map(|place| top.pieces.get(place));
        let [one, other] = posts.map(|post| post.piece.number).collect::<Vec<_>>()[..] else {
            return None;
        };
        let (low, high) = (one.min(other), one.max(other));
        let kit = &self.build.kit;
        Some(PostOdds {
            between: odds::next_card(night, kit, |it| low < it.number && it.number < high),
            on_post: odds::next_card(night, kit, |it| it.number == low || it.number == high),
            times: self.content.numbers.bonuses.gap(low, high),
        })
    }

    /// Whether the player has any way to use the number up their sleeve.
    pub fn has_sleeve(&self) -> bool {
        let tricks = self.build.tricks.iter();
        let tricks = tricks.map(|id| &self.content.tricks[*id].abilities);
        let mut all = tricks.chain([&self.background().cheat]);
        all.any(|abilities| piece_change(abilities) == Some(PieceChange::Palm))
    }
}
