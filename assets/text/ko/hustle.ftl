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
hustle-bonus-long-hand = 여러 장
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
hustle-set-reels = 슬롯
hustle-set-deck = 덱
hustle-target = { $set }의 { $number }
hustle-target-to = { $set }의 { JOSA($number, "을/를") } { JOSA($to, "으로/로") }

hustle-house = 하우스
hustle-tips = 개평 { $count }개
hustle-list = { $first }, { $second }

## 설명

hustle-charges = 남은 횟수 { $count }.
hustle-for-a-round = 이번 판: { $does }
hustle-for-a-night = 오늘 밤 내내: { $does }
hustle-for-good = 남은 한 달 내내: { $does }
hustle-marks = 주사위 면, 릴 칸, 카드에 표시. { $does }
hustle-does-renumber = 주사위, 슬롯, 덱의 숫자 하나를 다른 숫자로 바꿈.
hustle-does-copy = 주사위, 슬롯, 덱의 숫자 하나를 표시째 복제.
hustle-does-remove = 주사위, 슬롯, 덱에서 숫자 하나를 없앰.
hustle-does-lesson = 모든 도박판에서 { $shape }의 칩 +{ $chips }, 배수 +{ $mult }.
hustle-does-lesson-also = { $shapes }도 함께 오름.
hustle-job = { $goal } 보수는 { $reward }.
hustle-job-times = { $count ->
        [1] { $when } 성공.
       *[other] { $when } 인정. { $count }판 채우기.
    }
hustle-job-never = 끝까지 치되, { $when } 실패.
hustle-own-cheat = 밤마다 한 번: { $does }
hustle-own-dice = 주사위 눈은 { $numbers }.
hustle-own-strips = 슬롯 한 줄은 { $numbers }.
hustle-own-deck = 무늬마다 카드는 { $numbers }.
hustle-own-tips = 개평 { $count }개로 시작.
hustle-tier-pay = 1점의 값은 기본의 { $pay }%.
hustle-tier-sooner = 상환금이 더 고르게 나뉘고 { $amount }에서 시작.
hustle-answer-price = 개평 { $count }개를 냄.
hustle-answer-liked = 골목이 기억한다.
hustle-answer-disliked = 골목 인심을 잃는다.
hustle-answer-obliged = 백 사장에게 신세를 진다.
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
hustle-doctoring-remove = 줄질
hustle-doctoring-remove-flavour = 안 나오는 건 아무도 찾지 않는다.

## 알림

hustle-reacted = { $name }: { $did }
hustle-worn-out = { $name } 다 씀
hustle-did-grow = { $gain } 누적
hustle-did-reset = 처음부터
hustle-did-tips = 개평 { $by }
hustle-did-study = 공짜 수련
hustle-tips-for-night = 하룻밤 +{ $count }
hustle-tips-for-risks = 배짱 +{ $count }
hustle-tips-for-record = 신기록 +{ $count }
hustle-tips-for-job = 의뢰 +{ $count }
hustle-tips-for-interest = 저축 +{ $count }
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
refused-boss-waits = 오늘 밤은 승부의 날입니다. 맞수가 { $table }에서 기다립니다.
refused-played-tonight = 오늘 밤 이미 앉았던 도박판입니다.
refused-not-covered = 상환금을 다 마련한 뒤에만 할 수 있습니다.
refused-no-raise = 올려 부르려면 걸 부적이 있어야 합니다. 수금마다 한 번뿐이고, 마지막 수금에는 할 수 없습니다.
refused-no-rounds-left = 오늘 밤 판은 다 쳤습니다. 일어나세요.
refused-no-redraws = 다시 던지기나 버리기가 남지 않았습니다.
refused-pick-between = 패를 { $least }~{ $most }개 고르세요.
refused-pick-exactly = 카드를 { $count }장 고르세요.
refused-bust = 21을 넘었습니다. 마지막 카드를 밀어 내리거나 이 판을 접으세요.
refused-no-more-cards = 카드를 더 받을 수 없습니다.
refused-double-too-late = 더블은 카드가 두 장일 때만 됩니다.
refused-rethrown = 다시 던진 주사위는 밀 수 없습니다.
refused-not-just-dealt = 방금 받은 카드만 건드릴 수 있습니다.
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
refused-needs-target = 무엇을 조작할지 정하세요. 주사위, 슬롯, 덱 중 하나와 숫자, 덧칠이면 새 숫자까지.
refused-changes-nothing = 그래 봐야 바뀌는 것이 없습니다.
refused-too-few-numbers = 서로 다른 숫자가 { $least }가지는 남아야 합니다.
refused-enough-tickets = 복권은 추첨마다 { $most }장까지입니다.

## 규칙

