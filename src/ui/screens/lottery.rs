//! The lottery shop: pick on the grid, type the numbers, or let the machine choose.

use ratatui::widgets::Widget;

use crate::rules::lottery::{self, HIGHEST, PICKS};
use crate::rules::{Action, Event, Refusal, Verb, Won};
use crate::text::story::{Speaker, Speech};
use crate::text::typed::ticket;
use crate::text::{Phrase, help, names, say};
use crate::ui::art::balls;
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::draw::{Align, Area, Canvas, Ink, Pen, Rect};
use crate::ui::keys::{Key, Keys};
use crate::ui::widgets::{Field, Menu, MenuItem, Sheet, menu};
use crate::ui::{Command, Controls, Scene, Screen};

const ACROSS: u8 = 10;
const DOWN: u8 = HIGHEST / ACROSS;
/// The buttons, in their order on screen.
const BUY: usize = 0;
const AUTO: usize = 1;
const CLAIM: usize = 2;
/// Clicks on numbers are told from clicks on buttons by this offset.
const FIRST_NUMBER: usize = 100;

/// The buttons are an eleventh column of the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cursor {
    Number(u8),
    Button(usize),
}

pub struct Shop {
    cursor: Cursor,
    picked: Vec<u8>,
    field: Field,
}

pub enum Message {
    Point(Cursor),
    Press(Cursor),
    Clear,
}

impl Shop {
    pub fn new(scene: &Scene) -> Self {
        let cursor = if scene.offer(Verb::Claim).is_ok() {
            Cursor::Button(CLAIM)
        } else {
            Cursor::Number(1)
        };
        Self {
            cursor,
            picked: Vec::new(),
            field: Field::default(),
        }
    }

    fn buttons(&self, scene: &Scene) -> Vec<MenuItem> {
        let closed = scene.offer(Verb::Ticket).err();
        let numbers = ticket::order(self.field.text());
        vec![
            MenuItem::new(
                say!("lottery-buy"),
                Command::Play(Action::Ticket(numbers.clone().ok().flatten())),
            )
            .unless(numbers.err())
            .unless(closed),
            MenuItem::new(say!("lottery-auto"), Command::Play(Action::Ticket(None))).unless(closed),
            MenuItem::new(say!("lottery-claim"), Command::Play(Action::Claim))
                .unless(scene.offer(Verb::Claim).err()),
        ]
    }

    /// The numbers lit on the grid: those picked there, or those typed so far.
    fn marked(&self) -> Vec<u8> {
        self.field
            .text()
            .split(|letter: char| !letter.is_ascii_digit())
            .filter_map(|digits| digits.parse::<u8>().ok())
            .collect()
    }

    fn pick(&mut self, picked: Vec<u8>) {
        self.picked = picked;
        self.picked.sort_unstable();
        self.field.preset(
            self.picked
                .iter()
                .map(|number| format!("{number:02}"))
                .collect::<Vec<_>>()
                .join(" "),
        );
    }

    fn toggle(&mut self, number: u8) -> Command {
        let mut picked: Vec<u8> = self
            .picked
            .iter()
            .copied()
            .filter(|other| *other != number)
            .collect();
        if picked.len() == PICKS {
            return Command::Warn(say!("lottery-enough", picks = PICKS));
        }
        picked.extend((picked.len() == self.picked.len()).then_some(number));
        if picked.len() == PICKS {
            self.cursor = Cursor::Button(BUY);
        }
        self.pick(picked);
        Command::None
    }

    fn moved(&self, across: i32, down: i32) -> Message {
        let (column, row) = match self.cursor {
            Cursor::Number(number) => ((number - 1) % ACROSS, (number - 1) / ACROSS),
            Cursor::Button(button) => (ACROSS, button as u8),
        };
        let column = (i32::from(column) + across).rem_euclid(i32::from(ACROSS) + 1) as u8;
        let rows = if column == ACROSS {
            CLAIM as u8 + 1
        } else {
            DOWN
        };
        let row = (i32::from(row.min(rows - 1)) + down).rem_euclid(rows.into()) as u8;
        Message::Point(if column == ACROSS {
            Cursor::Button(row.into())
        } else {
            Cursor::Number(row * ACROSS + column + 1)
        })
    }

    fn grid(&self, canvas: &mut Canvas, area: Rect, cell: u16, pitch: u16) {
        let (marked, rows) = (self.marked(), area.height.div_ceil(pitch) as u8);
        let row_of_cursor = if let Cursor::Number(number) = self.cursor {
            (number - 1) / ACROSS
        } else {
            0
        };
        let first = (row_of_cursor + 2)
            .saturating_sub(rows)
            .min(DOWN.saturating_sub(rows));
        for number in (first * ACROSS + 1..=HIGHEST).take(usize::from(rows) * usize::from(ACROSS)) {
            let (column, row) = (
                u16::from((number - 1) % ACROSS),
                u16::from((number - 1) / ACROSS - first),
            );
            let place = area.part(column * cell, row * pitch, 4, 1);
            let here = self.cursor == Cursor::Number(number) && !self.field.is_typing();
            let pen: Pen = match (marked.contains(&number), canvas.look.is_plain()) {
                (true, true) => Ink::Gold.highlighted(),
                (true, false) => Ink::Black.on(balls::ink(number)).bold(),
                _ if here => Ink::Gold.bold(),
                _ => Ink::Text.into(),
            };
            canvas.text(place.part(1, 0, 2, 1), &format!("{number:02}"), pen);
            if here {
                canvas.put(place.x, place.y, '[', Ink::Gold.bold());
                canvas.put(place.x + 3, place.y, ']', Ink::Gold.bold());
            }
            canvas.hot(
                place.part(1, 0, cell, 1),
                Key::Item(FIRST_NUMBER + usize::from(number)),
            );
        }
    }
}

