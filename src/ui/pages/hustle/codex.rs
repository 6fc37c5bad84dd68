//! Everything in the Hustle, with how to open what is locked.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::rules::modes::hustle::Edition;
use crate::rules::modes::hustle::content::{Feats, Unlock};
use crate::rules::modes::hustle::state::Item;
use crate::text::hustle::codex::{Entry, Kind, entries};
use crate::ui::art::emblem::{self, Emblem};
use crate::ui::prelude::*;
use crate::ui::{Page, PageId, World};

/// From this width, what is pointed at is shown beside the list, and not under it.
const WIDE: u16 = 60;
const LIST: u16 = 30;

pub struct Codex {
    content: Edition,
    /// An index into [`Kind::VARIANTS`].
    tab: usize,
    entries: Vec<Entry>,
    menu: Menu,
}

pub enum Message {
    Open(usize),
    Menu(menu::Message),
}

/// How far the player has got. The records arrive after the page has opened.
struct FeatProgress {
    done: BTreeSet<String>,
    locks: Feats,
}

impl FeatProgress {
    fn of(world: &World) -> Self {
        Self {
            done: world.records.feats(),
            locks: world.locks(),
        }
    }

    fn is_locked(&self, entry: &Entry) -> bool {
        entry.kind != Kind::Feat && entry.feat.is_some_and(|feat| self.locks.has(feat))
    }
}

impl Codex {
    /// In a run, it is of that run's content.
    pub fn new(world: &World) -> Self {
        let own = world.seen().and_then(|seen| seen.hustle());
        let content = own.map_or_else(|| world.content(), |view| view.content.clone());
        Self {
            entries: entries(Kind::VARIANTS[0], &content),
            content,
            tab: 0,
            menu: Menu::default(),
        }
    }

    fn is_done(&self, entry: &Entry, progress: &FeatProgress) -> bool {
        let id = entry.feat.map(|feat| &self.content.feats[feat].id);
        id.is_some_and(|id| progress.done.contains(id))
    }

    fn items(&self, progress: &FeatProgress) -> Vec<MenuItem> {
        let item = |entry: &Entry| {
            let item = MenuItem::new(entry.words.name.clone(), Command::None);
            if progress.is_locked(entry) {
                item.detail(say!("codex-locked"), Ink::Dim)
            } else if entry.kind == Kind::Feat && self.is_done(entry, progress) {
                item.detail(say!("codex-done"), Ink::Gain)
            } else {
                item
            }
        };
        self.entries.iter().map(item).collect()
    }

    /// All that is said of `entry` but its name. What is locked begins with how to open it.
    fn paragraphs(&self, entry: &Entry, progress: &FeatProgress) -> Vec<(Phrase, Ink)> {
        let is_done = self.is_done(entry, progress);
        let standing = entry.standing(is_done, &self.content);
        let mut paragraphs = vec![(entry.words.does.clone(), Ink::Text)];
        if entry.kind != Kind::Feat {
            paragraphs.push((entry.words.flavour.clone(), Ink::Dim));
        }
        match standing {
            Some(words) if progress.is_locked(entry) => paragraphs.insert(0, (words, Ink::Warn)),
            Some(words) if is_done => paragraphs.push((words, Ink::Gain)),
            Some(words) if entry.kind == Kind::Feat => paragraphs.push((words, Ink::Gold)),
            Some(_) | None => {}
        }
        paragraphs
    }

    /// A feat has the picture of the charm that it opens.
    fn emblem(&self, entry: &Entry) -> Option<(Sprite, Ink)> {
        let all = &self.content;
        if entry.kind == Kind::Boss {
            return Some((
                emblem::boss(&all.bosses[all.bosses.named(&entry.id)?]),
                Ink::Maroon,
            ));
        }
        let opened = || match all.feats[entry.feat?].opens.as_ref()? {
            Unlock::Charm(name) => all.charms.named(name).map(Item::Charm),
            Unlock::Background(_) => None,
        };
        Some((emblem::item(entry.item.or_else(opened)?, all), Ink::White))
    }

