"""Find the live functions that `functools` memoises and that may call themselves.

The answer is for a warning, so it is a fair guess: a function may call whatever it mentions, and
`anything.name` may be any method called `name` in the same module.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from onesrc.bundle.base import syntax
from onesrc.bundle.load.modules import External, Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.shaken import Shaken

_MEMOISERS = "functools.cache", "functools.lru_cache"

DefinedFunction = tuple[Module, syntax.Function | ast.Lambda]


def recursive_memoised_functions(shaken: Shaken) -> Iterator[tuple[str, ast.expr]]:
    """Each one's name, and the expression that memoises it. Libraries' own are left out."""
    calls = _CallGraph(shaken.program)
    for part in shaken.live:
        module = part.module
        for reference in () if module.location.library else shaken.parts.references(part).values():
            if isinstance(reference.referent, External) and reference.path in _MEMOISERS:
                for function in calls.memoised_by(module, reference.node):
                    if calls.reaches_itself(function):
                        yield getattr(function[1], "name", "this lambda"), reference.node


class _CallGraph:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._methods = cache(_methods)

    def memoised_by(self, module: Module, memoiser: ast.expr) -> Iterator[DefinedFunction]:
        """What `@cache`, `@lru_cache(None)`, `cache(f)` or an alias of those is applied to."""
        scopes = module.scopes
        match scopes.parent[memoiser]:
            case ast.FunctionDef() | ast.AsyncFunctionDef() as function:
                if memoiser in function.decorator_list:
                    yield module, function
            case ast.Call(callee, arguments) as call if callee is memoiser:
                wrapped = [found for each in arguments for found in self._functions(module, each)]
                yield from wrapped or self.memoised_by(module, call)
            case ast.Assign([ast.Name() as alias]):
                for read in scopes.symbol_at[alias].reads:
                    if read.lineno > alias.lineno:
                        yield from self.memoised_by(module, read)

    def reaches_itself(self, start: DefinedFunction) -> bool:
        seen: set[DefinedFunction] = set()
        pending = [start]
        while pending and start not in seen:
            module, function = pending.pop()
            body = function.body if isinstance(function.body, list) else [function.body]
            nodes = (node for statement in body for node in ast.walk(statement))
            new = {found for node in nodes for found in self._mentioned(module, node)} - seen
            seen |= new
            pending += new
        return start in seen

    def _mentioned(self, module: Module, node: ast.AST) -> list[DefinedFunction]:
        outer = module.scopes.parent.get(node)
        if not syntax.is_load(node) or isinstance(outer, ast.Attribute):  # As in `f.cache_clear`.
            return []
        return self._functions(module, node)

    def _functions(self, module: Module, node: ast.AST) -> list[DefinedFunction]:
        """The functions that an expression may stand for."""
        if isinstance(node, ast.Lambda):
            return [(module, node)]
        value = self._program.resolve(module, node)
        if isinstance(value, Symbol):
            owner = self._program.owner(value)
            return [(owner, each) for binding in value.bindings for each in _bound(owner, binding)]
        if value is None and isinstance(node, ast.Attribute):
            return [(module, method) for method in self._methods(module)[node.attr]]
        return []


def _bound(module: Module, binding: ast.AST) -> Iterator[syntax.Function | ast.Lambda]:
    """The function of a `def`, of `f = lambda: ...`, or of `f = wrap(g)`."""
    if isinstance(binding, syntax.Function):
        yield binding
    elif isinstance(statement := module.scopes.parent.get(binding), ast.Assign):
        value = statement.value
        for each in value.args if isinstance(value, ast.Call) else [value]:
            if isinstance(each, ast.Lambda):
                yield each
            elif symbol := module.scopes.symbol_at.get(each):
                yield from (one for one in symbol.definitions if isinstance(one, syntax.Function))


def _methods(module: Module) -> defaultdict[str, list[syntax.Function]]:
    found = defaultdict(list)
    for scope in module.scopes.all:
        if isinstance(scope.node, ast.ClassDef) and scope.kind == "class":
            for method in scope.node.body:
                if isinstance(method, syntax.Function):
                    found[method.name].append(method)
    return found
