### Line mode. It is read aloud, so it has whole sentences and no pictures.

plain-welcome = Last Won: { $mode }, seed { $seed }. Type help for the commands and the rules.
plain-next = You can type: { $moves }.
plain-next-over = You can type: status, help, quit.
plain-limits = { $word } takes { $least } to { $most }.
plain-bye = Goodbye.
plain-bye-saved = Your run is saved. "lastwon plain --continue" takes it up again.
plain-unsaved = { $why } You can play on: saving is tried again after every move.
plain-saved-again = Saving works again, and no move was lost.

plain-unknown = "{ $word }" is not a command. Type help for the list.
plain-unknown-near = "{ $word }" is not a command. Did you mean { $nearest }?
plain-extra-words = That command takes nothing after it, but "{ $words }" follows.
plain-bad-number = "{ $word }" is not a whole number.
plain-too-long = That line is over { $most } bytes long, so it is ignored.
plain-not-utf8 = That line is not in UTF-8. Set the terminal to UTF-8, or save the file as UTF-8.

plain-help-status = status: say how things stand, and the amounts allowed.
plain-help-help = help: say this again.
plain-help-quit = quit: stop playing. An unfinished run can be continued.
plain-help-yes = yes: take the loan.
plain-help-no = no: turn the loan down, which ends the run.
plain-help-dice = dice AMOUNT: stake it at chinchiro. An amount can be 5000, 10k, half or all.
plain-help-slots = slots AMOUNT: stake it at the slots.
plain-help-ticket = ticket and your numbers, such as ticket 3 11 24 37 45, or ticket auto: buy a lottery ticket.
plain-help-claim = claim: hand in the drawn tickets and take their prizes.
plain-help-borrow = borrow AMOUNT: take a loan from the bank.
plain-help-repay = repay AMOUNT: pay off that much of the debt.
plain-help-sleep = sleep: end the day.
plain-help-bet = bet AMOUNT: stake it on a round. An amount can be 5000, 10k, half or all.
plain-help-leave = leave: end the run with the cash you have.
plain-help-hit = hit: take another card.
plain-help-stand = stand: take no more cards.
plain-help-double = double: double the stake, and take exactly one more card.
plain-help-split = split: play two cards of equal value as two hands, for a second stake.
plain-help-play = play CARDS, such as play As 10h, or play ace of spades: score those cards.
plain-help-discard = discard CARDS: throw those cards away and draw new ones.
plain-help-reorder = reorder and two slots, such as reorder 3 1: move the joker or charm in the first slot to the second.
plain-help-pick = pick and an offer, such as pick 2: take that joker. Add a slot, as in pick 2 4, to replace the joker there.
plain-help-skip = skip: take none of the jokers on offer.
plain-help-move = move and a number, such as move 2: go that many squares.

plain-card = { $rank ->
        [A] ace
        [J] jack
        [Q] queen
        [K] king
       *[other] { $rank }
    } of { $suit }

plain-won = You win { $amount }.
plain-lost = You lose { $amount }.
plain-even = Your stake comes back.
plain-staked = { $amount } is on the table.
plain-cash = Cash { $cash }.
plain-ended = The run is over: { $ending }.
plain-pays = { $line }: { $most }, with a chance of { $chance }.
plain-pays-range = { $line }: { $least } to { $most }, with a chance of { $chance }.

plain-question = Take the loan?
plain-town = Day { $day } of { $last }, { $weekday }. Cash { $cash }. Debt { $debt }.
plain-draw = The draw of day { $day } was { $numbers }.
plain-ticket-waiting = Ticket { $numbers } is in the draw of day { $day }.
plain-ticket-lost = Ticket { $numbers } matches { $count }: no prize.
plain-ticket-won = Ticket { $numbers } matches { $count }: { $prize }, to be claimed by day { $day }.
plain-rules-town = Bring the debt to zero by the night of day { $last }, when the lender takes all your cash. A loss that your cash can't cover becomes debt. The bank lends from { $least }, up to its ceiling.
plain-rules-lottery = The lottery: a ticket is { $picks } different numbers from 1 to { $highest }, for { $price }. You can hold { $most }. The draw is on Saturday morning, and a ticket is good for { $days } days after you buy it. With its price taken off, a ticket comes to:

plain-rolled = { $table ->
        [slots] The reels stop on
       *[chinchiro] The dice show
    } { $shown }: { $reading }.
plain-worst = { $table } can cost { $times } times the stake.
plain-rules-rolled = { $table }: three numbers from 1 to { $sides } come up. On average a stake of { $stake } comes to { $mean }. By result:

