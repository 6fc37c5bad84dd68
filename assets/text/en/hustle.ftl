### The Hustle's terms, refusals and rules.

hustle-shape-single = Single
hustle-shape-pair = Pair
hustle-shape-two-pair = Two pair
hustle-shape-run = Straight
hustle-shape-triple = Triple
hustle-shape-flush = Flush
hustle-shape-full-house = Full house
hustle-shape-four-of-a-kind = Four of a kind
hustle-shape-straight-flush = Straight flush

hustle-bonus-pinzoro = Pinzoro (1-1-1)
hustle-bonus-shigoro = Shigoro (4-5-6)
hustle-bonus-jackpot = 7-7-7
hustle-bonus-gap = Narrow gap
hustle-bonus-streak = Wins in a row
hustle-bonus-twenty-one = Twenty-one
hustle-bonus-long-hand = Extra cards
hustle-bonus-double = Double

hustle-ware-charm = Charm
hustle-ware-trick = Trick
hustle-ware-lesson = Lesson
hustle-ware-doctoring = Doctoring
hustle-ware-favour = Favour
hustle-a-charm = a charm
hustle-a-trick = a trick
hustle-a-lesson = a lesson
hustle-a-doctoring = a doctoring
hustle-a-favour = a favour

hustle-set-dice = dice
hustle-set-reels = reels
hustle-set-deck = deck
hustle-target = the { $number }s of the { $set }
hustle-target-to = the { $number }s of the { $set }, to { $to }

hustle-house = The house
hustle-tips = { $count } { $count ->
        [1] tip
       *[other] tips
    }
hustle-both = { $first } and { $second }

## Descriptions

hustle-charges = It has { $count } { $count ->
        [1] charge
       *[other] charges
    } left, and then is gone.
hustle-for-a-round = this round, { $does }
hustle-for-a-night = tonight, { $does }
hustle-for-good = for the rest of the month, { $does }
hustle-marks = Marks a die face, reel symbol or card. { $does }
hustle-does-renumber = Changes one number of your dice, reels or deck into another.
hustle-does-copy = Adds a copy of one number to your dice, reels or deck, marks and all.
hustle-does-remove = Takes one number out of your dice, reels or deck.
hustle-does-lesson = { $shape } is worth { $chips } more chips and { $mult } more mult at every table.
hustle-does-lesson-also = These rise with it: { $shapes }.
hustle-job = { $goal } Pays { $reward }.
hustle-job-times = Score { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    } { $when }.
hustle-job-never = Play every round, and never score { $when }.
hustle-own-cheat = { $uses ->
        [1] once
       *[other] { $uses } times
    } a night, { $does }
hustle-own-cheat-round = { $uses ->
        [1] one round
       *[other] { $uses } rounds
    } a night, { $does }
hustle-own-dice = Your dice show { $numbers }.
hustle-own-strips = Each reel has { $numbers }.
hustle-own-deck = Each suit has { $numbers }.
hustle-own-tips = You start with { $count } tips.
hustle-tier-sooner = The instalments are more even, and begin at { $amount }.
hustle-tier-pay-more = Payouts are { $times } times the usual.
hustle-tier-pay-usual = Payouts are the usual.
hustle-tier-pay-less = Payouts are { $percent }% of the usual.
hustle-answer-price = Costs { $count } { $count ->
        [1] tip
       *[other] tips
    }.
hustle-answer-liked = You gain goodwill on the street.
hustle-answer-disliked = You lose goodwill on the street.
hustle-answer-obliged = Your ties to Mr. Baek grow.
hustle-answer-unobliged = Your ties to Mr. Baek loosen.
hustle-answer-nothing = Nothing comes of it.

