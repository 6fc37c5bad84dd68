### 설명을 조립하는 말. 조건이 먼저, 효과가 나중에 온다.

ability-sentence = { $words }.
ability-sentences = { $first } { $second }
ability-clause = { $clause } { $does }
ability-and = { $first }, { $second }
ability-grown = 지금은 { $gain }.

gain-chips = 칩 +{ $amount }
gain-mult = 배수 +{ $amount }
gain-times = 배수 ×{ $amount }
gain-times-more = 곱하는 배수 { $amount }
gain-times-each = 곱하는 배수 { $amount }

## 효과

effect-nothing = 그 판은 0점
effect-again = 득점한 { $piece }마다 한 번 더 득점
effect-mute = { JOSA($piece, "은/는") } 칩도 효과도 내지 못함
effect-grow = { $gain } (누적)
effect-reset = 쌓인 것이 사라짐
effect-copy-left = 왼쪽 부적과 똑같이 득점
effect-copy-right = 오른쪽 부적과 똑같이 득점
effect-carry = 족보마다 { $number } 하나가 덤으로 득점
effect-tips = 개평 { $by }{ $count ->
       *[other] 개
    }
effect-heat = 의심 { $by }
effect-heat-everywhere = 모든 도박판의 의심 { $by }
effect-spend = 남은 횟수 −1
effect-study = 마지막에 득점한 족보를 한 번 수련
effect-gift-charm = 부적 하나를 공짜로 고름
effect-gift-trick = 꼼수 하나를 공짜로 고름
effect-gift-lesson = 수련 하나를 공짜로 고름
effect-gift-doctoring = 조작 하나를 공짜로 고름
effect-gift-favour = 연줄 하나를 공짜로 고름
effect-change-flip = 패 하나를 뒤집음(가장 낮은 수는 가장 높은 수로)
effect-change-highest = 패 하나를 가장 높은 수로 바꿈
effect-change-lowest = 패 하나를 1로 바꿈
effect-change-up = 패 하나의 수를 1 올림
effect-change-down = 패 하나의 수를 1 내림
effect-change-match = 패 하나를 왼쪽 패와 같은 수로 바꿈
effect-change-redraw = 패 하나를 새로 받음
effect-change-palm = 패 하나의 수를 소매 속의 수와 맞바꿈

setting-plays = 하룻밤의 판 수 { $by }
setting-discards = 포커 버리기 { $by }
setting-dice = 주사위 { $by }개(가장 좋은 셋이 득점)
setting-rethrows = 판마다 다시 던지기 { $by }
setting-post-cards = 기둥을 고를 카드 { $by }장
setting-dealer-stands = 딜러가 멈추는 합 { $by }
setting-double-cost = 더블에 지면 잃는 딴 돈 { $by }%p
setting-safe-heat = 안전한 의심 { $by }
setting-most-heat = 의심 한도 { $by }
setting-cooling = 밤사이 식는 의심 { $by }
setting-own-cooling = 그날 앉은 도박판에서 밤사이 식는 의심 { $by }
setting-free-heat = 밤마다 눈감아 주는 의심 { $by }
setting-unseen-heat = 한 판에 위험 없이 감춰지는 의심 { $by }
setting-risk = 들킬 확률이 원래보다 { $by }%
setting-crowd = 안전선을 넘은 의심 1마다 구경꾼 보너스 { $by }%p
setting-watched = 감시받는 패 { $by }개
setting-watched-heat = 감시받는 패를 밀 때의 의심 { $by }
setting-saved-take = 들켜도 챙기는 딴 돈 { $by }%p
setting-cheats = 특기 사용이 밤마다 { $by }번
setting-pay = 배당 { $by }%
setting-stale-pay = 이틀 연속 앉은 도박판의 배당 { $by }%p
setting-target = 맞수의 목표가 상환금의 { $by }%p
setting-change = 수금원이 남겨 주는 돈이 다음 상환금의 { $by }%p
setting-night-tips = 하룻밤 개평 { $by }
setting-risk-tips = 위험을 넘긴 판의 개평 { $by }
setting-record-tips = 신기록 개평 { $by }
setting-interest = 개평 이자 한도 { $by }
setting-jobs = 아침마다 의뢰 { $by }건
setting-slots = 부적 칸 { $by }
setting-pockets = 주머니 { $by }
setting-shelf-charms = 진열되는 부적 { $by }개
setting-shelf-others = 진열되는 다른 물건 { $by }개
setting-prices = 모든 값 { $by }
setting-reroll-price = 진열 교체 값 { $by }
setting-prizes = 상품 후보 { $by }개
setting-lottery-nudges = 복권 추첨 때 밀기 { $by }번

