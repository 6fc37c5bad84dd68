### The names and flavours of the Hustle's content. Descriptions are written from the data.

## Charms

hustle-charm-thimble = Thimble
hustle-charm-thimble-flavour = Grandmother sewed with it. Among other things.
hustle-charm-red-thread = Red thread
hustle-charm-red-thread-flavour = It ties the lonely together.
hustle-charm-guarantor = Guarantor
hustle-charm-guarantor-flavour = He only came to sign one thing.
hustle-charm-soju = Soju
hustle-charm-soju-flavour = It steadies the hand by removing the owner.
hustle-charm-night-bus = Night bus
hustle-charm-night-bus-flavour = Stops at every number.
hustle-charm-ledger = Ledger
hustle-charm-ledger-flavour = Every close call, written down.
hustle-charm-mirror = Mirror
hustle-charm-mirror-flavour = It agrees with whoever is next to it.
hustle-charm-carbon-paper = Carbon paper
hustle-charm-carbon-paper-flavour = Everything in duplicate.
hustle-charm-ice = Block of ice
hustle-charm-ice-flavour = Priced to go.
hustle-charm-folding-fan = Folding fan
hustle-charm-folding-fan-flavour = For the heat.
hustle-charm-dark-glasses = Dark glasses
hustle-charm-dark-glasses-flavour = Look him in the eye. He cannot tell.
hustle-charm-tin-cup = Tin cup
hustle-charm-tin-cup-flavour = Honesty pays, a little.

## Tricks

hustle-trick-blackout = Blackout
hustle-trick-blackout-flavour = You know where the fuse box is.
hustle-trick-palmed-die = Palmed die
hustle-trick-palmed-die-flavour = Still warm.
hustle-trick-bribe = Bribe
hustle-trick-bribe-flavour = Folded small.

## Marks

hustle-mark-red-dot = Red dot
hustle-mark-red-dot-flavour = Nail varnish.
hustle-mark-grease = Grease
hustle-mark-grease-flavour = Sesame.

## Favours

hustle-favour-inside-pocket = Inside pocket
hustle-favour-inside-pocket-flavour = The tailor asks no questions.
hustle-favour-fourth-die = Fourth die
hustle-favour-fourth-die-flavour = Nobody counts.

## Bosses

hustle-boss-undertaker = The undertaker
hustle-boss-undertaker-flavour = Everything goes down in the end.
hustle-boss-welder = The welder
hustle-boss-welder-flavour = She has been at the table.
hustle-boss-twins = The twins
hustle-boss-twins-flavour = Four eyes.
hustle-boss-critic = The critic
hustle-boss-critic-flavour = He has seen it before.

## Jobs

hustle-job-two-runs = Two in a row
hustle-job-two-runs-flavour = The barber likes things in order.
hustle-job-clean-hands = Clean hands
hustle-job-clean-hands-flavour = Somebody has bet that you can.
hustle-job-no-pairs = No couples
hustle-job-no-pairs-flavour = The florist has just been left.

## Backgrounds

hustle-background-clerk = Clerk
hustle-background-clerk-flavour = You believed a colleague's stock tip.
hustle-background-fortune-teller = Fortune teller
hustle-background-fortune-teller-flavour = You did not see the stock coming.

## Tiers

hustle-tier-tier-1 = Tier 1
hustle-tier-tier-1-flavour = A month.
hustle-tier-tier-2 = Tier 2
hustle-tier-tier-2-flavour = A month.
hustle-tier-tier-3 = Tier 3
hustle-tier-tier-3-flavour = A month.
hustle-tier-tier-4 = Tier 4
hustle-tier-tier-4-flavour = A month.
hustle-tier-tier-5 = Tier 5
hustle-tier-tier-5-flavour = A month.
hustle-tier-tier-6 = Tier 6
hustle-tier-tier-6-flavour = A month.
hustle-tier-tier-7 = Tier 7
hustle-tier-tier-7-flavour = A month.
hustle-tier-tier-8 = Tier 8
hustle-tier-tier-8-flavour = A month.

## The answers to morning events. The events themselves are the campaign's.

hustle-answer-old-pickpocket-learn = Sit down
hustle-answer-old-pickpocket-feed = Buy him breakfast
hustle-answer-old-pickpocket-leave = Walk on
