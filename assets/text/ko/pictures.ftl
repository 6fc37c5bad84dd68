### 그림 속 간판의 글자. 간판보다 긴 글자는 그리지 않는다.

sign-dice = 친치로
sign-slots = 슬롯
sign-lottery = 복권
sign-bank = 은행
sign-wolnam = 월남뽕
sign-blackjack = 블랙잭
sign-poker = 포커
sign-marble = 마블
sign-pawnshop = 전당포
sign-home = 고시원
sign-loans = 급전
sign-bar = 호프
sign-motel = 여인숙
sign-karaoke = 노래방
sign-motto = 신용제일
sign-stock = 드림전지
sign-receipt = 수수료
sign-winner = 1등 명당
sign-sold-here = 복권 판매
sign-queue = 404번
sign-easy-loans = 즉시 대출
sign-buying = 고가 매입
sign-feast = 오늘은 공짜
sign-barred = 출입 금지
sign-wanted = 누구?
