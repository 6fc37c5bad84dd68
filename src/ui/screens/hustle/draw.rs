//! Saturday's draw, at which the balls can be nudged.

use std::time::Duration;

use super::surround::Surround;
use crate::rules::action::HustleAction;
use crate::rules::lottery::{PICKS, TicketNumbers};
use crate::rules::modes::hustle::state::Stage;
use crate::rules::modes::hustle::{HustleEvent, HustleView, nudged_balls};
use crate::rules::scoring::Setting;
use crate::rules::{Event, Nudges};
use crate::text::abilities::sentences;
use crate::text::figures::signed;
use crate::text::hustle::{content, help};
use crate::ui::art::Balls;
use crate::ui::prelude::*;

/// With this many rows besides the tickets', the prizes are listed too.
const ROOMY: u16 = 13;

#[derive(Default)]
pub struct DrawScreen {
    cursor: usize,
    nudges: Nudges,
    /// Whether any key has been pressed here, so that a stray Enter lets no draw go by.
    is_awake: bool,
}

pub enum Message {
    Point(usize),
    Nudge(i8),
    Undo,
    Settle,
}

impl DrawScreen {
    fn balls(&self, view: &HustleView) -> Option<[u8; PICKS]> {
        let Stage::Draw(balls) = view.stage else {
            return None;
        };
        nudged_balls(balls, self.nudges).ok()
    }

    fn nudges_left(&self, view: &HustleView) -> u8 {
        let used = self.nudges.shifts().map(|(_, by)| by.unsigned_abs()).sum();
        view.book()
            .get_u8(Setting::LotteryNudges)
            .saturating_sub(used)
    }

    fn render_cursor(
        &self,
        columns: [Rect; PICKS],
        row: Rect,
        buf: &mut Buffer,
        clicks: &mut Clicks,
    ) {
        for (place, column) in columns.into_iter().enumerate() {
            let label = match (self.nudges.at(place), place == self.cursor) {
                (0, true) => Span::styled(" ↑↓ ", Ink::Accent.highlighted()),
                (0, false) => Span::default(),
                (by, true) => Span::styled(format!(" {} ", signed(by)), Ink::Gold.highlighted()),
                (by, false) => Span::styled(signed(by), Ink::Gold.bold()),
            };
            Label::centered(label).render(
                Rect {
                    y: row.y,
                    height: 1,
                    ..column
                },
                buf,
            );
            clicks.add(column, Key::Item(place));
        }
    }
}

/// A ticket's numbers and what they would win. Those that match are picked out, and so are those
/// that a ball could be nudged to with `reach` nudges.
fn ticket_line(
    ticket: TicketNumbers,
    balls: &[u8],
    reach: u8,
    view: &HustleView,
    look: &Look,
) -> Line<'static> {
    let mut spare = balls.to_vec();
    spare.retain(|ball| !ticket.get().contains(ball));
    let mut line = Line::from(look.span(&say!("hustle-your-ticket"), Ink::Dim));
    line.push_span(" ");
    let mut matches = 0;
    for number in ticket.get() {
        let is_matched = balls.contains(&number);
        matches += usize::from(is_matched);
        let style = if is_matched {
            Ink::Gold.highlighted()
        } else if spare.iter().any(|ball| ball.abs_diff(number) <= reach) {
            Ink::Accent.bold()
        } else {
            Ink::Dim.into()
        };
        line.extend([Span::styled(format!("{number:02}"), style), " ".into()]);
    }
    let prize = view.content.numbers.lottery.prizes[matches];
    if pays(view, matches) {
        line.push_span(look.span(&content::reward(prize.tips, prize.gift), Ink::Gain));
    } else if balls.len() == PICKS {
        line.push_span(look.span(&say!("hustle-no-prize"), Ink::Dim));
    }
    line
}

/// Whether a ticket with so many matches wins anything.
fn pays(view: &HustleView, matches: usize) -> bool {
    let prize = view.content.numbers.lottery.prizes[matches];
    prize.tips > 0 || prize.gift.is_some()
}

/// What each number of matches wins.
fn prizes(view: &HustleView) -> Phrase {
    let prizes = view.content.numbers.lottery.prizes.iter().enumerate();
    let winning = prizes.filter(|(matches, _)| pays(view, *matches));
    sentences(winning.map(|(matches, prize)| {
        let reward = content::reward(prize.tips, prize.gift);
        say!("hustle-lottery-prize", count = matches, reward = reward)
    }))
}

impl Controls<Scene> for DrawScreen {
    type Message = Message;

