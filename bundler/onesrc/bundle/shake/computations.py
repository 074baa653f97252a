"""What running arbitrary code can do: its own effects, and the globals that it operates on."""

import ast
from dataclasses import dataclass, field

from onesrc.bundle.base import pythons, syntax
from onesrc.bundle.load.modules import Reference
from onesrc.bundle.load.program import is_unused_fallback
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake import known
from onesrc.bundle.shake.constants import Constants
from onesrc.bundle.shake.direct_effects import has_direct_effect
from onesrc.bundle.shake.parts import Part, PartIndex, runs_with_module


@dataclass(eq=False)
class EffectSummary:
    has_effect: bool = False  # Running it has an effect, whatever else is kept.
    has_latent_effect: bool = False  # Calling what it defines may have one.
    operands: list[Reference] = field(default_factory=list)
    given_attributes: list[Symbol] = field(default_factory=list)  # The `f` of `f.calls = 0`.


class Computations:
    """Adds the computations of one part to `summary`. Without `may_drop`, each is an effect."""

    def __init__(self, parts: PartIndex, part: Part, constants: Constants, may_drop: bool) -> None:
        self.program, self.constants, self.may_drop = parts.program, constants, may_drop
        self.module, self.scopes = part.module, part.module.scopes
        self.references = parts.references(part)
        self.own_class = part.statement if isinstance(part.statement, ast.ClassDef) else None
        self.summary = EffectSummary()
        self.operated: set[Symbol] = set()  # The class variables that have been followed.

    def statement(self, node: ast.stmt) -> None:
        operands = self.compute(node)
        if not isinstance(node, ast.Assign | ast.AugAssign):
            # With no table to change, its purpose can only be to raise or to take time.
            self.summary.has_effect |= not any(
                isinstance(binding, ast.Name) for symbol in operands for binding in symbol.bindings
            )

    def compute(self, node: ast.AST, builds_table: bool = False) -> list[Symbol]:
        """Visit code that is no copy. Returns the tables, functions and classes that it names."""
        self.operate(node)
        named = (
            self.references[name].referent
            if name in self.references
            else self.scopes.symbol_at[name]
            for name in ast.walk(node)
            if name in self.references or (isinstance(name, ast.Name) and syntax.is_load(name))
        )
        operands = [
            symbol
            for symbol in named
            if isinstance(symbol, Symbol)
            and symbol.scope.kind in ("module", "class")
            and not self.constants.holds_only_constants(symbol)
        ]
        # It may fail. That risk is taken only where dropping it saves time or frees other code.
        self.summary.has_effect |= not (operands or builds_table or self.builds_table(node))
        if not self.module.location.library:  # An installed one is trusted to import cleanly.
            self.summary.has_effect |= not self.is_table_work(node)
        return operands

    def is_table_work(self, node: ast.AST) -> bool:
        """Whether this only makes or fills a table, or calls the program's own code.

        A plain read such as `table[99]` takes no time, so there is no reason to lose its error.
        """
        match node:
            case ast.For() | ast.While() | ast.Lambda() | ast.Expr(ast.Call()):
                return True
            case ast.Assign(targets):
                return all(isinstance(each, ast.Subscript | ast.Attribute) for each in targets)
            case ast.AugAssign(target, operation, value):
                extends = isinstance(operation, ast.Add) and self.is_table_work(value)
                return extends or not isinstance(target, ast.Name)
            case ast.List(items) | ast.Set(items) | ast.Tuple(items):
                return all(map(self.is_table_work, items))
            case ast.Dict(keys, values):
                return all(map(self.is_table_work, filter(None, [*keys, *values])))
            case ast.Expr(value) | ast.Starred(value):
                return self.is_table_work(value)
            case ast.BinOp(left, ast.Add() | ast.Mult(), right) if self.builds_table(node):
                return self.is_table_work(left) and self.is_table_work(right)
            case ast.Call(function, arguments, keywords) if (
                isinstance(self.program.resolve(self.module, function), Symbol)
                or known.trusted_path(self.program, self.module, function) in known.CONTAINERS
            ):
                given = function, *arguments, *(keyword.value for keyword in keywords)
                return all(map(self.is_table_work, given))
            case ast.Name() | ast.Attribute() if self.program.resolve(self.module, node):
                return self.constants.is_bound(self.module, node)
        return isinstance(node, syntax.Comprehension) or (
            isinstance(node, ast.expr) and self.constants.is_constant(self.module, node)
        )

    def builds_table(self, root: ast.AST) -> bool:
        if isinstance(root, ast.BinOp) and isinstance(root.op, ast.Add | ast.Mult):
            return self.builds_table(root.left) or self.builds_table(root.right)
        return isinstance(root, ast.List | ast.Set | ast.Dict) or any(
            isinstance(node, syntax.Comprehension)
            or (
                isinstance(node, ast.Call)
                and known.trusted_path(self.program, self.module, node.func) in known.CONTAINERS
            )
            for node in ast.walk(root)
        )

    def operate(self, root: ast.AST, itself: bool = True) -> None:
        """Assume that all of this code may run now, even the functions inside it."""
        self.summary.has_effect |= not self.may_drop
        for node in ast.walk(root):
            if node is root and not itself:
                continue
            self.summary.has_effect |= has_direct_effect(self.program, self.module, node)
            if isinstance(node, ast.alias) and runs_with_module(self.module, node):
                self.import_name(node, nested=True)
            elif isinstance(node, ast.Name):
                self.operate_on_name(node)

    def operate_on_name(self, node: ast.Name) -> None:
        reference = self.references.get(node)
        # A class's own name has no value until its body is done, so no such use runs yet.
        if reference and getattr(reference.referent, "bindings", None) != [self.own_class]:
            self.summary.operands.append(reference)
        if fallback := self.scopes.fallback.get(node):
            self.summary.operands.append(
                Reference(node, [(node, fallback)], self.program.referent(fallback))
            )
        symbol = self.scopes.symbol_at[node]
        if symbol.scope.kind == "class" and symbol not in self.operated and node in symbol.reads:
            self.operated.add(symbol)
            for binding in symbol.bindings:
                around = binding, *self.scopes.ancestors(binding)
                self.operate(next(each for each in around if isinstance(each, ast.stmt)))

    def import_name(self, alias: ast.alias, nested: bool) -> None:
        found = self.program.import_at(self.module, alias)
        if found.missing and is_unused_fallback(self.program, self.module, alias):
            return
        if found.is_external:
            may_fail = pythons.may_be_misspelt(found.path) and not self.module.location.library
            self.summary.has_effect |= may_fail or not known.is_pure_import(found.source)
        elif nested or self.program.imported(self.module, alias) is None:
            # The module's effects belong to its own parts. But this import may fail, or not run.
            self.summary.has_effect |= nested or alias.name != "*"
