### The panels round the stage.

won = { $amount }
net = { $net }
day = day { $day }
day-short = d{ $day }

status-day = Day { $day } of { $last } · { $weekday }
status-day-short = Day { $day } { $weekday }
status-cash = Cash
status-debt = Debt
status-repaid = { $percent }% repaid
status-covered = { $percent }%, +{ $more }% in hand
status-net = { $net } so far
status-unsigned = No cash, no debt, no troubles. Yet.
status-draw = { $days ->
        [one] Lottery draw tomorrow
       *[other] Lottery draw in { $days } days
    }
status-days-left = { $days ->
        [one] Tomorrow is the last day
       *[other] The lender comes in { $days } days
    }
status-unclaimed = A prize of { $prize } is waiting at the lottery shop
status-can-repay = Repay now!
status-prize = Prize!
status-tickets = Tickets { $held }
status-unsaved = Not saved

panel-chart = Worth: your luck against the odds
panel-tickets = Tickets { $held }/{ $most }
panel-calendar = Calendar
panel-ledger = Ledger
panel-log = Log
panel-rules = How it works
panel-summary = So far
panel-reckoning = The reckoning
fired-more = { $count } more
panel-more = { $key } more

tickets-none = None. The next draw is on day { $day }.
tickets-over = None, and no draw is left.
tickets-draw = Draw
tickets-ends = Exp.
tickets-prize = ★ wins { $prize }

weekday-short-monday = Mo
weekday-short-tuesday = Tu
weekday-short-wednesday = We
weekday-short-thursday = Th
weekday-short-friday = Fr
weekday-short-saturday = Sa
weekday-short-sunday = Su
calendar-draw = draw
calendar-collection = collection

ledger-empty = Nothing won, nothing lost.
chart-you = you
chart-odds = the odds
chart-day = d{ $day }
chart-empty = Place a bet, and your luck is drawn here against what the odds predict.

summary-result = Result
summary-expected = Odds said
summary-luck = Luck
summary-best = Best
summary-worst = Worst
summary-moment = { $label }, day { $day }
summary-seed = Seed
summary-by-table = By table
summary-table = { $table } ×{ $rounds }
luck-cursed = cursed, { $deviations } SD
luck-poor = poor, { $deviations } SD
luck-plain = ordinary, { $deviations } SD
luck-good = good, { $deviations } SD
luck-blessed = blessed, { $deviations } SD

odds-title = Net at this stake
odds-ticket = Net on one ticket
odds-average = on average

replay-running = Replay { $played }/{ $moves } ×{ $pace }
replay-paused = Replay { $played }/{ $moves }, paused
replay-over = Replay over, { $played }/{ $moves }
