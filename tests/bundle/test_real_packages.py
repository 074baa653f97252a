"""Every example in a package's own docstrings, as one program, bundled and unbundled."""

import ast
import doctest
import importlib
import pkgutil
import re
import textwrap

import pytest
from bundling import bundle_of, run_alone, run_script, write_project


def program_from_examples(package):
    top = importlib.import_module(package)
    names = [each.name for each in pkgutil.iter_modules(top.__path__, f"{package}.")]
    lines = ["from random import seed as reseed", f"import {package}"]
    for module in map(importlib.import_module, [name for name in names if "compat" not in name]):
        for test in doctest.DocTestFinder().find(module):
            source = "".join(example.source for example in test.examples)
            # An example sees its module's globals. Those that differ from run to run are left out.
            words = sorted(set(re.findall(r"[A-Za-z]\w*", source)) & vars(module).keys())
            if not test.examples or re.search(
                r"sleep|thread|inspect|random_sample", source, re.IGNORECASE
            ):
                continue
            lines += [f"from {module.__name__} import {word}" for word in words]
            lines.append("reseed(0)")
            for example in test.examples:
                code = example.source
                if isinstance(ast.parse(code or "pass").body[0], ast.Expr):
                    code = f"print(ascii((\n{code})))"
                lines += [
                    "try:",
                    textwrap.indent(code, " "),
                    "except Exception:",
                    " print('raised')",
                ]
    return "\n".join(lines) + "\n"


def without_addresses(text):
    return re.sub(r"<[^<>]*(<[^<>]*>[^<>]*)* at 0x\w+>", "<object>", text)


@pytest.mark.parametrize("package", ["more_itertools", "sortedcontainers", "toolz"])
def test_a_package_behaves_the_same_once_inlined(package, tmp_path):
    entry = write_project(tmp_path / "src", {"main.py": program_from_examples(package)})
    expected = run_script(entry, site=True)
    assert expected.returncode == 0, expected.stderr
    assert expected.stdout.count("\n") > max(100, 5 * expected.stdout.count("raised"))
    bundle = bundle_of(entry)
    done = run_alone(bundle, tmp_path / "run")
    assert without_addresses(done.stdout) == without_addresses(expected.stdout), done.stderr
    if package == "sortedcontainers":  # The others read signatures, so most of their names stay.
        first_parameters = re.findall(r"def \w+\((\w+)", bundle.text)
        assert sum(len(name) == 1 for name in first_parameters) > 100
