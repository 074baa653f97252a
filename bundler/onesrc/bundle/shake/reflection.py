"""Find the ways in which live code looks at the program itself: its names, modules and docs."""

import ast
import enum
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.load.evaluate import PathEvaluator
from onesrc.bundle.load.modules import Module, Reference
from onesrc.bundle.load.scopes import Scope, Symbol
from onesrc.bundle.shake.parts import Part, PartIndex


class Reads(enum.Flag):
    """What the program may read of any of its functions or classes."""

    NOTHING = 0
    DOCSTRINGS = enum.auto()
    ANNOTATIONS = enum.auto()
    NAMES = enum.auto()  # `__name__` and `__qualname__` of the definitions that escape.
    SIGNATURES = enum.auto()  # Names of functions and parameters, from frames or error messages.
    VARIABLES = enum.auto()  # Names of any variables.
    TYPES = enum.auto()  # The class of an instance, as a value that may be printed.
    DEFINING_MODULES = enum.auto()  # The module that a class or function is from, as pickle needs.
    SUBCLASSES = enum.auto()
    MODULES = enum.auto()  # Any module, and any of its globals.


_EVERYTHING = ~Reads.NOTHING
_OF_DEFINITIONS = _EVERYTHING & ~(Reads.MODULES | Reads.VARIABLES | Reads.SUBCLASSES)

_BY_ATTRIBUTE = {
    "__doc__": Reads.DOCSTRINGS,
    "__annotations__": Reads.ANNOTATIONS,
    "__module__": Reads.DEFINING_MODULES,
    "__subclasses__": Reads.SUBCLASSES | Reads.TYPES,
}
_BY_ATTRIBUTE |= dict.fromkeys(("__name__", "__qualname__"), Reads.NAMES)
_BY_ATTRIBUTE |= dict.fromkeys(("__base__", "__bases__", "__mro__", "mro"), Reads.TYPES)
_BY_ATTRIBUTE |= dict.fromkeys(("co_name", "co_qualname", "__kwdefaults__"), Reads.SIGNATURES)
_BY_ATTRIBUTE |= dict.fromkeys(
    ("co_freevars", "co_names", "co_varnames"), Reads.VARIABLES | Reads.SIGNATURES
)
_BY_ATTRIBUTE |= dict.fromkeys(("__globals__", "f_globals", "f_locals"), _EVERYTHING)

# The longest prefix of an external path decides.
_BY_PATH = {
    "builtins.help": Reads.DOCSTRINGS | Reads.SIGNATURES | Reads.DEFINING_MODULES,
    "cmd": Reads.DOCSTRINGS,
    "inspect": _OF_DEFINITIONS,
    "multiprocessing.cpu_count": Reads.NOTHING,
    "traceback.print_exc": Reads.NOTHING,  # It goes to stderr, where `onesrc trace` decodes it.
}
for _paths, _reads in (
    ("annotationlib functools.singledispatch functools.singledispatchmethod", Reads.ANNOTATIONS),
    ("typing.get_type_hints", Reads.ANNOTATIONS),
    (
        "concurrent.futures.ProcessPoolExecutor multiprocessing pickle shelve",
        Reads.DEFINING_MODULES,
    ),
    ("logging sys.exc_info sys.exception traceback", Reads.SIGNATURES),
    ("bdb cProfile code doctest gc.get_objects inspect.getmodule pdb profile pydoc", _EVERYTHING),
    ("builtins.breakpoint pkgutil.resolve_name runpy timeit unittest", _EVERYTHING),
):
    _BY_PATH |= dict.fromkeys(_paths.split(), _reads)

_EVALUATORS = "builtins.eval", "builtins.exec"
_SCOPE_LISTERS = "builtins.dir", "builtins.locals", "builtins.vars"
_CLASS_TESTS = "builtins.isinstance", "builtins.issubclass", "builtins.super"
_BY_CAUGHT_EXCEPTION = {
    "NameError": Reads.VARIABLES | Reads.SIGNATURES,
    "UnboundLocalError": Reads.VARIABLES,
} | dict.fromkeys(("AttributeError", "BaseException", "Exception", "TypeError"), Reads.SIGNATURES)
_FIELD_MARKERS = "dataclasses", "typing"
_HEAD_OF_ANNOTATION = re.compile(r"\s*(\w+)")


@dataclass(eq=False)
class Reflection:
    """What live code can see of the program itself."""

    reads: Reads = Reads.NOTHING
    escaping: set[ast.AST] = field(default_factory=set)  # Definitions that are used as values.
    with_docstring_read: set[ast.AST] = field(default_factory=set)
    looked_up_by_name: set[Symbol] = field(default_factory=set)
    verbatim: set[Module] = field(default_factory=set)  # Libraries that read their line numbers.
    caught: set[tuple[Module, str]] = field(default_factory=set)  # Exception names, by catcher.


