//! Draws a run: the stage, and the panels round it that the window has room for.

use super::art::picture::Picture;
use super::art::{caught, glow};
use super::draw::{Align, Area, Canvas, Ink, Rect};
use super::keys::Key;
use super::layout::Layout;
use super::panels::{self, Contents, Panel};
use super::screens::Place;
use super::widgets::{Line, lines};
use super::{Play, Scene, World};
use crate::rules::Table;
use crate::rules::books::Account;
use crate::text::modes::wording;
use crate::text::{names, say};

/// The stage takes the chart's room where there is nothing to chart, or it has more need of it.
pub fn layout(world: &World, play: &Play) -> Layout {
    const AMPLE: u16 = 20;
    let mut layout = Layout::new(world.size);
    let is_spared = match play.place {
        Place::Opening => true,
        Place::Ending => play.scene.books.chart().len() < 2,
        Place::Pawnshop | Place::Incident | Place::Table(Table::Poker | Table::Marble) => {
            layout.stage.height < AMPLE
        }
        _ => false,
    };
    if is_spared || !play.scene.has_money() {
        layout.stage.height += std::mem::take(&mut layout.chart.height);
    }
    // Before the signing there are no accounts to show.
    if play.place == Place::Opening && !layout.left.is_empty() {
        layout.stage.width += std::mem::take(&mut layout.right.width);
    }
    layout
}

pub fn draw(canvas: &mut Canvas, world: &World, play: &Play) {
    let layout = layout(world, play);
    panels::status::draw(canvas, layout.status, world, play);
    stage(canvas, layout.stage, play);
    if !layout.chart.is_empty() {
        let inside = canvas.panel(layout.chart, &say!("panel-chart"), Ink::Border);
        let edge = layout.chart.row(layout.chart.height - 1).pad(2, 0);
        panels::chart::legend(canvas, &play.scene.books, edge.width).draw(
            canvas,
            edge,
            Align::Right,
        );
        panels::chart::draw(canvas, inside.pad(1, 0), &play.scene.books);
    }
    let (left, right) = columns(play, layout);
    column(canvas, layout.left, play, &left);
    column(canvas, layout.right, play, &right);
    panels::dialogue::draw(canvas, layout, &play.dialogue, world.format());
}

/// The panels to the left and to the right of the stage, most wanted first.
fn columns(play: &Play, layout: Layout) -> (Vec<Panel>, Vec<Panel>) {
    use Panel::*;
    let (seen, wide, tall) = (
        &play.scene.seen,
        !layout.left.is_empty(),
        layout.right.height > 36,
    );
    let signed = play.place != Place::Opening;
    let holds_tickets = seen
        .town
        .as_ref()
        .is_some_and(|town| !town.lottery.tickets.is_empty());
    let among = |panels: &[(Panel, bool)]| {
        panels
            .iter()
            .filter(|(_, wanted)| *wanted)
            .map(|(panel, _)| *panel)
            .collect()
    };
    match play.place {
        Place::Ending => (vec![Calendar, Log], vec![Summary, Ledger]),
        _ if !play.scene.has_money() => (vec![Rules], vec![Aside, Log]),
        place if seen.pawnshop.is_some() && signed => {
            let (shopping, at_table) = (place == Place::Lottery, matches!(place, Place::Table(_)));
            let planning = matches!(place, Place::Town | Place::Incident);
            let holds_charms = seen.pawnshop.is_some_and(|shop| shop.charms_held > 0);
            let charms_first = (at_table && holds_charms) || place == Place::Pawnshop;
            let left = [
                (Heat, place != Place::Town),
                (Calendar, tall || planning),
                (Charms, true),
                (Rules, place != Place::Incident),
            ];
            let right = [
                (Aside, true),
                (Tickets, shopping),
                (Charms, !wide && charms_first),
                (InForce, true),
                (Charms, !wide && !charms_first),
                (Tickets, holds_tickets && !shopping),
                (Summary, tall),
                (Ledger, true),
                (Log, wide),
            ];
            (among(&left), among(&right))
        }
        place => {
            let calendar = !wide && matches!(place, Place::Town | Place::Opening);
            let right = [
                (Aside, true),
                (Tickets, true),
                (Calendar, calendar),
                (Ledger, true),
                (Log, wide),
            ];
            (
                among(&[(Calendar, true), (Summary, tall), (Rules, true)]),
                among(&right),
            )
        }
    }
}

