### 캠페인 화면과 첫날의 가르침.

hint-nudge = 손기술
hint-which = 고르기
hint-settle = 확정
hint-reroll = 새 물건
hint-weigh = 선택지
hint-no-lessons = 설명 끄기

backgrounds-title = 전에는 뭘 했나요?
tiers-title = 얼마나 험한 달인가요?
tiers-locked = { $tier }단계를 이기면 열립니다.
tiers-won = 승리
pause-resign = 기권

status-hours = 시간
status-hours-short = { $hours }시간
status-due = { $nights ->
        [0] 오늘 밤 수금 { $amount }
       *[other] { $day }일째 수금 { $amount }
    }
status-due-short = { $day }일 수금 { $amount }
status-pace = { $percent }%, 하루 { $amount }씩
status-pace-last = 마련됨. 완납엔 하루 { $amount }
status-in-hand = { $percent }% 마련

panel-charms = 부적 { $held }/{ $slots }
panel-in-force = 이번 주 규칙
panel-heat = 열기
tab-charms = 부적
tab-in-force = 규칙
records-tab-charms = 부적 도감
charms-none = 아직 없음. 전당포에서 팝니다.
terms-spell = { $name } ({ $days }일)
seat-barred = { $day }일부터
seat-banned = 출입 금지
seat-no-hours = 오늘은 시간이 모자랍니다.
seat-barred-until = { $day }일째 아침까지 출입 금지.
seat-streak = 연승 ×{ $times }
terms-reputation = 지금까지 인심 { $goodwill }, 백 사장 연줄 { $ties }. 결말을 가릅니다.
town-slots-full = 칸 가득
seat-matches = 오늘 { $left }판
calendar-mark = { $day }일째: 빚을 { $mark }까지
calendar-limit = 친치로 최고 판돈
calendar-target = 포커 목표 점수
calendar-rule = { $name }: { $does }

town-hours = { $hours }시간 필요
town-done = 오늘은 끝
town-affordable = 살 것 { $count }
table-staked = { $table } · 판돈 { $stake }

nudge-title = 손을 대면
nudge-heat = 열기
nudge-none = 그대로
nudge-safe = 안전
nudge-free = { $words } · 공짜 { $count }번
nudge-risk = 위험 { $risk }
nudge-risk-of = { $risk } 확률로 { $loss }
nudge-before = 그대로
nudge-after = 손대면
nudge-unnoticed = 안 들키면
nudge-caught = 들키면
nudge-was-caught = 적발
nudge-pardon = 들켜도({ $risk }) 부적이 막아 줍니다.
nudge-barred = 들키면 { $days }일 출입 금지.
nudge-crowd = 구경꾼 덕에 +{ $bonus }.
caught-looking = 시선이 쏠린다. 위험 { $risk }
caught = 동작 그만!
caught-pardoned = 들켰지만 넘어갔다

shop-title = 전당포 · 부적 칸 { $held }/{ $slots }
shop-sold = 팔림
shop-gift = 공짜
shop-yours = 내 것
shop-reroll = 새 물건
shop-reroll-about = 다른 물건을 꺼내 옵니다. 할수록 비싸집니다. 아침에는 공짜로 바뀝니다.
shop-keep = 그대로 둔다
shop-sell = 판다
shop-earlier = 앞 칸으로
shop-later = 뒤 칸으로

incident-choices = 선택의 결과
incident-choice = { $label }: { $outcome }
incident-weigh = ↑↓로 결과를 미리 봅니다.

ask-collection = 오늘 밤 수금인데 { $short }이 모자랍니다. 게임이 끝납니다. 그래도 잘까요?
ask-pawned = 오늘 밤 { $short }이 모자라 부적을 잃을 수 있습니다. 그래도 잘까요?
ask-resign = 기권하면 판돈을 잃습니다. 기권하시겠습니까?
help-ending-campaign = 캠페인에서는 친치로, 슬롯, 월남뽕, 복권의 결과와 거기서 들켰는지만 운으로 칩니다. 나머지는 실력으로 칩니다. 부적으로 엿본 카드는 기댓값에 넣지 않습니다.

speaker-regular = 단골 아저씨
lesson-welcome = 어이, 처음이지? 여기서 정직하게 따는 놈은 없어. 1번 주사위 판으로 와 봐. 듣기 싫으면 x.
lesson-stake = 한 판에 한 시간, 오늘은 { $hours }시간 있어. Enter로 던져. 그러고 가만있어 봐. 확정하기 전엔 아무것도 아니야.
lesson-nudge = 지금이야, 영감 기침할 때. ←→로 고르고 ↑↓로 돌려서 { JOSA($faces, "을/를") } 만들어. 그럼 { $net }. 다 됐으면 Enter.
lesson-fold = 이건 안전하게는 못 뒤집겠네. 그래도 ←→, ↑↓로 굴려 봐. 보는 건 공짜고 Esc면 제자리야. Enter는 보이는 그대로 확정이고.
lesson-won = 그냥 둬도 딴 판이야. 손 더럽힐 것 없어. Enter는 보이는 그대로 확정이니까, 건드렸으면 Esc로 물려.
lesson-cards = 카드도 돼. ↑↓로 숫자를 하나씩 옮기면 어떻게 되는지 미리 보여.
lesson-heat = 손댈 때마다 이 판에 열기가 한 칸씩 쌓여. { $safe }칸까진 괜찮고, 하룻밤에 { $cooling }칸 식어. 큰 판에만 써.
lesson-crowd = 열기가 한 칸 더 오르면 들킬 확률이 { $risk }야. 대신 구경꾼이 붙어 { $crowd } 더 따지. 겁나면 다른 도박판으로 가.
lesson-town = 열기는 판마다 따로야. 골목을 다 돌라고. 9번 전당포도 들러. 부적 없이 그 빚 갚은 놈은 없어.
lesson-shop = 부적은 한 달 내내 규칙을 비틀어 줘. 물건은 날마다 바뀌어. 서로 맞는 걸로 모으고, 수금할 돈은 남겨 둬.
lesson-night = 오늘은 끝이야. 동네에서 n으로 자. { $day }일째 밤엔 수금원이 { $amount }을 받으러 와. 일정은 Tab에 있고.

hint-keep = 확정
wolnam-peek = 다음 장: { $card }
blackjack-worth = 이 패의 기댓값 { $net }
blackjack-mean-before = 그대로, 평균
blackjack-mean-after = 손대면, 평균
