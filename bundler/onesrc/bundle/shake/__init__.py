"""Find the statements that the program needs."""
