### 무대를 둘러싼 패널들.

won = { $amount }
net = { $net }
day = { $day }일차
day-short = { $day }일

status-day = { $last }일 중 { $day }일차 · { $weekday }
status-day-short = { $day }일차 { $weekday }
status-cash = 현금
status-debt = 빚
status-repaid = { $percent }% 상환
status-covered = { $percent }%, 현금 +{ $more }%
status-net = 지금까지 { $net }
status-unsigned = 돈도 빚도 걱정도 없다. 아직은.
status-draw = { $days ->
        [1] 내일 복권 추첨
       *[other] 복권 추첨까지 { $days }일
    }
status-days-left = { $days ->
        [1] 내일이 마지막 날
       *[other] 백 사장이 오기까지 { $days }일
    }
status-unclaimed = 복권방에 당첨금 { $prize }이 있습니다
status-can-repay = 완납 가능!
status-prize = 당첨!
status-tickets = 복권 { $held }장
status-unsaved = 저장 안 됨

panel-chart = 재산: 실제와 기댓값
panel-tickets = 복권 { $held }/{ $most }
panel-calendar = 달력
panel-ledger = 장부
panel-log = 대화
panel-rules = 하는 법
panel-summary = 지금까지
panel-reckoning = 결산
fired-more = 외 { $count }건
panel-more = { $key } 더 보기

tickets-none = 없음. 다음 추첨은 { $day }일차.
tickets-over = 없음. 남은 추첨도 없음.
tickets-draw = 추첨
tickets-ends = 만료
tickets-prize = ★ { $prize } 당첨

weekday-short-monday = 월
weekday-short-tuesday = 화
weekday-short-wednesday = 수
weekday-short-thursday = 목
weekday-short-friday = 금
weekday-short-saturday = 토
weekday-short-sunday = 일
calendar-draw = 추첨
calendar-collection = 수금

ledger-empty = 딴 것도 잃은 것도 없음.
chart-you = 실제
chart-odds = 기댓값
chart-day = { $day }일
chart-empty = 돈을 걸면, 내 운과 확률이 예측한 길이 여기에 나란히 그려집니다.

summary-result = 결과
summary-expected = 기댓값
summary-luck = 운
summary-best = 최고
summary-worst = 최악
summary-moment = { $label }({ $day }일)
summary-seed = 시드
summary-by-table = 종목별 결과
summary-table = { $table } ×{ $rounds }
luck-cursed = 저주받음, 편차 { $deviations }
luck-poor = 나쁨, 편차 { $deviations }
luck-plain = 보통, 편차 { $deviations }
luck-good = 좋음, 편차 { $deviations }
luck-blessed = 천운, 편차 { $deviations }

odds-title = 이 판돈의 손익
odds-ticket = 한 장의 손익
odds-average = 평균

replay-running = 다시 보기 { $played }/{ $moves } ×{ $pace }
replay-paused = 다시 보기 { $played }/{ $moves }, 멈춤
replay-over = 다시 보기 끝, { $played }/{ $moves }
