### 캠페인의 이름, 거절 문구, 규칙 설명, 아침에 생기는 일.

ending-ghost = 없었던 사람
ending-partner = 동업자
ending-feast = 골목 잔치
ending-legend = 전설의 타짜
ending-defaulted = 연체
ending-hired = 취직
ending-night-boat = 밤배

account-pawnshop = 전당포
account-fine = 벌금
account-street = 골목

refused-choose-first = 오늘 아침 일부터 정해야 합니다.
refused-nothing-to-choose = 지금은 고를 일이 없습니다.
refused-no-such-choice = 그런 선택지는 없습니다. 1~{ $most } 중에서 고르세요.
refused-round-open = { $table }에서 하던 판부터 끝내야 합니다.
refused-no-round = 진행 중인 판이 없습니다. 먼저 판돈을 거세요.
refused-confirm-first = 카드를 더 받을 수 없습니다. 마지막 카드를 밀거나 그대로 확정하세요.
refused-no-hours = 시간이 모자랍니다. { $needed }시간이 필요한데 { $left }시간 남았습니다.
refused-barred = { $day }일차 아침까지 { $table } 출입 금지입니다.
refused-barred-for-good = 이달 끝까지 { $table } 출입 금지입니다.
refused-no-more-matches = 오늘은 더 상대해 줄 사람이 없습니다.
refused-nothing-to-nudge = 지금은 밀거나 확정할 패가 없습니다.
refused-no-nudge-given = 적어도 한 장은 밀어야 합니다.
refused-no-such-piece = 그 자리에는 패가 없습니다. 1~{ $most } 중에서 고르세요.
refused-off-the-end = 그쪽으로는 더 밀 수 없습니다.
refused-too-hot = 의심이 한도({ $most })를 넘게 됩니다. 지금은 { $heat }입니다.
refused-not-on-shelf = 그런 물건은 없습니다. 1~{ $most } 중에서 고르세요.
refused-already-sold = 이미 팔린 물건입니다.
refused-slots-full = { $most }칸이 모두 찼습니다. 먼저 부적을 하나 파세요.
refused-no-such-charm = 그 칸에는 부적이 없습니다. 가진 부적은 { $count }개입니다.
refused-too-few-charms = 순서를 바꾸려면 부적이 둘 이상 있어야 합니다.

## 규칙 설명을 조립하는 말. abilities.ftl처럼 서술어는 기본형으로 적는다.

rule-at = { $at }: { $does }
rule-place = { $at }에서 { $does }
rule-when = { ENDING($when, "면") } { $does }
rule-when-several = { ENDING($when, "면") } { $does }
rule-daily = 하루 { $times ->
        [1] 한 번
        [2] 두 번
       *[other] { $times }번
    }까지 { $does }
scope-rolled = 친치로와 슬롯
scope-cards = 카드 도박판
charm-at-poker = 조커 포커에서 { $does }
charm-grown = { $does } 지금까지 +{ $grown }가 쌓였다.
charm-from-morning = 다음 날 아침부터 적용된다.
state-grown = +{ $grown }
state-free = 공짜 { $count }번
state-left = { $count }번 남음

factor-much = { $way ->
        [times] { factor-times }가 되다
        [more] { $amount }% 늘어나다
       *[less] { $amount }% 줄어들다
    }
factor-times = { $amount }배
factor-level = { $way ->
        [times] { $amount }배가 되다
        [more] { $amount }% 높아지다
       *[less] { $amount }% 낮아지다
    }

does-weight = { JOSA($face, "이/가") } 다른 숫자보다 { $way ->
        [times] { $amount }배 잘
        [more] { $amount }% 더
       *[less] { $amount }% 덜
    } 나오다
