### What the Hustle's screens say.

## The header

hustle-day = { $day }/{ $last }일째
hustle-dotted = { $first } · { $second }
hustle-cash = 현금 { $cash }
hustle-tips-held = 개평 { $count }
hustle-due = { $nights ->
        [0] 오늘 밤
        [1] 내일 밤
       *[other] { $nights }일 뒤
    } 수금 { $amount }
hustle-promised = { $nights ->
        [0] 오늘 밤 약속한 돈
       *[other] 내일 약속한 돈
    } { $amount }
hustle-short = { $amount } 부족
hustle-covered = { $tips ->
        [0] 마련됨
       *[other] 마련됨, 개평 +{ $tips }
    }
hustle-left = 남음
hustle-seized = 압수

## The street

hustle-title-street = 오늘 밤은 어디로?
hustle-title-showdown = 승부의 밤
hustle-title-last-night = 마지막 밤 { $table }/{ $tables }
hustle-street-note = 네모는 도박판마다 쌓인 의심입니다. 선을 넘으면 밀기가 위험해집니다.
hustle-street-covered = 상환금은 마련됐습니다. r: { JOSA($charm, "을/를") } 걸고 { $amount }에 도전하면 귀한 상품
hustle-street-free = s: 다 갚고 끝내기. { JOSA($amount, "을/를") } 더 따면 골목의 빚 장부도 얻습니다.
hustle-closed = 닫힘
hustle-about-chinchiro = 주사위 셋, 그리고 다시 던지기.
hustle-about-slots = 한 번에 세 줄. 밀면 릴이 통째로 돕니다.
hustle-about-wolnam = 기둥 둘을 고르면 다음 카드가 나옵니다. 사이가 좁을수록 큽니다.
hustle-about-blackjack = 이겨야 점수가 나고, 이기면 모든 카드가 점수를 냅니다.
hustle-about-poker = 카드 여덟 장으로 가장 큰 족보를 노립니다.
hustle-twist = 변칙
hustle-twist-on = 변칙 { $day }일
hustle-twist-coming = { $day }일째: { $does }
hustle-boss-on = { $day }일째 맞수
hustle-boss-coming = { $day }일째 { $name }: { $does }
hustle-stale-brief = { $pay } 지급
hustle-stale = 어젯밤에 왔던 곳: { $pay }만 지급.
hustle-record-brief = 최고 { $record }
hustle-record-here = 이곳 최고 기록은 { $record }입니다.
hustle-job-brief = 의뢰 보수: { $reward }
hustle-job-full = 의뢰, { $reward }: { $goal }
hustle-boss-goal = { $day }일째 { $table }. 목표 { $target }
hustle-baek = 백 사장
hustle-baek-heading = 백 사장 · { $day }일째
hustle-baek-twist = 도박판 { $tables }곳까지, { $rounds }판씩. 한 곳당 { $limit }까지 인정.
hustle-baek-goal = { $amount }은 그에게서 따야 합니다.
hustle-baek-paid = 그에게서 딸 몫은 다 땄습니다.
hustle-book-short = 빚 장부까지 { $amount }
hustle-book-won = ✓ 빚 장부
hustle-baek-flavour = 방석까지 챙겨 왔다.
ask-raise = 수금 때까지 { JOSA($amount, "을/를") } 모으겠다고 약속할까요? 지키면 귀한 상품을 고르고, 못 지키면 가장 비싼 부적을 빼앗깁니다. 지금은 { $charm }입니다.
ask-pay-up = 빚 장부는 두고, 내 빚만 갚고 끝낼까요?
ask-skip = 승부의 밤까지 잘까요? 그 사이에는 개평도 전당포도 없습니다.

## A table

