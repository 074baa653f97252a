"""Makes src/solutions/tron/arrays/weights.py."""
