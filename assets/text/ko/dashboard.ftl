### 무대를 둘러싼 패널들.

won = { $amount }
net = { $net }
day = { $day }일차

status-day = { $last }일 중 { $day }일차 · { $weekday }
status-day-short = { $day }일차 { $weekday }
status-cash = 현금
status-debt = 빚
status-repaid = { $percent }% 갚음
status-covered = { $percent }% 마련
status-net = 지금까지 { $net }
status-unsigned = 돈도 빚도 걱정도 없다. 아직은.
status-draw = { $left }일 남았다. 다음 복권 추첨은 { $days ->
        [1] 내일
       *[other] { $days }일 뒤
    }.
status-days-left = { $left }일 남았다. 마지막 밤에 백 사장이 온다.
status-unclaimed = 복권방에서 당첨금 { $prize }을 받을 수 있습니다.
status-can-repay = 완납 가능!
status-prize = 당첨!
status-tickets = 복권 { $held }장
status-unsaved = 저장 안 됨

panel-chart = 손익: 실제와 평균
panel-tickets = 복권 { $held }/{ $most }
panel-calendar = 달력
panel-ledger = 장부
panel-log = 대화
panel-rules = 하는 법
panel-summary = 지금까지
panel-reckoning = 결산
fired-more = 외 { $count }건
panel-more = { $key } 더 보기

tickets-none = 없음. { $day }일차에 추첨.
tickets-over = 없음. 추첨도 끝났다.
tickets-heading = 추첨~수령 기한
tickets-days = { $draw }~{ $last }일차
tickets-won = ★ 당첨
tickets-prize = { $prize }, { $day }일차까지

weekday-short-monday = 월
weekday-short-tuesday = 화
weekday-short-wednesday = 수
weekday-short-thursday = 목
weekday-short-friday = 금
weekday-short-saturday = 토
weekday-short-sunday = 일
calendar-draw = 추첨
calendar-collection = 수금

ledger-empty = 딴 것도 잃은 것도 없다.
chart-you = 실제
chart-odds = 평균
chart-day = { $day }일차
chart-empty = 돈을 걸면 실제 손익과 평균 손익을 여기에 나란히 그립니다.

summary-result = 손익
summary-expected = 평균이라면
summary-luck = 운
summary-best = 최고
summary-worst = 최악
summary-moment = { $label }({ $day }일차)
summary-seed = 시드
summary-by-table = 항목별 손익
summary-table = { $table } ×{ $rounds }
luck-cursed = 최악 { $stars }
luck-poor = 나쁨 { $stars }
luck-plain = 보통 { $stars }
luck-good = 좋음 { $stars }
luck-blessed = 천운 { $stars }

odds-title = 이 판돈의 손익
odds-average = 평균

replay-running = 다시 보기 { $played }/{ $moves } ×{ $pace }
replay-paused = 다시 보기 { $played }/{ $moves }, 멈춤
replay-over = 다시 보기 끝, { $played }/{ $moves }