bend-short = 스트레이트와 플러시가 패 하나 모자라도 됨
bend-wrap = 가장 높은 수에서 1로 이어져도 스트레이트
bend-skip = 1-3-5처럼 하나씩 건너뛰어도 스트레이트
bend-colour = 색만 같으면 플러시
bend-kickers = 낸 패가 모두 득점
bend-diagonals = 슬롯의 대각선도 줄로 침
bend-singles-pay = 슬롯에서 낱패인 줄도 득점
bend-loose-rethrow = 다시 던진 주사위도 밀 수 있음
bend-ties-win = 블랙잭에서 비기면 이김
bend-peek = 다음 카드나 다시 던질 주사위의 눈이 보임
bend-long-nudge = 한 번에 두 칸까지 밀 수 있음
bend-round-nudge = 가장 높은 수와 1 사이로도 밀 수 있음
bend-only-up = 위로만 밀 수 있음
bend-only-down = 아래로만 밀 수 있음
bend-welded = 두 번째 패는 밀 수 없음
bend-guarded = 감시받는 패는 밀 수 없음
bend-meddles = 감시받는 패가 한 칸 내려감(내려간 모습으로 보임)
bend-unwatched = 감시받는 패를 밀어도 의심이 더 붙지 않음
bend-confiscates = 가장 비싼 부적이 압수됨(같으면 왼쪽 것)

## 패와 족보

piece-any = 패
piece-odd = 홀수 패
piece-even = 짝수 패
piece-top = 최고 패(주사위 6, 슬롯 7, K)
piece-nudged = 민 패
piece-untouched = 밀지 않은 패
piece-watched = 감시받는 패
piece-marked = 표시한 패
piece-fresh = 나중에 받은 패

held-single = 낱패
held-pair = 페어
held-two-pair = 투 페어
held-run = 스트레이트
held-triple = 트리플
held-flush = 플러시
held-full-house = 풀 하우스
held-four-of-a-kind = 포카드
held-straight-flush = 스트레이트 플러시

## 때

on-round = 득점한 판마다
on-scored = 득점한 { $piece } 하나마다
on-kept = 족보에 끼지 못한 { $piece } 하나마다
on-discarded = 다시 던지거나 버린 { $piece } 하나마다
on-sit-down = 도박판에 앉을 때
on-walk-away = 들키지 않고 일어날 때
on-caught = 들키면
on-miss = 득점하지 못한 판마다
on-trick = 주머니의 꼼수를 쓸 때마다
on-cheat = 특기를 쓸 때마다
on-record = 신기록을 세울 때마다
on-boss-missed = 맞수의 목표에 못 미칠 때마다
on-pass = 상품을 사양할 때마다
on-job-done = 의뢰를 마칠 때마다
on-boss-beaten = 맞수를 이길 때마다
on-collection = 수금 때마다
on-purchase = 물건을 살 때마다
on-sale = 다른 부적을 팔 때마다
on-reroll = 진열을 바꿀 때마다

## 조건

when-both = { BOTH($first, $second) }
when-holds = { JOSA($shape, "이/가") } 들어 있으면
when-lacks = { JOSA($shape, "이/가") } 없으면
when-is = 족보가 { JOSA($shape, "이면/면") }
when-repeat = 오늘 밤 이미 낸 족보면
when-novel = 오늘 밤 처음 내는 족보면
when-better = 앞 판보다 높은 족보면
when-worse = 앞 판보다 낮은 족보면
when-any = { JOSA($piece, "이/가") } 득점하면
when-all = { $piece }만 득점하면
when-no = { JOSA($piece, "이/가") } 하나도 득점하지 않으면
when-sum-ends-in = 낸 패의 합(A는 1, 그림은 10)이 { JOSA($digit, "으로/로") } 끝나면
when-risky = 위험을 무릅쓰면
when-honest = 아무것도 밀지 않으면
when-one-nudge = 딱 한 번 밀면
when-nudged-up = 위로 밀면
when-nudged-down = 아래로 밀면
when-first-round = 그날 첫 판이면
when-last-round = 그날 마지막 판이면
when-showdown = 맞수와 붙을 때
when-short = 상환금이 모자라는 동안
when-covered = 상환금을 이미 채웠으면
when-raised = 올려 불러 둔 동안
when-tricked = 꼼수나 특기를 쓴 판이면
when-at = { $table }에서

## 세는 것

per-played = 낸 패 하나마다
least-played = 패를 { $count }개 이상 내면
most-played = 패를 { $count }개 이하로 내면

