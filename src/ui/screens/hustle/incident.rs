//! A morning event: what happened, and what each choice would bring.

use super::surround::Surround;
use crate::rules::action::HustleAction;
use crate::rules::modes::hustle::content::Incident;
use crate::rules::modes::hustle::state::Stage;
use crate::text::hustle::content;
use crate::text::story::{Speaker, Speech};
use crate::ui::prelude::*;
use crate::ui::screens::incident_view::{self, IncidentView};
use crate::ui::widgets::menu::Message;

#[derive(Default)]
pub struct IncidentScreen {
    menu: LateMenu,
}

fn incident(scene: &Scene) -> Option<&Incident> {
    let view = scene.seen.hustle()?;
    let Stage::Incident(id) = view.stage else {
        return None;
    };
    Some(&view.content.incidents[id])
}

fn choices(scene: &Scene) -> Vec<MenuItem> {
    let (Some(view), Some(incident)) = (scene.seen.hustle(), incident(scene)) else {
        return Vec::new();
    };
    let mut choices = Vec::new();
    for (digit, (index, answer)) in ('1'..).zip(incident.choices.iter().enumerate()) {
        let action = HustleAction::Choose(index);
        let choice = MenuItem::new(content::answer_name(incident, answer), action.into())
            .key(digit)
            .about(content::answer_outcome(answer))
            .unless(view.check(view.purse, action).err());
        choices.push(choice);
    }
    choices
}

impl Controls<Scene> for IncidentScreen {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        let choices = choices(scene);
        self.menu
            .touch_keys(&choices, choices.len())
            .and(self.menu.keys(&choices, 0))
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        self.menu.update(message, &choices(scene))
    }
}

impl Screen for IncidentScreen {
    fn title(&self, scene: &Scene) -> Phrase {
        incident(scene).map_or(say!("name-town"), content::incident_name)
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let story = incident(scene).map(content::incident_text);
        incident_view::help(story, choices(scene))
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(Speaker::Narrator.says(say!("incident-greeting")))
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let (Some(view), Some(incident)) = (scene.seen.hustle(), incident(scene)) else {
            return;
        };
        let surround = Surround::new(scene, view, self.title(scene));
        let inside = surround.render_with_border(area, buf, clicks);
        let event = IncidentView {
            story: content::incident_text(incident),
            choices: &choices(scene),
            menu: self.menu,
            look: &scene.look,
        };
        event.render(inside, buf, clicks);
    }
}
