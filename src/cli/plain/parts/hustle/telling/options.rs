//! What a move would come to, before it is made.

use super::{pieces, scoring, sheets};
use crate::cli::plain::parts::hustle::spelling;
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::action::{HustleAction, Purchase, RoundPlay};
use crate::rules::modes::hustle::state::{Item, ROWS, Stage};
use crate::rules::modes::hustle::{Choice, HustleView, Venue, nudged_balls};
use crate::rules::{Nudges, Percent, Refusal};
use crate::text::hustle::content;
use crate::text::{Phrase, say};

/// The choices that have figures, with those. Where none has any, all of them.
pub fn list(view: &HustleView, out: &mut ReplyWriter) {
    let choices = worth_hearing(view.choices());
    let mut bare = Vec::new();
    for choice in &choices {
        let line = spelling::line(choice.action, view, out.lang());
        match figures(choice, view, out) {
            Some(does) => out.say(say!("plain-named", name = line, does = does)),
            None => bare.push(line),
        }
    }
    if bare.len() == choices.len() {
        out.say(say!("plain-hustle-options", lines = bare.join("; ")));
    }
}

/// Without the plays that are worth no more than a cooler one. The coolest come first.
fn worth_hearing(mut choices: Vec<Choice>) -> Vec<Choice> {
    let mut best = f64::NEG_INFINITY;
    choices.retain(|choice| {
        let Some(play) = choice.appraisal else {
            return true;
        };
        let worth = play.pays.0 as f64 * play.win_chance;
        let is_better = worth > best;
        best = best.max(worth);
        is_better
    });
    choices
}

fn figures(choice: &Choice, view: &HustleView, out: &ReplyWriter) -> Option<Phrase> {
    match choice.action {
        HustleAction::Posts(posts) => {
            let chance = view.post_odds(posts)?.between;
            Some(say!("plain-hustle-between-chance", chance = chance))
        }
        HustleAction::Draw(nudges) => draw(view, nudges, out).ok(),
        _ => Some(scoring::outcome(&choice.appraisal?, view)),
    }
}

/// `action` must be legal.
pub fn trial(
    view: &HustleView,
    action: HustleAction,
    out: &mut ReplyWriter,
) -> Result<(), Refusal> {
    match action {
        HustleAction::Score(round_play) => play(view, round_play, out)?,
        HustleAction::Draw(nudges) => out.say(draw(view, nudges, out)?),
        HustleAction::Buy(wanted) | HustleAction::Pick(wanted) => purchase(view, wanted, out)?,
        _ => return Err(Refusal::NotHere),
    }
    let is_blackjack = view.night().is_some_and(|it| it.venue == Venue::Blackjack);
    out.say(if is_blackjack {
        say!("plain-hustle-confirm-stand")
    } else {
        say!("plain-hustle-confirm")
    });
    Ok(())
}

fn play(view: &HustleView, play: RoundPlay, out: &mut ReplyWriter) -> Result<(), Refusal> {
    let (night, _) = view.round()?;
    let preview = view.preview(play)?;
    let lying = preview.lying.iter().map(|placed| placed.piece);
    let shown = match night.venue {
        Venue::Poker => {
            let played = play.picks.iter().map(|index| preview.lying[index].piece);
            pieces(played, view, out)
        }
        Venue::Slots => {
            let window: Vec<_> = lying.collect();
            let rows = window.chunks(window.len() / ROWS);
            let rows = rows.map(|row| pieces(row.iter().copied(), view, out));
            rows.collect::<Vec<_>>().join("; ")
        }
        Venue::Chinchiro | Venue::Wolnam | Venue::Blackjack => pieces(lying, view, out),
    };
    out.say(say!("plain-hustle-would-lie", pieces = shown));
    scoring::firings(&preview, view, out);
    out.say(scoring::outcome(&preview.appraisal, view));
    if preview.appraisal.nudges > 0 {
        out.say(say!("plain-hustle-unnudged", amount = preview.unnudged));
    }
    if preview.appraisal.risk > Percent::ZERO {
        out.say(say!(
            "plain-hustle-stakes",
            tips = preview.appraisal.tips,
            lost = view.lost_if_caught(view.purse),
            lost_tips = night.tips
        ));
    }
    if let Some(progress) = night.job.filter(|_| preview.counts_for_job) {
        let times = view.content.jobs[progress.id].times;
        out.say(say!("plain-hustle-counts", times = times));
    }
    Ok(())
}

fn draw(view: &HustleView, nudges: Nudges, out: &ReplyWriter) -> Result<Phrase, Refusal> {
    let Stage::Draw(balls) = view.stage else {
        return Err(Refusal::NotHere);
    };
    let balls = nudged_balls(balls, nudges)?;
    Ok(matches(&balls, &view.matches(balls), out))
}

/// The balls, and how many of them each ticket has.
pub(super) fn matches(balls: &[u8], matches: &[u8], out: &ReplyWriter) -> Phrase {
    let list = |all: &[u8]| out.list(all.iter().map(|it| Phrase::verbatim(it.to_string())));
    say!(
        "plain-hustle-matches",
        balls = list(balls),
        matches = list(matches)
    )
}

/// For doctoring, how the odds would change.
fn purchase(view: &HustleView, purchase: Purchase, out: &mut ReplyWriter) -> Result<(), Refusal> {
    let item = view.on_offer().get(purchase.offer).copied().flatten();
    let item = item.ok_or(Refusal::NotHere)?;
    let described = content::item(item, &view.content);
    out.say(super::about(say!("plain-named"), described));
    if let (Item::Doctoring(doctoring), Some(target)) = (item, purchase.target) {
        let kit = &view.build.kit;
        let doctored = kit.doctored(doctoring, target, &view.content.numbers)?;
        let odds = sheets::odds(view, kit, target.set, out);
        out.say(say!("plain-hustle-odds-now", odds = odds));
        out.say(say!(
            "plain-hustle-doctored",
            target = content::target(target)
        ));
        sheets::set(view, &doctored, target.set, out);
    }
    Ok(())
}
