### What the Hustle's screens say.

## The header

hustle-day = { $day }/{ $last }일차
hustle-day-alone = { $day }일차
hustle-dotted = { $first } · { $second }
hustle-cash = 현금 { $cash }
hustle-tips-held = 개평 { $count }
hustle-due = { $nights ->
        [0] 오늘 밤
        [1] 내일 밤
       *[other] { $nights }일 뒤
    } 상환금 { $amount }
hustle-due-on = { $day }일차 수금 { $amount }
hustle-due-brief = 상환금 { $amount }
hustle-promised = { $nights ->
        [0] 오늘 밤까지
       *[other] 내일 밤까지
    } 약속한 { $amount }
hustle-short = { $amount } 부족
hustle-covered = { $tips ->
        [0] 다 모았다
       *[other] 다 모았다, 개평 +{ $tips }
    }
hustle-left = 남음
hustle-seized = 압수

## The street

hustle-title-street = 오늘 밤은 어디로?
hustle-title-showdown = 승부의 밤
hustle-title-last-night = 마지막 밤 { $table }/{ $tables }
hustle-street-note = 의심은 도박판마다 따로 쌓입니다. { JOSA($safe, "을/를") } 넘으면 밀다가 들킬 수 있습니다.
hustle-street-covered = 상환금은 다 모았습니다. { JOSA($charm, "을/를") } 걸고 { $amount }까지 올려 불러 성공하면 귀한 상품을 받습니다.
hustle-street-free = 지금 다 갚고 끝낼 수 있습니다. { JOSA($amount, "을/를") } 더 따면 골목의 빚 장부도 얻습니다.
hustle-record-heading = 최고 기록
hustle-closed = 오늘은 못 간다
hustle-played = 이미 다녀왔다
hustle-about-chinchiro = 주사위 셋으로 트리플이나 스트레이트를 노린다.
hustle-about-slots = 가로 세 줄을 한꺼번에 본다. 밀면 릴이 통째로 돈다.
hustle-about-wolnam = 기둥 두 장 사이에 다음 카드가 들기를 노린다. 좁을수록 배당이 크다.
hustle-about-blackjack = 딜러를 이겨야 점수가 나고, 이기면 손패가 모두 득점한다.
hustle-about-poker = 여덟 장 가운데 다섯 장까지 낸다. 큰 족보는 여기서 나온다.
hustle-twist = 변칙
hustle-twist-coming = { $day }일차 변칙: { $does }
hustle-boss-on = 맞수
hustle-boss-coming = { $day }일차 맞수: { $does }
hustle-boss-tonight = 맞수: { $does }
hustle-stale-brief = 배당 { $pay }
hustle-stale = 어젯밤에도 와서 배당이 { $pay }뿐이다.
hustle-record-here = 이곳 최고 기록은 { $record }.
hustle-job-mark = 의뢰
hustle-job-brief = 의뢰 보수: { $reward }
hustle-job-full = 의뢰({ $reward }): { $goal }
hustle-boss-seat = { $day }일차 { $table }
hustle-boss-goal = 목표 { $target }
hustle-baek-seat = { $day }일차
hustle-baek = 백 사장
hustle-baek-twist = 도박판을 { $tables }곳까지 골라 { $rounds }판씩 친다.
hustle-baek-limit = 직접 딸 돈은 한 곳에서 { $limit }까지만 쳐 준다.
hustle-baek-goal = 직접 딸 돈 { $amount }
hustle-baek-paid = ✓ 직접 딸 돈은 다 땄다
hustle-book-short = 빚 장부까지 { $amount }
hustle-book-won = ✓ 빚 장부
hustle-baek-flavour = 방석까지 챙겨 왔다.
ask-raise = 수금 때까지 { JOSA($amount, "을/를") } 모으겠다고 약속할까요? 지키면 귀한 상품을 고르고, 못 지키면 가장 비싼 부적을 빼앗깁니다. 지금 가장 비싼 부적은 { $charm }입니다.
ask-pay-up = 빚 장부는 두고, 내 빚만 갚고 끝낼까요?
ask-skip = 승부의 밤까지 잠만 잘까요? 자는 동안에는 개평을 못 받고 전당포에도 못 갑니다.

## A table

