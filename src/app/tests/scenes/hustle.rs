//! The scenes of the Hustle.

use super::{NamedScene, Player};
use crate::rules::action::HustleAction;
use crate::rules::lottery::TicketNumbers;
use crate::rules::modes::hustle::state::{
    Doctoring, HeldCharm, Hustle, Item, Prize, PrizeReason, Puzzle, Shelf, Showdown, Stage, Stretch,
};
use crate::rules::modes::hustle::{ByVenue, HustleEvent, HustleStart, Venue};
use crate::rules::scoring::{Mark, Shape};
use crate::rules::tables::marble::puzzles;
use crate::rules::tests::edited;
use crate::rules::{Action, Day, Event, Mode, Nudges, Run, Seed, Setup, Table, Won};
use crate::ui::keys::Key;

const CHARMS: [&str; 5] = ["thimble", "red-thread", "gravedigger", "ledger", "soju"];

pub fn changed(run: &Run, change: impl FnOnce(&mut Hustle)) -> Run {
    let mut game = run.seen().hustle().unwrap().game.clone();
    change(&mut game);
    edited(run, |save| {
        save["game"]["hustle"] = serde_json::to_value(game).unwrap()
    })
}

pub fn with_cash(run: &Run, cash: Won) -> Run {
    edited(run, |save| save["purse"]["cash"] = cash.0.into())
}

pub fn played(mut run: Run, action: HustleAction) -> Run {
    run.apply(&Action::Hustle(action)).unwrap();
    run
}

pub fn charm(game: &Hustle, name: &str) -> Item {
    Item::Charm(game.content.charms.named(name).unwrap())
}

/// On the morning of `day`, on tier 4, with a full row of charms and a boss at the dice.
pub fn morning(seed: u64, day: u8) -> Run {
    let run = Run::new(Setup::new(Mode::Hustle, Seed(seed)));
    let run = changed(&run, |game| {
        let content = game.content.clone();
        game.day = Day(day);
        game.tips = 9;
        game.start.tier = content.tiers.named("tier-4").unwrap();
        let boss = content.bosses.named("mother-in-law").unwrap();
        let showdown = match day {
            ..28 => Showdown::Boss {
                boss,
                venue: Venue::Chinchiro,
            },
            28.. => Showdown::Baek {
                twists: ByVenue([boss; 5]),
                won: Won::ZERO,
                taken: Won::ZERO,
            },
        };
        game.stretch = Stretch::new(Stretch::index_of(game.day), showdown);
        game.jobs = ByVenue::default();
        game.jobs[Venue::Slots] = content.jobs.named("two-runs");
        game.jobs[Venue::Poker] = content.jobs.named("no-pairs");
        game.last_played[Venue::Blackjack] = Some(Day(day - 1));
        game.records = ByVenue([84_150, 121_400, 0, 9_975, 60_320].map(Won));
        game.heat[Venue::Blackjack] = 4;
        game.heat[Venue::Chinchiro] = 2;
        for name in CHARMS {
            let held = HeldCharm::new(content.charms.named(name).unwrap(), &content);
            game.build.charms.push(HeldCharm { growth: 4, ..held });
        }
        game.build.tricks.extend(content.tricks.named("blackout"));
    });
    // With no move played, the prologue would be told.
    let run = edited(&run, |save| save["played"] = 1.into());
    with_cash(&run, Won(120_000))
}

pub fn at(table: Table) -> Player {
    Player::resuming(played(morning(1, 10), HustleAction::Sit(table)))
}

pub fn staged(change: impl FnOnce(&mut Hustle)) -> Player {
    Player::resuming(changed(&morning(1, 11), change))
}

pub fn pawnshop() -> Player {
    staged(|game| {
        let content = game.content.clone();
        game.build.charms.pop();
        let items = [
            charm(game, "pressure-cooker"),
            charm(game, "ice"),
            Item::Doctoring(Doctoring::Renumber),
            Item::Lesson(Shape::Triple),
            Item::Trick(content.tricks.named("bribe").unwrap()),
            Item::Favour(content.favours.named("fourth-die").unwrap()),
        ];
        let offers = items.map(Some).into();
        game.stage = Stage::Shop(Shelf { offers, rerolls: 0 });
    })
}

