//! Measures the expert's tastes: it plays months with charms dealt at random and buys nothing, and
//! the logarithm of its earnings is fitted to what it held.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::{Expert, Nerve, Style};
use crate::rules::modes::campaign::{Charm, Family, HeldCharm, numbers};
use crate::rules::{Action, Day, Mode, Run, Seed, Setup, Won};
use crate::sim::{Player, Sight};

/// Enough to meet every collection but the last.
const CASH: Won = Won(10_000_000);

/// Half of the months lean to one family, so that its pairs are seen often enough.
fn deal(seed: u64) -> Vec<Charm> {
    let (mut rng, all) = (
        ChaCha8Rng::seed_from_u64(seed),
        Charm::all().collect::<Vec<_>>(),
    );
    let (family, leaning) = (all.choose(&mut rng).unwrap().family(), rng.random::<bool>());
    let mut charms = Vec::new();
    while charms.len() < numbers().shop.slots.into() {
        let kin = leaning && rng.random_ratio(3, 4);
        let pool: Vec<Charm> = all
            .iter()
            .copied()
            .filter(|charm| !kin || charm.family() == family)
            .collect();
        charms.extend(
            pool.choose(&mut rng)
                .copied()
                .filter(|charm| !charms.contains(charm)),
        );
    }
    charms
}

/// In units a day.
fn earnings(nerve: Nerve, seed: u64, charms: &[Charm]) -> f64 {
    let mut run = Run::new(Setup::new(Mode::Campaign, Seed(seed)));
    run.apply(&Action::Yes).unwrap();
    let mut run = crate::rules::tests::edited(&run, |save| {
        let held: Vec<HeldCharm> = charms
            .iter()
            .map(|&charm| HeldCharm {
                charm,
                resale: Won::ZERO,
                growth: 0,
            })
            .collect();
        save["purse"]["cash"] = CASH.0.into();
        save["game"]["campaign"]["standing"]["charms"] = serde_json::to_value(held).unwrap();
        save["game"]["campaign"]["standing"]["shelf"] = Vec::<u8>::new().into();
    });
    let opening = run.seen().purse.worth();
    let mut expert = Expert::new(Style {
        nerve,
        shops: false,
        trick: None,
        build: None,
        table: None,
    });
    while run.ending().is_none() {
        let action = expert.act(&Sight::of(&run)).unwrap();
        run.apply(&action).unwrap();
    }
    let seen = run.seen();
    let days = Day::all().filter(|day| *day <= seen.town.as_ref().unwrap().day);
    (seen.purse.worth() - opening).0 as f64
        / days
            .map(|day| numbers().period(day).unit.0 as f64)
            .sum::<f64>()
}

/// A percentage for each charm, and then for a pair of each family. Least squares, one weight at a
/// time.
pub fn fit(nerve: Nerve, months: u64) -> Vec<f64> {
    let month = |seed| {
        let charms = deal(seed);
        let held = Charm::all().map(|charm| f64::from(charms.contains(&charm)));
        let kin = Family::ALL.iter().map(|family| {
            charms
                .iter()
                .filter(|charm| charm.family() == *family)
                .count() as f64
        });
        (
            held.chain(kin.map(|kin| kin * (kin - 1.0) / 2.0)).collect(),
            earnings(nerve, seed, &charms),
        )
    };
    let bare = (0..months / 10)
        .into_par_iter()
        .map(|seed| earnings(nerve, seed, &[]).max(10.0).ln())
        .collect::<Vec<_>>();
    let bare = bare.iter().sum::<f64>() / bare.len() as f64;
    let mut rows: Vec<(Vec<f64>, f64)> = (0..months).into_par_iter().map(month).collect();
    rows.iter_mut()
        .for_each(|(_, left)| *left = left.max(10.0).ln() - bare);
    let mut weights = vec![0.0; rows[0].0.len()];
    for _ in 0..60 {
        for (at, weight) in weights.iter_mut().enumerate() {
            let size: f64 = rows.iter().map(|(row, _)| row[at] * row[at]).sum();
            let step = rows.iter().map(|(row, left)| row[at] * left).sum::<f64>() / size.max(1.0);
            rows.iter_mut()
                .for_each(|(row, left)| *left -= step * row[at]);
            *weight += step * 100.0;
        }
    }
    weights
}

pub fn write_tastes(months: u64) {
    let fits = [Nerve::Measured, Nerve::Safe, Nerve::Honest].map(|nerve| fit(nerve, months));
    let names = Charm::all()
        .map(Charm::name)
        .chain(Family::ALL.iter().map(|family| family.name()));
    let mut text = "# Written by appraisal.rs. For the expert, safe-only and honest in turn: what a charm adds to earnings, in percent,\n\
        # and what each pair of one family adds beyond that.\n\n[charms]\n"
        .to_owned();
    for (at, name) in names.enumerate() {
        text += if at == Charm::all().count() {
            "\n[pairs]\n"
        } else {
            ""
        };
        text += &format!("{name} = {:.1?}\n", fits.each_ref().map(|fit| fit[at]));
    }
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/sim/expert/tastes.toml"),
        text,
    )
    .unwrap();
}

#[test]
#[ignore = "rewrites tastes.toml, and takes minutes even in a release build"]
fn appraise_the_charms() {
    write_tastes(4_500);
}
