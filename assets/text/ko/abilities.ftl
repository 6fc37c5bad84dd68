### 설명을 조립하는 말. 조건이 먼저, 효과가 나중에 온다.
### 서술어는 기본형(-다)으로 적고, 이어 붙일 때 ENDING이 어미를 단다. 효과는 ‘이다’로 끝내지 않는다.

ability-sentence = { ENDING($words, "ㄴ다") }.
ability-sentences = { $first } { $second }
ability-list = { $first }, { $second }
ability-clause = { ENDING($clause, "면") } { $does }
ability-clause-first = { ENDING($clause, "면") } { $does }
ability-and = { ENDING($first, "고") } { $second }
ability-and-also = { ENDING($first, "고") }, { $second }
ability-and-then = { ENDING($first, "고") }, { $second }
ability-grown = 지금은 { JOSA($gain, "이다/다") }.

gain-chips = 칩 +{ $amount }
gain-mult = 배수 +{ $amount }
gain-times = 배수 ×{ $amount }
gain-percent = 배수 { $amount }%
gain-both = { JOSA($first, "과/와") } { $second }

## 숫자가 바뀌는 방향

way-count = { $way ->
        [more] 늘어나다
       *[less] 줄어들다
    }
way-amount = { $way ->
        [more] 더
       *[less] 덜
    }
way-level = { $way ->
        [more] 높아지다
       *[less] 낮아지다
    }
way-heat = { $way ->
        [more] 오르다
       *[less] 내려가다
    }
heat-points = 의심 { $count }

## 효과

effect-gains = { JOSA($gains, "을/를") } 얻다
effect-cut = 배수가 { $percent }% 깎이다
effect-nothing = 그 판은 0점이 되다
effect-again = { JOSA($piece, "이/가") } 한 번 더 득점하다
effect-mute = { JOSA($piece, "은/는") } 칩도 효과도 내지 못하다
effect-grow = { JOSA($gain, "이/가") } 쌓이다
effect-reset = 쌓인 것이 사라지다
effect-copy-left = 왼쪽 부적의 득점 효과를 따라 하다
effect-copy-right = 오른쪽 부적의 득점 효과를 따라 하다
effect-carry = 어떤 족보에나 { JOSA($number, "이/가") } 덤으로 붙어 득점하다
effect-tips = 개평 { $count }개를 { $way ->
        [more] 받다
       *[less] 잃다
    }
effect-heat = 의심이 { $count } { way-heat }
effect-heat-everywhere = 모든 도박판의 의심이 { $count } { way-heat }
effect-spend = 남은 횟수가 하나 줄어들다
effect-study = 마지막에 낸 족보를 공짜로 수련하다
effect-gift-charm = 부적 하나를 공짜로 고르다
effect-gift-trick = 꼼수 하나를 공짜로 고르다
effect-gift-lesson = 수련 하나를 공짜로 고르다
effect-gift-doctoring = 조작 하나를 공짜로 고르다
effect-gift-favour = 연줄 하나를 공짜로 고르다
effect-change-flip = 패 하나를 맞은편 숫자(주사위 1은 6)로 뒤집다
effect-change-highest = 패 하나를 가장 높은 숫자로 바꾸다
effect-change-lowest = 패 하나를 1로 바꾸다
effect-change-up = 의심 없이 패 하나를 한 칸 올리다
effect-change-down = 의심 없이 패 하나를 한 칸 내리다
effect-change-match = 패 하나를 왼쪽 패와 같은 숫자로 바꾸다
effect-change-redraw = 패 하나를 새로 받다
effect-change-palm = 패 하나를 소매에 숨긴 숫자와 맞바꾸다

