use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalogue::VOLUMES;
use super::figures::{Figure, percent};
use super::korean::with_particle;
use super::*;
use crate::rules::Won;

fn in_expression(expression: &Expression<&str>, found: &mut BTreeSet<String>) {
    match expression {
        Expression::Inline(inline) => in_inline(inline, found),
        Expression::Select { selector, variants } => {
            in_inline(selector, found);
            variants
                .iter()
                .for_each(|variant| in_pattern(&variant.value, found));
        }
    }
}

fn in_inline(inline: &InlineExpression<&str>, found: &mut BTreeSet<String>) {
    match inline {
        InlineExpression::VariableReference { id } => drop(found.insert(id.name.to_owned())),
        InlineExpression::FunctionReference { arguments, .. } => arguments
            .positional
            .iter()
            .for_each(|arg| in_inline(arg, found)),
        InlineExpression::Placeable { expression } => in_expression(expression, found),
        _ => {}
    }
}

fn in_pattern(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

/// Each message with its number of wordings and its arguments.
fn messages(lang: Lang) -> BTreeMap<String, (usize, BTreeSet<String>)> {
    let mut all = BTreeMap::new();
    for volume in &VOLUMES {
        let parsed = fluent_syntax::parser::parse(volume.sources[lang as usize]);
        for entry in parsed
            .unwrap_or_else(|(_, errors)| panic!("{lang:?} {}: {errors:?}", volume.name))
            .body
        {
            let Entry::Message(message) = entry else {
                continue;
            };
            let mut args = BTreeSet::new();
            message
                .value
                .iter()
                .chain(message.attributes.iter().map(|wording| &wording.value))
                .for_each(|pattern| in_pattern(pattern, &mut args));
            // A roll is called by its face in one language and by the face's name in another.
            if args.remove("faces") {
                args.insert("face".to_owned());
            }
            let name = message.id.name;
            assert!(
                all.insert(name.to_owned(), (message.attributes.len(), args))
                    .is_none(),
                "{name} is defined twice"
            );
        }
    }
    all
}

#[test]
fn both_languages_have_the_same_messages_and_arguments() {
    let (english, korean) = (messages(Lang::En), messages(Lang::Ko));
    let differing: Vec<_> = english
        .keys()
        .chain(korean.keys())
        .filter(|key| english.get(*key) != korean.get(*key))
        .collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn every_catalogue_file_is_compiled_in() {
    let listed: BTreeSet<_> = VOLUMES
        .iter()
        .map(|volume| format!("{}.ftl", volume.name))
        .collect();
    for lang in Lang::ALL {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("assets/text")
            .join(lang.code());
        let found: BTreeSet<_> = fs::read_dir(folder)
            .unwrap()
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        assert_eq!(found, listed);
    }
}

#[test]
fn every_key_that_the_code_says_exists() {
    let known = messages(Lang::En);
    for (path, source) in crate::tests::sources() {
        let code: String = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        for key in code
            .split(concat!("say", "!("))
            .skip(1)
            .filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next())
        {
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
fn a_figure_too_wide_is_rounded_and_marked() {
    let large = Figure::won(Won(1_234_567_890));
    assert_eq!(large.within(Lang::En, 14), "₩1,234,567,890");
    assert_eq!(large.within(Lang::En, 7), "~₩1.23B");
    assert_eq!(large.within(Lang::En, 5), "~1.2B");
    assert_eq!(large.within(Lang::Ko, 7), "약 12억");
    assert_eq!(Figure::won(Won(50_000_000)).within(Lang::En, 6), "₩50M");
    assert_eq!(Figure::won(Won(50_000_000)).within(Lang::Ko, 9), "5000만원");
    assert_eq!(Figure::net(Won(-999_960)).within(Lang::En, 5), "~−₩1M");
    let span = |width| Figure::net(Won(34_200)).span_within(Won(106_200), "…", Lang::En, width);
    assert_eq!(
        [16, 13, 10].map(|width| span(width).unwrap()),
        ["+34,200…+106,200", "+34.2k…106.2k", "~+34k…106k"]
    );
    assert_eq!(span(9), None);
    assert_eq!(Figure::net(Won(i64::MIN)).within(Lang::En, 8), "~−₩9223Q");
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
        for pattern in message
            .value
            .iter()
            .chain(message.attributes.iter().map(|wording| &wording.value))
        {
            found.push(
                bundle
                    .format_pattern(pattern, None, &mut Vec::new())
                    .into_owned(),
            );
        }
    }
    found
}

#[test]
fn a_catalogue_says_the_same_with_crlf() {
    for source in VOLUMES.iter().flat_map(|volume| volume.sources) {
        let lines: Vec<&str> = source.lines().chain([""]).collect();
        for (with_crlf, with_lf) in wordings(lines.join("\r\n"))
            .into_iter()
            .zip(wordings(lines.join("\n")))
        {
            assert_eq!(with_crlf, with_lf);
        }
    }
}
