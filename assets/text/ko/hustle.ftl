### 타짜의 용어, 거절 사유, 규칙.

hustle-shape-single = 낱패
hustle-shape-pair = 페어
hustle-shape-two-pair = 투 페어
hustle-shape-run = 스트레이트
hustle-shape-triple = 트리플
hustle-shape-flush = 플러시
hustle-shape-full-house = 풀 하우스
hustle-shape-four-of-a-kind = 포카드
hustle-shape-straight-flush = 스트레이트 플러시

hustle-bonus-pinzoro = 핀조로(1-1-1)
hustle-bonus-shigoro = 시고로(4-5-6)
hustle-bonus-jackpot = 7-7-7
hustle-bonus-gap = 좁은 틈
hustle-bonus-streak = 연승
hustle-bonus-twenty-one = 21
hustle-bonus-long-hand = 추가 카드
hustle-bonus-double = 더블

hustle-ware-charm = 부적
hustle-ware-trick = 꼼수
hustle-ware-lesson = 수련
hustle-ware-doctoring = 조작
hustle-ware-favour = 연줄
hustle-a-charm = 부적 하나
hustle-a-trick = 꼼수 하나
hustle-a-lesson = 수련 하나
hustle-a-doctoring = 조작 하나
hustle-a-favour = 연줄 하나

hustle-set-dice = 주사위
hustle-set-reels = 릴
hustle-set-deck = 덱
hustle-target = { $set }의 { $number }
hustle-target-to = { $set }의 { JOSA($number, "을/를") } { JOSA($to, "으로/로") }

hustle-house = 하우스
hustle-tips = 개평 { $count }개
hustle-both = { JOSA($first, "과/와") } { $second }

## 설명

hustle-charges = 남은 횟수 { $count }번을 다 쓰면 사라진다.
hustle-for-a-round = 이번 판에는 { $does }
hustle-for-a-night = 오늘 밤 내내 { $does }
hustle-for-good = 이달 끝까지 { $does }
hustle-marks = 주사위 면이나 릴 칸, 카드에 표시를 남긴다. { $does }
hustle-does-renumber = 주사위나 릴, 덱의 숫자 하나를 다른 숫자로 바꾼다.
hustle-does-copy = 주사위나 릴, 덱의 숫자 하나를 표시까지 그대로 복제한다.
hustle-does-remove = 주사위나 릴, 덱에서 숫자 하나를 없앤다.
hustle-does-lesson = 모든 도박판에서 { $shape }의 칩이 { $chips }, 배수가 { $mult } 오른다.
hustle-does-lesson-also = { $shapes }도 함께 오른다.
hustle-job = { $goal } 보수로 { JOSA($reward, "을/를") } 받는다.
hustle-job-times = { ENDING($when, "고") } { $count ->
        [1] 득점한다
        [2] 두 판 득점한다
        [3] 세 판 득점한다
       *[other] { $count }판 득점한다
    }.
hustle-job-never = { ENDING($when, "고") } 득점하는 일 없이 끝까지 친다.
hustle-own-cheat = 특기로 밤마다 { $uses ->
        [1] 한 번
       *[other] { $uses }번씩
    } { $does }
hustle-own-cheat-round = 특기로 밤마다 { $uses ->
        [1] 한 판은
       *[other] { $uses }판은
    } { $does }
hustle-own-dice = 주사위 눈은 { JOSA($numbers, "이다/다") }.
hustle-own-strips = 릴마다 { JOSA($numbers, "이/가") } 들어 있다.
hustle-own-deck = 무늬마다 { JOSA($numbers, "이/가") } 들어 있다.
hustle-own-tips = 개평 { $count }개로 시작한다.
hustle-tier-sooner = 첫 상환금은 { $amount }이고 완만하게 오른다.
hustle-tier-pay-more = 배당은 기본의 { $times }배다.
hustle-tier-pay-usual = 배당은 기본 그대로다.
hustle-tier-pay-less = 배당은 기본의 { $percent }%다.
hustle-answer-price = 개평 { $count }개를 낸다.
hustle-answer-liked = 골목 인심을 얻는다.
hustle-answer-disliked = 골목 인심을 잃는다.
hustle-answer-obliged = 백 사장에게 신세를 진다.
hustle-answer-unobliged = 백 사장에게 진 신세가 줄어든다.
hustle-answer-nothing = 아무 일도 없다.

