//! The pieces that a JSON reply is built from.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::rules::Day;
use crate::rules::lottery::{Ticket, TicketNumbers};

/// A JSON object whose keys stay in the order given.
#[derive(Debug, Clone, Default)]
pub struct Object(Vec<(&'static str, Value)>);

impl Object {
    pub fn push(&mut self, key: &'static str, value: impl Serialize) {
        self.push_value(key, serde_json::json!(value));
    }

    fn push_value(&mut self, key: &'static str, value: Value) {
        self.0.push((key, value));
    }

    /// Its fields, followed by those of `more`.
    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }
}

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

/// `object!(day = day, cash = cash)`
macro_rules! object {
    ($($key:ident = $value:expr),+ $(,)?) => {{
        let mut object = $crate::cli::plain::json::Object::default();
        $(object.push(stringify!($key), &$value);)+
        object
    }};
}
pub(super) use object;

/// An object that begins with its `type`: `event!("morning", day = day)`
macro_rules! event {
    ($name:literal $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::cli::plain::json::object!(type = $name $(, $key = $value)*)
    };
}
pub(super) use event;

#[derive(Serialize)]
pub struct TicketJson {
    numbers: TicketNumbers,
    draw_day: Day,
    last_day: Day,
    matches: Option<u8>,
}

impl TicketJson {
    pub fn of(ticket: &Ticket) -> Self {
        Self {
            numbers: ticket.numbers,
            draw_day: ticket.draw_day,
            last_day: ticket.last_day,
            matches: ticket.matches().map(|matches| matches.0),
        }
    }

    pub fn list(tickets: &[Ticket]) -> Vec<Self> {
        tickets.iter().map(Self::of).collect()
    }
}
