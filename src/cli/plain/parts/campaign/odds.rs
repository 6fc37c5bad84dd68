//! `odds`: what a stake can come to at a table, under every rule that holds.

use super::preview;
use crate::cli::plain::json::{Object, object};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::modes::campaign::CampaignView;
use crate::rules::nudge::Nudges;
use crate::rules::odds::PayTable;
use crate::rules::seen::{Prize, Prizes};
use crate::rules::tables::blackjack::BlackjackView;
use crate::rules::tables::blackjack::odds::PlayMean;
use crate::rules::tables::blackjack::odds::in_won;
use crate::rules::tables::rolled::RolledGame;
use crate::rules::{Percent, Seen, Table, Won};
use crate::text::figures::grouped;
use crate::text::{Arg, Phrase, names, say};

/// Says the odds, and gives the same for the JSON.
pub fn tell(
    seen: &Seen,
    campaign: &CampaignView,
    table: Table,
    stake: Won,
    out: &mut ReplyWriter,
) -> Object {
    out.say(say!(
        "plain-odds",
        table = names::table(table),
        stake = stake
    ));
    let mut odds = Odds {
        seen,
        campaign,
        table,
        stake,
        out,
        outcomes: Vec::new(),
    };
    match table {
        Table::Chinchiro => odds.rolled(RolledGame::Chinchiro),
        Table::Slots => odds.rolled(RolledGame::Slots),
        Table::Wolnam => odds.wolnam(),
        Table::Blackjack | Table::Duel => match seen.blackjack() {
            Some(round) => odds.blackjack_moves(round),
            None => odds.blackjack_hand(),
        },
        Table::Poker => odds.poker(),
        Table::Marble => odds.marble(),
    }
    object!(table = table, stake = stake, outcomes = odds.outcomes)
}

/// One answer, as it is put together in words and in JSON.
struct Odds<'a> {
    seen: &'a Seen,
    campaign: &'a CampaignView,
    table: Table,
    stake: Won,
    out: &'a mut ReplyWriter,
    outcomes: Vec<Object>,
}

impl Odds<'_> {
    fn rolled(&mut self, game: RolledGame) {
        self.chances(&self.seen.in_force.pay_table(game, self.stake), names::line);
    }

    fn wolnam(&mut self) {
        let table = &self.campaign.wolnam;
        let pair = self.out.cards(table.pair.iter().flatten());
        self.out.say(say!("plain-odds-pair", cards = pair));
        if let Some(card) = &self.campaign.peeked {
            let card = self.out.cards([card]);
            self.out.say(say!("plain-odds-peeked", card = card));
        }
        let pays = self.seen.in_force.wolnam_pay_table(table, self.stake);
        self.chances(&pays, names::wolnam_line);
    }

    fn chances<L>(&mut self, pays: &PayTable<L>, name: fn(L) -> Phrase)
    where
        L: Copy + Ord + Into<&'static str>,
    {
        self.out.pay_table(pays, name);
        let mean = Arg::Net(pays.forecast().mean);
        match preview::as_it_lies(self.campaign) {
            Some(as_it_lies) => {
                self.out.say(say!("plain-odds-landed", mean = mean));
                self.out.say(as_it_lies);
            }
            None => self.out.say(say!("plain-odds-mean", mean = mean)),
        }
        for row in &pays.rows {
            self.outcomes.push(object!(
                line = row.line.into(),
                chance = pays.chance(row).to_f64(),
                least = row.least,
                most = row.most
            ));
        }
    }

    /// The mean of each move in a hand that has been dealt.
    fn blackjack_moves(&mut self, round: &BlackjackView) {
        for PlayMean { play, mean: stakes } in self.seen.advise(round).moves {
            let mean = in_won(stakes, round.stake);
            self.out.say(say!(
                "plain-odds-move",
                play = names::blackjack_play(play),
                mean = Arg::Net(mean)
            ));
            self.outcomes.push(object!(line = play.name(), mean = mean));
        }
        let chance = round.dealer_natural_chance();
        if chance > 0.0 {
            self.out
                .say(say!("plain-odds-unpeeked", chance = Arg::Chance(chance)));
        }
    }

    /// Before the deal. Skill decides here, as at poker and Marble, so there are no chances.
    fn blackjack_hand(&mut self) {
        let net = self
            .campaign
            .at(self.table)
            .prize(self.stake, Percent::WHOLE);
        self.out.say(say!("plain-odds-hand", amount = net));
        self.outcomes.push(object!(line = "win", net = net));
        self.loss(self.campaign.at(self.table).forfeit(self.stake));
    }

    fn poker(&mut self) {
        let Some(prizes) = self.prizes() else { return };
        for Prize { goal, net } in prizes.wins {
            self.out.say(say!(
                "plain-odds-score",
                score = grouped(goal),
                amount = net
            ));
            self.outcomes
                .push(object!(line = "win", net = net, score = goal));
        }
        self.loss(prizes.loss);
    }

    fn marble(&mut self) {
        let Some(prizes) = self.prizes() else { return };
        if let Some(&Prize { goal, net }) = prizes.chosen.and_then(|rival| prizes.wins.get(rival)) {
            self.out
                .say(say!("plain-odds-match", moves = goal, amount = net));
            self.outcomes.push(object!(line = "win", net = net));
        }
        self.loss(prizes.loss);
    }

    fn prizes(&self) -> Option<Prizes> {
        self.seen
            .in_force
            .prizes(self.table, self.stake, Nudges::NONE)
    }

    fn loss(&mut self, net: Won) {
        self.out.say(say!("plain-odds-loss", amount = net.abs()));
        self.outcomes.push(object!(line = "loss", net = net));
    }
}
