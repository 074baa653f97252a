"""Cut modules into parts, the units that are kept or dropped whole, and index them."""

import ast
from collections import defaultdict
from dataclasses import dataclass, field

from onesrc.bundle.base import syntax
from onesrc.bundle.load.modules import Module, Reference
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol


@dataclass(eq=False)
class Part:
    """A top-level statement, or one name of a top-level import."""

    module: Module = field(repr=False)
    position: int  # Among the parts of its module.
    statement: ast.stmt
    alias: ast.alias | None
    nodes: list[ast.AST] = field(repr=False)

    @property
    def node(self) -> ast.AST:
        return self.alias or self.statement

    @property
    def aliases(self) -> list[ast.alias]:
        return [node for node in self.nodes if isinstance(node, ast.alias)]


class PartIndex:
    """The parts of each module, and what they bind and read. Each is worked out on first use."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._by_module: dict[Module, list[Part]] = {}
        self._references: dict[Part, dict[ast.AST, Reference]] = {}
        self._binders: defaultdict[Symbol, list[Part]] = defaultdict(list)

    def of(self, module: Module) -> list[Part]:
        if module not in self._by_module:
            parts = self._by_module[module] = []
            for statement in module.tree.body:
                if isinstance(statement, syntax.ImportStatement):
                    for alias in statement.names:
                        parts.append(Part(module, len(parts), statement, alias, [alias]))
                else:
                    nodes = module.scopes.nodes_in[statement]
                    parts.append(Part(module, len(parts), statement, None, nodes))
            for part in parts:
                for symbol in self.binds(part):
                    self._binders[symbol].append(part)
        return self._by_module[module]

    def binds(self, part: Part) -> list[Symbol]:
        """The globals that a part assigns or deletes as it runs, not counting calls."""
        scopes = part.module.scopes
        found = (
            symbol
            for node in part.nodes
            if (symbol := scopes.symbol_at.get(node))
            and symbol.is_global
            and not syntax.is_load(node)
            and runs_with_module(part.module, node)
        )
        return list(dict.fromkeys(found))

    def binders(self, symbol: Symbol) -> list[Part]:
        """In source order. A global may be bound many times, and every binding counts."""
        self.of(self.program.owner(symbol))
        return self._binders.get(symbol, [])

    def references(self, part: Part) -> dict[ast.AST, Reference]:
        """A part's uses of globals and of imports, by the name that each starts with."""
        if part not in self._references:
            self._references[part] = {
                node: self.program.reference(part.module, node)
                for node in part.nodes
                if isinstance(node, ast.Name) and _reads_global_or_import(part.module, node)
            }
        return self._references[part]


def _reads_global_or_import(module: Module, name: ast.Name) -> bool:
    symbol, parent = module.scopes.symbol_at[name], module.scopes.parent[name]
    reads = isinstance(name.ctx, ast.Load) or isinstance(parent, ast.AugAssign)
    return reads and (
        symbol.is_global or any(isinstance(node, ast.alias) for node in symbol.bindings[:1])
    )


def runs_with_module(module: Module, node: ast.AST) -> bool:
    """Whether a node is outside every function."""
    return all(scope.kind != "function" for scope in module.scopes.scope_at[node].outward())
