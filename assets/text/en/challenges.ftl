### The challenges. Their descriptions are written from the data.

challenge-tables = Only these tables are open: { $tables }.
challenge-wares = Wares are limited to: { $wares }.
challenge-no-wares = There is nothing to buy or win.
challenge-holding = You start with { $held }.
challenge-start = { $background }, tier { $tier }.

hustle-challenge-one-bowl = One bowl
hustle-challenge-one-bowl-flavour = Every other door in the alley has been shut on you.
hustle-challenge-card-sharp = Card sharp
hustle-challenge-card-sharp-flavour = The low cards fell down a drain.
hustle-challenge-clean-hands = Clean hands
hustle-challenge-clean-hands-flavour = You promised your mother: not one nudge.
hustle-challenge-wanted = Wanted
hustle-challenge-wanted-flavour = Your face is taped under every till.
hustle-challenge-one-shot = One shot
hustle-challenge-one-shot-flavour = The last bus leaves in five minutes.
hustle-challenge-gravity = Gravity
hustle-challenge-gravity-flavour = What goes down stays down.
hustle-challenge-inheritance = The inheritance
hustle-challenge-inheritance-flavour = It all came at once, and no more is coming.
hustle-challenge-glass-house = Glass house
hustle-challenge-glass-house-flavour = They have put mirrors on the ceiling.
hustle-challenge-long-memory = Long memory
hustle-challenge-long-memory-flavour = The dealers keep a diary now.
hustle-challenge-no-charms = The sceptic
hustle-challenge-no-charms-flavour = You do not believe in charms. You believe in homework.
hustle-challenge-two-pockets = Summer jacket
hustle-challenge-two-pockets-flavour = It has room for two charms.
hustle-challenge-lucky-dip = Bag of tricks
hustle-challenge-lucky-dip-flavour = No study, no paint. Just whatever is in the bag.
hustle-challenge-protection-money = Protection money
hustle-challenge-protection-money-flavour = The sergeant is minding your best charm for you.
hustle-challenge-house-of-cards = House of cards
hustle-challenge-house-of-cards-flavour = A fine start. Try not to breathe.
