### The coach's review of a run.

## The position.

review-heading = { $day }일차 { $table } { $round }판째
review-and = { $first }, { $second }
review-card = { $card }
review-place = { $place }번
review-pieces = { $set ->
        [dice] { $count ->
            [1] { $names } 주사위
           *[other] 주사위 { $names }
        }
        [reels] { $count ->
            [1] { $names } 릴
           *[other] 릴 { $names }
        }
       *[deck] { $names }
    }
review-dice = 주사위: { $pieces }.
review-reels = 윗줄부터: { $top } / { $middle } / { $bottom }.
review-spread = 펼친 카드: { $pieces }.
review-posts = 기둥은 { JOSA($low, "과/와") } { $high }, 뒤집은 카드는 { $turned }입니다.
review-blackjack = { $doubled ->
        [1] 더블을 건 손패
       *[other] 손패
    }: { $pieces }. 합은 { $total }, 딜러의 카드는 { $up }입니다.
review-hand = 손패: { $pieces }. 버리기는 { $discards }번 남았습니다.
review-hand-total = { $doubled ->
        [1] 더블을 건 손패의
       *[other] 손패의
    } 합은 { $total }입니다.
review-discards = 버리기는 { $discards }번 남았습니다.
review-post = { $place ->
        [1] 낮은 기둥
        [2] 뒤집을 카드
       *[other] 높은 기둥
    }
review-watched = 감시: { $pieces }.
review-standing = 의심 { $heat }(한도 { $most }), 딴 돈 { $take }, { $left ->
        [1] 마지막 판
       *[other] { $left }판 남음
    }.
review-due-short = { $day }일차 상환금 { $amount }에서 { JOSA($short, "이/가") } 모자랍니다.
review-due-covered = { $day }일차 상환금 { JOSA($amount, "은/는") } 다 모았습니다.
review-target = 오늘 밤 목표는 { $target }입니다.
review-book = 빚 장부를 얻으려면 { JOSA($target, "을/를") } 따야 합니다.

## The moves.

review-deal = 한 판 더 하기
review-leave = 일어나기
review-rethrow = { $pieces } 다시 던지기
review-discard = { $pieces } 버리기
review-pick-posts = { JOSA($pieces, "을/를") } 기둥으로 세우기
review-hit = 히트
review-double = 더블
review-stand = 스탠드
review-play = { $pieces } 내기
review-score = 확정
review-score-plain = 밀지 않고 확정
review-up = { $piece } { $steps ->
        [1] 위로
       *[other] { $steps }칸 위로
    }
review-down = { $piece } { $steps ->
        [1] 아래로
       *[other] { $steps }칸 아래로
    }
review-nudged = { $nudges } { $count ->
        [1] 밀고
       *[other] 민 뒤
    } { $then }
review-scored = { $what }: { $outcome }
review-nothing = 꽝
review-pays = { $shape }, { $pays }
review-may-pay = { $chance } 확률로 { $pays }
review-heat = 의심 { $heat }
review-risk = 들킬 확률 { $risk }

## The cost.

review-cost-exact = { $cost } 손해입니다(꼼수와 특기를 빼고 셈한 정확한 값). 그날 밤 챙길 돈은 내 선택대로면 평균 { $played }, 나은 선택대로면 { $better }입니다.
review-cost-estimate = 약 { $cost } 손해입니다(추정값). 그날 밤 챙길 돈은 내 선택대로면 평균 { $played }쯤, 나은 선택대로면 { $better }쯤입니다.
review-scope = 그때 보이던 것만 놓고, 남은 판을 최선으로 쳤을 때 그날 밤 챙길 돈의 평균을 견줍니다. 아직 쓰지 않은 꼼수와 특기는 셈에 넣지 않습니다. 더 따는 길이 있었어도 상환금이 위태로워지거나 어차피 남아도는 돈이었다면 실수로 치지 않습니다.

## The run.

review-no-nights = 아직 끝낸 밤이 없습니다.
review-result = 챙긴 돈은 { $home }이고, 같은 자리에서 최선으로 치면 평균 { $expected }쯤 됩니다.
review-gap = 그 차이를 어림해 나누면 { $parts }입니다.
review-part-mistakes = 실수 { $net }
review-part-traded = 포기할 만했던 돈 { $net }
review-part-tricks = 꼼수와 특기 { $net }
review-part-luck = 운 { $net }
review-lucky-nights = 도박판에 앉은 { $nights }번 가운데 { $lucky ->
        [0] 운이 따른 적은 없습니다
       *[other] { $lucky }번은 운이 따랐습니다
    }.
review-tally = 선택 { $judged }번 가운데 { $best }번은 나무랄 데가 없었습니다.

## 화면과 `lastwon review`.

hint-review = 코치
coach-whole-run = 전체
coach-thinking = 복기하는 중: { $part }/{ $whole }
coach-dearest = 그날 형편에 비해 손해가 컸던 선택
coach-no-mistakes = 뚜렷이 더 나은 선택은 찾지 못했습니다.
coach-numbered = { $number }. { $heading }
coach-exactly = { $cost }
coach-about = 약 { $cost }
coach-luck = 실력과 운
coach-expected = 최선으로 쳤을 때 평균
coach-mistakes = 실수
coach-traded = 포기할 만했던 돈
coach-tricks = 꼼수와 특기
coach-fortune = 운
coach-brought-home = 챙긴 돈
coach-estimated = 어림해 반올림한 값입니다.
coach-yours = 내 선택
coach-best = 나은 선택
coach-means = 그날 밤 챙길 돈의 평균
coach-dealer = 딜러
coach-discarded = 버림
coach-played = 내 선택: { $what }.
coach-better = 나은 선택: { $what }.
coach-try-again = 다시 해 보려면: lastwon --practice { $run } --from { $number }
coach-hustle-only = 코치는 타짜 모드만 복기합니다.
coach-offer = 손해가 컸던 선택을 보려면: lastwon review { $run }
help-practice = 이어받으면 바로 그 장면에서, 같은 운으로 다시 시작합니다. 연습이라 저장도 기록도 되지 않습니다. Esc 다음 { $key } 키로 여기에 돌아옵니다.
