//! Line mode's tests, and the helpers that they share.

mod input;
mod repeats;
mod replies;
pub mod typist;

use serde_json::Value;

use super::command::Request;
use super::conversation::{ReplyFormat, converse};
use super::parse;
use super::session::Session;
use crate::cli::lines::InputLine;
use crate::rules::{Mode, Run, Seed, Setup};
use crate::text::Lang;

pub fn new_run(mode: Mode, seed: u64) -> Run {
    Run::new(Setup::new(mode, Seed(seed)))
}

/// All that line mode prints, the greeting included, when `input` is typed at a copy of `run`.
pub fn transcript(run: &Run, lang: Lang, input: impl AsRef<[u8]>, format: ReplyFormat) -> String {
    let mut session = Session::new(run.clone(), None, Vec::new(), lang);
    let mut output = Vec::new();
    converse(&mut session, input.as_ref(), &mut output, format).unwrap();
    String::from_utf8(output).unwrap()
}

/// The same as JSON: the greeting, then a reply for each command.
pub fn json_replies(run: &Run, lang: Lang, input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = transcript(run, lang, input, ReplyFormat::Json);
    output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The same for a new run of `mode`, in English.
pub fn replies_to(mode: Mode, input: impl AsRef<[u8]>) -> Vec<Value> {
    json_replies(&new_run(mode, 1), Lang::En, input)
}

pub fn message(reply: &Value) -> &str {
    reply["message"].as_str().unwrap()
}

/// The reply's first event of this `type`.
pub fn event<'a>(reply: &'a Value, name: &str) -> &'a Value {
    let events = reply["events"].as_array().unwrap();
    events.iter().find(|event| event["type"] == name).unwrap()
}

/// What `line` asks for, or the code that it is refused with.
pub fn request(line: &str, run: &Run) -> Result<Request, &'static str> {
    let line = InputLine::Text(line.to_owned());
    parse::read(&line, run, &run.seen())
        .unwrap()
        .map_err(|refused| refused.code)
}
