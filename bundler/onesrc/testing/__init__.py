"""Judge one player now: on a contest's cases, on generated ones, or in a single game."""
