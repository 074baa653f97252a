"""How a node remembers the calls that were inlined around it, so that `trace` can show them."""

import ast
from typing import NamedTuple

_FIELD = "inlined_calls"


class InlinedCall(NamedTuple):
    function: str  # The function that was called, as its author named it.
    definition: ast.AST
    call: ast.AST


def inlined_calls(node: ast.AST) -> tuple[InlinedCall, ...]:
    """Innermost first."""
    calls: tuple[InlinedCall, ...] = vars(node).get(_FIELD, ())
    return calls


def set_inlined_calls(node: ast.AST, calls: tuple[InlinedCall, ...]) -> None:
    vars(node)[_FIELD] = calls
