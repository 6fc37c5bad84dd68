//! The dice and slot art panel: three dice or three reels, and what they come to.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::rules::Won;
use crate::rules::tables::rolled::{Faces, RolledGame};
use crate::text::figures::{Figure, signed};
use crate::ui::art::{Dice, Reels, Roll, font};
use crate::ui::prelude::*;

/// With fewer rows than this, the result goes beside the art and not under it.
const LOW: u16 = 6;
/// With this many, the net is in large figures, which take [`FIGURE_ROWS`].
const TALL: u16 = 10;
const FIGURE_ROWS: u16 = 3;
/// The least and the most room for the words beside large figures.
const WORDS_WIDTH: RangeInclusive<u16> = 12..=22;
/// The width of the art when the result is beside it.
const SMALL_ART: u16 = 19;

/// A click on a die or a reel plays the next round, or during a nudge chooses that piece.
///
/// ```text
///  ╭───╮ ╔═══╗ ╭───╮
///  │ 4 │ ║ 5 ║ │ 6 │    +₩1,000
///  ╰───╯ ╚═══╝ ╰───╯    Shigoro
///        ▲+1▼
/// ```
pub struct DiceSlotPanel<'a> {
    pub game: RolledGame,
    pub roll: Roll,
    /// `None` while the faces roll, and before the first round.
    pub result: Option<RollResult>,
    /// The nudges being tried. Give the panel one more row for their marks, and the art stays put.
    pub nudger: Option<Nudger>,
    /// How many columns the art is knocked to the right.
    pub shake: u16,
    pub look: &'a Look,
}

/// What three faces are called, and what they won or lost.
pub struct RollResult {
    pub name: Phrase,
    pub net: Won,
    /// As many go under the name as there is room for.
    pub notes: Vec<Phrase>,
}

impl DiceSlotPanel<'_> {
    /// How long the dice or the reels take to come to rest on `faces`.
    pub fn duration(game: RolledGame, faces: Faces) -> Duration {
        match game {
            RolledGame::Chinchiro => Dice::STOPS.duration(faces),
            RolledGame::Slots => Reels::STOPS.duration(faces),
        }
    }

    pub fn cues(game: RolledGame, faces: Faces) -> Vec<Cue> {
        match game {
            RolledGame::Chinchiro => sound::dice(&Dice::STOPS.all(faces)),
            RolledGame::Slots => sound::reels(&Reels::STOPS.all(faces)),
        }
    }

    fn areas(&self, area: Rect) -> PanelAreas {
        let marks = u16::from(self.nudger.is_some());
        let [body, _] = Layout::vertical([Fill(1), Length(marks)]).areas(area);
        let is_low = body.height < LOW;
        let [art, mut result] = if is_low {
            Layout::horizontal([Length(SMALL_ART), Fill(1)]).areas(body)
        } else {
            let has_rolled =
                self.result.is_some() || self.roll.motion.is_some() || self.nudger.is_some();
            let is_large = has_rolled && body.height >= TALL && !self.look.is_plain();
            let rows = if is_large { FIGURE_ROWS } else { 1 };
            Layout::vertical([Fill(1), Length(rows)]).areas(body)
        };
        let [_, art] = Layout::horizontal([Length(self.shake), Fill(1)]).areas(art);
        let pieces = match self.game {
            RolledGame::Chinchiro => Dice::places(art, self.look),
            RolledGame::Slots => Reels::places(art),
        };
        if is_low {
            result = middle(result, result.width, 2);
        } else {
            // The marks are straight under the pieces, and may push the result down.
            result.y = result.y.max(pieces[0].bottom() + marks);
        }
        PanelAreas {
            art,
            pieces,
            result,
        }
    }
}

struct PanelAreas {
    art: Rect,
    /// Where each die or reel is within the art.
    pieces: [Rect; 3],
    result: Rect,
}

impl StatefulWidget for DiceSlotPanel<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Self { roll, look, .. } = self;
        let areas = self.areas(area);
        match self.game {
            RolledGame::Chinchiro => Dice { roll, look }.render(areas.art, buf),
            RolledGame::Slots => Reels { roll, look }.render(areas.art, buf),
        }
        for (piece, place) in areas.pieces.into_iter().enumerate() {
            if let Some(nudger) = self.nudger {
                let under = Rect::new(place.x, place.bottom(), place.width, 1);
                render_mark(nudger, piece, under, buf, clicks);
                clicks.add(place, Key::Item(piece));
            } else {
                clicks.add(place, Key::Enter);
            }
        }
        if let Some(result) = self.result {
            render_result(result, self.nudger.is_some(), look, areas.result, buf);
        }
    }
}

/// How far `piece` has been moved, between arrows if it is the one that the keys move.
fn render_mark(nudger: Nudger, piece: usize, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
    let moved = match nudger.nudges.at(piece) {
        0 => "  ".to_owned(),
        by => signed(by),
    };
    if piece != nudger.at {
        return Label::centered(Span::styled(moved, Ink::Accent.bold())).render(area, buf);
    }
    let arrows = Label::centered(Span::styled(format!("▲{moved}▼"), Ink::Gold.bold()));
    let [up, down] = Layout::horizontal([Length(2), Fill(1)]).areas(arrows.area(area));
    arrows.render(area, buf);
    clicks.add(up, Key::Up);
    clicks.add(down, Key::Down);
}

