### 캠페인 화면과 첫날의 가르침.

hint-nudge = 밀기
hint-which = 고르기
hint-confirm = 확정
hint-reroll = 새 물건
hint-weigh = 둘러보기
hint-no-lessons = 훈수 끄기

backgrounds-title = 출신을 고르세요
tiers-title = 난이도를 고르세요
tiers-locked = 난이도 { $tier }에서 이기면 열립니다.
tiers-shut = 잠김
tiers-won = 승리
pause-resign = 기권

status-hours = 시간
status-hours-short = { $hours }시간
status-due = { $nights ->
        [0] 오늘 밤 상환금 { $amount }
       *[other] { $day }일차 상환금 { $amount }
    }
status-due-short = { $day }일차에 { $amount }
status-pace = { $percent }% 마련, 하루 { $amount }씩 더
status-pace-last = 마련 끝, 완납까지 하루 { $amount }
status-in-hand = { $percent }% 마련

panel-charms = 부적 { $held }/{ $slots }
panel-in-force = 이번 주 규칙
panel-heat = 의심 (○까지 안전)
tab-charms = 부적
tab-in-force = 규칙
records-tab-charms = 부적 도감
charms-none = 아직 없습니다. 전당포에서 팝니다.
terms-spell = { $name } ({ $days }일 남음)
terms-rule = 하우스 규칙({ $day }일차까지): { $name }
terms-background = 출신: { $name }
terms-tier = 난이도 { $number }: { $name }
seat-barred = { $day }일차부터
seat-banned = 출입 금지
seat-no-hours = 오늘은 시간이 모자랍니다.
seat-barred-until = { $day }일차 아침까지 출입 금지입니다.
seat-streak = 연승 ×{ $times }
seat-heat = 의심 { $heat }
seat-heat-safe = 의심 { $heat } ({ $safe }까지 안전)
terms-reputation = 지금까지 인심 { $goodwill }, 백 사장에게 진 신세 { $ties }. 이 둘이 결말을 가른다.
town-slots-full = 빈칸 없음
seat-matches = { $left }판 남음
calendar-night = { $day }일차 밤 수금까지
calendar-instalment = 상환금
calendar-mark = 남겨도 되는 빚
calendar-limit = 친치로 최고 판돈
calendar-target = 포커 목표 점수
calendar-rule = { $name }: { $does }

town-hours = { $hours }시간 필요
town-done = 오늘은 끝
town-affordable = { $count ->
        [0] 살 수 없음
       *[other] { $count }개 구매 가능
    }
table-staked = { $table } · 판돈 { $stake }

nudge-title = 이번 밀기
nudge-averages = 최선으로 칠 때의 평균
nudge-heat = 의심 { $now }→{ $after }
nudge-none = { $count ->
        [0] 안 밀면 안전
       *[other] { $count }번까지 밀어도 안전
    }
nudge-safe = 안 들킴
nudge-free = { $words } · 공짜 { $count }번
nudge-risk = 들킬 확률 { $risk }
nudge-risk-of = 들킬 확률 { $risk } ({ $loss })
nudge-before = 안 밀면
nudge-after = 밀면
nudge-instead = 안 밀면 { $net }
nudge-unnoticed = 안 들키면
nudge-caught = 들키면
nudge-was-caught = 들켰다
nudge-pardon = 들켜도({ $risk }) 부적이 막아 준다.
nudge-barred = 들키면 { $days }일 출입 금지
nudge-crowd = 구경꾼 덕에 +{ $bonus }
caught-looking = 시선이 쏠린다. 들킬 확률 { $risk }
caught = 동작 그만!
caught-pardoned = 들켰지만 넘어갔다

shop-title = 전당포 · 부적 칸 { $held }/{ $slots }
shop-sold = 팔림
shop-gift = 공짜
shop-yours = 내 것
shop-reroll = 새 물건
shop-reroll-about = 다른 부적을 꺼내 온다. 바꿀수록 값이 오른다. 아침마다 공짜로 새 물건이 들어온다.
shop-keep = 그대로 두기
shop-sell = 팔기
shop-earlier = 앞 칸으로 옮기기
shop-later = 뒤 칸으로 옮기기

incident-choices = 선택의 결과
incident-choice = { $label }: { $outcome }
incident-weigh = ↑↓로 결과를 미리 봅니다.

ask-collection = 오늘 밤 낼 상환금에서 { $short }이 모자랍니다. 이대로 자면 게임이 끝납니다. 그래도 잘까요?
ask-pawned = 상환금이 { $short } 모자라 오늘 밤 부적을 빼앗길 수 있습니다. 그래도 잘까요?
ask-resign = 기권하면 판돈을 잃습니다. 기권할까요?
help-ending-campaign = 캠페인에서는 친치로, 슬롯, 월남뽕, 복권의 결과와 들켰는지 여부만 운으로 칩니다. 나머지는 실력으로 칩니다. 부적으로 엿본 카드는 평균에 넣지 않습니다.

