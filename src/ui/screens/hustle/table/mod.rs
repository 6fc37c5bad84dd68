//! A night at any of the five tables.

mod controls;
mod felt;
mod labels;
mod large_figure;
mod outcome;
mod pieces;
mod prospect;
mod reels;
mod score;
mod sheets;
mod show;
mod tableau;
mod take;
mod timing;

use std::time::Duration;

use crate::rules::modes::hustle::state::{TableState, Tabletop};
use crate::rules::modes::hustle::{HustleEvent, Laying, Venue};
use crate::rules::scoring::Setting;
use crate::rules::{Event, Nudges, Percent, Won};
use crate::text::hustle::help;
use crate::text::names;
use crate::text::story::{Speaker, Speech};
use crate::ui::motion::Glow;
use crate::ui::prelude::*;
use controls::Message;
use felt::Felt;
use tableau::{Draft, TableMemory, Tableau};

/// Coins fly for a round that pays a third of what is due: it is eight of these parts.
const PARTS_OF_DUE: i64 = 24;
/// Only the round that covers what is due counts as more parts than this, and can be a jackpot.
const MOST_PARTS: i64 = 40;

pub struct TableScreen {
    venue: Venue,
    draft: Draft,
    memory: TableMemory,
}

impl TableScreen {
    pub fn new(venue: Venue) -> Self {
        Self {
            venue,
            draft: Draft::default(),
            memory: TableMemory::default(),
        }
    }

    fn tableau<'a>(&'a self, scene: &'a Scene) -> Option<Tableau<'a>> {
        Tableau::new(scene, self.draft, &self.memory)
    }

    /// The cursor goes to the card just turned, and stays where it was among other pieces.
    fn start_draft(&mut self, top: &Tabletop) {
        let last = top.pieces.len() - 1;
        let cursor = match top.state {
            TableState::Posts { .. } => 1,
            TableState::Blackjack { .. } => last,
            _ => self.draft.cursor.min(last),
        };
        self.draft = Draft {
            cursor,
            ..Draft::default()
        };
    }
}

impl Controls<Scene> for TableScreen {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        self.tableau(scene)
            .map_or_else(Keys::new, |tableau| controls::keys(&tableau))
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        let Some(tableau) = self.tableau(scene) else {
            return Command::None;
        };
        match message {
            Message::Do(command) => return command,
            Message::Edit(edit) => match controls::edited(&tableau, edit) {
                Ok(draft) => self.draft = draft,
                Err(refusal) => return refusal.into(),
            },
        }
        Command::None
    }
}

impl Screen for TableScreen {
    fn title(&self, _: &Scene) -> Phrase {
        names::table(self.venue.table())
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        scene
            .seen
            .hustle()
            .map(|view| help::table(view, self.venue))
            .unwrap_or_default()
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        let table = self.venue.table();
        Some(Speaker::Host(table).says(Phrase::of("hustle-greeting", table.name())))
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let tableau = self.tableau(scene)?;
        let mut rows = sheets::tonight(&tableau);
        rows.extend(sheets::shapes(&tableau));
        Some(Sheet::new(self.title(scene), rows))
    }

    fn duration(&self, event: &Event) -> Duration {
        match event {
            Event::Hustle(event) => timing::duration(event, self.venue),
            _ => Duration::ZERO,
        }
    }

    fn cues(&self, event: &Event, _: &Scene) -> Vec<Cue> {
        match event {
            Event::Hustle(event) => timing::cues(event, self.venue),
            _ => Vec::new(),
        }
    }

    fn risk(&self, scene: &Scene) -> Percent {
        let preview = self.tableau(scene).and_then(|tableau| tableau.preview);
        preview.map_or(Percent::ZERO, |preview| preview.appraisal.risk)
    }

    fn is_aside(&self, event: &Event) -> bool {
        matches!(
            event,
            Event::Hustle(HustleEvent::Settled { .. } | HustleEvent::Sat(_))
        )
    }

    fn waits_for_talk(&self) -> bool {
        self.memory.was_caught()
    }

    fn glow(&self, event: &Event, scene: &Scene) -> Option<Glow> {
        let Event::Hustle(HustleEvent::Settled { net, .. }) = *event else {
            return None;
        };
        let view = scene.seen.hustle()?;
        let mut part = view.due().0 / PARTS_OF_DUE;
        if view.short() == Won::ZERO && !view.is_last_night() {
            part = part.max(net.0 / MOST_PARTS + 1);
        }
        Glow::new(net, Won(part))
    }

    fn shown(&mut self, event: &Event) {
        if let Event::Hustle(event) = event {
            self.memory.note(event);
            match event {
                // A trick leaves the rest of the draft as it was.
                HustleEvent::Laid {
                    how: Laying::Changed,
                    places,
                    ..
                } => {
                    places
                        .iter()
                        .for_each(|place| self.draft.nudges.0[place] = 0);
                }
                HustleEvent::Laid { tabletop, .. } => self.start_draft(tabletop),
                _ => {}
            }
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        let Some(top) = scene.seen.hustle().and_then(|view| view.tabletop()) else {
            return;
        };
        if self.memory.tabletop.is_none() {
            self.start_draft(top);
        }
        self.memory = TableMemory::of(top);
        // A trick may have made the nudges too dear.
        if self
            .tableau(scene)
            .is_some_and(|tableau| tableau.preview.is_none())
        {
            self.draft.nudges = Nudges::NONE;
        }
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Some(tableau) = self.tableau(scene) else {
            return;
        };
        let rounds = tableau.judge.book.get_u8(Setting::Plays);
        let round = say!(
            "hustle-round",
            round = tableau.round_number(),
            rounds = rounds
        );
        Felt {
            tableau: &tableau,
            table: self.title(scene),
            round,
        }
        .render(area, buf, clicks);
    }
}
