"""Visit the calls of one function in the order of evaluation, for rewrites that expand them."""

import ast
from collections.abc import Callable
from typing import NamedTuple

from onesrc.bundle.base import stdlib, syntax
from onesrc.bundle.optimize import trees
from onesrc.bundle.optimize.known.facts import Facts
from onesrc.bundle.optimize.order import Prelude, after_bindings, leading_slots, sink
from onesrc.bundle.optimize.trees import Slot

_CONSUMERS = stdlib.names("all any list max min set sorted sum tuple", "builtins")


class Site(NamedTuple):
    """What is allowed where a call stands."""

    owner: ast.AST  # The function, or the module, that new variables belong to.
    scope: ast.AST  # The same, or a comprehension in it.
    loops: int
    depth: int  # How many blocks are around it.
    statement: ast.stmt | None = None
    prelude: Prelude | None = None  # None where the call may not be evaluated, or many times.
    may_bind: bool = True  # Whether a walrus may stand here.

    def bound(
        self, bindings: dict[str, ast.expr], result: ast.expr, facts: Facts
    ) -> ast.expr | None:
        """An expression for `result`, with `bindings` made first. None if there is no way."""
        result, left = sink(result, bindings, facts, self.may_bind)
        if left and self.prelude and (self.prelude.costs_nothing or not self.may_bind):
            self.prelude.add([trees.assignment(name, value) for name, value in left.items()])
            return result
        return after_bindings(left, result) if self.may_bind or not left else None


# What takes a call's place: an expression; statements, for the whole statement; or nothing new.
Expand = Callable[[ast.Call, Site], ast.expr | list[ast.stmt] | None]


class CallVisitor:
    def __init__(
        self, facts: Facts, expand: Expand, needs_statements: Callable[[ast.AST], bool]
    ) -> None:
        self._facts, self._expand, self._needs_statements = facts, expand, needs_statements
        self._replacement: list[ast.stmt] | None = None

    def visit(self, owner: ast.AST, around: list[ast.AST]) -> None:
        """`around` is all that holds the function."""
        depth = sum(isinstance(each, ast.stmt) for each in around)
        # Python allows no walrus in a comprehension's iterable, even inside a lambda there.
        may_bind = not any(isinstance(each, ast.comprehension) for each in around)
        site = Site(owner, owner, 0, depth, may_bind=may_bind)
        if isinstance(owner, ast.Lambda):
            if not _pauses_midway(owner):
                self._expression(Slot(owner, "body"), site)
        else:
            self._block(vars(owner)["body"], site)

    def _block(self, block: list[ast.stmt], site: Site) -> None:
        block[:] = [new for old in list(block) for new in self._statement(old, site)]

    def _statement(self, node: ast.stmt, site: Site) -> list[ast.stmt]:
        if isinstance(node, syntax.Definition):
            return [node]
        node = self._with_calls_in_front(node)
        prelude = Prelude(self._facts, site.owner)
        inner = site._replace(
            loops=site.loops + isinstance(node, syntax.Loop), depth=site.depth + 1
        )
        header = inner if isinstance(node, ast.While) else site
        if not _pauses_midway(node):
            self._operands(node, header._replace(statement=node, prelude=prelude))
        if (replacement := self._replacement) is not None:
            self._replacement = None
            return prelude.statements + replacement
        for block in syntax.blocks(node):
            self._block(block, inner)
        return [*prelude.statements, node]

    def _with_calls_in_front(self, node: ast.stmt) -> ast.stmt:
        """Turn a condition into statements, if a call in it can only be expanded there."""
        match node:
            case ast.While(test, body, []) if self._needs_statements(test):
                is_all = isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And)
                leave: list[ast.stmt] = [
                    trees.at(ast.If(ast.UnaryOp(ast.Not(), each), [ast.Break()], []), each)
                    for each in (vars(test)["values"] if is_all else [test])
                ]
                node.test = trees.at(ast.Constant(True), node)
                node.body = leave + body
            case ast.If(ast.BoolOp(ast.And(), [first, *rest]) as test, body, []) if any(
                map(self._needs_statements, rest)
            ):
                others = trees.at(ast.BoolOp(ast.And(), rest), test) if rest[1:] else rest[0]
                node.test, node.body = first, [trees.at(ast.If(others, body, []), others)]
        return node

    def _operands(self, node: ast.AST, site: Site) -> None:
        leading = self._leading(node) if site.prelude else []
        if site.prelude:
            waiting = site.prelude.waiting
            count = len(waiting)
            for slot in leading:
                self._expression(slot, site)
                waiting.append(slot)
            del waiting[count:]
        later = site._replace(prelude=None) if site.prelude else site
        for slot in trees.slots(node):
            if slot not in leading:
                self._expression(slot, later)

    def _leading(self, node: ast.AST) -> list[Slot]:
        if isinstance(node, ast.AugAssign) and self._is_read_late(node.target):
            return [Slot(node, "value")]
        return leading_slots(node)

    def _is_read_late(self, target: ast.expr) -> bool:
        """Whether the target of `+=` may as well be read after the right side."""
        return self._facts.is_stable(target)

    def _expression(self, slot: Slot, site: Site) -> None:
        node = slot.get()
        if isinstance(node, ast.Name | ast.Constant | ast.Lambda):
            return
        if isinstance(node, syntax.Comprehension):
            self._comprehension(node, slot, site)
            return
        self._operands(node, site)
        if isinstance(node, ast.Call):
            new = self._expand(node, site)
            if isinstance(new, list):
                self._replacement = new
            elif new:
                slot.put(trees.at(new, node))

    def _comprehension(self, node: syntax.Comprehension, slot: Slot, site: Site) -> None:
        first = Slot(node.generators[0], "iter")
        self._expression(first, site._replace(may_bind=False))
        inner = site._replace(scope=node, loops=site.loops + 1, prelude=None)
        for each in trees.slots(node):
            if each != first:
                may_bind = site.may_bind and self._may_bind_in(node, each, slot.parent)
                self._expression(each, inner._replace(may_bind=may_bind))

    def _may_bind_in(self, node: syntax.Comprehension, part: Slot, parent: ast.AST) -> bool:
        if part.field in ("iter", "target"):
            return False
        # Two generators from one expression would share the variable, and one may run the other.
        return not isinstance(node, ast.GeneratorExp) or (
            isinstance(parent, ast.Call) and self._facts.path_of(parent.func) in _CONSUMERS
        )


def _pauses_midway(node: ast.AST) -> bool:
    """Whether a `yield` is an operand. A callee's globals may change while its caller waits."""
    operands = trees.walk(slot.get() for slot in trees.slots(node))
    whole = getattr(node, "value", None)
    return any(isinstance(each, trees.Suspension) and each is not whole for each in operands)
