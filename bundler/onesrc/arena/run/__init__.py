"""Play many seeds, and store each result."""

# Here, so that `arena --help` can show them without importing the arena.
USUAL_SEEDS = 100  # How many, from 0, when none are named.
SPRT_SEEDS = 20_000  # The same for a sequential test, which is meant to stop long before.
