### Mini Marble.

marble-square =
    .a = START
    .b = Noodles
    .c = Sauna
    .d = Karaoke
    .e = Jail
    .f = Motel
    .g = Docks
    .h = Chapel
marble-you = You
marble-rival = Rival
marble-player = Player { $number }
marble-level = Level
marble-lap = lap { $lap }/{ $laps }
marble-home = home
marble-your-turn = Your move
marble-turn = { $who }'s move
marble-moves = { $who }: { $steps }
marble-caught = CAUGHT!
marble-lap-done = Lap { $laps } done
marble-winner = Winner: { $who }
marble-give-up = Give up
marble-given-up = Given up
marble-move-wins = wins!
marble-move-draws = forces a draw
marble-move-loses = rival can win
marble-move-captures = catches rival
marble-move-repeats = repeat { $times }/{ $most }
marble-move-exposed = can be caught
marble-move-laps = ends a lap
marble-move-plain = moves on
marble-move-safe = safe
marble-race = The race
marble-to-go = { $squares } to go
marble-last-move = last moved { $steps }
marble-repeated = This position has come up { $times } times. At { $most } it is a draw.
marble-challenger = { $name } ({ $number }/{ $rivals })
marble-challenger-name =
    .a = The paperboy
    .b = The barber
    .c = The monk
    .d = The actuary
    .e = Bomi herself
marble-terms-win = Win
marble-terms-moves = Can be won in { $moves ->
        [1] one move
       *[other] { $moves } moves
    }
marble-terms-lose = Lose or draw
marble-ladder = Rivals and payouts
marble-ladder-note = A win brings the next rival, a loss the one before.
hint-challenge = challenge
hint-squares = squares
hint-give-up = give up

marble-help = Take turns to move { $least } to { $most } squares round a board of { $squares }. The first to finish { $laps } laps wins. There are no dice: you choose.
marble-help-capture = Land on your rival and they go back to the start, keeping only their finished laps. Nobody is caught on the start. If the same position comes up { $repeats } times, it is a draw.
marble-help-example = Example: you are on Noodles and your rival on Karaoke. Move 2 and you catch them. Move 3 and you stand just ahead of them, and anyone up to { $most } squares ahead can be caught.
marble-help-campaign = Here a match is a puzzle. It starts partway, from a position that you can win, but by only one first move. Your rival makes no mistakes. A slower win pays just the same; a draw loses the stake. A win brings on the next rival, and anything else the one before.

## Before a staked round of Marble or poker.

buy-in-terms = The terms
buy-in-hours = Takes { $hours ->
        [1] an hour
       *[other] { $hours } hours
    }

## The endings of free play.

end-won = { $game ->
        [poker] The jokers take a bow. There is no prize, so for once nobody is waiting outside to take it from you.
        [shared] Blue is home first. The friendship is expected to recover.
       *[marble] You went round in circles and ended up where you began, and this time they call it winning.
    }
end-lost = { $game ->
        [poker] The jokers go back in their box, still grinning. The card you needed was next. It always is.
        [shared] Red is home first. Blue would like it known that the board was crooked.
       *[marble] There was no luck in it at all. You look for some other explanation the whole way home.
    }
end-drawn = Neither will go first and neither will go home. The streetlamps come on. Somebody's mother calls it a draw.
end-broke = You turn out your pockets and find a bus ticket, used. It is a fine night for a walk.
end-deck-out = The deck runs out before you do. You leave with { $cash }, and the feeling that you were just getting the hang of it.
end-cashed-out = You stand up with { $cash } and walk to the door. Heads turn. Nobody here knew that it opened from the inside.
