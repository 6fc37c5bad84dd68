### The card tables and Marble: names, refusals, odds and scores.

suit-spades = spade
suit-hearts = heart
suit-diamonds = diamond
suit-clubs = club

line-between = between
line-post = same rank
line-outside = outside

blackjack-play-hit = Hit
blackjack-play-stand = Stand
blackjack-play-double = Double
blackjack-play-split = Split
blackjack-verdict-natural = Blackjack
blackjack-verdict-dealer-bust = Dealer busts
blackjack-verdict-win = Win
blackjack-verdict-push = Push
blackjack-verdict-lose = Loss
blackjack-verdict-bust = Bust
blackjack-verdict-dealer-natural = Dealer's blackjack
blackjack-soft = soft { $points }

poker-kind-high-card = High card
poker-kind-pair = Pair
poker-kind-two-pair = Two pair
poker-kind-three-of-a-kind = Triple
poker-kind-straight = Straight
poker-kind-flush = Flush
poker-kind-full-house = Full house
poker-kind-four-of-a-kind = Four of a kind
poker-kind-straight-flush = Straight flush

rarity-common = Common
rarity-uncommon = Uncommon
rarity-rare = Rare

opponent-human = Two players
opponent-easy = Easy
opponent-normal = Normal
opponent-master = Master

refused-no-hand = No hand has been dealt. Place a stake first.
refused-hand-in-play = Finish the hand first.
refused-hit-or-stand = In a duel you can only hit or stand.
refused-double-on-two = You can double only on a hand's first two cards.
refused-not-a-pair = You can split only two cards of equal value.
refused-one-split = You can split only once a round.
refused-card-count = Choose 1 to { $most } cards, not { $count }.
refused-card-twice = { $card } is named twice.
refused-not-in-hand = { $card } is not in your hand.
refused-already-in-hand = You already hold the { $rank } of { $suit }s.
refused-no-discards = No more discards this round.
refused-pick-first = Pick a joker first, or skip them.
refused-nothing-offered = No joker is on offer. Win the round first.
refused-no-such-offer = Pick a joker from 1 to { $most }.
refused-no-such-joker = No joker is in that slot. You hold { $count }.
refused-nothing-to-reorder = It takes two jokers to change their order.
refused-bad-steps = A move is { $least } to { $most } squares.

cli-about-odds = Print the exact odds of a table, or of one hand
cli-flag-odds-game = The table
cli-flag-odds-cards = Your cards at blackjack, the duel or Wolnam-ppong, such as 10 6
cli-flag-odds-up = The card that the blackjack dealer shows
cli-about-score = Score a poker hand, or a hand a line from standard input
cli-flag-score-cards = One to five cards, such as As Ks 10h

odds-outcome = Outcome
odds-ways = Ways out of { $ways }
odds-chance = Chance
odds-net = Net on { $stake }
odds-range = { $least } to { $most }
odds-move = Move
odds-per-won = Average net per won staked
odds-best = Best: { $play }
odds-peeked = These hold once the dealer has checked for a blackjack and found none.
odds-mean = Average net per won staked: { $mean }
odds-mean-best = Average net per won staked, if every move is the best: { $mean }
odds-bust = That hand is over { $best }, so it has no move left.
odds-not-a-card = "{ $word }" is not a card. Write A, 2 to 10, J, Q or K, with or without a suit.
odds-usage-blackjack = Give two or more cards and the dealer's one: lastwon odds blackjack 10 6 --up 10
odds-usage-duel = Give two or more cards, and none for the dealer: lastwon odds duel 10 6
odds-usage-wolnam = Give just the two cards shown: lastwon odds wolnam 4 J
odds-usage-no-cards = { $game } is not played with cards.

score-bad-line = Line { $line }: { $why }
score-bad-lines = Lines that could not be scored: { $count }.
