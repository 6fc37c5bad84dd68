//! How things stand.

use super::{about, night, wares};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::action::HustleVerb;
use crate::rules::lottery::TicketNumbers;
use crate::rules::modes::hustle::content::{Id, Incident};
use crate::rules::modes::hustle::state::{Item, Puzzle, Showdown, Stage};
use crate::rules::modes::hustle::{HustleView, Venue};
use crate::rules::scoring::Setting;
use crate::rules::tables::marble;
use crate::rules::{Day, Percent, Won};
use crate::text::abilities::sentences;
use crate::text::hustle::{content, help, starts};
use crate::text::{Phrase, names, say};

/// After every move.
pub fn state(view: &HustleView, out: &mut ReplyWriter) {
    if let Some(tonight) = view.night() {
        night::state(view, tonight, out);
        if tonight.tabletop.is_none() {
            due(view, out);
        }
        return;
    }
    out.say(day(view));
    if view.prize().is_some() {
        return wares::offers(view, out);
    }
    match view.stage {
        Stage::Draw(balls) => draw(view, balls, out),
        Stage::Incident(id) => incident(view, id, out),
        Stage::Puzzle(position) => puzzle(position, out),
        Stage::Street => street(view, out),
        Stage::Shop(_) => wares::shelf(view, out),
        Stage::Night(_) => {}
    }
}

/// What `status` adds: whatever the state has just left out.
pub fn details(view: &HustleView, out: &mut ReplyWriter) {
    let is_in_street = view.stage == Stage::Street && view.prize().is_none();
    if view.night().is_some() {
        out.say(day(view));
    }
    if !is_in_street {
        if view.night().is_none() || view.tabletop().is_some() {
            due(view, out);
        }
        if !view.is_collected() {
            showdown(view, out);
        }
        let heat = |venue: &Venue| {
            let table = names::table(venue.table());
            say!(
                "plain-hustle-heat-at",
                table = table,
                heat = view.heat[*venue]
            )
        };
        let heats = out.list(view.venues().iter().map(heat));
        out.say(say!("plain-hustle-heats", heats = heats));
    }
    let charms = view.build.charms.iter().map(|held| Item::Charm(held.id));
    let tricks = view.build.tricks.iter().copied().map(Item::Trick);
    let name = |item| content::item(item, &view.content).name;
    let held = out.list(charms.chain(tricks).map(name));
    if !held.is_empty() {
        out.say(say!("plain-hustle-holding", items = held));
    }
    if !matches!(view.stage, Stage::Draw(_)) {
        tickets(view, out);
    }
    out.say(say!(
        "plain-hustle-start",
        background = starts::background(view.start.background, &view.content).name,
        tier = view.start.tier_number(),
        edition = view.start.edition.get()
    ));
    if let Some(id) = view.start.challenge {
        out.say(about(
            say!("plain-named"),
            starts::challenge(id, &view.content),
        ));
    }
    out.say_all(starts::packs(&view.content));
}

fn day(view: &HustleView) -> Phrase {
    let phrase = if view.is_endless() {
        say!("plain-hustle-endless-day")
    } else {
        say!("plain-hustle-day", last = Day::LAST)
    };
    phrase
        .with("day", view.day)
        .with("weekday", names::weekday(view.day.weekday()))
        .with("cash", view.purse.cash)
        .with("tips", view.tips)
}

fn due(view: &HustleView, out: &mut ReplyWriter) {
    let due = view.next_due();
    let phrase = if due.short > Won::ZERO {
        say!("plain-hustle-due-short", short = due.short)
    } else {
        say!("plain-hustle-due")
    };
    out.say(phrase.with("day", due.day).with("amount", due.amount));
}

