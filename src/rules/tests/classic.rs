use crate::rules::bank::BankEvent;
use crate::rules::books::{CHART_POINTS, LEDGER_LINES};
use crate::rules::lottery::LotteryEvent;
use crate::rules::lottery::{self, Matches, TicketNumbers};
use crate::rules::odds::Ratio;
use crate::rules::tables::rolled::{Face, RolledGame, RolledLine};
use crate::rules::town::Town;
use crate::rules::{Action, Day, Ending, Event, Mode, Refusal, Run, Seed, Setup, Table, Won};

fn signed(seed: u64) -> Run {
    let mut run = Run::new(Setup::new(Mode::Classic, Seed(seed)));
    run.apply(&Action::Yes).unwrap();
    run
}

fn town(run: &Run) -> Town {
    run.seen().town.unwrap()
}

fn money(run: &Run) -> (i64, i64) {
    (run.seen().purse.cash.0, run.seen().purse.debt.0)
}

fn sleep_until(run: &mut Run, day: u8) -> Vec<Event> {
    (town(run).day.0..day)
        .flat_map(|_| run.apply(&Action::Sleep).unwrap())
        .collect()
}

fn refused(run: &mut Run, action: Action) -> &'static str {
    let before = run.clone();
    let code = run.apply(&action).unwrap_err().code();
    assert_eq!(*run, before);
    code
}

/// A ticket with `matches` of the numbers that seed 1 draws on `day`.
fn ticket_for(day: u8, matches: usize) -> Action {
    let mut run = signed(1);
    sleep_until(&mut run, day);
    let drawn = town(&run).lottery.draw.unwrap().numbers;
    let misses = (1..=50).filter(|number| !drawn.contains(*number));
    let picks: Vec<u64> = drawn
        .get()
        .into_iter()
        .take(matches)
        .chain(misses)
        .take(5)
        .map(u64::from)
        .collect();
    Action::Ticket(Some(TicketNumbers::try_from(picks).unwrap()))
}

#[test]
fn every_roll_spin_and_ticket_gives_the_known_mean() {
    let stake = Won(1_000);
    assert_eq!(
        RolledGame::Chinchiro.pay_table(stake).mean_per_won(stake),
        Ratio::new(-1147, 432)
    );
    assert_eq!(
        RolledGame::Slots.pay_table(stake).mean_per_won(stake),
        Ratio::new(-432, 343)
    );
    assert_eq!(
        lottery::pay_table().mean_per_won(lottery::PRICE),
        Ratio::new(-2067, 7567)
    );
    let ways = |game: RolledGame| {
        game.pay_table(stake)
            .rows
            .iter()
            .map(|row| (row.line, row.ways))
            .collect::<Vec<_>>()
    };
    use RolledLine::*;
    assert_eq!(
        ways(RolledGame::Chinchiro),
        [
            (Pinzoro, 1),
            (Triple, 5),
            (Shigoro, 6),
            (Pair, 90),
            (Nothing, 114)
        ]
    );
    assert_eq!(
        ways(RolledGame::Slots),
        [(Jackpot, 1), (Triple, 6), (Pair, 126), (Nothing, 210)]
    );
    assert_eq!(lottery::pay_table().ways, 2_118_760);
}

#[test]
fn a_fraction_of_a_won_is_cut_toward_zero() {
    let net = |game: RolledGame, faces: [u8; 3]| game.read(faces.map(Face)).net(Won(1_001)).0;
    assert_eq!(net(RolledGame::Chinchiro, [3, 3, 5]), -1_501);
    assert_eq!(net(RolledGame::Chinchiro, [1, 4, 1]), -501);
    assert_eq!(net(RolledGame::Chinchiro, [6, 4, 5]), 4_004);
    assert_eq!(net(RolledGame::Slots, [2, 7, 2]), 3_003);
    assert_eq!(net(RolledGame::Slots, [7, 1, 2]), -8_008);
}

