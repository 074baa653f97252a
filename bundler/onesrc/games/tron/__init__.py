"""CodinGame's TRON Battle: light cycles take turns to move, and the last one riding wins."""

from onesrc.games.tron.game import Tron

__all__ = ["Tron", "referee"]

referee = Tron()
