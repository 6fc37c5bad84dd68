//! How things stand.

use super::{about, night, wares};
use crate::cli::plain::script::Script;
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
pub fn state(view: &HustleView, script: &mut Script) {
    if let Some(tonight) = view.night() {
        night::state(view, tonight, script);
        if tonight.tabletop.is_none() {
            due(view, script);
        }
        return;
    }
    script.say(day(view));
    if view.prize().is_some() {
        return wares::offers(view, script);
    }
    match view.stage {
        Stage::Draw(balls) => draw(view, balls, script),
        Stage::Incident(id) => incident(view, id, script),
        Stage::Puzzle(position) => puzzle(position, script),
        Stage::Street => street(view, script),
        Stage::Shop(_) => wares::shelf(view, script),
        Stage::Night(_) => {}
    }
}

/// What `status` adds: whatever the state has just left out.
pub fn details(view: &HustleView, script: &mut Script) {
    let is_in_street = view.stage == Stage::Street && view.prize().is_none();
    if view.night().is_some() {
        script.say(day(view));
    }
    if !is_in_street {
        if view.night().is_none() || view.tabletop().is_some() {
            due(view, script);
        }
        if !view.is_collected() {
            showdown(view, script);
        }
        let heat = |venue: &Venue| {
            let table = names::table(venue.table());
            say!(
                "plain-hustle-heat-at",
                table = table,
                heat = view.heat[*venue]
            )
        };
        let heats = script.list(view.venues().iter().map(heat));
        script.say(say!("plain-hustle-heats", heats = heats));
    }
    let charms = view.build.charms.iter().map(|held| Item::Charm(held.id));
    let tricks = view.build.tricks.iter().copied().map(Item::Trick);
    let name = |item| content::item(item, &view.content).name;
    let held = script.list(charms.chain(tricks).map(name));
    if !held.is_empty() {
        script.say(say!("plain-hustle-holding", items = held));
    }
    if !matches!(view.stage, Stage::Draw(_)) {
        tickets(view, script);
    }
    script.say(say!(
        "plain-hustle-start",
        background = starts::background(view.start.background, &view.content).name,
        tier = view.start.tier_number(),
        edition = view.start.edition.get()
    ));
    if let Some(id) = view.start.challenge {
        script.say(about(
            say!("plain-named"),
            starts::challenge(id, &view.content),
        ));
    }
    script.say_all(starts::packs(&view.content));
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

fn due(view: &HustleView, script: &mut Script) {
    let due = view.next_due();
    let phrase = if due.short > Won::ZERO {
        say!("plain-hustle-due-short", short = due.short)
    } else {
        say!("plain-hustle-due")
    };
    script.say(phrase.with("day", due.day).with("amount", due.amount));
}

fn showdown(view: &HustleView, script: &mut Script) {
    match view.stretch.showdown {
        Showdown::Boss { boss, venue } => {
            let phrase = say!(
                "plain-hustle-boss",
                day = view.stretch.last_day(),
                table = names::table(venue.table()),
                target = view.target(view.purse).unwrap_or_default()
            );
            script.say(about(phrase, content::boss(boss, &view.content)));
        }
        Showdown::Baek { .. } => script.say(say!(
            "plain-hustle-baek",
            amount = view.owed_to_baek().unwrap_or_default(),
            tables = view.tables_left_with_baek(),
            limit = view.table_limit()
        )),
    }
}

fn street(view: &HustleView, script: &mut Script) {
    due(view, script);
    showdown(view, script);
    if let Some(short) = view.short_of_the_book() {
        let may_pay_up = view.may(HustleVerb::Skip);
        script.say(say!("plain-hustle-book", amount = short));
        script.say_all(may_pay_up.then(|| say!("plain-hustle-may-pay-up")));
    }
    for venue in Venue::ALL {
        if view.check_seat(venue).is_ok() {
            script.say(seat(view, venue));
        }
    }
    if view.may(HustleVerb::Raise) {
        script.say(help::raise(say!("plain-hustle-may-raise"), view));
    }
    if view.start.is_first_run && view.day == Day::FIRST.plus(1) {
        script.say(say!("plain-hustle-lesson-heat"));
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

fn tickets(view: &HustleView, script: &mut Script) {
    for ticket in &view.tickets {
        let numbers = names::numbers(*ticket);
        script.say(say!("plain-hustle-ticket", numbers = numbers));
    }
}

fn draw(view: &HustleView, balls: TicketNumbers, script: &mut Script) {
    tickets(view, script);
    script.say(say!(
        "plain-hustle-balls",
        numbers = names::numbers(balls),
        nudges = view.book().get(Setting::LotteryNudges)
    ));
}

fn incident(view: &HustleView, id: Id<Incident>, script: &mut Script) {
    let incident = &view.content.incidents[id];
    script.say(say!(
        "plain-named",
        name = content::incident_name(incident),
        does = content::incident_text(incident)
    ));
    for (index, answer) in incident.choices.iter().enumerate() {
        script.say(say!(
            "plain-choice",
            number = index + 1,
            label = content::answer_name(incident, answer),
            outcome = content::answer_outcome(answer)
        ));
    }
}

fn puzzle(puzzle: Puzzle, script: &mut Script) {
    let position = puzzle.position;
    for (side, who) in [
        (position.turn, say!("plain-marble-you")),
        (position.turn.other(), say!("plain-hustle-bomi")),
    ] {
        let marble::Token { laps, square } = position.token(side);
        let token = say!("plain-marble-token", square = square, laps = laps);
        script.say(token.with("who", who));
    }
    script.say(say!("plain-hustle-puzzle", moves = puzzle.moves_left));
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
