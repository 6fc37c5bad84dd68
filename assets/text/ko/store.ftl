### 파일 문제. 작은 화면에서는 끝이 잘릴 수 있으므로 까닭을 먼저, 경로를 나중에 씁니다.

cause-full = 디스크가 가득 찼습니다
cause-file-limit = 파일 크기 제한에 걸렸습니다
cause-read-only = 읽기 전용 디스크입니다
cause-denied = 권한이 없습니다
cause-not-a-folder = 폴더가 있어야 할 자리에 파일이 있습니다
cause-a-folder = 파일이 있어야 할 자리에 폴더가 있습니다
cause-no-folder = 폴더가 없습니다
cause-busy = 다른 창이 기록을 쓰고 있습니다

flaw-missing = 없습니다
flaw-empty = 비어 있습니다
flaw-cut-off = 중간에 잘렸습니다
flaw-altered = 손상되었거나 바뀌었습니다
flaw-foreign = 손상되었거나 종류가 다릅니다
flaw-impossible = 있을 수 없는 상태를 담고 있습니다
flaw-too-large = 한도인 { $mebibytes } MiB를 넘습니다

store-cannot-read = 읽을 수 없습니다. { $cause } ({ $path }).
store-cannot-write = 저장할 수 없습니다. { $cause } ({ $path }).
store-unsound = 파일이 { $flaw } ({ $path }).
store-newer = 더 새로운 버전에서 저장한 파일이라 그대로 두었습니다. 게임을 업데이트하면 열 수 있습니다 ({ $path }).
store-open-elsewhere = 이 게임은 다른 창에 열려 있습니다.
store-no-such-run = "{ $id }": 그런 게임이나 파일이 없습니다. 목록은 "lastwon runs"로 볼 수 있습니다.
store-nothing-to-continue = 이어서 할 게임이 없습니다.
store-finished = { $id } 게임은 이미 끝났습니다.
store-settings-kept = 저장하지 않았습니다. settings.toml { $line }번째 줄에 오류가 있어 파일을 그대로 둡니다.
store-out-of-sync = 다시 보기가 { $at }번째 수부터 기록과 다른 결과를 냅니다.
store-occupied = 같은 이름의 파일이 있는데 다시 보기로 읽을 수 없어 그대로 두었습니다. 다른 이름을 골라 주세요 ({ $path }).

store-fell-back = 마지막 저장 파일이 { $flaw }. 한 수 전의 온전한 저장본에서 이어 갑니다.
store-records-rebuilt = 기록 파일이 { $flaw }. 저장된 게임들로 기록을 다시 만들었습니다.
store-left-out = 끝난 게임 { $count }개는 읽을 수 없어 기록에서 빠졌습니다.
store-unrecorded = 기록을 갱신하지 못했습니다. { $why }
store-read-earlier = { $id } 게임의 마지막 저장 파일이 { $flaw }. 한 수 전의 저장본을 대신 읽었습니다.
store-no-replay = 게임은 이어서 할 수 있지만, 지난 수를 읽을 수 없어 다시 보기는 할 수 없습니다. { $why }
store-set-aside = 문제가 된 파일은 { $path }에 보관했습니다.
store-skipped = { $id } 게임은 건너뛰었습니다. { $why }

store-setting-shape = settings.toml { $line }번째 줄: speed = "fast" 꼴로 써야 합니다. 이 줄은 무시합니다.
store-setting-name = settings.toml { $line }번째 줄: "{ $typed }" 설정은 없습니다. 쓸 수 있는 설정: { $known }
store-setting-value = settings.toml { $line }번째 줄: { $name }에 "{ $typed }" 값은 쓸 수 없어 기본값을 씁니다. 쓸 수 있는 값: { $known }
store-setting-twice = settings.toml { $line }번째 줄: { $name } 값이 앞에서 다르게 정해졌습니다. 이 줄은 무시합니다.
