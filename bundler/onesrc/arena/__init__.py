"""Many seeds: `run/` plays and stores them, `compare/` says what they show, and the rest reads
the store."""
