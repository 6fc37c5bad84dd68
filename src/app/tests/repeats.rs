//! How often each of the cast's wordings is in the dialogue box.

use super::player::Player;
use crate::app::Message;
use crate::rules::{Action, Verb};
use crate::text::Lang;
use crate::text::story::testing::{Hearings, UsualRun};
use crate::ui::{Command, Place, Play};

/// The player quits and continues after this many moves.
const SITTING: usize = 97;

fn play(player: &Player) -> &Play {
    player.app.world.play.as_ref().unwrap()
}

/// Where in town a move is made.
fn place_for(action: &Action) -> Option<Place> {
    Some(match action.verb() {
        Verb::Bet(table) => Place::Table(table),
        Verb::Ticket | Verb::Claim => Place::Lottery,
        Verb::Borrow | Verb::Repay => Place::Bank,
        Verb::Buy(_) | Verb::Sell(_) | Verb::Reroll => Place::Pawnshop,
        Verb::Sleep => Place::Town,
        _ => return None,
    })
}

/// Reads all that there is to read.
fn listen(mut player: Player, heard: &mut Vec<String>) -> Player {
    let mut last = None;
    loop {
        player = player.settled();
        let speech = play(&player).dialogue.current().cloned();
        if speech != last {
            heard.extend(speech.iter().map(|speech| Lang::En.say(&speech.phrase)));
            last = speech;
        }
        if !play(&player).dialogue.is_reading() {
            return player;
        }
        player = player.keys("enter");
    }
}

/// By way of the street.
fn walk(mut player: Player, to: Place, heard: &mut Vec<String>) -> Player {
    for step in [Place::Town, to] {
        let is_free = Place::required(&player.seen()).is_none();
        if is_free && ![to, step].contains(&play(&player).place) {
            player.app.execute(Command::Go(step));
            player = listen(player, heard);
        }
    }
    player
}

fn heard_in(usual: &UsualRun) -> Vec<String> {
    let mut heard = Vec::new();
    let mut run = usual.opening.clone();
    for sitting in usual.actions.chunks(SITTING) {
        let so_far = usual.actions[..run.played() as usize].to_vec();
        let opened = Message::Opened(Box::new(run), so_far);
        let mut player = listen(Player::new().sent(opened), &mut heard);
        for action in sitting {
            if let Some(place) = place_for(action) {
                player = walk(player, place, &mut heard);
            }
            player = listen(player.act(action.clone()), &mut heard);
        }
        run = player.app.run().unwrap().clone();
    }
    heard
}

#[test]
fn no_wording_is_shown_more_than_three_times_in_a_usual_run() {
    for usual in UsualRun::all() {
        let heard = heard_in(usual);
        Hearings::of(heard.iter().map(String::as_str)).assert_none_is_worn_out(&usual.name);
    }
}
