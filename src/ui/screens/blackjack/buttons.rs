//! Hit, stand, double and split: their keys, and their row of buttons.

use crate::rules::Verb;
use crate::rules::tables::blackjack::{BlackjackPlay, BlackjackVariant};
use crate::text::names;
use crate::ui::art::card_buttons::{ButtonState, TableButton, TableButtons};
use crate::ui::prelude::*;

pub enum Message {
    Point(BlackjackPlay),
    Press(BlackjackPlay),
}

fn hotkey(play: BlackjackPlay) -> Key {
    Key::Hot(match play {
        BlackjackPlay::Hit => Hotkey::Hit,
        BlackjackPlay::Stand => Hotkey::Stand,
        BlackjackPlay::Double => Hotkey::Double,
        BlackjackPlay::Split => Hotkey::Split,
    })
}

pub struct PlayButtons<'a> {
    pub game: BlackjackVariant,
    pub cursor: BlackjackPlay,
    pub scene: &'a Scene,
}

impl PlayButtons<'_> {
    fn is_legal(&self, play: BlackjackPlay) -> bool {
        self.scene.offer(Verb::Blackjack(play)).is_ok()
    }

    pub fn keys(&self) -> Keys<Message> {
        let (before, after) = BlackjackPlay::ALL.split_at(self.cursor as usize);
        let previous = before.iter().rfind(|play| self.is_legal(**play));
        let next = after.iter().skip(1).find(|play| self.is_legal(**play));
        let point = |play: Option<&BlackjackPlay>| Message::Point(*play.unwrap_or(&self.cursor));
        let arrows = [(Key::Left, point(previous)), (Key::Right, point(next))];
        let hint = |play: BlackjackPlay| Phrase::of("hint-blackjack", play.name());
        let mut keys = Keys::new()
            .on(Key::Enter, hint(self.cursor), Message::Press(self.cursor))
            .group(say!("hint-choose"), arrows);
        for play in BlackjackPlay::ALL {
            keys = if self.is_legal(play) {
                keys.on(hotkey(play), hint(play), Message::Press(play))
            } else {
                // It still answers, with the reason why not.
                keys.also(hotkey(play), Message::Press(play))
            };
        }
        keys
    }

    fn row(&self, with_keys: bool) -> TableButtons<'_> {
        let look = &self.scene.look;
        let mut buttons = Vec::new();
        for play in BlackjackPlay::ALL {
            if self.game == BlackjackVariant::Duel && play.raises() {
                continue;
            }
            let state = if !self.is_legal(play) {
                ButtonState::Unusable
            } else if play == self.cursor {
                ButtonState::Focused
            } else {
                ButtonState::Ready
            };
            let key = hotkey(play);
            let mut words = look.words(&names::blackjack_play(play));
            if with_keys {
                words = format!("{} {words}", key.label(look));
            }
            buttons.push(TableButton { words, state, key });
        }
        TableButtons { buttons, look }
    }
}

impl StatefulWidget for PlayButtons<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let with_keys = self.row(true).width(1) <= area.width;
        self.row(with_keys).render(area, buf, clicks);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Table;
    use crate::rules::tests::long_run::dealt_in_free_play;
    use crate::ui::testing;

    #[test]
    fn the_keys_are_left_out_where_they_would_not_fit() {
        let scene = testing::scene(&dealt_in_free_play(Table::Blackjack, "As 7h", "10d"));
        let render = |area, buf: &mut Buffer| {
            let buttons = PlayButtons {
                game: BlackjackVariant::Casino,
                cursor: BlackjackPlay::Stand,
                scene: &scene,
            };
            buttons.render(area, buf, &mut Clicks::default());
        };
        let with_keys = "[h Hit] ▸s Stand] [d Double] [p Split]";
        let without = "   [Hit] ▸Stand] [Double] [Split]";
        assert_eq!(testing::draw(38, 1, render), [with_keys]);
        assert_eq!(testing::draw(37, 1, render), [without]);
    }
}