does-weight-never = { JOSA($faces, "은/는") } 나오지 않다
does-stick = 첫 숫자가 그날 앞 판과 똑같이 나오다
does-peek = 걸기 전에 셋째 카드가 보이다
does-discards = 버리기가 { $count }번 늘어나다
does-at-least = 적어도 판돈의 { $count }배를 따다
does-payout = 배당이 { factor-much }
does-loss = 잃는 돈이 { factor-much }
does-grow = 그때마다 배당이 { $more }씩 영구히 오르다
does-streak = 연승으로 배당이 두 배 뛰는 횟수가 { $count }번 늘어나다
does-keep-streak = 져도 연승 배수가 절반만 깎이다
does-limit = 최고 판돈이 { factor-much }
does-free-nudge = 밀어도 의심이 오르지 않다
does-free-nudges = 하루 { $times ->
        [1] 한 번
        [2] 두 번
       *[other] { $times }번
    }은 의심 없이 밀 수 있다
does-reach = 한 번에 { $count }칸까지 밀 수 있다
does-wrap = 밀 때 가장 높은 숫자와 가장 낮은 숫자가 이어지다
does-safe = 의심의 안전선이 { $count } { $way ->
        [more] 높아지다
       *[less] 낮아지다
    }
does-risk = 들킬 확률이 원래보다 { factor-level }
does-crowd = 의심이 { JOSA($safe, "을/를") } 넘으면 1마다 구경꾼이 { $more } 더 얹다
does-cool = 밤사이 의심이 { $count } 더 식다
does-vent = 의심이 { $count } 내려가다
does-fine = 벌금이 { factor-much }
does-fine-none = 벌금을 내지 않다
does-bar = 출입 금지가 { $count }일 { $way ->
        [more] 길어지다
       *[less] 짧아지다
    }
does-pardon = 들켰을 때 한 번 없던 일로 해 주고 사라지다
does-hours = 하루가 { $count }시간 { $way ->
        [more] 길어지다
       *[less] 짧아지다
    }
does-refund = { $count }시간을 돌려받다
does-matches = 하루에 { $count }판 더 둘 수 있다
does-wage = 잘 때 남은 1시간마다 품삯 { $first }을 받는데, 매주 올라 { $last }까지 가다
does-grace = 상환금을 못 내면 한 번 미뤄 주고(마지막은 제외) 사라지다
does-prices = 전당포 물가가 { factor-level }
does-shelf = 부적이 { $count }개 더 진열되다
does-slots = 부적 칸이 { $count }개 { $way ->
        [more] 늘어나다
       *[less] 줄어들다
    }

if-both = { ENDING($first, "고") } { $second }
if-honest = 밀지 않다
if-nudged = 패를 밀다
if-one-nudge = 딱 한 번만 밀다
if-nudges = 한 판에 { $count }번 이상 밀다
if-risky = 들킬 위험을 무릅쓰다
if-heat = 의심이 { $count } 이상이 되다
if-top-stake = 최고 판돈으로
if-raised = 더블이나 스플릿을 하다
if-won = 이기다
if-lost = 지다
if-caught = 들키다
if-line = { JOSA($line, "이/가") } 나오다
if-face = { JOSA($face, "이/가") } 둘 이상이다
if-run = 2-3-4 같은 스트레이트가 나오다
if-gap = 두 장 사이의 숫자가 { $count }개 이하다
if-total = 합이 { JOSA($count, "이다/다") }
if-cards = 카드가 { $count }장 이상이다
if-fresh = 도박판마다 그날 첫 판에
if-switched = 도박판을 옮긴 직후에
if-stayed = 같은 도박판에서 연달아 치다
if-after-loss = 그날 한 판 진 직후에
if-last-hour = 하루의 마지막 시간에
if-behind = 그 주 상환금을 절반도 마련하지 못한 날은
if-unplayed = 그날 안 간 도박판은
if-rested = { $count }시간 이상 남기고 자다

fired = { $source }: { $did }
fired-amount = { $amount }
fired-rule = { ENDING($does, "ㄴ다") }
fired-grow = 배당 +{ $more } 쌓임
fired-vent = 의심 −{ $count }
fired-crowd = 구경꾼 +{ $more }
fired-refund = +{ $count }시간
fired-free-nudge = 의심 없음
fired-keep-streak = 연승 유지
fired-pardon = 없던 일로
fired-grace = 수금 유예
fired-wrap = 한 바퀴 돌림
fired-stick = 첫 숫자 고정
fired-peek = 엿보기
fired-wage = 품삯
fired-reach = 멀리 밀기

