### What lies beyond one month of the Hustle: feats, challenges, the daily run, the endless loan and practice.

## Feats and the codex

feat-opens = Opens { $name }.
feat-opens-nothing = It opens nothing. People will talk.
feat-done = Done. { $opens }
feat-opened-by = Opened by the feat “{ $name }”.
feat-locked = Locked. To open it, do “{ $name }”: { $story }
feat-progress = { $name } ({ $part }/{ $whole })
feats-new = ★ { $name }
feats-near = Within reach: { $name }
feats-more = The rest are under “Feats”.
feats-done = New feats: { $count }
feats-opened = Now open: { $names }.
feats-all-done = Every feat is done.
feats-with-packs = A run with packs does no feats, and sets no bests.
feats-in-practice = This was practice, and sets no record.
feats-count = { $count } new
codex-locked = locked
codex-done = done
codex-name = Codex
codex-page = Codex: { $part } of { $whole } feats
about-codex = Every charm, boss and feat, and how to open them.
help-codex = Feats open charms and backgrounds. A feat counts when its run ends, won or lost. A run with a chosen seed, and the daily run, have everything open; so does the setting “Open everything”.
hint-read = read
setting-unlock-all = Open everything
about-setting-unlock-all = All charms, backgrounds and tiers of the Hustle, with no feats needed.

## Challenges

challenge-name = Challenge
challenges-title = Challenges
about-challenges = Set starts that bend the game. { $part } of { $whole } won.
challenge-cheat = Your cheat, { $uses ->
        [1] once
       *[other] { $uses } times
    } a night: { $does }
challenge-who = { $name }: { $does }
hint-begin = begin

## The daily run

title-daily = Daily run
about-daily = Today's Hustle: the same for all, with a result to share.
share-heading = Last Won, daily run { $date }
share-free = Paid in full. { $caught ->
        [0] Never caught.
        [1] Caught once.
       *[other] Caught { $caught } times.
    }
share-fell = Fell on day { $day }. { $caught ->
        [0] Never caught.
        [1] Caught once.
       *[other] Caught { $caught } times.
    }
share-copy = Copy the result
share-copied = Sent to the clipboard, and printed when you quit.
share-key = A mark for each stretch: ★ the boss was beaten, ● only the collector was paid, ✗ he was not. A hollow mark means that you were caught.

## The endless loan

hustle-endless = Endless
speaker-chairwoman = Chairwoman Ma
ending-swallowed = A bigger fish
ending-landlord = The landlord
ending-borrow = Borrow again
ask-borrow = Borrow again, from someone worse? You keep this build, and go on until a bill can't be met. The first is { $amount }. Your win stays recorded.
refused-win-first = You can borrow again only once the month is won.
records-best-bill = Best endless bill
records-challenges = Challenges won
records-feats = Feats
hustle-help-endless = Chairwoman Ma collects after every third night, and each bill is larger: there are { $count }, from { $first } to { $last }. The largest that you pay is recorded. Nobody has paid the last.

## The ending

ending-feats = Feats
ending-coach = Coach
ending-best-bill = Best bill paid
ending-reached = Day reached
ending-best-night = Best night
ending-caught = Times caught

## Practice

hint-take-over = take over
practice-on = Practice: nothing is saved
practice-brief = Practice
practice-told = This is practice, from move { $number }. Nothing is saved or recorded.
practice-too-far = That run has only { $moves } moves to take over from.
