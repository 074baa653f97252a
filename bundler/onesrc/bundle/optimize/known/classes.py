"""The classes whose objects hold no surprises, and the attributes of theirs that never change.

A class is *plain* if it has no base, subclass or decorator, does not take over attribute access,
and is only ever called. Then `self` in its methods is exactly of that class.

A field is *settled* if only `__init__` sets it, and always does so before anything can read it.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.optimize import trees
from onesrc.bundle.optimize.known.names import Names, spelling, variable_at
from onesrc.bundle.optimize.known.survey import Survey

_TAKE_OVER = stdlib.names(
    "__new__ __getattr__ __getattribute__ __setattr__ __delattr__ __getstate__ __setstate__ "
    "__reduce__ __reduce_ex__ __class__ __dict__"
)
_PASS_SELF_ON = stdlib.names("builtins.property functools.cache functools.lru_cache")
_STATIC = "builtins.staticmethod"


@dataclass
class Field:
    values: list[ast.expr | None]  # All that is assigned to it; None for what is not known.
    last_store: ast.stmt  # A statement directly in `__init__`.


@dataclass(eq=False)
class PlainClass:
    node: ast.ClassDef
    selves: list[ast.arg] = field(default_factory=list)
    initialiser: ast.FunctionDef | None = None
    methods: dict[str, ast.FunctionDef] = field(default_factory=dict)
    static_methods: dict[str, ast.FunctionDef] = field(default_factory=dict)
    shared: dict[str, ast.expr] = field(default_factory=dict)  # Assigned once, in the class's body.
    fields: dict[str, Field] = field(default_factory=dict)  # The settled ones.


class ClassFinder:
    def __init__(self, names: Names, survey: Survey, path_of: Callable[[ast.AST], str]) -> None:
        self._names, self._survey, self._path_of = names, survey, path_of

    def find(self) -> dict[ast.AST, PlainClass]:
        plain: dict[ast.AST, PlainClass] = {
            node: PlainClass(node) for node in self._survey.classes if self._is_plain(node)
        }
        for each in plain.values():
            each.selves = [
                receiver for method in _functions(each.node) if (receiver := self._self_of(method))
            ]
        owners = {receiver.arg: each for each in plain.values() for receiver in each.selves}
        # Under None are the stores to objects that may be of any class.
        stores: defaultdict[tuple[PlainClass | None, str], list[ast.Attribute]] = defaultdict(list)
        opaque = trees.walk(filter(trees.is_opaque, self._names.tree.body))
        for node in [use.node for use in self._survey.attributes] + opaque:
            if isinstance(node, ast.Attribute) and not syntax.is_load(node):
                stores[owners.get(getattr(node.value, "id", "")), node.attr].append(node)
        for each in plain.values():
            own = {name: nodes for (owner, name), nodes in stores.items() if owner is each}
            self._add_members(each, own, lambda name: (None, name) in stores)
        return plain

    def _is_plain(self, node: ast.ClassDef) -> bool:
        variable = self._survey.variables[node.name]
        return (
            not node.decorator_list
            and not node.keywords
            and all(map(self._is_empty_base, node.bases))
            and not isinstance(self._names.owner(node.name), ast.ClassDef)
            and node.name not in self._names.pinned
            and all(self._is_plain_use(node, read.node) for read in variable.reads)
            and all(map(self._is_plain_member, node.body))
        )

    def _is_empty_base(self, base: ast.expr) -> bool:
        named = base.value if isinstance(base, ast.Subscript) else base
        return self._path_of(named) in ("builtins.object", "typing.Generic")

    def _is_plain_use(self, node: ast.ClassDef, read: ast.AST) -> bool:
        parent = self._survey.parent[read]
        if isinstance(parent, ast.Attribute):
            takes_self = (
                spelling(each.name) == parent.attr and self._decorators(each) != [_STATIC]
                for each in _functions(node)
            )
            return not any(takes_self) and parent.attr not in ("mro", "__call__")
        if isinstance(parent, ast.Call):
            return parent.func is read or self._path_of(parent.func) == "builtins.isinstance"
        return isinstance(parent, syntax.Function) and read in syntax.annotations(parent)

    def _is_plain_member(self, statement: ast.stmt) -> bool:
        if any(spelling(name) in _TAKE_OVER for name in _bound_by([statement])):
            return False
        if isinstance(statement, ast.FunctionDef):
            decorators = self._decorators(statement)
            return (decorators == [_STATIC] or _PASS_SELF_ON.issuperset(decorators)) and all(
                self._is_second_name(read.node)
                for read in self._survey.variables[statement.name].reads
            )
        return isinstance(statement, ast.Assign | ast.AnnAssign | ast.Expr | ast.Pass)

    def _is_second_name(self, read: ast.AST) -> bool:
        """As in `__radd__ = __add__`. Only an operator's name, which no code can call unbound."""
        statement = self._survey.parent[read]
        return isinstance(statement, ast.Assign) and all(
            syntax.is_dunder(spelling(name)) for name in _bound_by([statement])
        )

    def _decorators(self, method: ast.FunctionDef) -> list[str]:
        return [self._path_of(getattr(each, "func", each)) for each in method.decorator_list]

    def _self_of(self, method: ast.FunctionDef) -> ast.arg | None:
        first = [*method.args.posonlyargs, *method.args.args][:1]
        return first[0] if first and self._is_always_self(method, first[0]) else None

    def _is_always_self(self, method: ast.FunctionDef, first: ast.arg) -> bool:
        return (
            self._decorators(method) != [_STATIC]
            and len(self._survey.variables[first.arg].bindings) == 1
        )

    def _add_members(
        self,
        plain: PlainClass,
        stores: dict[str, list[ast.Attribute]],
        stored_elsewhere: Callable[[str], bool],
    ) -> None:
        in_body = {spelling(name) for name in _bound_by(plain.node.body)}
        for statement in plain.node.body:
            names = _bound_by([statement])
            name = spelling(names[0]) if names else ""
            if not names or not self._is_constant_member(names[0], stores, stored_elsewhere):
                continue
            match statement:
                case ast.Assign([ast.Name()], value):
                    plain.shared[name] = value
                case ast.FunctionDef(decorator_list=[]) if name == "__init__":
                    plain.initialiser = statement
                case ast.FunctionDef(decorator_list=[]):
                    plain.methods[name] = statement
                case ast.FunctionDef() if self._decorators(statement) == [_STATIC]:
                    plain.static_methods[name] = statement
        if plain.initialiser and (receiver := self._self_of(plain.initialiser)):
            opening = _Opening(plain.initialiser, receiver.arg, in_body, self._survey)
            for name, nodes in stores.items():
                if opening.is_settled(nodes, stored_elsewhere(name)):
                    values = [assigned_value(node, self._survey.parent) for node in nodes]
                    plain.fields[name] = Field(values, opening.last_of(nodes))

    def _is_constant_member(
        self, variable: str, stores: Iterable[str], stored_elsewhere: Callable[[str], bool]
    ) -> bool:
        return (
            len(self._survey.variables[variable].bindings) == 1
            and spelling(variable) not in stores
            and not stored_elsewhere(spelling(variable))
        )


