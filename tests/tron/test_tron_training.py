"""The trainer: its gradient, its labels, its checkpoints and the weights that it writes."""

import os
import subprocess
from itertools import permutations, product
from pathlib import Path

import numpy as np
import pytest
from tron_positions import drawn, random_game

from gridbits.weights import read_weights
from solutions.tron.arrays.engine import NETWORKS
from solutions.tron.arrays.features import describe
from solutions.tron.arrays.inputs import TABLES
from solutions.tron.arrays.network import Network, chances, forward
from solutions.tron.arrays.positions import HEADS, LIVING, ROWS, SEATS, TURN, legal_moves, pack
from training.files import Checkpoint
from training.tron import selfplay, train
from training.tron.learner import gradient
from training.tron.selfplay import look_ahead, melee_endings, play_on
from training.tron.starts import untrained, widened

ROOT = Path(__file__).parents[2]
BRIEFLY = ["--spells=2", "--games=16", "--moves=12", "--no-numba"]
WITH_ENDINGS = [f"--start={train.SHIPPED}", "--endings=2", "--moves=500", "--games=4"]


def some_features(players):
    positions = [each for each in random_game(0, 4) if len(each.living()) == players]
    return describe(pack(positions[:12]), players)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_gradient_is_that_of_the_log_loss_of_the_finishing_order(players):
    random = np.random.default_rng(0)
    features = some_features(players)
    inputs = features.solo[..., :1], features.pairs[..., :1]
    network = untrained("duel" if players == 2 else "melee", (8, 8, 8), random)
    network = Network(*(matrix + random.normal(0, 0.1, matrix.shape) for matrix in network))

    def loss(network):
        """The players finish in the order in which they are listed."""
        logits = forward(network, *inputs).logits[..., 0]
        places = range(players - 1)
        orders = permutations(range(players), players - 1)
        total = sum(np.exp(logits[places, order].sum()) for order in orders)
        return np.log(total) - logits[places, places].sum()

    _, slopes = gradient(network, *inputs, np.eye(players)[..., None])
    for name, matrix in network._asdict().items():
        nudge = 1e-7 * random.normal(size=matrix.shape)
        change = loss(network._replace(**{name: matrix + nudge})) - loss(network)
        assert change == pytest.approx((getattr(slopes, name) * nudge).sum(), rel=1e-2, abs=1e-13)


def test_self_play_labels_a_sealed_duel_with_its_winner():
    games = pack([drawn("A..........#B.. ...........####")] * 20)
    _, examples, ended = play_on(NETWORKS, games, 1, True, 2, np.random.default_rng(0))
    assert ended == 20
    assert len(examples.shares) > 0
    assert (examples.shares[:, 0, 0] > 0.9).all()


def test_self_play_labels_a_melee_with_every_place():
    games = pack(
        [drawn("A......... ########## B..####### ########## C.###### ######## D....")] * 20
    )
    _, examples, ended = play_on(NETWORKS, games, 8, False, 1, np.random.default_rng(0))
    assert ended == 20
    assert (examples.shares.argmax(2) == [0, 2, 3, 1]).all()


def test_in_a_melee_the_mover_looks_ahead_with_its_nearest_rival(monkeypatch):
    judged = []

    def judge(networks, batch, duels, judge=selfplay.judge):
        judged.append(batch)
        return judge(networks, batch, duels)

    monkeypatch.setattr(selfplay, "judge", judge)
    games = pack([drawn("A..C........B... ................ ...............D")])
    look_ahead(NETWORKS, games, False, 4)
    trails = np.unpackbits(judged[-1][:, ROWS:HEADS].copy().view(np.uint8), axis=1)
    assert len(trails) > 10
    assert (trails.reshape(len(trails), SEATS, -1).sum(2) == [3, 1, 3, 1]).all()


def test_looking_ahead_in_a_melee_changes_no_move_and_no_label():
    games = pack([each for each in random_game(0, 4) if len(each.living()) > 2])
    games = games[legal_moves(games)[1].any(0)]
    plain, deep = (look_ahead(NETWORKS, games, False, depth) for depth in (1, 3))
    assert np.array_equal(plain.children, deep.children)
    assert np.allclose(plain.shares, deep.shares, atol=1e-4)
    assert not np.allclose(plain.appeal, deep.appeal, atol=0.1)


def test_some_duels_start_where_melees_ended():
    random = np.random.default_rng(0)
    endings = melee_endings(NETWORKS, 2, random)
    assert LIVING[endings[:, TURN]].tolist() == [2, 2]
    sealed = pack([drawn("A..........#B.. ...........####")] * 40)
    games, _, ended = play_on(NETWORKS, sealed, 1, True, 1, random, endings)
    resumed = (games[:, None] == endings).all(2)
    assert ended == 40
    assert resumed.any(0).all()
    assert 10 < resumed.sum() < 30


