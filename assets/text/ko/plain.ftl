### 줄 모드. 소리 내어 읽히므로 그림 없이 온전한 문장으로 씁니다.

plain-welcome = 마지막 1원: { $mode }, 시드 { $seed }. 도움말을 입력하면 명령과 규칙이 나옵니다.
plain-next = 입력할 수 있는 명령: { $moves }.
plain-next-over = 입력할 수 있는 명령: 상태, 도움말, 종료.
plain-limits = { $word }: { $least }부터 { $most }까지.
plain-bye = 안녕히 가십시오.
plain-bye-saved = 저장했습니다. "lastwon plain --continue"로 이어서 할 수 있습니다.
plain-unsaved = { $why } 게임은 계속할 수 있고, 명령을 입력할 때마다 다시 저장해 봅니다.
plain-saved-again = 이제 다시 저장이 됩니다. 빠진 기록은 없습니다.

plain-unknown = "{ $word }": 없는 명령입니다. 도움말을 입력하면 목록이 나옵니다.
plain-unknown-near = "{ $word }": 없는 명령입니다. 비슷한 명령: { $nearest }.
plain-extra-words = 이 명령 뒤에는 아무것도 쓰지 않습니다. 뒤에 붙은 말: "{ $words }"
plain-bad-number = "{ $word }": 정수가 아닙니다.
plain-too-long = { $most }바이트가 넘는 줄이라 무시합니다.
plain-not-utf8 = UTF-8이 아닌 줄입니다. 터미널이나 파일의 인코딩을 UTF-8로 바꿔 주세요.

plain-help-status = 상태: 지금 형편과 걸 수 있는 금액을 알려 줍니다.
plain-help-help = 도움말: 이 설명을 다시 보여 줍니다.
plain-help-quit = 종료: 그만합니다. 끝나지 않은 게임은 이어서 할 수 있습니다.
plain-help-yes = 예: 돈을 빌립니다.
plain-help-no = 아니요: 거절하고 게임을 끝냅니다.
plain-help-dice = 주사위 금액: 친치로에 겁니다. 금액은 5000, 1만, 절반, 올인처럼 씁니다.
plain-help-slots = 슬롯 금액: 슬롯에 겁니다.
plain-help-ticket = 복권 번호: 복권을 삽니다. 복권 3 11 24 37 45 또는 복권 자동처럼 씁니다.
plain-help-claim = 수령: 추첨이 끝난 복권을 내고 당첨금을 받습니다.
plain-help-borrow = 대출 금액: 은행에서 빌립니다.
plain-help-repay = 상환 금액: 그만큼 빚을 갚습니다.
plain-help-sleep = 잠자기: 하루를 마칩니다.
plain-help-bet = 베팅 금액: 한 판에 겁니다. 금액은 5000, 1만, 절반, 올인처럼 씁니다.
plain-help-leave = 떠나기: 가진 돈을 들고 게임을 끝냅니다.
plain-help-hit = 히트: 카드를 한 장 더 받습니다.
plain-help-stand = 스탠드: 카드를 그만 받습니다.
plain-help-double = 더블: 판돈을 두 배로 올리고 딱 한 장만 더 받습니다.
plain-help-split = 스플릿: 판돈을 한 번 더 걸고, 점수가 같은 두 장을 손패 둘로 나눕니다.
plain-help-play = 내기 카드: 그 카드로 점수를 냅니다. 내기 As 10h 또는 내기 스페이드 에이스처럼 씁니다.
plain-help-discard = 버리기 카드: 그 카드를 버리고 새로 뽑습니다.
plain-help-reorder = 순서 칸 칸: 조커나 부적을 옮깁니다. 순서 3 1은 셋째 칸의 것을 첫째 칸으로 보냅니다.
plain-help-pick = 선택 번호: 그 조커를 가집니다. 선택 2 4처럼 칸을 덧붙이면 그 칸의 조커와 바꿉니다.
plain-help-skip = 건너뛰기: 조커를 고르지 않고 넘어갑니다.
plain-help-move = 이동 칸 수: 그만큼 갑니다. 이동 2처럼 씁니다.

