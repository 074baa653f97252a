"""One small class for each way of judging.

`roles.py` says what a backend can be asked, and `choose.py` picks a contest's backends, once.
"""