#[test]
fn the_loan_is_answered_first_and_only_once() {
    let mut run = Run::new(Setup::new(Mode::Classic, Seed(1)));
    assert_eq!(refused(&mut run, Action::Sleep), "answer-first");
    run.apply(&Action::No).unwrap();
    assert_eq!(
        (run.ending(), money(&run)),
        (Some(Ending::Declined), (0, 0))
    );
    assert_eq!(money(&signed(1)), (100_000, 50_000_000));
    assert_eq!(refused(&mut signed(1), Action::Yes), "not-here");
}

#[test]
fn amounts_out_of_range_are_refused() {
    let mut run = signed(1);
    for amount in [i64::MIN, -10_000, 0] {
        assert_eq!(refused(&mut run, Action::Borrow(Won(amount))), "too-little");
        assert_eq!(refused(&mut run, Action::Repay(Won(amount))), "too-little");
    }
    assert_eq!(
        refused(&mut run, Action::Bet(Table::Slots, Won(99))),
        "too-little"
    );
    assert_eq!(
        refused(&mut run, Action::Bet(Table::Slots, Won(100_001))),
        "too-much"
    );
    assert_eq!(refused(&mut run, Action::Borrow(Won(9_999))), "too-little");
    assert_eq!(
        refused(&mut run, Action::Borrow(Won(50_000_001))),
        "too-much"
    );
    run.apply(&Action::Borrow(Won(49_990_001))).unwrap();
    assert_eq!(refused(&mut run, Action::Borrow(Won(10_000))), "no-credit");
}

#[test]
fn a_repayment_is_cut_down_to_the_cash_or_the_debt() {
    let mut run = signed(1);
    let events = run.apply(&Action::Repay(Won(i64::MAX))).unwrap();
    assert_eq!(
        events,
        [Event::Bank(BankEvent::Repaid {
            amount: Won(100_000),
            asked: Won(i64::MAX)
        })]
    );
    assert_eq!(money(&run), (0, 49_900_000));

    let mut run = signed(1);
    run.apply(&ticket_for(6, 5)).unwrap();
    sleep_until(&mut run, 6);
    run.apply(&Action::Claim).unwrap();
    run.apply(&Action::Repay(Won(60_000_000))).unwrap();
    assert_eq!(
        (run.ending(), money(&run)),
        (Some(Ending::Free), (50_099_000, 0))
    );
}

#[test]
fn no_ticket_is_sold_without_cash_past_the_fifth_or_from_day_27() {
    let mut run = signed(1);
    for _ in 0..5 {
        run.apply(&Action::Ticket(None)).unwrap();
    }
    assert_eq!(refused(&mut run, ticket_for(6, 5)), "tickets-full");

    let mut run = signed(1);
    run.apply(&Action::Repay(Won(99_001))).unwrap();
    assert_eq!(
        run.apply(&Action::Ticket(None)),
        Err(Refusal::NoCash { needed: Won(1_000) })
    );

    let mut run = signed(1);
    sleep_until(&mut run, 26);
    run.apply(&Action::Ticket(None)).unwrap();
    sleep_until(&mut run, 27);
    assert_eq!(refused(&mut run, Action::Ticket(None)), "no-more-draws");
}

#[test]
fn the_draws_are_held_however_poor_the_player_and_whatever_else_was_played() {
    let draws = |mut run: Run| {
        let events = sleep_until(&mut run, 30).into_iter();
        events
            .filter_map(|event| {
                if let Event::Lottery(LotteryEvent::Drawn { draw, .. }) = event {
                    Some(draw)
                } else {
                    None
                }
            })
            .collect::<Vec<_>>()
    };
    let mut poor = signed(1);
    for action in [
        Action::Ticket(None),
        Action::Bet(Table::Slots, Won(100)),
        Action::Repay(Won(i64::MAX)),
    ] {
        poor.apply(&action).unwrap();
    }
    assert_eq!(money(&poor).0, 0);
    assert_eq!(draws(poor), draws(signed(1)));
    assert_eq!(
        draws(signed(1))
            .iter()
            .map(|draw| draw.day.0)
            .collect::<Vec<_>>(),
        [6, 13, 20, 27]
    );
}

