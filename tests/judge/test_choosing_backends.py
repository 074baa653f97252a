"""Which tool has the word when a contest names several."""

import pickle

import pytest

SNAKE, TRON = "onesrc.games.snake", "onesrc.games.tron"


def names(*backends):
    return " ".join(type(backend).__name__ for backend in backends)


@pytest.mark.parametrize(
    ("keys", "runner", "scorers"),
    [
        ({}, "Solo", "Utf8Only ExpectedOutput"),
        ({"checker": "c"}, "Solo", "Checker Utf8Only ExpectedOutput"),
        ({"referee": SNAKE, "vis": "v"}, "Solo", "Utf8Only ExpectedOutput ProblemReferee"),
        ({"kind": "scored"}, "Solo", "Utf8Only OwnScore"),
        ({"kind": "scored", "tester": "t", "vis": "v"}, "Tester", "Utf8Only VisTool"),
        ({"kind": "scored", "tester": "t", "referee": SNAKE}, "Solo", "Utf8Only ProblemReferee"),
        ({"interactor": "i", "tester": "t"}, "Interactor", "Utf8Only ExpectedOutput"),
        ({"kind": "interactive"}, "NoBackend", "Utf8Only ExpectedOutput"),
        ({"referee": TRON, "checker": "c"}, "NoBackend", "NoBackend"),
    ],
)
def test_who_runs_and_who_scores(toy, keys, runner, scorers):
    backends = pickle.loads(pickle.dumps(toy(**keys))).backends
    assert (names(backends.runner), names(*backends.scorers)) == (runner, scorers)


@pytest.mark.parametrize(
    ("keys", "inputs", "host"),
    [
        ({"generator": "g", "referee": SNAKE}, "GeneratorCommand", "NoBackend"),
        ({"gen": "g", "referee": SNAKE}, "ProblemReferee", "NoBackend"),
        ({"gen": "g", "interactor": "i"}, "GenTool", "NoBackend"),
        ({"brutaltester": "b", "referee": TRON}, "GameReferee", "GameReferee"),
        ({"brutaltester": "b", "kind": "game"}, "InputFolders", "Brutaltester"),
    ],
)
def test_who_makes_inputs_and_who_hosts_games(toy, keys, inputs, host):
    backends = pickle.loads(pickle.dumps(toy(**keys))).backends
    assert (names(backends.inputs), names(backends.host)) == (inputs, host)
