### The coach's review of a run.
