//! A morning event on the stage: what happened, the choices, and what the chosen one would bring.

use ratatui::layout::Flex;

use crate::ui::art::picture::Street;
use crate::ui::prelude::*;

/// The fewest rows that the street is worth drawing in, counting the gap under it.
const LEAST_PICTURE: u16 = 7;
const LONGEST_LINE: u16 = 76;

pub struct IncidentView<'a> {
    pub story: Phrase,
    /// Each one's `about` says what it would bring.
    pub choices: &'a [MenuItem],
    pub menu: LateMenu,
    pub look: &'a Look,
}

impl StatefulWidget for IncidentView<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { choices, look, .. } = self;
        let width = area.width.saturating_sub(2).min(LONGEST_LINE);
        let mut column = middle(area, width, area.height);
        let story = look.lines(&self.story, width, Ink::Text);
        let outcomes = choices.iter().filter_map(|choice| choice.about.as_ref());
        let outcomes = Vec::from_iter(outcomes.map(|about| look.lines(about, width, Ink::Accent)));
        let story_rows = story.len() as u16;
        let choice_rows = choices.len() as u16;
        let outcome_rows = outcomes.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let chosen_outcome = |menu: Menu| Lines(outcomes[menu.index(choices)].clone());

        let least = story_rows + choice_rows + outcome_rows;
        if area.height < least {
            // Too small for both: first the story, then the choices.
            let Some(menu) = self.menu.0 else {
                return Lines(story).render(column, buf);
            };
            let rows = area.height.saturating_sub(outcome_rows);
            let rows = rows.clamp(1, choice_rows);
            let [list, below] = Layout::vertical([Length(rows), Fill(1)]).areas(column);
            MenuList::new(menu, choices, look).render(list, buf, clicks);
            return chosen_outcome(menu).render(below, buf);
        }
        let gap = u16::from(area.height >= least + 2);
        let height = least + 2 * gap;
        if area.height < height + LEAST_PICTURE {
            column = middle(column, width, height);
        } else {
            let [picture, _] = Layout::vertical([Fill(1), Length(1 + height)]).areas(area);
            Street::new(Place::Town, true, look).render(picture, buf, clicks);
        }
        let [top, list, below] = Layout::vertical([story_rows, choice_rows, outcome_rows])
            .spacing(gap)
            .flex(Flex::End)
            .areas(column);
        Lines(story).render(top, buf);
        MenuList::late(self.menu, choices, look).render(list, buf, clicks);
        match self.menu.0 {
            Some(menu) => chosen_outcome(menu).render(below, buf),
            None => Words::new(look, &say!("incident-weigh"), Ink::Dim).render(below, buf),
        }
    }
}