plain-card = { $suit ->
        [hearts] 하트
        [diamonds] 다이아
        [clubs] 클로버
       *[spades] 스페이드
    } { $rank ->
        [A] 에이스
        [J] 잭
        [Q] 퀸
        [K] 킹
       *[other] { $rank }
    }

plain-won = { $amount }을 땄습니다.
plain-lost = { $amount }을 잃었습니다.
plain-even = 판돈을 그대로 돌려받습니다.
plain-staked = 도박판에 { $amount }이 놓여 있습니다.
plain-cash = 현금 { $cash }.
plain-ended = 게임이 끝났습니다. 결말: { $ending }.
plain-pays = { $line }: { $most }, 확률 { $chance }.
plain-pays-range = { $line }: { $least }부터 { $most }까지, 확률 { $chance }.

plain-question = 돈을 빌리시겠습니까?
plain-town = { $last }일 중 { $day }일차, { $weekday }. 현금 { $cash }. 빚 { $debt }.
plain-draw = { $day }일차 당첨 번호: { $numbers }.
plain-ticket-waiting = 복권 { $numbers }: { $day }일차에 추첨합니다.
plain-ticket-lost = 복권 { $numbers }: { $count }개 일치, 낙첨입니다.
plain-ticket-won = 복권 { $numbers }: { $count }개 일치, 당첨금 { $prize }. { $day }일차까지 받아야 합니다.
plain-rules-town = { $last }일차 밤까지 빚을 다 갚아야 합니다. 그날 밤에는 백 사장이 현금을 전부 가져갑니다. 현금으로 메우지 못한 손실은 빚이 됩니다. 은행은 { $least }부터 한도까지 빌려줍니다.
plain-rules-lottery = 복권: 1부터 { $highest }까지에서 서로 다른 번호 { $picks }개를 고르고, 한 장에 { $price }입니다. { $most }장까지 가질 수 있습니다. 추첨은 토요일 아침이고, 산 날부터 { $days }일 뒤까지 유효합니다. 복권값을 빼면 한 장의 손익은 다음과 같습니다.

plain-rolled = { $table ->
        [slots] 릴은
       *[chinchiro] 주사위는
    } { $shown }. { $reading }입니다.
plain-worst = { $table }에서는 판돈의 { $times }배까지 잃을 수 있습니다.
plain-rules-rolled = { $table }: 1부터 { $sides }까지의 눈이 세 개 나옵니다. { $stake }을 걸면 평균 손익은 { $mean }입니다. 결과별 손익은 다음과 같습니다.

plain-wolnam-shuffled = 카드를 새로 섞습니다.
plain-wolnam-turned = 셋째 장은 { $card }입니다.
plain-wolnam-pair = 깔린 카드: { $cards }. 그 사이가 나올 확률은 { $chance }입니다. { $rounds }판 남았습니다.
plain-rules-wolnam = 월남뽕: 두 장을 보고 적어도 { $least }을 겁니다. 셋째 장이 두 장 사이에 들면 건 만큼 따고, 같거나 벗어나면 잃습니다. 에이스가 가장 낮고 킹이 가장 높습니다. 쓴 카드는 다시 넣지 않으며, 한 덱으로 { $rounds }판을 합니다.
plain-rules-wolnam-kept = 월남뽕: 깔린 두 장은 걸 때까지 그대로이고, 적어도 { $least }을 겁니다. 셋째 장이 두 장 사이에 들면 따고, 같거나 벗어나면 잃습니다. 에이스가 가장 낮고 킹이 가장 높습니다. 두 장 사이에 틈이 없으면 버리고 새로 깝니다. 쓴 카드는 다시 넣지 않으며, 한 덱으로 많아야 { $rounds }판을 합니다.

