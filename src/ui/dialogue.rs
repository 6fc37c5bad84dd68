//! What is being said: the queue of speeches, the typewriter and the paging. `panels/dialogue.rs`
//! draws it.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use super::art::picture::Picture;
use super::draw::{Look, Size, wrap};
use super::motion::Timer;
use crate::rules::Seed;
use crate::text::story::{Speaker, Speech, WordingPicker};

const LETTER: Duration = Duration::from_millis(25);
/// How long a picture takes to play out.
const CUT: Duration = Duration::from_millis(1600);
const LOG_LINES: usize = 300;

/// What decides where pages break.
#[derive(Debug, Clone, Copy)]
pub struct Format<'a> {
    pub look: &'a Look,
    pub room: Size,
    /// Whether the speaker's name goes in front of the words, for want of a border to put it in.
    pub named: bool,
}

/// The part of a speech that is in the box.
#[derive(Debug, Default)]
pub struct Leaf {
    pub text: String,
    pub lines: Vec<Range<usize>>,
    /// How much of `text` is the speaker's name.
    pub name: usize,
    /// How much of `text` has been typed.
    pub typed: usize,
    /// Where the next page starts.
    next: Option<usize>,
}

impl Leaf {
    fn end(&self) -> usize {
        self.lines.last().map_or(0, |line| line.end)
    }

    pub fn is_typed(&self) -> bool {
        self.typed >= self.end()
    }
}

#[derive(Debug, Default)]
pub struct Dialogue {
    wordings: WordingPicker,
    /// The speech in the box, then those to come.
    queue: VecDeque<Speech>,
    /// A place on the page being read, and how far typing has got. Both are offsets into the text,
    /// so a new window size loses nothing.
    bookmark: usize,
    typed: usize,
    spare: Duration,
    /// Whether Enter and Esc belong to the dialogue until it has been read.
    insists: bool,
    pub cut: Timer,
    log: VecDeque<Speech>,
}

impl Dialogue {
    /// For a run that has had `moves` moves. `said` is what the log begins with, oldest first.
    pub fn new(seed: Seed, moves: u64, said: Vec<Speech>) -> Self {
        let (mut wordings, forgotten) = (
            WordingPicker::new(seed.0),
            said.len().saturating_sub(LOG_LINES),
        );
        let mut log: VecDeque<Speech> = said
            .into_iter()
            .map(|speech| wordings.pick(speech))
            .collect();
        log.drain(..forgotten);
        // Or each return to the run would open on the same greeting.
        wordings.salt(seed.0.wrapping_add(moves));
        Self {
            wordings,
            log,
            ..Self::default()
        }
    }

    /// Queues a speech behind those still unread.
    pub fn tell(&mut self, speech: Speech) {
        if !self.insists {
            self.clear();
        }
        self.queue.push_back(self.wordings.pick(speech));
        self.insists = true;
    }

    /// Replaces what is being said with a remark. It is not typed out, so no key is needed to
    /// finish it.
    pub fn remark(&mut self, speech: Speech) {
        self.clear();
        self.tell(speech);
        self.skip();
    }

    pub fn clear(&mut self) {
        self.pass(self.queue.len());
    }

    /// Moves speeches from the front of the queue to the log.
    fn pass(&mut self, count: usize) {
        self.log.extend(self.queue.drain(..count));
        self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
        self.rewind();
    }

    /// What has been said, newest first, perhaps with what is being said. Never what is still to
    /// come.
    pub fn log(&self, with_current: bool) -> impl Iterator<Item = &Speech> {
        self.queue
            .front()
            .filter(|_| with_current)
            .into_iter()
            .chain(self.log.iter().rev())
    }

    /// Starts the speech in the box again, as it must when its language changes.
    pub fn rewind(&mut self) {
        (self.bookmark, self.typed, self.cut) = (0, 0, Timer::new(CUT));
    }

    pub fn speaker(&self) -> Option<Speaker> {
        self.queue.front().map(|speech| speech.speaker)
    }

    /// The picture that goes with the speech in the box, and takes the stage while it lasts.
    pub fn picture(&self) -> Option<Picture> {
        self.queue
            .front()
            .filter(|_| self.insists)
            .and_then(Picture::illustrating)
    }