per-scored = 득점한 패 하나마다
least-scored = 득점한 패가 { $count }개 이상이면
most-scored = 득점한 패가 { $count }개 이하면

per-kickers = 냈지만 득점하지 않은 패 하나마다
least-kickers = 냈지만 득점하지 않은 패가 { $count }개 이상이면
most-kickers = 냈지만 득점하지 않은 패가 { $count }개 이하면

per-suits = 득점한 무늬 하나마다
least-suits = 득점 카드의 무늬가 { $count }가지 이상이면
most-suits = 득점 카드의 무늬가 { $count }가지 이하면

per-lines = 득점한 줄 하나마다
least-lines = 슬롯에서 { $count }줄 이상 득점하면
most-lines = 득점한 줄이 { $count }줄 이하면

per-lowest = 득점한 가장 낮은 수만큼
least-lowest = 득점한 수가 모두 { $count } 이상이면
most-lowest = { $count } 이하의 수가 득점하면

per-spread = 득점한 가장 높은 수와 낮은 수의 차 1마다
least-spread = 득점한 수의 차가 { $count } 이상이면
most-spread = 득점한 수의 차가 { $count } 이하면

per-level = 그 족보의 수련 한 번마다
least-level = { $count }번 이상 수련한 족보면
most-level = { $count ->
        [0] 수련한 적 없는 족보면
       *[other] 수련이 { $count }번 이하인 족보면
    }

per-nudges = 그 판에 민 횟수마다
least-nudges = { $count ->
        [1] 한 번이라도 밀면
       *[other] 한 판에 { $count }번 이상 밀면
    }
most-nudges = 한 판에 민 횟수가 { $count }번 이하면

per-heat = 의심 1마다
least-heat = 의심이 { $count } 이상이면
most-heat = 의심이 { $count } 이하면

per-discards = 남은 다시 던지기나 버리기 한 번마다
least-discards = 다시 던지기나 버리기가 { $count }번 이상 남았으면
most-discards = 남은 다시 던지기나 버리기가 { $count }번 이하면

per-deck = 덱에 남은 카드 한 장마다
least-deck = 덱에 카드가 { $count }장 이상이면
most-deck = 덱에 카드가 { $count }장 이하면

per-rounds-played = 오늘 밤 앞서 끝낸 판마다
least-rounds-played = 오늘 밤 { $count }판 이상 끝냈으면
most-rounds-played = { $count ->
        [1] 그날 처음 두 판이면
       *[other] 오늘 밤 끝낸 판이 { $count }판 이하면
    }

per-rounds-left = 오늘 밤 남은 판마다
least-rounds-left = { $count }판 이상 남았으면
most-rounds-left = 남은 판이 { $count }판 이하면

per-getaways = 오늘 밤 넘긴 위험 한 번마다
least-getaways = { $count ->
        [1] 오늘 밤 위험을 넘긴 적이 있으면
       *[other] 오늘 밤 위험을 { $count }번 이상 넘겼으면
    }
most-getaways = 오늘 밤 넘긴 위험이 { $count }번 이하면

per-nights-away = 이 도박판을 비운 하룻밤마다
least-nights-away = { $count }일 이상 비운 도박판이면
most-nights-away = { $count ->
        [0] 어젯밤에도 앉은 도박판이면
       *[other] 비운 날이 { $count }일 이하인 도박판이면
    }

per-heat-elsewhere = 다른 도박판의 의심 1마다
least-heat-elsewhere = 다른 도박판의 의심 합이 { $count } 이상이면
most-heat-elsewhere = { $count ->
        [0] 다른 도박판에 의심이 없으면
       *[other] 다른 도박판의 의심 합이 { $count } 이하면
    }

per-tips = 가진 개평 하나마다
least-tips = 개평이 { $count }개 이상이면
most-tips = 개평이 { $count }개 이하면

per-charms = 가진 부적 하나마다
least-charms = 부적이 { $count }개 이상이면
most-charms = 부적이 { $count }개 이하면

per-free-slots = 빈 부적 칸마다
least-free-slots = 빈 부적 칸이 { $count }개 이상이면
most-free-slots = 빈 부적 칸이 { $count }개 이하면

per-tricks = 주머니 속 꼼수 하나마다
least-tricks = 꼼수가 { $count }개 이상이면
most-tricks = { $count ->
        [0] 주머니가 비었으면
       *[other] 꼼수가 { $count }개 이하면
    }

per-marks = 표시해 둔 패 하나마다
least-marks = 표시해 둔 패가 { $count }개 이상이면
most-marks = 표시해 둔 패가 { $count }개 이하면

