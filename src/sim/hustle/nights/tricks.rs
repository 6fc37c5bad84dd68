//! When to use a trick, or the background's cheat. Each is tried on a copy of the game.

use super::moves::best_move;
use super::outlook::Outlook;
use super::seat::Seat;
use crate::rules::action::{HustleAction, TrickSource};
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::content::{Lasting, piece_change};
use crate::rules::modes::hustle::judge::Judge;
use crate::rules::modes::hustle::state::{Night, TableState, Tabletop, UsedTrick};
use crate::rules::scoring::{Effect, PieceChange, Rule, Source};
use crate::sim::best::{Best, Rated};
use crate::sim::hustle::plan::Nerve;
use crate::sim::hustle::rounds::Luck;
use crate::sim::hustle::valuing::{Reacting, nights_left, side_gains};

/// What keeping the cheat for each later round is worth, in ordinary rounds.
const KEEPING_CHEAT: f32 = 0.38;
/// What a trick in the pocket is worth, beside its price.
const KEEPING_TRICK: f32 = 1.0;
/// What a trick that lasts gains in each later round, beside this one.
const LATER_ROUNDS: f32 = 0.4;
/// No changed piece is expected to gain more ordinary rounds than this.
const MOST_GAIN: f32 = 3.0;
/// How many times a piece that is left to chance is imagined.
const REDRAWS: usize = 4;
/// The most heat that is thought of after a piece is changed.
const REACH: u8 = 2;

pub struct Tricks<'a> {
    pub seat: &'a Seat<'a>,
    pub look_ahead: &'a mut dyn FnMut(&HustleView, &Night) -> Outlook,
    pub luck: &'a mut Luck,
}

