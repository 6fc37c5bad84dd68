### The campaign's names, refusals, rules and morning events.

ending-ghost = Never there
ending-partner = Junior partner
ending-feast = The street's own
ending-legend = Legend of the house
ending-defaulted = Defaulted
ending-hired = Hired
ending-night-boat = The night boat

account-pawnshop = Pawnshop
account-fine = Fine
account-street = The street

refused-choose-first = Answer this morning's event first.
refused-nothing-to-choose = There is nothing to choose right now.
refused-no-such-choice = There is no such choice. Choose 1 to { $most }.
refused-round-open = Finish the round at { $table } first.
refused-no-round = No round is being played. Place a stake first.
refused-confirm-first = This hand has no moves left. Confirm its last card, or nudge it.
refused-no-hours = That takes { $needed ->
        [one] an hour
       *[other] { $needed } hours
    }, and today has { $left ->
        [0] none
       *[other] only { $left }
    } left.
refused-barred = You are barred from { $table } until the morning of day { $day }.
refused-barred-for-good = You are barred from { $table } for the rest of the month.
refused-no-more-matches = That table will play no more rounds with you today.
refused-nothing-to-nudge = Nothing on the table can be nudged or confirmed.
refused-no-nudge-given = Nudge at least one card.
refused-no-such-piece = There is nothing to nudge there. Count from 1 to { $most }.
refused-off-the-end = It goes no further that way.
refused-too-hot = Too hot. Heat here is { $heat }, and that would take it past { $most }.
refused-not-on-shelf = There is no such offer. Choose 1 to { $most }.
refused-already-sold = That one has been sold.
refused-slots-full = All { $most } slots are full. Sell a charm first.
refused-no-such-charm = There is no charm in that slot. You hold { $count }.
refused-too-few-charms = It takes two charms to change their order.

## A rule's sentence is built from these clauses, and joined as those of abilities.ftl are.

rule-at = { $at }: { $does }
rule-place = at { $at }, { $does }
rule-when = { $does } { $when }
rule-when-several = { $when }, { $does }
rule-daily = { $does } ({ $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    } a day)
scope-rolled = the dice and slots
scope-cards = the card tables
charm-at-poker = Joker poker only. { $does }
charm-grown = { $does } Now +{ $grown }.
charm-from-morning = It starts the next morning.
state-grown = +{ $grown }
state-free = { $count } free
state-left = { $count } left

factor-much = { $way ->
        [times] { factor-times } as much
        [more] { $amount }% more
       *[less] { $amount }% less
    }
factor-times = { $amount ->
        [2] twice
       *[other] { $amount } times
    }
factor-level = { $way ->
        [times] { factor-times } as likely
        [more] { $amount }% more likely
       *[less] { $amount }% less likely
    }

does-weight = a { $face } is { $way ->
        [times] { factor-times } as likely as
        [more] { $amount }% likelier than
       *[less] { $amount }% less likely than
    } another face
does-weight-never = a { $faces } never comes up
does-stick = the first face stays as you left it all day
does-peek = you see the third card before you stake
does-discards = you get { $count } more { $count ->
        [1] discard
       *[other] discards
    }
does-at-least = you win at least { $count } times the stake
does-payout = wins pay { factor-much }
does-loss = losses cost { factor-much }
does-grow = payouts rise by { $more } for good
does-streak = a winning streak doubles payouts { $count ->
        [1] once more
       *[other] { $count } more times
    }
does-keep-streak = a loss only halves the streak's bonus
does-limit = you may stake { factor-much }
does-free-nudge = a nudge adds no heat
does-free-nudges = { $times ->
        [1] one nudge a day adds
       *[other] { $times } nudges a day add
    } no heat
does-reach = one nudge moves up to { $count } steps
does-wrap = nudges wrap round between the highest number and the lowest
does-safe = safe heat is { $count } { $way ->
        [more] higher
       *[less] lower
    }
