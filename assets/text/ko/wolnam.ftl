### 월남뽕. 판 주인 김 상사는 이 놀이를 전쟁터에서 배워 왔다고 한다.

speaker-wolnam = 김 상사

greeting-wolnam =
    .a = 앉아라, 신병. 두 장 깔고 그 사이. 너도 알아듣겠지.
    .b = 이거 참호에서 배운 거다. 살 확률은 참호 밖이 더 높았지.
    .c = 내 판에 열외는 없다. 좁으면 적게, 넓으면 크게.
    .d = 나간 패를 세라. 나는 전우도 그렇게 센다.
wolnam-won =
    .a = 정통으로 들어갔군. 내 마음 바뀌기 전에 집어라.
    .b = 명중. 웃지 마라, 표적 된다.
    .c = 가운데다. 살아 보니 거기가 제일 안전하더라.
    .d = 받아라. 그거 내 연금이다.
    .e = 양호. 다음.
wolnam-won-narrow =
    .a = 그 틈으로? 지뢰밭도 그보다는 넓었다.
    .b = 저격수로군. 우리 소대에도 있었지. 잠깐.
    .c = 그건 용기가 아니라 산수를 못한 거다. 옜다.
wolnam-post =
    .a = 뽕. 같은 숫자는 사이가 아니다.
    .b = 기둥 맞았다. 근처로 쳐주는 건 수류탄뿐이야.
    .c = 딱 인계철선을 밟았군.
    .d = 쌍둥이다. 축하한다. 돈 내라.
wolnam-lost =
    .a = 빗나갔다. 영점 다시 잡아라.
    .b = 철조망 밖이다. 그 돈은 못 돌아온다.
    .c = 실종 처리한다. 그 돈 집에는 내가 편지 쓰마.
    .d = 불발. 부대 회식비로 잘 쓰겠다.
    .e = 아니다. 전방 주시, 다음 패.
wolnam-lost-wide =
    .a = 연병장만 한 틈을 놓치나.
    .b = 꼭 안전한 패에서 터진다. 나도 그렇게 집을 날렸지.
    .c = 매복이다. 네 잘못은 없고, 달라지는 것도 없다.
wolnam-no-gap =
    .a = 틈이 아예 없었지. 통행료라고 생각해라.
    .b = 돌아올 길이 없는 작전도 있다.
    .c = 저 둘 사이엔 아무것도 못 낀다. 왕년의 나랑 집사람처럼.
wolnam-end-broke = 탄약이 바닥났군. 해산. 집까지는 행군이다.
wolnam-end-ahead = { $cash }에 사지도 멀쩡하고. 명예 전역이다.
wolnam-end-behind = { $cash } 들고 가는군. 우리 때는 그걸 작전상 후퇴라고 했다.

hint-turn-card = 뒤집기
wolnam-chance = 이길 확률 { $chance }
wolnam-outs = { $unseen }장 중 { $outs }장이 이깁니다: { $chance }
wolnam-no-outs = 이길 카드 없음: 최소로 거세요
wolnam-rounds = { $count ->
        [1] 마지막 판
       *[other] { $count }판 남음
    }
wolnam-called-between = 명중
wolnam-called-post = 같은 숫자
wolnam-called-outside = 빗나감
wolnam-last = 지난 판 { $cards }: { $net }
wolnam-last-short = 직전 { $card }: { $net }
wolnam-gone = 나간 카드

help-wolnam = 카드 두 장이 깔리면 세 번째 카드에 겁니다. 그 숫자가 두 장 사이에 들어오면 건 만큼 따고, 아니면 잃습니다. A가 가장 낮습니다.
help-wolnam-example = 4와 J가 깔렸다면 5부터 10까지가 이깁니다. 새 덱이라면 { $chance }입니다. 4나 J가 나오면 집니다.
help-wolnam-deck = 쉬어 갈 수는 없으니 틈이 좁으면 최소인 { $least }만 걸고, 넓을 때 크게 거세요. 나간 카드는 돌아오지 않으며 한 덱으로 { $rounds }판을 합니다. 숫자 아래에 덱에 남은 카드가 보입니다.
help-wolnam-campaign = 깔린 두 장은 걸 때까지 그대로이니, 틈이 좁으면 최소인 { $least }만 걸고 넓을 때 크게 거세요. 틈이 없는 패는 버리고 다시 돌립니다. 나간 카드는 돌아오지 않으며 한 덱으로 많아야 { $rounds }판을 합니다. 숫자 아래에 덱에 남은 카드가 보입니다.
