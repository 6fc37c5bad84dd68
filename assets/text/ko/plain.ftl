### 줄 모드. 소리 내어 읽히므로 그림 없이 온전한 문장으로 씁니다.

plain-welcome = 마지막 1원: { $mode }, 시드 { $seed }. 명령과 규칙은 도움말을 입력하면 나옵니다.
plain-next = 입력할 수 있는 명령: { $moves }.
plain-next-over = 입력할 수 있는 명령: 상태, 도움말, 종료.
plain-limits = { $word }: { $least }부터 { $most }까지.
plain-bye = 안녕히 가세요.
plain-bye-saved = 저장했습니다. "lastwon plain --continue"로 이어서 할 수 있습니다.
plain-unsaved = { $why } 게임은 계속할 수 있고, 한 수마다 다시 저장을 시도합니다.
plain-saved-again = 다시 저장됩니다. 잃어버린 수는 없습니다.

plain-unknown = "{ $word }": 없는 명령입니다. 도움말을 입력하면 목록이 나옵니다.
plain-unknown-near = "{ $word }": 없는 명령입니다. 혹시 { $nearest }인가요?
plain-extra-words = 이 명령 뒤에는 아무것도 쓰지 않습니다. 뒤에 붙은 말: "{ $words }"
plain-bad-number = "{ $word }": 정수가 아닙니다.
plain-too-long = { $most }바이트가 넘는 줄이라 무시합니다.
plain-not-utf8 = UTF-8이 아닌 줄입니다. 터미널이나 파일의 인코딩을 UTF-8로 바꿔 주세요.

plain-help-status = 상태: 지금 형편과 쓸 수 있는 금액을 알려 줍니다.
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
plain-help-sleep = 자기: 하루를 마칩니다.
plain-help-bet = 베팅 금액: 한 판에 겁니다. 금액은 5000, 1만, 절반, 올인처럼 씁니다.
plain-help-leave = 떠나기: 가진 돈을 들고 게임을 끝냅니다.
plain-help-hit = 히트: 카드를 한 장 더 받습니다.
plain-help-stand = 스탠드: 카드를 그만 받습니다.
plain-help-double = 더블: 판돈을 두 배로 올리고 딱 한 장만 더 받습니다.
plain-help-split = 스플릿: 판돈을 한 번 더 걸고, 값이 같은 두 장을 두 패로 나눕니다.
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
plain-staked = 판에 { $amount }이 걸려 있습니다.
plain-cash = 현금 { $cash }.
plain-ended = 게임이 끝났습니다. 결말: { $ending }.
plain-pays = { $line }: { $most }, 확률 { $chance }.
plain-pays-range = { $line }: { $least }부터 { $most }까지, 확률 { $chance }.

plain-question = 돈을 빌리시겠습니까?
plain-town = { $last }일 중 { $day }일째, { $weekday }. 현금 { $cash }. 빚 { $debt }.
plain-draw = { $day }일째 당첨 번호: { $numbers }.
plain-ticket-waiting = 복권 { $numbers }: { $day }일째에 추첨합니다.
plain-ticket-lost = 복권 { $numbers }: { $count }개 일치, 낙첨입니다.
plain-ticket-won = 복권 { $numbers }: { $count }개 일치, 당첨금 { $prize }. { $day }일째까지 받아야 합니다.
plain-rules-town = { $last }일째 밤까지 빚을 다 갚아야 합니다. 그날 밤에는 백 사장이 현금을 전부 가져갑니다. 현금으로 메우지 못한 손실은 빚이 됩니다. 은행은 { $least }부터 한도까지 빌려줍니다.
plain-rules-lottery = 복권: 1부터 { $highest }까지에서 서로 다른 번호 { $picks }개를 고르고, 한 장에 { $price }입니다. { $most }장까지 가질 수 있습니다. 추첨은 토요일 아침이고, 산 날부터 { $days }일 뒤까지 유효합니다. 복권값을 뺀 한 장의 손익은 다음과 같습니다.

plain-rolled = { $table ->
        [slots] 릴은
       *[chinchiro] 주사위는
    } { $shown }. { $reading }입니다.
plain-worst = { $table }에서는 판돈의 { $times }배까지 잃을 수 있습니다.
plain-rules-rolled = { $table }: 1부터 { $sides }까지의 눈이 세 개 나옵니다. { $stake }을 걸면 평균 손익은 { $mean }입니다. 결과별 손익은 다음과 같습니다.

