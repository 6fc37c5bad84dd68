//! The odds beside the blackjack table, and the coach who says what each move is worth.

use crate::rules::Won;
use crate::rules::tables::blackjack::{
    BEST, BlackjackEvent, BlackjackPlay, BlackjackVariant, BlackjackView, Verdict, odds,
};
use crate::text::figures::percent;
use crate::text::{Arg, Phrase, names, say};
use crate::ui::Scene;
use crate::ui::draw::Ink;
use crate::ui::widgets::{Nudger, Sheet, SheetRow, Value};

/// Remembers what the player's moves have cost since they sat down.
#[derive(Debug, Default)]
pub struct Coach {
    /// The round's last wrong move, or else its last move: the best there was, and what missing it
    /// cost.
    review: Option<(BlackjackPlay, Won)>,
    slips: Won,
}

impl Coach {
    pub fn follow(&mut self, event: BlackjackEvent) {
        match event {
            BlackjackEvent::Opened { .. } => self.review = None,
            BlackjackEvent::Played { best, cost, .. }
                if cost > Won::ZERO || self.slip().is_none() =>
            {
                self.review = Some((best, cost));
                self.slips += cost;
            }
            _ => {}
        }
    }

    /// What this round's last wrong move cost, in few words.
    pub fn slip(&self) -> Option<Phrase> {
        let (best, cost) = self.review.filter(|(_, cost)| *cost > Won::ZERO)?;
        Some(say!(
            "coach-wrong-short",
            best = names::blackjack_play(best),
            cost = cost
        ))
    }

    /// What goes under the odds.
    pub fn rows(&self, coached: bool) -> Vec<SheetRow> {
        if !coached {
            return vec![SheetRow::note(say!("coach-off"))];
        }
        let review = self
            .review
            .map(|(best, cost)| match (names::blackjack_play(best), cost) {
                (play, Won::ZERO) => {
                    SheetRow::Note(say!("coach-right", play = play), Ink::Gain.into())
                }
                (best, cost) => SheetRow::Note(
                    say!("coach-wrong", best = best, cost = cost),
                    Ink::Warn.into(),
                ),
            });
        let slips = (self.slips > Won::ZERO)
            .then(|| SheetRow::new(say!("coach-slips"), Value::Net(-self.slips)));
        review.into_iter().chain(slips).collect()
    }
}

/// Whether moves are reviewed afterwards. The table's own review knows nothing of streaks and
/// charms.
pub fn reviews(scene: &Scene) -> bool {
    scene.settings.coach && !scene.seen.has_house_rules
}

/// What the hand is worth with the card as it is now, in wordings from the longest to the shortest.
pub fn worth(scene: &Scene, nudger: Nudger) -> Vec<Phrase> {
    nudger
        .odds(scene)
        .map(|odds| say!("blackjack-worth", net = odds.mean))
        .into_iter()
        .collect()
}

/// The best move now, in wordings from the longest to the shortest.
pub fn advice(round: &BlackjackView, scene: &Scene) -> Vec<Phrase> {
    let advice = scene.seen.advise(round);
    let Some((best, mean)) = advice.best().zip(advice.best_mean()) else {
        return Vec::new();
    };
    let (play, mean) = (
        names::blackjack_play(best),
        Arg::Net(odds::in_won(mean, round.stake)),
    );
    vec![
        say!("coach-advice", play = play.clone(), mean = mean),
        say!("coach-advice-short", play = play),
    ]
}

/// Between rounds: what each result pays, and what the round is worth.
pub fn stake_sheet(game: BlackjackVariant, stake: Won, scene: &Scene) -> Sheet {
    let seen = &scene.seen;
    let net = |verdict| seen.in_force.net_of_verdict(game, verdict, stake);
    let verdicts = [Verdict::Natural, Verdict::Win, Verdict::Push, Verdict::Lose];
    let paid = verdicts
        .into_iter()
        .filter(|verdict| game == BlackjackVariant::Casino || *verdict != Verdict::Natural);
    let rows = paid.map(|verdict| {
        SheetRow::new(
            Phrase::of("blackjack-row", verdict.name()),
            Value::Net(net(verdict)),
        )
    });
    let mut rows: Vec<SheetRow> = rows.collect();
    if !seen.has_house_rules {
        let forecast = odds::forecast(game, stake, seen.purse.cash - stake);
        rows.push(SheetRow::new(
            say!("blackjack-row-mean"),
            Value::Net(forecast.mean),
        ));
    }
    Sheet {
        title: say!("odds-title"),
        rows,
    }
}

/// In a hand: the chances that bear on it and, with the coach, the mean net of each move.
pub fn hand_sheet(round: &BlackjackView, scene: &Scene) -> Sheet {
    let coached = scene.settings.coach;
    let chance =
        |label, share| SheetRow::new(label, Value::Words(Phrase::verbatim(percent(share))));
    let mut rows = Vec::new();
    if coached {
        let advice = scene.seen.advise(round);
        rows.extend(advice.moves.iter().map(|&(play, mean)| SheetRow::Figure {
            label: names::blackjack_play(play),
            value: Value::Net(odds::in_won(mean, round.stake)),
            chance: None,
            marked: advice.best() == Some(play),
        }));
    }
    let chances = round.chances();
    if chances.dealer_natural > 0.0 {
        rows.push(chance(
            say!("blackjack-dealer-natural"),
            chances.dealer_natural,
        ));
    }
    rows.extend(
        chances
            .bust
            .map(|share| chance(say!("blackjack-bust-chance"), share)),
    );
    for (points, share) in chances.dealer_ends {
        if points > BEST {
            rows.push(chance(say!("blackjack-dealer-busts"), share));
        } else if !coached {
            rows.push(chance(
                say!("blackjack-dealer-ends", points = points),
                share,
            ));
        }
    }
    Sheet {
        title: if coached {
            say!("coach-title")
        } else {
            say!("blackjack-odds")
        },
        rows,
    }
}
