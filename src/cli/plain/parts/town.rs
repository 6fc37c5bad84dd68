//! The loan, the days, the lottery shop and the bank.

use super::Part;
use crate::cli::plain::command::{Command, Does, Refused, Rest};
use crate::cli::plain::reply::{HeldTicket, Object, object};
use crate::cli::plain::script::Script;
use crate::rules::lottery::{self, Ticket};
use crate::rules::{Action, Day, Event, Mode, Seen, Verb, Won, bank};
use crate::text::typed;
use crate::text::{Phrase, names, say};

const COMMANDS: &[Command] = &[
    Command {
        words: "yes 예 y yeah yep ok okay sure 네 응 그래 좋아 ㅇ ㅇㅇ ㅛ",
        does: Does::Just(Action::Yes),
    },
    Command {
        words: "no 아니요 n nope 아니오 아니 아뇨 싫어 ㄴ ㄴㄴ ㅜ",
        does: Does::Just(Action::No),
    },
    Command {
        words: "ticket 복권 lottery lotto 로또 티켓",
        does: Does::Move {
            verb: |_| Some(Verb::Ticket),
            read: ticket,
        },
    },
    Command {
        words: "claim 수령 redeem 당첨금 당첨금수령 당첨확인 받기 교환",
        does: Does::Just(Action::Claim),
    },
    Command {
        words: "borrow 대출 loan 빌리기 빌려 빌리다",
        does: Does::Move {
            verb: |_| Some(Verb::Borrow),
            read: |rest| rest.amount().map(Action::Borrow),
        },
    },
    Command {
        words: "repay 상환 pay payback 갚기 갚아 갚다",
        does: Does::Move {
            verb: |_| Some(Verb::Repay),
            read: |rest| rest.amount().map(Action::Repay),
        },
    },
    Command {
        words: "sleep 자기 next nextday bed 잠 잠자기 자다 취침 수면 다음날",
        does: Does::Just(Action::Sleep),
    },
];

fn ticket(rest: &Rest) -> Result<Action, Refused> {
    // As in `buy a lottery ticket` and `복권을 자동 구매`.
    let fillers = ["ticket", "을", "를", "구매", "구입", "사기"];
    let text = fillers.into_iter().fold(rest.text, |text, word| {
        text.trim_start_matches(word).trim_end_matches(word).trim()
    });
    let why = |error| {
        if text.is_empty() {
            say!("plain-help-ticket")
        } else {
            Phrase::from(error)
        }
    };
    typed::ticket::order(text)
        .map(Action::Ticket)
        .map_err(|error| Refused::new("bad-ticket", why(error)))
}

fn held(ticket: &Ticket) -> Phrase {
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

pub struct Town;

impl Part for Town {
    fn is_in(&self, mode: Mode) -> bool {
        !matches!(mode, Mode::Free(_))
    }

    fn commands(&self, _: Mode) -> &'static [Command] {
        COMMANDS
    }

    fn narrate(&self, event: &Event, _: &Seen, script: &mut Script) {
        match event {
            Event::TicketBought(ticket) => script.say(held(ticket)),
            Event::Drawn { draw, tickets } if !tickets.is_empty() => {
                script.say(say!(
                    "plain-draw",
                    day = draw.day,
                    numbers = names::numbers(draw.numbers)
                ));
                tickets.iter().for_each(|ticket| script.say(held(ticket)));
            }
            _ => {}
        }
    }

    fn state(&self, seen: &Seen, script: &mut Script) {
        match &seen.town {
            Some(town) if town.signed => script.say(say!(
                "plain-town",
                day = town.day,
                last = Day::LAST,
                weekday = names::weekday(town.day.weekday()),
                cash = seen.purse.cash,
                debt = seen.purse.debt,
            )),
            Some(_) if seen.ending.is_none() => script.say(say!("plain-question")),
            _ => {}
        }
    }

    fn details(&self, seen: &Seen, script: &mut Script) {
        let Some(town) = &seen.town else { return };
        if let Some(draw) = town.lottery.draw {
            script.say(say!(
                "plain-draw",
                day = draw.day,
                numbers = names::numbers(draw.numbers)
            ));
        }
        town.lottery
            .tickets
            .iter()
            .for_each(|ticket| script.say(held(ticket)));
    }

    fn rules(&self, _: &Seen, script: &mut Script) {
        script.say(say!(
            "plain-rules-town",
            last = Day::LAST,
            least = bank::LEAST_LOAN
        ));
        script.say(say!(
            "plain-rules-lottery",
            picks = lottery::PICKS,
            highest = lottery::HIGHEST,
            price = lottery::PRICE,
            most = lottery::MOST_TICKETS,
            days = lottery::DAYS_GOOD,
        ));
        script.pay_table(&lottery::pay_table(), names::lottery_line);
    }

    fn event(&self, event: &Event) -> Option<Object> {
        let all = |tickets: &[Ticket]| tickets.iter().map(HeldTicket::from).collect::<Vec<_>>();
        Some(match event {
            Event::Signed { cash, debt } => object!(type = "signed", cash = cash, debt = debt),
            Event::Morning(day) => object!(type = "morning", day = day),
            Event::TicketBought(ticket) => {
                object!(type = "ticket-bought", ticket = HeldTicket::from(ticket), price = lottery::PRICE)
            }
            Event::Drawn { draw, tickets } => {
                object!(type = "drawn", day = draw.day, numbers = draw.numbers, tickets = all(tickets))
            }
            Event::Claimed { tickets, prize } => {
                object!(type = "claimed", prize = prize, tickets = all(tickets))
            }
            Event::Expired(ticket) => object!(type = "expired", ticket = HeldTicket::from(ticket)),
            Event::Borrowed { amount } => object!(type = "borrowed", amount = amount),
            Event::Repaid { amount, asked } => {
                object!(type = "repaid", amount = amount, asked = asked)
            }
            Event::Collected { amount } => object!(type = "collected", amount = amount),
            _ => return None,
        })
    }
}
