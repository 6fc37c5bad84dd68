use std::time::Duration;

use super::ticket_list::TicketList;
use super::*;
use crate::rules::books::{Account, LedgerEntry};
use crate::rules::lottery::TicketNumbers;
use crate::rules::{Action, Mode, Run, Seed, Setup, Won};
use crate::text::Lang;
use crate::text::story::Speaker;
use crate::ui::dialogue::Dialogue;
use crate::ui::motion::Counter;
use crate::ui::prelude::*;
use crate::ui::testing::{draw, look, scene};

fn signed(mode: Mode) -> Run {
    let mut run = Run::new(Setup::new(mode, Seed(1)));
    run.apply(&Action::Yes).unwrap();
    run
}

fn status(scene: &Scene, alert: Option<Alert>, width: u16, height: u16) -> Vec<String> {
    let stats = Vec::new();
    let panel = StatusPanel {
        scene,
        stats,
        alert,
    };
    draw(width, height, |area, buf| panel.render(area, buf))
}

#[test]
fn the_status_panel_has_a_border_where_there_is_room() {
    let mut scene = scene(&signed(Mode::Campaign));
    assert_eq!(
        status(&scene, None, 72, 4),
        [
            "╭─ Day 1 of 30 · Monday ───────────────────────────────── Last orders ─╮",
            "│ Cash ₩100,000                    Debt ₩50,000,000     Hours ◆◆◆◆◆◆◆◆ │",
            "│ Due on day 7: ₩400,000  ██░░░░░░░░░ 25% in hand, ₩42,858 a day to go │",
            "╰──────────────────────────────────────────────────────────────────────╯"
        ]
    );
    scene.look.lang = Lang::Ko;
    assert_eq!(
        status(&scene, None, 40, 2),
        [
            " 1일차 월 8시간          현금 100,000원",
            " 7일차에 400,000원      빚 50,000,000원"
        ]
    );
}

#[test]
fn an_alert_leaves_the_debt_in_sight() {
    let why = Phrase::verbatim("The disk is full.");
    let drawn = status(
        &scene(&signed(Mode::Classic)),
        Some(Alert::Unsaved(&why)),
        40,
        2,
    );
    assert_eq!(
        drawn,
        [
            " Day 1 Mo                 Cash ₩100,000",
            "  Not saved            Debt ₩50,000,000"
        ]
    );
}

#[test]
fn the_status_panel_rounds_all_of_its_amounts_or_none() {
    let mut scene = scene(&signed(Mode::Campaign));
    scene.cash = Counter::at(Won(123_456_789_012_345_678));
    for (width, height) in [(40, 2), (64, 4)] {
        let drawn = status(&scene, None, width, height).join("\n");
        assert!(drawn.contains("₩50M") && !drawn.contains(",000"), "{drawn}");
    }
}

#[test]
fn the_ledger_rounds_all_of_its_amounts_or_none() {
    let entry = |amount| LedgerEntry {
        day: None,
        account: Account::Lottery,
        amount: Won(amount),
    };
    let drawn = |amounts: [i64; 2]| {
        let panel = Ledger::panel(amounts.map(entry).iter(), &look(), Room::new(18, 2));
        draw(18, 2, |area, buf| panel.render(area, buf))
    };
    assert_eq!(
        drawn([100_000, -1_000]),
        ["Lottery  +₩100,000", "Lottery    −₩1,000"]
    );
    assert_eq!(
        drawn([100_000_000, -1_000]),
        ["Lottery      +100M", "Lottery        −1k"]
    );
}

#[test]
fn the_ticket_list_has_headings_if_there_is_a_row_to_spare() {
    let mut run = signed(Mode::Classic);
    let numbers = TicketNumbers::try_from(vec![3, 11, 24, 37, 45]).ok();
    run.apply(&Action::Ticket(numbers)).unwrap();
    let list = |rows| {
        let panel = TicketList::panel(&run.seen().town.unwrap(), 5, &look(), Room::new(24, rows));
        draw(24, rows, |area, buf| panel.render(area, buf))
    };
    assert_eq!(
        list(2),
        ["         Draw–last claim", "03 11 24 37 45   day 6–8"]
    );
    assert_eq!(list(1), ["03 11 24 37 45   day 6–8"]);
}

#[test]
fn the_dialogue_box_types_a_page_and_then_offers_the_next() {
    let look = look();
    let paging = DialogueBox::paging(&look, Rect::new(0, 0, 18, 3));
    let mut dialogue = Dialogue::new(Vec::new(), paging);
    dialogue.tell(Speaker::Narrator.says(Phrase::verbatim("돈은 오늘 밤 받으러 오겠네.")));
    let mut after = |milliseconds| {
        dialogue.tick(Duration::from_millis(milliseconds));
        let dialogue = DialogueBox::new(&dialogue, &look);
        draw(18, 3, |area, buf| {
            dialogue.render(area, buf, &mut Clicks::default())
        })
        .remove(1)
    };
    assert_eq!(after(100), "│ 돈은 오        │");
    assert_eq!(after(1_000), "│ 돈은 오늘 밤  ▼│");
}

#[test]
fn a_short_hint_bar_keeps_help_and_the_way_out() {
    let hints = &Keys::new()
        .on(Key::Enter, say!("hint-roll"), ())
        .on(Key::Up, say!("hint-stake"), ())
        .on(Key::Tab, say!("hint-notebook"), ())
        .on(Key::Esc, say!("hint-town"), ())
        .on(Hotkey::Help, say!("hint-help"), ())
        .hints();
    let look = &look();
    let bar = |area, buf: &mut _| HintBar { hints, look }.render(area, buf, &mut Clicks::default());
    assert_eq!(draw(40, 1, bar), [" Enter roll  ↑ stake  Esc town  ? help"]);
    assert_eq!(draw(35, 1, bar), [" Enter roll  ↑ stake  Esc town  ?"]);
}
