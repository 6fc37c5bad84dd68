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
plain-rules-blackjack = Blackjack: get nearer to { $best } than the dealer, without going over. Court cards count as tens, and an ace as eleven or one. An ordinary win pays { $win } on a stake of { $stake }.
plain-rules-casino = The dealer shows one card, and stands on { $stands }. A blackjack in your first two cards wins { $natural } on a stake of { $stake }. You may double on any two cards, and split once.
plain-rules-duel = In a duel you only hit or stand. Then the dealer draws until level with you or ahead. Level is a push.

plain-poker-played = { $kind }: { $chips } chips times { $mult } scores { $score }.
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
plain-poker-base = { $kind }: { $chips } chips times { $mult }.
plain-rules-poker = Joker poker: reach the target with { $plays } plays and { $discards } discards. Each takes 1 to { $most } cards, and you draw back to { $hand }. A play scores chips times mult. The cards that make the hand add their value in chips; then the jokers act, from the left. The hands start at:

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