does-risk = you are { factor-level } to be caught
does-crowd = the crowd adds { $more } more for each point of heat over { $safe }
does-cool = heat cools by { $count } more a night
does-vent = heat falls by { $count }
does-fine = fines cost { factor-much }
does-fine-none = you pay no fines
does-bar = you are barred { $count } { $count ->
        [1] day
       *[other] days
    } { $way ->
        [more] longer
       *[less] less
    }
does-pardon = gets you off once when you are caught, and is gone
does-hours = the day is { $count } { $count ->
        [1] hour
       *[other] hours
    } { $way ->
        [more] longer
       *[less] shorter
    }
does-refund = you get { $count } { $count ->
        [1] hour
       *[other] hours
    } back
does-matches = you may play { $count } more { $count ->
        [1] round
       *[other] rounds
    } a day
does-wage = each hour left at night pays { $first }, rising weekly to { $last }
does-grace = skips one collection you can't meet (not the last), and is gone
does-prices = the pawnshop charges { factor-much }
does-shelf = the shelf holds { $count } more { $count ->
        [1] charm
       *[other] charms
    }
does-slots = you have { $count } { $way ->
        [more] more
       *[less] fewer
    } charm { $count ->
        [1] slot
       *[other] slots
    }

if-both = { $second } { $first }
if-honest = with no nudge
if-nudged = after a nudge
if-one-nudge = with just one nudge
if-nudges = with { $count } or more nudges in a round
if-risky = after a risky nudge
if-heat = at heat { $count } or more
if-top-stake = at top stake
if-raised = after a double or split
if-won = on each win
if-lost = on each loss
if-caught = when you are caught
if-line = on a { $line }
if-face = on two or three { $face }s
if-run = on a straight, such as 2-3-4
if-gap = with at most { $count } ranks between the cards
if-total = on a total of { $count }
if-cards = with { $count } or more cards
if-fresh = in a table's first round each day
if-switched = right after changing tables
if-stayed = if you stay at the same table
if-after-loss = right after a loss that day
if-last-hour = in the day's last hour
if-behind = on days begun with under half the week's instalment saved or paid
if-unplayed = where you did not play
if-rested = if you sleep with { $count } { $count ->
        [1] hour
       *[other] hours
    } or more left

fired = { $source }: { $did }
fired-amount = { $amount }
fired-rule = { CAPITAL($does) }
fired-grow = Grew +{ $more }
fired-vent = Heat −{ $count }
fired-crowd = Crowd +{ $more }
fired-refund = +{ $count } { $count ->
        [1] hour
       *[other] hours
    }
fired-free-nudge = No heat
fired-keep-streak = Streak saved
fired-pardon = Let off
fired-grace = Collection skipped
fired-wrap = Wrapped round
fired-stick = Stuck fast
fired-peek = Peeked
fired-wage = Wages
fired-reach = Long reach

## What a morning's choice does.

outcome-none = Nothing changes.
outcome-certain = { $list }.
outcome-gamble = { $chance } chance: { $won }. Otherwise: { $lost }.
outcome-lasting = { $days ->
        [1] today
       *[other] for { $days } days
    }, { $rules }
brings-nothing = Nothing
brings-cash = Cash { $amount }
brings-debt = Debt { $amount }
brings-collection = { $debt } (next instalment { $change })
brings-hours = Today's hours { $change }
brings-heat = Heat { $change } at every table
brings-unbar = Let back in wherever you are barred
brings-bar = Barred from { $table } for { $days ->
        [1] a day
       *[other] { $days } days
    }
brings-charm = { $rarity } charm
brings-shelved = { $charm } (waits in the pawnshop, today only)
brings-goodwill = Goodwill { $change }
brings-obligation = Ties to Baek { $change }

## Backgrounds and tiers.

background-cash = You start with { $cash }.
background-clerk = Office clerk
background-clerk-flavour = No talents, no vices, one stock tip.
background-magician = Party magician
background-magician-flavour = Quick hands, but the sleeves are full of dove.
background-courier = Night courier
background-courier-flavour = Never sleeps. No table takes the helmet seriously.
background-heir = Disowned heir
background-heir-flavour = One watch left, and a face that everybody knows.

