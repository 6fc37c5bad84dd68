### The clauses that descriptions are put together from: effects first, then when they happen.

ability-sentence = { CAPITAL($words) }.
ability-sentences = { $first } { $second }
ability-list = { $first }, { $second }
ability-clause = { $does } { $clause }
ability-clause-first = { $clause }, { $does }
ability-and = { $first } and { $second }
ability-and-also = { $first }, and { $second }
ability-and-then = { $first }, { $second }
ability-grown = Now { $gain }.

gain-chips = +{ $amount } chips
gain-mult = +{ $amount } mult
gain-times = ×{ $amount } mult
gain-percent = { $amount }% mult
gain-both = { $first } and { $second }

## Words for the $way that a number changes by $count

way-count = { $way ->
        [more] more
       *[less] fewer
    }
way-amount = { $way ->
        [more] more
       *[less] less
    }
way-level = { $way ->
        [more] higher
       *[less] lower
    }
way-heat = { $way ->
        [more] rises
       *[less] falls
    }
heat-points = { $count ->
        [1] point of heat
       *[other] { $count } heat
    }

## Effects

effect-gains = { $gains }
effect-cut = mult is cut by { $percent }%
effect-nothing = the round scores nothing
effect-again = each scoring { $piece } scores again
effect-mute = each { $piece } adds no chips and sets nothing off
effect-grow = it builds up { $gain }
effect-reset = it resets
effect-copy-left = scores as the charm on its left does
effect-copy-right = scores as the charm on its right does
effect-carry = an extra { $number } scores beside every shape
effect-tips = you { $way ->
        [more] get
       *[less] lose
    } { $count } { $count ->
        [1] tip
       *[other] tips
    }
effect-heat = heat { way-heat } by { $count }
effect-heat-everywhere = heat { way-heat } by { $count } at every table
effect-spend = it uses up a charge
effect-study = you get a free lesson in the shape last scored
effect-gift-charm = you pick a free charm
effect-gift-trick = you pick a free trick
effect-gift-lesson = you pick a free lesson
effect-gift-doctoring = you pick a free doctoring
effect-gift-favour = you pick a free favour
effect-change-flip = turn a piece over, so that a die's 1 is a 6 and its 2 a 5
effect-change-highest = make a piece the highest number
effect-change-lowest = make a piece a 1
effect-change-up = move a piece up by one, with no heat
effect-change-down = move a piece down by one, with no heat
effect-change-match = make a piece match the one on its left
effect-change-redraw = throw, spin or deal one piece again
effect-change-palm = swap a piece's number for the one up your sleeve

setting-plays = a night has { $count } { way-count } { $count ->
        [1] round
       *[other] rounds
    }
setting-discards = poker has { $count } { way-count } { $count ->
        [1] discard
       *[other] discards
    }
setting-dice = you throw { $count } { way-count } { $count ->
        [1] die
       *[other] dice
    } and keep the best three
setting-rethrows = the dice have { $count } { way-count } { $count ->
        [1] rethrow
       *[other] rethrows
    } a round
setting-post-cards = you pick the posts from { $count } { way-count } { $count ->
        [1] card
       *[other] cards
    }
setting-dealer-stands = the dealer stands on a total { $count } { way-level }
setting-double-cost = a lost double costs { $count }% { way-amount } of the take
setting-safe-heat = safe heat is { $count } { way-level }
setting-most-heat = the heat limit is { $count } { way-level }
setting-cooling = tables you leave alone cool by { $count } { way-amount } a night
setting-own-cooling = the table you played cools by { $count } { way-amount } overnight
setting-free-heat = { $way ->
        [more] each night's first { heat-points } from nudging goes uncounted
       *[less] { $count } less heat goes uncounted each night
    }
setting-unseen-heat = { $way ->
        [more] the first { heat-points } goes unseen, risk-free
       *[less] { $count } less heat goes unseen
    }
setting-risk = you are { $count }% { way-amount } likely to be caught
setting-crowd = the crowd adds { $count }% { way-amount } per point of unsafe heat
setting-watched = { $count } { way-count } { $count ->
        [1] piece is
       *[other] pieces are
    } watched
setting-watched-heat = nudging a watched piece adds { $count } { way-amount } heat
setting-saved-take = { $way ->
        [more] you keep { $count }% of the take if caught
       *[less] you keep { $count }% less of the take if caught
    }
setting-cheats = your cheat has { $count } { way-count } { $count ->
        [1] use
       *[other] uses
    } a night
setting-pay = payouts are { $count }% { way-level }
setting-stale-pay = the payout for a second night running is { $count } points { way-level }
setting-target = a boss's target is { way-level } by { $count }% of the instalment
setting-change = the collector leaves you { $count }% { way-amount } of the next instalment
setting-night-tips = a night earns { $count } { way-count } { $count ->
        [1] tip
       *[other] tips
    }
