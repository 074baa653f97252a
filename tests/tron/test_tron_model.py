"""The bot's two models of the rules, against the referee and against each other."""

from random import Random

import numpy as np
import pytest
from tron_positions import random_game, settled

from onesrc.games.tron import referee
from solutions.tron.arrays.positions import LIVING, ROWS, TURN, legal_moves, pack, play, to_cell
from solutions.tron.board import BOARD, MOVES, Position, cell, possible_moves
from solutions.tron.protocol import observe


def as_the_referee_has_it(state):
    trails = [[cell(*spot) for spot in state.trails.get(seat, [])] for seat in state.seats]
    heads = tuple(trail[-1] if trail else 0 for trail in trails)
    return Position(BOARD ^ sum(map(sum, trails)), heads, tuple(map(sum, trails)), state.mover)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_a_seat_reads_and_predicts_is_what_the_referee_has(players):
    for seed in range(15):
        random = Random(seed)
        state = referee.start(seed, players, referee.configure({}))
        views = [None] * players
        while prompts := state.prompts():
            [(seat, text)] = prompts.items()
            views[seat] = position = observe(views[seat], seat, text.splitlines()[1:])
            assert position == as_the_referee_has_it(state)
            possible = possible_moves(position.heads[seat])
            careless = random.random() < 0.01
            move = random.choice((not careless and position.legal_moves()) or possible)
            state.play({seat: MOVES[possible.index(move)]})
            assert position.play(move & position.free) == as_the_referee_has_it(state)


def test_a_head_on_a_trail_that_has_just_vanished_stays_occupied():
    before = observe(None, 0, ["0 0 0 0", "5 5 5 5", "6 5 6 5"])
    after = observe(before, 0, ["0 0 1 0", "-1 -1 -1 -1", "6 5 5 5"])
    assert after.free == BOARD ^ cell(0, 0) ^ cell(1, 0) ^ cell(6, 5) ^ cell(5, 5)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_batch_has_the_same_children_as_the_integers(players):
    positions = [position for seed in range(6) for position in random_game(seed, players)]
    batch = pack(positions)
    cells, legal = legal_moves(batch)
    parents, directions = legal.T.nonzero()
    children = batch[parents]
    play(children, cells[directions, parents])

    moves = [(position, move) for position in positions for move in position.legal_moves()]
    assert cells[directions, parents].tolist() == [to_cell(move) for _, move in moves]
    expected = pack([settled(position.play(move)) for position, move in moves])
    assert np.array_equal(children[:, :ROWS], expected[:, :ROWS])
    assert np.array_equal(children[:, TURN], expected[:, TURN])
    assert set(LIVING[children[:, TURN]]) == set(range(1, players + 1))
