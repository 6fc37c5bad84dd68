//! Chinchiro and the slots: a stake, three faces, perhaps a nudge, and what it all came to.

use std::time::Duration;

use crate::rules::nudge::NudgeTarget;
use crate::rules::odds::PayTable;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::rolled::{Face, Faces, RolledGame, RolledLine};
use crate::rules::{Event, Percent, ShownPieces, Won};
use crate::text::story::{Speaker, Speech};
use crate::text::{help, names};
use crate::ui::art::{Roll, glow};
use crate::ui::panels::{DiceSlotPanel, RollResult};
use crate::ui::prelude::*;

/// Any higher, and the stake would be far from the art.
const HIGHEST: u16 = 30;

pub struct RolledTable {
    game: RolledGame,
    /// Whether the faces land first and are settled by a second action.
    has_nudge: bool,
    stake: StakeField,
    nudger: Nudger,
    /// The round just played.
    last: Option<Throw>,
    was_caught: bool,
}

pub enum Message {
    Stake(stake::Message),
    Nudge(nudge::Message),
}

/// Three faces at rest, and what they come to.
#[derive(Debug, Clone, Copy)]
struct Throw {
    faces: Faces,
    net: Won,
}

impl Throw {
    fn settled_by(event: &Event) -> Option<Self> {
        if let Event::Settled(settlement) = event
            && let ShownPieces::Faces(faces) = settlement.shown
        {
            let net = settlement.net;
            return Some(Self { faces, net });
        }
        None
    }

    /// Which of the three faces made it a win.
    fn winners(self, game: RolledGame) -> [bool; 3] {
        let reading = game.read(self.faces);
        let counts = |face| reading.line != RolledLine::Pair || face == reading.face;
        self.faces.map(|face| self.net > Won::ZERO && counts(face))
    }
}

impl RolledTable {
    pub fn new(game: RolledGame, scene: &Scene) -> Self {
        Self {
            game,
            has_nudge: scene.seen.has_nudge(game.table()),
            stake: StakeField::new(game.table()),
            nudger: Nudger::default(),
            last: None,
            was_caught: false,
        }
    }

    fn pay_table(&self, scene: &Scene) -> PayTable<RolledLine> {
        let stake = self.stake.value(scene);
        scene.seen.in_force.pay_table(self.game, stake)
    }

    /// The faces that `event` sets rolling.
    fn thrown(&self, event: &Event) -> Option<Faces> {
        match event.in_round() {
            Some(RoundEvent::Landed(faces)) => Some(faces),
            _ if self.has_nudge => None,
            _ => Some(Throw::settled_by(event)?.faces),
        }
    }

    /// The round that has landed and waits, as the nudges being tried would leave it.
    fn pending(&self, scene: &Scene) -> Option<Throw> {
        let preview = self.nudger.preview(scene)?;
        let NudgeTarget::Faces(_, faces) = preview.nudge_target else {
            return None;
        };
        preview.net.map(|net| Throw { faces, net })
    }

    /// `None` while the faces roll or the player is being caught, and before the first round.
    fn at_rest(&self, scene: &Scene) -> Option<Throw> {
        if let Some(playing) = &scene.playing {
            let caught = RoundEvent::Caught { is_pardoned: false };
            let stands = playing.event.in_round() != Some(caught);
            return self.pending(scene).filter(|_| stands);
        }
        self.pending(scene).or(self.last)
    }

    /// Whether the faces at rest are those of a round lost by being caught.
    fn shows_caught(&self, scene: &Scene) -> bool {
        self.was_caught && self.pending(scene).is_none()
    }

    fn roll(&self, scene: &Scene) -> Roll {
        let opening = match self.game {
            RolledGame::Chinchiro => [4, 5, 6],
            RolledGame::Slots => [7, 7, 7],
        };
        let mut roll = Roll {
            faces: opening.map(Face),
            motion: None,
            lit: [false; 3],
        };
        if let Some(playing) = &scene.playing
            && let Some(faces) = self.thrown(&playing.event)
        {
            roll.faces = faces;
            roll.motion = Some(playing.timer);
        } else if let Some(pending) = self.pending(scene) {
            roll.faces = pending.faces;
            roll.lit = [0, 1, 2].map(|piece| piece == self.nudger.at);
        } else if let Some(last) = self.last {
            roll.faces = last.faces;
            roll.lit = last.winners(self.game);
        }
        roll
    }