setting-risk-tips = getting away with a risk earns { $count } { way-count } { $count ->
        [1] tip
       *[other] tips
    }
setting-record-tips = a new record earns { $count } { way-count } { $count ->
        [1] tip
       *[other] tips
    }
setting-interest = the cap on interest is { $count } { $count ->
        [1] tip
       *[other] tips
    } { way-level }
setting-jobs = each morning brings { $count } { way-count } { $count ->
        [1] job
       *[other] jobs
    }
setting-slots = you have { $count } { way-count } charm { $count ->
        [1] slot
       *[other] slots
    }
setting-pockets = you have { $count } { way-count } { $count ->
        [1] pocket
       *[other] pockets
    }
setting-shelf-charms = the pawnshop offers { $count } { way-count } { $count ->
        [1] charm
       *[other] charms
    }
setting-shelf-others = the shelf has { $count } { way-count } { $count ->
        [1] ware
       *[other] wares
    } besides charms
setting-prices = wares cost { $count } { $count ->
        [1] tip
       *[other] tips
    } { way-amount }
setting-reroll-price = a reroll costs { $count } { $count ->
        [1] tip
       *[other] tips
    } { way-amount }
setting-prizes = a prize is picked from { $count } { way-count } { $count ->
        [1] ware
       *[other] wares
    }
setting-lottery-nudges = the lottery allows { $count } { way-count } { $count ->
        [1] nudge
       *[other] nudges
    }
setting-crowd-gone = the crowd's bonus is cut by { $count } points, usually to nothing
setting-risk-doubled = you are twice as likely to be caught

bend-short = straights and flushes need one piece fewer
bend-wrap = straights may wrap round, as in 5-6-1
bend-skip = straights may skip single numbers, as in 1-3-5
bend-colour = hearts with diamonds, or spades with clubs, make a flush
bend-kickers = every piece you play scores
bend-diagonals = the reels' diagonals are lines too
bend-singles-pay = on the reels, singles pay too
bend-loose-rethrow = rethrown dice can be nudged
bend-ties-win = you win ties at blackjack
bend-peek = you see the next card or rethrow in advance
bend-long-nudge = one nudge moves a piece up to two steps
bend-round-nudge = nudges wrap round between the highest number and 1
bend-only-up = you can only nudge up
bend-only-down = you can only nudge down
bend-welded = the second piece cannot be nudged
bend-guarded = watched pieces cannot be nudged
bend-meddles = watched pieces are shown, and score, one lower
bend-unwatched = watched pieces cost no extra heat to nudge
bend-confiscates = your dearest charm (the leftmost, in a tie) does nothing

## Pieces and shapes

piece-any = piece
piece-odd = odd piece
piece-even = even piece
piece-top = top piece (6, 7 or K)
piece-nudged = nudged piece
piece-untouched = unnudged piece
piece-watched = watched piece
piece-marked = marked piece
piece-fresh = rethrown or drawn piece
piece-either = { $first } or { $second }
piece-range = { $first }–{ $last }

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

on-round = each time you score
on-every-round = every round
on-scored = for each { $piece } scored
on-kept = for each { $piece } left out of the shape
on-discarded = for each { $piece } rethrown or discarded
on-sit-down = when you sit down
on-walk-away = when you walk away uncaught
on-caught = when you are caught
on-miss = when a round scores nothing
on-trick = when you use a trick from a pocket
on-cheat = when you use your cheat
on-record = when you break a table's record
on-boss-missed = when you miss a boss's target
on-pass = when you turn a prize down
on-job-done = when you finish a job
on-boss-beaten = when you beat a boss
on-collection = at each collection
on-purchase = when you buy something
on-sale = when you sell another charm
on-reroll = when you reroll the shelf

## Conditions. Those about the round begin with "if", and come after those that set the scene.

when-both = { BOTH($first, $second) }
when-at-moment = { $trigger } { $conditions }
when-for-each = { $trigger } { $conditions }
when-holds = if the shape has { $shape } in it
when-lacks = if the shape lacks { $shape }
when-is = if the shape is { $shape }
when-repeat = if the shape has already scored that night
when-novel = if the shape is new that night
when-better = if the shape beats your last one
when-worse = if the shape is below your last one
when-any = if any { $piece } scores
when-all = if only { $piece }s score
when-no = if no { $piece } scores
when-sum-ends-in = if the pieces' sum ends in { $digit } (A is 1, faces 10)
when-risky = if you risk being caught
when-honest = if you do not nudge
when-one-nudge = if you nudge exactly once
when-nudged-up = if you nudge up
when-nudged-down = if you nudge down
when-nudged-both-ways = if you nudge both up and down
when-first-round = in a night's first round
when-last-round = in a night's last round
when-showdown = against a boss
when-short = while you are short of the instalment
when-covered = while you have the instalment covered
when-raised = while your raise stands
when-tricked = while a trick or your cheat is in play
when-at = at { $table }

