"""Summarise what running a part can do.

Code can only have an effect through something that it names or is given, such as `print` or a list
that other code reads. So no types are inferred. A summary lists the globals that a part *operates*
on (calls, indexes, iterates over), and leaves out those whose values it only *copies*. The shaker
works out which operands matter. docs/architecture.md has the argument.
"""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.evaluate import PathEvaluator
from onesrc.bundle.load.modules import Module, Reference
from onesrc.bundle.load.program import Program, is_unused_fallback
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.classes import ClassHierarchy
from onesrc.bundle.shake.decorators import is_pure_decorator
from onesrc.bundle.shake.direct_effects import does_work, has_direct_effect
from onesrc.bundle.shake.parts import Part, PartIndex, runs_with_module

DESCRIPTIVE_ATTRIBUTES = "__doc__", "__name__", "__qualname__"
_STORAGE_HOOKS = "__del__", "__set_name__"


@dataclass(eq=False)
class EffectSummary:
    has_effect: bool = False  # Running it has an effect, whatever else is kept.
    has_latent_effect: bool = False  # Calling what it defines may have one.
    does_work: bool = False  # It loops or calls, so it may matter when it runs.
    operands: list[Reference] = field(default_factory=list)
    given_attributes: list[Symbol] = field(default_factory=list)  # The `f` of `f.calls = 0`.


def copies_have_effects(program: Program) -> bool:
    """Whether some object may notice that it is stored or dropped, as through `__del__`."""

    def notices(module: Module) -> bool:
        classes = (scope for scope in module.scopes.all if scope.kind == "class")
        hooked = any(name in scope.symbols for scope in classes for name in _STORAGE_HOOKS)
        own_text = module.source.text if module.source and not module.location.library else ""
        return hooked or "weakref" in own_text

    return any(map(notices, program.modules.values()))


@dataclass(eq=False)
class EffectAnalyser:
    parts: PartIndex
    classes: ClassHierarchy
    evaluator: PathEvaluator
    copies_have_effects: bool
    summaries: dict[Part, EffectSummary] = field(default_factory=dict)
    _setters: dict[Symbol, list[Part]] = field(default_factory=dict)

    def summarise(self, part: Part) -> EffectSummary:
        visitor = _PartVisitor(self, part, self.parts.references(part))
        summary = self.summaries[part] = visitor.summary
        if part.alias:
            visitor.import_name(part.alias, nested=False)
        else:
            visitor.block([part.statement])
            summary.has_latent_effect = any(
                has_direct_effect(self.parts.program, part.module, node) for node in part.nodes
            )
        for symbol in summary.given_attributes:
            self._setters.setdefault(symbol, []).append(part)
        return summary

    def attribute_setters(self, symbol: Symbol) -> list[Part]:
        """The parts summarised so far that set an attribute of this function or class."""
        return self._setters.get(symbol, [])