fn marking() -> Player {
    let shop = staged(|game| {
        let offers = vec![Some(Item::Doctoring(Doctoring::Mark(Mark(0))))];
        game.stage = Stage::Shop(Shelf { offers, rerolls: 0 });
    });
    shop.keys("1 1 down right")
}

fn six_charms() -> Player {
    let run = changed(&morning(1, 10), |game| {
        let content = game.content.clone();
        let cooker = content.charms.named("pressure-cooker").unwrap();
        game.build.charms.push(HeldCharm::new(cooker, &content));
        game.build
            .favours
            .extend(content.favours.named("inside-pocket"));
    });
    Player::resuming(played(run, HustleAction::Sit(Table::Slots))).keys("up")
}

/// On the last night, with `won` of Baek's share won.
pub fn last_night(won: Won) -> Player {
    Player::resuming(changed(&morning(1, 30), |game| {
        game.jobs = ByVenue::default();
        if let Showdown::Baek { won: so_far, .. } = &mut game.stretch.showdown {
            *so_far = won;
        }
    }))
}

fn prize() -> Player {
    staged(|game| {
        let mark = Item::Doctoring(Doctoring::Mark(Mark(0)));
        let items = vec![charm(game, "puppeteer"), charm(game, "yes-man"), mark];
        let reason = PrizeReason::BossBeaten;
        game.prizes.push(Prize { reason, items });
    })
}

pub fn draw() -> Player {
    let numbers = |numbers: [u64; 5]| TicketNumbers::try_from(numbers.to_vec()).unwrap();
    staged(|game| {
        game.tickets = vec![numbers([3, 12, 24, 30, 41]), numbers([2, 9, 18, 25, 44])];
        game.stage = Stage::Draw(numbers([2, 12, 25, 33, 45]));
    })
}

pub fn puzzle() -> Player {
    staged(|game| {
        let position = puzzles(2)[0];
        game.stage = Stage::Puzzle(Puzzle {
            position,
            moves_left: 2,
        });
    })
}

/// A round at the dice that runs a risk, with the move that scores it. `is_caught` says how it
/// goes.
pub fn risky_round(is_caught: bool) -> (Run, Action) {
    let attempt = |seed| {
        let run = played(morning(seed, 10), HustleAction::Sit(Table::Chinchiro));
        let action = Action::Hustle(HustleAction::Score(Nudges::NONE.moved(0, 1).into()));
        let events = run.clone().apply(&action).ok()?;
        let is_wanted = |event: &Event| match event {
            Event::Hustle(HustleEvent::Caught { .. }) => is_caught,
            Event::Hustle(HustleEvent::Settled { preview, .. }) => {
                !is_caught && preview.appraisal.tips > 0
            }
            _ => false,
        };
        events.iter().any(is_wanted).then_some((run, action))
    };
    (0..1_000).find_map(attempt).unwrap()
}

fn scoring(is_caught: bool) -> Player {
    let (run, action) = risky_round(is_caught);
    Player::resuming(run).act(action)
}

pub fn between_rounds() -> Player {
    let (mut run, action) = risky_round(false);
    run.apply(&action).unwrap();
    Player::resuming(run)
}

/// Just as the event that is being played back is about to end.
fn near_the_end(player: Player) -> Player {
    let play = player.app.world.play.as_ref().unwrap();
    let length = play.scene.playing.as_ref().unwrap().timer.length;
    player.after(length.as_millis() as u64 - 100)
}

/// Scores far wider than any box.
fn huge() -> Player {
    let run = changed(&morning(1, 25), |game| {
        game.build.charms[3].growth = u32::MAX;
        game.build.lessons = [Shape::Single, Shape::Pair, Shape::Run, Shape::Triple]
            .map(|shape| (shape, 9_999))
            .into();
    });
    let run = with_cash(&run, Won(987_654_321_000));
    Player::resuming(played(run, HustleAction::Sit(Table::Chinchiro))).keys("enter enter")
}

/// With a payout of millions, as the last nights have.
fn millions() -> Player {
    let run = changed(&morning(1, 25), |game| {
        game.build.charms[3].growth = 900;
        game.build.lessons = [(Shape::Triple, 90)].into();
    });
    Player::resuming(played(run, HustleAction::Sit(Table::Chinchiro)))
}

