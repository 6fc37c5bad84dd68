//! The table during a round, from the top: the score, the jokers, the tally, the hand and the
//! buttons.

use ratatui::widgets::Widget;

use super::controls::{BUTTON, Button};
use super::show::Moment;
use super::{Mode, Poker, jokers, tally};
use crate::rules::Event;
use crate::rules::nudge::Nudges;
use crate::rules::tables::poker::score::{self, PlayContext};
use crate::rules::tables::poker::{HAND, MOST_CARDS, PokerEvent, SLOTS, Scoring};
use crate::text::{Phrase, jokers as words, names, say};
use crate::ui::Scene;
use crate::ui::art::card::{self, Highlight};
use crate::ui::draw::{Align, Area, Canvas, Ink, Rect, Size, columns};
use crate::ui::keys::Key;
use crate::ui::motion::Timer;
use crate::ui::screens::buy_in::{self, Phase};
use crate::ui::widgets::Line;

/// The parts of the table, in order, as places in a list of heights.
const SCORE: usize = 0;
const JOKERS: usize = 1;
const TALLY: usize = 2;
const LIFT: usize = 3;
const CARDS: usize = 4;
const MARKS: usize = 5;
const BUTTONS: usize = 6;

/// The heights that the parts grow to, in the order that they get the room.
#[rustfmt::skip]
const GROWTH: &[(usize, u16)] = &[
    (CARDS, 3), (TALLY, 1), (JOKERS, 1), (MARKS, 1), (SCORE, 1), (BUTTONS, 1), (CARDS, 5), (LIFT, 1), (JOKERS, 2),
    (TALLY, 2), (TALLY, 4), (JOKERS, 6), (TALLY, 5), (CARDS, 6), (JOKERS, 7), (CARDS, 7), (CARDS, 10), (TALLY, 7), (JOKERS, 10), (CARDS, 13),
    (LIFT, 2), (JOKERS, 13), (TALLY, 9),
];

fn parts(mut area: Rect, held: usize) -> [Rect; 7] {
    let mut heights = [0; 7];
    for &(part, height) in GROWTH {
        let room = Size::new(area.width, height);
        let useful = match part {
            CARDS => card::size(room, HAND).height == height,
            JOKERS => {
                height == 1 || held > 0 && jokers::size(room, held.max(SLOTS)).height == height
            }
            _ => true,
        };
        if useful && heights.iter().sum::<u16>() - heights[part] + height <= area.height {
            heights[part] = height;
        }
    }
    let spare = area.height.saturating_sub(heights.iter().sum());
    let gap = (spare / 4).min(2);
    area.cut_top((spare - 4 * gap) / 2);
    std::array::from_fn(|part| {
        area.cut_top(if matches!(part, JOKERS | TALLY | LIFT | BUTTONS) {
            gap
        } else {
            0
        });
        area.cut_top(heights[part])
    })
}

/// The event being played back, if it is poker's own.
pub fn playing(scene: &Scene) -> Option<(&PokerEvent, Timer)> {
    let beat = scene.playing.as_ref()?;
    if let Event::Poker(deal) = &beat.event {
        Some((deal, beat.timer))
    } else {
        None
    }
}

pub fn scoring(scene: &Scene) -> Option<(&Scoring, Moment)> {
    let (PokerEvent::Played { scoring, .. }, timer) = playing(scene)? else {
        return None;
    };
    Some((scoring, Moment::of(scoring, timer)))
}

impl Poker {
    /// The round's score, counting up as a play is banked.
    fn score(&self, scene: &Scene) -> u64 {
        let banked = |(scoring, moment): (&Scoring, Moment)| {
            Some((scoring.score as f64 * f64::from(moment.banked?)) as u64)
        };
        self.round
            .score
            .saturating_add(scoring(scene).and_then(banked).unwrap_or(0))
    }

    /// The target; or in a round for prizes, the lowest score that earns one not yet earned.
    fn goal(&self, scene: &Scene) -> u64 {
        let Some(prizes) = self.buy_in.prizes(scene, Nudges::NONE) else {
            return self.round.target;
        };
        let score = self.score(scene);
        let next = prizes.wins.iter().find(|prize| prize.goal > score);
        next.or(prizes.wins.last())
            .map_or(self.round.target, |prize| prize.goal)
    }

    /// `120/300`
    pub(super) fn progress(&self, scene: &Scene) -> Phrase {
        Phrase::verbatim(
            [self.score(scene), self.goal(scene)]
                .map(|points| tally::points(points, 9))
                .join("/"),
        )
    }

