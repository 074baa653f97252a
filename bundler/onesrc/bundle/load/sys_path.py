"""Recognise the statements that add literal folders to `sys.path`, or to a package's `__path__`."""

import ast
import itertools
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, TypeGuard

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.evaluate import Known, NotLiteralError, PathEvaluator
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program

Placement = Literal["front", "back", "instead"]
_JUMP = ast.Break | ast.Continue


class PathEdit(NamedTuple):
    folders: list[Path]  # In the order in which they are searched.
    position: Placement
    is_for_the_judge: bool  # A literal that names no folder here, so the statement has to stay.


class PathEdits:
    """Reads one module's statements. An edit counts only if its folders are known at build time."""

    def __init__(self, program: Program, evaluator: PathEvaluator, module: Module) -> None:
        self._program, self._evaluator, self._module = program, evaluator, module
        self._package_path = module.globals.get("__path__") if module.is_package else None

    def is_sys_path(self, node: ast.expr) -> bool:
        # A reference includes every attribute after it, as in `sys.path.append`.
        if isinstance(outer := self._module.scopes.parent[node], ast.Attribute):
            return self._path_of(outer) == f"sys.path.{outer.attr}"
        return self._path_of(node) == "sys.path"

    def is_package_path(self, node: ast.expr) -> bool:
        own = self._package_path
        return own is not None and self._module.scopes.symbol_at.get(node) is own

    def of_sys_path(self, statement: ast.stmt) -> PathEdit | None:
        match statement:
            case ast.Expr(ast.Call(function, [added])):
                if self._path_of(function) == "site.addsitedir":
                    return self._edit(statement, added, "back")
        found = _added_folders(statement, self.is_sys_path)
        # The standard library is on sys.path too, so nothing can come instead of all of it.
        return found and self._edit(statement, found[0], "back" if found[1] == "back" else "front")

    def of_package_path(self, statement: ast.stmt) -> PathEdit | None:
        if not self._package_path:
            return None
        match statement:
            case ast.Assign([target], ast.Call(function, [path, name])) if (
                self.is_package_path(target) and self._path_of(function) == "pkgutil.extend_path"
            ):
                # An installed package's other portions are on a path that we do not know.
                own_name = self._evaluator.text(self._module, name) == self._module.name
                if own_name and self.is_package_path(path) and not self._module.location.library:
                    return PathEdit(self._portions(), "back", False)
                return None
        found = _added_folders(statement, self.is_package_path)
        return found and self._edit(statement, *found, is_exact=True)

    def _portions(self) -> list[Path]:
        """The folders of this package's name, everywhere that it could have been found."""
        parent, disk = self._module.parent, self._program.disk
        name = self._module.name.rpartition(".")[2]
        above = parent.location.folders if parent else self._program.loader.finder.roots
        return [folder / name for folder in above if disk.entry(folder, name) == "folder"]

    def _path_of(self, node: ast.expr) -> str:
        """As `Program.path_of`, but it follows no import that has not been reached yet."""
        scopes, name = self._module.scopes, node
        while isinstance(name, ast.Attribute):
            name = name.value
        symbol = scopes.symbol_at.get(name)
        for binding in symbol.bindings if symbol else ():
            if not isinstance(binding, ast.alias):
                return ""
            statement = scopes.parent[binding]
            source = stdlib.root(getattr(statement, "module", None) or binding.name)
            at_top = scopes.parent[statement] is self._module.tree
            reached = at_top and vars(statement)["lineno"] <= self._module.line_reached
            if not reached and source not in ("os", "pkgutil", "site", "sys"):
                return ""
        return self._program.path_of(self._module, node)

    def _edit(
        self, statement: ast.stmt, added: ast.expr, position: Placement, is_exact: bool = False
    ) -> PathEdit | None:
        try:
            groups = [self._texts(added, known) for known in self._iterations(statement, is_exact)]
        except (NotLiteralError, TypeError):
            return None
        if position == "front":  # Each iteration inserts before the previous one.
            groups.reverse()
        elif position == "instead":
            groups = groups[-1:]
        # A relative folder depends on where the script is run: in its own folder, or in this one.
        disk = self._program.disk
        working_folder, *_ = disk.surroundings(self._module.location.file or Path())
        bases = self._program.options.entry.parent, working_folder
        texts = (text for group in groups for text in group)
        folders = [Path(os.path.normpath(base / text)) for text in texts for base in bases]
        is_for_the_judge = isinstance(added, ast.Constant) and not any(map(disk.is_folder, folders))
        return PathEdit(list(dict.fromkeys(folders)), position, is_for_the_judge)

    def _texts(self, added: ast.expr, known: Known) -> list[str]:
        value = self._evaluator.value(self._module, added, known)
        return list(map(os.fspath, value if isinstance(value, list) else [value]))

    def _iterations(self, statement: ast.stmt, is_exact: bool) -> list[Known]:
        """The variables that are known each time that the statement runs.

        A folder too many on sys.path does little harm, so there an unknown condition may pass.
        """
        known: Known = {}
        if self._package_path:
            known[self._package_path] = list(map(str, self._module.location.folders))
        iterations, in_loop = [known], False
        path = [statement, *self._module.scopes.ancestors(statement)][::-1]
        for outer, inner in itertools.pairwise(path[1:]):
            tests: list[tuple[ast.expr, bool]] = []
            if isinstance(outer, ast.For) and inner in outer.body:
                turns = (self._evaluator.iterations(self._module, outer, old) for old in iterations)
                iterations, in_loop = [new for each in turns for new in each], True
                skips = [each for each in outer.body if is_skip(each)]
                tests = [(each.test, False) for each in skips if each.lineno < statement.lineno]
                jumps = sum(isinstance(each, _JUMP) for each in syntax.statements(outer))
                is_followed = jumps == len(skips)
            elif is_followed := isinstance(outer, ast.If):
                tests = [(outer.test, inner in outer.body)]
            if is_exact and not is_followed:
                raise NotLiteralError
            for test, wanted in tests if is_exact or in_loop else ():
                try:
                    iterations = self._passing(test, wanted, iterations)
                except NotLiteralError:
                    if is_exact:
                        raise
        return iterations

    def _passing(self, test: ast.expr, wanted: bool, iterations: list[Known]) -> list[Known]:
        value = partial(self._evaluator.value, self._module, test)
        passing = [known for known in iterations if bool(value(known)) == wanted]
        self._evaluator.evaluated.add(test)
        return passing


