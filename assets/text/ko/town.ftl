### 동네의 화면과 도움말.

opening-title = 백두금융 2층
opening-question = { $debt }을 빌리시겠습니까?
opening-yes = 도장 찍는다
opening-no = 그냥 나온다

terms-title = 도장을 찍기 전에
terms-debt = 빚은 { $debt }, 기한은 { $day }일차 밤까지입니다.
terms-debt-detail = 은행에서 다 갚으면 그날로 자유입니다.
terms-games = 도박은 주사위, 슬롯, 복권 세 가지입니다.
terms-games-detail = 셋 다 평균은 손해이고, 확률은 그대로 보여 줍니다.
terms-losses = 현금보다 많이 잃으면 모자란 만큼 빚이 됩니다.
terms-losses-detail = 한 판에 주사위는 판돈의 { $dice }배, 슬롯은 { $slots }배까지 잃습니다.
terms-loans = 빚이 { $ceiling }이 될 때까지 더 빌릴 수 있습니다.
terms-loans-detail = 현금도 한도도 기다릴 복권도 없으면 파산입니다.
terms-whole = { $rule } { $detail }
terms-go-on = 계속
terms-sign = 바로 도장
terms-leave = 그냥 나오기

town-no-cash = 현금 부족
town-chance = 승률 { $chance }
town-lottery = 토요일 추첨
town-prize = 당첨금 받기!
town-sold-out = 판매 끝
town-bank = 대출, 상환
town-clears = 완납 가능!
town-sleep = 잠자기
town-days-left = { $days ->
        [1] 마지막 날
       *[other] { $days }일 남음
    }
town-days-left-brief = { $days }일
town-quit = 끝내기
town-draw = 토요일 추첨
town-drawn = 당첨 번호 { $numbers }
draw-prize = ★ { $prize } 당첨

table-stake = 판돈
table-worst = 최악의 경우 { $worst }
table-closed = 지금은 걸 수 없습니다.
table-result = { $called }: { $net }
amount-reads = = { $amount }
amount-most = 최대 { $most }
amount-top = 최대
amount-with-range = { $why } ({ $least }~{ $most })
paste-too-long = 너무 길어서 붙여 넣을 수 없습니다. { $most }바이트까지입니다.

greeting-winner = 당첨자 오셨네! 얼른 수령 눌러.
greeting-closed = 이달 추첨은 다 끝났어.
greeting-clears = 그 돈이면 전액 상환됩니다. 하시겠어요?

lottery-title = 복권방 · 한 장 { $price }
lottery-prizes = 당첨금과 확률
lottery-average = 한 장의 평균 손익
lottery-buy = 구매
lottery-auto = 자동
lottery-claim = 수령
lottery-closed = 판매 끝
lottery-full = { $most }장까지만
lottery-picked = { $picks }개 중 { $count }개
lottery-enough = 이미 { $picks }개를 골랐습니다. 이대로 사거나 하나를 빼세요.

bank-borrow = 대출
bank-repay = 상환
bank-amount = 금액
bank-range = { $least }부터 { $most }까지
bank-terms = 내 계좌
bank-credit = 대출 가능
bank-repayable = 상환 가능
bank-worth = 순자산
bank-due = 다음 상환금
bank-due-after = 거래하면
bank-interest = 이자는 없다.

ending-heading = 결말: { $ending }
ending-player = { $number }번 승리
ending-look-back = 결산
ending-again = 새로 시작
ending-title = 첫 화면

ask-last-night = 마지막 밤입니다. { $short }이 모자랍니다. 그래도 잘까요?
ask-last-night-covered = 마지막 밤입니다. 가진 돈으로 빚을 다 갚을 수 있습니다. 잘까요?
ask-prize = 찾지 않은 당첨금 { $prize }이 오늘 밤 사라집니다. 그래도 잘까요?
ask-ruin = 갚고 나면 현금도 대출 한도도 남지 않아 파산합니다. 그래도 갚을까요?
ask-cash-out = { $cash }을 들고 일어나 게임을 끝낼까요?
ask-quit = 게임을 종료할까요?

help-opening = 도장을 찍으면 { $debt }을 빚지고, { $days }일 안에 갚아야 합니다. 그냥 나오면 게임은 바로 끝납니다. 어쩌면 그게 가장 좋은 결말입니다.
help-town = { $days }일차 밤까지 빚을 다 갚으세요. 어디든 몇 번이고 들를 수 있고, 잠을 자야 하루가 갑니다. 현금보다 많이 잃으면 모자란 만큼 빚이 됩니다.
help-town-endings = 마지막 밤에는 백 사장이 현금을 모두 가져갑니다. 그 전에라도 빚을 다 갚거나, 현금도 대출 한도도 기다릴 복권도 없으면 게임이 끝납니다.
help-chinchiro = 주사위 셋을 던집니다. 트리플이나 4-5-6이 나오면 땁니다. 페어는 잃는데, 숫자가 클수록 더 잃습니다. 나머지는 꽝이고, 판돈의 몇 배를 잃습니다.
help-slots = 릴 셋을 돌립니다. 트리플이나 페어가 나오면 따고, 숫자가 클수록 많이 땁니다. 셋이 다 다르면 꽝입니다. 판돈을 잃고, 판돈에 가장 큰 숫자를 곱한 만큼 더 냅니다.
help-roll = { $shown }, { $called }: { $net }
help-examples =
    판돈이 { $stake }이면
    { $first }
    { $second }
    { $third }
help-edge = 이 도박판은 손님이 지게 되어 있고, 그걸 숨기지도 않습니다. { $stake }을 걸면 손익은 평균 { $mean }, 최악이면 { $worst }입니다.
help-amounts = 금액은 말하듯 입력하세요. 5000, 1만5천, 오만원, 절반, 올인. 화살표로도 바꿀 수 있습니다.
help-lottery = 1부터 { $highest }까지에서 서로 다른 숫자 { $picks }개를 고릅니다. 한 장에 { $price }입니다. 용지에서 고르거나, 직접 입력하거나, 자동으로 사세요. { $most }장까지 가질 수 있습니다.
help-lottery-claim = 추첨은 토요일 아침마다 하고, 복권은 산 뒤의 첫 추첨에 들어갑니다. 당첨금은 여기서 받습니다. 산 지 { $days }일이 지난 복권은 사라집니다.
help-lottery-example = 3 11 24 37 45를 샀는데 3 9 24 30 45가 나오면 세 개가 맞아 { $prize }을 받습니다. 한 장의 평균 손익은 { $mean }입니다.
help-bank = 대출은 { $least }부터 한도까지, 상환은 얼마든 됩니다. 빌리면 현금과 빚이 똑같이 늘어납니다. 마지막 1원까지 갚으면 자유입니다.
help-ending = 게임이 끝나 기록에 올랐습니다. 운은 똑같이 걸었을 때의 평균보다 결과가 얼마나 좋았는지를 별 다섯 개로 매긴 것입니다. 시드가 같으면 주사위도 똑같이 나옵니다.
