//! What is being said: the queue of speeches, the typewriter and the paging.
//! [`DialogueBox`](super::panels::DialogueBox) draws it.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Size;

use super::art::picture::Picture;
use super::look::{Look, wrap};
use super::motion::{FOREVER, Timer};
use crate::text::story::Speech;

const LETTER: Duration = Duration::from_millis(25);
/// How long a picture takes to play out.
const PICTURE: Duration = Duration::from_millis(1600);
const LOG_LENGTH: usize = 300;
/// A count of bytes typed that is past the end of any speech.
const ALL: usize = usize::MAX;

/// What decides where pages break. It changes with the window and the settings.
#[derive(Debug, Clone)]
pub struct Paging {
    pub look: Look,
    pub room: Size,
    /// Whether the speaker's name goes in front of the words, for want of a border to put it in.
    pub is_named: bool,
}

/// The part of a speech that is in the box. Its numbers are offsets into `text`.
#[derive(Debug, Default)]
pub struct SpeechPage {
    /// The whole speech, after the speaker's name if that is shown.
    pub text: String,
    pub lines: Vec<Range<usize>>,
    pub name_end: usize,
    pub typed_end: usize,
    next_page: Option<usize>,
}

impl SpeechPage {
    fn end(&self) -> usize {
        self.lines.last().map_or(0, |line| line.end)
    }

    pub fn is_typed(&self) -> bool {
        self.typed_end >= self.end()
    }
}

#[derive(Debug)]
pub struct Dialogue {
    paging: Paging,
    /// What stands in the box while nothing is being said.
    pub silence: Option<Speech>,
    /// The speech in the box, then those to come.
    queue: VecDeque<Speech>,
    /// A place on the page being read, and how far typing has got. Both are offsets into the
    /// speech, so a new window size loses nothing.
    bookmark: usize,
    typed: usize,
    /// Time that has passed and is too short for another letter.
    spare: Duration,
    /// Whether Enter and Esc belong to the dialogue until it has been read.
    holds_keys: bool,
    pub picture_timer: Timer,
    log: VecDeque<Speech>,
}

impl Dialogue {
    /// `said` is what the log begins with, oldest first.
    pub fn new(said: Vec<Speech>, paging: Paging) -> Self {
        let mut log = VecDeque::from(said);
        log.drain(..log.len().saturating_sub(LOG_LENGTH));
        Self {
            paging,
            silence: None,
            queue: VecDeque::new(),
            bookmark: 0,
            typed: ALL,
            spare: Duration::ZERO,
            holds_keys: false,
            picture_timer: Timer::default(),
            log,
        }
    }

    /// In another language, the speech in the box starts again.
    pub fn set_paging(&mut self, paging: Paging) {
        if paging.look.lang != self.paging.look.lang {
            self.rewind();
        }
        self.paging = paging;
    }

    /// Queues a speech behind those still unread.
    pub fn tell(&mut self, speech: Speech) {
        if !self.holds_keys {
            self.clear();
        }
        self.queue.push_back(speech);
        if self.queue.len() == 1 {
            self.rewind();
        }
        self.holds_keys = true;
    }

    /// Replaces what is being said with a remark. It is not typed out, so no key is needed to
    /// finish it.
    pub fn remark(&mut self, speech: Speech) {
        self.clear();
        self.tell(speech);
        self.skip();
    }

    pub fn clear(&mut self) {
        self.move_to_log(self.queue.len());
    }

    fn move_to_log(&mut self, count: usize) {
        self.log.extend(self.queue.drain(..count));
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
        self.rewind();
    }

    fn rewind(&mut self) {
        self.bookmark = 0;
        self.typed = if self.queue.is_empty() { ALL } else { 0 };
        self.picture_timer = Timer::new(PICTURE);
    }

    /// The speech in the box.
    pub fn current(&self) -> Option<&Speech> {
        self.queue.front()
    }

    /// That, or else the silence.
    pub fn shown(&self) -> Option<&Speech> {
        self.current().or(self.silence.as_ref())
    }

