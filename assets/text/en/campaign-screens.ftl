### The campaign's screens, and the first day's lessons.

hint-nudge = nudge
hint-which = pick
hint-settle = settle
hint-reroll = reroll
hint-weigh = choices
hint-no-lessons = no lessons

backgrounds-title = Who were you?
tiers-title = How bad is it?
tiers-locked = Win tier { $tier } to open this.
tiers-won = won
pause-resign = Give up the match

status-hours = Hours
status-hours-short = { $hours }h
status-due = { $nights ->
        [0] Due tonight: { $amount }
       *[other] Due on day { $day }: { $amount }
    }
status-due-short = Due d{ $day } { $amount }
status-pace = { $percent }%, needs { $amount } a day
status-pace-last = in hand; { $amount } a day clears all
status-in-hand = { $percent }% in hand

panel-charms = Charms { $held }/{ $slots }
panel-in-force = This week
panel-heat = Heat
tab-charms = Charms
tab-in-force = Rules
records-tab-charms = Charms
charms-none = None yet. The pawnshop has some.
terms-spell = { $name } ({ $days }d)
seat-barred = till d{ $day }
seat-banned = barred
seat-no-hours = Not enough hours left today.
seat-barred-until = Barred until day { $day }.
seat-streak = streak ×{ $times }
terms-reputation = So far: goodwill { $goodwill }, ties to Baek { $ties }. They decide the ending.
town-slots-full = hands full
seat-matches = { $left } today
calendar-mark = Day { $day }: debt down to { $mark }
calendar-limit = Top stake at dice
calendar-target = Poker target
calendar-rule = { $name }: { $does }

town-hours = needs { $hours }h
town-done = played
town-affordable = { $count } to buy
table-staked = { $table } · stake { $stake }

nudge-title = This nudge
nudge-heat = Heat
nudge-none = untouched
nudge-safe = no risk
nudge-free = { $words } · { $count } free
nudge-risk = risk { $risk }
nudge-risk-of = { $risk } risk of { $loss }
nudge-before = as it lies
nudge-after = nudged
nudge-unnoticed = unnoticed
nudge-caught = caught
nudge-was-caught = Caught
nudge-pardon = If you are caught ({ $risk }), a charm gets you off.
nudge-barred = Caught: barred { $days } days.
nudge-crowd = The crowd adds { $bonus }.
caught-looking = Heads turn. Risk: { $risk }
caught = CAUGHT!
caught-pardoned = Caught, and let off

shop-title = Pawnshop · charms { $held }/{ $slots }
shop-sold = sold
shop-gift = a gift
shop-yours = yours
shop-reroll = Reroll
shop-reroll-about = Other charms, dearer each time. New stock comes free each morning.
shop-keep = Keep it
shop-sell = Sell
shop-earlier = Move up the order
shop-later = Move down the order

incident-choices = What each brings
incident-choice = { $label }: { $outcome }
incident-weigh = ↑↓ shows what each would bring.

ask-collection = The collector comes tonight and you are { $short } short. That ends the run. Sleep anyway?
ask-pawned = You are { $short } short tonight, which may cost you charms. Sleep anyway?
ask-resign = Give up the match, and the stake with it?
help-ending-campaign = In the campaign, luck is counted at dice, slots, Wolnam-ppong and the lottery, along with whether your nudges there were caught. All else counts as your own doing. The odds do not know what a charm let you peek at.

speaker-regular = A regular
lesson-welcome = Psst. New? Nobody here wins honestly. Press 1 for the dice, and I'll show you a thing. Or x, and I'll shut up.
lesson-stake = A round takes an hour, and you have { $hours }. Press Enter to play. Then wait: nothing counts until you settle.
lesson-nudge = Now, while he coughs. ←→ picks one and ↑↓ turns it. Make it { $faces }, and that is { $net }. Then Enter settles it.
lesson-fold = No safe nudge wins this one. Try ←→ and ↑↓ anyway: looking is free, and Esc puts it back. Enter takes whatever shows.
lesson-won = It landed a winner, so keep your hands clean. Enter takes whatever shows, and Esc puts back anything you have moved.
lesson-cards = Cards nudge too. ↑↓ moves the rank by one, and shows what that does before you commit.
lesson-heat = Each nudge leaves a pip of heat on this table. The first { $safe } are safe, and a night cools { $cooling }. Spend them on big wins.
lesson-crowd = One more pip is a { $risk } chance of being caught, but draws a crowd: { $crowd } more. Or try a cooler table.
lesson-town = Every table has its own heat, so work the whole street. And see the pawnshop, 9. Nobody clears that debt without charms.
lesson-shop = A charm bends a rule for the rest of the month. The stock changes daily. Buy ones that work together, and keep enough back for the collector.
lesson-night = That's your day. Sleep with n, in town. On the night of day { $day } the collector wants { $amount }. Tab shows the month ahead.

hint-keep = confirm
wolnam-peek = Next: { $card }
blackjack-worth = This hand averages { $net }
blackjack-mean-before = as dealt, mean
blackjack-mean-after = nudged, mean
