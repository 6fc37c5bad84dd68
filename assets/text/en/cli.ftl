### The command line: --help, and what the commands print.

cli-about-lastwon = Owe a loan shark a fortune and find it in a month. A terminal game in Korean and English.
cli-about-plain = Play a command a line, for screen readers, scripts and bots
cli-about-runs = List the saved runs, latest first
cli-about-replay = Watch, check or export a run
cli-about-review = Show which decisions of a Hustle cost most, and how much was luck
cli-about-pack = Write your own charms, bosses and challenges for the Hustle
cli-about-new = Write a small pack that works, to start from
cli-about-check = Name each mistake in a pack, or else show what it adds
cli-about-completions = Print the script that completes lastwon's flags in a shell
cli-about-man = Write the man pages into a folder
cli-about-help = Print this help, or a command's

cli-flag-mode = Go straight into a new run of this mode
cli-flag-seed = The number that decides every roll and card
cli-flag-daily = Use the seed that everyone gets today (UTC)
cli-flag-opponent = The rival in Marble
cli-flag-tier = How hard it is: 1 to 8 in the Hustle, 1 to 5 in the campaign
cli-flag-background = Who you start as. The Hustle and the campaign each have their own
cli-flag-edition = The edition of the Hustle's content; else the newest
cli-flag-challenge = A set start that bends the Hustle
cli-flag-pack = Lay the pack in this folder over the Hustle's content. It may be given again
cli-flag-practice = Take over this run or replay, as practice that is not saved
cli-flag-from = The move to take over at, from 1
cli-flag-folder = The pack's folder
cli-flag-first-run = Bring the Hustle's rules in one at a time, as for a new player
cli-flag-resume = Go on with the unfinished run played last
cli-flag-run = Go on with this unfinished run
cli-flag-lang = The language; else the setting, else the locale
cli-flag-speed = How fast text and animations play
cli-flag-theme = The colours
cli-flag-ascii = Draw with ASCII characters only
cli-flag-sound = Turn the sound on, in the full-screen game
cli-flag-no-sound = Keep it off, whatever the setting
cli-flag-no-ascii = Draw with boxes and blocks, whatever the terminal seems to be
cli-flag-json = Print JSON
cli-flag-no-save = Save and record nothing
cli-flag-delete = Delete this run for good
cli-flag-recording = A run's id, from "lastwon runs", its folder, or a replay file
cli-flag-check = Only say whether it still gives the same result
cli-flag-man-folder = Where they go, such as ~/.local/share/man/man1
cli-flag-export = Write it as one file, to hand to a friend
cli-flag-shell = The shell
cli-flag-help = Print this help
cli-flag-version = Print the version
cli-heading-usage = Usage
cli-heading-commands = Commands
cli-heading-arguments = Arguments
cli-heading-options = Options
cli-help-options = [one of: { $options }]
cli-help-default = [default: { $value }]

cli-examples =
    Examples:
      lastwon                                Open the title menu
      lastwon --continue                     Go on where you left off
      lastwon --mode classic --daily         Play today's run
      lastwon --mode marble --opponent easy  Play one table
      lastwon plain                          Play with a screen reader
      lastwon replay ID --export run.json    Make a replay for a friend

    Set LASTWON_HOME to keep saves, records and settings.toml in one folder.

cli-flags-first = The flags that choose a run belong to the game or to "plain". Put them after the command.
cli-hustle-only = --challenge, --pack, --edition and --first-run belong to the Hustle.
cli-usage-value = '{ $value }' will not do for { $flag }.
cli-usage-no-value = { $flag } needs a value.
cli-usage-unknown = '{ $word }' is not a flag or a command here.
cli-usage-missing = { $flag } is missing.
cli-usage-conflict = { $flag } can't be used with { $other }.
cli-usage-range = It takes a whole number from { $least } to { $most }.
cli-usage-run-id = That is not the name of a run. "lastwon runs" lists them.
cli-usage-options = It takes one of: { $options }.
cli-usage-nearest = Did you mean '{ $nearest }'?
cli-usage-help = Add --help to see what is allowed.
cli-stream = Input or output failed: { $why }

cli-no-runs = No run has been saved yet.
cli-unfinished = Unfinished
cli-deleted = Run { $id } is deleted.
cli-column-id = Id
cli-column-saved = Saved
cli-column-mode = Mode
cli-column-seed = Seed
cli-column-day = Day
cli-column-cash = Cash
cli-column-debt = Debt
cli-column-ending = Ending

cli-man-failed = Can't write the man pages in { $path }: { $why }
cli-exported = The replay is written to { $path }.
cli-in-sync = The replay gives the same result. { $mode }, seed { $seed }, { $moves ->
        [one] one move
       *[other] { $moves } moves
    }: { $ending }.

## lastwon codex

cli-about-codex = List the Hustle's charms, tricks, bosses and the rest, with what each does
codex-title = The Hustle, edition { $edition }
codex-kind-charm = Charms
codex-kind-trick = Tricks
codex-kind-mark = Marks
codex-kind-favour = Favours
codex-kind-boss = Bosses
codex-kind-job = Jobs
codex-kind-background = Backgrounds
codex-kind-tier = Tiers
codex-kind-challenge = Challenges
codex-kind-feat = Feats
codex-entry = { $name } ({ $id }): { $does }
codex-priced = { $name } ({ $id }), { $price }: { $does }
