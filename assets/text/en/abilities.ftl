### The words that descriptions are put together from: effects first, then clauses.

ability-sentence = { CAPITAL($words) }.
ability-sentences = { $first } { $second }
ability-clause = { $does } { $clause }
ability-and = { $first } and { $second }
ability-grown = Now { $gain }.

gain-chips = +{ $amount } chips
gain-mult = +{ $amount } mult
gain-times = ×{ $amount } mult
gain-times-more = { $amount } ×mult
gain-times-each = ×1 mult, { $amount }

## Effects

effect-nothing = a round scores nothing
effect-again = each scoring { $piece } scores again
effect-mute = each { $piece } adds no chips and sets nothing off
effect-grow = grows by { $gain }
effect-reset = starts again from nothing
effect-copy-left = scores as the charm on its left does
effect-copy-right = scores as the charm on its right does
effect-carry = an extra { $number } scores beside every shape
effect-tips = { $by } { $count ->
        [1] tip
       *[other] tips
    }
effect-heat = heat { $by }
effect-heat-everywhere = heat { $by } at every table
effect-spend = uses up a charge
effect-study = a free lesson in the shape that scored last
effect-gift-charm = pick a free charm
effect-gift-trick = pick a free trick
effect-gift-lesson = pick a free lesson
effect-gift-doctoring = pick a free doctoring
effect-gift-favour = pick a free favour
effect-change-flip = turns a piece over: the lowest number becomes the highest
effect-change-highest = makes a piece the highest number
effect-change-lowest = makes a piece a 1
effect-change-up = moves a piece up by one
effect-change-down = moves a piece down by one
effect-change-match = gives a piece the number of the one on its left
effect-change-redraw = throws, spins or deals a piece again
effect-change-palm = swaps a piece's number with the one up your sleeve

setting-plays = rounds a night { $by }
setting-discards = poker discards { $by }
setting-dice = dice { $by } (the best three score)
setting-rethrows = rethrows a round { $by }
setting-post-cards = cards to pick the posts from { $by }
setting-dealer-stands = the total that the dealer stands on { $by }
setting-double-cost = the share of the take that a lost double costs { $by }%
setting-safe-heat = safe heat { $by }
setting-most-heat = heat limit { $by }
setting-cooling = other tables cool { $by } overnight
setting-own-cooling = the table you played cools { $by } overnight
setting-free-heat = heat waived each night { $by }
setting-unseen-heat = heat that a round's nudges hide, with no risk, { $by }
setting-risk = the risk of being caught { $by }% (of itself)
setting-crowd = crowd bonus { $by }% for each point of unsafe heat
setting-watched = watched pieces { $by }
setting-watched-heat = heat for nudging a watched piece { $by }
setting-saved-take = if caught, you keep { $by }% of the take
setting-cheats = uses of your own cheat a night { $by }
setting-pay = pay { $by }%
setting-stale-pay = a table played twice running pays { $by }% of its full rate
setting-target = a boss's target { $by }% of the instalment
setting-change = what the collector leaves you { $by }% of the next instalment
setting-night-tips = tips for a night { $by }
setting-risk-tips = tips for a risk that gets away { $by }
setting-record-tips = tips for a new record { $by }
setting-interest = the limit of interest on tips { $by }
setting-jobs = jobs each morning { $by }
setting-slots = charm slots { $by }
setting-pockets = pockets { $by }
setting-shelf-charms = charms on the shelf { $by }
setting-shelf-others = other wares on the shelf { $by }
setting-prices = every price { $by }
setting-reroll-price = the price of a reroll { $by }
setting-prizes = items to pick a prize from { $by }
setting-lottery-nudges = nudges at the lottery { $by }

bend-short = straights and flushes need one piece fewer
bend-wrap = straights may go round from the highest number to 1
bend-skip = straights may skip single numbers, as in 1-3-5
bend-colour = cards of one colour make a flush
bend-kickers = every piece that you play scores
bend-diagonals = the reels' diagonals are lines too
bend-singles-pay = a line of the reels pays for a single
bend-loose-rethrow = rethrown dice can be nudged
bend-ties-win = you win ties at blackjack
bend-peek = you see the next card, or what each die would be rethrown as
bend-long-nudge = one nudge moves a piece by one or two
bend-round-nudge = nudges go round from the highest number to 1, and back
bend-only-up = nudges only go up
bend-only-down = nudges only go down
bend-welded = the second piece cannot be nudged
bend-guarded = watched pieces cannot be nudged
bend-meddles = each watched piece moves down by one, and is shown so
bend-unwatched = watched pieces are as cheap to nudge as any
bend-confiscates = your dearest charm does nothing (of equals, the leftmost)

