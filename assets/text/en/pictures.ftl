### The words on signs in the pictures. One too long for its board is left out.

sign-dice = DICE
sign-slots = SLOTS
sign-lottery = LOTTO
sign-bank = BANK
sign-wolnam = PPONG
sign-blackjack = CLUB 21
sign-poker = POKER
sign-marble = MARBLE
sign-pawnshop = PAWN
sign-home = HOME
sign-loans = LOANS
sign-bar = BAR
sign-motel = MOTEL
sign-karaoke = SING
sign-motto = TRUST
sign-stock = DREAM BATTERY
sign-receipt = FEES
sign-winner = 1st PRIZE
sign-sold-here = SOLD HERE
sign-queue = No. 404
sign-easy-loans = EASY LOANS
sign-buying = WE BUY ALL
sign-feast = ON THE HOUSE
sign-barred = DO NOT ADMIT
sign-wanted = WHO?