plain-blackjack-hand = 내 손패: { $cards }. 합은 { $total }입니다.
plain-blackjack-hand-active = 지금 차례인 { $number }번 손패: { $cards }. 합은 { $total }입니다.
plain-blackjack-hand-other = { $number }번 손패: { $cards }. 합은 { $total }입니다.
plain-blackjack-shows = 딜러가 펼친 카드는 { $card }입니다.
plain-blackjack-dealer = 딜러의 손패: { $cards }. 합은 { $total }입니다.
plain-blackjack-verdict = { $verdict }.
plain-blackjack-verdict-split = { $number }번 손패: { $verdict }.
plain-rules-blackjack = 블랙잭: { JOSA($best, "을/를") } 넘지 않으면서 딜러보다 높으면 이깁니다. 그림 카드는 10, 에이스는 11이나 1로 셉니다. { $stake }을 걸고 이기면 { $win }을 땁니다.
plain-rules-casino = 딜러는 한 장을 보여 주고, { $stands }부터는 더 받지 않습니다. 첫 두 장이 블랙잭이면 { $stake }을 걸고 { $natural }을 땁니다. 더블은 첫 두 장이 무엇이든 할 수 있고, 스플릿은 한 번만 됩니다.
plain-rules-duel = 맞대결에서는 히트와 스탠드만 합니다. 그다음 딜러가 같거나 앞설 때까지 받습니다. 같으면 비깁니다.

plain-poker-played = { $kind }: 칩 { $chips } 곱하기 배수 { $mult }, { $score }점입니다.
plain-poker-cleared = { $round }라운드를 통과했습니다.
plain-poker-picked = { JOSA($name, "을/를") } 골랐습니다.
plain-poker-swapped = { $old } 대신 { JOSA($name, "을/를") } 골랐습니다.
plain-poker-order = 조커는 왼쪽부터 { $jokers }입니다.
plain-poker-round = { $rounds }라운드 중 { $round }라운드.
plain-poker-score = 목표 { $target }점 중 { $score }점.
plain-poker-hand = 남은 기회 { $plays }번, 버리기 { $discards }번. 내 손패: { $cards }.
plain-poker-offer = { $number }번 후보, { $name }: { $does }
plain-poker-joker = { $number }번 칸, { $name }: { $does }
plain-poker-full = 칸이 다 찼습니다. 후보 번호 뒤에 칸 번호를 적지 않으면 첫째 조커가 빠집니다.
plain-poker-base = { $kind }: 칩 { $chips } 곱하기 배수 { $mult }.
plain-rules-poker = 조커 포커: 카드를 { $plays }번 내서 목표 점수를 채웁니다. 버리기는 { $discards }번 할 수 있습니다. 한 번에 1장부터 { $most }장까지 고르고, 손패는 다시 { $hand }장으로 채웁니다. 점수는 칩 곱하기 배수입니다. 족보를 이룬 카드마다 그 값만큼 칩이 붙은 뒤 조커가 왼쪽부터 발동합니다. 족보의 기본값은 다음과 같습니다.

plain-marble-you = 내 말
plain-marble-rival = 상대 말
plain-marble-player = { $number }번 말
plain-marble-moved = { $who }이 { $steps }칸 갔습니다.
plain-marble-lapped = { $who }이 { $laps }바퀴를 돌았습니다.
plain-marble-captured = { $who }이 { $square }번 칸에서 잡혀 출발점으로 돌아갑니다.
plain-marble-repeated = 같은 배치가 { $times }번째 나왔습니다. { $most }번 나오면 무승부입니다.
plain-marble-token = { $who }: { $square }번 칸, { $laps }바퀴 완주.
plain-marble-turn = { $who } 차례입니다.
plain-rules-marble = 미니 마블: 0번부터 세는 { $squares }칸짜리 말판을 번갈아 { $least }칸에서 { $most }칸씩 돕니다. 상대가 선 칸에 멈추면 상대를 0번 칸으로 돌려보냅니다. 이미 돈 바퀴 수는 그대로입니다. 먼저 { $laps }바퀴를 돌면 이깁니다. 같은 배치가 { $repeats }번 나오면 무승부입니다.

## 타짜: 명령

