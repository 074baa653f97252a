"""Whether an import is guarded depends on what the code means, and not on how it is spelt."""

import pytest
from bundling import bundle_of, write_project

from onesrc.bundle.base.diagnostics import BuildError


@pytest.mark.parametrize(
    "head",
    [
        'if "__main__" == __name__:',
        'if __name__ in ("__main__", "main"):',
        'if __name__ != "__main__": pass\nelse:',
        "with open(0):",
    ],
)
def test_a_missing_import_that_always_runs_is_refused(head, tmp_path):
    with pytest.raises(BuildError, match=r"\[import\]"):
        bundle_of(write_project(tmp_path, {"main.py": f"{head}\n    import absent\n"}))


@pytest.mark.parametrize(
    ("head", "warnings"),
    [
        ('if __name__ == "__main__": pass\nelse:', ["import"]),
        ('if __name__ == "__main__" and input():', ["import"]),
        ("import contextlib as tools\nwith tools.suppress(ImportError):", []),
    ],
)
def test_one_that_may_not_run_or_may_fail_is_not(head, warnings, tmp_path):
    bundle = bundle_of(write_project(tmp_path, {"main.py": f"{head}\n    import absent\n"}))
    assert [warning.code for warning in bundle.warnings] == warnings
