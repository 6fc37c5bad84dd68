//! Which hotkeys work at the same moment, and so cannot share a key. A test holds every screen to it.

use super::Hotkey::{self, *};

const EVERYWHERE: &[Hotkey] = &[Help, Quit, Mute, Up, Down, Left, Right];
const ON_EVERY_SCREEN: &[Hotkey] = &[Notebook, Pick, NoAdvice];

const SCREENS: &[&[Hotkey]] = &[
    &[Yes, No],
    &[Borrow, Repay],
    &[Auto, Claim],
    &[Hit, Stand, Double, Split, BlackjackCoach],
    &[Discard, Nudge, Sort, Deck, Jokers],
    &[GiveUp],
    &[Charms, Raise, Skip],
    &[Charms, Tricks, WalkAway, AllDice],
    &[Charms, Tricks, WalkAway, Discard],
    &[Charms, Tricks, WalkAway, Hit, Double],
    &[Charms, Reroll, Ticket, Sleep, Pass],
    &[Again, Title, Summary, Feats, Review, Share, Borrow],
    &[Review, TakeOver],
];

const PAGES: &[&[Hotkey]] = &[
    &[Continue, Codex, Records, Settings, About],
    &[FirstRun, Challenges, Packs],
    &[PauseNotebook, Settings, Title, Codex, Review],
    &[PauseNotebook, Settings, Title, CashOut],
];

pub fn meet(one: Hotkey, other: Hotkey) -> bool {
    let are_both_in = |group: &[Hotkey]| group.contains(&one) && group.contains(&other);
    EVERYWHERE.contains(&one)
        || EVERYWHERE.contains(&other)
        || PAGES.iter().copied().any(are_both_in)
        || SCREENS
            .iter()
            .any(|own| are_both_in(&[ON_EVERY_SCREEN, own].concat()))
}