hustle-lesson-single = Lesson: singles
hustle-lesson-single-flavour = One good piece needs no company.
hustle-lesson-pair = Lesson: pairs
hustle-lesson-pair-flavour = Taught by a matchmaker, between clients.
hustle-lesson-run = Lesson: straights
hustle-lesson-run-flavour = One, two, three. It takes years.
hustle-lesson-triple = Lesson: triples
hustle-lesson-triple-flavour = Twice is luck.
hustle-doctoring-renumber = Repaint
hustle-doctoring-renumber-flavour = Let it dry before you sit down.
hustle-doctoring-copy = Forgery
hustle-doctoring-copy-flavour = Better than the original, which is a risk.
hustle-doctoring-remove = Filing down
hustle-doctoring-remove-flavour = Nobody misses what never comes up.

## Notes

hustle-reacted = { $name }: { $did }
hustle-worn-out = { $name } is used up
hustle-did-grow = builds up { $gain }
hustle-did-reset = back to nothing
hustle-did-tips = tips { $by }
hustle-did-heat = heat { $by }
hustle-did-heat-everywhere = heat { $by } at every table
hustle-did-spend = uses up a charge
hustle-did-study = a free lesson
hustle-tips-for-night = The night +{ $count }
hustle-tips-for-risks = Risks +{ $count }
hustle-tips-for-record = New record +{ $count }
hustle-tips-for-job = The job +{ $count }
hustle-tips-for-interest = Interest +{ $count }
hustle-tips-for-surplus = The collector +{ $count }
hustle-tips-for-lottery = The lottery +{ $count }
hustle-tips-for-puzzle = Bomi +{ $count }

## Refusals

refused-draw-first = The lottery is being drawn.
refused-sit-first = Choose tonight's table first.
refused-deal-first = Nothing is on the table. Deal first.
refused-posts-first = Pick the two posts first.
refused-leave-first = Finish the night at this table first.
refused-pick-prize-first = Pick a prize, or pass it up, first.
refused-sleep-first = The night is over. Sleep first.
refused-not-at-table = You are not at a table.
refused-nothing-to-pick = There is no prize to pick.
refused-not-open-yet = That comes later in the month.
refused-boss-waits = Tonight is the showdown, at { $table }.
refused-played-tonight = You have played that table tonight.
refused-not-covered = You can do that only once you have the instalment covered.
refused-no-raise = You need a charm to stake on a raise. You may raise once for each collection, except the last.
refused-no-rounds-left = The night has no rounds left. Walk away.
refused-no-redraws = No rethrows or discards are left.
refused-pick-between = Pick from { $least } to { $most } pieces.
refused-pick-exactly = Pick { $count } cards.
refused-bust = The hand is bust. Nudge the last card down, or give it up.
refused-no-more-cards = This hand takes no more cards.
refused-double-too-late = You can double only on two cards.
refused-rethrown = A rethrown die cannot be nudged.
refused-not-just-dealt = Only the card just dealt can be changed.
refused-not-played = Only the cards being played can be nudged.
refused-held-fast = Tonight that piece cannot be nudged.
refused-wrong-way = Tonight nudges go only the other way.
refused-too-many-nudges = You have only { $most } nudges.
refused-no-such-trick = You have no such trick.
refused-cheat-spent = You have used your cheat tonight.
refused-no-use-here = That trick does nothing at this table.
refused-needs-piece = Say which piece to use it on.
refused-needs-no-piece = That trick is not used on a piece.
refused-no-tips = That takes { $needed } { $needed ->
        [1] tip
       *[other] tips
    }.
refused-pockets-full = Your pockets are full. Use a trick or drop one.
refused-already-held = You have that already.
refused-needs-target = Say what to doctor: the dice, reels or deck, and a number. To repaint, the new number too.
refused-changes-nothing = That would change nothing.
refused-too-few-numbers = It must keep { $least } different numbers.
refused-enough-tickets = A draw takes { $most } of your tickets at most.

## Rules

