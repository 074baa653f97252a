"""One snake in plain lists, for the searches that follow a single line of play."""

from solutions.ahc063.problem import START_LENGTH, STEPS, Moves, Problem

NEVER = -1_000  # The stamp of a cell that the head has not visited: older than any snake is long.


class Snake:
    """A game in progress. `route` lists every cell the head has stood on, so the body is its end.

    Invariant: segment p stands on route[-1 - p], and stamps[cell] is the cell's last index in
    `route`.
    """

    __slots__ = ("colours", "fits", "food", "problem", "route", "stamps")

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.food = problem.food[:]
        self.route = problem.start[:]
        self.stamps = [NEVER] * len(self.food)
        for turn, cell in enumerate(self.route):
            self.stamps[cell] = turn
        self.colours = problem.target[:START_LENGTH]
        self.fits = START_LENGTH

    def copy(self) -> "Snake":
        twin = Snake.__new__(Snake)
        twin.problem, twin.fits = self.problem, self.fits
        twin.food, twin.colours = self.food[:], self.colours[:]
        twin.route, twin.stamps = self.route[:], self.stamps[:]
        return twin

    def is_dirty(self) -> bool:
        return self.fits < len(self.colours)

    def is_perfect(self) -> bool:
        return self.fits == len(self.problem.target)

    def enter(self, cell: int) -> list[int]:
        """Move to a neighbouring `cell` other than the neck. Return the cells of the trail."""
        route, colours = self.route, self.colours
        age = len(route) - self.stamps[cell]
        self.stamps[cell] = len(route)
        route.append(cell)
        if colour := self.food[cell]:
            self.food[cell] = 0
            if self.fits == len(colours) and colour == self.problem.target[self.fits]:
                self.fits += 1
            colours.append(colour)
        elif age <= len(colours) - 2:
            kept = age + 1
            for index in range(kept, len(colours)):
                self.food[route[-1 - index]] = colours[index]
            del colours[kept:]
            trail = [route[-1 - index] for index in range(kept, self.fits)]
            self.fits = min(self.fits, kept)
            return trail
        return []

    def play(self, moves: Moves) -> None:
        for move in moves:
            down, right = STEPS[move]
            self.enter(self.route[-1] + down * self.problem.size + right)

    def moves(self) -> Moves:
        """Return every move played so far."""
        size = self.problem.size
        headings = {down * size + right: move for move, (down, right) in enumerate(STEPS)}
        cells = self.route[START_LENGTH - 1 :]
        return [headings[cells[i + 1] - cells[i]] for i in range(len(cells) - 1)]
