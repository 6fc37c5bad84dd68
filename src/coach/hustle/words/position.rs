//! Where a mistake was made, and how things stood.

use crate::coach::hustle::findings::Mistake;
use crate::rules::modes::hustle::HustleView;
use crate::rules::modes::hustle::judge::{Judge, total};
use crate::rules::modes::hustle::state::{Night, TableState, Tabletop};
use crate::rules::scoring::Piece;
use crate::rules::{Places, Won};
use crate::text::abilities::{listed, sentences};
use crate::text::hustle::content;
use crate::text::{Phrase, names, say};

/// The [`heading`], as an entry of a list.
pub fn numbered(mistake: &Mistake, number: u8) -> Phrase {
    let heading = heading(mistake);
    say!("coach-numbered", number = number, heading = heading)
}

/// "Day 14, Chinchiro, round 3", in at most 32 columns. Between rounds, it is the round to come.
pub fn heading(mistake: &Mistake) -> Phrase {
    let view = &mistake.view;
    let Some(night) = view.night() else {
        return Phrase::verbatim("");
    };
    say!(
        "review-heading",
        day = view.day,
        table = names::table(night.venue.table()),
        round = night.rounds_played.saturating_add(1)
    )
}

/// A few sentences: the pieces, which are watched, the heat, the take and what is due.
pub fn position(mistake: &Mistake) -> Phrase {
    standing(&mistake.view, table)
}

/// The same, less what a picture of the pieces shows.
pub fn beside_picture(mistake: &Mistake) -> Phrase {
    standing(&mistake.view, unpictured)
}

fn standing(view: &HustleView, table: fn(&HustleView, &Tabletop) -> Option<Phrase>) -> Phrase {
    let (Some(night), Some(judge)) = (view.night(), view.judge()) else {
        return Phrase::verbatim("");
    };
    let mut all = Vec::new();
    if let Some(top) = &night.tabletop {
        all.extend(table(view, top));
        all.extend(watched(view, &judge, top));
        all.extend(foreseen(view, night, top));
    }
    all.push(say!(
        "review-standing",
        heat = judge.cheating.heat,
        most = judge.cheating.most_heat,
        take = view.take(),
        left = judge.book.facts.rounds_left
    ));
    all.extend(due(view));
    sentences(all)
}

/// "4", or "ace of spades".
fn unmarked(piece: Piece) -> Phrase {
    match piece.card() {
        Some(card) => say!(
            "plain-card",
            rank = card.rank.label(),
            suit = <&str>::from(card.suit)
        ),
        None => Phrase::verbatim(piece.number.to_string()),
    }
}

/// The same, with any mark.
fn piece(piece: Piece, view: &HustleView) -> Phrase {
    let name = unmarked(piece);
    match piece.mark {
        Some(mark) => {
            let mark = content::mark(mark, &view.content).name;
            say!("plain-hustle-marked", piece = name, mark = mark)
        }
        None => name,
    }
}

/// "a, b and c".
fn all_of(names: impl IntoIterator<Item = Phrase>) -> Phrase {
    let mut names: Vec<_> = names.into_iter().collect();
    let last = names.pop().unwrap_or_else(|| Phrase::verbatim(""));
    match listed(names) {
        Some(first) => say!("review-and", first = first, second = last),
        None => last,
    }
}

/// "die 2", "reels 1 and 3", or cards by their names.
pub(super) fn pieces_at(view: &HustleView, places: Places) -> Phrase {
    let pieces = view.pieces();
    let name = |place: usize| match pieces.get(place) {
        Some(card) if card.suit.is_some() => say!("review-card", card = unmarked(*card)),
        _ => say!("review-place", place = place + 1),
    };
    let set = view.night().map_or("", |night| night.venue.set().name());
    say!(
        "review-pieces",
        set = set,
        count = places.len(),
        names = all_of(places.iter().map(name))
    )
}

fn row(view: &HustleView, pieces: impl IntoIterator<Item = Piece>) -> Phrase {
    let names = pieces.into_iter().map(|each| piece(each, view));
    listed(names).unwrap_or_else(|| Phrase::verbatim(""))
}

fn table(view: &HustleView, top: &Tabletop) -> Option<Phrase> {
    let pieces = view.pieces();
    let all = row(view, pieces.iter().copied());
    Some(match &top.state {
        TableState::Dice { .. } => say!("review-dice", pieces = all),
        TableState::Reels { .. } => {
            let line = |offset| row(view, (0..pieces.len()).map(|it| top.symbol(it, offset)));
            say!(
                "review-reels",
                top = line(-1),
                middle = all,
                bottom = line(1)
            )
        }
        TableState::Spread => say!("review-spread", pieces = all),
        TableState::Posts { .. } => say!(
            "review-posts",
            low = piece(*pieces.first()?, view),
            turned = piece(*pieces.get(1)?, view),
            high = piece(*pieces.get(2)?, view)
        ),
        TableState::Blackjack { up, is_doubled, .. } => say!(
            "review-blackjack",
            pieces = all,
            total = names::blackjack_total(total(pieces)),
            doubled = u8::from(*is_doubled),
            up = piece((*up).into(), view)
        ),
        TableState::Hand => say!(
            "review-hand",
            pieces = all,
            discards = view.book().facts.discards
        ),
    })
}

fn unpictured(view: &HustleView, top: &Tabletop) -> Option<Phrase> {
    match top.state {
        TableState::Blackjack { is_doubled, .. } => Some(say!(
            "review-hand-total",
            total = names::blackjack_total(total(view.pieces())),
            doubled = u8::from(is_doubled)
        )),
        TableState::Hand => Some(say!(
            "review-discards",
            discards = view.book().facts.discards
        )),
        _ => None,
    }
}

fn watched(view: &HustleView, judge: &Judge, top: &Tabletop) -> Option<Phrase> {
    if top.state == TableState::Spread {
        let post = |place: usize| say!("review-post", place = place + 1);
        let posts = (!top.watched.is_empty()).then(|| all_of(top.watched.iter().map(post)))?;
        return Some(say!("review-watched", pieces = posts));
    }
    let is_seen = |place: &usize| judge.cheating.is_seen(top, *place);
    let seen: Places = (0..top.pieces.len()).filter(is_seen).collect();
    if !seen.is_empty() {
        return Some(say!("review-watched", pieces = pieces_at(view, seen)));
    }
    let is_next = top.watched.has(top.pieces.len());
    is_next.then(|| say!("plain-hustle-will-watch-next"))
}

fn foreseen(view: &HustleView, night: &Night, top: &Tabletop) -> Option<Phrase> {
    if let TableState::Dice { next } = &top.state
        && !next.is_empty()
    {
        let faces = row(view, next.iter().copied());
        return Some(say!("plain-hustle-next-dice", faces = faces));
    }
    let card = piece(night.pile.next?, view);
    Some(say!("plain-hustle-next-card", card = card))
}

fn due(view: &HustleView) -> Vec<Phrase> {
    let due = view.next_due();
    let phrase = if due.short > Won::ZERO {
        say!("review-due-short", short = due.short)
    } else {
        say!("review-due-covered")
    };
    let mut all = vec![phrase.with("amount", due.amount).with("day", due.day)];
    let target = view.take_to_beat().filter(|target| *target > Won::ZERO);
    all.extend(target.map(|target| say!("review-target", target = target)));
    let book = view
        .short_of_the_book()
        .filter(|book| *book > Won::ZERO && Some(*book) != target);
    all.extend(book.map(|book| say!("review-book", target = book)));
    all
}
