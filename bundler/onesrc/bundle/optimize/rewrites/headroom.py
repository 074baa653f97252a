"""Raise the recursion limit by the frames that other rewrites add, so that nothing new overflows.

Condition: every use of `sys.setrecursionlimit` is a plain call, and the limit is never read.

    sys.setrecursionlimit(5000)          sys.setrecursionlimit(5003)
"""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.optimize import helpers, trees
from onesrc.bundle.optimize.known.facts import Facts

_FRAMES = 3  # The module's function, a helper for input or output, and the builtin that it calls.
_HIGHEST = 2**31 - 1
_AT_START = f"""
from sys import getrecursionlimit as get_limit_own, setrecursionlimit as set_limit_own
set_limit_own(get_limit_own() + {_FRAMES})
"""
_RAISED = f"def raised_own(limit): return limit + {_FRAMES} * (0 < limit < {_HIGHEST - _FRAMES})"


def add_headroom(facts: Facts) -> None:
    for use in facts.survey.calls:
        call = use.node
        assert isinstance(call, ast.Call)
        if facts.values.of(call.func).subject == "sys.setrecursionlimit" and call.args:
            limit = getattr(call.args[0], "value", None)
            if type(limit) is int and 0 < limit < _HIGHEST - _FRAMES:
                call.args[0] = trees.at(ast.Constant(limit + _FRAMES), call)
            else:
                helpers.add_at_top(facts.tree, _RAISED)
                raised = ast.Call(syntax.load(helpers.own("raised")), call.args[:1], [])
                call.args[0] = trees.at(raised, call)
    helpers.add_at_top(facts.tree, _AT_START)
