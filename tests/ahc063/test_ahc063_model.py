"""The solver's two models of the rules, one snake and a layer of them, against the referee."""

from collections import Counter
from itertools import islice, pairwise
from random import Random

import numpy as np
import pytest

from onesrc.games.ahc063.board import read_board
from onesrc.games.ahc063.generator import generate
from solutions.ahc063.features import Describer
from solutions.ahc063.glance import Glances
from solutions.ahc063.inputs import OF_MOVES
from solutions.ahc063.layer import advance, food_in, root, starts
from solutions.ahc063.outcomes import MOST_WRONG
from solutions.ahc063.problem import LETTERS, STEPS, Problem, read_problem
from solutions.ahc063.snake import Snake
from solutions.ahc063.tables import Tables, unpack

SEEDS = (0, 2, 19, 35)  # The smallest board, the fullest, and two between.


def flat_food(board):
    cells = range(board.size**2)
    return [board.food.get(divmod(cell, board.size), 0) for cell in cells]


def flat_body(board):
    return [row * board.size + column for row, column in board.cells]


def prefix(board):
    pairs = enumerate(zip(board.colours, board.target, strict=False))
    return next((index for index, (have, want) in pairs if have != want), len(board.colours))


def after(board, heading):
    """Return the referee's board after a move, or None if the move is illegal."""
    moved = type(board)(**vars(board))
    moved.food, moved.cells, moved.colours = dict(board.food), board.cells[:], board.colours[:]
    return None if moved.move(LETTERS[heading]) else moved


def tally(seen, before, board):
    seen["bite"] += len(board.colours) < len(before.colours)
    seen["onto the tail"] += board.cells[0] == before.cells[-1]
    seen["head on the tail"] += board.cells[0] == board.cells[-1]
    seen["meal on a shared cell"] += board.cells[-1] in board.cells[1:-1]


def easy_case(seed):
    """Recolour a case so that most meals are correct, and random snakes grow long and clean."""
    random, problem = Random(seed), read_problem(generate(seed))
    target = [1] * (len(problem.target) - 3) + [2, 3, 2]
    colours = random.sample(target[5:], len(target) - 5)
    food = [colours.pop() if colour else 0 for colour in problem.food]
    return " ".join(map(str, [problem.size, len(target), 3, *target, *food]))


CASES = [*map(generate, SEEDS), *map(easy_case, SEEDS)]


@pytest.mark.parametrize("text", CASES, ids=range(len(CASES)))
def test_a_snake_follows_the_referee(text):
    random, seen, played = Random(text), Counter(), []
    board, snake = read_board(text), Snake(read_problem(text))
    while len(played) < 2000:
        heading = random.randrange(4)
        if moved := after(board, heading):
            tally(seen, board, moved)
            board = moved
            played.append(heading)
            snake.play([heading])
            assert snake.route[: -len(snake.colours) - 1 : -1] == flat_body(board)
            assert (snake.colours, snake.fits) == (board.colours, prefix(board))
            assert snake.food == flat_food(board)
    assert snake.moves() == played
    assert all(seen.values()), seen


def random_layers(text, turns, width=5):
    """Yield each layer of a random beam, its description, its boards, and their children."""
    random, problem = Random(text), read_problem(text)
    layer, boards = root(Tables(problem), Snake(problem)), [read_board(text)]
    describer = Describer(layer.tables)
    for _ in range(turns):
        seen = describer.describe(layer)
        children = {
            (turn, parent): after(board, (int(layer.states.pose[parent]) + turn - 1) % 4)
            for parent, board in enumerate(boards)
            for turn in range(3)
        }
        yield layer, seen, boards, children
        allowed = [move for move in children if seen.allowed[move]]
        if not allowed:
            return
        # Mostly keep the long snakes, which chance alone would soon bite down.
        allowed.sort(key=lambda move: random.expovariate(0.3) + len(children[move].colours))
        moves = [*allowed[1 - width :], random.choice(allowed)]
        turn, parent = np.array(moves).T
        steps = seen.steps(turn * len(boards) + parent)
        layer, boards = advance(layer, steps), [children[move] for move in moves]


def test_a_layer_follows_the_referee():
    events = Counter()
    for text in CASES:
        for layer, seen, boards, children in random_layers(text, 260):
            for index, board in enumerate(boards):
                check_state(layer, index, board)
            for (turn, parent), child in children.items():
                before = boards[parent]
                assert seen.allowed[turn, parent] == is_searched(before, child)
                if seen.allowed[turn, parent]:
                    assert seen.right[turn, parent] == (prefix(child) > prefix(before))
                    assert seen.dirty[turn, parent] == (prefix(child) < len(child.colours))
            for board in boards:
                events["head on the tail"] += board.cells[0] == board.cells[-1]
                events["meal on a shared cell"] += board.cells[-1] in board.cells[1:-1]
                events["long"] += len(board.cells) > 60
            events["trail"] += int(layer.states.trail.any())
            events["stamps lowered twice"] += layer.turn > 100
    assert all(events.values()), events


def is_searched(before, child):
    if child is None:
        return False
    wrong = len(child.colours) - prefix(child)
    return wrong == 0 if len(child.colours) < len(before.colours) else wrong <= MOST_WRONG


