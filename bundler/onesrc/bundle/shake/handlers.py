"""Which of Python's own errors a program may catch, and whether it looks at them.

Their messages hold names: `area() missing 1 required positional argument: 'height'`.
"""

import ast

from onesrc.bundle.load.modules import External, Module
from onesrc.bundle.load.program import Program
from onesrc.bundle.load.scopes import Symbol
from onesrc.bundle.shake.escapes import CLASS_TESTS
from onesrc.bundle.shake.reads import OF_ERRORS, Reads

Errors = set[type[Exception]]

# The errors that renaming or flattening could change, with what the message of each shows.
_SHOWN_BY: dict[type[Exception], Reads] = {
    AttributeError: Reads.SIGNATURES,
    ImportError: Reads.NOTHING,
    NameError: OF_ERRORS,
    TypeError: Reads.SIGNATURES,
}
ANY_ERROR: Errors = set(_SHOWN_BY)
_CAUGHT_BY: dict[str, Errors] = {
    **{f"builtins.{error.__name__}": {error} for error in _SHOWN_BY},
    "builtins.ModuleNotFoundError": {ImportError},
    "builtins.UnboundLocalError": {NameError},
    "builtins.Exception": ANY_ERROR,
    "builtins.BaseException": ANY_ERROR,
}


def errors_caught(program: Program, module: Module, classes: ast.expr | None) -> Errors:
    """Those that `except classes:` may catch. A variable may hold any."""
    if isinstance(classes, ast.Tuple):
        return {error for each in classes.elts for error in errors_caught(program, module, each)}
    value = classes and program.resolve(module, classes)
    if isinstance(value, External):
        return _CAUGHT_BY.get(value.path, set())
    is_own_class = (
        isinstance(value, Symbol)
        and value.bindings
        and value.bindings == value.definitions
        and not program.is_rebound(value)
    )
    return set() if is_own_class else ANY_ERROR


def shown_by(errors: Errors) -> Reads:
    reads = Reads.NOTHING
    for error in errors:
        reads |= _SHOWN_BY[error]
    return reads


def is_examined(program: Program, module: Module, error: Symbol) -> bool:
    """Whether a variable that holds an exception is used for more than a test or a `raise`."""
    for read in error.reads:
        match module.scopes.parent[read]:
            case ast.Raise() | ast.Compare() | ast.If() | ast.UnaryOp():
                pass
            case ast.Call(function) if program.path_of(module, function) in CLASS_TESTS:
                pass
            case _:
                return True
    return False
