"""The shipped weights against a golden evaluation, and a brief run of each trainer."""

from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest

from gridbits.weights import read_weights
from onesrc.games.ahc063.generator import generate
from solutions import ahc063
from solutions.ahc063 import effort
from solutions.ahc063.features import Describer
from solutions.ahc063.inputs import OF_MOVES, OF_STATES, TABLES
from solutions.ahc063.layer import advance, root
from solutions.ahc063.network import trained
from solutions.ahc063.problem import read_problem
from solutions.ahc063.snake import Snake
from solutions.ahc063.tables import Tables
from training.ahc063 import effort as effort_trainer
from training.ahc063 import learner, selfplay, start, train

SHIPPED = Path(ahc063.__file__).parent
# `evaluate` of the shipped weights. New weights need new figures, which the failing test prints.
GOLDEN = [-1.50237, -1.45055, -0.74379, -1.08023, -2.16378, -2.35558, -2.61357, -2.99789]
TOLERANCE = 2e-4


@pytest.fixture(scope="module")
def sample():
    """The features of every allowed move in a beam that chance steers, whatever the weights are."""
    random, problem = Random(0), read_problem(generate(2))
    layer = root(Tables(problem), Snake(problem))
    describer, columns = Describer(layer.tables), []
    for _ in range(60):
        seen = describer.describe(layer)
        moves = np.flatnonzero(seen.allowed)
        parents = moves % len(seen.progress)
        of_moves = seen.of_moves.reshape(len(OF_MOVES), -1)
        columns.append(np.vstack([seen.of_states[:, parents], of_moves[:, moves]]))
        gain = layer.states.fits[parents] + seen.right.take(moves) - seen.dirty.take(moves)
        order = np.argsort([-int(each) - 6 * random.random() for each in gain])
        layer = advance(layer, seen.steps(moves[order[:12]]))
    return np.hstack(columns)


def evaluate(network, features):
    """Return the mean value of each eighth of the moves."""
    of_states, of_moves = np.split(features, [len(OF_STATES)])
    values = network.judge(of_states, of_moves[:, None])[0]
    return [round(float(part.mean()), 5) for part in np.array_split(values, 8)]


def test_the_shipped_network_gives_the_golden_evaluation(sample):
    values = evaluate(trained(), sample)
    assert values == pytest.approx(GOLDEN, abs=TOLERANCE), values


def test_swapping_any_two_inputs_fails_the_golden_evaluation(sample):
    network = trained()
    names = [feature.name for feature in (*OF_STATES, *OF_MOVES)]
    assert len(names) == len(set(names)) == len(sample)
    for first, second in combinations(range(len(names)), 2):
        swapped = sample.copy()
        swapped[[first, second]] = sample[[second, first]]
        values = evaluate(network, swapped)
        assert values != pytest.approx(GOLDEN, abs=TOLERANCE), (names[first], names[second])


def test_the_shipped_files_name_their_commands():
    weights = read_weights(np.load(SHIPPED / "weights.npz"), TABLES)
    fitted = read_weights(np.load(SHIPPED / "effort.npz"), {"terms": effort.TERMS})
    page = (Path(__file__).parents[2] / "docs/solutions/ahc063.md").read_text(encoding="utf-8")
    for module, command in ("train", weights.command), ("effort", fitted.command):
        assert command.startswith(f"python -m training.ahc063.{module}")
        assert command + "\n" in page


@pytest.fixture
def run_trainer(monkeypatch, tmp_path):
    monkeypatch.setattr(selfplay, "LONGEST_SNAKE", 12)
    monkeypatch.setattr(learner, "REMEMBERED", 500)
    monkeypatch.setattr(train, "SAVE_EVERY", 1)
    monkeypatch.setattr(train, "WARM_UP", 1)

    def run(*arguments):
        output = tmp_path / "weights.npz"
        train.main(["--episodes=3", "--width=20", f"--output={output}", *arguments])
        return start.from_file(output)

    return run


