//! Choosing what to doctor, with the odds as they are and as they would be.

use crate::rules::Refusal;
use crate::rules::action::{PieceSet, Purchase, Target};
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::odds::{SHAPES_OF_THREE, shape_odds};
use crate::rules::modes::hustle::state::{Doctoring, Item, Kit};
use crate::text::figures::percent;
use crate::text::hustle::content;
use crate::ui::prelude::*;

/// A click on a set is a `Key::Item` counted from here, and one on a number is that number.
const FIRST_SET: usize = 100;
const WIDEST_NUMBER: u16 = 5;

pub struct DoctoringPicker {
    offer: usize,
    doctoring: Doctoring,
    /// While `to` is set, the cursor is on that.
    target: Target,
}

#[derive(Clone, Copy)]
pub enum Message {
    Set(PieceSet),
    Number(u8),
    Confirm,
    Back,
}

pub enum Picked {
    Purchase(Purchase),
    Nothing,
}

impl DoctoringPicker {
    pub fn new(offer: usize, doctoring: Doctoring) -> Self {
        let target = Target {
            set: PieceSet::Dice,
            number: 1,
            to: None,
        };
        Self {
            offer,
            doctoring,
            target,
        }
    }

    pub fn name(&self, view: &HustleView) -> Phrase {
        content::item(Item::Doctoring(self.doctoring), &view.content).name
    }

    fn cursor(&self) -> u8 {
        self.target.to.unwrap_or(self.target.number)
    }

    fn needs_second_number(&self) -> bool {
        self.doctoring == Doctoring::Renumber && self.target.to.is_none()
    }

    /// What is asked, unless there is something to know about the number under the cursor.
    fn heading(&self, view: &HustleView, after: Result<&Kit, &Refusal>) -> (Phrase, Ink) {
        let kit = &view.build.kit;
        let Target { set, number, to } = self.target;
        let pieces = kit.rows(set).iter().flatten();
        let mark = pieces
            .filter(|it| it.number == number)
            .find_map(|it| it.mark);
        let mark = mark.map(|mark| content::mark(mark, &view.content).name);
        let marks = |kit: &Kit| kit.marks(kit.dice.len());
        let is_marking = matches!(self.doctoring, Doctoring::Mark(_));
        match (after, mark) {
            (Err(refusal), _) if !self.needs_second_number() => (Phrase::from(*refusal), Ink::Warn),
            _ if to.is_some() => (say!("hustle-doctor-to"), Ink::Text),
            (Ok(after), Some(mark)) if is_marking && marks(after) == marks(kit) => {
                (say!("hustle-doctor-replaces", mark = mark), Ink::Warn)
            }
            (_, Some(mark)) => (say!("hustle-doctor-marked", mark = mark), Ink::Text),
            (_, None) => (say!("hustle-doctor-which"), Ink::Text),
        }
    }

    pub fn keys(&self) -> Keys<Message> {
        let top = self.target.set.top();
        let sets = PieceSet::ALL;
        let set =
            |steps: usize| Message::Set(sets[(self.target.set as usize + steps) % sets.len()]);
        let across = [
            (
                Key::Left,
                Message::Number((self.cursor() + top - 2) % top + 1),
            ),
            (Key::Right, Message::Number(self.cursor() % top + 1)),
        ];
        let does = if self.needs_second_number() {
            say!("hint-choose")
        } else {
            say!("hint-do-it")
        };
        Keys::new()
            .on(Key::Enter, does, Message::Confirm)
            .group(say!("hint-number"), across)
            .group(
                say!("hint-set"),
                [(Key::Up, set(sets.len() - 1)), (Key::Down, set(1))],
            )
            .on(Key::Esc, say!("hint-back"), Message::Back)
            .items(1..=top.into(), |number| Message::Number(number as u8))
            .items(FIRST_SET..FIRST_SET + sets.len(), |item| {
                Message::Set(sets[item - FIRST_SET])
            })
    }

    /// `None` while the player is still choosing.
    pub fn update(&mut self, message: Message) -> Option<Picked> {
        let target = &mut self.target;
        match message {
            Message::Set(set) => {
                *target = Target {
                    set,
                    number: target.number.min(set.top()),
                    to: None,
                }
            }
            Message::Number(number) if target.to.is_some() => target.to = Some(number),
            Message::Number(number) => target.number = number,
            Message::Back if target.to.is_some() => target.to = None,
            Message::Back => return Some(Picked::Nothing),
            Message::Confirm if self.needs_second_number() => {
                self.target.to = Some(self.target.number % self.target.set.top() + 1);
            }
            Message::Confirm => {
                let target = Some(self.target);
                return Some(Picked::Purchase(Purchase {
                    offer: self.offer,
                    target,
                }));
            }
        }
        None
    }

