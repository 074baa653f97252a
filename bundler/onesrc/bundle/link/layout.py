"""Decide which modules share the bundle's one namespace, and which keep a module object.

Every module starts out flattened. A check below may find that one needs a module object. That
module, and all that it imports, then goes through Python's own import system, and the checks run
again on the rest.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.link.import_order import ImportOrder, ObjectReasons, order_imports
from onesrc.bundle.link.namespace import Namespace, merge_globals
from onesrc.bundle.load.flow import in_try, surely_bound
from onesrc.bundle.load.modules import Module, Reference
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.load.stars import is_star
from onesrc.bundle.shake.parts import Part, runs_with_module
from onesrc.bundle.shake.reflection import Reads
from onesrc.bundle.shake.shaken import Shaken


class Layout(NamedTuple):
    objects: ObjectReasons  # The modules that keep a module object, each with the reason.
    must_run: set[Module]  # The modules whose import does or defines anything that is kept.
    order: ImportOrder
    namespace: Namespace
    needs_module_name: set[ast.stmt]  # Flattened classes whose `__module__` has to be set.


def lay_out(shaken: Shaken) -> Layout:
    must_run = _modules_that_must_run(shaken)
    objects: ObjectReasons = {}
    need_objects = dict(_reflected_modules(shaken))
    while True:
        _add_with_dependencies(shaken, objects, need_objects, must_run)
        order = order_imports(shaken, set(objects), must_run)
        need_objects = order.need_objects or dict(_fallible_imports(shaken, order, objects))
        if not need_objects:
            namespace, need_objects = merge_globals(shaken, order, set(objects))
            if not need_objects:
                needs_module_name = {
                    node for module in order.modules for node in _printable_classes(shaken, module)
                }
                return Layout(objects, must_run, order, namespace, needs_module_name)


def _loads_of(shaken: Shaken, part: Part, must_run: set[Module]) -> Iterator[Module]:
    """The bundled modules that a part still has to run after shaking."""
    if part.alias or part in shaken.live:
        for alias in part.aliases:
            loads = shaken.program.import_at(part.module, alias).loads
            yield from (module for module in loads if part in shaken.live or module in must_run)


def _modules_that_must_run(shaken: Shaken) -> set[Module]:
    """Those with live code or exposed globals, and all that import them at the top level."""
    importers = defaultdict(list)
    for module in shaken.reachable:
        for part in shaken.parts.of(module):
            if part.alias:
                for loaded in shaken.program.import_at(module, part.alias).loads:
                    importers[loaded].append(module)
    found = [
        module
        for module in shaken.reachable
        if module in shaken.exposed or shaken.live_parts(module)
    ]
    for module in found:
        found += importers.pop(module, ())
    return set(found)


def _add_with_dependencies(
    shaken: Shaken, objects: ObjectReasons, need_objects: ObjectReasons, must_run: set[Module]
) -> None:
    """A module object has its own globals, so it reaches other modules only by importing them."""
    program = shaken.program
    pending = list(need_objects.items())
    for module, reason in pending:
        if module in objects or module not in shaken.reachable:
            continue
        objects[module] = reason
        needed: list[Module] = [module.parent] if module.parent else []
        if module.is_entry:  # Its globals are the bundle's, so nothing else may be put there.
            needed += shaken.reachable
        for part in shaken.parts.of(module):
            needed += _loads_of(shaken, part, must_run)
            if part in shaken.live:
                references = shaken.parts.references(part).values()
                needed += [
                    program.owner(variable)
                    for found in references
                    for _, variable in found.variables
                ]
        pending += [(other, f"it goes with {module.name}") for other in needed]


def _reflected_modules(shaken: Shaken) -> Iterator[tuple[Module, str]]:
    """The modules that need an object whatever the order of imports, each with the reason."""
    program, reads = shaken.program, shaken.reflection.reads
    for module in shaken.reachable:
        if Reads.DEFINING_MODULES in reads and _defines_class_or_function(shaken, module):
            yield module, "the program may ask which module its classes and functions are from"
        elif Reads.ANNOTATIONS in reads and any(_printable_classes(shaken, module)):
            yield module, "the annotations of its classes are looked up through its name"
        elif not module.is_entry and _makes_unnamed_class(shaken, module):
            yield module, "it makes a class at run time, which takes the module's name"
    for module, by in shaken.exposed.items():
        yield module, f"it is used as a value or by reflection, at {program.sources.place(by.node)}"
    for part in shaken.live:
        for reference in shaken.parts.references(part).values():
            node, symbol = reference.variables[-1]
            if isinstance(node, ast.Attribute):
                if _is_value_pattern(part.module, node) and constant_of(shaken, symbol) is None:
                    yield program.owner(symbol), "a `case` pattern needs its dotted name"
                for _, variable in reference.variables:
                    if program.owner(variable) not in shaken.reachable:
                        yield from _never_imported(program.owner(variable))


def _never_imported(module: Module) -> Iterator[tuple[Module, str]]:
    while module.parent:
        yield module.parent, f"{module.name} is named but never imported"
        module = module.parent


def _defines_class_or_function(shaken: Shaken, module: Module) -> bool:
    nodes = (node for part in shaken.live_parts(module) for node in part.nodes)
    # The entry is `__main__` in any case, but pickle looks up its escaping definitions by name.
    return any(
        shaken.classes.is_made_by(module, node)
        or (
            (node in shaken.reflection.escaping or not module.is_entry)
            and isinstance(node, syntax.Function | ast.Lambda)
        )
        for node in nodes
    )


def _makes_unnamed_class(shaken: Shaken, module: Module) -> bool:
    """As in `return namedtuple(...)`, where no statement can set `__module__` afterwards."""
    scopes = module.scopes
    return any(
        not isinstance(scopes.parent[call], ast.ClassDef)
        and not shaken.classes.is_made_by(module, scopes.parent[call])
        for part in shaken.live_parts(module)
        for reference in shaken.parts.references(part).values()
        if reference.path in stdlib.CLASS_FACTORIES and (call := scopes.call_of(reference.node))
    )


def _printable_classes(shaken: Shaken, module: Module) -> Iterator[ast.stmt]:
    """The statements that make classes which may be printed, as `<class 'module.Name'>`."""
    reflection = shaken.reflection
    for part in shaken.live_parts(module) if not module.is_entry else ():
        for node in part.nodes:
            printable = node in reflection.escaping or Reads.TYPES in reflection.reads
            if printable and isinstance(node, ast.stmt) and shaken.classes.is_made_by(module, node):
                yield node


def _is_value_pattern(module: Module, node: ast.AST) -> bool:
    return isinstance(module.scopes.parent[node], ast.MatchValue | ast.MatchMapping)


def constant_of(shaken: Shaken, symbol: Symbol) -> ast.expr | None:
    """The literal that a global always holds, if a `case` pattern could hold it instead."""
    value = shaken.program.referent(symbol)
    if (
        isinstance(value, Symbol)
        and len(value.bindings) == 1
        and not shaken.program.is_rebound(value)
    ):
        match shaken.program.owner(value).scopes.parent[value.bindings[0]]:
            case ast.Assign(_, ast.Constant(str() | int() | float() as constant)):
                return None if isinstance(constant, bool) else ast.Constant(constant)
    return None


def _fallible_imports(
    shaken: Shaken, order: ImportOrder, objects: ObjectReasons
) -> Iterator[tuple[Module, str]]:
    """Imports and attributes that may fail. Only a real module raises the right error."""
    program = shaken.program
    circular = {
        program.import_at(part.module, alias).module
        for part, alias in _imports(shaken, order.modules)
        if alias in order.circular
    }
    for part, alias in _imports(shaken, order.modules):
        module = part.module
        symbol = program.imported(module, alias)
        source = program.import_at(module, alias).module
        if source is None or source in objects:
            continue
        if isinstance(symbol, Symbol) and not is_star(module.scopes.parent[alias]):
            done = order.circular.get(alias)
            binders = shaken.parts.binders(symbol)
            too_soon = done is not None and not (binders and binders[0].position < done)
            eager = runs_with_module(module, alias) and module not in order.hoisted
            if too_soon and (eager or in_try(module, alias)):
                yield source, "a circle of imports reaches it before it is ready"
            elif _failure_is_caught(shaken, module, alias, ImportError) and not surely_bound(
                source, symbol
            ):
                yield source, f"{symbol.name} may be missing from it"
    for module in order.modules:
        for part in shaken.live_parts(module):
            for reference in shaken.parts.references(part).values():
                yield from _fallible_attributes(shaken, module, reference, circular, objects)


def _fallible_attributes(
    shaken: Shaken,
    module: Module,
    reference: Reference,
    circular: set[Module | None],
    objects: ObjectReasons,
) -> Iterator[tuple[Module, str]]:
    for node, symbol in reference.variables[1:]:
        owner = shaken.program.owner(symbol)
        if owner in objects:
            return
        caught = _failure_is_caught(shaken, module, node, AttributeError)
        if (caught and owner in circular) or (
            (caught or owner.bound("__getattr__")) and not surely_bound(owner, symbol)
        ):
            yield owner, f"{symbol.name} may be missing from it"


def _failure_is_caught(
    shaken: Shaken, module: Module, node: ast.AST, error: type[Exception]
) -> bool:
    in_function = not runs_with_module(module, node)
    return in_try(module, node) or (in_function and error in shaken.reflection.caught)


def _imports(shaken: Shaken, modules: Iterable[Module]) -> Iterator[tuple[Part, ast.alias]]:
    for module in modules:
        for part in shaken.parts.of(module):
            if part.alias or part in shaken.live:
                for alias in part.aliases:
                    yield part, alias
