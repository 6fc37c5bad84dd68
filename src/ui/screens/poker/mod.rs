//! Joker poker: a hand to choose from, a row of jokers, and the scoring of a play step by step.

mod areas;
mod buttons;
mod deck;
mod focus;
mod hand;
mod joker_card;
mod jokers;
mod keys;
mod offers;
mod playback;
mod round;
mod score_bar;
mod sheets;
mod table;
mod tally;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::buy_in::{BuyIn, BuyInPhase, StakeForm};
use crate::rules::nudge::Nudges;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::poker::ladder;
use crate::rules::tables::poker::{MOST_CARDS, PokerAction};
use crate::rules::{Action, Event, Percent, Refusal, Table, Verb};
use crate::text::story::{Speaker, Speech};
use crate::text::{self, names};
use crate::ui::Stat;
use crate::ui::art::card::{self, Facing, Highlight, PlayingCard};
use crate::ui::prelude::*;
use buttons::Button;
use deck::DeckGrid;
use focus::Focus;
use jokers::JokerRow;
use keys::Message;
use offers::{HeldJokers, Offers};
use round::ShownRound;
use score_bar::RoundScore;
use table::PokerTable;

pub struct Poker {
    round: ShownRound,
    buy_in: BuyIn,
}

fn play(action: PokerAction) -> Command {
    Command::Play(Action::Poker(action))
}

impl Poker {
    pub fn new() -> Self {
        Self {
            round: ShownRound::default(),
            buy_in: BuyIn::new(Table::Poker),
        }
    }

    fn press(&mut self, button: Button, scene: &Scene) -> Result<Command, Phrase> {
        let round = &mut self.round;
        match button {
            Button::Play | Button::Discard if round.chosen.is_empty() => {
                round.focus = Focus::Hand;
                return Err(say!("poker-choose-first"));
            }
            Button::Play => return Ok(play(PokerAction::Play(round.chosen_in_order()))),
            Button::Discard => return Ok(play(PokerAction::Discard(round.chosen_in_order()))),
            Button::Sort => round.switch_order(),
            Button::Jokers if round.view.jokers.is_empty() => return Err(say!("poker-no-jokers")),
            Button::Jokers => round.focus = Focus::Jokers(0),
            Button::Deck => round.focus = Focus::Deck,
            Button::Nudge => {
                scene.offer(Verb::Confirm)?;
                round.focus = Focus::Nudge(Nudger {
                    at: round.place_at(round.cursor),
                    nudges: Nudges::NONE,
                });
            }
        }
        Ok(Command::None)
    }

    /// The table between staked rounds: any jokers, cards face down, and the stake form.
    fn render_staking(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let view = &self.round.view;
        let terms = sheets::prizes(view.score, Nudges::NONE, &self.buy_in, scene);
        let form = StakeForm::new(&self.buy_in, &terms, scene, area);
        let [above, below] = Layout::vertical([Fill(1), Length(form.height())]).areas(area);
        form.render(below, buf, clicks);

        let jokers_height = match above.height {
            _ if view.jokers.is_empty() => 0,
            ..17 => above.height,
            17.. => above.height / 2,
        };
        let [jokers, cards] = Layout::vertical([Length(jokers_height), Fill(1)]).areas(above);
        if !jokers.is_empty() {
            JokerRow::new(&view.jokers, &scene.look).render(jokers, buf, clicks);
        }
        if cards.height >= 3 {
            for place in card::row(cards, card::size(cards, MOST_CARDS), MOST_CARDS) {
                PlayingCard::new(Facing::Down, Highlight::Plain, &scene.look).render(place, buf);
                clicks.add(place, Key::Enter);
            }
        }
    }
}

impl Controls<Scene> for Poker {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        if self.buy_in.phase != BuyInPhase::Playing {
            return Keys::new().with(self.buy_in.keys(say!("hint-deal")), Message::BuyIn);
        }
        keys::keys(&self.round, scene)
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Focus(focus) => self.round.focus = focus,
            Message::Point(at) => self.round.cursor = at,
            Message::Toggle(at) => {
                if let Err(refusal) = self.round.toggle(at) {
                    return Refusal::from(refusal).into();
                }
            }
            Message::ClearChoice => self.round.clear_choice(),
            Message::Press(button) => return self.press(button, scene).into(),
            Message::Act(action) => return play(action),
            Message::BuyIn(message) => return self.buy_in.update(message, scene),
            Message::Nudge(message) => {
                if let Focus::Nudge(nudger) = &mut self.round.focus {
                    let command = nudger.update(message, scene);
                    let place = nudger.at;
                    self.round.cursor = self.round.shown_at(place);
                    return command;
                }
            }
        }
        Command::None
    }
}

