//! How often each of the cast's wordings is printed.

use super::typist::line_for;
use crate::cli::lines::InputLine;
use crate::cli::plain::hustle_command;
use crate::cli::plain::session::Session;
use crate::rules::{Action, Mode, Run, Table};
use crate::text::Lang;
use crate::text::story::testing::{Hearings, UsualRun};

fn typed(action: &Action, run: &Run) -> InputLine {
    InputLine::Text(match (action, run.seen().hustle()) {
        (Action::Hustle(action), Some(view)) => hustle_command(*action, view, Lang::En),
        _ => line_for(action, run, Lang::En),
    })
}

/// The replies to a run's moves, when it is taken up afresh after every `sitting` of them.
fn replies(usual: &UsualRun, sitting: usize) -> Vec<String> {
    let mut replies = Vec::new();
    let mut run = usual.opening.clone();
    for actions in usual.actions.chunks(sitting) {
        let so_far = &usual.actions[..run.played() as usize];
        let mut session = Session::new(run.clone(), None, Vec::new(), Lang::En).after(so_far);
        for action in actions {
            let reply = session.answer(&typed(action, &run)).unwrap();
            assert_eq!(reply.error, None, "{}", reply.message);
            replies.push(reply.message);
            run.apply(action).unwrap();
        }
    }
    replies
}

#[test]
fn no_wording_is_printed_more_than_three_times_in_a_usual_run() {
    for usual in UsualRun::all() {
        let replies = replies(usual, 97);
        let lines = replies.iter().flat_map(|reply| reply.lines());
        Hearings::of(lines).assert_none_is_worn_out(&usual.name);
    }
}

#[test]
fn a_run_reads_the_same_when_it_is_taken_up_afresh_for_every_command() {
    for mode in [Mode::Classic, Mode::Free(Table::Duel)] {
        let usual = UsualRun::by_routine(mode, 2);
        assert_eq!(replies(&usual, 1), replies(&usual, usize::MAX));
    }
}
