### What the Hustle's screens say.

## The header

hustle-day = Day { $day }/{ $last }
hustle-day-alone = Day { $day }
hustle-dotted = { $first } · { $second }
hustle-cash = Cash { $cash }
hustle-tips-held = Tips { $count }
hustle-due = { $nights ->
        [0] Due tonight
        [1] Due tomorrow
       *[other] Due in { $nights } nights
    } { $amount }
hustle-due-on = Due day { $day } { $amount }
hustle-due-brief = Due { $amount }
hustle-promised = { $nights ->
        [0] Promised tonight
       *[other] Promised tomorrow
    } { $amount }
hustle-short = { $amount } short
hustle-covered = { $tips ->
        [0] covered
        [1] covered, +1 tip
       *[other] covered, +{ $tips } tips
    }
hustle-left = left
hustle-seized = seized

## The street

hustle-title-street = Where tonight?
hustle-title-showdown = The showdown
hustle-title-last-night = Last night { $table }/{ $tables }
hustle-street-note = A table keeps its heat. Once that is over { $safe }, a nudge can be caught.
hustle-street-covered = What is due is covered. You may raise: stake { $charm } on reaching { $amount }, for a rare prize.
hustle-street-free = You can pay up now. Or play on: { $amount } more wins his book of debts.
hustle-record-heading = Record
hustle-closed = not tonight
hustle-played = played
hustle-about-chinchiro = Three dice. Look for a triple or a straight.
hustle-about-slots = Three lines at once. A nudge rolls a whole reel.
hustle-about-wolnam = Pick two posts for the next card to fall between. Narrow pays more.
hustle-about-blackjack = Only a win scores, and then every card does.
hustle-about-poker = Play up to five of eight cards. It has the largest shapes.
hustle-twist = Twist
hustle-twist-coming = Day { $day }: { $does }
hustle-boss-on = Boss
hustle-boss-coming = Boss, day { $day }: { $does }
hustle-boss-tonight = Boss: { $does }
hustle-stale-brief = Pays { $pay }
hustle-job-mark = Job
hustle-stale = Played last night: pays { $pay }.
hustle-record-here = Your record here is { $record }.
hustle-job-brief = Job: { $reward }
hustle-job-full = Job ({ $reward }): { $goal }
hustle-boss-seat = { $table }, day{"\u00a0"}{ $day }
hustle-boss-goal = Target { $target }
hustle-baek-seat = Day { $day }
hustle-baek = Mr. Baek
hustle-baek-twist = Play { $rounds } rounds each at up to { $tables } tables.
hustle-baek-limit = At most { $limit } from each counts toward his share.
hustle-baek-goal = Win { $amount } from him
hustle-baek-paid = ✓ His share is won
hustle-book-short = His book: { $amount } more
hustle-book-won = ✓ His book
hustle-baek-flavour = He has brought his own cushion.
ask-raise = Promise the collector that you will have { $amount } when he comes? If you do, you pick a rare prize. If not, he takes your dearest charm, which is now { $charm }.
ask-pay-up = Pay in full, and leave him his book?
ask-skip = Sleep through to the showdown? The nights in between earn no tips and have no pawnshop.

## A table

hustle-round = Round { $round }/{ $rounds }
hustle-heat = Heat
hustle-take = Take { $take }
hustle-take-so-far = On the table so far
hustle-take-of = Take { $take } · target { $target }
hustle-take-under-brief = Take { $take }/{ $record }
hustle-take-under = Take { $take } · record { $record }
hustle-take-record = Take { $take } · new record
hustle-tonight = Tonight
hustle-shapes = Shapes
hustle-shapes-heading = Chips × mult
hustle-shapes-with-odds = Chips × mult · chance
hustle-rethrow = rethrow
hustle-dealer-has = Dealer { $total }
hustle-nothing = No hand
hustle-between = Between: { $shape }
hustle-lines = { $count } lines
hustle-crowd = crowd +{ $percent }%
hustle-crowd-brief = +{ $percent }%
hustle-crowd-roars = The crowd adds { $percent }%
hustle-pick-cards = Select up to five cards.
hustle-pick-posts = Select two posts.
hustle-posts-odds = { $between } falls between, ×{ $times } · { $post } on a post
hustle-posts-odds-brief = Between { $between }, ×{ $times } · post { $post }
hustle-falls-between = Falls between
hustle-between-times = for ×{ $times }
hustle-on-a-post = { $post } to match a post
hustle-will-watch = (●) Watched: { $place ->
        [0] the low post
        [1] the next card
       *[other] the high post
    }
hustle-next-card = Next card: { $card }
hustle-discards-left = { $count } { $count ->
        [1] discard
       *[other] discards
    } left tonight
hustle-rethrows-left = { $count } { $count ->
        [1] rethrow
       *[other] rethrows
    }: { $pick } for one, { $all } for all
