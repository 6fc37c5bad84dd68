### Wolnam-ppong.

hint-turn-card = turn
hint-cards-left = cards left
wolnam-chance = { $chance } to win
wolnam-outs = { $outs } of the { $unseen } cards to come would win.
wolnam-no-outs = No card wins: stake the least
wolnam-rounds = { $count ->
        [one] final round
       *[other] { $count } rounds left
    }
wolnam-called-between = Between
wolnam-called-post = Same rank
wolnam-called-outside = Outside
wolnam-last = Last round { $cards }: { $net }
wolnam-last-short = was { $card }: { $net }
wolnam-gone = A dot is a card that has gone.

help-wolnam = Two cards lie face up. Stake on the third: if its rank falls strictly between theirs you win your stake, and otherwise you lose it. Aces are low.
help-wolnam-example = Between 4 and J, a 5 to a 10 wins: { $chance } of a new deck. A 4 or a J loses.
help-wolnam-deck = You cannot pass, so stake the least, { $least }, on a narrow gap and more on a wide one. Used cards stay out, and a deck lasts { $rounds } rounds. The chance on the table counts the cards that have gone.
help-wolnam-campaign = The two cards stay until you play them, so stake the least, { $least }, on a narrow gap and more on a wide one. A deal with no gap is thrown away. Used cards stay out, and a deck lasts { $rounds } rounds at most. The chance on the table counts the cards that have gone.