plain-hustle-help-dice = 주사위: 오늘 밤은 친치로를 칩니다.
plain-hustle-help-slots = 슬롯: 오늘 밤은 슬롯을 돌립니다.
plain-hustle-help-wolnam = 월남뽕: 오늘 밤은 월남뽕을 칩니다.
plain-hustle-help-blackjack = 블랙잭: 오늘 밤은 블랙잭을 칩니다.
plain-hustle-help-poker = 포커: 오늘 밤은 조커 포커를 칩니다.
plain-hustle-help-sit = 앉기 도박판: 도박판 이름만 입력한 것과 같습니다. 앉기 주사위처럼 씁니다.
plain-hustle-help-skip = 건너뛰기: 상환금을 다 모았으면 승부의 밤까지 쉽니다.
plain-hustle-help-raise = 올려부르기: 수금원에게 더 벌겠다고 약속하고 귀한 상품을 노립니다. 못 지키면 가장 비싼 부적을 빼앗깁니다.
plain-hustle-help-choose = 선택 번호: 아침에 생긴 일에 답합니다. 선택 2처럼 씁니다.
plain-hustle-help-move = 이동 칸 수: 봄이의 묘수풀이에서 그만큼 갑니다. 이동 2처럼 씁니다.
plain-hustle-help-draw = 추첨: 나온 공 그대로 추첨을 끝냅니다. 공을 밀려면 추첨 2번 3칸 위, 5번 아래처럼 쓰거나 원하는 번호 다섯 개를 씁니다.
plain-hustle-help-deal = 다음판: 다음 판을 시작합니다.
plain-hustle-help-score = 정산: 나온 그대로 확정하고 이번 판을 끝냅니다. 정산 2번 위처럼 쓰면 밀고 나서 확정합니다.
plain-hustle-help-play = 내기 카드: 그 카드로 점수를 냅니다. 내기 1 2 5처럼 자리로 써도, 내기 하트 9 하트 10처럼 이름으로 써도 됩니다. 밀 카드는 내기 1 2 5, 5번 아래처럼 쉼표 뒤에 씁니다.
plain-hustle-help-stand = 스탠드: 카드를 그만 받습니다. 스탠드 2번 위처럼 밀면서 할 수도 있습니다.
plain-hustle-help-hit = 히트: 카드를 한 장 더 받습니다. 히트 1번 아래처럼 밀면서 할 수도 있습니다.
plain-hustle-help-double = 더블: 딱 한 장만 더 받는 대신 이기면 더 땁니다. 더블 1번 위처럼 밀면서 할 수 있습니다.
plain-hustle-help-posts = 기둥 카드 카드: 두 장을 기둥으로 세우고 다음 카드를 뒤집습니다. 기둥 1 5처럼 자리나 이름으로 씁니다.
plain-hustle-help-rethrow = 다시던지기 자리: 그 주사위를 다시 던집니다. 다시던지기 1 3처럼 씁니다.
plain-hustle-help-discard = 버리기 카드: 그 카드를 버리고 새로 뽑습니다. 자리나 이름으로 씁니다.
plain-hustle-help-nudge = 밀기: 밀면 얼마를 따는지와 들킬 확률을 미리 알려 줍니다. 밀기 2번 위, 또는 밀기 1번 2칸 아래, 3번 위처럼 씁니다. 주사위는 원하는 눈을 그대로 써도 됩니다. 포커에서는 내기 명령처럼 낼 카드도 함께 씁니다.
plain-hustle-help-confirm = 확정: 밀기나 미리보기로 마지막에 살펴본 대로 합니다.
plain-hustle-help-use = 꼼수 번호: 그 꼼수를 씁니다. 이름으로 불러도 됩니다. 패를 바꾸는 꼼수는 꼼수 1 3처럼 패의 자리를 덧붙입니다.
plain-hustle-help-cheat = 특기: 내 특기를 씁니다. 패를 바꾸는 특기는 특기 2처럼 패의 자리를 덧붙입니다.
plain-hustle-help-leave = 일어나기: 딴 돈을 챙겨 일어나고 오늘 밤을 마칩니다.
plain-hustle-help-buy = 구매 번호: 그 물건을 삽니다. 이름으로 불러도 됩니다. 조작은 구매 3 덱 K, 구매 3 주사위 1을 6으로처럼 바꿀 것을 덧붙입니다.
plain-hustle-help-pick = 고르기 번호: 그 상품을 받습니다. 조작은 살 때처럼 바꿀 것을 덧붙입니다.
plain-hustle-help-pass = 사양: 상품을 받지 않습니다.
plain-hustle-help-preview = 미리보기 번호: 조작하면 확률이 어떻게 바뀌는지 알려 줍니다. 미리보기 3 주사위 1을 6으로처럼 씁니다.
plain-hustle-help-sell = 팔기 칸: 그 부적을 반값에 팝니다. 이름으로 불러도 됩니다.
plain-hustle-help-drop = 꼼수버리기 번호: 그 꼼수를 버립니다. 이름으로 불러도 됩니다.
plain-hustle-help-reorder = 순서 칸 칸: 부적을 옮깁니다. 순서 3 1은 셋째 칸의 부적을 첫째 칸으로 보냅니다.
plain-hustle-help-reroll = 새물건: 개평을 내고 전당포의 물건을 바꿉니다.
plain-hustle-help-ticket = 복권 번호: 복권을 삽니다. 복권 3 11 24 37 45 또는 복권 자동처럼 씁니다.
plain-hustle-help-sleep = 잠자기: 하루를 마칩니다.
plain-hustle-help-options = 후보: 가장 많이 따는 수를 의심이 적게 쌓이는 것부터 알려 줍니다. 기둥을 고를 때와 복권 추첨 때도 쓸 수 있습니다.
plain-hustle-help-shop = 전당포: 나와 있는 물건을 다시 알려 줍니다.
plain-hustle-help-build = 부적: 가진 부적과 꼼수, 그 밖의 효과를 알려 줍니다.
plain-hustle-help-shapes = 족보: 족보마다 칩과 배수를 알려 줍니다.
plain-hustle-help-odds = 확률 도박판: 그 도박판의 규칙과 내가 가진 패, 족보가 나올 확률을 알려 줍니다. 확률 주사위처럼 쓰고, 앉아 있을 때는 도박판 이름을 빼도 됩니다.