hustle-will-rethrow = Enter rethrows { $count } { $count ->
        [1] die
       *[other] dice
    }
hustle-hit-busts = A hit busts { $chance } of the time
hustle-hit-watched = A hit is watched (●), and busts { $chance }
hustle-scores-nothing = This scores nothing.
hustle-wins-chance = Standing wins { $chance } of the time
hustle-honest = No nudge, no risk.
hustle-safe = Safe.
hustle-safe-nudged = Safe. With no nudge: { $before }
hustle-risk-away = { $away } gets away, +{ $earned } tips · no nudge: { $before }
hustle-risk-away-brief = { $away } gets away, +{ $earned } tips
hustle-risk-wins = { $away } wins unseen, +{ $earned } tips · { $loses } just loses
hustle-risk-idle = It scores no more than { $before }: no crowd, no tips
hustle-risk-idle-brief = No better: no crowd, no tips
hustle-risk-caught = { $caught } CAUGHT: lose { $lost }{ $tips ->
        [0] {""}
       *[other] , { $tips } tips
    } and the night
hustle-risk-night = { $caught } CAUGHT: the night ends
hustle-risk-caught-brief = { $caught } CAUGHT: lose { $lost }
hustle-risk-fatal = { $caught } CAUGHT: too little is left to pay, and the run ends
hustle-risk-fatal-brief = { $caught } CAUGHT: the run ends
hustle-risk-both = { $caught } CAUGHT: lose { $lost }; else +{ $earned } tips
hustle-risk-both-night = { $caught } CAUGHT: night ends; else +{ $earned } tips
hustle-job-counts = ✓ This counts for the job.
hustle-job-spoils = ✗ This would fail the job.
hustle-lost-take = { $amount } of the take is lost
hustle-thrown-out = The night is over.
hustle-got-away = Got away with it! +{ $tips }
hustle-added = { $amount } joins the take
hustle-no-score = No score this round.
hustle-dealer-holds = You did not beat the dealer.
hustle-collect = Enter collects { $take }
hustle-rounds-left = { $count } { $count ->
        [1] round
       *[other] rounds
    } left tonight
hustle-boss-beaten = Target reached!
hustle-boss-missed = Target missed
hustle-to-beat = { $amount } more to win
hustle-target-reached = Target reached
hustle-target-in-reach = This would reach it
hustle-record-stands = A new record earns { $reward }
hustle-record-in-reach = This sets a record
hustle-record-broken = ✓ Record: { $reward }
hustle-job-progress = Job { $count }/{ $times }: { $reward }
hustle-job-done = Job done: { $reward }
hustle-job-failed = The job is lost.
hustle-trick-used = ✓ { $name }
hustle-tricks-held = Tricks: { $names }
hustle-nightly = { $name } (cheat)
hustle-double-terms = Double: ×{ $times }, or lose { $cost }
hustle-heat-at = Heat { $heat }
hustle-risks-heading = Crowd adds · risk
hustle-all-safe = No nudge is caught tonight.
hustle-point = A point pays ₩{ $worth }
ask-walk-away = Walk away with { $count } { $count ->
        [1] round
       *[other] rounds
    } unplayed? A round with no nudge is never caught.

## The pawnshop

hustle-prize-boss-beaten = The boss is beaten: pick one
hustle-prize-boss-missed = A consolation: pick one
hustle-prize-raise = For the raise: pick one
hustle-prize-job = For the job: pick one
hustle-prize-lottery = The lottery: pick one
hustle-prize-gift = A gift: pick one
hustle-pick-one = A prize
hustle-sold = Sold
hustle-pass = Take nothing
hustle-reroll = Reroll ({ $price })
hustle-about-reroll = Puts new wares on the shelf. Each reroll tonight costs a tip more.
hustle-ticket = Lottery ticket ({ $price }){ $held ->
        [0] {""}
       *[other] , { $held } held
    }
hustle-next-day = Sleep
hustle-slots-full = Your slots are full. Press { $key } to sell a charm.
hustle-pockets-full = Your pockets are full. Press { $key } to drop a trick.
hustle-doctor-which = Which number will you doctor?
hustle-doctor-replaces = This replaces its mark, { $mark }.
hustle-doctor-marked = It has a mark: ◆ { $mark }
hustle-doctor-to = Repaint the { $number } as what?
hustle-odds-of-dice = The odds of one throw
hustle-odds-of-reels = The odds of one line
hustle-odds-of-deck = The odds of three cards
ask-pass = Take none of them?
ask-sell = Sell { $name } for { $tips }?
ask-drop = Throw { $name } away?

## Mornings

