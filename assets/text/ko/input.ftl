### 입력을 읽지 못한 까닭. 가장 작은 화면에서도 두 줄에 들어갑니다.

amount-empty = 금액을 입력하세요. 예: 5000, 1만, 올인
amount-unreadable = 금액이 아닙니다. 예: 5000, 1만, 절반, 올인
amount-ambiguous = 두 가지로 읽힙니다. 10,000이나 1.5만처럼 쓰세요.
amount-unit-left-out = 두 가지로 읽힙니다. 1억 5천만처럼 끝 단위까지 쓰세요.
amount-fraction = 1원 미만은 쓸 수 없습니다.
amount-negative = 음수는 쓸 수 없습니다.
amount-zero = 금액은 0보다 커야 합니다.
amount-exponent = 지수 표기는 안 됩니다. 5000이나 1만처럼 쓰세요.
amount-foreign = 원화만 받습니다.
amount-too-large = 수가 너무 큽니다.
amount-too-long = 입력이 너무 깁니다.

typed-ticket-stray = "{ $word }": 번호는 1부터 { $highest }까지입니다.
typed-ticket-count = 번호는 { $picks }개여야 합니다. 지금은 { $count }개입니다.
typed-ticket-repeated = { $number }번이 겹칩니다. 서로 다른 번호를 고르세요.

typed-cards-empty = 카드를 입력하세요. 예: As, 10h
typed-cards-stray = "{ $word }": 카드가 아닙니다. As나 10h처럼 쓰세요.
typed-cards-repeated = { $card } 카드가 겹칩니다.
typed-cards-count = 카드는 { $most }장까지입니다. 지금은 { $count }장입니다.

keys-unsure = 실수로 눌렸을 수 있어 넘겼습니다. 맞다면 다시 누르세요.
keys-held = 누르고 있는 키는 한 번만 입력됩니다. 뗐다가 다시 누르세요.
keys-hangul = 한글 입력 중에는 단축키가 늦게 들어옵니다. 한/영 키를 눌러 주세요.
paste-no-field = 붙여 넣은 글로 보이는데, 여기에는 입력 칸이 없습니다.
paste-wants-enter = 붙여 넣었습니다. 맞다면 Enter를 누르세요.
moves-lost = { $why } 마지막 { $moves }수는 저장되지 않았습니다.
