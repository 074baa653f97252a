"""Python code as part of an identity: without its comments, and with all that it may import.

Nothing is run, so this errs towards too much: every import counts, and so does every folder that an
edit of `sys.path` may mean. A needless file costs a replay, but a missed one a stale result.
"""

import ast
import os
import warnings
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from onesrc.errors import InputError
from onesrc.identity.fingerprint import Reader
from onesrc.judge.player import hash_parts
from onesrc.workspace.encoding import decode_source

_IMPORTERS = "import_module", "__import__"
_LEVELS_UP = 3  # How far above a module an edit of `sys.path` is taken to start.


def parsed(text: str | bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def tree_hash(tree: ast.Module) -> str:
    """Comments and layout are not in it. `ast.dump` would overflow the stack on a long chain."""

    def outline(value: object) -> object:
        if isinstance(value, list):
            return [*map(outline, value)]
        if isinstance(value, ast.AST):
            return [type(value).__name__]
        return hex(value) if type(value) is int else value  # A huge number has no `repr`.

    nodes = [[outline(value) for _, value in ast.iter_fields(node)] for node in ast.walk(tree)]
    return hash_parts([ascii(nodes).encode()])


def imports_of(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """Each module that may be imported: its number of leading dots, and its dotted name."""
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from ((0, alias.name) for alias in names)
            case ast.ImportFrom(module, names, level):
                yield from ((level, f"{module or ''}.{alias.name}".strip(".")) for alias in names)
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), [ast.Constant(str(module)), *_]):
                if name in _IMPORTERS:
                    yield 0, module


class ImportWalk:
    """Adds scripts to an identity, with the modules that they reach in some folders."""

    def __init__(self, reader: Reader, folders: Sequence[Path], skip: Collection[str] = ()) -> None:
        """Files with a name in `skip` are left out, with what only they import."""
        self._reader, self._skip = reader, skip
        self._folders = dict.fromkeys(folders)
        self._seen: set[Path] = set()
        self._wanted: set[str] = set()  # Absolute imports.
        self._searched: set[tuple[Path, str]] = set()
        self._found: set[str] = set()

    def add_script(self, path: Path, text: str | None = None) -> None:
        """Given its `text`, the file itself is not read."""
        self._folders.setdefault(Path(os.path.realpath(path)).parent)
        self._add(path, text)

    def add_module(self, name: str) -> None:
        """One that is run with `python -m`."""
        self._wanted.add(f"{name}.__main__")

    def finish(self) -> set[str]:
        """Follow every import. Return the top-level names that no file in the folders has."""
        while due := [
            (folder, name)
            for folder in self._folders
            for name in sorted(self._wanted)
            if (folder, name) not in self._searched
        ]:
            self._searched.update(due)
            for folder, name in due:
                if self._follow(folder, name):
                    self._found.add(name.partition(".")[0])
        return {name.partition(".")[0] for name in self._wanted} - self._found

    def _follow(self, folder: Path, dotted: str) -> bool:
        found = False
        for part in dotted.split("."):
            if part == "*":  # It loads whichever submodules `__all__` names.
                files = sorted(folder.glob("*.py"))
            elif part.isidentifier():
                folder = folder / part
                files = [folder / "__init__.py", folder.with_suffix(".py")]
            else:
                break
            for file in files:
                if file.name not in self._skip and self._reader.watch(file):
                    self._add(file)
                    found = True
            for compiled in sorted(folder.parent.glob(f"{part}.*so")) if part != "*" else ():
                self._reader.add(compiled.name, self._reader.content(compiled))
            if not os.path.isdir(folder):
                break
        return found

    def _add(self, path: Path, text: str | None = None) -> None:
        if path in self._seen:
            return
        self._seen.add(path)
        text = self._read(path) if text is None else text
        tree = None if text is None else parsed(text)
        if text is None or tree is None:
            self._reader.add(path.name, text or self._reader.content(path))
            return
        first_line = text.partition("\n")[0] if text.startswith("#!") else ""
        self._reader.add(path.name, first_line, tree_hash(tree))
        if "sys" in text or "site" in text:
            self._folders |= dict.fromkeys(_folders_put_on_the_path(tree, path))
        for dots, name in imports_of(tree):
            if not dots:
                self._wanted.add(name)
            elif dots <= len(path.parents):
                self._follow(path.parents[dots - 1], "__init__")
                self._follow(path.parents[dots - 1], name)

    def _read(self, path: Path) -> str | None:
        self._reader.watch(path)
        try:
            return decode_source(path.read_bytes(), str(path))
        except (OSError, InputError):
            return None


def _folders_put_on_the_path(tree: ast.Module, module: Path) -> list[Path]:
    """If the module may edit `sys.path`: the folders that its strings name, from near it."""
    nodes = list(ast.walk(tree))
    if not any(map(_names_the_import_path, nodes)):
        return []
    texts = {""}
    for node in nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Expr | ast.For):
            strings = sorted(
                (each.lineno, each.col_offset, each.value)
                for each in ast.walk(node)
                if isinstance(each, ast.Constant) and isinstance(each.value, str)
            )
            pieces = [text for *_, text in strings]
            texts.update(pieces, ["/".join(pieces).lstrip("/")])
    starts = module.parents[: _LEVELS_UP + 1]
    places = (start / os.path.expanduser(text) for start in starts for text in sorted(texts))
    return [Path(os.path.abspath(place)) for place in places if os.path.isdir(place)]


def _names_the_import_path(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(ast.Name("os"), "path"):
            return False
        case ast.Attribute(_, "path" | "addsitedir") | ast.alias("path" | "addsitedir"):
            return True
    return False
