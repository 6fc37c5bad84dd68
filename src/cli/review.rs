//! `lastwon review`: the decisions of a Hustle that cost most, and how much of it was luck.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Context, Failure, plain, progress};
use crate::coach::hustle::{Certainty, Mistake, Review, review, words};
use crate::text::{Lang, Phrase, say, typed};

#[derive(clap::Args)]
pub struct ReviewArgs {
    #[arg(value_name = "ID|PATH")]
    recording: PathBuf,
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &ReviewArgs, context: &Context) -> Result<(), Failure> {
    let recording = context.checked_recording(&args.recording)?;
    let bar = progress::bar(0);
    let review = review(&recording.opening(), &recording.actions, |progress| {
        bar.set_length(progress.all as u64);
        bar.set_position(progress.done as u64);
    });
    bar.finish_and_clear();
    let review = review.ok_or(Failure::Failed(say!("coach-hustle-only")))?;
    let text = if args.json {
        as_json(&review, context.lang).to_string()
    } else {
        let run = typed::clean_os(&args.recording);
        let said = |lines: Vec<Phrase>| Vec::from_iter(lines.into_iter().map(|it| context.say(it)));
        let paragraphs = paragraphs(&review, &run).into_iter();
        Vec::from_iter(paragraphs.map(|lines| said(lines).join("\n"))).join("\n\n")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// `run` is the id or the path that was given.
fn paragraphs(review: &Review, run: &str) -> Vec<Vec<Phrase>> {
    let mut paragraphs = vec![vec![words::summary(review), words::tally(review)]];
    if review.mistakes.is_empty() {
        paragraphs.push(vec![say!("coach-no-mistakes")]);
    }
    for (mistake, number) in review.mistakes.iter().zip(1_u8..) {
        paragraphs.push(vec![
            words::numbered(mistake, number),
            words::position(mistake),
            say!("coach-played", what = words::played(mistake)),
            say!("coach-better", what = words::better(mistake)),
            words::cost(mistake),
            say!(
                "coach-try-again",
                run = run,
                number = mistake.moves_before + 1
            ),
        ]);
    }
    paragraphs.push(vec![words::scope()]);
    paragraphs
}

fn as_json(review: &Review, lang: Lang) -> Value {
    let total = review.total();
    json!({
        "decisions": Vec::from_iter(review.mistakes.iter().map(|it| decision(it, lang))),
        "judged": review.judged,
        "sound": review.best,
        "nights": review.nights.len(),
        "lucky_nights": review.lucky_nights(),
        "brought_home": total.brought_home,
        "expected": total.expected,
        "tricks": total.tricks,
        "mistakes": total.mistakes,
        "passed_up": total.traded,
        "luck": total.luck(),
        "summary": lang.say(&words::summary(review)),
    })
}

fn decision(mistake: &Mistake, lang: Lang) -> Value {
    let view = &mistake.view;
    let way = |action, words: Phrase, mean| {
        let command = plain::hustle_command(action, view, lang);
        json!({ "command": command, "description": lang.say(&words), "mean": mean })
    };
    json!({
        "move": mistake.moves_before + 1,
        "day": view.day,
        "table": view.night().map(|night| night.venue),
        "round": view.night().map(|night| night.rounds_played + 1),
        "position": lang.say(&words::position(mistake)),
        "played": way(mistake.played, words::played(mistake), mistake.played_mean),
        "better": way(mistake.better, words::better(mistake), mistake.better_mean),
        "cost": mistake.cost,
        "share": mistake.share,
        "exact": mistake.certainty == Certainty::Exact,
    })
}
