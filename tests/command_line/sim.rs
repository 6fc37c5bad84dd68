//! `lastwon sim`, through the real binary.

use super::Home;

#[test]
fn the_json_has_its_fields_and_is_the_same_on_any_number_of_threads() {
    let args = "sim --mode classic --bot all-in --runs 50 --seed 7 --json";
    let on = |threads| Home::new().run(&format!("{args} --threads {threads}"), "");
    let one = on(1);
    let three = on(3);
    assert_eq!(
        (one.status, one.err.as_str(), &one.out),
        (Some(0), "", &three.out)
    );
    let report = one.last();
    let rate = report["win_rate"].as_f64().unwrap();
    let low = report["interval"][0].as_f64().unwrap();
    let high = report["interval"][1].as_f64().unwrap();
    assert_eq!(report["runs"], 50);
    assert_eq!(rate, report["wins"].as_f64().unwrap() / 50.0);
    assert!(low < rate && rate < high);
    // Signing, borrowing and spinning; a winner then repays.
    assert!(report["moves"].as_u64() >= Some(3 * 50 + report["wins"].as_u64().unwrap()));
    assert!(report["winnings_by_table"]["slots"].is_i64());
}

#[test]
fn the_report_is_readable_in_both_languages() {
    for (lang, words) in [("en", "Units an hour"), ("ko", "시간당 손익")] {
        let ran = Home::new().run(&format!("sim --bot RANDOM --runs 5 --lang {lang}"), "");
        assert!(ran.status == Some(0) && ran.out.contains(words), "{ran:?}");
    }
}

#[test]
fn the_hustles_report_has_its_own_counts() {
    let args = "sim --mode hustle --bot novice --runs 6";
    let report = Home::new().run(&format!("{args} --json"), "").last();
    let count = |name: &str| report[name].as_u64().unwrap();
    let lost_at = report["lost_at"].as_array().unwrap();
    let lost: u64 = lost_at.iter().map(|runs| runs.as_u64().unwrap()).sum();
    assert_eq!((lost_at.len(), lost + count("wins")), (10, 6));
    assert!(count("covered_nights") < count("nights") && count("risky_rounds") < count("rounds"));
    assert!(count("late_purchases") < count("purchases"));
    for (lang, words) in [("en", "ran a risk"), ("ko", "들킬 수 있었던 판")] {
        let ran = Home::new().run(&format!("{args} --lang {lang}"), "");
        assert!(ran.status == Some(0) && ran.out.contains(words), "{ran:?}");
    }
}

#[test]
fn wrong_usage_names_its_cause() {
    for (args, cause) in [
        ("--runs 0", "from 1 to"),
        ("--runs -3", "from 1 to"),
        ("--threads 0", "from 1 to"),
        ("--tier 6", "1 to 5"),
        ("--bot wizard", "safe-only"),
        ("--mode classic --bot expert", "all-in, random"),
        ("--bot novice", "does not play campaign"),
        ("--mode poker --tier 2", "belong to the campaign"),
        ("--bot random --table slots", "the expert"),
    ] {
        let ran = Home::new().run(&format!("sim {args}"), "");
        assert!(
            ran.status == Some(2) && ran.out.is_empty() && ran.err.contains(cause),
            "{args}: {ran:?}"
        );
    }
}
