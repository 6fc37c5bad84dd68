### Why typed text could not be read. Each fits two lines of the smallest screen.

amount-empty = Type an amount, such as 5000, 10k or all.
amount-unreadable = Not an amount. Try 5000, 10k, half or all.
amount-ambiguous = That could mean two things. Write it like 10,000 or 1.5k.
amount-unit-left-out = That could mean two things. Add the last unit, or use digits.
amount-fraction = Whole won only: no fractions.
amount-negative = An amount can't be negative.
amount-zero = An amount must be more than zero.
amount-exponent = No exponents. Write it like 5000 or 10k.
amount-foreign = Only won is taken here.
amount-too-large = That number is too large.
amount-too-long = That is too long to read.

typed-ticket-stray = "{ $word }" is not a number from 1 to { $highest }.
typed-ticket-count = A ticket takes { $picks } numbers, not { $count }.
typed-ticket-repeated = { $number } is there twice. The numbers must differ.

typed-cards-empty = Name a card, such as As or 10h.
typed-cards-stray = "{ $word }" is not a card. Write it like As or 10h.
typed-cards-repeated = { $card } is there twice.
typed-cards-count = { $most } cards at most, not { $count }.

keys-unsure = That was not played, in case it was a slip. Press it again.
keys-held = A held key plays once. Let go, and press it again.
keys-hangul = Hangul input holds keys back. Switch it off with the Han/Eng key.
paste-no-field = That came as a paste, and there is nowhere to paste here.
paste-wants-enter = Pasted. Press Enter if it is right.
moves-lost = { $why } { $moves ->
        [1] The last move was
       *[other] The last { $moves } moves were
    } not saved.
