### Wolnam-ppong. Its host is Sergeant Kim, who says he brought the game home from the war.

speaker-wolnam = Sergeant Kim

greeting-wolnam =
    .a = Sit, recruit. Two cards, one gap. Even you can follow that.
    .b = I learned this in a bunker. The odds were better outside.
    .c = Nobody passes at my table. Small on a bad gap, big on a good one.
    .d = Count the cards that have gone. It is what I do with friends.
wolnam-won =
    .a = Straight through the gap. Take it before I think.
    .b = Target hit. Don't smile, it draws fire.
    .c = In between. The only safe place I ever found.
    .d = Paid. That was my pension, recruit.
    .e = Adequate. Again.
wolnam-won-narrow =
    .a = Through that? I have seen wider gaps in a minefield.
    .b = A sniper. We had one like you. Briefly.
    .c = That was not courage, that was bad arithmetic. Here.
wolnam-post =
    .a = Ppong. Same rank is not between.
    .b = Off the post. Close counts only with grenades.
    .c = You stepped right on the wire.
    .d = Twins. Congratulations. Pay up.
wolnam-lost =
    .a = Wide. Adjust your aim.
    .b = Outside the wire. It isn't coming back.
    .c = Missing in action. I'll write to its mother.
    .d = A miss. The canteen fund thanks you.
    .e = No. Eyes front, next pair.
wolnam-lost-wide =
    .a = A gap like a parade ground, and you missed it.
    .b = It is always the safe ones. That is how I lost the house.
    .c = Ambush. You did nothing wrong, and it makes no difference.
wolnam-no-gap =
    .a = No gap at all. Call it a toll.
    .b = Some missions have no way home.
    .c = Nothing fits between those two. Like me and the wife, once.
wolnam-end-broke = Out of ammunition. Dismissed, recruit. Walk home, it builds character.
wolnam-end-ahead = { $cash }, and all your limbs. An honourable discharge.
wolnam-end-behind = You leave with { $cash }. We called that a strategic withdrawal.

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
