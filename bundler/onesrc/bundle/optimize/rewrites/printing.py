"""`print` as one `sys.stdout.write`.

Condition: the program writes only through `sys.stdout`, and `sep` and `end` are literals. With
several values, turning one into text must not be able to print, or raise an error that is caught.

    print(a, b)                          write("%s %s\\n" % (a, b))
    print(*row, sep=",")                 print_all((*row,), ",", "\\n")
"""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.optimize import helpers, trees
from onesrc.bundle.optimize.known.facts import Facts
from onesrc.bundle.optimize.known.hazards import Hazard

_WRITE = """
from sys import stdout as stdout_own
write_own = stdout_own.write
"""
# In pieces, so that the text of a long list is never all in memory.
_PRINT_ALL = """
from sys import stdout as stdout_own
def print_all_own(values, sep, end, write=stdout_own.write, map=map, str=str, len=len):
    start = 0
    while len(values) - start > 4096:
        write(sep.join(map(str, values[start : start + 4096])) + sep)
        start += 4096
    write(sep.join(map(str, values[start:])) + end)
"""
_DEFAULTS = {"sep": " ", "end": "\n"}


def write_directly(facts: Facts) -> int:
    needed: dict[str, None] = {}
    count = 0
    for use in facts.survey.calls:
        call, statement = use.node, facts.survey.parent[use.node]
        assert isinstance(call, ast.Call)
        if not isinstance(statement, ast.Expr) or not _may_rewrite(call, facts):
            continue
        given = {each.arg or "": syntax.text_of(each.value) or "" for each in call.keywords}
        separator, end = (given.get(name, default) for name, default in _DEFAULTS.items())
        values = ast.Tuple(call.args, ast.Load())
        if any(isinstance(each, ast.Starred) for each in call.args):
            helper, name = _PRINT_ALL, "print_all"
            arguments: list[ast.expr] = [values, ast.Constant(separator), ast.Constant(end)]
        elif facts.repeats(use):
            helper, name = _WRITE, "write"
            arguments = [_formatted(values, separator, end, facts)]
        else:
            continue
        statement.value = trees.at(ast.Call(syntax.load(helpers.own(name)), arguments, []), call)
        needed[helper] = None
        count += 1
    for helper in needed:
        helpers.add_at_top(facts.tree, helper)
    return count


def _formatted(values: ast.Tuple, separator: str, end: str, facts: Facts) -> ast.expr:
    texts = list(map(syntax.text_of, values.elts))
    if None not in texts:
        return ast.Constant(separator.join(map(str, texts)) + end)
    layout = separator.replace("%", "%%").join(["%s"] * len(texts)) + end.replace("%", "%%")
    if _may_use_operator(values, facts):
        return ast.BinOp(ast.Constant(layout), ast.Mod(), values)
    return trees.method_call(ast.Constant(layout), "__mod__", values)


def _may_rewrite(call: ast.Call, facts: Facts) -> bool:
    is_one_value = len(call.args) == 1 and not isinstance(call.args[0], ast.Starred)
    return (
        facts.path_of(call.func) == "builtins.print"
        and all(each.arg in _DEFAULTS for each in call.keywords)
        and all(syntax.text_of(each.value) is not None for each in call.keywords)
        and (is_one_value or Hazard.OWN_TEXT not in facts.hazards)
        and (is_one_value or Hazard.CATCHES_VALUE_ERROR not in facts.hazards)
    )


def _may_use_operator(values: ast.Tuple, facts: Facts) -> bool:
    """CPython compiles `%` so that each value becomes text before the next is evaluated."""
    return all(map(facts.is_pure, values.elts[1:]))
