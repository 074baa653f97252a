"""Rerun a player's source on the input in a record."""
