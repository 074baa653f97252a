"""Self-play for `train.py`: many games in step, each move chosen by the networks."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from solutions.tron.arrays.features import describe
from solutions.tron.arrays.network import DECIDED, Networks, log_odds, logits
from solutions.tron.arrays.positions import (
    LIVING,
    SEATS,
    TURN,
    Batch,
    Flags,
    Floats,
    Indices,
    legal_moves,
    movers,
    pack,
    play,
)
from solutions.tron.board import BOARD, HEIGHT, WIDTH, Position, cell

BLUNDERS = 0.01  # the share of moves made at random, so that bad positions are learnt too
DITHER = 0.01  # log odds of noise on every choice
TIDINESS = {2: 0.004, 3: 0.01, 4: 0.01}  # logits for a cell of space, by number of players
TRACE = 0.985  # the lambda of TD(lambda), for each move
MARGIN = 5.0  # a duel won by this many cells counts as 1 in log odds: wider wins are safer
KEPT = 0.2  # the share of positions that become examples; neighbours in a game say much the same
SETTLE_EVERY = 8
SEALED_FEATURE = 16  # the row of `Features.solo` that is 0 for a player with no front


class Examples(NamedTuple):
    positions: Batch
    chances: Floats  # (positions, seats)


def new_games(count: int, sizes: list[float], random: Generator) -> Batch:
    """Return starts for 2, 3 or 4 players with the chances in `sizes`. Most duels start even."""
    starts = []
    for players in random.choice([2, 3, 4], count, p=sizes).tolist():
        spots = [divmod(spot, HEIGHT) for spot in random.choice(600, players, False).tolist()]
        if players == 2 and random.random() < 0.8:
            x, y = spots[0]
            spots[1] = WIDTH - 1 - x, (HEIGHT - 1 - y if random.random() < 0.7 else y)
        heads = tuple(cell(x, y) for x, y in spots)
        starts.append(Position(BOARD ^ sum(heads), heads, heads, 0))
    return pack(starts)


def softmax(strengths: Floats, axis: int) -> Floats:
    weights = np.exp(strengths - strengths.max(axis, keepdims=True))
    shares: Floats = weights / weights.sum(axis, keepdims=True)
    return shares


def _judge(networks: Networks, batch: Batch) -> tuple[Floats, Floats]:
    """Return by seat the log odds that guide play, and the networks' own chances."""
    odds = np.full((len(batch), SEATS), -DECIDED, np.float32)
    chances = np.zeros_like(odds)
    living = LIVING.take(batch[:, TURN])
    over = np.flatnonzero(living == 1)
    odds[over, movers(batch[over])] = DECIDED
    chances[over, movers(batch[over])] = 1
    for players in (2, 3, 4):
        group = np.flatnonzero(living == players)
        for part in np.array_split(group, 1 + len(group) * players // 2500) if len(group) else ():
            features = describe(batch.take(part, 0), players)
            learnt = logits(networks, features)
            odds[part, features.seats] = log_odds(learnt + TIDINESS[players] * features.space)
            chances[part, features.seats] = softmax(learnt, 0)
    return odds, chances


def look_ahead(
    networks: Networks, games: Batch, depth: int
) -> tuple[Batch, Indices, Floats, Floats]:
    """Play every legal move, and in a duel `depth` - 1 best replies.

    Returns the children, their index by (direction, game) or -1, and their odds and chances.
    """
    cells, legal = legal_moves(games)
    children = games.take(np.nonzero(legal)[1], 0)
    play(children, cells[legal])
    index = np.full(legal.shape, -1)
    index[legal] = np.arange(len(children))
    going = LIVING.take(children[:, TURN]) == 2
    if depth == 1 or not going.any():
        return children, index, *_judge(networks, children)
    odds, chances = np.zeros((2, len(children), SEATS), np.float32)
    odds[~going], chances[~going] = _judge(networks, children[~going])
    _, replies, reply_odds, reply_chances = look_ahead(networks, children[going], depth - 1)
    best = pick(replies, reply_odds[replies, movers(children[going])])
    odds[going], chances[going] = reply_odds[best], reply_chances[best]
    return children, index, odds, chances


def pick(index: Indices, worth: NDArray[np.floating]) -> Indices:
    """Return each game's child of greatest worth. Both arguments have shape (4, games)."""
    directions: Indices = np.where(index >= 0, worth, -np.inf).argmax(0)
    return index[directions, np.arange(index.shape[1])]


def _settle(games: Batch) -> tuple[Indices, Floats]:
    """Return the duels that need not be played on, and their results by seat."""
    duels = np.flatnonzero(LIVING.take(games[:, TURN]) == 2)
    results = np.zeros((len(duels), SEATS), np.float32)
    if not len(duels):
        return duels, results
    features = describe(games[duels], 2)
    life = features.life
    shorter = life.min(0)
    clear = (abs(life[0] - life[1]) > 25 + shorter / 2) | (shorter < 6)
    # The player to move runs out first when their lives are equal.
    lead = life - 0.5 * (features.seats == movers(games[duels]))
    results[np.arange(len(duels)), features.seats] = softmax(lead / MARGIN, 0)
    done = clear & (features.solo[SEALED_FEATURE, 0] == 0)
    return duels[done], results[done]


def play_on(
    networks: Networks, games: Batch, moves: int, depth: int, sizes: list[float], random: Generator
) -> tuple[Batch, Examples, int]:
    """Make `moves` moves in every game, starting a new one wherever one ends.

    Returns the games as they then stand, examples labelled by TD(lambda), and how many ended.
    """
    steps: list[tuple[Flags, Batch, Floats, Flags, Indices, Floats]] = []
    blundered = np.zeros(len(games), bool)
    for move in range(moves):
        children, index, odds, chances = look_ahead(networks, games, depth)
        worth = odds[index, movers(games)]
        best = pick(index, worth + DITHER * random.gumbel(size=index.shape))
        kept = blundered | (random.random(len(games)) < KEPT)
        blunder = np.where(
            random.random(len(games)) < BLUNDERS, pick(index, random.random(index.shape)), best
        )
        blundered = blunder != best
        after = children[blunder]
        ended = np.flatnonzero(LIVING.take(after[:, TURN]) == 1)
        results = chances[blunder[ended]]
        if move % SETTLE_EVERY == 0:
            settled, margins = _settle(after)
            ended, results = np.concatenate((ended, settled)), np.concatenate((results, margins))
        steps.append((kept, games[kept], chances[best], blundered, ended, results))
        games = after
        if len(ended):
            games[ended] = new_games(len(ended), sizes, random)

    labels = []
    later = steps[-1][2].copy()
    for kept, _, estimate, blundered, ended, results in reversed(steps):
        later += (1 - TRACE) * (estimate - later)
        later[ended] = results
        later[blundered] = estimate[blundered]  # what follows a blunder says nothing of best play
        labels.append(later[kept])
    examples = Examples(np.concatenate([step[1] for step in steps]), np.concatenate(labels[::-1]))
    return games, examples, sum(len(step[4]) for step in steps)