hustle-round = { $round }/{ $rounds }판
hustle-heat = 의심
hustle-take = 딴 돈 { $take }
hustle-take-so-far = 지금까지 딴 돈
hustle-take-of = 딴 돈 { $take } · 목표 { $target }
hustle-take-under-brief = 딴 돈 { $take }/{ $record }
hustle-take-under = 딴 돈 { $take } · 기록 { $record }
hustle-take-record = 딴 돈 { $take } · 신기록
hustle-tonight = 오늘 밤
hustle-shapes = 족보
hustle-shapes-heading = 칩 × 배수
hustle-shapes-with-odds = 칩 × 배수 · 나올 확률
hustle-rethrow = 다시
hustle-dealer-has = 딜러 { $total }
hustle-nothing = 꽝
hustle-between = 사이: { $shape }
hustle-lines = { $count }줄
hustle-crowd = 구경꾼 +{ $percent }%
hustle-crowd-brief = +{ $percent }%
hustle-crowd-roars = 구경꾼이 { $percent }%를 얹는다
hustle-pick-cards = 카드를 다섯 장까지 고르세요.
hustle-pick-posts = 기둥 두 장을 고르세요.
hustle-posts-odds = 사이에 들 확률 { $between }(×{ $times }) · 기둥과 같을 확률 { $post }
hustle-posts-odds-brief = 사이 { $between }(×{ $times }) · 기둥 { $post }
hustle-falls-between = 사이에 들 확률
hustle-between-times = 들면 배수 ×{ $times }
hustle-on-a-post = 기둥과 같은 숫자가 나올 확률 { $post }
hustle-will-watch = (●) 딜러가 { $place ->
        [0] 낮은 기둥을
        [1] 다음 카드를
       *[other] 높은 기둥을
    } 감시합니다
hustle-next-card = 다음 카드: { $card }
hustle-discards-left = 오늘 밤 { $count }번 더 버릴 수 있습니다
hustle-rethrows-left = 다시 던지기 { $count }번: { $pick } 하나씩, { $all } 전부
hustle-will-rethrow = Enter로 { $count }개를 다시 던집니다
hustle-hit-busts = 한 장 더 받으면 21을 넘을 확률 { $chance }
hustle-hit-watched = 다음 카드는 감시(●), 21을 넘을 확률 { $chance }
hustle-scores-nothing = 이대로는 점수가 없습니다.
hustle-wins-chance = 여기서 멈추면 이길 확률 { $chance }
hustle-honest = 밀지 않으면 들킬 일도 없습니다.
hustle-safe = 들킬 걱정은 없습니다.
hustle-safe-nudged = 들킬 걱정 없음 · 밀기 전 { $before }
hustle-risk-away = 안 들킬 확률 { $away }: 개평 +{ $earned } · 밀기 전 { $before }
hustle-risk-away-brief = 안 들킬 확률 { $away }: 개평 +{ $earned }
hustle-risk-wins = 안 들키고 이길 확률 { $away }: 개평 +{ $earned } · 질 확률 { $loses }
hustle-risk-idle = 밀기 전({ $before })보다 안 올라 구경꾼도 개평도 없다
hustle-risk-idle-brief = 점수가 안 올라 개평도 없다
hustle-risk-caught = 들킬 확률 { $caught }: { $lost }{ $tips ->
        [0] {""}
       *[other] , 개평 { $tips }개
    }, 남은 판을 잃는다
hustle-risk-night = 들킬 확률 { $caught }: 오늘 밤은 끝
hustle-risk-caught-brief = 들킬 확률 { $caught }: { $lost } 잃음
hustle-risk-fatal = 들킬 확률 { $caught }: 상환금을 못 내 게임이 끝난다
hustle-risk-fatal-brief = 들킬 확률 { $caught }: 게임 끝
hustle-risk-both = 들킬 확률 { $caught }: { $lost } 잃음 · 통하면 개평 +{ $earned }
hustle-risk-both-night = 들킬 확률 { $caught } · 통하면 개평 +{ $earned }
hustle-job-counts = ✓ 이 판은 의뢰 조건에 맞습니다.
hustle-job-spoils = ✗ 이대로 확정하면 의뢰는 실패입니다.
hustle-lost-take = 딴 돈 { $amount }을 잃었다
hustle-thrown-out = 오늘 밤은 여기까지다.
hustle-got-away = 안 들켰다! { JOSA($tips, "을/를") } 벌었다
hustle-added = { JOSA($amount, "을/를") } 땄다
hustle-no-score = 이번 판은 점수가 없다.
hustle-dealer-holds = 딜러를 이기지 못했다.
hustle-collect = Enter로 { $take } 챙기기
hustle-rounds-left = 오늘 밤 { $count }판 남았다
hustle-boss-beaten = 맞수를 꺾었다!
hustle-boss-missed = 목표에 못 미쳤다
hustle-to-beat = 목표까지 { $amount }
hustle-target-reached = 목표 달성
hustle-target-in-reach = 이 판이면 목표 달성
hustle-record-stands = 기록을 깨면 { $reward }
hustle-record-in-reach = 이 판이면 신기록
hustle-record-broken = ✓ 신기록: { $reward }
hustle-job-progress = 의뢰 { $count }/{ $times }: { $reward }
hustle-job-done = 의뢰 완료: { $reward }
hustle-job-failed = 의뢰는 물 건너갔다.
hustle-trick-used = ✓ { $name }
hustle-tricks-held = 꼼수: { $names }
hustle-nightly = { $name }(특기)
hustle-double-terms = 더블은 배수 ×{ $times }, 못 이기면 { JOSA($cost, "을/를") } 잃는다
hustle-heat-at = 의심 { $heat }
hustle-risks-heading = 구경꾼 · 들킬 확률
hustle-all-safe = 오늘 밤은 안 들킨다.
hustle-point = 1점에 { $worth }원
ask-walk-away = { $count }판을 남기고 일어날까요? 밀지만 않으면 더 쳐도 들키지 않습니다.