setting-plays = 하룻밤에 { $count }판을 { way-amount } 치다
setting-discards = 포커의 버리기가 { $count }번 { way-count }
setting-dice = 주사위를 { $count }개 { way-amount } 던져 가장 좋은 셋을 쓰다
setting-rethrows = 주사위 다시 던지기가 판마다 { $count }번 { way-count }
setting-post-cards = 기둥으로 고를 카드가 { $count }장 { way-count }
setting-dealer-stands = 딜러가 멈추는 합이 { $count } { way-level }
setting-double-cost = 더블에 지면 딴 돈의 { $count }%를 { way-amount } 잃다
setting-safe-heat = 의심의 안전선이 { $count } { way-level }
setting-most-heat = 의심 한도가 { $count } { way-level }
setting-cooling = 안 간 도박판의 의심이 밤마다 { $count }씩 { way-amount } 식다
setting-own-cooling = 그날 앉은 도박판의 의심이 밤사이 { $count } { way-amount } 식다
setting-free-heat = { $way ->
        [more] 밀어서 오르는 의심을 하룻밤에 { $count }만큼 눈감아 주다
       *[less] 밤마다 눈감아 주는 의심이 { $count } 줄어들다
    }
setting-unseen-heat = { $way ->
        [more] { heat-points }만큼은 흔적도 위험도 없이 밀 수 있다
       *[less] 감춰지는 의심이 { $count } 줄어들다
    }
setting-risk = 들킬 확률이 원래보다 { $count }% { way-level }
setting-crowd = 안전선을 넘은 의심 1마다 구경꾼이 { $count }%를 { way-amount } 얹어 주다
setting-watched = 감시받는 패가 { $count }개 { way-count }
setting-watched-heat = 감시받는 패를 밀면 의심이 { $count } { way-amount } 오르다
setting-saved-take = { $way ->
        [more] 들켜도 딴 돈의 { $count }%를 챙기다
       *[less] 들켰을 때 딴 돈의 { $count }%를 덜 챙기다
    }
setting-cheats = 특기를 밤마다 { $count }번 { way-amount } 쓸 수 있다
setting-pay = 배당이 { $count }% { way-count }
setting-stale-pay = 이틀 연속 앉은 도박판의 배당이 { $count }%p { way-count }
setting-target = 맞수의 목표가 상환금의 { $count }%만큼 { way-level }
setting-change = 수금원이 다음 상환금의 { $count }%만큼 돈을 { way-amount } 남겨 주다
setting-night-tips = 밤마다 개평을 { $count }개 { way-amount } 받다
setting-risk-tips = 위험을 넘길 때마다 개평을 { $count }개 { way-amount } 받다
setting-record-tips = 신기록을 세우면 개평을 { $count }개 { way-amount } 받다
setting-interest = 개평 이자의 한도가 { $count }개 { way-count }
setting-jobs = 아침마다 들어오는 의뢰가 { $count }건 { way-count }
setting-slots = 부적 칸이 { $count }개 { way-count }
setting-pockets = 꼼수 주머니가 { $count }개 { way-count }
setting-shelf-charms = 전당포에 부적이 { $count }개 { way-amount } 나오다
setting-shelf-others = 부적 말고 파는 물건이 { $count }개 { way-count }
setting-prices = 물건마다 개평을 { $count }개 { way-amount } 내다
setting-reroll-price = 새 물건을 볼 때 개평을 { $count }개 { way-amount } 내다
setting-prizes = 고를 수 있는 상품이 { $count }개 { way-count }
setting-lottery-nudges = 복권 추첨 때 { $count }번 { way-amount } 밀 수 있다
setting-crowd-gone = 구경꾼의 웃돈이 { $count }%p 깎여 사실상 없어지다
setting-risk-doubled = 들킬 확률이 2배가 되다

bend-short = 패가 하나 모자라도 스트레이트나 플러시가 되다
bend-wrap = 5-6-1처럼 끝에서 처음으로 이어져도 스트레이트가 되다
bend-skip = 1-3-5처럼 하나씩 건너뛰어도 스트레이트가 되다
bend-colour = 하트와 다이아몬드, 스페이드와 클로버는 섞여도 플러시가 되다
bend-kickers = 족보에 끼지 못한 패도 내기만 하면 득점하다
bend-diagonals = 슬롯의 대각선도 한 줄로 치다
bend-singles-pay = 슬롯에서는 낱패인 줄도 득점하다
bend-loose-rethrow = 다시 던진 주사위도 밀 수 있다
bend-ties-win = 블랙잭에서 비겨도 이긴 것으로 치다
bend-peek = 다음 카드와 다시 던져 나올 눈이 보이다
bend-long-nudge = 한 번에 두 칸까지 밀 수 있다
bend-round-nudge = 밀 때 가장 높은 숫자와 1이 이어지다
bend-only-up = 패를 위로만 밀 수 있다
bend-only-down = 패를 아래로만 밀 수 있다
bend-welded = 두 번째 패는 밀 수 없다
bend-guarded = 감시받는 패는 밀 수 없다
bend-meddles = 감시받는 패가 한 칸 내려간 채로 나오다
bend-unwatched = 감시받는 패를 밀어도 의심이 보통 패만큼만 오르다
bend-confiscates = 가장 비싼 부적(값이 같으면 왼쪽 것)이 효과를 잃다

