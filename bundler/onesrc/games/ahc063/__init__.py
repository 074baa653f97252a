"""AtCoder Heuristic Contest 063: a snake eats, and bites itself, until its colours are right."""

from onesrc.games.ahc063.problem import Ahc063

__all__ = ["Ahc063", "referee"]

referee = Ahc063()