class _Opening:
    """The statements of `__init__` before any other code can get hold of the object."""

    def __init__(
        self, initialiser: ast.FunctionDef, receiver: str, members: set[str], survey: Survey
    ) -> None:
        self.statements: list[ast.stmt] = []
        self._position: dict[ast.AST, int] = {}  # Of each `self.name`.
        self._parent = survey.parent
        self._receiver, self._members = receiver, members
        self._set: set[str] = set()  # The fields that have surely been set so far.
        for statement in initialiser.body:
            nodes = trees.walk([statement])
            if not all(map(self._is_private, nodes)):
                break
            for node in nodes:
                if variable_at(node) == receiver:
                    self._position[survey.parent[node]] = len(self.statements)
            self.statements.append(statement)
            self._set |= self._surely_set([statement])

    def _is_private(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Return):
            return False
        if isinstance(node, trees.AnyFunction | ast.ClassDef | ast.GeneratorExp):
            return self._receiver not in map(variable_at, trees.walk([node]))
        if variable_at(node) == "super":  # It takes `self` from the frame.
            return False
        if variable_at(node) != self._receiver:
            return True
        parent = self._parent[node]
        return (
            isinstance(parent, ast.Attribute)
            and parent.attr not in self._members
            and not syntax.is_dunder(parent.attr)
            and not isinstance(parent.ctx, ast.Del)
        )

    def _surely_set(self, block: list[ast.stmt]) -> set[str]:
        found: set[str] = set()
        for statement in block:
            if isinstance(statement, ast.If):
                found |= self._surely_set(statement.body) & self._surely_set(statement.orelse)
            elif isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
                found |= {
                    node.attr
                    for node in trees.walk([statement])
                    if isinstance(node, ast.Attribute)
                    and isinstance(node.ctx, ast.Store)
                    and variable_at(node.value) == self._receiver
                    and not isinstance(self._parent[node], ast.comprehension)
                }
        return found

    def is_settled(self, stores: list[ast.Attribute], stored_elsewhere: bool) -> bool:
        name = stores[0].attr
        if (
            stored_elsewhere
            or name not in self._set
            or not all(node in self._position for node in stores)
        ):
            return False
        last = max(self._position[node] for node in stores)
        return all(
            position > last
            for node, position in self._position.items()
            if getattr(node, "attr", "") == name and syntax.is_load(node)
        )

    def last_of(self, stores: list[ast.Attribute]) -> ast.stmt:
        return self.statements[max(self._position[node] for node in stores)]


def assigned_value(target: ast.AST, parent: dict[ast.AST, ast.AST]) -> ast.expr | None:
    """The expression whose value a target gets, as `y` is for `b` in `a, b = x, y`."""
    holder = parent[target]
    if isinstance(holder, ast.Assign | ast.AnnAssign | ast.NamedExpr):
        return holder.value
    if isinstance(holder, ast.Tuple):
        whole = assigned_value(holder, parent)
        if isinstance(whole, ast.Tuple) and _is_pairwise(holder, whole):
            return whole.elts[holder.elts.index(target)]  # type: ignore[arg-type]
    return None


def _is_pairwise(targets: ast.Tuple, values: ast.Tuple) -> bool:
    return len(targets.elts) == len(values.elts) and not any(
        isinstance(each, ast.Starred) for each in targets.elts + values.elts
    )


def _functions(node: ast.ClassDef) -> list[ast.FunctionDef]:
    return [each for each in node.body if isinstance(each, ast.FunctionDef)]


def _bound_by(block: list[ast.stmt]) -> list[str]:
    found = []
    for statement in block:
        if isinstance(statement, syntax.Definition):
            found.append(statement.name)
        else:
            nodes = trees.walk([statement])
            found += [
                each.id for each in nodes if type(each) is ast.Name and not syntax.is_load(each)
            ]
    return found
