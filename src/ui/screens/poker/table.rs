//! The table during a round. From the top: the score, the jokers, the tally, the hand and the
//! buttons.

use super::areas::TableAreas;
use super::buttons::ButtonBar;
use super::focus::Focus;
use super::hand::HandRow;
use super::jokers::JokerRow;
use super::playback::{self, ScoringMoment};
use super::round::ShownRound;
use super::score_bar::{RoundScore, ScoreBar, counters};
use super::tally::{TallyPanel, TallyState};
use crate::rules::tables::poker::{MOST_CARDS, PokerEvent, Scoring};
use crate::text::{jokers, names};
use crate::ui::art::card::Highlight;
use crate::ui::prelude::*;
use crate::ui::screens::buy_in::{BuyIn, BuyInPhase, NetButton};

pub struct PokerTable<'a> {
    pub round: &'a ShownRound,
    pub buy_in: &'a BuyIn,
    pub scene: &'a Scene,
}

impl PokerTable<'_> {
    fn joker_name(&self, slot: usize) -> Option<Phrase> {
        Some(jokers::name(self.round.view.jokers.get(slot)?.joker))
    }

    /// What the tally panel says of the event being played back, if anything.
    fn tally_of_playback(&self) -> Option<(Phrase, TallyState)> {
        if let Some(moment) = ScoringMoment::now(self.scene) {
            let firing = moment.slot().and_then(|slot| self.joker_name(slot));
            let title = firing.unwrap_or(names::poker_hand(moment.play.kind));
            let reading = match moment.banked {
                Some(_) => TallyState::Total(moment.play.score),
                None => TallyState::Counting(moment.tally, moment.gain()),
            };
            return Some((title, reading));
        }
        let (event, _) = playback::playing(self.scene)?;
        match *event {
            PokerEvent::Cleared { round } => {
                let total = TallyState::Total(self.round.view.score);
                Some((say!("poker-cleared", round = round), total))
            }
            PokerEvent::Grew { slot, growth } => {
                let news = match growth {
                    0 => say!("poker-reset", name = self.joker_name(slot)?),
                    _ => say!("poker-grew", name = self.joker_name(slot)?),
                };
                Some((news, TallyState::News))
            }
            _ => None,
        }
    }

    /// What it says otherwise: the chosen cards, or else the last play.
    fn tally_at_rest(&self, preview: Option<&Scoring>, width: u16) -> (Phrase, TallyState) {
        let Some(play) = preview.or(self.round.last_play.as_ref()) else {
            return (say!("poker-choose", most = MOST_CARDS), TallyState::Idle);
        };
        let mut title = names::poker_hand(play.kind);
        if matches!(self.round.focus, Focus::Nudge(_)) && width >= 48 {
            title = say!("poker-best", kind = title);
        }
        (title, TallyState::Sum(play.tally, play.score))
    }

    fn render_tally(&self, preview: Option<&Scoring>, areas: &TableAreas, buf: &mut Buffer) {
        let look = &self.scene.look;
        let at_rest = self.tally_at_rest(preview, areas.tally.width);
        let (title, shows) = self.tally_of_playback().unwrap_or(at_rest);
        let is_idle = matches!(shows, TallyState::Idle) && self.scene.playing.is_none();
        // Where the status panel is about money, the counters must have a place on the table.
        if is_idle && areas.score.is_empty() && self.scene.has_money() {
            return Label::centered(counters(&self.round.view, look)).render(areas.tally, buf);
        }
        TallyPanel { title, shows, look }.render(areas.tally, buf);
    }

    fn render_jokers(&self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let scene = self.scene;
        if self.round.view.jokers.is_empty() {
            let source = match scene.seen.pawnshop {
                Some(_) => say!("poker-jokers-bought"),
                None => say!("poker-jokers-won"),
            };
            let [slots, note] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            if !slots.is_empty() {
                JokerRow::new(&[], &scene.look).render(slots, buf, clicks);
            }
            return Words::centered(&scene.look, &source, Ink::Dim).render(note, buf);
        }
        let mut row = JokerRow::new(&self.round.view.jokers, &scene.look);
        if let Some(moment) = ScoringMoment::now(scene) {
            row.lit = moment.slot().map(|slot| (slot, Highlight::Firing));
            row.gain = moment.gain();
        } else if let Some((PokerEvent::Grew { slot, .. }, _)) = playback::playing(scene) {
            row.lit = Some((*slot, Highlight::Firing));
        }
        row.render(area, buf, clicks);
    }

    /// The buttons, or what takes their place: the round's net, or the risk of a nudge.
    fn render_buttons(&self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { round, scene, .. } = *self;
        let look = &scene.look;
        let row = middle(area, area.width, 1);
        match (self.buy_in.phase, round.focus) {
            (BuyInPhase::Over(net), _) => NetButton { net, look }.render(row, buf, clicks),
            _ if scene.playing.is_some() || scene.seen.ending.is_some() => {}
            (_, Focus::Nudge(nudger)) => nudger.risk_label(scene, area.width).render(row, buf),
            _ => ButtonBar { round, scene }.render(area, buf, clicks),
        }
    }
}

impl StatefulWidget for PokerTable<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { round, scene, .. } = self;
        let areas = TableAreas::new(area, round.view.jokers.len());
        let is_open = self.buy_in.phase == BuyInPhase::Playing;
        let is_choosing = is_open && scene.playing.is_none();
        let preview = is_choosing.then(|| round.preview(scene)).flatten();
        let preview = preview.as_ref();

        if !areas.score.is_empty() {
            let bar = ScoreBar {
                progress: RoundScore::new(&round.view, self.buy_in, scene),
                preview: preview.map_or(0, |play| play.score),
                view: &round.view,
                look: &scene.look,
            };
            bar.render(areas.score.inner(Margin::new(1, 0)), buf);
        }
        self.render_tally(preview, &areas, buf);
        let hand = HandRow {
            round,
            is_choosing,
            preview,
            lift: areas.lift,
            has_marks: areas.has_marks,
            scene,
        };
        hand.render(areas.hand, buf, clicks);

        // With no row of their own, the buttons take the jokers' whenever they are needed.
        let is_on_hand = is_open && matches!(round.focus, Focus::Hand);
        if areas.buttons != areas.jokers {
            self.render_jokers(areas.jokers, buf, clicks);
            self.render_buttons(areas.buttons, buf, clicks);
        } else if is_on_hand && !round.view.jokers.is_empty() {
            self.render_jokers(areas.jokers, buf, clicks);
        } else {
            self.render_buttons(areas.buttons, buf, clicks);
        }
    }
}
