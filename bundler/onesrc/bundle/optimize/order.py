"""Python's order of evaluation, and moving code without changing it."""

import ast
from dataclasses import dataclass, field

from onesrc.bundle.base import syntax
from onesrc.bundle.optimize import trees
from onesrc.bundle.optimize.known.facts import Facts
from onesrc.bundle.optimize.trees import Slot


def leading_slots(node: ast.AST) -> list[Slot]:
    """The operands that are always evaluated, in order, before the node itself does anything."""
    match node:
        case ast.BinOp() | ast.UnaryOp() | ast.Attribute() | ast.Subscript() | ast.Starred():
            return trees.slots(node)
        case ast.Call() | ast.Tuple() | ast.List():
            found = []
            for slot in trees.slots(node):
                if isinstance(slot.parent, ast.keyword) and not slot.parent.arg:
                    break
                if isinstance(slot.get(), ast.Slice):  # It could not wait in a variable.
                    break
                found.append(slot)
                if isinstance(slot.get(), ast.Starred):
                    break
            return found
        case ast.Compare():
            return [Slot(node, "left"), Slot(node, "comparators", 0)]
        case ast.BoolOp():
            return [Slot(node, "values", 0)]
        case ast.IfExp() | ast.If():
            return [Slot(node, "test")]
        case ast.For():
            return [Slot(node, "iter")]
        case ast.NamedExpr() | ast.Assign() | ast.Expr() | ast.Return(ast.expr()):
            return [Slot(node, "value")]
    return []


def first_read(slot: Slot, name: str, facts: Facts) -> Slot | None:
    """Where a variable is read, if only stable things are evaluated before that."""
    node = slot.get()
    if isinstance(node, ast.Name):
        return slot if node.id == name else None
    for operand in leading_slots(node):
        if found := first_read(operand, name, facts):
            return found
        if not facts.is_stable(operand.get()):
            break
    return None


@dataclass
class Prelude:
    """Statements to put before the one that is being rewritten."""

    facts: Facts
    owner: ast.AST
    statements: list[ast.stmt] = field(default_factory=list)
    waiting: list[Slot] = field(default_factory=list)  # Operands that come before the current one.

    @property
    def costs_nothing(self) -> bool:
        return all(self.facts.is_stable(slot.get()) for slot in self.waiting)

    def add(self, statements: list[ast.stmt]) -> None:
        """What was to be evaluated before these statements still is."""
        for slot in self.waiting:
            if not self.facts.is_stable(operand := slot.get()):
                name = self.facts.new_variable(self.owner, "operand")
                self.statements.append(trees.assignment(name, operand))
                slot.put(trees.at(syntax.load(name), operand))
        self.statements += statements


def sink(
    result: ast.expr, bindings: dict[str, ast.expr], facts: Facts, may_bind: bool
) -> tuple[ast.expr, dict[str, ast.expr]]:
    """Move values, from the last backwards, to where `result` first reads their variables.

    Returns the new expression, and the bindings that still have to be made before it.
    """
    holder, left = ast.Expr(result), dict(bindings)
    reads = [each.id for each in trees.walk([result]) if isinstance(each, ast.Name)]
    for name, value in reversed(bindings.items()):
        slot = first_read(Slot(holder, "value"), name, facts)
        if slot is None or (reads.count(name) > 1 and not may_bind):
            break
        is_literal = trees.is_literal(value) or isinstance(value, ast.Tuple)
        if is_literal and slot.get() in trees.needing_a_name(slot.parent):
            break
        slot.put(value if reads.count(name) == 1 else _walrus(name, value))
        del left[name]
    return holder.value, left


def after_bindings(bindings: dict[str, ast.expr], result: ast.expr) -> ast.expr:
    """One expression that binds some variables and then gives `result`."""
    always_true: list[ast.expr] = [
        trees.at(ast.Compare(_walrus(name, value), [ast.Is()], [syntax.load(name)]), value)
        for name, value in bindings.items()
    ]
    return ast.BoolOp(ast.And(), [*always_true, result]) if bindings else result


def _walrus(name: str, value: ast.expr) -> ast.expr:
    return trees.at(ast.NamedExpr(trees.store(name), value), value)