plain-wolnam-shuffled = The deck is shuffled.
plain-wolnam-turned = The third card is the { $card }.
plain-wolnam-pair = On the table: { $cards }. The chance of a card between them is { $chance }. Rounds left in the deck: { $rounds }.
plain-rules-wolnam = Wolnam-ppong: two cards are shown, and you must stake at least { $least }. If the third falls strictly between them you win as much as you staked; otherwise you lose it. An ace is lowest and a king highest. Cards are not put back, and a deck lasts { $rounds } rounds.
plain-rules-wolnam-kept = Wolnam-ppong: two cards are shown, and stay until you stake at least { $least }. If the third falls strictly between them you win; otherwise you lose the stake. An ace is lowest and a king highest. A deal with no gap is thrown away. Cards are not put back, and a deck lasts { $rounds } rounds at most.

plain-blackjack-hand = Your hand: { $cards }. That is { $total }.
plain-blackjack-hand-active = Hand { $number }, in play: { $cards }. That is { $total }.
plain-blackjack-hand-other = Hand { $number }: { $cards }. That is { $total }.
plain-blackjack-shows = The dealer shows the { $card }.
plain-blackjack-dealer = The dealer's hand: { $cards }. That is { $total }.
plain-blackjack-verdict = { $verdict }.
plain-blackjack-verdict-split = Hand { $number }: { $verdict }.
plain-rules-blackjack = Blackjack: get nearer to { $best } than the dealer, without going over. Picture cards count as tens, and an ace as eleven or one. An ordinary win pays { $win } on a stake of { $stake }.
plain-rules-casino = The dealer shows one card, and stands on { $stands }. A blackjack in your first two cards wins { $natural } on a stake of { $stake }. You may double on any two cards, and split once.
plain-rules-duel = In a duel you only hit or stand. Then the dealer draws until level with you or ahead. Level is a tie, and your stake comes back.

plain-poker-played = { $kind }: { $chips } chips times { $mult } mult scores { $score }.
plain-poker-cleared = Round { $round } is won.
plain-poker-picked = You take { $name }.
plain-poker-swapped = You take { $name } in place of { $old }.
plain-poker-order = Your jokers, from the left: { $jokers }.
plain-poker-round = Round { $round } of { $rounds }.
plain-poker-score = Score { $score } of { $target }.
plain-poker-hand = Plays left: { $plays }. Discards left: { $discards }. Your hand: { $cards }.
plain-poker-offer = Offer { $number }, { $name }: { $does }
plain-poker-joker = Slot { $number }, { $name }: { $does }
plain-poker-full = Your slots are full. The first joker makes way, unless you name another slot after the offer.
plain-poker-base = { $kind }: { $chips } chips times { $mult } mult.
plain-rules-poker = Joker poker: reach the target with { $plays } plays and { $discards } discards. Each takes 1 to { $most } cards, and you draw back to { $hand }. A play scores chips times mult. The cards that make the shape add their value in chips; then the jokers act, from the left. The shapes start at:

plain-marble-you = You
plain-marble-rival = The rival
plain-marble-player = Player { $number }
plain-marble-moved = { $who } moved { $steps }.
plain-marble-lapped = { $who } finished lap { $laps }.
plain-marble-captured = { $who } got caught on square { $square } and sent back to the start.
plain-marble-repeated = This position has come up { $times } times. At { $most } it is a draw.
plain-marble-token = { $who }: square { $square }, { $laps ->
        [one] one lap
       *[other] { $laps } laps
    } done.
plain-marble-turn = { $who } to move.
plain-rules-marble = Mini Marble: take turns to move { $least } to { $most } squares round a ring of { $squares }, counted from 0. Land on the rival, and they go back to square 0 but keep their laps. The first to finish { $laps } laps wins. A position that comes up { $repeats } times is a draw.

## The Hustle: its commands

