### 명령줄: --help와 각 명령의 출력.

cli-about-lastwon = 사채 빚을 한 달 안에 갚아야 하는 터미널 게임. 한국어와 영어로 할 수 있습니다.
cli-about-plain = 한 줄에 명령 하나씩 플레이합니다 (화면 낭독기, 스크립트, 봇용)
cli-about-runs = 저장된 게임을 최신순으로 보여 줍니다
cli-about-replay = 게임을 다시 보거나 검증하거나 파일로 내보냅니다
cli-about-review = 타짜 한 게임을 복기해서, 손해가 컸던 선택과 운의 몫을 보여 줍니다
cli-about-pack = 타짜의 부적, 맞수, 도전을 직접 만듭니다
cli-about-new = 고쳐 쓸 수 있는 작은 예제 팩을 만듭니다
cli-about-check = 팩의 잘못된 곳을 찾고, 없으면 내용을 보여 줍니다
cli-about-completions = 셸 자동 완성 스크립트를 출력합니다
cli-about-man = 폴더에 man 페이지를 만듭니다
cli-about-help = 이 도움말이나 명령의 도움말을 보여 줍니다

cli-flag-mode = 이 모드로 바로 새 게임을 시작합니다
cli-flag-seed = 모든 주사위와 카드를 정하는 수
cli-flag-daily = 오늘(UTC) 모두가 같이 쓰는 시드로 합니다
cli-flag-opponent = 미니 마블의 상대
cli-flag-tier = 난이도. 타짜는 1부터 8까지, 캠페인은 1부터 5까지
cli-flag-background = 시작할 때의 출신. 타짜와 캠페인의 출신은 서로 다릅니다
cli-flag-edition = 타짜 콘텐츠의 에디션. 정하지 않으면 최신 에디션입니다
cli-flag-challenge = 타짜의 규칙을 비튼 도전
cli-flag-pack = 이 폴더의 팩을 타짜에 더합니다. 여러 번 쓸 수 있습니다
cli-flag-practice = 이 게임을 이어받아 연습합니다. 저장되지 않습니다
cli-flag-from = 몇 번째 수부터 이어받을지 (첫 수가 1)
cli-flag-folder = 팩이 있는 폴더
cli-flag-first-run = 첫 게임처럼 타짜의 규칙을 하나씩 배우며 합니다
cli-flag-resume = 마지막으로 하던 게임을 이어서 합니다
cli-flag-run = 이 게임을 이어서 합니다
cli-flag-lang = 언어. 없으면 설정을, 설정도 없으면 로캘을 따릅니다
cli-flag-speed = 글과 애니메이션의 속도
cli-flag-theme = 색 테마
cli-flag-ascii = 그림을 ASCII 문자로만 그립니다
cli-flag-sound = 전체 화면 게임에서 소리를 켭니다
cli-flag-no-sound = 설정과 상관없이 소리를 끕니다
cli-flag-no-ascii = 터미널 종류와 상관없이 선과 블록 문자로 그립니다
cli-flag-json = JSON으로 출력합니다
cli-flag-no-save = 저장도 기록도 하지 않습니다
cli-flag-delete = 이 게임을 영영 지웁니다
cli-flag-recording = "lastwon runs"에 나오는 게임 ID, 게임 폴더 또는 다시 보기 파일
cli-flag-check = 지금도 같은 결과가 나오는지만 확인합니다
cli-flag-man-folder = 만들 위치. 예: ~/.local/share/man/man1
cli-flag-export = 친구에게 건넬 수 있게 파일 하나로 내보냅니다
cli-flag-shell = 셸 종류
cli-flag-help = 이 도움말을 보여 줍니다
cli-flag-version = 버전을 보여 줍니다
cli-heading-usage = 사용법
cli-heading-commands = 명령
cli-heading-arguments = 인자
cli-heading-options = 옵션
cli-help-options = [고를 수 있는 값: { $options }]
cli-help-default = [기본값: { $value }]

cli-examples =
    예:
      lastwon                                첫 화면 열기
      lastwon --continue                     하던 게임 이어 하기
      lastwon --mode classic --daily         오늘의 게임 하기
      lastwon --mode marble --opponent easy  도박판 하나만 하기
      lastwon plain                          화면 낭독기로 하기
      lastwon replay ID --export run.json    친구에게 줄 다시 보기 파일 만들기

    LASTWON_HOME을 지정하면 저장 파일, 기록, settings.toml을 그 폴더에 모아 둡니다.

cli-flags-first = 게임을 고르는 옵션은 전체 화면 게임과 "plain"에만 쓸 수 있습니다. 명령 뒤에 적어 주세요.
cli-hustle-only = --challenge, --pack, --edition, --first-run은 타짜에서만 쓸 수 있습니다.
cli-usage-value = { $flag }에 쓸 수 없는 값입니다: '{ $value }'
cli-usage-no-value = { $flag }에 값이 필요합니다.
cli-usage-unknown = 여기에는 없는 옵션이나 명령입니다: '{ $word }'
cli-usage-missing = 빠진 것이 있습니다: { $flag }
cli-usage-conflict = 함께 쓸 수 없습니다: { $flag }, { $other }
cli-usage-range = { $least }부터 { $most }까지의 정수를 적어 주세요.
cli-usage-run-id = 게임 ID가 아닙니다. ID는 "lastwon runs"에 나옵니다.
cli-usage-options = 고를 수 있는 값: { $options }
cli-usage-nearest = 혹시 '{ $nearest }'인가요?
cli-usage-help = --help를 붙이면 쓰는 법이 나옵니다.
cli-stream = 입출력에 실패했습니다: { $why }

cli-no-runs = 아직 저장된 게임이 없습니다.
cli-unfinished = 진행 중
cli-deleted = { $id } 게임을 지웠습니다.
cli-column-id = ID
cli-column-saved = 저장한 날
cli-column-mode = 모드
cli-column-seed = 시드
cli-column-day = 일차
cli-column-cash = 현금
cli-column-debt = 빚
cli-column-ending = 결말

cli-man-failed = { $path }에 man 페이지를 만들 수 없습니다. { $why }
cli-exported = 다시 보기 파일을 { $path }에 저장했습니다.
cli-in-sync = 기록과 같은 결과가 나옵니다. { $mode }, 시드 { $seed }, { $moves }수: { $ending }.

## lastwon codex

cli-about-codex = 타짜의 부적, 꼼수, 맞수 등을 효과와 함께 보여 줍니다
codex-title = 타짜 도감, 에디션 { $edition }
codex-kind-charm = 부적
codex-kind-trick = 꼼수
codex-kind-mark = 표시
codex-kind-favour = 연줄
codex-kind-boss = 맞수
codex-kind-job = 의뢰
codex-kind-background = 출신
codex-kind-tier = 난이도
codex-kind-challenge = 도전
codex-kind-feat = 업적
codex-entry = { $name }({ $id }): { $does }
codex-priced = { $name }({ $id }), { $price }: { $does }
