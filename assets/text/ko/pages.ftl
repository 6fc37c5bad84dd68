### 팝업: 질문, 도움말, 설정, 저장 목록, 수첩, 기록, 소개.

ask-title = 정말요?
ask-yes = 예
ask-no = 아니요
ask-delete = ‘{ $run }’ 게임을 영영 지울까요?
ask-unsaved = { $why } 저장하지 못한 진행을 버리고 나갈까요?

help-title = 도움말: { $of }
help-title-menu = 사채업자에게 큰돈을 빚졌고, 기한은 한 달입니다. 진행은 바로바로 저장되니 언제 꺼도 됩니다.
help-everywhere = 화살표, Enter, Esc만으로 끝까지 할 수 있습니다. 맨 아랫줄에는 지금 쓸 수 있는 키가 나오며, 마우스로 눌러도 됩니다.

tab-odds = 도박판
tab-chart = 그래프
tab-tickets = 복권
tab-summary = 결산

settings-value = ‹ { $value } ›
settings-on = 켬
settings-off = 끔
settings-auto = 자동: { $value }
settings-language = 한국어
setting-language = 언어 (Language)
setting-theme = 테마
setting-speed = 속도
setting-reduced-motion = 움직임 줄이기
setting-ascii = ASCII 그림
setting-mouse = 마우스
setting-coach = 블랙잭 코치
setting-colours = 색상
about-setting-language = 한국어와 영어 중에서 고릅니다.
about-setting-theme = 고르는 대로 색이 바뀝니다.
about-setting-speed = 글자가 찍히고 주사위가 구르는 빠르기입니다.
about-setting-reduced-motion = 번쩍임, 흔들림, 날리는 동전을 없앱니다.
about-setting-ascii = 선과 블록 문자가 깨져 보이면 켜세요.
about-setting-mouse = 끄면 평소처럼 글자를 선택할 수 있습니다.
about-setting-coach = 선택마다 평균 손익을 정확히 보여 줍니다.
about-setting-colours = 터미널이 표시할 수 있는 색의 수입니다.
colours-truecolor = 트루컬러
colours-256 = 256색
colours-16 = 16색
colours-none = 없음
theme-night = 밤
theme-paper = 종이
theme-terminal = 터미널 색
theme-high-contrast = 고대비
theme-colour-blind = 색각 보정
speed-slow = 느리게
speed-normal = 보통
speed-fast = 빠르게
speed-instant = 즉시

saves-day = { $mode } { $day }일차
saves-about = { $date } · { $moves }수 · 시드 { $seed }
saves-many = 하던 게임이 { $count }개 넘게 그대로 있습니다.
saves-unknown = 저장된 게임을 읽을 수 없습니다.
saves-unreadable = 열리지 않는 게임

records-tab-bests = 최고 기록
records-tab-history = 지난 게임
records-tab-endings = 결말
records-none = 아직 끝낸 게임이 없습니다. 백 사장이 기다립니다.
records-won = 승리
records-out-of = { $whole }게임 중 { $part }번
records-streak = 연승
records-streaks = 지금 { $now }, 최고 { $best }
records-fastest = 가장 빠른 승리
records-worth = 최고 순자산
records-best-win = 가장 큰 한 방
records-found = { $whole }개 중 { $part }개 발견
records-no-charms = 캠페인의 전당포에 언젠가는 다 들어옵니다.
records-times = ×{ $times }
records-entry = { $date } { $mode }
records-run = { $date } · 순자산 { $worth } · 시드 { $seed }

about-fiction = 마지막 1원 { $version }. 진짜 돈은 한 푼도 오가지 않습니다. 살 것도, 딸 것도, 바꿀 것도 없고 네트워크도 쓰지 않습니다.
about-odds = 화면의 확률은 모두 정확합니다. 진짜 돈으로 { $stake }씩 { $rounds }판을 하면 평균 잡아 이 주사위에서는 { $dice }, 이 슬롯에서는 { $slots }을 잃습니다. 필승법도, 흐름도, 촉도 그걸 바꾸지 못합니다.
about-real = 진짜 도박장은 한 판에 덜 가져가는 대신 더 오래 가져갑니다. 본인이나 가까운 사람이 도박이나 빚으로 힘들다면 혼자 앓지 마세요. 도박문제 상담 전화는 국번 없이 1336입니다.