hustle-round = { $round }/{ $rounds }판
hustle-heat = 의심
hustle-take = 딴 돈 { $take }
hustle-take-of = 딴 돈 { $take } / { $target }
hustle-take-under = 딴 돈 { $take } · 기록 { $record }
hustle-take-record = 딴 돈 { $take } · 신기록
hustle-tonight = 오늘 밤
hustle-shapes = 칩 × 배수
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
hustle-posts-odds = 사이에 들 확률 { $between }, ×{ $times } · 기둥과 같을 확률 { $post }
hustle-posts-odds-brief = 사이 { $between }, ×{ $times } · 기둥 { $post }
hustle-will-watch = (●) 딜러는 { $place ->
        [0] 낮은 기둥을
        [1] 뒤집을 카드를
       *[other] 높은 기둥을
    } 봅니다
hustle-next-card = 다음 카드: { $card }
hustle-discards-left = 오늘 밤 남은 버리기 { $count }번
hustle-rethrows-left = 다시 던지기 { $count }번: Space 하나, a 전부
hustle-will-rethrow = Enter로 { $count }개를 다시 던집니다
hustle-hit-busts = 한 장 더 받으면 { $chance } 확률로 버스트
hustle-hit-watched = 다음 카드는 감시(●), 버스트 { $chance }
hustle-scores-nothing = 이대로는 점수가 없습니다.
hustle-wins-chance = 여기서 멈추면 이길 확률 { $chance }
hustle-honest = 밀지 않으면 들킬 일도 없습니다.
hustle-safe = 안전합니다.
hustle-safe-nudged = 안전합니다. 밀기 전: { $before }
hustle-risk-away = { $away } 무사, 개평 +{ $earned } · 밀기 전 { $before }
hustle-risk-away-brief = { $away } 무사, 개평 +{ $earned }
hustle-risk-wins = { $away } 무사히 승리, 개평 +{ $earned } · { $loses } 패배
hustle-risk-idle = { $before }보다 나을 게 없어 구경꾼도 개평도 없음
hustle-risk-idle-brief = 나아진 게 없어 개평도 없음
hustle-risk-caught = { $caught } 들킴: { $lost }{ $tips ->
        [0] {""}
       *[other] , 개평 { $tips }개
    }, 남은 판을 잃음
hustle-risk-caught-brief = { $caught } 들킴: { $lost } 잃음
hustle-risk-fatal = { $caught } 들킴: 상환금을 못 내고 끝납니다
hustle-risk-fatal-brief = { $caught } 들킴: 그대로 끝
hustle-risk-both = { $away } 개평 +{ $earned } · { $caught } 들킴, { $lost } 잃음
hustle-job-counts = ✓ 의뢰에 맞는 판입니다.
hustle-job-spoils = ✗ 이러면 의뢰는 실패입니다.
hustle-lost-take = 딴 돈 { $amount }을 잃었다
hustle-thrown-out = 오늘 밤은 여기까지다.
hustle-got-away = 안 들켰다! { $tips }
hustle-added = 딴 돈에 { $amount } 추가
hustle-no-score = 이번 판은 점수가 없다.
hustle-dealer-holds = 딜러를 이기지 못했다.
hustle-collect = Enter로 { $take } 챙기기
hustle-rounds-left = 오늘 밤 남은 판 { $count }
hustle-boss-beaten = 맞수를 꺾었다!
hustle-boss-missed = 목표에 못 미쳤다
hustle-to-beat = 목표까지 { $amount }
hustle-target-reached = 목표 달성
hustle-target-in-reach = 이 판이면 목표 달성
hustle-record-stands = 신기록 내면 { $reward }
hustle-record-in-reach = 이 판이면 신기록
hustle-record-broken = ✓ 신기록: { $reward }
hustle-job-progress = 의뢰 { $count }/{ $times }: { $reward }
hustle-job-done = 의뢰 완료: { $reward }
hustle-job-failed = 의뢰는 물 건너갔다.
hustle-trick-used = ✓ { $name }
hustle-tricks-held = t: { $names }
hustle-nightly = { $name }(특기, 밤마다)
hustle-double-terms = 더블: ×{ $times }, 지면 { $cost } 잃음
hustle-heat-at = 의심 { $heat }
hustle-risks-heading = 의심·구경꾼·위험
hustle-all-safe = 오늘 밤은 보는 사람이 없다.
hustle-point = 1점에 { $worth }원
ask-walk-away = { $count }판을 남기고 일어날까요? 밀지 않은 판은 들키지 않습니다.

