//! What chinchiro and the slots share: three faces come up, and a pay table reads them.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Table, chinchiro, slots};
use crate::rules::chance::Stream;
use crate::rules::money::Multiple;
use crate::rules::odds::PayTable;
use crate::rules::turn::Turn;
use crate::rules::{Settlement, ShownPieces, Won};

/// The number that a die or a reel shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Face(pub u8);

/// Left to right, as they landed.
pub type Faces = [Face; 3];

/// Lowest first. Every pay table sorts hundreds, and this does it without a branch.
pub fn sorted([first, second, third]: Faces) -> Faces {
    let (low, high) = (first.min(second), first.max(second));
    [low.min(third), low.max(third).min(high), high.max(third)]
}

/// Whether they are three numbers in a row, in any order.
pub fn is_run(faces: Faces) -> bool {
    let [low, middle, high] = sorted(faces);
    low.0 + 1 == middle.0 && middle.0 + 1 == high.0
}

/// A line of either pay table, best first.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RolledLine {
    Pinzoro,
    Jackpot,
    Triple,
    Shigoro,
    /// Three faces in a row. Only the campaign has it, and only while a rule pays for it.
    Run,
    Pair,
    Nothing,
}

/// How a pay table reads three faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RollReading {
    pub line: RolledLine,
    /// The face that repeats, or else the highest.
    pub face: Face,
    pub multiple: Multiple,
}

impl RollReading {
    /// The stake is taken first; then `multiple × stake` is added.
    pub fn net(self, stake: Won) -> Won {
        stake.times(self.multiple) - stake
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RolledGame {
    Chinchiro,
    Slots,
}

impl RolledGame {
    pub fn at(table: Table) -> Option<Self> {
        [Self::Chinchiro, Self::Slots]
            .into_iter()
            .find(|game| game.table() == table)
    }

    pub fn table(self) -> Table {
        match self {
            Self::Chinchiro => Table::Chinchiro,
            Self::Slots => Table::Slots,
        }
    }

    /// The highest face. The lowest is 1.
    pub fn sides(self) -> u8 {
        match self {
            Self::Chinchiro => 6,
            Self::Slots => 7,
        }
    }

    pub fn read(self, faces: Faces) -> RollReading {
        let [low, middle, high] = sorted(faces).map(|face| face.0);
        let (line, multiple) = match self {
            Self::Chinchiro => chinchiro::read(low, middle, high),
            Self::Slots => slots::read(low, middle, high),
        };
        RollReading {
            line,
            face: Face(if line == RolledLine::Pair {
                middle
            } else {
                high
            }),
            multiple,
        }
    }

    /// The reading that pays least.
    pub fn worst(self) -> RollReading {
        self.read([1, 2, self.sides()].map(Face))
    }

    /// Every way that the three faces can land.
    pub fn rolls(self) -> impl Iterator<Item = Faces> {
        let faces = move || (1..self.sides() + 1).map(Face);
        faces().flat_map(move |first| {
            faces().flat_map(move |second| faces().map(move |third| [first, second, third]))
        })
    }

    pub fn pay_table(self, stake: Won) -> PayTable<RolledLine> {
        PayTable::tally(
            self.readings()
                .iter()
                .map(|&(reading, ways)| (reading.line, ways, reading.net(stake))),
        )
    }

    /// Each different reading, and how many rolls give it.
    fn readings(self) -> &'static [(RollReading, u64)] {
        static READINGS: [OnceLock<Vec<(RollReading, u64)>>; 2] = [const { OnceLock::new() }; _];
        READINGS[self as usize].get_or_init(|| {
            let mut all: Vec<RollReading> = self.rolls().map(|faces| self.read(faces)).collect();
            let mut counted = Vec::new();
            while let Some(&first) = all.first() {
                counted.push((
                    first,
                    all.extract_if(.., |reading| *reading == first).count() as u64,
                ));
            }
            counted
        })
    }

    /// Plays and settles one round with fair faces.
    pub(in crate::rules) fn play(self, turn: &mut Turn, stake: Won) {
        let table = self.table();
        let faces = {
            let mut chance = turn.chance(Stream::Table(table));
            [(); 3].map(|()| Face(1 + chance.below(self.sides().into()) as u8))
        };
        let (net, forecast) = (
            self.read(faces).net(stake),
            self.pay_table(stake).forecast(),
        );
        turn.purse.stake(stake);
        turn.settle(Settlement {
            table,
            stake,
            net,
            shown: ShownPieces::Faces(faces),
            forecast,
        });
    }
}
