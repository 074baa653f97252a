"""Spell out template strings, `t"{x}"`, as the calls that make them.

A template holds the text of each expression beside its value. Renaming `x` must not change that
text, so it becomes a literal of its own. The classes are reached through literals, which need no
import and cannot be shadowed.
"""

import ast

from onesrc.bundle.base import syntax
from onesrc.bundle.load.modules import Module

_TEMPLATE = "t''.__class__()"
_INTERPOLATION = "t'{0}'.interpolations[0].__class__()"


def spell_out_templates(module: Module) -> bool:
    """Edit the module's tree, and return whether it changed."""
    kind = getattr(ast, "TemplateStr", None)
    found = [node for node in module.scopes.parent if type(node) is kind] if kind else []
    for node in reversed(found):  # Inner ones first, while their parents are still in the tree.
        call = _call(_TEMPLATE, list(map(_argument, vars(node)["values"])))
        syntax.replace_child(module.scopes.parent[node], node, syntax.located(call, node))
    return bool(found)


def _argument(piece: ast.expr) -> ast.expr:
    if isinstance(piece, ast.Constant):
        return piece
    fields = vars(piece)
    conversion = chr(fields["conversion"]) if fields["conversion"] > 0 else None
    spec = fields.get("format_spec") or ast.Constant("")
    return _call(
        _INTERPOLATION,
        [fields["value"], ast.Constant(fields["str"]), ast.Constant(conversion), spec],
    )


def _call(text: str, arguments: list[ast.expr]) -> ast.Call:
    call: ast.Call = vars(syntax.template(text)[0])["value"]
    call.args = arguments
    return call
