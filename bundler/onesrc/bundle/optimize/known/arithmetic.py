"""Work out operations on constants, where every interpreter would get the same small result."""

import ast
from typing import Any

from onesrc.bundle.shake.constants import OPERATORS

_LONGEST = 128  # Bits of an operand or a result, and the largest exponent or shift.
NO_RESULT: Any = object()


def operate(operation: ast.AST, *operands: Any) -> Any:
    """NO_RESULT if that is left to the judge's interpreter, as an error is."""
    if isinstance(operation, ast.Is | ast.IsNot) and None in operands:
        return (operands[0] is operands[1]) == isinstance(operation, ast.Is)
    if isinstance(operation, ast.Not) and not isinstance(operands[0], tuple):
        return not operands[0]
    if isinstance(operation, ast.USub) and isinstance(operands[0], float):
        return -operands[0]
    is_exact = type(operation) in OPERATORS and not isinstance(operation, ast.Div)
    if not is_exact or any(type(each) is not int for each in operands):
        return NO_RESULT
    if isinstance(operation, ast.Pow | ast.LShift | ast.RShift) and not (
        0 <= operands[1] <= _LONGEST
    ):
        return NO_RESULT
    if isinstance(operation, ast.FloorDiv | ast.Mod) and not operands[1]:
        return NO_RESULT
    result = OPERATORS[type(operation)](*operands)
    return result if result.bit_length() <= _LONGEST else NO_RESULT


def call_builtin(path: str, argument: Any) -> Any:
    match path, argument:
        case "builtins.float", "inf" | "-inf" | "INF" | "Inf" | "infinity":
            return float(argument)
        case "builtins.ord", str() if len(argument) == 1:
            return ord(argument)
        case "builtins.len", tuple():
            return len(argument)
    return NO_RESULT


def item(table: Any, index: Any) -> Any:
    if isinstance(table, tuple) and type(index) is int and -len(table) <= index < len(table):
        return table[index]
    return NO_RESULT
