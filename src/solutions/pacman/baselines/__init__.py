"""Simpler bots to measure against. Each module is a script of its own."""
