"""Codeforces 225D, Snake."""