impl Tricks<'_> {
    /// The trick to use before, or in place of, the `plain` move.
    pub fn best(&mut self, top: &Tabletop, plain: Rated<HustleAction>) -> Option<HustleAction> {
        let view = self.seat.view;
        let pockets = (0..view.build.tricks.len()).map(TrickSource::Pocket);
        let cheat = (view.cheats_left(view.purse) > 0).then_some(TrickSource::Cheat);
        let is_scoring = matches!(plain.choice, HustleAction::Score(_));
        let mut best = Best::new();
        for trick in pockets.chain(cheat) {
            let Ok((used, abilities)) = view.trick(trick) else {
                continue;
            };
            let price = self.keeping(used);
            let whole = HustleAction::Use { trick, piece: None };
            if let Some(change) = piece_change(abilities) {
                // A die that is rethrown cannot be nudged, so the cheat may be better used first.
                let is_dice = matches!(top.state, TableState::Dice { .. });
                let is_time = is_scoring || (is_dice && used == UsedTrick::Cheat);
                let may_pay = used == UsedTrick::Cheat || price < MOST_GAIN * self.round_worth();
                if is_time
                    && may_pay
                    && let Some(rated) = self.best_change(top, trick, change)
                {
                    best.consider(rated.worth - price, rated.choice);
                }
            } else if view.check(view.purse, whole).is_err() {
                continue;
            } else if shows_what_is_next(Source::new(abilities)) {
                let is_new = !self.seat.judge.book.rules.has(Rule::Peek) && !is_scoring;
                let gain = self.round_worth() * f32::from(is_new);
                best.consider(plain.worth + gain - price - 0.01, whole);
            } else if is_scoring {
                let gain = self.gain_from(whole, used, plain.worth).unwrap_or(0.0);
                best.consider(plain.worth + gain - price, whole);
            }
        }
        best.choice_above(plain.worth)
    }

    fn round_worth(&self) -> f32 {
        match self.seat.nerve {
            Nerve::Heedless => self.seat.outlook.ordinary,
            Nerve::Safe | Nerve::Measured => self.seat.outlook.round_worth(),
        }
    }

    /// What it is worth to have `trick` still.
    fn keeping(&self, trick: UsedTrick) -> f32 {
        let view = self.seat.view;
        let to_come = f32::from(self.seat.judge.book.facts.rounds_left - 1);
        let tonight = 0.02 + KEEPING_CHEAT * to_come.sqrt() * self.round_worth();
        match trick {
            UsedTrick::Cheat => tonight,
            UsedTrick::Trick(id) => {
                let price = view.content.tricks[id].price as f32;
                tonight + KEEPING_TRICK * price * nights_left(view).min(1.0)
            }
        }
    }

    fn best_change(
        &mut self,
        top: &Tabletop,
        trick: TrickSource,
        change: PieceChange,
    ) -> Option<Rated<HustleAction>> {
        let tries = if change == PieceChange::Redraw {
            REDRAWS
        } else {
            1
        };
        let reach = REACH - u8::from(top.state == TableState::Hand);
        let mut best = Best::new();
        for place in 0..top.pieces.len() {
            let piece = Some(place);
            let action = HustleAction::Use { trick, piece };
            let mut worth_once = || {
                let after = self.seat.view.after(action, self.luck.seed()).ok()?;
                let seat = self.seat_in(&after, self.seat.outlook)?;
                Some(seat.worth_within(after.tabletop()?, reach) + self.gains(&after))
            };
            if let Some(sum) = (0..tries).map(|_| worth_once()).sum::<Option<f32>>() {
                best.consider(sum / tries as f32, action);
            }
        }
        best.rated()
    }

    /// For a trick that changes no piece, beside the `plain` move's worth.
    fn gain_from(&mut self, action: HustleAction, used: UsedTrick, plain: f32) -> Option<f32> {
        let before = self.seat.view;
        let after = before.after(action, self.luck.seed()).ok()?;
        let night = after.night()?;
        let lasts = |id| after.content.tricks[id].lasts == Lasting::Night;
        let lasts = matches!(used, UsedTrick::Trick(id) if lasts(id));
        let (old, new) = (&self.seat.judge.book, after.book());
        let redraws = new.facts.discards > old.facts.discards;
        // The samples were drawn and read without it, so the outlook cannot show these.
        let is_unseen = redraws || new.rules != old.rules;
        let changes_outlook = after.heat != before.heat || (lasts && !is_unseen);
        let outlook = changes_outlook.then(|| (self.look_ahead)(&after, night));
        let seat = self.seat_in(&after, outlook.as_ref().unwrap_or(self.seat.outlook))?;
        let top = after.tabletop()?;
        let best = if redraws {
            best_move(&seat, top, self.luck)
        } else {
            seat.best_score(top)
        };
        let later =
            LATER_ROUNDS * f32::from(old.facts.rounds_left - 1) * f32::from(lasts && is_unseen);
        Some((best?.worth - plain) * (1.0 + later) + self.gains(&after))
    }

    fn seat_in<'b>(&self, view: &'b HustleView, outlook: &'b Outlook) -> Option<Seat<'b>>
    where
        Self: 'b,
    {
        let night = view.night()?;
        let judge = Judge::new(view, view.purse, night);
        Some(Seat {
            view,
            night,
            reacting: Reacting::new(&judge.book, &view.content),
            judge,
            outlook,
            ..*self.seat
        })
    }

    /// What a trick has brought apart from this round: tips, lessons, gifts and growth.
    fn gains(&self, after: &HustleView) -> f32 {
        let before = self.seat.view;
        let charms = before.build.charms.iter().zip(&after.build.charms);
        let grown = charms.map(|(old, new)| new.growth.saturating_sub(old.growth) as f32);
        side_gains(before, after)
            + grown
                .zip(self.seat.growths)
                .map(|(by, each)| by * each)
                .sum::<f32>()
    }
}

fn shows_what_is_next(trick: Source) -> bool {
    trick
        .effects()
        .any(|effect| *effect == Effect::Rule(Rule::Peek))
}