## Counts

per-played = for each piece played
least-played = if you play { $count } or more pieces
most-played = if you play { $count } or fewer pieces

per-scored = for each piece that scores
least-scored = if { $count } or more pieces score
most-scored = if { $count } or fewer pieces score

per-kickers = for each played piece that does not score
least-kickers = { $count ->
        [1] if a piece you play does not score
       *[other] if { $count } or more pieces you play do not score
    }
most-kickers = if { $count } or fewer pieces you play fail to score

per-suits = for each suit that scores
least-suits = if { $count } or more suits score
most-suits = if { $count } or fewer suits score

per-lines = for each line that pays
least-lines = if { $count } or more lines of the reels pay
most-lines = if { $count } or fewer lines pay

per-lowest = times the lowest number that scores
least-lowest = if every number that scores is { $count } or more
most-lowest = if a number of { $count } or less scores

per-highest = times the highest number that scores
least-highest = if a number of { $count } or more scores
most-highest = if every number that scores is { $count } or less

per-sum = times the sum of the scoring pieces (A is 1, faces 10)
least-sum = if the scoring pieces add up to { $count } or more
most-sum = if the scoring pieces add up to { $count } or less

per-spread = for each step from the lowest scoring number to the highest
least-spread = if the scoring numbers are { $count } or more apart
most-spread = if the scoring numbers are within { $count } of each other

per-level = for each lesson in the shape you score
least-level = if the shape has had { $count } or more lessons
most-level = { $count ->
        [0] if the shape has had no lessons
       *[other] if the shape has had { $count } or fewer lessons
    }

per-nudges = for each nudge in the round
least-nudges = { $count ->
        [1] if you nudge
       *[other] if you nudge { $count } or more times in a round
    }
most-nudges = if you nudge { $count } or fewer times in a round

per-heat = for each point of heat
least-heat = at heat { $count } or more
most-heat = at heat { $count } or less

per-discards = for each rethrow or discard left
least-discards = with { $count } or more rethrows or discards left
most-discards = with { $count } or fewer rethrows or discards left

per-deck = for each card left in the deck
least-deck = with { $count } or more cards in the deck
most-deck = with { $count } or fewer cards in the deck

per-rounds-played = for each round already played that night
least-rounds-played = once { $count } { $count ->
        [1] round
       *[other] rounds
    } of a night { $count ->
        [1] is
       *[other] are
    } over
most-rounds-played = { $count ->
        [1] in a night's first two rounds
       *[other] after { $count } or fewer rounds of a night
    }

per-rounds-left = for each round left that night, this one included
least-rounds-left = with { $count } or more rounds left
most-rounds-left = with { $count } or fewer rounds left

per-getaways = for each risk you have got away with that night
least-getaways = { $count ->
        [1] after getting away with a risk that night
       *[other] after getting away with { $count } risks that night
    }
most-getaways = after getting away with { $count } or fewer risks that night

per-nights-away = for each night since you last played this table
least-nights-away = after { $count } or more nights away from the table
most-nights-away = { $count ->
        [0] at the table you played last night
       *[other] after { $count } or fewer nights away from the table
    }

per-shapes = for each different shape that night
least-shapes = with { $count } or more different shapes that night
most-shapes = with { $count } or fewer different shapes that night

per-day = for each day so far
least-day = from day { $count } on
most-day = up to day { $count }

per-heat-elsewhere = for each point of heat at the other tables
least-heat-elsewhere = while the other tables have { $count } or more heat in all
most-heat-elsewhere = { $count ->
        [0] while no other table has heat
       *[other] while the other tables have { $count } or less heat in all
    }

per-tips = for each tip you hold
least-tips = while you have { $count } or more tips
most-tips = while you have { $count } or fewer tips

per-charms = for each charm you hold
least-charms = with { $count } or more charms
most-charms = with { $count } or fewer charms

per-rare-charms = for each rare charm you hold
least-rare-charms = with { $count } or more rare charms
most-rare-charms = with { $count } or fewer rare charms

per-free-slots = for each empty charm slot
least-free-slots = with { $count } or more empty charm slots
most-free-slots = with { $count } or fewer empty charm slots

per-tricks = for each trick in your pockets
least-tricks = with { $count } or more tricks in your pockets
most-tricks = { $count ->
        [0] with empty pockets
       *[other] with { $count } or fewer tricks in your pockets
    }

per-favours = for each favour you have
least-favours = with { $count } or more favours
most-favours = with { $count } or fewer favours

per-lessons = for each lesson you have had
least-lessons = after { $count } or more lessons in all
most-lessons = after { $count } or fewer lessons in all

per-doctorings = for each doctoring so far
least-doctorings = after { $count } or more doctorings
most-doctorings = after { $count } or fewer doctorings

