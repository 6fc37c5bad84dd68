### 타짜의 한 달 너머: 업적, 도전, 오늘의 타짜, 끝없는 빚, 연습.

## 업적과 도감

feat-opens = { JOSA($name, "이/가") } 열린다.
feat-opens-nothing = 열리는 것은 없고 소문만 난다.
feat-done = 달성. { $opens }
feat-opened-by = ‘{ $name }’ 업적으로 열었다.
feat-locked = 잠김. ‘{ $name }’ 업적을 이루면 열린다: { $story }
feat-progress = { $name } ({ $part }/{ $whole })
feats-new = ★ { $name }
feats-near = 조금만 더: { $name }
feats-more = 나머지는 ‘업적’에서 봅니다.
feats-done = 새 업적 { $count }개
feats-opened = 새로 열림: { $names }.
feats-all-done = 업적을 모두 이뤘습니다.
feats-with-packs = 팩을 쓴 게임은 업적과 최고 기록에 반영되지 않습니다.
feats-in-practice = 연습이라 기록에 남지 않습니다.
feats-count = { $count }개 달성
codex-locked = 잠김
codex-done = 달성
codex-name = 도감
codex-page = 도감: 업적 { $part }/{ $whole }
about-codex = 부적, 맞수, 업적을 모두 봅니다. 잠긴 것을 여는 법도 나옵니다.
help-codex = 업적을 이루면 부적과 출신이 열립니다. 업적은 이기든 지든 게임이 끝날 때 인정됩니다. 시드를 직접 정한 게임과 오늘의 타짜에서는 모두 열려 있습니다. 설정에서 ‘모두 열기’를 켜도 됩니다.
hint-read = 읽기
setting-unlock-all = 모두 열기
about-setting-unlock-all = 타짜의 부적, 출신, 난이도를 업적 없이 모두 엽니다.

## 도전

challenge-name = 도전
challenges-title = 도전
about-challenges = 특별한 규칙으로 한 달을 버팁니다. { $whole }개 중 { $part }개 성공.
challenge-cheat = 특기(밤마다 { $uses ->
        [1] 한 번
       *[other] { $uses }번
    }): { $does }
challenge-who = { $name }: { $does }
hint-begin = 시작

## 오늘의 타짜

title-daily = 오늘의 타짜
about-daily = 오늘은 누구나 같은 패로 겨룹니다. 결과를 복사해 자랑할 수 있습니다.
share-heading = 마지막 1원, 오늘의 타짜 { $date }
share-free = 다 갚았다. { $caught ->
        [0] 한 번도 안 들켰다.
       *[other] { $caught }번 들켰다.
    }
share-fell = { $day }일차에 무너졌다. { $caught ->
        [0] 한 번도 안 들켰다.
       *[other] { $caught }번 들켰다.
    }
share-copy = 결과 복사
share-copied = 클립보드로 보냈습니다. 종료하면 화면에도 남습니다.
share-key = 기호 하나가 사흘입니다. ★ 맞수를 꺾음, ● 상환금만 냄, ✗ 못 냄. 속이 빈 기호는 그 사흘 동안 들킨 적이 있다는 뜻입니다.

## 끝없는 빚

hustle-endless = 끝없는 빚
speaker-chairwoman = 마 회장
ending-swallowed = 뛰는 놈 위에 나는 놈
ending-landlord = 조물주 위에 건물주
ending-borrow = 또 빌리기
ask-borrow = 더 무서운 사람에게 또 빌릴까요? 지금 밑천 그대로, 못 갚을 때까지 계속합니다. 첫 상환금은 { $amount }입니다. 이번 승리는 기록에 남습니다.
refused-win-first = 빚을 다 갚아야 또 빌릴 수 있습니다.
records-best-bill = 끝없는 빚 최고액
records-challenges = 성공한 도전
records-feats = 업적
hustle-help-endless = 마 회장은 사흘마다 수금하고, 상환금은 매번 불어납니다. { $first }부터 { $last }까지 모두 { $count }번입니다. 갚아 낸 가장 큰 금액이 기록에 남습니다. 끝까지 갚은 사람은 아직 없습니다.

## 결말

ending-feats = 업적
ending-coach = 코치
ending-best-bill = 갚은 최고액
ending-reached = 버틴 날
ending-best-night = 최고 기록
ending-caught = 들킨 횟수

## 연습

hint-take-over = 이어받기
practice-on = 연습 중: 저장되지 않음
practice-brief = 연습 중
practice-told = { $number }수부터 이어받은 연습입니다. 저장도 기록도 되지 않습니다.
practice-too-far = 그 게임은 { $moves }수까지만 이어받을 수 있습니다.
