"""An example referee: two players in turn take 1 to 3 stones, and whoever takes the last wins."""

import random
from collections.abc import Mapping

from onesrc.rules import Frame, Game, Mark, Outcome, Reply, Settings, Silence, State, rank

STONES_IN_A_ROW = 8


class Pile(State):
    def __init__(self, stones: int) -> None:
        self.stones = stones
        self.seat = 0  # Who moves next; once the game is over, who lost.
        self.fault: str | None = None

    def prompts(self) -> dict[int, str]:
        return {self.seat: f"{self.stones}\n"} if self.stones and not self.fault else {}

    def play(self, replies: Mapping[int, Reply]) -> None:
        reply = replies[self.seat]
        if isinstance(reply, Silence):
            self.fault = reply.reason
        elif reply.strip() not in ("1", "2", "3")[: self.stones]:
            self.fault = f"cannot take {reply!r} of {self.stones} stones"
        else:
            self.stones -= int(reply)
            self.seat = 1 - self.seat

    def outcome(self) -> Outcome:
        scores = tuple(int(seat != self.seat) for seat in range(2))
        faults = tuple(self.fault if seat == self.seat else None for seat in range(2))
        return Outcome(rank(scores), scores, faults)

    def frame(self, seat: int | None = None) -> Frame:
        places = (divmod(stone, STONES_IN_A_ROW) for stone in range(self.stones))
        marks = [Mark("disc", x, y, size=0.8) for y, x in places]
        return Frame(STONES_IN_A_ROW, 5, marks, f"{self.stones} stones left")


class Stones(Game):
    title = "Last stone"

    def start(self, seed: int, players: int, settings: Settings) -> Pile:
        return Pile(random.Random(seed).randint(20, 40))