    /// What the chosen cards would score; or during a nudge, the best play in the hand as it would
    /// be.
    pub(super) fn preview(&self, scene: &Scene) -> Option<Scoring> {
        let Mode::Nudge(nudger) = self.mode else {
            return self.round.preview(&self.chosen_in_order()).ok();
        };
        let hand = self.after_nudge(&self.hand(), nudger.preview(scene)?.nudge_target.cards());
        let context = PlayContext {
            hand: &hand,
            ..self.round.context()
        };
        Some(score::play(&score::Scorer::new(context).best()?, &context))
    }

    pub(super) fn draw_table(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let parts = parts(area, self.round.jokers.len());
        let preview = self.preview(scene).filter(|_| scene.playing.is_none());
        self.draw_score(scene, canvas, parts[SCORE].pad(1, 0), preview.as_ref());
        self.draw_hand(
            scene,
            canvas,
            parts[CARDS],
            parts[LIFT].height,
            parts[MARKS],
            preview.as_ref(),
        );
        // With no row of their own, the buttons borrow the jokers'.
        let needed = !matches!((self.mode, self.buy_in.phase), (Mode::Hand, Phase::Playing));
        let borrowed = parts[BUTTONS].is_empty() && (needed || self.round.jokers.is_empty());
        self.draw_buttons(
            scene,
            canvas,
            parts[if borrowed { JOKERS } else { BUTTONS }],
        );
        if !borrowed && self.round.jokers.is_empty() {
            let source = if scene.seen.pawnshop.is_some() {
                say!("poker-jokers-bought")
            } else {
                say!("poker-jokers-won")
            };
            canvas.say(parts[JOKERS], Align::Center, &source, Ink::Dim);
        } else if !borrowed {
            let firing = match playing(scene) {
                Some((&PokerEvent::Grew { slot, .. }, _)) => Some((slot, None)),
                _ => scoring(scene).and_then(|(_, moment)| Some((moment.slot()?, moment.firing))),
            };
            let state = |slot| {
                if firing.is_some_and(|(firing, _)| firing == slot) {
                    Highlight::Firing
                } else {
                    Highlight::Plain
                }
            };
            let places = jokers::row(canvas, parts[JOKERS], &self.round.jokers, state);
            if let Some((place, step)) = firing.and_then(|(slot, step)| places.get(slot).zip(step))
            {
                jokers::pop(canvas, *place, step.gain);
            }
        }
        // Where the status panel is about money, the counters must have a place on the table.
        if parts[SCORE].is_empty()
            && scene.has_money()
            && preview.is_none()
            && scene.playing.is_none()
            && !self.unswept
        {
            return self
                .counters(canvas)
                .draw(canvas, parts[TALLY], Align::Center);
        }
        self.draw_tally(scene, canvas, parts[TALLY], preview.as_ref());
    }

    fn draw_tally(
        &self,
        scene: &Scene,
        canvas: &mut Canvas,
        area: Rect,
        preview: Option<&Scoring>,
    ) {
        let name = |slot: usize| self.round.jokers.get(slot).map(|held| held.joker);
        if let Some((scoring, moment)) = scoring(scene) {
            let fired = moment.slot().and_then(name).map(words::name);
            let heading = fired.unwrap_or_else(|| names::poker_hand(scoring.kind));
            return match moment.banked {
                Some(_) => tally::total(canvas, area, &heading, scoring.score),
                None => tally::draw(
                    canvas,
                    area,
                    &heading,
                    moment.tally,
                    None,
                    moment.firing.map(|step| step.gain),
                ),
            };
        }
        let news = match playing(scene) {
            Some((&PokerEvent::Cleared { round }, _)) => {
                return tally::total(
                    canvas,
                    area,
                    &say!("poker-cleared", round = round),
                    self.round.score,
                );
            }
            Some((&PokerEvent::Grew { slot, growth }, _)) => name(slot).map(|joker| match growth {
                0 => say!("poker-reset", name = words::name(joker)),
                _ => say!("poker-grew", name = words::name(joker)),
            }),
            _ => None,
        };
        match (news, preview, self.last.as_ref().filter(|_| self.unswept)) {
            (Some(news), ..) => drop(canvas.say(
                area.middle(area.width, 1),
                Align::Center,
                &news,
                Ink::Gold.bold(),
            )),
            (_, Some(play), _) | (_, _, Some(play)) => {
                let kind = names::poker_hand(play.kind);
                let nudging = matches!(self.mode, Mode::Nudge(_)) && area.width >= 48;
                let heading = if nudging {
                    say!("poker-best", kind = kind)
                } else {
                    kind
                };
                tally::draw(canvas, area, &heading, play.tally, Some(play.score), None);
            }
            _ => tally::idle(canvas, area, &say!("poker-choose", most = MOST_CARDS)),
        }
    }

