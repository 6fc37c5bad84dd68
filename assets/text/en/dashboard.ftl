### The panels round the stage.

won = { $amount }
net = { $net }
day = day { $day }

status-day = Day { $day } of { $last } · { $weekday }
status-day-short = Day { $day } { $weekday }
status-cash = Cash
status-debt = Debt
status-repaid = { $percent }% repaid
status-covered = { $percent }% raised
status-net = { $net } so far
status-unsigned = No cash, no debt, no troubles. Yet.
status-draw = { $left } days left. The next lottery draw is { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }.
status-days-left = { $left } days left. Mr. Baek comes on the last night.
status-unclaimed = A prize of { $prize } is waiting at the lottery shop.
status-can-repay = Repay now!
status-prize = Prize!
status-tickets = Tickets { $held }
status-unsaved = Not saved

panel-chart = Your winnings against the average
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
tickets-heading = Draw–last claim
tickets-days = day { $draw }–{ $last }
tickets-won = ★ wins
tickets-prize = { $prize } until day { $day }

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
chart-odds = average
chart-day = day { $day }
chart-empty = Place a bet, and your winnings are drawn here beside the average for your bets.

summary-result = Result
summary-expected = On average
summary-luck = Luck
summary-best = Best
summary-worst = Worst
summary-moment = { $label }, day { $day }
summary-seed = Seed
summary-by-table = Where it went
summary-table = { $table } ×{ $rounds }
luck-cursed = cursed { $stars }
luck-poor = poor { $stars }
luck-plain = ordinary { $stars }
luck-good = good { $stars }
luck-blessed = blessed { $stars }

odds-title = Net at this stake
odds-average = on average

replay-running = Replay { $played }/{ $moves } ×{ $pace }
replay-paused = Replay { $played }/{ $moves }, paused
replay-over = Replay over, { $played }/{ $moves }