## 아침에 고른 일의 결과.

outcome-none = 아무 일도 없다.
outcome-certain = { $list }.
outcome-gamble = { $chance } 확률로 { $won }, 아니면 { $lost }.
outcome-lasting = { $days ->
        [1] 오늘 하루는
       *[other] { $days }일 동안
    } { $rules }
brings-nothing = 허탕
brings-cash = 현금 { $amount }
brings-debt = 빚 { $amount }
brings-collection = { $debt }(다음 상환금도 { $change })
brings-hours = 오늘 { $change }시간
brings-heat = 모든 도박판의 의심 { $change }
brings-unbar = 출입 금지 해제
brings-bar = { $table } { $days }일 출입 금지
brings-charm = { $rarity } 부적 하나
brings-shelved = { $charm }(오늘만 전당포에 보관)
brings-goodwill = 인심 { $change }
brings-obligation = 신세 { $change }

## 출신과 난이도.

background-cash = { $cash }으로 시작한다.
background-clerk = 회사원
background-clerk-flavour = 재주도 없고 흠도 없다. 귀가 얇았을 뿐.
background-magician = 행사 마술사
background-magician-flavour = 손은 빠른데 소매에 비둘기가 산다.
background-courier = 새벽 배송 기사
background-courier-flavour = 잠이 없다. 헬멧 쓴 손님에게는 큰돈을 못 걸게 한다.
background-heir = 내놓은 재벌 3세
background-heir-flavour = 남은 건 시계 하나와 누구나 아는 얼굴.

tier-plain = 따로 붙는 규칙이 없다.
tier-and-lower = 낮은 난이도 규칙도 걸린다.
tier-1 = 신규 고객
tier-2 = 소문난 호구
tier-3 = 요주의 인물
tier-4 = 공개 수배
tier-5 = 백 사장 직영

## 하우스 규칙.

house-rule-short-sixes = 6은 반값
house-rule-new-cameras = CCTV 설치
house-rule-last-orders = 마감 떨이
house-rule-new-felt = 카드방 새 단장
house-rule-oiled-reels = 기름칠한 릴
house-rule-curfew = 집중 단속
house-rule-open-all-night = 밤샘 영업
house-rule-new-manager = 신임 지배인
house-rule-tourist-season = 단체 관광객
house-rule-closing-down-sale = 폐업 정리
house-rule-fair-play-week = 정정당당 주간
house-rule-monsoon = 장마

## 도움말.