def test_a_widened_network_gives_the_same_chances():
    features = some_features(4)
    wide = widened(NETWORKS.melee, untrained("melee", (120, 90, 100), np.random.default_rng(0)))
    before, after = (
        chances(forward(network, features.solo, features.pairs).logits)
        for network in (NETWORKS.melee, wide)
    )
    assert np.allclose(before, after, atol=1e-5)


@pytest.mark.parametrize(
    ("network", "options"),
    [
        *product(["duel", "melee"], [[], [f"--start={train.SHIPPED}"]]),
        pytest.param("duel", WITH_ENDINGS, marks=pytest.mark.long),
    ],
)
def test_a_stopped_run_goes_on_to_the_same_weights(network, options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = [network, *BRIEFLY, *options, "--out=weights.npz", "--checkpoint=run"]
    train.main(command)
    unbroken = Path("weights.npz").read_bytes()
    matrices, made_by = read_weights(np.load("weights.npz"), TABLES)
    assert made_by.splitlines()[-1].startswith(f"python -m training.tron.train {network} ")
    assert not np.array_equal(matrices[f"{network}.out"], getattr(NETWORKS, network).out)

    def save_and_stop(self, state, save=Checkpoint.save):
        save(self, state)
        raise KeyboardInterrupt

    Path("run").unlink()
    Path("weights.npz").unlink()
    monkeypatch.setattr(Checkpoint, "save", save_and_stop)
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            train.main(command)
    train.main(command)
    assert Path("weights.npz").read_bytes() == unbroken


def test_a_run_says_when_it_goes_on_from_a_checkpoint(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for said in "", "going on from run; delete it to train afresh\n":
        train.main(["duel", *BRIEFLY, "--out=weights.npz", "--checkpoint=run"])
        assert capsys.readouterr().err == said


def test_a_checkpoint_of_another_run_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    train.main(["duel", *BRIEFLY, "--out=weights.npz"])
    with pytest.raises(SystemExit, match="depth = 1, not 2"):
        train.main(["duel", *BRIEFLY, "--out=weights.npz", "--depth=2"])


SAME_FEATURES = """
import numpy as np
from solutions.tron.arrays.engine import NETWORKS
from solutions.tron.arrays.features import describe
from solutions.tron.arrays.positions import LIVING, TURN
from training.tron import compiled, selfplay

random, networks = np.random.default_rng(0), NETWORKS._replace(measurer=compiled.measure)
for duels, sizes in (True, [2]), (False, [3, 4]):
    games = selfplay.new_games(24, duels, random)
    seen = selfplay.play_on(networks, games, 500, duels, 1, random)[1].positions
    for players in sizes:
        batch = seen[LIVING[seen[:, TURN]] == players]
        both = zip(describe(batch, players), describe(batch, players, compiled.measure))
        print(len(batch) > 300 and all(np.array_equal(*pair) for pair in both))
"""


@pytest.mark.long
def test_the_compiled_measures_are_exactly_the_solutions(atcoder_python):
    paths = os.pathsep.join(map(str, [ROOT, ROOT / "src"]))
    printed = subprocess.check_output(
        [atcoder_python, "-c", SAME_FEATURES], env=os.environ | {"PYTHONPATH": paths}, text=True
    )
    assert printed.split() == ["True"] * 3


@pytest.mark.parametrize(
    "option", ["--depth=0", "--depth=9", "--spells=-1", "--games=0", "--seed=-1", "--out=."]
)
def test_a_bad_option_is_named_before_any_training(option, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit):
        train.parse(["duel", *BRIEFLY, "--out=weights.npz", option])
    assert option.partition("=")[0] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("run", [["melee", f"--start={train.SHIPPED}"], ["duel"]])
def test_endings_are_refused_for_a_melee_or_without_a_network_to_play_them(run, capsys):
    with pytest.raises(SystemExit):
        train.parse([*run, *BRIEFLY, "--out=weights.npz", "--endings=2"])
    assert "--endings is only for" in capsys.readouterr().err


def test_a_run_from_nothing_may_not_replace_the_shipped_weights(capsys):
    with pytest.raises(SystemExit):
        train.parse(["duel", *BRIEFLY])
    assert "the other network stays untrained" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["missing.npz", "empty.npz", "empty.py"])
def test_a_bad_start_is_named(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for empty in "empty.npz", "empty.py":
        Path(empty).touch()
    with pytest.raises(SystemExit, match=f"cannot start from {name}"):
        train.main(["duel", *BRIEFLY, "--out=weights.npz", f"--start={name}"])
