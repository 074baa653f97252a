"""What every pass may use: options, diagnostics, limits, and facts about Python itself."""
