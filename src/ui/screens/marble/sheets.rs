//! What is read beside the stage: the terms, the ladder of rivals, and the state of the race.

use super::race::Race;
use super::token::{SIDES, symbol};
use crate::rules::seen::Prizes;
use crate::rules::tables::marble::{LAPS, REPEATS, SQUARES};
use crate::ui::prelude::*;

fn rival_name(rival: usize) -> Phrase {
    say!("marble-challenger-name").wording(rival)
}

/// What the next match, or the open one, is played for.
pub fn terms(prizes: &Prizes) -> Option<Vec<SheetRow>> {
    let rival = prizes.chosen?;
    let prize = prizes.wins.get(rival)?;
    let rivals = prizes.wins.len();
    let heading = say!("marble-challenger", number = rival + 1, rivals = rivals);
    Some(vec![
        SheetRow::heading(heading.with("name", rival_name(rival))),
        SheetRow::note(say!("marble-terms-moves", moves = prize.goal)),
        SheetRow::new(say!("marble-terms-win"), Value::Net(prize.net)),
        SheetRow::new(say!("marble-terms-lose"), Value::Net(prizes.loss)),
    ])
}

/// Each rival's prize, with the next rival marked.
pub fn ladder(prizes: &Prizes) -> Sheet {
    let mut rows = Vec::new();
    for (rival, prize) in prizes.wins.iter().enumerate() {
        let row = SheetRow::new(rival_name(rival), Value::Net(prize.net));
        rows.push(row.marked_if(prizes.chosen == Some(rival)));
    }
    rows.extend([SheetRow::Gap, SheetRow::note(say!("marble-ladder-note"))]);
    Sheet::new(say!("marble-ladder"), rows)
}

/// Any terms, and then how far each side has to go.
pub fn standings(race: &Race, prizes: Option<&Prizes>) -> Sheet {
    let mut rows = prizes.and_then(terms).unwrap_or_default();
    for side in SIDES {
        let token = Phrase::verbatim(symbol(side));
        let name = say!("ability-sentences", first = token, second = race.name(side));
        let squares = (LAPS * SQUARES).saturating_sub(race.view.position.token(side).progress());
        let to_go = say!("marble-to-go", squares = squares);
        rows.push(SheetRow::new(name, Value::Words(to_go)));
        if let Some(steps) = race.last_steps[side.index()] {
            rows.push(SheetRow::note(say!("marble-last-move", steps = steps)));
        }
    }
    if race.view.times > 1 {
        let warning = say!("marble-repeated", times = race.view.times, most = REPEATS);
        rows.push(SheetRow::Note(warning, Ink::Warn.into()));
    }
    Sheet::new(say!("marble-race"), rows)
}