fn showdown(view: &HustleView, out: &mut ReplyWriter) {
    match view.stretch.showdown {
        Showdown::Boss { boss, venue } => {
            let phrase = say!(
                "plain-hustle-boss",
                day = view.stretch.last_day(),
                table = names::table(venue.table()),
                target = view.target(view.purse).unwrap_or_default()
            );
            out.say(about(phrase, content::boss(boss, &view.content)));
        }
        Showdown::Baek { .. } => out.say(say!(
            "plain-hustle-baek",
            amount = view.owed_to_baek().unwrap_or_default(),
            tables = view.tables_left_with_baek(),
            limit = view.table_limit()
        )),
    }
}

fn street(view: &HustleView, out: &mut ReplyWriter) {
    due(view, out);
    showdown(view, out);
    if let Some(short) = view.short_of_the_book() {
        let may_pay_up = view.may(HustleVerb::Skip);
        out.say(say!("plain-hustle-book", amount = short));
        out.say_all(may_pay_up.then(|| say!("plain-hustle-may-pay-up")));
    }
    for venue in Venue::ALL {
        if view.check_seat(venue).is_ok() {
            out.say(seat(view, venue));
        }
    }
    if view.may(HustleVerb::Raise) {
        out.say(help::raise(say!("plain-hustle-may-raise"), view));
    }
    if view.start.is_first_run && view.day == Day::FIRST.plus(1) {
        out.say(say!("plain-hustle-lesson-heat"));
    }
}

fn seat(view: &HustleView, venue: Venue) -> Phrase {
    let book = view.rulebook_at(view.purse, venue);
    let mut facts = vec![say!(
        "plain-hustle-seat",
        table = names::table(venue.table()),
        heat = view.heat[venue]
    )];
    let record = view.record(venue);
    facts.extend(record.map(|record| say!("hustle-record-here", record = record)));
    let pay = book.percent(Setting::StalePay);
    if view.is_stale(venue) && pay < Percent::WHOLE {
        facts.push(say!("plain-hustle-stale", pay = pay));
    }
    if let Some(job) = view.jobs[venue] {
        let job = content::job(job, &view.content);
        facts.push(about(say!("plain-hustle-job"), job));
    }
    if let Showdown::Baek { twists, .. } = view.stretch.showdown {
        let twist = content::boss(twists[venue], &view.content);
        facts.push(say!("plain-hustle-last-twist", does = twist.does));
    }
    sentences(facts)
}

fn tickets(view: &HustleView, out: &mut ReplyWriter) {
    for ticket in &view.tickets {
        let numbers = names::numbers(*ticket);
        out.say(say!("plain-hustle-ticket", numbers = numbers));
    }
}

fn draw(view: &HustleView, balls: TicketNumbers, out: &mut ReplyWriter) {
    tickets(view, out);
    out.say(say!(
        "plain-hustle-balls",
        numbers = names::numbers(balls),
        nudges = view.book().get(Setting::LotteryNudges)
    ));
}

fn incident(view: &HustleView, id: Id<Incident>, out: &mut ReplyWriter) {
    let incident = &view.content.incidents[id];
    out.say(say!(
        "plain-named",
        name = content::incident_name(incident),
        does = content::incident_text(incident)
    ));
    for (index, answer) in incident.choices.iter().enumerate() {
        out.say(say!(
            "plain-choice",
            number = index + 1,
            label = content::answer_name(incident, answer),
            outcome = content::answer_outcome(answer)
        ));
    }
}

fn puzzle(puzzle: Puzzle, out: &mut ReplyWriter) {
    let position = puzzle.position;
    for (side, who) in [
        (position.turn, say!("plain-marble-you")),
        (position.turn.other(), say!("plain-hustle-bomi")),
    ] {
        let marble::Token { laps, square } = position.token(side);
        let token = say!("plain-marble-token", square = square, laps = laps);
        out.say(token.with("who", who));
    }
    out.say(say!("plain-hustle-puzzle", moves = puzzle.moves_left));
}

pub fn puzzle_rules() -> Phrase {
    let [least, .., most] = marble::STEPS;
    say!(
        "plain-hustle-rules-puzzle",
        least = least,
        most = most,
        squares = marble::SQUARES,
        laps = marble::LAPS
    )
}
