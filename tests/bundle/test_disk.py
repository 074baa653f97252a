"""What a build asked of the file system: asking again, and building again from the answers."""

import json
import pickle
import shutil
import venv

import pytest
from bundling import bundle_of, run_alone, write_project

from onesrc.bundle.base.disk import answers_hold

PROJECT = {
    "a/main.py": """
        import os, sys
        sys.path.append(os.path.join(os.path.dirname(__file__), "..", "extra"))
        import bisect, far, pack.inner, shared
        try:
            import optional
        except ImportError:
            optional = None
        from gridbits.tuning import tunable
        WIDTH = tunable(3, 1, 9)
        print(bisect.bisect([1], 2), far.N, pack.inner.N, shared.N, optional, WIDTH)
    """,
    "extra/far.py": "N = 1",
    "lib/pack/inner.py": "N = 2",
    "lib/shared.py": "N = 3",
}


def built(folder, **options):
    return bundle_of(folder / "a" / "main.py", roots=(folder / "lib",), **options)


def stored_answers(bundle):
    return json.loads(json.dumps(bundle.disk.answers))


@pytest.mark.parametrize(
    "saved",
    [
        "lib/shared.py",
        "a/shared.py",
        "a/bisect.py",
        "a/far.py",
        "extra/optional.py",
        "lib/shared/__init__.py",
        "lib/pack/__init__.py",
        "a/pack/inner.py",
    ],
)
def test_a_file_that_changes_what_an_import_finds_is_noticed(tmp_path, saved):
    write_project(tmp_path, PROJECT)
    answers = stored_answers(built(tmp_path))
    write_project(tmp_path, {"a/notes.py": "", "lib/pack/other.py": "", "a/1.in": ""})
    assert answers_hold(answers)
    write_project(tmp_path, {saved: "N = 7"})
    assert not answers_hold(answers)


def test_a_removed_source_is_noticed(tmp_path):
    write_project(tmp_path, PROJECT)
    answers = stored_answers(built(tmp_path))
    (tmp_path / "a" / "main.py").unlink()
    assert not answers_hold(answers)


def test_installing_or_upgrading_a_library_is_noticed(tmp_path):
    write_project(tmp_path, PROJECT)
    venv.create(tmp_path / "env")
    site = next((tmp_path / "env").glob("**/site-packages"))
    for files in (
        {"optional.py": "N = 1", "optional-1.dist-info/RECORD": "optional.py,,"},
        {"optional-1.dist-info/METADATA": "Name: optional\nVersion: 2\n"},
    ):
        answers = stored_answers(built(tmp_path, python=tmp_path / "env"))
        assert answers_hold(answers)
        write_project(site, files)
        assert not answers_hold(answers)


def test_a_build_can_be_repeated_from_its_disk_whatever_happened_to_the_files(tmp_path):
    write_project(tmp_path, PROJECT)
    first = built(tmp_path)
    disk = pickle.loads(pickle.dumps(first.disk))
    shutil.rmtree(tmp_path / "extra")
    write_project(tmp_path, {"a/main.py": "(", "a/shared.py": "N = 7", "a/optional.py": ""})
    assert built(tmp_path, disk=disk).text == first.text
    tuned = built(tmp_path, disk=disk, parameters={"main.WIDTH": 5})
    assert run_alone(tuned, tmp_path / "judge").stdout == "1 1 2 3 None 5\n"