tier-plain = The month as it comes.
tier-and-lower = Lower tiers apply.
tier-1 = New customer
tier-2 = Easy mark
tier-3 = Known face
tier-4 = On the wall
tier-5 = Baek's house

## House rules.

house-rule-short-sixes = Short sixes
house-rule-new-cameras = New cameras
house-rule-last-orders = Last orders
house-rule-new-felt = New felt
house-rule-oiled-reels = Oiled reels
house-rule-curfew = Curfew
house-rule-open-all-night = Open all night
house-rule-new-manager = New manager
house-rule-tourist-season = Tourist season
house-rule-closing-down-sale = Closing-down sale
house-rule-fair-play-week = Fair Play Week
house-rule-monsoon = Monsoon

## Help.

help-campaign-hours = A day has { $hours } hours. A round takes { $round }, poker { $poker } and a Marble match { $marble }. The shops and the bank take none. Sleep when you are done.
help-campaign-ration = { $table } { $rounds }
help-campaign-daily = Where skill alone can win, rounds a day are limited: { $tables }.
help-campaign-mark = { $mark } on day { $day }
help-campaign-collections = The collector comes by night. Your debt must be down to { $marks }. He takes the difference from your cash, then pawns your charms. If that is not enough, the run ends.
help-campaign-debt = Whatever adds to the debt raises the next instalment too: a loan, a morning's choice, or a loss or fine that your cash can't cover.
help-campaign-top = { $top } to day { $day }
help-campaign-limits = Stakes and prices rise after each collection. As things stand, the top stake at dice is { $tops }; the card tables take more. The bank lets your debt go only a little above where it last had to be.
help-campaign-mornings = Each week has a house rule, and some mornings bring a choice. Goodwill on the street and ties to Mr. Baek buy nothing, but they decide how your story ends.
help-streak = Wins in a row at one table make a streak. Each doubles what the next win pays, up to ×{ $most }, and it lasts overnight.
help-streak-ends = Losing or being caught ends it.
help-streak-halves = A loss halves it, and being caught ends it.
help-nudge = The house cheats, so cheat back. Once a die, reel or card has landed, you may nudge it up or down by one, and again. You see the payout and the risk first, and nothing counts until you confirm.
help-nudge-reach = For you, one nudge moves up to { $count } steps.
help-nudge-heat = Each nudge adds 1 heat at that table, up to { $most }. If you slept now, it would cool by { $cooling }.
help-nudge-free = { $count ->
        [one] One more nudge today is free
       *[other] { $count } more nudges today are free
    }. A free nudge adds no heat, but past the safe heat it can still be caught.
help-nudge-step = { $risk } at { $heat }
help-nudge-risk = Heat up to { $safe } is safe. Above that, each time you confirm a nudge you may be caught: { $steps }.
help-nudge-no-risk = For now, no heat is enough to get you caught.
help-nudge-crowd = A hot table draws a crowd: each point of heat above { $safe } adds { $crowd } to the payout of a nudged round.
help-nudge-caught = If you are caught, you take the table's worst result and are barred from it for { $days ->
        [one] the rest of the day
       *[other] { $days } days, that day included
    }.
help-nudge-fine = The fine is { $fine } for each { $stake } staked.
help-nudge-no-fine = You pay no fine.
help-nudge-example = Stake { $stake } and roll 4-4-5: { $before }. Nudge the 5 down for 4-4-4: { $after }. If that takes the heat to { $heat }, the crowd makes it { $cheered }, at a { $risk } risk.
help-in-force = These figures count the charms and rules that hold now. Payouts and averages are for a round with no nudge, unless they say so.
help-pawnshop = A charm bends a rule for as long as you hold it. The pawnshop offers { $shelf } each morning, and you have { $slots } slots, shared with jokers.
help-pawnshop-prices = A reroll brings new offers, and costs more each time that day. The shop buys back at { $back } of what you paid. Prices rise after each collection, so buy early.
help-pawnshop-order = Payout bonuses multiply, so charms that suit one plan are worth more together. Jokers act only at poker, from left to right.