plain-hustle-help-dice = dice: play tonight at chinchiro.
plain-hustle-help-slots = slots: play tonight at the slots.
plain-hustle-help-wolnam = wolnam: play tonight at Wolnam-ppong.
plain-hustle-help-blackjack = blackjack: play tonight at blackjack.
plain-hustle-help-poker = poker: play tonight at joker poker.
plain-hustle-help-sit = sit and a table, such as sit dice: the same as its name alone.
plain-hustle-help-skip = skip: sleep through to the showdown, once what is due is in hand.
plain-hustle-help-raise = raise: promise the collector more, for a rare prize. If you fall short, he takes your dearest charm.
plain-hustle-help-choose = choose and a number, such as choose 2: answer the morning's event.
plain-hustle-help-move = move and a number, such as move 2: go that many squares in Bomi's puzzle.
plain-hustle-help-draw = draw: let the lottery's balls stand. To nudge them first, give places and ways, as in draw 2 up 3, 5 down, or the five numbers you want.
plain-hustle-help-deal = deal: begin the next round.
plain-hustle-help-score = score: confirm what shows, and end the round. Or nudge as you do it, as in score 2 up.
plain-hustle-help-play = play CARDS, by place or by name, such as play 1 2 5 or play 9h 10h: score them. Put nudges after a comma, as in play 1 2 5, 5 down.
plain-hustle-help-stand = stand: take no more cards. It can carry a nudge, as in stand 2 up.
plain-hustle-help-hit = hit: take another card. It can carry a nudge, as in hit 1 down.
plain-hustle-help-double = double: take exactly one more card, for a bigger win. It can carry a nudge too.
plain-hustle-help-posts = posts and two cards, by place or by name, such as posts 1 5: turn the next card between them.
plain-hustle-help-rethrow = rethrow and places, such as rethrow 1 3: throw those dice again.
plain-hustle-help-discard = discard CARDS, by place or by name: throw those cards away and draw new ones.
plain-hustle-help-nudge = nudge: hear, for free, what a nudge would pay and risk. Give places and ways, as in nudge 2 up, or nudge 1 down 2, 3 up. At the dice you can give the faces you want. At poker, name the cards too, as for play.
plain-hustle-help-confirm = confirm: do what you last tried with nudge or preview.
plain-hustle-help-use = use and a trick, by pocket or by name: use it. If it changes a piece, add that piece's place, as in use 1 3.
plain-hustle-help-cheat = cheat: use your background's own cheat. If it changes a piece, add its place, as in cheat 2.
plain-hustle-help-leave = leave: walk away with the take, and end the night.
plain-hustle-help-buy = buy and an offer, by number or by name, such as buy 2. For doctoring, add what to change, as in buy 3 deck K, or buy 3 dice 1 to 6.
plain-hustle-help-pick = pick and a prize, such as pick 2: take it. For doctoring, add what to change, as for buy.
plain-hustle-help-pass = pass: take none of the prizes.
plain-hustle-help-preview = preview and an offer, such as preview 3 dice 1 to 6: hear how doctoring would change your odds.
plain-hustle-help-sell = sell and a charm, by slot or by name: sell it for half.
plain-hustle-help-drop = drop and a trick, by pocket or by name: throw it away.
plain-hustle-help-reorder = reorder and two slots, such as reorder 3 1: move the charm in the first slot to the second.
plain-hustle-help-reroll = reroll: pay tips for new offers.
plain-hustle-help-ticket = ticket and your numbers, such as ticket 3 11 24 37 45, or ticket auto: buy a lottery ticket.
plain-hustle-help-sleep = sleep: end the day.
plain-hustle-help-options = options: hear the best play for each amount of heat, the chances between the posts, or the best nudges for the lottery.
plain-hustle-help-shop = shop: hear the offers again.
plain-hustle-help-build = build: hear what your charms, tricks and the rest do.
plain-hustle-help-shapes = shapes: hear what each shape is worth.
plain-hustle-help-odds = odds and a table, such as odds dice: hear its rules, your own pieces, and their odds. At a table, odds alone will do.

# These are read back as commands.
plain-hustle-typed-up = { $place } up{ $steps ->
        [1] {""}
       *[other] {" "}{ $steps }
    }
plain-hustle-typed-down = { $place } down{ $steps ->
        [1] {""}
       *[other] {" "}{ $steps }
    }
plain-hustle-typed-to = { $number } to { $to }
plain-hustle-typed-auto = auto

plain-hustle-no-such-name = "{ $words }" is not among those listed. Give its number, or its whole name.
plain-hustle-no-draw = The lottery is not being drawn now.
plain-hustle-place-twice = { $place } is given twice. Name pieces by their places from the left, not by what they show.
plain-hustle-one-piece = A trick changes only one piece.
plain-hustle-bad-target = "{ $word }" is not dice, reels, deck or a number.

## The Hustle: how things stand

