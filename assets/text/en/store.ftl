### Trouble with files. The cause comes first and the path last, as a small screen may not reach the end.

cause-full = the disk is full
cause-file-limit = the limit on file size was reached
cause-read-only = the disk is read-only
cause-denied = permission is denied
cause-not-a-folder = a file is where a folder should be
cause-a-folder = a folder is where a file should be
cause-no-folder = the folder does not exist
cause-busy = another window is holding the records

flaw-missing = is missing
flaw-empty = is empty
flaw-cut-off = is cut off
flaw-altered = is damaged or altered
flaw-foreign = is damaged, or not of the right kind
flaw-impossible = holds an impossible state
flaw-too-large = is over the limit of { $mebibytes } MiB

store-cannot-read = Can't read: { $cause } ({ $path }).
store-cannot-write = Can't save: { $cause } ({ $path }).
store-unsound = The file { $flaw } ({ $path }).
store-newer = This was saved by a newer version of Last Won, and is left untouched. Update the game to open it ({ $path }).
store-open-elsewhere = This run is open in another window.
store-no-such-run = There is no run or file called "{ $id }". "lastwon runs" lists the runs.
store-nothing-to-continue = There is no unfinished run to continue.
store-finished = Run { $id } is already over.
store-settings-kept = Not saved: line { $line } of settings.toml has a mistake, so the file is left as it is.
store-out-of-sync = The replay no longer gives the same result, from move { $at } on.
store-occupied = That file is there already and is not a replay that this game can read, so it is left as it is. Choose another name ({ $path }).

store-fell-back = The latest save { $flaw }, so the run goes on from the last good one, a move earlier.
store-records-rebuilt = The records file { $flaw }, so it was rebuilt from the saved runs.
store-left-out = { $count ->
        [one] One finished run can't be read, and is left out of the records.
       *[other] { $count } finished runs can't be read, and are left out of the records.
    }
store-unrecorded = The records could not be brought up to date. { $why }
store-read-earlier = The latest save of run { $id } { $flaw }, so the one from a move earlier is used.
store-no-replay = The run goes on, but its earlier moves can't be read, so it has no replay. { $why }
store-set-aside = The bad file is kept as { $path }.
store-skipped = Run { $id } was passed over. { $why }

store-setting-shape = settings.toml, line { $line }: this should look like speed = "fast". The line is ignored.
store-setting-name = settings.toml, line { $line }: "{ $typed }" is not a setting. The settings are { $known }.
store-setting-value = settings.toml, line { $line }: { $name } can't be "{ $typed }", so the default is used. It can be { $known }.
store-setting-twice = settings.toml, line { $line }: { $name } is already set to something else. The line is ignored.