## 패와 족보

piece-any = 패
piece-odd = 홀수 패
piece-even = 짝수 패
piece-top = 최고 패(주사위 6, 릴 7, K)
piece-nudged = 밀어 놓은 패
piece-untouched = 밀지 않은 패
piece-watched = 감시받는 패
piece-marked = 표시한 패
piece-fresh = 새로 받은 패
piece-either = { JOSA($first, "이나/나") } { $second }
piece-range = { $first }~{ $last }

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

on-round = 득점하다
on-every-round = 판마다
on-scored = { JOSA($piece, "이/가") } 득점할 때마다
on-kept = 족보에 끼지 못한 { $piece } 하나마다
on-discarded = 다시 던지거나 버린 { $piece } 하나마다
on-sit-down = 도박판에 앉다
on-walk-away = 무사히 일어나다
on-caught = 들키다
on-miss = 득점 없이 판을 마치다
on-trick = 주머니의 꼼수를 쓰다
on-cheat = 특기를 쓰다
on-record = 도박판의 신기록을 세우다
on-boss-missed = 맞수의 목표에 못 미치다
on-pass = 상품을 사양하다
on-job-done = 의뢰를 마치다
on-boss-beaten = 맞수를 이기다
on-collection = 수금 때마다
on-purchase = 물건을 사다
on-sale = 다른 부적을 팔다
on-reroll = 전당포에서 새 물건을 보다

## 조건. 때와 형편은 부사어로, 그 판에 한 일은 서술어로 적는다.

when-both = { ENDING($first, "고") } { $second }
when-at-moment = { ENDING($conditions, "고") } { $trigger }
when-for-each = { ENDING($conditions, "면") } { $trigger }
when-holds = 족보에 { JOSA($shape, "이/가") } 있다
when-lacks = 족보에 { JOSA($shape, "이/가") } 없다
when-is = 족보가 { JOSA($shape, "이다/다") }
when-repeat = 그날 이미 낸 족보를 또 내다
when-novel = 그날 아직 안 낸 족보를 내다
when-better = 앞 판보다 높은 족보를 내다
when-worse = 앞 판보다 낮은 족보를 내다
when-any = { JOSA($piece, "이/가") } 득점하다
when-all = { $piece }만 득점하다
when-no = { JOSA($piece, "이/가") } 하나도 득점하지 않다
when-sum-ends-in = 낸 패의 합(A는 1, 그림은 10)이 { JOSA($digit, "으로/로") } 끝나다
when-risky = 들킬 위험을 무릅쓰다
when-honest = 패를 밀지 않다
when-one-nudge = 한 판에 딱 한 번만 밀다
when-nudged-up = 패를 위로 밀다
when-nudged-down = 패를 아래로 밀다
when-nudged-both-ways = 한 판에 위로도 아래로도 밀다
when-first-round = 그날 첫 판에
when-last-round = 그날 마지막 판에
when-showdown = 맞수와 붙을 때
when-short = 상환금이 모자랄 때
when-covered = 상환금을 다 모았을 때
when-raised = 올려 부른 약속이 걸려 있을 때
when-tricked = 꼼수나 특기가 걸린 판에
when-at = { $table }에서

## 세는 것

per-played = 낸 패 하나마다
least-played = 패를 { $count }개 이상 내다
most-played = 패를 { $count }개 이하로 내다

per-scored = 득점한 패 하나마다
least-scored = 그 판에 득점한 패가 { $count }개 이상이다
most-scored = 그 판에 득점한 패가 { $count }개 이하다

