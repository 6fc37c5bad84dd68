//! Everything that a letter, or a like key, can do.

/// `settings.toml` knows each by its name here, so a name once released must stay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Hotkey {
    // Everywhere.
    Help,
    Quit,
    Mute,
    Up,
    Down,
    Left,
    Right,

    // In a run.
    Notebook,
    Pick,
    Yes,
    No,
    NoAdvice,
    Sleep,

    // In town.
    Borrow,
    Repay,
    Auto,
    Claim,
    Reroll,
    Sell,

    // At the tables.
    Hit,
    Stand,
    Double,
    Split,
    BlackjackCoach,
    Discard,
    Nudge,
    Sort,
    Deck,
    Jokers,
    GiveUp,

    // In the Hustle.
    Charms,
    Tricks,
    AllDice,
    WalkAway,
    Raise,
    Skip,
    Pass,
    Ticket,

    // In menus.
    Continue,
    Codex,
    Records,
    Settings,
    About,
    FirstRun,
    Challenges,
    Packs,
    Delete,
    PauseNotebook,
    CashOut,
    Title,

    // At an ending, and in a replay.
    Again,
    Summary,
    Feats,
    Review,
    Share,
    TakeOver,
}

impl Hotkey {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    /// What its key types, until the player chooses another.
    pub(super) fn usual_key(self) -> char {
        match self {
            Self::Pick => ' ',
            Self::Help => '?',
            Self::Notebook => '\t',
            Self::Auto | Self::AllDice | Self::About => 'a',
            Self::Borrow | Self::PauseNotebook => 'b',
            Self::Claim
            | Self::BlackjackCoach
            | Self::Charms
            | Self::Continue
            | Self::Challenges
            | Self::CashOut
            | Self::Review => 'c',
            Self::Double | Self::Discard | Self::Delete => 'd',
            Self::FirstRun | Self::Feats => 'f',
            Self::GiveUp => 'g',
            Self::Left | Self::Hit => 'h',
            Self::Down => 'j',
            Self::Up => 'k',
            Self::Right => 'l',
            Self::No | Self::Sleep | Self::Nudge => 'n',
            Self::Jokers => 'o',
            Self::Split | Self::Pass | Self::Packs => 'p',
            Self::Quit => 'q',
            Self::Repay | Self::Reroll | Self::Raise | Self::Records | Self::Again => 'r',
            Self::Sell | Self::Stand | Self::Sort | Self::Skip | Self::Settings | Self::Summary => {
                's'
            }
            Self::Tricks | Self::Ticket | Self::Title | Self::TakeOver => 't',
            Self::Deck => 'v',
            Self::WalkAway => 'w',
            Self::NoAdvice | Self::Codex => 'x',
            Self::Yes | Self::Share => 'y',
            Self::Mute => 'z',
        }
    }
}
