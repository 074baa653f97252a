"""Bind every name in a tree to a symbol, by Python's rules of scope."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from onesrc.bundle.base import syntax

ScopeKind = Literal["module", "function", "class", "comprehension", "type parameters"]

_NAME_FIELDS = {ast.ExceptHandler: "name", ast.MatchAs: "name", ast.MatchStar: "name"} | {
    ast.MatchMapping: "rest"
}
_IMPLICIT_IN_CLASS = "__annotations__", "__doc__", "__module__", "__qualname__"


@dataclass(eq=False)
class Scope:
    kind: ScopeKind
    node: ast.AST
    parent: "Scope | None"
    class_name: str = ""  # The innermost class around this code, which mangles private names.
    symbols: dict[str, "Symbol"] = field(default_factory=dict)
    declared: dict[str, type[ast.stmt]] = field(default_factory=dict)  # ast.Global or ast.Nonlocal

    def outward(self) -> Iterator["Scope"]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    @property
    def outside_comprehensions(self) -> "Scope":
        """The nearest scope that is not a comprehension."""
        return next(scope for scope in self.outward() if scope.kind != "comprehension")

    def shadows(self, name: str) -> bool:
        """Whether `name`, written here, might mean something other than the global."""
        return any(name in scope.symbols for scope in self.outward() if scope.parent)

    def mangle(self, name: str) -> str:
        owner = self.class_name.lstrip("_")
        return f"_{owner}{name}" if owner and syntax.is_private(name) else name

    def define(self, name: str) -> "Symbol":
        if name not in self.symbols:
            self.symbols[name] = Symbol(name, self)
        return self.symbols[name]


@dataclass(eq=False)
class Symbol:
    """One variable. A builtin or an undefined name is a global with no bindings."""

    name: str
    scope: Scope = field(repr=False)
    bindings: list[ast.AST] = field(default_factory=list, repr=False)  # `del` counts as one.
    reads: list[ast.Name] = field(default_factory=list, repr=False)
    definitions: list[syntax.Definition] = field(default_factory=list, repr=False)  # Of `bindings`.
    is_deleted: bool = False
    is_bound_from_inside: bool = False  # By a nested scope, as through `global`.

    @property
    def is_global(self) -> bool:
        return self.scope.parent is None


def bound_name(node: ast.AST) -> str:
    """The name that a node binds or reads, as written."""
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    name: str = getattr(node, _name_field(node))
    return name


def set_name(node: ast.AST, name: str) -> None:
    if isinstance(node, ast.alias):
        node.asname = None if name == node.name else name
    else:
        setattr(node, _name_field(node), name)


def _name_field(node: ast.AST) -> str:
    if isinstance(node, ast.Name):
        return "id"
    return "arg" if isinstance(node, ast.arg) else _NAME_FIELDS.get(type(node), "name")


@dataclass(eq=False, repr=False)
class Scopes:
    """The symbols of one tree. After the tree is edited, this still describes it as it was."""

    module: Scope
    all: list[Scope]
    symbol_at: dict[ast.AST, Symbol] = field(default_factory=dict)
    scope_at: dict[ast.AST, Scope] = field(default_factory=dict)  # Where a node is evaluated.
    parent: dict[ast.AST, ast.AST] = field(default_factory=dict)
    declarations: dict[ast.Global | ast.Nonlocal, list[Symbol]] = field(default_factory=dict)
    # A class body reads the global of the same name until it has bound its own variable.
    fallback: dict[ast.Name, Symbol] = field(default_factory=dict)
    nodes_in: dict[ast.stmt, list[ast.AST]] = field(default_factory=dict)  # By top-level statement.

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            node = self.parent[node]
            yield node

    def top_statement(self, node: ast.AST) -> ast.stmt:
        while (parent := self.parent[node]) is not self.module.node:
            node = parent
        assert isinstance(node, ast.stmt)
        return node

    def call_of(self, node: ast.AST) -> ast.Call | None:
        """The call whose function this expression is."""
        parent = self.parent.get(node)
        return parent if isinstance(parent, ast.Call) and parent.func is node else None


def bind(tree: ast.Module) -> Scopes:
    module = Scope("module", tree, None)
    return _Binder(Scopes(module, [module])).run(tree)


class _Binder:
    """Collects every occurrence of a name first: a binding anywhere in a scope makes it local."""

    def __init__(self, scopes: Scopes) -> None:
        self.scopes = scopes
        self._nodes: list[ast.AST] = []  # Of the top-level statement being visited.
        self._occurrences: list[tuple[ast.AST, Scope, bool]] = []  # True for a binding.
        self._pending_declarations: list[ast.Global | ast.Nonlocal] = []

    def run(self, tree: ast.Module) -> Scopes:
        for statement in tree.body:
            self._nodes = self.scopes.nodes_in[statement] = []
            self._visit(statement, tree, self.scopes.module)
        self._resolve()
        return self.scopes

    def _visit(self, node: ast.AST, parent: ast.AST, scope: Scope) -> None:
        self.scopes.parent[node], self.scopes.scope_at[node] = parent, scope
        self._nodes.append(node)
        match node:
            case ast.Name():
                if not isinstance(node.ctx, ast.Load):
                    walrus = isinstance(parent, ast.NamedExpr)
                    self._occurrences.append(
                        (node, scope.outside_comprehensions if walrus else scope, True)
                    )
                if isinstance(node.ctx, ast.Load) or (
                    isinstance(parent, ast.AugAssign) and parent.target is node
                ):
                    self._occurrences.append((node, scope, False))
            case ast.Constant():
                pass
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                self._function(node, scope)
            case ast.ClassDef():
                self._class(node, scope)
            case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                self._comprehension(node, scope)
            case ast.Global() | ast.Nonlocal():
                scope.declared |= {scope.mangle(name): type(node) for name in node.names}
                self._pending_declarations.append(node)
            case ast.alias():
                if node.name != "*":
                    self._occurrences.append((node, scope, True))
            case _ if type(node).__name__ == "TypeAlias":
                self._visit(vars(node)["name"], node, scope)
                self._visit(vars(node)["value"], node, self._type_parameters(node, scope))
            case _:
                if type(node) in _NAME_FIELDS and getattr(node, _name_field(node)):
                    self._occurrences.append((node, scope, True))
                for child in ast.iter_child_nodes(node):
                    if child._fields or isinstance(child, ast.stmt):  # Not operators or contexts.
                        self._visit(child, node, scope)

    def _visit_all(self, nodes: Iterable[ast.AST], parent: ast.AST, scope: Scope) -> None:
        for node in nodes:
            self._visit(node, parent, scope)

    def _open(self, kind: ScopeKind, node: ast.AST, parent: Scope) -> Scope:
        self.scopes.all.append(Scope(kind, node, parent, parent.class_name))
        return self.scopes.all[-1]

    def _type_parameters(self, node: ast.AST, scope: Scope) -> Scope:
        if not (declared := getattr(node, "type_params", None)):
            return scope
        inner = self._open("type parameters", node, scope)
        self._visit_all(declared, node, inner)
        self._occurrences += [(parameter, inner, True) for parameter in declared]
        return inner

    def _function(self, node: syntax.Function | ast.Lambda, scope: Scope) -> None:
        self._visit_all(getattr(node, "decorator_list", ()), node, scope)
        self.scopes.parent[node.args] = node
        self._visit_all(syntax.defaults(node.args), node.args, scope)
        outer = self._type_parameters(node, scope)
        inner = self._open("function", node, outer)
        for parameter in syntax.parameters(node.args):
            self.scopes.parent[parameter], self.scopes.scope_at[parameter] = node.args, inner
            self._occurrences.append((parameter, inner, True))
            if parameter.annotation:
                self._visit(parameter.annotation, parameter, outer)
        if isinstance(node, ast.Lambda):
            self._visit(node.body, node, inner)
            return
        if node.returns:
            self._visit(node.returns, node, outer)
        self._occurrences.append((node, scope, True))
        self._visit_all(node.body, node, inner)

    def _class(self, node: ast.ClassDef, scope: Scope) -> None:
        self._visit_all(node.decorator_list, node, scope)
        outer = self._type_parameters(node, scope)
        self._visit_all([*node.bases, *node.keywords], node, outer)
        inner = self._open("class", node, outer)
        inner.class_name = node.name
        for name in _IMPLICIT_IN_CLASS:
            inner.define(name)
        self._visit_all(node.body, node, inner)
        self._occurrences.append((node, scope, True))

    def _comprehension(self, node: syntax.Comprehension, scope: Scope) -> None:
        inner = self._open("comprehension", node, scope)
        for clause in node.generators:
            self.scopes.parent[clause] = node
            self._visit(clause.iter, clause, scope if clause is node.generators[0] else inner)
            self._visit_all([clause.target, *clause.ifs], clause, inner)
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        self._visit_all(results, node, inner)

    def _resolve(self) -> None:
        for node, scope, binds in self._occurrences:
            if binds and (name := scope.mangle(bound_name(node))) not in scope.declared:
                scope.define(name)
        for node, scope, binds in self._occurrences:
            symbol = self.scopes.symbol_at[node] = self._look_up(
                scope.mangle(bound_name(node)), scope
            )
            if binds:
                self._bind(symbol, node)
                continue
            assert isinstance(node, ast.Name)
            symbol.reads.append(node)
            if symbol.scope.kind == "class" and not self._bound_before(symbol, node):
                self.scopes.fallback[node] = self.scopes.module.define(symbol.name)
        for declaration in self._pending_declarations:
            scope = self.scopes.scope_at[declaration]
            names = map(scope.mangle, declaration.names)
            self.scopes.declarations[declaration] = [self._look_up(name, scope) for name in names]

    def _bind(self, symbol: Symbol, node: ast.AST) -> None:
        symbol.bindings.append(node)
        if isinstance(node, syntax.Definition):
            symbol.definitions.append(node)
        # `except ... as name` deletes the name when it is done.
        deletes = isinstance(node, ast.ExceptHandler) or isinstance(
            getattr(node, "ctx", None), ast.Del
        )
        symbol.is_deleted |= deletes
        symbol.is_bound_from_inside |= (
            self.scopes.scope_at.get(node, symbol.scope) is not symbol.scope
        )

    def _look_up(self, name: str, start: Scope) -> Symbol:
        sees_class = True
        for scope in start.outward():
            if scope.kind != "class" or sees_class:
                if scope.declared.get(name) is ast.Global:
                    break
                if name in scope.symbols:
                    return scope.symbols[name]
            sees_class = sees_class and scope.kind == "type parameters"
        return self.scopes.module.define(name)

    def _bound_before(self, symbol: Symbol, read: ast.Name) -> bool:
        """Whether a class variable surely has a value at `read`, by the bindings seen so far."""
        if symbol.name in _IMPLICIT_IN_CLASS:
            return True
        around = [read, *self.scopes.ancestors(read)]
        for binding in symbol.bindings:
            statement = binding if isinstance(binding, ast.stmt) else self.scopes.parent[binding]
            plain = isinstance(statement, syntax.Definition | syntax.ImportStatement | ast.Assign)
            if (
                plain
                and statement not in around
                and self.scopes.parent[statement] is symbol.scope.node
            ):
                return not symbol.is_deleted
        return False
