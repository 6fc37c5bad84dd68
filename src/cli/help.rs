//! `--help`, usage errors and shell completions.
//!
//! The words come from the catalogues. They are fetched only here, so that an ordinary start does
//! not wait for them.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Arg, ArgAction, Command, CommandFactory};
use clap_complete::Shell;

use super::args::Args;
use super::failure::WRONG_USAGE;
use super::{Failure, usage};
use crate::text::typed::{self, choice};
use crate::text::{Lang, Phrase, say};

/// Prints the help, the version or the mistake that kept the arguments from being read.
pub fn explain(usual: Lang) -> ExitCode {
    // A mistake is quoted back, so it must hold nothing that could steer the terminal.
    let args: Vec<String> = std::env::args_os()
        .map(|arg| typed::clean(&arg.to_string_lossy()))
        .collect();
    let mut words = args.iter().flat_map(|arg| arg.split('='));
    let lang = words
        .find(|word| *word == "--lang")
        .and_then(|_| choice::lang(words.next()?))
        .unwrap_or(usual);
    let error = described(lang).try_get_matches_from(&args).err();
    let error = error.unwrap_or_else(|| clap::Error::new(clap::error::ErrorKind::InvalidUtf8));
    let sentences: Vec<String> = usage::sentences(&error)
        .iter()
        .map(|sentence| lang.say(sentence))
        .collect();
    let _ = match sentences[..] {
        [] => error.print(),
        _ => writeln!(io::stderr(), "lastwon: {}", sentences.join("\n")),
    };
    if error.use_stderr() {
        WRONG_USAGE.into()
    } else {
        ExitCode::SUCCESS
    }
}

pub fn completions(shell: Shell, lang: Lang) -> Result<(), Failure> {
    // Written straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(lang), "lastwon", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn described(lang: Lang) -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version);
    let command = describe(
        Args::command().disable_version_flag(true).arg(version),
        lang,
    );
    let mut command = command.after_help(lang.say(&say!("cli-examples")));
    // Building adds clap's own `help` command.
    command.build();
    command.mut_subcommand("help", |help| help.about(lang.say(&say!("cli-about-help"))))
}

/// A command is `cli-about-NAME` in the catalogues. A flag is `cli-flag-COMMAND-ID`, or else
/// `cli-flag-ID`.
fn describe(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let words = |family: &str, key: &str| {
        let phrase = Phrase::of(family, &key.replace('_', "-"));
        lang.knows(&phrase).then(|| lang.say(&phrase))
    };
    let about = words("cli-about", &name).or_else(|| command.get_about().map(ToString::to_string));
    let heading = |part| lang.say(&Phrase::of("cli-heading", part));
    // Under a heading of ours, arguments would be listed by name.
    let mut places = 0..;
    // clap's own flags and headings speak only English.
    let command = command
        .disable_help_flag(true)
        .arg(
            Arg::new("help")
                .short('h')
                .long("help")
                .action(ArgAction::Help),
        )
        .help_template(format!(
            "{{about-with-newline}}\n{}: {{usage}}\n\n{{all-args}}{{after-help}}",
            heading("usage")
        ))
        .subcommand_help_heading(heading("commands"));
    command
        .about(about.unwrap_or_default())
        .mut_subcommands(|inner| describe(inner, lang))
        .mut_args(|arg| {
            let arg = match arg.is_positional() {
                true => arg
                    .help_heading(heading("arguments"))
                    .display_order(places.next().unwrap_or_default()),
                false => arg.help_heading(heading("options")),
            };
            let id = arg.get_id().as_str();
            let Some(help) =
                words(&format!("cli-flag-{name}"), id).or_else(|| words("cli-flag", id))
            else {
                return arg;
            };
            if !arg.get_action().takes_values() {
                return arg.help(help);
            }
            let options: Vec<String> = arg
                .get_possible_values()
                .iter()
                .map(|value| value.get_name().to_owned())
                .collect();
            let options = (!options.is_empty())
                .then(|| say!("cli-help-options", options = options.join(", ")));
            let usual = arg
                .get_default_values()
                .first()
                .map(|value| say!("cli-help-default", value = &*value.to_string_lossy()));
            let help = usual
                .into_iter()
                .chain(options)
                .fold(help, |help, more| format!("{help} {}", lang.say(&more)));
            arg.help(help)
                .hide_possible_values(true)
                .hide_default_value(true)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_is_described_in_both_languages() {
        described(Lang::En).debug_assert();
        let words = |lang| {
            let top = described(lang);
            let of = |command: &Command| {
                let flags = command
                    .get_arguments()
                    .map(|arg| (arg.get_id().to_string(), arg.get_help().cloned()));
                flags
                    .chain([(command.get_name().to_owned(), command.get_about().cloned())])
                    .collect::<Vec<_>>()
            };
            top.get_subcommands()
                .chain([&top])
                .flat_map(of)
                .collect::<Vec<_>>()
        };
        for (english, korean) in words(Lang::En).into_iter().zip(words(Lang::Ko)) {
            assert_ne!(english, korean, "it needs words in cli.ftl");
        }
    }
}
