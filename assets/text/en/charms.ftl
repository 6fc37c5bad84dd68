### The pawnshop's charms. What each does is written from its rules: see campaign.ftl.

charm-lead-pip = Lead pip
charm-lead-pip-flavour = It used to be a fishing weight. It still catches things.

charm-nail-polish = Nail polish
charm-nail-polish-flavour = A dozen coats. The one has never looked so well.

charm-stepladder = Stepladder
charm-stepladder-flavour = The dealer has a weakness for things in order.

charm-wedding-ducks = Wedding ducks
charm-wedding-ducks-flavour = They outlasted the marriage. They came in separately.

charm-tally-stick = Tally stick
charm-tally-stick-flavour = A notch for every triple. A tooth mark for the rest.

charm-sandpaper = Sandpaper
charm-sandpaper-flavour = With no corners, who can say where a die ends?

charm-long-sleeve = Long sleeve
charm-long-sleeve-flavour = Room for the bowl, the dice and a packed lunch.

charm-ox-bone-dice = Ox-bone dice
charm-ox-bone-dice-flavour = The ox never cared for small numbers either.

charm-fridge-magnet = Fridge magnet
charm-fridge-magnet-flavour = Delivers sevens in thirty minutes or less.

charm-cherry-hairpin = Cherry hairpin
charm-cherry-hairpin-flavour = The machine thinks they are family.

charm-dried-lemon = Dried lemon
charm-dried-lemon-flavour = Life gave it to somebody, and he pawned it.

charm-coin-on-a-string = Coin on a string
charm-coin-on-a-string-flavour = The only money that ever came back to you.

charm-piggy-bank = Piggy bank
charm-piggy-bank-flavour = It eats your losses, and it is getting enormous.

charm-brass-bell = Brass bell
charm-brass-bell-flavour = While it rings, nobody looks at you or the clock.

charm-chewing-gum = Chewing gum
charm-chewing-gum-flavour = One careful owner.

charm-coat-hanger = Coat hanger
charm-coat-hanger-flavour = The coat was pawned separately.

charm-hand-warmer = Hand warmer
charm-hand-warmer-flavour = For a hand that is already hot.

charm-bookmark = Bookmark
charm-bookmark-flavour = Found on page two of How to Quit Gambling.

charm-dental-mirror = Dental mirror
charm-dental-mirror-flavour = Open wide. This won't hurt you a bit.

charm-darning-needle = Darning needle
charm-darning-needle-flavour = A camel got through once, at very good odds.

charm-dried-rose = Dried rose
charm-dried-rose-flavour = Twenty-one petals. She loves you, just.

charm-one-plus-one = One plus one
charm-one-plus-one-flavour = You didn't want two, but look at the saving.

charm-long-receipt = Long receipt
charm-long-receipt-flavour = You only went in for one card.

charm-candle-stub = Candle stub
charm-candle-stub-flavour = Prayer did nothing, but the wax is useful.

charm-gold-card = Gold card
charm-gold-card-flavour = The name on it is not yours. The bill will be.

charm-rubber-thimble = Rubber thimble
charm-rubber-thimble-flavour = Thirty years of counting other people's money.

charm-sequin-jacket = Sequin jacket
charm-sequin-jacket-flavour = Has played every motorway services in the land.

charm-megaphone = Megaphone
charm-megaphone-flavour = Still says "sweet melons" if you drop it.

charm-false-moustache = False moustache
charm-false-moustache-flavour = That was your cousin. You are ashamed of him too.

charm-lawyers-card = Lawyer's card
charm-lawyers-card-flavour = He used to be a prosecutor. It says so twice.

charm-mirror-shades = Mirror shades
charm-mirror-shades-flavour = The dealer sees only a suspicious old man.

charm-scrapbook = Scrapbook
charm-scrapbook-flavour = Every escape gets narrower in the telling.

charm-tonic-box = Tonic box
charm-tonic-box-flavour = No bottles in it. Very refreshing all the same.

charm-baton = Baton
charm-baton-flavour = If you must cheat, do it in three movements.

charm-cold-towel = Cold towel
charm-cold-towel-flavour = Hands, face, neck, fingerprints.

charm-paper-fan = Paper fan
charm-paper-fan-flavour = From an insurer. Covers you only where you aren't.

charm-barley-tea = Barley tea
charm-barley-tea-flavour = Nobody suspects a good loser with a flask.

charm-white-gloves = White gloves
charm-white-gloves-flavour = Forty years a cabbie, and never more than a tap.

charm-grey-cardigan = Grey cardigan
charm-grey-cardigan-flavour = Witnesses recall a sort of person.

charm-wooden-pillow = Wooden pillow
charm-wooden-pillow-flavour = Hard as a conscience, and easier to sleep on.

charm-talcum-powder = Talcum powder
charm-talcum-powder-flavour = Smells of innocence. Wears off about as fast.

charm-coffee-mix = Coffee mix
charm-coffee-mix-flavour = The nation was built on it, in about a week.

charm-transit-card = Transit card
charm-transit-card-flavour = Tap out before they know your face.

charm-first-sale = First sale
charm-first-sale-flavour = Spat on for luck. Hold it by the corner.

charm-taxi-meter = Taxi meter
charm-taxi-meter-flavour = Stuck on the late-night rate.

charm-roly-poly = Roly-poly
charm-roly-poly-flavour = It has learned nothing, and it is up again.

charm-chess-clock = Chess clock
charm-chess-clock-flavour = Nobody can refuse a rematch with it ticking.

charm-rabbits-foot = Rabbit's foot
charm-rabbits-foot-flavour = The rabbit was on a streak, too.

charm-rat-trap = Rat trap
charm-rat-trap-flavour = Sprung, empty and bitten.

charm-loyalty-card = Loyalty card
charm-loyalty-card-flavour = Nine stamps of ten. Ask what became of him.

charm-aunts-policy = Aunt's policy
charm-aunts-policy-flavour = You signed to make her leave. It turns out to be real.

charm-doll-eyes = Doll eyes
charm-doll-eyes-flavour = Honest work, and it watches you do it.

charm-doctors-note = Doctor's note
charm-doctors-note-flavour = Undated. Even the collector had a mother.
