"""Where a name may be undefined without harm, since Python never looks it up."""

import ast
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from onesrc.bundle.base.diagnostics import Place

_MAJOR, _THREE = r"(sys\.)?version_info(\[0\]|\.major|\[:2\])?", r"(3|\(3,( 0)?\))"
_IS_PYTHON_2 = rf"{_MAJOR} (< {_THREE}|[<=]= 2)"
_IS_PYTHON_3 = rf"{_MAJOR} ([>=]= {_THREE}|> 2)"


def unevaluated_places(path: Path, text: str) -> Iterator[Place]:
    """Each place in an annotation that Python skips, or in a branch for Python 2."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except (SyntaxError, RecursionError):
        return
    lines = text.encode(errors="replace").split(b"\n")
    for top in _never_evaluated(tree):
        for node in ast.walk(top):
            if isinstance(node, ast.Name | ast.Constant):  # A quoted annotation holds names.
                line = lines[node.lineno - 1]
                start, end = (
                    len(line[:at].decode(errors="ignore"))
                    for at in (node.col_offset, node.end_col_offset)
                )
                yield from (Place(path, node.lineno, at + 1) for at in range(start, end))


def _never_evaluated(tree: ast.Module) -> Iterator[ast.AST]:
    is_lazy = any(
        isinstance(node, ast.ImportFrom)
        and node.module == "__future__"
        and any(alias.name == "annotations" for alias in node.names)
        for node in tree.body
    )
    pending: list[tuple[ast.AST, bool]] = [(tree, False)]
    for node, in_function in pending:
        if isinstance(node, ast.If):
            test = ast.unparse(node.test)
            yield from node.body if re.fullmatch(_IS_PYTHON_2, test) else ()
            yield from node.orelse if re.fullmatch(_IS_PYTHON_3, test) else ()
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            if is_lazy or (in_function and isinstance(node, ast.AnnAssign)):
                yield annotation
            else:
                yield from (each for each in ast.walk(annotation) if isinstance(each, ast.Constant))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            in_function = not isinstance(node, ast.ClassDef)
        pending += ((child, in_function) for child in ast.iter_child_nodes(node))
