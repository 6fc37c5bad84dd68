//! Classic's words: the rules that its opening tells.

use super::figures::most_stakes_lost;
use super::mode_text::ModeText;
use super::say;
use super::terms::{Clause, Topic};
use crate::rules::Day;
use crate::rules::modes::classic::CEILING;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::town::OPENING_DEBT;

pub struct ClassicText;

impl ModeText for ClassicText {
    fn terms(&self) -> Vec<Clause> {
        vec![
            Clause {
                topic: Topic::Debt,
                rule: say!("terms-debt", debt = OPENING_DEBT, day = Day::LAST).spoken(),
                detail: say!("terms-debt-detail"),
            },
            Clause {
                topic: Topic::Games,
                rule: say!("terms-games"),
                detail: say!("terms-games-detail"),
            },
            Clause {
                topic: Topic::Losses,
                rule: say!("terms-losses"),
                detail: say!(
                    "terms-losses-detail",
                    dice = most_stakes_lost(RolledGame::Chinchiro),
                    slots = most_stakes_lost(RolledGame::Slots)
                ),
            },
            Clause {
                topic: Topic::Loans,
                rule: say!("terms-loans", ceiling = CEILING).spoken(),
                detail: say!("terms-loans-detail"),
            },
        ]
    }
}
