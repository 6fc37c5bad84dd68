//! The Hustle's commands, in the order that `help` lists them.

use super::listing::{
    has_cheat, has_doctoring, has_seat, has_trick, is, is_answer, is_at, is_never, is_nudged,
    is_plain_score, is_puzzle_move,
};
use super::reading::{mornings, rounds, trials, wares};
use crate::cli::plain::command::{Command, CommandKind, Question, Request, Sheet};
use crate::cli::plain::refused::Refused;
use crate::rules::action::{HustleAction, HustleVerb};
use crate::rules::modes::hustle::Venue;
use crate::rules::{Action, Seen, Verb};

pub const COMMANDS: &[Command] = &[
    // Choosing a table, and what may come before that.
    Command {
        name: "dice",
        korean: "주사위",
        aliases: "chinchiro 친치로",
        kind: custom(
            |verb, seen| has_seat(Venue::Chinchiro, verb, seen),
            |text, _| mornings::seat(Venue::Chinchiro, text),
        ),
    },
    Command {
        name: "slots",
        korean: "슬롯",
        aliases: "slot 슬롯머신",
        kind: custom(
            |verb, seen| has_seat(Venue::Slots, verb, seen),
            |text, _| mornings::seat(Venue::Slots, text),
        ),
    },
    Command {
        name: "wolnam",
        korean: "월남뽕",
        aliases: "wolnamppong 월남",
        kind: custom(
            |verb, seen| has_seat(Venue::Wolnam, verb, seen),
            |text, _| mornings::seat(Venue::Wolnam, text),
        ),
    },
    Command {
        name: "blackjack",
        korean: "블랙잭",
        aliases: "bj",
        kind: custom(
            |verb, seen| has_seat(Venue::Blackjack, verb, seen),
            |text, _| mornings::seat(Venue::Blackjack, text),
        ),
    },
    Command {
        name: "poker",
        korean: "포커",
        aliases: "jokerpoker 조커포커",
        kind: custom(
            |verb, seen| has_seat(Venue::Poker, verb, seen),
            |text, _| mornings::seat(Venue::Poker, text),
        ),
    },
    Command {
        name: "sit",
        korean: "앉기",
        aliases: "go",
        kind: custom(is_never, mornings::sit),
    },
    Command {
        name: "skip",
        korean: "건너뛰기",
        aliases: "넘기기",
        kind: fixed(HustleAction::Skip),
    },
    Command {
        name: "raise",
        korean: "올려부르기",
        aliases: "레이즈",
        kind: fixed(HustleAction::Raise),
    },
    Command {
        name: "choose",
        korean: "선택",
        aliases: "choice answer",
        kind: custom(is_answer, mornings::choose),
    },
    Command {
        name: "move",
        korean: "이동",
        aliases: "step 가기 전진",
        kind: custom(is_puzzle_move, mornings::move_token),
    },
    Command {
        name: "draw",
        korean: "추첨",
        aliases: "",
        kind: custom(|verb, _| is(HustleVerb::Draw, verb), mornings::draw),
    },
    // Playing a night.
    Command {
        name: "deal",
        korean: "다음판",
        aliases: "next nextround again roll spin throw 다음 계속 한판더 돌리기",
        kind: fixed(HustleAction::Deal),
    },
    Command {
        name: "score",
        korean: "정산",
        aliases: "settle accept keep 그대로 득점",
        kind: custom(is_plain_score, rounds::score),
    },
    Command {
        name: "play",
        korean: "내기",
        aliases: "",
        kind: custom(
            |verb, seen| is_at(Venue::Poker, HustleVerb::Score, verb, seen),
            rounds::play,
        ),
    },
    Command {
        name: "stand",
        korean: "스탠드",
        aliases: "stay stick 스테이 멈추기",
        kind: custom(
            |verb, seen| is_at(Venue::Blackjack, HustleVerb::Score, verb, seen),
            rounds::score,
        ),
    },
    Command {
        name: "hit",
        korean: "히트",
        aliases: "hitme 힛 한장더",
        kind: custom(|verb, _| is(HustleVerb::Hit, verb), rounds::hit),
    },
    Command {
        name: "double",
        korean: "더블",
        aliases: "doubledown 더블다운",
        kind: custom(|verb, _| is(HustleVerb::Double, verb), rounds::double),
    },
    Command {
        name: "posts",
        korean: "기둥",
        aliases: "post",
        kind: custom(|verb, _| is(HustleVerb::Posts, verb), rounds::posts),
    },
    Command {
        name: "rethrow",
        korean: "다시던지기",
        aliases: "다시 던지기 굴리기",
        kind: custom(
            |verb, seen| is_at(Venue::Chinchiro, HustleVerb::Redraw, verb, seen),
            rounds::redraw,
        ),
    },
    Command {
        name: "discard",
        korean: "버리기",
        aliases: "버려",
        kind: custom(
            |verb, seen| is_at(Venue::Poker, HustleVerb::Redraw, verb, seen),
            rounds::redraw,
        ),
    },
    Command {
        name: "nudge",
        korean: "밀기",
        aliases: "밀다 밀어 손대기",
        kind: custom(is_nudged, trials::trial),
    },
    Command {
        name: "confirm",
        korean: "확정",
        aliases: "commit 확인",
        kind: custom(is_nudged, trials::confirm),
    },
    Command {
        name: "use",
        korean: "꼼수",
        aliases: "trick 사용 쓰기",
        kind: custom(has_trick, wares::use_or_drop),
    },
    Command {
        name: "cheat",
        korean: "특기",
        aliases: "",
        kind: custom(has_cheat, rounds::cheat),
    },
    Command {
        name: "leave",
        korean: "일어나기",
        aliases: "walk walkaway cashout standup 떠나기 일어서기",
        kind: fixed(HustleAction::Leave),
    },
    // The pawnshop, and prizes.
    Command {
        name: "buy",
        korean: "구매",
        aliases: "purchase 사기 구입",
        kind: custom(|verb, _| is(HustleVerb::Buy, verb), wares::buy),
    },
    Command {
        name: "pick",
        korean: "고르기",
        aliases: "take 받기",
        kind: custom(|verb, _| is(HustleVerb::Pick, verb), mornings::choose),
    },
    Command {
        name: "pass",
        korean: "사양",
        aliases: "decline 사양하기 패스",
        kind: fixed(HustleAction::Pass),
    },
    Command {
        name: "preview",
        korean: "미리보기",
        aliases: "try",
        kind: custom(has_doctoring, trials::trial),
    },
    Command {
        name: "sell",
        korean: "팔기",
        aliases: "pawn 판매",
        kind: custom(|verb, _| is(HustleVerb::Sell, verb), wares::sell),
    },
    Command {
        name: "drop",
        korean: "꼼수버리기",
        aliases: "",
        kind: custom(|verb, _| is(HustleVerb::Drop, verb), wares::drop_trick),
    },
    Command {
        name: "reorder",
        korean: "순서",
        aliases: "order 옮기기",
        kind: custom(|verb, _| is(HustleVerb::Reorder, verb), wares::reorder),
    },
    Command {
        name: "reroll",
        korean: "새물건",
        aliases: "restock 리롤 새로고침",
        kind: custom(|verb, _| is(HustleVerb::Reroll, verb), wares::reroll),
    },
    Command {
        name: "ticket",
        korean: "복권",
        aliases: "lottery lotto 로또 티켓",
        kind: custom(|verb, _| is(HustleVerb::Ticket, verb), wares::ticket),
    },
    Command {
        name: "sleep",
        korean: "잠자기",
        aliases: "nextday bed gotobed gotosleep 잠 자기 자다 취침 다음날",
        kind: fixed(HustleAction::Sleep),
    },
    Command {
        name: "endless",
        korean: "또빌리기",
        aliases: "borrowagain 끝없는빚",
        kind: fixed(HustleAction::Endless),
    },
    // Questions, which change nothing.
    Command {
        name: "options",
        korean: "후보",
        aliases: "choices moves hint advice 선택지 힌트 훈수",
        kind: custom(
            |verb, seen| is_nudged(verb, seen) || is(HustleVerb::Posts, verb),
            |_, _| show(Question::Sheet(Sheet::Options)),
        ),
    },
    Command {
        name: "shop",
        korean: "전당포",
        aliases: "pawnshop shelf 상점 가게",
        kind: custom(is_never, |_, _| show(Question::Shop)),
    },
    Command {
        name: "build",
        korean: "부적",
        aliases: "charms charm tricks inventory 가방 소지품",
        kind: custom(is_never, |_, _| show(Question::Charms)),
    },
    Command {
        name: "shapes",
        korean: "족보",
        aliases: "hands lessons 수련",
        kind: custom(is_never, |_, _| show(Question::Sheet(Sheet::Shapes))),
    },
    Command {
        name: "odds",
        korean: "확률",
        aliases: "chances pieces deck 덱",
        kind: custom(is_never, mornings::odds),
    },
];

const fn fixed(action: HustleAction) -> CommandKind {
    CommandKind::Fixed(Action::Hustle(action))
}

const fn custom(
    serves: fn(Verb, &Seen) -> bool,
    read: fn(&str, &Seen) -> Result<Request, Refused>,
) -> CommandKind {
    CommandKind::Custom { serves, read }
}

fn show(question: Question) -> Result<Request, Refused> {
    Ok(Request::Show(question))
}
