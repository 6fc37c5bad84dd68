use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::amount::{self, Amount, AmountError};
use super::cards::{self, CardError};
use super::cleaning::is_invisible;
use super::ticket::{self, TicketError};
use super::*;
use crate::rules::cards::Card;
use crate::rules::lottery::BadNumbers;
use crate::rules::{Limits, Won};
use crate::text::figures::Figure;
use crate::text::{Lang, Phrase};

#[test]
fn every_ordinary_way_to_write_an_amount_reads_as_meant() {
    for (won, spellings) in [
        (
            10_000,
            "10000|10,000|10 000|10_000|10'000|10k|10 K|₩10,000|￦ 10000\
             |\\10000|W10,000|10000원|10000 won",
        ),
        (
            10_000,
            "만|만원|만 원|일만|1만|１００００|１０，０００\
             |ten thousand|Ten Thousand Won|10 grand|+10000|010000",
        ),
        (
            10_000,
            "10000.|10,000.00|10\u{a0}000|10\u{202f}000|\u{feff}10000\r\n\
             |一萬|금 일만원정|10천|0.01m|.01M",
        ),
        (
            5_000,
            "KRW 5,000|5000 KRW|오천|5천원|five thousand|5,000₩|5000원어치",
        ),
        (
            15_000,
            "1만5천|1만 5000|1만 5,000원|1.5만|만오천|만 오천 원|fifteen thousand|일점오만",
        ),
        (
            1_500,
            "fifteen hundred|one thousand five hundred|천오백|1.5k|1천5백",
        ),
        (
            125,
            "a hundred and twenty-five|one hundred twenty five|백이십오|백스물다섯",
        ),
        (
            500_000,
            "half a million|50만|오십만|five hundred thousand|500k|five hundred k",
        ),
        (250_000, "a quarter of a million|quarter million"),
        (1_000_000, "a million|1.000.000|백만|1 mil|1, 000, 000"),
        (
            1_500_000,
            "1.5M|one and a half million|a million and a half\
             |one point five million|1m 500k|150만",
        ),
        (1_025_000, "one million, twenty-five thousand"),
        (5_000_000, "5 million won|5m|5백만"),
        (50_000_000, "5천만|오천만원|5,000만|5000만 원"),
        (120_000_000, "일억 이천만|1억2천만|1.2억|1억 2,000만원"),
        (1_234_000, "1.234M"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(amount::read(text), Ok(Amount::Exact(Won(won))), "{text}");
            assert_eq!(
                amount::read(&text.nfd().collect::<String>()),
                Ok(Amount::Exact(Won(won))),
                "{text} decomposed"
            );
        }
    }
}

