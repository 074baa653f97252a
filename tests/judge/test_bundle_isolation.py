"""A bundle runs alone, with only what its judge provides."""

import pickle
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from onesrc.judge import Case, Player
from onesrc.workspace import find_target
from onesrc.workspace.files import user_cache_folder


@pytest.fixture
def printed(toy):
    def run(program, target="codeforces"):
        if isinstance(program, str):
            program = Player.bundle("main", program, find_target(target))
        record = toy().run_case(program, Case("c", ""))
        return (record.turns[0].output or record.stderr().splitlines()[-1]).strip()

    return run


def test_it_starts_alone_in_a_folder_that_does_not_outlast_the_run(printed):
    program = "import os; print(__name__, os.listdir(), os.getcwd()); open('litter', 'w'); exit()"
    for _ in range(2):
        name, listing, folder = printed(program).split(maxsplit=2)
        assert (name, listing) == ("__main__", "['Main.py']") and not Path(folder).exists()


@pytest.mark.parametrize("module", ["numpy", "gridbits", "onesrc", "click", "resource", "helper"])
def test_it_cannot_import_what_codeforces_lacks(printed, tmp_path, monkeypatch, module):
    (tmp_path / "helper.py").touch()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert printed(f"import {module}; print('imported')").startswith("ModuleNotFoundError")


def test_the_standard_library_works_without_the_unix_modules(printed):
    modules = "asyncio decimal heapq multiprocessing pathlib random shutil subprocess tempfile"
    assert printed(f"import {', '.join(modules.split())}; print('ok')") == "ok"


def test_whichever_interpreter_stands_in_has_numpy_and_nothing_more(printed):
    assert printed("import numpy; print(numpy.linalg.det(numpy.eye(2)))", "atcoder") == "1.0"
    assert printed("exec('imp' + 'ort num' + 'py'); print('ok')", "atcoder") == "ok"
    assert printed("import click", "atcoder").startswith("ModuleNotFoundError")


def test_a_package_brings_its_dependencies(printed):
    target = replace(
        find_target("local"), name="x", open_packages=False, packages=frozenset(["rich"])
    )
    assert printed(Player.bundle("main", "import rich.markdown; print('ok')", target)) == "ok"


def test_the_judges_flags_are_passed(printed):
    assert printed("print(len(str(10**5000)))", "atcoder") == "5001"


def test_a_stand_in_is_announced():
    future = replace(find_target("codeforces"), name="future", version=(3, 99))
    assert "future runs CPython 3.99; using" in Player.bundle("main", "", future).note
    assert Player.bundle("main", "", find_target("local")).note is None


def test_an_emptied_cache_is_rebuilt(printed):
    assert printed("print(1)") == "1"
    shutil.rmtree(user_cache_folder() / "environments-1", ignore_errors=True)
    assert printed("print(2)") == "2"


def test_a_judge_and_a_bundle_work_on_a_machine_without_the_workspace(game, root):
    source = "while True: print(input())"
    player = Player.bundle("main", source, find_target("codeforces"))
    elsewhere = replace(player.submission.interpreter, path=root / "python")
    player = replace(player, submission=replace(player.submission, interpreter=elsewhere))
    parcel = pickle.dumps((game, player))
    shutil.rmtree(root)
    judge, player = pickle.loads(parcel)
    assert judge.play([player], 0).results[0].score == 3


def test_a_commands_digest_follows_the_files_that_it_names(tmp_path):
    script = tmp_path / "bot.py"
    digests = []
    for text in "1", "2", "1":
        script.write_text(text)
        digests.append(Player.command([sys.executable, str(script)]).digest)
    assert digests[0] == digests[2] != digests[1]
