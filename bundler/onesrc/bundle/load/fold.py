"""Replace what is known at build time with constants, and drop the branches that cannot run."""

import ast
import collections
import operator as comparisons
from typing import Any, NamedTuple

from onesrc.bundle.base import syntax
from onesrc.bundle.base.diagnostics import BuildError, Diagnostic
from onesrc.bundle.load.evaluate import PathEvaluator
from onesrc.bundle.load.loader import DeclaredTunables
from onesrc.bundle.load.modules import External, Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol

# A test of the version is folded only if every Python 3 from this one on gives the same result, so
# a bundle stays as portable as its source. In practice that folds tests for Python 2.
_OLDEST_MINOR = 8
_VERSION_PATHS = "sys.version_info", "sys.version_info.major", "sys.hexversion"


class Folded(NamedTuple):
    changed: bool  # Whether the tree was edited.
    tunables: DeclaredTunables  # Those whose calls were replaced by their values.


def fold(program: Program, evaluator: PathEvaluator, module: Module) -> Folded:
    """Edit the module's tree in place."""
    folder = _Folder(program, evaluator, module)
    return Folded(folder.run(), folder.tunables)


class _Folder:
    def __init__(self, program: Program, evaluator: PathEvaluator, module: Module) -> None:
        self.program, self.evaluator = program, evaluator
        self.module, self.scopes = module, module.scopes
        self.constants: set[ast.AST] = set()  # Those that were put in; the author's are left alone.
        self.dropped: set[ast.AST] = set()
        self.tunables: DeclaredTunables = {}

    def run(self) -> bool:
        if self.module.name == "gridbits.debug" and (flag := self.module.bound("DEBUG")):
            definition = self.scopes.parent[flag.bindings[0]]
            self._put_constant(vars(definition)["value"], self.program.options.debug)
            return True
        for name in self._candidates():
            self._substitute(name)
        if self.constants:
            self._simplify_above_constants()
            syntax.rewrite_statements(self.module.tree, self._choose_branch)
            self._drop_unreachable()
            self._preserve_scopes()
        return bool(self.constants)

    def _candidates(self) -> list[ast.Name]:
        """The reads that may be constants. Resolving any other could load a lazy import."""
        found = []
        for scope in self.scopes.all:
            for symbol in scope.symbols.values():
                if all(self._is_followed(node) for node in symbol.bindings):
                    found += symbol.reads
        return found

    def _is_followed(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.alias):
            return False
        statement = self.scopes.parent[node]
        source = getattr(statement, "module", None) or node.name
        return self.scopes.parent[statement] is self.module.tree or (
            source.partition(".")[0] in ("gridbits", "importlib", "sys", "typing")
        )

    def _substitute(self, name: ast.Name) -> None:
        module, options = self.module, self.program.options
        reference = self.program.reference(module, name)
        node, value = reference.node, reference.referent
        if not syntax.is_load(node):
            return
        if isinstance(value, External):
            if value.path == "typing.TYPE_CHECKING":
                self._put_constant(node, False)
            elif value.path == "importlib.metadata.version":
                self._own_version(node)
            elif value.path in _VERSION_PATHS:
                self._version_test(node, value.path)
        elif isinstance(value, Symbol) and value.is_global:
            match self.program.owner(value).name, value.name:
                case "gridbits.debug", "DEBUG":
                    self._put_constant(node, options.debug)
                case "gridbits.tuning", "tunable" if call := self.scopes.call_of(node):
                    self._tunable(call)
                case _, "__name__" if not value.bindings and not module.is_entry:
                    self._put_constant(node, module.name)
                case _, "__package__" if not value.bindings and not module.is_entry:
                    self._put_constant(node, module.package)

    def _put_constant(self, node: ast.AST, value: Any) -> None:
        self._replace(node, syntax.located(syntax.literal(value), node), is_constant=True)

    def _replace(self, old: ast.AST, new: ast.AST, is_constant: bool) -> None:
        parent = self.scopes.parent[new] = self.scopes.parent[old]
        syntax.replace_child(parent, old, new)
        if is_constant:
            self.constants.add(new)

    def _tunable(self, call: ast.Call) -> None:
        match self.scopes.parent[call]:
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) as statement if (
                self.scopes.parent[statement] is self.module.tree and tunable_arguments(call)
            ):
                prefix = (
                    self.program.options.entry.stem if self.module.is_entry else self.module.name
                )
                self.tunables[f"{prefix}.{name}"] = self.module, call
                declared = (tunable_arguments(call) or {})["value"]
                value = self.program.options.parameters.get(f"{prefix}.{name}")
                self._put_constant(call, ast.literal_eval(declared) if value is None else value)
            case _:
                cause = "a tunable must be declared at module level, with literal numbers"
                fix = "write NAME = tunable(value, low, high)"
                raise BuildError(
                    Diagnostic(self.program.sources.place(call), "tunable", cause, fix)
                )

    def _own_version(self, node: ast.expr) -> None:
        """A library that asks for its own version would find no metadata on the judge."""
        library, call = self.module.location.library, self.scopes.call_of(node)
        if library and call and len(call.args) == 1:
            asked = self.evaluator.text(self.module, call.args[0])
            if version := library.version_of(asked or ""):
                self._put_constant(call, version)

    def _version_test(self, node: ast.expr, path: str) -> None:
        subject: ast.AST = node
        index: Any = None
        try:
            if isinstance(outer := self.scopes.parent[node], ast.Subscript):
                subject, index = outer, _literal_index(outer.slice)
            test = self.scopes.parent[subject]
            if not (isinstance(test, ast.Compare) and test.left is subject and len(test.ops) == 1):
                return
            other = ast.literal_eval(test.comparators[0])
            oldest = min(_OLDEST_MINOR, self.program.options.target.version[1])
            first, last = (_version_value(path, index, minor) for minor in (oldest, 255))
            # The value only grows with the version, so if `other` is outside, the ends decide.
            if first == last or not first <= other <= last:
                self._put_constant(test, _compare(first, test.ops[0], other))
        except (ValueError, TypeError, LookupError):
            return

    def _simplify_above_constants(self) -> None:
        pending = sorted(
            self.constants, key=lambda node: (vars(node)["lineno"], vars(node)["col_offset"])
        )
        while pending:
            outer = self.scopes.parent[pending.pop()]
            if outer not in self.dropped and (new := self._simplified(outer)):
                self.dropped.add(outer)
                is_constant = new in self.constants or (
                    isinstance(new, ast.Constant) and not hasattr(new, "lineno")
                )
                self._replace(outer, syntax.located(new, outer), is_constant)
                if is_constant:
                    pending.append(new)

    def _simplified(self, node: ast.AST) -> ast.expr | None:
        match node:
            case ast.UnaryOp(ast.Not(), ast.Constant(value)):
                return ast.Constant(not value)
            case ast.Compare(ast.Constant(a), [ast.Eq() | ast.NotEq() as op], [ast.Constant(b)]):
                return ast.Constant(_compare(a, op, b))
            case ast.Compare(
                ast.Constant(bool(a)), [ast.Is() | ast.IsNot() as op], [ast.Constant(b)]
            ):
                return ast.Constant((a is b) == isinstance(op, ast.Is))
            case ast.IfExp(ast.Constant(value), body, orelse):
                self._drop([orelse if value else body])
                return body if value else orelse
            case ast.BoolOp(op, values):
                # A constant either ends the chain, or can be left out unless it is the result.
                kept: list[ast.expr] = []
                for index, each in enumerate(values):
                    is_constant = each in self.constants and isinstance(each, ast.Constant)
                    ends = is_constant and bool(vars(each)["value"]) == isinstance(op, ast.Or)
                    if ends or not is_constant or each is values[-1]:
                        kept.append(each)
                    if ends:
                        self._drop(values[index + 1 :])
                        break
                node.values = kept
                return kept[0] if len(kept) == 1 else None
        return None

    def _choose_branch(self, statement: ast.stmt) -> list[ast.stmt]:
        if not isinstance(statement, ast.If | ast.While):
            return [statement]
        test = statement.test
        if (
            isinstance(test, ast.BoolOp)
            and isinstance(test.op, ast.And)
            and isinstance(statement, ast.If)
        ):
            last = test.values[-1]  # `if cheap and DEBUG:` still has to evaluate `cheap`.
            if last in self.constants and isinstance(last, ast.Constant) and not last.value:
                self._drop(statement.body)
                statement.body = [ast.copy_location(ast.Pass(), statement.body[0])]
        if test not in self.constants or not isinstance(test, ast.Constant):
            return [statement]
        if test.value and isinstance(statement, ast.While):
            return [statement]
        self._drop(statement.orelse if test.value else statement.body)
        kept = statement.body if test.value else statement.orelse
        # A bare string that moved to the start of a body would become its docstring.
        return [inner for inner in kept if not syntax.is_docstring(inner)]

    def _drop_unreachable(self) -> None:
        """Drop what follows a jump, such as the `return` of a folded `if not DEBUG: return`."""
        for holder in list(syntax.statements(self.module.tree)):
            for block in syntax.blocks(holder):
                for index, statement in enumerate(block):
                    if isinstance(statement, ast.Return | ast.Continue | ast.Break):
                        self._drop(block[index + 1 :])
                        del block[index + 1 :]

    def _drop(self, nodes: list[ast.stmt] | list[ast.expr]) -> None:
        self.dropped.update(inner for node in nodes for inner in ast.walk(node))

    def _preserve_scopes(self) -> None:
        """Dead code still declares names and makes a function a generator, so leave stubs."""
        scopes, dropped = self.scopes, self.dropped
        stubs: dict[ast.AST, list[str]] = collections.defaultdict(list)

        def in_use(symbol: Symbol) -> bool:
            return not dropped.issuperset([*symbol.bindings, *symbol.reads])

        declared_by_survivors = set()
        for declaration, symbols in scopes.declarations.items():
            for name, symbol in zip(declaration.names, symbols, strict=True):
                if declaration in dropped and in_use(symbol):
                    keyword = type(declaration).__name__.lower()
                    stubs[scopes.scope_at[declaration].node].append(f"{keyword} {name}")
                elif declaration not in dropped:
                    declared_by_survivors.add(symbol)
        for scope in scopes.all:
            if scope.kind == "function":
                for symbol in scope.symbols.values():
                    own = [
                        node
                        for node in symbol.bindings
                        if scopes.scope_at[node].outside_comprehensions is scope
                    ]
                    if dropped.issuperset(own) and (
                        in_use(symbol) or symbol in declared_by_survivors
                    ):
                        stubs[scope.node].append(f"if False: {symbol.name} = None")
        for node in dropped:
            if isinstance(node, ast.Yield | ast.YieldFrom):
                stubs[scopes.scope_at[node].node].append("if False: yield")
        for owner, lines in stubs.items():
            if isinstance(owner, syntax.Definition) and owner not in dropped:
                start = int(syntax.is_docstring(owner.body[0]))
                owner.body[start:start] = syntax.template("\n".join(dict.fromkeys(lines)))