    fn keys(&self, _: &Scene) -> Keys<Message> {
        let across = [
            (Key::Left, Message::Point(previous_of(self.cursor, PICKS))),
            (Key::Right, Message::Point(next_of(self.cursor, PICKS))),
        ];
        let nudges = [
            (Key::Up, Message::Nudge(1)),
            (Key::Down, Message::Nudge(-1)),
        ];
        Keys::new()
            .group(say!("hint-push"), nudges)
            .on(Key::Enter, say!("hint-confirm"), Message::Settle)
            .group(say!("hint-which"), across)
            .when(self.nudges != Nudges::NONE, |keys| {
                keys.on(Key::Esc, say!("hint-undo"), Message::Undo)
            })
            .items(0..PICKS, Message::Point)
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        let Some(view) = scene.seen.hustle() else {
            return Command::None;
        };
        let was_awake = std::mem::replace(&mut self.is_awake, true);
        match message {
            Message::Point(place) => self.cursor = place,
            Message::Undo => self.nudges = Nudges::NONE,
            Message::Nudge(by) => {
                let nudges = self.nudges.moved(self.cursor, by);
                match view.check(view.purse, HustleAction::Draw(nudges)) {
                    Ok(()) => self.nudges = nudges,
                    Err(refusal) => return refusal.into(),
                }
            }
            Message::Settle if was_awake => return HustleAction::Draw(self.nudges).into(),
            Message::Settle => return Command::Warn(say!("hustle-draw-untouched")),
        }
        Command::None
    }
}

impl Screen for DrawScreen {
    fn title(&self, _: &Scene) -> Phrase {
        say!("town-draw")
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        Vec::from_iter(scene.seen.hustle().map(help::lottery))
    }

    fn duration(&self, event: &Event) -> Duration {
        match event {
            Event::Hustle(HustleEvent::BallsDrawn(_)) => Duration::from_millis(2200),
            _ => Duration::ZERO,
        }
    }

    fn cues(&self, event: &Event, scene: &Scene) -> Vec<Cue> {
        let wins = |matches: &u8| {
            scene
                .seen
                .hustle()
                .is_some_and(|view| pays(view, usize::from(*matches)))
        };
        match event {
            Event::Hustle(HustleEvent::BallsDrawn(_)) => Balls::cues(self.duration(event)),
            Event::Hustle(HustleEvent::LotteryDecided { matches, .. })
                if matches.iter().any(wins) =>
            {
                vec![Sound::BigWin.at_once()]
            }
            _ => Vec::new(),
        }
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Some(view) = scene.seen.hustle() else {
            return;
        };
        let Some(numbers) = self.balls(view) else {
            return;
        };
        let look = &scene.look;
        let surround = Surround::new(scene, view, self.title(scene));
        let inside = surround.render_with_border(area, buf, clicks);

        let tickets = view.tickets.len() as u16;
        let prizes = prizes(view);
        let has_room = inside.height >= ROOMY + tickets;
        let below = u16::from(has_room) * (1 + look.height(&prizes, inside.width - 2));
        let rows = (inside.width / 10).max(3) + 3 + tickets + below;
        let heights = [
            Fill(1),
            Length(1),
            Length(tickets),
            Length(1),
            Length(below),
        ];
        let [top, cursor, list, status, below] =
            Layout::vertical(heights).areas(middle(inside, inside.width, rows));
        let motion = scene.playing.as_ref().map(|playing| playing.timer);
        let balls = Balls {
            numbers,
            motion,
            look,
        };
        let out: Vec<u8> = numbers
            .into_iter()
            .filter(|number| balls.is_out(*number))
            .collect();
        let reach = u8::from(motion.is_none()) * self.nudges_left(view);
        let lines = view
            .tickets
            .iter()
            .map(|ticket| ticket_line(*ticket, &out, reach, view, look));
        Lines(lines.collect()).render(middle(list, 38, tickets), buf);
        balls.render(top, buf);
        if motion.is_none() {
            self.render_cursor(Balls::columns(top, look), cursor, buf, clicks);
            let left = say!("hustle-nudges-left", count = self.nudges_left(view));
            Words::centered(look, &left, Ink::Text.bold()).render(status, buf);
            if has_room {
                let [key, rest] = Layout::vertical([Length(1), Fill(1)])
                    .horizontal_margin(1)
                    .areas(below);
                Words::centered(look, &say!("hustle-draw-within-reach"), Ink::Accent)
                    .render(key, buf);
                Words::centered(look, &prizes, Ink::Dim).render(rest, buf);
            }
        }
    }
}