def test_a_stopped_run_resumes_to_the_same_weights(run_trainer, monkeypatch, tmp_path):
    whole = run_trainer()
    checkpoint, seeds = f"--checkpoint={tmp_path / 'checkpoint.npz'}", []

    def stop_once(seed, *rest):
        seeds.append(seed - train.FIRST_SEED)
        if len(seeds) == 3:
            raise KeyboardInterrupt
        return selfplay.episode(seed, *rest)

    monkeypatch.setattr(train, "episode", stop_once)
    with pytest.raises(KeyboardInterrupt):
        run_trainer(checkpoint)
    resumed = run_trainer(checkpoint)
    assert seeds == [0, 2, 3, 3, 4]
    assert all(map(np.array_equal, whole, resumed))
    with pytest.raises(SystemExit):
        run_trainer(checkpoint, "--width=21")


@pytest.mark.parametrize("added", [0, 3])
def test_a_warm_start_begins_at_its_weights(run_trainer, monkeypatch, sample, added):
    second, first = (units + added for units in trained().from_first.shape)
    monkeypatch.setattr(train, "RATES", (1e-9, 1e-9))
    network = run_trainer(f"--start={SHIPPED / 'weights.npz'}", "--hidden", f"{first}", f"{second}")
    assert network.from_first.shape == (second, first)
    assert evaluate(network, sample) == pytest.approx(GOLDEN, abs=TOLERANCE)


def test_a_start_with_more_units_is_refused(run_trainer, capsys):
    with pytest.raises(SystemExit):
        run_trainer(f"--start={SHIPPED / 'weights.npz'}", "--hidden", "200", "1")
    assert "it needs --hidden of at least" in capsys.readouterr().err


def test_learning_reduces_the_error(sample, monkeypatch):
    monkeypatch.setattr(learner, "REMEMBERED", 5000)
    of_states, of_moves = np.split(sample, [len(OF_STATES)])
    targets = trained().judge(of_states, of_moves[:, None])[0]
    pupil = learner.Learner.create(sample.T, None, train.HIDDEN, np.random.default_rng(0))
    for _ in range(40):
        pupil.learn(sample.T, targets, train.RATES[0])
    errors = pupil.network().judge(of_states, of_moves[:, None])[0] - targets
    assert errors.std() < targets.std() / 3


def test_a_module_of_weights_is_read_by_its_columns(tmp_path):
    def row(names):
        return " ".join(map(str, range(1, len(names.split()) + 1)))

    module = tmp_path / "weights.py"
    rows = row(start.MODULE_STATES), row(start.MODULE_MOVES), "1", "1"
    names = "FROM_STATE", "FROM_MOVE", "FROM_FIRST", "FROM_SECOND"
    module.write_text("".join(map('{} = """\n{}\n"""\n'.format, names, rows)))
    weights = start.from_file(module).from_move[0]
    by_name = {feature.name: weight for feature, weight in zip(OF_MOVES, weights, strict=True)}
    assert (by_name["right"], by_name["to_first"], by_name["meal_runs"]) == (6, 24, 0)


@pytest.mark.parametrize("name", ["missing.npz", "empty.npz", "empty.py"])
def test_a_bad_start_is_named(run_trainer, tmp_path, capsys, name):
    for empty in "empty.npz", "empty.py":
        (tmp_path / empty).touch()
    with pytest.raises(SystemExit):
        run_trainer(f"--start={tmp_path / name}")
    assert f"cannot start from {tmp_path / name}" in capsys.readouterr().err


def test_the_effort_fit_recovers_planted_coefficients():
    random = np.random.default_rng(0)
    inputs = np.vstack([np.ones(5000), random.normal(size=(2, 5000))])
    planted = np.array([1.0, 0.5, -0.3])
    layers = random.poisson(np.exp(planted @ inputs))
    assert effort_trainer.fit(inputs, layers) == pytest.approx(planted, abs=0.03)


def test_the_effort_command_writes_a_model(tmp_path, monkeypatch):
    monkeypatch.setattr(effort_trainer, "MOST_LAYERS", 40)
    effort_trainer.main(["--cases=2", f"--output={tmp_path / 'effort.npz'}"])
    fitted = read_weights(np.load(tmp_path / "effort.npz"), {"terms": effort.TERMS})
    assert fitted.matrices["coefficients"].shape == effort.fitted().shape
