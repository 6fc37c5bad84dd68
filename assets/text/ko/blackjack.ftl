### 블랙잭과 맞대결.

hint-deal = 카드 받기
hint-coach = 코치
hint-blackjack-hit = 히트
hint-blackjack-stand = 스탠드
hint-blackjack-double = 더블
hint-blackjack-split = 스플릿

blackjack-dealer = 딜러
blackjack-you = 나
blackjack-hand = 손패 { $number }
blackjack-motto-blackjack = 블랙잭 배당 { $pays }배 · 딜러는 { $stands }부터 멈춤
blackjack-motto-duel = 딜러는 따라잡을 때까지 뽑습니다
blackjack-place-stake = 판돈을 정하고 Enter를 누르세요.
blackjack-peeking = 딜러가 블랙잭인지 확인합니다…
blackjack-both = 두 손패 합계: { $net }
blackjack-at-stake = 판돈 { $stake }
blackjack-two-notes = { $first } · { $second }
blackjack-means-hit = 히트: 한 장 더 받기
blackjack-means-stand = 스탠드: 그만 받기
blackjack-means-double = 더블: 판돈 두 배에 딱 한 장
blackjack-means-split = 스플릿: 둘로 나눠 따로 걸기
blackjack-call-21 = 딱 스물하나!
blackjack-call-natural = 블랙잭!

coach-title = 코치: 평균 손익
coach-advice = 코치: { $play }, 평균 { $mean }
coach-advice-short = 코치: { $play }
coach-after = { $result } · { $slip }
coach-right = 코치: { JOSA($play, "이/가") } 정답이었습니다.
coach-wrong = 코치: { JOSA($best, "이/가") } 평균 { $cost } 유리했습니다.
coach-wrong-short = { JOSA($best, "이/가") } { $cost } 유리
coach-slips = 실수로 날린 돈
coach-off = { $key } 키를 누르면 코치가 붙습니다.
blackjack-odds = 이번 판의 확률
blackjack-bust-chance = 히트하면 21 초과
blackjack-dealer-natural = 딜러 블랙잭
blackjack-dealer-busts = 딜러가 21 초과
blackjack-dealer-ends = 딜러 합계 { $points }
blackjack-row-natural = 블랙잭
blackjack-row-win = 승리
blackjack-row-push = 무승부
blackjack-row-lose = 패배
blackjack-at-best = 최선으로 칠 때의 평균입니다.

help-blackjack = 카드의 합이 딜러보다 { $best }에 가까우면 이기고, { JOSA($best, "을/를") } 넘으면(버스트) 집니다. 히트는 한 장 더 받기, 스탠드는 그만 받기입니다. J, Q, K는 10으로 셉니다. A는 11로 세되, 그러다 넘치면 1로 셉니다.
help-blackjack-casino = 딜러는 합이 { $stands } 이상이 될 때까지 뽑습니다. 더블은 판돈을 두 배로 올리고 딱 한 장만 더 받습니다. 스플릿은 점수가 같은 두 장을 손패 둘로 나누며, 한 판에 한 번만 됩니다. A를 나누면 한 장씩만 더 받습니다.
help-blackjack-duel = 스탠드하면 딜러가 빈손에서 시작해 같거나 높아질 때까지 뽑습니다. 같으면 무승부입니다. 더블과 스플릿은 없습니다.
help-blackjack-example = A와 6은 7도 되고 17도 됩니다(소프트 17). 여기서 9를 받으면 16입니다. { $stake }을 걸고 이기면 손익은 { $win }입니다.
help-blackjack-natural = 처음 두 장이 A와 10점짜리 카드면 블랙잭이고, 손익은 { $natural }입니다.
help-blackjack-edge = 카드는 매번 새 덱에서 나옵니다. 그 판돈으로 실수 없이 쳐도 손익은 평균 { $mean }입니다. 코치를 켜면 수마다 평균 손익을 보여 주고, 잘못 고르면 얼마를 손해 봤는지 알려 줍니다.
help-blackjack-campaign = 카드는 매번 새 덱에서 나옵니다. 딜러는 내가 둘째 카드를 확정하거나 첫 수를 고른 뒤에야 블랙잭인지 확인합니다. 블랙잭이면 판은 그대로 끝나고, 더블이나 스플릿에 드는 돈은 나가지 않습니다. 코치가 보여 주는 평균은 이것까지 따진 한 판 전체의 값입니다.