## The pawnshop

hustle-prize-boss-beaten = 맞수를 꺾은 상: 하나 고르기
hustle-prize-boss-missed = 위로의 선물: 하나 고르기
hustle-prize-raise = 약속을 지킨 상: 하나 고르기
hustle-prize-job = 의뢰의 보수: 하나 고르기
hustle-prize-lottery = 복권 당첨: 하나 고르기
hustle-prize-gift = 선물: 하나 고르기
hustle-pick-one = 상 고르기
hustle-sold = 팔림
hustle-pass = 받지 않기
hustle-reroll = 새 물건, { $price }
hustle-about-reroll = 진열대를 새로 채웁니다. 할 때마다 개평이 하나씩 더 듭니다.
hustle-ticket = 복권, { $price } ({ $held }장)
hustle-next-day = 다음 날
hustle-slots-full = 부적 칸이 찼습니다. c를 눌러 하나 파세요.
hustle-pockets-full = 주머니가 찼습니다. c를 눌러 꼼수를 하나 버리세요.
hustle-doctor-which = 어느 숫자를 손볼까요?
hustle-doctor-replaces = 원래 있던 표시({ $mark })는 지워집니다.
hustle-doctor-marked = 어느 숫자를 손볼까요? 여기엔 ◆ { $mark }
hustle-doctor-to = 무엇으로 바꿀까요?
hustle-odds-of-dice = 주사위 셋에서
hustle-odds-of-reels = 한 줄에서
hustle-odds-of-deck = 카드 세 장에서
ask-pass = 아무것도 받지 않을까요?
ask-sell = { JOSA($name, "을/를") } 팔고 { JOSA($tips, "을/를") } 받을까요?
ask-drop = { JOSA($name, "을/를") } 버릴까요?

## Mornings

hustle-your-ticket = 내 복권
hustle-nudges-left = 남은 밀기 { $count }번
hustle-draw-untouched = 먼저 공을 밀 수 있습니다. Enter를 한 번 더 누르면 이대로 끝납니다.
hustle-squares = { $count }칸
hustle-puzzle-goal = 내 말은 파란 ●. { $count }수 안에 이기면 { $tips }.
hustle-puzzle-rules = { $laps }바퀴를 먼저 돌면 이깁니다. 잡힌 말은 그 바퀴의 출발점으로 돌아갑니다.

## Pages

tab-build = 밑천
hustle-first-run = 첫 판: 하면서 배우기
hustle-about-first-run = 주사위 하나로 시작해서 한 가지씩 늘려 갑니다.
hustle-tricks-title = 꼼수 쓰기
hustle-on-the-cursor = 커서가 놓인 패에 씁니다. 그 패의 밀기는 풀립니다.
hustle-belongings-title = 부적은 이 순서로 발동
hustle-sells-for = 팔면 { $tips }
hustle-kit = 내 패
hustle-marks-heading = 표시 ◆
hustle-this-month = 이번 달
hustle-tier-plain = 따로 붙는 규칙은 없습니다.

## Hints

hint-charms = 부적
hint-push = 밀기
hint-raise = 올리기
hint-to-showdown = 건너뛰기
hint-pay-up = 갚고 끝내기
hint-collect = 챙기기
hint-next-round = 다음 판
hint-walk-away = 일어나기
hint-to-rethrow = 고르기
hint-rethrow = 다시 던지기
hint-tricks = 꼼수
hint-best-hand = 자동 선택
hint-risk-it = 승부
hint-score = 내기
hint-pass = 안 받기
hint-next-day = 다음 날
hint-number = 숫자
hint-set = 주사위·릴·덱
hint-back = 뒤로
hint-sell = 팔기
hint-drop = 버리기

## A first run's lessons