plain-wolnam-shuffled = 카드를 새로 섞습니다.
plain-wolnam-turned = 셋째 장은 { $card }입니다.
plain-wolnam-pair = 깔린 카드: { $cards }. 그 사이가 나올 확률은 { $chance }입니다. { $rounds }판 남았습니다.
plain-rules-wolnam = 월남뽕: 두 장을 보고 적어도 { $least }을 겁니다. 셋째 장이 두 장 사이에 들면 건 만큼 따고, 같거나 벗어나면 잃습니다. 에이스가 가장 낮고 킹이 가장 높습니다. 쓴 카드는 다시 넣지 않으며, 한 벌로 { $rounds }판을 합니다.
plain-rules-wolnam-kept = 월남뽕: 깔린 두 장은 걸 때까지 그대로이고, 적어도 { $least }을 겁니다. 셋째 장이 두 장 사이에 들면 따고, 같거나 벗어나면 잃습니다. 에이스가 가장 낮고 킹이 가장 높습니다. 틈이 없는 패는 버리고 다시 돌립니다. 쓴 카드는 다시 넣지 않으며, 한 벌로 많아야 { $rounds }판을 합니다.

plain-blackjack-hand = 내 패: { $cards }. 합은 { $total }입니다.
plain-blackjack-hand-active = 지금 하는 { $number }번 패: { $cards }. 합은 { $total }입니다.
plain-blackjack-hand-other = { $number }번 패: { $cards }. 합은 { $total }입니다.
plain-blackjack-shows = 딜러가 보인 카드는 { $card }입니다.
plain-blackjack-dealer = 딜러의 패: { $cards }. 합은 { $total }입니다.
plain-blackjack-verdict = { $verdict }.
plain-blackjack-verdict-split = { $number }번 패: { $verdict }.
plain-rules-blackjack = 블랙잭: { JOSA($best, "을/를") } 넘지 않으면서 딜러보다 높으면 이깁니다. 그림 카드는 십, 에이스는 십일이나 일로 셉니다. 보통 패로 이기면 판돈 { $stake }에 { $win }을 땁니다.
plain-rules-casino = 딜러는 한 장을 보여 주고, { $stands }부터는 더 받지 않습니다. 첫 두 장이 블랙잭이면 판돈 { $stake }에 { $natural }을 땁니다. 어느 두 장에서나 더블할 수 있고, 스플릿은 한 번만 됩니다.
plain-rules-duel = 맞대결에서는 히트와 스탠드만 합니다. 그다음 딜러가 같거나 앞설 때까지 받습니다. 같으면 비깁니다.

plain-poker-played = { $kind }: 칩 { $chips } 곱하기 { $mult }, { $score }점입니다.
plain-poker-cleared = { $round }라운드를 통과했습니다.
plain-poker-picked = { JOSA($name, "을/를") } 골랐습니다.
plain-poker-swapped = { $old } 대신 { JOSA($name, "을/를") } 골랐습니다.
plain-poker-order = 조커는 왼쪽부터 { $jokers }입니다.
plain-poker-round = { $rounds }라운드 중 { $round }라운드.
plain-poker-score = 목표 { $target }점 중 { $score }점.
plain-poker-hand = 내기 { $plays }번, 버리기 { $discards }번 남았습니다. 내 패: { $cards }.
plain-poker-offer = { $number }번 후보, { $name }: { $does }
plain-poker-joker = { $number }번 칸, { $name }: { $does }
plain-poker-full = 칸이 다 찼습니다. 후보 번호 뒤에 칸 번호를 적지 않으면 첫째 조커가 빠집니다.
plain-poker-base = { $kind }: 칩 { $chips } 곱하기 { $mult }.
plain-rules-poker = 조커 포커: 내기 { $plays }번과 버리기 { $discards }번으로 목표 점수를 채웁니다. 한 번에 1장부터 { $most }장까지 고르고, 패는 다시 { $hand }장으로 채웁니다. 점수는 칩 곱하기 배수입니다. 족보를 이룬 카드가 제 값만큼 칩을 더한 뒤 조커가 왼쪽부터 발동합니다. 족보의 기본값은 다음과 같습니다.

plain-marble-you = 내 말
plain-marble-rival = 상대 말
plain-marble-player = { $number }번 말
plain-marble-moved = { $who }이 { $steps }칸 갔습니다.
plain-marble-lapped = { $who }이 { $laps }바퀴를 돌았습니다.
plain-marble-captured = { $who }이 { $square }번 칸에서 잡혀 출발점으로 돌아갑니다.
plain-marble-repeated = 같은 배치가 { $times }번째 나왔습니다. { $most }번 나오면 무승부입니다.
plain-marble-token = { $who }: { $square }번 칸, { $laps }바퀴 완주.
plain-marble-turn = { $who } 차례입니다.
plain-rules-marble = 미니 마블: 0번부터 세는 { $squares }칸짜리 판을 번갈아 { $least }칸에서 { $most }칸씩 돕니다. 상대가 선 칸에 멈추면 상대는 바퀴 수는 그대로인 채 0번 칸으로 돌아갑니다. 먼저 { $laps }바퀴를 돌면 이깁니다. 같은 배치가 { $repeats }번 나오면 무승부입니다.
