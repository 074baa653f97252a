"""Evaluate literal path expressions at build time, and follow a module's edits to `sys.path`."""

import ast
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from onesrc.bundle.base import stdlib
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol

_OS_PATH = "abspath basename dirname expanduser join normpath realpath split splitext"
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "builtins.str": str,
    "os.fspath": os.fspath,
    "pathlib.Path": Path,
    "pathlib.PurePath": Path,
    **{f"os.path.{name}": getattr(os.path, name) for name in _OS_PATH.split()},
}
_WORKING_FOLDER: dict[str, Callable[[], Any]] = {"os.getcwd": lambda: ".", "pathlib.Path.cwd": Path}
_CONSTANTS = {"os.curdir": ".", "os.pardir": "..", "os.sep": os.sep}
_CONSTANTS |= {name.replace("os", "os.path", 1): value for name, value in _CONSTANTS.items()}
_ATTRIBUTES = stdlib.names(
    "absolute as_posix expanduser joinpath name parent parents resolve stem with_name"
)


class NotLiteralError(Exception):
    pass


def evaluate(program: Program, module: Module, node: ast.expr, known: dict[Symbol, Any]) -> Any:
    """The value of an expression made of literals, `__file__`, constants and path operations.

    `known` holds the variables that have a value already, and gains those found on the way.
    """

    def inner(child: ast.expr) -> Any:
        return evaluate(program, module, child, known)

    value = program.resolve(module, node)
    if isinstance(value, Symbol):
        if value not in known:
            known[value] = _variable(program, value, known)
        return known[value]
    if path := program.path_of(module, node):
        if found := _FUNCTIONS.get(path) or _WORKING_FOLDER.get(path) or _CONSTANTS.get(path):
            return found
        raise NotLiteralError
    try:
        match node:
            case ast.Constant(constant):
                return constant
            case ast.List(items) | ast.Tuple(items):
                return list(map(inner, items))
            case ast.Call(function, arguments, []):
                return inner(function)(*map(inner, arguments))
            case ast.Attribute(owner, name) if name in _ATTRIBUTES:
                return getattr(inner(owner), name)
            case ast.BinOp(left, ast.Add(), right):
                return inner(left) + inner(right)
            case ast.BinOp(left, ast.Div(), right):
                return Path(inner(left)) / inner(right)
            case ast.Subscript(owner, index):
                if program.path_of(module, owner) == "sys.path" and inner(index) == 0:
                    return str(program.options.entry.parent)
                return inner(owner)[inner(index)]
            case ast.JoinedStr(pieces):
                return "".join(str(inner(piece)) for piece in pieces)
            case ast.FormattedValue(piece, -1, None):
                return inner(piece)
    except (TypeError, ValueError, AttributeError, LookupError, OSError) as error:
        raise NotLiteralError from error
    raise NotLiteralError


def _variable(program: Program, symbol: Symbol, known: dict[Symbol, Any]) -> Any:
    module = program.owner(symbol)
    if not symbol.bindings and module.location.file:
        implicit = {
            "__file__": str(module.location.file),
            "__name__": module.name,
            "__package__": module.package,
        }
        if symbol.name in implicit:
            return implicit[symbol.name]
    if len(symbol.bindings) == 1 and symbol not in program.rebound:
        match module.scopes.parent[symbol.bindings[0]]:
            case ast.Assign([ast.Name()], value) | ast.AnnAssign(value=ast.expr() as value):
                # Reading only earlier lines rules out a circle of definitions.
                if all(read.lineno > (value.end_lineno or 0) for read in symbol.reads):
                    result = evaluate(program, module, value, known)
                    program.inert.add(value)
                    return result
    raise NotLiteralError


def evaluate_text(program: Program, module: Module, node: ast.expr) -> str | None:
    try:
        value = evaluate(program, module, node, {})
    except NotLiteralError:
        return None
    return value if isinstance(value, str) else None


def follow_path_edit(program: Program, module: Module, statement: ast.stmt) -> bool:
    """If this adds literal folders to `sys.path`, search them from now on and return True."""
    edit = _path_edit(program, module, statement)
    if edit is None:
        return False
    added, in_front = edit
    try:
        values = [
            evaluate(program, module, added, known)
            for known in _iterations(program, module, statement)
        ]
        texts = [
            os.fspath(each)
            for value in values
            for each in (value if isinstance(value, list) else [value])
        ]
    except (NotLiteralError, TypeError):
        return False
    # A relative folder depends on where the script is run: beside itself, or here.
    bases = program.options.entry.parent, Path.cwd()
    folders = [Path(os.path.normpath(base / text)) for text in texts for base in bases]
    if in_front:
        program.finder.first_roots[:0] = folders if len(values) == 1 else folders[::-1]
    else:
        program.finder.last_roots += folders
    # An absolute literal that is not here may well be meant for the judge.
    for_the_judge = isinstance(added, ast.Constant) and not any(map(os.path.isdir, folders))
    return not for_the_judge


def _iterations(program: Program, module: Module, statement: ast.stmt) -> list[dict[Symbol, Any]]:
    """The loop variable's value on each turn of a `for` around the statement; else one turn."""
    for loop in module.scopes.ancestors(statement):
        if isinstance(loop, ast.For) and isinstance(loop.target, ast.Name):
            symbol = module.scopes.symbol_at[loop.target]
            return [{symbol: item} for item in evaluate(program, module, loop.iter, {})]
    return [{}]


def _path_edit(
    program: Program, module: Module, statement: ast.stmt
) -> tuple[ast.expr, bool] | None:
    """The folders that a statement adds, and whether they go in front."""

    def is_path(node: ast.expr) -> bool:
        return program.path_of(module, node) == "sys.path"

    match statement:
        case ast.Expr(
            ast.Call(
                ast.Attribute(_, "insert" | "append" | "extend" | "addsitedir") as method,
                [*_, added],
            )
        ):
            path = program.path_of(module, method)
            if path.startswith("sys.path.") or path == "site.addsitedir":
                return added, method.attr == "insert"
        case ast.AugAssign(ast.Attribute(_, "path") as target, ast.Add(), added) if is_path(target):
            return added, False
        case ast.Assign([ast.Subscript(ast.Attribute(_, "path") as target, ast.Slice())], added):
            return (added, True) if is_path(target) else None
        case ast.Assign([ast.Attribute(_, "path") as target], value) if is_path(target):
            match value:
                case ast.BinOp(left, ast.Add(), right) if is_path(left) or is_path(right):
                    return (left, True) if is_path(right) else (right, False)
                case ast.List([*added_items, ast.Starred(rest)]) if is_path(rest):
                    return ast.List(added_items, ast.Load()), True
    return None
