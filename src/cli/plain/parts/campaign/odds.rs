//! `odds`: what a stake can come to at a table, under every rule that holds.

use crate::cli::plain::reply::{Object, object};
use crate::cli::plain::script::Script;
use crate::rules::campaign::{self, Percent, numbers};
use crate::rules::odds::PayTable;
use crate::rules::tables::blackjack::odds::in_won;
use crate::rules::tables::rolled::Rolled;
use crate::rules::{Felt, Seen, Table, Won};
use crate::text::figures::grouped;
use crate::text::{Arg, Phrase, names, say};

/// Says the odds, and gives the same for the JSON.
pub fn odds(campaign: &campaign::Seen, seen: &Seen, table: Table, stake: Won, script: &mut Script) -> Object {
    script.say(say!("plain-odds", table = names::table(table), stake = stake));
    let outcomes = match (Rolled::at(table), &seen.felt, campaign.wager) {
        (Some(game), ..) => chances(&campaign.pay_table(game, stake), names::line, script),
        _ if table == Table::Wolnam => {
            script.say(say!("plain-odds-pair", cards = script.cards(campaign.wolnam.pair.iter().flatten())));
            if let Some(card) = &campaign.peeked {
                script.say(say!("plain-odds-peeked", card = script.cards([card])));
            }
            chances(&campaign.wolnam_pay_table(stake), names::wolnam_line, script)
        }
        (_, Some(Felt::Blackjack(hands)), Some(wager)) => {
            let advice = campaign.advise(hands, seen.purse.cash, wager, campaign.seat(table).heat);
            let each = advice.moves.iter().map(|&(play, stakes)| {
                let mean = in_won(stakes, stake);
                script.say(say!("plain-odds-move", play = names::blackjack_play(play), mean = Arg::Net(mean)));
                object!(line = play.name(), mean = mean)
            });
            each.collect()
        }
        _ => prizes(campaign, table, stake, script),
    };
    object!(table = table, stake = stake, outcomes = outcomes)
}

fn chances<Line>(pays: &PayTable<Line>, name: fn(Line) -> Phrase, script: &mut Script) -> Vec<Object>
where
    Line: Copy + Ord + Into<&'static str>,
{
    script.pay_table(pays, name);
    script.say(say!("plain-odds-mean", mean = Arg::Net(pays.forecast().mean)));
    let each = pays.rows.iter().map(|row| {
        object!(line = row.line.into(), chance = pays.chance(row).to_f64(), least = row.least, most = row.most)
    });
    each.collect()
}

/// Where skill decides, there are prizes but no chances.
fn prizes(campaign: &campaign::Seen, table: Table, stake: Won, script: &mut Script) -> Vec<Object> {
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
            vec![win(say!("plain-odds-match", moves = rival.moves), rival.pays)]
        }
        _ => vec![win(say!("plain-odds-hand"), Percent::WHOLE)],
    };
    let net = campaign.forfeit(table, stake);
    script.say(say!("plain-odds-loss", amount = net.abs()));
    rows.push(object!(line = "loss", net = net));
    rows
}
