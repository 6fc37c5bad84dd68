//! Measures the expert's tastes: it plays months with charms dealt at random and buys nothing, and
//! the logarithm of its earnings is fitted to what it held.

use chacha20::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::{Expert, ExpertStyle, Nerve};
use crate::rules::modes::campaign::{Charm, Family, HeldCharm, numbers};
use crate::rules::{Action, Day, Mode, Run, Seed, Setup, Won};
use crate::sim::strategy::{BotView, Strategy};

/// Enough to meet every collection but the last.
const CASH: Won = Won(10_000_000);

/// Half of the months lean to one family, so that its pairs are seen often enough.
fn deal(seed: u64) -> Vec<Charm> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let all = Charm::all().collect::<Vec<_>>();
    let family = all.choose(&mut rng).unwrap().family();
    let leaning = rng.random::<bool>();
    let mut charms = Vec::new();
    while charms.len() < numbers().shop.slots.into() {
        let mut pool = all.clone();
        if leaning && rng.random_ratio(3, 4) {
            pool.retain(|charm| charm.family() == family);
        }
        let charm = *pool.choose(&mut rng).unwrap();
        if !charms.contains(&charm) {
            charms.push(charm);
        }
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
    let mut expert = Expert::new(ExpertStyle {
        nerve,
        shops: false,
        exploit: None,
        build: None,
        table: None,
    });
    while run.ending().is_none() {
        let action = expert.act(&BotView::of(&run)).unwrap();
        run.apply(&action).unwrap();
    }
    let seen = run.seen();
    let days = Day::all().filter(|day| *day <= seen.town.as_ref().unwrap().day);
    let units: f64 = days.map(|day| numbers().period(day).unit.0 as f64).sum();
    (seen.purse.worth() - opening).0 as f64 / units
}

fn log_earnings(nerve: Nerve, seed: u64, charms: &[Charm]) -> f64 {
    earnings(nerve, seed, charms).max(10.0).ln()
}

struct Month {
    /// Whether each charm was held, and then how many pairs of each family.
    features: Vec<f64>,
    /// What the weights do not explain yet of its log earnings.
    residual: f64,
}

fn features(charms: &[Charm]) -> Vec<f64> {
    let mut features: Vec<f64> = Charm::all()
        .map(|charm| f64::from(charms.contains(&charm)))
        .collect();
    for &family in Family::ALL {
        let count = charms
            .iter()
            .filter(|charm| charm.family() == family)
            .count() as f64;
        features.push(count * (count - 1.0) / 2.0);
    }
    features
}

/// A percentage for each charm, and then for a pair of each family. Least squares, one weight at a
/// time.
fn fit(nerve: Nerve, months: u64) -> Vec<f64> {
    let bare: Vec<f64> = (0..months / 10)
        .into_par_iter()
        .map(|seed| log_earnings(nerve, seed, &[]))
        .collect();
    let baseline = bare.iter().sum::<f64>() / bare.len() as f64;
    let play = |seed| {
        let charms = deal(seed);
        Month {
            features: features(&charms),
            residual: log_earnings(nerve, seed, &charms) - baseline,
        }
    };
    let mut months: Vec<Month> = (0..months).into_par_iter().map(play).collect();
    let mut weights = vec![0.0; months[0].features.len()];
    for _ in 0..60 {
        for (at, weight) in weights.iter_mut().enumerate() {
            let mut squares = 0.0;
            let mut products = 0.0;
            for month in &months {
                squares += month.features[at] * month.features[at];
                products += month.features[at] * month.residual;
            }
            let step = products / f64::max(squares, 1.0);
            for month in &mut months {
                month.residual -= step * month.features[at];
            }
            *weight += step * 100.0;
        }
    }
    weights
}

const HEADER: &str = "\
# Written by appraisal.rs. For the expert, safe-only and honest in turn: what a charm adds to
# earnings, in percent, and what each pair of one family adds beyond that.
";

fn write_tastes(months: u64) {
    let fits = [Nerve::Measured, Nerve::Safe, Nerve::Honest].map(|nerve| fit(nerve, months));
    let names = Charm::all()
        .map(Charm::name)
        .chain(Family::ALL.iter().map(|family| family.name()));
    let mut text = format!("{HEADER}\n[charms]\n");
    for (at, name) in names.enumerate() {
        if at == Charm::all().count() {
            text += "\n[pairs]\n";
        }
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
