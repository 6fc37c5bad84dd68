### 블랙잭과 맞대결.

hint-deal = 카드 받기
hint-coach = 코치
hint-blackjack-hit = 히트
hint-blackjack-stand = 스탠드
hint-blackjack-double = 더블
hint-blackjack-split = 스플릿

blackjack-dealer = 딜러
blackjack-you = 나
blackjack-hand = { $number }번 패
blackjack-is-soft = 소프트
blackjack-motto-blackjack = 블랙잭은 { $pays }배 · 딜러는 { $stands }에서 멈춤
blackjack-motto-duel = 딜러는 따라잡을 때까지 뽑습니다
blackjack-place-stake = 판돈을 정하고 Enter를 누르세요.
blackjack-peeking = 딜러가 블랙잭인지 확인합니다…
blackjack-both = 두 패 합계: { $net }
blackjack-at-stake = 판돈 { $stake }

coach-title = 코치: 평균 손익
coach-advice = 코치: { $play }, 평균 { $mean }
coach-advice-short = 코치: { $play }
coach-after = { $result } · { $slip }
coach-right = 코치: { JOSA($play, "이/가") } 정답이었습니다.
coach-wrong = 코치: { JOSA($best, "이/가") } { $cost } 나았습니다.
coach-wrong-short = { JOSA($best, "이/가") } { $cost } 나았음
coach-slips = 실수로 날린 돈
coach-off = c를 누르면 코치가 붙습니다.
blackjack-odds = 이번 패의 확률
blackjack-bust-chance = 히트하면 버스트
blackjack-dealer-natural = 딜러 블랙잭
blackjack-dealer-busts = 딜러 버스트
blackjack-dealer-ends = 딜러가 { $points }
blackjack-row-natural = 블랙잭
blackjack-row-win = 승리
blackjack-row-push = 무승부
blackjack-row-lose = 패배
blackjack-row-mean = 최선일 때 평균

help-blackjack = { JOSA($best, "을/를") } 넘지 않으면서 딜러보다 가까이 가면 이깁니다. 히트는 한 장 더, 스탠드는 그만입니다. 그림 카드는 10, A는 11이되 넘치면 1입니다.
help-blackjack-casino = 딜러는 { JOSA($stands, "이/가") } 될 때까지 뽑습니다. 더블은 판돈을 두 배로 올리고 딱 한 장만 더 받습니다. 스플릿은 값이 같은 두 장을 두 패로 나누며, 한 번만 됩니다. 나눈 A는 한 장씩만 받습니다.
help-blackjack-duel = 스탠드하면 딜러가 빈손에서 시작해 같거나 높아질 때까지 뽑습니다. 같으면 무승부입니다. 더블과 스플릿은 없습니다.
help-blackjack-example = A-6은 소프트 17이고, 9를 받으면 16이 됩니다. { $stake }을 걸고 이기면 { $win }입니다.
help-blackjack-natural = 처음 두 장이 A와 10짜리면 블랙잭이고 { $natural }입니다.
help-blackjack-edge = 카드는 매번 새 덱에서 나옵니다. 완벽하게 쳐도 그 판돈은 평균 { $mean }입니다. 코치를 켜면 수마다 기댓값을, 틀리면 얼마를 손해 봤는지를 알려 줍니다.
help-blackjack-campaign = 카드는 매번 새 덱에서 나옵니다. 딜러는 내가 둘째 카드를 받아들인 뒤에야 블랙잭인지 확인합니다. 블랙잭이면 판은 그대로 끝나고, 더블이나 스플릿에 드는 돈은 나가지 않습니다. 코치가 보여 주는 평균은 이것까지 따진 한 판 전체의 값입니다.