help-campaign-hours = 하루는 { $hours }시간입니다. 한 판에 { $round }시간, 포커는 { $poker }시간, 미니 마블은 { $marble }시간이 듭니다. 가게와 은행은 시간이 들지 않습니다. 잠을 자면 다음 날이 됩니다.
help-campaign-ration = { $table } { $rounds }판
help-campaign-daily = 실력만으로 이길 수 있는 도박판은 하루에 할 수 있는 판 수가 정해져 있습니다({ $tables }).
help-campaign-mark = { $day }일차에 { $mark }
help-campaign-collections = 수금원은 밤에 옵니다. 빚을 { $marks }까지 줄여야 합니다. 상환금은 현금에서 가져가고, 모자라면 부적을 전당포에 넘깁니다. 그래도 모자라면 끝입니다.
help-campaign-debt = 빚이 늘면 다음 상환금도 함께 늘어납니다. 대출도, 아침의 선택으로 진 빚도, 현금으로 못 막은 손실과 벌금도 마찬가지입니다.
help-campaign-top = { $day }일차까지 { $top }
help-campaign-limits = 수금이 지날 때마다 판돈과 물가가 오릅니다. 지금대로라면 친치로의 최고 판돈은 { $tops }이고, 카드 도박판은 훨씬 큽니다. 은행은 지난 수금 때 남겨도 됐던 빚보다 조금 많은 선까지만 빌려줍니다.
help-campaign-mornings = 주마다 하우스 규칙이 바뀌고, 아침에는 가끔 고를 일이 생깁니다. 골목 인심과 백 사장에게 진 신세는 돈이 되지는 않지만 결말을 가릅니다.
help-streak = 한 도박판에서 연달아 이기면 연승입니다. 이길 때마다 다음 배당이 두 배가 되어 { $most }배까지 오르고, 자고 나도 이어집니다.
help-streak-ends = 지거나 들키면 끊깁니다.
help-streak-halves = 지면 연승 배수가 절반이 되고, 들키면 끊깁니다.
help-nudge = 하우스가 속이니 이쪽도 속입니다. 주사위나 릴, 카드가 나온 뒤에 패를 밀어 숫자를 한 칸씩 올리거나 내릴 수 있습니다. 받을 돈과 들킬 확률을 미리 보여 주며, 확정하기 전에는 아무 일도 없습니다.
help-nudge-reach = 지금은 한 번에 { $count }칸까지 밀 수 있습니다.
help-nudge-heat = 한 번 밀 때마다 그 도박판에 의심이 1 쌓이고, 한도는 { $most }입니다. 지금 자면 밤사이 { $cooling }만큼 식습니다.
help-nudge-free = 오늘은 { $count }번 더 공짜로 밀 수 있습니다. 의심은 오르지 않지만, 이미 안전선을 넘었다면 들킬 수는 있습니다.
help-nudge-step = 의심 { $heat }에서 { $risk }
help-nudge-risk = 의심 { $safe }까지가 안전선입니다. 그 위로는 밀고 확정할 때마다 들킬 수 있고, 확률은 { $steps }입니다.
help-nudge-no-risk = 지금은 의심이 끝까지 올라도 들키지 않습니다.
help-nudge-crowd = 의심이 쌓인 도박판에는 구경꾼이 몰립니다. 밀어서 이기면, 의심이 { $safe }에서 1 오를 때마다 { $crowd }씩 더 받습니다.
help-nudge-caught = 들키면 가장 나쁜 결과로 치고, { $days ->
        [1] 그날 하루는
       *[other] 그날부터 { $days }일 동안
    } 그 도박판에 못 들어갑니다.
help-nudge-fine = 벌금은 판돈 { $stake }마다 { $fine }입니다.
help-nudge-no-fine = 벌금은 없습니다.
help-nudge-example = { $stake }을 걸어 4-4-5가 나오면 { $before }입니다. 5를 밀어 4-4-4로 만들면 { $after }입니다. 이때 의심이 { JOSA($heat, "이/가") } 된다면 구경꾼 덕에 { $cheered }으로 늘고, 들킬 확률은 { $risk }입니다.
help-in-force = 여기 적힌 숫자는 지금의 부적과 규칙을 반영한 값입니다. 따로 말이 없으면 밀지 않았을 때의 손익입니다.
help-pawnshop = 부적은 지니고만 있으면 효과가 납니다. 전당포에는 아침마다 { $shelf }개가 나오고, 조커까지 합쳐 { $slots }개를 지닐 수 있습니다.
help-pawnshop-prices = 돈을 내면 새 물건을 보여 주는데, 같은 날에는 볼수록 비싸집니다. 되팔면 산 값의 { $back }를 받습니다. 수금이 지나면 값이 오르니 일찍 사는 편이 낫습니다.
help-pawnshop-order = 배당을 올리는 효과는 서로 곱해지므로 한 가지 작전에 맞는 부적끼리 모을수록 좋습니다. 조커는 포커에서만, 왼쪽부터 차례로 발동합니다.

## 아침에 생기는 일.

