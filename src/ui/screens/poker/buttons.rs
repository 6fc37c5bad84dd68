//! The buttons under the hand.

use strum::{IntoStaticStr, VariantArray};

use super::focus::{Clickable, Focus};
use super::round::ShownRound;
use crate::rules::Table;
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
        let buttons = Button::all(self.scene);
        let name = |button: &Button| look.words(&Phrase::of("poker-button", button.into()));
        let names: Vec<String> = buttons.iter().map(name).collect();
        let count = names.len() as u16;
        let needed: u16 = names.iter().map(|name| 1 + columns(name)).sum();
        let gap = (area.width.saturating_sub(needed) / count).min(3);
        let pad = if gap > 0 { " " } else { "" };
        let layout = Layout::horizontal(names.iter().map(|name| 1 + columns(name) + gap));
        let row = middle(area, needed + gap * count, area.height);
        for (at, place) in row.layout_vec(&layout).into_iter().enumerate() {
            let (mark, style) = match self.round.focus {
                Focus::Buttons(focused) if focused == at => ('▸', Ink::Gold.highlighted()),
                _ if buttons[at].is_usable(self.round) => (' ', Ink::Accent.into()),
                _ => (' ', Ink::Dim.into()),
            };
            let label = Span::styled(format!("{mark}{}{pad}", names[at]), style);
            Label::new(label).render(place, buf);
            clicks.add(place, Clickable::Button.key(at));
        }
    }
}
