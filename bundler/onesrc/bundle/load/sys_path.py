"""Recognise the statements that add literal folders to `sys.path`."""

import ast
import os
from pathlib import Path
from typing import Any, NamedTuple

from onesrc.bundle.load.evaluate import NotLiteralError, PathEvaluator
from onesrc.bundle.load.modules import Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol


class PathEdit(NamedTuple):
    folders: list[Path]  # In the order in which they are searched.
    in_front: bool
    is_for_the_judge: bool  # A literal that names no folder here, so the statement has to stay.


def path_edit(
    program: Program, evaluator: PathEvaluator, module: Module, statement: ast.stmt
) -> PathEdit | None:
    """None for any other statement, and for an edit whose folders are known only at run time."""
    edit = _added_folders(program, module, statement)
    if edit is None:
        return None
    added, in_front = edit
    try:
        iterations = _iterations(evaluator, module, statement)
        values = [evaluator.value(module, added, known) for known in iterations]
        texts = [
            os.fspath(each)
            for value in values
            for each in (value if isinstance(value, list) else [value])
        ]
    except (NotLiteralError, TypeError):
        return None
    # A relative folder depends on where the script is run: in its own folder, or in this one.
    working_folder, *_ = program.disk.surroundings(module.location.file or Path())
    bases = program.options.entry.parent, working_folder
    folders = [Path(os.path.normpath(base / text)) for text in texts for base in bases]
    if in_front and len(values) > 1:  # Each iteration inserts before the previous one.
        folders.reverse()
    is_for_the_judge = isinstance(added, ast.Constant) and not any(
        map(program.disk.is_folder, folders)
    )
    return PathEdit(folders, in_front, is_for_the_judge)


def _iterations(
    evaluator: PathEvaluator, module: Module, statement: ast.stmt
) -> list[dict[Symbol, Any]]:
    """The loop variable's value in each iteration of a `for` around the statement, if any."""
    for loop in module.scopes.ancestors(statement):
        if isinstance(loop, ast.For) and isinstance(loop.target, ast.Name):
            symbol = module.scopes.symbol_at[loop.target]
            return [{symbol: item} for item in evaluator.value(module, loop.iter, {})]
    return [{}]


def _added_folders(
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
