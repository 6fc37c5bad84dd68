//! The middle of the dashboard, where the place that the player is in is drawn.

use crate::rules::books::Account;
use crate::text::names;
use crate::ui::Play;
use crate::ui::art::caught::CaughtBanner;
use crate::ui::art::glow::{self, Celebration};
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::panels::{fired, heat};
use crate::ui::prelude::*;

pub struct Stage<'a> {
    pub play: &'a Play,
}

impl Stage<'_> {
    /// A speech that has a picture takes the stage while it is told.
    fn render_story(&self, picture: Picture, area: Rect, buf: &mut Buffer) {
        let Play {
            scene, dialogue, ..
        } = self.play;
        let title = match picture {
            Picture::Ending(ending) => scene.ending_name(ending),
            Picture::Collector => names::account(Account::Collection),
            _ => names::account(Account::Stock),
        };
        let block = titled(&scene.look, &title, Ink::Accent, area.width);
        (&block).render(area, buf);
        let progress = dialogue.picture_timer.stepped(15).progress();
        let view = PictureView::new(picture, &scene.look).progress(progress);
        view.render(block.inner(area), buf);
    }

    /// The screen, in a border that flashes and tells what has just fired.
    fn render_boxed(&self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Play {
            scene,
            screen,
            place,
            ..
        } = self.play;
        let Scene { look, glow, .. } = scene;
        let border = glow.map_or(Ink::Accent, |glow| glow::border(glow, look.reduced_motion));
        let title = caption(look, &screen.title(scene), Ink::Accent.bold(), area.width);
        let edge = area.width.saturating_sub(4);
        let spare = edge.saturating_sub(title.width() as u16);
        let mut block = rounded(border)
            .caption_top(title)
            .caption_bottom(fired::notes(scene, edge).centered());
        if let Place::Table(table) = *place
            && let Some(heat) = heat::caption(scene, table, spare)
        {
            block = block.caption_top(heat.right_aligned());
        }
        let inside = block.inner(area);
        block.render(area, buf);
        buf.set_style(inside, Ink::Text.on(screen.background()));
        screen.render(scene, inside, buf, clicks);
        if let Some(glow) = *glow {
            Celebration { glow, look }.render(inside, buf);
        }
        if let Some(playing) = &scene.playing
            && let Some(banner) = CaughtBanner::new(&playing.event, playing.timer, look)
        {
            banner.render(inside, buf);
        }
    }
}

impl StatefulWidget for Stage<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let play = self.play;
        // A screen that the rules lead to has nothing to show of a run that is over.
        let is_bare = matches!(play.place, Place::Led(_)) && play.scene.seen.ending.is_some();
        let coming = play.dialogue.pictures().next().filter(|_| is_bare);
        if let Some(picture) = play.dialogue.picture().or(coming) {
            return self.render_story(picture, area, buf);
        }
        if let Place::Led(_) = play.place {
            play.screen.render(&play.scene, area, buf, clicks);
        } else {
            self.render_boxed(area, buf, clicks);
        }
        if !play.is_live() {
            clicks.clear();
            clicks.add(area, Key::Enter);
        }
    }
}
