"""Every use that a part makes of the judge's modules, however it gets hold of them."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.evaluate import PathEvaluator
from onesrc.bundle.load.modules import External, Module, Referent
from onesrc.bundle.load.program import Program, is_unused_fallback
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.parts import Part, PartIndex

IMPORTERS = "builtins.__import__", "importlib.__import__", "importlib.import_module"
_ATTRIBUTE_READERS = "builtins.getattr", "builtins.hasattr"


class ExternalUse(NamedTuple):
    path: str
    node: ast.AST  # The whole expression that may have this value, or a star import.
    variable: Symbol | None = None  # The one that it reads. None if it imports by itself.


def external_uses(parts: PartIndex, evaluator: PathEvaluator, part: Part) -> Iterator[ExternalUse]:
    program, module = parts.program, part.module
    for reference in parts.references(part).values():
        for path in _possible_paths(program, reference.referent, set()):
            use = _with_attributes(program, module, path, reference.node)
            yield use._replace(variable=reference.variables[-1][1])
            if use.path in IMPORTERS and (call := module.scopes.call_of(use.node)):
                yield from _imported_by_call(program, evaluator, module, use.path, call)
    if module.has_unknown_star:
        for alias in part.aliases:
            if alias.name == "*" and (found := program.import_at(module, alias)).is_external:
                yield ExternalUse(found.source, alias)


def _possible_paths(program: Program, value: Referent | None, seen: set[Symbol]) -> Iterator[str]:
    """A variable may hold several things, as after `try: import a as m ... except: m = None`."""
    if isinstance(value, External):
        yield value.path
    elif isinstance(value, Symbol) and value not in seen:
        seen.add(value)
        for binding in value.bindings:
            if isinstance(binding, ast.alias):
                module = program.owner(value)
                if not is_unused_fallback(program, module, binding):
                    yield from _possible_paths(program, program.imported(module, binding), seen)


def _with_attributes(program: Program, module: Module, path: str, node: ast.AST) -> ExternalUse:
    """Follow `.name` and `getattr(..., "name")` as far as they go."""
    while True:
        match outer := module.scopes.parent[node]:
            case ast.Attribute(_, name):
                pass
            case ast.Call(reader, [owner, ast.Constant(str(name)), *_]) if (
                owner is node and program.path_of(module, reader) in _ATTRIBUTE_READERS
            ):
                pass
            case _:
                return ExternalUse(path, node)
        path, node = f"{path}.{name}", outer


def _imported_by_call(
    program: Program, evaluator: PathEvaluator, module: Module, importer: str, call: ast.Call
) -> Iterator[ExternalUse]:
    names = [*call.args[:1], *(word.value for word in call.keywords if word.arg == "name")]
    for name in filter(None, (evaluator.text(module, node) for node in names)):
        if not name.startswith(".") and program.import_name(name).is_external:
            gives_root = importer.endswith("__import__") and len(call.args + call.keywords) == 1
            yield _with_attributes(program, module, stdlib.root(name) if gives_root else name, call)


def is_handed_on(module: Module, use: ExternalUse) -> bool:
    """Whether the value goes where we cannot see which of its attributes are used."""
    parent = module.scopes.parent[use.node]
    only_tested = isinstance(parent, ast.Compare | ast.If | ast.UnaryOp | ast.Expr)
    is_target = isinstance(use.node, ast.Attribute) and not syntax.is_load(use.node)
    return not (only_tested or is_target or module.scopes.call_of(use.node))