# A part, and a variable that it looks up by name or a module in which it may look up any.
NameLookups = Iterator[tuple[Part, Symbol | Module]]


class ReflectionScanner:
    """Builds a `Reflection` from the live parts, one at a time."""

    def __init__(self, parts: PartIndex, evaluator: PathEvaluator) -> None:
        self.found = Reflection()
        self._parts, self._program, self._evaluator = parts, parts.program, evaluator
        # They matter once annotations are read.
        self._text_annotations: list[tuple[Part, str]] = []

    def scan(self, part: Part) -> NameLookups:
        """Add a live part to `found`, and yield the lookups that have come to light."""
        for reference in self._parts.references(part).values():
            if reference.path:
                yield from self._external(part, reference)
            elif isinstance(reference.referent, Symbol):
                self._bundled(part, reference.node, reference.referent)
        for node in part.nodes:
            match node:
                case ast.Attribute(_, name, ast.Load()):
                    self._attribute(part, node, name)
                case ast.Constant(str(text)) if text in _BY_ATTRIBUTE or text == "__class__":
                    self.found.reads |= _BY_ATTRIBUTE.get(text, Reads.TYPES)
                case ast.Name(name, ast.Load()) if name in _BY_ATTRIBUTE:
                    if part.module.scopes.symbol_at[node].scope.kind == "class":
                        self.found.reads |= _BY_ATTRIBUTE[name]
                case ast.ExceptHandler():
                    self._handler(part, node)
                case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                    self._definition(part, node)
                case ast.AnnAssign(_, annotation):
                    self._annotation(part, annotation)
                    if marker := self._field_marker(part.module, annotation):
                        yield self._look_up_by_name(part, marker)
        if Reads.ANNOTATIONS in self.found.reads:
            while self._text_annotations:
                owner, text = self._text_annotations.pop()
                for name in re.findall(r"(?<![.\w])[^\W\d]\w*", text):
                    yield self._look_up_by_name(owner, owner.module.scopes.module.define(name))

    def _look_up_by_name(self, part: Part, symbol: Symbol) -> tuple[Part, Symbol]:
        self.found.looked_up_by_name.add(symbol)
        return part, symbol

    def _external(self, part: Part, reference: Reference) -> NameLookups:
        module, path, node = part.module, reference.path, reference.node
        call = module.scopes.call_of(node)
        known = [prefix for prefix in stdlib.prefixes(path) if prefix in _BY_PATH]
        self.found.reads |= _BY_PATH[known[-1]] if known else Reads.NOTHING
        if path == "traceback.extract_stack" and module.location.library:
            # pyparsing, for one, recognises its own frames by the distance between two lines.
            self.found.verbatim.add(module)
            self.found.reads |= Reads.ANNOTATIONS
            yield part, module
        elif path == "builtins.globals":
            yield part, module
        elif path in _EVALUATORS and not (call and _has_namespace(call)):
            yield part, module
            yield from self._look_up_whole_scope(part, module.scopes.scope_at[node])
            self.found.reads |= Reads.SIGNATURES | Reads.NAMES | Reads.TYPES
        elif path in _SCOPE_LISTERS and (not call.args if call else path == "builtins.locals"):
            yield from self._look_up_whole_scope(part, module.scopes.scope_at[node])
        elif path == "builtins.type" and call and len(call.args) == 1:
            self._class_value(module, call)
        elif path == "dataclasses.dataclass" and not _decorates(module, call or node):
            self.found.reads |= Reads.ANNOTATIONS
        elif path == "sys.modules" or path.startswith("sys.modules."):
            yield from self._module_table(part, node)

    def _look_up_whole_scope(self, part: Part, scope: Scope) -> NameLookups:
        """Code reads this scope's variables by name."""
        if scope.outside_comprehensions.kind == "module":
            yield part, part.module
        # A function's variables include the free variables that it takes from outer functions.
        for visible in scope.outward():
            if visible.parent:
                for symbol in visible.symbols.values():
                    yield self._look_up_by_name(part, symbol)

    def _module_table(self, part: Part, node: ast.expr) -> NameLookups:
        key: ast.expr | None = None
        match part.module.scopes.parent[node]:
            case ast.Subscript(table, index) if table is node:
                key = index
            case ast.Call(function, [first, *_]) if function is node:
                key = first
            case ast.Compare(left, [ast.In() | ast.NotIn()]):
                key = left
        name = key and self._evaluator.text(part.module, key)
        if not name:
            self.found.reads |= _EVERYTHING
        elif name in self._program.modules:
            yield part, self._program.modules[name]

    def _bundled(self, part: Part, node: ast.expr, symbol: Symbol) -> None:
        if symbol.name == "__class__" and not symbol.bindings:
            self._class_value(part.module, node)
        elif symbol.name == "__annotations__":
            self.found.reads |= Reads.ANNOTATIONS
        escapes = self._class_escapes(part.module, node)
        called = part.module.scopes.call_of(node)
        for definition in symbol.definitions:
            if escapes if isinstance(definition, ast.ClassDef) else not called:
                self.found.escaping.add(definition)
        # It may be `P = namedtuple(...)`.
        if escapes and symbol.bindings and not symbol.definitions:
            self.found.escaping.add(self._program.owner(symbol).scopes.parent[symbol.bindings[0]])

    def _attribute(self, part: Part, node: ast.Attribute, name: str) -> None:
        if name == "__class__":
            self._class_value(part.module, node)
        owner = self._program.resolve(part.module, node.value) if name == "__doc__" else None
        if isinstance(owner, Module):
            return  # That exposes the module, which keeps its docstring.
        if (
            isinstance(owner, Symbol)
            and owner.bindings
            and all(map(_is_plain_definition, owner.bindings))
        ):
            self.found.with_docstring_read.update(owner.bindings)
        else:
            self.found.reads |= _BY_ATTRIBUTE.get(name, Reads.NOTHING)

    def _class_value(self, module: Module, node: ast.expr) -> None:
        if self._class_escapes(module, node):
            self.found.reads |= Reads.TYPES

    def _class_escapes(self, module: Module, node: ast.AST) -> bool:
        """Whether this use of a class lets the class itself go somewhere unknown."""
        parent = module.scopes.parent[node]
        match parent:
            case ast.Call(function):
                return (
                    function is not node
                    and self._program.path_of(module, function) not in _CLASS_TESTS
                )
            case ast.Tuple() | ast.BinOp():
                return self._class_escapes(module, parent)
            case ast.Subscript():
                return self._class_escapes(module, parent) and not (
                    parent.value is node and isinstance(parent.slice, ast.Constant)
                )
            case ast.AnnAssign(_, annotation):
                return annotation is not node or Reads.ANNOTATIONS in self.found.reads
            case ast.ClassDef():
                return node not in parent.bases
        keeps_it_local = (
            ast.Attribute | ast.Compare | ast.ExceptHandler | ast.MatchClass | ast.Raise
        )
        return not isinstance(parent, keeps_it_local | ast.arg)

    def _handler(self, part: Part, node: ast.ExceptHandler) -> None:
        names = [inner.id for inner in ast.walk(node.type or node) if isinstance(inner, ast.Name)]
        for name in names if node.type else ["BaseException"]:
            self.found.caught.add((part.module, name))
            if node.name and part.module.scopes.symbol_at[node].reads:
                self.found.reads |= _BY_CAUGHT_EXCEPTION.get(name, Reads.NOTHING)

    def _definition(self, part: Part, node: syntax.Definition) -> None:
        module = part.module
        paths = [
            self._program.path_of(module, getattr(each, "func", each))
            for each in node.decorator_list
        ]
        if any(path not in stdlib.PURE_DECORATORS for path in paths):
            self.found.escaping.add(node)
        paths += [self._program.path_of(module, base) for base in getattr(node, "bases", ())]
        if any(path and not stdlib.in_standard_library(path) for path in paths):
            # A third party gets the definition, and may read anything about it.
            self.found.reads |= _OF_DEFINITIONS & ~Reads.DEFINING_MODULES
        if isinstance(node, ast.ClassDef):
            return
        for annotation in syntax.annotations(node):
            self._annotation(part, annotation)
        receives_class = "builtins.classmethod" in paths or node.name in (
            "__init_subclass__",
            "__new__",
        )
        if receives_class:
            for parameter in syntax.parameters(node.args)[:1]:
                for read in module.scopes.symbol_at[parameter].reads:
                    if not _is_allocation(module.scopes.parent[read]):
                        self._class_value(module, read)

    def _annotation(self, part: Part, annotation: ast.expr) -> None:
        for node in ast.walk(annotation):
            if text := syntax.text_of(node):
                self._text_annotations.append((part, text))

    def _field_marker(self, module: Module, annotation: ast.expr) -> Symbol | None:
        """dataclass finds ClassVar and InitVar in a string by looking up its first word."""
        head = _HEAD_OF_ANNOTATION.match(syntax.text_of(annotation) or "")
        symbol = module.bound(head[1]) if head else None
        path = getattr(self._program.referent(symbol), "path", "") if symbol else ""
        return symbol if stdlib.root(path) in _FIELD_MARKERS else None


def _decorates(module: Module, node: ast.expr) -> bool:
    return node in getattr(module.scopes.parent[node], "decorator_list", ())


def _has_namespace(call: ast.Call) -> bool:
    return len(call.args) > 1 and not isinstance(call.args[1], ast.Constant)


def _is_plain_definition(node: ast.AST) -> bool:
    return isinstance(node, syntax.Definition) and not node.decorator_list


def _is_allocation(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "__new__"
