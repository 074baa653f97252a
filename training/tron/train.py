"""Train one of the TRON bot's two networks by self-play, and write the weights of both.

    python -m training.tron.train duel --spells 100 --depth 4 --out build/duel.npz
    python -m training.tron.train melee --spells 200 --start build/duel.npz

The same command goes on from its checkpoint if it was stopped. docs/solutions/tron.md has the
commands that made the committed weights.
"""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator

from gridbits.allocator import reuse_memory
from solutions.tron import arrays
from solutions.tron.arrays.features import describe
from solutions.tron.arrays.inputs import TABLES
from solutions.tron.arrays.network import Networks
from solutions.tron.arrays.positions import LIVING, TURN, Floats
from training.files import Checkpoint, OtherRunError, command_line, write_weights
from training.options import UNREADABLE, file_to_write, positive, rate
from training.tron.learner import Learner
from training.tron.selfplay import Examples, melee_endings, new_games, play_on
from training.tron.starts import starting_networks

MINIBATCH = 256
DEPTHS = range(1, 5)  # each takes over twice the time and memory of the one before
SHIPPED = Path(arrays.__file__).with_name("weights.npz")


def lessons(
    networks: Networks, examples: Examples, random: Generator
) -> Iterator[tuple[Floats, Floats, Floats]]:
    """Yield every example once, shuffled, in minibatches that each have one number of players."""
    living = LIVING.take(examples.positions[:, TURN])
    parts = []
    for players in np.unique(living):
        rows = random.permutation(np.flatnonzero(living == players))
        parts += np.array_split(rows, -(-len(rows) // MINIBATCH))
    for number in random.permutation(len(parts)):
        rows = parts[number]
        players = int(living[rows[0]])
        features = describe(examples.positions[rows], players, networks.measurer)
        shares = examples.shares[rows, features.seats, :players].transpose(2, 0, 1)
        yield features.solo, features.pairs, shares


def train(
    networks: Networks, options: argparse.Namespace, checkpoint: Checkpoint, random: Generator
) -> Networks:
    duels = options.network == "duel"
    saved = checkpoint.load()
    # A run that resumes plays these again, so that its checkpoint need not hold them.
    endings = melee_endings(networks, options.endings, random) if options.endings else None
    learner = Learner(getattr(networks, options.network))
    playing = learner.smoothed
    networks = networks._replace(duel=playing) if duels else networks._replace(melee=playing)
    games, spells, finished, seconds = new_games(options.games, duels, random), 0, 0, 0.0
    if saved:
        learner.restore(saved["learner"])
        games, random, spells, finished, seconds = saved["progress"]
    first, last = options.rates
    for spell in range(spells, options.spells):
        began = time.process_time()
        games, examples, ended = play_on(
            networks, games, options.moves, duels, options.depth, random, endings
        )
        pace = first * (last / first) ** (spell / options.spells)
        errors = [learner.learn(*lesson, pace) for lesson in lessons(networks, examples, random)]
        finished, seconds = finished + ended, seconds + time.process_time() - began
        progress = [games, random, spell + 1, finished, seconds]
        checkpoint.save({"learner": learner.state(), "progress": progress})
        print(
            f"spell {spell + 1}: {finished} games, {seconds:.0f} s of CPU, "
            f"squared error {np.mean(errors):.5f}",
            flush=True,
        )
    return networks


def save(path: Path, networks: Networks, command: str) -> None:
    """A file for a later run keeps every digit. The one to upload has a byte for each weight."""
    matrices = {
        f"{name}.{field}": matrix
        for name in ("duel", "melee")
        for field, matrix in getattr(networks, name)._asdict().items()
    }
    write_weights(path, matrices, TABLES, command, exact=path.resolve() != SHIPPED.resolve())


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("network", choices=["duel", "melee"], help="the one to train; melees end as duels")
    add("--spells", type=positive, required=True, help="rounds of self-play, then learning")
    add("--start", type=Path, help="weights to start from (default: random ones)")
    add("--out", "--output", type=file_to_write, default=SHIPPED, help="default: the solution's")
    add("--checkpoint", type=Path, help="default: build/tron-NETWORK-SEED.checkpoint")
    add("--rates", type=rate, nargs=2, default=[2e-3, 1e-4], metavar=("FIRST", "LAST"))
    add("--depth", type=int, choices=DEPTHS, default=1, help="moves that a player looks ahead")
    add("--games", type=positive, default=2048, help="played in step")
    add("--moves", type=positive, default=320, help="made in each game in a spell")
    add("--endings", type=positive, help="melees to play first, for duels to start where they end")
    add("--seed", type=int, default=0)
    add("--no-numba", action="store_true", help="get the same result with numpy, more slowly")
    options = parser.parse_args(arguments)
    if options.seed < 0:
        parser.error("--seed must not be negative")
    if options.endings and not (options.network == "duel" and options.start):
        parser.error("--endings is only for training the duel network, with a --start to play them")
    if not options.start and options.out.resolve() == SHIPPED.resolve():
        parser.error("without --start the other network stays untrained, so name a file with --out")
    return options


def main(arguments: Sequence[str]) -> None:
    options = parse(arguments)
    reuse_memory()
    random = np.random.default_rng(options.seed)
    try:
        networks, earlier = starting_networks(options.start, random)
    except UNREADABLE as error:
        sys.exit(f"cannot start from {options.start}: {error}")
    if not options.no_numba:
        try:
            from training.tron.compiled import measure
        except ModuleNotFoundError as error:
            sys.exit(f"{error}: run `pip install numba`, or add --no-numba")
        networks = networks._replace(measurer=measure)
    path = options.checkpoint or Path(f"build/tron-{options.network}-{options.seed}.checkpoint")
    settings = vars(options) | {"out": None, "checkpoint": None, "no_numba": None}
    try:
        networks = train(networks, options, Checkpoint(path, settings), random)
    except OtherRunError as error:
        sys.exit(str(error))
    command = command_line("training.tron.train", arguments)
    save(options.out, networks, f"{earlier}\n{command}".strip())


if __name__ == "__main__":
    main(sys.argv[1:])