    fn counters(&self, canvas: &Canvas) -> Line {
        let counter = |line: Line, label, count: u8, gap| {
            let ink = if count > 0 { Ink::Gold } else { Ink::Loss };
            line.and(canvas.look.words(&label), Ink::Dim)
                .and(format!(" {count}{gap}"), ink.bold())
        };
        let plays = counter(Line::default(), say!("poker-plays"), self.round.plays, "  ");
        counter(plays, say!("poker-discards"), self.round.discards, "")
    }

    /// A bar towards the goal, with what the chosen cards would add to it.
    fn draw_score(
        &self,
        scene: &Scene,
        canvas: &mut Canvas,
        mut row: Rect,
        preview: Option<&Scoring>,
    ) {
        if row.is_empty() {
            return;
        }
        let (score, goal) = (self.score(scene), self.goal(scene));
        let counters = self.counters(canvas);
        counters.draw(canvas, row.cut_right(counters.width() + 2), Align::Right);
        let figure = canvas.look.words(&self.progress(scene));
        if columns(&figure) + 6 <= row.width {
            canvas.text(
                row.cut_left(columns(&figure) + 1),
                &figure,
                Ink::Text.bold(),
            );
        }
        let part = |points: u64| {
            row.part(
                0,
                0,
                (f64::from(row.width) * points as f64 / goal.max(1) as f64) as u16,
                1,
            )
        };
        let hoped = score.saturating_add(preview.map_or(0, |play| play.score));
        canvas.repeat(row, '░', Ink::Border);
        canvas.repeat(
            part(hoped),
            '▒',
            if hoped >= goal { Ink::Gain } else { Ink::Gold },
        );
        canvas.repeat(
            part(score),
            '█',
            if score >= goal { Ink::Gain } else { Ink::Gold },
        );
    }

    fn draw_buttons(&self, scene: &Scene, canvas: &mut Canvas, row: Rect) {
        match (self.buy_in.phase, self.mode) {
            _ if row.is_empty() => return,
            (Phase::Over(net), _) => return buy_in::draw_net(canvas, row, net),
            _ if scene.playing.is_some() || scene.seen.ending.is_some() => return,
            (_, Mode::Nudge(nudger)) => return nudger.draw_risk(scene, canvas, row),
            _ => {}
        }
        let buttons = Button::all(scene);
        let labels: Vec<String> = buttons
            .iter()
            .map(|button| canvas.look.words(&button.label()))
            .collect();
        let (width, count) = (
            labels.iter().map(|label| columns(label) + 1).sum::<u16>(),
            labels.len() as u16,
        );
        let gap = (row.width.saturating_sub(width) / count).min(3);
        let mut row = row.row(0).middle(width + gap * count, 1);
        for (at, (button, label)) in buttons.iter().zip(labels).enumerate() {
            let usable = match button {
                Button::Play => !self.chosen.is_empty(),
                Button::Discard => !self.chosen.is_empty() && self.round.discards > 0,
                Button::Jokers => !self.round.jokers.is_empty(),
                Button::Sort | Button::Deck | Button::Nudge => true,
            };
            let ink = if usable { Ink::Accent } else { Ink::Dim };
            let focused = matches!(self.mode, Mode::Buttons(focus) if focus == at);
            let (mark, pen) = if focused {
                ('▸', Ink::Gold.highlighted())
            } else {
                (' ', ink.into())
            };
            let place = row.cut_left(columns(&label) + 1 + gap);
            canvas.text(
                place,
                &format!("{mark}{label}{}", if gap > 0 { " " } else { "" }),
                pen,
            );
            canvas.hot(place, Key::Item(BUTTON + at));
        }
    }

    /// The table between staked rounds.
    pub(super) fn draw_terms(&self, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let mut above = self.buy_in.draw(scene, canvas, area, &self.terms(scene));
        if !self.round.jokers.is_empty() && above.height > 0 {
            jokers::row(
                canvas,
                above.cut_top(if above.height >= 17 {
                    above.height / 2
                } else {
                    above.height
                }),
                &self.round.jokers,
                |_| Highlight::Plain,
            );
        }
        if above.height >= 3 {
            for place in card::row(above, card::size(above, MOST_CARDS), MOST_CARDS) {
                card::PlayingCard::new(card::Facing::Down, Highlight::Plain, canvas.look)
                    .render(place, canvas.buf);
                canvas.hot(place, Key::Enter);
            }
        }
    }
}