#[test]
fn all_and_half_follow_the_limits() {
    let limits = Limits {
        least: Won(100),
        most: Won(1_001),
    };
    for (won, spellings) in [
        (1_001, "all|MAX|all in|All-in!|올인|다|전부|전 재산"),
        (500, "half|절반|반|50%|1/2"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(
                amount::read(text).map(|amount| amount.resolve(limits)),
                Ok(Won(won)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_bad_amount_is_refused_for_its_own_cause() {
    use AmountError::*;
    for (cause, spellings) in [
        (Empty, "| |\u{200b}"),
        (
            Ambiguous,
            "10.000|1,5|1,5k|1,0000|10.000원|0,500|1 2|1.00.000|1000,000",
        ),
        (UnitLeftOut, "1억 5천|1k5|2만5"),
        (Fraction, "100.5|0.5|1.00001만|1.2345k"),
        (Negative, "-5|−₩5,000|₩-5|minus five|-1.5"),
        (Zero, "0|000|영|zero|0k|0원"),
        (Exponent, "1e9|1E+3"),
        (Foreign, "$100|100 dollars|100달러"),
        (
            Unreadable,
            "NaN|inf|k|a|원|만만|오오|five five|1만 20000|10²|0x10|~1.2B|약 12억|5-3|.|1만-5천",
        ),
        (
            TooLarge,
            "123456789012345678901234567890|9223372036854775808|99999경",
        ),
    ] {
        for text in spellings.split('|') {
            assert_eq!(amount::read(text), Err(cause), "{text}");
        }
    }
    assert_eq!(amount::read(&"1".repeat(LONGEST_LINE + 1)), Err(TooLong));
    for lang in Lang::ALL {
        for &cause in AmountError::VARIANTS {
            assert!(!lang.say(&cause.into()).starts_with("amount-"));
        }
    }
}

#[test]
fn a_ticket_reads_with_any_separator_in_any_order() {
    let spellings = "3 11 24 37 45|3,11,24,37,45|03-11-24-37-45|45, 3, 37, 11 and 24.\
        |[3, 11, 24, 37, 45]|3.11.24.37.45|3 - 11 - 24 - 37 - 45|0311243745\
        |３　１１　２４　３７　４５|3번 11번 24번 37번 45번|삼 십일 이십사 삼십칠 사십오\
        |three eleven twenty-four thirty seven forty-five|3/11/24/37/45|3\t11\t24\t37\t45";
    for text in spellings.split('|') {
        assert_eq!(
            ticket::read(text).map(|numbers| numbers.get()),
            Ok([3, 11, 24, 37, 45]),
            "{text}"
        );
    }
}

#[test]
fn a_bad_ticket_is_refused_for_its_own_cause() {
    for (text, cause) in [
        ("1 2 3 4", TicketError::Numbers(BadNumbers::Count(4))),
        ("1 2 3 4 5 6", TicketError::Numbers(BadNumbers::Count(6))),
        ("1 2 3 4 04", TicketError::Numbers(BadNumbers::Repeated(4))),
        ("0 2 3 4 5", TicketError::Numbers(BadNumbers::OutOfRange(0))),
        (
            "1 2 3 4 51",
            TicketError::Numbers(BadNumbers::OutOfRange(51)),
        ),
        (
            "1 2 3 4 18446744073709551.595ktwenty nine",
            TicketError::Numbers(BadNumbers::OutOfRange(u64::MAX)),
        ),
        ("-1 2 3 4 5", TicketError::Unreadable("-1".into())),
        ("1.5 2 3 4", TicketError::Unreadable("1.5".into())),
    ] {
        assert_eq!(ticket::read(text), Err(cause), "{text}");
    }
}

#[test]
fn cards_read_in_letters_symbols_and_words() {
    let written = |text| {
        cards::read(text).map(|cards| {
            cards
                .iter()
                .map(Card::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        })
    };
    let spellings = "As 10h|as,th|A♠ 10♥|♠A ♥10|AsTh|A♠\u{fe0f}, 10 ♡\
        |ace of spades and the ten of hearts|스페이드 A 하트 10";
    for text in spellings.split('|') {
        assert_eq!(written(text).as_deref(), Ok("As 10h"), "{text}");
    }
    for card in Card::all() {
        assert_eq!(cards::read(&card.to_string()), Ok(vec![card]));
    }
    for word in ["1x", "1s", "11h", "k", "s"] {
        assert_eq!(written(word), Err(CardError::Unreadable(word.into())));
    }
    assert!(matches!(written("As ♠a"), Err(CardError::Repeated(_))));
    assert_eq!(written("2s 3s 4s 5s 6s 7s"), Err(CardError::TooMany(6)));
    assert_eq!(written(" , "), Err(CardError::Empty));
}

#[test]
fn cleaning_composes_hangul_and_drops_what_steers_a_terminal() {
    assert_eq!(
        clean("\u{1106}\u{1161}\u{11ab}\u{1b}[2J\u{202e}\u{9b}1\n2"),
        "만[2J1 2"
    );
}

/// Text made of the pieces that the readers know, which gets further than random letters do.
const NEAR_MISSES: &str =
    "([0-9]{1,20}|[ ,.\\-]|만|억|경|천|오|점|k|q|half|point|ten|twenty|a|s|♠|₩|원){0,10}";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_read_or_refused_in_safe_words(
        text in prop_oneof![any::<String>(), "(?s).{0,30}", NEAR_MISSES],
    ) {
        prop_assert!(!matches!(amount::read(&text), Ok(Amount::Exact(Won(..=0)))));
        let refusals: [Option<Phrase>; 3] = [
            amount::read(&text).err().map(Into::into),
            ticket::read(&text).err().map(Into::into),
            cards::read(&text).err().map(Into::into),
        ];
        for (refusal, lang) in refusals.iter().flatten().zip(Lang::ALL.iter().cycle()) {
            prop_assert!(!lang.say(refusal).contains(is_invisible));
        }
    }

    #[test]
    fn any_exact_amount_that_the_game_prints_reads_back(
        size in 1..i64::MAX,
        cut in 0..19u32,
        zeros in 0..19u32,
    ) {
        let won = Won((size / 10i64.pow(cut)).max(1).saturating_mul(10i64.pow(zeros)));
        for &lang in Lang::ALL {
            for figure in [Figure::won(won), Figure::net(won), Figure::won(won).bare()] {
                let forms = [figure.exact(lang), figure.scaled(lang, 4), figure.within(lang, 6)];
                for text in forms.iter().filter(|text| !text.starts_with(['~', '약'])) {
                    prop_assert_eq!(amount::read(text), Ok(Amount::Exact(won)), "{}", text);
                }
            }
        }
    }
}
