//! The catalogues, particles and figures.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use super::catalogue::parse;
use super::catalogue_files::{Definition, catalogues};
use super::figures::{Figure, percent};
use super::korean::{with_ending, with_particle};
use super::typed::amount::Amount;
use super::*;
use crate::data::DataFile;
use crate::rules::Won;

fn args_of_expression(expression: &Expression<&str>, found: &mut BTreeSet<String>) {
    match expression {
        Expression::Inline(inline) => args_of_inline(inline, found),
        Expression::Select { selector, variants } => {
            args_of_inline(selector, found);
            for variant in variants {
                args_of_pattern(&variant.value, found);
            }
        }
    }
}

fn args_of_inline(inline: &InlineExpression<&str>, found: &mut BTreeSet<String>) {
    match inline {
        InlineExpression::VariableReference { id } => {
            found.insert(id.name.to_owned());
        }
        InlineExpression::FunctionReference { arguments, .. } => {
            for arg in &arguments.positional {
                args_of_inline(arg, found);
            }
        }
        InlineExpression::Placeable { expression } => args_of_expression(expression, found),
        _ => {}
    }
}

fn args_of_pattern(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            args_of_expression(expression, found);
        }
    }
}

/// The message's value, or each of its wordings.
fn patterns<S>(message: &Message<S>) -> impl Iterator<Item = &Pattern<S>> {
    let wordings = message.attributes.iter().map(|wording| &wording.value);
    message.value.iter().chain(wordings)
}

/// What must be the same of a message in every language.
#[derive(PartialEq)]
struct Signature {
    wordings: usize,
    args: BTreeSet<String>,
}

fn messages(lang: Lang) -> BTreeMap<String, Signature> {
    let mut all = BTreeMap::new();
    for file in catalogues(lang) {
        let resource = fluent_syntax::parser::parse(file.text)
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.path));
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let mut args = BTreeSet::new();
            for pattern in patterns(&message) {
                args_of_pattern(pattern, &mut args);
            }
            // A roll is called by its face in one language and by the face's name in another.
            if args.remove("faces") {
                args.insert("face".to_owned());
            }
            let name = message.id.name;
            let wordings = message.attributes.len();
            let earlier = all.insert(name.to_owned(), Signature { wordings, args });
            assert!(earlier.is_none(), "{name} is defined twice");
        }
    }
    all
}

#[test]
fn both_languages_have_the_same_messages_and_arguments() {
    let english = messages(Lang::En);
    let korean = messages(Lang::Ko);
    let differing: Vec<_> = english
        .keys()
        .chain(korean.keys())
        .filter(|key| english.get(*key) != korean.get(*key))
        .collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn every_catalogue_file_is_compiled_in() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for &lang in Lang::ALL {
        let listed: BTreeSet<_> = catalogues(lang)
            .iter()
            .map(|file| root.join(file.path))
            .collect();
        let folder = fs::read_dir(root.join("assets/text").join(lang.code())).unwrap();
        let found: BTreeSet<_> = folder.map(|file| file.unwrap().path()).collect();
        assert_eq!(found, listed);
    }
}

#[test]
fn every_message_is_found_and_reads_alone_as_it_does_in_its_file() {
    for &lang in Lang::ALL {
        for file in catalogues(lang) {
            let whole = fluent_syntax::parser::parse_runtime(file.text).unwrap();
            for entry in &whole.body {
                let Entry::Message(message) = entry else {
                    panic!("{}: only messages are looked for", file.path)
                };
                let name = message.id.name;
                let definition = Definition::find(lang, name).expect(name);
                assert_eq!(Vec::from_iter(parse(definition).entries()), [entry]);
            }
        }
    }
}

#[test]
#[should_panic(expected = "drinks.ftl:3: ")]
fn a_syntax_error_stops_the_program_and_names_the_file_and_line() {
    let path = "drinks.ftl";
    let text = "tea = Tea\nsoju = Soju,\n    { cold";
    let file = DataFile { path, text };
    parse(Definition { file, start: 10 });
}

#[test]
fn every_key_that_the_code_says_exists() {
    let known = messages(Lang::En);
    for (path, source) in crate::tests::sources() {
        let code: String = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        for call in code.split(concat!("say", "!(")).skip(1) {
            let Some(rest) = call.trim_start().strip_prefix('"') else {
                continue;
            };
            let key = rest.split('"').next().unwrap();
            assert!(known.contains_key(key), "{path} says {key}");
        }
    }
}

#[test]
fn particles_follow_the_last_sound() {
    for (word, pair, right) in [
        ("슬롯", "을/를", "슬롯을"),
        ("친치로", "을/를", "친치로를"),
        ("마블", "으로/로", "마블로"),
        ("5,000원", "으로/로", "5,000원으로"),
        ("3", "이/가", "3이"),
        ("4", "이/가", "4가"),
        ("7", "으로/로", "7로"),
        ("50", "은/는", "50은"),
        ("‘납 눈’", "이/가", "‘납 눈’이"),
    ] {
        assert_eq!(with_particle(word, pair), right);
    }
}

