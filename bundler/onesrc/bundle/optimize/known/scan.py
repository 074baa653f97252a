"""Find the hazards of the program as a whole, once, before any rewrite is made."""

import ast
from collections.abc import Iterator, Set
from functools import cached_property

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.link import runtime
from onesrc.bundle.link.data_runtime import DATA
from onesrc.bundle.load.scopes import Scopes
from onesrc.bundle.optimize import trees
from onesrc.bundle.optimize.known.hazards import (
    BY_DEFINED_NAME,
    BY_PATH,
    COMPILERS,
    FILE_METHODS,
    FILES,
    FRAME_ATTRIBUTES,
    RESUME,
    Hazard,
    Hazards,
    hazards_by_prefix,
    may_do_by_defining,
    may_do_with_special,
)
from onesrc.bundle.optimize.known.names import imported_path


def find_hazards(tree: ast.Module, scopes: Scopes, own_modules: Set[str]) -> Hazards:
    """`own_modules` are the top-level names that the bundle itself provides or withholds."""
    scanner = _Scanner(scopes, own_modules)
    found: Hazards = {}
    for statement in tree.body:
        is_module = getattr(statement, "name", "") == runtime.MODULE_BODY
        if is_module or getattr(statement, "lineno", 0):
            for node in scopes.nodes_in[statement]:
                for hazard in scanner.may_do(node):
                    found.setdefault(hazard, node)
        if is_module:  # Its imports can be reached as its attributes, under any name.
            found.setdefault(Hazard.OTHER_WRITERS, statement)
            found.setdefault(Hazard.HIDDEN_CALLS, statement)
    if Hazard.VIEWS in found and Hazard.BUFFERS in found:  # A view's buffer cannot grow.
        found.setdefault(Hazard.FINALISERS, found[Hazard.VIEWS])
    if Hazard.PATHS in found and found.keys() & {Hazard.FILE_METHODS, Hazard.OPEN_CLASSES}:
        found = dict.fromkeys(FILES, found[Hazard.PATHS]) | found
    if Hazard.OPEN_CLASSES in found:
        found.setdefault(Hazard.HIDDEN_CALLS, found[Hazard.OPEN_CLASSES])
    return found


