//! The answer to one command, as words or as JSON. The JSON's names are kept for ever.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::command::Command;
use super::parts;
use crate::rules::lottery::{Ticket, TicketNumbers};
use crate::rules::{Day, Ending, Event, Seen, Won};
use crate::text::{Lang, say};
use crate::ui::draw::in_ascii;

/// A JSON object whose keys stay in the order given.
#[derive(Debug, Default)]
pub struct Object(pub Vec<(&'static str, Value)>);

/// `object!(type = "morning", day = day)`
macro_rules! object {
    ($($key:ident = $value:expr),* $(,)?) => {
        $crate::cli::plain::reply::Object(vec![$((stringify!($key), serde_json::json!($value))),*])
    };
}
pub(super) use object;

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

#[derive(Serialize)]
pub struct HeldTicket {
    numbers: TicketNumbers,
    draw_day: Day,
    last_day: Day,
    matches: Option<u8>,
}

impl From<&Ticket> for HeldTicket {
    fn from(ticket: &Ticket) -> Self {
        let Ticket {
            numbers,
            draw_day,
            last_day,
            ..
        } = *ticket;
        Self {
            numbers,
            draw_day,
            last_day,
            matches: ticket.matches().map(|matches| matches.0),
        }
    }
}

pub struct Reply {
    pub lang: Lang,
    pub error: Option<&'static str>,
    pub message: String,
    /// Trouble with the save, for as long as it lasts.
    pub warning: Option<String>,
    pub events: Vec<Event>,
    pub seen: Seen,
    pub moves: Vec<&'static Command>,
    /// Fields that answer this command alone.
    pub asked: Object,
    pub is_last: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    ok: bool,
    error: Option<&'static str>,
    message: &'a str,
    day: Option<Day>,
    cash: Won,
    debt: Won,
    ending: Option<Ending>,
    events: Vec<Object>,
    moves: Vec<&'static str>,
    tickets: Vec<HeldTicket>,
    draw: Option<TicketNumbers>,
    table: Option<Object>,
    #[serde(flatten)]
    more: Object,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<&'a str>,
}

impl Reply {
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { seen, error, .. } = self;
        let (town, parts) = (seen.town.as_ref(), || parts::of(seen.mode));
        let json = Json {
            ok: error.is_none(),
            error: *error,
            message: &self.message,
            day: town.map(|town| town.day),
            cash: seen.purse.cash,
            debt: seen.purse.debt,
            ending: seen.ending,
            events: self
                .events
                .iter()
                .filter_map(|event| parts().find_map(|part| part.event(event)))
                .collect(),
            moves: self.moves.iter().map(|command| command.name()).collect(),
            tickets: town
                .iter()
                .flat_map(|town| &town.lottery.tickets)
                .map(HeldTicket::from)
                .collect(),
            draw: town
                .and_then(|town| town.lottery.draw)
                .map(|draw| draw.numbers),
            table: parts().find_map(|part| part.table(seen)),
            more: Object(
                parts()
                    .flat_map(|part| part.fields(seen).0)
                    .chain(self.asked.0.clone())
                    .collect(),
            ),
            warning: self.warning.as_deref(),
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }

    pub fn write_words(&self, out: &mut impl Write, ascii: bool) -> io::Result<()> {
        let moves: Vec<&str> = self
            .moves
            .iter()
            .map(|command| command.word(self.lang))
            .collect();
        let next = match moves[..] {
            _ if self.is_last => String::new(),
            [] => self.lang.say(&say!("plain-next-over")) + "\n\n",
            _ => self.lang.say(&say!("plain-next", moves = moves.join(", "))) + "\n\n",
        };
        let text = [&self.message, "\n", &next].concat();
        out.write_all(if ascii { in_ascii(&text) } else { text }.as_bytes())
    }
}
