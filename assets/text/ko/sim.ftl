### lastwon sim

cli-about-sim = 봇에게 게임을 여러 번 시키고 결과를 보여 줍니다
cli-flag-sim-mode = 플레이할 모드. 정하지 않으면 캠페인입니다
cli-flag-sim-tier = 난이도. 타짜는 1부터 8까지(기본 4), 캠페인은 1부터 5까지(기본 1)
cli-flag-sim-seed = 첫 게임의 시드. 다음 게임부터는 1씩 올라갑니다
cli-flag-sim-bot = 플레이할 봇
cli-flag-sim-runs = 게임 횟수
cli-flag-sim-build = 이 계열의 부적만 삽니다
cli-flag-sim-table = 이 도박판에서만 플레이합니다
cli-flag-sim-threads = 쓸 스레드 수. 정하지 않으면 코어마다 하나이고, 결과는 같습니다

sim-wrong-bot = { $bot } 봇은 { $mode } 모드를 하지 못합니다. 할 수 있는 봇: { $bots }.
sim-campaign-only = --tier와 --background는 캠페인과 타짜에서만 씁니다.
sim-experts-only = --build와 --table은 캠페인에서 expert 계열 봇에만 씁니다.
sim-no-threads = 스레드를 시작하지 못했습니다: { $why }
sim-stalled = 봇이 시드 { $seed }번 게임을 끝내지 못했습니다: { $why }
sim-no-move = 할 수 있는 행동이 없습니다.

sim-title = { $mode }, { $bot } 봇. 시드 { $seed }부터 { $runs }회.
sim-wins = 승리 { $wins }회, 승률 { $rate } (95% 구간 { $low }~{ $high }).
sim-moves = 게임당 평균 { $moves }수.
sim-nudges = 게임당 { $nudges }번 밀고 { $caught }번 들켰습니다.
sim-hour-ratio = 가장 못 버는 도박판의 시간당 수입은 가장 잘 버는 도박판의 { $ratio }배입니다. 1단위는 그 주 친치로의 최대 판돈입니다.

sim-column-table = 도박판
sim-column-net = 게임당 손익
sim-column-share = 비중
sim-column-hours = 게임당 시간
sim-column-hour = 시간당 손익(단위)
sim-column-ending = 결말
sim-column-lost-on = 패배한 날
sim-column-charm = 끝까지 가진 부적
sim-column-build = { $count }개 이상 모은 계열
sim-column-runs = 전체 중
sim-column-wins = 승리 중

## 타짜

sim-risks = 게임당 { $rounds }판, 그중 들킬 수 있었던 판 { $risky }.
sim-nights = 상환금을 이미 채우고 시작한 밤 { $covered }. 맞수 상대 승률 { $beaten }.
sim-purchases = 게임당 { $purchases }번 구매, 그중 { $day }일차가 지난 뒤의 구매 { $late }.
sim-find = 다른 시드에서 찾은 전략입니다. expert 봇에 비해 조심성 { $caution }, 절약 { $thrift }. 같은 게임에서 expert 봇은 { $wins }회 이겼습니다({ $rate }).
sim-find-wishes = 노리는 부적: { $charms }.
sim-find-table = 즐겨 앉는 도박판: { $table }.
sim-find-one-table = 가장 잘 버는 도박판에만 앉습니다.

sim-column-nights = 밤 비중
sim-column-winnings = 수입 비중
sim-column-early = { $day }일차까지 얻은 부적
sim-column-won = 승률
sim-column-best-paid = { $day }일차 뒤에 가장 많이 번 조합
