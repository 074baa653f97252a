"""Simpler solvers to measure against. Each file is an entry script."""
