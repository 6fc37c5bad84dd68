//! Every mean and chance on screen, read off the screen and held against a long run of the very
//! situation.

mod blackjack;
mod chart;
mod nudges;
mod pay_tables;

use super::player::Player;
use crate::rules::modes::campaign::tests::StagedRun;
use crate::rules::{Day, Run};
use crate::text::Lang;

/// A campaign past its lessons, under no house rule.
pub fn campaign(charms: &[&str]) -> StagedRun {
    StagedRun::new(1).day(Day(2)).holding(charms)
}

/// In a window so large that no figure is rounded.
fn watching(run: &Run) -> Player {
    let mut player = Player::resuming(run.clone());
    player.configure(|settings| settings.coach = true);
    player.shot(200, 60);
    player
}

/// The rows of the panel to the right of the stage.
fn side_sheet(player: &mut Player) -> Vec<String> {
    let screen = player.screen();
    let cells = screen
        .lines()
        .skip(5)
        .map_while(|line| line.strip_suffix('│')?.rsplit('│').next());
    cells
        .map(|row| row.trim().trim_start_matches('▸').to_owned())
        .collect()
}

/// What is written beside `label` in that panel, if it has such a row.
fn find_row(player: &mut Player, label: &str) -> Option<String> {
    side_sheet(player).iter().find_map(|row| {
        Some(
            row.strip_prefix(label)?
                .strip_prefix("  ")?
                .trim()
                .to_owned(),
        )
    })
}

#[track_caller]
fn row(player: &mut Player, label: &str) -> String {
    find_row(player, label).unwrap_or_else(|| panic!("no {label:?} in\n{}", player.screen()))
}

/// The help for the place where the player is, in English.
pub fn help(player: &Player) -> String {
    let play = player.app.world.play.as_ref().unwrap();
    play.screen
        .help(&play.scene)
        .iter()
        .map(|paragraph| Lang::En.say(paragraph) + "\n")
        .collect()
}
