### Packs: choosing them, making one, and what can be wrong with one.

packs-title = Packs
about-packs = { $count ->
        [0] Play with charms, bosses and challenges that other people wrote.
        [1] One pack is on. A run with packs earns no feats.
       *[other] { $count } packs are on. A run with packs earns no feats.
    }
packs-on = on
packs-off = off
packs-broken = broken
packs-none = There are no packs yet. Put a pack's folder in { $folder }, or start one with: lastwon pack new
packs-part-numbers = numbers
packs-part-charms = charms
packs-part-tricks = tricks
packs-part-favours = favours
packs-part-bosses = bosses
packs-part-jobs = jobs
packs-part-backgrounds = backgrounds
packs-part-challenges = challenges
packs-part-words = names
packs-holds = It changes: { $files }. A run with packs earns no feats.
packs-see-why = Mistakes: { $count }. Enter lists them.
packs-in-play = Packs: { $names }

pack-written =
    A small pack is in { $folder }. Try:
      lastwon pack check { $folder }
      lastwon --pack { $folder } --challenge try-it
pack-occupied = { $folder } already has something in it, and nothing was written.
pack-sound = { $folder } has no mistakes.
pack-mistakes = { $count ->
        [1] The pack has one mistake.
       *[other] The pack has { $count } mistakes.
    }
pack-mistake = { $place }: { $cause }

pack-unreadable = It can't be read: { $why }
pack-not-text = This is not text that the game can read. Save it as UTF-8.
pack-empty = This is not a pack. A pack has en.ftl, ko.ftl, or some of: { $files }.
pack-too-large = Too large: a run's packs may come to { $most } KiB in all.
pack-too-many = A run can have { $most } packs at most.
pack-syntax = This can't be read: { $why }.
pack-unknown = `{ $word }` means nothing here.
pack-unknown-nearest = `{ $word }` means nothing here. Did you mean `{ $nearest }`?
pack-unknown-among = `{ $word }` means nothing here. It can be: { $words }.
pack-missing = `{ $key }` is missing.
pack-wrong-kind = This is the wrong kind of value: { $why }.
pack-not-whole = This must be a whole number. To multiply by 1.5, write `times = 150`.
pack-not-hundredths = `times` is in hundredths. To double, write `times = 200`.
pack-needs-list = This must be a list: put it in [ ].
pack-needs-number = This must be a plain number, with no quotes and no minus. A is 1, and J, Q and K are 11, 12 and 13.
pack-needs-braces = This must be keys and values in braces. A setting is written {"{"} usual = 5 {"}"}.
pack-no-heading = Each entry must begin with a line that says [[entry]].
pack-no-round = `{ $word }` asks about a round, and this acts outside one. It needs `on` to be round, scored or kept.
pack-note-tables = It acts only at: { $tables }.
pack-note-no-table = There is no table at which it can act, so it will never be met.
pack-note-capped = `{ $setting }` is usually { $usual }, and is kept from { $least } to { $most }.
pack-one-at-a-time = Each pair of braces here holds one thing, as in [{"{"} chips = 10 {"}"}, {"{"} mult = 2 {"}"}].
pack-needs-value = `{ $word }` needs a value, as in {"{"} { $word } = ... {"}"}.
pack-out-of-range = This must be from { $least } to { $most }.
pack-length = There must be from { $least } to { $most } of these.
pack-fixed = A pack can't change `{ $key }`.
pack-instalments = There must be ten instalments, which add up to 50,000,000.
pack-bad-id = `{ $id }` will not do as an id. It takes up to 32 of a-z, 0-9 and -, and begins with a letter.
pack-twice = `{ $word }` comes twice.
pack-never-acts = `{ $effect }` would never act. It needs `on` to be one of: { $needs }.
pack-charms-only = Only a charm can have `{ $effect }`.
pack-needs-charges = `spend` needs the charm to have `charges`.
pack-never-used = Only a trick or a cheat is ever `used`.
pack-endless-gift = A `gift` for a `sale` or a `pass` could be repeated for ever.
pack-unnamed = This has no name. Add to en.ftl or ko.ftl: { $key } = ...
pack-too-wide = Too long: this may take { $most } columns.