## Morning events.

incident-old-pickpocket = Old pickpocket
incident-old-pickpocket-text = An old man with shaking hands returns your wallet. "Nothing in it," he says. "Sit down. I could teach you something."
choice-old-pickpocket-study = Take the lesson
choice-old-pickpocket-feed = Buy him a hot meal
choice-old-pickpocket-pass = Count your fingers and go

incident-gift-box = A gift
incident-gift-box-text = A box from Mr. Baek, tied with gold ribbon. The card says "No strings". The ribbon is very strong.
choice-gift-box-open = Open it
choice-gift-box-return = Send it back

incident-lost-wallet = A lost wallet
incident-lost-wallet-text = A fat wallet lies in the alley. Inside: a month's pension, a bus pass, and a photograph that is looking at you.
choice-lost-wallet-keep = Keep it
choice-lost-wallet-return = Find its owner

incident-mother-calls = Mother calls
incident-mother-calls-text = Your mother asks whether you are eating. She mentions, for no reason, that she has a little put by for her teeth.
choice-mother-calls-ask = Ask for the money
choice-mother-calls-visit = Go home for lunch
choice-mother-calls-lie = Say all is well

incident-heavy-bag = A heavy bag
incident-heavy-bag-text = Mr. Baek needs a bag carried across town. You are not to open it, drop it, or answer if it rings.
choice-heavy-bag-carry = Carry it
choice-heavy-bag-refuse = Plead a bad back

incident-night-guard = The night guard
incident-night-guard-text = The house's guard says that you come out very well on tape. He adds that tapes get lost, and that his daughter needs braces.
choice-night-guard-bribe = Help with the braces
choice-night-guard-flatter = Admire his uniform
choice-night-guard-pass = Wish the girl well

incident-pig-dream = A pig dream
incident-pig-dream-text = You dreamed of a golden pig. The lottery lady can tell from your face, and already has her purse out.
choice-pig-dream-sell = Sell her the dream
choice-pig-dream-keep = Take the pig to the slots

incident-shaman = The shaman
incident-shaman-text = A shaman points just above your head. A dead gambler is riding on your shoulders, she says, and he has a system.
choice-shaman-rite = Pay for the rite
choice-shaman-keep-him = Let him drive

incident-detective = The detective
incident-detective-text = A detective buys you a coffee from a machine. She has wanted Mr. Baek for years, and there is a budget for people who chat.
choice-detective-talk = Chat
choice-detective-warn-baek = Warn Mr. Baek
choice-detective-say-nothing = Just drink the coffee

incident-fever = A fever
incident-fever-text = You wake up burning, with shaking hands. The ceiling has three dice on it, and you are losing.
choice-fever-drip = Get a drip at the clinic
choice-fever-stay-in-bed = Stay in bed
choice-fever-push-on = Play through it

incident-streamer = The streamer
incident-streamer-text = A boy with a ring light wants to film a real debtor. He asks whether you could look a bit worse.
choice-streamer-perform = Play live on air
choice-streamer-interview = Cry for a fee
choice-streamer-hide = Put your hood up

incident-dealers-back = The dealer's back
incident-dealers-back-text = The dealer is stuck bent double over a crate. He can see nothing but the floor. His dice are on the table.
choice-dealers-back-help = Shift the crates
choice-dealers-back-swap-dice = Swap the dice

incident-van-parcels = Mystery parcels
incident-van-parcels-text = A man is selling sealed parcels from a van with its engine running. No shaking, no refunds.
choice-van-parcels-big = Buy the big one
choice-van-parcels-small = Buy a small one
choice-van-parcels-pass = Walk on

incident-another-tip = Another tip
incident-another-tip-text = The friend of a friend is sorry about the batteries. But he knows a biotech company, and this one has a door.
choice-another-tip-buy = Buy in
choice-another-tip-shake-him = Shake him by the ankles
choice-another-tip-forgive = Forgive him