class _Scanner:
    def __init__(self, scopes: Scopes, own_modules: Set[str]) -> None:
        self.scopes, self.own_modules = scopes, own_modules

    def may_do(self, node: ast.AST) -> Iterator[Hazard]:
        match node:
            case ast.Name(name, context):
                if isinstance(context, ast.Load):
                    for path in self._paths(node):
                        yield from self._may_do_with(*self._longest(node, path))
                else:
                    yield from may_do_by_defining(name)
                if name not in BY_DEFINED_NAME:
                    yield from may_do_with_special(name)
            case ast.Attribute(value, name):
                if name in FRAME_ATTRIBUTES:
                    yield Hazard.REFLECTION
                if name in FILE_METHODS and not _reads_data_file(self.scopes.call_of(node)):
                    yield Hazard.FILE_METHODS
                if name == "getbuffer":
                    yield Hazard.VIEWS
                if name == "resize" and self._imports_numpy:  # It counts an array's references.
                    yield Hazard.FINALISERS
                if name in RESUME:
                    yield Hazard.STOPS_ITERATION
                if not syntax.is_load(node):
                    yield from may_do_by_defining(name)
                if name != "__init__" or _called_name(value) != "super":
                    yield from may_do_with_special(name)
            case ast.Constant(str(text)):
                if text.startswith(("/dev/", "/proc/self/fd")):
                    yield from FILES
                if text in FILE_METHODS:
                    yield Hazard.FILE_METHODS
                if text == "__next__":
                    yield Hazard.STOPS_ITERATION
                if text.strip("_").isidentifier():
                    yield from may_do_with_special(text)
                    yield from may_do_by_defining(text)
            case ast.alias(name):
                statement = self.scopes.parent[node]
                if name == "*" or stdlib.root(imported_path(node, statement)) == "builtins":
                    yield Hazard.REFLECTION
                yield from self._may_do_on_import(imported_path(node, statement))
            case ast.FunctionDef(name):
                yield from may_do_by_defining(name)
            case ast.Yield() | ast.YieldFrom() | ast.Await():
                if self._has_cleanup(node):
                    yield Hazard.FINALISERS
            case ast.Compare(left, operators, rest):
                for operator, *sides in zip(operators, [left, *rest], rest, strict=False):
                    if isinstance(operator, ast.Is | ast.IsNot) and not any(map(_unique, sides)):
                        yield Hazard.IDENTITY
            case ast.ExceptHandler(None):
                yield Hazard.CATCHES_VALUE_ERROR
        if getattr(node, "type_params", None) or type(node).__name__ == "TypeAlias":
            yield Hazard.REFLECTION  # Their values are computed later, in scopes of their own.

    @cached_property
    def _imports_numpy(self) -> bool:
        return any(
            isinstance(node, ast.alias) and stdlib.root(imported_path(node, statement)) == "numpy"
            for node, statement in self.scopes.parent.items()
        )

    def _paths(self, read: ast.Name) -> Iterator[str]:
        """Everything external that a name may stand for."""
        symbol = self.scopes.fallback.get(read) or self.scopes.symbol_at[read]
        if symbol.is_global and symbol.name.isidentifier():
            yield f"builtins.{symbol.name}"
        for binding in {*symbol.bindings, *self.scopes.symbol_at[read].bindings}:
            parent = self.scopes.parent[binding]
            if isinstance(binding, ast.alias):
                yield imported_path(binding, parent)
            elif isinstance(parent, ast.Assign) and (module := _imported_by(parent.value)):
                yield stdlib.root(module)

    def _longest(self, node: ast.expr, path: str) -> tuple[ast.expr, str]:
        while isinstance(parent := self.scopes.parent[node], ast.Attribute):
            node, path = parent, f"{path}.{parent.attr}"
        return node, path

    def _may_do_on_import(self, path: str) -> Iterator[Hazard]:
        root = stdlib.root(path)
        if root in COMPILERS:
            yield Hazard.COMPILER
        elif root not in self.own_modules and not hazards_by_prefix(path):
            yield Hazard.UNKNOWN_MODULE

    def _may_do_with(self, node: ast.expr, path: str) -> Iterator[Hazard]:
        parent, call = self.scopes.parent[node], self.scopes.call_of(node)
        if not syntax.is_load(node) and stdlib.root(path) == "sys":
            yield Hazard.OTHER_WRITERS  # It replaces a stream.
        match path.removeprefix("builtins."):
            case "__import__" if call and (module := _imported_by(call)):
                if not isinstance(self.scopes.parent[call], ast.Assign | ast.Expr):
                    yield from self._may_do_with(*self._longest(call, stdlib.root(module)))
                if module == "builtins":
                    yield Hazard.REFLECTION
                yield from self._may_do_on_import(module)
            case "open" if call and _is_opened_for_reading(call):
                if not any(map(syntax.text_of, call.args[:1])):
                    yield Hazard.OTHER_READERS
            case "open" if _reads_data_file(parent):
                yield Hazard.OTHER_READERS  # The path may also lead elsewhere.
            case "sys.stdout" if isinstance(parent, ast.keyword) and parent.arg == "file":
                if _called_name(self.scopes.parent[parent]) != "print":
                    yield Hazard.OTHER_WRITERS
            case "collections.defaultdict" if call and self._is_plain_factory(call):
                pass
            case "getattr":
                if not call or not call.args[1:] or not syntax.text_of(call.args[1]):
                    yield Hazard.OPEN_CLASSES
            case "type":
                if not call or not _only_inspected(call, self.scopes.parent[call]):
                    yield Hazard.OPEN_CLASSES
            case "sys.setrecursionlimit":
                in_module_object = trees.is_opaque(self.scopes.top_statement(node))
                if not call or not trees.has_only_positional_arguments(call) or in_module_object:
                    yield Hazard.DEPTH
            case (
                "ValueError" | "UnicodeError" | "UnicodeEncodeError" | "Exception" | "BaseException"
            ):
                if not isinstance(parent, ast.Raise | ast.ClassDef) and not call:
                    yield Hazard.CATCHES_VALUE_ERROR
            case _:
                for hazards in hazards_by_prefix(path)[-1:]:
                    yield from hazards
                if path in BY_PATH:  # A module that is passed on takes all its members with it.
                    for member, hazards in BY_PATH.items():
                        if member.startswith(f"{path}."):
                            yield from hazards

    def _is_plain_factory(self, call: ast.Call) -> bool:
        """Whether a defaultdict's default is a literal, or made by one of the builtin types."""
        match call.args[:1]:
            case [ast.Name("int" | "float" | "list" | "set" | "dict") as name]:
                return not self.scopes.symbol_at[name].bindings
            case [ast.Lambda(_, value)]:
                return isinstance(value, ast.Name | ast.Constant)
        return False

    def _has_cleanup(self, suspension: ast.AST) -> bool:
        """A generator that is dropped here still runs its handlers."""
        for around in self.scopes.ancestors(suspension):
            if isinstance(around, syntax.Try | ast.With | ast.AsyncWith | trees.AnyFunction):
                return not isinstance(around, trees.AnyFunction)
        return False


def _called_name(node: ast.AST) -> str | None:
    return getattr(node.func, "id", None) if isinstance(node, ast.Call) else None


def _imported_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Call) and _called_name(node) == "__import__" and len(node.args) == 1:
        return syntax.text_of(node.args[0])
    return None


def _is_opened_for_reading(call: ast.Call) -> bool:
    return trees.has_only_positional_arguments(call) and all(
        syntax.text_of(mode) in ("r", "rb", "rt") for mode in call.args[1:2]
    )


def _reads_data_file(node: ast.AST | None) -> bool:
    """Whether this is a call of the bundle's own reader, which is put only where a file is read."""
    match node:
        case ast.Call(ast.Attribute(ast.Name(name))):
            return name == DATA
    return False


def _unique(node: ast.expr) -> bool:
    """Whether equal values of this expression are always one object."""
    if isinstance(node, ast.Constant):
        return node.value is None or isinstance(node.value, bool)
    return _called_name(node) == "type"


def _only_inspected(call: ast.Call, parent: ast.AST) -> bool:
    named = isinstance(parent, ast.Attribute) and parent.attr == "__name__"
    return len(call.args) == 1 and (named or isinstance(parent, ast.Compare))
