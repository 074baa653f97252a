"""Write out the flattened modules as one run of statements, in the order that Python runs them."""

import ast
from collections import defaultdict

from onesrc.bundle.base import syntax
from onesrc.bundle.link import runtime
from onesrc.bundle.link.layout import Layout, constant_of
from onesrc.bundle.link.module_objects import guard_if_maybe_unbound, load_statement
from onesrc.bundle.link.namespace import flat_prefix
from onesrc.bundle.load.modules import Import, Module
from onesrc.bundle.load.scopes import Symbol, bound_name, set_name
from onesrc.bundle.shake.parts import Part
from onesrc.bundle.shake.shaken import Shaken


def flat_statements(shaken: Shaken, layout: Layout) -> list[ast.stmt]:
    return _Flattener(shaken, layout).module(shaken.program.entry)


class _Flattener:
    def __init__(self, shaken: Shaken, layout: Layout) -> None:
        self.shaken, self.program, self.layout = shaken, shaken.program, layout
        self.namespace, self.objects = layout.namespace, set(layout.objects)
        self.done: set[str] = set()  # Top-level imports that have been written, as text.

    def name(self, symbol: Symbol) -> str:
        return self.namespace.names.get(symbol, symbol.name)

    def module(self, module: Module) -> list[ast.stmt]:
        written: list[ast.stmt] = []
        for part in self.shaken.parts.of(module):
            inlined_at = self.layout.order.inlined_at.get(part, [])
            if part.alias:
                written += self.top_level_import(part, part.alias, inlined_at)
            elif part in self.shaken.live:
                for inlined in inlined_at:
                    written += self.module(inlined)
                written += self.statement(part)
        return written

    def top_level_import(
        self, part: Part, alias: ast.alias, inlined_at: list[Module]
    ) -> list[ast.stmt]:
        found = self.program.import_at(part.module, alias)
        binding = self.binding(part.module, alias, found) if part in self.shaken.live else []
        # The packages above a flattened module run before it, even those that are objects.
        loads = self.loads(part.module, alias, found, [] if inlined_at else binding)
        written = list(filter(self.is_new, loads))
        for inlined in inlined_at:
            written += self.module(inlined)
        if part.module.scopes.symbol_at.get(alias) in self.namespace.shared:
            binding = list(filter(self.is_new, binding))
        return written + binding

    def is_new(self, statement: ast.stmt) -> bool:
        text = ast.dump(statement)
        new = text not in self.done
        self.done.add(text)
        return new

    def loads(
        self, module: Module, alias: ast.alias, found: Import, binding: list[ast.stmt]
    ) -> list[ast.stmt]:
        """Run the module objects that an import reaches, unless its binding already does."""
        objects = [
            each for each in found.loads if each in self.objects and each in self.layout.must_run
        ]
        if not objects or (found.loads[-1] in self.objects and any(map(_is_import, binding))):
            return []
        return [load_statement(objects[-1], module.scopes.parent[alias])]

    def binding(self, module: Module, alias: ast.alias, found: Import) -> list[ast.stmt]:
        statement = module.scopes.parent[alias]
        symbol = module.scopes.symbol_at.get(alias)
        if symbol is None:  # A star. Its names follow it, each as an import of its own.
            return [self.real_import(alias, found, "*", statement)] if found.missing else []
        origin, value = self.program.imported(module, alias), self.program.referent(symbol)
        if symbol in self.namespace.merged or (
            isinstance(value, Module) and value not in self.objects
        ):
            return []
        name = self.name(symbol) if symbol.is_global else bound_name(alias)
        if isinstance(origin, Symbol) and self.program.owner(origin) not in self.objects:
            written: ast.stmt = syntax.assign(name, syntax.load(self.name(origin)))
        else:
            written = self.real_import(alias, found, name, statement)
        return [guard_if_maybe_unbound(module, alias, syntax.located(written, statement))]

    def real_import(self, alias: ast.alias, found: Import, name: str, origin: ast.AST) -> ast.stmt:
        """An import that Python carries out, by an absolute name."""
        written: ast.stmt
        if found.member:
            new = ast.alias(found.member)
            source = found.source.lstrip(".")
            written = ast.ImportFrom(source or None, [new], len(found.source) - len(source))
            set_name(new, name)
        else:
            objects = [each for each in found.loads if each in self.objects]
            source = objects[-1].name if objects and not found.missing else found.source
            if "." in source and not alias.asname:
                # `import a.b` cannot bind `a` under another name, which it may yet be given.
                written = syntax.assign(name, runtime.expression(f"__import__({source!r})"))
            else:
                written = ast.Import([new := ast.alias(source)])
                set_name(new, name)
        return syntax.located(written, origin)

    def statement(self, part: Part) -> list[ast.stmt]:
        module, scopes = part.module, part.module.scopes
        assigned = self.resolve_attributes(part)
        for node in part.nodes:
            symbol = scopes.symbol_at.get(node)
            written_later = (
                isinstance(node, ast.alias) or node in self.namespace.aliased_definitions
            )
            if symbol and self.name(symbol) != symbol.name and not written_later:
                set_name(node, self.name(symbol))

        def rewrite(statement: ast.stmt) -> list[ast.stmt]:
            if isinstance(statement, syntax.ImportStatement) and statement in scopes.parent:
                return self.nested_import(module, statement)
            if isinstance(statement, ast.Global):
                return self.declaration(module, statement)
            if isinstance(statement, syntax.Definition):
                return self.definition(module, statement, assigned.get(statement, {}))
            if isinstance(statement, ast.Assign) and statement in self.layout.needs_module_name:
                return [statement, _set_module_name(bound_name(statement.targets[0]), module)]
            return [statement]

        holder = ast.Module([part.statement], [])
        syntax.rewrite_statements(holder, rewrite)
        return holder.body

    def declaration(self, module: Module, statement: ast.Global) -> list[ast.stmt]:
        if module.scopes.scope_at[statement] is module.scopes.module:
            return []  # It does nothing there, and may now follow a use of the same name.
        symbols = module.scopes.declarations[statement]
        used = [each for each in symbols if each in self.shaken.live_symbols]
        statement.names = list(dict.fromkeys(map(self.name, used)))
        return [statement] if statement.names else []

    def resolve_attributes(self, part: Part) -> dict[ast.AST, dict[str, None]]:
        """Turn `mod.f` into `f`. Returns the globals that each definition now assigns."""
        scopes = part.module.scopes
        assigned: defaultdict[ast.AST, dict[str, None]] = defaultdict(dict)
        for reference in self.shaken.parts.references(part).values():
            node, symbol = flat_prefix(self.shaken, reference, self.objects)
            if isinstance(node, ast.Attribute):
                parent, new = scopes.parent[node], ast.Name(self.name(symbol), node.ctx)
                in_pattern = isinstance(parent, ast.MatchValue | ast.MatchMapping)
                constant = constant_of(self.shaken, symbol) if in_pattern else None
                syntax.replace_child(parent, node, ast.copy_location(constant or new, node))
                if not isinstance(node.ctx, ast.Load):
                    assigned[scopes.scope_at[node].node][new.id] = None
        return assigned

    def nested_import(self, module: Module, statement: syntax.ImportStatement) -> list[ast.stmt]:
        written = []
        for alias in statement.names:
            found = self.program.import_at(module, alias)
            binding = self.binding(module, alias, found)
            written += self.loads(module, alias, found, binding) + binding
        return written

    def definition(
        self, module: Module, node: syntax.Definition, assigned: dict[str, None]
    ) -> list[ast.stmt]:
        written: list[ast.stmt] = [node]
        start = int(syntax.is_docstring(node.body[0]))
        if assigned:
            # A name may be declared only before its uses, so all declarations move to the top.
            scopes = module.scopes
            own = [
                each
                for each in scopes.declarations
                if isinstance(each, ast.Global) and scopes.scope_at[each].node is node
            ]
            assigned |= {name: None for declaration in own for name in declaration.names}
            syntax.rewrite_statements(node, lambda inner: [] if inner in own else [inner])
            node.body.insert(start, ast.Global(list(assigned)))
        if node in self.layout.needs_module_name:
            # dataclass looks up `__module__` to read string annotations, so set it afterwards.
            if any(
                syntax.text_of(getattr(inner, "annotation", None))
                for inner in syntax.statements(node)
            ):
                written.append(_set_module_name(node.name, module))
            else:
                node.body.insert(start, syntax.assign("__module__", ast.Constant(module.name)))
        if node in self.namespace.aliased_definitions:
            written.append(
                syntax.assign(self.name(module.scopes.symbol_at[node]), syntax.load(node.name))
            )
            if node.name in self.namespace.builtins:
                written.append(ast.Delete([ast.Name(node.name, ast.Del())]))
        return written


def _set_module_name(name: str, module: Module) -> ast.stmt:
    target = ast.Attribute(syntax.load(name), "__module__", ast.Store())
    return ast.Assign([target], ast.Constant(module.name), lineno=0)


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, syntax.ImportStatement) or "__import__" in ast.dump(statement)