incident-man-on-the-roof = Man on the roof
incident-man-on-the-roof-text = Last month's customer is living behind your water tank. He smells of shrimp. Mr. Baek is offering a reward.
choice-man-on-the-roof-fare = Give him the train fare
choice-man-on-the-roof-turn-in = Ring Mr. Baek
choice-man-on-the-roof-saw-nothing = Hang out your washing

incident-high-roller = The high roller
incident-high-roller-text = A man whose orchard has just become a motorway wants company in the card room. He thinks dice are for children.
choice-high-roller-join = Sit down with him
choice-high-roller-fetch-drinks = Fetch his drinks

incident-power-cut = Power cut
incident-power-cut-text = The street has gone dark. The house is dealing by candlelight, and you happen to know where the fuse box is.
choice-power-cut-play-dark = Enjoy the dark
choice-power-cut-fix-fuse = Fix the fuse, your way

incident-wedding = A wedding
incident-wedding-text = A school friend is getting married today. He has not heard, and still tells people that you are the sensible one.
choice-wedding-attend = Go, with a gift
choice-wedding-empty-envelope = Empty envelope, full plate
choice-wedding-stay-away = Stay away

incident-stocktaking = Stocktaking
incident-stocktaking-text = The pawnbroker is counting his stock and could use a hand. He has sold his own glasses by mistake.
choice-stocktaking-help = Count honestly
choice-stocktaking-pocket = Count one short
choice-stocktaking-pass = Leave him to it

incident-breakfast = Breakfast
incident-breakfast-text = Mr. Baek orders you the abalone porridge. He could have a word with the house about your limits. He does like to help.
choice-breakfast-accept = Let him have a word
choice-breakfast-just-eat = Just eat

incident-broken-shutter = Broken shutter
incident-broken-shutter-text = The lottery lady's shutter has been kicked in. She says it was the wind. The wind wears the same boots as Mr. Baek's men.
choice-broken-shutter-pay = Pay for the repair
choice-broken-shutter-ask-baek = Ask Mr. Baek to stop
choice-broken-shutter-walk-on = Blame the wind

incident-pharmacist = The pharmacist
incident-pharmacist-text = The pharmacist takes one look at you and reaches under the counter. "Exams," she asks, "or Mr. Baek?"
choice-pharmacist-red-pills = The red pills
choice-pharmacist-calming-pill = The calming one
choice-pharmacist-pass = Just browsing

## The campaign in line mode, which is read aloud.

plain-help-wolnam = wolnam AMOUNT: stake it at Wolnam-ppong. Type odds wolnam first to hear the two cards.
plain-help-blackjack = blackjack AMOUNT: stake it at blackjack.
plain-help-poker = poker AMOUNT: stake it on a round of joker poker.
plain-help-marble = marble AMOUNT: stake it on a Marble match.
plain-help-resign = resign: give up the Marble match, and the stake.
plain-help-nudge = nudge: hear, for free, what a nudge would do. For dice and reels, give the faces you want, as in nudge 4 4 4, or places and ways, as in nudge 1 up 2, 3 down. For a card just dealt, nudge up or nudge down 2. In poker, nudge 9h up.
plain-help-confirm = confirm: make the last nudge that you heard, if any. Or name one, as in confirm 3 down.
plain-help-settle = settle: confirm what shows, with no nudge.
plain-help-choose = choose and a number, such as choose 2: answer the morning's event.
plain-help-shop = shop: hear what the pawnshop has today.
plain-help-buy = buy and an offer, such as buy 2: buy that charm.
plain-help-sell = sell and a slot, such as sell 1: sell that charm back.
plain-help-reroll = reroll: pay for new offers at the pawnshop.
plain-help-charms = charms: hear what your charms do.
plain-help-odds = odds and a table, such as odds dice or odds wolnam 5000: hear what a stake can come to. In a round, odds alone will do.

