//! What a move would come to, before it is made.

use super::{pieces, scoring, sheets};
use crate::cli::plain::parts::hustle::spelling;
use crate::cli::plain::script::Script;
use crate::rules::action::{HustleAction, Purchase, RoundPlay};
use crate::rules::modes::hustle::state::{Item, ROWS, Stage};
use crate::rules::modes::hustle::{Choice, HustleView, Venue, nudged_balls};
use crate::rules::{Nudges, Percent, Refusal};
use crate::text::hustle::content;
use crate::text::{Phrase, say};

/// The choices that have figures, with those. Where none has any, all of them.
pub fn list(view: &HustleView, script: &mut Script) {
    let choices = worth_hearing(view.choices());
    let mut bare = Vec::new();
    for choice in &choices {
        let line = spelling::line(choice.action, view, script.lang());
        match figures(choice, view, script) {
            Some(does) => script.say(say!("plain-named", name = line, does = does)),
            None => bare.push(line),
        }
    }
    if bare.len() == choices.len() {
        script.say(say!("plain-hustle-options", lines = bare.join("; ")));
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

fn figures(choice: &Choice, view: &HustleView, script: &Script) -> Option<Phrase> {
    match choice.action {
        HustleAction::Posts(posts) => {
            let chance = view.post_odds(posts)?.between;
            Some(say!("plain-hustle-between-chance", chance = chance))
        }
        HustleAction::Draw(nudges) => draw(view, nudges, script).ok(),
        _ => Some(scoring::outcome(&choice.appraisal?, view)),
    }
}

/// `action` must be legal.
pub fn trial(view: &HustleView, action: HustleAction, script: &mut Script) -> Result<(), Refusal> {
    match action {
        HustleAction::Score(round_play) => play(view, round_play, script)?,
        HustleAction::Draw(nudges) => script.say(draw(view, nudges, script)?),
        HustleAction::Buy(wanted) | HustleAction::Pick(wanted) => purchase(view, wanted, script)?,
        _ => return Err(Refusal::NotHere),
    }
    let is_blackjack = view.night().is_some_and(|it| it.venue == Venue::Blackjack);
    script.say(if is_blackjack {
        say!("plain-hustle-confirm-stand")
    } else {
        say!("plain-hustle-confirm")
    });
    Ok(())
}

fn play(view: &HustleView, play: RoundPlay, script: &mut Script) -> Result<(), Refusal> {
    let (night, _) = view.round()?;
    let preview = view.preview(play)?;
    let lying = preview.lying.iter().map(|placed| placed.piece);
    let shown = match night.venue {
        Venue::Poker => {
            let played = play.picks.iter().map(|index| preview.lying[index].piece);
            pieces(played, view, script)
        }
        Venue::Slots => {
            let window: Vec<_> = lying.collect();
            let rows = window.chunks(window.len() / ROWS);
            let rows = rows.map(|row| pieces(row.iter().copied(), view, script));
            rows.collect::<Vec<_>>().join("; ")
        }
        Venue::Chinchiro | Venue::Wolnam | Venue::Blackjack => pieces(lying, view, script),
    };
    script.say(say!("plain-hustle-would-lie", pieces = shown));
    scoring::firings(&preview, view, script);
    script.say(scoring::outcome(&preview.appraisal, view));
    if preview.appraisal.nudges > 0 {
        script.say(say!("plain-hustle-unnudged", amount = preview.unnudged));
    }
    if preview.appraisal.risk > Percent::ZERO {
        script.say(say!(
            "plain-hustle-stakes",
            tips = preview.appraisal.tips,
            lost = view.lost_if_caught(view.purse),
            lost_tips = night.tips
        ));
    }
    if let Some(progress) = night.job.filter(|_| preview.counts_for_job) {
        let times = view.content.jobs[progress.id].times;
        script.say(say!("plain-hustle-counts", times = times));
    }
    Ok(())
}

fn draw(view: &HustleView, nudges: Nudges, script: &Script) -> Result<Phrase, Refusal> {
    let Stage::Draw(balls) = view.stage else {
        return Err(Refusal::NotHere);
    };
    let balls = nudged_balls(balls, nudges)?;
    Ok(matches(&balls, &view.matches(balls), script))
}

/// The balls, and how many of them each ticket has.
pub(super) fn matches(balls: &[u8], matches: &[u8], script: &Script) -> Phrase {
    let list = |all: &[u8]| script.list(all.iter().map(|it| Phrase::verbatim(it.to_string())));
    say!(
        "plain-hustle-matches",
        balls = list(balls),
        matches = list(matches)
    )
}

/// For doctoring, how the odds would change.
fn purchase(view: &HustleView, purchase: Purchase, script: &mut Script) -> Result<(), Refusal> {
    let item = view.on_offer().get(purchase.offer).copied().flatten();
    let item = item.ok_or(Refusal::NotHere)?;
    let described = content::item(item, &view.content);
    script.say(super::about(say!("plain-named"), described));
    if let (Item::Doctoring(doctoring), Some(target)) = (item, purchase.target) {
        let kit = &view.build.kit;
        let doctored = kit.doctored(doctoring, target, &view.content.numbers)?;
        let odds = sheets::odds(view, kit, target.set, script);
        script.say(say!("plain-hustle-odds-now", odds = odds));
        script.say(say!(
            "plain-hustle-doctored",
            target = content::target(target)
        ));
        sheets::set(view, &doctored, target.set, script);
    }
    Ok(())
}