class _PartVisitor:
    def __init__(
        self, analyser: EffectAnalyser, part: Part, references: dict[ast.AST, Reference]
    ) -> None:
        self.analyser, self.program = analyser, analyser.parts.program
        self.module, self.scopes, self.references = part.module, part.module.scopes, references
        self.own_class = part.statement if isinstance(part.statement, ast.ClassDef) else None
        self.summary = EffectSummary()
        self.operated: set[Symbol] = set()  # The class variables that have been followed.

    def block(self, statements: Iterable[ast.stmt]) -> None:
        defined: set[Symbol] = set()
        for statement in statements:
            self.statement(statement, defined)
            if isinstance(statement, syntax.Definition):
                defined.add(self.scopes.symbol_at[statement])

    def statement(self, node: ast.stmt, defined: set[Symbol]) -> None:
        match node:
            case ast.Import() | ast.ImportFrom():
                for alias in node.names:
                    self.import_name(alias, nested=True)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.decorators(node)
                for value in syntax.defaults(node.args):
                    self.copy(value)
                for annotation in syntax.annotations(node):
                    self.annotation(annotation)
            case ast.ClassDef():
                self.class_definition(node)
            case ast.Assign([ast.Attribute(owner)], value) if symbol := self.definition(
                owner, defined
            ):
                self.summary.given_attributes.append(symbol)
                self.copy(value)
            case ast.Assign(targets, value) if all(
                _only_binds(target, value) for target in targets
            ):
                self.copy(value)
            case ast.AnnAssign(ast.Name(), annotation, optional):
                self.annotation(annotation)
                if optional:
                    self.copy(optional)
            case ast.Expr(ast.Constant()) | ast.Pass() | ast.Global():
                pass
            case ast.If() | ast.Try() | ast.TryStar():
                types = [handler.type for handler in getattr(node, "handlers", ())]
                for header in filter(None, [getattr(node, "test", None), *types]):
                    self.operate(header)
                for block in syntax.blocks(node):
                    self.block(block)
            case ast.Delete(targets) if all(isinstance(target, ast.Name) for target in targets):
                self.summary.has_effect |= self.analyser.copies_have_effects
            case _ if type(node).__name__ == "TypeAlias":
                pass
            case _:
                self.computation(node)

    def computation(self, node: ast.stmt) -> None:
        """A statement that is there for what it does, rather than for what it binds."""
        before = len(self.summary.operands)
        self.operate(node)
        if isinstance(node, ast.Assign | ast.AugAssign):
            return
        changes_data = any(
            isinstance(operand.referent, Symbol) and self.holds_data(operand.referent)
            for operand in self.summary.operands[before:]
        )
        # With no data to change, its purpose can only be to raise or to take time.
        self.summary.has_effect |= self.module.is_entry or not changes_data

    def holds_data(self, symbol: Symbol) -> bool:
        return any(isinstance(node, ast.Name) for node in symbol.bindings)

    def definition(self, node: ast.expr, defined: set[Symbol]) -> Symbol | None:
        """The global function or class that an expression surely names."""
        symbol = self.program.resolve(self.module, node)
        if (
            not isinstance(symbol, Symbol)
            or not symbol.is_global
            or symbol in self.program.stores.rebound
        ):
            return None
        plain = (
            isinstance(binding, syntax.Definition) and not binding.decorator_list
            for binding in symbol.bindings
        )
        return symbol if symbol.bindings and (symbol in defined or all(plain)) else None

    def import_name(self, alias: ast.alias, nested: bool) -> None:
        found = self.program.import_at(self.module, alias)
        if found.missing and is_unused_fallback(self.program, self.module, alias):
            return
        if found.is_external:
            self.summary.has_effect |= not stdlib.is_pure_import(found.source)
        elif nested or self.program.imported(self.module, alias) is None:
            # The module's effects belong to its own parts. But this import may fail, or not run.
            self.summary.has_effect |= nested or alias.name != "*"

    def decorators(self, node: syntax.Definition) -> None:
        for decorator in node.decorator_list:
            if not is_pure_decorator(self.program, self.module, decorator):
                self.summary.does_work = True
                self.operate(decorator)
                self.operate(node, itself=False)
            elif isinstance(decorator, ast.Call):
                self.copy_arguments(decorator)

    def class_definition(self, node: ast.ClassDef) -> None:
        self.decorators(node)
        if not self.analyser.classes.has_pure_creation(self.module, node):
            self.summary.has_effect = True
        elif self.analyser.classes.instantiates_itself(self.module, node):
            self.operate(node, itself=False)
        self.block(node.body)

    def annotation(self, node: ast.expr) -> None:
        for inner in ast.walk(node):
            if isinstance(inner, ast.Call):
                self.copy(inner)

    def copy(self, node: ast.expr) -> None:
        """Visit an expression whose value is only stored, so that its globals are no operands."""
        if self.analyser.evaluator.has_evaluated(node):
            return
        match node:
            case ast.Constant():
                pass
            case ast.Name() | ast.Attribute() if self.is_plain_read(node):
                pass
            case ast.Tuple(items) | ast.List(items):
                for item in items:
                    self.copy(item)
            case ast.Dict(keys, values) if all(keys):
                for key, value in zip(keys, values, strict=True):
                    self.operate(key or value)
                    self.copy(value)
            case ast.Lambda(arguments):
                for value in syntax.defaults(arguments):
                    self.copy(value)
            case ast.Call(function) if (
                self.program.path_of(self.module, function) in stdlib.WRAPPERS
            ):
                self.copy_arguments(node)
            case ast.Subscript(generic) if stdlib.is_generic(
                self.program.path_of(self.module, generic)
            ):
                self.annotation(node)
            case _:
                self.operate(node)

    def copy_arguments(self, call: ast.Call) -> None:
        for argument in call.args:
            self.copy(argument)
        for keyword in call.keywords:
            (self.copy if keyword.arg else self.operate)(keyword.value)

    def is_plain_read(self, node: ast.expr) -> bool:
        if (
            isinstance(node, ast.Attribute)
            and node.attr in DESCRIPTIVE_ATTRIBUTES
            and self.definition(node.value, set())
        ):
            return True
        value = self.program.resolve(self.module, node)
        if isinstance(value, Symbol):
            return (
                value.is_defined_global or not value.is_global
            ) and not self.analyser.copies_have_effects
        return value is not None

    def operate(self, root: ast.AST, itself: bool = True) -> None:
        """Assume that all of this code may run now, even the functions inside it."""
        for node in ast.walk(root):
            if node is root and not itself:
                continue
            self.summary.has_effect |= has_direct_effect(self.program, self.module, node)
            self.summary.does_work |= does_work(self.program, self.module, node)
            if (
                isinstance(node, ast.While)
                and self.module.is_entry
                and runs_with_module(self.module, node)
            ):
                self.summary.has_effect = True  # It may be meant never to end.
            elif isinstance(node, ast.alias) and runs_with_module(self.module, node):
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
                self.operate(
                    binding if isinstance(binding, ast.stmt) else self.scopes.parent[binding]
                )


def _only_binds(target: ast.expr, value: ast.expr) -> bool:
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        same_shape = len(target.elts) == len(value.elts)
        return same_shape and all(map(_only_binds, target.elts, value.elts))
    return isinstance(target, ast.Name)
