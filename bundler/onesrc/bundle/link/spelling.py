"""Which names a program could notice being changed."""

import ast

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.modules import External, Module
from onesrc.bundle.load.program import BUILTINS
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.classes import Ancestor
from onesrc.bundle.shake.parts import Part
from onesrc.bundle.shake.reflection import Reads
from onesrc.bundle.shake.shaken import Shaken

_NAMED_AFTER_ENCLOSING_FUNCTION = (
    syntax.Function | ast.Lambda | ast.Yield | ast.YieldFrom | ast.GeneratorExp
)


def must_keep_spelling(shaken: Shaken, symbol: Symbol, fallbacks: set[Symbol]) -> bool:
    """Whether a global variable is looked up by its name, or shares that name with a builtin."""
    return (
        symbol in shaken.reflection.looked_up_by_name
        or symbol in fallbacks
        or Reads.VARIABLES in shaken.reflection.reads
        or (_unbound_name_matters(shaken, symbol) and may_be_read_unbound(shaken, symbol))
        or symbol.name == "super"  # The compiler looks for this word.
        or any(
            _spelling_is_fixed(shaken.program.owner(symbol), node, symbol)
            for node in symbol.bindings
        )
        or any(read.id != symbol.name for read in symbol.reads)  # Mangled inside a class.
    )


def _unbound_name_matters(shaken: Shaken, symbol: Symbol) -> bool:
    """A global without a value is looked for among the builtins, and then named in a NameError."""
    reads = shaken.reflection.reads
    return symbol.name in BUILTINS or bool(reads & (Reads.BUILTINS | Reads.UNBOUND_NAMES))


def _spelling_is_fixed(module: Module, node: ast.AST, symbol: Symbol) -> bool:
    # A definition made through `global` cannot be given a second name on the side.
    nested = isinstance(node, syntax.Definition) and module.scopes.scope_at[node].kind != "module"
    return nested or type(module.scopes.parent[node]).__name__ == "TypeAlias"


def may_be_read_unbound(shaken: Shaken, symbol: Symbol) -> bool:
    """Whether a global may be read before its first binding, or after a `del`."""
    module, binders = shaken.program.owner(symbol), shaken.parts.binders(symbol)
    if symbol.is_deleted or not binders or not _binds_unconditionally(binders[0]):
        return True
    first = binders[0].statement
    # A function's body cannot run before its `def` has bound it.
    own_body = first.body if isinstance(first, syntax.Function) and not first.decorator_list else []
    scopes = module.scopes
    earlier = {part.statement for part in shaken.parts.of(module)[: binders[0].position + 1]}
    return any(
        scopes.top_statement(read) in earlier
        and not any(node in own_body for node in scopes.ancestors(read))
        for read in symbol.reads
    )


def _binds_unconditionally(part: Part) -> bool:
    plain = isinstance(part.statement, syntax.Definition | syntax.ImportStatement | ast.Assign)
    return plain and part.alias not in part.module.maybe_unbound


def unbound_read_matters(shaken: Shaken, symbol: Symbol) -> bool:
    """Whether it matters that a global stays unbound until its own module binds it."""
    noticed = NameError in shaken.reflection.caught or _unbound_name_matters(shaken, symbol)
    return noticed and may_be_read_unbound(shaken, symbol)


def name_is_observable(shaken: Shaken, module: Module, node: syntax.Definition) -> bool:
    """Whether the `__name__` of a function or class may be seen."""
    reads = shaken.reflection.reads
    if node in shaken.reflection.escaping or reads & (Reads.SIGNATURES | Reads.VARIABLES):
        return True
    if any(isinstance(inner, ast.ClassDef) for inner in syntax.statements(node)):
        return True  # It is part of that class's `__qualname__`.
    if not isinstance(node, ast.ClassDef):
        return Reads.NAMES in reads and any(
            isinstance(inner, _NAMED_AFTER_ENCLOSING_FUNCTION)
            and (inner is not node or isinstance(node, ast.AsyncFunctionDef))
            for inner in ast.walk(node)
        )
    ancestors = shaken.classes.ancestors(module, node)
    return bool(
        reads & (Reads.NAMES | Reads.TYPES | Reads.DEFINING_MODULES)
        or node.decorator_list
        or node.keywords
        or ancestors is None
        or any(map(_may_print_subclass, ancestors))
        or any(map(_has_private_name, ast.walk(node)))  # Those are mangled with the class's name.
    )


def _may_print_subclass(ancestor: Ancestor) -> bool:
    """The reprs of dataclasses, enums, exceptions and containers name the instance's class."""
    if isinstance(ancestor, External):
        return ancestor.path not in stdlib.NAMELESS_BASES
    _, base = ancestor
    return bool(base.decorator_list or base.keywords)


def _has_private_name(node: ast.AST) -> bool:
    return any(
        isinstance(value, str) and syntax.is_private(value) for _, value in ast.iter_fields(node)
    )
