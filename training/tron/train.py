"""Train the TRON bot's two networks by self-play, from nothing, and write their weights.

    python -m training.tron.train --state build/tron.npz --spells 150 --depth 2
    python -m training.tron.train --state build/tron.npz --spells 0 --export

A run goes on from the state file if there is one. docs/solutions/tron.md has the full recipe.
"""

import argparse
import base64
import textwrap
import time
from pathlib import Path

import numpy as np
from numpy.random import Generator

from gridbits.heap import keep_heap
from solutions.tron import arrays
from solutions.tron.arrays.features import describe, rivals
from solutions.tron.arrays.network import Network, Networks, forward
from solutions.tron.arrays.positions import LIVING, TURN, Floats
from training.tron.selfplay import Examples, new_games, play_on, softmax

SELVES, LINKS, SUMMARIES = 64, 48, 48  # units in each layer
GAMES, MOVES = 1024, 320  # games in step, and the moves that each makes in a spell
MEMORY = 400_000  # examples kept for each number of players
MINIBATCH = 512
REUSE = 2  # how often an example is learnt from, on average
DECAY = 0.02  # AdamW's weight decay
SMOOTHING = 0.998  # of the running average of the weights, which is what plays and is saved
WEIGHTS = Path(arrays.__file__).with_name("weights.py")


def untrained(players: int, random: Generator) -> Network:
    """Return a network of random weights whose logits are all 0, so that it plays by space."""
    sizes = [float(players == size) for size in (2, 3, 4)]
    features = describe(new_games(1, sizes, random), players)

    def matrix(outputs: int, inputs: int, gain: float) -> Floats:
        return random.normal(0, gain / inputs**0.5, (outputs, inputs)).astype(np.float32)

    return Network(
        embed=matrix(SELVES, len(features.solo), 1),
        embed_bias=matrix(SELVES, 1, 0) + 0.3,
        mine=matrix(LINKS, SELVES, 0.5),
        theirs=matrix(LINKS, SELVES, 0.5),
        link=matrix(LINKS, len(features.pairs), 1),
        link_bias=matrix(LINKS, 1, 0) + 0.3,
        keep=matrix(SUMMARIES, SELVES, 0.7),
        hear=matrix(SUMMARIES, LINKS, 0.5),
        hear_bias=matrix(SUMMARIES, 1, 0) + 0.3,
        out=matrix(1, SUMMARIES, 0),
    )


def gradient(
    network: Network, solo: Floats, pairs: Floats, chances: Floats
) -> tuple[float, Network]:
    """Return the mean cross-entropy against `chances` (players, positions), and its gradient."""
    players, positions = chances.shape
    seen = forward(network, solo, pairs)
    predicted = softmax(seen.logits, 0)
    loss = float(-(chances * np.log(predicted + 1e-12)).sum() / positions)
    d_logits = (predicted - chances).reshape(1, -1) / positions
    d_summaries = network.out.T * d_logits * (seen.summaries > 0)
    d_links = (network.hear.T @ d_summaries)[:, None] * (seen.links > 0)
    d_mine = d_links.sum(1)
    d_theirs = np.zeros((len(d_links), players, positions), d_links.dtype)
    for offset, others in enumerate(rivals(players)):
        d_theirs[:, others] += d_links[:, offset].reshape(d_theirs.shape)
    d_theirs = d_theirs.reshape(d_mine.shape)
    d_selves = network.keep.T @ d_summaries + network.mine.T @ d_mine + network.theirs.T @ d_theirs
    d_selves *= seen.selves > 0
    return loss, Network(
        embed=d_selves @ solo.reshape(len(solo), -1).T,
        embed_bias=d_selves.sum(1, keepdims=True),
        mine=d_mine @ seen.selves.T,
        theirs=d_theirs @ seen.selves.T,
        link=d_links.reshape(len(d_links), -1) @ pairs.reshape(len(pairs), -1).T,
        link_bias=d_mine.sum(1, keepdims=True),
        keep=d_summaries @ seen.selves.T,
        hear=d_summaries @ seen.messages.T,
        hear_bias=d_summaries.sum(1, keepdims=True),
        out=d_logits @ seen.summaries.T,
    )


class Learner:
    """AdamW on one network, whose matrices are views of one vector."""

    def __init__(self, start: Network) -> None:
        self._shapes = [matrix.shape for matrix in start]
        self._vector = np.concatenate([matrix.ravel() for matrix in start])
        self._average = self._vector.copy()
        self._momentum, self._energy = np.zeros((2, len(self._vector)), np.float32)
        self._steps = 0
        self._network, self.smoothed = self._views(self._vector), self._views(self._average)

    def _views(self, vector: Floats) -> Network:
        parts = np.split(vector, np.cumsum([rows * columns for rows, columns in self._shapes])[:-1])
        return Network(*map(np.reshape, parts, self._shapes))

    def learn(self, solo: Floats, pairs: Floats, chances: Floats, rate: float) -> float:
        loss, slopes = gradient(self._network, solo, pairs, chances)
        slope = np.concatenate([matrix.ravel() for matrix in slopes])
        self._steps += 1
        # The constants keep a dead unit's moments from sinking into slow subnormal numbers.
        self._momentum += 0.1 * (slope - self._momentum) + 1e-20
        self._energy += max(0.002, 1 / self._steps) * (slope * slope - self._energy) + 1e-20
        step = self._momentum / (np.sqrt(self._energy) + 1e-7) + DECAY * self._vector
        self._vector -= rate * min(1, self._steps / 100) * step
        self._average += (1 - SMOOTHING) * (self._vector - self._average)
        return loss