def check_state(layer, index, board):
    states, tables = layer.states, layer.tables
    length, fits = int(states.length[index]), int(states.fits[index])
    assert (length, fits) == (len(board.colours), prefix(board))
    assert states.bodies[index, tables.length :][:length].tolist() == board.colours
    body = layer.segment_cells(starts(states.bodies)[index], np.arange(length))
    assert body.tolist() == flat_body(board)
    assert food_in(states.boards[index, : tables.cells]).tolist() == flat_food(board)
    rows, columns, _, _ = unpack(states.layout[index : index + 1])[:, 0]
    assert (rows, columns) == tuple(sum(cell[axis] for cell in board.food) for axis in (0, 1))


def runs_from(layer, state, path, heading, meals):
    """Yield (path, meals) for every run that continues `path` by `heading`, up to six moves.

    A window sees the body as it will be on the most direct way to each cell.
    """
    states, size = layer.states, layer.tables.size
    row, column = (line + step for line, step in zip(path[-1], STEPS[heading % 4], strict=True))
    if not (0 <= row < size and 0 <= column < size) or (row, column) in path or len(path) > 6:
        return
    content = int(states.boards[state, row * size + column])
    distance = abs(row - path[0][0]) + abs(column - path[0][1])
    if content >= 8 and layer.stamp - content + distance <= int(states.length[state]) - 2:
        return
    if 0 < content < 8:
        eaten = int(states.fits[state]) + int(states.ahead[state]) + sum(meals)
        if content != layer.tables.target[eaten] or sum(meals) == 5:
            return
    path, meals = (*path, (row, column)), (*meals, 0 < content < 8)
    yield path, meals
    for turn in -1, 0, 1:
        yield from runs_from(layer, state, path, heading + turn, meals)


def run_features(runs):
    def worths(moves, eating=False):
        """The best worth of the runs of `moves`, by their first four moves."""
        best = Counter()
        for path, meals in runs:
            if len(meals) == moves and (meals[-1] or not eating):
                best[path[:5]] = max(best[path[:5]], 2 ** sum(meals[:5]))
        return best.values()

    features = {f"best_run_{moves}": max(worths(moves), default=0) for moves in range(2, 6)}
    features["best_meal_run"] = max(worths(6, eating=True), default=0)
    for name, each in ("runs_4", worths(4)), ("runs_5", worths(5)), ("meal_runs", worths(6, True)):
        features |= {name: len(each), f"{name}_worth": sum(worth // 2 for worth in each) % 256}
    return features


@pytest.mark.parametrize("text", CASES, ids=range(len(CASES)))
def test_the_window_finds_the_best_short_paths(text):
    names = [feature.name for feature in OF_MOVES]
    for layer, seen, _, _ in islice(random_layers(text, 80), 0, None, 8):
        head, heading = divmod(int(layer.states.pose[0]), 4)
        start = (divmod(head, layer.tables.size),)
        for turn in range(3):
            expected = run_features([*runs_from(layer, 0, start, heading + turn - 1, ())])
            assert {
                name: seen.of_moves[names.index(name), turn, 0] for name in expected
            } == expected


def path_number(path, heading):
    """The row of the prospects for the first four moves: their turns, as digits in base 3."""
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path[:5])]
    headings = [heading, *map(STEPS.index, steps)]
    return sum((b - a + 1) % 4 * 3**digit for digit, (a, b) in enumerate(pairwise(headings)))


@pytest.mark.parametrize("text", CASES, ids=range(len(CASES)))
def test_the_prospects_are_the_best_runs_that_each_path_leads_to(text):
    for layer, seen, _, _ in islice(random_layers(text, 80), 0, None, 4):
        head, heading = divmod(int(layer.states.pose[0]), 4)
        start, expected = (divmod(head, layer.tables.size),), [0] * 81
        for turn in range(3 if layer.states.fits[0] == layer.states.length[0] else 0):
            for path, meals in runs_from(layer, 0, start, heading + turn - 1, ()):
                if len(meals) >= 5:
                    number = path_number(path, heading)
                    expected[number] = max(expected[number], 2 ** sum(meals))
        assert seen.prospects[:, 0].tolist() == expected


@pytest.mark.parametrize("text", CASES, ids=range(len(CASES)))
def test_a_wide_glance_finds_the_steps_that_a_description_does(text):
    for layer, seen, _, _ in random_layers(text, 120):
        moves, count = np.flatnonzero(seen.allowed), len(seen.progress)
        glances = Glances(seen.prospects, np.arange(count), np.zeros(count, np.float32))
        wanted, found = seen.steps(moves), glances.steps(layer, 3 * count)
        wins = layer.states.fits[wanted.parent] + wanted.right == layer.tables.length
        assert (found is None) == (len(moves) == 0 or wins.any())
        if found:
            assert all(map(np.array_equal, found[:-1], wanted[:-1]))


@pytest.mark.parametrize("turns", [(1, 1, 1, 1), (1, 0, 2, 1), (1, 2, 0, 2), (1, 1, 2, 0)])
def test_a_narrow_glance_follows_the_best_prospect(turns):
    size, down = 12, STEPS.index((1, 0))
    problem = Problem(size, [1] * 5 + [2], [2] + [0] * (size**2 - 1), [6, 18, 30, 42, 54])
    layer = root(Tables(problem), Snake(problem))
    first = np.array(turns[:1])
    layer = advance(layer, Describer(layer.tables).describe(layer).steps(first))
    prospects = np.ones((81, 1), np.uint8)
    prospects[sum(turn * 3**digit for digit, turn in enumerate(turns))] = 8
    glances, heading = Glances(prospects, first, np.zeros(1, np.float32)), down
    for turn in turns[1:]:
        layer, heading = advance(layer, glances.steps(layer, 1)), (heading + turn - 1) % 4
        assert (layer.states.pose % 4).tolist() == [heading]