speaker-regular = 단골 아저씨
lesson-welcome = 어이, 처음이지? 여기서 정직하게 따는 놈은 없어. { $number }번 친치로에 앉아 봐. 한 수 가르쳐 줄게.
lesson-stake = 한 판에 한 시간, 오늘은 { $hours }시간 있어. 셋이 같으면 크게 따고 꽝이면 판돈의 몇 배를 물어내니까, 배울 땐 적게 걸어. Enter 누르고 가만있어 봐. 확정하기 전엔 끝난 게 아니야.
lesson-nudge =
    .a = 지금이야, 영감 기침할 때. ←→로 고르고 ↑↓로 한 칸씩 밀어서 { JOSA($faces, "을/를") } 만들어. 그럼 { $net }이야. 다 됐으면 Enter로 확정해.
    .b = 영감이 딴 데 본다. ←→로 고르고 ↑↓로 밀어서 { JOSA($faces, "을/를") } 만들어. 들킬 일 없이 { $net }이야. 확정은 Enter.
lesson-fold =
    .a = ↑↓로 숫자를 한 칸씩 밀 수 있어. 그런데 이건 { $faces }까지 { $count }번을 밀어야 해서 들킬 확률이 { $risk }야. 참을 줄 아는 게 기술의 반이지. 밀지 말고 Enter로 넘겨.
    .b = ↑↓로 미는 건 몇 번만 안전해. 제일 가까운 { $faces }도 { $count }번은 밀어야 하니 들킬 확률이 { $risk }야. 배울 땐 무리하지 마. Enter로 넘기고, 세 숫자가 붙어 나올 때를 노려.
lesson-lost = 이건 어떻게 밀어도 못 따. 지는 판을 밀면 의심만 쌓이지. 그냥 Enter로 넘겨.
lesson-soften = 안전하게는 못 따겠네. 그래도 오늘 마지막 판이고 의심은 자고 나면 줄어드니까, 손해라도 줄여. ←→와 ↑↓로 { JOSA($faces, "을/를") } 만들면 { $net }으로 끝나. 그리고 Enter.
lesson-won =
    .a = 그냥 둬도 이겼어. 안전하게 더 올릴 수도 없으니 손 더럽힐 것 없지. Enter로 확정해.
    .b = 알아서 잘 나왔네. 건드리지 말고 Enter.
lesson-again =
    .a = 아직 안전하게 밀 기회가 남았어. Enter로 한 판 더 해.
    .b = 밀 기회는 아껴 뒀잖아. 한 판 더 가자. Enter.
    .c = 한 번 더. Enter 눌러.
lesson-move = 여긴 이만하면 됐어. Esc로 나가서 { $number }번 { $table } 쪽으로 가 보자고.
lesson-go =
    .a = { $number }번 { $table } 쪽으로 와. 거기선 아직 안전하게 밀 수 있어.
    .b = 이쪽이야, { $number }번 { $table }.
lesson-slots = 슬롯은 두 개만 같아도 따. 숫자가 클수록 많이 주고. 그러니 웬만하면 밀어서 이겨. Enter로 돌려 봐.
lesson-heat = 위에 ‘의심 { $heat }’ 보이지? 한 번 밀 때마다 1씩 쌓여. { $safe }까지는 절대 안 들키고, 자고 나면 { $cooling }씩 줄어. 그러니 크게 딸 때만 밀어. 이제 Esc로 나와.
lesson-crowd = 여기서 한 번 더 밀면 들킬 확률이 { $risk }야. 들키면 벌금에 출입 금지지. 대신 구경꾼이 붙어서 { $crowd } 더 따니까, 큰 트리플이면 해 볼 만해. 지금은 Esc로 나와.
lesson-enough = 이만하면 됐어. 안 밀고 하면 결국 잃게 돼 있는 데야. Esc로 나와.
lesson-town = 의심은 도박판마다 따로 쌓여. { $table } 쪽은 아직 0이잖아. { $number }번으로 가 봐.
lesson-tomorrow = 친치로도 슬롯도 오늘은 글렀어. 들어가서 자. 내일 다시 해 보자고.
lesson-cards = 카드도 밀 수 있어. ↑↓로 한 칸씩 밀어 봐. 어떻게 될지 확정 전에 다 나와.
lesson-goal = { $day }일차 밤엔 수금원이 { $amount }을 받으러 와. 얼마나 마련했는지는 맨 위에 나와. 밀기만으로는 그 빚 못 갚아. 부적이 있어야지. { $number }번 전당포에 들러 봐.
lesson-shop = 부적은 지니고만 있어도 효험이 있어. 물건은 날마다 바뀌고. 서로 맞는 걸로 모으되 상환금은 남겨 둬. 다 봤으면 Esc.
lesson-night = 가르칠 건 다 가르쳤어. 카드도 밀 수 있고, 그쪽은 판돈도 훨씬 커. 푼돈으로는 상환금 못 맞추니까 손에 익으면 ↑로 판돈을 올려. 할 만큼 했으면 들어가서 자.

wolnam-peek = 다음 장: { $card }
blackjack-worth = 이 손패의 평균 { $net }