# 아래 문구는 명령으로 다시 읽힙니다.
plain-hustle-typed-up = { $place }번 { $steps ->
        [1] 위
       *[other] { $steps }칸 위
    }
plain-hustle-typed-down = { $place }번 { $steps ->
        [1] 아래
       *[other] { $steps }칸 아래
    }
plain-hustle-typed-to = { JOSA($number, "을/를") } { JOSA($to, "으로/로") }
plain-hustle-typed-auto = 자동

plain-hustle-no-such-name = "{ $words }": 목록에 없습니다. 번호나 이름 전체를 써 주세요.
plain-hustle-no-draw = 지금은 추첨 시간이 아닙니다.
plain-hustle-place-twice = { $place }번이 두 번 나옵니다. 패는 눈이 아니라 왼쪽부터 센 자리로 불러 주세요.
plain-hustle-one-piece = 한 번에 패 하나만 바꿀 수 있습니다.
plain-hustle-bad-target = "{ $word }": 주사위, 릴, 덱이나 숫자가 아닙니다.

## 타짜: 지금 형편

plain-hustle-day = { $last }일 중 { $day }일차, { $weekday }. 현금 { $cash }. 개평 { $tips }개.
plain-hustle-endless-day = { $day }일차, { $weekday }. 현금 { $cash }. 개평 { $tips }개.
plain-hustle-best-bill = 마 회장에게 갚아 낸 가장 큰 금액: { $amount }.
plain-hustle-may-borrow = 또빌리기를 입력하면 가진 것 그대로 계속합니다. 첫 상환금은 { $amount }이고, 이번 승리는 기록에 남습니다.
plain-hustle-feat = 업적 달성, { $name }: { $story } { $opens }
plain-hustle-feat-near = 달성이 가까운 업적, { $name }: { $story } { $opens }
plain-hustle-help-endless = 또빌리기: 이긴 뒤에 또 빌려서, 못 갚을 때까지 계속합니다.
plain-hustle-start = { $background }, 난이도 { $tier }, 에디션 { $edition }.
plain-hustle-due = { $day }일차 밤에 낼 상환금은 { $amount }이고, 이미 다 모았습니다.
plain-hustle-due-short = { $day }일차 밤에 낼 상환금은 { $amount }이고, { $short }이 모자랍니다.
plain-hustle-boss = { $day }일차 맞수는 { $table }의 { $name }, 목표는 { $target }입니다. { $does }
plain-hustle-baek = 마지막 밤에 { JOSA($amount, "을/를") } 백 사장에게서 직접 따야 하고, 한 곳에서는 { $limit }까지만 쳐 줍니다. 앉을 수 있는 도박판은 { $tables }곳 남았습니다.
plain-hustle-book = 오늘 밤 { JOSA($amount, "을/를") } 더 따면 골목의 빚 장부를 얻습니다.
plain-hustle-may-pay-up = 지금 다 갚을 수 있습니다. 건너뛰기를 입력하면 갚고 끝냅니다.
plain-hustle-seat = { $table }: 의심 { $heat }.
plain-hustle-stale = 어젯밤에도 앉은 도박판이라 배당이 { $pay }입니다.
plain-hustle-job = 의뢰 ‘{ $name }’: { $does }
plain-hustle-last-twist = 마지막 밤의 변칙: { $does }
plain-hustle-may-raise = 올려 부르면 { JOSA($charm, "을/를") } 걸고 { JOSA($amount, "을/를") } 약속합니다.
plain-hustle-heats = 의심: { $heats }.
plain-hustle-heat-at = { $table } { $heat }
plain-hustle-holding = 가진 것: { $items }. 부적을 입력하면 효과를 알려 줍니다.
plain-hustle-ticket = 내 복권: { $numbers }.
plain-hustle-balls = 나온 공: { $numbers }. 모두 { $nudges }번 밀 수 있습니다.
plain-hustle-matches = 공은 { $balls }. 복권마다 맞은 개수: { $matches }.
plain-hustle-bomi = 봄이
plain-hustle-puzzle = { $moves }수 안에 이겨야 합니다.
plain-hustle-rules-puzzle = 0번부터 세는 { $squares }칸짜리 말판을 번갈아 { $least }칸에서 { $most }칸씩 돕니다. 상대가 선 칸에 멈추면 상대를 0번 칸으로 돌려보냅니다. 이미 돈 바퀴 수는 그대로입니다. { $laps }바퀴를 먼저 돌면 이깁니다.
plain-hustle-lesson-nudge = 세 눈이 같은 트리플이 가장 많이 땁니다. 밀기 2번 위를 입력해 얼마가 되는지 보고, 확정을 입력하세요.
plain-hustle-lesson-heat = 오늘 밤부터는 밀다가 들킬 수 있습니다. 대신 위험을 무릅쓰면 구경꾼이 모이고 개평을 받습니다. 자세한 수치는 도박판에서 도움말을 입력하면 나옵니다.