## The pawnshop

hustle-prize-boss-beaten = 맞수를 꺾은 상품: 하나 고르세요
hustle-prize-boss-missed = 아차상: 하나 고르세요
hustle-prize-raise = 약속을 지킨 상품: 하나 고르세요
hustle-prize-job = 의뢰 보수: 하나 고르세요
hustle-prize-lottery = 복권 당첨: 하나 고르세요
hustle-prize-gift = 선물: 하나 고르세요
hustle-pick-one = 상품
hustle-sold = 팔림
hustle-pass = 받지 않기
hustle-reroll = 새 물건({ $price })
hustle-about-reroll = 진열대를 새로 채웁니다. 오늘 밤 또 하면 개평이 하나씩 더 듭니다.
hustle-ticket = 복권({ $price }){ $held ->
        [0] {""}
       *[other] , { $held }장 있음
    }
hustle-next-day = 잠자기
hustle-slots-full = 부적 칸이 찼습니다. { $key } 키를 눌러 하나 파세요.
hustle-pockets-full = 주머니가 찼습니다. { $key } 키를 눌러 꼼수를 하나 버리세요.
hustle-doctor-which = 어느 숫자를 조작할까요?
hustle-doctor-replaces = 원래 있던 표시({ $mark })는 지워집니다.
hustle-doctor-marked = 이미 있는 표시: ◆ { $mark }
hustle-doctor-to = { JOSA($number, "을/를") } 어느 숫자로 바꿀까요?
hustle-odds-of-dice = 한 번 던져 나올 확률
hustle-odds-of-reels = 한 줄에 나올 확률
hustle-odds-of-deck = 카드 세 장에 나올 확률
ask-pass = 아무것도 받지 않을까요?
ask-sell = { JOSA($name, "을/를") } 팔고 { JOSA($tips, "을/를") } 받을까요?
ask-drop = { JOSA($name, "을/를") } 버릴까요?

## Mornings

hustle-your-ticket = 내 복권
hustle-no-prize = 낙첨
hustle-draw-within-reach = 파란 번호는 밀어서 맞힐 수 있습니다.
hustle-nudges-left = { $count }번 더 밀 수 있습니다
hustle-draw-untouched = 먼저 공을 밀 수 있습니다. Enter를 한 번 더 누르면 이대로 끝납니다.
hustle-squares = { $count ->
        [1] 한 칸
        [2] 두 칸
        [3] 세 칸
       *[other] { $count }칸
    }
hustle-puzzle-goal = 내 말은 파란 ●. { $count }수 안에 이기면 { $tips }.
hustle-puzzle-rules = { $laps }바퀴를 먼저 돌면 이깁니다. 잡힌 말은 그 바퀴의 출발점으로 돌아갑니다.

## Pages

tab-build = 밑천
hustle-first-run = 첫 게임: 하면서 배우기
hustle-about-first-run = 친치로 한 곳에서 시작해 규칙을 하나씩 배웁니다.
hustle-tricks-title = 꼼수 쓰기
hustle-on-the-cursor = 커서가 놓인 패에 쓴다. 밀어 둔 패는 제자리로 돌아간다.
hustle-belongings-title = 부적은 위에서부터 발동합니다
hustle-sells-for = 팔면 { $tips }
hustle-kit = 내 패
hustle-marks-heading = 표시 ◆
hustle-this-month = 이번 달
hustle-tier-plain = 따로 붙는 규칙은 없다.

## Hints

hint-charms = 부적
hint-push = 밀기
hint-raise = 올려 부르기
hint-to-showdown = 승부의 밤으로
hint-pay-up = 갚고 끝내기
hint-collect = 챙기기
hint-next-round = 다음 판
hint-walk-away = 일어나기
hint-to-rethrow = 고르기
hint-rethrow = 다시 던지기
hint-tricks = 꼼수
hint-best-hand = 자동 선택
hint-risk-it = 강행
hint-score = 확정
hint-take-loss = 접기
hint-pass = 안 받기
hint-next-day = 잠자기
hint-number = 숫자
hint-set = 주사위·릴·덱
hint-back = 뒤로
hint-firing-order = 순서 바꾸기
hint-sell = 팔기
hint-drop = 버리기

