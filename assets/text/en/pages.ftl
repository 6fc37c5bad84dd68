### Popups: questions, help, settings, saves, the notebook, records and About.

ask-title = Are you sure?
ask-yes = Yes
ask-no = No
ask-delete = Delete "{ $run }" for good?
ask-unsaved = { $why } Leave, and lose the unsaved moves?

help-title = Help: { $of }
help-title-menu = You owe a loan shark a fortune, and have a month to find it. Every move is saved as you make it, so you can quit at any moment.
help-everywhere = The arrows, Enter and Esc play the whole game. The bottom line always shows the keys that work now; they, and most else, can be clicked.

tab-odds = Table
tab-chart = Chart
tab-tickets = Tickets
tab-summary = Summary

settings-value = ‹ { $value } ›
settings-on = on
settings-off = off
settings-auto = auto: { $value }
settings-language = English
setting-language = Language
setting-theme = Theme
setting-speed = Speed
setting-reduced-motion = Reduced motion
setting-ascii = ASCII art
setting-mouse = Mouse
setting-coach = Blackjack coach
setting-colours = Colours
about-setting-language = English or Korean.
about-setting-theme = The colours change as you choose.
about-setting-speed = How fast text types and dice roll.
about-setting-reduced-motion = No flashing, shaking or flying coins.
about-setting-ascii = For terminals that draw boxes and blocks wrongly.
about-setting-mouse = Turn it off to select text as usual.
about-setting-coach = Shows the exact average of each move.
about-setting-colours = How many colours your terminal can show.
colours-truecolor = 24-bit
colours-256 = 256
colours-16 = 16
colours-none = none
theme-night = night
theme-paper = paper
theme-terminal = terminal's own
theme-high-contrast = high contrast
theme-colour-blind = colour-blind
speed-slow = slow
speed-normal = normal
speed-fast = fast
speed-instant = instant

saves-day = { $mode }, day { $day }
saves-about = { $date } · moves: { $moves } · seed { $seed }
saves-many = More than { $count } runs are waiting where you left them.
saves-unknown = The saved runs can't be read.
saves-unreadable = A run that won't open

records-tab-bests = Bests
records-tab-history = History
records-tab-endings = Endings
records-none = No run has been finished yet. Mr. Baek is waiting.
records-won = Won
records-out-of = { $part } of { $whole }
records-streak = Streak
records-streaks = now { $now }, best { $best }
records-fastest = Fastest win
records-worth = Best net worth
records-best-win = Biggest win
records-found = Found: { $part } of { $whole }
records-no-charms = The campaign's pawnshop has them all, sooner or later.
records-times = ×{ $times }
records-entry = { $date } { $mode }
records-run = { $date } · net worth { $worth } · seed { $seed }

about-fiction = Last Won { $version }. No real money is involved: nothing here can be bought, won or cashed out, and the game never goes online.
about-odds = Every chance shown is exact. With real money, { $rounds } rounds at { $stake } would cost you { $dice } at these dice and { $slots } at these slots, on average. No system, streak or feeling changes that.
about-real = Real casinos take less each round, and so have longer to take it. If gambling or debt has a hold on you or someone near you, talk to someone. In Korea the free helpline is 1336.
