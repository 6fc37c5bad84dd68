//! Tells a held key from a quick finger, by rhythm: a keyboard pauses once and then repeats fast.
//!
//! The first repeat looks just like a second press. Only what follows it, or does not, shows which
//! it was.

use std::time::Duration;

use crate::app::Arrival;
use crate::ui::keys::Key;

/// No finger presses one key twice within this time.
const TOO_QUICK: Duration = Duration::from_millis(45);
/// Keyboards repeat at least this often. The slowest by default are the Mac's and the Linux
/// console's, at about 90 ms.
const SLOWEST_REPEAT: Duration = Duration::from_millis(110);
/// Keyboards begin to repeat after a pause within these bounds. Defaults are from 250 to 660 ms.
const SHORTEST_PAUSE: Duration = Duration::from_millis(150);
const LONGEST_PAUSE: Duration = Duration::from_millis(1_100);
/// After such a pause, this many in quick succession are repeats. Fewer are a double tap.
const REPEATS: u8 = 3;
/// If no pause was seen, as when a link has stalled, [`SPRINT`] keys at this pace are repeats.
const SPRINT_PACE: Duration = Duration::from_millis(95);
const SPRINT: u8 = 8;
/// A release sooner than this is not a finger's: over SSH, each character is given one at once.
const SHORTEST_PRESS: Duration = Duration::from_millis(15);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Rhythm {
    /// The Enter that started the game in the shell, which may be down still.
    Launched,
    /// Presses, the last `sprint` of them at [`SPRINT_PACE`].
    Tapped {
        sprint: u8,
    },
    /// A pause, and then `count` in quick succession.
    InDoubt {
        count: u8,
    },
    /// A press, and another at once.
    Doubled,
    Held,
}

const ONE_TAP: Rhythm = Rhythm::Tapped { sprint: 0 };

impl Rhythm {
    /// What it becomes when the key comes again after `gap`.
    fn after(self, gap: Duration) -> Self {
        let is_quick = gap <= SLOWEST_REPEAT;
        match self {
            _ if gap > LONGEST_PAUSE => ONE_TAP,
            Self::Launched => Self::InDoubt { count: 1 },
            Self::Tapped { .. } if gap <= TOO_QUICK => Self::Doubled,
            _ if gap <= TOO_QUICK => Self::Held,
            Self::Doubled | Self::Held if is_quick => Self::Held,
            Self::InDoubt { count } if is_quick && count + 1 == REPEATS => Self::Held,
            Self::InDoubt { count } if is_quick => Self::InDoubt { count: count + 1 },
            Self::Tapped { sprint: SPRINT } if gap <= SPRINT_PACE => Self::Held,
            Self::Tapped { sprint } if gap <= SPRINT_PACE => Self::Tapped { sprint: sprint + 1 },
            Self::Tapped { .. } if gap < SHORTEST_PAUSE => ONE_TAP,
            Self::Tapped { .. } | Self::InDoubt { .. } | Self::Doubled | Self::Held => {
                Self::InDoubt { count: 1 }
            }
        }
    }
}

#[derive(Debug, Clone, Copy)]
struct Press {
    key: Key,
    at: Duration,
    rhythm: Rhythm,
}

/// Only the last key matters: pressing another stops a keyboard repeating.
#[derive(Debug, Default)]
pub struct RepeatDetector {
    last: Option<Press>,
}

impl RepeatDetector {
    pub fn at_launch() -> Self {
        Self {
            last: Some(Press {
                key: Key::Enter,
                at: Duration::ZERO,
                rhythm: Rhythm::Launched,
            }),
        }
    }

    /// Whether `key`, coming at `at`, has come lately enough to have been down ever since.
    pub fn could_be_down(&self, key: Key, at: Duration) -> bool {
        self.last_of(key)
            .is_some_and(|last| at <= last.at + LONGEST_PAUSE)
    }

    fn last_of(&self, key: Key) -> Option<Press> {
        self.last.filter(|last| last.key == key.on_keyboard())
    }

    pub fn press(&mut self, key: Key, at: Duration) -> Arrival {
        let rhythm = self.last_of(key).map_or(ONE_TAP, |last| {
            last.rhythm.after(at.saturating_sub(last.at))
        });
        self.last = Some(Press {
            key: key.on_keyboard(),
            at,
            rhythm,
        });
        match rhythm {
            Rhythm::Launched | Rhythm::Tapped { .. } => Arrival::Pressed,
            Rhythm::InDoubt { .. } => Arrival::MaybeHeld,
            Rhythm::Doubled => Arrival::Unsure,
            Rhythm::Held => Arrival::Held,
        }
    }

    /// Whether `key`, coming at `at`, could be the next repeat of the last key.
    pub fn could_repeat(&self, key: Key, at: Duration) -> bool {
        self.last_of(key)
            .is_some_and(|last| at <= last.at + SLOWEST_REPEAT)
    }

    /// Whether a release of `key`, reported at `at`, shows that a finger has left the last key.
    pub fn is_let_go(&self, key: Key, at: Duration) -> bool {
        self.last_of(key)
            .is_some_and(|last| at >= last.at + SHORTEST_PRESS)
    }

    /// When the presses in doubt will have proved to be presses, if no more come.
    pub fn deadline(&self) -> Option<Duration> {
        let last = self.last?;
        matches!(last.rhythm, Rhythm::InDoubt { .. }).then_some(last.at + SLOWEST_REPEAT)
    }

    /// Takes the presses in doubt for presses. False if there were none.
    pub fn resolve_doubt(&mut self) -> bool {
        let in_doubt = self.deadline().is_some();
        if in_doubt && let Some(last) = &mut self.last {
            last.rhythm = ONE_TAP;
        }
        in_doubt
    }
}