hustle-help-month = 한 달은 사흘씩 열 번입니다. 이틀은 벌고 사흘째는 맞수와 승부합니다. 그날 밤 상환금을 못 내면 끝입니다. 날마다 도박판을 고르고, 밤을 치고, 전당포에 들릅니다.
hustle-help-tables = 의심은 도박판마다 따로 쌓이고, 자리를 비운 밤마다 { $cooling }씩 식습니다. 이틀 연속 앉으면 배당이 { $stale }%입니다. 의뢰 보수는 들키지 않고 일어나야 받습니다.
hustle-help-records = 도박판마다 가장 많이 딴 밤이 기록으로 남습니다. 승부가 없는 밤에 기록을 깨면 { JOSA($reward, "을/를") } 받습니다.
hustle-help-boss = 맞수는 지난 사흘 가장 많이 번 도박판(바로 앞 맞수의 자리는 빼고)에 앉아 규칙 하나를 비틉니다. 목표는 상환금의 { $target }%와 그곳 최고 기록의 { $outdo }% 가운데 큰 쪽입니다. 넘기면 귀한 상품을, 못 넘기면 흔한 상품을 고릅니다. 딴 돈은 평소처럼 내 것입니다.
hustle-help-surplus = 남는 돈은 수금원이 이자로 가져갑니다. 다음 상환금의 { $change }%까지만 남겨 주고, 상환금만큼 더 낼 때마다 개평을 하나씩 { $tips }개까지 줍니다.
hustle-help-raise = 상환금을 다 모았으면 승부 날까지 건너뛰거나 올려 부를 수 있습니다. 남은 밤마다 최고 기록의 { $raise }%씩 더 벌겠다는 약속입니다. 지키면 귀한 상품을 고르고, 못 지키면 가장 비싼 부적을 빼앗깁니다.
hustle-help-last-night = 마지막 밤에는 { JOSA($share, "을/를") } 백 사장에게서 직접 따야 합니다. 도박판을 { $tables }곳까지 고르고, 저마다 앞서 만난 맞수의 규칙이 걸립니다. 한 곳에서 딴 돈은 { $limit }까지만 쳐 줍니다. 들켜도 그 도박판의 돈만 잃습니다.
hustle-help-book = 그는 골목의 빚 장부도 겁니다. 내 최고 기록의 { $book }%(적어도 { $least })를 따면 장부를 태웁니다. 여기에는 딴 돈이 한도 없이 들어갑니다. 못 따도 내 빚을 갚는 데는 지장이 없습니다.
hustle-help-chinchiro = 주사위 셋을 던집니다. 골라서 다시 던질 수 있지만, 다시 던진 주사위는 밀 수 없습니다. 4-5-6은 배수 ×{ $shigoro }, 1-1-1은 ×{ $pinzoro }입니다.
hustle-help-slots = 가로줄마다 족보를 따져 칩과 배수를 합칩니다. 낱패인 줄은 치지 않습니다. 밀면 릴 하나가 통째로 한 칸 돕니다. 7-7-7은 배수 ×{ $jackpot }입니다.
hustle-help-wolnam = 기둥 두 장을 고르면 다음 카드를 뒤집습니다. 사이에 들면 스트레이트로 치고, 틈이 좁을수록(좁은 것부터 { $gaps }), 연승할수록(한 번에 +{ $streak }) 배수를 곱합니다. 기둥과 같으면 페어나 트리플, 벗어나면 0점입니다. 세 장 모두 밀 수 있습니다.
hustle-help-blackjack = 이겨야 득점하고, 이기면 모든 카드가 득점합니다. 딜러는 { $stands } 이상에서 멈춥니다. 21은 배수 ×{ $best }, 셋째 장부터 한 장마다 곱하는 배수 +{ $long }입니다. 더블은 한 장만 받고 ×{ $double }이지만, 못 이기면 딴 돈의 { $cost }%를 잃습니다. 방금 받은 카드만 밀 수 있습니다.
hustle-help-poker = 다섯 장까지 내고 나머지는 손에 남깁니다. 버리기는 하룻밤에 { $discards }번입니다. 세 장만 이어져도 스트레이트이고 A는 1입니다. 낼 카드만 밀 수 있습니다.
hustle-help-scoring = 점수는 칩 × 배수입니다. 족보가 둘의 기본값을 정하고, 족보를 이룬 패가 제 숫자만큼(A는 11, 그림은 10) 칩을 더한 뒤, 부적이 왼쪽부터 차례로 터집니다. 곱하는 부적은 오른쪽에 두세요.
hustle-help-heat = 패를 한 칸 밀면 의심이 1, 감시받는 패면 { $watched } 오릅니다. { $safe }까지는 안전하고 { JOSA($most, "이/가") } 한도입니다. 안전선을 넘은 1마다 민 판은 들킬 확률이 { $risk }%p, 구경꾼 보너스가 { $crowd }%p 늘어납니다. 밀어서 점수를 올리고 안 들키면 개평 { $tips }개를 받습니다. 밀지 않은 판은 들키지 않습니다.
hustle-help-take = 하룻밤은 { $rounds }판입니다. 딴 돈은 일어날 때까지 판 위에 놓여 있습니다. 들키면 그 밤은 끝나고, 딴 돈과 의뢰와 배짱으로 번 개평을 잃습니다.
hustle-help-tips = 전당포는 개평만 받습니다. 하룻밤에 { $night }개, 위험과 의뢰로 더 벌고, 가진 { $per }개마다 이자 1개가 { $most }개까지 붙습니다.
hustle-help-wares = 부적은 { $slots }칸까지 지니고 반값에 되팝니다. 꼼수는 주머니 { $pockets }곳에 넣었다가 한 번 쓰며, 의심을 사지 않습니다. 수련, 조작, 연줄은 자리를 차지하지 않고 한 달 내내 갑니다.
hustle-help-doctoring = 조작은 숫자 하나를 바꿉니다. 주사위마다 한 면, 릴마다 한 칸, 덱에서는 { $cards }장까지입니다. 표시는 밀어도 그 패에 남습니다. 덱은 { $least }장 아래로 줄지 않습니다. { $rise }번 조작할 때마다 값이 개평 하나씩 오릅니다.
hustle-help-lottery = 복권 한 장은 { $price }입니다. 토요일 추첨 때 공 다섯 개를 모두 { $nudges }번 밀 수 있습니다.
hustle-lottery-prize = { $count }개 맞으면 { $reward }.