    /// What was said before that, newest first.
    pub fn log(&self) -> impl Iterator<Item = &Speech> {
        self.log.iter().rev()
    }

    /// The picture that goes with the speech in the box, and takes the stage while it lasts.
    pub fn picture(&self) -> Option<Picture> {
        self.unread().next().and_then(Picture::illustrating)
    }

    /// The pictures of the speech in the box and of those to come.
    pub fn pictures(&self) -> impl Iterator<Item = Picture> {
        self.unread().filter_map(Picture::illustrating)
    }

    /// Whether a story with pictures is being told, or is next. Play waits for it.
    pub fn is_story(&self) -> bool {
        self.pictures().next().is_some()
    }

    fn unread(&self) -> impl Iterator<Item = &Speech> {
        self.queue.iter().take_while(|_| self.holds_keys)
    }

    pub fn page(&self) -> SpeechPage {
        let Some(speech) = self.shown() else {
            return SpeechPage::default();
        };
        let Paging {
            look,
            room,
            is_named,
        } = &self.paging;
        let mut text = match speech.speaker.name() {
            Some(name) if *is_named => look.words(&name) + ": ",
            _ => String::new(),
        };
        let name_end = text.len();
        text += &look.words(&speech.phrase);

        let lines = wrap(&text, room.width);
        let rows = usize::from(room.height.max(1));
        let marked = lines
            .iter()
            .rposition(|line| line.start <= name_end + self.bookmark);
        let first = match marked {
            Some(line) if self.bookmark > 0 => line / rows * rows,
            _ => 0,
        };
        let typed_end = name_end.saturating_add(self.typed).min(text.len());
        let typed_end = (0..=typed_end).rfind(|at| text.is_char_boundary(*at));
        SpeechPage {
            next_page: lines.get(first + rows).map(|line| line.start),
            lines: lines.into_iter().skip(first).take(rows).collect(),
            typed_end: typed_end.unwrap_or(0),
            name_end,
            text,
        }
    }

    /// Whether there is a page after this one.
    pub fn has_more(&self) -> bool {
        let runs_over = self.current().is_some() && self.page().next_page.is_some();
        self.queue.len() > 1 || self.picture().is_some() || runs_over
    }

    fn is_typing(&self) -> bool {
        self.typed != ALL && !self.page().is_typed()
    }

    /// Whether Enter and Esc are the dialogue's now.
    pub fn is_reading(&self) -> bool {
        self.holds_keys && (self.is_typing() || self.has_more())
    }

    pub fn is_moving(&self) -> bool {
        self.is_typing() || (self.picture().is_some() && !self.picture_timer.is_done())
    }

    pub fn tick(&mut self, passed: Duration) {
        self.picture_timer.tick(passed);
        if self.typed == ALL || passed.is_zero() {
            return;
        }
        let page = self.page();
        let due = self.spare + passed;
        let letters = (due.as_micros() / LETTER.as_micros()) as u32;
        self.spare = due - LETTER * letters;
        if let Some(untyped) = page.text.get(page.typed_end..page.end()) {
            let letters = untyped.chars().take(letters as usize);
            self.typed =
                page.typed_end - page.name_end + letters.map(char::len_utf8).sum::<usize>();
        }
    }

    /// Finishes the page, or turns it if it is finished.
    pub fn advance(&mut self) {
        let page = self.page();
        if !page.is_typed() {
            return self.tick(FOREVER);
        }
        if let Some(next_page) = page.next_page {
            self.bookmark = next_page.saturating_sub(page.name_end).max(1);
        } else if self.queue.len() > 1 {
            self.move_to_log(1);
        } else {
            self.holds_keys = false;
            return;
        }
        self.typed = if self.holds_keys { self.bookmark } else { ALL };
    }

    /// Skips to the last speech, and leaves it in the box, whole.
    pub fn skip(&mut self) {
        if self.queue.len() > 1 {
            self.move_to_log(self.queue.len() - 1);
        }
        self.release_keys();
    }

    /// Stops holding up keys, because the player has moved on to something else.
    pub fn release_keys(&mut self) {
        self.holds_keys = false;
        self.typed = ALL;
    }
}
