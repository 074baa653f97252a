"""Programs that each set the linker one trap. fixtures/kinds.txt says which stay flat."""

from pathlib import Path

import pytest
from bundling import bundle_of, module_objects, run_alone, run_script, split_project, write_project

KINDS = (Path(__file__).parent / "fixtures" / "kinds.txt").read_text("utf-8").split("=== ")[1:]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.split("\n")[0].partition(": ")[2])
def test_bundle_does_what_the_source_does(kind, tmp_path):
    title, _, text = kind.partition("\n")
    layout, *objects = title.partition(":")[0].split()
    entry = write_project(tmp_path / "src", split_project(text))
    expected = run_script(entry)
    assert expected.returncode == 0 and expected.stdout, expected.stderr
    for level in "readable", "compact", "min":
        bundle = bundle_of(entry, level)
        done = run_alone(bundle, tmp_path / level)
        assert (done.stdout, done.returncode) == (expected.stdout, 0), bundle.text + done.stderr
        if layout != "any":
            assert module_objects(bundle) == set(objects), bundle.layout.objects.values()
