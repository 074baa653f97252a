"""Train AHC063's network by self-play, and write src/solutions/ahc063/weights.npz.

    OPENBLAS_NUM_THREADS=1 python -m training.ahc063.train --checkpoint ahc063.npz

The same command resumes a run that was stopped. docs/solutions/ahc063.md gives the command that
made the shipped weights.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from solutions import ahc063
from solutions.ahc063.inputs import TABLES
from solutions.ahc063.network import Network
from training.ahc063 import start as starts
from training.ahc063.learner import Learner
from training.ahc063.selfplay import episode
from training.files import Checkpoint, OtherRunError, command_line, write_weights
from training.options import UNREADABLE, file_to_write, positive

FIRST_SEED = 1_000_000  # Far from every seed that is reported.
HIDDEN = [48, 16]
RATES = (2e-3, 5e-5)  # The learning rate falls geometrically from one to the other.
WARM_UP = 4  # Episodes played by the starting network, which also fix the scale of each feature.
SAVE_EVERY = 100  # Episodes.


def warm_up(start: Network | None, hidden: Sequence[int], width: int) -> Learner:
    random = np.random.default_rng(0)
    network, bias = (start, 0) if start else (starts.by_rules(), starts.RULES_BIAS)
    opening = [episode(FIRST_SEED + number, network, width, random) for number in range(WARM_UP)]
    features = np.concatenate([each.features for each in opening])
    learner = Learner.create(features, start, hidden, random)
    learner.learn(features, np.concatenate([each.targets for each in opening]) - bias, RATES[0])
    return learner


def train(
    start: Network | None,
    hidden: Sequence[int],
    episodes: int,
    width: int,
    checkpoint: Checkpoint | None,
) -> Network:
    if checkpoint and (state := checkpoint.load()):
        learner, paces = Learner(**state["learner"]), state["paces"]
    else:
        learner, paces = warm_up(start, hidden, width), []
    for done in range(len(paces) + 1, episodes + 1):
        played = episode(FIRST_SEED + WARM_UP + done, learner.network(), width, learner.random)
        rate = RATES[0] * (RATES[1] / RATES[0]) ** (done / episodes)
        learner.learn(played.features, played.targets, rate)
        paces.append(played.moves_per_food)
        if done % SAVE_EVERY == 0 or done == episodes:
            pace = np.mean(paces[-SAVE_EVERY:])
            print(f"{done} episodes: {pace:.2f} moves a food", file=sys.stderr)
            if checkpoint:
                checkpoint.save({"learner": vars(learner), "paces": paces})
    return learner.network()


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--episodes", type=positive, default=450)
    parser.add_argument("--width", type=positive, default=400)
    parser.add_argument(
        "--hidden", type=positive, nargs=2, default=HIDDEN, metavar="N", help="units in each layer"
    )
    parser.add_argument(
        "--start", type=Path, metavar="FILE", help="weights.npz, or the weights.py of dc78419"
    )
    parser.add_argument("--checkpoint", type=Path, metavar="FILE", help="save here, and resume")
    shipped = Path(ahc063.__file__).with_name("weights.npz")
    parser.add_argument("--output", type=file_to_write, metavar="FILE", default=shipped)
    options = parser.parse_args(arguments)

    try:
        start = options.start and starts.from_file(options.start)
    except UNREADABLE as error:
        parser.error(f"cannot start from {options.start}: {error}")
    if start and np.any(np.less(options.hidden, units := start.from_first.shape[::-1])):
        parser.error(f"cannot start from {options.start}: it needs --hidden of at least {units}")
    settings = {name: getattr(options, name) for name in ("episodes", "width", "hidden", "start")}
    checkpoint = options.checkpoint and Checkpoint(options.checkpoint, settings)
    try:
        network = train(start, options.hidden, options.episodes, options.width, checkpoint)
    except OtherRunError as error:
        parser.error(str(error))
    command = command_line("training.ahc063.train", arguments)
    # The biases are far larger than the other weights, so a byte each would be too coarse.
    write_weights(options.output, network._asdict(), TABLES, command, exact=True)


if __name__ == "__main__":
    main(sys.argv[1:])
