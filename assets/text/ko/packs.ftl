### 팩: 고르기, 만들기, 그리고 팩에 있을 수 있는 잘못.

packs-title = 팩
about-packs = { $count ->
        [0] 다른 사람이 만든 부적, 맞수, 도전을 넣어 즐깁니다.
       *[other] 팩 { $count }개가 켜져 있습니다. 팩을 쓰면 업적을 달성할 수 없습니다.
    }
packs-on = 켬
packs-off = 끔
packs-broken = 오류
packs-none = 아직 팩이 없습니다. 팩 폴더를 { $folder }에 넣으세요. 직접 만들려면: lastwon pack new
packs-part-numbers = 수치
packs-part-charms = 부적
packs-part-tricks = 꼼수
packs-part-favours = 연줄
packs-part-bosses = 맞수
packs-part-jobs = 의뢰
packs-part-backgrounds = 출신
packs-part-challenges = 도전
packs-part-words = 이름
packs-holds = 바꾸는 것: { $files }. 팩을 쓰면 업적을 달성할 수 없습니다.
packs-see-why = 잘못된 곳이 { $count }군데 있습니다. Enter로 봅니다.
packs-in-play = 팩: { $names }

pack-written =
    { $folder }에 작은 팩을 만들었습니다. 이렇게 해 보세요.
      lastwon pack check { $folder }
      lastwon --pack { $folder } --challenge try-it
pack-occupied = { $folder }에 이미 무언가 있어서 아무것도 쓰지 않았습니다.
pack-sound = { $folder }: 잘못된 곳이 없습니다.
pack-mistakes = 팩에 잘못된 곳이 { $count }군데 있습니다.
pack-mistake = { $place }: { $cause }

pack-unreadable = 읽을 수 없습니다: { $why }
pack-not-text = 읽을 수 없는 인코딩입니다. UTF-8로 저장하세요.
pack-empty = 팩이 아닙니다. 팩에는 en.ftl, ko.ftl이나 다음 파일이 있어야 합니다: { $files }.
pack-too-large = 너무 큽니다. 한 게임의 팩은 모두 합쳐 { $most }KiB까지입니다.
pack-too-many = 팩은 한 게임에 { $most }개까지입니다.
pack-syntax = 문법이 맞지 않습니다: { $why }.
pack-unknown = `{ $word }`: 여기에 쓸 수 없는 말입니다.
pack-unknown-nearest = `{ $word }`: 여기에 쓸 수 없는 말입니다. 혹시 `{ $nearest }` 아닌가요?
pack-unknown-among = `{ $word }`: 여기에 쓸 수 없는 말입니다. 쓸 수 있는 말: { $words }.
pack-missing = `{ $key }` 항목이 빠졌습니다.
pack-wrong-kind = 값의 종류가 맞지 않습니다: { $why }.
pack-not-whole = 정수여야 합니다. 1.5배를 하려면 `times = 150`이라고 적습니다.
pack-not-hundredths = `times`는 100분의 1 단위입니다. 두 배는 `times = 200`입니다.
pack-needs-list = 목록이어야 합니다. [ ]로 감싸세요.
pack-needs-number = 따옴표나 빼기 부호 없는 숫자여야 합니다. A는 1, J·Q·K는 11·12·13입니다.
pack-needs-braces = 중괄호 안에 이름과 값을 적어야 합니다. 설정값은 {"{"} usual = 5 {"}"}처럼 적습니다.
pack-no-heading = 항목마다 첫 줄에 [[entry]]가 있어야 합니다.
pack-no-round = `{ $word }`: 득점하는 판에서만 따질 수 있는데, 이 효과는 그때 나지 않습니다. `on`이 round, scored, kept 중 하나여야 합니다.
pack-note-tables = 효과가 나는 도박판: { $tables }.
pack-note-no-table = 효과가 나는 도박판이 없어서 게임에 나오지 않습니다.
pack-note-capped = `{ $setting }`: 기본값은 { $usual }, 범위는 { $least }부터 { $most }까지입니다.
pack-one-at-a-time = 중괄호 하나에 한 가지만 적습니다. 예: [{"{"} chips = 10 {"}"}, {"{"} mult = 2 {"}"}].
pack-needs-value = `{ $word }`에는 값이 필요합니다. 예: {"{"} { $word } = ... {"}"}.
pack-out-of-range = { $least }부터 { $most }까지여야 합니다.
pack-length = { $least }개부터 { $most }개까지여야 합니다.
pack-fixed = `{ $key }` 항목은 팩으로 바꿀 수 없습니다.
pack-instalments = 상환금은 열 개이고, 합이 50,000,000이어야 합니다.
pack-bad-id = `{ $id }`: id로 쓸 수 없습니다. 영문자로 시작하고 a-z, 0-9, -로 32자까지입니다.
pack-twice = `{ $word }`: 두 번 나옵니다.
pack-never-acts = 이대로는 `{ $effect }` 효과가 나지 않습니다. `on`이 다음 중 하나여야 합니다: { $needs }.
pack-charms-only = `{ $effect }` 효과는 부적에만 쓸 수 있습니다.
pack-needs-charges = `spend`를 쓰려면 부적에 `charges`가 있어야 합니다.
pack-never-used = `used`는 꼼수와 특기에만 쓸 수 있습니다.
pack-endless-gift = `sale`이나 `pass`에 `gift`를 걸면 끝없이 되풀이할 수 있어서 안 됩니다.
pack-unnamed = 이름이 없습니다. ko.ftl이나 en.ftl에 넣으세요: { $key } = ...
pack-too-wide = 너무 깁니다. { $most }칸까지입니다(한글은 두 칸).
