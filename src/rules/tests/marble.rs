use super::{Monkey, Turns};
use crate::rules::tables::marble::solution::{PositionValue, Solution};
use crate::rules::tables::marble::{self, MarblePosition, Match, MatchOutcome, Side, Token};
use crate::rules::{Action, Ending, Event, Mode, Opponent, Refusal, Run, Seed, Setup, Table};

fn against(opponent: Opponent, seed: u64) -> Run {
    Run::new(Setup {
        opponent,
        ..Setup::new(Mode::Free(Table::Marble), Seed(seed))
    })
}

#[test]
fn the_solution_has_its_known_counts() {
    let solution = Solution::solve();
    let count = |test: fn(PositionValue) -> bool| {
        MarblePosition::all()
            .filter(|position| test(solution.value(*position)))
            .count()
    };
    let wins = count(|value| matches!(value, PositionValue::Win(_)));
    let losses = count(|value| matches!(value, PositionValue::Loss(_)));
    assert_eq!(
        (wins, losses, count(|value| value == PositionValue::Draw)),
        (315, 216, 45)
    );
    assert_eq!(
        solution.value(MarblePosition::default()),
        PositionValue::Draw
    );
}

#[test]
fn every_move_that_master_would_make_keeps_all_that_the_position_is_worth() {
    let solution = Solution::get();
    for position in MarblePosition::all() {
        let moves = Opponent::Master.favourites(position);
        assert!(
            !moves.is_empty()
                && moves
                    .iter()
                    .all(|landing| solution.of_move(landing) == solution.value(position))
        );
    }
}

#[test]
fn a_forced_win_takes_exactly_its_depth_against_the_best_defence() {
    for position in MarblePosition::all() {
        let Some(depth) = Solution::get().moves_to_win(position) else {
            continue;
        };
        let mut turns = Turns::new(0);
        let mut game = Match::new(position, Opponent::Master);
        for left in (0..depth).rev() {
            let steps = Opponent::Master.favourites(game.view().position)[0].steps;
            let outcome = turns.turn(|turn| game.play(turn, steps)).0.unwrap();
            assert_eq!(
                outcome,
                (left == 0).then_some(MatchOutcome::Won(Side::First))
            );
        }
    }
}

#[test]
fn the_rivals_rise_in_strength_and_master_never_loses() {
    let wins = [Opponent::Easy, Opponent::Normal, Opponent::Master].map(|opponent| {
        let endings = (0..400).map(|seed| {
            let mut run = against(opponent, seed);
            let mut monkey = Monkey::new(seed);
            while let Some(action) = monkey.legal(&run) {
                run.apply(&action).unwrap();
            }
            run.ending()
        });
        endings
            .filter(|ending| *ending == Some(Ending::Won))
            .count()
    });
    assert!(wins[0] > wins[1] && wins[2] == 0, "{wins:?}");
    let solution = Solution::get();
    let blunders = |position| {
        Opponent::Normal
            .favourites(position)
            .iter()
            .any(|landing| matches!(solution.of_move(landing), PositionValue::Loss(_)))
    };
    assert!(
        MarblePosition::all()
            .any(|position| solution.value(position) == PositionValue::Draw && blunders(position))
    );
}

#[test]
fn a_move_tells_each_hop_its_lap_and_its_capture() {
    use marble::MarbleEvent::*;
    let players = [Token { laps: 0, square: 7 }, Token { laps: 2, square: 1 }];
    let mut game = Match::new(
        MarblePosition {
            turn: Side::First,
            players,
        },
        Opponent::Human,
    );
    let side = Side::First;
    let (_, events) = Turns::new(0).turn(|turn| game.play(turn, 2));
    let told = [
        Moved { side, steps: 2 },
        Hopped { side, square: 0 },
        Lapped { side, laps: 1 },
        Hopped { side, square: 1 },
        Captured {
            side: Side::Second,
            from: 1,
        },
    ];
    assert_eq!(events, told.map(Event::Marble));
    assert_eq!(
        game.view().position.players,
        [Token { laps: 1, square: 1 }, Token { laps: 2, square: 0 }]
    );
}

#[test]
fn the_third_time_of_a_position_is_a_draw() {
    let mut run = against(Opponent::Human, 0);
    assert_eq!(
        [0, 4].map(|steps| run.apply(&Action::Move(steps)).err()),
        [Some(Refusal::BadSteps); 2]
    );
    // Each takes the other on square 1, so the position after the first move comes again with the
    // third and fifth.
    let endings = [(); 5].map(|()| run.apply(&Action::Move(1)).ok().and(run.ending()));
    assert_eq!(endings, [None, None, None, None, Some(Ending::Drawn)]);
}