    /// Whether a story with pictures is being told, or is next. Play waits for it.
    pub fn is_story(&self) -> bool {
        self.pictures().next().is_some()
    }

    /// Whether a speech with that picture is being told, or is still to come.
    pub fn awaits(&self, picture: Picture) -> bool {
        self.pictures().any(|coming| coming == picture)
    }

    fn pictures(&self) -> impl Iterator<Item = Picture> {
        self.queue
            .iter()
            .filter(|_| self.insists)
            .filter_map(Picture::illustrating)
    }

    pub fn leaf(&self, format: Format) -> Leaf {
        let Some(speech) = self.queue.front() else {
            return Leaf::default();
        };
        let name = speech.speaker.name().filter(|_| format.named);
        let mut text = name.map_or_else(String::new, |name| format.look.words(&name) + ": ");
        let name = text.len();
        text += &format.look.words(&speech.phrase);
        let all = wrap(&text, format.room.width);
        let rows = usize::from(format.room.height.max(1));
        let first = all
            .iter()
            .rposition(|line| line.start <= name + self.bookmark)
            .unwrap_or(0)
            / rows
            * rows;
        let first = if self.bookmark == 0 { 0 } else { first };
        let next = all.get(first + rows).map(|line| line.start);
        let typed = (0..=name.saturating_add(self.typed).min(text.len()))
            .rfind(|at| text.is_char_boundary(*at))
            .unwrap_or(0);
        Leaf {
            lines: all.into_iter().skip(first).take(rows).collect(),
            text,
            name,
            typed,
            next,
        }
    }

    /// Whether there is a page after this one.
    pub fn has_more(&self, leaf: &Leaf) -> bool {
        leaf.next.is_some() || self.queue.len() > 1 || self.picture().is_some()
    }

    /// Whether Enter and Esc are the dialogue's now.
    pub fn is_reading(&self, format: Format) -> bool {
        self.insists && {
            let leaf = self.leaf(format);
            !leaf.is_typed() || self.has_more(&leaf)
        }
    }

    /// Whether it is known, without laying the speech out, that there is nothing left to type.
    fn is_whole(&self) -> bool {
        self.typed == usize::MAX
    }

    pub fn is_moving(&self, format: Format) -> bool {
        !(self.is_whole() || self.leaf(format).is_typed())
            || (self.picture().is_some() && !self.cut.is_done())
    }

    pub fn tick(&mut self, passed: Duration, format: Format) {
        self.cut.tick(passed);
        if self.is_whole() {
            return;
        }
        let leaf = self.leaf(format);
        let due = self.spare + passed;
        let letters = (due.as_micros() / LETTER.as_micros()) as u32;
        self.spare = due - LETTER * letters;
        if let Some(untyped) = leaf.text.get(leaf.typed..leaf.end()) {
            let bytes: usize = untyped
                .chars()
                .take(letters as usize)
                .map(char::len_utf8)
                .sum();
            self.typed = leaf.typed + bytes - leaf.name;
        }
    }

    /// Finishes the page, or turns it if it is finished.
    pub fn advance(&mut self, format: Format) {
        let leaf = self.leaf(format);
        if !leaf.is_typed() {
            self.tick(super::motion::FOREVER, format);
        } else if let Some(next) = leaf.next {
            self.bookmark = next.saturating_sub(leaf.name).max(1);
            self.typed = if self.insists {
                self.bookmark
            } else {
                usize::MAX
            };
        } else if self.queue.len() > 1 {
            self.pass(1);
            self.typed = if self.insists { 0 } else { usize::MAX };
        } else {
            self.insists = false;
        }
    }

    /// Skips to the last speech, and leaves it in the box, whole.
    pub fn skip(&mut self) {
        if self.queue.len() > 1 {
            self.pass(self.queue.len() - 1);
        }
        self.typed = usize::MAX;
        self.insists = false;
    }

    /// Stops holding up keys, because the player has moved on to something else.
    pub fn relent(&mut self) {
        (self.insists, self.typed) = (false, usize::MAX);
    }
}