## Pieces and shapes

piece-any = piece
piece-odd = odd piece
piece-even = even piece
piece-top = top piece (6, 7 or K)
piece-nudged = nudged piece
piece-untouched = untouched piece
piece-watched = watched piece
piece-marked = marked piece
piece-fresh = rethrown or drawn piece

held-single = a single
held-pair = a pair
held-two-pair = two pair
held-run = a straight
held-triple = a triple
held-flush = a flush
held-full-house = a full house
held-four-of-a-kind = four of a kind
held-straight-flush = a straight flush

## Triggers

on-round = with each round that scores
on-scored = for each { $piece } scored
on-kept = for each { $piece } left out of the shape
on-discarded = for each { $piece } rethrown or discarded
on-sit-down = as you sit down
on-walk-away = as you walk away uncaught
on-caught = when you are caught
on-miss = when a round scores nothing
on-trick = when you use a trick from a pocket
on-cheat = when you use your own cheat
on-record = when you break a table's record
on-boss-missed = when you miss a boss's target
on-pass = when you turn a prize down
on-job-done = when you finish a job
on-boss-beaten = when you beat a boss
on-collection = at each collection
on-purchase = when you buy something
on-sale = when you sell another charm
on-reroll = when you reroll the shelf

## Conditions

when-both = { BOTH($first, $second) }
when-holds = when the round holds { $shape }
when-lacks = when the round lacks { $shape }
when-is = when the shape is { $shape }
when-repeat = when the shape has scored before tonight
when-novel = when the shape is new tonight
when-better = when the shape beats the one before
when-worse = when the shape is below the one before
when-any = when any { $piece } scores
when-all = when only { $piece }s score
when-no = when no { $piece } scores
when-sum-ends-in = when the pieces' sum ends in { $digit } (A is 1, faces 10)
when-risky = when you run a risk
when-honest = when you nudge nothing
when-one-nudge = when you nudge exactly once
when-nudged-up = when you nudge up
when-nudged-down = when you nudge down
when-first-round = in a night's first round
when-last-round = in a night's last round
when-showdown = against a boss
when-short = while you are short of what is due
when-covered = while you have what is due
when-raised = while a raise stands
when-tricked = when a trick or your cheat is in play
when-at = at { $table }

## Counts

per-played = for each piece played
least-played = when you play { $count } pieces or more
most-played = when you play { $count } pieces or fewer

per-scored = for each piece that scores
least-scored = when { $count } or more pieces score
most-scored = when no more than { $count } pieces score

per-kickers = for each played piece that does not score
least-kickers = when { $count } or more played pieces do not score
most-kickers = when no more than { $count } played pieces fail to score

per-suits = for each suit that scores
least-suits = when the scoring cards show { $count } suits
most-suits = when the scoring cards show no more than { $count } suits

per-lines = for each line that pays
least-lines = when { $count } or more lines of the reels pay
most-lines = when no more than { $count } lines pay

per-lowest = times the lowest number that scores
least-lowest = when every number that scores is { $count } or more
most-lowest = when a number of { $count } or less scores

per-spread = for each step from the lowest number that scores to the highest
least-spread = when the numbers that score are { $count } or more apart
most-spread = { $count ->
        [1] when the numbers that score are equal or 1 apart
       *[other] when the numbers that score are no more than { $count } apart
    }

per-level = for each lesson in the shape
least-level = when the shape has had { $count } or more lessons
most-level = { $count ->
        [0] when the shape has had no lessons
       *[other] when the shape has had no more than { $count } lessons
    }

per-nudges = for each nudge in the round
least-nudges = { $count ->
        [1] when you nudge
       *[other] when you nudge { $count } or more times
    }
most-nudges = when you nudge no more than { $count } times

per-heat = for each point of heat
least-heat = at heat { $count } or more
most-heat = at heat { $count } or less

per-discards = for each rethrow or discard left
least-discards = with { $count } or more rethrows or discards left
most-discards = with no more than { $count } rethrows or discards left

per-deck = for each card left in the deck
least-deck = with { $count } or more cards in the deck
most-deck = with no more than { $count } cards in the deck

per-rounds-played = for each round already played tonight
least-rounds-played = after { $count } or more rounds of a night
most-rounds-played = { $count ->
        [1] in a night's first two rounds
       *[other] after no more than { $count } rounds of a night
    }

per-rounds-left = for each round left in the night
least-rounds-left = with { $count } or more rounds left
most-rounds-left = with no more than { $count } rounds left

per-getaways = for each risk that got away tonight
least-getaways = { $count ->
        [1] after a risk has got away tonight
       *[other] after { $count } or more risks have got away tonight
    }
