### 전당포의 부적. 효과 설명은 규칙에서 조립한다(campaign.ftl).

charm-lead-pip = 납 박은 눈
charm-lead-pip-flavour = 원래는 낚시 봉돌이었다. 지금도 낚기는 한다.

charm-nail-polish = 빨간 매니큐어
charm-nail-polish-flavour = 열두 번 덧발랐다. 1의 혈색이 아주 좋다.

charm-stepladder = 꼬마 사다리
charm-stepladder-flavour = 영감은 가지런한 것에 약하다.

charm-wedding-ducks = 원앙 한 쌍
charm-wedding-ducks-flavour = 결혼보다 오래갔다. 전당포에는 따로 왔다.

charm-tally-stick = 눈금 막대
charm-tally-stick-flavour = 트리플마다 칼자국 하나. 나머지는 잇자국.

charm-sandpaper = 사포
charm-sandpaper-flavour = 모난 데가 없으면 어디로든 굴러간다.

charm-long-sleeve = 도포 자락
charm-long-sleeve-flavour = 사발에 주사위에 도시락까지 들어간다.

charm-ox-bone-dice = 소뼈 주사위
charm-ox-bone-dice-flavour = 그 소도 생전에 작은 수는 질색했다.

charm-fridge-magnet = 치킨집 자석
charm-fridge-magnet-flavour = 7 한 마리, 신속 배달.

charm-cherry-hairpin = 체리 머리핀
charm-cherry-hairpin-flavour = 기계가 친척인 줄 안다.

charm-dried-lemon = 마른 레몬
charm-dried-lemon-flavour = 짜면 아직 나온다. 백 사장의 지론이다.

charm-coin-on-a-string = 실 달린 동전
charm-coin-on-a-string-flavour = 나갔다가 돌아온 유일한 돈.

charm-piggy-bank = 돼지 저금통
charm-piggy-bank-flavour = 잃은 돈을 먹고 자란다. 무섭게 큰다.

charm-brass-bell = 놋쇠 종
charm-brass-bell-flavour = 울리는 동안은 다들 나도 시계도 잊는다.

charm-chewing-gum = 씹던 껌
charm-chewing-gum-flavour = 단물은 빠졌어도 끈기는 남았다.

charm-coat-hanger = 철사 옷걸이
charm-coat-hanger-flavour = 걸려 있던 외투는 먼저 팔렸다.

charm-hand-warmer = 손난로
charm-hand-warmer-flavour = 끗발은 식기 전에 데워야 한다.

charm-bookmark = 낙엽 책갈피
charm-bookmark-flavour = 『도박 끊는 법』 둘째 쪽에 꽂혀 있었다.

charm-dental-mirror = 치과 거울
charm-dental-mirror-flavour = 아 하세요. 아픈 건 하우스입니다.

charm-darning-needle = 돗바늘
charm-darning-needle-flavour = 낙타도 한 번 지나갔다. 배당이 좋았다.

charm-dried-rose = 마른 장미
charm-dried-rose-flavour = 꽃잎이 스물한 장. 한 장만 더 있었어도 버스트다.

charm-one-plus-one = 원 플러스 원
charm-one-plus-one-flavour = 하나도 필요 없었지만 둘이면 얘기가 다르다.

charm-long-receipt = 긴 영수증
charm-long-receipt-flavour = 한 장만 받으러 들어갔었다.

charm-candle-stub = 양초 토막
charm-candle-stub-flavour = 기도는 안 먹혀도 초칠은 잘 먹힌다.

charm-gold-card = 남의 골드 카드
charm-gold-card-flavour = 명의는 남의 것, 청구서는 내 것.

charm-rubber-thimble = 고무 골무
charm-rubber-thimble-flavour = 삼십 년 동안 남의 돈만 셌다.

charm-sequin-jacket = 반짝이 재킷
charm-sequin-jacket-flavour = 전국 고속도로 휴게소를 평정한 옷.

charm-megaphone = 확성기
charm-megaphone-flavour = 떨어뜨리면 아직도 ‘꿀참외가 왔어요’ 한다.

charm-false-moustache = 가짜 콧수염
charm-false-moustache-flavour = 어제 그건 사촌입니다. 저희도 내놨어요.

charm-lawyers-card = 변호사 명함
charm-lawyers-card-flavour = ‘부장검사 출신’이 이름보다 크다.

charm-mirror-shades = 미러 선글라스
charm-mirror-shades-flavour = 영감 눈에는 수상한 노인만 보인다.

charm-scrapbook = 무용담 수첩
charm-scrapbook-flavour = 이야기할 때마다 더 아슬아슬해진다.

charm-tonic-box = 드링크 상자
charm-tonic-box-flavour = 음료는 안 들었는데 피로가 풀린단다.

charm-baton = 지휘봉
charm-baton-flavour = 이왕 속일 거면 3악장까지.

charm-cold-towel = 찬 물수건
charm-cold-towel-flavour = 손 닦고, 목 닦고, 지문 닦고.

charm-paper-fan = 판촉 부채
charm-paper-fan-flavour = 보험사 것이라 내가 없는 곳만 보장한다.

charm-barley-tea = 보리차
charm-barley-tea-flavour = 보온병 들고 곱게 잃는 사람은 의심받지 않는다.

charm-white-gloves = 흰 장갑
charm-white-gloves-flavour = 모범택시 사십 년, 접촉은 늘 가볍게.

charm-grey-cardigan = 회색 카디건
charm-grey-cardigan-flavour = 목격자들은 “사람이었다”고 진술했다.

charm-wooden-pillow = 찜질방 목침
charm-wooden-pillow-flavour = 양심만큼 배기지만 잠은 더 잘 온다.

charm-talcum-powder = 땀띠분
charm-talcum-powder-flavour = 순진한 냄새가 난다. 오래는 못 간다.

charm-coffee-mix = 믹스커피
charm-coffee-mix-flavour = 한강의 기적은 이걸 타 마시고 이뤘다.

charm-transit-card = 교통 카드
charm-transit-card-flavour = 환승입니다.

charm-first-sale = 개시 지폐
charm-first-sale-flavour = 재수 좋으라고 침을 뱉었다. 귀퉁이를 잡을 것.

charm-taxi-meter = 택시 미터기
charm-taxi-meter-flavour = 심야 할증에서 멈췄다.

charm-roly-poly = 오뚝이
charm-roly-poly-flavour = 배운 것 하나 없이 또 일어난다.

charm-chess-clock = 대국 시계
charm-chess-clock-flavour = 째깍 소리만 들으면 다들 한 판 더 두자고 한다.

charm-rabbits-foot = 토끼 발
charm-rabbits-foot-flavour = 그 토끼도 연승 중이었다.

charm-rat-trap = 빈 쥐덫
charm-rat-trap-flavour = 궁지에 몰린 쥐가 덫을 물고 갔다.

charm-loyalty-card = 단골 쿠폰
charm-loyalty-card-flavour = 도장 열 칸에 아홉 개. 주인은 어디 갔을까.

charm-aunts-policy = 이모 보험
charm-aunts-policy-flavour = 얼른 가시라고 들어 준 건데 진짜로 보장이 된다.

charm-doll-eyes = 인형 눈알
charm-doll-eyes-flavour = 정직한 부업. 일감이 나를 지켜본다.

charm-doctors-note = 진단서
charm-doctors-note-flavour = 날짜가 비어 있다. 수금원도 환자는 안 건드린다.
