"""A bot for CodinGame's Spring Challenge 2020 (Pac-Man). `main.py` gives the outline."""
