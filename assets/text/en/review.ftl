### The coach's review of a run.

## The position.

review-heading = Day { $day }, { $table }, round { $round }
review-and = { $first } and { $second }
review-card = the { $card }
review-place = { $place }
review-pieces = { $set ->
        [dice] { $count ->
            [1] die { $names }
           *[other] dice { $names }
        }
        [reels] { $count ->
            [1] reel { $names }
           *[other] reels { $names }
        }
       *[deck] { $names }
    }
review-dice = Dice: { $pieces }.
review-reels = Rows, from the top: { $top } / { $middle } / { $bottom }.
review-spread = Cards to pick from: { $pieces }.
review-posts = The posts are the { $low } and the { $high }, and the { $turned } is turned.
review-blackjack = { $doubled ->
        [1] Doubled hand
       *[other] Hand
    }: { $pieces }, for { $total }. The dealer shows the { $up }.
review-hand = Hand: { $pieces }. Discards left: { $discards }.
review-hand-total = Your hand makes { $total }{ $doubled ->
        [1] , doubled
       *[other] {""}
    }.
review-discards = Discards left: { $discards }.
review-post = { $place ->
        [1] the lower post
        [2] the card to be turned
       *[other] the higher post
    }
review-watched = Watched: { $pieces }.
review-standing = Heat { $heat } of { $most }, take { $take }, { $left ->
        [1] last round
       *[other] { $left } rounds to play
    }.
review-due-short = { $amount } is due on day { $day }, and you are { $short } short.
review-due-covered = The { $amount } due on day { $day } is covered.
review-target = Tonight's target is { $target }.
review-book = Mr. Baek's book takes { $target }.

## The moves.

review-deal = play another round
review-leave = walk away
review-rethrow = rethrow { $pieces }
review-discard = discard { $pieces }
review-pick-posts = make { $pieces } the posts
review-hit = hit
review-double = double
review-stand = stand
review-play = play { $pieces }
review-score = confirm
review-score-plain = confirm with no nudge
review-up = { $piece } up{ $steps ->
        [1] {""}
       *[other] {" "}by { $steps }
    }
review-down = { $piece } down{ $steps ->
        [1] {""}
       *[other] {" "}by { $steps }
    }
review-nudged = nudge { $nudges }{ $count ->
        [1] {" "}and
       *[other] , then
    } { $then }
review-scored = { $what }: { $outcome }
review-nothing = pays nothing
review-pays = { $shape }, pays { $pays }
review-may-pay = { $chance } to win { $pays }
review-heat = heat { $heat }
review-risk = { $risk } risk

## The cost.

review-cost-exact = It cost { $cost } (exact, tricks aside): the night averages { $played } after your move, and { $better } after the better one.
review-cost-estimate = It cost about { $cost } (estimate): the night averages { $played } after your move, and { $better } after the better one.
review-scope = Each move is judged on what you could see, by what the night brings home on average with best play after it. Tricks and the cheat not yet used are left aside. A richer move is not held against you if it put the collection at risk, or if the money had no use.

## The run.

review-no-nights = No night has been finished yet.
review-result = You brought home { $home }, where best play averages about { $expected } from the same seats.
review-gap = The difference, as an estimate: { $parts }.
review-part-mistakes = mistakes { $net }
review-part-traded = passed up with reason { $net }
review-part-tricks = tricks { $net }
review-part-luck = luck { $net }
review-lucky-nights = Luck was with you on { $lucky } of { $nights ->
        [1] 1 night
       *[other] { $nights } nights
    }.
review-tally = Decisions with no clearly better move: { $best } of { $judged }.

## The page, and `lastwon review`.

hint-review = coach
coach-whole-run = The run
coach-thinking = Going over night { $part } of { $whole }
coach-dearest = The costliest decisions, beside what was due then
coach-no-mistakes = The coach found nothing clearly better.
coach-numbered = { $number }. { $heading }
coach-exactly = { $cost }
coach-about = about { $cost }
coach-luck = Skill and luck
coach-expected = Best play averages
coach-mistakes = Mistakes
coach-traded = Passed up for good reason
coach-tricks = Tricks and your cheat
coach-fortune = Luck
coach-brought-home = Brought home
coach-estimated = These are estimates, and rounded.
coach-yours = You
coach-best = Better
coach-means = What the night brings home, on average
coach-dealer = Dealer
coach-discarded = out
coach-played = You played: { $what }.
coach-better = Better: { $what }.
coach-try-again = To try it again: lastwon --practice { $run } --from { $number }
coach-hustle-only = The coach reviews only the Hustle.
coach-offer = To see which decisions cost most: lastwon review { $run }
help-practice = Taking over starts from that very position, with the same luck to come. It is practice: nothing is saved or recorded. Esc and then { $key } comes back here.
