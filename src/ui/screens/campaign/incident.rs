//! A morning event in the campaign: what happened, and what each choice would bring.

use crate::rules::modes::campaign::Incident;
use crate::rules::{Action, Verb};
use crate::text::campaign as words;
use crate::text::story::{Speaker, Speech};
use crate::ui::art::emblem;
use crate::ui::panels::campaign::reputation;
use crate::ui::prelude::*;
use crate::ui::screens::incident_view::{self, IncidentView};
use crate::ui::widgets::menu::Message;

#[derive(Default)]
pub struct IncidentScreen {
    menu: LateMenu,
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
        self.menu.keys(&choices(scene), 0)
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        self.menu.update(message, &choices(scene))
    }
}

impl Screen for IncidentScreen {
    fn title(&self, scene: &Scene) -> Phrase {
        incident(scene).map_or(say!("name-town"), words::incident_title)
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let story = incident(scene).map(words::incident_text);
        incident_view::help(story, choices(scene))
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
        let view = IncidentView {
            story: words::incident_text(incident),
            choices: &choices(scene),
            menu: self.menu,
            look: &scene.look,
        };
        match emblem::incident(incident.name()) {
            Some(sprite) => view.render_beside(sprite, area, buf, clicks),
            None => view.render(area, buf, clicks),
        }
    }
}
