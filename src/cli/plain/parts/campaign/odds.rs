//! `odds`: what a stake can come to at a table, under every rule that holds.

use super::nudging::would_pay;
use crate::cli::plain::reply::{Object, object};
use crate::cli::plain::script::Script;
use crate::rules::modes::campaign::{CampaignView, Percent, numbers};
use crate::rules::nudge::Nudges;
use crate::rules::odds::PayTable;
use crate::rules::tables::blackjack::BlackjackView;
use crate::rules::tables::blackjack::odds::in_won;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Seen, Table, Won};
use crate::text::figures::grouped;
use crate::text::{Arg, Phrase, names, say};

/// Says the odds, and gives the same for the JSON.
pub fn odds(
    campaign: &CampaignView,
    seen: &Seen,
    table: Table,
    stake: Won,
    script: &mut Script,
) -> Object {
    script.say(say!(
        "plain-odds",
        table = names::table(table),
        stake = stake
    ));
    let outcomes = match (RolledGame::at(table), seen.blackjack()) {
        (Some(game), _) => chances(
            campaign,
            &campaign.pay_table(game, stake),
            names::line,
            script,
        ),
        _ if table == Table::Wolnam => {
            script.say(say!(
                "plain-odds-pair",
                cards = script.cards(campaign.wolnam.pair.iter().flatten())
            ));
            if let Some(card) = &campaign.peeked {
                script.say(say!("plain-odds-peeked", card = script.cards([card])));
            }
            chances(
                campaign,
                &campaign.wolnam_pay_table(stake),
                names::wolnam_line,
                script,
            )
        }
        (_, Some(round)) => moves(seen, round, script),
        _ => prizes(campaign, table, stake, script),
    };
    object!(table = table, stake = stake, outcomes = outcomes)
}

fn chances<Line>(
    campaign: &CampaignView,
    pays: &PayTable<Line>,
    name: fn(Line) -> Phrase,
    script: &mut Script,
) -> Vec<Object>
where
    Line: Copy + Ord + Into<&'static str>,
{
    script.pay_table(pays, name);
    let mean = Arg::Net(pays.forecast().mean);
    match campaign
        .preview(Nudges::NONE)
        .ok()
        .and_then(|preview| preview.payout)
    {
        Some(landed) => {
            script.say(say!("plain-odds-landed", mean = mean));
            script.say(say!("plain-as-it-lies", pays = would_pay(landed.net)));
        }
        None => script.say(say!("plain-odds-mean", mean = mean)),
    }
    let each = pays.rows.iter().map(|row| {
        object!(
            line = row.line.into(),
            chance = pays.chance(row).to_f64(),
            least = row.least,
            most = row.most
        )
    });
    each.collect()
}

/// The mean of each move in a hand of blackjack.
fn moves(seen: &Seen, round: &BlackjackView, script: &mut Script) -> Vec<Object> {
    let mut rows = Vec::new();
    for (play, stakes) in seen.advise(round).moves {
        let mean = in_won(stakes, round.stake);
        script.say(say!(
            "plain-odds-move",
            play = names::blackjack_play(play),
            mean = Arg::Net(mean)
        ));
        rows.push(object!(line = play.name(), mean = mean));
    }
    let chance = round.dealer_natural_chance();
    if chance > 0.0 {
        script.say(say!("plain-odds-unpeeked", chance = Arg::Chance(chance)));
    }
    rows
}

/// Where skill decides, there are prizes but no chances.
fn prizes(campaign: &CampaignView, table: Table, stake: Won, script: &mut Script) -> Vec<Object> {
    let mut win = |phrase: Phrase, pays: Percent| {
        let net = campaign.prize(table, stake, pays);
        script.say(phrase.with("amount", net));
        object!(line = "win", net = net)
    };
    let mut rows: Vec<Object> = match table {
        Table::Poker => {
            let each = numbers().poker_prizes.iter().map(|prize| {
                let score = prize.score(campaign.period().poker_target);
                let mut row = win(say!("plain-odds-score", score = grouped(score)), prize.pays);
                row.0.push(("score", score.into()));
                row
            });
            each.collect()
        }
        Table::Marble => {
            let rival = campaign.next_rival();
            vec![win(
                say!("plain-odds-match", moves = rival.moves),
                rival.pays,
            )]
        }
        _ => vec![win(say!("plain-odds-hand"), Percent::WHOLE)],
    };
    let net = campaign.forfeit(table, stake);
    script.say(say!("plain-odds-loss", amount = net.abs()));
    rows.push(object!(line = "loss", net = net));
    rows
}