plain-lesson-stake = Nobody wins here honestly. Type dice { $stake }: the stake is small, and you will get a chance to cheat.
plain-lesson-nudge = Nothing counts yet. A triple pays best: type nudge and the faces you want, such as nudge { $face } { $face } { $face }. Looking is free. Or type settle to take what shows.
plain-lesson-town = Each table keeps its own heat, so when the dice are hot, try slots { $stake }. The card tables can take your cash fast. Type status for what is due.
plain-lesson-night = That is the day. Type sleep, and the tables cool overnight.

plain-named = { $name }: { $does }
plain-hours = Hours left: { $hours }.
plain-due = Due on the night of day { $day }: { $amount }. You have enough.
plain-due-short = Due on the night of day { $day }: { $amount }. You are { $short } short.
plain-house-rule = House rule, { $name }. { $does }
plain-next-rule = From day { $day }, { $name }. { $does }
plain-spell = { $name }, { $days } { $days ->
        [1] day
       *[other] days
    } left. { $does }
plain-heat = Heat { $heat }, safe up to { $safe }.
plain-free-nudges = Free nudges: { $count }.
plain-barred = Barred until day { $day }.
plain-no-rounds = No more rounds today.
plain-streak = The streak multiplies a win by { $times }.
plain-crowd = The crowd adds { $crowd } to a win.
plain-choice = Choice { $number }, { $label }. { $outcome }

plain-shown = { $shown }: { $reading }
plain-shown-wolnam = { $third }, against { $pair }
plain-landed = On the table: { $shown }.
plain-as-it-lies = { $pays } That is with no nudge.
plain-would-win = You would win { $amount }.
plain-would-lose = You would lose { $amount }.
plain-would-even = Your stake would come back.
plain-preview = With that nudge: { $shown }.
plain-preview-heat = Heat goes from { $before } to { $after }.
plain-preview-safe = No risk.
plain-preview-risk = The chance of being caught is { $risk }: you would lose { $loss }, and be barred for { $days } { $days ->
        [1] day
       *[other] days
    }.
plain-preview-pardon = The chance of being caught is { $risk }, and { $charm } would be spent to get you off.
plain-preview-mean = All told, the round then comes to { $mean } on average.
plain-preview-next = Type confirm to do it, or try another nudge instead.

plain-nudged = You nudge. Heat is now { $heat }.
plain-nudged-cards = You make it the { $cards }. Heat is now { $heat }.
plain-caught = Caught! You take the worst result, and are barred from { $table } until day { $day }.
plain-pardoned = Caught, but a charm gets you off.
plain-fined = You are fined { $amount }.
plain-challenged = With best play, you win this match in { $moves } moves. A draw loses.
plain-readmitted = You are allowed back at { $table }.
plain-earned = Your unspent hours earn { $amount }.
plain-collector = The collector comes for { $amount }.

plain-charms = Charms: { $held } of { $slots }.
plain-charm = Slot { $number }, { $name }. { $does } It sells for { $resale }.
plain-charm-today = { $does } Today: { $left }.
plain-charm-order = Your charms, from the left: { $charms }.
plain-offer = Offer { $number }, { $name }, { $price }. { $does } "{ $flavour }"
plain-offer-sold = Offer { $number } is sold.
plain-shop = A reroll costs { $price }. Free slots: { $free }.
plain-bought = You buy { $charm } for { $price }.
plain-sold = You sell { $charm } for { $price }.
plain-spent = { $charm } is used up.

plain-odds = { $table }, for a stake of { $stake }:
plain-odds-mean = With no nudge, it comes to { $mean } on average.
plain-odds-landed = Those were the odds before it landed, { $mean } on average.
plain-odds-pair = The two cards are the { $cards }.
plain-odds-peeked = Next in the deck is the { $card }.
plain-odds-move = { $play }: { $mean } on average.
plain-odds-unpeeked = The dealer has yet to check for a blackjack. The chance of one is { $chance }, and the averages count it.
plain-odds-score = A score of { $score } wins { $amount }.
plain-odds-match = The match can be won in { $moves } moves, for { $amount }.
plain-odds-hand = An ordinary winning hand pays { $amount }.
plain-odds-loss = A loss costs { $amount }.
