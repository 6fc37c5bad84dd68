//! The dice, the reels and the deck as they would be once doctored, and the odds that they make.

use std::cmp::Ordering;

use crate::rules::action::{PieceSet, Target};
use crate::rules::cards::Suit;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::odds::{SHAPES_OF_THREE, shape_odds};
use crate::rules::modes::hustle::state::{Doctoring, Item, Kit};
use crate::rules::scoring::Piece;
use crate::text::figures::percent;
use crate::text::hustle::content;
use crate::ui::art::emblem::{self, Emblem};
use crate::ui::panels::hustle::PieceView;
use crate::ui::prelude::*;

/// A click on a set is a `Key::Item` counted from here, and one on a number is that number.
pub const FIRST_SET: usize = 100;
const WIDEST_NUMBER: u16 = 5;
/// With less than this, the pieces are only numbers.
const ROOMY: Size = Size::new(70, 14);
const TALLEST_PIECES: u16 = 7;
/// The odds, with their heading.
const BELOW: u16 = SHAPES_OF_THREE.len() as u16 + 1;
const SETS_WIDTH: u16 = 12;
const EFFECT_WIDTH: u16 = 46;

pub struct DoctoringView<'a> {
    pub doctoring: Doctoring,
    pub target: Target,
    /// The pieces as they would be.
    pub after: &'a Kit,
    pub question: Phrase,
    pub ink: Ink,
    pub view: &'a HustleView,
    pub look: &'a Look,
}