    pub fn render(
        &self,
        view: &HustleView,
        look: &Look,
        area: Rect,
        buf: &mut Buffer,
        clicks: &mut Clicks,
    ) {
        let kit = &view.build.kit;
        let after = kit.doctored(self.doctoring, self.target, &view.content.numbers);
        let (heading, ink) = self.heading(view, after.as_ref());
        let after = after.as_ref().unwrap_or(kit);
        let is_tall = area.height >= 12;
        let odds = if is_tall {
            SHAPES_OF_THREE.len() as u16 + 1
        } else {
            2
        };
        let heights = [1, 1, 2, odds];
        let gap = u16::from(is_tall);
        let area = middle(area, area.width, heights.iter().sum::<u16>() + 3 * gap);
        let [question, sets, numbers, odds] = Layout::vertical(heights).spacing(gap).areas(area);

        Words::centered(look, &heading, ink.bold()).render(question, buf);
        let tab = |set: PieceSet| {
            let style = if set == self.target.set {
                Ink::Accent.highlighted()
            } else {
                Ink::Dim.into()
            };
            let name = look.words(&content::set(set));
            Span::styled(bracketed(&name, set == self.target.set), style).into()
        };
        ButtonRow::of_lines(PieceSet::ALL.map(tab).into(), FIRST_SET).render(sets, buf, clicks);
        self.render_numbers([kit, after], numbers, buf, clicks);
        if matches!(self.doctoring, Doctoring::Mark(_)) {
            // A mark leaves the odds as they are.
            let does = content::item(Item::Doctoring(self.doctoring), &view.content).does;
            let width = columns(&look.words(&does)).min(odds.width - 2);
            Clipped::new(look, &does, Ink::Dim).render(middle(odds, width, odds.height), buf);
        } else {
            self.render_odds([kit, after], view, look, odds, buf);
        }
    }

    /// Each number, and under it how many pieces would show it.
    fn render_numbers(
        &self,
        [kit, after]: [&Kit; 2],
        area: Rect,
        buf: &mut Buffer,
        clicks: &mut Clicks,
    ) {
        let set = self.target.set;
        let width = (area.width / u16::from(set.top())).min(WIDEST_NUMBER);
        let row = middle(area, width * u16::from(set.top()), area.height);
        let places = row.layout_vec(&Layout::horizontal(vec![width; set.top().into()]));
        for (number, place) in (1..).zip(places) {
            let style = if number == self.cursor() {
                Ink::Gold.highlighted()
            } else if number == self.target.number {
                Ink::Dim.highlighted()
            } else {
                Ink::Text.bold()
            };
            let mut label = content::number(set, number);
            if width > columns(&label) + 1 {
                label = bracketed(&label, number == self.cursor());
            }
            let count = count_label(after, set, number);
            let ink = if count == count_label(kit, set, number) {
                Ink::Dim
            } else {
                Ink::Gain
            };
            let count = if columns(&count) < width {
                format!("×{count}")
            } else {
                count
            };
            let lines = [Span::styled(label, style), count.fg(ink)].map(Span::into_centered_line);
            Lines(lines.into()).render(place, buf);
            clicks.add(place, Key::Item(number.into()));
        }
    }

    fn render_odds(
        &self,
        kits: [&Kit; 2],
        view: &HustleView,
        look: &Look,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let set = self.target.set;
        let rules = view.book().rules;
        let [before, after] = kits.map(|kit| shape_odds(kit, set, rules));
        let mut lines = Vec::new();
        if area.height > 2 {
            lines.push(
                look.span(&Phrase::of("hustle-odds-of", set.name()), Ink::Dim)
                    .into_centered_line(),
            );
        }
        for shape in SHAPES_OF_THREE {
            let [before, after] = [&before, &after].map(|odds| odds[&shape].to_f64());
            let ink = match after.total_cmp(&before) {
                std::cmp::Ordering::Less => Ink::Loss,
                std::cmp::Ordering::Equal => Ink::Dim,
                std::cmp::Ordering::Greater => Ink::Gain,
            };
            let change = format!("{} → {:>5}", percent(before), percent(after)).fg(ink);
            lines
                .push(justify(look.span(&content::shape(shape), Ink::Text), change, 28).centered());
        }
        Lines(lines).render(area, buf);
    }
}

/// So that the cursor shows with no colour.
fn bracketed(label: &str, is_pointed_at: bool) -> String {
    if is_pointed_at {
        format!("[{label}]")
    } else {
        format!(" {label} ")
    }
}

/// How many pieces of one die, of all the strips or of the deck show `number`, and whether any is
/// marked.
fn count_label(kit: &Kit, set: PieceSet, number: u8) -> String {
    let rows = kit.distinct_rows(set);
    let pieces = || rows.iter().flatten().filter(|piece| piece.number == number);
    let mark = if pieces().any(|piece| piece.mark.is_some()) {
        "◆"
    } else {
        ""
    };
    format!("{}{mark}", pieces().count())
}
