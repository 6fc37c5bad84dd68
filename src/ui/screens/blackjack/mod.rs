//! Blackjack and the duel: the keys, and following a round as it is played back.

mod buttons;
mod coach;
mod odds;
mod playback;
mod ribbon;
mod seat;
mod tabletop;

use std::time::Duration;

use buttons::PlayButtons;
use coach::Coach;
use playback::DealMoment;
use tabletop::BlackjackTabletop;

use crate::rules::nudge::NudgeTarget;
use crate::rules::seen::RoundEvent;
use crate::rules::tables::blackjack::{
    BlackjackEvent, BlackjackPlay, BlackjackVariant, BlackjackView, DEALER_STANDS, Verdict,
};
use crate::rules::{Action, Event, Percent, Verb, Won};
use crate::text::story::{Speaker, Speech};
use crate::text::{Arg, help, names};
use crate::ui::prelude::*;

pub struct BlackjackTable {
    game: BlackjackVariant,
    stake: StakeField,
    /// The round as far as it has been shown. A finished one stays until the next deal.
    round: Option<BlackjackView>,
    verdicts: Vec<Verdict>,
    /// What the finished round came to.
    net: Option<Won>,
    cursor: BlackjackPlay,
    coach: Coach,
    nudger: Nudger,
}

pub enum Message {
    Stake(stake::Message),
    Button(buttons::Message),
    Nudge(nudge::Message),
    Coach,
}

impl BlackjackTable {
    pub fn new(game: BlackjackVariant) -> Self {
        Self {
            game,
            stake: StakeField::new(game.table()),
            round: None,
            verdicts: Vec::new(),
            net: None,
            cursor: BlackjackPlay::Stand,
            coach: Coach::default(),
            nudger: Nudger::default(),
        }
    }

    /// The round as the nudge being tried would leave it, while its last card may be nudged.
    fn nudged(&self, scene: &Scene) -> Option<BlackjackView> {
        match self.nudger.preview(scene)?.nudge_target {
            NudgeTarget::Blackjack(round) if scene.playing.is_none() => Some(round),
            _ => None,
        }
    }

    /// Whether nothing can be played until the last card is confirmed: it has been nudged, or it
    /// has ended the hand.
    fn must_confirm(&self, scene: &Scene) -> bool {
        self.nudged(scene)
            .is_some_and(|round| self.nudger.is_moved() || round.is_hand_over())
    }

    fn buttons<'a>(&self, scene: &'a Scene) -> PlayButtons<'a> {
        PlayButtons {
            game: self.game,
            cursor: self.cursor,
            scene,
        }
    }

    /// The line under the cards: what is happening, what it came to, the coach's advice, or
    /// what the button under the cursor means.
    fn message_line(&self, scene: &Scene, width: u16) -> Span<'static> {
        let look = &scene.look;
        let playing = scene.playing.as_ref().map(|playing| &playing.event);
        let (wordings, style) = if playing == Some(&Event::Blackjack(BlackjackEvent::Peeked)) {
            (vec![say!("blackjack-peeking")], Ink::Dim.into())
        } else if let Some(net) = self.net {
            (self.result(net, scene), Ink::of(net).bold())
        } else if self.must_confirm(scene)
            && let Some(odds) = scene.nudge_odds(self.nudger.nudges)
        {
            let worth = say!("blackjack-worth", net = odds.mean);
            (vec![worth], Ink::Text.bold())
        } else if let Some(round) = scene.seen.blackjack()
            && playing.is_none()
            && scene.settings.coach
        {
            (coach::advice(round, scene), Ink::Accent.into())
        } else if let Some(round) = &self.round {
            let at_stake = say!("blackjack-at-stake", stake = round.staked());
            let mut wordings = vec![at_stake.clone()];
            if playing.is_none() && !self.must_confirm(scene) {
                let meaning = Phrase::of("blackjack-means", self.cursor.name());
                let both = say!(
                    "blackjack-two-notes",
                    first = meaning.clone(),
                    second = at_stake
                );
                wordings = vec![both, meaning];
            }
            (wordings, Ink::Dim.into())
        } else if playing.is_none() {
            (vec![say!("blackjack-place-stake")], Ink::Dim.into())
        } else {
            return Span::default();
        };
        Span::styled(look.first_fitting(&wordings, width), style)
    }

    /// How the round came out, in wordings from the longest to the shortest.
    fn result(&self, net: Won, scene: &Scene) -> Vec<Phrase> {
        let full = match self.verdicts[..] {
            // Only being caught settles a round with no hand judged.
            [] => say!("table-result", called = say!("nudge-was-caught")),
            [only] => say!("table-result", called = names::blackjack_verdict(only)),
            _ => say!("blackjack-both"),
        };
        let results = [full, say!("net")].map(|words| words.with("net", Arg::Net(net)));
        let Some(slip) = self.coach.slip(scene) else {
            return results.into();
        };
        let with_slip = |result| say!("coach-after", result = result, slip = slip.clone());
        [results.clone().map(with_slip), results].concat()
    }

    fn follow(&mut self, event: BlackjackEvent) {
        let empty = BlackjackView::new(self.game, Won::ZERO);
        self.round.get_or_insert(empty).follow(event);
        self.coach.follow(event);
        match event {
            BlackjackEvent::Opened { .. } => {
                self.verdicts.clear();
                self.net = None;
            }
            BlackjackEvent::Judged { verdict, .. } => self.verdicts.push(verdict),
            _ => {}
        }
    }
}

