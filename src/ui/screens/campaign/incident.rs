//! A morning event in the campaign: what happened, and what each choice would bring.

use ratatui::layout::Flex;

use crate::rules::modes::campaign::Incident;
use crate::rules::{Action, Verb};
use crate::text::campaign as words;
use crate::text::story::{Speaker, Speech};
use crate::ui::art::picture::Street;
use crate::ui::panels::campaign::reputation;
use crate::ui::prelude::*;
use crate::ui::widgets::menu::Message;

/// The fewest rows that the street is worth drawing in, counting the gap under it.
const LEAST_PICTURE: u16 = 7;
const LONGEST_LINE: u16 = 76;

#[derive(Default)]
pub struct IncidentScreen {
    /// `None` at first, so that an Enter meant for the last page of text chooses nothing.
    menu: Option<Menu>,
}

fn incident(scene: &Scene) -> Option<Incident> {
    scene.seen.campaign()?.mornings.incident
}

/// Each one's `about` says what it would bring.
fn choices(scene: &Scene) -> Vec<MenuItem> {
    let mut choices = Vec::new();
    if let Some(campaign) = scene.seen.campaign()
        && let Some(incident) = campaign.mornings.incident
    {
        for (digit, index) in ('1'..).zip(0..incident.choices.len()) {
            let label = words::choice_label(incident, index);
            let outcome = words::choice_outcome(incident, index, campaign, scene.seen.purse);
            let refusal = scene.offer(Verb::Choose(index)).err();
            let choice = MenuItem::new(label, Command::Play(Action::Choose(index)));
            choices.push(choice.key(digit).about(outcome).unless(refusal));
        }
    }
    choices
}

impl Controls<Scene> for IncidentScreen {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        Keys::new()
            .when(self.menu.is_none(), |keys| {
                keys.on(Key::Enter, say!("hint-weigh"), Message::Point(0))
                    .also(Key::Down, Message::Point(0))
            })
            .and(self.menu.unwrap_or_default().keys(&choices(scene)))
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        let menu = self.menu.get_or_insert_default();
        menu.update(message, &choices(scene))
    }
}

impl Screen for IncidentScreen {
    fn title(&self, scene: &Scene) -> Phrase {
        incident(scene).map_or(say!("name-town"), words::incident_title)
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let mut help = Vec::from_iter(incident(scene).map(words::incident_text));
        for MenuItem { label, about, .. } in choices(scene) {
            help.extend(about.map(|about| say!("incident-choice", label = label, outcome = about)));
        }
        help
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(Speaker::Narrator.says(say!("incident-greeting")))
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let mut rows = Vec::new();
        for choice in choices(scene) {
            rows.push(SheetRow::heading(choice.label));
            rows.extend(choice.about.map(SheetRow::note));
        }
        if let Some(so_far) = reputation(scene.seen.campaign()?) {
            rows.extend([SheetRow::Gap, SheetRow::Note(so_far, Ink::Text.into())]);
        }
        let title = say!("incident-choices");
        Some(Sheet { title, rows })
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Some(incident) = incident(scene) else {
            return;
        };
        let look = &scene.look;
        let width = area.width.saturating_sub(2).min(LONGEST_LINE);
        let mut column = middle(area, width, area.height);
        let story = look.lines(&words::incident_text(incident), width, Ink::Text);
        let choices = choices(scene);
        let outcomes = choices.iter().filter_map(|choice| choice.about.as_ref());
        let outcomes = Vec::from_iter(outcomes.map(|about| look.lines(about, width, Ink::Accent)));
        let story_rows = story.len() as u16;
        let choice_rows = choices.len() as u16;
        let outcome_rows = outcomes.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let chosen_outcome = |menu: Menu| Lines(outcomes[menu.index(&choices)].clone());

        let least = story_rows + choice_rows + outcome_rows;
        if area.height < least {
            // Too small for both: first the story, then the choices.
            let Some(menu) = self.menu else {
                return Lines(story).render(column, buf);
            };
            let rows = area.height.saturating_sub(outcome_rows);
            let rows = rows.clamp(1, choice_rows);
            let [list, below] = Layout::vertical([Length(rows), Fill(1)]).areas(column);
            MenuList::new(menu, &choices, look).render(list, buf, clicks);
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
        // Not a `MenuList`, which always has its cursor on something.
        for (index, (choice, row)) in choices.iter().zip(list.rows()).enumerate() {
            let is_chosen = self.menu.is_some_and(|menu| menu.at == index);
            Label::new(choice.line(look, is_chosen, false)).render(row, buf);
            clicks.add(row, Key::Item(index));
        }
        match self.menu {
            Some(menu) => chosen_outcome(menu).render(below, buf),
            None => Words::new(look, &say!("incident-weigh"), Ink::Dim).render(below, buf),
        }
    }
}