def is_skip(statement: ast.stmt) -> TypeGuard[ast.If]:
    match statement:
        case ast.If(_, [ast.Continue()], []):
            return True
    return False


def _added_folders(
    statement: ast.stmt, is_path: Callable[[ast.expr], bool]
) -> tuple[ast.expr, Placement] | None:
    """The folders that a statement adds to a search path, and where they go."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(path, "append" | "extend"), [added])) if is_path(path):
            return added, "back"
        case ast.Expr(ast.Call(ast.Attribute(path, "insert"), [_, added])) if is_path(path):
            return added, "front"
        case ast.AugAssign(path, ast.Add(), added) if is_path(path):
            return added, "back"
        case ast.Assign([ast.Subscript(path, ast.Slice(lower, upper))], added) if is_path(path):
            return added, "front" if upper else "back" if lower else "instead"
        case ast.Assign([path], value) if is_path(path):
            match value:
                case ast.BinOp(left, ast.Add(), right) if is_path(left) or is_path(right):
                    return (left, "front") if is_path(right) else (right, "back")
                case ast.List([*added_items, ast.Starred(rest)]) if is_path(rest):
                    return ast.List(added_items, ast.Load()), "front"
                case ast.List([ast.Starred(rest), *added_items]) if is_path(rest):
                    return ast.List(added_items, ast.Load()), "back"
                case ast.List([_, *_]) | ast.ListComp() if isinstance(path, ast.Name):
                    return value, "instead"
    return None
