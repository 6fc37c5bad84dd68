### 화면과 줄 모드가 함께 쓰는 이름과 거절 문구.

verbatim = { $text }
any-of = { $others }, { $last }

name-hustle = 타짜
name-classic = 클래식
name-campaign = 캠페인
name-chinchiro = 친치로
name-slots = 슬롯
name-wolnam = 월남뽕
name-blackjack = 블랙잭
name-duel = 블랙잭 맞대결
name-poker = 조커 포커
name-marble = 미니 마블
name-lottery = 복권방
name-bank = 은행
name-pawnshop = 전당포
name-town = 동네

weekday-monday = 월요일
weekday-tuesday = 화요일
weekday-wednesday = 수요일
weekday-thursday = 목요일
weekday-friday = 금요일
weekday-saturday = 토요일
weekday-sunday = 일요일

ending-declined = 거절
ending-free = 완납
ending-collected = 추심
ending-ruined = 파산
ending-broke = 빈털터리
ending-deck-out = 카드 소진
ending-cashed-out = 손 털고 일어남
ending-won = 승리
ending-lost = 패배
ending-drawn = 무승부

account-stock = 주식
account-lottery = 복권
account-interest = 이자
account-loan = 대출
account-repayment = 상환
account-collection = 수금

line-pinzoro = 1-1-1
line-jackpot = 7-7-7
line-triple = 트리플
line-shigoro = 4-5-6
line-run = 스트레이트
line-pair = 페어
line-nothing = 꽝
line-matches = { $count }개
line-blank = 낙첨

faces-1 = 1
faces-2 = 2
faces-3 = 3
faces-4 = 4
faces-5 = 5
faces-6 = 6
faces-7 = 7

reading-pinzoro = 핀조로(1-1-1)
reading-jackpot = 잭팟(7-7-7)
reading-triple = 트리플({ $faces }·{ $faces }·{ $faces })
reading-shigoro = 시고로(4-5-6)
reading-run = 스트레이트
reading-pair = 페어({ $faces }·{ $faces })
reading-nothing = 꽝
reading-mismatch = 꽝(가장 큰 수 { $face })

refused-run-over = 이미 끝난 게임입니다.
refused-answer-first = 백 사장이 기다립니다. 예 또는 아니요로 답하세요.
refused-not-here = 여기서는 할 수 없습니다.
refused-too-little = 너무 적습니다. { $kind ->
        [loan] 대출은
        [repayment] 상환은
       *[stake] 판돈은
    } { $least }부터 { $most }까지입니다.
refused-too-much = { $kind ->
        [loan] 대출 한도를 넘습니다. 대출은
       *[stake] 가진 현금이나 판돈 한도를 넘습니다. 판돈은
    } { $least }부터 { $most }까지입니다.
refused-no-cash = 현금이 모자랍니다. 적어도 { $needed }이 있어야 합니다.
refused-no-credit = 더는 빌릴 수 없습니다. 빚 한도는 { $ceiling }, 최소 대출은 { $least }입니다.
refused-tickets-full = 복권은 { $most }장까지만 가질 수 있습니다.
refused-no-more-draws = 이달 마지막 추첨이 끝나서 복권을 더 팔지 않습니다.
refused-nothing-to-claim = 추첨이 끝난 복권이 없습니다.

speaker-lender = 백 사장
speaker-lady = 복권방 아주머니
speaker-teller = 창구 직원
speaker-chinchiro = 딜러 영감
speaker-slots = 딜러 영감

warning-clears = 지금 가진 현금으로 빚을 다 갚을 수 있습니다. 은행으로!
warning-expires = 당첨금 { $prize }이 오늘 밤 사라집니다.
warning-last-day = 마지막 날. 오늘 밤 백 사장이 옵니다.
