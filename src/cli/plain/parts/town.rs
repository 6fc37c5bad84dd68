//! The loan, the days, the lottery shop and the bank.

use crate::cli::plain::arguments;
use crate::cli::plain::command::{Command, CommandKind};
use crate::cli::plain::json::{Object, TicketJson, event};
use crate::cli::plain::part::{Part, PlayedAction};
use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::bank::BankEvent;
use crate::rules::lottery::LotteryEvent;
use crate::rules::lottery::{self, Draw, Ticket};
use crate::rules::{Action, Day, Event, Seen, Verb, Won, bank};
use crate::text::{Phrase, names, say};

const COMMANDS: &[Command] = &[
    Command {
        name: "yes",
        korean: "예",
        aliases: "y yeah yep ok okay sure 네 응 그래 좋아 ㅇ ㅇㅇ ㅛ",
        kind: CommandKind::Fixed(Action::Yes),
    },
    Command {
        name: "no",
        korean: "아니요",
        aliases: "n nope 아니오 아니 아뇨 싫어 ㄴ ㄴㄴ ㅜ",
        kind: CommandKind::Fixed(Action::No),
    },
    Command {
        name: "ticket",
        korean: "복권",
        aliases: "lottery lotto 로또 티켓",
        kind: CommandKind::Move {
            verb: Verb::Ticket,
            read: |text, _| arguments::ticket(text, say!("plain-help-ticket")).map(Action::Ticket),
        },
    },
    Command {
        name: "claim",
        korean: "수령",
        aliases: "redeem 당첨금 당첨금수령 당첨확인 받기 교환",
        kind: CommandKind::Fixed(Action::Claim),
    },
    Command {
        name: "borrow",
        korean: "대출",
        aliases: "loan 빌리기 빌려 빌리다",
        kind: CommandKind::Move {
            verb: Verb::Borrow,
            read: |text, offer| arguments::amount_for(text, offer).map(Action::Borrow),
        },
    },
    Command {
        name: "repay",
        korean: "상환",
        aliases: "pay payback 갚기 갚아 갚다",
        kind: CommandKind::Move {
            verb: Verb::Repay,
            read: |text, offer| arguments::amount_for(text, offer).map(Action::Repay),
        },
    },
    Command {
        name: "sleep",
        korean: "잠자기",
        aliases: "next nextday bed 잠 자기 자다 취침 수면 다음날",
        kind: CommandKind::Fixed(Action::Sleep),
    },
];

fn describe_draw(draw: Draw) -> Phrase {
    say!(
        "plain-draw",
        day = draw.day,
        numbers = names::numbers(draw.numbers)
    )
}

fn describe_ticket(ticket: &Ticket) -> Phrase {
    match ticket.matches() {
        None => say!("plain-ticket-waiting", day = ticket.draw_day),
        Some(matches) if ticket.prize() == Won::ZERO => {
            say!("plain-ticket-lost", count = matches.0)
        }
        Some(matches) => say!(
            "plain-ticket-won",
            count = matches.0,
            prize = ticket.prize(),
            day = ticket.last_day
        ),
    }
    .with("numbers", names::numbers(ticket.numbers))
}

pub struct TownPart;

impl Part for TownPart {
    fn is_in(&self, seen: &Seen) -> bool {
        seen.has_streets()
    }

    fn commands(&self) -> &'static [Command] {
        COMMANDS
    }

    fn narrate(&self, event: &Event, _: &PlayedAction, out: &mut ReplyWriter) {
        match event {
            Event::Lottery(LotteryEvent::TicketBought(ticket)) => out.say(describe_ticket(ticket)),
            Event::Lottery(LotteryEvent::Drawn { draw, tickets }) if !tickets.is_empty() => {
                out.say(describe_draw(*draw));
                out.say_all(tickets.iter().map(describe_ticket));
            }
            _ => {}
        }
    }

    fn state(&self, seen: &Seen, out: &mut ReplyWriter) {
        match &seen.town {
            Some(town) if town.signed => out.say(say!(
                "plain-town",
                day = town.day,
                last = Day::LAST,
                weekday = names::weekday(town.day.weekday()),
                cash = seen.purse.cash,
                debt = seen.purse.debt,
            )),
            Some(_) if seen.ending.is_none() => out.say(say!("plain-question")),
            _ => {}
        }
    }

    fn details(&self, seen: &Seen, out: &mut ReplyWriter) {
        let Some(town) = &seen.town else { return };
        out.say_all(town.lottery.draw.map(describe_draw));
        out.say_all(town.lottery.tickets.iter().map(describe_ticket));
    }

    fn rules(&self, _: &Seen, out: &mut ReplyWriter) {
        out.say(say!(
            "plain-rules-town",
            last = Day::LAST,
            least = bank::LEAST_LOAN
        ));
        out.say(say!(
            "plain-rules-lottery",
            picks = lottery::PICKS,
            highest = lottery::HIGHEST,
            price = lottery::PRICE,
            most = lottery::MOST_TICKETS,
            days = lottery::DAYS_GOOD,
        ));
        out.pay_table(&lottery::pay_table(), names::lottery_line);
    }

    fn event_json(&self, event: &Event, _: &Seen) -> Option<Object> {
        Some(match event {
            Event::Bank(BankEvent::Signed { cash, debt }) => {
                event!("signed", cash = cash, debt = debt)
            }
            Event::Morning(day) => event!("morning", day = day),
            Event::Lottery(LotteryEvent::TicketBought(ticket)) => {
                event!(
                    "ticket-bought",
                    ticket = TicketJson::of(ticket),
                    price = lottery::PRICE
                )
            }
            Event::Lottery(LotteryEvent::Drawn { draw, tickets }) => {
                event!(
                    "drawn",
                    day = draw.day,
                    numbers = draw.numbers,
                    tickets = TicketJson::list(tickets)
                )
            }
            Event::Lottery(LotteryEvent::Claimed { tickets, prize }) => {
                event!(
                    "claimed",
                    prize = prize,
                    tickets = TicketJson::list(tickets)
                )
            }
            Event::Lottery(LotteryEvent::Expired(ticket)) => {
                event!("expired", ticket = TicketJson::of(ticket))
            }
            Event::Bank(BankEvent::Borrowed { amount }) => event!("borrowed", amount = amount),
            Event::Bank(BankEvent::Repaid { amount, asked }) => {
                event!("repaid", amount = amount, asked = asked)
            }
            Event::Bank(BankEvent::Collected { amount }) => event!("collected", amount = amount),
            _ => return None,
        })
    }
}
