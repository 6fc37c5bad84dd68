### 카드 도박판과 마블의 이름, 거절 문구, 확률, 점수.

suit-spades = 스페이드
suit-hearts = 하트
suit-diamonds = 다이아몬드
suit-clubs = 클로버

line-between = 사이
line-post = 같은 숫자
line-outside = 바깥

blackjack-play-hit = 히트
blackjack-play-stand = 스탠드
blackjack-play-double = 더블
blackjack-play-split = 스플릿
blackjack-verdict-natural = 블랙잭
blackjack-verdict-dealer-bust = 딜러 버스트
blackjack-verdict-win = 승리
blackjack-verdict-push = 무승부
blackjack-verdict-lose = 패배
blackjack-verdict-bust = 버스트
blackjack-verdict-dealer-natural = 딜러 블랙잭
blackjack-soft = 소프트 { $points }

poker-kind-high-card = 하이 카드
poker-kind-pair = 원 페어
poker-kind-two-pair = 투 페어
poker-kind-three-of-a-kind = 트리플
poker-kind-straight = 스트레이트
poker-kind-flush = 플러시
poker-kind-full-house = 풀 하우스
poker-kind-four-of-a-kind = 포카드
poker-kind-straight-flush = 스트레이트 플러시

rarity-common = 일반
rarity-uncommon = 고급
rarity-rare = 희귀

opponent-human = 둘이서
opponent-easy = 하수
opponent-normal = 중수
opponent-master = 고수

refused-no-hand = 아직 카드를 받지 않았습니다. 먼저 판돈을 걸어야 합니다.
refused-hand-in-play = 하던 판을 먼저 끝내야 합니다.
refused-hit-or-stand = 맞대결에서는 히트와 스탠드만 할 수 있습니다.
refused-double-on-two = 더블은 처음 두 장일 때만 할 수 있습니다.
refused-not-a-pair = 스플릿은 점수가 같은 두 장일 때만 할 수 있습니다.
refused-one-split = 스플릿은 한 판에 한 번만 할 수 있습니다.
refused-card-count = 카드는 1장부터 { $most }장까지 고릅니다. 지금은 { $count }장입니다.
refused-card-twice = { $card } 카드를 두 번 골랐습니다.
refused-not-in-hand = { $card } 카드는 손패에 없습니다.
refused-already-in-hand = { $suit } { $rank } 카드는 이미 손패에 있습니다.
refused-no-discards = 이번 라운드에는 더 버릴 수 없습니다.
refused-pick-first = 먼저 조커를 고르거나 건너뛰어야 합니다.
refused-nothing-offered = 고를 조커가 없습니다. 먼저 라운드를 통과해야 합니다.
refused-no-such-offer = 조커는 1번부터 { $most }번까지 있습니다.
refused-no-such-joker = 그 칸에는 조커가 없습니다. 가진 조커는 { $count }장입니다.
refused-nothing-to-reorder = 조커가 두 장은 있어야 순서를 바꿀 수 있습니다.
refused-bad-steps = 한 번에 { $least }칸부터 { $most }칸까지 갈 수 있습니다.

cli-about-odds = 도박판이나 손패 하나의 정확한 확률을 보여 줍니다
cli-flag-odds-game = 도박판
cli-flag-odds-cards = 블랙잭, 맞대결, 월남뽕에서 받은 카드. 예: 10 6
cli-flag-odds-up = 블랙잭 딜러가 보여 주는 카드
cli-about-score = 포커 손패의 점수를 계산합니다. 표준 입력으로는 한 줄에 하나씩 받습니다
cli-flag-score-cards = 카드 한 장에서 다섯 장. 예: As Ks 10h

odds-outcome = 결과
odds-ways = { $ways }가지 중
odds-chance = 확률
odds-net = { $stake } 걸 때 손익
odds-range = { $least } ~ { $most }
odds-move = 선택
odds-per-won = 판돈 1원당 평균 손익
odds-best = 최선의 수: { $play }
odds-peeked = 딜러에게 블랙잭이 없다고 확인된 뒤의 값입니다.
odds-mean = 판돈 1원당 평균 손익: { $mean }
odds-mean-best = 늘 최선의 수를 고를 때 판돈 1원당 평균 손익: { $mean }
odds-bust = 이미 { JOSA($best, "을/를") } 넘어서 고를 수가 없습니다.
odds-not-a-card = 카드가 아닙니다: "{ $word }". A, 2~10, J, Q, K로 씁니다. 무늬는 빼도 됩니다.
odds-usage-blackjack = 내 카드 두 장 이상과 딜러 카드 한 장이 필요합니다: lastwon odds blackjack 10 6 --up 10
odds-usage-duel = 딜러 카드 없이 내 카드만 두 장 이상 적습니다: lastwon odds duel 10 6
odds-usage-wolnam = 펼친 카드 두 장만 적습니다: lastwon odds wolnam 4 J
odds-usage-no-cards = { JOSA($game, "은/는") } 카드를 쓰지 않습니다.

score-bad-line = { $line }번째 줄: { $why }
score-bad-lines = 점수를 내지 못한 줄이 { $count }개 있습니다.
