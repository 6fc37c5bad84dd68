//! The middle of the dashboard, where the place that the player is in is drawn.

use crate::rules::books::Account;
use crate::text::modes::mode_text;
use crate::text::names;
use crate::ui::Play;
use crate::ui::art::caught::CaughtBanner;
use crate::ui::art::glow::{self, Celebration};
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::panels::heat;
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
}

/// What each charm that has just fired did, or as many as fit `width` and the number of the rest.
fn fired(scene: &Scene, width: u16) -> Line<'static> {
    let fired = scene
        .fired
        .iter()
        .filter_map(|event| mode_text(&scene.seen).fired(event));
    let told: Vec<_> = fired
        .map(|did| format!(" ✦ {} ", scene.look.words(&did)))
        .collect();
    let mut forms = (0..=told.len())
        .rev()
        .map(|shown| match told.len() - shown {
            0 => told.concat(),
            more => format!("{} ✦+{more} ", told[..shown].concat()),
        });
    let fitting = forms.find(|form| columns(form) <= width);
    Span::styled(fitting.unwrap_or_default(), Ink::Gold.highlighted()).into()
}

impl StatefulWidget for Stage<'_> {
    type State = Clicks;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let Play {
            scene,
            screen,
            place,
            dialogue,
            ..
        } = self.play;
        let Scene { look, glow, .. } = scene;
        if let Some(picture) = dialogue.picture() {
            return self.render_story(picture, area, buf);
        }
        let border = glow.map_or(Ink::Accent, |glow| glow::border(glow, look.reduced_motion));
        let title = caption(look, &screen.title(scene), Ink::Accent.bold(), area.width);
        let edge = area.width.saturating_sub(4);
        let spare = edge.saturating_sub(title.width() as u16);
        let mut block = rounded(border)
            .caption_top(title)
            .caption_bottom(fired(scene, edge).centered());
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
        if !self.play.is_live() {
            clicks.clear();
            clicks.add(area, Key::Enter);
        }
    }
}