incident-old-pickpocket = 늙은 소매치기
incident-old-pickpocket-text = 손을 떠는 노인이 내 지갑을 돌려준다. “든 게 없더군. 앉아 봐, 뭘 좀 가르쳐 줄 테니.”
choice-old-pickpocket-study = 한 수 배운다
choice-old-pickpocket-feed = 국밥을 사 드린다
choice-old-pickpocket-pass = 주머니를 움켜쥐고 간다

incident-gift-box = 선물 상자
incident-gift-box-text = 백 사장이 금색 보자기에 싼 상자를 보냈다. 카드에는 ‘부담 갖지 마십시오’. 매듭이 아주 단단하다.
choice-gift-box-open = 풀어 본다
choice-gift-box-return = 돌려보낸다

incident-lost-wallet = 주운 지갑
incident-lost-wallet-text = 골목에 두툼한 지갑이 떨어져 있다. 한 달 치 연금, 경로 우대 카드, 그리고 이쪽을 쳐다보는 증명사진.
choice-lost-wallet-keep = 챙긴다
choice-lost-wallet-return = 주인을 찾아 준다

incident-mother-calls = 엄마의 전화
incident-mother-calls-text = 엄마가 밥은 먹고 다니냐고 묻는다. 임플란트 하려고 모아 둔 돈이 좀 있다는 말을 괜히 덧붙인다.
choice-mother-calls-ask = 그 돈 얘기를 꺼낸다
choice-mother-calls-visit = 집밥을 먹으러 간다
choice-mother-calls-lie = 잘 지낸다고 한다

incident-heavy-bag = 무거운 가방
incident-heavy-bag-text = 백 사장이 가방 하나를 강 건너로 옮겨 달란다. 열지 말고, 떨어뜨리지 말고, 울려도 받지 말 것.
choice-heavy-bag-carry = 들고 간다
choice-heavy-bag-refuse = 허리가 안 좋다고 한다

incident-night-guard = 야간 경비
incident-night-guard-text = 하우스 경비가 나더러 화면발을 잘 받더라고 한다. 녹화본은 가끔 없어지기도 하고, 딸은 치아 교정을 해야 한단다.
choice-night-guard-bribe = 교정비를 보탠다
choice-night-guard-flatter = 제복이 멋지다고 한다
choice-night-guard-pass = 따님의 건승을 빈다

incident-pig-dream = 돼지꿈
incident-pig-dream-text = 황금 돼지가 품에 안기는 꿈을 꿨다. 복권방 아주머니가 얼굴만 보고 알아채더니 벌써 지갑을 연다.
choice-pig-dream-sell = 꿈을 판다
choice-pig-dream-keep = 돼지를 데리고 슬롯에 간다

incident-shaman = 천막 보살
incident-shaman-text = 보살이 내 머리 위를 가리킨다. 노름하다 죽은 귀신이 목말을 타고 있는데, 필승법이 있다고 한단다.
choice-shaman-rite = 굿을 한다
choice-shaman-keep-him = 귀신에게 맡긴다

incident-detective = 형사
incident-detective-text = 형사가 자판기 커피를 뽑아 준다. 백 사장을 쫓은 지 여러 해째이고, 말벗에게 쓰는 예산이 따로 있단다.
choice-detective-talk = 말벗이 된다
choice-detective-warn-baek = 백 사장에게 귀띔한다
choice-detective-say-nothing = 커피만 마신다

incident-fever = 몸살
incident-fever-text = 온몸이 불덩이고 손이 떨린다. 천장에서 주사위 세 개가 구르는데, 그것마저 꽝이다.
choice-fever-drip = 수액을 맞는다
choice-fever-stay-in-bed = 누워 있는다
choice-fever-push-on = 참고 나간다

incident-streamer = 인터넷 방송
incident-streamer-text = 조명을 든 청년이 진짜 신용 불량자를 찍고 싶단다. 조금만 더 불쌍해 보일 수 있냐고 묻는다.
choice-streamer-perform = 생방송으로 친다
choice-streamer-interview = 출연료 받고 울어 준다
choice-streamer-hide = 모자를 눌러쓴다

