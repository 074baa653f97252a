"""Self-play for `train.py`: many games in step, each move chosen by the networks.

*Shares* are chances by (position, seat, place), as `evaluation.forecast` gives them.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from solutions.tron.arrays.evaluation import WORTHS, duel_odds, forecast
from solutions.tron.arrays.features import describe
from solutions.tron.arrays.inputs import DUEL_SOLO
from solutions.tron.arrays.network import Networks
from solutions.tron.arrays.positions import (
    ALIVE,
    HEADS,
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
TRACE = 0.985  # the lambda of TD(lambda), for each move
KEPT = 0.25  # the share of positions that become examples; neighbours in a game say much the same
# In the unit of a move's appeal: log odds in a duel, and a third of a place in a melee.
DITHER = 0.01  # noise on every choice
DUEL_TIDINESS, MELEE_TIDINESS = 0.004, 0.02  # for a cell of space
APPEAL_OF_PLACE = 3.0
THREE_PLAYERS = 0.08  # the share of melees that start with three
MIRRORED, TURNED = 0.8, 0.7  # the share of duels that start even, and of those by a half turn
RESUMED = 0.5  # the share of duels that start where a melee ended, if any such are given
MARGIN = 5.0  # a duel won by this many cells counts as 1 in log odds: wider wins are safer
SETTLE_EVERY = 8  # moves
CLEAR_LEAD, LAST_MOVES = 25, 6  # cells: a sealed duel is settled above the one, or below the other
CELLS_A_ROW = 32  # in the number of a head's cell
HAS_FRONT = [feature.name for feature in DUEL_SOLO].index("has_front")


class Examples(NamedTuple):
    positions: Batch
    shares: Floats


class Options(NamedTuple):
    """Every legal move of a batch of games."""

    index_of: Indices  # (directions, games): a row of the arrays below, or -1
    children: Batch
    appeal: Floats  # (children, seats)
    shares: Floats


def new_games(count: int, duels: bool, random: Generator) -> Batch:
    starts = []
    for _ in range(count):
        players = 2 if duels else 3 if random.random() < THREE_PLAYERS else 4
        cells = random.choice(WIDTH * HEIGHT, players, replace=False)
        spots = [divmod(spot, HEIGHT) for spot in cells.tolist()]
        if duels and random.random() < MIRRORED:
            x, y = spots[0]
            spots[1] = WIDTH - 1 - x, (HEIGHT - 1 - y if random.random() < TURNED else y)
        heads = tuple(cell(x, y) for x, y in spots)
        starts.append(Position(BOARD ^ sum(heads), heads, heads, 0))
    return pack(starts)


def _duel_shares(odds: Floats) -> Floats:
    shares = np.zeros((*odds.shape, SEATS), np.float32)
    shares[..., 0] = (1 + np.tanh(odds / 2)) / 2
    shares[..., 1] = 1 - shares[..., 0]
    return shares


def judge(networks: Networks, batch: Batch, duels: bool) -> tuple[Floats, Floats]:
    """Return each position's appeal by seat, which guides play, and its shares."""
    if duels:
        odds, space = duel_odds(networks, batch)
        return odds + DUEL_TIDINESS * (2 * space - space.sum(1, keepdims=True)), _duel_shares(odds)
    shares, space = forecast(networks, batch)
    worth = (shares.reshape(-1, SEATS) @ WORTHS).reshape(space.shape)
    return APPEAL_OF_PLACE * worth + MELEE_TIDINESS * space, shares


def look_ahead(
    networks: Networks, games: Batch, duels: bool, depth: int, repliers: Indices | None = None
) -> Options:
    """Play every legal move, and judge it after `depth` - 1 best replies.

    In a melee only the mover and one rival take turns: by default, its nearest. The others stand
    still, which would bias the shares. So there the replies change only a move's appeal.
    """
    cells, legal = legal_moves(games)
    parents = np.nonzero(legal)[1]
    children = games.take(parents, 0)
    play(children, cells[legal])
    index = np.full(legal.shape, -1)
    index[legal] = np.arange(len(children))
    going = LIVING.take(children[:, TURN]) > 1
    if depth == 1 or not going.any():
        return Options(index, children, *judge(networks, children, duels))
    appeal = np.zeros((len(children), SEATS), np.float32)
    shares = np.zeros((*appeal.shape, SEATS), np.float32)
    at_once = ~going | (not duels and repliers is None)
    appeal[at_once], shares[at_once] = judge(networks, children[at_once], duels)
    later, parents = children[going], parents[going]
    if not duels:
        _hand_over(later, (_nearest_rivals(games) if repliers is None else repliers)[parents])
    replies = look_ahead(networks, later, duels, depth - 1, movers(games)[parents])
    best = pick(replies.index_of, replies.appeal[replies.index_of, movers(later)])
    appeal[going] = replies.appeal[best]
    if duels:
        shares[going] = replies.shares[best]
    return Options(index, children, appeal, shares)


