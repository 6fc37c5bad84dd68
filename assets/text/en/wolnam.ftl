### Wolnam-ppong.

hint-turn-card = turn
wolnam-chance = { $chance } to win
wolnam-outs = { $outs } of { $unseen } cards win: { $chance }
wolnam-no-outs = No card wins: stake the minimum
wolnam-rounds = { $count ->
        [one] Last round
       *[other] { $count } rounds left
    }
wolnam-called-between = Between
wolnam-called-post = Same rank
wolnam-called-outside = Outside
wolnam-last = Previous { $cards }: { $net }
wolnam-last-short = last { $card }: { $net }
wolnam-gone = Cards gone

help-wolnam = Two cards lie face up. Stake on the third: if its rank falls strictly between theirs you win your stake, and otherwise you lose it. Aces are low.
help-wolnam-example = Between 4 and J, a 5 to a 10 wins: { $chance } of a new deck. A 4 or a J loses.
help-wolnam-deck = You cannot pass, so stake the minimum, { $least }, on a narrow gap and more on a wide one. Used cards stay out, and a deck lasts { $rounds } rounds. The count under each rank is how many are left.
help-wolnam-campaign = The two cards stay until you play them, so stake the minimum, { $least }, on a narrow gap and more on a wide one. A deal with no gap is thrown away. Used cards stay out, and a deck lasts { $rounds } rounds at most. The count under each rank is how many are left.
