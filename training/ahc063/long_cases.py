"""The contest with longer targets than usual, since the parameters matter most on those."""

from onesrc.games.ahc063 import Ahc063
from onesrc.rules import Settings

DRAWS = 8  # A case is the longest of this many.


class LongCases(Ahc063):
    def generate(self, seed: int, settings: Settings) -> str:
        draw = super().generate
        cases = (draw(seed * DRAWS + number, settings) for number in range(DRAWS))
        return max(cases, key=lambda case: int(case.split()[1]))
