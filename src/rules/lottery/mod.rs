//! The lottery: tickets, the Saturday draw, and prizes.

mod odds;
mod shop;
mod ticket;

pub use odds::{LotteryLine, pay_table};
pub use shop::{Draw, Lottery, LotteryEvent, MOST_TICKETS};
pub use ticket::{BadNumbers, DAYS_GOOD, HIGHEST, Matches, PICKS, PRICE, Ticket, TicketNumbers};
