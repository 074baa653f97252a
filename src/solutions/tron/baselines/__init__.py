"""Two simple opponents: a random legal mover, and one that keeps the most cells in reach."""
