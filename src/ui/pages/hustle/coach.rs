//! The coach's review: a tab for the whole run, and one for each of its dearest decisions.

use super::means::Means;
use super::position::Position;
use crate::coach::hustle::{Mistake, Progress, Review, words};
use crate::text::abilities::sentences;
use crate::ui::prelude::*;
use crate::ui::{Page, Popup, World};

const SIZE: Size = Size::new(76, 22);
const TALLEST_POSITION: u16 = 10;

#[derive(Default)]
pub struct CoachPage {
    /// 0 is the whole run, and the mistakes follow.
    tab: usize,
    scroll: Scroll,
}

pub enum Message {
    Open(usize),
    Scroll(Scroll),
    TakeOver(usize),
}

fn review(world: &World) -> Option<&Review> {
    world.coaching.as_ref()?.review.as_ref()
}

fn overview(review: &Review) -> Vec<SheetRow> {
    let heading = match review.mistakes.len() {
        0 => say!("coach-no-mistakes"),
        _ => say!("coach-dearest"),
    };
    let mut rows = vec![SheetRow::heading(heading)];
    for (mistake, number) in review.mistakes.iter().zip(1_u8..) {
        let label = words::numbered(mistake, number);
        rows.push(SheetRow::new(
            label,
            Value::Words(words::short_cost(mistake)),
        ));
    }
    rows.extend([
        SheetRow::note(words::tally(review)),
        SheetRow::Gap,
        SheetRow::heading(say!("coach-luck")),
    ]);
    rows.extend(account(review));
    rows
}

fn account(review: &Review) -> Vec<SheetRow> {
    if review.nights.is_empty() {
        return vec![SheetRow::note(words::summary(review))];
    }
    let terms = words::account(review);
    let last = terms.len() - 1;
    let row = |(at, (label, amount))| {
        let is_total = at == 0 || at == last;
        let value = if is_total {
            Value::Won(amount)
        } else {
            Value::Net(amount)
        };
        SheetRow::new(label, value).marked_if(at == last)
    };
    let mut rows: Vec<_> = terms.into_iter().enumerate().map(row).collect();
    let notes = [say!("coach-estimated"), words::lucky_nights(review)];
    rows.push(SheetRow::note(sentences(notes)));
    rows
}

/// The two moves and the cost, and then `position`: how things stood.
fn verdict(mistake: &Mistake, position: Phrase) -> Vec<SheetRow> {
    let played = say!("coach-played", what = words::played(mistake));
    let better = say!("coach-better", what = words::better(mistake));
    vec![
        SheetRow::Note(played, Ink::Loss.into()),
        SheetRow::Note(better, Ink::Gain.bold()),
        SheetRow::Note(words::cost(mistake), Ink::Gold.into()),
        SheetRow::note(position),
    ]
}

/// In words alone.
fn details(mistake: &Mistake) -> Vec<SheetRow> {
    let mut rows = verdict(mistake, words::position(mistake));
    rows.insert(rows.len() - 1, SheetRow::Gap);
    rows.insert(0, SheetRow::heading(words::heading(mistake)));
    rows
}

/// A mistake with its pieces drawn, or between rounds, with its two means.
struct Illustrated<'a> {
    mistake: &'a Mistake,
    look: &'a Look,
    verdict: SheetTable,
}

impl<'a> Illustrated<'a> {
    /// `None` if there is no room for a picture.
    fn new(mistake: &'a Mistake, look: &'a Look, area: Rect) -> Option<Self> {
        let rows = verdict(mistake, words::beside_picture(mistake));
        let verdict = SheetTable::new(&rows, look, area.width);
        let height = 1 + Position::LEAST.height + verdict.height();
        let fits = area.width >= Position::LEAST.width && area.height >= height;
        fits.then_some(Self {
            mistake,
            look,
            verdict,
        })
    }
}

