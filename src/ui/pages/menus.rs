//! The plain menus: pause, free play, and Marble's rivals.

use strum::VariantArray;

use super::Notebook;
use super::list::List;
use super::settings::SettingsPage;
use crate::rules::modes::campaign::{Background, Tier};
use crate::rules::{Action, Mode, Opponent, Refusal, Setup, Table, Verb};
use crate::text::{Phrase, campaign, names, say};
use crate::ui::draw::Ink;
use crate::ui::widgets::Entry;
use crate::ui::{Command, World};

pub fn pause() -> List {
    List::new(say!("pause-title"), |world: &World| {
        let cash_out = world.play.as_ref().and_then(|play| {
            let (offer, free) = (
                play.scene.offer(Verb::Leave),
                play.scene.seen.lone_table().is_some(),
            );
            let label = if free {
                say!("pause-cash-out")
            } else {
                say!("pause-resign")
            };
            let shown = offer.is_ok()
                || (free && !matches!(offer, Err(Refusal::NotHere | Refusal::RunOver)));
            shown.then(|| {
                Entry::new(label, Command::Close.then(Command::Play(Action::Leave)))
                    .key('c')
                    .unless(offer.err())
            })
        });
        let resume = Entry::new(say!("pause-resume"), Command::Close);
        let rest = [
            Entry::new(
                say!("notebook-title"),
                Command::Close.then(Command::open(Notebook::default())),
            )
            .key('b'),
            Entry::new(say!("pause-help"), Command::Close.then(Command::Help)).key('?'),
            Entry::new(
                say!("settings-title"),
                Command::open(SettingsPage::default()),
            )
            .key('s'),
            Entry::new(say!("pause-leave"), Command::Leave).key('t'),
            Entry::new(say!("title-quit"), Command::Quit).key('q'),
        ];
        [resume].into_iter().chain(cash_out).chain(rest).collect()
    })
}

/// Who the player was before the stock fell, and then how hard the month is.
pub fn backgrounds() -> List {
    List::new(say!("backgrounds-title"), |world: &World| {
        let entry = |(digit, &background): (char, &Background)| {
            let tiers = tiers(
                Setup {
                    background,
                    ..Setup::new(Mode::Campaign, world.seed)
                },
                world,
            );
            Entry::new(campaign::background_name(background), Command::open(tiers))
                .key(digit)
                .about(say!(
                    "two-notices",
                    first = campaign::background_flavour(background),
                    second = campaign::background_description(background)
                ))
        };
        ('1'..).zip(Background::ALL).map(entry).collect()
    })
}

/// Winning a tier opens the next.
fn tiers(setup: Setup, world: &World) -> List {
    let won = world.records.highest_tier_won().map_or(0, Tier::number);
    List::new(say!("tiers-title"), move |_: &World| {
        let entry = |(digit, tier): (char, Tier)| {
            let locked =
                (tier.number() > won + 1).then(|| say!("tiers-locked", tier = tier.number() - 1));
            let entry = Entry::new(
                campaign::tier_name(tier),
                Command::Start(Setup { tier, ..setup }),
            );
            let entry = entry
                .key(digit)
                .about(campaign::tier_description(tier))
                .unless(locked);
            if tier.number() <= won {
                entry.detail(say!("tiers-won"), Ink::Gain)
            } else {
                entry
            }
        };
        ('1'..).zip(Tier::all()).map(entry).collect()
    })
    .starting_at(won.into())
}

pub fn free_play() -> List {
    List::new(say!("title-free"), |world: &World| {
        let entry = |(digit, &table): (char, &Table)| {
            let setup = Setup::new(Mode::Free(table), world.seed);
            let command = if table == Table::Marble {
                Command::open(rivals(setup))
            } else {
                Command::Start(setup)
            };
            Entry::new(names::table(table), command)
                .key(digit)
                .about(Phrase::of("about", table.name()))
        };
        ('1'..).zip(Table::ALL).map(entry).collect()
    })
}

fn rivals(setup: Setup) -> List {
    List::new(say!("rivals-title"), move |_: &World| {
        let entry = |(digit, &opponent): (char, &Opponent)| {
            let start = Command::Start(Setup { opponent, ..setup });
            Entry::new(names::opponent(opponent), start)
                .key(digit)
                .about(Phrase::of("about-rival", opponent.name()))
        };
        ('1'..).zip(Opponent::VARIANTS).map(entry).collect()
    })
    .starting_at(Opponent::default() as usize)
}