    fn render_beside(&self, entry: &Entry, world: &World, area: Rect, buf: &mut Buffer) {
        let look = &world.look;
        let emblem = self.emblem(entry).filter(|_| area.height >= 14);
        let size = emblem.map_or(Size::ZERO, |(sprite, _)| {
            Size::new(sprite.width() as u16 + 2, sprite.height() as u16 / 2)
        });
        let rows = Layout::vertical([Length(size.height.max(2)), Fill(1)]).spacing(1);
        let [top, below] = rows.areas(area);
        let [picture, heading] = Layout::horizontal([Length(size.width), Fill(1)]).areas(top);
        if let Some((sprite, ground)) = emblem {
            Emblem {
                sprite,
                ground,
                look,
            }
            .render(picture, buf);
        }
        let ink = entry
            .rarity(&self.content)
            .map_or(Ink::Accent, emblem::rarity_ink);
        let mut lines = look.lines(&entry.words.name, heading.width, Ink::Text.bold());
        lines.extend(
            entry
                .tag(&self.content)
                .map(|tag| look.span(&tag, ink).into()),
        );
        Lines(lines).render(heading, buf);
        self.render_words(entry, world, below, buf);
    }

    /// As many paragraphs as there is room for. Enter shows them all.
    fn render_words(&self, entry: &Entry, world: &World, mut area: Rect, buf: &mut Buffer) {
        let gap = u16::from(area.height >= 8);
        for (words, ink) in self.paragraphs(entry, &FeatProgress::of(world)) {
            let height = world.look.height(&words, area.width);
            let [own, rest] = Layout::vertical([Length(height), Fill(1)]).areas(area);
            if !own.is_empty() {
                Clipped::new(&world.look, &words, ink).render(own, buf);
            }
            [_, area] = Layout::vertical([Length(gap), Fill(1)]).areas(rest);
        }
    }
}

impl Controls<World> for Codex {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let items = self.items(&FeatProgress::of(world));
        let point = |at: usize| Message::Menu(menu::Message::Point(at.min(items.len() - 1)));
        let read = Message::Menu(menu::Message::Choose(self.menu.at));
        Keys::new()
            .with(TabBar::keys(self.tab, Kind::VARIANTS.len()), Message::Open)
            .on(Key::Enter, say!("hint-read"), read)
            .also(Key::PageUp, point(self.menu.at.saturating_sub(10)))
            .also(Key::PageDown, point(self.menu.at + 10))
            .with(self.menu.keys(&items), Message::Menu)
    }

    fn update(&mut self, message: Message, world: &World) -> Command {
        match message {
            Message::Open(tab) => {
                self.tab = tab;
                self.entries = entries(Kind::VARIANTS[tab], &self.content);
                self.menu = Menu::default();
            }
            // A click on another entry only points at it.
            Message::Menu(menu::Message::Choose(at)) if at == self.menu.at => {
                let entry = &self.entries[at];
                let paragraphs = self.paragraphs(entry, &FeatProgress::of(world)).into_iter();
                let all = entry
                    .tag(&self.content)
                    .into_iter()
                    .chain(paragraphs.map(|it| it.0));
                return Command::Open(PageId::Text(entry.words.name.clone(), all.collect()));
            }
            Message::Menu(message) => _ = self.menu.update(message, &[]),
        }
        Command::None
    }
}

impl Page for Codex {
    fn title(&self, world: &World) -> Phrase {
        let done = world.records.feats().len();
        say!("codex-page", part = done, whole = self.content.feats.len())
    }

    fn size(&self, _: &World) -> Option<Size> {
        Some(Size::new(88, 24))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![say!("help-codex")])
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &world.look;
        let [bar, body] = TabBar::split(area);
        let names = Kind::VARIANTS.iter().map(|kind| kind.heading());
        TabBar::new(names, self.tab, look).render(bar, buf, clicks);
        let items = self.items(&FeatProgress::of(world));
        let entry = &self.entries[self.menu.at];
        let list = if body.width >= WIDE {
            let [list, beside] = Layout::horizontal([Length(LIST), Fill(1)])
                .spacing(2)
                .areas(body);
            self.render_beside(entry, world, beside, buf);
            list
        } else {
            let [list, below] = Layout::vertical([Fill(2), Fill(3)]).areas(body);
            self.render_words(entry, world, below, buf);
            list
        };
        MenuList::new(self.menu, &items, look).render(list, buf, clicks);
    }
}