    fn result(&self, scene: &Scene) -> Option<RollResult> {
        let Throw { faces, net } = self.at_rest(scene)?;
        let name = if self.shows_caught(scene) {
            say!("nudge-was-caught")
        } else {
            names::reading(self.game, scene.seen.in_force.reading(self.game, faces))
        };
        let notes = self.nudger.notes(scene);
        Some(RollResult { name, net, notes })
    }

    /// The stake field, over the worst that it could come to.
    fn render_stake(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let [field, below] = Layout::vertical([Length(1); 2]).areas(area);
        let stake = self.stake.row(scene);
        let is_open = stake.offer.is_ok();
        stake.render(field.inner(Margin::new(1, 0)), buf, clicks);
        if is_open {
            let worst = say!("table-worst", worst = self.pay_table(scene).worst());
            Words::centered(&scene.look, &worst, Ink::Dim).render(below, buf);
        }
    }
}

impl Controls<Scene> for RolledTable {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        if self.pending(scene).is_some() {
            return Keys::new().with(
                self.nudger.keys(scene, say!("hint-confirm")),
                Message::Nudge,
            );
        }
        let play = match self.game {
            RolledGame::Chinchiro => say!("hint-roll"),
            RolledGame::Slots => say!("hint-spin"),
        };
        Keys::new().with(self.stake.keys(play), Message::Stake)
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Stake(message) => self.stake.update(message, scene),
            Message::Nudge(message) => self.nudger.update(message, scene),
        }
    }
}

impl Screen for RolledTable {
    fn title(&self, scene: &Scene) -> Phrase {
        let name = names::table(self.game.table());
        match scene.seen.round {
            Some(round) => say!("table-staked", table = name, stake = round.stake),
            None => name,
        }
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let rules = help::rolled(self.game, &scene.seen);
        nudge::explained(rules, self.game.table(), scene)
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        let table = self.game.table();
        Some(Speaker::Host(table).says(Phrase::of("greeting", table.name())))
    }

    fn field(&self, scene: &Scene) -> Option<&Field> {
        self.pending(scene)
            .is_none()
            .then_some(&self.stake.amount.field)
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        Some(&mut self.stake.amount.field)
    }

    fn duration(&self, event: &Event) -> Duration {
        match self.thrown(event) {
            Some(faces) => DiceSlotPanel::duration(self.game, faces),
            None => Duration::ZERO,
        }
    }

    fn cues(&self, event: &Event, _: &Scene) -> Vec<Cue> {
        match self.thrown(event) {
            Some(faces) => DiceSlotPanel::cues(self.game, faces),
            None => Vec::new(),
        }
    }

    fn risk(&self, scene: &Scene) -> Percent {
        self.nudger.risk(scene)
    }

    fn shown(&mut self, event: &Event) {
        match (event.in_round(), &mut self.last) {
            (Some(RoundEvent::Staked), _) => self.was_caught = false,
            (Some(RoundEvent::Caught { is_pardoned }), _) => self.was_caught = !is_pardoned,
            (Some(RoundEvent::Fined(fine)), Some(last)) => last.net -= fine,
            _ => self.last = Throw::settled_by(event).or(self.last),
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.nudger = Nudger::default();
        let stake = scene.last_stake(self.game.table());
        self.stake.hold(stake, scene);
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let hit = match self.at_rest(scene) {
            Some(throw) if !self.shows_caught(scene) => {
                Some(scene.seen.in_force.reading(self.game, throw.faces).line)
            }
            _ => None,
        };
        let odds = self.pay_table(scene);
        let mut rows = SheetRow::pay_lines(&odds, names::line, hit);
        rows.extend(self.nudger.under_pay_table(odds.forecast().mean, scene));
        Some(Sheet::new(say!("odds-title"), rows))
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let is_nudging = self.pending(scene).is_some();
        // A nudge's risk takes a row less than the stake, which the panel has for its marks.
        let [panel, _, controls, _] = Layout::vertical([
            Fill(1),
            Length(u16::from(area.height >= 14)),
            Length(if is_nudging { 1 } else { 2 }),
            Length(u16::from(area.height >= 16)),
        ])
        .areas(middle(area, area.width, HIGHEST));
        let dice_slot = DiceSlotPanel {
            game: self.game,
            roll: self.roll(scene),
            result: self.result(scene),
            nudger: is_nudging.then_some(self.nudger),
            shake: glow::shake(scene.glow, scene.look.reduced_motion),
            look: &scene.look,
        };
        dice_slot.render(panel, buf, clicks);
        if is_nudging {
            let risk = self.nudger.risk_label(scene, controls.width);
            risk.render(controls, buf);
        } else {
            self.render_stake(scene, controls, buf, clicks);
        }
    }
}
