//! The odds beside the blackjack table.

use crate::rules::Won;
use crate::rules::tables::blackjack::odds::{DealerEnd, PlayMean};
use crate::rules::tables::blackjack::{BEST, BlackjackVariant, BlackjackView, Verdict, odds};
use crate::text::figures::percent;
use crate::text::names;
use crate::ui::prelude::*;

/// What each result pays, and what the round is worth.
pub fn before_deal(game: BlackjackVariant, stake: Won, scene: &Scene) -> Sheet {
    let seen = &scene.seen;
    let mut rows = Vec::new();
    for verdict in [Verdict::Natural, Verdict::Win, Verdict::Push, Verdict::Lose] {
        if game == BlackjackVariant::Casino || verdict != Verdict::Natural {
            let label = Phrase::of("blackjack-row", verdict.name());
            let net = seen.in_force.net_of_verdict(game, verdict, stake);
            rows.push(SheetRow::new(label, Value::Net(net)));
        }
    }
    if !seen.has_house_rules {
        let mean = odds::forecast(game, stake, seen.purse.cash - stake).mean;
        rows.push(SheetRow::average(mean));
        rows.push(SheetRow::note(say!("blackjack-at-best")));
    }
    let title = say!("odds-title");
    Sheet { title, rows }
}

/// The chances that bear on the hand and, with the coach, the mean net of each move and the
/// chance of each of the dealer's totals.
pub fn in_hand(round: &BlackjackView, scene: &Scene) -> Sheet {
    let mut title = say!("blackjack-odds");
    let mut rows = Vec::new();
    if scene.settings.coach {
        title = say!("coach-title");
        let advice = scene.blackjack_advice();
        rows.extend(
            advice
                .moves
                .iter()
                .map(|&PlayMean { play, mean }| SheetRow::Figure {
                    label: names::blackjack_play(play),
                    value: Value::Net(odds::in_won(mean, round.stake)),
                    chance: None,
                    marked: advice.best() == Some(play),
                }),
        );
    }
    let mut add = |label, chance| {
        let value = Value::Words(Phrase::verbatim(percent(chance)));
        rows.push(SheetRow::new(label, value));
    };
    let chances = round.chances();
    if chances.dealer_natural > 0.0 {
        add(say!("blackjack-dealer-natural"), chances.dealer_natural);
    }
    if let Some(chance) = chances.bust {
        add(say!("blackjack-bust-chance"), chance);
    }
    for DealerEnd { points, chance } in chances.dealer_ends {
        if points > BEST {
            add(say!("blackjack-dealer-busts"), chance);
        } else if scene.settings.coach {
            add(say!("blackjack-dealer-ends", points = points), chance);
        }
    }
    Sheet { title, rows }
}