per-times-caught = 지금까지 들킨 횟수마다
least-times-caught = { $count }번 이상 들킨 뒤라면
most-times-caught = 들킨 횟수가 { $count }번 이하면

per-charges = 남은 횟수 하나마다
least-charges = 남은 횟수가 { $count } 이상이면
most-charges = 남은 횟수가 { $count } 이하면

per-highest = 득점한 가장 높은 수만큼
least-highest = { $count } 이상의 수가 득점하면
most-highest = 득점한 수가 모두 { $count } 이하면

per-sum = 득점한 패의 합(A는 1, 그림은 10)만큼
least-sum = 득점한 패의 합이 { $count } 이상이면
most-sum = 득점한 패의 합이 { $count } 이하면

per-shapes = 오늘 밤 낸 족보 한 가지마다
least-shapes = 오늘 밤 낸 족보가 { $count }가지 이상이면
most-shapes = 오늘 밤 낸 족보가 { $count }가지 이하면

per-day = 지난 날 하루마다
least-day = { $count }일차부터
most-day = { $count }일차까지

per-rare-charms = 지닌 희귀 부적 하나마다
least-rare-charms = 희귀 부적이 { $count }개 이상이면
most-rare-charms = 희귀 부적이 { $count }개 이하면

per-favours = 연줄 하나마다
least-favours = 연줄이 { $count }개 이상이면
most-favours = 연줄이 { $count }개 이하면

per-lessons = 지금까지 받은 수련 한 번마다
least-lessons = 수련을 모두 { $count }번 이상 받았으면
most-lessons = 받은 수련이 모두 { $count }번 이하면

per-doctorings = 지금까지 한 조작 한 번마다
least-doctorings = 조작을 { $count }번 이상 했으면
most-doctorings = 조작이 { $count }번 이하면

per-tickets = 가진 복권 한 장마다
least-tickets = 복권이 { $count }장 이상이면
most-tickets = 복권이 { $count }장 이하면

## 표시의 말투

mark-on-scored = 이 { JOSA($piece, "이/가") } 득점하면
mark-on-kept = 이 { JOSA($piece, "이/가") } 족보에 끼지 못하면
mark-effect-again = 이 { JOSA($piece, "은/는") } 두 번 득점
mark-bend-long-nudge = 이 패는 한 번에 두 칸까지 밀 수 있음
mark-bend-unwatched = 이 패는 감시받지 않음

## 조커의 말투

joker-piece-any = 카드
joker-held-run = 스트레이트
joker-held-triple = 트리플
joker-effect-again = 득점한 { $piece }마다 한 번 더 득점합니다
joker-effect-grow = { $gain }씩 쌓입니다
joker-effect-reset = 처음으로 돌아갑니다
joker-effect-copy-left = 바로 왼쪽 조커의 득점 효과를 따라 합니다
joker-setting-plays = 라운드마다 내기 { $by }
joker-setting-discards = 버리기 { $by }
joker-bend-short = 스트레이트와 플러시가 한 장 모자라도 됩니다
joker-bend-wrap = Q-K-A-2-3처럼 A를 돌아 스트레이트를 잇습니다
joker-bend-skip = 2-4-5-7-9처럼 한 칸씩 건너뛰어도 스트레이트입니다
joker-bend-colour = 색만 같으면 플러시입니다
joker-bend-kickers = 낸 카드가 모두 득점합니다
joker-on-scored = { $piece } 한 장이 득점할 때마다
joker-on-kept = 손에 남긴 { $piece } 한 장마다
joker-on-discarded = { $piece } 한 장을 버릴 때마다
joker-when-holds = 낸 패에 { JOSA($shape, "이/가") } 있으면
joker-when-lacks = 낸 패에 { JOSA($shape, "이/가") } 없으면
joker-when-repeat = 이번 라운드에 낸 족보를 또 내면
joker-when-novel = 이번 라운드에 처음인 족보를 내면
joker-when-sum-ends-in = 낸 카드의 합(A는 1, 그림은 10)이 { JOSA($digit, "으로/로") } 끝나면
joker-when-first-round = 라운드의 첫 패를 낼 때
joker-when-last-round = 마지막 남은 기회에 내면
joker-per-kickers = 냈지만 득점하지 않은 카드 한 장마다
joker-per-discards = 남은 버리기 한 번마다
joker-most-played = { $count }장 이하로 내면
joker-most-discards = { $count ->
        [0] 버리기가 남지 않았으면
       *[other] 남은 버리기가 { $count }번 이하면
    }