fn showdown(cash: i64) -> Player {
    let run = with_cash(&morning(1, 12), Won(cash));
    Player::resuming(played(run, HustleAction::Sit(Table::Chinchiro)))
}

pub fn first_run() -> Player {
    let start = HustleStart {
        is_first_run: true,
        ..HustleStart::default()
    };
    Player::resuming(Run::new(Setup {
        hustle: Some(start),
        ..Setup::new(Mode::Hustle, Seed(1))
    }))
}

pub const SCENES: &[NamedScene] = &[
    ("hustle-backgrounds", || Player::new().keys("1 down down")),
    ("hustle-tiers", || Player::new().keys("1 1")),
    ("hustle-opening", first_run),
    ("hustle-first-roll", || first_run().keys("esc enter")),
    ("hustle-between-rounds", between_rounds),
    ("hustle-street", || {
        Player::resuming(morning(1, 10)).keys("down down")
    }),
    ("hustle-raise", || {
        Player::resuming(with_cash(&morning(1, 10), Won(900_000))).keys("r")
    }),
    ("hustle-last-night", || {
        Player::resuming(morning(1, 30)).keys("down")
    }),
    ("hustle-facing-baek", || last_night(Won::ZERO)),
    ("hustle-last-stretch", || Player::resuming(morning(1, 28))),
    ("hustle-boss-waiting", || Player::resuming(morning(1, 12))),
    ("hustle-six-charms", six_charms),
    ("hustle-marking", marking),
    ("hustle-throw", || {
        Player::resuming(morning(1, 10))
            .keys("1")
            .press(Key::Enter)
            .after(300)
    }),
    ("hustle-risk", || {
        Player::resuming(risky_round(false).0).keys("up")
    }),
    ("hustle-rethrow", || {
        at(Table::Chinchiro).keys("space right")
    }),
    ("hustle-firing", || scoring(false).after(900)),
    ("hustle-suspense", || near_the_end(scoring(false))),
    ("hustle-got-away", || scoring(false).settled()),
    ("hustle-caught", || near_the_end(scoring(true))),
    ("hustle-millions", millions),
    ("hustle-huge", huge),
    ("hustle-slots", || at(Table::Slots).keys("up")),
    ("hustle-spin", || {
        Player::resuming(morning(1, 10))
            .keys("2")
            .press(Key::Enter)
            .after(500)
    }),
    ("hustle-posts", || at(Table::Wolnam).keys("1 4")),
    ("hustle-turned", || at(Table::Wolnam).keys("1 5 enter")),
    ("hustle-blackjack", || at(Table::Blackjack).keys("h")),
    ("hustle-dealer", || at(Table::Blackjack).keys("enter")),
    ("hustle-hand", || at(Table::Poker)),
    ("hustle-hand-nudged", || at(Table::Poker).keys("enter up")),
    ("hustle-tricks", || at(Table::Chinchiro).keys("t")),
    ("hustle-belongings", || at(Table::Chinchiro).keys("c down")),
    ("hustle-build", || at(Table::Chinchiro).keys("tab right")),
    ("hustle-calendar", || {
        at(Table::Chinchiro).keys("tab right right right")
    }),
    ("hustle-help", || at(Table::Blackjack).keys("?")),
    ("hustle-showdown", || showdown(120_000)),
    ("hustle-collector", || showdown(900_000).keys("enter w y")),
    ("hustle-ending", || showdown(0).keys("enter w y esc")),
    ("hustle-pawnshop", || pawnshop().keys("2")),
    ("hustle-doctoring", || {
        pawnshop().keys("3 enter enter left left")
    }),
    ("hustle-doctoring-deck", || pawnshop().keys("3 enter up")),
    ("hustle-prize", || prize().keys("down")),
    ("hustle-draw", || draw().keys("up")),
    ("hustle-puzzle", || puzzle().keys("down")),
    ("hustle-incident", || {
        let meet = |game: &mut Hustle| {
            game.stage = Stage::Incident(game.content.incidents.named("night-guard").unwrap())
        };
        staged(meet).keys("down")
    }),
];