impl Screen for Poker {
    fn title(&self, scene: &Scene) -> Phrase {
        let view = &self.round.view;
        let name = names::table(Table::Poker);
        match self.round.focus {
            Focus::Deck => say!("poker-title-deck", cards = view.deck.len()),
            Focus::Jokers(_) | Focus::Carrying { .. } => say!("poker-title-jokers"),
            Focus::Offers(_) => say!("poker-title-offers"),
            Focus::Swap { offer, .. } => match self.round.offers().get(offer) {
                Some(joker) => say!("poker-title-swap", name = text::jokers::name(*joker)),
                None => name,
            },
            _ if scene.has_money() && self.buy_in.phase != BuyInPhase::Staking => {
                let score = RoundScore::new(view, &self.buy_in, scene).phrase();
                say!("poker-title-score", name = name, score = score)
            }
            Focus::Hand | Focus::Buttons(_) | Focus::Nudge(_) => name,
        }
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        sheets::help(scene)
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        Some(Speaker::Host(Table::Poker).says(say!("greeting-poker")))
    }

    fn field(&self, _: &Scene) -> Option<&Field> {
        self.buy_in.field()
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        self.buy_in.field_mut()
    }

    fn stats(&self, scene: &Scene) -> Vec<Stat> {
        let view = &self.round.view;
        let number = view.ladder.as_ref().map_or(1, |ladder| ladder.round);
        let round = format!("{number}/{}", ladder::targets().len());
        let progress = RoundScore::new(view, &self.buy_in, scene);
        let count = |count: u8| Phrase::verbatim(count.to_string());
        vec![
            Stat::new(say!("poker-round"), Phrase::verbatim(round)),
            Stat::new(say!("poker-plays"), count(view.plays)),
            Stat::new(say!("poker-score"), progress.phrase()),
            Stat::new(say!("poker-discards"), count(view.discards)),
        ]
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        Some(sheets::side_sheet(&self.round, &self.buy_in, scene))
    }

    fn duration(&self, event: &Event) -> Duration {
        let Event::Poker(event) = event else {
            return Duration::ZERO;
        };
        playback::duration(event)
    }

    fn cues(&self, event: &Event, _: &Scene) -> Vec<Cue> {
        match event {
            Event::Poker(event) => playback::cues(event),
            _ => Vec::new(),
        }
    }

    fn risk(&self, scene: &Scene) -> Percent {
        match self.round.focus {
            Focus::Nudge(nudger) => nudger.risk(scene),
            _ => Percent::ZERO,
        }
    }

    fn shown(&mut self, event: &Event) {
        self.buy_in.shown(event);
        if let Event::Poker(event) = event {
            self.round.follow(event);
        }
        if let Some(RoundEvent::Nudged { nudge_target, .. }) = event.in_round() {
            self.round.follow_nudge(nudge_target.cards());
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.buy_in.refresh(scene);
        let round = &mut self.round;
        match scene.seen.poker() {
            Some(view) => round.view = view.clone(),
            None => round.view.jokers = scene.seen.between_rounds.jokers.clone(),
        }
        round.cursor = round.cursor.min(round.view.hand.len().saturating_sub(1));
        if !matches!(round.focus, Focus::Jokers(_) | Focus::Carrying { .. }) {
            round.focus = round.home();
        }
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { round, buy_in } = self;
        let look = &scene.look;
        let deck = &round.view.deck;
        match round.focus {
            _ if buy_in.phase == BuyInPhase::Staking => {
                self.render_staking(scene, area, buf, clicks)
            }
            Focus::Deck => DeckGrid { deck, look }.render(area, buf, clicks),
            Focus::Offers(at) => Offers { round, at, look }.render(area, buf, clicks),
            Focus::Jokers(at) | Focus::Carrying { at, .. } | Focus::Swap { at, .. } => {
                HeldJokers { round, at, look }.render(area, buf, clicks);
            }
            Focus::Hand | Focus::Buttons(_) | Focus::Nudge(_) => {
                let table = PokerTable {
                    round,
                    buy_in,
                    scene,
                };
                table.render(area, buf, clicks);
            }
        }
    }
}
