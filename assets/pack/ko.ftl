# 한 언어만 있어도 됩니다. 없는 쪽은 있는 쪽을 씁니다.

hustle-charm-rice-cake = 찹쌀떡
hustle-charm-rice-cake-flavour = 남의 것이 늘 더 커 보인다.
hustle-challenge-try-it = 시식
