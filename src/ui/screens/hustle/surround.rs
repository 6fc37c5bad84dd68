//! What is above every screen of the Hustle, and the box below it.

use ratatui::widgets::Block;

use super::charm_row::{CharmRow, ShownSteps};
use super::header::Header;
use crate::rules::Won;
use crate::rules::modes::hustle::HustleView;
use crate::ui::PageId;
use crate::ui::art::glow;
use crate::ui::panels::fired;
use crate::ui::prelude::*;

/// A body lower than this does without a border.
const LEAST_BOXED: u16 = 10;
pub const BELONGINGS: Key = Key::Hot(Hotkey::Charms);

/// The header, and the row of charms if there is room for it.
pub struct Surround<'a> {
    pub scene: &'a Scene,
    pub view: &'a HustleView,
    /// For a window in which the body has no border to put it in.
    pub title: Phrase,
    /// What the round on the table would add to the take.
    pub pending: Won,
    pub firing: ShownSteps<'a>,
}

impl<'a> Surround<'a> {
    pub fn new(scene: &'a Scene, view: &'a HustleView, title: Phrase) -> Self {
        Self {
            scene,
            view,
            title,
            pending: Won::ZERO,
            firing: ShownSteps::default(),
        }
    }

    /// Draws it at the top of `area`, and returns the rest.
    pub fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) -> Rect {
        let Self { scene, view, .. } = self;
        let charms = CharmRow::new(view, self.firing, &scene.look);
        let heights = [Length(2), Length(charms.height(area.as_size())), Fill(1)];
        let [top, row, body] = Layout::vertical(heights).areas(area);
        let header = Header {
            scene,
            view,
            title: (!is_boxed(body)).then_some(self.title),
            pending: self.pending,
        };
        header.render(top, buf);
        charms.render(row, buf);
        clicks.add(row, BELONGINGS);
        body
    }

    /// Draws the body's border too, and returns what is inside that.
    pub fn render_with_border(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) -> Rect {
        let scene = self.scene;
        let title = self.title.clone();
        let body = self.render(area, buf, clicks);
        let block = border(scene, &title, body);
        (&block).render(body, buf);
        block.inner(body)
    }
}

pub fn is_boxed(body: Rect) -> bool {
    body.height >= LEAST_BOXED
}

/// The body's border, which flashes after a round.
pub fn border(scene: &Scene, title: &Phrase, body: Rect) -> Block<'static> {
    if !is_boxed(body) {
        return Block::new();
    }
    let is_still = scene.look.reduced_motion;
    let ink = scene
        .glow
        .map_or(Ink::Accent, |glow| glow::border(glow, is_still));
    titled(&scene.look, title, ink, body.width)
}

/// The same, with notes on what the last move brought.
pub fn border_with_notes(scene: &Scene, title: &Phrase, body: Rect) -> Block<'static> {
    let block = border(scene, title, body);
    if !is_boxed(body) {
        return block;
    }
    block.caption_bottom(fired::notes(scene, body.width - 4).centered())
}

/// The key to the page of charms and tricks, while there are any.
pub fn belongings_key(view: &HustleView) -> Keys<Command> {
    let has_any = !view.build.charms.is_empty() || !view.build.tricks.is_empty();
    let open = Command::Open(PageId::Belongings);
    Keys::new().when(has_any, |keys| {
        keys.on(BELONGINGS, say!("hint-charms"), open)
    })
}
