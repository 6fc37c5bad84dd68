### 월남뽕.

hint-turn-card = 뒤집기
hint-cards-left = 남은 카드
wolnam-chance = 이길 확률 { $chance }
wolnam-outs = 남은 { $unseen }장 가운데 이기는 카드는 { $outs }장
wolnam-no-outs = 이길 카드가 없으니 최소 판돈만
wolnam-rounds = { $count ->
        [1] 마지막 판
       *[other] { $count }판 남음
    }
wolnam-called-between = 사이에 들어옴
wolnam-called-post = 같은 숫자
wolnam-called-outside = 바깥으로 빠짐
wolnam-last = 지난 판 { $cards }: { $net }
wolnam-last-short = 직전 { $card }: { $net }
wolnam-gone = 점: 이미 나간 카드

help-wolnam = 카드 두 장이 깔리면 셋째 카드에 돈을 겁니다. 그 숫자가 두 장 사이에 들어오면 건 만큼 따고, 아니면 잃습니다. A가 가장 낮습니다.
help-wolnam-example = 4와 J가 깔렸다면 5~10 중 하나가 나와야 이깁니다. 새 덱이라면 확률은 { $chance }입니다. 4나 J가 나와도 집니다.
help-wolnam-deck = 판을 거를 수는 없으니 사이가 좁으면 최소 판돈 { $least }만 걸고, 넓을 때 크게 겁니다. 나간 카드는 다시 섞지 않으며 한 덱으로 { $rounds }판을 합니다. 화면의 확률은 나간 카드를 빼고 계산한 값입니다.
help-wolnam-campaign = 깔린 두 장은 돈을 걸 때까지 바뀌지 않으니, 사이가 좁으면 최소 판돈 { $least }만 걸고 넓을 때 크게 겁니다. 사이에 들어갈 숫자가 없으면 두 장을 새로 깝니다. 나간 카드는 다시 섞지 않으며 한 덱으로 많아야 { $rounds }판을 합니다. 화면의 확률은 나간 카드를 빼고 계산한 값입니다.