hustle-your-ticket = Yours
hustle-no-prize = no prize
hustle-draw-within-reach = Blue numbers are within reach.
hustle-nudges-left = { $count } { $count ->
        [1] nudge
       *[other] nudges
    } left
hustle-draw-untouched = You can nudge the balls first. Enter again lets them stand.
hustle-squares = { $count ->
        [1] One square
        [2] Two squares
        [3] Three squares
       *[other] { $count } squares
    }
hustle-puzzle-goal = You are the blue ●. Win in { $count } { $count ->
        [1] move
       *[other] moves
    } for { $tips }.
hustle-puzzle-rules = The first to finish { $laps } laps wins. Landing on a token sends it back to the start of its lap.

## Pages

tab-build = Build
hustle-first-run = First run: learn by playing
hustle-about-first-run = The dice alone at first, and then one new thing at a time.
hustle-tricks-title = Use a trick
hustle-on-the-cursor = It acts on the piece under the cursor, and undoes its nudge.
hustle-belongings-title = Charms fire in this order
hustle-sells-for = sells for { $tips }
hustle-kit = Your pieces
hustle-marks-heading = Marks ◆
hustle-this-month = This month
hustle-tier-plain = No rule of its own.

## Hints

hint-charms = charms
hint-push = nudge
hint-raise = raise
hint-to-showdown = to showdown
hint-pay-up = pay up
hint-collect = collect
hint-next-round = next round
hint-walk-away = walk away
hint-to-rethrow = pick die
hint-rethrow = rethrow
hint-tricks = tricks
hint-best-hand = best hand
hint-risk-it = risk it
hint-score = confirm
hint-take-loss = take the loss
hint-pass = pass
hint-next-day = sleep
hint-number = number
hint-set = dice, reels, deck
hint-back = back
hint-firing-order = earlier, later
hint-sell = sell
hint-drop = drop

## A first run's lessons

hustle-teach-nudge = Two fives: a pair. Move to the 4 with →, and nudge it up to a 5 with ↑. See what that pays? Enter confirms it.
hustle-teach-take = Chips times mult is your score, and the table pays by the point. You need { $amount } by the third night: that's the bar up top.
hustle-teach-shapes = A triple is best, then a straight, then a pair. Each nudge adds 1 heat, and tonight it stops at { $most }, so spend them well.
hustle-teach-heat = He's awake tonight. Heat up to { $safe } is safe. Past that a nudge can be caught, but if it raises the score, the crowd pays extra.
hustle-teach-risk = Get caught, and the night's over and the take is gone. The more you've won, the more a risk must pay. No nudge, no risk.
hustle-teach-tips = You took a risk and got away: that earns tips, if you finish the night uncaught. Tips buy charms, and charms pay the debt.
hustle-teach-shop = He takes tips, not cash. Buy a charm: it works every round that meets its terms. Point at one, and Enter. Then { $key }, to sleep.
hustle-teach-order = Charms fire left to right, so those that multiply go last. Press { $key } to move them, or to sell one.
hustle-teach-boss = Every third night a boss brings a twist. Reach the target for a rare prize. Then the collector comes, and keeps most of what's over.
hustle-teach-tables = Each table keeps its heat now, and cools only while you're away. And the same table two nights running pays { $stale }%. Keep moving.
hustle-teach-watched = See the eye, (●)? He's watching that piece. Nudging it adds { $heat } heat, not 1.
hustle-teach-rethrow = You may rethrow: { $key } on each die, then Enter. It costs no heat, but a rethrown die can't be nudged.
hustle-teach-slots = Each row with a pair or better adds its chips and mult to the score. A nudge rolls the whole reel, so it changes all three rows.
hustle-teach-wolnam = Pick two posts. A card between them is a straight, and narrow pays more. On a post it's a pair; outside, nothing, unless you nudge it in.
hustle-teach-blackjack = Beat the dealer, or nothing scores. { $hit } takes a card, and you can nudge the one just dealt, even back from a bust.
hustle-teach-poker = Enter picks your best hand, or choose cards by number. { $discard } discards them. Three in a row are enough for a straight here.
hustle-teach-lessons = A lesson takes no slot, and raises one shape at every table, for good.
hustle-teach-records = Each table remembers your best take. Top it on a night with no boss, and you get tips. It raises the boss's target there, mind.
hustle-teach-jobs = The whole alley is open. Some tables carry a job: do it and leave uncaught, and it pays.
hustle-teach-tricks = Press { $key } to use a trick. It adds no heat, and then it's gone.
hustle-teach-cheat = You have a cheat of your own now, free, once a night. It's under { $key }.
hustle-teach-doctoring = Now he will doctor your dice, reels and cards, and sell you a favour or a lottery ticket. None of it takes a slot.
hustle-teach-raise = Covered, and the collector keeps most of what's over. So raise, with { $key }: stake your dearest charm on making more, for a rare prize.
