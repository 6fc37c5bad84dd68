use ratatui::prelude::*;

use super::*;
use crate::rules::Won;
use crate::text::{Phrase, say};
use crate::ui::Command;
use crate::ui::keys::Key;
use crate::ui::look::{Ink, faults};
use crate::ui::testing::{draw, look};

#[test]
fn a_line_that_is_too_long_loses_whole_words_and_is_reported() {
    let line = fit("Pay ₩10,000 now".into(), Size::new(9, 1));
    assert_eq!(line.to_string(), "Pay…");
    assert_eq!(faults::take().len(), 1);
}

#[test]
fn words_on_one_row_round_an_amount_to_fit() {
    let look = look();
    let won = say!("won", amount = Won(1_234_567));
    let words = |area, buf: &mut _| Words::new(&look, &won, Ink::Text).render(area, buf);
    assert_eq!(draw(10, 1, words), ["₩1,234,567"]);
    assert_eq!(draw(7, 1, words), ["~₩1.23M"]);
}

#[test]
fn a_border_over_hangul_leaves_no_half_syllable_and_no_hole() {
    let drawn = draw(8, 1, |area, buf| {
        blank(Ink::Felt).render(area, buf);
        "가나다라".render(area, buf);
        repeat("│", Ink::Gold).render(Rect::new(1, 0, 1, 1), buf);
        repeat("│", Ink::Gold).render(Rect::new(4, 0, 1, 1), buf);
        WholeLetters.render(area, buf);
        assert_eq!([buf[(1, 0)].bg, buf[(5, 0)].bg], [Ink::Felt.into(); 2]);
    });
    assert_eq!(drawn, [" │나│ 라"]);
}

#[test]
fn a_blank_that_replaces_half_a_syllable_is_sent_to_the_terminal() {
    let frame = |text: &str| {
        let mut buf = Buffer::empty(Rect::new(0, 0, 3, 1));
        blank(Ink::Paper).render(buf.area, &mut buf);
        text.render(buf.area, &mut buf);
        WholeLetters.render(buf.area, &mut buf);
        // As in a theme that has no colours of its own.
        buf.set_style(buf.area, Style::new().fg(Color::Reset).bg(Color::Reset));
        buf
    };
    let after = frame("a");
    let sent = frame("가").diff(&after).into_iter().map(|(x, _, _)| x);
    assert_eq!(sent.collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_popup_cuts_no_figure_in_two() {
    let drawn = draw(18, 1, |area, buf| {
        "Pay ₩10,000 오늘밤".render(area, buf);
        ClearWords.render(Rect::new(8, 0, 6, 1), buf);
    });
    assert_eq!(drawn, ["Pay"]);
}

#[test]
fn a_menu_keeps_its_cursor_in_view_and_each_item_can_be_clicked() {
    let item = |digit: char| MenuItem::new(Phrase::verbatim("Go"), Command::None).key(digit);
    let items: Vec<_> = ('1'..='6').map(item).collect();
    let mut clicks = Clicks::default();
    let drawn = draw(8, 3, |area, buf| {
        MenuList::new(Menu { at: 3 }, &items, &look()).render(area, buf, &mut clicks);
    });
    assert_eq!(drawn, [" 3 Go  ▲", "▸4 Go", " 5 Go  ▼"]);
    assert_eq!(clicks.key_at(Position::new(2, 2)), Some(Key::Item(4)));
}

#[test]
fn scrolling_stops_at_the_last_row_and_comes_straight_back() {
    let area = Rect::new(0, 0, 3, 2);
    let press = |scroll: Scroll, key| scroll.keys(4, area).message(key).unwrap();
    let end = press(press(Scroll::default(), Key::End), Key::Down);
    let show = |scroll| {
        let lines = Lines(["a", "b", "c", "d"].map(Into::into).into());
        draw(3, 2, |area, buf| {
            ScrollView::new(4_u16, lines, scroll).render(area, buf)
        })
    };
    assert_eq!(show(end), ["c ┊", "d ┃"]);
    assert_eq!(show(press(end, Key::Up)), ["b ┊", "c ┃"]);
    assert!(end.keys(2, area).hints().is_empty());
}

#[test]
fn tabs_that_do_not_fit_name_only_the_open_one() {
    let tabs = |area, buf: &mut _| {
        let names = ["Odds", "Chart", "Ledger"].map(Phrase::verbatim);
        TabBar::new(names.into_iter(), 1, &look()).render(area, buf, &mut Clicks::default());
    };
    assert_eq!(draw(21, 1, tabs), [" Odds  Chart  Ledger"]);
    assert_eq!(draw(17, 1, tabs), ["Odds Chart Ledger"]);
    assert_eq!(draw(16, 1, tabs), ["◂  Chart  2/3  ▸"]);
}

#[test]
fn a_sheet_lines_its_chances_up_and_puts_a_value_with_no_room_below() {
    let figure = |label, value, chance| SheetRow::Figure {
        label: Phrase::verbatim(label),
        value,
        chance,
        marked: false,
    };
    let rows = [
        figure("Pair", Value::Span(Won(500), Won(900)), Some(0.25)),
        SheetRow::Gap,
        figure("How lucky you were", Value::Words(say!("ask-no")), None),
    ];
    let table = SheetTable::new(&rows, &look(), 20);
    assert_eq!(
        draw(20, table.height(), |area, buf| table.render(area, buf)),
        [
            "Pair   +500…+900 25%",
            "",
            "How lucky you were",
            "                  No"
        ]
    );
}