plain-hustle-day = Day { $day } of { $last }, { $weekday }. Cash { $cash }. Tips { $tips }.
plain-hustle-endless-day = Day { $day }, { $weekday }. Cash { $cash }. Tips { $tips }.
plain-hustle-best-bill = The largest instalment that you paid the Chairwoman: { $amount }.
plain-hustle-may-borrow = Type endless to borrow again and play on with all that you hold. The first instalment is { $amount }, and your win stays recorded.
plain-hustle-feat = Feat done, { $name }: { $story } { $opens }
plain-hustle-feat-near = Within reach, { $name }: { $story } { $opens }
plain-hustle-help-endless = endless: after a win, borrow again and play on until an instalment can't be met.
plain-hustle-start = { $background }, tier { $tier }, edition { $edition }.
plain-hustle-due = Instalment due on the night of day { $day }: { $amount }. You have enough.
plain-hustle-due-short = Instalment due on the night of day { $day }: { $amount }. You are { $short } short.
plain-hustle-boss = Boss on day { $day }: { $name }, at { $table }, with a target of { $target }. { $does }
plain-hustle-baek = On the last night { $amount } must be won from Mr. Baek himself, and no table counts for over { $limit }. Tables left for that: { $tables }.
plain-hustle-book = { $amount } more tonight wins the book of the alley's debts.
plain-hustle-may-pay-up = You can pay in full now: skip does that.
plain-hustle-seat = { $table }: heat { $heat }.
plain-hustle-stale = You played it last night, so it pays { $pay }.
plain-hustle-job = Job, { $name }: { $does }
plain-hustle-last-twist = The last night's twist: { $does }
plain-hustle-may-raise = A raise would promise the collector { $amount }, and stake { $charm }.
plain-hustle-heats = Heat: { $heats }.
plain-hustle-heat-at = { $table } { $heat }
plain-hustle-holding = You hold: { $items }. Type build for what they do.
plain-hustle-ticket = Ticket { $numbers }.
plain-hustle-balls = The balls are { $numbers }. You have { $nudges } nudges.
plain-hustle-matches = Balls { $balls }. Matches, ticket by ticket: { $matches }.
plain-hustle-bomi = Bomi
plain-hustle-puzzle = Moves left to win in: { $moves }.
plain-hustle-rules-puzzle = Take turns to move { $least } to { $most } squares round a ring of { $squares }, counted from 0. Land on the rival, and they go back to square 0 but keep their laps. The first to finish { $laps } laps wins.
plain-hustle-lesson-nudge = A triple pays best. Type nudge 2 up to hear what that would pay, and then confirm.
plain-hustle-lesson-heat = From tonight a nudge can be caught, but a risk draws a crowd and earns tips. Type help at the table for the figures.

## The Hustle: at a table

plain-hustle-round = { $table }, round { $round } of { $rounds }.
plain-hustle-between = { $table }. Rounds left: { $left }. Tips waiting with the take: { $tips }.
plain-hustle-heat = Heat { $heat } of { $most }, safe up to { $safe }.
plain-hustle-free-heat = Free heat left tonight: { $heat }.
plain-hustle-piece = { $set ->
        [dice] Die { $place }
        [reels] Reel { $place }, in the middle
       *[deck] Card { $place }
    }: { $piece }.
plain-hustle-marked = { $piece } ({ $mark })
plain-hustle-watched = Watched.
plain-hustle-fixed = It cannot be nudged.
plain-hustle-row = Row { $row }: { $symbols }.
plain-hustle-beyond = A nudge down brings in, at the top: { $above }. A nudge up brings in, at the bottom: { $below }.
plain-hustle-spread = Pick two as posts.
plain-hustle-will-watch-post = The dealer will watch { $place ->
        [1] the lower post
        [2] the card that is turned
       *[other] the higher post
    }.
plain-hustle-posts = Cards 1 and 3 are the posts.
plain-hustle-streak = Wins in a row: { $count }.
plain-hustle-blackjack = That is { $total }. The dealer shows the { $card }.
plain-hustle-will-watch-next = Your next card will be watched.
plain-hustle-next-dice = Rethrown, the dice would show { $faces }.
plain-hustle-next-card = Next in the deck is the { $card }.
plain-hustle-redraws-chinchiro = Rethrows left: { $count }.
plain-hustle-redraws-poker = Discards left: { $count }.
plain-hustle-as-it-lies = If you confirm: { $outcome }
plain-hustle-best-play = The best with no nudge is { $line }: { $outcome }
plain-hustle-job-going = Job, { $name }: { $does } So far: { $count }.
plain-hustle-job-ready = Job, { $name }: { $does } It is yours when you leave.
plain-hustle-job-failed = Job, { $name }: { $does } It can no longer be done.
plain-hustle-target = The target is { $target }.

plain-hustle-sum = { $shape }, { $chips } chips times { $mult } mult.
plain-hustle-crowd = The crowd adds { $crowd }.
plain-hustle-pays = It pays { $amount }.
plain-hustle-may-pay = It pays { $amount } if it wins, with a chance of { $chance }.
plain-hustle-nothing = No hand.
plain-hustle-double-costs = Unless it wins, the double costs { $amount }.
plain-hustle-safe = Heat { $heat }, and no risk.
plain-hustle-risky = Heat { $heat }, and a risk of { $risk }.
plain-hustle-firings = Effects: { $firings }.
plain-hustle-firing = { $name } { $gain }{ $times ->
        [1] {""}
       *[other] {" "}{ $times } times
    }
