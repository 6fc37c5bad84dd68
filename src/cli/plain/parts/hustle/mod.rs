//! The Hustle. Pieces, choices, offers, slots and pockets are counted from 1 here, as people count.
//!
//! | where | what |
//! |---|---|
//! | [`commands`] | the words that can start a line |
//! | [`listing`] | when each is worth listing |
//! | [`reading`] | what may follow each |
//! | [`spelling`] | the line that plays an action |
//! | [`telling`] | all that is said |
//! | [`json`] | the same for programs |

mod commands;
mod json;
mod listing;
mod reading;
mod spelling;
mod telling;
#[cfg(test)]
mod tests;

use crate::cli::plain::command::{Command, Question, Sheet};
use crate::cli::plain::json::{Object, object};
use crate::cli::plain::part::{Part, PlayedAction};
use crate::cli::plain::refused::Refused;
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::modes::hustle::state::Stage;
use crate::rules::modes::hustle::{HustleEvent, Venue};
use crate::rules::{Event, Refusal, Run, Seen};
use crate::store::SaveSlot;
use crate::text::hustle::feats::FeatNews;
use crate::text::hustle::help;
use crate::text::{Lang, Phrase, say};
use reading::in_play;
pub use spelling::line;
use telling::{ending, narration, options, sheets, status, wares};

pub struct HustlePart;

impl Part for HustlePart {
    fn is_in(&self, seen: &Seen) -> bool {
        seen.hustle().is_some()
    }

    fn commands(&self) -> &'static [Command] {
        commands::COMMANDS
    }

    fn help(&self, command: &Command) -> Phrase {
        reading::usage(command.name)
    }

    fn recap(&self, played: &PlayedAction, out: &mut ReplyWriter) {
        if let Some(view) = played.after.hustle()
            && played.events.contains(&HustleEvent::Reordered.into())
        {
            narration::order(view, out);
        }
    }

    fn narrate(&self, event: &Event, played: &PlayedAction, out: &mut ReplyWriter) {
        if let (Event::Hustle(event), Some(before)) = (event, played.before.hustle()) {
            narration::event(event, before, out);
        }
    }

    fn state(&self, seen: &Seen, out: &mut ReplyWriter) {
        match (seen.hustle(), seen.ending) {
            (Some(view), None) => status::state(view, out),
            (Some(view), Some(_)) => ending::state(view, out),
            (None, _) => {}
        }
    }

    fn afterword(&self, run: &Run, slot: &SaveSlot, out: &mut ReplyWriter) -> Object {
        let seen = run.seen();
        let Some(view) = seen.hustle() else {
            return Object::default();
        };
        let news = FeatNews::of(view, &slot.records().feats_before(run));
        ending::feats(&news, view, out);
        out.say(say!("coach-offer", run = slot.id().to_string()));
        let ids =
            |feats: &[_]| Vec::from_iter(feats.iter().map(|it| view.content.feats[*it].id.clone()));
        object!(feats = object!(new = ids(&news.new), near = ids(&news.near)))
    }

    fn details(&self, seen: &Seen, out: &mut ReplyWriter) {
        if let Ok(view) = in_play(seen) {
            status::details(view, out);
        }
    }

    /// Those of where the player is. All of them would take minutes to hear.
    fn rules(&self, seen: &Seen, out: &mut ReplyWriter) {
        let Some(view) = seen.hustle() else { return };
        out.say_all(match &view.stage {
            Stage::Night(night) => help::table(view, night.venue),
            Stage::Shop(_) => help::pawnshop(view),
            Stage::Draw(_) => vec![help::lottery(view)],
            Stage::Puzzle(_) => vec![status::puzzle_rules()],
            Stage::Incident(_) | Stage::Street => help::month(view),
        });
    }

    fn show(
        &self,
        question: Question,
        seen: &Seen,
        out: &mut ReplyWriter,
    ) -> Result<Object, Refused> {
        let view = in_play(seen)?;
        match question {
            Question::Shop => wares::on_offer(view, out)?,
            Question::Charms => wares::build(view, out),
            Question::Sheet(Sheet::Options) => options::list(view, out),
            Question::Sheet(Sheet::Shapes) => sheets::shapes(view, out),
            Question::Sheet(Sheet::Table(table)) => {
                let venue = Venue::of(table).ok_or(Refusal::NotHere)?;
                sheets::table(view, venue, out);
            }
            Question::Trial(action) => {
                view.check(view.purse, action)?;
                options::trial(view, action, out)?;
                return Ok(object!(preview = json::trial(view, action)?));
            }
            Question::Odds { .. } | Question::Preview(_) => return Err(Refusal::NotHere.into()),
        }
        Ok(Object::default())
    }

    fn event_json(&self, event: &Event, seen: &Seen) -> Option<Object> {
        json::event(event, seen.hustle()?)
    }

    fn table_json(&self, seen: &Seen) -> Option<Object> {
        json::tabletop(seen.hustle()?)
    }

    fn more_json(&self, seen: &Seen, lang: Lang) -> Object {
        object!(
            hustle = seen.hustle().map(|view| json::standing(view, lang)),
            choices = in_play(seen).map(json::choices).unwrap_or_default()
        )
    }
}