pub fn stage(canvas: &mut Canvas, area: Rect, play: &Play) {
    let scene = &play.scene;
    if let Some(picture) = play.dialogue.picture() {
        let title = match picture {
            Picture::Ending(ending) => scene.ending_name(ending),
            Picture::Collector => names::account(Account::Collection),
            _ => names::account(Account::Stock),
        };
        let inside = canvas.panel(area, &title, Ink::Accent);
        picture.draw(canvas, inside, play.dialogue.cut.stepped(15).progress());
        return;
    }
    let border = scene
        .glow
        .map_or(Ink::Accent, |glow| glow::border(glow, canvas.look.calm));
    let (inside, mut edge) = (canvas.border(area, border), area.row(0).pad(2, 0));
    edge.cut_left(
        canvas
            .caption(
                area,
                Align::Left,
                &play.screen.title(scene),
                Ink::Accent.bold(),
            )
            .width,
    );
    if let Place::Table(table) = play.place
        && let Some(status) = scene.seen.in_force.status(table)
    {
        let seat = Line::of(" ", Ink::Text)
            .right(
                0,
                panels::heat::standing_at(status, canvas.look, edge.width >= 20),
            )
            .and(" ", Ink::Text);
        if seat.width() <= edge.width {
            seat.draw(canvas, edge, Align::Right);
        }
    }
    canvas.fill(inside, play.screen.paper());
    play.screen.view(scene, canvas, inside);
    if let Some(glow) = scene.glow {
        glow::draw(canvas, inside, glow);
    }
    if let Some(beat) = &scene.playing {
        caught::draw(canvas, inside, &beat.event, beat.timer);
    }
    fired(canvas, area.row(area.height - 1).pad(2, 0), scene);
    if !play.is_live() {
        canvas.deactivate();
        canvas.hot(area, Key::Enter);
    }
}

/// Sets the charms that have just fired into the stage's bottom border: what each did, or failing
/// that their number.
fn fired(canvas: &mut Canvas, edge: Rect, scene: &Scene) {
    let told: Vec<String> = scene
        .fired
        .iter()
        .filter_map(|event| wording(&scene.seen).fired(event))
        .map(|fired| format!(" ✦ {} ", canvas.look.words(&fired)))
        .collect();
    let forms = (0..=told.len())
        .rev()
        .map(|shown| match told.len() - shown {
            0 => told.concat(),
            more => format!("{} ✦+{more} ", told[..shown].concat()),
        });
    let fitting = forms
        .into_iter()
        .find(|form| super::draw::columns(form) <= edge.width);
    canvas.aligned(
        edge,
        Align::Center,
        &fitting.unwrap_or_default(),
        Ink::Gold.reversed(),
    );
}

/// Stacks panels from the top, each as tall as its lines while there is room. The last takes what
/// is left.
fn column(canvas: &mut Canvas, mut area: Rect, play: &Play, panels: &[Panel]) {
    const LEAST: u16 = 3;
    let mut stack: Vec<(Panel, Contents, Rect)> = Vec::new();
    for (index, &panel) in panels.iter().enumerate() {
        if area.height < LEAST || area.is_empty() {
            break;
        }
        // A list that grows without end leaves half the room to the panel after it.
        let shared = panel == Panel::Ledger && index + 1 < panels.len() && area.height > 16;
        let rows = (area.height - 2) / if shared { 2 } else { 1 };
        if let Some(contents) = panel.contents(play, canvas.look, area.width - 4, rows.into()) {
            // One line of many is no use: the panel above may as well have the room.
            if rows == 1 && contents.lines.len() > 1 && !stack.is_empty() {
                continue;
            }
            let place = area.cut_top((contents.lines.len().min(200) as u16 + 2).max(LEAST));
            stack.push((panel, contents, place));
        }
    }
    if let Some((_, _, last)) = stack.last_mut() {
        last.height += area.height;
    }
    for (panel, contents, place) in stack {
        let inside = canvas.panel(place, &contents.title, Ink::Border);
        lines::draw(canvas, inside.pad(1, 0), &contents.lines);
        if contents.lines.len() > inside.height.into() {
            let (key, more) = if panel == Panel::Rules {
                (Key::F1, "?".to_owned())
            } else {
                (Key::Tab, Key::Tab.label())
            };
            let edge = canvas.caption(
                place.row(place.height - 1),
                Align::Right,
                &say!("panel-more", key = more),
                Ink::Dim,
            );
            canvas.hot(edge, key);
        }
    }
}