plain-hustle-would-lie = That makes { $pieces }.
plain-hustle-unnudged = With no nudge it would be { $amount }.
plain-hustle-stakes = Tips for getting away: { $tips }. If you are caught the night ends, and you lose { $lost } and the tips waiting with it: { $lost_tips }.
plain-hustle-counts = { $times ->
        [0] It would fail the job.
       *[other] It counts toward the job.
    }
plain-hustle-confirm = Type confirm to do it, or try another instead.
plain-hustle-confirm-stand = Type confirm to stand on it. To take a card as well, put the same nudge after hit or double.
plain-hustle-between-chance = The chance of a card between them is { $chance }.
plain-hustle-options = You can type: { $lines }.

## The Hustle: what there is to look up

plain-hustle-shape = { $shape }: { $chips } chips times { $mult } mult.{ $level ->
        [0] {""}
       *[other] {" "}Lessons: { $level }.
    }
plain-hustle-point = { $table }: a point pays ₩{ $won }.
plain-hustle-die = Die { $place }: { $faces }.
plain-hustle-strip = Reel { $place }, from the top: { $symbols }.
plain-hustle-deck = Your deck has { $count } cards: { $ranks }.
plain-hustle-pile = Not yet dealt tonight: { $ranks }.
plain-hustle-rank-count = { $rank } ×{ $count }
plain-hustle-marked-cards = Marked: { $cards }.
plain-hustle-chance = { $shape } { $chance }
plain-hustle-odds = { $set ->
        [dice] Three dice make
        [reels] A line makes
       *[deck] Three cards make
    }: { $odds }.
plain-hustle-odds-now = The odds now: { $odds }.
plain-hustle-doctored = Doctoring: { $target }.

plain-hustle-offer = Offer { $number }, { $name }. { $kind }, { $price }. { $does }
plain-hustle-offers-left = Still on the shelf: { $offers }.
plain-hustle-offer-left = { $number } { $name } ({ $price })
plain-hustle-prize-item = Prize { $number }, { $name }. { $kind }. { $does }
plain-hustle-charm-kind = { $rarity } charm
plain-hustle-prize-boss-beaten = Pick one, for beating the boss.
plain-hustle-prize-boss-missed = Pick one, as a consolation.
plain-hustle-prize-raise = Pick one, for meeting your raise.
plain-hustle-prize-job = Pick one, for the job.
plain-hustle-prize-lottery = Pick one, for your ticket.
plain-hustle-prize-gift = Pick one, as a gift.
plain-hustle-reroll = A reroll costs { $price }.
plain-hustle-ticket-price = A lottery ticket costs { $price }.
plain-hustle-slots = Charms: { $held } of { $slots }.
plain-hustle-slot = Slot { $number }, { $name }. { $does } It sells for { $resale }.
plain-hustle-confiscated = It is confiscated tonight.
plain-hustle-idle = It does nothing at this table.
plain-hustle-pockets = Tricks: { $held } of { $pockets }.
plain-hustle-pocket = Pocket { $number }, { $name }. { $does }
plain-hustle-cheat = Your own cheat, { $name }. { $does } Uses left tonight: { $left }.
plain-hustle-sleeve = Up your sleeve: { $number }.

## The Hustle: what happens

plain-hustle-used = You use { $name }.
plain-hustle-missed = The round pays nothing.
plain-hustle-double-lost = The double is lost, and { $amount } of the take with it.
plain-hustle-caught = Caught! The night is over, and you lose { $lost }. Tips lost: { $tips }.
plain-hustle-left = You leave the table with { $take }.
plain-hustle-job-done = The job is done: { $name }.
plain-hustle-boss-beaten = { $name } is beaten.
plain-hustle-boss-missed = { $name } wins: you fell short of the target.
plain-hustle-paid = The collector takes the instalment, { $amount }.
plain-hustle-interest = { $amount } more is taken, as interest.
plain-hustle-bought = You buy { $name } for { $price }.
plain-hustle-picked = You take { $name }.
plain-hustle-sold = You sell { $name } for { $price }.
plain-hustle-dropped = You throw away { $name }.
plain-hustle-passed = You take none of them.
plain-hustle-skipped = You lie low.
plain-hustle-tips-note = Tips: { $note }.
plain-hustle-note = { $note }.