hustle-teach-nudge = 5가 둘이니 페어야. →로 4에 가서 ↑로 밀어 올려 봐. 돈이 어떻게 되나 보고, Enter.
hustle-teach-take = 칩 곱하기 배수가 점수고, 점수대로 돈이 나와. 셋째 밤까지 { $amount }. 맨 위 막대가 그거야.
hustle-teach-shapes = 셋이 같으면 제일이고, 다음이 연속, 다음이 페어야. 밀 때마다 의심이 붙는데 오늘은 { $most }까지니까 아껴 써.
hustle-teach-heat = 오늘은 딜러가 깨어 있어. 의심 { $safe }까지는 안전해. 그 위로는 들킬 수 있지만, 구경꾼이 돈을 얹어 주지.
hustle-teach-risk = 들키면 판에 쌓인 딴 돈을 다 잃어. 많이 땄을수록 그만한 값어치가 있을 때만 걸어.
hustle-teach-tips = 위험을 넘기면 개평이 나와. 끝까지 안 들켜야 네 거고. 개평으로 부적을 사고, 부적이 빚을 갚는 거야.
hustle-teach-shop = 여긴 현금 말고 개평만 받아. 부적을 하나 사. 점수에 계속 보태 줘. 골라서 Enter, 끝나면 n.
hustle-teach-order = 부적은 왼쪽부터 발동해. 곱하는 건 맨 뒤로. c를 누르면 옮기거나 팔 수 있어.
hustle-teach-boss = 사흘마다 맞수가 변칙을 들고 앉아. 목표만큼 따면 희귀한 상. 그다음은 수금인데, 남는 돈도 거의 다 가져가.
hustle-teach-tables = 이제 의심은 도박판에 남고, 네가 없을 때만 식어. 이틀 연속 같은 데 가면 { $stale }%만 주고. 옮겨 다녀.
hustle-teach-watched = (●) 보이지? 딜러가 그걸 보고 있어. 그걸 밀면 의심이 더 붙어.
hustle-teach-rethrow = 다시 던질 수도 있어. 주사위마다 Space, 그리고 Enter. 의심은 안 붙지만 다시 던진 건 못 밀어.
hustle-teach-slots = 가로 세 줄이 다 따로 점수야. 밀면 릴이 통째로 도니까 한 번에 두 줄도 만들지.
hustle-teach-wolnam = 두 장을 기둥으로 골라. 다음 카드가 사이에 들면 이기고, 좁을수록 커. 살짝 빗나가면 밀어 넣으면 돼.
hustle-teach-blackjack = 딜러를 이겨야 점수가 나. h로 한 장 더 받고, 방금 받은 카드는 밀 수 있어. 버스트도 되돌리지.
hustle-teach-poker = Enter는 제일 좋은 패를 골라 줘. 숫자로 직접 골라도 되고, d는 버리기야. 여기선 세 장만 이어져도 연속이야.
hustle-teach-lessons = 수련은 칸을 안 차지해. 족보 하나를 어느 판에서든 계속 올려 줘.
hustle-teach-records = 도박판마다 네 최고 기록을 기억해. 평소 밤에 그걸 깨면 개평이 더 나와. 맞수들 귀에도 들어가지만.
hustle-teach-jobs = 이제 골목이 다 열렸어. 의뢰가 걸린 데도 있는데, 해내고 안 들키고 나오면 보수를 줘.
hustle-teach-tricks = t를 누르면 꼼수를 써. 의심은 안 붙고, 한 번 쓰면 끝이야.
hustle-teach-cheat = 이제 네 특기도 쓸 수 있어. 공짜고, 하룻밤에 한 번. t를 눌러 봐.
hustle-teach-doctoring = 이제 주사위며 릴이며 카드도 조작해 주고, 연줄이랑 복권도 팔아. 전부 칸은 안 차지해.
hustle-teach-raise = 벌써 마련했네. 남는 돈은 어차피 이자로 가져가. 자신 있으면 r로 부적을 걸고 더 벌겠다고 해. 귀한 상품이 걸려.
