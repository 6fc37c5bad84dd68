### 월남뽕.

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