## 타짜: 도박판에서

plain-hustle-round = { $table }, { $rounds }판 중 { $round }번째 판.
plain-hustle-between = { $table }, { $left }판 남았습니다. 일어나면 받을 개평은 { $tips }개.
plain-hustle-heat = 의심은 { $heat }입니다. { $safe }까지는 안전하고, 한도는 { $most }입니다.
plain-hustle-free-heat = 오늘 밤은 의심을 { $heat }만큼 더 면제받습니다.
plain-hustle-piece = { $place }번 { $set ->
        [dice] 주사위
        [reels] 릴 가운데 칸
       *[deck] 카드
    }: { $piece }.
plain-hustle-marked = { $piece }({ $mark })
plain-hustle-watched = 감시받고 있습니다.
plain-hustle-fixed = 밀 수 없습니다.
plain-hustle-row = { $row ->
        [1] 윗줄
        [2] 가운뎃줄
       *[other] 아랫줄
    }: { $symbols }.
plain-hustle-beyond = 아래로 밀면 윗줄에 들어올 숫자: { $above }. 위로 밀면 아랫줄에 들어올 숫자: { $below }.
plain-hustle-spread = 기둥 두 장을 고르세요.
plain-hustle-will-watch-post = { $place ->
        [1] 낮은 기둥이
        [2] 뒤집을 카드가
       *[other] 높은 기둥이
    } 감시를 받습니다.
