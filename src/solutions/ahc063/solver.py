"""Spend a budget on one case: the sweep, a quick complete answer, the beam, then better endings."""

import math
from random import Random

import numpy as np

from gridbits.clock import Budget
from solutions.ahc063 import effort, greedy, parking, rules
from solutions.ahc063.layer import root
from solutions.ahc063.network import trained
from solutions.ahc063.plan import WIDTHS, Plan, best_plan
from solutions.ahc063.problem import Moves, Problem
from solutions.ahc063.search import Options, Search
from solutions.ahc063.snake import Snake
from solutions.ahc063.strides import StridePacer, StridingSearch
from solutions.ahc063.sweep import sweep
from solutions.ahc063.tables import Tables

TIMED_LAYERS = 12  # Played narrowly before the first plan, to measure the machine's speed.
TIMED_WIDTH = 150
PARKING_TRIES = 4  # For each layer.
RESCUE_SHARE = 0.012  # Of the budget: with this little left, the rules finish the last search.
SHORTEST_ENDING = 8  # In moves.


def solve(problem: Problem, budget: Budget) -> Moves:
    """Return the shortest perfect answer found, or the sweep if `budget` allowed none.

    It improves its answer for as long as the budget lasts, so that must be finite.
    """
    assert math.isfinite(budget.limit)
    before = budget.used()
    quick = rules.solve(problem, budget, Random(0))
    if quick is None:
        return sweep(problem.size)
    answer = Solver(budget, budget.used() - before).solve(problem)
    return min(answer or quick, quick, key=len)


class Solver:
    """Passes of the beam, which share a budget and what they learn of the machine's speed."""

    def __init__(self, budget: Budget, rules_cost: float) -> None:
        """`rules_cost` is how much of the budget `rules.solve` takes."""
        self._budget = budget
        self._pacer = StridePacer(budget)
        self._network, self._effort = trained(), effort.fitted()
        self._random = Random(0)
        self._last_reserve = RESCUE_SHARE * budget.limit
        self._parking_reserve = self._last_reserve + rules_cost
        self._timed = False

    def solve(self, problem: Problem) -> Moves | None:
        """Return a perfect answer, improved for as long as the budget lasts."""
        if self._budget.left() <= self._parking_reserve:
            return rules.solve(problem, self._budget, self._random)
        # A slow machine parks, so it keeps the timed layers. A fast one can afford to lose them.
        may_park = parking.is_possible(problem.size, len(problem.target))
        search = None
        if not self._timed:
            search = self._start(Snake(parking.reordered(problem) if may_park else problem))
            self._measure_speed(search)
        plan = best_plan(problem, self._pacer, self._effort)
        if plan.parks:
            search = search or self._start(Snake(parking.reordered(problem)))
            if not (parked := self._park(problem, search, plan)):
                return None
            inside = self.solve(parking.interior(problem, parked))
            return inside and parking.whole_answer(problem, parked, inside)
        if may_park or not search:
            search = self._start(Snake(problem))
        return self._solve_whole(problem, search, plan)

    def _start(self, snake: Snake, tables: Tables | None = None) -> Search:
        layer = root(tables or Tables(snake.problem), snake)
        return StridingSearch(layer, self._network, self._pacer)

    def _measure_speed(self, search: Search) -> None:
        def layers_left() -> int:
            return max(0, TIMED_LAYERS - len(search.history))

        widths = TIMED_WIDTH, TIMED_WIDTH
        search.run(self._pacer, search.finish, layers_left, widths, self._parking_reserve)
        self._timed = True

    def _solve_whole(self, problem: Problem, search: Search, plan: Plan) -> Moves | None:
        def layers_left() -> float:
            return plan.layers_left[search.longest_prefix]

        moves = search.run(self._pacer, search.finish, layers_left, WIDTHS, self._last_reserve)
        snake = Snake(problem)
        snake.play(moves or search.leading_moves())
        if not greedy.finish(snake, self._budget, self._random):
            return None
        answer = snake.moves()
        width = search.states_weighed // (len(search.history) + 1)
        while (affordable := min(self._pacer.layers(width // 2), len(answer))) >= SHORTEST_ENDING:
            cut = len(answer) - int(affordable * self._random.uniform(0.6, 1.0))
            answer = self._replace_ending(problem, search.layer.tables, answer, cut)
        return answer

    def _park(self, problem: Problem, search: Search, plan: Plan) -> Snake | None:
        """Search until some state holds the colours to park, and has a way round the border."""
        reordered, needed = parking.reordered(problem), parking.needed_prefix(problem.size)

        def after(moves: Moves) -> Snake:
            snake = Snake(reordered)
            snake.play(moves)
            return snake

        def try_parking(_: Options) -> Snake | None:
            if search.longest_prefix < needed:
                return None
            ready = np.flatnonzero(search.layer.states.fits >= needed)
            tried = ready[:: len(ready) // PARKING_TRIES + 1]  # Neighbours are often near twins.
            snakes = (parking.park(problem, after(search.history.moves_to(at))) for at in tried)
            return min(filter(None, snakes), key=lambda snake: len(snake.route), default=None)

        def layers_left() -> float:
            return plan.layers_left[min(search.longest_prefix, needed)]

        parked = search.run(self._pacer, try_parking, layers_left, WIDTHS, self._parking_reserve)
        return parked or rules.park(
            problem, after(search.leading_moves()), self._budget, self._random
        )

    def _replace_ending(self, problem: Problem, tables: Tables, answer: Moves, cut: int) -> Moves:
        """Search again from the last clean state within `cut` moves; return the shorter answer.

        The whole width now goes to one line that is known to be good, and to finding its best end.
        """
        snake, start = Snake(problem), 0
        for played, move in enumerate(answer[:cut], 1):
            snake.play([move])
            start = start if snake.is_dirty() else played
        snake = Snake(problem)
        snake.play(answer[:start])
        search = self._start(snake, tables)
        longest = len(answer) - start - 1

        def moves_left() -> float:
            left = longest - len(search.history)
            return left + 1 if left > 1 else 0

        ending = search.run(self._pacer, search.finish, moves_left, WIDTHS)
        return answer[:start] + ending if ending and len(ending) <= longest else answer