def tunable_arguments(call: ast.Call) -> dict[str, ast.expr] | None:
    """The arguments of `tunable(...)` by name, or None unless they are the literals it takes."""
    names = "value", "low", "high", "log"
    given = dict(zip(names, call.args, strict=False))
    given |= {keyword.arg or "": keyword.value for keyword in call.keywords}
    try:
        numbers = all(isinstance(ast.literal_eval(node), int | float) for node in given.values())
    except ValueError:
        return None
    return given if numbers and set(names[:3]) <= given.keys() <= set(names) else None


def _version_value(path: str, index: Any, minor: int) -> Any:
    """In the earliest release of Python 3.minor. Raises LookupError for one such as `micro`."""
    values = (3, minor, 0, "alpha", 0), 3, 3 << 24 | minor << 16
    value: Any = values[_VERSION_PATHS.index(path)]
    if index is None:
        return value
    if index in (0, 1) or (isinstance(index, slice) and not index.start and index.step is None):
        return value[index]
    raise LookupError


def _literal_index(node: ast.expr) -> Any:
    if isinstance(node, ast.Slice):
        bounds = node.lower, node.upper, node.step
        return slice(*(bound and ast.literal_eval(bound) for bound in bounds))
    return ast.literal_eval(node)


def _compare(left: Any, operator: ast.cmpop, right: Any) -> bool:
    methods = {
        ast.Eq: "eq",
        ast.NotEq: "ne",
        ast.Lt: "lt",
        ast.LtE: "le",
        ast.Gt: "gt",
        ast.GtE: "ge",
    }
    return bool(getattr(comparisons, methods[type(operator)])(left, right))