def _nearest_rivals(games: Batch) -> Indices:
    """Return the living seat whose head is nearest to the mover's, if walls are ignored."""
    each, mover = np.arange(len(games)), movers(games)
    spots = np.array(np.divmod(games[:, HEADS:TURN].astype(np.intp), CELLS_A_ROW))
    distances = abs(spots - spots[:, each, mover, None]).sum(0)
    rivals = ALIVE.take(games[:, TURN], 0)
    rivals[each, mover] = False
    nearest: Indices = np.where(rivals, distances, np.inf).argmin(1)
    return nearest


def _hand_over(games: Batch, seats: Indices) -> None:
    """Give the turn to `seats`, in place, except where they are dead or have no move."""
    turns = games[:, TURN].copy()
    games[:, TURN] += (seats - movers(games)).astype(np.uint32)
    able = ALIVE[turns, seats] & legal_moves(games)[1].any(0)
    games[~able, TURN] = turns[~able]


def pick(index: Indices, appeal: NDArray[np.floating]) -> Indices:
    """Return each game's child of greatest appeal. Both arguments have shape (4, games)."""
    directions: Indices = np.where(index >= 0, appeal, -np.inf).argmax(0)
    return index[directions, np.arange(index.shape[1])]


def _best(options: Options, games: Batch, random: Generator) -> Indices:
    noise = DITHER * random.gumbel(size=options.index_of.shape)
    return pick(options.index_of, options.appeal[options.index_of, movers(games)] + noise)


def melee_endings(networks: Networks, count: int, random: Generator) -> Batch:
    """Play `count` melees, and return the duels that they turn into."""
    games, endings = new_games(count, False, random), []
    while len(games):
        options = look_ahead(networks, games, False, 1)
        games = options.children[_best(options, games, random)]
        living = LIVING.take(games[:, TURN])
        endings.append(games[living == 2])
        games = games[living > 2]
    return np.concatenate(endings)


def _settle(networks: Networks, games: Batch) -> tuple[Indices, Floats]:
    """Return the duels that need not be played on, and their shares."""
    going = np.flatnonzero(LIVING.take(games[:, TURN]) == 2)
    odds = np.zeros((len(going), SEATS), np.float32)
    if not len(going):
        return going, _duel_shares(odds)
    features = describe(games[going], 2, networks.measurer)
    life = features.life
    shorter = life.min(0)
    clear = (abs(life[0] - life[1]) > CLEAR_LEAD + shorter / 2) | (shorter < LAST_MOVES)
    # The player to move runs out first when their lives are equal.
    lasts = life - 0.5 * (features.seats == movers(games[going]))
    odds[np.arange(len(going)), features.seats] = (lasts - lasts[::-1]) / MARGIN
    done = clear & (features.solo[HAS_FRONT, 0] == 0)
    return going[done], _duel_shares(odds[done])


def play_on(
    networks: Networks,
    games: Batch,
    moves: int,
    duels: bool,
    depth: int,
    random: Generator,
    endings: Batch | None = None,
) -> tuple[Batch, Examples, int]:
    """Make `moves` moves in every game. Wherever one ends, start a new one, or one of `endings`.

    A melee ends when two are left: the duel network says how it would go on.
    Returns the games as they then stand, examples labelled by TD(lambda), and how many ended.
    """
    steps: list[tuple[Flags, Batch, Floats, Flags, Indices, Floats]] = []
    blundered = np.zeros(len(games), bool)
    for move in range(moves):
        index, children, _, shares = options = look_ahead(networks, games, duels, depth)
        best = _best(options, games, random)
        kept = blundered | (random.random(len(games)) < KEPT)
        anything = pick(index, random.random(index.shape))
        chosen = np.where(random.random(len(games)) < BLUNDERS, anything, best)
        blundered = chosen != best
        after = children[chosen]
        ended = np.flatnonzero(LIVING.take(after[:, TURN]) < (2 if duels else 3))
        results = shares[chosen[ended]]
        if duels and move % SETTLE_EVERY == 0:
            settled, margins = _settle(networks, after)
            ended, results = np.concatenate((ended, settled)), np.concatenate((results, margins))
        steps.append((kept, games[kept], shares[best], blundered, ended, results))
        games = after
        if len(ended):
            games[ended] = new_games(len(ended), duels, random)
        if endings is not None and len(endings):
            resumed = ended[random.random(len(ended)) < RESUMED]
            games[resumed] = random.choice(endings, len(resumed))

    labels = []
    later = steps[-1][2].copy()
    for kept, _, estimate, blundered, ended, results in reversed(steps):
        later += (1 - TRACE) * (estimate - later)
        later[ended] = results
        later[blundered] = estimate[blundered]  # what follows a blunder says nothing of best play
        labels.append(later[kept])
    examples = Examples(np.concatenate([step[1] for step in steps]), np.concatenate(labels[::-1]))
    return games, examples, sum(len(step[4]) for step in steps)