incident-dealers-back = 영감의 허리
incident-dealers-back-text = 딜러 영감이 궤짝을 들다 허리가 굳었다. 바닥밖에 못 본다. 주사위는 상 위에 놓여 있다.
choice-dealers-back-help = 궤짝을 날라 준다
choice-dealers-back-swap-dice = 주사위를 바꿔치기한다

incident-van-parcels = 반품 택배
incident-van-parcels-text = 시동을 켜 둔 트럭에서 뜯지 않은 택배를 판다. 흔들어 보기 없음, 환불 없음.
choice-van-parcels-big = 큰 상자를 산다
choice-van-parcels-small = 작은 상자를 산다
choice-van-parcels-pass = 지나간다

incident-another-tip = 또 그 친구
incident-another-tip-text = 친구의 친구가 배터리 건은 미안하게 됐단다. 그런데 이번엔 바이오고, 사무실도 진짜 있단다.
choice-another-tip-buy = 한 번 더 믿는다
choice-another-tip-shake-him = 거꾸로 들고 턴다
choice-another-tip-forgive = 용서한다

incident-man-on-the-roof = 옥상의 남자
incident-man-on-the-roof-text = 지난달 고객이 우리 집 물탱크 뒤에 숨어 산다. 새우 냄새가 난다. 백 사장이 사례금을 걸었다.
choice-man-on-the-roof-fare = 기찻삯을 쥐여 준다
choice-man-on-the-roof-turn-in = 백 사장에게 전화한다
choice-man-on-the-roof-saw-nothing = 빨래만 널고 내려온다

incident-high-roller = 큰손
incident-high-roller-text = 과수원에 고속도로가 난 사내가 카드방 말동무를 찾는다. 주사위는 애들 장난이란다.
choice-high-roller-join = 옆자리에 앉는다
choice-high-roller-fetch-drinks = 술 심부름을 한다

incident-power-cut = 정전
incident-power-cut-text = 골목 전체가 정전이다. 하우스는 촛불을 켜고 영업한다. 두꺼비집이 어디 있는지는 나만 안다.
choice-power-cut-play-dark = 어둠을 즐긴다
choice-power-cut-fix-fuse = 내 식대로 고쳐 준다

incident-wedding = 청첩장
incident-wedding-text = 동창이 오늘 결혼한다. 아직 소식을 못 들어서, 내가 동기 중에 제일 야무지다고 말하고 다닌다.
choice-wedding-attend = 축의금을 들고 간다
choice-wedding-empty-envelope = 빈 봉투 내고 뷔페를 턴다
choice-wedding-stay-away = 안 간다

incident-stocktaking = 재고 조사
incident-stocktaking-text = 전당포 주인이 재고를 세는데 일손이 달린다. 실수로 자기 돋보기까지 팔아 버렸다.
choice-stocktaking-help = 정직하게 센다
choice-stocktaking-pocket = 하나 덜 센다
choice-stocktaking-pass = 수고하시라고 한다

incident-breakfast = 조찬
incident-breakfast-text = 백 사장이 전복죽을 시켜 준다. 판돈 상한은 자기가 하우스에 한마디 해 줄 수 있단다. 돕는 게 낙이라서.
choice-breakfast-accept = 부탁드린다고 한다
choice-breakfast-just-eat = 죽만 비운다

incident-broken-shutter = 부서진 셔터
incident-broken-shutter-text = 복권방 셔터가 찌그러졌다. 아주머니는 바람이 그랬단다. 그 바람은 백 사장네 애들과 같은 구두를 신었다.
choice-broken-shutter-pay = 수리비를 낸다
choice-broken-shutter-ask-baek = 백 사장에게 사정한다
choice-broken-shutter-walk-on = 바람 탓을 한다

incident-pharmacist = 약사
incident-pharmacist-text = 약사가 얼굴을 보더니 계산대 밑으로 손을 넣는다. “고시예요, 백 사장이에요?”
choice-pharmacist-red-pills = 빨간 알약을 산다
choice-pharmacist-calming-pill = 청심환을 산다
choice-pharmacist-pass = 반창고만 구경한다

