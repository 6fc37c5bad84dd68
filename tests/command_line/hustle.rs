//! The Hustle, through the real binary.

use super::Home;

#[test]
fn wrong_start_flags_name_their_cause() {
    for (args, cause) in [
        ("plain --mode hustle --tier 9", "1 to 8"),
        ("sim --mode hustle --tier 0", "1 to 8"),
        ("--edition 1 --tier 9", "1 to 8"),
        ("plain --tier 8", "1 to 5"),
        ("plain --mode hustle --background clerc", "mean 'clerk'"),
        (
            "plain --background clerc",
            "clerk, magician, courier, heir.",
        ),
        ("plain --edition 0", "from 1 to"),
        ("plain --edition 200", "from 1 to"),
        ("plain --mode campaign --edition 1", "belong to the Hustle"),
        ("--mode slots --first-run", "belong to the Hustle"),
        ("plain --first-run --json", "can't be used with --json"),
        ("--first-run plain --json", "can't be used with --json"),
        ("sim --first-run", "not a flag"),
        ("plain --continue --edition 1", "--edition"),
        ("plain --continue --first-run", "--first-run"),
    ] {
        let ran = Home::new().run(args, "");
        assert!(
            ran.status == Some(2) && ran.err.contains(cause) && ran.out.is_empty(),
            "{args}: {ran:?}"
        );
    }
}