hustle-lesson-single = 낱패 수련
hustle-lesson-single-flavour = 좋은 패는 혼자 다닌다.
hustle-lesson-pair = 페어 수련
hustle-lesson-pair-flavour = 중매쟁이가 손님 없을 때 가르친다.
hustle-lesson-run = 스트레이트 수련
hustle-lesson-run-flavour = 하나, 둘, 셋. 이게 몇 년 걸린다.
hustle-lesson-triple = 트리플 수련
hustle-lesson-triple-flavour = 두 번까지는 운이다.
hustle-doctoring-renumber = 덧칠
hustle-doctoring-renumber-flavour = 마른 다음에 앉을 것.
hustle-doctoring-copy = 복제
hustle-doctoring-copy-flavour = 진짜보다 잘 나온 게 흠이다.
hustle-doctoring-remove = 갈아 내기
hustle-doctoring-remove-flavour = 안 나오는 건 아무도 찾지 않는다.

## 알림

hustle-reacted = { $name }: { $did }
hustle-worn-out = { $name } 다 씀
hustle-did-grow = { $gain } 쌓임
hustle-did-reset = 쌓인 것 사라짐
hustle-did-tips = 개평 { $by }
hustle-did-heat = 의심 { $by }
hustle-did-heat-everywhere = 모든 도박판의 의심 { $by }
hustle-did-spend = 남은 횟수 −1
hustle-did-study = 공짜 수련
hustle-tips-for-night = 하룻밤 +{ $count }
hustle-tips-for-risks = 배짱 +{ $count }
hustle-tips-for-record = 신기록 +{ $count }
hustle-tips-for-job = 의뢰 +{ $count }
hustle-tips-for-interest = 이자 +{ $count }
hustle-tips-for-surplus = 수금원 +{ $count }
hustle-tips-for-lottery = 복권 +{ $count }
hustle-tips-for-puzzle = 봄이 +{ $count }

## 거절

refused-draw-first = 복권 추첨부터 끝내야 합니다.
refused-sit-first = 오늘 밤 앉을 도박판부터 고르세요.
refused-deal-first = 깔린 패가 없습니다. 다음 판을 먼저 받으세요.
refused-posts-first = 기둥 두 장부터 고르세요.
refused-leave-first = 이 도박판에서 일어난 뒤에 할 수 있습니다.
refused-pick-prize-first = 상품부터 고르거나 사양하세요.
refused-sleep-first = 오늘 밤은 끝났습니다. 자고 나서 하세요.
refused-not-at-table = 도박판에 앉아 있지 않습니다.
refused-nothing-to-pick = 고를 상품이 없습니다.
refused-not-open-yet = 아직 열리지 않았습니다. 며칠 뒤에 열립니다.
refused-boss-waits = 오늘은 승부의 밤입니다. 맞수가 { $table }에서 기다립니다.
refused-played-tonight = 오늘 밤 이미 앉았던 도박판입니다.
refused-not-covered = 상환금을 다 마련한 뒤에만 할 수 있습니다.
refused-no-raise = 올려 부르려면 걸 부적이 있어야 합니다. 수금마다 한 번뿐이고, 마지막 수금에는 할 수 없습니다.
refused-no-rounds-left = 오늘 밤 칠 판은 다 쳤습니다. 일어나세요.
refused-no-redraws = 다시 던지기나 버리기가 남지 않았습니다.
refused-pick-between = 패를 { $least }~{ $most }개 고르세요.
refused-pick-exactly = 카드를 { $count }장 고르세요.
refused-bust = 21을 넘었습니다. 마지막 카드를 밀어 내리거나 이 판을 접으세요.
refused-no-more-cards = 카드를 더 받을 수 없습니다.
refused-double-too-late = 더블은 카드가 두 장일 때만 됩니다.
refused-rethrown = 다시 던진 주사위는 밀 수 없습니다.
refused-not-just-dealt = 방금 받은 카드만 바꿀 수 있습니다.
refused-not-played = 낼 카드만 밀 수 있습니다.
refused-held-fast = 오늘 밤 그 패는 밀 수 없습니다.
refused-wrong-way = 오늘 밤은 반대쪽으로만 밀 수 있습니다.
refused-too-many-nudges = { $most }번까지만 밀 수 있습니다.
refused-no-such-trick = 그런 꼼수는 없습니다.
refused-cheat-spent = 오늘 밤 특기는 이미 썼습니다.
refused-no-use-here = 이 도박판에서는 쓸모없는 꼼수입니다.
refused-needs-piece = 어느 패에 쓸지 정하세요.
refused-needs-no-piece = 패를 고르지 않고 쓰는 꼼수입니다.
refused-no-tips = 개평이 { $needed }개 있어야 합니다.
refused-pockets-full = 주머니가 찼습니다. 꼼수를 쓰거나 버리세요.
refused-already-held = 이미 가지고 있습니다.
refused-needs-target = 무엇을 조작할지 정하세요. 주사위, 릴, 덱 중 하나와 숫자, 덧칠이면 새 숫자까지.
refused-changes-nothing = 그래 봐야 바뀌는 것이 없습니다.
refused-too-few-numbers = 서로 다른 숫자가 { $least }가지는 남아야 합니다.
refused-enough-tickets = 복권은 추첨마다 { $most }장까지입니다.

