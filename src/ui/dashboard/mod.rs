//! A run on screen: the stage, and the panels round it that the window has room for.

mod areas;
mod columns;
mod stage;

use ratatui::prelude::*;

pub use self::areas::Areas;
use self::columns::SideColumn;
use self::stage::Stage;
use super::panels::{Alert, DialogueBox, StatusPanel, WorthChart};
use super::widgets::Clicks;
use super::{Place, Play, World};
use crate::rules::Table;

pub struct Dashboard<'a> {
    pub world: &'a World,
    pub play: &'a Play,
}

impl Dashboard<'_> {
    /// The stage takes the chart's room where there is nothing to chart, or it has more need of it.
    pub fn areas(&self) -> Areas {
        const AMPLE: u16 = 20;
        const BROAD: u16 = 80;
        let Play { scene, place, .. } = self.play;
        let mut areas = Areas::at(*place, self.world.size);
        let is_crowded = matches!(
            place,
            Place::Pawnshop | Place::Incident | Place::Table(Table::Poker | Table::Marble)
        );
        if !scene.has_money()
            || *place == Place::Opening
            || (*place == Place::Ending && scene.books.chart().len() < 2)
            || (is_crowded && areas.stage.height < AMPLE)
        {
            areas.stage.height += std::mem::take(&mut areas.chart.height);
        }
        // Before the signing there are no accounts to show. Wares and choices need the room to be
        // seen side by side.
        let is_unsigned = *place == Place::Opening && !areas.left.is_empty();
        let is_choosing = matches!(place, Place::Pawnshop | Place::Incident);
        if is_unsigned || (is_choosing && areas.stage.width < BROAD) {
            areas.chart.width += areas.right.width;
            areas.stage.width += std::mem::take(&mut areas.right.width);
        }
        areas
    }
}

impl StatefulWidget for Dashboard<'_> {
    type State = Clicks;

    /// It takes the whole window, and `update` needs the same areas, so they come from its size.
    fn render(self, _window: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let areas = self.areas();
        let Self { world, play } = self;
        let scene = &play.scene;
        Stage { play }.render(areas.stage, buf, clicks);
        if !areas.status.is_empty() {
            let status = StatusPanel {
                scene,
                stats: play.screen.stats(scene),
                alert: Alert::of(world),
            };
            status.render(areas.status, buf);
        }
        if !areas.chart.is_empty() {
            WorthChart::new(scene).boxed().render(areas.chart, buf);
        }
        SideColumn::left(play, areas).render(areas.left, buf, clicks);
        SideColumn::right(play, areas).render(areas.right, buf, clicks);
        DialogueBox::new(&play.dialogue, &scene.look).render(areas.dialogue, buf, clicks);
    }
}