class Memory:
    """The latest examples for one number of players, as features: one example to a row."""

    def __init__(self, players: int) -> None:
        self._players = players
        self._rows: Floats | None = None
        self._shapes: list[tuple[int, ...]] = []
        self._added = 0

    def add(self, examples: Examples) -> int:
        """Remember those of `examples` that have this many players, and return their number."""
        chosen = np.flatnonzero(LIVING.take(examples.positions[:, TURN]) == self._players)
        for start in range(0, len(chosen), 512):
            part = chosen[start : start + 512]
            features = describe(examples.positions[part], self._players)
            fields = features.solo, features.pairs, examples.chances[part, features.seats]
            rows = np.concatenate([field.reshape(-1, len(part)) for field in fields]).T
            if self._rows is None:
                self._rows = np.zeros((MEMORY, rows.shape[1]), np.float32)
                self._shapes = [field.shape[:-1] for field in fields]
            self._rows[(self._added + np.arange(len(part))) % MEMORY] = rows
            self._added += len(part)
        return len(chosen)

    def sample(self, random: Generator) -> tuple[Floats, Floats, Floats]:
        assert self._rows is not None
        columns = self._rows[random.integers(min(self._added, MEMORY), size=MINIBATCH)].T.copy()
        parts = np.split(columns, np.cumsum([np.prod(shape) for shape in self._shapes])[:-1])
        solo, pairs, chances = (
            part.reshape(*shape, -1) for part, shape in zip(parts, self._shapes, strict=True)
        )
        return solo, pairs, chances


def load(path: Path) -> Networks:
    with np.load(path) as saved:
        return Networks(
            *(Network(*(saved[f"{a}.{b}"] for b in Network._fields)) for a in Networks._fields)
        )


def save(path: Path, networks: Networks) -> None:
    named = {
        f"{name}.{field}": matrix
        for name, network in networks._asdict().items()
        for field, matrix in network._asdict().items()
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, **named)
    draft.replace(path)


def encode(matrix: Floats) -> tuple[int, float, str]:
    """Return a matrix as `network.decode` reads it. Roots keep the small weights precise."""
    scale = float(f"{abs(matrix).max() / 127**2:.4g}")
    roots = np.clip(np.sign(matrix) * np.round(np.sqrt(abs(matrix) / scale)), -127, 127)
    return len(matrix), scale, base64.b64encode(roots.astype(np.int8).tobytes()).decode()


def export(networks: Networks) -> str:
    """Return the text of the solution's weights module."""
    lines = ['"""Written by training/tron/train.py. `network.decode` reads the matrices."""']
    for name, network in networks._asdict().items():
        lines += ["", "# fmt: off", f"{name.upper()} = ("]
        for field, matrix in network._asdict().items():
            rows, scale, text = encode(matrix)
            lines.append(f"    ({rows}, {scale},  # {field}")
            lines += [f'     "{piece}"' for piece in textwrap.wrap(text, 88)]
            lines[-1] += "),"
        lines += [")", "# fmt: on"]
    return "\n".join(lines) + "\n"


def train(networks: Networks, options: argparse.Namespace, random: Generator) -> Networks:
    duel, melee = map(Learner, networks)
    networks = Networks(duel.smoothed, melee.smoothed)
    memories = {players: Memory(players) for players in (2, 3, 4)}
    games = new_games(GAMES, options.sizes, random)
    finished = 0
    for spell in range(options.spells):
        games, examples, ended = play_on(
            networks, games, MOVES, options.depth, options.sizes, random
        )
        finished += ended
        first, last = options.rates
        rate = first * (last / first) ** (spell / options.spells)
        losses: dict[int, list[float]] = {players: [] for players in memories}
        lessons = [
            players
            for players, memory in memories.items()
            for _ in range(memory.add(examples) * REUSE // MINIBATCH)
        ]
        for players in random.permutation(lessons).tolist():
            learner = duel if players == 2 else melee
            losses[players].append(learner.learn(*memories[players].sample(random), rate))
        save(options.state, networks)
        report = ", ".join(f"{size}: {np.mean(loss):.3f}" for size, loss in losses.items() if loss)
        print(
            f"{time.process_time():.0f} s, {finished} games; loss by players {report}", flush=True
        )
    return networks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--state", type=Path, required=True, help="a .npz file of both networks")
    parser.add_argument("--spells", type=int, required=True, help="of self-play, then learning")
    parser.add_argument("--sizes", type=float, nargs=3, default=[0.4, 0.05, 0.55], metavar="SHARE",
                        help="the shares of games that start with 2, 3 and 4 players")  # fmt: skip
    parser.add_argument("--rates", type=float, nargs=2, default=[3e-3, 5e-4], metavar="RATE",
                        help="the first and the last learning rate")  # fmt: skip
    parser.add_argument("--depth", type=int, default=1, help="moves that a duel looks ahead")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--export", type=Path, nargs="?", const=WEIGHTS, metavar="FILE",
                        help="then write the weights to FILE, or to the solution")  # fmt: skip
    options = parser.parse_args()
    keep_heap()
    random = np.random.default_rng(options.seed)
    if options.state.exists():
        networks = load(options.state)
    else:
        networks = Networks(untrained(2, random), untrained(4, random))
    if options.spells:
        networks = train(networks, options, random)
    if options.export:
        options.export.write_text(export(networks), encoding="ascii")


if __name__ == "__main__":
    main()