per-kickers = 내고도 득점하지 못한 패 하나마다
least-kickers = { $count ->
        [1] 내고도 득점하지 못한 패가 있다
       *[other] 내고도 득점하지 못한 패가 { $count }개 이상이다
    }
most-kickers = 내고도 득점하지 못한 패가 { $count }개 이하다

per-suits = 득점한 무늬 한 가지마다
least-suits = 무늬가 { $count }가지 이상 득점하다
most-suits = 득점한 무늬가 { $count }가지 이하다

per-lines = 득점한 줄 하나마다
least-lines = 슬롯에서 { $count }줄 이상 득점하다
most-lines = 득점한 줄이 { $count }줄 이하다

per-lowest = 득점한 패 중 가장 낮은 숫자 1당
least-lowest = 득점한 숫자가 모두 { $count } 이상이다
most-lowest = { $count } 이하의 숫자가 득점하다

per-highest = 득점한 패 중 가장 높은 숫자 1당
least-highest = { $count } 이상의 숫자가 득점하다
most-highest = 득점한 숫자가 모두 { $count } 이하다

per-sum = 득점한 패의 합(A는 1, 그림은 10) 1당
least-sum = 득점한 패의 합이 { $count } 이상이다
most-sum = 득점한 패의 합이 { $count } 이하다

per-spread = 득점한 숫자 중 최고와 최저의 차이 1마다
least-spread = 득점한 숫자의 양 끝이 { $count } 이상 차이 나다
most-spread = 득점한 숫자끼리 차이가 { $count } 이하다

per-level = 낸 족보를 수련한 횟수마다
least-level = { $count }번 이상 수련한 족보를 내다
most-level = { $count ->
        [0] 수련한 적 없는 족보를 내다
       *[other] { $count }번 이하로 수련한 족보를 내다
    }

per-nudges = 그 판에 패를 한 번 밀 때마다
least-nudges = { $count ->
        [1] 한 번이라도 밀다
       *[other] 한 판에 { $count }번 이상 밀다
    }
most-nudges = 한 판에 { $count }번 이하로 밀다

per-heat = 쌓인 의심 1마다
least-heat = 의심이 { $count } 이상일 때
most-heat = 의심이 { $count } 이하일 때

per-discards = 남은 다시 던지기나 버리기 한 번마다
least-discards = 다시 던지기나 버리기가 { $count }번 이상 남았을 때
most-discards = 다시 던지기나 버리기가 { $count }번 이하로 남았을 때

per-deck = 덱에 남은 카드 한 장마다
least-deck = 덱이 { $count }장 이상 남았을 때
most-deck = 덱이 { $count }장 이하로 남았을 때

per-rounds-played = 그날 앞서 친 판 하나마다
least-rounds-played = 그날 { $count }판을 치고 난 뒤부터
most-rounds-played = { $count ->
        [1] 그날 처음 두 판에
       *[other] 그날 친 판이 { $count }판 이하일 때
    }

per-rounds-left = 그날 남은 판(이번 판 포함) 하나마다
least-rounds-left = { $count }판 이상 남았을 때
most-rounds-left = { $count }판 이하로 남았을 때

per-getaways = 그날 앞서 넘긴 위험 한 번마다
least-getaways = { $count ->
        [1] 이미 위험을 넘긴 밤에
       *[other] 이미 위험을 { $count }번 이상 넘긴 밤에
    }
most-getaways = 위험을 { $count }번 이하로 넘긴 밤에

per-nights-away = 그 도박판에 내리 안 간 날 하루마다
least-nights-away = { $count }일 이상 안 갔던 도박판에서
most-nights-away = { $count ->
        [0] 이틀 연속 앉은 도박판에서
       *[other] 안 간 지 { $count }일 이하인 도박판에서
    }

per-shapes = 그날 낸 족보 한 가지마다
least-shapes = 그날 낸 족보가 { $count }가지 이상일 때
most-shapes = 그날 낸 족보가 { $count }가지 이하일 때

per-day = 첫날부터 오늘까지 하루마다
least-day = { $count }일차부터
most-day = { $count }일차까지

