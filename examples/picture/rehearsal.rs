//! Plays Hustles in line mode, to find one that is worth filming.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use color_eyre::eyre::{OptionExt, Result, bail};
use serde_json::Value;

/// Set when this program has started itself, to be the game.
pub const AS_GAME: &str = "LASTWON_PICTURE_AS_GAME";
const CHARMS: usize = 5;
/// The most that a round of the rehearsal risks, and what the filmed one does.
const RISK: f64 = 0.1;

/// A run as far as a morning on which the dice are worth a risk, which gets away.
pub struct Rehearsal {
    pub seed: u64,
    commands: Vec<String>,
    /// How far to nudge each die of the first throw.
    pub shifts: Vec<i64>,
}

impl Rehearsal {
    pub fn find() -> Result<Self> {
        for seed in 1..200 {
            if let Some(found) = Self::of(seed)? {
                return Ok(found);
            }
        }
        bail!("no seed has such a throw")
    }

    fn of(seed: u64) -> Result<Option<Self>> {
        let home = tempfile::tempdir()?;
        let mut game = LineMode::start(seed, home.path())?;
        let mut commands = Vec::new();
        while !is_ready(&game.reply["hustle"]) {
            let Some(command) = next_command(&game.reply) else {
                return Ok(None);
            };
            game.send(&command)?;
            commands.push(command);
        }
        game.send("dice")?;
        let safe = choices(&game.reply).iter().filter(|it| it["risk"] == 0.0);
        let best_safe = safe.filter_map(|it| it["pays"].as_i64()).max();
        let is_showy = |choice: &&Value| {
            let is_worth_it = choice["pays"].as_i64() > best_safe.map(|pays| 2 * pays);
            choice["shape"] == "triple" && choice["risk"] == RISK && is_worth_it
        };
        let Some(choice) = choices(&game.reply).iter().find(is_showy).cloned() else {
            return Ok(None);
        };
        game.send(choice["command"].as_str().ok_or_eyre("no command")?)?;
        let shifts = serde_json::from_value(choice["shifts"].clone())?;
        let hustle = &game.reply["hustle"];
        let is_large =
            hustle["take"].as_i64() > hustle["due"]["amount"].as_i64().map(|due| due / 8);
        Ok(is_large.then_some(Self {
            seed,
            commands,
            shifts,
        }))
    }

    /// Leaves the run in `home`, to be continued.
    pub fn save_in(&self, home: &Path) -> Result<()> {
        let mut game = LineMode::start(self.seed, home)?;
        self.commands
            .iter()
            .try_for_each(|command| game.send(command))
    }
}

fn is_ready(hustle: &Value) -> bool {
    let charms = hustle["charms"].as_array().map_or(0, Vec::len);
    let is_late = hustle["due"]["day"].as_i64() >= Some(12);
    hustle["stage"] == "street" && hustle["showdown"] == false && charms >= CHARMS && is_late
}

fn choices(reply: &Value) -> &[Value] {
    reply["choices"].as_array().map_or(&[], Vec::as_slice)
}

/// The best pay for a small risk, charms and lessons, and a new table each night.
fn next_command(reply: &Value) -> Option<String> {
    let merit = |choice: &&Value| {
        let table = &reply["hustle"]["tables"][choice["table"].as_str().unwrap_or_default()];
        match choice["action"].as_str().unwrap_or_default() {
            _ if choice["risk"].as_f64() > Some(RISK) => -1,
            _ if choice["pays"].is_i64() => choice["pays"].as_i64().unwrap_or(0) + 1,
            "buy" | "pick" if choice["kind"] == "charm" => 4,
            "buy" | "pick" if choice["kind"] == "lesson" => 3,
            "dice" | "slots" | "poker" if table["stale"] == false => {
                9 - table["heat"].as_i64().unwrap_or(0)
            }
            "deal" | "sleep" | "pass" | "stand" | "posts" | "blackjack" | "wolnam" => 2,
            "raise" | "skip" => -1,
            _ => 0,
        }
    };
    let best = choices(reply).iter().max_by_key(merit)?;
    best["command"].as_str().map(str::to_owned)
}

/// The game, and the last thing that it said.
struct LineMode {
    child: Child,
    replies: BufReader<ChildStdout>,
    reply: Value,
}

impl LineMode {
    fn start(seed: u64, home: &Path) -> Result<Self> {
        let mut child = Command::new(env::current_exe()?)
            .args([
                "plain",
                "--mode",
                "hustle",
                "--json",
                "--seed",
                &seed.to_string(),
            ])
            .env(AS_GAME, "1")
            .env("LASTWON_HOME", home)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let replies = BufReader::new(child.stdout.take().ok_or_eyre("no output")?);
        let mut game = Self {
            child,
            replies,
            reply: Value::Null,
        };
        game.listen()?;
        Ok(game)
    }

    fn send(&mut self, command: &str) -> Result<()> {
        writeln!(
            self.child.stdin.as_ref().ok_or_eyre("no input")?,
            "{command}"
        )?;
        self.listen()
    }

    fn listen(&mut self) -> Result<()> {
        let mut line = String::new();
        self.replies.read_line(&mut line)?;
        self.reply = serde_json::from_str(&line)?;
        Ok(())
    }
}

/// Waiting closes its input, and it has let go of the save by the time that it ends.
impl Drop for LineMode {
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
