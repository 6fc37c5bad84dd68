use super::deck::DeckGrid;
use super::hand::HandRow;
use super::jokers::JokerRow;
use super::offers::HeldJokers;
use super::round::ShownRound;
use super::score_bar::{RoundScore, ScoreBar};
use super::tally::{TallyPanel, TallyState};
use crate::rules::cards::{Card, Rank};
use crate::rules::scoring::{Mult, Tally};
use crate::rules::tables::poker::{HandKind, HeldJoker, Joker, PokerView};
use crate::rules::{Mode, Run, Seed, Setup, Table};
use crate::store::{Depth, ThemeName};
use crate::text::{Lang, jokers, names};
use crate::ui::look::Palette;
use crate::ui::prelude::*;
use crate::ui::testing::{draw, look, scene};

/// Each language, with colour and without.
fn looks() -> Vec<Look> {
    let mut looks = Vec::new();
    for &lang in Lang::ALL {
        for depth in [Depth::True, Depth::None] {
            let palette = Palette::new(ThemeName::Night, depth);
            looks.push(Look {
                lang,
                palette,
                ..look()
            });
        }
    }
    looks
}

fn tally_rows(shows: TallyState, look: &Look, width: u16, height: u16) -> Vec<String> {
    let title = names::poker_hand(HandKind::StraightFlush);
    let panel = TallyPanel { title, shows, look };
    draw(width, height, |area, buf| panel.render(area, buf))
}

#[test]
fn a_tally_is_boxed_if_there_is_room() {
    let sum = TallyState::Sum(HandKind::StraightFlush.base().tally(), 800);
    let one_row = tally_rows(sum, &look(), 34, 1);
    assert_eq!(one_row, ["Straight flush  100  ×  8  =  800"]);
    let expected = [
        "            Straight flush",
        " ╭─ chips ─╮ ╭─ mult ──╮ ╭─────────╮",
        " │   100   │×│    8    │=│   800   │",
        " ╰─────────╯ ╰─────────╯ ╰─────────╯",
    ];
    assert_eq!(tally_rows(sum, &look(), 38, 4), expected);
}

#[test]
fn the_largest_score_fits_a_tally_of_any_size() {
    let most = u64::MAX;
    let mult = Mult { hundredths: most };
    let sum = TallyState::Sum(Tally { chips: most, mult }, most);
    for look in &looks() {
        for width in [38, 50, 122] {
            for height in [1, 2, 4, 5, 7, 9] {
                for shows in [sum, TallyState::Total(most)] {
                    let text = tally_rows(shows, look, width, height).concat();
                    assert!(!text.is_empty(), "{width}×{height}");
                }
            }
        }
    }
}

#[test]
fn every_joker_is_described_in_full_on_the_smallest_stage() {
    for look in &looks() {
        for joker in Joker::all() {
            let held = HeldJoker { joker, growth: 12 };
            let mut round = ShownRound::default();
            round.view.jokers.push(held);
            let round = &round;
            let reader = HeldJokers { round, at: 0, look };
            let clicks = &mut Clicks::default();
            let rows = draw(38, 5, |area, buf| reader.render(area, buf, clicks));
            let text = rows.concat().replace(' ', "");
            let does = look.lang.say(&jokers::held(held)).replace(' ', "");
            assert!(text.contains(&does), "{does} in {text}");
        }
    }
}

#[test]
fn the_score_bar_shades_what_the_chosen_cards_would_add() {
    let progress = RoundScore {
        score: 100,
        goal: 400,
    };
    let bar = ScoreBar {
        progress,
        preview: 100,
        view: &PokerView::default(),
        look: &look(),
    };
    let rows = draw(37, 1, |area, buf| bar.render(area, buf));
    assert_eq!(rows, ["100/400 ██▒▒░░░░  Plays 0  Discards 0"]);
}

#[test]
fn a_low_row_of_jokers_has_names_reminders_and_empty_slots() {
    let held = ["encore", "interns"].map(|id| HeldJoker::new(Joker::named(id).unwrap()));
    let rows = draw(38, 2, |area, buf| {
        JokerRow::new(&held, &look()).render(area, buf, &mut Clicks::default());
    });
    assert_eq!(
        rows,
        [
            "   Encore      Interns    ╌╌╌╌╌╌╌╌╌╌╌╌",
            "     ★            +2"
        ]
    );
}

#[test]
fn the_deck_counts_each_suit_and_leaves_gaps() {
    let deck: Vec<Card> = Card::all().filter(|card| card.rank != Rank::KING).collect();
    let grid = DeckGrid {
        deck: &deck[1..],
        look: &look(),
    };
    let rows = draw(32, 4, |area, buf| {
        grid.render(area, buf, &mut Clicks::default())
    });
    let expected = [
        " ♠11  · · Q J 10 9 8 7 6 5 4 3 2",
        " ♥12  A · Q J 10 9 8 7 6 5 4 3 2",
        " ♦12  A · Q J 10 9 8 7 6 5 4 3 2",
        " ♣12  A · Q J 10 9 8 7 6 5 4 3 2",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_chosen_card_is_raised_and_the_cursor_is_under_it() {
    let mut round = ShownRound::default();
    round.view.hand = Card::all().take(2).collect();
    round.toggle(1).unwrap();
    let run = Run::new(Setup::new(Mode::Free(Table::Poker), Seed(1)));
    let hand = HandRow {
        round: &round,
        is_choosing: true,
        preview: None,
        lift: 1,
        has_marks: true,
        scene: &scene(&run),
    };
    let clicks = &mut Clicks::default();
    let rows = draw(9, 3, |area, buf| hand.render(area, buf, clicks));
    assert_eq!(rows, ["      2♠", "  A♠", "  1  ▲2"]);
    assert_eq!(clicks.key_at(Position::new(6, 2)), Some(Key::Item(1)));
}
