"""Makes src/solutions/ahc063/weights.py."""
