"""What every pass may use: options, diagnostics, limits, and facts about Python itself.

This is not a pass, and knows none.
"""
