"""Spend a budget on one case: the sweep, a quick complete answer, the beam, then better endings."""

from collections.abc import Callable
from random import Random

from gridbits import tunable
from gridbits.clock import Budget
from gridbits.pacing import Pacer
from solutions.ahc063 import greedy
from solutions.ahc063.layer import root
from solutions.ahc063.network import Network, trained
from solutions.ahc063.problem import START_LENGTH, Moves, Problem
from solutions.ahc063.search import Search
from solutions.ahc063.snake import Snake
from solutions.ahc063.sweep import sweep
from solutions.ahc063.tables import Tables

LAYER_OVERHEAD = 500  # numpy's fixed cost for a layer is about that of this many states.
NARROWEST, WIDEST = 60, 20_000
# The first pass plans for this many times the moves that it expects to need, and for some more that
# grow with the snake, since a long one can take dozens of moves to reach its last food.
CAUTION = tunable(1.05, 1.0, 2.0)
SPARE_MOVES, SPARE_GROWTH = 8, 0.0045
RESCUE_SHARE = 0.015  # Of the budget: with this little left, the rules finish the first pass.
SHORTEST_ENDING = 8  # In moves.


def solve(problem: Problem, budget: Budget) -> Moves:
    """Return the shortest perfect answer found, or the sweep if `budget` allowed none."""
    random = Random(0)
    best = Snake(problem)
    if not greedy.finish(best, budget, random):
        return sweep(problem.size)

    tables, network, pacer = Tables(problem), trained(), Pacer(budget, LAYER_OVERHEAD)
    snake = Snake(problem)
    search = Search(root(tables, snake), network)
    reserve = RESCUE_SHARE * budget.limit
    moves = _run(search, pacer, lambda: _planned_moves(problem, search.longest_prefix), reserve)
    snake.play(moves or search.leading_moves())
    if greedy.finish(snake, budget, random) and len(snake.route) < len(best.route):
        best = snake

    answer = best.moves()
    width = search.states_weighed // (len(search.history) + 1)
    while (affordable := min(pacer.layers(width // 2), len(answer))) >= SHORTEST_ENDING:
        cut = len(answer) - int(affordable * random.uniform(0.6, 1.0))
        answer = _replace_ending(problem, tables, network, pacer, answer, cut)
    return answer


def _replace_ending(
    problem: Problem, tables: Tables, network: Network, pacer: Pacer, answer: Moves, cut: int
) -> Moves:
    """Search again from the last clean state within `cut` moves, and return the shorter answer.

    The whole width now goes to one line that is known to be good, and to finding its best end.
    """
    snake, start = Snake(problem), 0
    for played, move in enumerate(answer[:cut], 1):
        snake.play([move])
        start = start if snake.is_dirty() else played
    snake = Snake(problem)
    snake.play(answer[:start])
    search = Search(root(tables, snake), network)
    longest = len(answer) - start - 1

    def moves_left() -> float:
        left = longest - len(search.history)
        return left + 1 if left > 1 else 0

    ending = _run(search, pacer, moves_left, 0)
    return answer[:start] + ending if ending and len(ending) <= longest else answer


def _run(
    search: Search, pacer: Pacer, moves_left: Callable[[], float], reserve: float
) -> Moves | None:
    """Search until there is an answer, or no move or state, or only `reserve` of the budget."""
    pacer.resume()
    while pacer.budget.left() > reserve:
        options = search.weigh()
        pacer.record(len(options.description.progress))
        if moves := search.finish(options):
            return moves
        if not (layers := moves_left()):
            break
        chosen = search.choose(options, min(max(pacer.width(layers), NARROWEST), WIDEST))
        if len(chosen) == 0:
            break
        search.play(options, chosen)
    return None


def _planned_moves(problem: Problem, fits: int) -> float:
    """Return how many more moves to allow for. The constants are fitted to the solver's answers."""
    length = len(problem.target)
    foods = length - START_LENGTH
    moves_per_food = 0.65 + 0.12 * problem.size + 0.25 * problem.colours
    # A long snake is in its own way: the longest spend half their moves on the last fifth.
    eaten, late_share = max(0, fits - START_LENGTH) / foods, length / 300
    done = (1 - late_share) * eaten + late_share * eaten**6
    return CAUTION * foods * moves_per_food * (1 - done) + SPARE_MOVES + SPARE_GROWTH * length**2