plain-hustle-posts = 1번과 3번이 기둥입니다.
plain-hustle-streak = { $count }연승 중입니다.
plain-hustle-blackjack = 합은 { $total }입니다. 딜러의 카드는 { $card }입니다.
plain-hustle-will-watch-next = 다음에 받을 카드가 감시를 받습니다.
plain-hustle-next-dice = 다시 던지면 나올 눈: { $faces }.
plain-hustle-next-card = 다음 카드는 { $card }입니다.
plain-hustle-redraws-chinchiro = 다시 던지기는 { $count }번 남았습니다.
plain-hustle-redraws-poker = 버리기는 { $count }번 남았습니다.
plain-hustle-as-it-lies = 그대로 두면: { $outcome }
plain-hustle-best-play = 밀지 않을 때 가장 좋은 수는 { $line }: { $outcome }
plain-hustle-job-going = 의뢰 ‘{ $name }’: { $does } 지금까지 { $count }번.
plain-hustle-job-ready = 의뢰 ‘{ $name }’: { $does } 지금 일어나면 보수를 받습니다.
plain-hustle-job-failed = 의뢰 ‘{ $name }’: { $does } 이제는 해낼 수 없습니다.
plain-hustle-target = 목표는 { $target }입니다.

plain-hustle-sum = { $shape }, 칩 { $chips } 곱하기 배수 { $mult }.
plain-hustle-crowd = 구경꾼 덕에 { $crowd } 더 받습니다.
plain-hustle-pays = { $amount }을 땁니다.
plain-hustle-may-pay = 이길 확률은 { $chance }, 이기면 { $amount }을 땁니다.
plain-hustle-nothing = 꽝입니다.
plain-hustle-double-costs = 더블을 걸었으므로 못 이기면 { $amount }을 잃습니다.
plain-hustle-safe = 의심 { $heat }, 들킬 확률 없음.
plain-hustle-risky = 의심 { $heat }, 들킬 확률 { $risk }.
plain-hustle-firings = 효과: { $firings }.
plain-hustle-firing = { $name } { $gain }{ $times ->
        [1] {""}
       *[other] {" "}({ $times }번)
    }
plain-hustle-would-lie = 그러면 패는 { $pieces }.
plain-hustle-unnudged = 밀지 않으면 { $amount }입니다.
plain-hustle-stakes = 무사히 넘기면 개평 { $tips }개를 받습니다. 들키면 오늘 밤은 끝나고, { $lost }과 개평 { $lost_tips }개를 잃습니다.
plain-hustle-counts = { $times ->
        [0] 이러면 의뢰는 실패합니다.
       *[other] 의뢰 조건에 맞습니다.
    }
plain-hustle-confirm = 이대로 하려면 확정을 입력하세요. 다른 수를 더 살펴봐도 됩니다.
plain-hustle-confirm-stand = 확정을 입력하면 이대로 스탠드합니다. 밀고 나서 카드를 더 받으려면 히트나 더블 뒤에 똑같이 써 주세요.
plain-hustle-between-chance = 사이에 들 확률 { $chance }.
plain-hustle-options = 입력할 수 있는 수: { $lines }.

## 타짜: 찾아보기

plain-hustle-shape = { $shape }: 칩 { $chips } 곱하기 배수 { $mult }.{ $level ->
        [0] {""}
       *[other] {" "}수련 { $level }번.
    }