per-tickets = for each lottery ticket you hold
least-tickets = with { $count } or more lottery tickets
most-tickets = with { $count } or fewer lottery tickets

per-marks = for each marked piece you own
least-marks = with { $count } or more marked pieces
most-marks = with { $count } or fewer marked pieces

per-times-caught = for each time you have been caught
least-times-caught = once you have been caught { $count } or more times
most-times-caught = until you are caught more than { $count } times

per-charges = for each charge left
least-charges = with { $count } or more charges left
most-charges = with { $count } or fewer charges left

## As a mark says them

mark-on-scored = when this { $piece } scores
mark-on-kept = when this { $piece } is left out of the shape
mark-piece-nudged = piece is nudged and
mark-effect-again = this { $piece } scores twice
mark-when-honest = in a round with no nudge
mark-when-risky = at a risk of being caught
mark-bend-long-nudge = one nudge moves this piece up to two steps
mark-bend-unwatched = this piece is never watched

## As a job says them: how to score

job-when-holds = by making { $shape }
job-when-lacks = without { $shape }
job-when-is = with just { $shape }
job-when-repeat = with a shape you have already scored tonight
job-when-novel = with a shape that is new tonight
job-when-better = with a better shape than your last
job-when-worse = with a worse shape than your last
job-when-any = with any { $piece }
job-when-all = with only { $piece }s
job-when-no = with no { $piece }
job-when-sum-ends-in = with pieces whose sum ends in { $digit } (A is 1, faces 10)
job-when-risky = on a risky nudge
job-when-honest = without nudging
job-when-one-nudge = with exactly one nudge
job-when-nudged-up = by nudging up
job-when-nudged-down = by nudging down
job-when-nudged-both-ways = by nudging both up and down
job-least-nudges = with { $count } or more nudges
job-least-scored = in a shape of { $count } or more

## As a challenge says them: the $value that a setting starts at

start-setting-plays = { $value ->
        [1] a night has only one round
       *[other] a night has { $value } rounds
    }
start-setting-safe-heat = { $value ->
        [0] no heat is safe
       *[other] heat up to { $value } is safe
    }
start-setting-most-heat = { $value ->
        [0] the heat limit is 0, so you cannot nudge
       *[other] the heat limit is { $value }
    }
start-setting-cooling = { $value ->
        [0] tables do not cool overnight
       *[other] tables you leave alone cool by { $value } a night
    }
start-setting-own-cooling = the table you played cools by { $value } overnight
start-setting-watched = { $value } { $value ->
        [1] piece is
       *[other] pieces are
    } watched
start-setting-cheats = your cheat works { $value ->
        [1] once
       *[other] { $value } times
    } a night
start-setting-stale-pay = { $value ->
        [100] playing two nights running pays in full
       *[other] playing two nights running pays { $value }%
    }
start-setting-night-tips = a night earns { $value ->
        [0] no tips
        [1] 1 tip
       *[other] { $value } tips
    }
start-setting-risk-tips = a risk earns { $value ->
        [0] no tips
        [1] 1 tip
       *[other] { $value } tips
    }
start-setting-record-tips = a record earns { $value ->
        [0] no tips
        [1] 1 tip
       *[other] { $value } tips
    }
start-setting-interest = { $value ->
        [0] there is no interest
       *[other] interest is capped at { $value }
    }
start-setting-slots = you have { $value } charm { $value ->
        [1] slot
       *[other] slots
    }

## As a joker says them

joker-piece-any = card
joker-effect-copy-left = scores as the joker on its left does
joker-setting-plays = you get { $count } { way-count } { $count ->
        [1] play
       *[other] plays
    } a round
joker-setting-discards = you get { $count } { way-count } { $count ->
        [1] discard
       *[other] discards
    }
joker-bend-short = straights and flushes need one card fewer
joker-bend-wrap = straights may go round the ace, as in Q-K-A-2-3
joker-bend-skip = straights may skip single ranks, as in 2-4-5-7-9
joker-bend-kickers = every played card scores
joker-on-round = with each play
joker-on-every-round = with each play
joker-on-kept = for each { $piece } kept in hand
joker-on-discarded = for each { $piece } discarded
joker-when-holds = if the play has { $shape } in it
joker-when-lacks = if the play lacks { $shape }
joker-when-repeat = if the shape has already scored this round
joker-when-novel = if the shape is new this round
joker-when-sum-ends-in = if the played cards' sum ends in { $digit } (A is 1, faces 10)
joker-when-first-round = on a round's first play
joker-when-last-round = on the last play you have
joker-per-kickers = for each played card that does not score
joker-per-discards = for each discard left
joker-most-played = if you play { $count } or fewer cards
joker-most-discards = { $count ->
        [0] with no discards left
       *[other] with { $count } or fewer discards left
    }
