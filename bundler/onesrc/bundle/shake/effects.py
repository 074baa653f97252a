"""What running a part can do.

Code can only change the world through something that it is handed or that it names: `print`, or a
list that other code reads. So no types are inferred here. We record which globals a part *operates*
on (calls, indexes, iterates...), as against merely moving their values about, and the shaker works
out which of those matter. `docs/architecture.md` has the argument.
"""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.modules import Reference
from onesrc.bundle.load.program import is_unused_fallback
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.classes import ClassHierarchy
from onesrc.bundle.shake.decorators import is_pure_decorator
from onesrc.bundle.shake.parts import Part, PartIndex, runs_with_module

# Reaching for one of these gives a way round the rule above.
_REFLECTIVE_ATTRIBUTES = stdlib.names(
    "__builtins__ __closure__ __defaults__ __delattr__ __dict__ __globals__ __setattr__ "
    "__subclasses__ register"
)
DESCRIPTIVE_ATTRIBUTES = "__doc__", "__name__", "__qualname__"
_RECEIVES_CLASS = "__class_getitem__", "__init_subclass__", "__new__"


@dataclass
class EffectSummary:
    has_effect: bool = False  # Running it has an effect, whatever else is kept.
    has_latent_effect: bool = False  # Calling what it defines may have one.
    does_work: bool = False  # It loops or calls, so the time when it runs may matter.
    operands: list[Reference] = field(default_factory=list)
    given_attributes: list[Symbol] = field(default_factory=list)  # Definitions given attributes.


def summarise_effects(
    part: Part, parts: PartIndex, classes: ClassHierarchy, copies_have_effects: bool
) -> EffectSummary:
    """`moves_matter` is for programs whose objects notice being stored, through `__del__` say."""
    analysis = _EffectAnalysis(part, parts, classes, copies_have_effects)
    if part.alias:
        analysis.import_name(part.alias, nested=False)
    else:
        analysis.block([part.statement])
        analysis.summary.has_latent_effect = any(map(analysis.has_direct_effect, part.nodes))
    return analysis.summary


class _EffectAnalysis:
    def __init__(
        self, part: Part, parts: PartIndex, classes: ClassHierarchy, copies_have_effects: bool
    ) -> None:
        self.program, self.classes, self.copies_have_effects = (
            parts.program,
            classes,
            copies_have_effects,
        )
        self.module, self.scopes = part.module, part.module.scopes
        self.references = parts.references(part)
        self.own_class = part.statement if isinstance(part.statement, ast.ClassDef) else None
        self.summary = EffectSummary()
        self.operated: set[Symbol] = set()  # Variables of class bodies.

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
                self.summary.has_effect |= self.copies_have_effects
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
        if not isinstance(symbol, Symbol) or not symbol.is_global or symbol in self.program.rebound:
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
            # A bundled module's own parts carry its effects; this one may fail or be skipped.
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
        if not self.classes.has_pure_creation(self.module, node):
            self.summary.has_effect = True
        elif self.classes.instantiates_itself(self.module, node):
            self.operate(node, itself=False)
        self.block(node.body)

    def annotation(self, node: ast.expr) -> None:
        for inner in ast.walk(node):
            if isinstance(inner, ast.Call):
                self.copy(inner)

    def copy(self, node: ast.expr) -> None:
        """An expression whose value is only stored."""
        if node in self.program.inert:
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
            return (value.is_defined_global or not value.is_global) and not self.copies_have_effects
        return value is not None

    def operate(self, root: ast.AST, itself: bool = True) -> None:
        """Code that may all run now, the functions inside it included."""
        for node in ast.walk(root):
            if node is root and not itself:
                continue
            self.summary.has_effect |= self.has_direct_effect(node)
            self.summary.does_work |= self.is_work(node)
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

    def is_work(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Call):  # `float("inf")` and the like are as good as literals.
            path = self.program.path_of(self.module, node.func)
            small = path in stdlib.IMMUTABLE_RESULTS or (
                path.startswith("builtins.") and not node.args
            )
            return not (small and all(isinstance(each, ast.Constant) for each in node.args))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):  # As in `[0] * size`.
            return not all(
                isinstance(getattr(side, "value", None), int | float)
                for side in (node.left, node.right)
            )
        return isinstance(node, syntax.Loop | ast.comprehension)

    def has_direct_effect(self, node: ast.AST) -> bool:
        """Whether this one node has an effect that needs no global to act through."""
        if symbol := self.scopes.symbol_at.get(node):
            assigns = not isinstance(getattr(node, "ctx", None), ast.Load)
            if (
                assigns
                and symbol.is_global
                and self.scopes.scope_at[node].outside_comprehensions.kind != "module"
            ):
                return True
        match node:
            case ast.Raise() | ast.Assert():
                return True
            case ast.Attribute(owner, name, context):
                return name in _REFLECTIVE_ATTRIBUTES or not (
                    isinstance(context, ast.Load) or self.is_local_object(owner)
                )
            case ast.Import() | ast.ImportFrom() if not runs_with_module(self.module, node):
                source = getattr(node, "module", None) or node.names[0].name
                if getattr(node, "level", 0) or not stdlib.is_pure_import(source):
                    return True
                return not all(
                    self.program.import_at(self.module, alias).is_external for alias in node.names
                )
            case ast.BinOp(_, ast.Div() | ast.FloorDiv() | ast.Mod(), ast.Constant(0)):
                return True
            case ast.Subscript(ast.List([]) | ast.Tuple([]) | ast.Dict([])):
                return True
            case ast.Call(ast.Name("int"), [ast.Constant(str(text))]):
                return not text.strip().lstrip("+-").isdigit()
        return False

    def is_local_object(self, owner: ast.expr) -> bool:
        """Whether this is `self`, or a function just defined: never a global function or class."""
        symbol = self.scopes.symbol_at.get(owner)
        if symbol is None or symbol.scope.kind != "function" or len(symbol.bindings) != 1:
            return False
        binding, method = symbol.bindings[0], symbol.scope.node
        if isinstance(binding, syntax.Function):
            return not binding.decorator_list
        return (
            isinstance(method, syntax.Function)
            and self.scopes.scope_at[method].kind == "class"
            and method.name not in _RECEIVES_CLASS
            and all(isinstance(decorator, ast.Attribute) for decorator in method.decorator_list)
            and syntax.parameters(method.args)[:1] == [binding]
        )


def _only_binds(target: ast.expr, value: ast.expr) -> bool:
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        same_shape = len(target.elts) == len(value.elts)
        return same_shape and all(map(_only_binds, target.elts, value.elts))
    return isinstance(target, ast.Name)
