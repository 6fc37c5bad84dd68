//! A morning event in the campaign: what happened, and what each choice would bring.

use ratatui::widgets::StatefulWidget;

use crate::rules::modes::campaign::{CampaignView, Incident};
use crate::rules::{Action, Verb};
use crate::text::story::{Speaker, Speech};
use crate::text::{Phrase, campaign as words, say};
use crate::ui::art::picture::Street;
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::panels::campaign::reputation;
use crate::ui::widgets::{Menu, MenuItem, Sheet, SheetRow, lines, menu};
use crate::ui::{Command, Controls, Scene, Screen};

use crate::ui::Place;

/// The fewest rows that the street is worth drawing in.
const PICTURE: u16 = 7;

#[derive(Default)]
pub struct Morning {
    /// `None` at first, so that an Enter meant for the last page of text chooses nothing.
    menu: Option<Menu>,
}

fn waiting(scene: &Scene) -> Option<(&CampaignView, Incident)> {
    scene
        .seen
        .campaign()
        .and_then(|campaign| Some((campaign, campaign.incident?)))
}

fn choices(scene: &Scene) -> Vec<MenuItem> {
    let Some((campaign, incident)) = waiting(scene) else {
        return Vec::new();
    };
    let entry = |(digit, at): (char, usize)| {
        MenuItem::new(
            words::choice_label(incident, at),
            Command::Play(Action::Choose(at)),
        )
        .key(digit)
        .about(words::choice_outcome(
            incident,
            at,
            campaign,
            scene.seen.purse,
        ))
        .unless(scene.offer(Verb::Choose(at)).err())
    };
    ('1'..).zip(0..incident.choices.len()).map(entry).collect()
}

impl Controls<Scene> for Morning {
    type Message = menu::Message;

    fn keys(&self, scene: &Scene) -> Keys<Self::Message> {
        let first = || menu::Message::Point(0);
        Keys::new()
            .when(self.menu.is_none(), |keys| {
                keys.on(Key::Enter, say!("hint-weigh"), first())
                    .also(Key::Down, first())
            })
            .with(
                self.menu.unwrap_or_default().keys(&choices(scene)),
                |message| message,
            )
    }

    fn update(&mut self, message: Self::Message, scene: &Scene) -> Command {
        self.menu
            .get_or_insert_default()
            .update(message, &choices(scene))
    }
}

impl Screen for Morning {
    fn title(&self, scene: &Scene) -> Phrase {
        waiting(scene).map_or(say!("name-town"), |(_, incident)| {
            words::incident_title(incident)
        })
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let each = choices(scene).into_iter().filter_map(|entry| {
            Some(say!(
                "incident-choice",
                label = entry.label,
                outcome = entry.about?
            ))
        });
        waiting(scene)
            .map(|(_, incident)| words::incident_text(incident))
            .into_iter()
            .chain(each)
            .collect()
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(Speaker::Narrator.says(say!("incident-greeting")))
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let rows = choices(scene).into_iter().flat_map(|entry| {
            [
                Some(SheetRow::heading(entry.label)),
                entry.about.map(SheetRow::note),
            ]
        });
        let so_far = waiting(scene)
            .and_then(|(campaign, _)| reputation(campaign))
            .map(|words| SheetRow::Note(words, Ink::Text.into()));
        Some(Sheet {
            title: say!("incident-choices"),
            rows: rows
                .flatten()
                .chain(so_far.into_iter().flat_map(|row| [SheetRow::Gap, row]))
                .collect(),
        })
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (Some((_, incident)), choices) = (waiting(scene), choices(scene)) else {
            return;
        };
        let mut column = area.pad(1, 0).middle(76, area.height);
        let (look, width, count) = (canvas.look, column.width, choices.len() as u16);
        let story = lines::wrapped(look, &words::incident_text(incident), width, Ink::Text);
        let outcome = |entry: &MenuItem| {
            entry
                .about
                .iter()
                .flat_map(|about| lines::wrapped(look, about, width, Ink::Accent))
                .collect::<Vec<_>>()
        };
        let outcome_rows = choices
            .iter()
            .map(|entry| outcome(entry).len() as u16)
            .max()
            .unwrap_or(0);
        let chosen = self.menu.and_then(|menu| menu.current(&choices));
        if column.height < story.len() as u16 + count + outcome_rows {
            // Too small for both: first the story, then the choices.
            let Some(menu) = self.menu else {
                return lines::draw(canvas, column, &story);
            };
            menu.draw(
                canvas,
                column.cut_top(column.height.saturating_sub(outcome_rows).clamp(1, count)),
                &choices,
            );
            return lines::draw(canvas, column, &chosen.map(outcome).unwrap_or_default());
        }
        let gap = u16::from(column.height >= story.len() as u16 + count + outcome_rows + 2);
        let needed = story.len() as u16 + count + outcome_rows + 2 * gap;
        if column.height < needed + PICTURE {
            column = column.middle(width, needed);
        }
        let below = column.cut_bottom(outcome_rows);
        match chosen {
            Some(entry) => lines::draw(canvas, below, &outcome(entry)),
            None => drop(canvas.say(below, Align::Left, &say!("incident-weigh"), Ink::Dim)),
        }
        column.cut_bottom(gap);
        for ((index, entry), row) in choices
            .iter()
            .enumerate()
            .zip(column.cut_bottom(count).rows())
        {
            entry.draw(
                canvas,
                row,
                index,
                self.menu.is_some_and(|menu| menu.at == index),
            );
        }
        column.cut_bottom(gap);
        lines::draw(canvas, column.cut_bottom(story.len() as u16), &story);
        if column.height >= PICTURE {
            Street::new(Place::Town, true, canvas.look).render(
                Rect {
                    height: column.height - gap,
                    ..area
                },
                canvas.buf,
                canvas.clicks,
            );
        }
    }
}