plain-hustle-point = { $table }: 1점에 { $won }원입니다.
plain-hustle-die = { $place }번 주사위: { $faces }.
plain-hustle-strip = { $place }번 릴, 위에서부터: { $symbols }.
plain-hustle-deck = 내 덱은 { $count }장입니다. { $ranks }.
plain-hustle-pile = 오늘 밤 아직 안 나온 카드: { $ranks }.
plain-hustle-rank-count = { $rank } { $count }장
plain-hustle-marked-cards = 표시한 카드: { $cards }.
plain-hustle-chance = { $shape } { $chance }
plain-hustle-odds = { $set ->
        [dice] 주사위 셋으로
        [reels] 한 줄에
       *[deck] 카드 세 장으로
    } 나올 확률: { $odds }.
plain-hustle-odds-now = 지금 확률: { $odds }.
plain-hustle-doctored = 조작: { $target }.

plain-hustle-offer = { $number }번, { $name }. { $kind }, { $price }. { $does }
plain-hustle-offers-left = 남은 물건: { $offers }.
plain-hustle-offer-left = { $number }번 { $name }({ $price })
plain-hustle-prize-item = { $number }번, { $name }. { $kind }. { $does }
plain-hustle-charm-kind = { $rarity } 부적
plain-hustle-prize-boss-beaten = 맞수를 꺾고 받는 상품입니다. 하나를 고르세요.
plain-hustle-prize-boss-missed = 위로 삼아 주는 물건입니다. 하나를 고르세요.
plain-hustle-prize-raise = 올려 부른 돈을 다 내고 받는 상품입니다. 하나를 고르세요.
plain-hustle-prize-job = 의뢰의 보수입니다. 하나를 고르세요.
plain-hustle-prize-lottery = 복권 당첨 상품입니다. 하나를 고르세요.
plain-hustle-prize-gift = 선물입니다. 하나를 고르세요.
plain-hustle-reroll = 새 물건을 보는 값은 { $price }.
plain-hustle-ticket-price = 복권 한 장은 { $price }.
plain-hustle-slots = 부적은 { $slots }칸 중 { $held }칸이 찼습니다.
plain-hustle-slot = { $number }번 칸, { $name }. { $does } 팔면 { $resale }.
plain-hustle-confiscated = 오늘 밤은 압수당했습니다.
plain-hustle-idle = 이 도박판에서는 효과가 없습니다.
plain-hustle-pockets = 꼼수 주머니는 { $pockets }개 중 { $held }개가 찼습니다.
plain-hustle-pocket = { $number }번 주머니, { $name }. { $does }
plain-hustle-cheat = 특기 ‘{ $name }’. { $does } 오늘 밤 { $left }번 더 쓸 수 있습니다.
plain-hustle-sleeve = 소매에 감춘 숫자: { $number }.

## 타짜: 일어난 일

plain-hustle-used = { JOSA($name, "을/를") } 썼습니다.
plain-hustle-missed = 이번 판은 딴 돈이 없습니다.
plain-hustle-double-lost = 더블에 실패해 딴 돈에서 { $amount }을 잃었습니다.
plain-hustle-caught = 들켰습니다! 오늘 밤은 끝이고, { $lost }과 개평 { $tips }개를 잃었습니다.
plain-hustle-left = { $take }을 챙겨 일어납니다.
plain-hustle-job-done = 의뢰를 해냈습니다: { $name }.
plain-hustle-boss-beaten = { JOSA($name, "을/를") } 꺾었습니다.
plain-hustle-boss-missed = { JOSA($name, "이/가") } 내건 목표에 못 미쳤습니다.
plain-hustle-paid = 상환금 { $amount }을 냈습니다.
plain-hustle-interest = 이자로 { $amount }을 더 떼였습니다.
plain-hustle-bought = { JOSA($name, "을/를") } { $price }에 샀습니다.
plain-hustle-picked = { JOSA($name, "을/를") } 받았습니다.
plain-hustle-sold = { JOSA($name, "을/를") } { $price }에 팔았습니다.
plain-hustle-dropped = { JOSA($name, "을/를") } 버렸습니다.
plain-hustle-passed = 상품을 사양했습니다.
plain-hustle-skipped = 몸을 사리고 쉽니다.
plain-hustle-tips-note = 개평: { $note }.
plain-hustle-note = { $note }.
