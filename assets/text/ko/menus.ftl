### 첫 화면, 멈춤 메뉴, 도움 막대.

title-name = 마지막 1원
title-free = 자유 플레이
title-continue = 이어 하기
title-records = 기록
title-about = 소개
title-quit = 끝내기
settings-title = 설정

about-campaign = 저쪽이 속이니 이쪽도 속입니다. 도박은 일곱 가지, 빚은 5천만 원.
about-classic = 기한은 30일. 짜고 치는 도박판 두 곳과 복권뿐입니다.
about-free = 이야기도 빚도 없이, 도박판 하나만 골라 즐깁니다.
about-continue = { $count ->
        [1] 하던 게임 하나가 그대로 있습니다.
       *[other] 하던 게임 { $count }개가 그대로 있습니다.
    }
about-records = 최고 기록, 연승, 찾은 결말, 다시 보기.
about-settings = 언어, 테마, 속도 등.
about-about = 어떤 게임인지 알려 드립니다.
about-quit = 진행 상황은 이미 저장되어 있습니다.
saves-none = 하던 게임이 없습니다.

about-chinchiro = 사발에 주사위 셋을 던집니다. 대개는 판돈보다 더 잃습니다.
about-slots = 릴 셋을 돌립니다. 페어 이상이면 따고, 꽝이면 물어냅니다.
about-wolnam = 두 장이 깔립니다. 셋째 장이 그 사이에 들까요?
about-blackjack = 더블과 스플릿까지 카지노 규칙 그대로. 코치도 있습니다.
about-duel = 내가 먼저 뽑고, 딜러는 따라잡을 때까지 뽑습니다.
about-poker = 족보를 만들고 조커를 모아 목표 점수를 넘깁니다.
about-marble = 작은 말판을 도는 경주. 운은 조금도 끼지 않습니다.
rivals-title = 상대 고르기
about-rival-human = 키보드 하나로 둘이서.
about-rival-easy = 말판을 보는 둥 마는 둥 합니다.
about-rival-normal = 몇 수 앞을 봅니다.
about-rival-master = 모든 수를 꿰고 있습니다. 절대 지지 않습니다.

pause-title = 멈춤
pause-resume = 계속하기
pause-cash-out = 정산하고 일어나기
pause-help = 도움말
pause-leave = 첫 화면으로
notebook-title = 수첩

hint-choose = 선택
hint-move = 이동
hint-close = 닫기
hint-help = 도움말
hint-quit = 끝내기
hint-menu = 메뉴
hint-town = 동네
hint-undo = 취소
hint-skip = 넘기기
hint-next = 다음
hint-more = 더 읽기
hint-notebook = 수첩
hint-scroll = 스크롤
hint-page = 쪽 넘김
hint-answer = 대답
hint-change = 바꾸기
hint-resume = 이어 하기
hint-delete = 삭제
hint-watch = 다시 보기
hint-leave = 나가기
hint-play = 재생
hint-pause = 멈춤
hint-step = 한 수
hint-speed = 속도
hint-again = 새로 시작
hint-sleep = 잠자기
hint-go = 가기
hint-roll = 던지기
hint-spin = 돌리기
hint-stake = 판돈
hint-fine = 조금씩
hint-buy = 구매
hint-pick = 찍기
hint-auto = 자동
hint-claim = 수령
hint-borrow = 빌리기
hint-repay = 갚기
hint-switch = 창구
hint-amount = 금액

too-small = 창을 키워 주세요. 지금은 { $now }, 필요한 크기는 { $least }입니다.
no-terminal = 전체 화면 게임에는 터미널이 필요합니다. 터미널 없이 하려면: lastwon plain
dumb-terminal = 이 터미널(TERM={ $name })에서는 전체 화면 게임을 띄울 수 없습니다. 한 줄씩 입력해서 하려면: lastwon plain
wide-symbols = 기호가 너무 넓어 ASCII로 그립니다.
two-notices = { $first } { $second }
title-campaign = 긴 캠페인
about-hustle = 30분 동안 수금 열 번. 어느 도박판에서든 패를 밀 수 있습니다.

## 소리

hint-sound = 소리
sound-offer = { $key } 키를 누르면 소리가 납니다.
sound-on = 소리를 켰습니다. 음량은 설정에서 바꿉니다.
sound-off = 소리를 껐습니다.
sound-failed = 소리 장치를 찾지 못해 소리 없이 계속합니다.
setting-sound = 소리
setting-volume = 음량
settings-percent = { $percent }%
about-setting-sound = 주사위와 릴, 카드, 문 두드리는 소리.
about-setting-volume = 소리를 켰을 때의 크기입니다.
