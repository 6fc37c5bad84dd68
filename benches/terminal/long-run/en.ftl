hustle-challenge-long-run = Long run
