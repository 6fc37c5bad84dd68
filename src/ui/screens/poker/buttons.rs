//! The buttons under the hand.

use strum::{IntoStaticStr, VariantArray};

use super::focus::{Clickable, Focus};
use super::round::ShownRound;
use crate::rules::Table;
use crate::ui::art::card_buttons::{ButtonState, TableButton, TableButtons};
use crate::ui::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Button {
    Play,
    Discard,
    Sort,
    Jokers,
    Deck,
    Nudge,
}

impl Button {
    pub fn all(scene: &Scene) -> Vec<Self> {
        let mut all = Self::VARIANTS.to_vec();
        all.retain(|button| *button != Self::Nudge || scene.seen.has_nudge(Table::Poker));
        all
    }

    fn is_usable(self, round: &ShownRound) -> bool {
        match self {
            Self::Play => !round.chosen.is_empty(),
            Self::Discard => !round.chosen.is_empty() && round.view.discards > 0,
            Self::Jokers => !round.view.jokers.is_empty(),
            Self::Sort | Self::Deck | Self::Nudge => true,
        }
    }
}

pub struct ButtonBar<'a> {
    pub round: &'a ShownRound,
    pub scene: &'a Scene,
}

impl StatefulWidget for ButtonBar<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &self.scene.look;
        let table_button = |(at, button): (usize, Button)| TableButton {
            words: look.words(&Phrase::of("poker-button", button.into())),
            state: match self.round.focus {
                Focus::Buttons(focused) if focused == at => ButtonState::Focused,
                _ if button.is_usable(self.round) => ButtonState::Ready,
                _ => ButtonState::Unusable,
            },
            key: Clickable::Button.key(at),
        };
        let all = Button::all(self.scene).into_iter().enumerate();
        let buttons = all.map(table_button).collect();
        TableButtons { buttons, look }.render(area, buf, clicks);
    }
}