impl Controls<Scene> for Shop {
    type Message = Message;

    fn keys(&self, _: &Scene) -> Keys<Message> {
        let press = |button| Message::Press(Cursor::Button(button));
        let arrows = [
            (Key::Left, -1, 0),
            (Key::Right, 1, 0),
            (Key::Up, 0, -1),
            (Key::Down, 0, 1),
        ];
        let keys = match self.cursor {
            _ if self.field.is_typing() => Keys::new().on(Key::Enter, say!("hint-buy"), press(BUY)),
            Cursor::Number(_) => {
                Keys::new().on(Key::Enter, say!("hint-pick"), Message::Press(self.cursor))
            }
            Cursor::Button(_) => {
                Keys::new().on(Key::Enter, say!("hint-choose"), Message::Press(self.cursor))
            }
        };
        keys.when(!self.field.is_typing(), |keys| {
            keys.group(
                say!("hint-move"),
                arrows.map(|(key, across, down)| (key, self.moved(across, down))),
            )
            .on(Key::Char('a'), say!("hint-auto"), press(AUTO))
            .on(Key::Char('c'), say!("hint-claim"), press(CLAIM))
            .when(matches!(self.cursor, Cursor::Number(_)), |keys| {
                keys.also(Key::SPACE, Message::Press(self.cursor))
            })
            .when(!self.picked.is_empty(), |keys| {
                keys.on(Key::Esc, say!("hint-undo"), Message::Clear)
            })
        })
        .items(BUY..=CLAIM, press)
        .items(
            FIRST_NUMBER + 1..=FIRST_NUMBER + usize::from(HIGHEST),
            |item| Message::Press(Cursor::Number((item - FIRST_NUMBER) as u8)),
        )
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Point(cursor) => self.cursor = cursor,
            Message::Clear => self.pick(Vec::new()),
            Message::Press(Cursor::Button(button)) => {
                return Menu::default().update(menu::Message::Choose(button), &self.buttons(scene));
            }
            Message::Press(cursor @ Cursor::Number(number)) => {
                self.cursor = cursor;
                return self.toggle(number);
            }
        }
        Command::None
    }
}

impl Screen for Shop {
    fn title(&self, _: &Scene) -> Phrase {
        say!("lottery-title", price = lottery::PRICE)
    }

    fn help(&self, _: &Scene) -> Vec<Phrase> {
        help::lottery()
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn greeting(&self, scene: &Scene) -> Option<Speech> {
        let won = scene
            .seen
            .town
            .as_ref()
            .is_some_and(|town| town.lottery.prizes() > Won::ZERO);
        Some(Speaker::Lady.says(match scene.offer(Verb::Ticket) {
            _ if won => say!("greeting-winner"),
            Err(Refusal::NoMoreDraws) => say!("greeting-closed"),
            _ => say!("greeting-lottery"),
        }))
    }

    fn field(&self, _: &Scene) -> Option<&Field> {
        Some(&self.field)
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        Some(&mut self.field)
    }

    fn shown(&mut self, event: &Event) {
        if matches!(event, Event::TicketBought(_)) {
            self.pick(Vec::new());
        }
        if self.cursor != Cursor::Button(AUTO) && matches!(self.cursor, Cursor::Button(_)) {
            self.cursor = Cursor::Number(1);
        }
    }

    fn side_sheet(&self, _: &Scene) -> Option<Sheet> {
        Some(Sheet::of_odds(
            say!("odds-ticket"),
            &lottery::pay_table(),
            names::lottery_line,
            None,
        ))
    }

    fn view(&self, scene: &Scene, canvas: &mut Canvas, mut area: Rect) {
        const BUTTONS: u16 = 7;
        let cell = (area.width.saturating_sub(BUTTONS + 3) / u16::from(ACROSS)).clamp(3, 6);
        let pitch = if area.height >= 22 { 2 } else { 1 };
        let mut slip =
            area.cut_bottom((u16::from(DOWN) + 1) * pitch + u16::from(area.height >= 12));
        if area.height >= 3 {
            area.cut_bottom(u16::from(area.height > 6));
            PictureView::new(Picture::LotteryShop, canvas.look).render(area, canvas.buf);
        }
        slip = slip.middle(cell * u16::from(ACROSS) + BUTTONS + 2, slip.height);
        let mut row = slip.cut_bottom(1);
        row.cut_left(1);
        self.field.draw(canvas, row.cut_left(20));
        let (reading, ink) = match ticket::order(self.field.text()) {
            _ if scene.offer(Verb::Ticket).is_err() => (say!("lottery-closed"), Ink::Warn),
            Ok(None) => (say!("lottery-auto"), Ink::Accent),
            Ok(Some(numbers)) if self.field.is_typing() => (
                Phrase::verbatim(format!("= {}", names::numbers(numbers))),
                Ink::Accent,
            ),
            _ => (
                say!("lottery-picked", count = self.marked().len(), picks = PICKS),
                Ink::Dim,
            ),
        };
        row.cut_left(1);
        canvas.say(row, Align::Left, &reading, ink);
        let at = if let Cursor::Button(button) = self.cursor {
            Some(button)
        } else {
            None
        };
        let buttons = slip.cut_right(BUTTONS);
        for (index, entry) in self.buttons(scene).iter().enumerate() {
            entry.draw(
                canvas,
                buttons.row(index as u16 * pitch),
                index,
                at == Some(index) && !self.field.is_typing(),
            );
        }
        self.grid(canvas, slip, cell, pitch);
        if slip.height < u16::from(DOWN) {
            canvas.aligned(buttons.row(slip.height - 1), Align::Left, "▲▼", Ink::Dim);
        }
    }
}
