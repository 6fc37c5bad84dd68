//! The rules of a run, on one page, before the player is asked to take the loan.

use crate::rules::Action;
use crate::text::terms::{Clause, Topic};
use crate::ui::art::picture::Icon;
use crate::ui::prelude::*;
use crate::ui::{Page, Popup, World};

const WIDEST: u16 = 74;
/// Between the icons and the words.
const GAP: u16 = 2;
/// What a number takes, in the place of an icon.
const NUMBER_WIDTH: u16 = 2;

pub struct TermsPage {
    pub clauses: Vec<Clause>,
}

/// How much of each clause the window has room for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    Illustrated,
    Whole,
    /// The rules without their details.
    Brief,
    /// The same, with no empty rows between them.
    Packed,
}

impl Form {
    fn margin(self) -> u16 {
        match self {
            Self::Illustrated => Icon::SIZE.width + GAP,
            Self::Whole | Self::Brief | Self::Packed => NUMBER_WIDTH,
        }
    }

    fn spacing(self) -> u16 {
        u16::from(self != Self::Packed)
    }

    /// Above the first clause, and below the last.
    fn padding(self) -> u16 {
        u16::from(self == Self::Illustrated)
    }

    /// The words of `clause`, on a page that is `width` wide.
    fn lines(self, clause: &Clause, look: &Look, width: u16) -> Vec<Line<'static>> {
        let width = width.saturating_sub(self.margin());
        let ink = match clause.topic {
            Topic::Debt => Ink::Gold,
            Topic::Losses => Ink::Loss,
            Topic::Games | Topic::Loans => Ink::Text,
        };
        let mut lines = look.lines(&clause.rule, width, ink.bold());
        if matches!(self, Self::Illustrated | Self::Whole) {
            lines.extend(look.lines(&clause.detail, width, Ink::Dim));
        }
        lines
    }

    fn height(self, clause: &Clause, look: &Look, width: u16) -> u16 {
        let rows = self.lines(clause, look, width).len() as u16;
        match self {
            Self::Illustrated => rows.max(Icon::SIZE.height),
            Self::Whole | Self::Brief | Self::Packed => rows,
        }
    }
}

impl TermsPage {
    fn heights(&self, form: Form, look: &Look, width: u16) -> Vec<u16> {
        let height = |clause| form.height(clause, look, width);
        self.clauses.iter().map(height).collect()
    }

    /// The fullest form that fits the window, and its size.
    fn form(&self, world: &World) -> (Form, Size) {
        let room = Popup::inner(Size::new(WIDEST, world.size.height), world);
        let sized = |form: Form| {
            let heights = self.heights(form, &world.look, room.width);
            let gaps = form.spacing() * heights.len().saturating_sub(1) as u16;
            let height = heights.iter().sum::<u16>() + gaps + 2 * form.padding();
            (form, Size::new(room.width, height))
        };
        let mut fuller = [Form::Illustrated, Form::Whole, Form::Brief]
            .into_iter()
            .map(sized);
        let fitting = fuller.find(|(_, size)| size.height <= room.height);
        fitting.unwrap_or_else(|| sized(Form::Packed))
    }
}

impl Controls<World> for TermsPage {
    type Message = Command;

    /// A player who knows the rules may answer without closing the page.
    fn keys(&self, _: &World) -> Keys<Command> {
        let answer = |action| Command::Close.then(Command::Play(action));
        Keys::new()
            .on(Key::Enter, say!("terms-go-on"), Command::Close)
            .also(Hotkey::Pick, Command::Close)
            .on(Hotkey::Yes, say!("terms-sign"), answer(Action::Yes))
            .on(Hotkey::No, say!("terms-leave"), answer(Action::No))
    }

    fn update(&mut self, command: Command, _: &World) -> Command {
        command
    }
}

impl Page for TermsPage {
    fn title(&self, _: &World) -> Phrase {
        say!("terms-title")
    }

    fn size(&self, world: &World) -> Option<Size> {
        let (_, size) = self.form(world);
        Some(size)
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(self.clauses.iter().cloned().map(Clause::whole).collect())
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &world.look;
        let (form, _) = self.form(world);
        let layout = Layout::vertical(self.heights(form, look, area.width))
            .spacing(form.spacing())
            .vertical_margin(form.padding());
        let placed = self.clauses.iter().zip(area.layout_vec(&layout));
        for (number, (clause, place)) in (1..).zip(placed) {
            let [margin, words] = Layout::horizontal([Length(form.margin()), Fill(1)]).areas(place);
            if form == Form::Illustrated {
                let topic = clause.topic;
                Icon { topic, look }.render(margin, buf);
            } else {
                Label::new(format!("{number}").fg(Ink::Accent)).render(margin, buf);
            }
            let lines = form.lines(clause, look, area.width);
            let words = middle(words, words.width, lines.len() as u16);
            Lines(lines).render(words, buf);
        }
        clicks.add(area, Key::Enter);
    }
}
