//! The two games, and their exact odds.

use std::sync::OnceLock;

use super::faces::{Face, Faces, RollReading, RolledLine};
use crate::rules::chance::Chance;
use crate::rules::odds::{PayCase, PayTable};
use crate::rules::tables::{chinchiro, slots};
use crate::rules::{Settlement, ShownPieces, Table, Won};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RolledGame {
    Chinchiro,
    Slots,
}

impl RolledGame {
    pub fn at(table: Table) -> Option<Self> {
        match table {
            Table::Chinchiro => Some(Self::Chinchiro),
            Table::Slots => Some(Self::Slots),
            Table::Wolnam | Table::Blackjack | Table::Duel | Table::Poker | Table::Marble => None,
        }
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
        match self {
            Self::Chinchiro => chinchiro::read(faces),
            Self::Slots => slots::read(faces),
        }
    }

    pub fn has_face(self, face: Face) -> bool {
        (1..=self.sides()).contains(&face.0)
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
        PayTable::tally(self.readings().iter().map(|each| PayCase {
            line: each.reading.line,
            ways: each.rolls,
            net: each.reading.net(stake),
        }))
    }

    /// Each different reading, counted once and then remembered.
    fn readings(self) -> &'static [CountedReading] {
        static READINGS: [OnceLock<Vec<CountedReading>>; 2] = [const { OnceLock::new() }; _];
        READINGS[self as usize].get_or_init(|| self.count_readings())
    }

    fn count_readings(self) -> Vec<CountedReading> {
        let mut counted: Vec<CountedReading> = Vec::new();
        for faces in self.rolls() {
            let reading = self.read(faces);
            match counted.iter_mut().find(|each| each.reading == reading) {
                Some(known) => known.rolls += 1,
                None => counted.push(CountedReading { reading, rolls: 1 }),
            }
        }
        counted
    }

    /// With fair faces.
    pub fn roll(self, chance: &mut Chance) -> Faces {
        std::array::from_fn(|_| Face(1 + chance.below(self.sides().into()) as u8))
    }

    /// A round that landed on `faces`, by the table's own pay table.
    pub fn settlement(self, faces: Faces, stake: Won) -> Settlement {
        Settlement {
            table: self.table(),
            stake,
            net: self.read(faces).net(stake),
            shown: ShownPieces::Faces(faces),
            forecast: self.pay_table(stake).forecast(),
        }
    }
}

struct CountedReading {
    reading: RollReading,
    /// How many rolls give it.
    rolls: u64,
}

/// The most that a round at `table` can lose. Only dice and reels can lose more than the stake.
pub fn worst_loss(table: Table, stake: Won) -> Won {
    match RolledGame::at(table) {
        Some(game) => -game.worst().net(stake),
        None => stake,
    }
}
