//! A morning event on the stage: what happened, the choices, and what they would bring.

use crate::ui::art::emblem::{self, Vignette};
use crate::ui::art::picture::Street;
use crate::ui::prelude::*;

/// The fewest rows that the street is worth drawing in, counting the gap under it.
const LEAST_PICTURE: u16 = 7;
const LONGEST_LINE: u16 = 76;
/// The narrowest that the words may be beside a picture.
const SHORTEST_LINE: u16 = 48;
/// What a choice brings is set in as far as its label.
const INDENT: u16 = 3;

pub struct IncidentView<'a> {
    pub story: Phrase,
    /// Each one's `about` says what it would bring.
    pub choices: &'a [MenuItem],
    pub menu: LateMenu,
    pub look: &'a Look,
}

impl IncidentView<'_> {
    /// With the event's own picture beside the words, if there is room and colour for it.
    pub fn render_beside(self, sprite: Sprite, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = self.look;
        let width = |scale: u16| (emblem::SIZE.width + 2) * scale;
        let fits = |scale: &u16| {
            width(*scale) + SHORTEST_LINE.max(area.width * 3 / 5) <= area.width
                && (emblem::SIZE.height + 1) * scale <= area.height
        };
        let Some(scale) = (1..=4).rev().find(fits).filter(|_| !look.is_plain()) else {
            return self.render(area, buf, clicks);
        };
        let [picture, words] = Layout::horizontal([Length(width(scale)), Fill(1)]).areas(area);
        let vignette = Vignette {
            sprite,
            scale,
            look,
        };
        vignette.render(picture, buf);
        self.render_words(column(words), buf, clicks);
    }

    /// The rows that each choice's outcome takes.
    fn outcome_rows(&self, width: u16) -> impl Iterator<Item = u16> {
        let outcomes = self.choices.iter().map(|choice| choice.about.as_ref());
        outcomes.map(move |about| about.map_or(0, |about| self.look.height(about, width)))
    }

    /// The story, and every choice over its outcome, with no gaps.
    fn full_height(&self, width: u16) -> u16 {
        let outcomes: u16 = self.outcome_rows(width.saturating_sub(INDENT)).sum();
        self.look.height(&self.story, width) + self.choices.len() as u16 + outcomes
    }

    fn render_words(&self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { choices, look, .. } = *self;
        let Some(spare) = area.height.checked_sub(self.full_height(area.width)) else {
            return self.render_one_outcome(area, buf, clicks);
        };
        let count = choices.len() as u16;
        let gaps = if spare >= count { count } else { spare.min(1) };
        let mut lines = look.lines(&self.story, area.width, Ink::Text);
        let area = middle(area, area.width, area.height - spare + gaps);
        for (index, choice) in choices.iter().enumerate() {
            if index < gaps.into() {
                lines.push(Line::default());
            }
            let is_chosen = self.menu.index(choices) == Some(index);
            let row = Rect::new(area.x, area.y + lines.len() as u16, area.width, 1);
            clicks.add(row, Key::Item(index));
            lines.push(choice.line(look, is_chosen, true));
            let ink = if is_chosen { Ink::Gold } else { Ink::Accent };
            let width = area.width.saturating_sub(INDENT);
            let outcome = choice.about.iter();
            for mut line in outcome.flat_map(|about| look.lines(about, width, ink)) {
                line.spans.insert(0, " ".repeat(INDENT.into()).into());
                lines.push(line);
            }
        }
        Lines(lines).render(area, buf);
    }

    /// The choices, over what the one under the cursor would bring. If even that leaves no room for
    /// the story, it comes first and they come with the first key.
    fn render_one_outcome(&self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { choices, look, .. } = *self;
        let mut story = look.lines(&self.story, area.width, Ink::Text);
        let outcome_rows = self.outcome_rows(area.width).max().unwrap_or(0);
        let choice_rows = choices.len() as u16;
        if area.height < story.len() as u16 + choice_rows + outcome_rows {
            if self.menu.0.is_none() {
                return Lines(story).render(area, buf);
            }
            story.clear();
        }
        let list_rows = area.height.saturating_sub(outcome_rows);
        let list_rows = list_rows.clamp(1, choice_rows);
        let rows = [Length(story.len() as u16), Length(list_rows), Fill(1)];
        let [top, list, below] = Layout::vertical(rows).areas(area);
        Lines(story).render(top, buf);
        MenuList::late(self.menu, choices, look).render(list, buf, clicks);
        let chosen = self.menu.current(choices);
        match chosen.and_then(|choice| choice.about.as_ref()) {
            Some(about) => Lines(look.lines(about, below.width, Ink::Accent)).render(below, buf),
            None => Words::new(look, &say!("incident-weigh"), Ink::Dim).render(below, buf),
        }
    }
}

/// For the help page: the `story`, and each choice with what it would bring.
pub fn help(story: Option<Phrase>, choices: Vec<MenuItem>) -> Vec<Phrase> {
    let mut help = Vec::from_iter(story);
    for MenuItem { label, about, .. } in choices {
        help.extend(about.map(|about| say!("incident-choice", label = label, outcome = about)));
    }
    help
}

fn column(area: Rect) -> Rect {
    let width = area.width.saturating_sub(2).min(LONGEST_LINE);
    middle(area, width, area.height)
}

/// Under the street, if there is room for it.
impl StatefulWidget for IncidentView<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let height = self.full_height(column(area).width) + self.choices.len() as u16;
        if area.height < height + LEAST_PICTURE {
            return self.render_words(column(area), buf, clicks);
        }
        let [picture, words] = Layout::vertical([Fill(1), Length(height)])
            .spacing(1)
            .areas(area);
        Street::new(Place::Town, true, self.look).render(picture, buf, clicks);
        self.render_words(column(words), buf, clicks);
    }
}
