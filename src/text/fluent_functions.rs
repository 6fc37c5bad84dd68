//! The functions that a message of the catalogues can call.
//!
//! | function | writes |
//! |---|---|
//! | `JOSA($name, "을/를")` | `$name` with the particle that fits it |
//! | `ENDING($clause, "면")` | a Korean clause with that ending on its verb: 고, 면 or ㄴ다 |
//! | `BOTH($first, $second)` | two English conditions as one, with "if" said once |
//! | `CAPITAL($words)` | `$words`, beginning with a capital |

use fluent_bundle::{FluentArgs, FluentValue};

use super::korean;

pub fn both<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(first), FluentValue::String(second)] = args else {
        return FluentValue::Error;
    };
    let has_if = first.split(' ').any(|word| word == "if");
    FluentValue::from(match second.strip_prefix("if ") {
        Some(rest) if has_if => format!("{first} and {rest}"),
        _ => format!("{first} {second}"),
    })
}

pub fn ending<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(clause), FluentValue::String(ending)] = args else {
        return FluentValue::Error;
    };
    korean::with_ending(clause, ending).into()
}

pub fn josa<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match args {
        [FluentValue::String(word), FluentValue::String(pair)] => {
            korean::with_particle(word, pair).into()
        }
        [FluentValue::Number(number), FluentValue::String(pair)] => {
            korean::with_particle(&number.as_string(), pair).into()
        }
        _ => FluentValue::Error,
    }
}

pub fn capital<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(words)] = args else {
        return FluentValue::Error;
    };
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}