most-getaways = until more than { $count } risks have got away tonight

per-nights-away = for each night that you stayed away from this table
least-nights-away = after { $count } or more nights away from this table
most-nights-away = { $count ->
        [0] at the table that you played last night
       *[other] after no more than { $count } nights away from this table
    }

per-heat-elsewhere = for each point of heat at the other tables
least-heat-elsewhere = when the other tables have { $count } or more heat between them
most-heat-elsewhere = { $count ->
        [0] when no other table has heat
       *[other] when the other tables have no more than { $count } heat between them
    }

per-tips = for each tip that you hold
least-tips = while you hold { $count } or more tips
most-tips = while you hold no more than { $count } tips

per-charms = for each charm that you hold
least-charms = while you hold { $count } or more charms
most-charms = while you hold no more than { $count } charms

per-free-slots = for each empty slot
least-free-slots = with { $count } or more empty slots
most-free-slots = with no more than { $count } empty slots

per-tricks = for each trick in your pockets
least-tricks = with { $count } or more tricks in your pockets
most-tricks = { $count ->
        [0] with empty pockets
       *[other] with no more than { $count } tricks in your pockets
    }

per-marks = for each marked piece that you own
least-marks = while you own { $count } or more marked pieces
most-marks = while you own no more than { $count } marked pieces

per-times-caught = for each time you have been caught
least-times-caught = once you have been caught { $count } or more times
most-times-caught = until you are caught more than { $count } times

per-charges = for each charge left
least-charges = with { $count } or more charges left
most-charges = with no more than { $count } charges left

per-highest = times the highest number that scores
least-highest = when a number of { $count } or more scores
most-highest = when every number that scores is { $count } or less

per-sum = for each pip that scores (A is 1, faces 10)
least-sum = when the pips that score come to { $count } or more
most-sum = when the pips that score come to { $count } or less

per-shapes = for each different shape tonight
least-shapes = with { $count } or more different shapes tonight
most-shapes = with no more than { $count } different shapes tonight

per-day = for each day so far
least-day = from day { $count } on
most-day = up to day { $count }

per-rare-charms = for each rare charm that you hold
least-rare-charms = while you hold { $count } or more rare charms
most-rare-charms = while you hold no more than { $count } rare charms

per-favours = for each favour that you have
least-favours = with { $count } or more favours
most-favours = with no more than { $count } favours

per-lessons = for each lesson in any shape
least-lessons = after { $count } or more lessons in all
most-lessons = after no more than { $count } lessons in all

per-doctorings = for each doctoring so far
least-doctorings = after { $count } or more doctorings
most-doctorings = after no more than { $count } doctorings

per-tickets = for each lottery ticket that you hold
least-tickets = while you hold { $count } or more lottery tickets
most-tickets = while you hold no more than { $count } lottery tickets

## As a mark says them

mark-on-scored = when this { $piece } scores
mark-on-kept = when this { $piece } is left out of the shape
mark-effect-again = this { $piece } scores twice
mark-bend-long-nudge = one nudge moves this piece by one or two
mark-bend-unwatched = this piece is never watched

## As a joker says them

joker-piece-any = card
joker-held-run = a straight
joker-held-triple = three of a kind
joker-effect-again = each scoring { $piece } scores again
joker-effect-grow = grows by { $gain }
joker-effect-reset = resets
joker-effect-copy-left = scores as the joker on its left does
joker-setting-plays = plays a round { $by }
joker-setting-discards = discards { $by }
joker-bend-short = straights and flushes need one card fewer
joker-bend-wrap = straights may go round the ace, as in Q-K-A-2-3
joker-bend-skip = straights may skip single ranks, as in 2-4-5-7-9
joker-bend-colour = cards of one colour make a flush
joker-bend-kickers = every played card scores
joker-on-scored = for each { $piece } scored
joker-on-kept = for each { $piece } kept in hand
joker-on-discarded = for each { $piece } discarded
joker-when-holds = when the play holds { $shape }
joker-when-lacks = when the play lacks { $shape }
joker-when-repeat = when you repeat a kind of hand in a round
joker-when-novel = when you play a kind of hand new to the round
joker-when-sum-ends-in = when the played cards add up to a number ending in { $digit } (A is 1, faces 10)
joker-when-first-round = on a round's first play
joker-when-last-round = on the last play you have
joker-per-kickers = for each played card that does not score
joker-per-discards = for each discard left
joker-most-played = when you play { $count } cards or fewer
joker-most-discards = { $count ->
        [0] when no discards are left
       *[other] with no more than { $count } discards left
    }
