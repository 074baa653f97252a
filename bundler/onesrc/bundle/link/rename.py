"""Give every provisional name its final form. On request, shorten the names that no code sees."""

import ast
import itertools
import keyword
import string
from collections import defaultdict
from collections.abc import Iterator

from onesrc.bundle.base import syntax
from onesrc.bundle.link.layout import Layout
from onesrc.bundle.link.namespace import MARK
from onesrc.bundle.link.signatures import renamable_locals
from onesrc.bundle.load.scopes import Scope, Scopes, Symbol, bind, set_name
from onesrc.bundle.shake.shaken import Shaken


def rename(tree: ast.Module, shaken: Shaken, layout: Layout, shorten: bool) -> dict[str, str]:
    """Edit the tree in place. Returns the original name of each global that changed."""
    scopes = bind(tree)
    renamable = [symbol for name, symbol in scopes.module.symbols.items() if MARK in name]
    if shorten:
        renamable += renamable_locals(scopes, shaken)
        names = _short_names(scopes, renamable)
    else:
        names = _readable_names(scopes, renamable, layout)
    for symbol, name in names.items():
        for node in symbol.bindings + symbol.reads:
            set_name(node, name)
    for declaration, symbols in scopes.declarations.items():
        declaration.names = [
            names.get(symbol, old) for symbol, old in zip(symbols, declaration.names, strict=True)
        ]
    syntax.rewrite_statements(tree, _as_dotted_import)
    return {
        name: _original(symbol)
        for symbol, name in names.items()
        if symbol.is_global and name != _original(symbol)
    }


def _original(symbol: Symbol) -> str:
    return symbol.name.partition(MARK)[0]


def _as_dotted_import(statement: ast.stmt) -> list[ast.stmt]:
    """`a = __import__("a.b")` is `import a.b`, now that `a` has kept its name."""
    match statement:
        case ast.Assign(
            [ast.Name(name)], ast.Call(ast.Name("__import__"), [ast.Constant(str(path))], [])
        ):
            if path.partition(".")[0] == name:
                return [syntax.located(ast.Import([ast.alias(path)]), statement)]
    return [statement]


def _scopes_by_symbol(scopes: Scopes) -> defaultdict[Symbol, set[Scope]]:
    """For each variable, the scopes in which its name must mean it and nothing else."""
    found: defaultdict[Symbol, set[Scope]] = defaultdict(set)
    uses: list[tuple[ast.AST, Symbol]] = [*scopes.symbol_at.items(), *scopes.fallback.items()]
    uses += [(node, symbol) for node, symbols in scopes.declarations.items() for symbol in symbols]
    for node, symbol in uses:
        visible_in = found[symbol]
        for scope in scopes.scope_at[node].outward():
            if scope in visible_in:
                break
            visible_in.add(scope)
            if scope is symbol.scope:
                break
    return found


def _readable_names(scopes: Scopes, renamable: list[Symbol], layout: Layout) -> dict[Symbol, str]:
    """Keep each name where possible; on a collision, put its module's name in front."""
    visible_in = _scopes_by_symbol(scopes)
    taken = set(scopes.module.symbols)
    origins = layout.namespace.origins
    names: dict[Symbol, str] = {}

    def fits(symbol: Symbol, name: str) -> bool:
        inner = [scope for scope in visible_in[symbol] if scope.parent]
        mangled = syntax.is_private(name) and any(scope.class_name for scope in inner)
        special = syntax.is_dunder(name) and name in ("__annotations__", "__getattr__", "__dir__")
        return not (
            name in taken or mangled or special or any(name in scope.symbols for scope in inner)
        )

    # Imports from the judge go first, then the entry's names: those are what a reader expects.
    renamable.sort(
        key=lambda symbol: (
            not _is_import(symbol),
            symbol.name not in origins or not origins[symbol.name].is_entry,
        )
    )
    for symbol in renamable:
        if fits(symbol, _original(symbol)):
            taken.add(names.setdefault(symbol, _original(symbol)))
    for symbol in renamable:
        if symbol not in names:
            module = (
                origins[symbol.name].name.rpartition(".")[2].strip("_")
                if symbol.name in origins
                else "onesrc"
            )
            stem = (
                f"{module}_{_original(symbol).strip('_')}"
                if module.isidentifier()
                else f"a_{_original(symbol)}"
            )
            candidates = itertools.chain(
                [stem], (f"{stem}_{number}" for number in itertools.count(2))
            )
            names[symbol] = next(name for name in candidates if fits(symbol, name))
            taken.add(names[symbol])
    return names


