//! The reply's `hustle`: all that the player can see, but for the round on the table.

use super::{described, tables, wares};
use crate::cli::plain::json::{Object, object};
use crate::rules::action::HustleVerb;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::content::{Answer, Id, Incident};
use crate::rules::modes::hustle::state::{Showdown, Stage};
use crate::rules::scoring::Setting;
use crate::text::Lang;
use crate::text::hustle::{content, starts};

pub fn standing(view: &HustleView, lang: Lang) -> Object {
    let background = starts::own_background(view.start, &view.content);
    let answers = view.answers.iter().map(|&(id, choice)| {
        let incident = &view.content.incidents[id];
        let answer = answer(incident, &incident.choices[choice], lang);
        object!(incident = incident.id).and(answer)
    });
    let tiers = view.content.tiers.ids().take(view.start.tier_number());
    let tier_rules = tiers.map(|id| {
        let rule = starts::tier_rule(id, &view.content);
        described(&view.content.tiers[id].id, &rule, lang)
    });
    let challenge = view.start.challenge.map(|id| {
        let words = starts::challenge(id, &view.content);
        described(&view.content.challenges[id].id, &words, lang)
    });
    let own = object!(
        edition = view.start.edition,
        tier = view.start.tier_number(),
        tier_rules = Vec::from_iter(tier_rules),
        background = described(&view.background().id, &background, lang),
        challenge = challenge,
        daily = view.start.is_daily,
        packs = Vec::from_iter(view.content.packs.iter().map(|pack| &pack.name)),
        endless = view.best_bill().map(|bill| object!(best_bill = bill)),
        stage = stage(view),
        tips = view.tips,
        take = view.take(),
        table = view.night().map(|night| night.venue),
        times_caught = view.standing.caught,
        answers = Vec::from_iter(answers),
        tables = tables::tables(view, lang),
        night = view.night().map(|night| tables::night(view, night, lang))
    );
    own.and(month(view, lang))
        .and(morning(view, lang))
        .and(wares::build(view, lang))
        .and(wares::on_offer(view, lang))
}

fn stage(view: &HustleView) -> &'static str {
    match view.stage {
        _ if view.prize().is_some() => "prize",
        Stage::Draw(_) => "draw",
        Stage::Incident(_) => "incident",
        Stage::Puzzle(_) => "puzzle",
        Stage::Street => "street",
        Stage::Night(_) => "night",
        Stage::Shop(_) => "shop",
    }
}

fn month(view: &HustleView, lang: Lang) -> Object {
    let due = view.next_due();
    let boss = match view.stretch.showdown {
        Showdown::Boss { boss, venue } if !view.is_collected() => {
            Some(tables::boss(boss, view, lang).and(object!(
                day = view.stretch.last_day(),
                table = venue,
                target = view.target(view.purse)
            )))
        }
        Showdown::Boss { .. } | Showdown::Baek { .. } => None,
    };
    let baek = |owed| {
        object!(
            owed = owed,
            book = view.short_of_the_book(),
            table_limit = view.table_limit(),
            tables_left = view.tables_left_with_baek()
        )
    };
    let may_raise = view.may(HustleVerb::Raise);
    object!(
        due = object!(day = due.day, amount = due.amount, short = due.short),
        instalments = view.instalments(),
        change = view.change_left(view.purse),
        raise = may_raise.then(|| view.raise_amount(view.purse.cash)),
        pledge = view.pledge().map(|id| &view.content.charms[id].id),
        record_tips = view.book().get(Setting::RecordTips),
        raised = view.stretch.raised_to.is_some(),
        showdown = view.is_showdown(),
        boss = boss,
        baek = view.owed_to_baek().map(baek)
    )
}

fn morning(view: &HustleView, lang: Lang) -> Object {
    let [mut event, mut puzzle, mut lottery] = [None, None, None];
    match view.stage {
        Stage::Incident(id) => event = Some(incident(id, view, lang)),
        Stage::Puzzle(game) => {
            let ours = game.position.turn;
            puzzle = Some(object!(
                you = game.position.token(ours),
                rival = game.position.token(ours.other()),
                moves_left = game.moves_left
            ));
        }
        Stage::Draw(balls) => {
            let nudges = view.book().get(Setting::LotteryNudges);
            lottery = Some(object!(balls = balls, nudges = nudges));
        }
        Stage::Street | Stage::Night(_) | Stage::Shop(_) => {}
    }
    object!(incident = event, puzzle = puzzle, lottery = lottery)
}

fn incident(id: Id<Incident>, view: &HustleView, lang: Lang) -> Object {
    let incident = &view.content.incidents[id];
    let choices = incident.choices.iter();
    object!(
        id = incident.id,
        name = lang.say(&content::incident_name(incident)),
        description = lang.say(&content::incident_text(incident)),
        choices = Vec::from_iter(choices.map(|it| answer(incident, it, lang)))
    )
}

fn answer(incident: &Incident, answer: &Answer, lang: Lang) -> Object {
    object!(
        id = answer.id,
        name = lang.say(&content::answer_name(incident, answer)),
        description = lang.say(&content::answer_outcome(answer)),
        price = answer.price
    )
}
