//! `--help`, usage errors, shell completions and man pages.
//!
//! The words come from the catalogues. They are fetched only here, so that an ordinary start does
//! not wait for them.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Arg, ArgAction, Command, CommandFactory};
use clap_complete::Shell;

use super::args::Args;
use super::failure::WRONG_USAGE;
use super::{Failure, usage};
use crate::text::typed::{self, choice};
use crate::text::{Lang, Phrase, say};
use clap::builder::PossibleValue;

/// Prints the help, the version or the mistake that kept the arguments from being read.
pub fn explain(usual: Lang) -> ExitCode {
    // A mistake is quoted back, so it must hold nothing that could steer the terminal.
    let args: Vec<String> = std::env::args_os().map(typed::clean_os).collect();
    let lang = lang_flag(&args).unwrap_or(usual);
    let error = described(lang).try_get_matches_from(&args).err();
    let error = error.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidUtf8));
    let _ = usage::print(&error, lang);
    if error.use_stderr() {
        WRONG_USAGE.into()
    } else {
        ExitCode::SUCCESS
    }
}

/// The value of `--lang`, found without clap, which has refused the arguments.
fn lang_flag(args: &[String]) -> Option<Lang> {
    let mut words = args.iter().flat_map(|arg| arg.split('='));
    words.find(|word| *word == "--lang")?;
    choice::lang(words.next()?)
}

pub fn completions(shell: Shell, lang: Lang) -> Result<(), Failure> {
    // Written straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(lang), "lastwon", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Writes a page for the game, and one for each command.
pub fn man_pages(folder: &Path, lang: Lang) -> Result<(), Failure> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(with_words(lang), folder))
        .map_err(|error| {
            let path = typed::clean_os(folder);
            Failure::Failed(say!("cli-man-failed", path = path, why = error.to_string()))
        })
}

fn with_words(lang: Lang) -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version);
    let command = describe(
        Args::command().disable_version_flag(true).arg(version),
        lang,
    );
    command.after_help(lang.say(&say!("cli-examples")))
}

/// With clap's own `help` commands too, which building adds.
fn described(lang: Lang) -> Command {
    let mut command = with_words(lang);
    command.build();
    describe_help(command, lang)
}

fn describe_help(command: Command, lang: Lang) -> Command {
    command.mut_subcommands(|inner| match inner.get_name() {
        "help" => inner.about(lang.say(&say!("cli-about-help"))),
        _ => describe_help(inner, lang),
    })
}

/// Gives a command, its flags and the commands under it their words.
fn describe(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let about =
        look_up(lang, "cli-about", &name).or_else(|| command.get_about().map(ToString::to_string));
    let heading = |part| lang.say(&Phrase::of("cli-heading", part));
    // clap's own flags and headings speak only English.
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help);
    let template = format!(
        "{{about-with-newline}}\n{}: {{usage}}\n\n{{all-args}}{{after-help}}",
        heading("usage")
    );
    // Under a heading of ours, arguments would be listed by name if they were given no order.
    let mut positions = 0..;
    command
        .disable_help_flag(true)
        .arg(help)
        .help_template(template)
        .subcommand_help_heading(heading("commands"))
        .about(about.unwrap_or_default())
        .mut_subcommands(|inner| describe(inner, lang))
        .mut_args(|arg| {
            let arg = if arg.is_positional() {
                arg.help_heading(heading("arguments"))
                    .display_order(positions.next().unwrap_or_default())
            } else {
                arg.help_heading(heading("options"))
            };
            describe_arg(arg, &name, lang)
        })
}

/// A flag is `cli-flag-COMMAND-ID` in the catalogues, or else `cli-flag-ID`.
fn describe_arg(arg: Arg, command: &str, lang: Lang) -> Arg {
    let id = arg.get_id().as_str();
    let own = look_up(lang, &format!("cli-flag-{command}"), id);
    let Some(mut help) = own.or_else(|| look_up(lang, "cli-flag", id)) else {
        return arg;
    };
    if !arg.get_action().takes_values() {
        return arg.help(help);
    }
    if let Some(value) = arg.get_default_values().first() {
        let default = say!("cli-help-default", value = &*value.to_string_lossy());
        help += &format!(" {}", lang.say(&default));
    }
    let values = arg.get_possible_values();
    if !values.is_empty() {
        let names: Vec<&str> = values.iter().map(PossibleValue::get_name).collect();
        let options = say!("cli-help-options", options = names.join(", "));
        help += &format!(" {}", lang.say(&options));
    }
    arg.help(help)
        .hide_possible_values(true)
        .hide_default_value(true)
}

/// The message `family-name`, if the catalogues have it.
fn look_up(lang: Lang, family: &str, name: &str) -> Option<String> {
    let phrase = Phrase::of(family, &name.replace('_', "-"));
    lang.knows(&phrase).then(|| lang.say(&phrase))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each command and flag, with what the help says of it.
    fn descriptions(lang: Lang) -> Vec<String> {
        let top = described(lang);
        let mut all = Vec::new();
        for command in top.get_subcommands().chain([&top]) {
            all.push(format!("{}: {:?}", command.get_name(), command.get_about()));
            for arg in command.get_arguments() {
                all.push(format!("{}: {:?}", arg.get_id(), arg.get_help()));
            }
        }
        all
    }

    #[test]
    fn values_that_come_from_the_hustle_are_listed_by_the_help_and_not_read_at_a_start() {
        let undescribed = Args::command();
        let help = described(Lang::En).render_help().to_string();
        for (id, value) in [("background", "acrobat"), ("challenge", "one-bowl")] {
            let mut flags = undescribed.get_arguments();
            let flag = flags.find(|flag| flag.get_id() == id).unwrap();
            assert!(flag.is_hide_possible_values_set(), "{id}");
            assert!(help.contains(value), "{help}");
        }
    }

    #[test]
    fn every_command_and_flag_is_described_in_both_languages() {
        described(Lang::En).debug_assert();
        for (english, korean) in descriptions(Lang::En).iter().zip(&descriptions(Lang::Ko)) {
            assert_ne!(english, korean, "it needs words in cli.ftl");
        }
    }
}
