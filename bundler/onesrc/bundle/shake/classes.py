"""Whether a `class` statement does more than build a value."""

import ast

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.modules import External, Module, Referent
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake import known
from onesrc.bundle.shake.decorators import is_pure_decorator

_SUBCLASS_HOOKS = "__class_getitem__", "__init_subclass__"
_MEMBER_HOOKS = "__init__", "__new__", "_generate_next_value_"  # An enum runs these on creation.

Ancestor = External | tuple[Module, ast.ClassDef]


def adds_method_later(program: Program, names: tuple[str, ...]) -> bool:
    """Whether some class may get one of these methods from outside its body, as by `setattr`."""
    return any(
        syntax.text_of(node) in names
        or (isinstance(node, ast.Attribute) and node.attr in names and not syntax.is_load(node))
        for module in program.modules.values()
        if module.source and any(name in module.source.text for name in names)
        for node in module.scopes.parent
    )


class ClassHierarchy:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._hooks_added_later = adds_method_later(program, _SUBCLASS_HOOKS)
        self._ancestors: dict[ast.ClassDef, set[Ancestor] | None] = {}

    def is_made_by(self, module: Module, node: ast.AST) -> bool:
        """Whether this statement makes a class: with `class`, or as `P = namedtuple(...)`."""
        match node:
            case ast.Assign([ast.Name()], ast.Call(factory, arguments)):
                path = self._program.path_of(module, factory)
                return path in stdlib.CLASS_FACTORIES or (path, len(arguments)) == (
                    "builtins.type",
                    3,
                )
        return isinstance(node, ast.ClassDef)

    def ancestors(self, module: Module, node: ast.ClassDef) -> set[Ancestor] | None:
        """Every class that this one may derive from, or None if a base cannot be followed."""
        if node not in self._ancestors:
            self._ancestors[node] = None  # For a class whose base is an earlier one of its name.
            self._ancestors[node] = self._find_ancestors(module, node)
        return self._ancestors[node]

    def _find_ancestors(self, module: Module, node: ast.ClassDef) -> set[Ancestor] | None:
        found: set[Ancestor] = set()
        for base in node.bases:
            named = base.value if isinstance(base, ast.Subscript) else base
            if (
                isinstance(base, ast.Call)
                and self._program.path_of(module, base.func) in known.RECORD_FACTORIES
            ):
                named = base.func  # As in `class P(namedtuple(...))`.
            classes = self._classes(self._program.resolve(module, named), set())
            if classes is None:
                return None
            for ancestor in classes:
                above = set() if isinstance(ancestor, External) else self.ancestors(*ancestor)
                if above is None:
                    return None
                found |= {ancestor, *above}
        return found

    def _classes(self, value: Referent | None, seen: set[Symbol]) -> list[Ancestor] | None:
        """Each class that a variable may hold, as after `try: import ... except: import ...`."""
        if isinstance(value, External):
            return [value]
        if not isinstance(value, Symbol) or value in seen or value in self._program.stores.rebound:
            return None
        module, found = self._program.owner(value), list[Ancestor]()
        for binding in value.bindings:
            if isinstance(binding, ast.ClassDef):
                found.append((module, binding))
            elif isinstance(binding, ast.alias):
                imported = self._classes(self._program.imported(module, binding), seen | {value})
                if imported is None:
                    return None
                found += imported
            else:
                return None
        return found or None

    def has_pure_creation(self, module: Module, node: ast.ClassDef) -> bool:
        """Whether no metaclass and no hook of a base gets to see this class."""
        ancestors = self.ancestors(module, node)
        return (
            ancestors is not None
            and self._has_plain_keywords(module, node)
            # `isinstance` on an abstract base asks each of its subclasses.
            and not (node.bases and _defines(module, node, ("__subclasshook__",)))
            and all(map(self._is_pure_base, ancestors))
        )

    def is_plain_base(self, ancestor: tuple[Module, ast.ClassDef]) -> bool:
        """Whether deriving from this class, or subscripting it, runs none of the program's code."""
        return self._is_pure_base(ancestor) and self.has_pure_creation(*ancestor)

    def _is_pure_base(self, ancestor: Ancestor) -> bool:
        if isinstance(ancestor, External):
            path = ancestor.path
            return path in known.PLAIN_BASES and not known.is_patched(self._program, path)
        module, node = ancestor
        return (
            self._has_plain_keywords(module, node)
            and not self._hooks_added_later
            and not _defines(module, node, _SUBCLASS_HOOKS)
            and all(
                is_pure_decorator(self._program, module, decorator)
                for decorator in node.decorator_list
            )
        )

    def _has_plain_keywords(self, module: Module, node: ast.ClassDef) -> bool:
        return all(
            known.trusted_path(self._program, module, keyword.value) in known.PLAIN_METACLASSES
            if keyword.arg == "metaclass"
            else isinstance(keyword.value, ast.Constant)
            for keyword in node.keywords
        )

    def instantiates_itself(self, module: Module, node: ast.ClassDef) -> bool:
        """Whether this is an enum that may run the program's code to make its members."""
        ancestors = self.ancestors(module, node) or set()
        own = [ancestor for ancestor in ancestors if not isinstance(ancestor, External)]
        paths = [ancestor.path for ancestor in ancestors if isinstance(ancestor, External)]
        mixed_in = [path for path in paths if stdlib.root(path) != "enum"]
        return len(mixed_in) < len(paths) and (
            bool(mixed_in)
            or any(_defines(*each, _MEMBER_HOOKS) for each in [(module, node), *own])
            or any(
                isinstance(inner, ast.Name) and not self._program.path_of(module, inner)
                for statement in node.body
                if isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value
                for inner in ast.walk(statement.value)
            )
        )


def _defines(module: Module, node: ast.ClassDef, names: tuple[str, ...]) -> bool:
    members = module.scopes.scope_at[node.body[0]].symbols
    return any(name in members for name in names)
