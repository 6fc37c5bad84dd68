//! Whole runs, with the builds and the figures that real play comes to.

use rayon::prelude::*;

use crate::app::tests::player::Player;
use crate::app::tests::sizes::faults;
use crate::rules::modes::hustle::content::EditionNumber;
use crate::rules::modes::hustle::{Edition, HustleStart};
use crate::rules::seen::Stop;
use crate::rules::{Mode, Run, Seed, Setup};
use crate::sim::hustle::{HustleExpert, Plan};
use crate::sim::{Bot, BotView, Strategy};
use crate::text::Lang;
use crate::ui::Place;

const SIZES: [(u16, u16); 5] = [(40, 12), (80, 24), (120, 32), (60, 19), (100, 24)];

#[test]
fn every_move_of_an_experts_month_is_drawn_whole() {
    let edition = Edition::from(EditionNumber::NEWEST);
    Vec::from_iter(edition.backgrounds.ids())
        .into_par_iter()
        .for_each(|background| {
            let seed = Seed(background.index() as u64);
            let start = HustleStart {
                background,
                is_first_run: seed.0 == 0,
                ..HustleStart::default()
            };
            let run = Run::new(Setup {
                hustle: Some(start),
                ..Setup::new(Mode::Hustle, seed)
            });
            let lang = Lang::ALL[background.index() % Lang::ALL.len()];
            let mut player = Player::resuming(run).speaking(lang);
            player.configure(|settings| settings.ascii = Some(seed.0 % 3 == 2));
            let mut expert = HustleExpert::new(Plan::of(Bot::Expert), seed);
            let mut sizes = SIZES.into_iter().cycle();
            while player.seen().ending.is_none() {
                let action = expert.act(&BotView::of(player.app.run().unwrap())).unwrap();
                player = player.act(action);
                for wait in [600, 60_000] {
                    player = player.after(wait);
                    let (width, height) = sizes.next().unwrap();
                    let shot = player.shot(width, height);
                    assert_eq!(faults(&player, &shot), [""; 0], "{}", shot.text());
                }
                while !player.app.world.play.as_ref().unwrap().is_live() {
                    player = player.keys("esc");
                }
            }
            assert_eq!(
                player.app.world.play.as_ref().unwrap().place,
                Place::Led(Stop::Ending)
            );
        });
}