hustle-help-month = Every three days bring two working nights and a showdown with a boss. Then the collector comes: pay the instalment, or the run ends. There are ten in the month. Each day you choose a table, play the night, and visit the pawnshop.
hustle-help-tables = A table keeps its heat, and cools by { $cooling } on each night that you are elsewhere. A table played two nights running pays { $stale }%. A job is paid as you walk away uncaught.
hustle-help-records = Each table remembers your best take. Beating that record on a working night earns { $reward }.
hustle-help-boss = The boss sits at the table that paid you most in the three days before, though never the same one twice running, and brings a twist. The target is { $target }% of the instalment, or { $outdo }% of your record there if that is more. Reach it to pick a rare prize; miss it, and pick a common one. Either way, the take is yours.
hustle-help-surplus = The collector takes any surplus as interest. He leaves at most { $change }% of the next instalment, and a tip for each whole instalment over, up to { $tips }.
hustle-help-raise = Once what is due is in hand you may skip to the showdown, or raise: promise to add { $raise }% of your best take for each night that is left. Keep the promise to pick a rare prize. Break it, and he takes your dearest charm.
hustle-help-last-night = On the last night { $share } must be won from Mr. Baek himself, at up to { $tables } tables of your choice, each under a twist that you have met. No table counts for more than { $limit } of it. Being caught loses only that table's take.
hustle-help-book = He also stakes the book of the alley's debts. To burn it, win { $book }% of your best night from him, and at least { $least }. The limit for each table does not apply to this, and you can go free without it.
hustle-help-chinchiro = Three dice. You may rethrow any of them, but a rethrown die cannot be nudged. Shigoro (4-5-6) multiplies the score by { $shigoro }, and pinzoro (1-1-1) by { $pinzoro }.
hustle-help-slots = Each row is a line, and the lines' chips and mults are added. Singles pay nothing. A nudge rolls a whole reel by one stop. 7-7-7 multiplies the score by { $jackpot }.
hustle-help-wolnam = Pick two cards as posts, and the next card is turned. Between them it scores as a straight, multiplied for a narrow gap (narrowest first: { $gaps }) and by { $streak }% more for each win in a row. On a post it is a pair or a triple. Outside, nothing. Any of the three can be nudged.
hustle-help-blackjack = Only a win scores, and then every card does. The dealer draws to { $stands }. A total of 21 multiplies the score by { $best }, and each card past the second adds { $long }%. A double takes one card and multiplies the score by { $double }; if it does not win, it costs { $cost }% of the take. Only the card just dealt can be nudged.
hustle-help-poker = Play up to five cards; the rest stay in your hand. The night has { $discards } discards. Three in a row are a straight, and an ace is 1. Only the cards being played can be nudged.
hustle-help-scoring = A round scores chips × mult. The shape sets both; each of its pieces adds its number in chips (an ace 11, a face 10); then your charms fire from left to right, so put those that multiply (× or %) last.
hustle-help-heat = A nudge moves a piece by one and adds 1 heat, or { $watched } if the piece is watched. Heat up to { $safe } is safe, and { $most } is the limit. Each point of unsafe heat adds { $risk }% to a nudged round's risk of being caught, and the crowd adds { $crowd }% to its payout. If the nudge raised the score, getting away earns { $tips } tips. A round with no nudge is never caught.
hustle-help-take = A night has { $rounds } rounds. What you win lies on the table as the take until you walk away. Being caught ends the night, and loses the take, the job and the tips of the night's risks.
hustle-help-tips = Tips are the pawnshop's only money. You get { $night } a night, more for risks and jobs, and interest of 1 for every { $per } that you hold, up to { $most }.
hustle-help-wares = You have { $slots } slots for charms, which sell for half, and { $pockets } pockets for tricks, which are used once and add no heat. Lessons, doctoring and favours take no room, and last all month.
hustle-help-doctoring = Doctoring changes one number: one face on each die, one symbol on each reel, or up to { $cards } cards. A mark stays with those pieces, whatever they are nudged to. The deck keeps at least { $least }. The price goes up by a tip for every { $rise } doctorings.
hustle-help-lottery = A lottery ticket costs { $price }. At Saturday's draw you have { $nudges } nudges for the five balls.
hustle-lottery-prize = { $count } matches: { $reward }.