def _is_import(symbol: Symbol) -> bool:
    return bool(symbol.bindings) and all(isinstance(node, ast.alias) for node in symbol.bindings)


def _short_identifiers() -> Iterator[str]:
    letters = string.ascii_uppercase + string.ascii_lowercase
    for length in itertools.count():
        for first, *rest in itertools.product(letters, *[letters + string.digits + "_"] * length):
            if not keyword.iskeyword(name := first + "".join(rest)):
                yield name


class _NameAllocator:
    """The short names in use in each scope, as bit sets over the list of all short names."""

    def __init__(self, most: int, keywords: set[str]) -> None:
        self.names = list(itertools.islice(_short_identifiers(), most + len(keywords)))
        self.numbers = {name: number for number, name in enumerate(self.names)}
        # A call that passes a keyword which its function lacks has to fail as before.
        self.keywords = sum(1 << self.numbers[name] for name in keywords & self.numbers.keys())
        self.used: defaultdict[Scope, int] = defaultdict(int)
        # Python 3.12 runs a comprehension in the frame around it, and forbids a walrus to reuse
        # its variables. So these count against the enclosing scope, though not against siblings.
        self.used_within: defaultdict[Scope, int] = defaultdict(int)
        self.long: defaultdict[Scope, set[str]] = defaultdict(set)

    def first_free(self, symbol: Symbol, visible_in: set[Scope]) -> str:
        is_parameter = any(isinstance(node, ast.arg) for node in symbol.bindings[:1])
        blocked = self.keywords if is_parameter else 0
        for scope in visible_in:
            blocked |= self.used[scope] | self.used_within[scope]
        for scope in _around_comprehension(symbol):
            blocked |= self.used[scope]
        return self.names[(~blocked & (blocked + 1)).bit_length() - 1]

    def is_free(self, name: str, visible_in: set[Scope]) -> bool:
        return name not in self.numbers and not any(
            name in self.long[scope] for scope in visible_in
        )

    def take(self, name: str, symbol: Symbol, visible_in: set[Scope]) -> None:
        bit = 1 << self.numbers[name] if name in self.numbers else 0
        for scope in visible_in:
            self.used[scope] |= bit
            self.long[scope].add(name)
        for scope in _around_comprehension(symbol):
            self.used_within[scope] |= bit


def _around_comprehension(symbol: Symbol) -> Iterator[Scope]:
    scope = symbol.scope
    while scope.kind == "comprehension" and scope.parent:
        scope = scope.parent
        yield scope


def _short_names(scopes: Scopes, renamable: list[Symbol]) -> dict[Symbol, str]:
    """The most used variables get the shortest names, and unrelated scopes reuse them."""
    visible_in = _scopes_by_symbol(scopes)
    keywords = {node.arg for node in scopes.parent if type(node) is ast.keyword and node.arg}
    allocator = _NameAllocator(len(visible_in) + 1, keywords)
    for symbol in visible_in.keys() - renamable:
        allocator.take(symbol.name, symbol, visible_in[symbol])
    names = {}
    for symbol in sorted(renamable, key=lambda symbol: -len(symbol.bindings) - len(symbol.reads)):
        name = allocator.first_free(symbol, visible_in[symbol])
        natural = _natural_name(scopes, symbol)
        if (
            natural
            and not syntax.is_private(natural)
            and allocator.is_free(natural, visible_in[symbol])
        ):
            uses = len(symbol.bindings) + len(symbol.reads)
            by_call = not isinstance(symbol.bindings[0], ast.alias)
            renaming = len("=__import__('')") - len("import ") if by_call else len(" as ")
            if (uses - len(symbol.bindings)) * len(natural) <= uses * len(name) + renaming:
                name = natural
        names[symbol] = name
        allocator.take(name, symbol, visible_in[symbol])
    return names


def _natural_name(scopes: Scopes, symbol: Symbol) -> str | None:
    """The name that an import gives by itself, which saves the `as`."""
    for node in symbol.bindings[:1]:
        if isinstance(node, ast.alias) and "." not in node.name:
            return node.name
        match scopes.parent[node]:
            case ast.Assign(_, ast.Call(ast.Name("__import__"), [ast.Constant(str(path))])):
                return path.partition(".")[0]
    return None