#[test]
fn a_saturday_ticket_lives_to_see_the_next_draw_and_then_expires() {
    let mut run = signed(1);
    sleep_until(&mut run, 6);
    run.apply(&ticket_for(13, 4)).unwrap();
    sleep_until(&mut run, 13);
    assert_eq!(town(&run).lottery.tickets[0].matches(), Some(Matches(4)));
    assert_eq!(town(&run).lottery.expiring(Day(13)), Won(2_000_000));
    assert!(
        sleep_until(&mut run, 14)
            .iter()
            .any(|event| matches!(event, Event::Lottery(LotteryEvent::Expired(_))))
    );
    assert_eq!(refused(&mut run, Action::Claim), "nothing-to-claim");
}

#[test]
fn claiming_settles_drawn_tickets_and_leaves_the_others() {
    let mut run = signed(1);
    run.apply(&ticket_for(6, 3)).unwrap();
    run.apply(&ticket_for(6, 2)).unwrap();
    sleep_until(&mut run, 6);
    run.apply(&Action::Ticket(None)).unwrap();
    run.apply(&Action::Claim).unwrap();
    assert_eq!(money(&run).0, 197_000);
    assert_eq!(
        town(&run)
            .lottery
            .tickets
            .iter()
            .map(|ticket| ticket.draw_day)
            .collect::<Vec<_>>(),
        [Day(13)]
    );
}

#[test]
fn the_last_night_claims_prizes_and_takes_the_cash() {
    for (matches, ending, left) in [
        (5, Ending::Free, (50_099_000, 0)),
        (3, Ending::Collected, (0, 49_801_000)),
    ] {
        let mut run = signed(1);
        sleep_until(&mut run, 23);
        run.apply(&ticket_for(27, matches)).unwrap();
        sleep_until(&mut run, 30);
        run.apply(&Action::Sleep).unwrap();
        assert_eq!((run.ending(), money(&run)), (Some(ending), left));
    }
}

#[test]
fn a_loss_past_the_cash_is_debt_and_a_live_ticket_puts_off_ruin() {
    let all_in = |run: &mut Run| {
        run.apply(&Action::Borrow(Won(50_000_000))).unwrap();
        run.apply(&Action::Bet(Table::Slots, run.seen().purse.cash))
            .unwrap();
    };
    let loses = |seed: &u64| {
        let mut run = signed(*seed);
        all_in(&mut run);
        run.ending() == Some(Ending::Ruined)
    };
    let mut run = signed((0..100).find(loses).unwrap());
    run.apply(&Action::Ticket(None)).unwrap();
    all_in(&mut run);
    assert!(run.ending().is_none() && money(&run).0 == 0 && money(&run).1 > 200_000_000);
    sleep_until(&mut run, 6);
    assert_eq!(run.ending(), Some(Ending::Ruined));
}

#[test]
fn the_books_stay_small_however_long_the_run() {
    let mut run = signed(1);
    run.apply(&Action::Borrow(Won(50_000_000))).unwrap();
    for _ in 0..3_000 {
        run.apply(&Action::Bet(Table::Chinchiro, Won(432))).unwrap();
    }
    let books = run.books();
    let chart = run.books().chart();
    assert_eq!((books.ledger.len(), books.entries), (LEDGER_LINES, 3_002));
    assert!((CHART_POINTS / 2..=CHART_POINTS + 1).contains(&chart.len()));
    assert_eq!(
        chart.last().map(|point| point.expected),
        Some(Won(-1147 * 3_000))
    );
    assert_eq!(
        chart.last().map(|point| point.actual),
        Some(run.seen().purse.worth() + Won(49_900_000))
    );
}
