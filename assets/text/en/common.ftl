### Names and refusals, shared by the screen and line mode.

verbatim = { $text }
any-of = { $others } or { $last }

name-hustle = The Hustle
name-classic = Classic
name-campaign = Campaign
name-chinchiro = Chinchiro
name-slots = Slots
name-wolnam = Wolnam-ppong
name-blackjack = Blackjack
name-duel = Blackjack duel
name-poker = Joker poker
name-marble = Mini Marble
name-lottery = Lottery shop
name-bank = Bank
name-pawnshop = Pawnshop
name-town = Town

weekday-monday = Monday
weekday-tuesday = Tuesday
weekday-wednesday = Wednesday
weekday-thursday = Thursday
weekday-friday = Friday
weekday-saturday = Saturday
weekday-sunday = Sunday

ending-declined = Walked away
ending-free = Paid in full
ending-collected = Collected
ending-ruined = Ruined
ending-broke = Broke
ending-deck-out = Last card dealt
ending-cashed-out = Cashed out
ending-won = Won
ending-lost = Lost
ending-drawn = Drawn

account-stock = The stock
account-lottery = Lottery
account-interest = Interest
account-loan = Loan
account-repayment = Repayment
account-collection = Collection

line-pinzoro = 1-1-1
line-jackpot = 7-7-7
line-triple = triple
line-shigoro = 4-5-6
line-run = straight
line-pair = pair
line-nothing = no hand
line-matches = match { $count }
line-blank = no prize

faces-1 = ones
faces-2 = twos
faces-3 = threes
faces-4 = fours
faces-5 = fives
faces-6 = sixes
faces-7 = sevens

reading-pinzoro = Pinzoro (1-1-1)
reading-jackpot = Jackpot (7-7-7)
reading-triple = Triple { $faces }
reading-shigoro = Shigoro (4-5-6)
reading-run = Straight
reading-pair = Pair of { $faces }
reading-nothing = No hand
reading-mismatch = No hand, { $face } high

refused-run-over = This run is over.
refused-answer-first = Mr. Baek is waiting for an answer: yes or no.
refused-not-here = You can't do that here.
refused-too-little = { $kind ->
        [loan] Too small. A loan is
        [repayment] Too small. You can repay
       *[stake] Too small. Stake
    } { $least } to { $most }.
refused-too-much = { $kind ->
        [loan] That is over your credit limit. Borrow
       *[stake] More than your cash or the top stake. Stake
    } { $least } to { $most }.
refused-no-cash = Not enough cash: that takes at least { $needed }.
refused-no-credit = No more credit. Debt stops at { $ceiling }, and the smallest loan is { $least }.
refused-tickets-full = You already hold { $most } tickets, the most allowed.
refused-no-more-draws = The month's last draw is over, so no more tickets are sold.
refused-nothing-to-claim = You hold no ticket that has been drawn.

speaker-lender = Mr. Baek
speaker-lady = The lottery lady
speaker-teller = The teller
speaker-chinchiro = The dealer
speaker-slots = The dealer

warning-clears = Your cash would clear the debt. Go to the bank!
warning-expires = A prize of { $prize } expires tonight.
warning-last-day = The last day. Mr. Baek comes tonight.
