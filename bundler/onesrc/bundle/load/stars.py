"""Find the names that a star import binds.

`prepare` turns `from m import *` into `from m import *, a, b`. That is not valid Python, but it
lets later passes treat each name as an ordinary import. The star stays, to load the module, and
the linker writes either the star or the names. Where the names cannot be known, the module keeps
its real star import.
"""

import ast
from collections.abc import Iterator

from onesrc.bundle.base import pythons, stdlib, syntax
from onesrc.bundle.load.flow import surely_bound, top_level_imports
from onesrc.bundle.load.loader import absolute_name
from onesrc.bundle.load.modules import Import, Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol

_BINDING_ANY_NAME = stdlib.names("builtins.exec builtins.globals enum.global_enum sys.modules")
_BINDING_AT_THE_TOP = "builtins.locals", "builtins.vars"


def is_star(statement: ast.AST) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*"


def star_names(program: Program, importer: Module, found: Import) -> dict[str, bool] | None:
    """Each name that a star import may bind, and whether it surely does. None if unknown."""
    if found.missing:
        return {}
    source = found.module
    if source is None:
        return pythons.star_names(found.source, program.options.target)
    names = None if _may_be_running(program, source, importer) else _exports(program, source)
    if names is None:
        return None

    def is_sure(name: str) -> bool:
        symbol = source.bound(name)
        return not symbol or surely_bound(source, symbol)

    return {name: is_sure(name) for name in names}


def _may_be_running(program: Program, source: Module, importer: Module) -> bool:
    """Whether `source` may be what makes `importer` run. Only some of its names exist by then."""
    if source.is_entry:
        return True
    # The entry and the packages above `source` have started before it, so it cannot start them.
    above = map(program.modules.get, stdlib.prefixes(source.name))
    seen = {program.entry, *above}
    pending = [] if importer in seen else [source]
    for module in pending:
        new = [each for each in _may_import(program, module) if each not in seen]
        seen.update(new)
        pending += new
    return importer in pending


def _may_import(program: Program, module: Module) -> Iterator[Module]:
    """An import in a function is not followed into a module that nothing has loaded so far."""
    for statement in syntax.statements(module.tree):
        if not isinstance(statement, syntax.ImportStatement):
            continue
        in_function = any(
            isinstance(outer, syntax.Function) for outer in module.scopes.ancestors(statement)
        )
        if in_function and module.location.library:
            continue  # A library imports lazily so as not to do it while it loads.
        for alias in statement.names:
            if not in_function and not module.loading:
                yield from program.import_at(module, alias).loads
                continue
            name: str | None = alias.name
            if isinstance(statement, ast.ImportFrom):
                written = ".".join(filter(None, [statement.module, alias.name]))
                name = absolute_name(written, statement.level, module.package)
            yield from filter(None, map(program.modules.get, stdlib.prefixes(name or "")))


def _exports(program: Program, module: Module) -> list[str] | None:
    if module.loading:  # An import cycle: only some of its names exist yet.
        return None
    if listed := module.bound("__all__"):
        return _value_of_all(program, module, listed)
    if module.has_unknown_star or _may_gain_names(program, module):
        return None
    names = [name for name, symbol in module.globals.items() if symbol.bindings]
    names += [
        each.name.rpartition(".")[2]
        for each in _loaded_by(program, module)
        if each.parent is module
    ]
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


def _may_gain_names(program: Program, module: Module) -> bool:
    """Whether the module uses something that can bind globals which its text does not name."""
    scopes = module.scopes

    def is_standard(binding: ast.AST) -> bool:  # Following any other import could load a module.
        if not isinstance(binding, ast.alias):
            return False
        source = getattr(scopes.parent[binding], "module", None) or binding.name
        return source in ("builtins", "enum", "sys")

    for scope in scopes.all:
        for symbol in scope.symbols.values():
            for read in symbol.reads if all(map(is_standard, symbol.bindings)) else ():
                path = program.reference(module, read).path
                if not _BINDING_ANY_NAME.isdisjoint(stdlib.prefixes(path)) or (
                    path in _BINDING_AT_THE_TOP and scopes.scope_at[read] is scopes.module
                ):
                    return True
    return False


def _loaded_by(program: Program, package: Module) -> list[Module]:
    """The modules that have surely run once this one has."""
    found = {package: None}
    pending = [package] if package.is_package else []
    for module in pending:
        for alias in top_level_imports(module):
            new = [each for each in program.import_at(module, alias).loads if each not in found]
            found |= dict.fromkeys(new)
            pending += (each for each in new if not each.loading)
    return pending


def _value_of_all(program: Program, module: Module, symbol: Symbol) -> list[str] | None:
    """The final value of `__all__`, if top-level statements build it from literals."""
    scopes = module.scopes
    mentions = {scopes.top_statement(node) for node in [*symbol.bindings, *symbol.reads]}
    names: list[str] = []

    def strings(node: ast.expr) -> list[str] | None:
        match node:
            case ast.List(items) | ast.Tuple(items):
                groups = [
                    strings(item.value) if isinstance(item, ast.Starred) else _one_name(item)
                    for item in items
                ]
            case ast.BinOp(left, ast.Add(), right):
                groups = [strings(left), strings(right)]
            case _:
                value = program.resolve(module, node)
                if not isinstance(value, Symbol) or value.name != "__all__":
                    return None
                return names if value is symbol else _exports(program, program.owner(value))
        return None if None in groups else [name for group in groups for name in group or ()]

    for statement in filter(mentions.__contains__, module.tree.body):
        match statement:
            case ast.Assign([ast.Name("__all__")], value) | ast.AnnAssign(
                ast.Name("__all__"), _, ast.expr() as value
            ):
                kept, added = [], strings(value)
            case ast.AugAssign(ast.Name("__all__"), ast.Add(), value):
                kept, added = names, strings(value)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name("__all__"), "extend"), [value])):
                kept, added = names, strings(value)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name("__all__"), "append"), [value])):
                kept, added = names, _one_name(value)
            case _:
                return None
        if added is None:
            return None
        names = kept + added
    return list(dict.fromkeys(names))


def _one_name(node: ast.expr) -> list[str] | None:
    text = syntax.text_of(node)
    return [text] if text and text.isidentifier() else None
