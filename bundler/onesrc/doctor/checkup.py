"""Compare the Python that a target's programs run on here with the judge's own."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import distributions
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from onesrc.doctor.packages import JudgePackage, judge_packages
from onesrc.errors import InputError
from onesrc.workspace import Workspace
from onesrc.workspace.contests import CONTEST_FILE
from onesrc.workspace.installations import installed_programs
from onesrc.workspace.interpreters import (
    Interpreter,
    configured_interpreter,
    environment_variable,
    find_interpreter,
)
from onesrc.workspace.loose import find_problem, is_loose_folder
from onesrc.workspace.probe import probe
from onesrc.workspace.tables import read_table
from onesrc.workspace.targets import BUILT_IN_TARGETS, LOCAL, Target

PackageStatus = Literal["same", "different", "missing"]


class PackageCheck(NamedTuple):
    package: JudgePackage
    status: PackageStatus  # "same" also where the judge's version is not known.
    installed: str | None  # Its version here, if its metadata says.
    # For a missing one: another Python that has it, and so runs the programs that import it.
    elsewhere: Interpreter | None


@dataclass(frozen=True)
class Checkup:
    target: Target
    interpreter: Interpreter
    is_configured: bool
    # An interpreter of the judge's own version: that one, or another that is installed.
    judges_python: Interpreter | None
    packages: tuple[PackageCheck, ...]

    @property
    def has_judges_python(self) -> bool:
        return self.judges_python == self.interpreter


def targets_in_use(workspace: Workspace | None, warn: Callable[[str], None]) -> list[Target]:
    """Those that a contest, a setting or this folder names. If none does, every built-in judge."""
    targets = workspace.targets if workspace else BUILT_IN_TARGETS
    names: set[str] = set()
    if workspace:
        names.update(workspace.sites.values(), workspace.interpreters)
        names.update(name for name in targets if targets[name] != BUILT_IN_TARGETS.get(name))
        for contest in workspace.contest_names:
            try:
                table = read_table(workspace.cases_folder / contest / CONTEST_FILE)
                names.add(table.choice("target", targets) or LOCAL.name)
            except InputError as error:
                warn(str(error))
    if is_loose_folder(workspace, Path.cwd()):
        with suppress(InputError):  # Such as several scripts and no main.py.
            names.add(find_problem(None).contest.target.name)
    names = names or targets.keys() - {LOCAL.name}
    names.update(name for name in targets if os.environ.get(environment_variable(name)))
    return [targets[name] for name in sorted(names)]


def check_target(target: Target, workspace: Workspace | None) -> Checkup:
    interpreter = find_interpreter(target, workspace)
    versions: dict[str, str] = {}
    for each in distributions(path=list(interpreter.import_path)):
        versions.setdefault(_normalised(each.metadata["Name"] or ""), each.version)

    def check(package: JudgePackage) -> PackageCheck:
        if not interpreter.provides(package.module):
            other = find_interpreter(target, workspace, [package.module])
            elsewhere = other if other.path != interpreter.path else None
            return PackageCheck(package, "missing", None, elsewhere)
        installed = versions.get(_normalised(package.name))
        release = installed and installed.partition("+")[0]  # As in torch's 2.8.0+cpu.
        status: PackageStatus = "same" if package.version in (None, release) else "different"
        return PackageCheck(package, status, installed, None)

    is_configured = configured_interpreter(target, workspace) is not None
    installed = map(probe, installed_programs(target.implementation))
    candidates = filter(None, chain([interpreter], installed))
    judges_python = next((each for each in candidates if _is_judges(each, target)), None)
    packages = tuple(map(check, judge_packages(target)))
    return Checkup(target, interpreter, is_configured, judges_python, packages)


def _is_judges(interpreter: Interpreter, target: Target) -> bool:
    """Down to the third number of its version, where the judge's is known."""
    same_patch = target.patch is None or interpreter.full_version == target.full_version
    return interpreter.python == target.python and same_patch


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
