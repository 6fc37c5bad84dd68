### The campaign's screens, and the first day's lessons.

hint-nudge = nudge
hint-which = pick
hint-confirm = confirm
hint-reroll = reroll
hint-weigh = look round
hint-no-lessons = no advice

backgrounds-title = Choose a background
tiers-title = Choose a tier
tiers-locked = Win tier { $tier } to open this.
tiers-shut = locked
tiers-won = won
pause-resign = Give up the match

status-hours = Hours
status-hours-short = { $hours }h
status-due = { $nights ->
        [0] Due tonight: { $amount }
       *[other] Due on day { $day }: { $amount }
    }
status-due-short = Day { $day }: { $amount } due
status-pace = { $percent }% in hand, { $amount } a day to go
status-pace-last = in hand; { $amount } a day clears all
status-in-hand = { $percent }% in hand

panel-charms = Charms { $held }/{ $slots }
panel-in-force = This week
panel-heat = Heat (○ is safe)
tab-charms = Charms
tab-in-force = Rules
records-tab-charms = Charms
charms-none = None yet. The pawnshop sells them.
terms-spell = { $name } ({ $days ->
        [one] last day
       *[other] { $days } days left
    })
terms-rule = House rule until day { $day }: { $name }
terms-background = Background: { $name }
terms-tier = Tier { $number }: { $name }
seat-barred = from day { $day }
seat-banned = barred
seat-no-hours = Not enough hours left today.
seat-barred-until = Barred until day { $day }.
seat-streak = streak ×{ $times }
seat-heat = heat { $heat }
seat-heat-safe = heat { $heat }, safe to { $safe }
terms-reputation = So far: goodwill { $goodwill }, ties to Baek { $ties }. They decide the ending.
town-slots-full = slots full
seat-matches = { $left } left
calendar-night = Until the collection on day { $day }
calendar-instalment = Instalment
calendar-mark = Debt must be down to
calendar-limit = Top stake at dice
calendar-target = Poker target
calendar-rule = { $name }: { $does }

town-hours = needs { $hours }h
town-done = played
town-affordable = { $count ->
        [0] too dear
       *[other] can buy { $count }
    }
table-staked = { $table } · stake { $stake }

nudge-title = This nudge
nudge-averages = Averages, at best play:
nudge-heat = heat { $now }→{ $after }
nudge-none = { $count ->
        [0] not nudged
        [one] 1 safe nudge left
       *[other] { $count } safe nudges left
    }
nudge-safe = no risk
nudge-free = { $words } · { $count } free
nudge-risk = risk { $risk }
nudge-risk-of = { $risk } risk of { $loss }
nudge-before = left alone
nudge-after = nudged
nudge-instead = left alone { $net }
nudge-unnoticed = unnoticed
nudge-caught = caught
nudge-was-caught = Caught
nudge-pardon = If you are caught ({ $risk }), a charm gets you off.
nudge-barred = { $days ->
        [one] Caught: barred a day.
       *[other] Caught: barred { $days } days.
    }
nudge-crowd = The crowd adds { $bonus }.
caught-looking = Heads turn. Risk: { $risk }
caught = CAUGHT!
caught-pardoned = Caught, and let off

shop-title = Pawnshop · charms { $held }/{ $slots }
shop-sold = sold
shop-gift = a gift
shop-yours = yours
shop-reroll = Reroll
shop-reroll-about = Other charms are brought out. Each reroll costs more. New stock comes free each morning.
shop-keep = Keep it
shop-sell = Sell
shop-earlier = Move one slot earlier
shop-later = Move one slot later

incident-choices = What each brings
incident-choice = { $label }: { $outcome }
incident-weigh = ↑↓ shows what each would bring.

ask-collection = The collector comes tonight and you are { $short } short. That ends the run. Sleep anyway?
ask-pawned = You are { $short } short tonight, which may cost you charms. Sleep anyway?
ask-resign = Give up the match, and the stake with it?
help-ending-campaign = In the campaign, luck is counted at dice, slots, Wolnam-ppong and the lottery, along with whether your nudges there were caught. All else counts as your own doing. The odds do not know what a charm let you peek at.

speaker-regular = A regular
lesson-welcome = Psst. New? Nobody here wins honestly. Press { $number } for the dice, and I'll show you a thing.
lesson-stake = A round takes an hour, and you have { $hours }. A triple wins big, and no hand loses several stakes, so bet small while you learn. Press Enter, then wait: nothing counts until you confirm.
lesson-nudge =
    .a = Now, while he coughs. ←→ picks one and ↑↓ nudges it by one. Make it { $faces }, and that is { $net }. Then Enter confirms it.
    .b = He's looking away. Pick with ←→, nudge with ↑↓, and make it { $faces }. That is { $net }, and no risk. Enter confirms it.
lesson-fold =
    .a = ↑↓ nudges a number by one. But { $faces } takes { $count ->
            [one] a nudge
           *[other] { $count } nudges
        }, a { $risk } risk of being caught. Half the craft is knowing when to wait. Save your nudges and press Enter.
    .b = Each ↑ or ↓ is a nudge, and only a few are safe. The nearest win, { $faces }, takes { $count }: a { $risk } risk. Not while you're learning. Press Enter, and wait for three numbers that lie close.
lesson-lost = No nudge that this table will stand wins this one, and a nudge spent on a loss is a win thrown away. Press Enter.
lesson-soften = No safe win here. But it's your last round, and heat cools overnight, so cut the loss. With ←→ and ↑↓ make it { $faces }, which is only { $net }. Then Enter.
lesson-won =
    .a = It landed a winner, and no safe nudge betters it. Keep your hands clean and press Enter.
    .b = A winner, all by itself. Leave it be and press Enter.
lesson-again =
    .a = You still have a safe nudge here. Press Enter for another round.
    .b = Your nudges are still in hand. Press Enter and go again.
    .c = Once more. Press Enter.
lesson-move = That's enough of this table. Press Esc, and we'll try number { $number }, { $table }.
lesson-go =
    .a = Press { $number } for { $table }. You have safe nudges waiting there.
    .b = { $table }, this way. Press { $number }.
lesson-slots = On the reels even a pair wins, and the higher the better. So there is nearly always something to nudge. Press Enter to spin.
lesson-heat = See that, heat { $heat }? Each nudge adds 1. Up to { $safe } you are never caught, and a night takes off { $cooling }. So spend nudges on big wins. Now press Esc.
lesson-crowd = One more nudge here is a { $risk } risk of being caught, fined and barred. But risk draws a crowd, and a win pays { $crowd } more. For a big triple, it's worth it. For now, press Esc.
lesson-enough = That will do for now. Played straight, this table only takes your money. Press Esc.
lesson-town = Heat is counted at each table by itself. Nobody suspects you at { $table } yet, so press { $number }.
lesson-tomorrow = No safe nudge is left for you today at the dice or the reels. Go and sleep, and we'll try again tomorrow.
lesson-cards = Cards nudge too. ↑↓ moves the rank by one, and shows what that does before you confirm.
lesson-goal = On the night of day { $day } the collector wants { $amount }. The top of the screen shows how much of it you have. Nudges alone won't clear the debt: you need charms. Press { $number } for the pawnshop.
lesson-shop = A charm bends a rule for as long as you hold it, and the stock changes daily. Buy ones that work together, with money that the collector won't miss. Press Esc when you've looked.
lesson-night = That's the trade. The card tables take nudges too, and far bigger stakes. Small ones won't pay the collector, so raise yours with ↑ as you learn. When you're done for the day, sleep.

wolnam-peek = Next: { $card }
blackjack-worth = This hand averages { $net }
