"""A type's name has one meaning in the whole tool, so that an import needs no second look."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import onesrc

TOOL = Path(onesrc.__file__).parent
STANDING_ALONE = {"games", "starters"}  # Each referee and starter has its own words.


def type_names(path):
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        match node:
            case ast.ClassDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]):
                if re.match("[A-Z][a-z]", name):
                    yield name


def test_no_two_types_share_a_name():
    homes = defaultdict(list)
    for path in sorted(TOOL.rglob("*.py")):
        if STANDING_ALONE.isdisjoint(path.relative_to(TOOL).parts):
            for name in type_names(path):
                homes[name].append(path.relative_to(TOOL).as_posix())
    assert homes["Verdict"] == ["judge/record.py"]
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