impl Controls<Scene> for BlackjackTable {
    type Message = Message;

    fn keys(&self, scene: &Scene) -> Keys<Message> {
        let mut keys = Keys::new();
        if scene.seen.blackjack().is_none() {
            keys = keys.with(self.stake.keys(say!("hint-deal")), Message::Stake);
        } else if self.must_confirm(scene) {
            keys = keys.with(
                self.nudger.keys(scene, say!("hint-confirm")),
                Message::Nudge,
            );
        } else {
            if self.nudged(scene).is_some() {
                keys = keys.with(nudge::arrows(), Message::Nudge);
            }
            keys = keys.with(self.buttons(scene).keys(), Message::Button);
        }
        keys.when(!self.stake.amount.field.is_typing(), |keys| {
            keys.on(Hotkey::BlackjackCoach, say!("hint-coach"), Message::Coach)
        })
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Stake(message) => self.stake.update(message, scene),
            Message::Nudge(message) => self.nudger.update(message, scene),
            Message::Button(buttons::Message::Point(play)) => {
                self.cursor = play;
                Command::None
            }
            Message::Button(buttons::Message::Press(play)) => {
                let offer = scene.offer(Verb::Blackjack(play));
                offer.map(|_| Command::Play(Action::Blackjack(play))).into()
            }
            Message::Coach => {
                let mut settings = scene.settings.clone();
                settings.coach = !settings.coach;
                Command::Configure(settings)
            }
        }
    }
}

impl Screen for BlackjackTable {
    fn title(&self, _: &Scene) -> Phrase {
        names::table(self.game.table())
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        let rules = help::blackjack(self.game, &scene.seen);
        nudge::explained(rules, self.game.table(), scene)
    }

    fn greeting(&self, _: &Scene) -> Option<Speech> {
        let table = self.game.table();
        Some(Speaker::Host(table).says(Phrase::of("greeting", table.name())))
    }

    fn field(&self, scene: &Scene) -> Option<&Field> {
        let is_staking = scene.seen.blackjack().is_none();
        is_staking.then_some(&self.stake.amount.field)
    }

    fn field_mut(&mut self, scene: &Scene) -> Option<&mut Field> {
        let is_staking = scene.seen.blackjack().is_none();
        is_staking.then_some(&mut self.stake.amount.field)
    }

    fn duration(&self, event: &Event) -> Duration {
        playback::duration(event, self.round.as_ref())
    }

    fn cues(&self, event: &Event, _: &Scene) -> Vec<Cue> {
        playback::cues(event, self.round.as_ref())
    }

    fn risk(&self, scene: &Scene) -> Percent {
        self.nudger.risk(scene)
    }

    fn shown(&mut self, event: &Event) {
        match event.in_round() {
            Some(RoundEvent::Nudged {
                nudge_target: NudgeTarget::Blackjack(round),
                ..
            }) => self.round = Some(round.clone()),
            Some(RoundEvent::Fined(fine)) => self.net = self.net.map(|net| net - fine),
            _ => {}
        }
        match event {
            Event::Blackjack(event) => self.follow(*event),
            Event::Settled(round) => self.net = Some(round.net),
            _ => {}
        }
    }

    fn refresh(&mut self, scene: &Scene) {
        self.nudger = Nudger::default();
        self.stake.hold(scene.last_stake(self.game.table()), scene);
        if let Some(round) = scene.seen.blackjack() {
            self.round = Some(round.clone());
            // One Enter too many then never draws to a made hand, nor puts down a second stake.
            self.cursor = match round.hand() {
                Some(hand) if hand.total().points() >= DEALER_STANDS => BlackjackPlay::Stand,
                _ => BlackjackPlay::Hit,
            };
        }
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        if let Some(nudged) = self.nudger.sheet(scene) {
            return Some(nudged);
        }
        let mut sheet = match scene.seen.blackjack() {
            Some(round) => odds::in_hand(round, scene),
            None => odds::before_deal(self.game, self.stake.value(scene), scene),
        };
        sheet.rows.extend(self.coach.rows(scene));
        Some(sheet)
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let area = middle(area, 140, 34);
        let margin = u16::from(area.height >= 33);
        let button_rows = if area.height >= 24 { 3 } else { 1 };
        let rows = [Fill(1), Length(1), Length(button_rows), Length(margin)];
        let [cards, message, buttons, _] = Layout::vertical(rows).areas(area);
        let controls = middle(buttons, buttons.width, 1);

        if scene.playing.is_none() {
            if scene.seen.blackjack().is_none() {
                let field = controls.inner(Margin::new(1, 0));
                self.stake.row(scene).render(field, buf, clicks);
                clicks.add(cards, Key::Enter);
            } else if self.must_confirm(scene) {
                let risk = self.nudger.risk_label(scene, controls.width);
                risk.render(controls, buf);
            } else {
                self.buttons(scene).render(buttons, buf, clicks);
            }
        }
        Label::centered(self.message_line(scene, message.width)).render(message, buf);

        let nudged = self.nudged(scene);
        let empty = BlackjackView::new(self.game, self.stake.value(scene));
        let shown = self.round.as_ref();
        let playing = scene.playing.as_ref();
        let tabletop = BlackjackTabletop {
            round: nudged.as_ref().or(shown).unwrap_or(&empty),
            moment: playing.map(|playing| DealMoment::of(playing, shown)),
            verdicts: &self.verdicts,
            can_nudge: nudged.is_some(),
            scene,
        };
        tabletop.render(cards, buf, clicks);
    }
}
