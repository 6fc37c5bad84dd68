//! Hit, stand, double and split: their keys, and their row of buttons.

use crate::rules::Verb;
use crate::rules::tables::blackjack::{BlackjackPlay, BlackjackVariant};
use crate::text::names;
use crate::ui::prelude::*;

pub enum Message {
    Point(BlackjackPlay),
    Press(BlackjackPlay),
}

fn hotkey(play: BlackjackPlay) -> Key {
    Key::Char(match play {
        BlackjackPlay::Hit => 'h',
        BlackjackPlay::Stand => 's',
        BlackjackPlay::Double => 'd',
        BlackjackPlay::Split => 'p',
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

    fn button(&self, play: BlackjackPlay, with_key: bool) -> Span<'static> {
        let style = if !self.is_legal(play) {
            Ink::Border.into()
        } else if play == self.cursor {
            Ink::Gold.highlighted()
        } else {
            Ink::Text.on(Ink::Paper).bold()
        };
        let mut words = self.scene.look.words(&names::blackjack_play(play));
        if with_key {
            words = format!("{} {words}", hotkey(play).label(&self.scene.look));
        }
        Span::styled(format!(" {words} "), style)
    }
}

impl StatefulWidget for PlayButtons<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let mut plays = BlackjackPlay::ALL.to_vec();
        plays.retain(|play| self.game == BlackjackVariant::Casino || !play.raises());
        let widths = |with_keys| {
            let width = |play: &BlackjackPlay| self.button(*play, with_keys).width() as u16;
            plays.iter().map(width).collect::<Vec<_>>()
        };
        let total = |with_keys| widths(with_keys).iter().sum::<u16>() + plays.len() as u16 - 1;
        let with_keys = total(true) <= area.width;
        let layout = Layout::horizontal(widths(with_keys)).spacing(1);
        let places = middle(area, total(with_keys), 1).layout_vec(&layout);
        for (play, place) in plays.into_iter().zip(places) {
            Label::new(self.button(play, with_keys)).render(place, buf);
            clicks.add(place, hotkey(play));
        }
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
        let with_keys = " h Hit   s Stand   d Double   p Split";
        let without = "    Hit   Stand   Double   Split";
        assert_eq!(testing::draw(38, 1, render), [with_keys]);
        assert_eq!(testing::draw(37, 1, render), [without]);
    }
}
