"""Write a number in the place of a variable or field that always holds it, and work out the rest.

Condition: every assignment gives it the same value, and it surely has one where it is read. The
program never compares two such values with `is`. A branch that cannot run is dropped.

    MOD = 10**9 + 7                      def add(a, b):
    def add(a, b):                           return (a + b) % 1000000007
        return (a + b) % MOD
"""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.optimize import trees
from onesrc.bundle.optimize.known.facts import Facts
from onesrc.bundle.optimize.known.hazards import Hazard
from onesrc.bundle.optimize.known.names import variable_at
from onesrc.bundle.optimize.trees import Slot

_LONGEST = 20  # Characters. A longer number is read from its variable.


def propagate_constants(facts: Facts) -> int:
    count = 0

    def expression(node: ast.expr, slot: Slot) -> ast.expr:
        nonlocal count
        if isinstance(node, ast.IfExp) and isinstance(node.test, ast.Constant):
            kept, dropped = (node.body, node.orelse)[:: 1 if node.test.value else -1]
            if all(_may_drop(each, facts) for each in trees.walk([dropped])):
                count += 1
                return kept
        if trees.is_literal(node) or not _is_only_a_value(node, facts):
            return node
        value = facts.values.of(node)
        if value.kind != "constant" or len(value.text) > _LONGEST:
            return node
        if not _may_write(value.subject, node, slot, facts):
            return node
        count += 1
        return trees.at(syntax.literal(value.subject), node)

    def statement(node: ast.stmt) -> list[ast.stmt]:
        nonlocal count
        trees.rewrite_expressions(node, expression)
        if isinstance(node, ast.If) and isinstance(node.test, ast.Constant):
            kept, dropped = (node.body, node.orelse)[:: 1 if node.test.value else -1]
            if all(_may_drop(each, facts) for each in trees.walk(dropped)):
                count += 1
                return kept
        return [node]

    trees.rewrite_visible(facts.tree, statement)
    return count


def _is_only_a_value(node: ast.expr, facts: Facts) -> bool:
    """Whether, given that its value is known, nothing is lost by not evaluating it."""
    if isinstance(node, ast.Name | ast.Attribute):
        return syntax.is_load(node) and facts.is_pure(node)
    if isinstance(node, ast.Call) and not facts.path_of(node.func):
        return False
    return isinstance(
        node, ast.BinOp | ast.UnaryOp | ast.Compare | ast.Subscript | ast.Call
    ) and all(map(facts.is_pure, trees.children(node)))


def _may_write(value: object, node: ast.expr, slot: Slot, facts: Facts) -> bool:
    if not syntax.is_load(node) and isinstance(node, ast.Subscript):
        return False
    if value is None or isinstance(value, bool):
        return not isinstance(slot.parent, ast.Call | ast.Subscript) or slot.field == "args"
    return (
        isinstance(value, int | float)
        and Hazard.IDENTITY not in facts.hazards
        and node not in trees.needing_a_name(slot.parent)
    )


def _may_drop(node: ast.AST, facts: Facts) -> bool:
    """Code that never runs can still make a generator, or make a variable local."""
    if isinstance(node, trees.Suspension | trees.NestedScope):
        return False
    name = variable_at(node)
    if name is None or syntax.is_load(node):
        return True
    variable = facts.variables[name]
    return variable.always_bound and not variable.is_written_from_inside
