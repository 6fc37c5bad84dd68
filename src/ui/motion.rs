//! Things that change with time. Time only ever arrives in a tick, so a frame is a function of
//! state alone.

use std::time::Duration;

use crate::rules::{Settlement, Won};

/// Ticking by this finishes anything.
pub const FOREVER: Duration = Duration::from_secs(3600);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Timer {
    pub elapsed: Duration,
    pub length: Duration,
}

impl Timer {
    pub fn new(length: Duration) -> Self {
        Self {
            elapsed: Duration::ZERO,
            length,
        }
    }

    /// Returns the time left over after it ran out.
    pub fn tick(&mut self, passed: Duration) -> Duration {
        let used = passed.min(self.length - self.elapsed);
        self.elapsed += used;
        passed - used
    }

    pub fn is_done(self) -> bool {
        self.elapsed >= self.length
    }

    /// From 0 to 1.
    pub fn progress(self) -> f32 {
        if self.is_done() {
            1.0
        } else {
            self.elapsed.div_duration_f32(self.length)
        }
    }

    /// Which frame it is, at `per_second` frames a second. Large pictures move at less than the
    /// tick rate, so that they stay smooth over a slow link.
    pub fn frame(self, per_second: u32) -> u32 {
        (self.elapsed * per_second).as_secs() as u32
    }

    /// The timer as it stood when that frame began.
    pub fn stepped(self, per_second: u32) -> Self {
        let elapsed = Duration::from_secs(self.frame(per_second).into()) / per_second;
        if self.is_done() {
            self
        } else {
            Self { elapsed, ..self }
        }
    }
}

/// Fast at first, then slowing to a stop.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// A number that looks random but is the same every time, for art. It draws nothing from the run.
pub fn scatter(one: u32, other: u32) -> u32 {
    let mixed = one.wrapping_mul(0x9e37_79b1) ^ other.wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    mixed ^ (mixed >> 13)
}

/// An amount that counts up or down to its new value, for longer the larger the change.
#[derive(Debug, Clone, Copy)]
pub struct Counter {
    from: Won,
    to: Won,
    pub timer: Timer,
}

impl Counter {
    pub fn at(amount: Won) -> Self {
        Self {
            from: amount,
            to: amount,
            timer: Timer::default(),
        }
    }

    pub fn count_to(&mut self, to: Won) {
        let change = (to - self.to).0.unsigned_abs();
        let digits = change.checked_ilog10().map_or(0, |log| log + 1);
        self.from = self.to;
        self.to = to;
        self.timer = Timer::new(Duration::from_millis(12) * digits.pow(2).min(100));
    }

    pub fn value(self) -> Won {
        let behind = f64::from(1.0 - ease_out(self.timer.stepped(30).progress()));
        self.to - Won(((self.to - self.from).0 as f64 * behind) as i64)
    }
}

/// How a round should feel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thrill {
    /// A loss of several stakes.
    Sting,
    Loss,
    Win,
    Big,
    Jackpot,
}

/// The afterglow of a round.
#[derive(Debug, Clone, Copy)]
pub struct Glow {
    pub thrill: Thrill,
    pub net: Won,
    pub timer: Timer,
}

impl Glow {
    pub fn after(settlement: &Settlement) -> Option<Self> {
        Self::new(settlement.net, settlement.stake)
    }

    /// In proportion to how many stakes were won or lost.
    pub fn new(net: Won, stake: Won) -> Option<Self> {
        let (thrill, milliseconds) = match net.0 / stake.0.max(1) {
            _ if net == Won::ZERO => return None,
            ..=-3 => (Thrill::Sting, 400),
            _ if net < Won::ZERO => (Thrill::Loss, 300),
            -2..8 => (Thrill::Win, 600),
            8..45 => (Thrill::Big, 1400),
            45.. => (Thrill::Jackpot, 3000),
        };
        Some(Self {
            thrill,
            net,
            timer: Timer::new(Duration::from_millis(milliseconds)),
        })
    }
}
