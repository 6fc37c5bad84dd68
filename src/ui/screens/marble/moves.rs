//! The moves to choose from, each with what it would do.

use super::race::Race;
use super::{square, token};
use crate::rules::tables::marble::{REPEATS, STEPS};
use crate::ui::prelude::*;

/// The choice after the moves, where a match can be given up.
pub const GIVE_UP: usize = STEPS.len();

/// A list at every size, so that Up and Down always lead along it.
pub struct MoveMenu<'a> {
    pub race: &'a Race,
    pub cursor: usize,
    /// A puzzle can be given up. It is about foreseeing the rival's answers, so they go untold.
    pub is_puzzle: bool,
    pub look: &'a Look,
}

impl MoveMenu<'_> {
    fn heading(&self) -> Span<'static> {
        let side = self.race.view.position.turn;
        let turn = if self.race.is_between_people() {
            say!("marble-turn", who = self.race.name(side))
        } else {
            say!("marble-your-turn")
        };
        let words = format!("{} {}", token::symbol(side), self.look.words(&turn));
        Span::styled(words, token::text_ink(side).bold())
    }

    /// The one thing most worth knowing about a move.
    fn outlook(&self, choice: usize) -> Span<'static> {
        let landing = self.race.view.landings[choice];
        let times = self.race.view.repeats[choice];
        let answers = landing.after.landings();
        let span = |words, ink: Ink| self.look.span(&words, ink);
        if landing.wins {
            span(say!("marble-move-wins"), Ink::Gain)
        } else if times >= REPEATS {
            span(say!("marble-move-draws"), Ink::Warn)
        } else if !self.is_puzzle && answers.iter().any(|answer| answer.wins) {
            span(say!("marble-move-loses"), Ink::Loss)
        } else if landing.captures {
            span(say!("marble-move-captures"), Ink::Gain)
        } else if times > 1 {
            let words = say!("marble-move-repeats", times = times, most = REPEATS);
            span(words, Ink::Warn)
        } else if !self.is_puzzle && answers.iter().any(|answer| answer.captures) {
            span(say!("marble-move-exposed"), Ink::Loss)
        } else if landing.laps {
            span(say!("marble-move-laps"), Ink::Gold)
        } else if self.is_puzzle {
            span(say!("marble-move-plain"), Ink::Dim)
        } else {
            span(say!("marble-move-safe"), Ink::Dim)
        }
    }

    /// A choice's lines: one if that is the `height`, or else two.
    fn lines(&self, choice: usize, height: u16) -> Vec<Line<'static>> {
        let button = |words: String, style: Style| {
            if choice == self.cursor {
                return Span::styled(format!("▸{words} "), Ink::Gold.highlighted());
            }
            Span::styled(format!(" {words} "), style)
        };
        let Some(landing) = self.race.view.landings.get(choice) else {
            let words = self.look.words(&say!("marble-give-up"));
            return vec![button(words, Ink::Dim.into()).into()];
        };
        if height == 1 {
            let steps = button(landing.steps.to_string(), Ink::Text.bold());
            return vec![steps + Span::raw(" ") + self.outlook(choice)];
        }
        let square = self.look.words(&square::name(landing.square));
        let button = button(format!("{} {square}", landing.steps), Ink::Text.bold());
        vec![button.into(), Span::raw("   ") + self.outlook(choice)]
    }

    fn count(&self) -> usize {
        STEPS.len() + usize::from(self.is_puzzle)
    }
}

impl StatefulWidget for MoveMenu<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        // The heading, the three moves, and giving up.
        let heights = match area.height {
            ..8 => [1, 1, 1, 1, 1],
            8..11 => [1, 2, 2, 2, 1],
            11 => [2, 3, 3, 2, 1],
            12.. => [2, 3, 3, 3, 1],
        };
        let list = middle(area, area.width, heights.iter().sum());
        let [_, list] = Layout::horizontal([Length(1), Fill(1)]).areas(list);
        let [heading, places @ ..] = Layout::vertical(heights).areas::<5>(list);
        Label::new(self.heading()).render(heading, buf);
        for (choice, place) in (0..self.count()).zip(places) {
            Lines(self.lines(choice, place.height)).render(place, buf);
            clicks.add(place, Key::Item(choice));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tables::marble::MarblePosition;
    use crate::ui::testing::{draw, look};

    #[test]
    fn a_puzzle_tells_of_a_capture_but_not_of_the_answers() {
        let mut position = MarblePosition::default();
        position.players[1].square = 2;
        let menu = MoveMenu {
            race: &Race::new(position),
            cursor: 1,
            is_puzzle: true,
            look: &look(),
        };
        let clicks = &mut Clicks::default();
        let rows = draw(18, 5, |area, buf| menu.render(area, buf, clicks));
        assert_eq!(
            rows,
            [
                " ● Your move",
                "  1  moves on",
                " ▸2  catches rival",
                "  3  moves on",
                "  Give up"
            ]
        );
    }
}
