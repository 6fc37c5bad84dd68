### The town's screens, and their help.

opening-title = Baek Finance, second floor
opening-question = Take the loan of { $debt }?
opening-yes = Sign
opening-no = Walk away

terms-title = Before you sign
terms-debt = You will owe { $debt }, due on the night of day { $day }.
terms-debt-detail = Repay it all at the bank, and you are free.
terms-games = There are three games: dice, slots and the lottery.
terms-games-detail = All three lose on average, and show you their exact odds.
terms-losses = A loss beyond your cash is added to your debt.
terms-losses-detail = A roll can cost { $dice } times its stake, and a spin { $slots } times.
terms-loans = You can borrow more, until you owe { $ceiling }.
terms-loans-detail = With no cash, no credit and no live ticket, you are ruined.
terms-whole = { $rule } { $detail }
terms-go-on = go on
terms-sign = sign
terms-leave = walk away

town-no-cash = no cash
town-chance = wins { $chance }
town-lottery = Saturday
town-prize = a prize!
town-sold-out = closed
town-bank = borrow, repay
town-clears = pay it all off!
town-sleep = Sleep
town-days-left = { $days ->
        [one] last day
       *[other] { $days } days left
    }
town-days-left-brief = { $days } left
town-quit = Quit
town-draw = The Saturday draw
town-drawn = Drawn: { $numbers }
draw-prize = ★ wins { $prize }

table-stake = Stake
table-worst = worst case { $worst }
table-closed = No stake is possible now.
table-result = { $called }: { $net }
amount-reads = = { $amount }
amount-most = max { $most }
amount-top = max
amount-with-range = { $why } Allowed: { $least } to { $most }.
paste-too-long = That is too long to paste: { $most } bytes at most.

greeting-winner = There's my winner! Press Claim, love.
greeting-closed = No more draws this month, love.
greeting-clears = That would cover all of it. Shall I?

lottery-title = Lottery shop · { $price } a ticket
lottery-prizes = Prizes and chances
lottery-average = net on average
lottery-buy = Buy
lottery-auto = Auto
lottery-claim = Claim
lottery-closed = none on sale
lottery-full = { $most } is the limit
lottery-picked = { $count } of { $picks }
lottery-enough = { $picks } numbers are picked already. Buy the ticket, or drop one.

bank-borrow = Borrow
bank-repay = Repay
bank-amount = Amount
bank-range = { $least } to { $most }
bank-terms = Your account
bank-credit = Can borrow
bank-repayable = Can repay
bank-worth = Net worth
bank-due = Instalment
bank-due-after = after this
bank-interest = No interest this month.

ending-heading = The end: { $ending }
ending-player = Player { $number } wins
ending-look-back = Summary
ending-again = Again
ending-title = Title

ask-last-night = This is the last night, and you are { $short } short. Go to sleep?
ask-last-night-covered = This is the last night. Your money covers the debt. Go to sleep?
ask-prize = A prize of { $prize } expires tonight, unclaimed. Sleep anyway?
ask-ruin = That would leave you no cash and no credit, and end the run. Repay anyway?
ask-cash-out = Leave the table with { $cash } and end the run?
ask-quit = Quit the game?

help-opening = Sign, and you owe { $debt } with { $days } days to repay it. Walk away, and the game is over at once, which may be the best result it has.
help-town = Bring the debt to zero by the night of day { $days }. Visit any place as often as you like, then sleep. A loss that your cash can't cover becomes debt.
help-town-endings = On the last night Mr. Baek takes all your cash. Before that, the run ends early if you repay everything, or if you have no cash, no credit and no live ticket.
help-chinchiro = Throw three dice. A triple or 4-5-6 wins. A pair loses, and the higher it is, the more it costs. Anything else is no hand, and costs several stakes.
help-slots = Spin three reels. A triple or a pair wins, more for higher numbers. Three different numbers are no hand: you lose the stake, and as many stakes again as the highest number.
help-roll = { $shown }, { $called }: { $net }
help-examples =
    On a stake of { $stake }:
    { $first }
    { $second }
    { $third }
help-edge = The table is rigged, and says so. A stake of { $stake } comes to { $mean } on average, and { $worst } at worst.
help-amounts = Type an amount as you would say it: 5000, 10k, 1.5M, half or all. The arrows step it too.
help-lottery = A ticket is { $picks } different numbers from 1 to { $highest }, for { $price }. Pick them on the grid, type them, or take an automatic ticket. You can hold { $most }.
help-lottery-claim = A ticket enters the first Saturday draw after the day you buy it. Claim prizes here: a ticket is gone { $days } days after you bought it.
help-lottery-example = If you hold 3 11 24 37 45 and the draw is 3 9 24 30 45, three match and the prize is { $prize }. On average a ticket comes to { $mean }.
help-bank = Borrow from { $least } up to your credit limit, or repay any amount. A loan adds to your cash and your debt alike. Repay the last won and you are free.
help-ending = The run is over, and is in your records. Luck compares your result with the average for the bets that you made, allowing for how widely such bets swing. The same seed deals the same dice again.
