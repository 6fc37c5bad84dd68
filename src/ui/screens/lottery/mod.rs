//! The lottery shop: pick on the grid, type the numbers, or let the machine choose.

mod cursor;
mod number_grid;

use std::collections::BTreeSet;

use crate::rules::lottery::LotteryEvent;
use crate::rules::lottery::{self, HIGHEST, PICKS};
use crate::rules::{Action, Event, Refusal, Verb, Won};
use crate::text::story::{Speaker, Speech};
use crate::text::typed::ticket;
use crate::text::{help, names};
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::prelude::*;
use cursor::{COLUMNS, Cursor, ROWS, SlipButton};
use number_grid::NumberGrid;

const BUTTON_WIDTH: u16 = 7;

pub struct LotteryScreen {
    cursor: Cursor,
    /// The numbers picked on the grid. The field holds them too, until the player types over them.
    picked: BTreeSet<u8>,
    field: Field,
}

pub enum Message {
    Point(Cursor),
    Press(Cursor),
    Clear,
}

impl LotteryScreen {
    pub fn new(scene: &Scene) -> Self {
        let cursor = match scene.offer(Verb::Claim) {
            Ok(_) => Cursor::Button(SlipButton::Claim),
            Err(_) => Cursor::Number(1),
        };
        Self {
            cursor,
            picked: BTreeSet::new(),
            field: Field::default(),
        }
    }

    fn menu_item(&self, button: SlipButton, scene: &Scene) -> MenuItem {
        let buy = |label, numbers| MenuItem::new(label, Command::Play(Action::Ticket(numbers)));
        let closed = scene.offer(Verb::Ticket).err();
        match button {
            SlipButton::Buy => {
                let order = ticket::order(self.field.text());
                let item = buy(say!("lottery-buy"), order.clone().unwrap_or(None));
                item.unless(order.err()).unless(closed)
            }
            SlipButton::Auto => buy(say!("lottery-auto"), None).unless(closed),
            SlipButton::Claim => MenuItem::new(say!("lottery-claim"), Command::Play(Action::Claim))
                .unless(scene.offer(Verb::Claim).err()),
        }
    }

    /// The numbers lit on the grid: those picked there, or those typed so far.
    fn marked(&self) -> Vec<u8> {
        let text = self.field.text();
        let runs = text.split(|letter: char| !letter.is_ascii_digit());
        runs.filter_map(|digits| digits.parse::<u8>().ok())
            .collect()
    }

    fn clear(&mut self) {
        self.picked.clear();
        self.field.preset(String::new());
    }

    fn toggle(&mut self, number: u8) -> Command {
        self.cursor = Cursor::Number(number);
        if self.picked.contains(&number) {
            self.picked.remove(&number);
        } else if self.picked.len() < PICKS {
            self.picked.insert(number);
        } else {
            return Command::Warn(say!("lottery-enough", picks = PICKS));
        }
        if self.picked.len() == PICKS {
            self.cursor = Cursor::Button(SlipButton::Buy);
        }
        let numbers = self.picked.iter().map(|number| format!("{number:02}"));
        self.field.preset(numbers.collect::<Vec<_>>().join(" "));
        Command::None
    }

    /// The field, and how the text in it reads.
    fn render_field(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let [_, field, _, rest] =
            Layout::horizontal([Length(1), Length(20), Length(1), Fill(1)]).areas(area);
        self.field.render(field, buf, clicks);
        let picked = say!("lottery-picked", count = self.marked().len(), picks = PICKS);
        let (reading, ink) = match (scene.offer(Verb::Ticket), ticket::order(self.field.text())) {
            (Err(refusal), _) => (why_no_ticket(refusal, scene), Ink::Warn),
            (_, Ok(None)) => (say!("lottery-auto"), Ink::Accent),
            (_, Ok(Some(numbers))) if self.field.is_typing() => {
                let numbers = format!("= {}", names::numbers(numbers));
                (Phrase::verbatim(numbers), Ink::Accent)
            }
            _ => (picked, Ink::Dim),
        };
        Words::new(&scene.look, &reading, ink).render(rest, buf);
    }
}

/// In a word or two.
fn why_no_ticket(refusal: Refusal, scene: &Scene) -> Phrase {
    match refusal {
        Refusal::TicketsFull => {
            say!("lottery-full", most = scene.seen.in_force.most_tickets())
        }
        Refusal::NoCash { .. } => say!("town-no-cash"),
        _ => say!("lottery-closed"),
    }
}

impl Controls<Scene> for LotteryScreen {
    type Message = Message;