per-heat-elsewhere = 다른 도박판에 쌓인 의심 1마다
least-heat-elsewhere = 다른 도박판의 의심이 합쳐서 { $count } 이상일 때
most-heat-elsewhere = { $count ->
        [0] 다른 도박판에 의심이 하나도 없을 때
       *[other] 다른 도박판의 의심이 합쳐서 { $count } 이하일 때
    }

per-tips = 가진 개평 하나마다
least-tips = 개평이 { $count }개 이상일 때
most-tips = 개평이 { $count }개 이하일 때

per-charms = 가진 부적 하나마다
least-charms = 부적이 { $count }개 이상일 때
most-charms = 부적이 { $count }개 이하일 때

per-rare-charms = 가진 희귀 부적 하나마다
least-rare-charms = 희귀 부적이 { $count }개 이상일 때
most-rare-charms = 희귀 부적이 { $count }개 이하일 때

per-free-slots = 빈 부적 칸 하나마다
least-free-slots = 빈 부적 칸이 { $count }개 이상일 때
most-free-slots = 빈 부적 칸이 { $count }개 이하일 때

per-tricks = 주머니 속 꼼수 하나마다
least-tricks = 꼼수가 { $count }개 이상일 때
most-tricks = { $count ->
        [0] 꼼수가 없을 때
       *[other] 꼼수가 { $count }개 이하일 때
    }

per-favours = 가진 연줄 하나마다
least-favours = 연줄이 { $count }개 이상일 때
most-favours = 연줄이 { $count }개 이하일 때

per-lessons = 지금까지 수련한 횟수마다
least-lessons = 수련을 모두 { $count }번 이상 했을 때
most-lessons = 수련을 모두 { $count }번 이하로 했을 때

per-doctorings = 지금까지 조작한 횟수마다
least-doctorings = 조작을 { $count }번 이상 했을 때
most-doctorings = 조작을 { $count }번 이하로 했을 때

per-tickets = 가진 복권 한 장마다
least-tickets = 복권이 { $count }장 이상일 때
most-tickets = 복권이 { $count }장 이하일 때

per-marks = 표시해 둔 패 하나마다
least-marks = 표시해 둔 패가 { $count }개 이상일 때
most-marks = 표시해 둔 패가 { $count }개 이하일 때

per-times-caught = 지금까지 들킨 횟수마다
least-times-caught = { $count }번 이상 들킨 뒤부터
most-times-caught = 들킨 것이 { $count }번 이하일 때

per-charges = 남은 횟수 한 번마다
least-charges = 횟수가 { $count }번 이상 남았을 때
most-charges = 횟수가 { $count }번 이하로 남았을 때

## 표시의 말투

mark-on-scored = 이 { JOSA($piece, "으로/로") } 득점하다
mark-on-kept = 이 { JOSA($piece, "이/가") } 족보에 끼지 못하다
mark-piece-nudged = 패를 민 채
mark-effect-again = 이 { JOSA($piece, "은/는") } 두 번 득점하다
mark-when-honest = 아무것도 밀지 않다
mark-when-risky = 들킬 위험을 무릅쓰다
mark-bend-long-nudge = 이 패는 한 번에 두 칸까지 밀 수 있다
mark-bend-unwatched = 이 패는 감시받지 않다

## 의뢰의 말투: 어떻게 득점하는가

job-when-holds = { JOSA($shape, "을/를") } 만들어
job-when-lacks = { $shape } 없이
job-when-is = { JOSA($shape, "으로/로") }
job-when-repeat = 그날 이미 낸 족보로
job-when-novel = 그날 처음 내는 족보로
job-when-better = 앞 판보다 높은 족보로
job-when-worse = 앞 판보다 낮은 족보로
job-when-any = { JOSA($piece, "으로/로") }
job-when-all = { $piece }만으로
job-when-no = { $piece } 없이
job-when-sum-ends-in = 낸 패의 합(A는 1, 그림은 10)이 { JOSA($digit, "으로/로") } 끝나게 맞춰
job-when-risky = 들킬 위험을 무릅쓰고
job-when-honest = 패를 밀지 않고
job-when-one-nudge = 딱 한 번만 밀어
job-when-nudged-up = 패를 위로 밀어
job-when-nudged-down = 패를 아래로 밀어
job-when-nudged-both-ways = 패를 위로도 아래로도 밀어
job-least-nudges = 패를 { $count }번 이상 밀어
job-least-scored = { $count }개 이상 묶어

