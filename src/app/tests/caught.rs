//! What the tables show of a round that was lost by being caught.

use super::player::Player;
use super::scenes::campaign::about_to;
use crate::rules::modes::campaign::CampaignEvent;
use crate::rules::{Event, Table, Won};
use crate::text::{Lang, figures};

fn is_fine(event: &Event) -> bool {
    matches!(event, Event::Campaign(CampaignEvent::Fined { .. }))
}

#[test]
fn a_caught_round_is_called_so_and_its_net_counts_the_fine() {
    for table in [Table::Wolnam, Table::Blackjack] {
        let settles =
            |event: &Event| matches!(event, Event::Settled(round) if round.table == table);
        let (run, action) = about_to(|run, events| {
            run.ending().is_none() && events.iter().any(is_fine) && events.iter().any(settles)
        });
        let events = run.clone().apply(&action).unwrap();
        let payments = events.iter().filter_map(Event::payment);
        let net: Won = payments.map(|payment| payment.amount).sum();
        let called = format!("Caught: {}", figures::net(Lang::En, net));
        let mut player = Player::resuming(run).act(action);
        let mut was_shown = false;
        for _ in 0..10 {
            player = player.after(400);
            was_shown |= player.shot(80, 16).text().contains(&called);
        }
        let screen = player.screen();
        assert!(was_shown, "{table:?} never showed {called}:\n{screen}");
    }
}