## 줄 모드의 캠페인. 소리 내어 읽힙니다.

plain-help-wolnam = 월남뽕 금액: 월남뽕에 겁니다. 깔린 두 장은 확률 월남뽕으로 미리 들을 수 있습니다.
plain-help-blackjack = 블랙잭 금액: 블랙잭에 겁니다.
plain-help-poker = 포커 금액: 조커 포커 한 판에 겁니다.
plain-help-marble = 마블 금액: 미니 마블 한 판에 겁니다.
plain-help-resign = 기권: 미니 마블을 포기하고 판돈을 잃습니다.
plain-help-nudge = 밀기: 밀면 어떻게 되는지 공짜로 들어 봅니다. 주사위와 릴은 밀기 4 4 4처럼 원하는 눈을 쓰거나 밀기 1번 2칸 위, 3번 아래처럼 씁니다. 방금 받은 카드는 밀기 위, 포커는 밀기 하트 9 위처럼 씁니다.
plain-help-confirm = 확정: 마지막으로 들어 본 대로 밉니다. 확정 3번 아래처럼 바로 쓸 수도 있습니다.
plain-help-settle = 그대로: 밀지 않고 나온 대로 확정합니다.
plain-help-choose = 선택 번호: 아침에 생긴 일에 답합니다. 선택 2처럼 씁니다.
plain-help-shop = 전당포: 오늘 나온 부적을 알려 줍니다.
plain-help-buy = 구매 번호: 그 부적을 삽니다. 구매 2처럼 씁니다.
plain-help-sell = 팔기 칸: 그 칸의 부적을 되팝니다. 팔기 1처럼 씁니다.
plain-help-reroll = 새물건: 돈을 내고 전당포의 물건을 바꿉니다.
plain-help-charms = 부적: 가진 부적의 효과를 알려 줍니다.
plain-help-odds = 확률 도박판: 걸면 얼마를 따고 잃을지 알려 줍니다. 확률 주사위, 확률 월남뽕 5000처럼 씁니다. 판 도중에는 확률만 써도 됩니다.

plain-lesson-stake = 여기서 정직하게 따는 사람은 없습니다. 판돈이 작은 도박판부터 갑니다. 주사위 { $stake }을 입력해 보세요. 속일 기회가 옵니다.
plain-lesson-nudge = 아직 정해진 것은 없습니다. 세 눈이 같으면 크게 땁니다. 밀기 { $face } { $face } { $face }처럼 원하는 눈을 입력해 보세요. 들어 보는 것은 공짜입니다. 그냥 받으려면 그대로를 입력하세요.
plain-lesson-town = 의심은 도박판마다 따로 쌓입니다. 주사위에 의심이 차면 슬롯 { $stake }을 입력해 보세요. 카드 도박판은 판돈이 커서 금방 잃을 수 있습니다. 갚을 돈은 상태를 입력하면 나옵니다.
plain-lesson-night = 오늘은 끝났습니다. 잠자기를 입력하면 밤사이 의심이 식습니다.

plain-named = { $name }: { $does }
plain-hours = 남은 시간은 { $hours }시간입니다.
plain-due = { $day }일차 밤에 낼 돈은 { $amount }이고, 지금 현금으로 충분합니다.
plain-due-short = { $day }일차 밤에 낼 돈은 { $amount }이고, { $short }이 모자랍니다.
plain-house-rule = 이번 주 하우스 규칙, { $name }. { $does }
plain-next-rule = { $day }일차부터는 { $name }. { $does }
plain-spell = { $name }, { $days }일 남았습니다. { $does }
plain-heat = 의심은 { $heat }이고, { $safe }까지 안전합니다.
plain-free-nudges = { $count }번은 의심 없이 밀 수 있습니다.
plain-barred = { $day }일차 아침까지 출입 금지입니다.
plain-no-rounds = 오늘은 더 할 수 없습니다.
plain-streak = 연승 덕에 { $times }배를 땁니다.
plain-crowd = 구경꾼 덕에 { $crowd }를 더 땁니다.
plain-choice = { $number }번, { $label }. { $outcome }