## 도전의 말투: 얼마나 바뀌는지가 아니라 얼마로 시작하는지

start-setting-plays = { $value ->
        [1] 하룻밤에 딱 한 판만 치다
       *[other] 하룻밤에 { $value }판을 치다
    }
start-setting-safe-heat = { $value ->
        [0] 의심이 1만 있어도 들킬 수 있다
       *[other] 의심 { $value }까지는 들키지 않다
    }
start-setting-most-heat = { $value ->
        [0] 의심 한도가 0이라 패를 밀 수 없다
       *[other] 의심이 { $value }까지 오를 수 있다
    }
start-setting-cooling = { $value ->
        [0] 밤이 지나도 의심이 식지 않다
       *[other] 안 간 도박판의 의심이 밤마다 { $value }씩 식다
    }
start-setting-own-cooling = 그날 앉은 도박판도 밤사이 의심이 { $value } 식다
start-setting-watched = 패 { $value }개가 감시받다
start-setting-cheats = 특기를 밤마다 { $value }번 쓸 수 있다
start-setting-stale-pay = { $value ->
        [100] 이틀 연속 앉아도 배당이 깎이지 않다
       *[other] 이틀 연속 앉으면 배당의 { $value }%를 받다
    }
start-setting-night-tips = { $value ->
        [0] 밤마다 받는 개평이 없다
       *[other] 밤마다 개평을 { $value }개 받다
    }
start-setting-risk-tips = { $value ->
        [0] 위험을 넘겨도 개평을 못 받다
       *[other] 위험을 넘기면 개평을 { $value }개 받다
    }
start-setting-record-tips = { $value ->
        [0] 신기록 개평이 없다
       *[other] 신기록을 세우면 개평을 { $value }개 받다
    }
start-setting-interest = { $value ->
        [0] 이자가 붙지 않다
       *[other] 개평 이자가 { $value }개까지 붙다
    }
start-setting-slots = 부적을 { $value }개까지 지니다

## 조커의 말투

joker-piece-any = 카드
joker-effect-copy-left = 왼쪽 조커의 득점 효과를 따라 하다
joker-setting-plays = 라운드마다 낼 기회가 { $count }번 { way-count }
joker-setting-discards = 버리기가 { $count }번 { way-count }
joker-bend-short = 한 장 모자라도 스트레이트나 플러시가 되다
joker-bend-wrap = Q-K-A-2-3처럼 A를 넘어가도 스트레이트가 되다
joker-bend-skip = 2-4-5-7-9처럼 하나씩 건너뛰어도 스트레이트가 되다
joker-bend-kickers = 낸 카드가 모두 득점하다
joker-on-round = 카드를 내다
joker-on-every-round = 카드를 낼 때마다
joker-on-kept = 손에 남긴 { $piece } 한 장마다
joker-on-discarded = { JOSA($piece, "을/를") } 한 장 버릴 때마다
joker-when-holds = 낸 카드에 { JOSA($shape, "이/가") } 있다
joker-when-lacks = 낸 카드에 { JOSA($shape, "이/가") } 없다
joker-when-repeat = 이번 라운드에 낸 족보를 또 내다
joker-when-novel = 이번 라운드에 아직 안 낸 족보를 내다
joker-when-sum-ends-in = 낸 카드의 합(A는 1, 그림은 10)이 { JOSA($digit, "으로/로") } 끝나다
joker-when-first-round = 라운드의 첫 기회에
joker-when-last-round = 마지막 남은 기회에
joker-per-kickers = 내고도 득점하지 못한 카드 한 장마다
joker-per-discards = 남은 버리기 한 번마다
joker-most-played = 카드를 { $count }장 이하로 내다
joker-most-discards = { $count ->
        [0] 버리기를 다 썼을 때
       *[other] 버리기가 { $count }번 이하로 남았을 때
    }
