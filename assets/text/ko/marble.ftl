### 미니 마블.

marble-square =
    .a = 출발
    .b = 국숫집
    .c = 목욕탕
    .d = 노래방
    .e = 유치장
    .f = 여인숙
    .g = 부두
    .h = 예배당
marble-you = 나
marble-rival = 상대
marble-player = { $number }번
marble-level = 상대 실력
marble-lap = { $lap }/{ $laps }바퀴째
marble-home = 완주
marble-your-turn = 내 차례
marble-turn = { $who } 차례
marble-moves = { $who }: { $steps }칸
marble-caught = 잡았다!
marble-lap-done = { $laps }바퀴 완주
marble-winner = 승자: { $who }
marble-give-up = 기권
marble-given-up = 기권
marble-move-wins = 승리!
marble-move-draws = 무승부로 끝남
marble-move-loses = 질 수 있음
marble-move-captures = 상대를 잡음!
marble-move-repeats = 반복 { $times }/{ $most }
marble-move-exposed = 잡힐 수 있음
marble-move-laps = 한 바퀴 완주
marble-move-plain = 전진
marble-move-safe = 안전
marble-race = 경주 현황
marble-to-go = { $squares }칸 남음
marble-last-move = 방금 { $steps }칸 이동
marble-repeated = 같은 배치가 { $times }번 나왔습니다. { $most }번 나오면 무승부입니다.
marble-challenger = { $name } ({ $number }/{ $rivals })
marble-challenger-name =
    .a = 신문 배달부
    .b = 이발사
    .c = 탁발승
    .d = 보험 계리사
    .e = 봄이 본인
marble-terms-win = 승리
marble-terms-moves = { $moves }수 만에 이길 수 있음
marble-terms-lose = 패배나 무승부
marble-ladder = 상대별 배당
marble-ladder-note = 이기면 다음 상대, 지면 이전 상대와 둡니다.
hint-challenge = 도전
hint-squares = 칸 이동
hint-give-up = 기권

marble-help = { $squares }칸짜리 말판에서 번갈아 { $least }칸부터 { $most }칸까지 움직입니다. 먼저 { $laps }바퀴를 돌면 이깁니다. 주사위는 없고, 몇 칸 갈지 직접 고릅니다.
marble-help-capture = 상대가 선 칸에 멈추면 상대는 출발점으로 돌아갑니다. 이미 돈 바퀴 수는 남습니다. 출발점에서는 잡히지 않습니다. 같은 배치가 { $repeats }번 나오면 무승부입니다.
marble-help-example = 예: 나는 국숫집, 상대는 노래방에 있습니다. 2칸 가면 상대를 잡습니다. 3칸 가면 상대 바로 앞에 서는데, 상대보다 { $most }칸 이내로 앞선 말은 잡힐 수 있습니다.
marble-help-campaign = 여기서는 묘수풀이입니다. 반드시 이길 수 있는 중간 배치에서 시작하지만, 이기는 첫 수는 하나뿐입니다. 상대는 실수하지 않습니다. 수를 더 써서 이겨도 배당은 같고, 비기면 판돈을 잃습니다. 이기면 다음 상대가, 못 이기면 이전 상대가 나옵니다.

## 판돈을 거는 마블과 포커의 시작 전.

buy-in-terms = 조건
buy-in-hours = { $hours }시간 걸립니다

## 자유 플레이의 결말.

end-won = { $game ->
        [poker] 조커들이 허리 숙여 인사한다. 상금은 없다. 덕분에 문밖에서 기다리는 사람도 없다.
        [shared] 파란 말이 먼저 들어왔다. 우정은 차차 회복될 전망이다.
       *[marble] 뱅뱅 돌아 제자리로 왔을 뿐인데, 이번에는 그걸 승리라고 한다.
    }
end-lost = { $game ->
        [poker] 조커들이 웃는 얼굴 그대로 상자에 들어간다. 필요한 카드는 바로 다음 장이었을 것이다. 늘 그렇듯이.
        [shared] 빨간 말이 먼저 들어왔다. 파란 말은 말판이 기울어 있었다고 주장한다.
       *[marble] 운이라고는 한 톨도 없는 게임이었다. 집에 가는 내내 다른 핑계를 찾아본다.
    }
end-drawn = 아무도 앞서지 않고 아무도 물러서지 않는다. 가로등이 켜진다. 누군가의 엄마가 무승부를 선언한다.
end-broke = 주머니를 뒤집으니 다 쓴 버스표가 한 장 나온다. 걷기 좋은 밤이다.
end-deck-out = 사람보다 카드가 먼저 바닥났다. { $cash }을 들고 일어선다. 이제 막 감을 잡은 참이었는데.
end-cashed-out = { $cash }을 챙겨 문으로 걸어간다. 다들 돌아본다. 그 문이 안에서도 열리는 줄은 아무도 몰랐다.
