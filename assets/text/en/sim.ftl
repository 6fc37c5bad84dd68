### lastwon sim

cli-about-sim = Have a bot play many runs, and report how they went
cli-flag-sim-mode = The mode to play; else the campaign
cli-flag-sim-tier = How hard it is: 1 to 8 in the Hustle, else 4; 1 to 5 in the campaign, else 1
cli-flag-sim-seed = The seed of the first run; the others count up from it
cli-flag-sim-bot = Who plays
cli-flag-sim-runs = How many runs to play
cli-flag-sim-build = Buy charms of this family only
cli-flag-sim-table = Play at this table only
cli-flag-sim-threads = How many threads to use; else one for each core. The result is the same

sim-wrong-bot = The { $bot } bot does not play { $mode }. These do: { $bots }.
sim-campaign-only = --tier and --background belong to the campaign and the Hustle.
sim-experts-only = --build and --table belong to the campaign, and to the expert and the bots made from it.
sim-no-threads = The threads could not be started: { $why }
sim-stalled = The bot could not finish the run with seed { $seed }: { $why }
sim-no-move = It ran out of moves.

sim-title = { $mode }, played by { $bot }. Runs: { $runs }, from seed { $seed }.
sim-wins = Wins: { $wins }, or { $rate } (95% interval { $low } to { $high }).
sim-moves = Moves a run: { $moves }.
sim-nudges = Nudges a run: { $nudges }. Times caught a run: { $caught }.
sim-hour-ratio = An hour at the worst table is worth { $ratio } of an hour at the best. A unit is the week's top stake at chinchiro.

sim-column-table = Table
sim-column-net = Net a run
sim-column-share = Share
sim-column-hours = Hours a run
sim-column-hour = Units an hour
sim-column-ending = Ending
sim-column-lost-on = Lost on day
sim-column-charm = Charm held at the end
sim-column-build = Family with { $count } or more held
sim-column-runs = Of runs
sim-column-wins = Of wins

## The Hustle

sim-risks = Rounds a run: { $rounds }, of which { $risky } ran a risk.
sim-nights = Working nights begun already covered: { $covered }. Bosses beaten: { $beaten }.
sim-purchases = Purchases a run: { $purchases }, of which { $late } came after day { $day }.
sim-find = The plan, found on other seeds, has { $caution } of the expert's caution and { $thrift } of its thrift. The expert wins { $wins } of the same runs, or { $rate }.
sim-find-wishes = It wishes for: { $charms }.
sim-find-table = It leans to { $table }.
sim-find-one-table = It keeps to its best table.

sim-column-nights = Of nights
sim-column-winnings = Of winnings
sim-column-early = Charm held by day { $day }
sim-column-won = Won
sim-column-best-paid = What paid most after day { $day }