impl DoctoringView<'_> {
    fn cursor(&self) -> u8 {
        self.target.to.unwrap_or(self.target.number)
    }

    /// One under another, or with too few rows for that, the open one alone.
    fn render_sets(&self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let open = self.target.set;
        let name = |set| self.look.words(&content::set(set));
        if area.height < PieceSet::ALL.len() as u16 {
            let label = format!(" ↑↓ {} ", name(open));
            Label::centered(Span::styled(label, Ink::Accent.highlighted())).render(area, buf);
            let next = (open as usize + 1) % PieceSet::ALL.len();
            return clicks.add(area, Key::Item(FIRST_SET + next));
        }
        let list = middle(area, area.width, PieceSet::ALL.len() as u16);
        for (set, row) in PieceSet::ALL.into_iter().zip(list.rows()) {
            let label = if set == open {
                Span::styled(format!("▸{} ", name(set)), Ink::Accent.highlighted())
            } else {
                format!(" {}", name(set)).fg(Ink::Text)
            };
            Label::new(label).render(row, buf);
            clicks.add(row, Key::Item(FIRST_SET + set as usize));
        }
    }

    /// Draws one piece of each number, and returns their places.
    fn render_pieces(&self, area: Rect, buf: &mut Buffer) -> Vec<Rect> {
        let set = self.target.set;
        let places = PieceView::places(set, set.highest().into(), area, self.look);
        let suits = Suit::ALL.into_iter().cycle();
        for ((number, suit), place) in (1..).zip(suits).zip(&places) {
            let piece = Piece {
                number,
                suit: (set == PieceSet::Deck).then_some(suit),
                mark: None,
            };
            let face = PieceView {
                piece,
                set,
                is_lit: number == self.cursor(),
                look: self.look,
            };
            face.render(*place, buf);
        }
        PieceView::uncovered(&places)
    }

    /// Draws each number as text, and returns their places.
    fn render_numbers(&self, area: Rect, buf: &mut Buffer) -> Vec<Rect> {
        let set = self.target.set;
        let width = (area.width / u16::from(set.highest())).min(WIDEST_NUMBER);
        let row = middle(area, width * u16::from(set.highest()), area.height);
        let places = row.layout_vec(&Layout::horizontal(vec![width; set.highest().into()]));
        for (number, place) in (1..).zip(&places) {
            let mut label = content::number(set, number);
            let mut style = Ink::Text.bold();
            if number == self.cursor() {
                style = Ink::Gold.highlighted();
                if width > columns(&label) + 1 {
                    label = format!("[{label}]");
                }
            }
            Label::centered(Span::styled(label, style)).render(*place, buf);
        }
        places
    }

    /// Under each number, how many pieces would show it. Those that change stand out.
    fn render_counts(&self, places: &[Rect], row: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let set = self.target.set;
        for (number, place) in (1..).zip(places) {
            let before = count_label(&self.view.build.kit, set, number);
            let after = count_label(self.after, set, number);
            let style = match (before == after, number == self.cursor()) {
                (_, true) => Ink::Gold.highlighted(),
                (false, false) => Ink::Gold.bold(),
                (true, false) => Ink::Dim.into(),
            };
            let change = (before != after).then(|| format!("{before}→{after}"));
            let mut forms = change.into_iter().chain([format!("×{after}")]);
            let label = forms.find(|form| columns(form) <= place.width);
            let cell = Rect {
                x: place.x,
                width: place.width,
                ..row
            };
            Label::centered(Span::styled(label.unwrap_or(after), style)).render(cell, buf);
            clicks.add(place.union(cell), Key::Item(number.into()));
        }
    }

    fn render_effect(&self, area: Rect, buf: &mut Buffer) {
        match self.doctoring {
            Doctoring::Mark(_) => self.render_mark(area, buf),
            Doctoring::Renumber | Doctoring::Copy | Doctoring::Remove => {
                self.render_odds(area, buf)
            }
        }
    }

    /// A mark leaves the odds as they are, so what it does is told instead.
    fn render_mark(&self, area: Rect, buf: &mut Buffer) {
        let Self { view, look, .. } = *self;
        let item = Item::Doctoring(self.doctoring);
        let has_picture = area.height >= emblem::SIZE.height && !look.is_plain();
        let width = u16::from(has_picture) * emblem::SIZE.width;
        let [picture, words] = Layout::horizontal([Length(width), Fill(1)])
            .spacing(1)
            .areas(area);
        if has_picture {
            let emblem = Emblem {
                sprite: emblem::item(item, &view.content),
                ground: Ink::White,
                look,
            };
            emblem.render(picture, buf);
        }
        Clipped::new(look, &content::item(item, &view.content).does, Ink::Text).render(words, buf);
    }

    fn render_odds(&self, area: Rect, buf: &mut Buffer) {
        let Self { view, look, .. } = *self;
        let set = self.target.set;
        let rules = view.book().rules;
        let [before, after] = [&view.build.kit, self.after].map(|kit| shape_odds(kit, set, rules));
        let mut lines = Vec::new();
        if area.height >= BELOW {
            let heading = Phrase::of("hustle-odds-of", set.name());
            lines.push(look.span(&heading, Ink::Dim).into());
        }
        let area = middle(area, 30, area.height);
        for shape in SHAPES_OF_THREE {
            let [before, after] = [&before, &after].map(|odds| odds[&shape].to_f64());
            let change = format!("{} → {:>5}", percent(before), percent(after));
            let change = match after.total_cmp(&before) {
                Ordering::Less => change.fg(Ink::Loss),
                Ordering::Equal => percent(after).fg(Ink::Dim),
                Ordering::Greater => change.fg(Ink::Gain),
            };
            let name = look.span(&content::shape(shape), Ink::Text);
            lines.push(justify(name, change, area.width));
        }
        Lines(lines).render(area, buf);
    }

    fn render_small(&self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let area = middle(area, area.width, 4 + BELOW);
        let heights = [Length(1), Length(1), Length(1), Length(1), Fill(1)];
        let [question, set, numbers, counts, effect] = Layout::vertical(heights).areas(area);
        Words::centered(self.look, &self.question, self.ink.bold()).render(question, buf);
        self.render_sets(set, buf, clicks);
        let places = self.render_numbers(numbers, buf);
        self.render_counts(&places, counts, buf, clicks);
        self.render_effect(effect, buf);
    }
}

impl StatefulWidget for DoctoringView<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        if area.width < ROOMY.width || area.height < ROOMY.height {
            return self.render_small(area, buf, clicks);
        }
        let area = middle(area, area.width, 4 + TALLEST_PIECES + BELOW);
        let heights = [Length(1), Fill(1), Length(BELOW)];
        let [question, row, below] = Layout::vertical(heights).spacing(1).areas(area);
        Words::centered(self.look, &self.question, self.ink.bold()).render(question, buf);

        let [pieces, _] = Layout::vertical([Fill(1), Length(1)]).areas(row);
        let places = self.render_pieces(pieces, buf);
        let counts = Rect {
            y: places[0].bottom(),
            height: 1,
            ..row
        };
        self.render_counts(&places, counts, buf, clicks);

        let below = middle(below, SETS_WIDTH + EFFECT_WIDTH, below.height);
        let [sets, effect] = Layout::horizontal([SETS_WIDTH, EFFECT_WIDTH]).areas(below);
        self.render_sets(sets, buf, clicks);
        self.render_effect(effect, buf);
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
