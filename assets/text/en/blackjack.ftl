### Blackjack and the duel.

hint-deal = deal
hint-coach = coach
hint-blackjack-hit = hit
hint-blackjack-stand = stand
hint-blackjack-double = double
hint-blackjack-split = split

blackjack-dealer = Dealer
blackjack-you = You
blackjack-hand = Hand { $number }
blackjack-motto-blackjack = Blackjack pays { $pays }× · Dealer stands on { $stands }
blackjack-motto-duel = The dealer draws until level or ahead
blackjack-place-stake = Set your stake, then Enter deals.
blackjack-peeking = The dealer checks for blackjack…
blackjack-both = Both hands: { $net }
blackjack-at-stake = { $stake } at stake
blackjack-two-notes = { $first } · { $second }
blackjack-means-hit = Hit: take a card
blackjack-means-stand = Stand: take no more
blackjack-means-double = Double: twice the stake, one card
blackjack-means-split = Split: two hands, two stakes
blackjack-call-21 = TWENTY-ONE!
blackjack-call-natural = BLACKJACK!

coach-title = Coach's averages
coach-advice = Coach: { $play }, { $mean } on average
coach-advice-short = Coach: { $play }
coach-after = { $result } · { $slip }
coach-right = Coach: { $play } was right.
coach-wrong = Coach: { $best } was better by { $cost }.
coach-wrong-short = { $best } was { $cost } better
coach-slips = slips so far
coach-off = Press { $key } for the coach.
blackjack-odds = This hand
blackjack-bust-chance = a hit busts you
blackjack-dealer-natural = dealer blackjack
blackjack-dealer-busts = dealer busts
blackjack-dealer-ends = dealer makes { $points }
blackjack-row-natural = blackjack
blackjack-row-win = win
blackjack-row-push = push
blackjack-row-lose = loss
blackjack-at-best = That is at best play.

help-blackjack = Get closer to { $best } than the dealer without going over, which is a bust. Hit takes a card and Stand stops. Faces count 10, and an ace 11 unless that would bust you.
help-blackjack-casino = The dealer draws to { $stands }. Double doubles your stake for exactly one more card. Split turns two cards of equal value into two hands, once; split aces get one card each.
help-blackjack-duel = When you stand, the dealer starts from nothing and draws until level or ahead. Level is a push: your stake comes back. There is no doubling or splitting.
help-blackjack-example = A-6 is 7 or 17, called a soft 17: draw a 9 and it becomes 16. On a stake of { $stake }, a win brings { $win }.
help-blackjack-natural = An ace and a ten-card on the deal is a blackjack, and brings { $natural }.
help-blackjack-edge = Every card comes from a fresh deck. Played perfectly, that stake comes to { $mean } on average. The coach shows what each move is worth, and what a wrong one cost.
help-blackjack-campaign = Every card comes from a fresh deck. The dealer checks for a blackjack only once you have confirmed your second card or chosen a move. If it is there, the round ends at once, and a double or split costs nothing more. The coach's averages count that, and are for the whole round.

