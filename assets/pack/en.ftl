# One language is enough. The other falls back to it.

hustle-charm-rice-cake = Rice cake
hustle-charm-rice-cake-flavour = The neighbour's always looks bigger.
hustle-challenge-try-it = Try it