## 규칙

hustle-help-month = 이틀 밤은 벌고, 사흘째는 맞수와 붙는 승부의 밤입니다. 그날 수금원에게 상환금을 못 내면 끝이고, 수금은 한 달에 열 번입니다. 날마다 도박판 하나를 골라 치고, 전당포에 들릅니다.
hustle-help-tables = 의심은 도박판마다 따로 쌓이고, 그곳에 가지 않은 밤마다 { $cooling }씩 식습니다. 같은 도박판에 이틀 연속 앉으면 배당의 { $stale }%만 받습니다. 의뢰 보수는 들키지 않고 일어나야 받습니다.
hustle-help-records = 도박판마다 가장 많이 딴 밤이 기록으로 남습니다. 승부가 없는 밤에 기록을 깨면 { JOSA($reward, "을/를") } 받습니다.
hustle-help-boss = 맞수는 내가 지난 사흘 가장 많이 번 도박판(바로 앞 맞수의 자리는 빼고)에 앉아 변칙을 하나 겁니다. 목표는 상환금의 { $target }%와 그곳 최고 기록의 { $outdo }% 가운데 큰 쪽입니다. 넘기면 귀한 상품을, 못 넘기면 흔한 상품을 고릅니다. 어느 쪽이든 딴 돈은 내 것입니다.
hustle-help-surplus = 남는 돈은 수금원이 이자로 가져갑니다. 다음 상환금의 { $change }%까지만 남겨 주고, 상환금만큼 더 낼 때마다 개평을 하나씩 { $tips }개까지 줍니다.
hustle-help-raise = 상환금을 다 모았으면 승부의 밤으로 건너뛰거나 올려 부를 수 있습니다. 올려 부르기는 남은 밤마다 최고 기록의 { $raise }%씩 더 벌겠다는 약속입니다. 지키면 귀한 상품을 고르고, 못 지키면 가장 비싼 부적을 빼앗깁니다.
hustle-help-last-night = 마지막 밤에는 { JOSA($share, "을/를") } 백 사장에게서 직접 따야 합니다. 도박판을 { $tables }곳까지 고르는데, 저마다 앞서 만난 맞수의 변칙이 걸립니다. 한 곳에서 딴 돈은 { $limit }까지만 쳐 줍니다. 들켜도 그 도박판에서 딴 돈만 잃습니다.
hustle-help-book = 백 사장은 골목의 빚 장부도 겁니다. 최고 기록의 { $book }%(적어도 { $least })를 따면 장부를 태웁니다. 이때는 한 곳에서 딴 돈도 전부 쳐 줍니다. 못 따도 빚을 갚는 데는 지장이 없습니다.
hustle-help-chinchiro = 주사위 셋을 던집니다. 골라서 다시 던질 수 있지만, 다시 던진 주사위는 밀 수 없습니다. 시고로(4-5-6)는 점수가 { $shigoro }배, 핀조로(1-1-1)는 { $pinzoro }배가 됩니다.
hustle-help-slots = 가로줄마다 족보를 따져 칩과 배수를 합칩니다. 낱패뿐인 줄은 점수가 없습니다. 밀면 릴 하나가 통째로 한 칸 돕니다. 7-7-7은 점수가 { $jackpot }배가 됩니다.
hustle-help-wolnam = 카드 두 장을 기둥으로 고르면 다음 카드를 뒤집습니다. 기둥 사이에 들면 스트레이트로 치고, 틈이 좁을수록 점수가 커집니다(좁은 것부터 { $gaps }). 연승하면 한 번에 { $streak }%씩 더 붙습니다. 기둥과 같으면 페어나 트리플, 벗어나면 0점입니다. 세 장 모두 밀 수 있습니다.
hustle-help-blackjack = 이겨야 득점하고, 이기면 모든 카드가 득점합니다. 딜러는 { $stands } 이상에서 멈춥니다. 합이 21이면 점수가 { $best }배가 되고, 셋째 장부터는 한 장마다 { $long }%씩 더 붙습니다. 더블은 한 장만 받고 점수가 { $double }배가 되지만, 못 이기면 딴 돈의 { $cost }%를 잃습니다. 방금 받은 카드만 밀 수 있습니다.
hustle-help-poker = 다섯 장까지 내고 나머지는 손에 남깁니다. 버리기는 하룻밤에 { $discards }번입니다. 세 장만 이어져도 스트레이트이고 A는 1입니다. 낼 카드만 밀 수 있습니다.
hustle-help-scoring = 점수는 칩 × 배수입니다. 기본 칩과 배수는 족보가 정하고, 족보를 이룬 패가 제 숫자만큼(A는 11, 그림은 10) 칩을 더한 뒤, 부적이 왼쪽부터 차례로 발동합니다. 배수를 곱하는 부적(×나 %)은 오른쪽에 두세요.
hustle-help-heat = 패를 한 칸 밀면 의심이 1, 감시받는 패면 { $watched } 오릅니다. { $safe }까지가 안전선이고 { JOSA($most, "이/가") } 한도입니다. 안전선을 넘겨 밀면, 넘은 1마다 들킬 확률이 { $risk }%p 오르는 대신 구경꾼이 배당에 { $crowd }%를 얹어 줍니다. 그렇게 점수를 올리고 안 들키면 위험을 넘긴 것이고, 개평 { $tips }개를 받습니다. 밀지 않은 판은 들키지 않습니다.
hustle-help-take = 하룻밤은 { $rounds }판입니다. 딴 돈은 일어날 때까지 도박판 위에 놓여 있습니다. 들키면 그 밤은 끝나고, 딴 돈과 의뢰 보수, 위험을 넘겨 번 개평을 모두 잃습니다.
hustle-help-tips = 전당포는 돈 대신 개평만 받습니다. 개평은 하룻밤에 { $night }개씩 생기고, 위험을 넘기거나 의뢰를 마치면 더 받습니다. 가진 { $per }개마다 이자가 1개씩, { $most }개까지 붙습니다.
hustle-help-wares = 부적은 { $slots }개까지 지니고 반값에 되팝니다. 꼼수는 주머니에 { $pockets }개까지 넣어 두었다가 한 번 쓰며, 의심을 사지 않습니다. 수련, 조작, 연줄은 자리를 차지하지 않고 한 달 내내 갑니다.
hustle-help-doctoring = 조작은 숫자 하나를 바꿉니다. 주사위마다 한 면, 릴마다 한 칸, 덱에서는 { $cards }장까지입니다. 표시는 밀어도 그 패에 남습니다. 덱은 { $least }장 아래로 줄지 않습니다. { $rise }번 조작할 때마다 값이 개평 하나씩 오릅니다.
hustle-help-lottery = 복권 한 장은 { $price }입니다. 토요일 추첨 때 공 다섯 개를 통틀어 { $nudges }번 밀 수 있습니다.
hustle-lottery-prize = { $count }개를 맞히면 { JOSA($reward, "을/를") } 받습니다.
