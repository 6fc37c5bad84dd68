### The title menu, the pause menu, and the hint bar.

title-name = Last Won
title-free = Free play
title-continue = Continue
title-records = Records
title-about = About
title-quit = Quit
settings-title = Settings

about-campaign = The house cheats, so cheat back. Seven games, one debt.
about-classic = Thirty days, two rigged tables, and a lottery.
about-free = One table. No story, no debt.
about-continue = { $count ->
        [one] One run is waiting where you left it.
       *[other] { $count } runs are waiting where you left them.
    }
about-records = Bests, streaks, endings found, and replays.
about-settings = Language, theme, speed and more.
about-about = What this is, and what it isn't.
about-quit = Every move is already saved.
saves-none = There is no unfinished run.

about-chinchiro = Three dice in a bowl. Most throws cost more than the stake.
about-slots = Three reels. A pair pays; anything less sends a bill.
about-wolnam = Two cards. Will the third fall between them?
about-blackjack = The casino game, with doubles, splits and a coach.
about-duel = You go first. The dealer draws until he catches you.
about-poker = Build hands, collect jokers, climb the targets.
about-marble = A race round a small ring, with no luck in it at all.
rivals-title = Who will you play?
about-rival-human = Two people at one keyboard.
about-rival-easy = Barely looks at the board.
about-rival-normal = Sees a few moves ahead.
about-rival-master = Has solved the game, and never loses.

pause-title = Paused
pause-resume = Resume
pause-cash-out = Cash out
pause-help = Help
pause-leave = Title menu
notebook-title = Notebook

hint-choose = choose
hint-move = move
hint-close = close
hint-help = help
hint-quit = quit
hint-menu = menu
hint-town = town
hint-undo = undo
hint-skip = skip
hint-next = next
hint-more = more
hint-notebook = notebook
hint-scroll = scroll
hint-page = page
hint-answer = answer
hint-change = change
hint-resume = resume
hint-delete = delete
hint-watch = replay
hint-leave = leave
hint-play = play
hint-pause = pause
hint-step = step
hint-speed = speed
hint-again = go again
hint-sleep = sleep
hint-go = go
hint-roll = roll
hint-spin = spin
hint-stake = stake
hint-fine = small step
hint-buy = buy
hint-pick = pick
hint-auto = auto
hint-claim = claim
hint-borrow = borrow
hint-repay = repay
hint-switch = switch
hint-amount = amount

too-small = More room, please: { $least } at least. This is { $now }.
no-terminal = The full-screen game needs a terminal. Without one, play with: lastwon plain
dumb-terminal = This terminal (TERM={ $name }) cannot show the full-screen game. Play a line at a time with: lastwon plain
wide-symbols = Symbols are too wide: using ASCII.
two-notices = { $first } { $second }
title-campaign = The long campaign
about-hustle = Half an hour, ten collections, and a nudge at every table.

## Sound

hint-sound = sound
sound-offer = There is sound. { $key } turns it on.
sound-on = Sound is on. Its volume is in the settings.
sound-off = Sound is off.
sound-failed = No sound device answers, so the game goes on in silence.
setting-sound = Sound
setting-volume = Volume
settings-percent = { $percent }%
about-setting-sound = Dice, reels, cards, and a knock at the door.
about-setting-volume = How loud it is, when the sound is on.