    fn keys(&self, _: &Scene) -> Keys<Message> {
        let press = |button| Message::Press(Cursor::Button(button));
        let mut clicks = Keys::new();
        let buttons = SlipButton::ALL.map(Cursor::Button);
        for place in (1..=HIGHEST).map(Cursor::Number).chain(buttons) {
            clicks = clicks.also(place.key(), Message::Press(place));
        }
        if self.field.is_typing() {
            return clicks.on(Key::Enter, say!("hint-buy"), press(SlipButton::Buy));
        }
        let here = self.cursor;
        let keys = match here {
            Cursor::Number(_) => clicks
                .on(Key::Enter, say!("hint-pick"), Message::Press(here))
                .also(Hotkey::Pick, Message::Press(here)),
            Cursor::Button(_) => clicks.on(Key::Enter, say!("hint-choose"), Message::Press(here)),
        };
        let arrows = [
            (Key::Left, Message::Point(here.moved(-1, 0))),
            (Key::Right, Message::Point(here.moved(1, 0))),
            (Key::Up, Message::Point(here.moved(0, -1))),
            (Key::Down, Message::Point(here.moved(0, 1))),
        ];
        keys.group(say!("hint-move"), arrows)
            .on(Hotkey::Auto, say!("hint-auto"), press(SlipButton::Auto))
            .on(Hotkey::Claim, say!("hint-claim"), press(SlipButton::Claim))
            .when(!self.picked.is_empty(), |keys| {
                keys.on(Key::Esc, say!("hint-undo"), Message::Clear)
            })
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        match message {
            Message::Point(cursor) => self.cursor = cursor,
            Message::Clear => self.clear(),
            Message::Press(Cursor::Number(number)) => return self.toggle(number),
            Message::Press(Cursor::Button(button)) => {
                return self.menu_item(button, scene).command.into();
            }
        }
        Command::None
    }
}

impl Screen for LotteryScreen {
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
        let words = match (&scene.seen.town, scene.offer(Verb::Ticket)) {
            (Some(town), _) if town.lottery.prizes() > Won::ZERO => say!("greeting-winner"),
            (_, Err(Refusal::NoMoreDraws)) => say!("greeting-closed"),
            _ => say!("greeting-lottery"),
        };
        Some(Speaker::Lady.says(words))
    }

    fn field(&self, _: &Scene) -> Option<&Field> {
        Some(&self.field)
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        Some(&mut self.field)
    }

    fn shown(&mut self, event: &Event) {
        if matches!(event, Event::Lottery(LotteryEvent::TicketBought(_))) {
            self.clear();
        }
        // Of the buttons, only Auto is worth pressing twice.
        if let Cursor::Button(SlipButton::Buy | SlipButton::Claim) = self.cursor {
            self.cursor = Cursor::Number(1);
        }
    }

    fn side_sheet(&self, _: &Scene) -> Option<Sheet> {
        let odds = lottery::pay_table();
        let mut rows = Vec::new();
        for row in &odds.rows {
            rows.push(SheetRow::Figure {
                label: names::lottery_line(row.line),
                value: Value::Won(row.most + lottery::PRICE),
                chance: Some(odds.chance(row).to_f64()),
                marked: false,
            });
        }
        let average = Value::Net(odds.forecast().mean);
        rows.push(SheetRow::new(say!("lottery-average"), average));
        Some(Sheet::new(say!("lottery-prizes"), rows))
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &scene.look;
        let across = area.width.saturating_sub(BUTTON_WIDTH + 3) / u16::from(COLUMNS);
        let pitch = Size::new(across.clamp(3, 6), if area.height >= 22 { 2 } else { 1 });
        let rows = (u16::from(ROWS) + 1) * pitch.height + u16::from(area.height >= 12);
        let gap = u16::from(area.height > rows + 6);
        let [picture, _, slip] = Layout::vertical([Fill(1), Length(gap), Length(rows)]).areas(area);
        if picture.height >= 3 {
            PictureView::new(Picture::LotteryShop, look).render(picture, buf);
        }
        let width = pitch.width * u16::from(COLUMNS) + 2 + BUTTON_WIDTH;
        let slip = middle(slip, width, slip.height);
        let [top, field] = Layout::vertical([Fill(1), Length(1)]).areas(slip);
        let [numbers, buttons] = Layout::horizontal([Fill(1), Length(BUTTON_WIDTH)]).areas(top);
        self.render_field(scene, field, buf, clicks);

        let shows_cursor = !self.field.is_typing();
        let button_rows = buttons.rows().step_by(pitch.height.into());
        for (row, button) in button_rows.zip(SlipButton::ALL) {
            let is_chosen = shows_cursor && self.cursor == Cursor::Button(button);
            let item = self.menu_item(button, scene);
            Label::new(item.line(look, is_chosen, false)).render(row, buf);
            clicks.add(row, Cursor::Button(button).key());
        }
        let grid = NumberGrid {
            marked: &self.marked(),
            cursor: self.cursor,
            shows_cursor,
            pitch,
            look,
        };
        grid.render(numbers, buf, clicks);
        if numbers.height < ROWS.into() {
            "▲▼".fg(Ink::Dim).render(last_row(buttons), buf);
        }
    }
}
