### 타짜에 나오는 것들의 이름과 한마디. 설명은 데이터에서 만든다.

## Charms

hustle-charm-thimble = 골무
hustle-charm-thimble-flavour = 할머니가 바느질할 때 쓰셨다. 다른 데도 쓰셨고.
hustle-charm-red-thread = 붉은 실
hustle-charm-red-thread-flavour = 짝 없는 것들끼리 묶어 준다.
hustle-charm-guarantor = 보증인
hustle-charm-guarantor-flavour = 도장 하나만 찍으러 왔다고 했다.
hustle-charm-soju = 소주
hustle-charm-soju-flavour = 손을 진정시킨다. 손 주인을 재워서.
hustle-charm-night-bus = 심야 버스
hustle-charm-night-bus-flavour = 번호마다 다 선다.
hustle-charm-ledger = 외상 장부
hustle-charm-ledger-flavour = 아슬아슬했던 날만 적혀 있다.
hustle-charm-mirror = 손거울
hustle-charm-mirror-flavour = 옆 사람 말에 늘 맞장구친다.
hustle-charm-carbon-paper = 먹지
hustle-charm-carbon-paper-flavour = 뭐든 두 장씩.
hustle-charm-ice = 얼음 덩어리
hustle-charm-ice-flavour = 오늘이 제일 크다.
hustle-charm-folding-fan = 쥘부채
hustle-charm-folding-fan-flavour = 더울 때 쓴다.
hustle-charm-dark-glasses = 색안경
hustle-charm-dark-glasses-flavour = 똑바로 쳐다봐도 모른다.
hustle-charm-tin-cup = 동냥 그릇
hustle-charm-tin-cup-flavour = 정직도 돈이 된다. 조금.

## Tricks

hustle-trick-blackout = 정전
hustle-trick-blackout-flavour = 두꺼비집이 어딘지 안다.
hustle-trick-palmed-die = 손바닥 주사위
hustle-trick-palmed-die-flavour = 아직 따뜻하다.
hustle-trick-bribe = 뒷돈
hustle-trick-bribe-flavour = 작게 접었다.

## Marks

hustle-mark-red-dot = 붉은 점
hustle-mark-red-dot-flavour = 매니큐어다.
hustle-mark-grease = 기름칠
hustle-mark-grease-flavour = 참기름이다.

## Favours

hustle-favour-inside-pocket = 안주머니
hustle-favour-inside-pocket-flavour = 양복장이는 묻지 않는다.
hustle-favour-fourth-die = 네 번째 주사위
hustle-favour-fourth-die-flavour = 아무도 세지 않는다.

## Bosses

hustle-boss-undertaker = 장의사
hustle-boss-undertaker-flavour = 결국은 다 내려간다.
hustle-boss-welder = 용접공
hustle-boss-welder-flavour = 판에 손을 좀 봐 뒀다.
hustle-boss-twins = 쌍둥이
hustle-boss-twins-flavour = 눈이 넷이다.
hustle-boss-critic = 평론가
hustle-boss-critic-flavour = 전에 본 거란다.

## Jobs

hustle-job-two-runs = 줄줄이
hustle-job-two-runs-flavour = 이발사는 가지런한 걸 좋아한다.
hustle-job-clean-hands = 깨끗한 손
hustle-job-clean-hands-flavour = 할 수 있다는 쪽에 건 사람이 있다.
hustle-job-no-pairs = 짝 금지
hustle-job-no-pairs-flavour = 꽃집 주인이 막 차였다.

## Backgrounds

hustle-background-clerk = 회사원
hustle-background-clerk-flavour = 동료가 찍어 준 종목을 믿었다.
hustle-background-fortune-teller = 점쟁이
hustle-background-fortune-teller-flavour = 주식만은 못 맞혔다.

## Tiers

hustle-tier-tier-1 = 1단계
hustle-tier-tier-1-flavour = 한 달.
hustle-tier-tier-2 = 2단계
hustle-tier-tier-2-flavour = 한 달.
hustle-tier-tier-3 = 3단계
hustle-tier-tier-3-flavour = 한 달.
hustle-tier-tier-4 = 4단계
hustle-tier-tier-4-flavour = 한 달.
hustle-tier-tier-5 = 5단계
hustle-tier-tier-5-flavour = 한 달.
hustle-tier-tier-6 = 6단계
hustle-tier-tier-6-flavour = 한 달.
hustle-tier-tier-7 = 7단계
hustle-tier-tier-7-flavour = 한 달.
hustle-tier-tier-8 = 8단계
hustle-tier-tier-8-flavour = 한 달.

## 아침 사건의 선택지. 사건 자체는 캠페인과 같다.

hustle-answer-old-pickpocket-learn = 앉는다
hustle-answer-old-pickpocket-feed = 아침을 사 드린다
hustle-answer-old-pickpocket-leave = 그냥 간다