impl Widget for Illustrated<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let spare = area.height - 1 - self.verdict.height();
        let gap = u16::from(spare > Position::LEAST.height);
        let picture = (spare - gap).min(TALLEST_POSITION);
        let heights = [Length(1), Length(picture), Length(gap), Fill(1)];
        let [heading, position, _, verdict] = Layout::vertical(heights).areas(area);
        let Self { mistake, look, .. } = self;
        Words::new(look, &words::heading(mistake), Ink::Accent.bold()).render(heading, buf);
        match Position::new(mistake, look) {
            Some(pieces) => pieces.render(position, buf),
            None => Means { mistake, look }.render(position, buf),
        }
        self.verdict.render(verdict, buf);
    }
}

impl CoachPage {
    fn mistake<'a>(&self, review: &'a Review) -> Option<&'a Mistake> {
        review.mistakes.get(self.tab.checked_sub(1)?)
    }

    fn illustrated<'a>(
        &self,
        review: &'a Review,
        look: &'a Look,
        area: Rect,
    ) -> Option<Illustrated<'a>> {
        Illustrated::new(self.mistake(review)?, look, area)
    }

    fn table(&self, review: &Review, look: &Look, area: Rect) -> SheetTable {
        let rows = self
            .mistake(review)
            .map_or_else(|| overview(review), details);
        SheetTable::new(&rows, look, area.width.saturating_sub(Scroll::BAR))
    }
}

fn render_progress(Progress { done, all }: Progress, look: &Look, area: Rect, buf: &mut Buffer) {
    let [words, bar] = Layout::vertical([1, 1]).areas(middle(area, 32, 2));
    let nights = say!("coach-thinking", part = done, whole = all);
    Words::centered(look, &nights, Ink::Text).render(words, buf);
    let share = done as f64 / all.max(1) as f64;
    let progress = ProgressBar {
        done: Level(share, Ink::Gain),
        within_reach: Level(share, Ink::Gain),
    };
    progress.render(bar, buf);
}

impl Controls<World> for CoachPage {
    type Message = Message;

    fn keys(&self, world: &World) -> Keys<Message> {
        let Some(review) = review(world) else {
            return Keys::new();
        };
        let tabs = 1 + review.mistakes.len();
        let mut keys = match self.mistake(review) {
            Some(mistake) => {
                let take_over = Message::TakeOver(mistake.moves_before);
                Keys::new().on(Key::Enter, say!("hint-take-over"), take_over)
            }
            None => Keys::new().also(Key::Enter, Message::Open(1 % tabs)),
        };
        for tab in 1..tabs {
            keys = keys.also(Key::digit(tab), Message::Open(tab));
        }
        let [_, body] = TabBar::split(Popup::inner(SIZE, world));
        let rows = match self.illustrated(review, &world.look, body) {
            Some(_) => body.height,
            None => self.table(review, &world.look, body).height(),
        };
        keys.with(TabBar::keys(self.tab, tabs), Message::Open)
            .with(self.scroll.keys(rows.into(), body), Message::Scroll)
    }

    fn update(&mut self, message: Message, _: &World) -> Command {
        match message {
            Message::Open(tab) => {
                *self = Self {
                    tab,
                    ..Self::default()
                }
            }
            Message::Scroll(scroll) => self.scroll = scroll,
            Message::TakeOver(moves) => return Command::Practise(moves),
        }
        Command::None
    }
}

impl Page for CoachPage {
    fn title(&self, _: &World) -> Phrase {
        say!("ending-coach")
    }

    fn size(&self, _: &World) -> Option<Size> {
        Some(SIZE)
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![
            words::scope(),
            say!("help-practice", key = Hotkey::Review),
        ])
    }

    fn render(&self, world: &World, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &world.look;
        let Some(coaching) = &world.coaching else {
            return;
        };
        let Some(review) = &coaching.review else {
            return render_progress(coaching.progress, look, area, buf);
        };
        let [bar, body] = TabBar::split(area);
        let numbers = (1..=review.mistakes.len()).map(|it| Phrase::verbatim(it.to_string()));
        let names = [say!("coach-whole-run")].into_iter().chain(numbers);
        TabBar::new(names, self.tab, look).render(bar, buf, clicks);
        if let Some(illustrated) = self.illustrated(review, look, body) {
            return illustrated.render(body, buf);
        }
        let table = self.table(review, look, body);
        ScrollView::new(table.height(), table, self.scroll).render(body, buf);
    }
}