plain-shown = { $shown }: { $reading }
plain-shown-wolnam = { $pair }에 셋째 카드 { $third }
plain-landed = 나온 것은 { $shown }.
plain-as-it-lies = 그대로 두면 { $pays }
plain-would-win = { $amount }을 땁니다.
plain-would-lose = { $amount }을 잃습니다.
plain-would-even = 본전입니다.
plain-preview = 그렇게 밀면 { $shown }.
plain-preview-heat = 의심은 { $before }에서 { JOSA($after, "이/가") } 됩니다.
plain-preview-safe = 들킬 위험은 없습니다.
plain-preview-risk = 들킬 확률은 { $risk }이고, 들키면 { $loss }을 잃고 { $days }일 동안 출입 금지입니다.
plain-preview-pardon = 들킬 확률은 { $risk }이고, 들키면 { JOSA($charm, "을/를") } 써서 넘어갑니다.
plain-preview-mean = 모두 따져 보면 이 판의 평균 손익은 { $mean }입니다.
plain-preview-next = 이대로 하려면 확정을 입력하세요. 다르게 밀어 볼 수도 있습니다.

plain-nudged = 밀었습니다. 의심은 이제 { $heat }입니다.
plain-nudged-cards = { JOSA($cards, "으로/로") } 바꿨습니다. 의심은 이제 { $heat }입니다.
plain-caught = 들켰습니다! 최악의 결과로 치고, { $day }일차 아침까지 { $table } 출입 금지입니다.
plain-pardoned = 들켰지만 부적 덕에 넘어갑니다.
plain-fined = 벌금 { $amount }을 물었습니다.
plain-challenged = 최선으로 두면 { $moves }수 만에 이기는 판입니다. 비기면 집니다.
plain-readmitted = { $table } 출입 금지가 풀렸습니다.
plain-earned = 남긴 시간에 부업으로 { $amount }을 벌었습니다.
plain-collector = 수금원이 { $amount }을 받으러 왔습니다.

plain-charms = 부적은 { $slots }칸 중 { $held }칸을 쓰고 있습니다.
plain-charm = { $number }번 칸, { $name }. { $does } 되팔면 { $resale }.
plain-charm-today = { $does } 오늘은 { $left }.
plain-charm-order = 부적은 왼쪽부터 { $charms }입니다.
plain-offer = { $number }번, { $name }, { $price }. { $does } “{ $flavour }”
plain-offer-sold = { $number }번은 팔렸습니다.
plain-shop = 새 물건을 보려면 { $price }이 듭니다. 빈칸은 { $free }개입니다.
plain-bought = { JOSA($charm, "을/를") } { $price }에 샀습니다.
plain-sold = { JOSA($charm, "을/를") } { $price }에 팔았습니다.
plain-spent = { JOSA($charm, "은/는") } 다 써서 사라졌습니다.

plain-odds = { $table }에 { $stake }을 걸 경우입니다.
plain-odds-mean = 밀지 않으면 평균 { $mean }입니다.
plain-odds-landed = 여기까지는 결과가 나오기 전의 확률이고, 평균은 { $mean }이었습니다.
plain-odds-pair = 깔린 두 장은 { $cards }입니다.
plain-odds-peeked = 덱의 다음 카드는 { $card }입니다.
plain-odds-move = { $play }: 평균 { $mean }.
plain-odds-unpeeked = 딜러가 아직 블랙잭인지 확인하지 않았습니다. 블랙잭일 확률은 { $chance }이고, 평균에 반영했습니다.
plain-odds-score = { $score }점을 내면 { $amount }을 땁니다.
plain-odds-match = { $moves }수 만에 이길 수 있고, 이기면 { $amount }을 땁니다.
plain-odds-hand = 블랙잭이 아닌 손패로 이기면 { $amount }을 땁니다.
plain-odds-loss = 지면 { $amount }을 잃습니다.
