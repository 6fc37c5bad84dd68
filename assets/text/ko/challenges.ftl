### The challenges. Their descriptions are written from the data.

challenge-tables = { $tables }에만 갈 수 있다.
challenge-wares = { $wares }만 사거나 받을 수 있다.
challenge-no-wares = 사거나 받을 물건이 없다.
challenge-holding = { JOSA($held, "을/를") } 가지고 시작한다.
challenge-start = 출신은 { $background }, 난이도는 { JOSA($tier, "이다/다") }.

hustle-challenge-one-bowl = 사발 하나
hustle-challenge-one-bowl-flavour = 골목의 다른 문은 전부 닫혔다.
hustle-challenge-card-sharp = 카드 기술자
hustle-challenge-card-sharp-flavour = 낮은 카드는 하수구에 빠졌다.
hustle-challenge-clean-hands = 깨끗한 손
hustle-challenge-clean-hands-flavour = 어머니께 약속했다. 한 번도 밀지 않겠다고.
hustle-challenge-wanted = 지명 수배
hustle-challenge-wanted-flavour = 계산대마다 내 사진이 붙어 있다.
hustle-challenge-one-shot = 단판
hustle-challenge-one-shot-flavour = 막차가 5분 남았다.
hustle-challenge-gravity = 중력
hustle-challenge-gravity-flavour = 내려간 것은 올라오지 않는다.
hustle-challenge-inheritance = 유산
hustle-challenge-inheritance-flavour = 목돈 한 번, 그걸로 끝이다.
hustle-challenge-glass-house = 유리의 집
hustle-challenge-glass-house-flavour = 천장에까지 거울을 달았다.
hustle-challenge-long-memory = 뒤끝
hustle-challenge-long-memory-flavour = 딜러들이 일기를 쓰기 시작했다.
hustle-challenge-no-charms = 미신 타파
hustle-challenge-no-charms-flavour = 부적은 믿지 않는다. 예습 복습을 믿는다.
hustle-challenge-two-pockets = 여름 양복
hustle-challenge-two-pockets-flavour = 부적 넣을 데가 딱 두 군데다.
hustle-challenge-lucky-dip = 꼼수 보따리
hustle-challenge-lucky-dip-flavour = 수련도 조작도 없다. 보따리에서 나오는 대로 쓴다.
hustle-challenge-protection-money = 보호비
hustle-challenge-protection-money-flavour = 제일 좋은 부적은 형사님이 맡아 주신다.
hustle-challenge-house-of-cards = 사상누각
hustle-challenge-house-of-cards-flavour = 시작은 좋다. 숨만 안 쉬면 된다.
