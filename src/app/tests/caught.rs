//! What the tables show of a round that was lost by being caught.

use super::player::Player;
use super::scenes::campaign::about_to;
use crate::rules::modes::campaign::CampaignEvent;
use crate::rules::{Event, Table, Won};
use crate::text::{Lang, figures};

#[test]
fn a_caught_round_is_called_so_and_its_net_counts_the_fine() {
    for table in [Table::Wolnam, Table::Blackjack] {
        let (run, action) = about_to(|run, events| {
            let fined =
                |event: &Event| matches!(event, Event::Campaign(CampaignEvent::Fined { .. }));
            let here =
                |event: &Event| matches!(event, Event::Settled(round) if round.table == table);
            run.ending().is_none() && events.iter().any(fined) && events.iter().any(here)
        });
        let events = run.clone().apply(&action).unwrap();
        let net: Won = events
            .iter()
            .filter_map(Event::money)
            .map(|(_, amount)| amount)
            .sum();
        let called = format!("Caught: {}", figures::net(Lang::En, net));
        let mut player = Player::resuming(run).act(action);
        let mut shown = false;
        for _ in 0..10 {
            player = player.after(400);
            shown |= player.shot(80, 16).text().contains(&called);
        }
        assert!(
            shown,
            "{table:?} never showed {called}:\n{}",
            player.screen()
        );
    }
}