#[test]
fn so_do_the_endings_of_verbs() {
    for (clause, forms) in [
        ("받다", ["받고", "받으면", "받는다"]),
        ("오르다", ["오르고", "오르면", "오른다"]),
        ("줄어들다", ["줄어들고", "줄어들면", "줄어든다"]),
        ("밀 수 없다", ["밀 수 없고", "밀 수 없으면", "밀 수 없다"]),
        ("수금 때마다", ["수금 때마다"; 3]),
        ("첫 판에", ["첫 판에"; 3]),
    ] {
        let endings = ["고", "면", "ㄴ다"];
        assert_eq!(endings.map(|ending| with_ending(clause, ending)), forms);
    }
}

#[test]
fn a_figure_too_wide_is_rounded_and_marked() {
    let large = Figure::won(Won(1_234_567_890));
    assert_eq!(large.within(Lang::En, 14), "₩1,234,567,890");
    assert_eq!(large.within(Lang::En, 7), "~₩1.23B");
    assert_eq!(large.within(Lang::En, 5), "~1.2B");
    assert_eq!(large.within(Lang::Ko, 7), "약 12억");
    assert_eq!(Figure::won(Won(50_000_000)).within(Lang::En, 6), "₩50M");
    assert_eq!(Figure::won(Won(50_000_000)).within(Lang::Ko, 9), "5000만원");
    assert_eq!(Figure::net(Won(-999_960)).within(Lang::En, 5), "~−₩1M");
    let span = |digits| Figure::net(Won(34_200)).scaled_span(Won(106_200), "…", Lang::En, digits);
    assert_eq!([span(4), span(2)], ["+34.2k…106.2k", "~+34k…106k"]);
    assert_eq!(Figure::net(Won(i64::MIN)).within(Lang::En, 8), "~−₩9223Q");
}

#[test]
fn people_say_amounts_in_large_units_and_leave_nothing_out() {
    for (amount, english, korean) in [
        (0, "0 won", "0원"),
        (1, "1 won", "1원"),
        (7_000, "7,000 won", "7천 원"),
        (7_500, "7,500 won", "7,500원"),
        (10_000, "10,000 won", "1만 원"),
        (125_000, "125,000 won", "12만 5천 원"),
        (1_250_000, "1.25 million won", "125만 원"),
        (1_255_000, "1,255,000 won", "125만 5천 원"),
        (50_000_000, "50 million won", "5천만 원"),
        (49_999_999, "49,999,999 won", "4,999만 9,999원"),
        (100_001_234, "100,001,234 won", "1억 1,234원"),
        (120_000_000, "120 million won", "1억 2천만 원"),
        (3_000_000_000_000, "3 trillion won", "3조 원"),
    ] {
        let figure = Figure::won(Won(amount));
        assert_eq!(figure.spoken(Lang::En), english);
        assert_eq!(figure.spoken(Lang::Ko), korean);
        for said in [english, korean].into_iter().filter(|_| amount > 0) {
            assert_eq!(
                typed::amount::read(said),
                Ok(Amount::Exact(Won(amount))),
                "{said}"
            );
        }
    }
}

#[test]
fn only_the_impossible_and_the_certain_read_as_such() {
    let written = [0.0, 1.0 / 2_118_760.0, 1.0 / 216.0, 0.48, 0.9999, 1.0].map(percent);
    assert_eq!(written, ["0%", "0.00005%", "0.5%", "48%", ">99.9%", "100%"]);
}

/// Every wording of a catalogue file, with its arguments left as their names.
fn wordings(source: String) -> Vec<String> {
    let resource = fluent_bundle::FluentResource::try_new(source).unwrap();
    let mut bundle = fluent_bundle::FluentBundle::default();
    bundle.add_resource(&resource).unwrap();
    let mut found = Vec::new();
    for entry in resource.entries() {
        let Entry::Message(message) = entry else {
            continue;
        };
        for pattern in patterns(message) {
            let words = bundle.format_pattern(pattern, None, &mut Vec::new());
            found.push(words.into_owned());
        }
    }
    found
}

#[test]
fn a_catalogue_says_the_same_with_crlf() {
    for file in Lang::ALL.iter().flat_map(|lang| catalogues(*lang)) {
        let lines: Vec<&str> = file.text.lines().chain([""]).collect();
        let with_crlf = wordings(lines.join("\r\n"));
        let with_lf = wordings(lines.join("\n"));
        assert_eq!(with_crlf, with_lf, "{}", file.path);
    }
}
