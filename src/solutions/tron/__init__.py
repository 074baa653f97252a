"""A bot for CodinGame's TRON Battle. `main.py` is the entry and says how the parts fit."""