/// On one row; the net over the name on two; or on three, the net in large figures.
fn render_result(result: RollResult, is_nudging: bool, look: &Look, area: Rect, buf: &mut Buffer) {
    let net = result.net;
    let style = Ink::of(net).bold();
    let figures = Figure::net(net).bare().exact(look.lang);
    if area.height == FIGURE_ROWS && font::width(&figures) < area.width.into() {
        return render_large(result, &figures, is_nudging, look, area, buf);
    }
    if area.height < 2 {
        let both = say!("table-result", called = result.name, net = net);
        return Words::centered(look, &both, style).render(area, buf);
    }
    let [top, bottom] = Layout::vertical([Length(1); 2]).areas(middle(area, area.width, 2));
    Words::centered(look, &say!("net", net = net), style).render(top, buf);
    Words::centered(look, &result.name, Ink::Text).render(bottom, buf);
}

/// The `figures` of the net, and beside them as many of the words as there is room for.
fn render_large(
    result: RollResult,
    figures: &str,
    is_nudging: bool,
    look: &Look,
    area: Rect,
    buf: &mut Buffer,
) {
    let width = font::width(figures) as u16;
    let room = area.width.saturating_sub(width + 4);
    let room = room.min(*WORDS_WIDTH.end());
    let mut lines = Vec::new();
    if WORDS_WIDTH.contains(&room) {
        lines = look.lines(&result.name, room, Ink::Text.bold());
        for note in &result.notes {
            let note = look.lines(note, room, Ink::Dim);
            if lines.len() + note.len() <= FIGURE_ROWS.into() {
                lines.extend(note);
            }
        }
    }
    let beside = lines.iter().map(|line| line.width() as u16 + 2).max();
    let beside = beside.unwrap_or(0);
    let row = middle(area, width + beside, FIGURE_ROWS);
    let [left, words] = Layout::horizontal([Length(width), Fill(1)]).areas(row);
    let [_, words] = Layout::horizontal([Length(2), Fill(1)]).areas(words);
    let mut pixels = Pixels::covering(left);
    // The spare row of pixels keeps the figures clear of what they would touch.
    let drop = i32::from(!is_nudging);
    font::write(&mut pixels, figures, 0, drop, 1, Ink::of(result.net));
    PixelArt::new(&pixels, look).render(left, buf);
    let top = u16::from(lines.len() == 1);
    let [_, words] = Layout::vertical([Length(top), Fill(1)]).areas(words);
    Lines(lines).render(words, buf);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::nudge::Nudges;
    use crate::rules::tables::rolled::Face;
    use crate::ui::testing::{draw, look};

    fn panel(game: RolledGame, look: &Look) -> DiceSlotPanel<'_> {
        DiceSlotPanel {
            game,
            roll: Roll {
                faces: [4, 5, 6].map(Face),
                motion: None,
                lit: [false, true, false],
            },
            result: Some(RollResult {
                name: Phrase::verbatim("Shigoro"),
                net: Won(1_000),
                notes: Vec::new(),
            }),
            nudger: None,
            shake: 0,
            look,
        }
    }

    #[test]
    fn a_low_panel_has_tiles_with_the_nudge_under_and_the_result_beside() {
        let look = look();
        let mut panel = panel(RolledGame::Slots, &look);
        let nudges = Nudges::NONE.moved(1, 1);
        panel.nudger = Some(Nudger { at: 1, nudges });
        let mut clicks = Clicks::default();
        let rows = draw(30, 4, |area, buf| panel.render(area, buf, &mut clicks));
        let expected = [
            " ╭───╮ ╔═══╗ ╭───╮   +₩1,000",
            " │ 4 │ ║ 5 ║ │ 6 │   Shigoro",
            " ╰───╯ ╚═══╝ ╰───╯",
            "       ▲+1▼",
        ];
        assert_eq!(rows, expected);
        assert_eq!(clicks.key_at(Position::new(15, 1)), Some(Key::Item(2)));
        assert_eq!(clicks.key_at(Position::new(10, 3)), Some(Key::Down));
    }

    #[test]
    fn a_higher_one_has_pips_with_the_result_under() {
        let mut look = look();
        look.ascii = true;
        let panel = panel(RolledGame::Chinchiro, &look);
        let mut clicks = Clicks::default();
        let rows = draw(35, 6, |area, buf| panel.render(area, buf, &mut clicks));
        let expected = [
            ".---------. .=========. .---------.",
            "│ @     @ │ │ @     @ │ │ @     @ │",
            "│         │ │    @    │ │ @     @ │",
            "│ @     @ │ │ @     @ │ │ @     @ │",
            "'---------' '=========' '---------'",
            "         Shigoro: +₩1,000",
        ];
        assert_eq!(rows, expected);
        assert_eq!(clicks.key_at(Position::ORIGIN), Some(Key::Enter));
    }
}
