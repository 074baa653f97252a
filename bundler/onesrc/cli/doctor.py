import json
import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from onesrc.cli.judging import json_option
from onesrc.cli.shared import complete_target, show_error, warn
from onesrc.errors import InputError
from onesrc.workspace import find_target, optional_workspace
from onesrc.workspace.targets import Target
from onesrc.workspace.text import terminal_safe

if TYPE_CHECKING:
    from onesrc.doctor.checkup import Checkup
    from onesrc.doctor.remedy import Remedy
    from onesrc.workspace.interpreters import Interpreter


@click.command()
@click.argument("names", metavar="[TARGET]...", nargs=-1, shell_complete=complete_target)
@json_option
def command(names: tuple[str, ...], as_json: bool) -> None:
    """Show which Python stands in for each judge, and how to get the real one.

    For each target in use: the interpreter found, its packages against the judge's, and the
    commands that would close the gap. It installs nothing.

    \b
    Examples:
      onesrc doctor
      onesrc doctor atcoder-pypy
    """
    from onesrc.doctor.checkup import check_target, targets_in_use
    from onesrc.doctor.remedy import remedy_for

    workspace = optional_workspace()
    targets = [find_target(name, workspace) for name in names] or targets_in_use(workspace, warn)
    rows = []
    for target in targets:
        row: dict[str, Any] = {"target": target.name, "judge": _python_facts(target), "error": None}
        try:
            checkup = check_target(target, workspace)
        except InputError as error:  # One wrong setting must not hide the other targets.
            show_error(str(error))
            row |= {"interpreter": None, "matches": False, "packages": [], "commands": []}
            rows.append({**row, "error": str(error)})
            continue
        remedy = remedy_for(checkup)
        rows.append({**row, **_facts(checkup, remedy)})
        if not as_json:
            click.secho(
                terminal_safe(f"{target.name}: the judge runs {_python(target)}"), bold=True
            )
            click.echo(textwrap.indent(terminal_safe("\n".join(_lines(checkup, remedy))), "  "))
    if as_json:
        click.echo(json.dumps({"targets": rows}))
    sys.exit(InputError.exit_status if any(row["error"] for row in rows) else 0)


def _python_facts(python: "Target | Interpreter") -> dict[str, Any]:
    return {"implementation": python.implementation, "version": python.full_version}


def _facts(checkup: "Checkup", remedy: "Remedy") -> dict[str, Any]:
    found = checkup.interpreter
    more = {"path": str(found.path), "build": found.build, "configured": checkup.is_configured}
    packages = [
        {
            "name": check.package.name,
            "module": check.package.module,
            "status": check.status,
            "judge": check.package.version,
            "installed": check.installed,
            "elsewhere": check.elsewhere and str(check.elsewhere.path),
        }
        for check in checkup.packages
    ]
    return {
        "interpreter": _python_facts(found) | more,
        "matches": not remedy.commands,
        "packages": packages,
        "commands": remedy.commands,
    }


def _python(python: "Target | Interpreter") -> str:
    return f"{python.python.partition(' ')[0]} {python.full_version}"


def _lines(checkup: "Checkup", remedy: "Remedy") -> Iterator[str]:
    found = checkup.interpreter
    own_version = re.search(r"\[PyPy (\S+)", found.build)
    python = _python(found) + (f" (v{own_version[1]})" if own_version else "")
    nearness = "the same" if checkup.has_judges_python else "close" if found.exact else "a stand-in"
    label = "set" if checkup.is_configured else "found"
    yield f"{label:<10} {python}, {nearness}: {found.path}"

    groups: defaultdict[str, list[str]] = defaultdict(list)
    others: defaultdict[str, list[str]] = defaultdict(list)
    for package, status, installed, elsewhere in checkup.packages:
        if status == "different":
            entry = f"{package.name} {installed or 'of unknown version'} (judge: {package.version})"
        else:
            entry = f"{package.name} {installed or package.version or ''}".rstrip()
        groups[status].append(entry)
        if elsewhere:
            others[f"{_python(elsewhere)}: {elsewhere.path}"].append(package.module)
    for status in "same", "different", "missing":
        if groups[status]:
            yield f"{status:<10} {', '.join(groups[status])}"
    for other, modules in others.items():
        yield f"A program that imports {' or '.join(modules)} runs on {other}"

    if remedy.commands:
        first = "install uv, then run" if remedy.lacks_uv else "run"
        choice = " (leave out the packages that you do not use)" * bool(checkup.packages)
        yield f"To close the gap, {first}{choice}:"
        yield from (f"  {line}" for line in remedy.commands)