## A first run's lessons

hustle-teach-nudge = 5가 둘이니 페어야. →로 4에 가서 ↑로 한 칸 밀면 5가 돼. 돈이 얼마나 뛰는지 보고 Enter로 확정해.
hustle-teach-take = 칩 곱하기 배수가 점수고, 점수대로 돈이 나와. 셋째 밤까지 { JOSA($amount, "을/를") } 모아야 해. 맨 위 막대를 채우는 거야.
hustle-teach-shapes = 셋이 같은 트리플, 이어진 스트레이트, 페어 순으로 높아. 한 번 밀면 의심이 1 오르는데 오늘은 { $most }까지니까 아껴 써.
hustle-teach-heat = 오늘은 딜러가 깨어 있어. 의심 { $safe }까지는 안전해. 넘겨서 밀면 들킬 수 있지만, 점수가 오르면 구경꾼이 돈을 얹어 주지.
hustle-teach-risk = 들키면 오늘 딴 돈을 다 잃고 쫓겨나. 많이 땄을수록 몸을 사려. 안 민 판은 절대 안 들키니까.
hustle-teach-tips = 위험한 밀기가 통하면 개평이 나와. 일어날 때까지 안 들켜야 네 거고. 개평으로 부적을 사고, 부적 덕에 빚을 갚는 거야.
hustle-teach-shop = 여긴 현금 말고 개평만 받아. 부적을 하나 사 둬. 조건만 맞으면 판마다 점수를 올려 줘. 골라서 Enter, 다 샀으면 { $key }.
hustle-teach-order = 부적은 왼쪽부터 발동해. 곱하는 건 맨 뒤로. { $key } 키를 누르면 옮기거나 팔 수 있어.
hustle-teach-boss = 사흘째 밤엔 맞수가 변칙을 걸어. 목표만큼 따면 귀한 상품을 받지. 끝나면 수금인데, 남는 돈도 거의 다 뜯겨.
hustle-teach-tables = 이제 의심은 도박판마다 따로 쌓이고, 안 간 밤에만 줄어. 이틀 내리 같은 데 가면 배당도 { $stale }%뿐이야. 옮겨 다녀.
hustle-teach-watched = (●) 보이지? 딜러가 감시하는 패야. 그걸 밀면 의심이 1이 아니라 { $heat }씩 올라.
hustle-teach-rethrow = 다시 던질 수도 있어. { $key } 키로 주사위를 고르고 Enter. 의심은 안 오르지만, 다시 던진 주사위는 못 밀어.
hustle-teach-slots = 페어 이상인 가로줄의 칩과 배수를 다 더해서 점수를 내. 밀면 릴이 통째로 도니까 세 줄이 한꺼번에 바뀌어.
hustle-teach-wolnam = 기둥 두 장을 골라. 다음 카드가 사이에 들면 스트레이트고 좁을수록 커. 기둥과 같으면 페어, 벗어나면 꽝이니 밀어 넣어.
hustle-teach-blackjack = 딜러를 이겨야 점수가 나. { $hit } 키로 한 장 더 받고, 방금 받은 카드만 밀 수 있어. 21을 넘었어도 밀어 내리면 살아.
hustle-teach-poker = Enter를 누르면 제일 좋은 족보를 골라 줘. 숫자로 직접 골라도 되고, { $discard } 키는 버리기야. 여기선 세 장만 이어져도 스트레이트야.
hustle-teach-lessons = 수련은 부적 칸을 안 차지해. 족보 하나의 칩과 배수를 모든 도박판에서 한 달 내내 올려 줘.
hustle-teach-records = 도박판마다 네 최고 기록이 남아. 맞수 없는 밤에 그걸 깨면 개평이 나와. 대신 거기 앉는 맞수의 목표도 올라가.
hustle-teach-jobs = 이제 골목이 다 열렸어. 의뢰가 걸린 데도 있는데, 해내고 안 들키고 나오면 보수를 줘.
hustle-teach-tricks = 꼼수는 { $key } 키로 써. 의심은 안 붙고, 한 번 쓰면 끝이야.
hustle-teach-cheat = 이제 네 특기도 쓸 수 있어. 공짜고, 하룻밤에 한 번. { $key } 키를 눌러 봐.
hustle-teach-doctoring = 이제 주사위며 릴이며 카드도 조작해 주고, 연줄이랑 복권도 팔아. 전부 칸은 안 차지해.
hustle-teach-raise = 벌써 다 모았네. 남는 돈은 거의 이자로 뜯겨. 자신 있으면 { $key } 키로 올려 불러. 해내면 귀한 상품, 못 하면 제일 비싼 부적을 뺏겨.
